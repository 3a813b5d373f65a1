package org.dimsmith.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.model.Read;
import org.dimsmith.model.ReadKeys;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.DeclaredType;
import org.dimsmith.read.ReadRequest;
import org.dimsmith.read.Source;
import org.dimsmith.read.SourceFiles;
import org.dimsmith.read.Sources;
import org.dimsmith.read.TypedSource;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Rows;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;

/** Reads sources that are tables rather than plain files: Delta, DuckDB, servers and all that is on a cluster. */
public final class TableSources {
    private TableSources() {}

    public static boolean isTable(Location location) {
        return !(location instanceof Location.OnDisk) || location.format() == Format.DELTA;
    }

    /** Delta for a folder with its log, else the format of its first file. */
    public static Format formatOf(Path folder) {
        return DeltaStore.exists(folder)
                ? Format.DELTA
                : SourceFiles.find(folder).stream()
                        .flatMap(file -> Format.ofFile(file.toString()).stream())
                        .findFirst()
                        .orElse(Format.CSV);
    }

    /** The files that change whenever the source does; none for a server, or if it is not there. */
    public static List<Path> files(Read read) {
        if (read.location() instanceof Location.File table && isTable(table)) {
            return SourceFiles.find(table.path().resolve(DeltaStore.LOG));
        }
        return read.location() instanceof Location.DuckDbTable table
                ? Stream.of(table.file()).filter(Files::exists).toList()
                : Sources.files(read);
    }

    /**
     * Reads a table, under the names and types that its node declares.
     *
     * @param conditions DuckDB conditions that the caller applies afterwards; a server is spared sending what they rule out
     */
    public static Source read(ReadRequest request, List<String> conditions, Opening.Use use, Database database) {
        Location location = request.read().location();
        if (location instanceof Location.OnCluster) {
            return SparkModule.store().read(request, database);
        }
        Relation rows;
        if (location instanceof Location.ServerTable table) {
            rows = ServerTables.fetch(
                    table,
                    columns -> new Pushdown(table.server().product(), undeclared(columns, request))
                            .of(conditions, database),
                    database);
        } else if (location instanceof Location.DuckDbTable table) {
            rows = new DuckDbFile(table.file())
                    .read(table.name(), use, database)
                    .orElseThrow(() -> new Refusal(
                            Code.MISSING_FILE,
                            "%s has no table called %s.".formatted(table.file().getFileName(), table.name())));
        } else {
            Path folder = FileStore.pathOf(location);
            rows = DeltaStore.rows(
                    folder,
                    version(folder, request.read().settings().group(ReadKeys.TIME_TRAVEL))
                            .content(),
                    database);
        }
        Rows numbered = Rows.numbered(rows, location.describe());
        String file =
                location instanceof Location.File ? Sql.text(location.describe()) : Sql.cast("NULL", SqlType.TEXT);
        return TypedSource.of(
                numbered.with(Relation.of(
                        "SELECT *, %s AS %s FROM %s".formatted(file, Sources.FILE, numbered), rows.columns())),
                request,
                database);
    }

    /** A condition sees a declared column under its declared type, which the server knows nothing of. */
    private static List<ServerColumn> undeclared(List<ServerColumn> columns, ReadRequest request) {
        return columns.stream()
                .filter(column -> request.declared().stream()
                        .noneMatch(spec -> column.local().isAmong(spec.aliases())
                                || (column.local().isCalled(spec.name())
                                        && DeclaredType.of(spec).isPresent())))
                .toList();
    }

    private static DeltaLog version(Path folder, Settings travel) {
        if (travel.has(ReadKeys.AS_OF_VERSION) && travel.has(ReadKeys.AS_OF_TIME)) {
            throw new Refusal(travel.error(
                    Code.BAD_VALUE, ReadKeys.AS_OF_TIME, "Give 'as_of_version' or 'as_of_timestamp', not both."));
        }
        return travel.find(ReadKeys.AS_OF_VERSION)
                .map(version -> DeltaLog.at(folder, version))
                .or(() -> travel.find(ReadKeys.AS_OF_TIME)
                        .map(time -> DeltaLog.at(folder, time.toInstant(ZoneOffset.UTC))))
                .orElseGet(() -> DeltaLog.latest(folder));
    }
}
