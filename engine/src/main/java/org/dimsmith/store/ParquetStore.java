package org.dimsmith.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dimsmith.change.TableChange;
import org.dimsmith.model.Location;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.read.Sources;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.store.DataFiles.DataFile;

/** Tables as one Parquet file, or as a folder of them with a subfolder for each partition. */
final class ParquetStore extends FileStore {
    @Override
    public Access access(Location location) {
        return Access.all(List.of(super.access(location), new Access(Set.of(), Set.of(pathOf(location)))));
    }

    @Override
    public Relation open(Location location, Opening opening, Database database) {
        Path path = pathOf(location);
        if (Files.isDirectory(path)) {
            return opening.asWritten()
                    ? filesOf(path).scan(opening.columns(), database)
                    : Sources.table((Location.File) location, opening.columns(), database);
        }
        try {
            return database.view(
                    location.describe(),
                    "SELECT * FROM read_parquet(" + SourceFiles.literal(path, database)
                            + ", hive_partitioning = false)");
        } catch (Refusal refusal) {
            throw refusal.has(Code.DATABASE)
                    ? new Refusal(
                            Code.BAD_FILE,
                            path + " is not a Parquet table that can be read: " + refusal.getMessage(),
                            refusal)
                    : refusal;
        }
    }

    private static DataFiles filesOf(Path folder) {
        List<String> paths = Files.isDirectory(folder)
                ? SourceFiles.find(folder).stream()
                        .map(file -> PortablePaths.formatRelativePath(folder, file))
                        .toList()
                : List.of();
        List<String> keys = paths.stream()
                .flatMap(path -> SourceFiles.partition(path).keySet().stream())
                .distinct()
                .toList();
        List<DataFile> files = new ArrayList<>();
        for (String path : paths) {
            Map<String, String> values = SourceFiles.partition(path);
            values.values().removeIf(SourceFiles.NULL_PARTITION::equals);
            files.add(new DataFile(path, values, 0, 0));
        }
        return new DataFiles(folder, files, keys);
    }

    @Override
    void create(TableChange change, Path prepared, String run, Database database) throws IOException {
        Location.File table = (Location.File) change.location();
        if (!Files.isDirectory(table.path()) && table.layout().partitionBy().isEmpty()) {
            if (ParquetPatch.write(table.path(), change, prepared, database)) {
                Disk.flush(prepared);
            } else {
                super.create(change, prepared, run, database);
            }
            return;
        }
        DataFiles stored = filesOf(table.path());
        List<String> partitionBy =
                stored.wantedPartitions(table, change.result().columns());
        // Other programs take a folder's columns from any one of its files, so all must have them all.
        DataFiles.Rewrite rewrite = stored.files().isEmpty() || change.patch().isEmpty()
                ? new DataFiles.Rewrite(stored.files(), change.result())
                : stored.rewrite(change, partitionBy, database);
        DataFiles.write(rewrite.rows(), partitionBy, prepared, run, database);
        Set<DataFile> dropped = Set.copyOf(rewrite.dropped());
        for (DataFile file : stored.files()) {
            if (!dropped.contains(file)) {
                Disk.linkOrCopy(table.path().resolve(file.path()), prepared.resolve(file.path()));
            }
        }
        if (SourceFiles.find(prepared).isEmpty()) {
            DataFiles.write(Relation.empty(change.result().columns()), List.of(), prepared, run, database);
        }
    }

    @Override
    void write(Relation rows, Path file, Location location, Database database) throws IOException {
        Optional<Path> spilled = database.spilledFile(rows);
        if (spilled.isPresent()) {
            // A copy would take on the scratch file's permissions.
            try (OutputStream out = Files.newOutputStream(file)) {
                Files.copy(spilled.get(), out);
            }
        } else {
            database.writeParquet(rows.query(), file);
        }
    }
}
