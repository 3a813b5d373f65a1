package org.dimsmith.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dimsmith.design.Names;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.SqlType;

/** Finds the things that a flat table repeats: a key, and the columns that it determines. */
final class Entities {
    /** An order has a few lines. A key with one date and many more rows than this is a member with a birthday. */
    static final int MOST_LINES = 20;

    private static final int MOST_CLOCKS = 4;
    private static final double TWIN_SHARE = 0.75;

    /** A key and what depends on it. */
    record Entity(Field key, List<Field> attributes) {
        /** The attributes that tell members apart about as well as the key does. */
        private Stream<Field> twins() {
            return attributes.stream()
                    .filter(field -> field.canIdentify() && field.distinct >= TWIN_SHARE * key.distinct);
        }

        /** An id stays the key even where a few members have two email addresses, which therefore explain more. */
        private Entity withNamedKey() {
            return twins().filter(twin -> twin.isNamedLikeKey() && !key.isNamedLikeKey() && twin.nulls <= key.nulls)
                    .findFirst()
                    .map(twin -> new Entity(
                            twin,
                            attributes.stream()
                                    .map(field -> field.equals(twin) ? key : field)
                                    .toList()))
                    .orElse(this);
        }

        /** What to call its members. A key that is just called id or code leaves that to the other columns, or to the file. */
        String subject(String file) {
            String own = Wording.subject(key.column);
            List<String> prefixes = attributes.stream()
                    .map(field -> Names.snake(field.column.name()).replaceFirst("_.*", ""))
                    .distinct()
                    .toList();
            if (!own.equals(Names.snake(key.column.name()))) {
                return own;
            }
            if (prefixes.size() == 1 && attributes.size() > 1) {
                return prefixes.get(0);
            }
            return !own.matches("id|key|code|no|number|sku|iso|name")
                    ? own
                    : twins().filter(Field::isText)
                            .filter(twin -> !own.equals("id")
                                    || Names.snake(twin.column.name()).endsWith("_name"))
                            .map(twin -> Wording.subject(twin.column))
                            .filter(name -> !name.equals("name"))
                            .findFirst()
                            .orElse(file);
        }
    }

    private final Sample sample;
    private final Map<Field, Groups> timeOrder = new LinkedHashMap<>();
    private final List<Entity> headers = new ArrayList<>();
    private final List<Entity> members = new ArrayList<>();
    private final Set<Field> calendarParts = new HashSet<>();

    /** Looks among the {@code free} fields. */
    Entities(Sample sample, List<Field> free, Cancellation cancellation) {
        this.sample = sample;
        sample.clocks().stream().limit(MOST_CLOCKS).forEach(clock -> timeOrder.put(clock, sample.groups(clock)));
        free.stream()
                .filter(field -> timeOrder.values().stream().anyMatch(days -> days.determine(field)))
                .forEach(calendarParts::add);
        List<Entity> candidates = new ArrayList<>();
        for (Field key : free) {
            cancellation.check();
            if (key.canIdentify() && key.distinct > 1) {
                Groups groups = sample.groups(key);
                Entity entity = new Entity(key, dependents(key, groups, free));
                (isHeader(key, groups) ? headers : candidates).add(entity);
            }
        }
        List<Field> left = new ArrayList<>(free);
        headers.forEach(header -> left.remove(header.key()));
        for (Optional<Entity> best = best(candidates, left); best.isPresent(); best = best(candidates, left)) {
            members.add(best.get().withNamedKey());
            left.remove(best.get().key());
            left.removeAll(best.get().attributes());
        }
        members.sort(Comparator.comparingInt(entity -> free.indexOf(entity.key())));
    }

    /** Events of several rows, such as orders. Their keys stay in the fact. */
    List<Entity> headers() {
        return headers;
    }

    List<Entity> members() {
        return members;
    }

    private boolean isHeader(Field key, Groups groups) {
        boolean dated = timeOrder.keySet().stream().anyMatch(groups::determine)
                && timeOrder.keySet().stream().allMatch(clock -> groups.determine(clock) || groups.keepClose(clock));
        return sample.total() < key.distinct * MOST_LINES && (dated || Hint.DOCUMENT.fits(key.column));
    }

    private List<Field> dependents(Field key, Groups groups, List<Field> free) {
        Map<Field, Groups> inTime = new LinkedHashMap<>();
        timeOrder.forEach((clock, days) -> inTime.put(clock, new Groups(key, days.order())));
        return free.stream()
                .filter(field -> !field.equals(key))
                .filter(field -> groups.determine(field)
                        || (mayHaveHistory(key, field)
                                && inTime.entrySet().stream()
                                        .anyMatch(order -> order.getValue().seeHistory(field, order.getKey()))))
                .toList();
    }

    /** A price that changes is a measure, and the year changes for everyone at once. */
    private boolean mayHaveHistory(Field key, Field field) {
        return (field.canIdentify() || field.column.type().equals(SqlType.BOOLEAN))
                && field.distinct <= 3 * key.distinct
                && !calendarParts.contains(field);
    }

    /** The key that explains most of what is left. Among equals, an id is named like one, or is short. */
    private Optional<Entity> best(List<Entity> candidates, List<Field> left) {
        return candidates.stream()
                .filter(entity -> left.contains(entity.key()))
                .map(entity -> new Entity(
                        entity.key(),
                        entity.attributes().stream().filter(left::contains).toList()))
                .filter(this::isThing)
                .min(Comparator.comparingInt(
                                (Entity entity) -> -entity.attributes().size())
                        .thenComparing(entity -> !entity.key().isNamedLikeKey())
                        .thenComparingDouble(entity -> entity.key().meanLength));
    }

    /** A quantity that determines an amount or a size is arithmetic, and a remark that seldom repeats is no key. */
    private boolean isThing(Entity entity) {
        Field key = entity.key();
        if (key.isNamedLikeKey() || entity.twins().anyMatch(Field::isText)) {
            return !entity.attributes().isEmpty();
        }
        return 2 * key.distinct <= sample.total() - key.nulls
                && (key.isNumber()
                        ? entity.attributes().stream().filter(Field::isText).count() > 1
                        : !entity.attributes().isEmpty());
    }
}
