package org.dimsmith.pattern.dimension;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dimsmith.change.Count;
import org.dimsmith.change.Counts;
import org.dimsmith.pattern.dimension.Scenario.SourceRow;

/** The rules of a dimension, one row at a time and in plain Java, to hold the SQL against. Times are days. */
final class DimensionModel {
    private static final int OPEN = Integer.MAX_VALUE;

    private static final class Version {
        long key;
        List<String> values;
        List<String> previous = Collections.nCopies(Scenario.ATTRIBUTES.size(), "");
        int seen;
        int from;
        int to = OPEN;
        boolean deleted;
    }

    /** What was said of a member on a day: a row, or that it was gone. */
    private record Entry(int day, Optional<SourceRow> row) {}

    private final Scenario scenario;
    private final Map<Integer, List<Entry>> diaries = new TreeMap<>();
    private final Map<Integer, List<Version>> members = new TreeMap<>();
    private final Map<Integer, List<String>> firstValues = new HashMap<>();
    private final Set<Integer> flagged = new HashSet<>();
    private final Map<Long, String> printed = new TreeMap<>();
    private final Map<Long, Integer> stamps = new HashMap<>();
    private long lastKey;

    DimensionModel(Scenario scenario) {
        this.scenario = scenario;
    }

    Counts load(List<SourceRow> batch, int today) {
        Counts counts = Counts.NONE;
        Set<Integer> everyone = new TreeSet<>(members.keySet());
        batch.forEach(row -> everyone.add(row.member()));
        for (int member : everyone) {
            List<SourceRow> rows = batch.stream()
                    .filter(row -> row.member() == member)
                    .distinct()
                    .sorted(Comparator.comparingInt(SourceRow::seen))
                    .toList();
            List<Version> before = members.getOrDefault(member, List.of());
            boolean alive = !before.isEmpty() && before.get(before.size() - 1).to == OPEN && !flagged.contains(member);
            if (rows.isEmpty() && !(alive && scenario.closes())) {
                counts = counts.plus(Count.MISSING, alive ? 1 : 0);
                continue;
            }
            note(member, rows, alive, today);
            long keysBefore = lastKey;
            boolean changed = settle(member, before, today);
            counts = counts.plus(
                    before.isEmpty()
                            ? Count.INSERTED
                            : lastKey > keysBefore
                                    ? Count.VERSIONED
                                    : rows.isEmpty() ? Count.DELETED : changed ? Count.OVERWRITTEN : Count.UNCHANGED,
                    1);
        }
        return counts;
    }

    private void note(int member, List<SourceRow> rows, boolean alive, int today) {
        List<Entry> diary = diaries.computeIfAbsent(member, key -> new ArrayList<>());
        if (rows.isEmpty()) {
            if (scenario.type() == 2) {
                diary.add(new Entry(today, Optional.empty()));
            } else {
                flagged.add(member);
            }
            return;
        }
        flagged.remove(member);
        firstValues.putIfAbsent(member, rows.get(0).values());
        int left = diary.isEmpty() ? -1 : diary.get(diary.size() - 1).day();
        for (SourceRow row : rows) {
            if (!scenario.dated()
                    || diary.stream().noneMatch(entry -> entry.row().equals(Optional.of(row)))) {
                diary.add(new Entry(scenario.dated() ? row.seen() : today, Optional.of(row)));
            }
        }
        SourceRow latest = rows.get(rows.size() - 1);
        if (scenario.dated() && scenario.type() == 2 && !alive && latest.seen() < left) {
            diary.add(new Entry(today, Optional.of(latest)));
        }
        diary.sort(Comparator.comparingInt(Entry::day));
    }

    /** Replays a member's diary. A version keeps the key of the stored one whose start it holds. */
    private boolean settle(int member, List<Version> before, int today) {
        List<Version> versions = new ArrayList<>();
        Version current = null;
        Version last = null;
        for (Entry entry : diaries.get(member)) {
            if (entry.row().isEmpty()) {
                current.to = entry.day();
                current = null;
                continue;
            }
            SourceRow row = entry.row().get();
            Version now = current;
            if (current == null
                    || IntStream.range(0, row.values().size())
                            .anyMatch(i -> scenario.rules().get(i) == Rule.TRACK
                                    && !row.values().get(i).equals(now.values.get(i)))) {
                if (current != null) {
                    current.to = entry.day();
                }
                current = new Version();
                current.from = entry.day();
                current.seen = row.seen();
                versions.add(current);
            }
            List<String> previous = new ArrayList<>(last == null ? current.previous : last.previous);
            for (int i = 0; last != null && i < previous.size(); i++) {
                if (!last.values.get(i).equals(row.values().get(i))) {
                    previous.set(i, last.values.get(i));
                }
            }
            current.previous = previous;
            current.values = row.values();
            current.seen = scenario.type() == 0 && !before.isEmpty()
                    ? before.get(0).seen
                    : scenario.type() == 0 ? current.seen : row.seen();
            last = current;
        }
        boolean changed = false;
        for (Version version : versions) {
            version.deleted = flagged.contains(member);
            version.key = before.stream()
                    .filter(old -> scenario.type() != 2 || (version.from <= old.from && old.from < version.to))
                    .map(old -> old.key)
                    .findFirst()
                    .orElseGet(() -> ++lastKey);
            String line = print(member, version, last);
            if (!line.equals(printed.put(version.key, line))) {
                stamps.put(version.key, today);
                changed = true;
            }
        }
        members.put(member, versions);
        return changed;
    }

    private String print(int member, Version version, Version latest) {
        List<Object> cells = new ArrayList<>(List.of(version.key, scenario.key(member)));
        List<String> previous = new ArrayList<>();
        for (int i = 0; i < Scenario.ATTRIBUTES.size(); i++) {
            Version from = scenario.rules().get(i) == Rule.OVERWRITE ? latest : version;
            cells.add((scenario.rules().get(i) == Rule.FIXED ? firstValues.get(member) : from.values).get(i));
            if (scenario.keepsPrevious().get(i)) {
                previous.add(from.previous.get(i));
            }
        }
        cells.addAll(previous);
        if (scenario.dated()) {
            cells.add(day(version.seen));
        }
        boolean open = version.to == OPEN;
        if (scenario.type() == 2) {
            cells.addAll(List.of(
                    day(version.from),
                    !open ? day(version.to) : scenario.oddSpellings() ? "9999-12-31" : "",
                    !scenario.oddSpellings() ? open : open ? "Y" : "N"));
        } else if (scenario.closes()) {
            cells.add(version.deleted);
        }
        return cells.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    private static String day(int number) {
        return Scenario.START.plusDays(number).toString();
    }

    /** The rows in order of their keys. */
    List<String> rows() {
        return printed.entrySet().stream()
                .map(row -> row.getValue() + "," + day(stamps.get(row.getKey())))
                .toList();
    }
}
