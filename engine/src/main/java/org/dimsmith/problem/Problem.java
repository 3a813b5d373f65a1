package org.dimsmith.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One thing that is wrong or worth knowing, in a sentence that an analyst can act on. */
public record Problem(Severity severity, Code code, Optional<Position> position, String message, List<Fix> fixes) {
    /** Only an error stops a load. */
    public enum Severity {
        ERROR("error"),
        WARNING("warning"),
        NOTICE("notice");

        private final String label;

        Severity(String label) {
            this.label = label;
        }

        /** Its name in messages and in stored reports. */
        public String label() {
            return label;
        }
    }

    public static Problem error(Code code, String message) {
        return new Problem(Severity.ERROR, code, Optional.empty(), message, List.of());
    }

    public static Problem error(Code code, Position position, String message) {
        return error(code, message).orAt(position);
    }

    public Problem as(Severity other) {
        return new Problem(other, code, position, message, fixes);
    }

    /** This problem, placed at {@code fallback} unless it has a position already. */
    public Problem orAt(Position fallback) {
        return new Problem(severity, code, position.or(() -> Optional.of(fallback)), message, fixes);
    }

    public Problem with(Fix fix) {
        return new Problem(
                severity,
                code,
                position,
                message,
                Stream.concat(fixes.stream(), Stream.of(fix)).toList());
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** As {@code file:line:column: message}, with the file given from {@code folder}. */
    public String describe(Path folder) {
        String kind = isError() ? "" : severity.label() + ": ";
        return position.map(at -> at.describe(folder) + ": ").orElse("") + kind + message;
    }
}
