package org.dimsmith.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.delta.kernel.types.StructType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dimsmith.change.TableChange;
import org.dimsmith.model.Location;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.SqlType;
import org.dimsmith.store.DataFiles.DataFile;
import org.dimsmith.store.DeltaLog.Content;

/**
 * Delta Lake tables. DuckDB writes the Parquet files, and only those that hold a changed row. A revert is a new commit.
 * A new table is built aside and renamed into place.
 */
final class DeltaStore implements Store {
    static final String LOG = "_delta_log";

    /** A prepared commit: each side has the files that the other lacks, and the whole table's fingerprint. */
    record Swap(
            @JsonProperty("version") int version,
            @JsonProperty("before") Content before,
            @JsonProperty("fingerprintBefore") String fingerprintBefore,
            @JsonProperty("after") Content after,
            @JsonProperty("fingerprintAfter") String fingerprintAfter) {}

    /** Whether a folder holds a Delta table. This loads none of Delta's libraries. */
    static boolean exists(Path folder) {
        return !SourceFiles.find(folder.resolve(LOG)).isEmpty();
    }

    @Override
    public Access access(Location location) {
        Path folder = FileStore.pathOf(location);
        return new Access(Set.of(), Set.of(folder, FileSwap.keepingFolder(folder)));
    }

    @Override
    public Optional<String> fingerprint(Location location) {
        Path folder = FileStore.pathOf(location);
        if (!exists(folder) && !SourceFiles.find(folder).isEmpty()) {
            throw new Refusal(
                    Code.BAD_FILE,
                    "%s is not a Delta table: it has no %s. Choose another path, or the format that it has."
                            .formatted(folder, LOG));
        }
        return exists(folder) ? Optional.of(DeltaLog.latest(folder).content().fingerprint()) : Optional.empty();
    }

    @Override
    public Relation open(Location location, Opening opening, Database database) {
        Path folder = FileStore.pathOf(location);
        return opening.restore(rows(folder, DeltaLog.latest(folder).content(), database));
    }

    static Relation rows(Path folder, Content content, Database database) {
        return new DataFiles(folder, content.files(), content.partitionBy())
                .scan(DeltaTypes.columns(content.columns()), database);
    }

    private static Path kept(String run, Path folder) {
        return FileSwap.keepingFolder(folder).resolve(run + "." + folder.getFileName() + ".commit");
    }

    @Override
    public String prepare(String run, TableChange change, Database database) {
        Location.File table = (Location.File) change.location();
        boolean fresh = change.fingerprint().isEmpty();
        Path staging = fresh ? new FileSwap(table.path(), run).prepared() : kept(run, table.path());
        DeltaLog log = fresh ? DeltaLog.none(staging) : DeltaLog.latest(table.path());
        log.checkWritable();
        Content stored = log.content();
        DataFiles files = new DataFiles(table.path(), stored.files(), stored.partitionBy());
        List<String> partitionBy = files.wantedPartitions(table, change.result().columns());
        StructType schema = DeltaTypes.schema(change.result().columns(), stored.columns(), log.allowsZonelessTimes());
        DataFiles.Rewrite rewrite = files.rewrite(change, partitionBy, database);
        Relation rows = rewrite.rows().castTo(DeltaTypes.inFiles(schema, partitionBy));
        refuseWhatCannotBeKept(change.result(), schema, partitionBy, table, database);
        try {
            Content after = new Content(
                    schema.toJson(), partitionBy, DataFiles.write(rows, partitionBy, staging, run, database));
            Set<DataFile> dropped = Set.copyOf(rewrite.dropped());
            String fingerprint = new Content(
                            after.schema(),
                            partitionBy,
                            Stream.concat(
                                            stored.files().stream().filter(file -> !dropped.contains(file)),
                                            after.files().stream())
                                    .toList())
                    .fingerprint();
            if (fresh) {
                log.commit(List.of(), after);
            } else {
                Kept.write(
                        staging,
                        new Swap(
                                Kept.VERSION,
                                new Content(stored.schema(), stored.partitionBy(), rewrite.dropped()),
                                stored.fingerprint(),
                                after,
                                fingerprint));
            }
            return fingerprint;
        } catch (IOException failure) {
            throw Disk.cannotWrite(table.path(), failure);
        }
    }

    private static void refuseWhatCannotBeKept(
            Relation rows, StructType schema, List<String> partitionBy, Location table, Database database) {
        for (Column column : rows.columns()) {
            if (!schema.get(column.name()).isNullable() && !database.isEmpty(rows.where(column.sql() + " IS NULL"))) {
                throw new Refusal(
                        Code.CANNOT_WRITE,
                        "The column %s of the Delta table %s is NOT NULL, and this load has a null in it."
                                .formatted(column.name(), table.describe()));
            }
            if (column.isAmong(partitionBy)
                    && column.type().equals(SqlType.TEXT)
                    && !database.isEmpty(rows.where(column.sql() + " = ''"))) {
                throw new Refusal(
                        Code.CANNOT_WRITE,
                        "%s is partitioned by %s, which has empty text. Delta would read that back as null."
                                .formatted(table.describe(), column.name()));
            }
        }
    }

    @Override
    public void publish(String run, Location location) {
        setPublished(run, FileStore.pathOf(location), true);
    }

    @Override
    public void revert(String run, Location location) {
        setPublished(run, FileStore.pathOf(location), false);
    }

    private static void setPublished(String run, Path folder, boolean published) {
        Path staging = kept(run, folder);
        Optional<Swap> swap = Kept.read(staging, Swap.class);
        try {
            if (swap.isPresent()) {
                commit(swap.get(), published, staging, folder);
            } else if (published) {
                new FileSwap(folder, run).publish();
            } else {
                new FileSwap(folder, run).revert();
            }
        } catch (IOException failure) {
            throw Disk.cannotWrite(folder, failure);
        }
    }

    private static void commit(Swap swap, boolean forward, Path staging, Path folder) throws IOException {
        DeltaLog log = DeltaLog.latest(folder);
        Content now = log.content();
        Set<String> active = now.files().stream().map(DataFile::path).collect(Collectors.toSet());
        if (!now.fingerprint().equals(forward ? swap.fingerprintBefore() : swap.fingerprintAfter())) {
            boolean inTable = swap.after().files().stream().anyMatch(file -> active.contains(file.path()));
            // A commit that lost to another writer's is not in the table, so there is nothing to take back.
            if (now.fingerprint().equals(forward ? swap.fingerprintAfter() : swap.fingerprintBefore())
                    || (!forward && !inTable)) {
                return;
            }
            throw new Refusal(
                    Code.CHANGED_SINCE,
                    "Something else has changed the Delta table " + folder.getFileName() + " meanwhile.");
        }
        Content coming = forward ? swap.after() : swap.before();
        for (DataFile file : coming.files()) {
            Path place = folder.resolve(file.path());
            if (Files.exists(staging.resolve(file.path()))) {
                Files.createDirectories(Disk.folderOf(place));
                Disk.move(staging.resolve(file.path()), place);
            } else if (!Files.exists(place)) {
                throw new Refusal(
                        Code.CHANGED_SINCE,
                        "%s has been vacuumed, so its earlier rows cannot be put back."
                                .formatted(folder.getFileName()));
            }
        }
        log.commit((forward ? swap.before() : swap.after()).files(), coming);
    }

    @Override
    public void discard(String run, Location location) {
        Path folder = FileStore.pathOf(location);
        try {
            FileSwap.remove(kept(run, folder));
            new FileSwap(folder, run).discard();
        } catch (IOException failure) {
            throw Disk.cannotWrite(folder, failure);
        }
    }
}
