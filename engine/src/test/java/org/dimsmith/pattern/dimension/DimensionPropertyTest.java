package org.dimsmith.pattern.dimension;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dimsmith.Workshop;
import org.dimsmith.change.Count;
import org.dimsmith.change.Counts;
import org.dimsmith.pattern.dimension.Scenario.SourceRow;
import org.dimsmith.plan.LoadOptions;
import org.dimsmith.plan.NodePlan;
import org.dimsmith.plan.Plan;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random designs and loads, against a row-by-row model. {@code -Dseeds=500} runs more of them. */
class DimensionPropertyTest {
    private static final int MEMBERS = 6;
    private static final int LOADS = 5;
    private static final int DAYS_APART = 10;
    private static final List<Count> MEMBER_COUNTS =
            List.of(Count.INSERTED, Count.VERSIONED, Count.OVERWRITTEN, Count.DELETED, Count.UNCHANGED, Count.MISSING);

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 16));
    }

    /** Neighbouring seeds give java.util.Random nearly the same first numbers. */
    private static Random random(int seed) {
        return new Random(seed * 0x9E3779B97F4A7C15L);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyLoadGivesWhatTheModelGives(int seed) {
        Random random = random(seed);
        Scenario scenario = Scenario.random(random);
        Workshop shop = new Workshop(folder);
        shop.nodes(scenario.node());
        DimensionModel model = new DimensionModel(scenario);
        Map<Integer, List<SourceRow>> sent = new HashMap<>();
        Map<String, String> memberOfKey = new HashMap<>();
        for (int load = 1; load <= LOADS; load++) {
            int today = load * DAYS_APART;
            List<SourceRow> batch = batch(random, scenario, sent, today);
            shop.file("in/c.csv", scenario.csv(batch));
            LoadOptions options = LoadOptions.at(Scenario.START.plusDays(today).atStartOfDay());
            String context = "load " + load + " of\n" + scenario.node() + scenario.csv(batch);
            List<String> before = model.rows();
            Counts expected = model.load(batch, today);

            Counts previewed;
            try (Plan plan = shop.open().preview(options)) {
                NodePlan node = plan.nodes().get(0);
                assertThat(node.problems()).as(context).isEmpty();
                previewed = node.counts();
                assertThat(Workshop.lines(plan.database()
                                .rows(scenario.query(node.outcome()
                                        .orElseThrow()
                                        .change()
                                        .result()
                                        .sql()))))
                        .as(context)
                        .isEqualTo(model.rows());
            }
            assertThat(shop.run(options).counts("dim")).as(context).isEqualTo(previewed);
            assertThat(MEMBER_COUNTS.stream().map(previewed::get))
                    .as(context)
                    .isEqualTo(MEMBER_COUNTS.stream().map(expected::get).toList());
            assertThat(shop.query(scenario.query("dim"))).as(context).isEqualTo(model.rows());
            model.rows().stream()
                    .map(row -> row.split(","))
                    .forEach(cells -> assertThat(memberOfKey.computeIfAbsent(cells[0], key -> cells[1]))
                            .isEqualTo(cells[1]));

            if (random.nextBoolean()) {
                Map<String, String> files = shop.tables();
                shop.run(LoadOptions.at(Scenario.START.plusDays(today + 1L).atStartOfDay()));
                assertThat(shop.tables()).as("a rerun after " + context).isEqualTo(files);
            } else if (load > 1 && !before.equals(model.rows())) {
                shop.open().undo();
                assertThat(shop.query(scenario.query("dim")))
                        .as("undo of " + context)
                        .isEqualTo(before);
                shop.run(options);
            }
        }
        assertThat(shop.query("SELECT count(*) FROM dim WHERE sk = 0"))
                .containsExactly(scenario.unknownMember() ? "1" : "0");
    }

    /** Changes, nulls, absences, returns and exact repeats. Dated rows come late too, unless the source is a full list. */
    private static List<SourceRow> batch(
            Random random, Scenario scenario, Map<Integer, List<SourceRow>> sent, int today) {
        List<SourceRow> batch = new ArrayList<>();
        for (int member = 0; member < MEMBERS; member++) {
            List<SourceRow> earlier = sent.computeIfAbsent(member, key -> new ArrayList<>());
            int rows = member > 0 && random.nextInt(4) == 0 ? 0 : scenario.dated() ? 1 + random.nextInt(2) : 1;
            for (int i = 0; i < rows; i++) {
                Optional<SourceRow> latest = earlier.stream().max(Comparator.comparingInt(SourceRow::seen));
                int seen = !scenario.dated()
                        ? today
                        : scenario.closes() ? today - 1 - random.nextInt(DAYS_APART - 2) : random.nextInt(today);
                SourceRow fresh = new SourceRow(
                        member,
                        Scenario.values(random, latest.map(SourceRow::values).orElse(List.of())),
                        seen);
                SourceRow row = earlier.stream()
                        .filter(old -> old.seen() == seen)
                        .findFirst()
                        .or(() -> latest.filter(old -> scenario.dated() && random.nextInt(3) == 0))
                        .orElse(fresh);
                earlier.add(row);
                batch.addAll(Collections.nCopies(random.nextInt(8) == 0 ? 2 : 1, row));
            }
        }
        Collections.shuffle(batch, random);
        return batch;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void datedRowsGiveOneHistoryInAnyOrder(int seed) {
        Random random = random(seed);
        Scenario scenario = new Scenario(
                2,
                false,
                true,
                List.of(Rule.TRACK, Rule.TRACK, Rule.FOLLOW, Rule.OVERWRITE),
                List.of(true, false, true, false),
                true,
                false,
                false,
                false);
        List<SourceRow> rows = new ArrayList<>();
        IntStream.range(0, 24)
                .forEach(i -> rows.add(new SourceRow(
                        i % 3,
                        Scenario.values(
                                random, i < 3 ? List.of() : rows.get(i - 3).values()),
                        i)));
        Set<List<String>> histories = new HashSet<>();
        for (int batchSize : List.of(24, 8, 5)) {
            Workshop shop = new Workshop(folder.resolve("batches of " + batchSize));
            shop.nodes(scenario.node());
            Collections.shuffle(rows, random);
            for (int first = 0; first < rows.size(); first += batchSize) {
                shop.file("in/c.csv", scenario.csv(rows.subList(first, Math.min(rows.size(), first + batchSize))));
                shop.run("2024-06-01");
            }
            histories.add(shop.query("SELECT * EXCLUDE (sk) FROM dim ORDER BY id, valid_from"));
        }
        assertThat(histories)
                .singleElement()
                .satisfies(history -> assertThat(history).hasSizeGreaterThan(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void insertOnlyKeepsOneKeyForEachCombination(int seed) {
        Random random = random(seed);
        Workshop shop = new Workshop(folder);
        shop.nodes(Workshop.dimension("strategy: insert_only, hash_col: h"));
        Map<String, Integer> keys = new LinkedHashMap<>();
        for (int load = 1; load <= LOADS; load++) {
            List<String> rows = Stream.generate(() -> random.nextInt(3) + ","
                            + String.join(
                                    ",", Scenario.values(random, List.of()).subList(0, 2)))
                    .limit(6)
                    .toList();
            shop.file("in/c.csv", "id,a,b", String.join("\n", rows));
            shop.run("2024-01-0" + load);
            rows.stream()
                    .sorted(Comparator.comparing(row -> (row + ",").replaceAll(",(?=,)", ",z")))
                    .forEach(row -> keys.putIfAbsent(row, keys.size() + 1));
            assertThat(shop.query("SELECT sk, id, a, b FROM dim ORDER BY sk"))
                    .isEqualTo(keys.entrySet().stream()
                            .map(row -> row.getValue() + "," + row.getKey())
                            .toList());
        }
        assertThat(shop.query("SELECT count(DISTINCT h) FROM dim")).containsExactly(String.valueOf(keys.size()));
    }
}
