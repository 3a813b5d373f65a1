package org.dimsmith.sql;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.problem.Suggestions;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lets a user's SQL through only if its parse tree is a query over its declared inputs and nothing else. */
public final class UserSql {
    private static final int MAX_CHARACTERS = 1_000_000;
    private static final int MAX_TREE_DEPTH = 1000;
    private static final JsonMapper JSON = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_TREE_DEPTH)
                    .build())
            .build());
    private static final Set<String> QUERIES =
            Set.of("SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE");
    private static final Set<String> GENERATORS =
            Set.of("range", "generate_series", "unnest", "json_each", "json_tree");
    private static final Set<String> SIDE_DOORS = Set.of(
            "getenv",
            "getvariable",
            "current_setting",
            "current_query",
            "nextval",
            "setval",
            "setseed",
            "sleep_ms",
            "write_log",
            "pg_get_viewdef",
            "json_serialize_plan");

    /**
     * A checked expression.
     *
     * @param sql its text, safe to place wherever a value may stand
     * @param columns the names that it reads
     * @param functions the functions and operators that it calls, in lower case
     */
    public record Expression(String sql, Set<String> columns, Set<String> functions) {
        /** Whether it can give another value each time that it is worked out, as {@code random()} and {@code now()} do. */
        public boolean varies() {
            return Varying.isIn(functions, columns);
        }
    }

    private final Database database;
    private final Collection<String> inputs;
    private final Set<String> tables = new HashSet<>();
    private final Set<String> columns = new LinkedHashSet<>();
    private final Set<String> functions = new LinkedHashSet<>();

    private UserSql(Database database, Collection<String> inputs) {
        this.database = database;
        this.inputs = inputs;
    }

    /** A query that runs {@code text}, one SELECT, with each input under its name. Inputs that it does not read are never opened. */
    public static String query(
            Database database, String text, Collection<String> inputs, Function<String, Relation> open) {
        UserSql checker = new UserSql(database, inputs);
        checker.check(text);
        String body = "SELECT * FROM (\n" + text.replaceFirst(";[;\\s]*(--[^\n]*\\s*)?$", "") + "\n)";
        checker.check(body);
        List<String> read = inputs.stream()
                .filter(input -> checker.tables.contains(lower(input)))
                .toList();
        return read.isEmpty()
                ? body
                : "WITH "
                        + Sql.each(
                                read,
                                name -> Sql.name(name) + " AS NOT MATERIALIZED ("
                                        + open.apply(name).query() + ")")
                        + "\n" + body;
    }

    /** Checks one value expression, which may read the columns around it but no table. */
    public static Expression expression(Database database, String text) {
        UserSql checker = new UserSql(database, List.of());
        // Text that parses both bare and in parentheses cannot close a parenthesis that it did not open.
        if (checker.check("SELECT " + text).path("select_list").size() != 1) {
            throw refusal("'" + text + "' is not one SQL expression.");
        }
        String enclosed = "(" + text + (text.contains("--") ? "\n)" : ")");
        checker.check("SELECT " + enclosed);
        return new Expression(enclosed, Set.copyOf(checker.columns), Set.copyOf(checker.functions));
    }

    /** Checks a condition on stored rows, which is worked out several times and must say the same each time. */
    public static String steadyExpression(Database database, String text) {
        Expression expression = expression(database, text);
        if (expression.varies()) {
            throw refusal("This condition depends on chance or on the clock. For the load's date, use ${date:today}.");
        }
        return expression.sql();
    }

    /** The parse tree of one checked expression, as DuckDB serializes it. */
    public static JsonNode tree(Database database, String text) {
        return new UserSql(database, List.of())
                .check("SELECT " + text)
                .path("select_list")
                .path(0);
    }

    private JsonNode check(String text) {
        JsonNode query = queryTree(database, text);
        walk(query, Set.of());
        database.varying().meet(functions, columns);
        return query;
    }

    /** The parse tree of one query. It is not checked. */
    public static JsonNode queryTree(Database database, String text) {
        if (text.length() > MAX_CHARACTERS) {
            throw new Refusal(Code.TOO_LARGE, "This SQL is longer than " + MAX_CHARACTERS + " characters.");
        }
        JsonNode tree;
        try {
            tree = JSON.readTree(database.row("SELECT json_serialize_sql(" + Sql.text(text) + ")")
                    .text(0));
        } catch (JacksonException tooDeep) {
            throw new Refusal(Code.TOO_LARGE, "This SQL is nested too deeply to check.", tooDeep);
        }
        if (tree.path("error_type").asString().equals("parser")) {
            throw refusal(
                    "This SQL cannot be read: " + tree.path("error_message").asString() + ".");
        }
        if (tree.path("statements").size() != 1) {
            throw onlySelect();
        }
        return tree.path("statements").get(0).path("node");
    }

    private void walk(JsonNode node, Set<String> outerNames) {
        Set<String> names = new HashSet<>(outerNames);
        for (JsonNode common : node.path("cte_map").path("map")) {
            walk(common.path("value"), names);
            names.add(lower(common.path("key").asString()));
        }
        allow(node, names);
        if (!node.isObject()) {
            node.forEach(child -> walk(child, names));
            return;
        }
        for (Map.Entry<String, JsonNode> child : node.properties()) {
            // Only the second half of a recursive query sees its own name; in the first, that name would be a file.
            if (child.getKey().equals("right") && node.has("cte_name")) {
                Set<String> withItself = new HashSet<>(names);
                withItself.add(lower(node.path("cte_name").asString()));
                walk(child.getValue(), withItself);
            } else if (!child.getKey().equals("cte_map")) {
                walk(child.getValue(), names);
            }
        }
    }

    private void allow(JsonNode node, Set<String> commonNames) {
        String type = node.path("type").asString("");
        if ((type.endsWith("_NODE") && !QUERIES.contains(type))
                || (type.equals("SHOW_REF") && !node.hasNonNull("query"))) {
            throw onlySelect();
        }
        if (node.hasNonNull("sample")) {
            database.varying().drew("sample");
        }
        if (type.equals("BASE_TABLE")) {
            allowTable(node, commonNames);
        } else if (type.equals("TABLE_FUNCTION")) {
            String function = lower(node.path("function").path("function_name").asString());
            if (!GENERATORS.contains(function)) {
                throw refusal("SQL here cannot call " + function + "(): it reads its inputs and nothing else.");
            }
        } else if (type.equals("COLUMN_REF")) {
            node.path("column_names").forEach(name -> columns.add(name.asString()));
        } else if (node.has("function_name")) {
            String function = lower(node.path("function_name").asString());
            if (SIDE_DOORS.contains(function)) {
                throw refusal("SQL here cannot call " + function + "().");
            }
            functions.add(function);
        }
    }

    private void allowTable(JsonNode node, Set<String> commonNames) {
        String table = Stream.of("catalog_name", "schema_name", "table_name")
                .map(part -> node.path(part).asString())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("."));
        boolean bare = table.equals(node.path("table_name").asString());
        if (bare && commonNames.contains(lower(table))) {
            return;
        }
        if (!bare || inputs.stream().noneMatch(input -> lower(input).equals(lower(table)))) {
            throw refusal("SQL here cannot read '" + table + "'. "
                    + (inputs.isEmpty()
                            ? "It has no tables to read."
                            : "It can read: " + Suggestions.list(inputs) + "."));
        }
        tables.add(lower(table));
    }

    /** DuckDB folds the case of ASCII letters only. */
    private static String lower(String name) {
        StringBuilder lower = new StringBuilder();
        name.chars().forEach(letter -> lower.append((char) (letter < 128 ? Character.toLowerCase(letter) : letter)));
        return lower.toString();
    }

    private static Refusal onlySelect() {
        return refusal("Only one SELECT is allowed here.");
    }

    private static Refusal refusal(String message) {
        return new Refusal(Code.BAD_SQL, message);
    }
}
