package org.dimsmith.read;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.dimsmith.document.YamlNode;
import org.dimsmith.document.YamlParser;
import org.dimsmith.model.ColumnKeys;
import org.dimsmith.model.ColumnSpec;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.model.Read;
import org.dimsmith.model.ReadKeys;
import org.dimsmith.param.Findings;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Rows;
import org.dimsmith.sql.RowsRefusal;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;

/** The way into the readers. */
public final class Sources {
    /** The working column that holds each row's own file, counted from its connection's folder. */
    public static final String FILE = Column.WORKING_PREFIX + "file";
    /** The column of {@link Source#setAside} that says why; the others are the source's, as text. */
    public static final String REASON = "_rejection_reason";

    private Sources() {}

    /** The files that a read names, in name order; none if they are not there. */
    public static List<Path> files(Read read) {
        return switch (read.location()) {
            case Location.File file -> SourceFiles.find(file.path());
            case Location.Glob glob -> SourceFiles.find(glob);
            case Location.InDatabase _, Location.OnCluster _ -> List.of();
        };
    }

    /** What a database must be allowed to open in order to read these files. */
    public static Access access(List<Path> files) {
        return Access.toFiles(files);
    }

    /** Reads a source, under the names and types that its node declares. */
    public static Source read(ReadRequest request, Database database) {
        return checked(request, database, () -> readFiles(request, database));
    }

    /** Checks the declared formats first, and places the problems that a reading meets. */
    static Source checked(ReadRequest request, Database database, Supplier<Source> reading) {
        try {
            request.declared().forEach(column -> checkFormat(column, database));
            Source source = reading.get();
            return new Source(source.rows(), source.setAside(), source.memory(), placed(source.notes(), request));
        } catch (RowsRefusal refusal) {
            throw new RowsRefusal(placed(refusal.problems(), request), refusal.rows());
        } catch (Refusal refusal) {
            throw (Refusal) new Refusal(placed(refusal.problems(), request)).initCause(refusal);
        }
    }

    /** A table's file that no load of ours left as it is. Its {@code known} types hold, and its spaces stay. */
    public static Relation table(Location.File table, List<Column> known, Database database) {
        YamlNode.Mapping block = (YamlNode.Mapping) YamlParser.parse(table.path(), "options: {trim: false}");
        Read read = new Read(table, Settings.read("a table", block, List.of(ReadKeys.OPTIONS), new Findings()));
        ReadRequest request = new ReadRequest(read, SourceFiles.find(table.path()), List.of(), known, ReadMemory.NONE);
        if (request.files().isEmpty()) {
            throw new Refusal(
                    Code.BAD_FILE,
                    table.path() + " is an empty folder, not a table. Remove it, or choose another path.");
        }
        Relation rows = readFiles(request, database).rows().relation();
        return Relation.of(rows.query(), rows.columns());
    }

    private static Source readFiles(ReadRequest request, Database database) {
        return request.read().location().format() == Format.PARQUET
                ? ParquetSource.read(request, database)
                : new TextSource(request, database).read();
    }

    private static List<Problem> placed(List<Problem> problems, ReadRequest request) {
        return problems.stream()
                .map(problem -> problem.orAt(request.read().position()))
                .toList();
    }

    private static void checkFormat(ColumnSpec column, Database database) {
        try {
            column.format().ifPresent(format -> database.row("SELECT try_strptime('', " + Sql.text(format) + ")"));
        } catch (Refusal refusal) {
            database.cancellation().check();
            throw new Refusal(column.settings()
                    .error(
                            Code.BAD_VALUE,
                            ColumnKeys.FORMAT,
                            "'%s' is not a date format. Write %%d for the day, %%m for the month and %%Y for the year, as in %%d/%%m/%%Y."
                                    .formatted(column.format().orElseThrow())));
        }
    }

    /** No rows, with the columns that a node declares: a source that is designed before it has data. */
    public static Rows declaredOnly(List<ColumnSpec> declared, Database database) {
        declared.forEach(column -> checkFormat(column, database));
        return empty(declared.stream()
                .map(column -> new Column(column.name(), DeclaredType.of(column).orElse(SqlType.UNTYPED)))
                .toList());
    }

    /** An empty JSON list names no columns, so it stands for no rows of the table that it feeds. */
    static Rows noRows(ReadRequest request) {
        if (request.declared().isEmpty()) {
            throw new Refusal(
                    Code.BAD_FILE,
                    request.read().location().describe()
                            + " is empty: it has no rows, so it names no columns. List them under 'columns' to load it as no rows.");
        }
        return empty(request.declared().stream()
                .map(spec -> new Column(
                        spec.name(),
                        DeclaredType.of(spec)
                                .or(() ->
                                        ColumnNames.stored(request, spec.name()).map(Column::type))
                                .orElse(SqlType.UNTYPED)))
                .toList());
    }

    private static Rows empty(List<Column> columns) {
        String query = "SELECT *, CAST(0 AS BIGINT) AS %s, '' AS %s FROM %s"
                .formatted(Rows.ORDER, FILE, Relation.empty(columns));
        return new Rows(Relation.of(query, columns), order -> "the design");
    }
}
