package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dimsmith.model.Node;
import org.dimsmith.model.Read;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.problem.Suggestions;
import org.dimsmith.read.ReadMemory;
import org.dimsmith.read.ReadRequest;
import org.dimsmith.read.Source;
import org.dimsmith.read.Sources;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Rows;
import org.dimsmith.sql.Sql;

/** Reads the user's files just as the proposed project will. */
final class Inputs {
    private static final int MOST_COLUMNS = 500;
    private static final long ROWS_PER_FILE = 1L << 40;

    private Inputs() {}

    /** One input for each set of columns. */
    static List<Input> read(List<Node> sources, Database database, Consumer<String> progress, List<String> notes) {
        Map<Set<String>, List<Input>> alike = new LinkedHashMap<>();
        for (Node source : sources) {
            progress.accept("Reading " + source.read().orElseThrow().location().describe());
            Input input = read(source, database, notes);
            Set<String> names = input.columns().stream()
                    .map(column -> column.name().toLowerCase(Locale.ROOT))
                    .collect(Collectors.toSet());
            alike.computeIfAbsent(names, _ -> new ArrayList<>()).add(input);
        }
        return alike.values().stream()
                .map(parts -> stack(parts, database, notes))
                .toList();
    }

    private static Input read(Node node, Database database, List<String> notes) {
        Read read = node.read().orElseThrow();
        String file = read.location().describe();
        Source source;
        try {
            source = Sources.read(
                    new ReadRequest(read, Sources.files(read), node.columns(), List.of(), ReadMemory.NONE), database);
        } catch (Refusal refusal) {
            // The positions may be in a project file that does not exist yet.
            throw (Refusal) new Refusal(refusal.problems().stream()
                            .map(problem -> Problem.error(problem.code(), problem.message()))
                            .toList())
                    .initCause(refusal);
        }
        source.notes().forEach(note -> notes.add(note.message()));
        long count = database.count(source.rows().relation());
        if (count == 0) {
            throw new Refusal(Code.BAD_FILE, file + " has no rows, so there is nothing to find a star in.");
        }
        if (source.rows().columns().size() > MOST_COLUMNS) {
            throw new Refusal(
                    Code.TOO_LARGE,
                    "%s has more than %s columns, which is too many to search.".formatted(file, MOST_COLUMNS));
        }
        // The reader finds a row's line by reading the file up to it, which is too slow for a list of odd rows.
        Rows rows = new Rows(source.rows().relation(), order -> file + " data row " + Wording.number(order));
        return new Input(node.name(), List.of(node.name()), Optional.empty(), rows, count);
    }

    private static Input stack(List<Input> parts, Database database, List<String> notes) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        String union = "\nUNION ALL BY NAME ";
        List<String> names = parts.stream().map(Input::name).toList();
        notes.add(
                Suggestions.list(names)
                        + " have the same columns, so their rows are stacked. If they are one list on different days, suggest from one of them and backfill the others.");
        Relation stacked = database.view(
                "stacked",
                IntStream.range(0, parts.size())
                        .mapToObj(i -> "SELECT %1$s, %2$s + %3$s AS %2$s FROM %4$s"
                                .formatted(
                                        Sql.names(parts.get(i).columns()),
                                        Rows.ORDER,
                                        i * ROWS_PER_FILE,
                                        parts.get(i).rows()))
                        .collect(Collectors.joining(union)));
        return new Input(
                names.get(0),
                names,
                Optional.of(names.stream()
                        .map(name -> "SELECT * FROM " + Sql.name(name))
                        .collect(Collectors.joining(union))),
                new Rows(
                        stacked,
                        order -> parts.get((int) (order / ROWS_PER_FILE))
                                .rows()
                                .origin()
                                .describe(order % ROWS_PER_FILE)),
                database.count(stacked));
    }
}
