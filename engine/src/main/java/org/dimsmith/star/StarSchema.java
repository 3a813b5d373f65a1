package org.dimsmith.star;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.design.CallParams;
import org.dimsmith.design.Link;
import org.dimsmith.design.Links;
import org.dimsmith.design.Role;
import org.dimsmith.document.YamlPath;
import org.dimsmith.document.YamlValue;
import org.dimsmith.model.Node;
import org.dimsmith.model.NodeId;
import org.dimsmith.model.Project;
import org.dimsmith.pattern.fact.FactParams;

/** The facts and dimensions of all pipelines, in file order. It needs no data, and takes nodes with mistakes as they are. */
public record StarSchema(List<StarDimension> dimensions, List<StarFact> facts) {
    public static StarSchema of(Project project) {
        Map<NodeId, Node> nodes = new LinkedHashMap<>();
        project.nodes().forEach(node -> nodes.putIfAbsent(node.id(), node));
        Map<NodeId, StarDimension> dimensions = new LinkedHashMap<>();
        nodes.values().stream()
                .filter(node -> Role.of(node).isDimension())
                .forEach(node -> dimensions.put(node.id(), StarDimension.of(node)));
        List<StarFact> facts = new ArrayList<>();
        for (Node fact : nodes.values()) {
            if (Role.of(fact) == Role.FACT) {
                List<StarRole> roles = new ArrayList<>();
                for (Link link : Links.lookups(fact)) {
                    Optional.ofNullable(nodes.get(link.from()))
                            .map(named -> Links.origin(project, named))
                            .filter(table -> Role.of(table) != Role.FACT)
                            .map(table -> dimensions.computeIfAbsent(table.id(), _ -> lookedUp(table, fact, link)))
                            .ifPresent(dimension -> roles.add(new StarRole(dimension, link)));
                }
                facts.add(new StarFact(
                        fact, CallParams.names(fact, FactParams.GRAIN.key()), measures(fact), List.copyOf(roles)));
            }
        }
        return new StarSchema(List.copyOf(dimensions.values()), List.copyOf(facts));
    }

    /** The facts that look {@code dimension} up. With two or more, it is conformed. */
    public List<StarFact> factsOf(StarDimension dimension) {
        return facts.stream().filter(fact -> !fact.rolesOf(dimension).isEmpty()).toList();
    }

    /** Only the lookup says what the keys of such a table are. */
    private static StarDimension lookedUp(Node table, Node fact, Link link) {
        Link.Lookup lookup = link.lookup().orElseThrow();
        YamlValue entry =
                CallParams.value(fact, FactParams.DIMENSIONS.key()).asList().get(lookup.index());
        return new StarDimension(
                table,
                lookup.dimensionColumns(),
                entry.at(YamlPath.ROOT.key(FactParams.SURROGATE_KEY.key())).map(YamlValue::asText),
                Optional.empty());
    }

    /** A measure is a name, {@code {name: ..., expr: ...}} or {@code {new: old}}. */
    private static List<String> measures(Node fact) {
        return CallParams.value(fact, FactParams.MEASURES.key()).asList().stream()
                .flatMap(measure -> {
                    if (!(measure instanceof YamlValue.Fields entry)) {
                        return Stream.of(measure.asText());
                    }
                    return entry.fields().containsKey("expr")
                            ? Stream.ofNullable(entry.fields().get("name")).map(YamlValue::asText)
                            : entry.fields().keySet().stream();
                })
                .toList();
    }
}
