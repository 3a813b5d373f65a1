package org.dimsmith.spark.dialect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;
import tools.jackson.databind.JsonNode;

/**
 * An expression in a plan.
 *
 * @param input gives the SQL for each column that it may read, by its place
 */
record Term(JsonNode node, IntFunction<String> input) {
    private static final Map<String, String> COMPARISONS = Map.of(
            "COMPARE_EQUAL", "(%s = %s)",
            "COMPARE_NOTEQUAL", "(%s <> %s)",
            "COMPARE_LESSTHAN", "(%s < %s)",
            "COMPARE_GREATERTHAN", "(%s > %s)",
            "COMPARE_LESSTHANOREQUALTO", "(%s <= %s)",
            "COMPARE_GREATERTHANOREQUALTO", "(%s >= %s)",
            "COMPARE_NOT_DISTINCT_FROM", "(%s <=> %s)",
            "COMPARE_DISTINCT_FROM", "(NOT (%s <=> %s))");

    String sql() {
        String form = form();
        if (COMPARISONS.containsKey(form)) {
            return compare(form, argument(0), argument(1));
        }
        return switch (form) {
            case "BOUND_REF" -> input.apply(node.path("index").asInt());
            case "VALUE_CONSTANT" -> Constants.sql(node.path("value"));
            case "OPERATOR_CAST" ->
                Casts.sql(
                        argument(0),
                        type(),
                        node.path("function_data").path("try_cast").asBoolean());
            case "CONJUNCTION_AND" -> "(" + joined(" AND ") + ")";
            case "CONJUNCTION_OR" -> "(" + joined(" OR ") + ")";
            case "OPERATOR_NOT" -> fill("(NOT %s)");
            case "OPERATOR_IS_NULL" -> fill("(%s IS NULL)");
            case "OPERATOR_IS_NOT_NULL" -> fill("(%s IS NOT NULL)");
            case "OPERATOR_COALESCE" -> "coalesce(" + joined(", ") + ")";
            case "COMPARE_BETWEEN" -> fill("(%s BETWEEN %s AND %s)");
            case "COMPARE_IN" -> among();
            case "COMPARE_NOT_IN" -> "(NOT " + among() + ")";
            case "CASE_EXPR" -> choice();
            case "BOUND_FUNCTION" -> Functions.sql(this);
            case "BOUND_AGGREGATE" -> Aggregates.ofGroup(this);
            default -> {
                if (form.startsWith("WINDOW_")) {
                    yield Aggregates.ofWindow(this);
                }
                throw SparkSql.cannotRun(form.replaceFirst("^(OPERATOR|BOUND)_", ""));
            }
        };
    }

    /** The two engines place a null inside a struct or list differently. */
    static String compare(String comparison, Term left, Term right) {
        String template = COMPARISONS.get(comparison);
        if (template == null
                || (left.type().is(SqlType.Kind.OTHER) && !left.type().id().equals("BLOB"))) {
            throw SparkSql.cannotRun("a comparison of " + left.type().id() + " values");
        }
        return template.formatted(left.sql(), right.sql());
    }

    private String among() {
        return "(%s IN (%s))"
                .formatted(
                        argument(0).sql(),
                        Sql.each(arguments().subList(1, arguments().size()), Term::sql));
    }

    private String choice() {
        return SparkSql.list(node.path("case_checks")).stream()
                .map(check -> "WHEN %s THEN %s"
                        .formatted(
                                other(check.path("when_expr")).sql(),
                                other(check.path("then_expr")).sql()))
                .collect(Collectors.joining(
                        " ", "CASE ", " ELSE " + other(node.path("else_expr")).sql() + " END"));
    }

    String form() {
        return node.path("type").asString();
    }

    /** The name of the function that it calls. */
    String name() {
        JsonNode path = node.path("qname").path("path");
        return path.path(path.size() - 1).asString();
    }

    Type type() {
        if (form().startsWith("CONJUNCTION_")) {
            return Type.BOOLEAN;
        }
        return new Type(
                node.has("return_type")
                        ? node.path("return_type")
                        : node.path("value").path("type"));
    }

    Term other(JsonNode expression) {
        return new Term(expression, input);
    }

    List<Term> arguments() {
        return SparkSql.list(node.path("children")).stream().map(this::other).toList();
    }

    Term argument(int index) {
        return other(node.path("children").path(index));
    }

    String joined(String separator) {
        return arguments().stream().map(Term::sql).collect(Collectors.joining(separator));
    }

    /** A format with its arguments in their places. */
    String fill(String template) {
        return template.formatted(arguments().stream().map(Term::sql).toArray());
    }

    /** Its value as the plan prints it, if it is a text or a whole number that is written out. */
    Optional<String> constant() {
        if (form().equals("OPERATOR_CAST")
                && type().kind() == argument(0).type().kind()) {
            return argument(0).constant();
        }
        return Optional.of(node.path("value").path("value"))
                .filter(value -> value.isValueNode() && type().is(SqlType.Kind.TEXT, SqlType.Kind.INTEGER))
                .map(JsonNode::asString);
    }

    /** An argument that must be written out. */
    String constant(int index) {
        return argument(index)
                .constant()
                .orElseThrow(() -> SparkSql.cannotRun(name() + "() with a computed argument " + (index + 1)));
    }

    /** The sort keys in a plan's list. */
    String order(JsonNode orders) {
        return Sql.each(
                SparkSql.list(orders),
                key -> other(key.path("expression")).sql()
                        + (key.path("type").asString().equals("DESCENDING") ? " DESC" : "")
                        + (key.path("null_order").asString().contains("FIRST") ? " NULLS FIRST" : " NULLS LAST"));
    }

    Refusal unknown() {
        return SparkSql.cannotRun(
                name() + "(" + Sql.each(arguments(), argument -> argument.type().id()) + ")");
    }
}
