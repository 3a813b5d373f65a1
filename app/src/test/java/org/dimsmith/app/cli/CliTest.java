package org.dimsmith.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class CliTest {
    private record Result(int exit, String out, String err) {}

    @TempDir
    Path folder;

    private String project;

    private static Result dimsmith(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Cli.execute(new Terminal(new PrintWriter(out), new PrintWriter(err), false), args);
        return new Result(exit, out.toString(), err.toString());
    }

    @BeforeEach
    void writeTheSample() {
        project = dimsmith("init", folder.resolve("shop").toString()).out().strip();
    }

    private void edit(String old, String replacement) throws IOException {
        String text = Files.readString(Path.of(project));
        assertThat(text).contains(old);
        Files.writeString(Path.of(project), text.replace(old, replacement));
    }

    @Test
    void aPreviewPrintsTheCountsOfTheRunThatFollows() throws IOException {
        assertThat(dimsmith("validate", project).exit()).isZero();
        Result preview = dimsmith("preview", project, "--format", "json");
        assertThat(dimsmith("query", project, "FROM dim_customer").err()).contains("dim_customer is not there yet");

        Result run = dimsmith("run", project, "--as-of", "2024-01-01", "--format", "json");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).isEqualTo(preview.out());
        JsonNode nodes = new ObjectMapper().readTree(run.out()).path("nodes");
        assertThat(nodes.findValues("orphans").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(1);
    }

    @Test
    void aRunCanBeListedAndUndone() {
        assertThat(dimsmith("run", project, "--as-of", "2024-01-01").out())
                .containsPattern("dim_customer: \\d+ new \\(0 -> \\d+ rows\\)");
        assertThat(dimsmith("undo", project).out()).contains("Undid run 1");
        assertThat(dimsmith("history", project).out()).contains("Run 1, as of 2024-01-01 00:00:00", "undone");
        assertThat(dimsmith("undo", project))
                .extracting(Result::exit, result -> result.err().strip())
                .containsExactly(1, "There is no run to undo.");
    }

    @Test
    void aQueryPrintsCsvThatIsTheSameEverywhere() {
        String select =
                "SELECT NULL AS a, 'x,\"y\"' AS b, TIMESTAMP '2024-03-10 02:30:00' AS c, DATE '2024-01-20' AS d, true AS e, 0.0000001 AS f";
        assertThat(dimsmith("query", project, select, "--format", "csv").out())
                .isEqualTo("a,b,c,d,e,f\n,\"x,\"\"y\"\"\",2024-03-10 02:30:00,2024-01-20,true,0.0000001\n");
        assertThat(dimsmith("query", project, "SELECT 'text' AS a, 10 AS n")
                        .out()
                        .lines())
                .containsExactly("a      n", "text  10");
    }

    @Test
    void aMistakeIsNamedWithItsPlaceAndNoStackTrace() throws IOException {
        edit("natural_key: customer_id", "natural_key: custmer_id");
        Result run = dimsmith("run", project);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err())
                .containsPattern("\\.yaml:\\d+:\\d+: There is no column 'custmer_id'")
                .contains("'customer_id'", "No table was changed")
                .doesNotContain("\tat ");
        edit("project:", "project: [");
        assertThat(dimsmith("validate", project).out()).containsPattern("\\.yaml:\\d+:\\d+: This is not valid YAML");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(dimsmith("run").exit()).isEqualTo(2);
        assertThat(dimsmith("run", project, "--as-of", "yesterday").exit()).isEqualTo(2);
        assertThat(dimsmith("rnu", project).exit()).isEqualTo(2);
        assertThat(dimsmith("run", "nowhere.yaml").exit()).isEqualTo(1);
    }

    @Test
    void anExportWithGapsStopsUnlessForced() throws IOException {
        String out = folder.resolve("odibi.yaml").toString();
        edit("orphan_handling: unknown", "orphan_handling: infer");

        Result stopped = dimsmith("export", project, "--to", "odibi", "--out", out);
        assertThat(stopped.exit()).isEqualTo(1);
        assertThat(stopped.err()).containsPattern("retail.yaml:\\d+:\\d+: Odibi would give the orphans");
        assertThat(Path.of(out)).doesNotExist();

        assertThat(dimsmith("export", project, "--to", "odibi", "--out", out, "--force")
                        .exit())
                .isZero();
        assertThat(Path.of(out)).content().contains("engine: pandas");
        assertThat(dimsmith("export", project, "--to", "svg", "--out", out, "--dialect", "postgres")
                        .exit())
                .isEqualTo(2);
    }

    @Test
    void aFileThatNeedsOptionsGetsItsStarAsASource() throws IOException {
        String star = folder.resolve("star.yaml").toString();
        Path pay = Files.writeString(
                folder.resolve("pay.csv"),
                IntStream.range(0, 60)
                        .mapToObj(row -> "01/%02d/2024,E%s,Clerk %2$s,%s.50\n".formatted(row / 6 + 1, row % 6, row))
                        .collect(Collectors.joining("", "paid_on,employee_id,name,amount\n", "")));
        assertThat(dimsmith("suggest", pay.toString(), "--out", star).err())
                .contains("day or the month first", "make it a source");

        Path sources = Files.writeString(folder.resolve("sources.yaml"), """
        project: pay
        connections:
          here: {type: local, base_path: .}
        pipelines:
          - pipeline: main
            nodes:
              - name: pay
                read: {connection: here, path: pay.csv, format: csv}
                columns:
                  paid_on: {type: DATE, format: "%d/%m/%Y"}
        """);
        assertThat(dimsmith("suggest", sources.toString(), "--out", star).out()).contains("dim_employee");
        assertThat(dimsmith("run", star).exit()).isZero();
        assertThat(dimsmith("query", star, "SELECT max(date_sk) FROM fact_pay").out())
                .contains("20241001");
    }
}
