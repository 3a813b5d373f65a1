package org.dimsmith.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.document.YamlNode;
import org.dimsmith.param.Findings;
import org.dimsmith.param.Kind;
import org.dimsmith.param.Meaning;
import org.dimsmith.param.Reference;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Position;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Suggestions;

/** Reads one node of the project file. */
final class NodeReader {
    private final Connections connections;
    private final List<? extends Kind> kinds;
    private final Findings findings = new Findings();
    private final Settings settings;

    NodeReader(YamlNode.Mapping yaml, Connections connections, List<? extends Kind> kinds) {
        this.connections = connections;
        this.kinds = kinds;
        this.settings = Settings.read("a node", yaml, NodeKeys.ALL, findings);
    }

    Node read(String pipeline) {
        String name = settings.find(NodeKeys.NAME)
                .orElse("node_on_line_" + settings.position().line());
        ProjectReader.checkName(name, settings.position(NodeKeys.NAME), findings);
        Optional<Read> read = settings.find(NodeKeys.READ)
                .flatMap(block -> connections.locateSource(block, findings).map(location -> new Read(location, block)));
        PhasesReader reader = new PhasesReader(settings, call(), connections, kinds, findings);
        Phases phases = reader.read(pipeline);
        Optional<Call> call = reader.call();
        NodeRules.check(settings, phases, findings);
        Optional<Write> write = write(call);
        Optional<Location> quarantine = quarantine(call, write);
        connections.checkReferences(findings);
        if (!findings.hasErrors()) {
            call.ifPresent(called ->
                    called.kind().ifPresent(kind -> kind.check(called.params()).forEach(findings::add)));
        }
        List<ColumnSpec> columns = settings.list(NodeKeys.COLUMNS).stream()
                .map(column -> new ColumnSpec(
                        column.name().strip(),
                        column.value().orElseGet(() -> settings.emptyChild(NodeKeys.COLUMNS.key())),
                        column.position()))
                .toList();
        return new Node(
                new NodeId(pipeline, name),
                read,
                call,
                phases,
                write,
                quarantine,
                columns,
                references(phases, pipeline),
                problems(),
                settings);
    }

    /** A read that Dimsmith lacks, such as a simulation or a query, may need no connection or path. */
    private List<Problem> problems() {
        Position read = settings.position(NodeKeys.READ);
        List<Problem> ofRead = findings.problems().stream()
                .filter(problem -> settings.has(NodeKeys.READ)
                        && problem.position().filter(read::contains).isPresent())
                .toList();
        boolean foreign = ofRead.stream().anyMatch(problem -> problem.code() == Code.UNSUPPORTED);
        return findings.problems().stream()
                .filter(problem -> !(foreign && problem.code() == Code.MISSING_KEY && ofRead.contains(problem)))
                .toList();
    }

    /** A name among the node's inputs is no node, but an input from this pipeline is one. */
    private List<Reference> references(Phases phases, String pipeline) {
        Stream<Reference> named = findings.references().stream()
                .filter(name -> name.meaning() != Meaning.NODE
                        || phases.input(name.name()).isEmpty()
                        || (settings.has(NodeKeys.DEPENDS_ON)
                                && settings.position(NodeKeys.DEPENDS_ON).contains(name.position())));
        Stream<Reference> fed = phases.inputs().stream()
                .flatMap(input -> input instanceof Input.OfNode other
                                && other.node().pipeline().equals(pipeline)
                        ? Stream.of(new Reference(Meaning.NODE, other.node().name(), other.position()))
                        : Stream.empty());
        return Stream.concat(named, fed).toList();
    }

    private Write write(Location location, Settings block) {
        if (location instanceof Location.ServerTable table && table.server().product() == Server.Product.SQL_SERVER) {
            findings.unsupported(
                    block.position(PlaceKeys.CONNECTION), "a node that writes to SQL Server, which it only reads");
        }
        if (location instanceof Location.OnCluster table) {
            refuseUnlessDelta(table, block.position(PlaceKeys.FORMAT));
            return new Write(table.laidOut(Layout.of(block, table.format(), findings)), block);
        }
        return new Write(
                location instanceof Location.File file
                        ? new Location.File(file.path(), file.format(), Layout.of(block, file.format(), findings))
                        : location,
                block);
    }

    private void refuseUnlessDelta(Location table, Position position) {
        if (table instanceof Location.OnCluster && table.format() != Format.DELTA) {
            findings.unsupported(
                    position,
                    "a node on Spark that writes %s as %s: tables there have 'format: delta'"
                            .formatted(table.describe(), table.format().word()));
        }
    }

    private Optional<Call> call() {
        Settings pattern = settings.group(NodeKeys.PATTERN);
        if (settings.has(NodeKeys.PATTERN) && settings.has(NodeKeys.TRANSFORMER)) {
            findings.add(settings.error(
                    Code.BAD_VALUE, NodeKeys.TRANSFORMER, "A node has a 'pattern' or a 'transformer', not both."));
        }
        Optional<String> name = pattern.find(NodeKeys.TYPE).or(() -> settings.find(NodeKeys.TRANSFORMER));
        if (name.isEmpty()) {
            if (settings.has(NodeKeys.PARAMS) && !settings.has(NodeKeys.PATTERN)) {
                findings.add(settings.error(
                        Code.BAD_VALUE,
                        NodeKeys.PARAMS,
                        "These 'params' belong to nothing: the node has no 'pattern' or 'transformer'."));
            }
            return Optional.empty();
        }
        Settings owner = pattern.has(NodeKeys.TYPE) ? pattern : settings;
        YamlNode.Mapping params = params(owner);
        Optional<Kind> kind = Kind.named(kinds, name.get(), Kind.Family.PATTERN)
                .or(() -> Kind.named(kinds, name.get(), Kind.Family.FUNCTION));
        if (kind.isEmpty()) {
            findings.unsupported(
                    owner.position(pattern.has(NodeKeys.TYPE) ? NodeKeys.TYPE : NodeKeys.TRANSFORMER),
                    unknownCall(name.get(), kinds));
            return Optional.of(
                    new Call(name.get(), kind, Settings.read(name.get(), params, List.of(), new Findings())));
        }
        return Optional.of(new Call(
                name.get(),
                kind,
                Settings.read("the params of " + name.get(), params, kind.get().params(), findings)));
    }

    static String unknownCall(String name, List<? extends Kind> kinds) {
        List<String> known = kinds.stream()
                .filter(kind -> kind.family() == Kind.Family.PATTERN || kind.family() == Kind.Family.FUNCTION)
                .map(Kind::name)
                .toList();
        return "'" + name + "': it has no pattern or transformer of that name"
                + Suggestions.nearest(name, known)
                        .map(best -> " (did you mean '" + best + "'?)")
                        .orElse("");
    }

    /** The owner's params, laid over those of the node itself. */
    private YamlNode.Mapping params(Settings owner) {
        YamlNode.Mapping own = mappingOfParams(owner, findings);
        if (owner.equals(settings)) {
            return own;
        }
        Stream<YamlNode.Entry> beneath = mappingOfParams(settings, findings).entries().stream()
                .filter(entry -> own.entry(entry.key().text()).isEmpty());
        return new YamlNode.Mapping(
                Stream.concat(own.entries().stream(), beneath).toList(), own.path(), own.position());
    }

    static YamlNode.Mapping mappingOfParams(Settings owner, Findings findings) {
        if (owner.find(NodeKeys.PARAMS).orElse(null) instanceof YamlNode.Mapping mapping) {
            return mapping;
        }
        if (owner.has(NodeKeys.PARAMS)) {
            findings.add(owner.error(Code.BAD_VALUE, NodeKeys.PARAMS, "'params' takes keys and values."));
        }
        return owner.emptyChild(NodeKeys.PARAMS.key()).yaml();
    }

    private Optional<Write> write(Optional<Call> call) {
        Optional<Write> written = settings.find(NodeKeys.WRITE)
                .flatMap(block -> connections.locateTable(block, findings).map(location -> write(location, block)));
        Optional<Reference> target = findings.references().stream()
                .filter(reference -> reference.meaning() == Meaning.TARGET)
                .findFirst()
                .or(() -> call.filter(
                                called -> called.kind().map(Kind::family).equals(Optional.of(Kind.Family.PATTERN)))
                        .flatMap(called -> byConnection(called.params())));
        if (target.isEmpty() || (written.isEmpty() && settings.has(NodeKeys.WRITE))) {
            return written;
        }
        Format format = written.map(write -> write.location().format()).orElse(connections.usualFormat());
        Optional<Location> named = connections.locate(target.get(), format, findings);
        if (written.isEmpty()) {
            return named.map(location -> write(location, settings.group(NodeKeys.WRITE)));
        }
        if (named.isPresent() && !sameTable(named.get(), written.get().location())) {
            findings.add(Problem.error(
                    Code.BAD_VALUE,
                    target.get().position(),
                    "'target' names %s, but the node writes %s. Remove 'target', or make them the same table."
                            .formatted(
                                    target.get().name(),
                                    written.get().location().describe())));
        }
        return written;
    }

    /** The target that params give as a {@code connection} and a {@code path}. */
    private Optional<Reference> byConnection(Settings params) {
        if (params.has(PlaceKeys.CONNECTION) != params.has(PlaceKeys.PATH)) {
            findings.add(params.error(
                    Code.MISSING_KEY,
                    PlaceKeys.PATH,
                    "'connection' and 'path' name the table together. Give both, or neither."));
        }
        return params.find(PlaceKeys.CONNECTION)
                .flatMap(connection -> params.find(PlaceKeys.PATH)
                        .map(path -> new Reference(
                                Meaning.TARGET, connection + "." + path, params.position(PlaceKeys.PATH))));
    }

    /** The place that a quarantine block names, else a Parquet file beside the node's table. */
    private Optional<Location> quarantine(Optional<Call> call, Optional<Write> write) {
        Optional<Settings> block = call.flatMap(called -> called.params().find(QuarantineKeys.OF_FACT))
                .filter(found -> found.has(PlaceKeys.CONNECTION));
        List<Location> named = Stream.concat(
                        block.stream(), settings.group(NodeKeys.VALIDATION).find(QuarantineKeys.OF_TESTS).stream())
                .flatMap(each ->
                        connections
                                .locate(each, QuarantineKeys.format(each, connections.usualFormat()), findings)
                                .stream())
                .distinct()
                .toList();
        if (named.size() > 1) {
            findings.unsupported(
                    block.orElseThrow().position(),
                    "a node with two quarantines: give its orphans and its tests the same one");
        }
        if (!named.isEmpty()) {
            refuseUnlessDelta(named.get(0), settings.position(NodeKeys.NAME));
            return Optional.of(named.get(0));
        }
        if (write.map(Write::location).orElse(null) instanceof Location.OnCluster table) {
            return Optional.of(table.beside(table.describe() + "_quarantine"));
        }
        if (write.map(Write::location).orElse(null) instanceof Location.InDatabase table) {
            return Optional.of(table.named(
                    new TableName(table.name().schema(), table.name().table() + "_quarantine")));
        }
        return write.map(Write::location)
                .filter(Location.File.class::isInstance)
                .map(Location.File.class::cast)
                .map(table -> new Location.File(
                        table.path()
                                .resolveSibling(table.describe().replaceFirst("\\.\\w+$", "") + "_quarantine.parquet"),
                        Format.PARQUET));
    }

    /** A target often leaves off the file's extension. */
    private static boolean sameTable(Location target, Location written) {
        return target.equals(written)
                || (target instanceof Location.File bare
                        && written instanceof Location.File file
                        && file.path()
                                .toString()
                                .equals(bare.path() + "." + file.format().word()));
    }
}
