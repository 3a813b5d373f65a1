package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;

/** Gathers columns of few values, which belong to no key, in a junk dimension. */
final class Flags {
    private static final int MOST_VALUES = 12;
    private static final int FEW_COMBINATIONS = 64;
    private static final int MOST_COMBINATIONS = 100_000;

    private Flags() {}

    static boolean isFlag(Field field, long rows) {
        boolean few = field.distinct <= Math.min(MOST_VALUES, rows / 2);
        return switch (field.column.type().kind()) {
            case INTEGER -> (field.distinct == 2 && field.isBit()) || (few && Hint.RANK.fits(field.column));
            case TEXT -> few;
            default -> field.column.type().equals(SqlType.BOOLEAN);
        };
    }

    /** As many as keep the dimension well shorter than the fact. A survey's like questions go in together or not at all. */
    static List<Field> choose(List<Field> loose, long rows) {
        Map<Object, List<Field>> alike = new LinkedHashMap<>();
        loose.stream()
                .filter(field -> isFlag(field, rows))
                .sorted(Comparator.comparingLong(field -> field.distinct))
                .forEach(field -> alike.computeIfAbsent(
                                field.distinct > 2 ? field.values : field, _ -> new ArrayList<>())
                        .add(field));
        List<Field> chosen = new ArrayList<>();
        double combinations = 1;
        for (List<Field> fields : alike.values()) {
            double more =
                    combinations * Math.pow(Math.max(1, fields.get(0).values.size()), fields.size());
            if (more <= Math.max(FEW_COMBINATIONS, Math.min(MOST_COMBINATIONS, rows / 2))) {
                combinations = more;
                chosen.addAll(fields);
            }
        }
        return loose.stream().filter(chosen::contains).toList();
    }

    static ProposedDimension propose(String name, Input input, List<Field> flags, Database database) {
        List<Column> columns = Field.columns(flags);
        long combinations = flags.isEmpty()
                ? 0
                : database.count(
                        Relation.of("SELECT DISTINCT %s FROM %s".formatted(Sql.names(columns), input.rows()), columns));
        return new ProposedDimension(
                name,
                input,
                ProposedDimension.Style.COMBINATIONS,
                Optional.empty(),
                false,
                Optional.empty(),
                List.of(),
                List.of(),
                flags.stream()
                        .map(field -> new ProposedColumn(
                                field.column,
                                ProposedColumn.Use.FLAG,
                                Wording.count(field.distinct, "value") + ", tied to no key."))
                        .toList(),
                List.of("A junk dimension: one row for each of the %s of these flags."
                        .formatted(Wording.count(combinations, "combination"))),
                List.of());
    }
}
