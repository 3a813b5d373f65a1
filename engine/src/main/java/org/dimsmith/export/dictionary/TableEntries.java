package org.dimsmith.export.dictionary;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.export.blueprint.Blueprint;
import org.dimsmith.export.blueprint.DimensionSpec;
import org.dimsmith.export.blueprint.FactSpec;
import org.dimsmith.export.blueprint.Names;
import org.dimsmith.export.blueprint.Stage;
import org.dimsmith.model.Location;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.model.WriteMode;
import org.dimsmith.param.Settings;
import org.dimsmith.pattern.calendar.DateDimension;
import org.dimsmith.pattern.dimension.DimensionParams;
import org.dimsmith.sql.Column;

/** Works out one table's keys, and says in words what its rows are and how they load. */
record TableEntries(Blueprint blueprint, Stage stage, boolean lookedUp) {
    static String title(Stage stage) {
        return stage.name().equals(Names.plain(stage.node().name()))
                ? stage.node().name()
                : stage.node().id().toString();
    }

    static String place(Blueprint blueprint, Location location) {
        Path folder = blueprint.project().folder();
        return blueprint.shown(
                location instanceof Location.OnDisk file
                        ? (file.literalPath().startsWith(folder)
                                ? file.formatPath(path -> PortablePaths.formatRelativePath(folder, path))
                                : file.describe())
                        : ((Location.InDatabase) location).name().toString());
    }

    TableEntry entry(List<ColumnEntry> columns) {
        boolean dimension = lookedUp || stage.dimension().isPresent() || isCalendar();
        return new TableEntry(
                stage,
                title(stage),
                stage.fact().isPresent()
                        ? TableEntry.Sort.FACT
                        : dimension ? TableEntry.Sort.DIMENSION : TableEntry.Sort.OTHER,
                blueprint.description(stage.node().settings()),
                stage.node()
                        .write()
                        .map(write -> place(blueprint, write.location()))
                        .orElse("Not stored"),
                grain(),
                loading(),
                columns,
                primaryKey(),
                stage.dimension().flatMap(DimensionSpec::surrogateKey).isPresent() || isCalendar()
                        ? businessKey()
                        : List.of(),
                stage.fact().stream()
                        .flatMap(fact -> fact.uses().stream())
                        .flatMap(use -> foreignKey(use).stream())
                        .toList());
    }

    private boolean isCalendar() {
        return stage.calls("date_dimension");
    }

    private List<Column> named(String name) {
        return Column.find(stage.columns(), name).stream().toList();
    }

    private List<Column> primaryKey() {
        if (isCalendar()) {
            return named(DateDimension.KEY);
        }
        return stage.dimension()
                .map(dimension -> dimension.surrogateKey().map(List::of).orElseGet(this::businessKey))
                .orElseGet(
                        () -> stage.mode() == WriteMode.APPEND && stage.fact().isEmpty() ? List.of() : stage.keys());
    }

    /** The unknown day of a calendar that reaches back to 1900 would repeat a date. */
    private List<Column> businessKey() {
        if (isCalendar()) {
            return stage.params().get(DateDimension.START_DATE).getYear() > 1900 ? named(DateDimension.DAY) : List.of();
        }
        DimensionSpec dimension = stage.dimension().orElseThrow();
        return dimension.insertOnly()
                ? List.of()
                : Stream.concat(dimension.member().stream(), dimension.all(DimensionSpec.Part.VALID_FROM).stream())
                        .toList();
    }

    private Optional<TableEntry.ForeignKey> foreignKey(FactSpec.Use use) {
        return use.table()
                .map(blueprint::stage)
                .map(blueprint::owner)
                .flatMap(table -> Column.find(table.columns(), use.surrogateKey())
                        .flatMap(
                                key -> Column.find(stage.columns(), use.lookup().keyColumn())
                                        .map(column -> new TableEntry.ForeignKey(
                                                column, table.node().id(), key))));
    }

    private String grain() {
        if (isCalendar()) {
            return "One row for each day from %s to %s."
                    .formatted(
                            stage.params().get(DateDimension.START_DATE),
                            stage.params().get(DateDimension.END_DATE));
        }
        List<Column> key = stage.dimension().map(DimensionSpec::member).orElseGet(stage::keys);
        return key.isEmpty()
                ? "Not declared."
                : "One row for each %s%s%s."
                        .formatted(
                                stage.dimension()
                                                .flatMap(DimensionSpec::validity)
                                                .isPresent()
                                        ? "version of each "
                                        : "",
                                key.size() > 1 ? "combination of " : "",
                                String.join(", ", Column.names(key)));
    }

    private String loading() {
        return isCalendar()
                ? "Generated; it has no source."
                : stage.dimension()
                        .map(TableEntries::history)
                        .orElseGet(() -> stage.calls("aggregation")
                                ? "Totals of its input."
                                : stage.mode().label() + ".");
    }

    private static String history(DimensionSpec dimension) {
        Settings params = dimension.params();
        List<String> sentences = new ArrayList<>(List.of((dimension.insertOnly()
                        ? DimensionParams.Strategy.INSERT_ONLY.label()
                        : params.get(DimensionParams.SCD_TYPE).label())
                + "."));
        dimension
                .validity()
                .ifPresent(validity -> sentences.add("Versions are dated by "
                        + params.find(DimensionParams.EFFECTIVE_TIME_COL).orElse("the load time") + "."));
        sentences.add(
                params.get(DimensionParams.DELETES) == DimensionParams.Deletes.CLOSE
                        ? "A member that the source lacks is closed."
                        : "A member that the source lacks stays.");
        if (!dimension.unknownRow().isEmpty()) {
            sentences.add("Key 0 is the unknown member.");
        }
        return String.join(" ", sentences);
    }
}
