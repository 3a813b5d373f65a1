package org.dimsmith.app.manual;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dimsmith.design.Shapes;
import org.dimsmith.design.Variant;
import org.dimsmith.model.ConnectionKeys;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.model.StepKeys;
import org.dimsmith.model.TestKeys;
import org.dimsmith.param.Kind;
import org.dimsmith.param.Option;
import org.dimsmith.param.Param;
import org.dimsmith.param.ValueType;
import org.dimsmith.plan.Patterns;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** The project file's JSON Schema, in draft 7, which editors know best. */
final class ProjectSchema {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PLACEHOLDER = "\\$\\{";
    /** What stands in the keys whose type leaves that to their owner. */
    private static final Map<Param<?>, String> FREE_VALUES = Map.of(
            ProjectKeys.CONNECTIONS, "connection",
            ProjectKeys.NODES, "node",
            NodeKeys.CONTRACTS, "test",
            TestKeys.TESTS, "test",
            StepKeys.STEPS, "step");

    private final ObjectNode definitions = object();

    private ProjectSchema() {}

    static String json() {
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter(" ", "\n"));
        return JSON.writer().with(layout).writeValueAsString(new ProjectSchema().root()) + "\n";
    }

    private ObjectNode root() {
        definitions.set("text", typed("string", "number", "boolean", "null"));
        definitions.set(
                "flag", textMatching("[Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF", "boolean"));
        definitions.set("unfilled", typed("string", "null").put("pattern", PLACEHOLDER));
        definitions.set("connection", tagged(ConnectionKeys.TYPE, Shapes.variants(ProjectKeys.CONNECTIONS)));
        definitions.set("test", tagged(TestKeys.TYPE, Shapes.variants(TestKeys.TESTS)));
        definitions.set(
                "node", calling(group(NodeKeys.ALL), NodeKeys.TRANSFORMER, Kind.Family.PATTERN, Kind.Family.FUNCTION));
        definitions.set("step", step());
        ObjectNode root = object().put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Dimsmith project");
        root.setAll(group(ProjectKeys.ALL));
        // A file that is imported has no name of its own.
        root.remove("required");
        return root.set("definitions", definitions);
    }

    private ObjectNode step() {
        List<Param<?>> tags = List.of(StepKeys.SQL, StepKeys.SQL_FILE, StepKeys.FUNCTION, StepKeys.OPERATION);
        ObjectNode step = group(Param.concat(tags, List.of(NodeKeys.PARAMS)));
        step.remove("required");
        tags.forEach(tag -> step.withArrayProperty("oneOf").add(requiring(tag)));
        calling(step, StepKeys.FUNCTION, Kind.Family.FUNCTION, Kind.Family.PATTERN);
        calling(step, StepKeys.OPERATION, Kind.Family.OPERATION, Kind.Family.FUNCTION, Kind.Family.PATTERN);
        return anyOf(typed("string"), step);
    }

    /** Adds to a mapping that its {@code params} are those of the kind which {@code tag} names. Earlier families win a name. */
    private ObjectNode calling(ObjectNode mapping, Param<String> tag, Kind.Family... families) {
        ArrayNode names = property(mapping, tag).putArray("enum");
        Stream.of(families)
                .flatMap(family -> Patterns.KINDS.stream().filter(kind -> kind.family() == family))
                .collect(Collectors.toMap(Kind::name, kind -> kind, (first, later) -> first, TreeMap::new))
                .forEach((name, kind) -> {
                    String definition = kind.family().name().toLowerCase(Locale.ROOT) + "." + name;
                    definitions.set(definition, group(kind.params()).put("description", kind.help()));
                    names.add(name);
                    property(when(mapping, tag, name), NodeKeys.PARAMS).setAll(reference(definition));
                });
        return mapping;
    }

    /** A mapping that has the keys of the variant which {@code tag} names. */
    private ObjectNode tagged(Param<String> tag, List<Variant> variants) {
        ObjectNode mapping =
                tag.fallback().isPresent() ? typed("object") : typed("object").setAll(requiring(tag));
        ArrayNode names = property(mapping, tag).put("description", tag.help()).putArray("enum");
        for (Variant variant : variants) {
            String name = variant.tags().fields().values().iterator().next().asText();
            names.add(name);
            when(mapping, tag, name).setAll(group(variant.params()));
        }
        return mapping;
    }

    /** The schema, empty so far, that a mapping must also meet if {@code tag} has this value. */
    private static ObjectNode when(ObjectNode mapping, Param<String> tag, String value) {
        ObjectNode rule = mapping.withArrayProperty("allOf").addObject();
        ObjectNode condition = tag.fallback().filter(value::equals).isPresent() ? object() : requiring(tag);
        property(condition, tag).put("const", value);
        rule.set("if", condition);
        return rule.putObject("then");
    }

    private ObjectNode group(List<Param<?>> params) {
        ObjectNode group = typed("object", "null").put("additionalProperties", false);
        for (Param<?> param : params) {
            ObjectNode value = property(group, param).put("description", param.help());
            param.fallback().ifPresent(fallback -> value.set("default", JSON.valueToTree(spelled(fallback))));
            ObjectNode shape = value(param, param.type());
            if (shape.has("$ref")) {
                // Draft 7 passes over whatever stands beside a reference.
                value.putArray("allOf").add(shape);
            } else {
                value.setAll(
                        param.equals(NodeKeys.PATTERN)
                                ? calling(shape, NodeKeys.TYPE, Kind.Family.PATTERN, Kind.Family.FUNCTION)
                                : shape);
            }
            if (param.prominence() == Param.Prominence.REQUIRED) {
                group.withArrayProperty("required").add(param.key());
            }
        }
        return group;
    }

    private static Object spelled(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(ProjectSchema::spelled).toList();
        }
        return value instanceof Option option ? option.word() : value;
    }

    private ObjectNode value(Param<?> param, ValueType<?> type) {
        if (type instanceof ValueType.Text) {
            return reference("text");
        }
        if (type instanceof ValueType.Flag) {
            return reference("flag");
        }
        if (type instanceof ValueType.Whole whole) {
            return textMatching("[-+]?\\d+", "integer")
                    .put("minimum", whole.least())
                    .put("maximum", whole.most());
        }
        if (type instanceof ValueType.Decimal decimal) {
            return textMatching("[-+]?[\\d.]+", "number")
                    .put("minimum", decimal.least())
                    .put("maximum", decimal.most());
        }
        if (type instanceof ValueType.Day || type instanceof ValueType.Moment) {
            return textMatching("\\d{4}-\\d\\d-\\d\\d.*");
        }
        if (type instanceof ValueType.Choice<?> choice) {
            ObjectNode words = object();
            ArrayNode options = words.putArray("enum");
            for (String word : choice.words()) {
                // Without quotes, YAML reads such a word as a number or a flag.
                if (word.matches("\\d+|true|false")) {
                    options.addRawValue(new RawValue(word));
                }
                options.add(word);
            }
            return anyOf(words, reference("unfilled"));
        }
        return container(param, type);
    }

    private ObjectNode container(Param<?> param, ValueType<?> type) {
        if (type instanceof ValueType.Group group) {
            return group(group.params());
        }
        if (type instanceof ValueType.ListOf<?> list) {
            ObjectNode items = typed("array", "null").set("items", value(param, list.item()));
            boolean ofMappings = list.item() instanceof ValueType.Group || list.item() instanceof ValueType.Free;
            return ofMappings ? items : anyOf(items, value(param, list.item()));
        }
        if (type instanceof ValueType.MapOf<?> map) {
            return typed("object", "null").set("additionalProperties", value(param, map.value()));
        }
        if (type instanceof ValueType.ShortOrLong<?, ?> either) {
            return anyOf(value(param, either.shortForm()), value(param, either.longForm()));
        }
        String free = FREE_VALUES.get(param);
        return free == null ? object() : reference(free);
    }

    /** A value of these types, or text that spells one or holds a placeholder. */
    private static ObjectNode textMatching(String pattern, String... types) {
        return typed(Stream.concat(Arrays.stream(types), Stream.of("string", "null"))
                        .toArray(String[]::new))
                .put("pattern", "^(" + pattern + ")$|" + PLACEHOLDER);
    }

    private static ObjectNode property(ObjectNode mapping, Param<?> param) {
        return mapping.withObjectProperty("properties").withObjectProperty(param.key());
    }

    private static ObjectNode requiring(Param<?> param) {
        return object().set("required", JSON.createArrayNode().add(param.key()));
    }

    private static ObjectNode anyOf(ObjectNode one, ObjectNode other) {
        return object().set("anyOf", JSON.createArrayNode().add(one).add(other));
    }

    private static ObjectNode reference(String definition) {
        return object().put("$ref", "#/definitions/" + definition);
    }

    private static ObjectNode typed(String... types) {
        return object().set("type", JSON.valueToTree(types));
    }

    private static ObjectNode object() {
        return JSON.createObjectNode();
    }
}
