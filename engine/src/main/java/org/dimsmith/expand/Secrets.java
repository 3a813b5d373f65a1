package org.dimsmith.expand;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dimsmith.problem.Problem;

/** The passwords, tokens and salts that a project has read, so that no message or report repeats them. */
public final class Secrets {
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)passw|pwd|secret|token|credential|connection_?string|(api|access|account|private)_?key|(^|_)(pass|salt|sas|dsn)($|_)");
    private static final int SHORTEST_WITHIN_WORDS = 6;

    private final Map<String, String> standIns =
            new TreeMap<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Whether a key or a variable of this name holds a secret. */
    public static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    void add(String value, String standIn) {
        if (!value.isBlank()) {
            standIns.putIfAbsent(value, standIn);
            standIns.putIfAbsent(value.replace("'", "''"), standIn);
        }
    }

    /** The text with each secret replaced by the placeholder that it came from. */
    public String hide(String text) {
        String hidden = text;
        for (Map.Entry<String, String> secret : standIns.entrySet()) {
            String value = Pattern.quote(secret.getKey());
            hidden = hidden.replaceAll(
                    secret.getKey().length() < SHORTEST_WITHIN_WORDS ? "(?<!\\w)" + value + "(?!\\w)" : value,
                    Matcher.quoteReplacement(secret.getValue()));
        }
        return hidden;
    }

    public List<Problem> hide(List<Problem> problems) {
        return problems.stream()
                .map(problem -> new Problem(
                        problem.severity(),
                        problem.code(),
                        problem.position(),
                        hide(problem.message()),
                        problem.fixes()))
                .toList();
    }
}
