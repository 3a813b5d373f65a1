package org.dimsmith.sql;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;

/** One connection to a private, in-memory DuckDB that can reach only the files it was given. For one thread at a time. */
public final class Database implements AutoCloseable {
    private final Session session;
    private final Path scratch;
    private final AtomicInteger names;
    private final Deferred deferred;

    private final boolean owner;
    private final Map<String, Long> counts = new HashMap<>();
    private final Map<Relation, Path> spilled = new HashMap<>();
    private final Map<Path, String> attached = new HashMap<>();
    private final Varying varying = new Varying(this);
    private Consumer<String> log = statement -> {};
    private Optional<Link> link = Optional.empty();

    private Database(Session session, Path scratch, AtomicInteger names, Deferred deferred, boolean owner) {
        this.deferred = deferred;
        this.session = session;
        this.scratch = scratch;
        this.names = names;

        this.owner = owner;
    }

    /** Starts and stops DuckDB once, which leaves its library loaded. */
    public static void loadLibrary() {
        try {
            Session.start(new Cancellation()).close();
        } catch (SQLException | LinkageError reportedWhenItIsOpened) {
            // Nothing waits for this yet.
        }
    }

    public static Database open(Access access, Cancellation cancellation) {
        Database database;
        try {
            database = new Database(
                    Session.start(cancellation), Scratch.create(), new AtomicInteger(), new Deferred(), true);
        } catch (SQLException | IOException failure) {
            throw new Refusal(Code.DATABASE, "DuckDB could not start: " + failure.getMessage(), failure);
        }
        try {
            database.lockTo(access);
            return database;
        } catch (Refusal refusal) {
            database.close();
            throw refusal;
        }
    }

    /** A database whose rows are held, and whose queries are run, by another engine. */
    public static Database open(Access access, Cancellation cancellation, Supplier<Remote> remote) {
        Database database = open(access, cancellation);
        try {
            Database local = database.connect(cancellation);
            database.link = Optional.of(new Link(remote.get(), local));
            return database;
        } catch (RuntimeException failure) {
            database.close();
            throw failure;
        }
    }

    /** An empty table with these columns, for the {@link #remote} engine to put its own rows behind. */
    public Relation standIn(String label, List<Column> columns) {
        String name = newName(label);
        fetch("CREATE TABLE " + name + " AS " + Relation.empty(columns).query(), row -> {});
        return new Relation(name, columns);
    }

    public Optional<Remote> remote() {
        return link.map(Link::remote);
    }

    private void lockTo(Access access) {
        List<Path> folders =
                Stream.concat(Stream.of(scratch), access.folders().stream()).toList();
        execute("""
                SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'; SET GLOBAL ieee_floating_point_ops = false;
                SET temp_directory = %s; SET allowed_directories = [%s]; SET allowed_paths = [%s];
                SET enable_external_file_cache = false; SET enable_external_access = false;
                SET allowed_configs = ['enable_progress_bar', 'enable_progress_bar_print', 'progress_bar_time'];
                SET lock_configuration = true""".formatted(
                Sql.path(scratch.resolve("spill")), Sql.each(folders, Sql::path), Sql.each(access.files(), Sql::path)));
        trackProgress();
    }

    private void trackProgress() {
        execute("SET enable_progress_bar_print = false; SET enable_progress_bar = true; SET progress_bar_time = 0");
    }

    /** Another connection to the same tables, for another thread or with a cancellation of its own. */
    public Database connect(Cancellation other) {
        Database second = new Database(session.duplicate(other), scratch, names, deferred, false);
        second.trackProgress();
        second.link = link.map(own -> new Link(own.remote(), own.local().connect(other)));
        return second;
    }

    /** A folder for working files, which is removed on close. */
    public Path scratch() {
        return scratch;
    }

    /** A name for a working file that no other has. */
    public Path scratchFile(String extension) {
        return scratch.resolve("rows" + names.incrementAndGet() + "." + extension);
    }

    public Varying varying() {
        return varying;
    }

    public Cancellation cancellation() {
        return session.cancellation();
    }

    /** Sends each later statement to {@code listener}. */
    public void logTo(Consumer<String> listener) {
        log = listener;
    }

    /** Tells the listener of a statement that ran elsewhere. */
    public void note(String statement) {
        log.accept("-- " + statement.replaceAll("\\R", " "));
    }

    /** Attaches a DuckDB file, unless it is attached already, and gives the name that it goes by. */
    public String attach(Path file, String options) {
        return attached.computeIfAbsent(file, absent -> {
            String name = newName("file");
            execute("ATTACH %s AS %s (%s)".formatted(Sql.path(file), name, options));
            return name;
        });
    }

    /** Lets go of every attached file, and of its lock. */
    public void detachAll() {
        attached.values().forEach(name -> execute("DETACH " + name));
        attached.clear();
    }

    /** A name for a table or view that no other has. */
    public String newName(String label) {
        return Sql.name(label + "#" + names.incrementAndGet());
    }

    /** Names a query, which then runs each time that it is read. */
    public Relation view(String label, String query) {
        String name = newName(label);
        execute("CREATE VIEW " + name + " AS\n" + query);
        return new Relation(name, describe("SELECT * FROM " + name));
    }

    /** Runs a query once and keeps its rows. */
    public Relation table(String label, String query) {
        String name = newName(label);
        String create = "CREATE TABLE " + name + " AS\n" + query;
        log.accept(create);
        if (link.isPresent()) {
            deferred.provideFor(query, this);
            counts.put(name, link.get().remote().keep(name, query, link.get().local()));
        } else {
            long kept = fetch(create, row -> {});
            if (kept >= 0) {
                counts.put(name, kept);
            }
        }
        return new Relation(name, describe("SELECT * FROM " + name));
    }

    /** Names {@code count} rows that {@code work} gives, and puts that off until a statement reads them. */
    public Relation deferred(String label, List<Column> columns, long count, Function<Database, Relation> work) {
        String name = newName(label);
        deferred.add(name, work);
        counts.put(name, count);
        return new Relation(name, columns);
    }

    /** These rows worked out once, working columns included, so that each later reading finds the same. */
    public Relation settled(String label, Relation rows) {
        return new Relation(table(label, "SELECT * FROM " + rows).sql(), rows.columns());
    }

    /** Runs a query once into a Parquet file, which takes no memory and which a store can copy as it is. */
    public Relation spill(String label, String query) {
        if (link.isPresent()) {
            return table(label, query);
        }
        Path file = scratchFile("parquet");
        writeParquet(query, file);
        Relation rows = view(label, "SELECT * FROM read_parquet(" + Sql.path(file) + ", hive_partitioning = false)");
        spilled.put(rows, file);
        return rows;
    }

    public void writeParquet(String query, Path file) {
        copyToParquet(query, file, "");
    }

    /** A row group may exceed {@code rowGroupSize} by up to one vector of 2,048 rows. */
    public void writeParquet(String query, Path file, int rowGroupSize) {
        copyToParquet(query, file, ", ROW_GROUP_SIZE " + rowGroupSize);
    }

    /** Writes a Parquet file with all rows in one row group. */
    public void writeRowGroup(String query, Path file) {
        writeParquet(query, file, Integer.MAX_VALUE);
    }

    /** Large dictionaries and Bloom filters would take a quarter more time, to save a twelfth of the size. */
    private void copyToParquet(String query, Path file, String options) {
        execute(
                "COPY (\n%s\n) TO %s (FORMAT parquet, USE_TMP_FILE false, WRITE_BLOOM_FILTER false, DICTIONARY_SIZE_LIMIT 6000%s)"
                        .formatted(query, Sql.path(file), options));
    }

    /** The Parquet file that holds exactly these rows and columns, if they came from {@link #spill}. */
    public Optional<Path> spilledFile(Relation rows) {
        return Optional.ofNullable(spilled.get(rows));
    }

    /** The columns that a query would give, less any working columns. */
    public List<Column> describe(String query) {
        List<Column> columns = new ArrayList<>();
        fetch("DESCRIBE " + query, row -> columns.add(new Column(row.text(0), new SqlType(row.text(1)))));
        return columns.stream()
                .filter(column -> !column.name().startsWith(Column.WORKING_PREFIX))
                .toList();
    }

    public void execute(String sql) {
        link.ifPresent(own -> own.refuseUnlessDefinition(sql));
        log.accept(sql);
        fetch(sql, row -> {});
    }

    /** Hands over the rows of a query as they come, so that any number of them fit in memory. */
    public void stream(String query, Consumer<Row> consumer) {
        log.accept(query);
        String asText = "SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (\n" + query + "\n)";
        if (link.isPresent()) {
            deferred.provideFor(query, this);
            link.get().remote().stream(asText, link.get().local(), consumer);
        } else {
            fetch(asText, consumer);
        }
    }

    /** The rows of a query that is known to give few. */
    public List<Row> rows(String query) {
        List<Row> rows = new ArrayList<>();
        stream(query, rows::add);
        return rows;
    }

    /** The one row of an aggregate. */
    public Row row(String query) {
        return rows(query).get(0);
    }

    /** Spares {@link #count} the work of counting these rows. */
    public void knowCount(Relation relation, long count) {
        counts.put(relation.sql(), count);
    }

    /** A relation's rows never change, so each is counted once. */
    public long count(Relation relation) {
        long count = countUpTo(relation, Long.MAX_VALUE);
        knowCount(relation, count);
        return count;
    }

    /** The number of rows, or {@code most} if there are more. */
    public long countUpTo(Relation relation, long most) {
        Long known = counts.get(relation.sql());
        String rows = most == Long.MAX_VALUE ? relation.sql() : "(SELECT 1 FROM " + relation + " LIMIT " + most + ")";
        return known != null
                ? Math.min(known, most)
                : row("SELECT count(*) FROM " + rows).number(0);
    }

    public boolean isEmpty(Relation relation) {
        Long known = counts.get(relation.sql());
        return known != null
                ? known == 0
                : rows("SELECT 1 FROM " + relation + " LIMIT 1").isEmpty();
    }

    /** Hands over a query's one column of BIGINTs, millions a second. */
    public void streamNumbers(String query, LongConsumer consumer) {
        link.ifPresent(own -> own.refuseUnlessDefinition(query));
        log.accept(query);
        deferred.provideFor(query, this);
        session.fetchNumbers(query, consumer);
    }

    private long fetch(String sql, Consumer<Row> consumer) {
        deferred.provideFor(sql, this);
        return session.fetch(sql, consumer);
    }

    @Override
    public void close() {
        try {
            link.filter(own -> owner).ifPresent(own -> own.remote().close());
            link.ifPresent(own -> own.local().close());
            session.close();
        } finally {
            if (owner) {
                Scratch.remove(scratch);
            }
        }
    }
}
