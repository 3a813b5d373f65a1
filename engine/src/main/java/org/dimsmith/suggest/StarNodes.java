package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.design.Draft;
import org.dimsmith.design.Names;
import org.dimsmith.design.NodeEdits;
import org.dimsmith.design.ProjectEdits;
import org.dimsmith.document.YamlValue;
import org.dimsmith.document.YamlValue.Fields;
import org.dimsmith.document.YamlWriter;
import org.dimsmith.model.NodeId;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.Pipeline;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.model.WriteKeys;
import org.dimsmith.model.WriteMode;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Sql;

/** Writes a proposal as ordinary nodes. */
final class StarNodes {
    private final Proposal proposal;
    private final Draft draft;
    private final List<YamlValue> nodes = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Map<Input, String> staged = new HashMap<>();

    StarNodes(Proposal proposal, Draft draft) {
        this.proposal = proposal;
        this.draft = draft;
    }

    void add() {
        String pipeline = proposal.subject().pipeline().orElseGet(this::addSources);
        draft.project().nodes().forEach(node -> names.add(node.name()));
        List<String> tables = new ArrayList<>();
        for (ProposedDimension dimension : proposal.dimensions()) {
            tables.add(table(
                    dimension.name(),
                    description(dimension),
                    List.of(feed(dimension)),
                    "dimension",
                    StarParams.of(dimension)));
        }
        proposal.calendar()
                .ifPresent(calendar -> tables.add(table(
                        calendar.name(),
                        "One row for each day.",
                        List.of(),
                        "date_dimension",
                        StarParams.of(calendar))));
        for (ProposedFact fact : proposal.facts()) {
            StarParams params = new StarParams(proposal, fact);
            String grain = fact.grain().columns().isEmpty()
                    ? "source row"
                    : Wording.names(fact.grain().columns());
            List<String> needs = Stream.concat(Stream.of(whole(fact.input())), params.dimensions().stream())
                    .toList();
            tables.add(table(fact.name(), "One row for each " + grain + ".", needs, "fact", params.ofFact()));
        }
        NodeEdits.paste(pipeline, YamlWriter.write(new YamlValue.Items(nodes)))
                .change()
                .accept(draft);
        tables.forEach(table ->
                NodeEdits.addWrite(new NodeId(pipeline, table)).change().accept(draft));
        proposal.facts().stream()
                .filter(fact -> fact.grain().lasting())
                .forEach(fact -> draft.block(new NodeId(pipeline, fact.name()))
                        .at(NodeKeys.WRITE)
                        .at(WriteKeys.MODE)
                        .set(WriteMode.UPSERT.word()));
    }

    /** Gives the pipeline that they went to. */
    private String addSources() {
        if (lastPipeline().filter(last -> last.nodes().isEmpty()).isEmpty()) {
            ProjectEdits.addPipeline().change().accept(draft);
        }
        String pipeline = lastPipeline().orElseThrow().name();
        NodeEdits.addSources(pipeline, proposal.subject().files()).change().accept(draft);
        return pipeline;
    }

    private Optional<Pipeline> lastPipeline() {
        return draft.project().pipelines().stream().reduce((earlier, later) -> later);
    }

    private static String description(ProposedDimension dimension) {
        return dimension.evidence().get(0)
                + dimension.rollUp().map(levels -> " " + levels).orElse("");
    }

    /** The node that gives all the rows and columns of an input. */
    private String whole(Input input) {
        return input.query()
                .map(query -> staged.computeIfAbsent(input, _ -> stage(input.name(), input.sources(), query)))
                .orElse(input.name());
    }

    private String feed(ProposedDimension dimension) {
        String rows = whole(dimension.input());
        if (dimension.style() == ProposedDimension.Style.OWN_FILE) {
            return rows;
        }
        List<String> columns = Stream.concat(dimension.allColumns().stream(), dimension.clock().stream())
                .map(column -> dimension.evened().contains(column) ? usual(column, dimension) : column.sql())
                .toList();
        String keyed = dimension
                .key()
                .filter(key -> dimension.keyMayBeEmpty() && dimension.style() != ProposedDimension.Style.COMBINATIONS)
                .map(key -> "\nWHERE " + key.sql() + " IS NOT NULL")
                .orElse("");
        return stage(
                dimension.name(), List.of(rows), "SELECT DISTINCT" + Wording.selectList(columns) + "\nFROM df" + keyed);
    }

    /** The commonest value of a member, or of a member at one time if the column keeps history. The order settles a tie. */
    private static String usual(Column column, ProposedDimension dimension) {
        Stream<Column> time =
                dimension
                        .clock()
                        .filter(_ ->
                                dimension.columns(ProposedColumn.Use.HISTORY).contains(column))
                        .stream();
        return "mode(%1$s ORDER BY %1$s) OVER (PARTITION BY %2$s) AS %1$s"
                .formatted(
                        column.sql(),
                        Sql.names(Stream.concat(dimension.key().stream(), time).toList()));
    }

    private String stage(String subject, List<String> needs, String query) {
        String name = Names.unused("stg_" + Names.subject(subject), names);
        names.add(name);
        YamlValue steps = new YamlValue.Items(List.of(Fields.NONE.and("sql", query)));
        nodes.add(Fields.NONE
                .and(NodeKeys.NAME.key(), name)
                .and(NodeKeys.DEPENDS_ON.key(), YamlValue.texts(needs))
                .and("transform", Fields.NONE.and("steps", steps)));
        return name;
    }

    private String table(String name, String description, List<String> needs, String pattern, Fields params) {
        Fields node = Fields.NONE.and(NodeKeys.NAME.key(), name).and(ProjectKeys.DESCRIPTION.key(), description);
        nodes.add((needs.isEmpty() ? node : node.and(NodeKeys.DEPENDS_ON.key(), YamlValue.texts(needs)))
                .and(
                        NodeKeys.PATTERN.key(),
                        Fields.NONE.and(NodeKeys.TYPE.key(), pattern).and(NodeKeys.PARAMS.key(), params)));
        return name;
    }
}
