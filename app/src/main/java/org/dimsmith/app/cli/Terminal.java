package org.dimsmith.app.cli;

import java.io.Console;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.dimsmith.problem.Problem;

/**
 * Where a command prints.
 *
 * @param out for results
 * @param err for everything else
 * @param interactive whether a person is watching, so that a progress bar helps
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
    @SuppressWarnings("SystemConsoleNull") // Java 25 returns null without a terminal, unlike 22 to 24.
    public static Terminal ofProcess() {
        Console console = System.console();
        return new Terminal(
                new PrintWriter(System.out, false, selectCharset(System.out, "stdout.encoding")),
                new PrintWriter(System.err, true, selectCharset(System.err, "stderr.encoding")),
                console != null && console.isTerminal());
    }

    /**
     * Returns the code page of a Windows console, and UTF-8 for a file or a pipe. The JVM sets {@code encodingProperty}
     * to the value of {@code native.encoding} unless the stream is such a console, or the user has set the property.
     */
    private static Charset selectCharset(PrintStream stream, String encodingProperty) {
        return Objects.equals(System.getProperty(encodingProperty), System.getProperty("native.encoding"))
                ? StandardCharsets.UTF_8
                : stream.charset();
    }

    /** Prints each problem as {@code file:line:column: message}. */
    static void print(PrintWriter to, List<Problem> problems) {
        problems.forEach(problem -> to.println(problem.describe(Path.of("").toAbsolutePath())));
    }
}
