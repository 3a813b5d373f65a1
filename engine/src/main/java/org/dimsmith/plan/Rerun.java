package org.dimsmith.plan;

import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dimsmith.change.Count;
import org.dimsmith.change.Counts;
import org.dimsmith.model.Location;
import org.dimsmith.model.Node;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.Project;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.model.Read;
import org.dimsmith.model.Write;
import org.dimsmith.model.WriteMode;
import org.dimsmith.param.Moments;
import org.dimsmith.param.Param;
import org.dimsmith.pattern.Partitions;
import org.dimsmith.pattern.Pattern;
import org.dimsmith.pattern.calendar.DateDimension;
import org.dimsmith.pattern.dimension.Dimension;
import org.dimsmith.pattern.fact.Fact;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Varying;
import org.dimsmith.state.Committer;
import org.dimsmith.state.Outturn;
import org.dimsmith.state.Place;
import org.dimsmith.state.Release;
import org.dimsmith.state.RunRecord;
import org.dimsmith.state.StateFolder;
import org.dimsmith.store.Disk;
import org.dimsmith.store.Stores;
import org.dimsmith.write.Metadata;

/**
 * Spares a large run its work when design, sources and tables are as its last success left them. That holds only for
 * loads which a second run leaves as they are, whatever its time.
 */
public final class Rerun {
    /** Smaller sources load in about the time that it takes to start. */
    private static final long LEAST_BYTES = 4 << 20;

    private static final List<Param<?>> PLAIN_KEYS = List.of(
            NodeKeys.NAME,
            ProjectKeys.DESCRIPTION,
            NodeKeys.DEPENDS_ON,
            NodeKeys.READ,
            NodeKeys.PATTERN,
            NodeKeys.WRITE,
            NodeKeys.COLUMNS,
            NodeKeys.SENSITIVE,
            NodeKeys.ON_ERROR,
            NodeKeys.ENABLED,
            ProjectKeys.TAGS);

    private final Project project;
    private final StateFolder folder;
    private final LoadOptions options;
    private final List<Node> nodes;
    private final SourceStamps files;

    private Rerun(Project project, LoadOptions options, List<Node> nodes, SourceStamps files) {
        this.project = project;
        this.folder = new StateFolder(project.stateFolder());
        this.options = options;
        this.nodes = nodes;
        this.files = files;
    }

    /** Empty for a run that always does its work. Call it before the sources are read. */
    public static Optional<Rerun> of(Project project, LoadOptions options) {
        if (project.rereading().isPresent()
                || project.cluster().isPresent()
                || project.settings().has(ProjectKeys.STORY)
                || !options.rebuild().isEmpty()
                || options.days().size() > 1
                || !options.days().get(0).sources().isEmpty()
                || project.problems().stream()
                        .anyMatch(problem -> problem.isError() || problem.code() == Code.UNSUPPORTED)) {
            return Optional.empty();
        }
        List<Node> nodes = Schedule.of(project, options).nodes();
        Set<Location> written = new HashSet<>();
        List<Read> sources = new ArrayList<>();
        for (Node node : nodes) {
            node.read().filter(read -> !written.contains(read.location())).ifPresent(sources::add);
            boolean ownsTable = node.write().stream()
                    .map(Write::location)
                    .allMatch(table -> !(table instanceof Location.ServerTable) && written.add(table));
            if (!ownsTable || !comesToRest(node)) {
                return Optional.empty();
            }
        }
        return sources.stream()
                        .map(Read::location)
                        .allMatch(source -> source instanceof Location.OnDisk && !written.contains(source))
                ? Optional.of(new SourceStamps(sources))
                        .filter(files -> files.bytes() >= LEAST_BYTES)
                        .map(files -> new Rerun(project, options, nodes, files))
                : Optional.empty();
    }

    private static boolean comesToRest(Node node) {
        Pattern pattern = Patterns.of(node).orElse(null);
        return NodeKeys.ALL.stream().filter(node.settings()::has).allMatch(PLAIN_KEYS::contains)
                && (pattern == null
                        || pattern instanceof Fact
                        || pattern instanceof DateDimension
                        || (pattern instanceof Dimension
                                && Dimension.canLeaveOutKnownRows(
                                        node.call().orElseThrow().params())))
                && node.mode() != WriteMode.APPEND
                && !Intake.keepsMark(node)
                && !Partitions.inPart(node)
                && Metadata.switches(node).isEmpty()
                && !Varying.mayBeIn(node.settings().yaml().content());
    }

    /** Lists the run as done, if nothing has changed. */
    public Optional<RunRecord> skip(Committer committer) {
        long started = System.nanoTime();
        LocalDateTime time = options.days().get(0).time().next(Optional.empty());
        return folder.outturn(nodes.stream().map(Node::id).toList())
                .filter(last -> last.setting().equals(setting())
                        && !time.isBefore(Moments.parse(last.loadTime()).orElseThrow())
                        && last.tables().stream().allMatch(this::isAsLeft)
                        && content().equals(Optional.of(last.sources())))
                .map(last -> committer.recordIdle(
                        last.nodes(), time, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started)));
    }

    private boolean isAsLeft(Outturn.Left table) {
        return table.place()
                .find(project)
                .filter(location ->
                        Stores.of(location).fingerprint(location).orElse("").equals(table.fingerprint()))
                .isPresent();
    }

    /** Notes a committed run, unless it had something to say that the next would say again. */
    public void keep(Plan plan, RunRecord run) {
        Map<Location, Optional<String>> read = plan.catalog().fingerprints();
        if (run.nodes().size() < nodes.size()
                || plan.nodes().stream().anyMatch(node -> !node.problems().isEmpty())
                || run.nodes().stream()
                        .anyMatch(node -> node.counts().get(Count.INFERRED)
                                        + node.counts().get(Count.QUARANTINED)
                                > 0)
                || read.keySet().stream().anyMatch(Location.ServerTable.class::isInstance)) {
            return;
        }
        Map<Place, String> left = new LinkedHashMap<>();
        read.forEach((table, fingerprint) -> left.put(Place.of(table, folder.path()), fingerprint.orElse("")));
        run.tables().forEach(table -> left.put(table.place(), table.after()));
        try {
            content()
                    .ifPresent(content -> folder.write(new Outturn(
                            StateFolder.FORMAT_VERSION,
                            setting(),
                            content,
                            left.entrySet().stream()
                                    .map(table -> new Outturn.Left(table.getKey(), table.getValue()))
                                    .toList(),
                            run.loadTime(),
                            run.nodes().stream().map(Rerun::repeated).toList())));
        } catch (Refusal afterTheCommit) {
            // The run has succeeded, and the next one can do without.
        }
    }

    private static RunRecord.NodeCounts repeated(RunRecord.NodeCounts node) {
        Counts first = node.counts();
        Counts again = Stream.of(
                        Count.ROWS_READ,
                        Count.ROWS_AFTER,
                        Count.MISSING,
                        Count.DUPLICATES,
                        Count.FILTERED,
                        Count.ORPHANS)
                .map(count -> Counts.NONE.plus(count, first.get(count)))
                .reduce(Counts.NONE, Counts::plus);
        long loaded = first.get(Count.ROWS_READ) == 0
                ? first.get(Count.INSERTED) + first.get(Count.OVERWRITTEN) + first.get(Count.UNCHANGED)
                : first.get(Count.ROWS_READ) - first.get(Count.DUPLICATES) - first.get(Count.FILTERED);
        return new RunRecord.NodeCounts(
                node.node(),
                node.loadsTable(),
                node.loadsTable()
                        ? again.plus(Count.ROWS_BEFORE, first.get(Count.ROWS_AFTER))
                                .plus(Count.UNCHANGED, loaded)
                        : first,
                0);
    }

    /** Empty if a source has been changed since this run found it. */
    private Optional<String> content() {
        try {
            return Optional.of(files.content())
                    .filter(content -> files.changed().isEmpty());
        } catch (UncheckedIOException forTheLoadToName) {
            return Optional.empty();
        }
    }

    /** The runs that can be undone stand for the rest of the state: they differ after any that changed it. */
    private String setting() {
        List<String> parts = new ArrayList<>(List.of(
                Release.STAMP, files.outline(), folder.state().undoable().toString()));
        project.nodes()
                .forEach(node -> parts.add(node.id() + node.settings().yaml().content()));
        nodes.forEach(node -> node.write().ifPresent(write -> parts.add(folder.key(write.location()))));
        return Disk.digest(parts.toString());
    }
}
