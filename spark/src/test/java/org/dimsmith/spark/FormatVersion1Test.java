package org.dimsmith.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Continues and undoes the runs that 0.1.0 made on Spark. The engine's fixtures describe the archive's layout. */
class FormatVersion1Test {
    private static final String RECORDED_PROJECT_DIRECTORY = "/home/analyst/spark";
    private static final String RECORDED_STATE_DIRECTORY = ".dimsmith/sc-127.0.0.1-48959";

    @Test
    void loadsTheNextDayAndUndoesAReleasedRun(@TempDir Path directory) throws IOException {
        Site site = Site.onSpark(directory);
        extractFixture(site);
        assertTablesMatch(site, "2024-02-02");

        PathUtils.copyDirectory(
                directory.resolve("sources/2024-02-03"), directory.resolve("in"), StandardCopyOption.REPLACE_EXISTING);
        site.run("2024-02-03").orThrow();
        assertTablesMatch(site, "2024-02-03");

        assertThat(site.open().undo().number()).isEqualTo(4);
        assertThat(site.open().undo().number()).isEqualTo(2);
        assertTablesMatch(site, "2024-02-01");
    }

    /** The state names the server's port and each table's absolute path, so both are replaced. */
    private static void extractFixture(Site site) throws IOException {
        try (FileSystem content = FileSystems.newFileSystem(Path.of("src/test/resources/format-1/spark.zip"))) {
            PathUtils.copyDirectory(content.getPath("/"), site.folder());
        }
        Path stateDirectory = Files.move(
                site.folder().resolve(RECORDED_STATE_DIRECTORY),
                site.open().project().stateFolder());
        try (Stream<Path> paths = Files.walk(stateDirectory)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Files.writeString(
                        file,
                        Files.readString(file)
                                .replace(
                                        RECORDED_PROJECT_DIRECTORY,
                                        site.folder().toString()));
            }
        }
    }

    private static void assertTablesMatch(Site site, String day) throws IOException {
        for (String table : List.of("dim", "events")) {
            List<String> expected = Files.readAllLines(site.folder().resolve("expected/" + day + "/" + table + ".txt"));
            assertThat(site.open().query("FROM " + table))
                    .map(row -> row.cells().stream()
                            .map(cell -> Objects.toString(cell, "NULL"))
                            .collect(Collectors.joining("|")))
                    .containsExactlyInAnyOrderElementsOf(expected.subList(1, expected.size()));
        }
    }
}
