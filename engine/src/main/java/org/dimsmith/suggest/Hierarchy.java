package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.dimsmith.sql.Column;

/** Finds the levels that a dimension's members roll up to, such as city, state and country. */
final class Hierarchy {
    private static final int MOST_CHAINS = 3;
    private static final int FEW_VALUES = 12;

    private Hierarchy() {}

    /** Separate chains in which each level determines a coarser one, finest first. */
    static List<List<Column>> of(Sample sample, Column key, List<Column> attributes) {
        Field keyField = sample.field(key);
        int[] members = sample.groups(keyField).firstRows().toArray();
        List<Field> levels = new ArrayList<>(attributes.stream()
                .map(sample::field)
                .filter(field -> field.isText()
                        && field.distinct > 1
                        && field.distinct < 0.8 * keyField.distinct
                        && field.spread >= 0.5)
                .sorted(Comparator.comparingLong((Field field) -> field.distinct))
                .toList());
        List<List<Column>> found = new ArrayList<>();
        List<Field> chain = bestChain(levels, members);
        while (isWorthNaming(chain, keyField, found.isEmpty()) && found.size() < MOST_CHAINS) {
            found.add(Field.columns(chain));
            levels.removeAll(chain);
            levels.removeIf(new Groups(chain.get(0), Arrays.stream(members))::determineExactly);
            chain = bestChain(levels, members);
        }
        return found;
    }

    /** Any column that repeats is a level of a kind, so one alone has to be coarse. */
    private static boolean isWorthNaming(List<Field> chain, Field key, boolean first) {
        if (chain.size() != 1) {
            return !chain.isEmpty();
        }
        Field level = chain.get(0);
        return Hint.LEVEL.fits(level.column)
                ? first || 2 * level.distinct <= key.distinct
                : first && level.distinct <= FEW_VALUES;
    }

    private static List<Field> bestChain(List<Field> levels, int[] members) {
        List<List<Field>> chains = new ArrayList<>();
        for (Field level : levels) {
            Groups groups = new Groups(level, Arrays.stream(members));
            List<Field> above = best(chains.stream()
                    .filter(chain -> chain.get(0).distinct < level.distinct && groups.determineExactly(chain.get(0))));
            chains.add(Stream.concat(Stream.of(level), above.stream()).toList());
        }
        return best(chains.stream());
    }

    private static List<Field> best(Stream<List<Field>> chains) {
        return chains.max(Comparator.comparingInt(Hierarchy::weight)
                        .thenComparingInt(
                                chain -> -Wording.names(Field.columns(chain)).length()))
                .orElse(List.of());
    }

    /** A supplier determines both its country and its contact's title, and only the names tell which is a level. */
    private static int weight(List<Field> chain) {
        return chain.stream()
                .mapToInt(level -> Hint.LEVEL.fits(level.column) ? 2 : 1)
                .sum();
    }
}
