package org.dimsmith.spark.dialect;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType.Kind;
import tools.jackson.databind.JsonNode;

/** The functions of many rows: of a group, or of a window. */
final class Aggregates {
    private Aggregates() {}

    static String ofGroup(Term call) {
        String filter = call.node().has("filter")
                ? " FILTER (WHERE " + call.other(call.node().path("filter")).sql() + ")"
                : "";
        boolean distinct = call.node().path("aggregate_type").asString().equals("DISTINCT");
        BinaryOperator<String> apply =
                (function, value) -> function + (distinct ? "(DISTINCT " : "(") + value + ")" + filter;
        JsonNode order = call.node().path("order_bys").path("orders");
        return call.type()
                .cast(passingOverNulls(call, apply)
                        .or(() -> picking(call, order, apply))
                        .or(() -> Optional.of(call.name())
                                .filter(name -> name.matches("string_agg|listagg|group_concat") && !order.isEmpty())
                                .map(name -> "listagg(%s%s, %s) WITHIN GROUP (ORDER BY %s)%s"
                                        .formatted(
                                                distinct ? "DISTINCT " : "",
                                                call.argument(0).sql(),
                                                SparkSql.text(call.node()
                                                        .path("function_data")
                                                        .path("separator")
                                                        .asString()),
                                                call.order(order),
                                                filter)))
                        .orElseThrow(call::unknown));
    }

    /** {@code apply} makes a call of a function of Spark's on a value. */
    private static Optional<String> passingOverNulls(Term call, BinaryOperator<String> apply) {
        if (call.name().equals("count_star")
                || (call.name().equals("count") && call.arguments().isEmpty())) {
            return Optional.of(apply.apply("count", "1"));
        }
        if (call.arguments().size() != 1
                || (call.argument(0).type().is(Kind.OTHER) && !call.name().equals("count"))) {
            return Optional.empty();
        }
        Type type = call.argument(0).type();
        String value = call.argument(0).sql();
        String wide = type.is(Kind.INTEGER, Kind.BOOLEAN) ? "CAST(" + value + " AS DECIMAL(38,0))" : value;
        return Optional.ofNullable(
                switch (call.name()) {
                    case "count",
                            "min",
                            "max",
                            "bool_or",
                            "bool_and",
                            "stddev_pop",
                            "stddev_samp",
                            "var_pop",
                            "var_samp" -> apply.apply(call.name(), value);
                    case "stddev" -> apply.apply("stddev_samp", value);
                    case "variance" -> apply.apply("var_samp", value);
                    case "any_value" -> call.node().has("order_bys") ? null : apply.apply("min", value);
                    case "count_if", "countif" -> apply.apply("sum", wide);
                    case "sum" -> apply.apply("sum", wide);
                    case "avg", "mean" ->
                        !type.isNumber()
                                ? null
                                : "(rint(double(%s) * 1e%d) / (%s * 1e%2$d))"
                                        .formatted(apply.apply("sum", wide), type.scale(), apply.apply("count", value))
                                        .transform(exact -> type.is(Kind.FLOAT) ? apply.apply("avg", value) : exact);
                    case "median" -> call.type().is(Kind.FLOAT) ? apply.apply("median", value) : null;
                    default -> null;
                });
    }

    /** The functions that take one row's value. */
    private static Optional<String> picking(Term call, JsonNode order, BinaryOperator<String> apply) {
        String name = call.name();
        if (name.matches("(arg_?(max|min)(_null)?|(max|min)_by)")
                && call.arguments().size() == 2) {
            return Optional.of(apply.apply(
                    name.contains("max") ? "max_by" : "min_by",
                    call.fill(name.endsWith("_null") ? "%s, %s" : "%1$s, if(%1$s IS NULL, NULL, %2$s)")));
        }
        List<JsonNode> keys = SparkSql.list(order);
        if (!name.matches("first|last")
                || keys.stream().map(key -> key.path("type")).distinct().count() != 1) {
            return Optional.empty();
        }
        boolean descending = keys.get(0).path("type").asString().equals("DESCENDING");
        String rank = Sql.each(keys, key -> {
            String value = call.other(key.path("expression")).sql();
            boolean nullsHigh = key.path("null_order").asString().contains("FIRST") == descending;
            return value + (nullsHigh ? " IS NULL, " : " IS NOT NULL, ") + value;
        });
        return Optional.of(apply.apply(
                name.equals("first") == descending ? "max_by" : "min_by",
                call.argument(0).sql() + ", struct(" + rank + ")"));
    }

    static String ofWindow(Term call) {
        JsonNode node = call.node();
        if (node.path("distinct").asBoolean()
                || !node.path("arg_orders").isEmpty()
                || !node.path("exclude_clause").asString().equals("NO_OTHER")) {
            throw SparkSql.cannotRun("a window function with DISTINCT, EXCLUDE or an order of its own");
        }
        String function = call.form().substring("WINDOW_".length()).replace("RANK_DENSE", "DENSE_RANK");
        String partition = Sql.each(
                SparkSql.list(node.path("partitions")), key -> call.other(key).sql());
        String order = call.order(node.path("orders"));
        if (order.isEmpty() && !function.matches("AGGREGATE|ROW_NUMBER")) {
            throw SparkSql.cannotRun(function + " with no ORDER BY");
        }
        String over = " OVER (" + (partition.isEmpty() ? "" : "PARTITION BY " + partition);
        String sorted = over + " ORDER BY " + (order.isEmpty() ? "NULL" : order);
        String nulls = node.path("ignore_nulls").asBoolean() ? " IGNORE NULLS" : "";
        String sql = switch (function) {
            case "ROW_NUMBER", "RANK", "DENSE_RANK", "PERCENT_RANK", "CUME_DIST" -> function + "()" + sorted + ")";
            case "NTILE" -> "ntile(" + call.constant(0) + ")" + sorted + ")";
            case "LAG", "LEAD" -> function + "(" + shift(call) + ")" + nulls + sorted + ")";
            case "FIRST_VALUE", "LAST_VALUE" -> function + call.fill("(%s)") + nulls + sorted + frame(call) + ")";
            case "AGGREGATE" -> overFrame(call, order.isEmpty() ? over + whole(call) : sorted + frame(call) + ")");
            default -> throw SparkSql.cannotRun("the window function " + function);
        };
        return call.type().cast(sql);
    }

    private static String shift(Term call) {
        int size = call.arguments().size();
        return call.argument(0).sql()
                + (size > 1 ? ", " + call.constant(1) : "")
                + (size > 2 ? ", " + call.argument(2).sql() : "");
    }

    private static String overFrame(Term call, String window) {
        JsonNode filter = call.node().path("filters");
        return passingOverNulls(
                        call,
                        (function, value) -> function + "("
                                + (filter.isMissingNode()
                                        ? value
                                        : "if(" + call.other(filter).sql() + ", " + value + ", NULL)")
                                + ")" + window)
                .orElseThrow(call::unknown);
    }

    private static String whole(Term call) {
        if (!frame(call).matches(" \\w+ BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING| RANGE .*")) {
            throw SparkSql.cannotRun("a running " + call.name() + " with no ORDER BY");
        }
        return ")";
    }

    private static String frame(Term call) {
        boolean byRows =
                (call.node().path("start").asString() + call.node().path("end").asString()).contains("_ROWS");
        return " %s BETWEEN %s AND %s".formatted(byRows ? "ROWS" : "RANGE", bound(call, "start"), bound(call, "end"));
    }

    private static String bound(Term call, String side) {
        String bound = call.node().path(side).asString();
        return switch (bound) {
            case "UNBOUNDED_PRECEDING", "UNBOUNDED_FOLLOWING" -> bound.replace('_', ' ');
            case "CURRENT_ROW_ROWS", "CURRENT_ROW_RANGE" -> "CURRENT ROW";
            case "EXPR_PRECEDING_ROWS", "EXPR_FOLLOWING_ROWS" ->
                call.other(call.node().path(side + "_expr"))
                                .constant()
                                .orElseThrow(() -> SparkSql.cannotRun("a window of a computed number of rows"))
                        + (bound.contains("PRECEDING") ? " PRECEDING" : " FOLLOWING");
            default -> throw SparkSql.cannotRun("a window by RANGE or GROUPS");
        };
    }
}
