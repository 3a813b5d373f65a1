package org.dimsmith.spark.dialect;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Sql;
import tools.jackson.databind.JsonNode;

/** Translates a plan's operators. Each is asked only for the columns that the one above it reads. */
final class Operators {
    private final BoundPlan.Tables tables;
    private final Map<Long, JsonNode> commonQueries = new HashMap<>();

    Operators(BoundPlan.Tables tables) {
        this.tables = tables;
    }

    static String kind(JsonNode operator) {
        return operator.path("type").asString().replaceFirst("^LOGICAL_", "");
    }

    static JsonNode child(JsonNode operator, int index) {
        return operator.path("children").path(index);
    }

    private static Refusal unknown(JsonNode operator) {
        return SparkSql.cannotRun(kind(operator).replace('_', ' '));
    }

    /** How many columns an operator gives. */
    static int width(JsonNode operator) {
        return switch (kind(operator)) {
            case "GET" -> operator.path("column_indexes").size();
            case "DUMMY_SCAN" -> 1;
            case "EXPRESSION_GET" -> operator.path("expr_types").size();
            case "CTE_REF" -> operator.path("chunk_types").size();
            case "PROJECTION" -> operator.path("expressions").size();
            case "FILTER", "ORDER_BY", "LIMIT", "DISTINCT" -> {
                if (!operator.path("projection_map").isEmpty()
                        || !operator.path("projections").isEmpty()) {
                    throw unknown(operator);
                }
                yield width(child(operator, 0));
            }
            case "AGGREGATE_AND_GROUP_BY" ->
                operator.path("groups").size() + operator.path("expressions").size();
            case "WINDOW" ->
                width(child(operator, 0)) + operator.path("expressions").size();
            case "UNION", "EXCEPT", "INTERSECT" -> operator.path("column_count").asInt();
            case "MATERIALIZED_CTE" -> width(child(operator, 1));
            case "COMPARISON_JOIN", "ANY_JOIN", "CROSS_PRODUCT" ->
                Join.outputs(operator).size();
            default -> throw unknown(operator);
        };
    }

    String whole(JsonNode operator) {
        BitSet all = Piece.all(width(operator));
        return translate(operator, all).query(all, SparkSql::result);
    }

    Piece translate(JsonNode operator, BitSet wanted) {
        int width = width(operator);
        return switch (kind(operator)) {
            case "GET" -> Scans.table(operator, wanted, tables);
            case "DUMMY_SCAN" -> new Piece("(SELECT 1 AS c0)", SparkSql::column);
            case "EXPRESSION_GET" -> Scans.values(operator.path("expressions"));
            case "MATERIALIZED_CTE" -> {
                commonQueries.put(operator.path("table_index").asLong(), child(operator, 0));
                yield translate(child(operator, 1), wanted);
            }
            case "CTE_REF" ->
                translate(
                        Objects.requireNonNull(
                                commonQueries.get(operator.path("cte_index").asLong())),
                        wanted);
            case "PROJECTION" -> projection(operator, wanted);
            case "FILTER" -> {
                Piece input = input(operator, wanted, operator.path("expressions"));
                yield input.then(
                        wanted,
                        " WHERE "
                                + Sql.all(
                                        SparkSql.list(operator.path("expressions")),
                                        each -> new Term(each, input.column()).sql()));
            }
            case "ORDER_BY" -> {
                Piece input = input(operator, wanted, operator.path("orders"));
                yield Piece.select(
                        wanted,
                        input.as("t"),
                        " FROM " + input.from() + " t ORDER BY "
                                + new Term(operator, input.as("t")).order(operator.path("orders")));
            }
            case "LIMIT" ->
                translate(child(operator, 0), wanted)
                        .then(
                                wanted,
                                limit(" LIMIT ", operator.path("limit_val"))
                                        + limit(" OFFSET ", operator.path("offset_val")));
            case "DISTINCT" -> {
                if (!operator.path("distinct_type").asString().equals("DISTINCT")
                        || operator.path("distinct_targets").size() != width) {
                    throw SparkSql.cannotRun("DISTINCT ON");
                }
                Piece input = translate(child(operator, 0), Piece.all(width)).then(Piece.all(width), "");
                yield new Piece("(SELECT DISTINCT * FROM " + input.from() + ")", input.column());
            }
            case "AGGREGATE_AND_GROUP_BY" -> groups(operator, wanted);
            case "WINDOW" -> window(operator, wanted);
            case "UNION", "EXCEPT", "INTERSECT" -> setOperation(operator, wanted);
            default -> new Join(this, operator).translate(wanted);
        };
    }

    /** The columns that expressions read. */
    static BitSet reads(JsonNode expressions) {
        BitSet read = new BitSet();
        if (expressions.path("type").asString("").equals("BOUND_REF")) {
            read.set(expressions.path("index").asInt());
        } else {
            expressions.forEach(part -> read.or(reads(part)));
        }
        return read;
    }

    private Piece input(JsonNode operator, BitSet passed, JsonNode expressions) {
        BitSet read = reads(expressions);
        read.or(passed);
        return translate(child(operator, 0), read);
    }

    /** What the wanted ones read. The others are checked all the same, so that a refusal comes early. */
    private static BitSet reads(List<JsonNode> expressions, BitSet wanted) {
        BitSet read = new BitSet();
        for (int i = 0; i < expressions.size(); i++) {
            if (wanted.get(i)) {
                read.or(reads(expressions.get(i)));
            } else {
                new Term(expressions.get(i), SparkSql::column).sql();
            }
        }
        return read;
    }

    private Piece projection(JsonNode operator, BitSet wanted) {
        List<JsonNode> values = SparkSql.list(operator.path("expressions"));
        Piece input = translate(child(operator, 0), reads(values, wanted));
        boolean onlyPasses = wanted.stream().allMatch(i -> values.get(i).has("index"));
        return onlyPasses
                ? new Piece(input.from(), i -> new Term(values.get(i), input.column()).sql())
                : Piece.select(wanted, i -> new Term(values.get(i), input.column()).sql(), " FROM " + input.from());
    }

    private static String limit(String word, JsonNode limit) {
        return switch (limit.path("type").asString()) {
            case "UNSET" -> "";
            case "CONSTANT_VALUE" ->
                word
                        + Math.min(
                                Integer.MAX_VALUE,
                                limit.path("constant_integer").asLong());
            default -> throw SparkSql.cannotRun("a computed" + word.stripTrailing());
        };
    }

    private Piece groups(JsonNode operator, BitSet wanted) {
        if (operator.path("grouping_sets").size() > 1
                || !operator.path("grouping_functions").isEmpty()) {
            throw SparkSql.cannotRun("ROLLUP, CUBE or GROUPING SETS");
        }
        int keys = operator.path("groups").size();
        List<JsonNode> values = Stream.of("groups", "expressions")
                .flatMap(part -> SparkSql.list(operator.path(part)).stream())
                .toList();
        BitSet given = (BitSet) wanted.clone();
        given.set(0, keys);
        Piece input = translate(child(operator, 0), reads(values, given));
        if (given.isEmpty()) {
            return Piece.select(given, SparkSql::column, "");
        }
        return Piece.select(
                given,
                i -> new Term(values.get(i), input.as("t")).sql(),
                " FROM " + input.from() + " t" + (keys == 0 ? "" : " GROUP BY ")
                        + Sql.each(Piece.all(keys).stream().boxed().toList(), i -> String.valueOf(i + 1)));
    }

    private Piece window(JsonNode operator, BitSet wanted) {
        JsonNode below = child(operator, 0);
        int passed = width(below);
        List<JsonNode> values = SparkSql.list(operator.path("expressions"));
        BitSet computed = wanted.get(passed, passed + values.size());
        BitSet read = reads(values, computed);
        read.or(wanted.get(0, passed));
        if (computed.isEmpty()) {
            return translate(below, read);
        }
        Map<Integer, Integer> numbers = new HashMap<>();
        String numbered = null;
        for (int i : computed.stream().toArray()) {
            Term value = new Term(values.get(i), SparkSql::result);
            if (value.form().equals("WINDOW_ROW_NUMBER")
                    && value.node().path("partitions").isEmpty()) {
                // All columns are kept, so that each later query for these rows finds the same numbers.
                int place = passed + numbers.size();
                numbered = tables.numbered(
                        numbered == null
                                ? whole(below)
                                : new Piece(numbered, SparkSql::column).query(Piece.all(place), SparkSql::result),
                        place,
                        value.order(value.node().path("orders")));
                numbers.put(passed + i, place);
            }
        }
        Piece input = numbered == null ? translate(below, read) : new Piece(numbered, SparkSql::column);
        IntFunction<String> column = input.as("t");
        return Piece.select(
                wanted,
                i -> i < passed || numbers.containsKey(i)
                        ? column.apply(numbers.getOrDefault(i, i))
                        : new Term(values.get(i - passed), column).sql(),
                " FROM " + input.from() + " t");
    }

    private Piece setOperation(JsonNode operator, BitSet wanted) {
        boolean repeats = operator.path("setop_all").asBoolean();
        BitSet given = repeats && kind(operator).equals("UNION") ? wanted : Piece.all(width(operator));
        List<Piece> parts = SparkSql.list(operator.path("children")).stream()
                .map(part -> translate(part, given))
                .toList();
        IntFunction<String> name = Piece.namesOver(Sql.each(parts, Piece::from));
        return new Piece(
                parts.stream()
                        .map(part -> part.query(given, name))
                        .collect(Collectors.joining(" " + kind(operator) + (repeats ? " ALL " : " "), "(", ")")),
                name);
    }
}
