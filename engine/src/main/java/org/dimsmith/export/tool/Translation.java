package org.dimsmith.export.tool;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dimsmith.export.blueprint.Blueprint;
import org.dimsmith.export.blueprint.Chain;
import org.dimsmith.export.blueprint.DimensionSpec;
import org.dimsmith.export.blueprint.FactSpec;
import org.dimsmith.export.blueprint.Feed;
import org.dimsmith.export.blueprint.Gaps;
import org.dimsmith.export.blueprint.Stage;
import org.dimsmith.model.ColumnSpec;
import org.dimsmith.model.Location;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.pattern.fact.FactParams;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Dialect;
import org.dimsmith.sql.Rows;
import org.dimsmith.sql.Sql;

/** A blueprint on its way to one tool, with how each of its files must be read there. */
public record Translation(Blueprint blueprint, Map<String, PlainReading> readings, Gaps gaps) {
    public static Translation of(Blueprint blueprint, String tool, Cancellation cancellation) {
        if (blueprint.stages().isEmpty()) {
            throw new Refusal(Code.MISSING_KEY, "There is nothing to export yet. Add a source, a dimension or a fact.");
        }
        Gaps gaps = new Gaps(tool);
        Map<String, PlainReading> readings = new HashMap<>();
        for (Feed.Outside source : sources(blueprint)) {
            source.read().ifPresent(read -> {
                if (read.location() instanceof Location.OnDisk file) {
                    readings.put(source.name(), PlainReading.of(source, read, file, gaps, cancellation));
                }
            });
        }
        blueprint.stages().forEach(stage -> new SharedGaps(blueprint, stage, gaps).list());
        gaps.note("Columns and their types are fixed as they are today. Export again when a source changes them.");
        return new Translation(blueprint, readings, gaps);
    }

    public static List<Feed.Outside> sources(Blueprint blueprint) {
        return blueprint.stages().stream()
                .flatMap(stage -> Stream.concat(
                        stage.chain().imports().stream().map(Chain.Import::feed),
                        stage.fact().stream()
                                .flatMap(fact -> fact.uses().stream())
                                .map(FactSpec.Use::feed)))
                .filter(Feed.Outside.class::isInstance)
                .map(Feed.Outside.class::cast)
                .distinct()
                .toList();
    }

    public Optional<PlainReading> reading(Feed.Outside source) {
        return Optional.ofNullable(readings.get(source.name()));
    }

    /**
     * The query for a node's chain.
     *
     * @param table what follows FROM to read a feed
     * @param typesHold whether the tool hands rows on in the types that they have
     */
    public String rows(Stage stage, Function<Feed, String> table, boolean typesHold) {
        Chain chain = stage.chain();
        boolean firstOfEach = stage.fact().isPresent() && stage.params().get(FactParams.DEDUPLICATE);
        Script script = new Script();
        for (Chain.Import imported : chain.imports()) {
            boolean main = stage.input().equals(Optional.of(imported.feed()));
            String query = converted(imported.feed(), main ? stage.node().columns() : List.of())
                    .query(
                            imported.columns(),
                            table.apply(imported.feed()),
                            typesHold && imported.feed() instanceof Feed.OfNode);
            if (chain.queries().isEmpty() && !firstOfEach && stage.dimension().isEmpty() && !stage.calls("merge")) {
                return query;
            }
            script.with(
                    imported.name(),
                    chain.needsOrder()
                            ? "SELECT *, %s AS %s FROM (%s)".formatted(Dialect.rowOrder(), Rows.ORDER, query)
                            : query);
        }
        chain.queries().forEach(query -> script.with(query.name(), blueprint.shown(query.sql())));
        return script.then(stage.dimension()
                .map(dimension -> members(dimension, chain))
                .orElseGet(() -> firstOfEach
                        ? "SELECT %s FROM (SELECT *, %s AS %s FROM (%s))\nQUALIFY row_number() OVER (PARTITION BY %s ORDER BY %3$s) = 1"
                                .formatted(
                                        Sql.names(chain.columns()),
                                        Dialect.rowOrder(),
                                        Rows.ORDER,
                                        chain.result(),
                                        Sql.each(FactParams.repeatKeys(stage.params()), Sql::name))
                        : stage.calls("merge") ? "SELECT DISTINCT * FROM (" + chain.result() + ")" : chain.result()));
    }

    /** Identical rows count once. Where a key may come several times, its latest row stands for it, or the first of a combination. */
    private static String members(DimensionSpec dimension, Chain chain) {
        // A combination keeps the other columns of its first row, so its rows stay in their order.
        String rows = (dimension.insertOnly()
                        ? "SELECT %s FROM (SELECT *, row_number() OVER () AS ds$row FROM (%s))"
                        : "SELECT DISTINCT %s FROM (%s)")
                .formatted(Sql.names(dimension.supplied()), chain.result());
        Optional<String> order = dimension.insertOnly()
                ? Optional.of(" ORDER BY " + Rows.ORDER)
                : Optional.ofNullable(dimension.design().effectiveTime())
                        .filter(any -> dimension.surrogateKey().isPresent())
                        .map(time -> " ORDER BY " + Sql.name(time) + " DESC");
        return rows
                + order.map(by -> "\nQUALIFY row_number() OVER (PARTITION BY %s%s) = 1"
                                .formatted(Sql.names(dimension.member()), by))
                        .orElse("");
    }

    public Conversion converted(Feed feed, List<ColumnSpec> declared) {
        return feed instanceof Feed.Outside source
                ? reading(source)
                        .map(PlainReading::conversion)
                        .orElseGet(() -> Conversion.ofTyped(List.of(), source.declared()))
                : Conversion.ofTyped(feed.columns(), declared);
    }

    /** Whether a node takes another's rows just as they come. */
    public static boolean takesAsGiven(Stage stage) {
        return stage.chain().queries().isEmpty()
                && stage.input().orElse(null) instanceof Feed.OfNode feed
                && feed.columns().equals(stage.chain().columns())
                && stage.fact().isPresent()
                && !stage.params().get(FactParams.DEDUPLICATE);
    }

    /** A path as the tool must spell it when it starts in {@code folder}. One that is outside the project stays absolute. */
    public String path(Path file, Path folder) {
        boolean relative =
                file.startsWith(blueprint.project().folder()) && Objects.equals(file.getRoot(), folder.getRoot());
        String path = PortablePaths.formatPath(relative ? folder.relativize(file) : file);
        return path.isEmpty() ? "." : path;
    }

    /** The unknown member as a further branch of a query; nothing if there is none. */
    public static String unknownRow(DimensionSpec dimension, BiFunction<String, Column, String> cast) {
        return dimension.unknownRow().isEmpty()
                ? ""
                : "\nUNION ALL SELECT "
                        + Sql.each(
                                dimension.columns(),
                                column -> cast.apply(
                                        Optional.ofNullable(
                                                        dimension.unknownRow().get(column.name()))
                                                .map(Sql::text)
                                                .orElse("NULL"),
                                        column));
    }
}
