package org.dimsmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.dimsmith.compatibility.ReleasedProject.DAY_1;
import static org.dimsmith.compatibility.ReleasedProject.DAY_2;
import static org.dimsmith.compatibility.ReleasedProject.DAY_3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dimsmith.RunResult;
import org.dimsmith.Workshop;
import org.dimsmith.state.RunRecord;
import org.dimsmith.store.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens the tables and state that 0.1.0 stored, continues its loads and undoes its runs. */
class FormatVersion1Test {
    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(strings = {"state", "parquet", "text", "excel", "delta", "duckdb"})
    void loadsTheNextDayAndUndoesEveryRun(String fixtureName) throws IOException {
        assertLoadsAndUndoes(ReleasedProject.extract(fixtureName, directory));
    }

    @Test
    void loadsTheNextDayAndUndoesEveryRunOnPostgres() throws IOException {
        TestPostgres server = TestPostgres.create();
        ReleasedProject project = ReleasedProject.extract("postgres", directory);
        server.sql(Files.readString(directory.resolve("database.sql")));
        for (Path file : project.listFiles("")) {
            Files.writeString(
                    file,
                    Files.readString(file)
                            .replaceAll("\\d+(?=(/|, database: )recorded_database)", TestPostgres.PORT)
                            .replace("recorded_database", server.database()));
        }

        assertLoadsAndUndoes(project);

        assertThat(server.sql("SELECT tablename FROM pg_tables WHERE schemaname IN ('public', 'dimsmith')"))
                .containsExactly("changes");
    }

    private static void assertLoadsAndUndoes(ReleasedProject project) throws IOException {
        project.assertTablesMatch(DAY_2);
        List<RunRecord> history = project.open().history(10);
        assertThat(history)
                .extracting(RunRecord::number, RunRecord::undone)
                .containsExactly(tuple(3L, true), tuple(2L, false), tuple(1L, false));

        RunResult result = project.loadDay(DAY_3);
        project.assertTablesMatch(DAY_3);
        assertThat(result.problems()).isEmpty();
        assertThat(summarizeCounts(result.committed().orElseThrow())).isEqualTo(summarizeCounts(history.get(0)));

        assertThat(project.open().undo().number()).isEqualTo(4);
        project.assertTablesMatch(DAY_2);
        assertThat(project.open().undo().number()).isEqualTo(2);
        project.assertTablesMatch(DAY_1);
        assertThat(project.open().undo().number()).isEqualTo(1);
        String table = history.get(0).nodes().get(0).node().name();
        assertThatThrownBy(() -> project.open().query("FROM " + table)).hasMessageContaining(table);
        assertThatThrownBy(() -> project.open().undo()).hasMessageContaining("no run to undo");
    }

    private static List<String> summarizeCounts(RunRecord run) {
        return run.nodes().stream()
                .map(node -> node.node() + ": " + node.counts().summary())
                .toList();
    }

    @Test
    void reloadingTheLastSourcesChangesNoTable() throws IOException {
        ReleasedProject project = ReleasedProject.extract("state", directory);

        assertThat(project.loadDay(DAY_2).committed().orElseThrow().tables()).isEmpty();
    }

    @Test
    void undoRestoresTheStateEntriesOfAReleasedRun() throws IOException {
        ReleasedProject project = ReleasedProject.extract("state", directory);

        project.open().undo();
        project.loadDay(DAY_2);

        project.assertTablesMatch(DAY_2);
    }

    @Test
    void storedDateAndDecimalFormatsResolveAnAmbiguousFile() throws IOException {
        ReleasedProject project = ReleasedProject.extract("state", directory);

        project.loadDay(DAY_3);

        assertThat(Workshop.lines(project.open().query("FROM payments WHERE payment_id = 4")))
                .containsExactly("4,2024-02-01,1500.00");
    }

    @ParameterizedTest
    @CsvSource({
        "'natural_key: sku', 'natural_key: [sku, origin]'",
        "'grain: [order_id]', 'grain: [order_id, sku]'",
        "'COUNT(*)', 'COUNT(page)'",
        "'clicked}}', 'clicked}, filter: page IS NOT NULL}'"
    })
    void storedDesignsStillDetectAChangeThatNeedsARebuild(String original, String replacement) throws IOException {
        ReleasedProject.extract("state", directory);
        Workshop project = new Workshop(directory);

        project.edit(original, replacement);

        assertThat(project.refusal(DAY_3)).contains("--rebuild");
    }

    @Test
    void rendersTheReportOfAReleasedRun() throws IOException {
        ReleasedProject project = ReleasedProject.extract("state", directory);

        Path page = project.open().report(project.open().history(10).get(2)).orElseThrow();

        assertThat(page).content().contains("fact_orders", "quarantined", "payments.csv line 3", "2024-02-01");
    }

    @ParameterizedTest
    @CsvSource({
        "preparing, 2024-02-01, 1",
        "publishing, 2024-02-01, 1",
        "published, 2024-02-02, 2",
        "undoing, 2024-02-02, 2",
        "undone, 2024-02-01, 2"
    })
    void recoversFromAnInterruptedJournal(String phase, String expectedDay, int expectedRunCount) throws IOException {
        ReleasedProject project = ReleasedProject.extract("interrupted-" + phase, directory);
        Path journal = directory.resolve(".dimsmith/journal.json");
        assertThat(journal).exists();

        project.assertTablesMatch(expectedDay);

        assertThat(journal).doesNotExist();
        assertThat(project.open().history(10)).hasSize(expectedRunCount);
        project.loadDay(DAY_2);
        project.assertTablesMatch(DAY_2);
        project.open().undo();
        project.assertTablesMatch(DAY_1);
    }
}
