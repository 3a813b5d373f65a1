package org.dimsmith.report;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dimsmith.change.Count;
import org.dimsmith.change.SchemaChange;
import org.dimsmith.model.NodeId;
import org.dimsmith.model.Project;
import org.dimsmith.model.StoryKeys;
import org.dimsmith.param.Moments;
import org.dimsmith.plan.Lineage;
import org.dimsmith.plan.NodePlan;
import org.dimsmith.plan.Plan;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.state.RunRecord;

/** Tells a plan's story. Make it before the commit, while the rows that it samples are still there. */
public final class Narrator {
    private final Plan plan;
    private final Project project;
    private final Discretion discretion;
    private final IdentityHashMap<NodePlan, List<Story.Sample>> samples = new IdentityHashMap<>();

    /** Only a project with a {@code story} has rows sampled. Without one, a report runs no query. */
    public Narrator(Plan plan) {
        this.plan = plan;
        this.project = plan.project();
        this.discretion = new Discretion(project);
        int most = Reports.story(project)
                .map(story -> story.get(StoryKeys.SAMPLE_ROWS))
                .orElse(0);
        Map<NodeId, NodePlan> lastPasses = new LinkedHashMap<>();
        plan.nodes().forEach(node -> lastPasses.put(node.id(), node));
        lastPasses.values().forEach(node -> samples.put(node, sample(node, most)));
    }

    /** Rows that cannot be worked out are for the commit to refuse, with its own message. */
    private List<Story.Sample> sample(NodePlan node, int most) {
        try {
            return new Sampler(plan, node, discretion, most).samples();
        } catch (Refusal unreadable) {
            plan.database().cancellation().check();
            return List.of();
        }
    }

    /** The story of a run that ended with these problems. */
    public Story tell(Optional<RunRecord> run, List<Problem> problems) {
        Set<NodeId> committed = run.stream()
                .flatMap(record -> record.nodes().stream())
                .map(RunRecord.NodeCounts::node)
                .collect(Collectors.toSet());
        Set<Problem> ofNodes =
                plan.nodes().stream().flatMap(node -> node.problems().stream()).collect(Collectors.toSet());
        boolean discreet = plan.nodes().stream().anyMatch(discretion::hidesWords);
        return new Story(
                Story.FORMAT_VERSION,
                project.name(),
                run.map(RunRecord::number).orElse(0L),
                run.map(RunRecord::loadTime)
                        .orElseGet(() -> Moments.print(
                                plan.nodes().get(plan.nodes().size() - 1).loadTime())),
                problems.stream().anyMatch(Problem::isError),
                run.map(RunRecord::millis)
                        .orElseGet(() -> plan.nodes().stream()
                                .mapToLong(NodePlan::millis)
                                .sum()),
                problems.stream()
                        .filter(problem -> !ofNodes.contains(problem))
                        .map(problem -> message(problem, discreet && problem.isError()))
                        .toList(),
                plan.nodes().stream()
                        .map(node -> chapter(node, committed.contains(node.id())))
                        .toList());
    }

    private Story.Chapter chapter(NodePlan node, boolean committed) {
        boolean discreet = discretion.hidesWords(node);
        boolean noRows = discretion.hidesAllRows(node);
        String withheld = noRows
                ? "Its rows, column changes, SQL and the wording of its messages are left out, as they may show sensitive values."
                : discreet
                        ? "Sensitive columns are left out, and so are its SQL and the wording of its messages, which may quote them."
                        : "";
        return new Story.Chapter(
                node.id().pipeline(),
                node.id().name(),
                PipelineGraph.kindOf(node.node()),
                new Lineage(project)
                        .sourcesOf(node.node()).stream()
                                .map(source -> source.id().toString())
                                .toList(),
                status(node, committed),
                node.millis(),
                Arrays.stream(Count.values())
                        .collect(Collectors.toMap(count -> count, node.counts()::get, Long::sum, TreeMap::new)),
                node.outcome().filter(any -> !noRows).stream()
                        .flatMap(outcome -> outcome.change().schema().stream())
                        .map(SchemaChange::describe)
                        .toList(),
                node.problems().stream()
                        .map(problem -> message(problem, discreet))
                        .toList(),
                samples.getOrDefault(node, List.of()),
                withheld,
                discreet ? List.of() : node.statements());
    }

    private static Story.Status status(NodePlan node, boolean committed) {
        if (node.outcome().isEmpty()) {
            return node.failed() ? Story.Status.FAILED : Story.Status.SKIPPED;
        }
        if (node.node().write().isEmpty()) {
            return Story.Status.PASSED_ON;
        }
        return committed ? Story.Status.LOADED : Story.Status.NOT_COMMITTED;
    }

    private Story.Message message(Problem problem, boolean discreet) {
        return new Story.Message(
                problem.severity().label(),
                problem.position()
                        .map(position -> position.describe(project.folder()))
                        .orElse(""),
                discreet ? problem.code().name().toLowerCase(Locale.ROOT).replace('_', ' ') : problem.message());
    }
}
