package org.dimsmith.spark.dialect;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dimsmith.sql.Sql;
import tools.jackson.databind.JsonNode;

/** A join in a plan. Its two sides' columns are numbered in one row, the left's first. */
final class Join {
    private final Operators operators;
    private final JsonNode join;
    private final int leftWidth;
    private final List<JsonNode> conditions;

    Join(Operators operators, JsonNode join) {
        this.operators = operators;
        this.join = join;
        leftWidth = Operators.width(Operators.child(join, 0));
        conditions = SparkSql.list(join.path("conditions"));
    }

    private static String type(JsonNode join) {
        return join.path("join_type").asString("CROSS");
    }

    /** The place in that row of each column that it gives. The answer of a MARK join stands first on the right. */
    static List<Integer> outputs(JsonNode join) {
        int left = Operators.width(Operators.child(join, 0));
        IntStream right = switch (type(join)) {
            case "SEMI", "ANTI" -> IntStream.empty();
            case "MARK" -> IntStream.of(0);
            default -> kept(join.path("right_projection_map"), Operators.width(Operators.child(join, 1)));
        };
        return IntStream.concat(kept(join.path("left_projection_map"), left), right.map(i -> left + i))
                .boxed()
                .toList();
    }

    private static IntStream kept(JsonNode map, int width) {
        return map.isEmpty()
                ? IntStream.range(0, width)
                : SparkSql.list(map).stream().mapToInt(JsonNode::asInt);
    }

    /** Any other condition is one expression over the whole row. */
    private static boolean comparesSides(JsonNode condition) {
        return condition.has("right");
    }

    Piece translate(BitSet wanted) {
        List<Integer> outputs = outputs(join);
        BitSet read = Operators.reads(join.path("condition"));
        wanted.stream().map(outputs::get).forEach(read::set);
        for (JsonNode condition : conditions) {
            read.or(Operators.reads(condition.path("left")));
            Operators.reads(condition.path("right")).stream().forEach(i -> read.set(leftWidth + i));
        }
        BitSet readRight = read.get(leftWidth, Math.max(leftWidth, read.length()));
        Piece left = operators.translate(Operators.child(join, 0), read.get(0, leftWidth));
        Piece right = operators.translate(Operators.child(join, 1), readRight);
        IntFunction<String> row =
                i -> i < leftWidth ? left.as("l").apply(i) : right.as("r").apply(i - leftWidth);
        String on = join.has("condition")
                ? new Term(join.path("condition"), row).sql()
                : Sql.all(
                        conditions,
                        each -> comparesSides(each)
                                ? Term.compare(
                                        each.path("comparison").asString(),
                                        new Term(each.path("left"), row),
                                        new Term(each.path("right"), right.as("r")))
                                : new Term(each.path("left"), row).sql());
        String word = switch (type(join)) {
            case "INNER", "CROSS" -> "INNER";
            case "LEFT", "RIGHT", "SEMI", "ANTI" -> type(join);
            case "OUTER", "FULL" -> "FULL";
            case "MARK", "SINGLE" -> "";
            default -> throw SparkSql.cannotRun("a " + type(join) + " join");
        };
        return word.isEmpty()
                ? subquery(wanted, outputs, left, right)
                : Piece.select(
                        wanted,
                        i -> row.apply(outputs.get(i)),
                        " FROM %s l %s JOIN %s r ON %s".formatted(left.from(), word, right.from(), on));
    }

    /** EXISTS, IN, or a subquery for one value. The right side is grouped, so that no left row is repeated. */
    private Piece subquery(BitSet wanted, List<Integer> outputs, Piece left, Piece right) {
        boolean marks = type(join).equals("MARK");
        boolean among = marks && conditions.size() == 1 && is(conditions.get(0), "COMPARE_EQUAL");
        if (conditions.isEmpty()
                || !(among
                        || conditions.stream()
                                .allMatch(each -> is(each, "COMPARE_NOT_DISTINCT_FROM")
                                        || (!marks && is(each, "COMPARE_EQUAL"))))) {
            throw SparkSql.cannotRun("a subquery of this kind");
        }
        List<Integer> keys = IntStream.range(0, conditions.size()).boxed().toList();
        IntFunction<String> leftKey = i -> new Term(conditions.get(i).path("left"), left.as("l")).sql();
        IntFunction<String> rightKey = i -> new Term(conditions.get(i).path("right"), right.as("r")).sql();
        BitSet values = new BitSet();
        wanted.stream().map(outputs::get).filter(i -> i >= leftWidth && !marks).forEach(i -> values.set(i - leftWidth));
        String from = " FROM %s l LEFT JOIN (SELECT %s, count(1) AS copies, %s FROM %s r GROUP BY %s) r ON %s"
                .formatted(
                        left.from(),
                        Sql.each(keys, i -> rightKey.apply(i) + " AS k" + i),
                        Piece.list(values, i -> "first(" + right.as("r").apply(i) + ")", SparkSql::column),
                        right.from(),
                        Sql.each(keys, i -> String.valueOf(i + 1)),
                        Sql.all(
                                keys,
                                i -> leftKey.apply(i) + (is(conditions.get(i), "COMPARE_EQUAL") ? " = " : " <=> ")
                                        + "r.k" + i));
        String found = !among
                ? "(r.copies IS NOT NULL)"
                : "CASE WHEN r.copies > 0 THEN true WHEN n.total = 0 OR (n.total = n.known AND %s IS NOT NULL) THEN false END"
                        .formatted(leftKey.apply(0));
        IntFunction<String> ofRight = i -> marks
                ? found
                : "if(r.copies > 1, raise_error('A subquery for one value gave more than one row.'), r.%s)"
                        .formatted(SparkSql.column(i));
        return Piece.select(
                wanted,
                i -> outputs.get(i) < leftWidth
                        ? left.as("l").apply(outputs.get(i))
                        : ofRight.apply(outputs.get(i) - leftWidth),
                among
                        ? from
                                + " CROSS JOIN (SELECT count(1) AS total, count(%s) AS known FROM %s r) n"
                                        .formatted(rightKey.apply(0), right.from())
                        : from);
    }

    private static boolean is(JsonNode condition, String comparison) {
        return condition.path("comparison").asString().equals(comparison);
    }
}
