package org.dimsmith.spark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.connect.SparkSession;
import org.apache.spark.sql.types.StructField;
import org.dimsmith.model.Location;
import org.dimsmith.model.PlaceKeys;
import org.dimsmith.model.ReadKeys;
import org.dimsmith.model.ReadOptions;
import org.dimsmith.param.Moments;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.ReadRequest;
import org.dimsmith.read.RemoteText;
import org.dimsmith.read.Source;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.read.Sources;
import org.dimsmith.read.TypedSource;
import org.dimsmith.spark.dialect.SparkSql;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Rows;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;

/** Reads one source on the cluster. It cannot change during a load: a Delta table is read at one version, and all else is copied once. */
final class SparkSource {
    /** A row's order is its file's index, shifted by this, plus its number in the file. */
    private static final int ROW_BITS = 40;

    private static final int HEAD_LINES = 60;

    private static final String UNLISTED = "{,*/,*/*/,*/*/*/}_*.{csv,CSV,tsv,txt,parquet}";

    /** One file of the source, with the place of its first row and the fields of its first and last. */
    private record File(String uri, long start, Row summary) {}

    private final ReadRequest request;
    private final Database database;
    private final SparkRemote remote;
    private final Location.OnCluster location;

    SparkSource(ReadRequest request, Database database) {
        this.request = request;
        this.database = database;
        remote = SparkRemote.of(database);
        location = (Location.OnCluster) request.read().location();
    }

    Source read() {
        try {
            return switch (location.format()) {
                case DELTA -> table();
                case PARQUET -> parquet();
                case CSV, TSV -> text();
                default ->
                    throw new Refusal(
                            Code.UNSUPPORTED,
                            "Spark cannot read %s as %s. It reads csv, tsv, parquet, delta and catalog tables."
                                    .formatted(
                                            location.describe(),
                                            location.format().word()));
            };
        } catch (Refusal refusal) {
            throw DeltaTable.isMissing(refusal)
                    ? new Refusal(
                            Code.MISSING_FILE,
                            "The Spark server finds no %s %s."
                                    .formatted(
                                            location.inCatalog()
                                                    ? "table"
                                                    : location.format().word() + " at",
                                            location.place()))
                    : refusal;
        }
    }

    private <T> T call(Function<SparkSession, T> work) {
        return remote.session().call(work, database.cancellation());
    }

    private List<String> wanted() {
        Settings options = request.read().options();
        return options.find(ReadOptions.COLUMNS).orElse(options.list(ReadOptions.USE_COLUMNS));
    }

    /** A nested column that the node does not ask for stops nothing. */
    private static List<StructField> fields(Dataset<Row> rows, List<String> wanted) {
        return Stream.of(rows.schema().fields())
                .filter(field -> wanted.isEmpty()
                        || !SparkTypes.of(field).contains("<")
                        || wanted.stream().anyMatch(field.name()::equalsIgnoreCase))
                .toList();
    }

    /** A table's rows, where they lie. */
    static Relation table(
            Location.OnCluster location,
            Function<DataFrameReader, Dataset<Row>> reading,
            List<String> wanted,
            Database database) {
        SparkRemote remote = SparkRemote.of(database);
        Dataset<Row> rows = remote.session().call(spark -> reading.apply(spark.read()), database.cancellation());
        List<StructField> fields = remote.session().call(spark -> fields(rows, wanted), database.cancellation());
        return remote.adopt(
                location.describe(),
                SparkTypes.columns(fields, location),
                database,
                spark -> rows.selectExpr(
                        SparkRemote.places(fields.stream().map(SparkTypes::read).toList())));
    }

    private Source table() {
        Settings travel = request.read().settings().group(ReadKeys.TIME_TRAVEL);
        DeltaTable source = new DeltaTable(location, remote.session());
        boolean earlier = travel.has(ReadKeys.AS_OF_VERSION) || travel.has(ReadKeys.AS_OF_TIME);
        Optional<Long> latest = earlier ? Optional.empty() : latestVersion(source);
        Relation rows = table(
                location,
                reader -> {
                    travel.find(ReadKeys.AS_OF_VERSION)
                            .ifPresent(version -> reader.option("versionAsOf", String.valueOf(version)));
                    travel.find(ReadKeys.AS_OF_TIME)
                            .ifPresent(time -> reader.option("timestampAsOf", Moments.print(time)));
                    latest.ifPresent(version -> reader.option("versionAsOf", version.longValue()));
                    return earlier || latest.isPresent()
                            ? source.read(reader)
                            : source.read(reader).localCheckpoint(false);
                },
                wanted(),
                database);
        Rows numbered = Rows.numbered(rows, location.describe());
        String file = location.inCatalog() ? Sql.cast("NULL", SqlType.TEXT) : Sql.text(location.describe());
        return TypedSource.of(
                numbered.with(Relation.of(
                        "SELECT *, %s AS %s FROM %s".formatted(file, Sources.FILE, numbered), rows.columns())),
                request,
                database);
    }

    /** Empty for a catalog's view, or its table of another format. */
    private Optional<Long> latestVersion(DeltaTable source) {
        try {
            return source.recent().stream().findFirst().map(DeltaTable.Commit::version);
        } catch (Refusal refusal) {
            if (location.inCatalog() && refusal.has(Code.DATABASE)) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    private static DataFrameReader files(SparkSession spark) {
        return spark.read().option("recursiveFileLookup", true);
    }

    /** Spark lists no file whose name starts with an underscore, but it does say whether a glob matches one. */
    private void refuseUnlistedFiles() {
        String place = location.place();
        String folder = place.substring(0, place.lastIndexOf('/') + 1);
        String last = place.substring(folder.length());
        String glob = last.startsWith("_") && last.contains(".")
                ? place
                : last.startsWith("*.") ? folder + "_" + last : (last.equals("*") ? folder : place + "/") + UNLISTED;
        try {
            call(spark -> spark.read().format("binaryFile").load(glob).schema());
        } catch (Refusal refusal) {
            if (DeltaTable.isMissing(refusal)) {
                return;
            }
            throw refusal;
        }
        throw new Refusal(
                Code.UNSUPPORTED,
                "Spark cannot read a file whose name starts with _, and %s has one. Rename it, or run without Spark."
                        .formatted(location.describe()));
    }

    /** Spark turns a file's own line ending into LF inside quotes too, unless it is told which ending to expect. */
    private void refuseChangedLineBreaks(Dataset<Row> kept, Function<SparkSession, DataFrameReader> reader) {
        String breaks = "contains(concat_ws(',', *), char(10))";
        String returns = "contains(concat_ws(',', *), char(13) || char(10))";
        Dataset<Row> values = kept.drop("file", "place");
        if (call(spark -> !values.where(breaks).isEmpty()
                && values.where(returns).count()
                        < reader.apply(spark)
                                .options(Map.of("lineSep", "\n", "mode", "PERMISSIVE"))
                                .csv(location.place())
                                .where(returns)
                                .count())) {
            throw new Refusal(
                    Code.UNSUPPORTED,
                    "%s has a CRLF inside a quoted value, which Spark would read as LF. Use Parquet, or run without Spark."
                            .formatted(location.describe()));
        }
    }

    private Source parquet() {
        refuseUnlistedFiles();
        Dataset<Row> scan =
                call(spark -> files(spark).option("mergeSchema", true).parquet(location.place()));
        List<StructField> fields = call(spark -> fields(scan, wanted()));
        Dataset<Row> kept = keep(scan, fields.stream().map(SparkTypes::read).toList(), "_metadata.row_index");
        Rows rows = stack(kept, list(kept), SparkTypes.columns(fields, location), 0);
        return TypedSource.of(
                rows,
                Column.names(
                        rows.columns().subList(fields.size(), rows.columns().size())),
                request,
                database);
    }

    /** A quoted field may hold line breaks, so each file is read in one piece. */
    private Source text() {
        refuseUnlistedFiles();
        List<String> head = call(spark -> files(spark).text(location.place()).limit(HEAD_LINES).collectAsList().stream()
                .map(line -> line.getString(0))
                .toList());
        RemoteText text = new RemoteText(request, String.join("\n", head) + "\n");
        List<Column> fields = IntStream.range(0, text.width())
                .mapToObj(i -> new Column("field$" + i, SqlType.TEXT))
                .toList();
        String quote = text.quote().isEmpty() ? "\0" : text.quote();
        boolean trims = request.read().options().get(ReadOptions.TRIM);
        Function<SparkSession, DataFrameReader> reader = spark -> files(spark)
                .schema(Sql.each(fields, field -> SparkSql.name(field.name()) + " STRING"))
                .options(Map.of(
                        "sep",
                        text.separator().replace("\\", "\\\\"),
                        "quote",
                        quote,
                        "escape",
                        quote,
                        "multiLine",
                        "true",
                        "mode",
                        "FAILFAST",
                        "unescapedQuoteHandling",
                        "RAISE_ERROR",
                        "ignoreLeadingWhiteSpace",
                        String.valueOf(trims),
                        "ignoreTrailingWhiteSpace",
                        "false"));
        Dataset<Row> scan = call(spark -> reader.apply(spark).csv(location.place()));
        List<String> values =
                fields.stream().map(field -> SparkSql.name(field.name())).toList();
        Dataset<Row> kept = keep(scan, values, "monotonically_increasing_id()");
        String row = "struct(" + Sql.each(fields, field -> SparkSql.column(fields.indexOf(field))) + ")";
        String filled = "trim(concat_ws('', %s)) <> ''".formatted(row.substring("struct(".length(), row.length() - 1));
        List<File> files =
                list(kept, "min_by(" + row + ", place)", "max_by(%s, if(%s, place, NULL))".formatted(row, filled));
        for (File file : files) {
            Row first = file.summary().getStruct(2);
            text.checkEnds(
                    name(file),
                    SparkRemote.cells(first, 0, text.width()),
                    SparkRemote.cells(
                            Optional.ofNullable(file.summary().getStruct(3)).orElse(first), 0, text.width()));
        }
        refuseChangedLineBreaks(kept, reader);
        return text.typed(stack(kept, files, fields, text.hasHeader() ? 1 : 0), database);
    }

    private Dataset<Row> keep(Dataset<Row> scan, List<String> values, String place) {
        return call(spark -> scan.selectExpr(Stream.concat(
                                Stream.of(SparkRemote.places(values)),
                                Stream.of("_metadata.file_path AS file", place + " AS place"))
                        .toArray(String[]::new))
                .localCheckpoint(false));
    }

    /** The files that have rows, in name order. */
    private List<File> list(Dataset<Row> kept, String... more) {
        return call(spark -> spark
                .sql("SELECT file, min(place)%s FROM %s GROUP BY file"
                        .formatted(more.length == 0 ? "" : ", " + String.join(", ", more), remote.view(kept)))
                .collectAsList()
                .stream()
                .map(row -> new File(row.getString(0), row.getLong(1), row))
                .sorted(Comparator.comparing(file -> SourceFiles.unescaped(file.uri())))
                .toList());
    }

    /** The end of a file's path, from where a path that leads to it starts. */
    private static String from(String start, File file) {
        String path = SourceFiles.unescaped(file.uri());
        String folder = start.replaceFirst("^\\w+:(//[^/]*)?", "").replaceFirst("[^/]*[*?\\[{].*", "");
        int found = path.indexOf(folder);
        return found < 0 ? path : path.substring(found + folder.length()).replaceFirst("^/", "");
    }

    /** Its path from the connection's folder. */
    private String name(File file) {
        String written =
                request.read().settings().find(PlaceKeys.PATH).orElse("").replaceAll("^\\./|/$", "");
        String place = location.place();
        boolean below = !written.isEmpty() && place.endsWith("/" + written);
        return from(
                below ? place.substring(0, place.length() - written.length()) : place.replaceFirst("[^/]*$", ""), file);
    }

    private Map<String, String> partition(File file) {
        return SourceFiles.partition(from(location.place(), file).replace("%", "%25"));
    }

    /** The rows past each file's first {@code skipped}, with the keys of its folders, their order and their file. */
    private Rows stack(Dataset<Row> kept, List<File> files, List<Column> own, int skipped) {
        List<String> keys = files.stream()
                .flatMap(file -> partition(file).keySet().stream())
                .distinct()
                .filter(key -> Column.find(own, key).isEmpty())
                .toList();
        List<Column> columns = new ArrayList<>(own);
        keys.forEach(key -> columns.add(new Column(key, SqlType.TEXT)));
        List<String> values = new ArrayList<>(
                IntStream.range(0, own.size()).mapToObj(SparkSql::column).toList());
        IntStream.range(0, keys.size()).forEach(i -> values.add("f.keys[" + i + "]"));
        values.addAll(List.of("f.base + place - f.start + 1", "f.name"));
        List<String> listed = new ArrayList<>(List.of("('', 0L, 0L, '', array(''))"));
        for (File file : files) {
            listed.add("(%s, %dL, %dL, %s, array(%s))"
                    .formatted(
                            SparkSql.text(file.uri()),
                            file.start(),
                            (listed.size() - 1L) << ROW_BITS,
                            SparkSql.text(name(file)),
                            Sql.each(
                                    keys,
                                    key -> Optional.ofNullable(partition(file).get(key))
                                            .filter(value ->
                                                    !value.isEmpty() && !value.equals(SourceFiles.NULL_PARTITION))
                                            .map(SparkSql::text)
                                            .orElse("string(NULL)"))));
        }
        Relation table = remote.adopt(
                location.describe(),
                Stream.concat(
                                columns.stream(),
                                Stream.of(
                                        new Column(Rows.ORDER, SqlType.BIGINT), new Column(Sources.FILE, SqlType.TEXT)))
                        .toList(),
                database,
                spark -> spark.sql(
                        "SELECT %s FROM %s JOIN (VALUES %s) AS f(uri, start, base, name, keys) ON file = f.uri WHERE place >= f.start + %d"
                                .formatted(
                                        String.join(", ", SparkRemote.places(values)),
                                        remote.view(kept),
                                        String.join(", ", listed),
                                        skipped)));
        return new Rows(
                new Relation(table.sql(), List.copyOf(columns)),
                order -> name(files.get((int) (order >> ROW_BITS))) + " row " + (order & ((1L << ROW_BITS) - 1)));
    }
}
