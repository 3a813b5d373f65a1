package org.dimsmith.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.connect.SparkSession;
import org.dimsmith.spark.dialect.BoundPlan;
import org.dimsmith.spark.dialect.SparkSql;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Remote;
import org.dimsmith.sql.Sql;
import org.jspecify.annotations.Nullable;

/** The tables of one database, as views in a Spark session. Kept rows lie with the executors until it closes. */
final class SparkRemote implements Remote {
    /** Spark's ids have the partition above this many bits, and the row within it below. */
    static final int ROW_BITS = 33;

    private final Session session;
    private final Runnable closing;
    private final Map<String, String> views = new HashMap<>();
    private final Map<String, String> numberings = new HashMap<>();
    private int lastView;

    SparkRemote(Session session, Runnable closing) {
        this.session = session;
        this.closing = closing;
    }

    static SparkRemote of(Database database) {
        return (SparkRemote) database.remote().orElseThrow();
    }

    Session session() {
        return session;
    }

    @Override
    public long keep(String name, String query, Database local) {
        BoundPlan plan = BoundPlan.of(query, local);
        String sql = translate(plan, local.cancellation());
        boolean empty = !plan.tables().isEmpty()
                && readsNoRows(plan)
                && local.isEmpty(Relation.of("\n" + query + "\n", List.of()));
        local.execute("CREATE TABLE %s AS SELECT * FROM (\n%s\n) LIMIT 0".formatted(name, query));
        return empty
                ? 0
                : session.call(
                        spark -> {
                            Dataset<Row> kept = spark.sql(sql).localCheckpoint(false);
                            long count = kept.count();
                            if (count > 0) {
                                name(name, view(kept.toDF(columns(plan.width()))));
                            }
                            return count;
                        },
                        local.cancellation());
    }

    @Override
    public void stream(String query, Database local, Consumer<org.dimsmith.sql.Row> consumer) {
        BoundPlan plan = BoundPlan.of(query, local);
        String sql = plan.tables().isEmpty() ? "" : translate(plan, local.cancellation());
        if (readsNoRows(plan)) {
            local.stream(query, consumer);
            return;
        }
        Iterator<Row> rows = session.call(spark -> spark.sql(sql).toLocalIterator(), local.cancellation());
        List<org.dimsmith.sql.Row> page;
        do {
            page = session.call(spark -> page(rows), local.cancellation());
            page.forEach(consumer);
        } while (!page.isEmpty());
    }

    private static List<org.dimsmith.sql.Row> page(Iterator<Row> rows) {
        List<org.dimsmith.sql.Row> page = new ArrayList<>();
        while (page.size() < 10_000 && rows.hasNext()) {
            Row row = rows.next();
            page.add(cells(row, 0, row.size()));
        }
        return page;
    }

    static org.dimsmith.sql.Row cells(Row row, int first, int count) {
        @Nullable String[] cells = new String[count];
        Arrays.setAll(cells, i -> row.getString(first + i));
        return new org.dimsmith.sql.Row(Arrays.asList(cells));
    }

    /** Where every table is empty, DuckDB's own answer is the right one. */
    private synchronized boolean readsNoRows(BoundPlan plan) {
        return plan.tables().stream().map(Sql::name).noneMatch(views::containsKey);
    }

    /** The query for Spark. Rows that it numbers are worked out now. */
    String translate(BoundPlan plan, Cancellation cancellation) {
        boolean noRows = !plan.tables().isEmpty() && readsNoRows(plan);
        return plan.sql(new BoundPlan.Tables() {
            @Override
            public Optional<String> view(String name) {
                return find(views, Sql.name(name));
            }

            @Override
            public String numbered(String query, int width, String order) {
                String sorted = order.isEmpty() ? query : "SELECT * FROM (" + query + ") ORDER BY " + order;
                if (noRows) {
                    return "(SELECT * FROM (SELECT *, row_number() OVER (ORDER BY %s) FROM (%s)) t(%s))"
                            .formatted(order.isEmpty() ? "NULL" : order, query, String.join(", ", columns(width + 1)));
                }
                return find(numberings, sorted)
                        .orElseGet(() -> session.call(spark -> number(spark, sorted, width), cancellation));
            }
        });
    }

    /** Each partition numbers its own rows, from where those before it end. Only their sizes come here. */
    private String number(SparkSession spark, String query, int width) {
        Dataset<Row> kept = spark.sql("SELECT *, monotonically_increasing_id() AS id FROM (" + query + ")")
                .localCheckpoint(false);
        List<String> starts = new ArrayList<>(List.of("0L"));
        long before = 0;
        List<Row> sizes = new ArrayList<>(kept.selectExpr("int(shiftright(id, " + ROW_BITS + ")) AS part")
                .groupBy("part")
                .count()
                .collectAsList());
        sizes.sort(Comparator.comparingInt(size -> size.getInt(0)));
        for (Row size : sizes) {
            while (starts.size() <= size.getInt(0)) {
                starts.add(before + "L");
            }
            before += size.getLong(1);
        }
        String number = "array(%s)[int(shiftright(id, %d))] + (id & %dL) + 1 AS %s"
                .formatted(String.join(", ", starts), ROW_BITS, (1L << ROW_BITS) - 1, SparkSql.column(width));
        String view = view(kept.selectExpr("*", number).drop("id").toDF(columns(width + 1)));
        synchronized (this) {
            return numberings.computeIfAbsent(query, absent -> view);
        }
    }

    /** Makes rows on the cluster a table of the database. They must have these columns, named by their places. */
    Relation adopt(String label, List<Column> columns, Database database, Function<SparkSession, Dataset<?>> rows) {
        Relation table = database.standIn(label, columns);
        session.call(spark -> name(table.sql(), view(rows.apply(spark))), database.cancellation());
        return table;
    }

    private static String[] columns(int width) {
        return IntStream.range(0, width).mapToObj(SparkSql::column).toArray(String[]::new);
    }

    static String[] places(List<String> values) {
        return IntStream.range(0, values.size())
                .mapToObj(i -> values.get(i) + " AS " + SparkSql.column(i))
                .toArray(String[]::new);
    }

    String view(Dataset<?> rows) {
        String view;
        synchronized (this) {
            view = "dimsmith_rows_" + ++lastView;
        }
        rows.createOrReplaceTempView(view);
        return view;
    }

    private synchronized String name(String table, String view) {
        views.put(table, view);
        return view;
    }

    private synchronized Optional<String> find(Map<String, String> names, String key) {
        return Optional.ofNullable(names.get(key));
    }

    @Override
    public void close() {
        closing.run();
        session.close();
    }
}
