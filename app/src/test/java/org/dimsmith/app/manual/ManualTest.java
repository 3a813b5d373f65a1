package org.dimsmith.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.dimsmith.app.samples.Sample;
import org.dimsmith.app.samples.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

class ManualTest {
    private static final ObjectMapper YAML = new YAMLMapper();
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Uncheck.get(() -> Files.readString(Example.CHECKOUT.resolve(Manual.SCHEMA))));

    static List<String> schemaErrors(Path project) throws IOException {
        return schemaErrors(YAML.readTree(project.toFile()));
    }

    private static List<String> schemaErrors(JsonNode project) {
        return SCHEMA.validate(project).stream().map(Object::toString).toList();
    }

    @Test
    void generatedFilesAreUpToDate() throws IOException {
        for (Map.Entry<Path, String> file : Manual.files(Example.CHECKOUT).entrySet()) {
            assertThat(file.getKey()).as("Run scripts/update-manual").hasContent(file.getValue());
        }
    }

    @Test
    void everySampleFitsTheSchema(@TempDir Path folder) throws IOException {
        for (Sample sample : Samples.ALL) {
            assertThat(schemaErrors(Samples.write(sample, folder.resolve(sample.name()))))
                    .as(sample.name())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pattern: {type: dimension, params: {surrogate_key: k, scd_type: 2}} | scd_type: 2 | scd_type: 7
            pattern: {type: dimension, params: {surrogate_key: k, track_cols: a}} | track_cols | tracked
            pattern: {type: fact} | fact | fcat
            transformer: limit, params: {n: 3} | n: 3 | n: few
            transform: {steps: [SELECT 1, {function: limit, params: {n: 3, offset: 1}}]} | n: 3, | ''
            transform: {steps: [{operation: sample, params: {frac: 0.5}}]} | operation | function
            transform: {steps: [{sql: SELECT 1}]} | SELECT 1 | SELECT 1, sql_file: a.sql
            validation: {tests: [{type: range, column: a, min: 1}]} | min | least
            write: {connection: c, path: p, mode: "${vars.mode}"} | ${vars.mode} | apend
            enabled: false | false | never
            """)
    void theSchemaTellsARightNodeFromAWrongOne(String keys, String right, String wrong) throws IOException {
        String project = "{project: p, pipelines: [{pipeline: p, nodes: [{name: n, %s}]}]}";
        assertThat(schemaErrors(YAML.readTree(project.formatted(keys)))).isEmpty();
        assertThat(schemaErrors(YAML.readTree(project.formatted(keys.replace(right, wrong)))))
                .isNotEmpty();
    }
}
