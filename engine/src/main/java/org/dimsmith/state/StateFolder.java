package org.dimsmith.state;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dimsmith.json.NewerFormatException;
import org.dimsmith.json.StoredJson;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.model.NodeId;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.store.Disk;

/** The files in a project's state folder: {@code state.json}, {@code journal.json}, {@code runs/} and {@code notes/}. */
public record StateFolder(Path path) {
    public static final int FORMAT_VERSION = 1;

    /** Has Jackson work out how state is read and written. */
    public static void loadLibrary() {
        StoredJson.preloadType(State.class);
        StoredJson.preloadType(RunRecord.class);
    }

    public State state() {
        return read(path.resolve("state.json"), State.class).orElse(State.EMPTY);
    }

    void write(State state) {
        write(path.resolve("state.json"), state);
    }

    /** The key under which the state remembers a table. */
    public String key(Location table) {
        return "table " + Place.of(table, path).key();
    }

    /** Where a table's notes for one purpose are kept. */
    public Location notes(Location table, String purpose) {
        if (table instanceof Location.OnCluster far) {
            return far.beside((far.inCatalog() ? "dimsmith_" : "_dimsmith/") + far.describe() + "_"
                    + purpose.replaceAll("\\W", "_"));
        }
        return new Location.File(notesFolder().resolve(unique(table) + "." + purpose + ".parquet"), Format.PARQUET);
    }

    /** A folder for what only speeds up a table's next load. */
    public Path cache(Location table) {
        return path.resolve("cache").resolve(unique(table));
    }

    /** The last run of these nodes, if it can be repeated without work. A damaged note is as good as none. */
    public Optional<Outturn> outturn(List<NodeId> nodes) {
        try {
            return read(outturnFile(nodes), Outturn.class);
        } catch (Refusal damaged) {
            return Optional.empty();
        }
    }

    public void write(Outturn outturn) {
        write(
                outturnFile(
                        outturn.nodes().stream().map(RunRecord.NodeCounts::node).toList()),
                outturn);
    }

    private Path outturnFile(List<NodeId> nodes) {
        return path.resolve("cache").resolve(Disk.digest(nodes.toString()) + ".json");
    }

    private String unique(Location table) {
        return UUID.nameUUIDFromBytes(key(table).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    public Path notesFolder() {
        return path.resolve("notes");
    }

    /** The committed runs, latest first, read as they are asked for. */
    public Stream<RunRecord> runs() {
        return LongStream.iterate(state().lastRun(), number -> number > 0, number -> number - 1)
                .mapToObj(this::run)
                .flatMap(Optional::stream);
    }

    Optional<RunRecord> run(long number) {
        return read(runFile(number), RunRecord.class);
    }

    void write(RunRecord run) {
        write(runFile(run.number()), run);
    }

    Path runFile(long number) {
        return path.resolve("runs").resolve(number + ".json");
    }

    <T extends Record> Optional<T> read(Path file, Class<T> kind) {
        try {
            return Files.exists(file) ? Optional.of(StoredJson.readFile(file, kind, FORMAT_VERSION)) : Optional.empty();
        } catch (NewerFormatException newer) {
            throw new Refusal(Code.BAD_STATE, String.valueOf(newer.getMessage()), newer);
        } catch (NoSuchFileException goneMeanwhile) {
            return Optional.empty();
        } catch (IOException failure) {
            throw new Refusal(
                    Code.BAD_STATE,
                    "Cannot read %s (%s). Restore it from a backup. Removing %s keeps the tables, but forgets past runs and what loads remember."
                            .formatted(
                                    file,
                                    String.valueOf(failure.getMessage())
                                            .lines()
                                            .findFirst()
                                            .orElse(""),
                                    path),
                    failure);
        }
    }

    void write(Path file, Record content) {
        try {
            Disk.replace(file, StoredJson.toBytes(content));
        } catch (IOException failure) {
            throw Disk.cannotWrite(file, failure);
        }
    }

    void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw Disk.cannotWrite(file, failure);
        }
    }
}
