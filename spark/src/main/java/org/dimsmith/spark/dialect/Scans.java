package org.dimsmith.spark.dialect;

import java.util.BitSet;
import java.util.List;
import org.dimsmith.sql.Sql;
import tools.jackson.databind.JsonNode;

/** The leaves of a plan: tables, series and lists of values. */
final class Scans {
    private Scans() {}

    /** The place in its table of a column that a scan gives. */
    static int place(JsonNode scan, int index) {
        JsonNode place = scan.path("column_indexes").path(index).path("index");
        if (!place.canConvertToInt()) {
            throw SparkSql.cannotRun("rowid");
        }
        return place.asInt();
    }

    static Piece table(JsonNode scan, BitSet wanted, BoundPlan.Tables tables) {
        Term source = new Term(scan, SparkSql::column);
        if (source.name().matches("range|generate_series")
                && scan.path("children").isEmpty()) {
            return new Piece(series(scan, source.name()), i -> SparkSql.column(place(scan, i)));
        }
        if (!scan.path("function_data").has("table")) {
            throw SparkSql.cannotRun(source.name() + "()");
        }
        return tables.view(scan.path("function_data").path("table").asString())
                .map(view -> new Piece(view, i -> SparkSql.column(place(scan, i))))
                .orElseGet(() -> Piece.select(
                        wanted,
                        i -> new Type(scan.path("returned_types").path(place(scan, i))).cast("NULL"),
                        " WHERE false"));
    }

    private static String series(JsonNode scan, String name) {
        List<JsonNode> bounds = SparkSql.list(scan.path("parameters"));
        boolean times = !new Type(bounds.get(0).path("type")).isNumber();
        JsonNode by = bounds.size() < 3 ? null : bounds.get(2).path("value");
        if (times && (by == null || by.path("months").asInt() != 0)) {
            throw SparkSql.cannotRun(name + "() by months");
        }
        long step = by == null
                ? 1
                : times
                        ? by.path("days").asLong() * 86_400_000_000L
                                + by.path("micros").asLong()
                        : by.asLong();
        long first = bounds.size() == 1 ? 0 : bounds.get(0).path("value").asLong();
        long end = bounds.get(bounds.size() == 1 ? 0 : 1).path("value").asLong()
                + (name.equals("range") ? 0 : Long.signum(step));
        return "(SELECT %s AS c0 FROM range(%dL, %dL, %dL))"
                .formatted(times ? "timestamp_micros(id)" : "id", first, end, step);
    }

    static Piece values(JsonNode rows) {
        List<JsonNode> all = SparkSql.list(rows);
        return new Piece(
                "(SELECT * FROM VALUES %s AS v(%s))"
                        .formatted(
                                Sql.each(
                                        all,
                                        row -> "("
                                                + Sql.each(
                                                        SparkSql.list(row),
                                                        value -> new Term(value, SparkSql::column).sql())
                                                + ")"),
                                Sql.each(
                                        Piece.all(all.get(0).size()).stream()
                                                .boxed()
                                                .toList(),
                                        SparkSql::column)),
                SparkSql::column);
    }
}
