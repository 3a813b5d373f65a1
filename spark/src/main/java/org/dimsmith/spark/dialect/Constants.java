package org.dimsmith.spark.dialect;

import java.math.BigDecimal;
import java.math.BigInteger;
import tools.jackson.databind.JsonNode;

/** The values that are written out in a plan. */
final class Constants {
    private Constants() {}

    static String sql(JsonNode constant) {
        Type type = new Type(constant.path("type"));
        JsonNode value = constant.path("value");
        if (constant.path("is_null").asBoolean()) {
            return type.cast("NULL");
        }
        return switch (type.kind()) {
            case TEXT -> SparkSql.text(value.asString());
            case BOOLEAN -> value.asString();
            case INTEGER, DECIMAL ->
                type.id().equals("INTEGER")
                        ? "(" + value.asString() + ")"
                        : type.cast(new BigDecimal(unscaled(value), type.scale()).toPlainString());
            case FLOAT -> type.cast(SparkSql.text(value.asString()));
            case DATE -> "date_from_unix_date(" + value.asInt() + ")";
            case TIMESTAMP -> "timestamp_micros(" + value.asLong() + ")";
            case UNTYPED, OTHER -> throw SparkSql.cannotRun("a value of the type " + type.id());
        };
    }

    private static BigInteger unscaled(JsonNode value) {
        return value.isObject()
                ? value.path("upper")
                        .bigIntegerValue()
                        .shiftLeft(Long.SIZE)
                        .add(value.path("lower").bigIntegerValue())
                : value.bigIntegerValue();
    }
}
