package org.dimsmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.dimsmith.Dimsmith;
import org.dimsmith.RunResult;
import org.dimsmith.Workshop;
import org.dimsmith.plan.Warehouse;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.Relation;

/** A copy of a project that a released Dimsmith loaded. {@code src/test/resources/format-1/README.md} describes them. */
record ReleasedProject(Path directory) {
    static final String DAY_1 = "2024-02-01";
    static final String DAY_2 = "2024-02-02";
    static final String DAY_3 = "2024-02-03";

    static ReleasedProject extract(String fixtureName, Path directory) throws IOException {
        Path archive = Path.of("src/test/resources/format-1", fixtureName + ".zip");
        try (FileSystem content = FileSystems.newFileSystem(archive)) {
            PathUtils.copyDirectory(content.getPath("/"), directory);
        }
        return new ReleasedProject(directory);
    }

    Dimsmith open() {
        return Dimsmith.open(directory.resolve("project.yaml"));
    }

    /** Loads the sources of {@code day}, with that day as the load time. */
    RunResult loadDay(String day) throws IOException {
        PathUtils.copyDirectory(
                directory.resolve("sources").resolve(day),
                directory.resolve("in"),
                StandardCopyOption.REPLACE_EXISTING);
        return open().run(Workshop.at(day)).orThrow();
    }

    /** Asserts that each table has the columns, types and rows that the release read from it after {@code day}. */
    void assertTablesMatch(String day) throws IOException {
        Map<String, List<String>> expected = new TreeMap<>();
        for (Path file : listFiles("expected/" + day)) {
            expected.put(FilenameUtils.getBaseName(file.toString()), Files.readAllLines(file));
        }
        assertThat(expected).isNotEmpty();
        try (Warehouse warehouse = open().warehouse(new Cancellation())) {
            assertThat(expected)
                    .allSatisfy((table, lines) -> assertThat(readTable(warehouse, table))
                            .as("%s after %s", table, day)
                            .isEqualTo(lines));
        }
    }

    private static List<String> readTable(Warehouse warehouse, String name) {
        Relation table = warehouse.query("SELECT * FROM " + name);
        String header = table.columns().stream()
                .map(column -> column.name() + " " + column.type().sql())
                .collect(Collectors.joining("|"));
        Stream<String> rows = warehouse.database().rows(table.query()).stream()
                .map(row -> row.cells().stream()
                        .map(cell -> Objects.toString(cell, "NULL"))
                        .collect(Collectors.joining("|")))
                .sorted();
        return Stream.concat(Stream.of(header), rows).toList();
    }

    /** Lists the files at any depth below {@code subdirectory}. */
    List<Path> listFiles(String subdirectory) throws IOException {
        try (Stream<Path> paths = Files.walk(directory.resolve(subdirectory))) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
