package org.dimsmith.app.window.canvas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dimsmith.design.Columns;
import org.dimsmith.design.Links;
import org.dimsmith.design.Role;
import org.dimsmith.model.Format;
import org.dimsmith.model.Node;
import org.dimsmith.model.NodeId;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.Project;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Position;
import org.dimsmith.problem.Problem;
import org.dimsmith.sql.Column;
import org.dimsmith.star.StarDimension;
import org.dimsmith.star.StarFact;
import org.dimsmith.star.StarRole;
import org.dimsmith.star.StarSchema;

/** Says what each node's card holds. */
final class Cards {
    private static final int FLOW_ROWS = 4;
    private static final int STAR_ROWS = 8;
    /** A fact shows more, since its columns are what one drags to dimensions. */
    private static final int FACT_ROWS = 14;

    private final Project project;
    private final Columns columns;
    private final List<Problem> problems;
    private final Map<NodeId, NodeResult> results;
    private final Map<NodeId, StarDimension> dimensions = new HashMap<>();
    private final Map<NodeId, StarFact> facts = new HashMap<>();

    Cards(Project project, StarSchema stars, Columns columns, List<Problem> problems, Map<NodeId, NodeResult> results) {
        this.project = project;
        this.columns = columns;
        this.problems = problems.stream()
                .filter(problem -> problem.severity() != Problem.Severity.NOTICE)
                .toList();
        this.results = results;
        stars.dimensions().forEach(dimension -> dimensions.put(dimension.id(), dimension));
        stars.facts().forEach(fact -> facts.put(fact.id(), fact));
    }

    Card of(Node node, View view) {
        Role role = Role.of(node);
        // Only a table in the warehouse's own formats can be one that another node wrote.
        Node origin = node.read()
                        .filter(read -> read.location().format() != Format.CSV)
                        .isPresent()
                ? Links.origin(project, node)
                : node;
        boolean readsBack = !origin.id().equals(node.id());
        int rows = role == Role.FACT ? FACT_ROWS : view == View.FLOW ? FLOW_ROWS : STAR_ROWS;
        return new Card(
                node.id(),
                Look.of(NodeKind.nameOf(origin)),
                readsBack ? "Loaded by " + origin.id().pipeline() : subtitle(node),
                state(node),
                chips(node.id()),
                lines(node, origin.id()),
                rows,
                (role != Role.SOURCE && role != Role.DATE_DIMENSION)
                        || !node.needs().isEmpty());
    }

    private String subtitle(Node node) {
        Stream<String> scdType = Stream.ofNullable(dimensions.get(node.id()))
                .flatMap(each -> each.scdType().stream())
                .map(type -> "SCD " + type);
        Stream<String> source = node
                .read()
                .map(read -> read.location().describe())
                .or(() -> Optional.of("no data yet").filter(_ -> Role.of(node) == Role.SOURCE))
                .stream();
        return Stream.of(Stream.of(NodeKind.titleOf(node)), scdType, source)
                .flatMap(parts -> parts)
                .collect(Collectors.joining(" · "));
    }

    private Card.State state(Node node) {
        Position extent = node.settings().yaml().position();
        Optional<Problem> worst = problems.stream()
                .filter(problem -> problem.position().filter(extent::contains).isPresent())
                .min(Comparator.comparing(Problem::severity));
        if (!node.settings().get(NodeKeys.ENABLED)) {
            return new Card.State(Card.Health.OFF, "Switched off, so runs leave it out.");
        }
        NodeResult result = results.get(node.id());
        boolean refused = result != null && result.failed();
        if (worst.isPresent() && (worst.get().isError() || !refused)) {
            Problem problem = worst.get();
            if (problem.code() == Code.MISSING_KEY && Role.awaitsRows(node)) {
                return new Card.State(Card.Health.UNFINISHED, "It has no rows yet. Its form says what to do next.");
            }
            Card.Health health = problem.isError() ? Card.Health.ERROR : Card.Health.WARNING;
            return new Card.State(
                    problem.code() == Code.UNSUPPORTED ? Card.Health.CANNOT_RUN : health, problem.message());
        }
        if (result == null) {
            return new Card.State(Card.Health.READY, "Not previewed yet.");
        }
        return refused
                ? new Card.State(Card.Health.ERROR, "Its load is refused. The Changes tab says why.")
                : new Card.State(Card.Health.PREVIEWED, "Ready to load.");
    }

    private List<Card.Chip> chips(NodeId id) {
        return Stream.ofNullable(results.get(id))
                .flatMap(result -> Stream.concat(
                        result.counts().stream()
                                .map(text -> new Card.Chip(
                                        text, result.changesTable() ? Pills.Tone.NEWS : Pills.Tone.PLAIN)),
                        result.warnings().stream().map(text -> new Card.Chip(text, Pills.Tone.ALARMING))))
                .toList();
    }

    private List<Card.Line> lines(Node node, NodeId origin) {
        List<Column> input = columns.input(node.id());
        List<Column> known = Stream.of(columns.output(node.id()), input, columns.output(origin))
                .filter(list -> !list.isEmpty())
                .findFirst()
                .orElse(List.of());
        Map<String, Card.Mark> marks = marks(origin);
        if (known.isEmpty()) {
            return declared(node, marks);
        }
        boolean isFact = facts.containsKey(node.id());
        Stream<Card.Line> found = known.stream()
                .map(column -> new Card.Line(
                        column.name(),
                        column.type().label(),
                        marks.getOrDefault(column.name(), Card.Mark.NONE),
                        isFact && Column.find(input, column.name()).isPresent()));
        return Stream.of(made(marks, Card.Mark.SURROGATE_KEY, known), found, made(marks, Card.Mark.FOREIGN_KEY, known))
                .flatMap(lines -> lines)
                .toList();
    }

    /** While a node cannot be planned, only its input is known. The keys that it makes stay on its card. */
    private static Stream<Card.Line> made(Map<String, Card.Mark> marks, Card.Mark mark, List<Column> known) {
        return marks.keySet().stream()
                .filter(name ->
                        marks.get(name) == mark && Column.find(known, name).isEmpty())
                .map(name -> new Card.Line(name, "", mark, false));
    }

    /** While the data is unknown: the columns that the design itself names. */
    private static List<Card.Line> declared(Node node, Map<String, Card.Mark> marks) {
        List<Card.Line> lines = new ArrayList<>();
        marks.forEach((name, mark) -> lines.add(new Card.Line(name, "", mark, false)));
        node.columns().stream()
                .filter(column -> !marks.containsKey(column.name()))
                .forEach(column -> lines.add(new Card.Line(
                        column.name(), column.type().orElse("").toLowerCase(Locale.ROOT), Card.Mark.NONE, false)));
        return lines;
    }

    private Map<String, Card.Mark> marks(NodeId id) {
        Map<String, Card.Mark> marks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        BiConsumer<List<String>, Card.Mark> mark =
                (names, kind) -> names.forEach(name -> marks.put(name.strip(), kind));
        StarDimension dimension = dimensions.get(id);
        if (dimension != null) {
            mark.accept(dimension.naturalKey(), Card.Mark.NATURAL_KEY);
            mark.accept(dimension.surrogateKey().stream().toList(), Card.Mark.SURROGATE_KEY);
        }
        StarFact fact = facts.get(id);
        if (fact != null) {
            mark.accept(fact.measures(), Card.Mark.MEASURE);
            fact.roles().forEach(role -> mark.accept(role.lookup().sourceColumns(), Card.Mark.LOOKED_UP));
            mark.accept(fact.grain(), Card.Mark.GRAIN);
            mark.accept(fact.roles().stream().map(StarRole::keyColumn).toList(), Card.Mark.FOREIGN_KEY);
        }
        marks.remove("");
        return marks;
    }
}
