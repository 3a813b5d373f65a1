package org.dimsmith.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.read.Spool;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Relation;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Tables as a JSON list of objects, or as JSON Lines. DuckDB's own JSON would pass decimals through a double. */
final class JsonStore extends TextStore {
    @Override
    void write(Relation rows, Path file, Location location, Database database) {
        Location.File table = (Location.File) location;
        boolean lines = table.format() == Format.JSONL || table.layout().lines();
        String members = rows.columns().stream()
                .map(column ->
                        "to_json(%s), ':', coalesce(%s, 'null')".formatted(Sql.text(column.name()), value(column)))
                .collect(Collectors.joining(", ',', "));
        database.execute(
                ("COPY (SELECT concat('{', %s, '}') FROM %s) TO %s (FORMAT csv, HEADER false, QUOTE '', ESCAPE '', %s"
                                + " COMPRESSION '%s', USE_TMP_FILE false)")
                        .formatted(
                                members,
                                rows,
                                Sql.path(file),
                                lines ? "" : "PREFIX E'[\\n', SUFFIX E'\\n]\\n', NEW_LINE E',\\n',",
                                compression(table)));
    }

    private static String value(Column column) {
        String text = Sql.cast(column.sql(), SqlType.TEXT);
        String quoted = Sql.cast("to_json(" + text + ")", SqlType.TEXT);
        return switch (column.type().kind()) {
            case INTEGER, BOOLEAN -> text;
            case DECIMAL -> "regexp_replace(%s, '^(-?)\\.', '\\10.')".formatted(text);
            case FLOAT -> "CASE WHEN isfinite(%s) THEN %s ELSE %s END".formatted(column.sql(), text, quoted);
            case TEXT, DATE, TIMESTAMP, UNTYPED, OTHER -> quoted;
        };
    }

    @Override
    String scan(Location.File table, List<Column> columns, Database database) throws IOException {
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), bytes(table));
                Spool spool = new Spool(database)) {
            List<@Nullable String> cells = new ArrayList<>();
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(token == JsonToken.VALUE_NULL ? null : parser.getString());
                } else if (token == JsonToken.END_OBJECT) {
                    database.cancellation().check();
                    spool.add(0, cells);
                    cells.clear();
                }
            }
            return spool.scan(columns.size());
        } catch (JacksonException failure) {
            throw new IOException(failure.getOriginalMessage(), failure);
        }
    }
}
