package org.dimsmith.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dimsmith.Workshop;
import org.dimsmith.export.Export;
import org.dimsmith.export.ExportKind;
import org.dimsmith.export.ddl.SqlDialect;
import org.dimsmith.plan.Plan;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.Sources;
import org.dimsmith.state.Place;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the path logic on in-memory file systems that follow each platform's rules for names and separators. */
@ParameterizedClass
@ValueSource(strings = {"windows", "unix"})
class PlatformPathsTest {
    @Parameter
    String platform;

    private FileSystem fileSystem;
    private Path directory;
    private Workshop project;

    @BeforeEach
    void createProject() {
        fileSystem = Jimfs.newFileSystem(isWindows() ? Configuration.windows() : Configuration.unix());
        directory = fileSystem.getPath("My shop").toAbsolutePath();
        project = new Workshop(directory);
        Stream.of("c_1.csv", "c_2.csv", "c_10.csv", "d_1.csv", "~$c_3.csv", "year=2024/c_4.csv", "year=2025/x/c_5.csv")
                .forEach(name -> project.file("in/" + name, "id", name));
    }

    @AfterEach
    void closeFileSystem() throws IOException {
        fileSystem.close();
    }

    private boolean isWindows() {
        return platform.equals("windows");
    }

    private void writeProject(String sourcePath) {
        project.nodes("""
                - name: raw
                  read: {connection: src, path: '%s', format: csv}
                  write: {connection: wh, path: gold/raw.parquet, format: parquet, add_metadata: {source_file: true}}
                """.formatted(sourcePath));
    }

    private List<String> findFiles(String sourcePath) {
        writeProject(sourcePath);
        Project model = project.open().project();
        assertThat(model.nodes().getFirst().problems()).isEmpty();
        return Sources.files(model.nodes().getFirst().read().orElseThrow()).stream()
                .map(file -> PortablePaths.formatRelativePath(project.path("in"), file))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c_*.csv              | c_1.csv c_10.csv c_2.csv
            c_?.csv              | c_1.csv c_2.csv
            ./c_?.csv            | c_1.csv c_2.csv
            ../in/?_1.csv        | c_1.csv d_1.csv
            [cd]_1.csv           | c_1.csv d_1.csv
            year=202[34]/*.csv   | year=2024/c_4.csv
            */c_4.csv            | year=2024/c_4.csv
            */./c_4.csv          | year=2024/c_4.csv
            **/c_?.csv           | c_1.csv c_2.csv year=2024/c_4.csv year=2025/x/c_5.csv
            year=2025            | year=2025/x/c_5.csv
            """)
    void findsTheFilesOfAGlobOrDirectory(String sourcePath, String expectedFiles) {
        assertThat(findFiles(sourcePath)).containsExactly(expectedFiles.split(" "));
    }

    @Test
    void findsTheFilesOfAnAbsoluteGlobWithThePlatformSeparator() {
        String glob = String.join(
                fileSystem.getSeparator(), project.path("in/year=2025").toString(), "*", "*.csv");

        assertThat(findFiles(glob)).containsExactly("year=2025/x/c_5.csv");
    }

    @Test
    void anExistingNameIsNeverAGlob() {
        String name = isWindows() ? "c_[12].csv" : "c_?.csv";
        project.file("in/" + name, "id", "literal");

        assertThat(findFiles(name)).containsExactly(name);
    }

    @Test
    void previewsAGlobWithItsFileNamesAndPartitions() {
        writeProject("year=*/**/*.csv");

        try (Plan plan = project.open().preview(Workshop.at("2024-01-01"))) {
            assertThat(plan.problems()).isEmpty();
            String rows = plan.nodes()
                    .getFirst()
                    .outcome()
                    .orElseThrow()
                    .change()
                    .result()
                    .toString();
            assertThat(Workshop.lines(plan.database().rows("SELECT year, _source_file FROM " + rows)))
                    .containsExactly("2024,year=2024/c_4.csv", "2025,year=2025/x/c_5.csv");
        }
    }

    @Test
    void namesAGlobThatMatchesNoFile() {
        writeProject("sub/z_*.csv");

        try (Plan plan = project.open().preview(Workshop.at("2024-01-01"))) {
            assertThat(plan.problems().getFirst().message()).startsWith("There is no file at in/sub/z_*.csv.");
        }
    }

    @Test
    void reportsThePositionOfAMalformedGlob() {
        writeProject("c_[z-a]*.csv");

        assertThatThrownBy(() -> project.open().preview(Workshop.at("2024-01-01")))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.problems().getFirst().describe(directory))
                                .startsWith("project.yaml:9:39: 'c_[z-a]*.csv' is not a valid glob: "));
    }

    @ParameterizedTest
    @CsvSource({"year=2024, year=2024/*.csv", "c_?.csv, c_?.csv"})
    void exportsADirectoryOrGlobWithForwardSlashes(String sourcePath, String expectedPattern) {
        writeProject(sourcePath);

        createExport(ExportKind.ODIBI).write(project.path("odibi.yaml"), true);
        createExport(ExportKind.DBT).write(project.path("dbt"), true);
        createExport(ExportKind.DOCS).write(project.path("docs.html"), true);

        assertThat(project.path("odibi.yaml")).content().containsPattern("path: ['\"]?\\Q" + expectedPattern);
        assertThat(project.path("dbt/models/sources.yml")).content().contains("../in/" + expectedPattern);
        assertThat(project.path("docs.html")).content().contains("wh/gold/raw.parquet");
    }

    @Test
    void refusesAnExportThatAGlobWouldRead() {
        writeProject("c_*");

        assertThatThrownBy(() -> createExport(ExportKind.DDL).write(project.path("in/c_tables.sql"), true))
                .hasMessageContaining("is in the way of c_*");
        createExport(ExportKind.DDL).write(project.path("in/tables.sql"), true);
        assertThat(project.path("in/tables.sql")).content().contains("CREATE TABLE");
    }

    private Export createExport(ExportKind kind) {
        return Export.of(project.open(), kind, SqlDialect.DUCKDB, Workshop.at("2024-01-01"));
    }

    @Test
    void stateNamesATableByTheSameRelativePath() {
        writeProject("c_1.csv");
        Project model = project.open().project();
        Location table = model.nodes().getFirst().write().orElseThrow().location();

        Place stored = Place.of(table, model.stateFolder());

        assertThat(stored.path()).isEqualTo("../wh/gold/raw.parquet");
        assertThat(stored.find(model)).contains(table);
    }
}
