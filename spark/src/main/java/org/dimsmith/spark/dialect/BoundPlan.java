package org.dimsmith.spark.dialect;

import java.util.List;
import java.util.Optional;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A query as DuckDB has bound it, before any optimising. */
public final class BoundPlan {
    private static final JsonMapper JSON = new JsonMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(10_000).build())
            .build());

    /** The tables on the cluster. Their columns are named by their places. */
    public interface Tables {
        /** What Spark calls the table of this name; empty if it has no rows. */
        Optional<String> view(String name);

        /**
         * Keeps a query's rows, each with its number from 1 in one more column.
         *
         * @param order how to sort them first; empty to take them as they come
         */
        String numbered(String query, int width, String order);
    }

    private final JsonNode root;

    private BoundPlan(JsonNode root) {
        this.root = root;
    }

    /** Refuses a query with a mistake in DuckDB's own words. */
    public static BoundPlan of(String query, Database local) {
        String json = local.row("SELECT json_serialize_plan(%s, skip_null := true, optimize := false)"
                        .formatted(Sql.text(query)))
                .text(0);
        JsonNode tree = JSON.readTree(json);
        if (tree.path("error").asBoolean()) {
            local.describe(query);
            throw SparkSql.cannotRun("this query (" + tree.path("error_message").asString() + ")");
        }
        return new BoundPlan(tree.path("plans").path(0));
    }

    /** The tables that it reads. */
    public List<String> tables() {
        return root.findValues("function_data").stream()
                .filter(scan -> scan.has("table"))
                .map(scan -> scan.path("table").asString())
                .toList();
    }

    public int width() {
        return Operators.width(root);
    }

    /** The same query for Spark. Its columns have the names of {@link SparkSql#result}. */
    public String sql(Tables tables) {
        Operators operators = new Operators(tables);
        return operators.whole(root);
    }

    /** Of a query for one value from one table, that value for Spark, where the table's columns have these names. */
    public String value(List<String> columns) {
        JsonNode scan = root.path("children").path(0);
        if (!scan.has("column_indexes")) {
            throw SparkSql.cannotRun("a condition with a subquery here");
        }
        return new Term(root.path("expressions").path(0), i -> columns.get(Scans.place(scan, i))).sql();
    }
}
