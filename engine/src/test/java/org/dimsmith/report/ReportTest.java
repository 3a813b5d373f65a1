package org.dimsmith.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.dimsmith.RunResult;
import org.dimsmith.Workshop;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class ReportTest {
    private Workshop shop;

    @BeforeEach
    void rows(@TempDir Path folder) {
        shop = new Workshop(folder);
        shop.file("in/c.csv", "id,tier,email", "1,Gold,ann@old.example");
    }

    private void withStory(String... nodes) {
        shop.nodes(nodes);
        shop.edit(
                "pipelines:",
                "  home: {type: local, base_path: .}\nstory: {connection: home, path: stories}\npipelines:");
    }

    private static String text(Path file) {
        return Uncheck.get(() -> Files.readString(file));
    }

    /** Every report that has been written, with the state's too. */
    private String everything() {
        return Stream.of("stories", ".dimsmith/reports")
                .map(shop::path)
                .filter(Files::exists)
                .flatMap(folder -> FileUtils.listFiles(folder.toFile(), null, true).stream())
                .map(file -> text(file.toPath()))
                .collect(Collectors.joining());
    }

    @Test
    void aPageShowsCountsChangesAndSqlWithDataAsText() throws IOException {
        withStory(Workshop.dimension("scd_type: 2"));
        shop.run("2024-01-01");
        shop.file("in/c.csv", "id,tier,email,<b>city", "1,<script>x</script>,ann@old.example,Oslo");
        Path page = shop.run("2024-01-02").report().orElseThrow();
        assertThat(page).isEqualTo(shop.path("stories/2024-01-02/run_00-00-00.html"));
        assertThat(text(page))
                .contains(
                        "<svg",
                        "1 versioned",
                        "tier: Gold → &lt;script&gt;",
                        "adds the column &lt;b&gt;city",
                        "CREATE ")
                .doesNotContain("<script", "<b>city", "http:", "https:");
        JsonNode node = new ObjectMapper()
                .readTree(page.resolveSibling("run_00-00-00.json").toFile())
                .path("nodes")
                .path(0);
        assertThat(node.path("counts").path("versioned").asInt()).isEqualTo(1);
    }

    @Test
    void sensitiveValuesAreInNoSampleMessageOrSql() {
        withStory(
                Workshop.dimension("scd_type: 2, previous_cols: [email]")
                        + "  sensitive: [email]\n  validation: {tests: [{type: accepted_values, column: email, values: [x], on_fail: warn}]}\n",
                "- {name: mail, depends_on: [dim], transform: {steps: [SELECT email AS contact FROM df]}, write: {connection: wh, path: mail, format: parquet}}\n",
                "- {name: copy, depends_on: [mail], write: {connection: wh, path: copy, format: parquet}}\n",
                "- {name: top, depends_on: [dim], pattern: {type: aggregation, params: {grain: [id], measures: [{name: m, expr: max(email)}]}}, write: {connection: wh, path: top, format: parquet}}\n");
        shop.run("2024-01-01");
        shop.file("in/c.csv", "id,tier,email", "1,Silver,ann@new.example");
        shop.run("2024-01-02");
        assertThat(everything()).contains("Gold → Silver").doesNotContain("ann@");
    }

    @Test
    void sensitiveTrueLeavesOutEveryColumn() {
        withStory(Workshop.dimension("scd_type: 1") + "  sensitive: true\n");
        shop.run("2024-01-01");
        assertThat(everything()).contains("1 new").doesNotContain("Gold", "ann@");
    }

    @Test
    void aSecretIsInNoSampleOrSql() {
        shop.file(".env", "DIMSMITH_TEST_TOKEN=opensesame");
        withStory(
                "- {name: t, read: {connection: src, path: c.csv, format: csv}, transform: {steps: [\"SELECT '${DIMSMITH_TEST_TOKEN}' AS t\"]}, write: {connection: wh, path: t, format: parquet}}\n");
        shop.run("2024-01-01");
        assertThat(everything()).contains("DIMSMITH_TEST_TOKEN").doesNotContain("opensesame");
    }

    @Test
    void aFailedRunHasAReportWithTheRowsAtFault() {
        withStory(Workshop.dimension("scd_type: 1")
                + "  contracts: [{type: accepted_values, column: tier, values: [Silver]}]\n");
        assertThat(text(shop.open().run(Workshop.at("2024-01-01")).report().orElseThrow()))
                .contains("No table was changed", "Rows at fault", "<td>Gold</td>");
    }

    @Test
    void withNoStoryAPastRunHasAReportWithNoRows() {
        shop.nodes(Workshop.dimension("scd_type: 1"));
        RunResult result = shop.run("2024-01-01");
        assertThat(result.report()).isEmpty();
        assertThat(text(shop.open().report(result.committed().orElseThrow()).orElseThrow()))
                .contains("1 new")
                .doesNotContain("Gold");
    }

    @Test
    void aReportThatCannotBeWrittenDoesNotFailTheRun() {
        withStory(Workshop.dimension("scd_type: 1"));
        shop.file("stories", "a file in the way");
        assertThat(shop.run("2024-01-01").problems())
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).startsWith("The run has no report."));
    }
}
