package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.design.Names;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;

/** One table of events as a fact and its dimensions, between which the user can move columns. */
final class Flat {
    private final String name;
    private final Input input;
    private final Sample sample;
    private final Sharing sharing;
    private final List<ProposedFact.Role> links;
    private final List<String> evidence;
    private final TableNames names;
    private final Database database;
    /** Replaced whole, so that a move that fails changes nothing. */
    private Map<String, ProposedDimension> dimensions = new LinkedHashMap<>();

    Flat(Input input, List<ProposedFact.Role> links, List<String> evidence, TableNames names, Database database) {
        this.input = input;
        this.links = links;
        this.evidence = evidence;
        this.names = names;
        this.database = database;
        name = names.take("fact_" + Names.subject(input.name()));
        sample = Sample.of(input, database);
        sharing = new Sharing(
                input,
                sample,
                links.stream().map(link -> sample.field(link.column())).toList(),
                database);
        List<Column> clocks = clocksWithout(sharing.entities.stream()
                .flatMap(entity -> Field.columns(entity.attributes()).stream())
                .toList());
        for (Entities.Entity entity : sharing.entities) {
            String table = names.take("dim_" + entity.subject(Names.singular(Names.subject(input.name()))));
            dimensions.put(
                    table, check(table, Optional.of(entity.key().column), Field.columns(entity.attributes()), clocks));
        }
        if (!sharing.flags.isEmpty()) {
            String table = names.take("dim_" + Names.singular(Names.subject(input.name())) + "_flags");
            dimensions.put(table, Flags.propose(table, input, sharing.flags, database));
        }
    }

    private List<Column> clocksWithout(List<Column> gone) {
        return Field.columns(sample.clocks()).stream()
                .filter(clock -> !gone.contains(clock))
                .toList();
    }

    private ProposedDimension check(String table, Optional<Column> key, List<Column> attributes, List<Column> clocks) {
        return key.map(column -> new DimensionCheck(input, column, attributes, database)
                        .propose(table, clocks, Hierarchy.of(sample, column, attributes)))
                .orElseGet(() -> Flags.propose(
                        table, input, attributes.stream().map(sample::field).toList(), database));
    }

    private Optional<String> foundBy(Column column) {
        return Stream.concat(
                        links.stream()
                                .filter(link -> link.column().equals(column))
                                .map(ProposedFact.Role::dimension),
                        dimensions.values().stream()
                                .filter(each -> each.key().equals(Optional.of(column)))
                                .map(ProposedDimension::name))
                .findFirst();
    }

    /** The tables that a column of {@code table} can move to. The last may be a new dimension, with the column as its key. */
    List<String> homesFor(String table, Column column) {
        List<String> homes = new ArrayList<>(List.of(name));
        homes.addAll(dimensions.keySet());
        boolean isKey = foundBy(column).isPresent();
        boolean aloneAsKey = dimensions.containsKey(table)
                && dimensions.get(table).allColumns().equals(List.of(column));
        if (!homes.remove(table)
                || (table.equals(name) && movedOut().contains(column))
                || (isKey && !aloneAsKey)
                || dimensions.values().stream().anyMatch(each -> each.clock().equals(Optional.of(column)))) {
            return List.of();
        }
        if (sharing.grain.columns().contains(column)) {
            homes.retainAll(List.of(name));
        }
        if (!isKey && sample.field(column).canIdentify()) {
            homes.add(names.free("dim_" + Wording.subject(column)));
        }
        return List.copyOf(homes);
    }

    /** Moves a column, and checks the dimensions that it leaves and joins again. */
    void move(Column column, String to) {
        List<Column> clocks = clocksWithout(
                Stream.concat(movedOut().stream(), Stream.of(column)).toList());
        Map<String, ProposedDimension> next = new LinkedHashMap<>(dimensions);
        next.values().removeIf(dimension -> dimension.key().equals(Optional.of(column)));
        next.replaceAll((table, dimension) ->
                table.equals(to) == dimension.attributes().contains(column)
                        ? dimension
                        : check(
                                table,
                                dimension.key(),
                                input.columns().stream()
                                        .filter(each -> each.equals(column)
                                                ? table.equals(to)
                                                : dimension.attributes().contains(each))
                                        .toList(),
                                clocks));
        if (!to.equals(name) && !next.containsKey(to)) {
            next.put(names.take(to), check(to, Optional.of(column), List.of(), clocks));
        }
        dimensions = next;
    }

    private List<Column> movedOut() {
        return dimensions.values().stream()
                .flatMap(dimension -> dimension.attributes().stream())
                .toList();
    }

    List<ProposedDimension> dimensions() {
        return List.copyOf(dimensions.values());
    }

    /** None if one dimension holds every row and column. */
    Optional<ProposedFact> fact(String calendar) {
        if (dimensions.values().stream()
                .anyMatch(each -> each.columns().size() == input.columns().size()
                        && each.key().map(List::of).equals(Optional.of(sharing.grain.columns())))) {
            return Optional.empty();
        }
        List<Column> gone = new ArrayList<>(movedOut());
        dimensions.values().forEach(dimension -> gone.removeAll(dimension.evened()));
        List<Field> kept = sample.fields().stream()
                .filter(field -> !gone.contains(field.column))
                .toList();
        List<ProposedFact.Role> dates = kept.stream()
                .filter(field -> field.isTime() && field.nulls < sample.total())
                .map(field -> new ProposedFact.Role(field.column, calendar, field.nulls > 0))
                .toList();
        return Optional.of(new ProposedFact(
                name,
                input,
                sharing.grain,
                links,
                dates,
                kept.stream().map(this::describe).toList(),
                Stream.concat(Stream.of(sharing.grain.evidence()), evidence.stream())
                        .toList()));
    }

    private ProposedColumn describe(Field field) {
        Column column = field.column;
        Optional<String> finds = foundBy(column);
        if (sharing.grain.columns().contains(column)) {
            String also = finds.map(table -> ", and finds its row in " + table).orElse("");
            return new ProposedColumn(column, ProposedColumn.Use.GRAIN, "Tells the rows apart" + also + ".");
        }
        if (movedOut().contains(column)) {
            return new ProposedColumn(
                    column,
                    ProposedColumn.Use.DETAIL,
                    "Its dimension has the usual value; each row keeps its own here.");
        }
        return finds.map(table ->
                        new ProposedColumn(column, ProposedColumn.Use.LOOKUP, "Finds its row in " + table + "."))
                .orElseGet(() -> sharing.describe(field));
    }
}
