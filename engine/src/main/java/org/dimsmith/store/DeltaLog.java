package org.dimsmith.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.delta.kernel.Operation;
import io.delta.kernel.Snapshot;
import io.delta.kernel.Table;
import io.delta.kernel.TransactionCommitResult;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.defaults.engine.DefaultEngine;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.hook.PostCommitHook;
import io.delta.kernel.internal.InternalScanFileUtils;
import io.delta.kernel.internal.SnapshotImpl;
import io.delta.kernel.internal.TableImpl;
import io.delta.kernel.internal.TransactionImpl;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.actions.Format;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.Protocol;
import io.delta.kernel.internal.actions.SingleAction;
import io.delta.kernel.internal.commit.DefaultFileSystemManagedTableOnlyCommitter;
import io.delta.kernel.internal.tablefeatures.TableFeatures;
import io.delta.kernel.internal.types.DataTypeJsonSerDe;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.statistics.DataFileStatistics;
import io.delta.kernel.types.StringType;
import io.delta.kernel.types.StructType;
import io.delta.kernel.utils.CloseableIterable;
import io.delta.kernel.utils.CloseableIterator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.store.DataFiles.DataFile;
import org.jspecify.annotations.Nullable;

/**
 * One version of a Delta table, through Delta Kernel. Its public API cannot remove files or add columns, so commits
 * go through its internal one, and this is the only class that does.
 */
final class DeltaLog {
    private static final Engine ENGINE = DefaultEngine.create(new LocalFileIo());
    private static final List<String> NOT_WRITTEN = List.of(
            "delta.appendOnly",
            "delta.enableChangeDataFeed",
            "delta.enableRowTracking",
            "delta.enableIcebergCompatV1",
            "delta.enableIcebergCompatV2",
            "delta.enableIcebergCompatV3");

    private final Path folder;
    private final Optional<SnapshotImpl> snapshot;
    private final Map<String, AddFile> files = new LinkedHashMap<>();

    /** What a commit sets: the columns, and some of the files. */
    record Content(
            @JsonProperty("schema") String schema,
            @JsonProperty("partitionBy") List<String> partitionBy,
            @JsonProperty("files") List<DataFile> files) {
        StructType columns() {
            return DataTypeJsonSerDe.deserializeStructType(schema);
        }

        /** It leaves out the version, so that a table that is put back has its old fingerprint again. */
        String fingerprint() {
            return Disk.digest(schema
                    + partitionBy
                    + files.stream()
                            .map(file -> file.path() + " " + file.bytes())
                            .sorted()
                            .toList());
        }
    }

    private DeltaLog(Path folder, Optional<SnapshotImpl> snapshot) {
        this.folder = folder;
        this.snapshot = snapshot;
    }

    /** A table that is yet to be made. */
    static DeltaLog none(Path folder) {
        return new DeltaLog(folder, Optional.empty());
    }

    static DeltaLog latest(Path folder) {
        return open(folder, table -> table.getLatestSnapshot(ENGINE));
    }

    static DeltaLog at(Path folder, long version) {
        return open(folder, table -> table.getSnapshotAsOfVersion(ENGINE, version));
    }

    static DeltaLog at(Path folder, Instant time) {
        return open(folder, table -> {
            Snapshot latest = table.getLatestSnapshot(ENGINE);
            return latest.getTimestamp(ENGINE) <= time.toEpochMilli()
                    ? latest
                    : table.getSnapshotAsOfTimestamp(ENGINE, time.toEpochMilli());
        });
    }

    private static DeltaLog open(Path folder, Function<Table, Snapshot> version) {
        return guarded(folder, Code.BAD_FILE, "read", () -> {
            SnapshotImpl snapshot = (SnapshotImpl) version.apply(Table.forPath(ENGINE, LocalFileIo.nameOf(folder)));
            DeltaLog log = new DeltaLog(folder, Optional.of(snapshot));
            if (!snapshot.getTableProperties()
                    .getOrDefault("delta.columnMapping.mode", "none")
                    .equals("none")) {
                throw log.unsupported("read", "column mapping (delta.columnMapping.mode)");
            }
            try (CloseableIterator<FilteredColumnarBatch> batches =
                    snapshot.getScanBuilder().build().getScanFiles(ENGINE)) {
                while (batches.hasNext()) {
                    batches.next()
                            .getRows()
                            .toInMemoryList()
                            .forEach(
                                    row -> log.add(new AddFile(row.getStruct(InternalScanFileUtils.ADD_FILE_ORDINAL))));
                }
            }
            return log;
        });
    }

    private void add(AddFile file) {
        String path = SourceFiles.unescaped(file.getPath());
        if (file.getDeletionVector().isPresent()) {
            throw unsupported("read", "deletion vectors");
        }
        if (path.matches("\\w+:/.*") || !folder.resolve(path).normalize().startsWith(folder)) {
            throw unsupported("read", "files outside its folder, as a shallow clone does");
        }
        files.put(path, file);
    }

    /** The columns and all files, oldest first. */
    Content content() {
        List<DataFile> listed = new ArrayList<>();
        files.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<String, AddFile> file) ->
                                file.getValue().getModificationTime())
                        .thenComparing(Map.Entry::getKey))
                .forEach(file -> {
                    Map<String, String> partition = new HashMap<>(VectorUtils.<String, String>toJavaMap(
                            file.getValue().getPartitionValues()));
                    partition.values().removeIf(value -> value == null || value.isEmpty());
                    listed.add(new DataFile(
                            file.getKey(), partition, file.getValue().getSize(), -1));
                });
        return new Content(
                snapshot.map(Snapshot::getSchema).orElseGet(StructType::new).toJson(),
                snapshot.map(Snapshot::getPartitionColumnNames).orElse(List.of()),
                listed);
    }

    boolean allowsZonelessTimes() {
        return snapshot.map(stored -> stored.getProtocol().supportsFeature(TableFeatures.TIMESTAMP_NTZ_RW_FEATURE))
                .orElse(true);
    }

    /** Refuses a table whose rules a load, or its undo, would break. */
    void checkWritable() {
        snapshot.ifPresent(stored -> {
            stored.getTableProperties().forEach((key, value) -> {
                if ((NOT_WRITTEN.contains(key) && Boolean.parseBoolean(value))
                        || key.startsWith("delta.constraints.")) {
                    throw unsupported("write", key);
                }
            });
            guarded(folder, Code.UNSUPPORTED, "write", () -> {
                TableFeatures.validateKernelCanWriteToTable(
                        stored.getProtocol(), stored.getMetadata(), folder.toString());
                return stored;
            });
        });
    }

    /** Makes the next version, unless another writer has. It has the columns of {@code coming}. */
    void commit(List<DataFile> going, Content coming) {
        // Kernel stamps its log by its own clock, which time travel and vacuum go by. No row depends on it.
        Instant time = Instant.ofEpochMilli(((TableImpl) Table.forPath(ENGINE, LocalFileIo.nameOf(folder)))
                .getClock()
                .getTimeMillis());
        guarded(folder, Code.CANNOT_WRITE, "write", () -> {
            List<Row> actions = new ArrayList<>();
            for (DataFile file : going) {
                actions.add(SingleAction.createRemoveFileSingleAction(Objects.requireNonNull(files.get(file.path()))
                        .toRemoveFileRow(true, Optional.of(time.toEpochMilli()))));
            }
            for (DataFile file : coming.files()) {
                actions.add(SingleAction.createAddFileSingleAction(addition(file, coming)));
            }
            Optional<Metadata> metadata = newMetadata(coming, time);
            Optional<Protocol> protocol =
                    snapshot.isPresent() ? Optional.empty() : Optional.of(firstProtocol(metadata.orElseThrow()));
            TransactionCommitResult result = new TransactionImpl(
                            snapshot.isEmpty(),
                            new io.delta.kernel.internal.fs.Path(LocalFileIo.nameOf(folder)),
                            snapshot,
                            "Dimsmith",
                            snapshot.isEmpty() ? Operation.CREATE_TABLE : Operation.WRITE,
                            protocol,
                            metadata,
                            DefaultFileSystemManagedTableOnlyCommitter.INSTANCE,
                            Optional.empty(),
                            Optional.empty(),
                            Optional.of(0),
                            0,
                            time::toEpochMilli)
                    .commit(ENGINE, CloseableIterable.inMemoryIterable(Utils.toCloseableIterator(actions.iterator())));
            result.getPostCommitHooks().forEach(DeltaLog::checkpoint);
            return result;
        });
    }

    private static void checkpoint(PostCommitHook hook) {
        try {
            if (hook.getType() == PostCommitHook.PostCommitHookType.CHECKPOINT) {
                hook.threadSafeInvoke(ENGINE);
            }
        } catch (IOException | RuntimeException onlySlowsReaders) {
            // The commit stands without it, and the next checkpoint covers this one.
        }
    }

    private Row addition(DataFile file, Content content) throws IOException {
        Path path = folder.resolve(file.path());
        Map<String, @Nullable String> partition = new HashMap<>();
        content.partitionBy()
                .forEach(name -> partition.put(name, file.partition().get(name)));
        Optional<DataFileStatistics> statistics = Optional.of(file.rows())
                .filter(rows -> rows >= 0)
                .map(rows -> new DataFileStatistics(rows, Map.of(), Map.of(), Map.of(), Optional.empty()));
        String uri = DataFiles.escaped(file.path()).replace("%2F", "/").replace("%3D", "=");
        return AddFile.createAddFileRow(
                content.columns(),
                uri,
                VectorUtils.stringStringMapValue(partition),
                file.bytes(),
                Files.getLastModifiedTime(path).toMillis(),
                true,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                statistics);
    }

    private Optional<Metadata> newMetadata(Content coming, Instant time) {
        Optional<Metadata> old = snapshot.map(SnapshotImpl::getMetadata);
        Content stored = content();
        if (old.isPresent()
                && stored.schema().equals(coming.schema())
                && stored.partitionBy().equals(coming.partitionBy())) {
            return Optional.empty();
        }
        return Optional.of(new Metadata(
                old.map(Metadata::getId).orElseGet(() -> UUID.randomUUID().toString()),
                old.flatMap(Metadata::getName),
                old.flatMap(Metadata::getDescription),
                new Format(),
                coming.schema(),
                coming.columns(),
                VectorUtils.buildArrayValue(coming.partitionBy(), StringType.STRING),
                old.map(Metadata::getCreatedTime).orElse(Optional.of(time.toEpochMilli())),
                VectorUtils.stringStringMapValue(
                        old.map(Metadata::getConfiguration).orElse(Map.of()))));
    }

    private static Protocol firstProtocol(Metadata metadata) {
        Protocol oldest = new Protocol(1, 2);
        return TableFeatures.autoUpgradeProtocolBasedOnMetadata(metadata, List.of(), oldest)
                .map(upgrade -> upgrade._1)
                .orElse(oldest);
    }

    private Refusal unsupported(String verb, String feature) {
        return new Refusal(
                Code.UNSUPPORTED,
                "Dimsmith cannot %s the Delta table %s: it uses %s.".formatted(verb, folder.getFileName(), feature));
    }

    /** Kernel reports a damaged or newer table by many kinds of unchecked exception. */
    private static <T> T guarded(
            Path folder, Code code, String verb, org.apache.commons.io.function.IOSupplier<T> work) {
        try {
            return work.get();
        } catch (IOException | RuntimeException failure) {
            throw failure instanceof Refusal refusal
                    ? refusal
                    : new Refusal(
                            code,
                            "Cannot %s the Delta table %s: %s"
                                    .formatted(verb, folder.getFileName(), failure.getMessage()),
                            failure);
        }
    }
}
