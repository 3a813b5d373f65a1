package org.dimsmith.change;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A load's counts. One that was never set is 0. */
public record Counts(@JsonProperty("values") Map<Count, Long> values) {
    public static final Counts NONE = new Counts(Map.of());

    public long get(Count count) {
        return values.getOrDefault(count, 0L);
    }

    public Counts plus(Count count, long amount) {
        return plus(new Counts(Map.of(count, amount)));
    }

    public Counts plus(Counts other) {
        Map<Count, Long> sum = new EnumMap<>(Count.class);
        sum.putAll(values);
        other.values.forEach((count, amount) -> sum.merge(count, amount, Long::sum));
        return new Counts(Collections.unmodifiableMap(sum));
    }

    /** What happened, such as {@code 3 new, 2 versioned, 9 unchanged}. */
    public String summary() {
        String happened = Arrays.stream(Count.values())
                .filter(count -> count.compareTo(Count.INSERTED) >= 0 && get(count) != 0)
                .map(count -> String.format(
                        Locale.ROOT, "%,d %s", get(count), get(count) == 1 ? count.labelOfOne() : count.label()))
                .collect(Collectors.joining(", "));
        return happened.isEmpty() ? "no rows" : happened;
    }
}
