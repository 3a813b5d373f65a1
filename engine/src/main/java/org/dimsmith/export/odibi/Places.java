package org.dimsmith.export.odibi;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dimsmith.document.YamlValue;
import org.dimsmith.export.blueprint.Feed;
import org.dimsmith.export.blueprint.Names;
import org.dimsmith.export.blueprint.Stage;
import org.dimsmith.export.tool.PlainReading;
import org.dimsmith.export.tool.Translation;
import org.dimsmith.model.Connection;
import org.dimsmith.model.ConnectionKeys;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.model.PlaceKeys;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.model.Read;
import org.dimsmith.model.ReadOptions;
import org.dimsmith.model.Server;
import org.dimsmith.model.Write;
import org.dimsmith.model.WriteMode;
import org.dimsmith.param.Param;
import org.dimsmith.param.Settings;
import org.dimsmith.sql.Column;

/** Where the exported project reads and writes. It reads the same sources, and keeps tables of its own in one folder. */
final class Places {
    private static final List<Format> WHOLE_FILES = List.of(Format.CSV, Format.JSON, Format.DELTA);

    private final Translation translation;
    private final Written written;
    private final Path folder;
    private final String tables;
    private final String tableFolder;
    private final Map<String, YamlValue> connections = new LinkedHashMap<>();

    Places(Translation translation, Written written, Path file) {
        this.translation = translation;
        this.written = written;
        this.folder = Objects.requireNonNull(file.getParent());
        this.tables = new Names(translation.blueprint().project().connections().stream()
                        .map(Connection::name)
                        .toList())
                .take("tables");
        this.tableFolder = tableFolder(file);
        connections.put(tables, local(tableFolder));
    }

    /** It has no point in its name, before which Odibi would look for a connection. */
    static String tableFolder(Path file) {
        return Names.plain(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "")) + "_tables";
    }

    private static YamlValue local(String path) {
        return YamlValue.Fields.NONE.and("type", "local").and("base_path", path);
    }

    YamlValue connections() {
        return new YamlValue.Fields(connections);
    }

    YamlValue.Fields own(String path) {
        return YamlValue.Fields.NONE.and("connection", tables).and("path", path);
    }

    /** Only in Parquet does Odibi keep rows that it does not get again. */
    private Format format(Stage stage) {
        Format wanted = stage.node().write().orElseThrow().location().format();
        boolean kept = WHOLE_FILES.contains(wanted)
                && stage.dimension().isEmpty()
                && (stage.mode() == WriteMode.OVERWRITE || stage.mode() == WriteMode.APPEND);
        return kept ? wanted : Format.PARQUET;
    }

    private String fileName(Stage stage) {
        Stage owner = translation.blueprint().owner(stage);
        return owner.name()
                + (format(owner) == Format.DELTA ? "" : "." + format(owner).word());
    }

    /** The one spelling of a target that Odibi follows. */
    String target(Stage stage) {
        return tableFolder + "/" + fileName(stage);
    }

    private YamlValue.Fields place(Stage stage) {
        return own(fileName(stage))
                .and("format", format(translation.blueprint().owner(stage)).word());
    }

    YamlValue write(Stage stage) {
        Write write = stage.node().write().orElseThrow();
        if (format(translation.blueprint().owner(stage)) != write.location().format()) {
            translation
                    .gaps()
                    .add(
                            write.settings()
                                    .position(
                                            write.location() instanceof Location.File
                                                    ? PlaceKeys.FORMAT
                                                    : PlaceKeys.CONNECTION),
                            "cannot be trusted to keep %s in %s. A forced export keeps it in Parquet."
                                    .formatted(
                                            stage.node().name(),
                                            write.location() instanceof Location.File
                                                    ? write.location().format().word()
                                                    : "a database"));
        }
        boolean keyed = stage.mode() == WriteMode.UPSERT || stage.mode() == WriteMode.APPEND_ONCE;
        YamlValue.Fields block = place(stage).and("mode", stage.mode().word());
        block = keyed
                ? block.and("options", YamlValue.Fields.NONE.and("keys", YamlValue.texts(Column.names(stage.keys()))))
                : block;
        return written.copy(
                block,
                write.settings(),
                stage.name(),
                format(stage) == Format.DELTA
                        ? new String[] {"add_metadata", "partition_by"}
                        : new String[] {"add_metadata"});
    }

    YamlValue.Fields readBack(Stage stage) {
        return format(translation.blueprint().owner(stage)) == Format.CSV
                ? place(stage).and("options", asText())
                : place(stage);
    }

    /** Left to itself, pandas reads 007 as 7 and NA as null. */
    private static YamlValue.Fields asText() {
        return YamlValue.Fields.NONE
                .and("dtype", "str")
                .and("keep_default_na", YamlValue.literal(false))
                .and("na_values", YamlValue.texts(List.of("")));
    }

    YamlValue.Fields read(Feed.Outside source) {
        if (source.read().isEmpty()) {
            translation
                    .gaps()
                    .note("%s has no data yet, so Odibi is told to read %1$s.csv in %s."
                            .formatted(source.name(), tableFolder));
            return own(source.name() + ".csv").and("format", "csv").and("options", asText());
        }
        Read read = source.read().get();
        Connection connection = translation.blueprint().project().connections().stream()
                .filter(each -> each.name().equals(read.settings().get(PlaceKeys.CONNECTION)))
                .findFirst()
                .orElseThrow();
        YamlValue.Fields block = YamlValue.Fields.NONE.and("connection", connection.name());
        if (connection instanceof Connection.Local local) {
            connections.put(local.name(), local(translation.path(local.folder(), folder)));
            block = file(block, translation.reading(source).orElseThrow(), local.folder());
        } else if (connection instanceof Connection.OfServer server) {
            connections.put(
                    server.name(),
                    written.copy(
                                    YamlValue.Fields.NONE,
                                    server.settings(),
                                    server.name(),
                                    "type",
                                    "host",
                                    "server",
                                    "port",
                                    "database",
                                    "sslmode",
                                    "driver")
                            .and("auth", login(server)));
            block = block.and("format", "sql")
                    .and("table", ((Location.InDatabase) read.location()).name().toString());
        } else {
            translation
                    .gaps()
                    .add(
                            read.position(),
                            "cannot read a DuckDB file. A forced export reads %s.parquet in %s instead."
                                    .formatted(source.name(), tableFolder));
            return own(source.name() + ".parquet").and("format", "parquet");
        }
        return written.copy(block, read.settings(), source.name(), "time_travel", "incremental");
    }

    private YamlValue login(Connection.OfServer server) {
        YamlValue.Fields login = server.server().product() == Server.Product.SQL_SERVER
                ? YamlValue.Fields.NONE.and("mode", "sql_login")
                : YamlValue.Fields.NONE;
        return written.copy(
                written.copy(
                        login, server.settings().group(ConnectionKeys.AUTH), server.name(), "username", "password"),
                server.settings(),
                server.name(),
                "username",
                "password");
    }

    private static YamlValue.Fields file(YamlValue.Fields block, PlainReading reading, Path base) {
        Location.OnDisk pattern = reading.format() == Format.PARQUET
                ? (Location.OnDisk) reading.source().read().orElseThrow().location()
                : reading.pattern();
        YamlValue.Fields place =
                block.and("path", pattern.formatPath(path -> PortablePaths.formatRelativePath(base, path)));
        Settings options = reading.options();
        if (reading.format() == Format.JSON || reading.format() == Format.JSONL) {
            boolean lines = reading.format() == Format.JSONL
                    || options.find(ReadOptions.LINES).orElse(false);
            return place.and("format", "json")
                    .and(
                            "options",
                            YamlValue.Fields.NONE
                                    .and("lines", YamlValue.literal(lines))
                                    .and("dtype", YamlValue.literal(false))
                                    .and("convert_dates", YamlValue.literal(false))
                                    .and("precise_float", YamlValue.literal(true)));
        }
        if (!reading.isCsv()) {
            return options.find(ReadOptions.SHEET)
                    .map(sheet ->
                            place.and("options", YamlValue.Fields.NONE.and("sheet_name", YamlValue.literal(sheet))))
                    .orElse(place)
                    .and("format", reading.format().word());
        }
        YamlValue.Fields csv = reading.separator().equals(",") ? asText() : asText().and("sep", reading.separator());
        for (Param<?> key : List.of(ReadOptions.QUOTE, ReadOptions.ENCODING)) {
            csv = options.has(key) ? csv.and(key.key(), options.get(key).toString()) : csv;
        }
        csv = options.has(ReadOptions.SKIP)
                ? csv.and("skiprows", YamlValue.literal(options.get(ReadOptions.SKIP)))
                : csv;
        csv = reading.names().isEmpty()
                ? csv
                : csv.and("names", YamlValue.texts(reading.names()))
                        .and("header", YamlValue.literal(options.get(ReadOptions.HEADER)));
        return place.and("format", "csv").and("options", csv);
    }
}
