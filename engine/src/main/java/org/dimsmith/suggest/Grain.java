package org.dimsmith.suggest;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;

/**
 * The columns that tell a fact's rows apart.
 *
 * @param columns empty if none do
 * @param lasting whether it has an identifier of its own, so that later rows will not repeat it by chance
 */
public record Grain(List<Column> columns, boolean lasting, String evidence) {
    private static final int MOST_COLUMNS = 4;
    private static final int MOST_CANDIDATES = 12;
    private static final int MOST_CHECKS = 8;

    /** Tries the fewest columns first, and among those the {@code candidates} in their order. */
    static Grain find(Input input, Sample sample, List<Field> candidates, Set<Field> identifiers, Database database) {
        List<Field> filled = candidates.stream()
                .filter(field -> field.nulls == 0)
                .limit(MOST_CANDIDATES)
                .toList();
        Iterator<List<Field>> tries = IntStream.range(1, 1 << filled.size())
                .filter(chosen -> Integer.bitCount(chosen) <= MOST_COLUMNS)
                .boxed()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .map(chosen -> IntStream.range(0, filled.size())
                        .filter(i -> (chosen >> i & 1) == 1)
                        .mapToObj(filled::get)
                        .toList())
                .toList()
                .iterator();
        String near = "";
        for (int checks = 0; checks < MOST_CHECKS && tries.hasNext(); ) {
            List<Field> fields = tries.next();
            List<Column> columns = Field.columns(fields);
            long sampled = repeats(fields, sample);
            if (sampled > sample.size() / 100 || (sampled > 0 && !near.isEmpty())) {
                continue;
            }
            checks++;
            long repeats = input.count()
                    - database.row("SELECT count(*) FROM (SELECT DISTINCT %s FROM %s)"
                                    .formatted(Sql.names(columns), input.rows()))
                            .number(0);
            boolean lasting = fields.stream().anyMatch(identifiers::contains);
            if (repeats == 0) {
                return new Grain(
                        columns,
                        lasting,
                        "No two of the %s have the same %s."
                                .formatted(Wording.count(input.count(), "row"), Wording.names(columns)));
            }
            if (near.isEmpty() && lasting && repeats <= input.count() / 100) {
                near = " %s would, but for %s."
                        .formatted(Wording.names(columns), Wording.count(repeats, "repeated row"));
            }
        }
        return new Grain(
                List.of(), false, "No columns tell all rows apart, so there is no grain and every row is kept." + near);
    }

    /** Repeated combinations in the sample, counted until there are plainly too many. */
    private static long repeats(List<Field> fields, Sample sample) {
        if (fields.stream().mapToDouble(field -> field.distinct).reduce(1, (a, b) -> a * b) < sample.total() * 0.7) {
            return sample.size();
        }
        Set<Long> seen = new HashSet<>();
        long repeats = 0;
        for (int row = 0; row < sample.size() && repeats <= sample.size() / 100; row++) {
            long combination = 0;
            for (Field field : fields) {
                combination = combination * field.codeCount + field.codes[row];
            }
            repeats += seen.add(combination) ? 0 : 1;
        }
        return repeats;
    }
}
