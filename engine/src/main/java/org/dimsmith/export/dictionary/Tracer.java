package org.dimsmith.export.dictionary;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import tools.jackson.databind.JsonNode;

/** Follows columns through a query's parse tree. */
final class Tracer {
    /** A column of a query, with the alias of the table that it is in. */
    record Traced(String table, String name, Origin origin) {}

    private final Map<String, List<Traced>> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Tracer with(String table, List<Traced> columns) {
        Tracer inner = new Tracer();
        inner.tables.putAll(tables);
        inner.tables.put(table, columns);
        return inner;
    }

    List<Traced> query(JsonNode query, List<Traced> outer) {
        Tracer scope = this;
        for (JsonNode common : query.path("cte_map").path("map")) {
            JsonNode value = common.path("value");
            scope = scope.with(
                    common.path("key").asString(),
                    renamed(scope.query(value.path("query_node"), outer), value.path("aliases")));
        }
        return query.has("select_list") ? scope.select(query, outer) : scope.stacked(query, outer);
    }

    private List<Traced> select(JsonNode query, List<Traced> outer) {
        List<Traced> from = from(query.path("from_table"), outer);
        List<Traced> visible = new ArrayList<>(from);
        visible.addAll(outer);
        List<Traced> result = new ArrayList<>();
        for (JsonNode item : query.path("select_list")) {
            if (item.path("class").asString().equals("STAR")) {
                result.addAll(star(item, from));
            } else {
                String alias = item.path("alias").asString();
                Traced made =
                        new Traced("", alias.isEmpty() ? last(item.path("column_names")) : alias, value(item, visible));
                result.add(made);
                visible.add(made);
            }
        }
        return result;
    }

    private List<Traced> star(JsonNode star, List<Traced> from) {
        String table = star.path("relation_name").asString();
        List<String> excluded =
                each(star.path("exclude_list")).map(JsonNode::asString).toList();
        return from.stream()
                .filter(column -> !star.path("columns").asBoolean()
                        && (table.isEmpty() || table.equalsIgnoreCase(column.table())))
                .filter(column -> excluded.stream().noneMatch(column.name()::equalsIgnoreCase))
                .map(column -> each(star.path("replace_list"))
                        .filter(entry -> entry.path("key").asString().equalsIgnoreCase(column.name()))
                        .findFirst()
                        .map(entry -> new Traced("", column.name(), value(entry.path("value"), from)))
                        .orElse(column))
                .toList();
    }

    private List<Traced> stacked(JsonNode query, List<Traced> outer) {
        List<Traced> result = new ArrayList<>();
        boolean byName = query.path("setop_type").asString().equals("UNION_BY_NAME");
        for (JsonNode branch :
                query.has("children") ? query.path("children") : List.of(query.path("left"), query.path("right"))) {
            List<Traced> columns = branch.isMissingNode() ? List.of() : query(branch, outer);
            for (int i = 0; i < columns.size(); i++) {
                Traced column = columns.get(i);
                int place = byName
                        ? result.stream()
                                .map(known -> known.name().equalsIgnoreCase(column.name()))
                                .toList()
                                .indexOf(true)
                        : i;
                if (place < 0 || place >= result.size()) {
                    result.add(column);
                } else {
                    result.set(
                            place,
                            new Traced(
                                    "",
                                    result.get(place).name(),
                                    Origin.all(Stream.of(result.get(place).origin(), column.origin()))));
                }
            }
        }
        return result;
    }

    private List<Traced> from(JsonNode table, List<Traced> outer) {
        if (table.has("left")) {
            return Stream.concat(from(table.path("left"), outer).stream(), from(table.path("right"), outer).stream())
                    .toList();
        }
        String name = table.path("table_name").asString();
        List<Traced> columns = table.has("subquery")
                ? query(table.path("subquery").path("node"), outer)
                : table.has("source") ? from(table.path("source"), outer) : tables.getOrDefault(name, List.of());
        String alias = table.path("alias").asString().isEmpty()
                ? name
                : table.path("alias").asString();
        return renamed(columns, table.path("column_name_alias")).stream()
                .map(column -> new Traced(alias, column.name(), column.origin()))
                .toList();
    }

    /** What an expression reads. */
    Origin value(JsonNode expression, List<Traced> visible) {
        if (expression.path("class").asString().equals("COLUMN_REF")) {
            JsonNode path = expression.path("column_names");
            String first = path.path(0).asString();
            return visible.stream()
                    .filter(column -> path.size() > 1
                            && column.table().equalsIgnoreCase(first)
                            && column.name().equalsIgnoreCase(path.path(1).asString()))
                    .findFirst()
                    .or(() -> visible.stream()
                            .filter(column -> column.name().equalsIgnoreCase(first))
                            .findFirst())
                    .map(Traced::origin)
                    .orElse(Origin.MADE);
        }
        if (expression.has("select_list")) {
            return Origin.all(query(expression, visible).stream().map(Traced::origin));
        }
        return Origin.all(each(expression).filter(JsonNode::isContainer).map(part -> value(part, visible)))
                .changed();
    }

    private static List<Traced> renamed(List<Traced> columns, JsonNode names) {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> new Traced(
                        "",
                        names.path(i).asString(columns.get(i).name()),
                        columns.get(i).origin()))
                .toList();
    }

    private static String last(JsonNode names) {
        return names.path(names.size() - 1).asString();
    }

    private static Stream<JsonNode> each(JsonNode container) {
        return StreamSupport.stream(container.spliterator(), false);
    }
}
