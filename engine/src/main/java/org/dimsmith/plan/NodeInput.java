package org.dimsmith.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dimsmith.change.Table;
import org.dimsmith.model.ColumnSpec;
import org.dimsmith.model.Format;
import org.dimsmith.model.Input;
import org.dimsmith.model.Location;
import org.dimsmith.model.Node;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.model.Read;
import org.dimsmith.model.ReadKeys;
import org.dimsmith.pattern.aggregate.Aggregation;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Position;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.problem.Suggestions;
import org.dimsmith.read.ReadMemory;
import org.dimsmith.read.ReadRequest;
import org.dimsmith.read.Source;
import org.dimsmith.read.Sources;
import org.dimsmith.read.TypedSource;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Rows;
import org.dimsmith.sql.RowsRefusal;
import org.dimsmith.sql.Sql;
import org.dimsmith.state.Memory;
import org.dimsmith.store.TableSources;

/** Gets one node its input: from a source, from a table of the project, or from the node before it. */
record NodeInput(Planner planner, Node node, Day day, Consumer<Problem> notes) {
    /** The rows, and any lines that the reader set aside. */
    record Found(Rows rows, Optional<Relation> setAside) {}

    /** The read that a node makes on this day. */
    static Optional<Read> read(Node node, Day day) {
        return Optional.ofNullable(day.sources().get(node.id()))
                .map(file -> new Read(file, node.settings().group(NodeKeys.READ)))
                .or(node::read);
    }

    /** Empty if a check cannot go on for want of data. */
    Optional<Found> find() {
        Optional<Read> read = read(node, day);
        if (read.isPresent()) {
            return fromSource(read.get());
        }
        Optional<Input> main = node.phases().mainInput();
        if (main.isPresent()) {
            return main.get() instanceof Input.OfSource source
                    ? fromSource(source.read())
                    : Optional.of(new Found(asDeclared(rowsOf(main.get())), Optional.empty()));
        }
        if (node.input().isPresent()) {
            return Optional.of(new Found(
                    asDeclared(planner.outcome(node, node.input().get()).rows()), Optional.empty()));
        }
        if (node.columns().isEmpty()) {
            throw new Refusal(
                    Code.MISSING_KEY,
                    node.name() + " has no input. Give it a file to read, or link a node to it (depends_on).");
        }
        Problem noData = Problem.error(
                Code.MISSING_FILE,
                node.position(),
                node.name() + " has columns but no data yet. Give it a file to read before you run.");
        if (planner.purpose() == Purpose.RUN) {
            throw new Refusal(noData);
        }
        notes.accept(noData.as(Problem.Severity.NOTICE));
        return Optional.of(new Found(Sources.declaredOnly(node.columns(), planner.database()), Optional.empty()));
    }

    /** The rows of one input: what another node has written, else its result, or a source as it is. */
    Rows rowsOf(Input input) {
        if (input instanceof Input.OfNode named) {
            Node other = planner.project()
                    .node(named.node())
                    .orElseThrow(() -> new Refusal(Suggestions.unknown(
                            Code.UNKNOWN_NAME,
                            named.position(),
                            "There is no node $" + named.node() + ".",
                            "$" + named.node(),
                            planner.project().nodes().stream()
                                    .map(each -> "$" + each.id())
                                    .toList())));
            if (other.write().isEmpty()
                    && other.id().pipeline().equals(node.id().pipeline())) {
                return planner.outcome(node, other.name()).rows();
            }
            return Rows.numbered(
                    other.write()
                            .flatMap(write -> planner.catalog().table(write.location()))
                            .orElseThrow(() -> notThere(
                                    named.position(),
                                    other.write().isEmpty()
                                            ? "%s writes no table that another pipeline could read."
                                                    .formatted(other.id())
                                            : "The table of %s is not there yet. Run the pipeline %s first."
                                                    .formatted(
                                                            other.name(),
                                                            other.id().pipeline()),
                                    other.write().isPresent()))
                            .rows(),
                    other.name());
        }
        Read read = ((Input.OfSource) input).read();
        return fromSource(read, List.of(), List.of(), "." + input.alias())
                .orElseThrow(() -> notThere(read.position(), missing(read), true))
                .rows();
    }

    /** A check goes no further without the data, but finds no fault in that. */
    private Refusal notThere(Position position, String message, boolean mayCome) {
        return new Refusal(Problem.error(Code.MISSING_FILE, position, message)
                .as(mayCome && planner.purpose() == Purpose.CHECK ? Problem.Severity.WARNING : Problem.Severity.ERROR));
    }

    private Optional<Found> fromSource(Read read) {
        return fromSource(read, node.columns(), storedColumns(), "");
    }

    private Optional<Found> fromSource(Read read, List<ColumnSpec> declared, List<Column> held, String keySuffix) {
        Catalog catalog = planner.catalog();
        boolean earlier = read.settings().has(ReadKeys.TIME_TRAVEL);
        if (earlier && read.location().format() != Format.DELTA) {
            throw new Refusal(read.settings()
                    .error(Code.BAD_VALUE, ReadKeys.TIME_TRAVEL, "Only a Delta table has earlier versions to read."));
        }
        Optional<Table> own =
                catalog.holds(read.location()) && !earlier ? catalog.table(read.location()) : Optional.empty();
        if (own.isPresent()) {
            return Optional.of(new Found(
                    asDeclared(Rows.numbered(own.get().rows(), read.location().describe()), declared),
                    Optional.empty()));
        }
        boolean onServer = read.location().isRemote() && !catalog.holds(read.location());
        if (onServer && planner.purpose() == Purpose.CHECK) {
            notes.accept(Problem.error(
                            Code.MISSING_FILE,
                            read.position(),
                            "The columns of %s are checked when you preview or run. Until then its server is not contacted."
                                    .formatted(read.location().describe()))
                    .as(Problem.Severity.NOTICE));
            return Optional.empty();
        }
        List<Path> files = planner.files().of(read);
        if ((files.isEmpty() && !onServer)
                || (catalog.holds(read.location()) && read.location() instanceof Location.InDatabase)) {
            Problem missing = Problem.error(Code.MISSING_FILE, read.position(), missing(read));
            if (planner.purpose() != Purpose.CHECK) {
                throw new Refusal(missing);
            }
            notes.accept(missing.as(Problem.Severity.WARNING));
            return Optional.empty();
        }
        String key = "source " + planner.project().name() + "." + node.id() + keySuffix;
        ReadMemory memory = catalog.recall(key, Memory.OfSource.class)
                .map(Memory.OfSource::spellings)
                .orElse(ReadMemory.NONE);
        try {
            ReadRequest request = new ReadRequest(read, files, declared, held, memory);
            Source source = TableSources.isTable(read.location())
                    ? TableSources.read(
                            request,
                            read.settings().find(ReadKeys.FILTER).stream().toList(),
                            catalog.use(),
                            planner.database())
                    : keySuffix.isEmpty()
                            ? planner.extracts().read(node, request)
                            : Sources.read(request, planner.database());
            source.notes().forEach(note -> notes.accept(note.orAt(read.position())));
            if (!source.memory().equals(memory)) {
                catalog.remember(key, new Memory.OfSource(source.memory()));
            }
            Rows rows = source.rows();
            return Optional.of(new Found(
                    planner.purpose() == Purpose.CHECK
                            ? rows.with(rows.relation().where("false"))
                            : rows,
                    source.setAside()));
        } catch (Refusal refusal) {
            throw refusal instanceof RowsRefusal
                    ? refusal
                    : new Refusal(refusal.problems().stream()
                            .map(problem -> problem.orAt(read.position()))
                            .toList());
        }
    }

    private String missing(Read read) {
        Path folder = planner.project().folder();
        String place = read.location() instanceof Location.OnDisk files
                ? files.formatPath(path -> PortablePaths.formatRelativePath(folder, path))
                : read.location().describe();
        return planner.project().writersOf(read.location()).stream()
                .findFirst()
                .map(writer -> "The table %s is not there yet. Run the pipeline %s first."
                        .formatted(place, writer.id().pipeline()))
                .orElse(
                        read.location() instanceof Location.DuckDbTable table
                                ? "There is no database file at %s. Check the connection's path."
                                        .formatted(table.file())
                                : "There is no %s at %s. Check the path and the connection's base_path."
                                        .formatted(
                                                read.location().format() == Format.DELTA ? "Delta table" : "file",
                                                place));
    }

    /** The source columns of the stored tables that these rows reach unchanged. Their types hold. */
    private List<Column> storedColumns() {
        List<Column> columns = new ArrayList<>();
        for (Node fed :
                planner.project().pipeline(node.id().pipeline()).orElseThrow().nodes()) {
            List<Node> chain = planner.lineage().inputChain(fed);
            if (fed.write().isPresent()
                    && fed.blockers().isEmpty()
                    && chain.contains(node)
                    && fed.phases().steps().isEmpty()
                    && !fed.settings().has(NodeKeys.PRIVACY)
                    && !(Patterns.of(fed).orElse(null) instanceof Aggregation)
                    && chain.stream().skip(1).noneMatch(Node::changesRows)) {
                planner.storedTable(fed, false)
                        .ifPresent(table -> table.rows().columns().stream()
                                .filter(column ->
                                        Column.find(columns, column.name()).isEmpty())
                                .forEach(columns::add));
            }
        }
        return columns;
    }

    /** Rows that were read elsewhere, under the names and types that this node declares. */
    Rows asDeclared(Rows rows) {
        return asDeclared(rows, node.columns());
    }

    private Rows asDeclared(Rows rows, List<ColumnSpec> declared) {
        if (declared.stream()
                .allMatch(spec -> spec.type().isEmpty()
                        && spec.format().isEmpty()
                        && spec.aliases().isEmpty())) {
            return rows;
        }
        Relation withFile = Relation.of(
                "SELECT %s, %s, '' AS %s FROM %s".formatted(Sql.names(rows.columns()), Rows.ORDER, Sources.FILE, rows),
                rows.columns());
        Read unread = new Read(
                new Location.File(Path.of("the input of " + node.name()), Format.PARQUET),
                node.settings().emptyChild(NodeKeys.READ.key()));
        ReadRequest request = new ReadRequest(unread, List.of(), node.columns(), storedColumns(), ReadMemory.NONE);
        return TypedSource.of(rows.with(withFile), request, planner.database()).rows();
    }
}
