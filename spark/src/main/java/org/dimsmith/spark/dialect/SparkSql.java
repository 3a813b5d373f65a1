package org.dimsmith.spark.dialect;

import java.util.List;
import java.util.stream.StreamSupport;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import tools.jackson.databind.JsonNode;

/** Spark SQL text. Every name and value of the user's passes through here, so that it stays text. */
public final class SparkSql {
    private SparkSql() {}

    public static String name(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    public static String text(String value) {
        return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** The name of a translated query's column, by its place. */
    public static String result(int index) {
        return "o" + index;
    }

    /** The name of a table's column, by its place. */
    public static String column(int index) {
        return "c" + index;
    }

    static Refusal cannotRun(String what) {
        return new Refusal(
                Code.UNSUPPORTED,
                "Spark cannot run " + what + " as DuckDB does. Write it another way, or run without Spark.");
    }

    static List<JsonNode> list(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false).toList();
    }
}
