package org.dimsmith.store;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.model.Server;
import org.dimsmith.param.Moments;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;
import org.dimsmith.sql.UserSql;
import tools.jackson.databind.JsonNode;

/**
 * Turns a user's DuckDB condition into one that a server can apply first. It lets through every row that the user's
 * does, and perhaps more: any part that the server might judge otherwise is left out. No text of the user's is passed on.
 */
record Pushdown(Server.Product product, List<ServerColumn> columns) {
    private static final Map<String, String> COMPARISONS = Map.of(
            "COMPARE_EQUAL",
            "=",
            "COMPARE_LESSTHAN",
            "<",
            "COMPARE_LESSTHANOREQUALTO",
            "<=",
            "COMPARE_GREATERTHAN",
            ">",
            "COMPARE_GREATERTHANOREQUALTO",
            ">=");
    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

    String of(List<String> conditions, Database database) {
        return joined(conditions.stream().map(condition -> translate(UserSql.tree(database, condition))), " AND ")
                .orElse("1 = 1");
    }

    private Optional<String> translate(JsonNode node) {
        String type = node.path("type").asString("");
        List<JsonNode> children = node.path("children").valueStream().toList();
        return switch (type) {
            case "CONJUNCTION_AND" -> joined(children.stream().map(this::translate), " AND ");
            case "CONJUNCTION_OR" ->
                anyOf(children.stream().map(this::translate).toList());
            case "COMPARE_IN" ->
                anyOf(children.stream()
                        .skip(1)
                        .map(value -> compare(children.get(0), "=", value))
                        .toList());
            case "COMPARE_BETWEEN" ->
                joined(
                        Stream.of(
                                compare(node.path("input"), ">=", node.path("lower")),
                                compare(node.path("input"), "<=", node.path("upper"))),
                        " AND ");
            case "OPERATOR_IS_NULL" ->
                column(children.get(0)).map(column -> column.local().sql() + " IS NULL");
            case "OPERATOR_IS_NOT_NULL" ->
                column(children.get(0)).map(column -> column.local().sql() + " IS NOT NULL");
            default ->
                Optional.ofNullable(COMPARISONS.get(type))
                        .flatMap(sign -> compare(node.path("left"), sign, node.path("right")));
        };
    }

    private static Optional<String> joined(Stream<Optional<String>> parts, String word) {
        List<String> present = parts.flatMap(Optional::stream).toList();
        return present.isEmpty() ? Optional.empty() : Optional.of("(" + String.join(word, present) + ")");
    }

    private static Optional<String> anyOf(List<Optional<String>> parts) {
        return parts.stream().allMatch(Optional::isPresent) ? joined(parts.stream(), " OR ") : Optional.empty();
    }

    private Optional<ServerColumn> column(JsonNode node) {
        JsonNode names = node.path("column_names");
        return columns.stream()
                .filter(column -> names.size() == 1
                        && column.local().isCalled(names.get(0).asString()))
                .findFirst();
    }

    private Optional<String> compare(JsonNode left, String sign, JsonNode right) {
        String cast = right.path("type_expr").path("type_name").asString().toUpperCase(Locale.ROOT);
        JsonNode literal = (cast.isEmpty() ? right : right.path("child")).path("literal");
        String value = literal.path("text").asString();
        boolean quoted = literal.path("kind").asString().equals("STRING");
        return column(left).flatMap(column -> {
            SqlType type = column.local().type();
            if (type.isTime() && quoted && List.of("", "DATE", "TIMESTAMP").contains(cast)) {
                return compareTimes(
                        column, sign, value, cast.equals("DATE") || (cast.isEmpty() && type.equals(SqlType.DATE)));
            }
            if (type.isExactNumber() && !quoted && cast.isEmpty() && value.matches("-?\\d{1,18}(\\.\\d{1,18})?")) {
                return Optional.of(column.local().sql() + " " + sign + " " + value);
            }
            // Servers order text by their own collations, so only equality is safe.
            boolean safeText = column.isPlainText()
                    && quoted
                    && cast.isEmpty()
                    && sign.equals("=")
                    && !value.matches("(?s).*[\\\\\\x00].*");
            return safeText
                    ? Optional.of(column.local().sql() + " = " + (product == Server.Product.SQL_SERVER ? "N" : "")
                            + Sql.text(value))
                    : Optional.empty();
        });
    }

    /** The bounds give a second of slack, as servers keep fractions differently. */
    private Optional<String> compareTimes(ServerColumn column, String sign, String value, boolean wholeDay) {
        return Optional.of(value)
                .filter(text -> text.matches(wholeDay ? "[\\d-]{10}" : "[-\\d:. T]+"))
                .flatMap(Moments::parse)
                .filter(time -> time.getYear() > 1753 && time.getYear() < 9999)
                .flatMap(time -> joined(
                        Stream.of(
                                Optional.of(bound(column, ">=", time.minusSeconds(1)))
                                        .filter(each -> !sign.startsWith("<")),
                                Optional.of(bound(column, "<=", time.plusSeconds(2)))
                                        .filter(each -> !sign.startsWith(">"))),
                        " AND "));
    }

    private String bound(ServerColumn column, String sign, LocalDateTime time) {
        return "%s %s CAST('%s' AS %s)"
                .formatted(
                        column.local().sql(),
                        sign,
                        SECONDS.format(time),
                        product == Server.Product.SQL_SERVER ? "datetime2" : "timestamp");
    }
}
