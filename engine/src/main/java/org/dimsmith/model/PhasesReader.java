package org.dimsmith.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.document.YamlNode;
import org.dimsmith.param.Findings;
import org.dimsmith.param.Kind;
import org.dimsmith.param.Meaning;
import org.dimsmith.param.Param;
import org.dimsmith.param.Reference;
import org.dimsmith.param.Settings;
import org.dimsmith.param.ValueType;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Position;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Suggestions;

/** Reads a node's inputs, steps and tests. */
final class PhasesReader {
    private final Settings node;
    private final Connections connections;
    private final List<? extends Kind> kinds;
    private final Findings findings;
    private final List<ListedCall> steps = new ArrayList<>();
    private Optional<Call> call;
    private boolean stepsFirst;

    PhasesReader(
            Settings node,
            Optional<Call> call,
            Connections connections,
            List<? extends Kind> kinds,
            Findings findings) {
        this.node = node;
        this.call = call;
        this.connections = connections;
        this.kinds = kinds;
        this.findings = findings;
    }

    /** The node's own call or, once {@link #read} has run, the pattern that its last step names. */
    Optional<Call> call() {
        return call;
    }

    Phases read(String pipeline) {
        call.ifPresent(called -> called.kind()
                .filter(kind -> kind.family() == Kind.Family.FUNCTION)
                .ifPresent(kind -> steps.add(listed(
                        kind,
                        called.params(),
                        findings.references().stream()
                                .filter(name ->
                                        called.params().yaml().position().contains(name.position()))
                                .toList(),
                        node.position(NodeKeys.TRANSFORMER)))));
        List<YamlNode> written = node.group(NodeKeys.TRANSFORM).list(StepKeys.STEPS);
        for (int i = 0; i < written.size(); i++) {
            step(written.get(i), i == written.size() - 1);
        }
        List<ListedCall> contracts = tests(node.list(NodeKeys.CONTRACTS));
        List<ListedCall> tests = tests(node.group(NodeKeys.VALIDATION).list(TestKeys.TESTS));
        List<Input> inputs = node.list(NodeKeys.INPUTS).stream()
                .flatMap(named -> input(named, pipeline).stream())
                .toList();
        return new Phases(inputs, contracts, List.copyOf(steps), stepsFirst, tests);
    }

    private Optional<Input> input(ValueType.Named<ValueType.Either<String, Settings>> named, String pipeline) {
        Optional<Settings> block = named.value().flatMap(ValueType.Either::longForm);
        if (block.isPresent()) {
            return connections
                    .locateSource(block.get(), findings)
                    .map(location -> new Input.OfSource(named.name(), new Read(location, block.get())));
        }
        Position position = ((YamlNode.Mapping)
                        node.yaml().get(NodeKeys.INPUTS.key()).orElseThrow())
                .get(named.name())
                .orElseThrow()
                .position();
        String text = named.value().flatMap(ValueType.Either::shortForm).orElse("");
        if (!text.matches("(\\$\\w+\\.)?\\w+")) {
            findings.add(Problem.error(
                    Code.BAD_VALUE, position, "An input is $pipeline.node, or a connection, a format and a path."));
            return Optional.empty();
        }
        int dot = text.indexOf('.');
        return Optional.of(new Input.OfNode(
                named.name(),
                new NodeId(dot < 0 ? pipeline : text.substring(1, dot), text.substring(dot + 1)),
                position));
    }

    private void step(YamlNode written, boolean last) {
        YamlNode.Mapping yaml = written instanceof YamlNode.Mapping mapping
                ? mapping
                : new YamlNode.Mapping(
                        List.of(new YamlNode.Entry(
                                new YamlNode.Scalar(StepKeys.SQL.key(), true, written.position()), written)),
                        node.yaml().path(),
                        written.position());
        Optional<Param<String>> tag = Stream.of(StepKeys.FUNCTION, StepKeys.OPERATION, StepKeys.SQL, StepKeys.SQL_FILE)
                .filter(key -> yaml.entry(key.key()).isPresent())
                .findFirst();
        if (tag.isEmpty()) {
            findings.add(Problem.error(
                    Code.MISSING_KEY,
                    yaml.position(),
                    "A step has one of 'sql', 'sql_file', 'function' and 'operation'."));
            return;
        }
        Optional<Kind> query = Kind.named(kinds, tag.get().key(), Kind.Family.QUERY);
        if (query.isPresent()) {
            checked(query.get(), "a step", yaml, yaml.position()).ifPresent(steps::add);
            return;
        }
        Settings step = Settings.read("a step", yaml, List.of(tag.get(), NodeKeys.PARAMS), findings);
        step.find(tag.get()).ifPresent(name -> namedStep(name, step, tag.get(), last));
    }

    private void namedStep(String name, Settings step, Param<String> tag, boolean last) {
        YamlNode.Mapping params = NodeReader.mappingOfParams(step, findings);
        String owner = "the params of " + name;
        Optional<Kind> kind = Kind.named(kinds, name, Kind.Family.OPERATION)
                .filter(found -> tag.equals(StepKeys.OPERATION))
                .or(() -> Kind.named(kinds, name, Kind.Family.FUNCTION));
        Optional<Kind> pattern = Kind.named(kinds, name, Kind.Family.PATTERN);
        if (kind.isPresent()) {
            checked(kind.get(), owner, params, step.position(tag)).ifPresent(steps::add);
        } else if (pattern.isEmpty()) {
            findings.unsupported(step.position(tag), NodeReader.unknownCall(name, kinds));
        } else if (last && call.isEmpty()) {
            call = Optional.of(new Call(
                    name, pattern, Settings.read(owner, params, pattern.get().params(), findings)));
            stepsFirst = true;
        } else {
            findings.add(step.error(
                    Code.BAD_VALUE,
                    tag,
                    name + " writes the node's table, so it must be the last step of a node with no other pattern."));
        }
    }

    private List<ListedCall> tests(List<YamlNode> written) {
        List<String> types = kinds.stream()
                .filter(kind -> kind.family() == Kind.Family.TEST)
                .map(Kind::name)
                .toList();
        List<ListedCall> tests = new ArrayList<>();
        for (YamlNode each : written) {
            if (each instanceof YamlNode.Mapping yaml
                    && yaml.get(TestKeys.TYPE.key()).orElse(null) instanceof YamlNode.Scalar type) {
                Kind.named(kinds, type.text(), Kind.Family.TEST)
                        .ifPresentOrElse(
                                kind -> checked(kind, "the test " + type.text(), yaml, type.position())
                                        .ifPresent(tests::add),
                                () -> findings.add(Suggestions.unknown(
                                        Code.UNKNOWN_NAME,
                                        type.position(),
                                        "There is no test called '" + type.text() + "'.",
                                        type.text(),
                                        types)));
            } else {
                findings.add(Problem.error(
                        Code.MISSING_KEY, each.position(), "A test holds keys and values, starting with 'type'."));
            }
        }
        return List.copyOf(tests);
    }

    /** The columns that a step or test names are its own affair: earlier steps may have made them. */
    private Optional<ListedCall> checked(Kind kind, String owner, YamlNode.Mapping yaml, Position position) {
        Findings own = new Findings();
        Settings params = Settings.read(owner, yaml, kind.params(), own);
        if (!own.hasErrors()) {
            kind.check(params).forEach(own::add);
        }
        own.problems().forEach(findings::add);
        own.references().stream()
                .filter(name ->
                        List.of(Meaning.NODE, Meaning.CONNECTION, Meaning.SQL).contains(name.meaning()))
                .forEach(findings::refer);
        return own.hasErrors() ? Optional.empty() : Optional.of(listed(kind, params, own.references(), position));
    }

    private ListedCall listed(Kind kind, Settings params, List<Reference> references, Position position) {
        return new ListedCall(
                kind,
                params,
                references.stream()
                        .filter(name -> name.meaning() == Meaning.TABLE_COLUMN)
                        .toList(),
                params.has(PlaceKeys.CONNECTION)
                        ? connections.locate(params, Format.PARQUET, findings)
                        : Optional.empty(),
                position);
    }
}
