package org.dimsmith.pattern.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.dimsmith.Workshop;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.io.TempDir;

/** Any series of incremental loads gives the table that one rebuild from all rows gives. */
class AggregationPropertyTest {
    private static final int LOADS = 4;
    private static final String MARK = "{mode: stateful, column: seen, watermark_lag: 2d}";
    private static final String WINDOW = "{mode: rolling_window, column: seen, lookback: 3}";
    private static final String ANY = "{name: a, expr: AVG(amount)}, {name: b, expr: COUNT(DISTINCT amount)}";

    /** One way to load in parts. A way that folds reads a file that holds only the latest rows. */
    private record Way(String name, String file, String read, String measures, String params, String write) {
        String nodes() {
            @SuppressWarnings("InlineFormatString") // The text is too long to read inline.
            String node = """
                    - name: %s
                      read: {connection: src, path: %s, format: csv%s}
                      pattern: {type: aggregation, params: {grain: [day, shop], measures: [%s]%s}}
                      write: {connection: wh, path: %1$s, format: parquet%s}
                    """;
            return node.formatted(name, file, ", incremental: " + read, measures, params, write);
        }

        String rebuilt() {
            return "- {name: %s_whole, read: {connection: src, path: all.csv, format: csv}, pattern: {type: aggregation, params: {grain: [day, shop], measures: [%s]%s}}, write: {connection: wh, path: %1$s_whole, format: parquet}}\n"
                    .formatted(name, measures, params.contains("having") ? params : "");
        }
    }

    private static final List<Way> WAYS = List.of(
            new Way("marked", "all.csv", MARK, ANY, ", incremental: {merge_strategy: replace}", ""),
            new Way("screened", "all.csv", MARK, ANY, ", having: a > 0", ""),
            new Way(
                    "windowed",
                    "all.csv",
                    WINDOW,
                    ANY,
                    "",
                    ", partition_by: [day], options: {partitionOverwriteMode: dynamic}"),
            new Way(
                    "summed",
                    "new.csv",
                    MARK,
                    "{name: a, expr: SUM(amount)}, {name: b, expr: COUNT(*)}",
                    ", incremental: {merge_strategy: sum}",
                    ""),
            new Way(
                    "least",
                    "new.csv",
                    MARK,
                    "{name: a, expr: MIN(amount)}",
                    ", incremental: {merge_strategy: min}",
                    ""),
            new Way(
                    "greatest",
                    "new.csv",
                    MARK,
                    "{name: a, expr: MAX(amount)}",
                    ", incremental: {merge_strategy: max}",
                    ""));

    @RepeatedTest(3)
    void incrementalLoadsEqualOneRebuild(RepetitionInfo seed, @TempDir Path folder) {
        Random random = new Random(seed.getCurrentRepetition());
        Workshop shop = new Workshop(folder);
        String inParts = WAYS.stream().map(Way::nodes).collect(Collectors.joining());
        shop.nodes(inParts);
        List<String> all = new ArrayList<>();
        LocalDate today = LocalDate.of(2024, 1, 10);
        for (int load = 0; load < LOADS; load++, today = today.plusDays(random.nextInt(3))) {
            List<String> fresh = new ArrayList<>();
            for (int i = random.nextInt(8) + (load == 0 ? 1 : 0); i > 0; i--) {
                fresh.add("%d,2024-01-0%d,%s,%s,%s"
                        .formatted(
                                all.size() + fresh.size(),
                                1 + random.nextInt(3),
                                List.of("", "x", "y").get(random.nextInt(3)),
                                List.of("", "-7", "3", "2.25").get(random.nextInt(4)),
                                today.minusDays(random.nextInt(3))));
            }
            all.addAll(fresh);
            Collections.shuffle(all, random);
            shop.file("in/all.csv", "id,day,shop,amount,seen", String.join("\n", all));
            shop.file("in/new.csv", "id,day,shop,amount,seen", String.join("\n", fresh));
            shop.run(today.toString());
            if (random.nextInt(3) == 0) {
                shop.run(today.toString());
            }
        }
        shop.nodes(inParts, WAYS.stream().map(Way::rebuilt).collect(Collectors.joining()));
        shop.run(today.toString());
        for (Way way : WAYS) {
            String totals = "SELECT day, shop, CAST(COLUMNS('^[ab]$') AS DOUBLE) FROM %s ORDER BY ALL";
            assertThat(shop.query(totals.formatted(way.name())))
                    .as(way.name())
                    .isEqualTo(shop.query(totals.formatted(way.name() + "_whole")));
        }
    }
}
