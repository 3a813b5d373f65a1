package org.dimsmith.export.tool;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.dimsmith.export.blueprint.Feed;
import org.dimsmith.export.blueprint.Gaps;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.model.Read;
import org.dimsmith.model.ReadOptions;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.ReadMemory;
import org.dimsmith.read.ReadRequest;
import org.dimsmith.read.Source;
import org.dimsmith.read.Sources;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;

/**
 * How a tool that works nothing out for itself must read a source.
 *
 * @param pattern the file, or a glob for several
 */
public record PlainReading(
        Feed.Outside source, Location.OnDisk pattern, Format format, String separator, Conversion conversion) {
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|");

    /** The reading that gives Dimsmith's own rows for today's files. If none does, that is a gap. */
    static PlainReading of(Feed.Outside source, Read read, Location.OnDisk file, Gaps gaps, Cancellation cancellation) {
        List<Path> files = Sources.files(read);
        boolean isDirectory = file instanceof Location.File && Files.isDirectory(file.literalPath());
        Location.OnDisk pattern = !isDirectory || files.isEmpty() || file.format() == Format.DELTA
                ? file
                : new Location.Glob(
                        file.literalPath(),
                        (file.format() == Format.PARQUET ? "**/" : "")
                                + String.valueOf(files.get(0).getFileName()).replaceFirst("^.*(?=\\.)|.*", "*"),
                        file.format());
        Optional<Settings> text = Optional.of(read.options())
                .filter(any -> file.format() != Format.PARQUET && file.format() != Format.DELTA);
        List<String> separators = read.options()
                .find(ReadOptions.SEPARATOR)
                .or(() -> read.options().find(ReadOptions.DELIMITER))
                .map(given -> List.of(given.replace("\\t", "\t")))
                .orElse(file.format() == Format.TSV ? List.of("\t") : SEPARATORS);
        PlainReading usual = new PlainReading(
                source,
                pattern,
                file.format(),
                separators.get(0),
                new Conversion(List.of(), source.declared(), text, ReadMemory.NONE));
        if (usual.scan("").isEmpty()) {
            return usual;
        }
        try (Database database = Database.open(Sources.access(files), cancellation)) {
            Optional<PlainReading> same = attempt(
                            database,
                            () -> Sources.read(
                                    new ReadRequest(read, files, source.declared(), source.columns(), ReadMemory.NONE),
                                    database))
                    .flatMap(ours -> (usual.isCsv() ? separators : separators.subList(0, 1))
                            .stream()
                                    .flatMap(separator ->
                                            attempt(database, () -> usual.tried(separator, files, ours, database))
                                                    .flatMap(found -> found)
                                                    .stream())
                                    .findFirst());
            if (same.isEmpty()) {
                gaps.add(
                        read.position(),
                        "would not read %s as Dimsmith does, which works out titles, ragged rows and the spelling of numbers and dates. Set 'skiprows', 'decimal' or a column's 'format', or tidy the file."
                                .formatted(file.describe()));
            }
            return same.orElse(usual);
        }
    }

    private static <T> Optional<T> attempt(Database database, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Refusal unreadable) {
            database.cancellation().check();
            return Optional.empty();
        }
    }

    private Optional<PlainReading> tried(String otherSeparator, List<Path> files, Source ours, Database database) {
        String scan = new PlainReading(source, pattern, format, otherSeparator, conversion)
                .scan("[" + Sql.each(files, Sql::path) + "]")
                .orElseThrow();
        Conversion known = new Conversion(
                database.describe("SELECT * FROM " + scan), source.declared(), conversion.text(), ours.memory());
        String theirs = known.query(source.columns(), scan, false);
        String own =
                Script.select(source.columns(), column -> Script.cast(column.sql(), column)) + "FROM " + ours.rows();
        // Two bags are equal if they are of one size and nothing is left of one without the other.
        boolean same = database.row(
                        "WITH a AS MATERIALIZED (%s), b AS MATERIALIZED (%s) SELECT (SELECT count(*) FROM a) = (SELECT count(*) FROM b) AND NOT EXISTS (FROM a EXCEPT ALL FROM b)"
                                .formatted(theirs, own))
                .flag(0);
        return Optional.of(new PlainReading(source, pattern, format, otherSeparator, known))
                .filter(any -> same);
    }

    public boolean isCsv() {
        return format == Format.CSV || format == Format.TSV;
    }

    public Settings options() {
        return source.read().orElseThrow().options();
    }

    /** The names to give the columns, if the file's own do not count. */
    public List<String> names() {
        return options().has(ReadOptions.NAMES) || options().get(ReadOptions.HEADER)
                ? options().list(ReadOptions.NAMES)
                : Column.names(source.columns());
    }

    /** DuckDB's call that reads {@code files}, given as SQL; empty for a format that needs an extension. */
    public Optional<String> scan(String files) {
        if (isCsv()) {
            String encoding = options().get(ReadOptions.ENCODING).toLowerCase(Locale.ROOT);
            return Optional.of(
                    "read_csv(%s, all_varchar = true, union_by_name = true, hive_partitioning = false, header = %s, delim = %s, quote = %s, escape = %4$s, skip = %d%s%s)"
                            .formatted(
                                    files,
                                    options().get(ReadOptions.HEADER),
                                    Sql.text(separator),
                                    Sql.text(options().get(ReadOptions.QUOTE)),
                                    options().find(ReadOptions.SKIP).orElse(0),
                                    names().isEmpty() ? "" : ", names = [" + Sql.each(names(), Sql::text) + "]",
                                    encoding.matches("utf-?8.*") ? "" : ", encoding = 'latin-1'"));
        }
        return format == Format.PARQUET
                ? Optional.of("read_parquet(" + files + ", union_by_name = true)")
                : format == Format.JSON || format == Format.JSONL
                        ? Optional.of("read_json(" + files + ", sample_size = -1)")
                        : Optional.empty();
    }
}
