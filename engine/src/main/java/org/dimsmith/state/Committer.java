package org.dimsmith.state;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dimsmith.change.TableChange;
import org.dimsmith.model.Location;
import org.dimsmith.model.Project;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.model.ProjectReader;
import org.dimsmith.param.Moments;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.store.Stores;

/** The one writer of a project: it holds the lock, commits runs and undoes them. */
public final class Committer implements AutoCloseable {
    private static final Duration LONGEST_PUBLISH = Duration.ofSeconds(10);

    private final Project project;
    private final StateFolder folder;
    private final Journal journal;
    private final Deque<RunLock> locks = new ArrayDeque<>();

    private Committer(Project project) {
        this.project = project;
        this.folder = new StateFolder(project.stateFolder());
        this.journal = new Journal(project);
    }

    /** Takes the project's lock, and settles what an interrupted command left. */
    public static Committer open(Project project) {
        Committer committer = new Committer(project);
        try {
            committer.locks.push(RunLock.acquire(project.folder().resolve(ProjectReader.STATE_FOLDER)));
            if (committer.journal.entry().isPresent()) {
                committer.lockState();
            }
            return committer;
        } catch (Refusal refusal) {
            committer.close();
            throw refusal;
        }
    }

    /** A state folder elsewhere may be shared by other projects. It is not touched until there is something to write. */
    private void lockState() {
        if (locks.size() == 1 && !folder.path().equals(project.folder().resolve(ProjectReader.STATE_FOLDER))) {
            locks.push(RunLock.acquire(folder.path()));
        }
        journal.settle();
    }

    /** For readers: settles an interrupted commit, or waits while a live one swaps its tables. */
    public static void awaitSettled(Project project) {
        Journal journal = new Journal(project);
        long deadline = System.nanoTime() + LONGEST_PUBLISH.toNanos();
        for (Optional<Journal.Entry> entry = journal.entry(); entry.isPresent(); entry = journal.entry()) {
            try {
                open(project).close();
            } catch (Refusal refusal) {
                if (entry.get().phase() == Journal.Phase.PREPARING) {
                    return;
                }
                if (!refusal.has(Code.LOCKED) || System.nanoTime() - deadline > 0) {
                    throw refusal;
                }
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            }
        }
    }

    /** Writes all of {@code commit} or none of it. {@code startedFrom} is the state that it was planned on. */
    public RunRecord commit(Commit commit, State startedFrom, Consumer<String> activity) {
        long started = System.nanoTime();
        lockState();
        State state = folder.state();
        if (!state.equals(startedFrom)) {
            throw new Refusal(
                    Code.CHANGED_SINCE,
                    "Another run has used " + folder.path()
                            + " since this one began. Nothing was written; run it again.");
        }
        List<TableChange> changed =
                commit.tables().stream().filter(TableChange::changesTable).toList();
        long number = state.lastRun() + 1;
        String id = idOf(number);
        Journal.Entry entry = new Journal.Entry(
                StateFolder.FORMAT_VERSION,
                Journal.Phase.PREPARING,
                number,
                id,
                changed.stream()
                        .map(change -> Place.of(change.location(), folder.path()))
                        .toList(),
                List.of());
        return journal.guard(entry, activity, () -> {
            Map<String, Memory> memory = new TreeMap<>(commit.memory());
            List<RunRecord.Written> written = prepare(commit, id, memory, activity);
            memory.entrySet()
                    .removeIf(each -> each.getValue().equals(state.memory().get(each.getKey())));
            RunRecord run = new RunRecord(
                    StateFolder.FORMAT_VERSION,
                    number,
                    id,
                    project.name(),
                    String.valueOf(project.file().getFileName()),
                    Moments.print(commit.loadTime()),
                    commit.planMillis() + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started),
                    commit.nodes(),
                    written,
                    memory.keySet().stream()
                            .map(key -> new RunRecord.Slot(key, state.memory().get(key)))
                            .toList(),
                    false);
            folder.write(run);
            commit.tables()
                    .forEach(change -> refuseIfChanged(
                            change.location(),
                            change.fingerprint(),
                            "while this run was reading it. Nothing was written; run it again."));
            commit.lastCheck().run();
            List<Long> undoable = Stream.concat(
                            state.undoable().stream(), Stream.of(number).filter(each -> run.changedAnything()))
                    .toList();
            List<Long> expiring = expiring(undoable);
            journal.write(
                    new Journal.Entry(entry.version(), Journal.Phase.PUBLISHING, number, id, entry.tables(), expiring));
            commit.database().detachAll();
            Stores.publish(id, journal.tables(entry), table -> activity.accept("Publishing " + table.describe()));
            activity.accept("Recording the run");
            folder.write(state.with(
                    number,
                    undoable.stream().filter(each -> !expiring.contains(each)).toList(),
                    memory.entrySet().stream()
                            .map(each -> new RunRecord.Slot(each.getKey(), each.getValue()))
                            .toList()));
            return run;
        });
    }

    private static String idOf(long number) {
        return number + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong() >>> 24);
    }

    /** Lists a run that had nothing to write. */
    public RunRecord recordIdle(List<RunRecord.NodeCounts> nodes, LocalDateTime loadTime, long millis) {
        lockState();
        State state = folder.state();
        long number = state.lastRun() + 1;
        RunRecord run = new RunRecord(
                StateFolder.FORMAT_VERSION,
                number,
                idOf(number),
                project.name(),
                String.valueOf(project.file().getFileName()),
                Moments.print(loadTime),
                millis,
                nodes,
                List.of(),
                List.of(),
                false);
        folder.write(run);
        folder.write(state.with(number, state.undoable(), List.of()));
        return run;
    }

    /** Prepares the tables that change, and adds to {@code memory} what is to be remembered of every table. */
    private List<RunRecord.Written> prepare(
            Commit commit, String id, Map<String, Memory> memory, Consumer<String> activity) {
        List<RunRecord.Written> written = new ArrayList<>();
        for (TableChange change : commit.tables()) {
            Optional<String> fingerprint = change.fingerprint();
            if (change.changesTable()) {
                activity.accept("Writing " + change.location().describe());
                fingerprint = Optional.of(Stores.of(change.location()).prepare(id, change, commit.database()));
                written.add(new RunRecord.Written(
                        Place.of(change.location(), folder.path()),
                        change.fingerprint().orElse(null),
                        fingerprint.get()));
            }
            memory.put(
                    folder.key(change.location()),
                    new Memory.OfTable(
                            fingerprint.orElseThrow(),
                            change.design(),
                            change.result().columns()));
        }
        return written;
    }

    /** This project's runs before the last few that changed a table. */
    private List<Long> expiring(List<Long> undoable) {
        int depth = project.settings().get(ProjectKeys.UNDO_DEPTH);
        if (undoable.size() <= depth) {
            return List.of();
        }
        List<Long> expiring = new ArrayList<>();
        int kept = 0;
        for (RunRecord run : ownRuns(undoable)) {
            if (kept >= depth) {
                expiring.add(run.number());
            } else if (!run.tables().isEmpty()) {
                kept++;
            }
        }
        return List.copyOf(expiring);
    }

    /** Latest first. */
    private List<RunRecord> ownRuns(List<Long> numbers) {
        return numbers.stream()
                .sorted(Comparator.reverseOrder())
                .flatMap(number -> folder.run(number).stream())
                .filter(run -> run.belongsTo(project))
                .toList();
    }

    /** Takes back the last run that changed a table, and any later ones that only changed the state. */
    public RunRecord undo(Consumer<String> activity) {
        List<RunRecord> runs = ownRuns(folder.state().undoable());
        RunRecord last = runs.stream()
                .filter(run -> !run.tables().isEmpty())
                .findFirst()
                .orElseThrow(() -> new Refusal(Code.NOTHING_TO_UNDO, "There is no run to undo."));
        lockState();
        for (RunRecord.Written table : last.tables()) {
            Location location = table.place().resolve(project);
            refuseIfChanged(
                    location,
                    Optional.of(table.after()),
                    "since run " + last.number() + ", so that run cannot be undone. Nothing was changed.");
        }
        List<RunRecord> taken = runs.subList(0, runs.indexOf(last) + 1);
        Journal.Entry entry = new Journal.Entry(
                StateFolder.FORMAT_VERSION,
                Journal.Phase.UNDOING,
                last.number(),
                last.id(),
                Journal.places(last),
                List.of());
        return journal.guard(entry, activity, () -> {
            Stores.revert(last.id(), journal.tables(entry), table -> activity.accept("Restoring " + table.describe()));
            for (RunRecord.Written table : last.tables()) {
                Location location = table.place().resolve(project);
                if (table.before() != null
                        && Stores.of(location).fingerprint(location).isEmpty()) {
                    throw new Refusal(
                            Code.CHANGED_SINCE,
                            "The earlier " + location.describe() + " is no longer kept, so run " + last.number()
                                    + " cannot be undone. Nothing was changed.");
                }
            }
            activity.accept("Recording the undo");
            State state = folder.state();
            folder.write(state.with(
                    state.lastRun(),
                    state.undoable().stream()
                            .filter(number -> taken.stream().noneMatch(run -> run.number() == number))
                            .toList(),
                    taken.stream().flatMap(run -> run.forgotten().stream()).toList()));
            return last;
        });
    }

    private static void refuseIfChanged(Location table, Optional<String> expected, String when) {
        if (!Stores.of(table).fingerprint(table).equals(expected)) {
            throw new Refusal(Code.CHANGED_SINCE, "Something else has changed " + table.describe() + " " + when);
        }
    }

    @Override
    public void close() {
        locks.forEach(RunLock::close);
    }
}
