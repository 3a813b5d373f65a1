package org.dimsmith.read;

import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.dimsmith.model.DecimalMark;
import org.dimsmith.model.ReadOptions;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** The objects of a JSON array, or of JSON Lines. Numbers keep their digits; a nested value stays JSON text. */
final class JsonRows implements FileRows {
    private static final int DEEPEST = 200;
    private static final int MOST_KEYS = 16_384;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .enable(
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private final SourceFile file;
    private final TextFile text;
    private final DecimalMark mark;
    private final JsonParser parser;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> places = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Integer> placesAsSpelt = new HashMap<>();
    private final BitSet given = new BitSet();
    private final List<String> wayToRows;
    private boolean started;
    private long rows;
    private @Nullable String listKey;

    JsonRows(SourceFile file, TextFile text, Settings options) throws IOException {
        this.mark = options.find(ReadOptions.DECIMAL).orElse(DecimalMark.POINT);
        this.wayToRows = options.find(ReadOptions.RECORD_PATH)
                .map(path -> List.of(path.split("\\.", -1)))
                .orElse(List.of());
        this.file = file;
        this.text = text;
        this.parser = JSON.createParser(ObjectReadContext.empty(), text);
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public @Nullable Line next() throws IOException {
        try {
            for (int i = 0; !started && i < wayToRows.size(); i++) {
                enter(wayToRows.get(i));
            }
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                started = true;
                if (token == JsonToken.PROPERTY_NAME || token == JsonToken.END_OBJECT) {
                    skipTheRest();
                    break;
                }
                Line row = token == JsonToken.START_OBJECT ? object() : null;
                if (row != null && row.extent() > 0) {
                    rows++;
                    return row;
                }
                boolean outerList = token == JsonToken.END_ARRAY
                        || (token == JsonToken.START_ARRAY
                                && parser.streamReadContext().getNestingDepth() == wayToRows.size() + 1);
                if (row == null && !outerList) {
                    throw new Refusal(
                            Code.BAD_FILE,
                            "%s has %s where a row should be. Each row is an object, such as {\"id\": 1}, in a list or on a line of its own."
                                    .formatted(place(line()), TypeProblems.quoted(parser.getString())));
                }
            }
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        } catch (JacksonException failure) {
            throw notJson(failure);
        }
        if (!started) {
            throw new Refusal(Code.BAD_FILE, file.name() + " is empty: it has no rows.");
        }
        return null;
    }

    /** Moves to just before the value of a key, in the object that comes next. */
    private void enter(String key) throws IOException {
        if (parser.nextToken() == JsonToken.START_OBJECT) {
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (name.equals(key)) {
                    return;
                }
                parser.nextToken();
                parser.skipChildren();
            }
        }
        throw new Refusal(
                Code.BAD_FILE,
                "%s has no key '%s' where options.record_path looks for it.".formatted(file.name(), key));
    }

    /** Reads to the end of the object around the rows, so that a file that is cut off, or has more rows, is noticed. */
    private void skipTheRest() throws IOException {
        while (!parser.streamReadContext().inRoot()) {
            parser.nextToken();
        }
        if (parser.nextToken() != null) {
            throw new Refusal(
                    Code.BAD_FILE,
                    place(line()) + " starts a second document, and options.record_path reads one a file.");
        }
    }

    @Override
    public List<String> notes() {
        return rows == 1 && listKey != null && wayToRows.isEmpty()
                ? List.of(
                        "%s is read as one row. If the list under '%s' holds the rows, set options.record_path to %2$s."
                                .formatted(file.name(), listKey))
                : List.of();
    }

    private Line object() throws IOException {
        long number = line();
        text.startRow(number);
        List<@Nullable String> cells = new ArrayList<>(Collections.nCopies(names.size(), null));
        given.clear();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            int place = placesAsSpelt.computeIfAbsent(key, this::placeOf);
            if (given.get(place)) {
                throw new Refusal(
                        Code.COLUMN_CLASH,
                        "%s has the key '%s' twice in one object. Remove one.".formatted(place(line()), key));
            }
            given.set(place);
            if (place == cells.size()) {
                cells.add(null);
            }
            cells.set(place, value());
        }
        return new Line(number, cells);
    }

    private int placeOf(String key) {

        String name = key.isBlank() ? Grid.UNNAMED + 1 : Cells.name(key);
        if (places.putIfAbsent(name, names.size()) == null) {
            names.add(name);
        }
        if (placesAsSpelt.size() >= MOST_KEYS) {
            throw new Refusal(Code.TOO_LARGE, "%s has more than %d different keys.".formatted(file.name(), MOST_KEYS));
        }
        return Objects.requireNonNull(places.get(name));
    }

    private @Nullable String value() throws IOException {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.VALUE_NUMBER_FLOAT) {
            // With a sign, the exponent cannot be taken for part of a code.
            String number = parser.getString();
            boolean power = number.indexOf('e') > 0 || number.indexOf('E') > 0;
            return (power ? number.replaceFirst("(?<=[eE])(?=\\d)", "+") : number)
                    .replace('.', mark.word().charAt(0));
        }
        if (token.isScalarValue()) {
            return token == JsonToken.VALUE_NULL ? null : parser.getString();
        }
        String key = parser.currentName();
        StringWriter nested = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(ObjectWriteContext.empty(), nested)) {
            int depth = parser.streamReadContext().getNestingDepth();
            copy.copyCurrentEventExact(parser);
            while (parser.streamReadContext().getNestingDepth() >= depth) {
                parser.nextToken();
                copy.copyCurrentEventExact(parser);
            }
        }
        String json = nested.toString();
        listKey = json.startsWith("[{") ? key : listKey;
        return json;
    }

    private Refusal notJson(JacksonException failure) {
        String where = place(parser.currentLocation().getLineNr());
        if (failure instanceof StreamConstraintsException) {
            return new Refusal(
                    Code.TOO_LARGE,
                    "%s is nested more than %d levels deep, or has a key or number of thousands of characters."
                            .formatted(where, DEEPEST),
                    failure);
        }
        return new Refusal(
                Code.BAD_FILE,
                failure instanceof UnexpectedEndOfInputException
                        ? where + " ends in the middle of the JSON, so the file looks cut off. Export it again."
                        : "%s is not valid JSON: %s."
                                .formatted(
                                        where,
                                        failure.getOriginalMessage()
                                                .replaceAll("(?s)\\s*(\\((for|start marker) .*|: enable .*)", "")),
                failure);
    }

    private long line() {
        return parser.currentTokenLocation().getLineNr();
    }

    @Override
    public String place(long line) {
        return file.name() + " line " + line;
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
