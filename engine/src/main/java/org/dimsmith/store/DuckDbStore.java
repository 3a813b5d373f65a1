package org.dimsmith.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.dimsmith.change.TableChange;
import org.dimsmith.model.Location;
import org.dimsmith.model.TableName;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Row;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;

/**
 * Tables in a DuckDB file, changed in place. The rows that go and come wait beside the file, as Parquet, and the
 * transaction that swaps them also records the run.
 */
final class DuckDbStore implements DatabaseStore {
    private static final TableName PUBLISHED = new TableName("dimsmith", "published");
    private static final String OLD = "old.parquet";
    private static final String NEW = "new.parquet";

    /**
     * One vector less than a row group of a DuckDB table. A larger Parquet row group is inserted as a full row group and
     * a tiny one, which every later checkpoint rewrites.
     */
    private static final int STAGED_ROW_GROUP_SIZE = 122_880 - 2_048;

    /**
     * A prepared change.
     *
     * @param before the table's columns; empty if there is no table
     * @param whole whether all rows are swapped, or only some
     */
    record Swap(
            @JsonProperty("version") int version,
            @JsonProperty("before") List<Column> before,
            @JsonProperty("after") List<Column> after,
            @JsonProperty("whole") boolean whole,
            @JsonProperty("key") List<Column> key,
            @JsonProperty("fingerprint") String fingerprint) {}

    /** It adds up, so that a table's next one follows from the rows that go and come. */
    private record Fingerprint(String columns, long rows, BigInteger hashes) {
        static Fingerprint of(Relation rows, Database database) {
            Row sums = database.row(
                    "SELECT count(*), coalesce(sum(hash(%s)), 0) FROM %s".formatted(Sql.names(rows.columns()), rows));
            return new Fingerprint(
                    Disk.digest(Sql.each(rows.columns(), DuckDbStore::definition)),
                    sums.number(0),
                    new BigInteger(sums.text(1)));
        }

        static Fingerprint parse(String text) {
            String[] parts = text.split(" ", -1);
            return new Fingerprint(parts[0], Long.parseLong(parts[1]), new BigInteger(parts[2]));
        }

        Fingerprint swapping(Fingerprint removed, Fingerprint added) {
            return new Fingerprint(
                    columns,
                    rows - removed.rows + added.rows,
                    hashes.subtract(removed.hashes).add(added.hashes));
        }

        String text() {
            return columns + " " + rows + " " + hashes;
        }
    }

    private static Location.DuckDbTable table(Location location) {
        return (Location.DuckDbTable) location;
    }

    @Override
    public DuckDbFile database(Location location) {
        return new DuckDbFile(table(location).file());
    }

    @Override
    public Access access(Location location) {
        return database(location).access();
    }

    @Override
    public Optional<String> fingerprint(Location location) {
        return known(location).of(table(location).name()).or(() -> scanned(location));
    }

    private Optional<String> scanned(Location location) {
        return Files.exists(table(location).file())
                ? database(location)
                        .open(
                                false,
                                (database, catalog) -> DuckDbFile.find(
                                                database,
                                                catalog,
                                                table(location).name())
                                        .map(rows ->
                                                Fingerprint.of(rows, database).text()))
                : Optional.empty();
    }

    @Override
    public Relation open(Location location, Opening opening, Database database) {
        return opening.restore(database(location)
                .read(table(location).name(), opening.use(), database)
                .orElseThrow(() -> new Refusal(
                        Code.CHANGED_SINCE, location.describe() + " was removed while it was being read.")));
    }

    private static Path kept(String run, Location location) {
        return known(location).kept(run, table(location).name());
    }

    private static KnownFingerprints known(Location location) {
        return new KnownFingerprints(table(location).file());
    }

    @Override
    public String prepare(String run, TableChange change, Database database) {
        Path folder = kept(run, change.location());
        Optional<Relation> stored =
                database(change.location()).read(table(change.location()).name(), Opening.Use.BRIEF, database);
        List<Column> before = stored.map(Relation::columns).orElse(List.of());
        List<Column> after = change.result().columns().stream()
                .map(column -> column.type().equals(SqlType.UNTYPED) ? column.withType(SqlType.TEXT) : column)
                .toList();
        Optional<RowDelta> delta = before.equals(after) ? RowDelta.of(change, database) : Optional.empty();
        try {
            Files.createDirectories(folder);
            Relation added =
                    stage(delta.map(RowDelta::added).orElseGet(change::result), after, folder.resolve(NEW), database);
            Fingerprint next = Fingerprint.of(added, database);
            if (stored.isPresent()) {
                Relation removed =
                        stage(delta.map(RowDelta::removed).orElse(stored.get()), before, folder.resolve(OLD), database);
                next = delta.isEmpty()
                        ? next
                        : Fingerprint.parse(change.fingerprint().orElseThrow())
                                .swapping(Fingerprint.of(removed, database), next);
            }
            Kept.write(
                    folder,
                    new Swap(
                            Kept.VERSION,
                            before,
                            after,
                            delta.isEmpty(),
                            delta.map(RowDelta::key).orElse(List.of()),
                            next.text()));
            return next.text();
        } catch (IOException failure) {
            throw Disk.cannotWrite(table(change.location()).file(), failure);
        }
    }

    /** Types that Parquet would alter wait as text. */
    private static Relation stage(Relation rows, List<Column> columns, Path file, Database database)
            throws IOException {
        List<Column> safe = columns.stream()
                .map(column -> column.type().kind() == SqlType.Kind.OTHER
                                || column.type().sql().equals("HUGEINT")
                        ? column.withType(SqlType.TEXT)
                        : column)
                .toList();
        database.writeParquet(rows.castTo(safe).query(), file, STAGED_ROW_GROUP_SIZE);
        Disk.flush(file);
        return staged(file, columns, database);
    }

    private static Relation staged(Path file, List<Column> columns, Database database) {
        return new Relation(
                        "read_parquet(" + SourceFiles.literal(file, database) + ", hive_partitioning = false)", columns)
                .castTo(columns);
    }

    @Override
    public void setPublished(String run, List<Location> tables, boolean published) {
        DuckDbFile file = database(tables.get(0));
        List<Location> due = tables.stream()
                .filter(Predicate.not(alreadySo(run, file, published)))
                .toList();
        if (due.isEmpty()) {
            return;
        }
        KnownFingerprints known = known(tables.get(0));
        Optional<String> before = known.stamp();
        file.open(true, (database, catalog) -> {
            String record = catalog + "." + DatabaseStore.sql(PUBLISHED);
            database.execute(
                    "BEGIN; CREATE SCHEMA IF NOT EXISTS %s.%s; CREATE TABLE IF NOT EXISTS %s (run VARCHAR, table_name VARCHAR)"
                            .formatted(catalog, PUBLISHED.schema(), record));
            for (Location location : due) {
                swap(kept(run, location), location, published, catalog, database);
                String entry =
                        Sql.text(run) + ", " + Sql.text(table(location).name().toString());
                database.execute(
                        (published ? "INSERT INTO %s VALUES (%s)" : "DELETE FROM %s WHERE (run, table_name) = (%s)")
                                .formatted(record, entry));
            }
            database.execute("COMMIT");
            return due;
        });
        if (published) {
            Map<TableName, String> fingerprints = new HashMap<>();
            due.forEach(location -> Kept.read(kept(run, location), Swap.class)
                    .ifPresent(swap -> fingerprints.put(table(location).name(), swap.fingerprint())));
            known.published(run, fingerprints, before);
        }
    }

    /** Looks without writing, so that a commit that never got the file can be rolled back without it. */
    private static Predicate<Location> alreadySo(String run, DuckDbFile file, boolean published) {
        List<String> recorded = !Files.exists(file.path())
                ? List.of()
                : file.open(
                        false,
                        (database, catalog) -> DuckDbFile.find(database, catalog, PUBLISHED).stream()
                                .flatMap(record -> database
                                        .rows("SELECT table_name FROM %s WHERE run = %s"
                                                .formatted(record, Sql.text(run)))
                                        .stream())
                                .map(row -> row.text(0))
                                .toList());
        return location -> recorded.contains(table(location).name().toString()) == published;
    }

    private static void swap(Path folder, Location location, boolean forward, String catalog, Database database) {
        Swap swap = Kept.read(folder, Swap.class).orElseThrow(() -> DatabaseStore.noLongerKept(location));
        TableName name = table(location).name();
        String table = catalog + "." + DatabaseStore.sql(name);
        List<Column> columns = forward ? swap.after() : swap.before();
        if (columns.isEmpty()) {
            database.execute("DROP TABLE " + table);
            return;
        }
        Relation coming = staged(folder.resolve(forward ? NEW : OLD), columns, database);
        if (!swap.whole()) {
            database.execute(delete(table, staged(folder.resolve(forward ? OLD : NEW), columns, database), swap.key()));
        } else if (swap.before().equals(swap.after())) {
            database.execute("DELETE FROM " + table);
        } else {
            database.execute("CREATE SCHEMA IF NOT EXISTS %s.%s; CREATE OR REPLACE TABLE %s (%s)"
                    .formatted(catalog, Sql.name(name.schema()), table, Sql.each(columns, DuckDbStore::definition)));
        }
        database.execute("INSERT INTO " + table + " " + coming.query());
    }

    /** Without a key, as many copies of each row go as {@code going} has, the latest first. */
    private static String delete(String table, Relation going, List<Column> key) {
        if (!key.isEmpty()) {
            return "DELETE FROM %s t USING %s g WHERE %s".formatted(table, going, Sql.equalKeys(key, "t", "g"));
        }
        if (going.find("rowid").isPresent()) {
            throw new Refusal(
                    Code.COLUMN_CLASH, "A DuckDB table without a key cannot have a column called rowid. Rename it.");
        }
        return """
                DELETE FROM %1$s WHERE rowid IN (
                    SELECT t.rowid FROM %1$s t
                    JOIN (SELECT *, row_number() OVER () AS ds$kind FROM (SELECT *, count(*) AS ds$copies FROM %2$s GROUP BY ALL)) g ON %3$s
                    QUALIFY row_number() OVER (PARTITION BY g.ds$kind ORDER BY t.rowid DESC) <= g.ds$copies)""".formatted(table, going, Sql.sameValues(going.columns(), "t", "g"));
    }

    private static String definition(Column column) {
        return column.sql() + " " + column.type().sql();
    }

    @Override
    public void discard(String run, Location location) {
        try {
            FileSwap.remove(kept(run, location));
        } catch (IOException failure) {
            throw Disk.cannotWrite(table(location).file(), failure);
        }
    }
}
