package org.dimsmith.app.window.preview;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.dimsmith.Dimsmith;
import org.dimsmith.RunResult;
import org.dimsmith.app.window.kit.Dialogs;
import org.dimsmith.app.window.workspace.Workspace;
import org.dimsmith.model.Location;
import org.dimsmith.model.Node;
import org.dimsmith.model.Project;
import org.dimsmith.plan.Lineage;
import org.dimsmith.plan.NodePlan;
import org.dimsmith.plan.Plan;
import org.dimsmith.preview.Times;
import org.dimsmith.problem.Problem;
import org.dimsmith.state.RunRecord;

/** Everything in the window that writes to a table: Run, with or without a backfill, and its undo. */
final class Runner {
    private static final String RUN = "Run";
    private static final String UNDO = "Undo the run";
    private static final String LEAVE = "Leave the what-if";

    /** How the last run or undo ended. */
    record Ending(boolean failed, String words) {}

    final ObjectProperty<Optional<Ending>> notice = new SimpleObjectProperty<>(Optional.empty());
    /** Goes up whenever the stored tables may have changed. */
    final IntegerProperty writes = new SimpleIntegerProperty();

    private final PreviewModel model;
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Worker worker;
    private final Worker checker;
    private boolean writing;

    Runner(PreviewModel model, Workspace workspace, Dialogs dialogs) {
        this.model = model;
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.worker = new Worker(model.jobs, refusal -> end(true, String.valueOf(refusal.getMessage())));
        worker.busy().subscribe(busy -> writing = writing && busy);
        this.checker = new Worker(model.jobs, refusal -> tell(String.valueOf(refusal.getMessage())));
    }

    boolean isWriting() {
        return writing;
    }

    ReadOnlyBooleanProperty busy() {
        return worker.busy();
    }

    void run() {
        if (writing) {
            return;
        }
        Optional<Preview> seen = model.shown().get().filter(this::isCurrent);
        if (workspace.broken().get()) {
            tell("Nothing was loaded: the YAML has a mistake.");
        } else if (model.scenario.get() instanceof Scenario.Supposed) {
            dialogs.choose(
                            "A what-if is never loaded",
                            "Leave it to see what a run would really do, then press Run.",
                            List.of(LEAVE))
                    .ifPresent(choice -> model.enter(Scenario.ACTUAL, Request.Waivers.NONE));
        } else if (seen.isEmpty() || isRefused(seen.get().plan())) {
            previewAndAsk("");
        } else {
            checker.run("Checking the sources", job -> seen.get().plan().isStale(), stale -> {
                if (stale || !isCurrent(seen.get())) {
                    previewAndAsk("A source or table has changed since the last preview.\n\n");
                } else {
                    commit(seen.get());
                }
            });
        }
    }

    private static boolean isRefused(Plan plan) {
        return plan.failed() || plan.awaitingData().isPresent();
    }

    private boolean isCurrent(Preview preview) {
        return !model.planning().get() && preview.request().equals(model.request());
    }

    private void previewAndAsk(String why) {
        notice.set(Optional.empty());
        // The question waits a turn, so that the preview is on show behind it.
        model.previewThen(preview -> Platform.runLater(() -> ask(preview, why)));
    }

    private void ask(Preview preview, String why) {
        Plan plan = preview.plan();
        if (isRefused(plan)) {
            plan.nodes().stream()
                    .filter(NodePlan::failed)
                    .findFirst()
                    .or(plan::awaitingData)
                    .ifPresent(node -> workspace.select(node.id()));
            tell("Nothing was loaded. " + Summaries.ofPlan(plan));
            return;
        }
        String counts = String.join(
                "\n",
                Summaries.lines(plan.nodes().stream().map(NodePlan::summary).toList()));
        if (dialogs.choose("Load these changes?", why + counts, List.of(RUN)).isPresent() && isCurrent(preview)) {
            commit(preview);
        }
    }

    private void commit(Preview seen) {
        write("Loading", job -> {
            RunResult result = new Dimsmith(seen.request().project())
                    .runAsPreviewed(seen.plan(), seen.request().options(job));
            return new Ending(result.failed(), words(result));
        });
    }

    static String words(RunResult result) {
        Stream<String> loaded = result.committed().stream()
                .map(run -> "Run %d is loaded. %s."
                        .formatted(run.number(), String.join("; ", Summaries.lines(run.nodes()))));
        return Stream.concat(
                        loaded,
                        result.problems().stream().filter(Problem::isError).map(Problem::message))
                .collect(Collectors.joining(" "));
    }

    void undo(Dimsmith dimsmith) {
        if (!writing) {
            checker.run(
                    "",
                    job -> RunsView.undoable(dimsmith.history(RunsView.MOST_RUNS)),
                    last -> last.ifPresentOrElse(
                            run -> Platform.runLater(() -> askToUndo(dimsmith, run)),
                            () -> tell("There is no run to undo.")));
        }
    }

    private void askToUndo(Dimsmith dimsmith, RunRecord run) {
        String what = "The tables go back to how they were before this run. It was dated %s, and loaded:\n\n%s"
                .formatted(Times.brief(run.loadTime()), String.join("\n", Summaries.lines(run.nodes())));
        if (dialogs.choose("Undo run " + run.number() + "?", what, List.of(UNDO))
                .isPresent()) {
            write(
                    "Undoing run " + run.number(),
                    job -> new Ending(false, "Run " + dimsmith.undo().number() + " was undone."));
        }
    }

    void write(String activity, Function<Job, Ending> work) {
        writing = true;
        notice.set(Optional.empty());
        model.forget();
        worker.run(activity, work, ending -> end(ending.failed(), ending.words()));
    }

    private void end(boolean failed, String words) {
        writing = false;
        writes.set(writes.get() + 1);
        workspace.refresh();
        notice.set(Optional.of(new Ending(failed, words)));
        model.said.set(words);
        if (!words.startsWith("Cancelled")) {
            model.enter(
                    failed ? model.scenario.get() : Scenario.ACTUAL,
                    failed ? model.waivers.get() : Request.Waivers.NONE);
        }
    }

    void tell(String words) {
        notice.set(Optional.of(new Ending(true, words)));
        model.said.set(words);
    }

    void backfill() {
        Project project = workspace.project().get();
        Optional<Node> table = workspace
                .selection()
                .get()
                .node()
                .flatMap(project::node)
                .or(() -> model.focus().map(NodePlan::node))
                .filter(node -> node.write().isPresent());
        if (table.isEmpty()) {
            dialogs.tell("Backfill", "Select the table to fill first, such as a dimension that keeps history.");
            return;
        }
        List<Node> chain = new Lineage(project).inputChain(table.get());
        List<Path> extracts = dialogs.chooseFiles(
                "Dated extracts for " + table.get().name(),
                Dialogs.FileKind.DATA,
                folderOf(project, chain.get(chain.size() - 1)));
        if (!extracts.isEmpty()) {
            notice.set(Optional.empty());
            workspace.select(table.get().id());
            model.day.set(extracts.size() - 1);
            model.enter(new Scenario.Replay(table.get().id(), extracts), Request.Waivers.NONE);
        }
    }

    /** Where a source's file lies. */
    static Path folderOf(Project project, Node source) {
        return source.read()
                .map(read -> switch (read.location()) {
                    case Location.File file -> file.path().getParent();
                    case Location.Glob glob -> glob.literalPath();
                    case Location.InDatabase _, Location.OnCluster _ -> null;
                })
                .orElse(project.folder());
    }

    void close() {
        worker.abandon();
        checker.abandon();
    }
}
