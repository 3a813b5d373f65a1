package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dimsmith.profile.KeyFinder;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Row;

/** Finds how files refer to each other, by matching values. The links form no cycle. */
final class FileLinks {
    private static final double NEARLY_UNIQUE = 0.9;

    private final Database database;
    private final List<String> notes;
    private final List<FileLink> links = new ArrayList<>();

    FileLinks(List<Input> inputs, Database database, List<String> notes) {
        this.database = database;
        this.notes = notes;
        List<FileLink> likely = new ArrayList<>();
        for (Input to : inputs.size() > 1 ? inputs : List.<Input>of()) {
            keyOf(to)
                    .ifPresent(key -> inputs.stream()
                            .filter(from -> !from.equals(to))
                            .forEach(from -> likely.addAll(matches(from, to, key))));
        }
        likely.stream()
                .sorted(Comparator.comparing(FileLink::named)
                        .thenComparing(link -> link.matched() == link.filled())
                        .thenComparingDouble(FileLink::coverage)
                        .thenComparingLong(link -> link.from().count())
                        .reversed())
                .forEach(this::offer);
    }

    List<FileLink> from(Input input) {
        return links.stream()
                .filter(link -> link.from().equals(input))
                .sorted(Comparator.comparingInt(link -> input.columns().indexOf(link.column())))
                .toList();
    }

    boolean leadTo(Input input) {
        return links.stream().anyMatch(link -> link.to().equals(input));
    }

    private void offer(FileLink link) {
        boolean columnTaken =
                from(link.from()).stream().anyMatch(other -> other.column().equals(link.column()));
        if (!columnTaken && (link.named() || !leadTo(link.to())) && !reaches(link.to(), link.from())) {
            links.add(link);
        }
    }

    private boolean reaches(Input start, Input end) {
        return start.equals(end) || from(start).stream().anyMatch(link -> reaches(link.to(), end));
    }

    /** The first column that is named like a key, else the first that is one. */
    private Optional<Column> keyOf(Input input) {
        List<Column> columns = input.columns().stream()
                .filter(column ->
                        KeyFinder.canBeKey(column.type()) && !column.type().isTime())
                .sorted(Comparator.comparing(column -> !KeyFinder.isNamedLikeKey(column)))
                .limit(4)
                .toList();
        for (Column column : columns) {
            long distinct = database.row("SELECT count(DISTINCT %s) FROM %s".formatted(column.sql(), input.rows()))
                    .number(0);
            if (distinct == input.count()) {
                return Optional.of(column);
            }
            if (KeyFinder.isNamedLikeKey(column) && distinct >= NEARLY_UNIQUE * input.count()) {
                notes.add("No file is linked to %s, because its %s is empty or repeated in %s."
                        .formatted(input.name(), column.name(), Wording.count(input.count() - distinct, "row")));
                break;
            }
        }
        return Optional.empty();
    }

    private List<FileLink> matches(Input from, Input to, Column key) {
        List<FileLink> found = new ArrayList<>();
        for (Column column : from.columns()) {
            FileLink untried = new FileLink(from, column, to, key, 0, 0, 0);
            if (!KeyFinder.canBeKey(column.type())
                    || (column.type().kind() != key.type().kind() && !untried.named())) {
                continue;
            }
            Row row = database.row(
                    """
                    SELECT sum(ds$n), sum(ds$n) FILTER (%2$s IS NOT NULL), count(%2$s), count(*)
                    FROM (SELECT %1$s, count(*) AS ds$n FROM %3$s WHERE %1$s IS NOT NULL GROUP BY 1) f
                    LEFT JOIN %4$s t ON %5$s""".formatted(column.sql(), key.of("t"), from.rows(), to.rows(), untried.condition("f", "t")));
            FileLink link = new FileLink(from, column, to, key, row.number(0), row.number(1), row.number(2));
            boolean ownKey = row.number(3) == from.count() && !link.named();
            if (link.isLikely() && !ownKey) {
                found.add(link);
            }
        }
        return found;
    }
}
