package org.dimsmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dimsmith.Workshop;
import org.dimsmith.problem.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stored file that cannot be read completely is refused by name, and no table changes. */
class DamagedStateTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "lastKey"       | "lastKeys"          | Cannot read
            "lastKey" : 3,  | ''                  | Cannot read
            "floor"         | "extra": 1, "floor" | Cannot read
            "of" : "mark"   | "of" : "bookmark"   | Cannot read
            "MEMBERS"       | "SCD"               | Cannot read
            "lastRun" : 3   | "lastRun" : null    | Cannot read
            "lastRun" : 3,  | "lastRun" : 3}      | Cannot read
            "version" : 1   | "version" : "one"   | no format version
            "version" : 1   | "version" : 2       | newer Dimsmith
            """)
    void refusesDamagedState(String original, String replacement, String expectedMessage) throws IOException {
        ReleasedProject.extract("state", directory);
        replaceText(directory.resolve(".dimsmith/state.json"), original, replacement);

        assertThat(new Workshop(directory).refusal(ReleasedProject.DAY_3)).contains("state.json", expectedMessage);
    }

    @Test
    void refusesToUndoFromADamagedUndoCopy() throws IOException {
        ReleasedProject project = ReleasedProject.extract("duckdb", directory);
        for (Path file : project.listFiles("wh/.dimsmith-runs")) {
            if (file.endsWith("change.json")) {
                replaceText(file, "\"whole\"", "\"partial\"");
            }
        }

        assertThatThrownBy(() -> project.open().undo())
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("Cannot read", "change.json");
        project.assertTablesMatch(ReleasedProject.DAY_2);
    }

    @Test
    void refusesToRenderADamagedReport() throws IOException {
        ReleasedProject project = ReleasedProject.extract("state", directory);
        replaceText(directory.resolve(".dimsmith/reports/3.json"), "rows_read", "rows_seen");

        assertThatThrownBy(() -> project.open().report(project.open().history(1).getFirst()))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("Cannot read", "3.json");
    }

    private static void replaceText(Path file, String original, String replacement) throws IOException {
        String content = Files.readString(file);
        assertThat(content).contains(original);
        Files.writeString(file, content.replace(original, replacement));
    }
}
