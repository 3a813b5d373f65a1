package org.dimsmith.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dimsmith.model.Location;
import org.dimsmith.model.Project;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.store.Stores;

/**
 * Says on disk what a commit or an undo is in the middle of. Whoever holds the lock next settles it: forward if
 * {@code state.json} was written, otherwise back.
 */
final class Journal {
    enum Phase {
        @JsonProperty("PREPARING")
        PREPARING,
        @JsonProperty("PUBLISHING")
        PUBLISHING,
        @JsonProperty("UNDOING")
        UNDOING
    }

    /** The work under way. {@code expiring} are the runs that can no longer be undone once this one is committed. */
    record Entry(
            @JsonProperty("version") int version,
            @JsonProperty("phase") Phase phase,
            @JsonProperty("number") long number,
            @JsonProperty("id") String id,
            @JsonProperty("tables") List<Place> tables,
            @JsonProperty("expiring") List<Long> expiring) {
        Entry in(Phase next) {
            return new Entry(version, next, number, id, tables, expiring);
        }
    }

    private final Project project;
    private final StateFolder folder;
    private final Path file;

    Journal(Project project) {
        this.project = project;
        this.folder = new StateFolder(project.stateFolder());
        this.file = folder.path().resolve("journal.json");
    }

    Optional<Entry> entry() {
        return folder.read(file, Entry.class);
    }

    void write(Entry entry) {
        folder.write(file, entry);
    }

    /** Finishes or rolls back the work under way, if there is any. Safe to interrupt and to repeat. */
    void settle() {
        entry().ifPresent(entry -> {
            State state = folder.state();
            switch (entry.phase()) {
                case PREPARING -> abandon(entry);
                case PUBLISHING -> settleCommit(entry, state.lastRun() >= entry.number());
                case UNDOING -> settleUndo(entry, !state.undoable().contains(entry.number()));
            }
            folder.delete(file);
        });
    }

    private void settleCommit(Entry entry, boolean committed) {
        if (committed) {
            entry.expiring().forEach(number -> folder.run(number).ifPresent(old -> discard(old.id(), places(old))));
            return;
        }
        Stores.revert(entry.id(), tables(entry), table -> {});
        // Once its files start to go, a reverted table looks like a published one, so the phase must move first.
        write(entry.in(Phase.PREPARING));
        abandon(entry);
    }

    private void abandon(Entry entry) {
        discard(entry.id(), entry.tables());
        folder.delete(folder.runFile(entry.number()));
    }

    private void settleUndo(Entry entry, boolean committed) {
        if (committed) {
            discard(entry.id(), entry.tables());
            folder.run(entry.number()).ifPresent(run -> folder.write(run.asUndone()));
        } else {
            Stores.publish(entry.id(), tables(entry), table -> {});
        }
    }

    static List<Place> places(RunRecord run) {
        return run.tables().stream().map(RunRecord.Written::place).toList();
    }

    List<Location> tables(Entry entry) {
        return entry.tables().stream().map(place -> place.resolve(project)).toList();
    }

    /** What is kept on a server that the project has left stays there. */
    private void discard(String run, List<Place> tables) {
        tables.stream()
                .flatMap(place -> place.find(project).stream())
                .forEach(table -> Stores.of(table).discard(run, table));
    }

    /** Does the work of {@code entry}, and settles it whether that succeeds or is refused. */
    <T> T guard(Entry entry, Consumer<String> activity, Supplier<T> work) {
        write(entry);
        T result;
        try {
            result = work.get();
        } catch (RuntimeException failure) {
            Optional<Refusal> unsettled = settleOrLeave();
            if (unsettled.isPresent()
                    && failure instanceof Refusal cause
                    && entry().filter(left -> left.phase() != Phase.PREPARING).isPresent()) {
                throw leftUnsettled(cause);
            }
            unsettled.ifPresent(failure::addSuppressed);
            throw failure;
        }
        activity.accept("Tidying up");
        settleOrLeave();
        return result;
    }

    private static Refusal leftUnsettled(Refusal cause) {
        Problem left = Problem.error(
                Code.UNSETTLED,
                "Some tables may have changed and others not. The next command that reaches them puts them all back first.");
        return (Refusal) new Refusal(Stream.concat(cause.problems().stream(), Stream.of(left))
                        .toList())
                .initCause(cause);
    }

    /** What cannot be settled now stays in the journal for the next command. */
    private Optional<Refusal> settleOrLeave() {
        try {
            settle();
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal);
        }
    }
}
