package org.dimsmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    /** Runs in a JVM of its own, because the encodings of the standard streams are fixed at startup. */
    static final class Printer {
        private Printer() {}

        static void main() {
            Terminal terminal = Terminal.ofProcess();
            terminal.out().append('é').flush();
            terminal.err().append('é').flush();
        }
    }

    /** The JVM sets these properties itself for a stream that is a Windows console. */
    @ParameterizedTest
    @CsvSource({
        "-Dstdout.encoding=cp850, 82, c3a9",
        "-Dstderr.encoding=cp437, c3a9, 82",
        "-Dfile.encoding=COMPAT, c3a9, c3a9"
    })
    void aConsoleGetsItsCodePageAndAPipeGetsUtf8(String option, String expectedOut, String expectedErr)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), option, Printer.class.getName());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process printer = builder.start();

        assertThat(HexFormat.of().formatHex(printer.getInputStream().readAllBytes()))
                .isEqualTo(expectedOut);
        assertThat(HexFormat.of().formatHex(printer.getErrorStream().readAllBytes()))
                .isEqualTo(expectedErr);
    }
}
