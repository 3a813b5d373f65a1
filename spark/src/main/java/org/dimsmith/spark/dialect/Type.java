package org.dimsmith.spark.dialect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A type in a plan. */
record Type(JsonNode node) {
    static final Type BOOLEAN = new Type(JsonNodeFactory.instance.objectNode().put("id", "BOOLEAN"));

    /** Spark's sessions run in UTC, so one type serves for times with and without a zone. */
    private static final Map<String, String> SIMPLE = Map.ofEntries(
            Map.entry("NULL", "VOID"),
            Map.entry("BOOLEAN", "BOOLEAN"),
            Map.entry("TINYINT", "TINYINT"),
            Map.entry("SMALLINT", "SMALLINT"),
            Map.entry("INTEGER", "INT"),
            Map.entry("BIGINT", "BIGINT"),
            Map.entry("UBIGINT", "DECIMAL(20,0)"),
            Map.entry("HUGEINT", "DECIMAL(38,0)"),
            Map.entry("FLOAT", "FLOAT"),
            Map.entry("DOUBLE", "DOUBLE"),
            Map.entry("VARCHAR", "STRING"),
            Map.entry("BLOB", "BINARY"),
            Map.entry("DATE", "DATE"),
            Map.entry("TIMESTAMP", "TIMESTAMP"),
            Map.entry("TIMESTAMP WITH TIME ZONE", "TIMESTAMP"));

    String id() {
        return node.path("id").asString();
    }

    int scale() {
        return node.path("type_info").path("scale").asInt();
    }

    SqlType.Kind kind() {
        return switch (id()) {
            case "NULL" -> SqlType.Kind.UNTYPED;
            case "DECIMAL" -> SqlType.Kind.DECIMAL;
            default -> SIMPLE.containsKey(id()) ? new SqlType(id()).kind() : SqlType.Kind.OTHER;
        };
    }

    boolean is(SqlType.Kind... kinds) {
        return List.of(kinds).contains(kind());
    }

    boolean isNumber() {
        return is(SqlType.Kind.INTEGER, SqlType.Kind.DECIMAL, SqlType.Kind.FLOAT);
    }

    /** A struct's fields go by their places. */
    List<JsonNode> fields() {
        return SparkSql.list(node.path("type_info").path("child_types"));
    }

    String spark() {
        return switch (id()) {
            case "DECIMAL" -> "DECIMAL(" + node.path("type_info").path("width").asInt() + "," + scale() + ")";
            case "STRUCT", "TUPLE" ->
                "STRUCT<"
                        + Sql.each(
                                IntStream.range(0, fields().size()).boxed().toList(),
                                i -> "col" + (i + 1) + ": "
                                        + new Type(fields().get(i).path("second")).spark())
                        + ">";
            default -> Optional.ofNullable(SIMPLE.get(id())).orElseThrow(() -> SparkSql.cannotRun("the type " + id()));
        };
    }

    String cast(String value) {
        return kind() == SqlType.Kind.UNTYPED ? "NULL" : "CAST(" + value + " AS " + spark() + ")";
    }
}
