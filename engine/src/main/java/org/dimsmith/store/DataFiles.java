package org.dimsmith.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.dimsmith.change.PendingChange;
import org.dimsmith.change.RowChange;
import org.dimsmith.change.SchemaChange;
import org.dimsmith.change.TableChange;
import org.dimsmith.model.Location;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.problem.Suggestions;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Parallel;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Row;
import org.dimsmith.sql.Sql;

/**
 * A table that is kept as many Parquet files, which a change replaces only where it must.
 *
 * @param partitionBy the columns whose values are those of each file's {@link DataFile#partition}, and not in the file
 */
record DataFiles(Path folder, List<DataFile> files, List<String> partitionBy) {
    static final String INDEX = Column.WORKING_PREFIX + "index";

    /**
     * One of the files.
     *
     * @param path from the table's folder, with forward slashes
     * @param partition its partition's values, as text; a null one is left out
     */
    record DataFile(
            @JsonProperty("path") String path,
            @JsonProperty("partition") Map<String, String> partition,
            @JsonProperty("bytes") long bytes,
            @JsonProperty("rows") long rows) {}

    /** The files that a change does away with, and the rows to write in their place. */
    record Rewrite(List<DataFile> dropped, Relation rows) {}

    /** The rows, with each one's file in the working column {@link #INDEX}. */
    Relation scan(List<Column> columns, Database database) {
        if (files.isEmpty()) {
            return Relation.of("SELECT *, 0 AS " + INDEX + " FROM " + Relation.empty(columns), columns);
        }
        String paths = "[" + Sql.each(files, file -> SourceFiles.literal(folder.resolve(file.path()), database)) + "]";
        boolean shadowed = Column.find(columns, "file_index").isPresent();
        String scan = "read_parquet(%s, hive_partitioning = false, union_by_name = true%s)"
                .formatted(paths, shadowed ? ", filename = 'ds$path'" : "");
        String index = shadowed ? "(list_position(" + paths + ", ds$path) - 1)" : "CAST(file_index AS BIGINT)";
        List<Column> present = database.describe("SELECT * FROM " + scan);
        String values = Sql.select(
                columns,
                column -> Sql.cast(
                        column.isAmong(partitionBy)
                                ? "[%s][%s + 1]".formatted(Sql.each(files, file -> partitionValue(file, column)), index)
                                : Column.find(present, column.name())
                                        .map(Column::sql)
                                        .orElse("NULL"),
                        column.type()));
        return database.view(
                String.valueOf(folder.getFileName()),
                "SELECT %s, %s AS %s FROM %s".formatted(values, index, INDEX, scan));
    }

    private static String partitionValue(DataFile file, Column column) {
        return file.partition().entrySet().stream()
                .filter(entry -> column.isCalled(entry.getKey()))
                .map(entry -> Sql.text(entry.getValue()))
                .findFirst()
                .orElse("NULL");
    }

    /** What it takes to make a change, where the files are to be partitioned by {@code wanted}. */
    Rewrite rewrite(TableChange change, List<String> wanted, Database database) {
        Optional<RowChange> patch =
                change.patch().or(() -> appendWithNewColumns(change)).filter(rows -> wanted.equals(partitionBy));
        if (patch.orElse(null) instanceof RowChange.Append append) {
            return new Rewrite(List.of(), append.rows());
        }
        if (patch.isEmpty()
                || (patch.get() instanceof RowChange.Replace replace
                        && replace.where().isEmpty())) {
            return new Rewrite(files, change.result());
        }
        Relation stored = scan(change.result().columns(), database);
        String touched = patch.get() instanceof RowChange.Keyed keyed
                ? "%s b SEMI JOIN %s c ON %s"
                        .formatted(stored, keyed.displacing(), Sql.sameValues(keyed.key(), "b", "c"))
                : stored.where(
                                patch.get() instanceof RowChange.Replace replace
                                        ? replace.where().orElseThrow()
                                        : "false")
                        .sql();
        List<Integer> indexes = database.rows("SELECT DISTINCT " + INDEX + " FROM " + touched).stream()
                .map(row -> (int) row.number(0))
                .toList();
        List<DataFile> dropped = indexes.stream().sorted().map(files::get).toList();
        return new Rewrite(
                dropped,
                patch.get().applyTo(new DataFiles(folder, dropped, partitionBy).scan(stored.columns(), database)));
    }

    /** The files that are there need no rewriting for a column that is null in all of them. */
    private static Optional<RowChange> appendWithNewColumns(TableChange change) {
        PendingChange step = change.steps().get(0);
        boolean onlyAdds = change.steps().size() == 1
                && step.stored().isPresent()
                && step.rows() instanceof RowChange.Append
                && step.schema().stream().allMatch(SchemaChange.Added.class::isInstance);
        return onlyAdds ? Optional.of(step.rows()) : Optional.empty();
    }

    /** The table's own names for the columns that its {@code write} block partitions by, else for those that it has. */
    List<String> wantedPartitions(Location.File table, List<Column> columns) {
        List<String> named = table.layout().partitionBy().isEmpty()
                ? partitionBy
                : table.layout().partitionBy();
        for (String name : table.layout().partitionBy()) {
            if (Column.find(columns, name).isEmpty()) {
                throw new Refusal(
                        Code.UNKNOWN_COLUMN,
                        "'partition_by' names '%s', but %s has only: %s."
                                .formatted(name, table.describe(), Suggestions.list(Column.names(columns))));
            }
        }
        List<String> wanted = named.stream()
                .flatMap(name -> Column.find(columns, name).stream())
                .map(Column::name)
                .distinct()
                .toList();
        if (!wanted.isEmpty() && wanted.size() == columns.size()) {
            throw new Refusal(
                    Code.BAD_VALUE,
                    "'partition_by' names every column of %s. Leave at least one out.".formatted(table.describe()));
        }
        return wanted;
    }

    /** Writes rows below {@code folder}, as one file for each partition that has any. */
    static List<DataFile> write(Relation rows, List<String> partitionBy, Path folder, String run, Database database)
            throws IOException {
        List<Column> keys = rows.columns(partitionBy);
        List<Column> others =
                rows.columns().stream().filter(column -> !keys.contains(column)).toList();
        String name = "part-" + run + ".parquet";
        Files.createDirectories(folder);
        if (keys.isEmpty()) {
            database.writeParquet(rows.query(), folder.resolve(name));
            return finished(folder, List.of(new DataFile(name, Map.of(), 0, 0)), database);
        }
        // Partitions are written under numbers, so that no value has to survive DuckDB's way of naming folders.
        Relation parts = database.table(
                "partitions",
                "SELECT *, row_number() OVER () AS ds$part FROM (SELECT DISTINCT %s FROM %s)"
                        .formatted(Sql.names(keys), rows));
        Path numbered = folder.resolve("ds$numbered");
        database.execute(
                "COPY (SELECT %s, p.ds$part AS ds$part FROM %s r JOIN %s p ON %s) TO %s (FORMAT parquet, PARTITION_BY (ds$part))"
                        .formatted(
                                Sql.names("r", others),
                                rows,
                                parts,
                                Sql.sameValues(keys, "r", "p"),
                                Sql.path(numbered)));
        Map<String, List<Path>> byNumber = SourceFiles.find(numbered).stream()
                .collect(Collectors.groupingBy(file ->
                        String.valueOf(Disk.folderOf(file).getFileName()).replaceAll(".*=", "")));
        List<DataFile> written = new ArrayList<>();
        for (Row part : database.rows("SELECT %s, ds$part FROM %s ORDER BY ALL".formatted(Sql.names(keys), parts))) {
            Map<String, String> values = new LinkedHashMap<>();
            keys.forEach(key -> part.find(keys.indexOf(key)).ifPresent(value -> values.put(key.name(), value)));
            String below = keys.stream()
                    .map(key -> escaped(key.name()) + "="
                            + (values.containsKey(key.name())
                                    ? escaped(values.get(key.name()))
                                    : SourceFiles.NULL_PARTITION))
                    .collect(Collectors.joining("/"));
            Files.createDirectories(folder.resolve(below));
            for (Path file : byNumber.getOrDefault(part.text(keys.size()), List.of())) {
                String path = below + "/part-" + run + "-" + written.size() + ".parquet";
                Files.move(file, folder.resolve(path));
                written.add(new DataFile(path, values, 0, 0));
            }
        }
        FileUtils.deleteDirectory(numbered.toFile());
        return written.isEmpty() ? written : finished(folder, written, database);
    }

    /** Flushes the files, and gives them with their sizes. */
    private static List<DataFile> finished(Path folder, List<DataFile> files, Database database) throws IOException {
        String paths = Sql.each(files, file -> SourceFiles.literal(folder.resolve(file.path()), database));
        List<Row> counts = database.rows(
                "SELECT num_rows FROM parquet_file_metadata([%1$s]) ORDER BY list_position([%1$s], file_name)"
                        .formatted(paths));
        try {
            return Parallel.map(files.size(), index -> {
                DataFile file = files.get(index);
                Disk.flush(folder.resolve(file.path()));
                return new DataFile(
                        file.path(),
                        file.partition(),
                        Files.size(folder.resolve(file.path())),
                        counts.get(index).number(0));
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    static String escaped(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
    }
}
