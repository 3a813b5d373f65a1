package org.dimsmith.app.window.form;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.dimsmith.app.window.kit.Background;
import org.dimsmith.app.window.kit.Dialogs;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.design.ColumnEdits;
import org.dimsmith.design.Names;
import org.dimsmith.design.NodeEdits;
import org.dimsmith.design.PlaceEdits;
import org.dimsmith.document.YamlValue;
import org.dimsmith.model.ColumnKeys;
import org.dimsmith.model.Connection;
import org.dimsmith.model.Location;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.Read;
import org.dimsmith.model.ReadKeys;
import org.dimsmith.model.ReadOptions;
import org.dimsmith.model.WriteKeys;
import org.dimsmith.model.WriteMode;
import org.dimsmith.problem.Suggestions;
import org.dimsmith.profile.ColumnProfile;
import org.dimsmith.profile.Profile;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.SqlType;
import org.dimsmith.store.TableSources;
import org.kordamp.ikonli.feather.Feather;

/** A source: its file as it is read and what each column holds, or only its columns until there is a file. */
final class SourceForm {
    private static final int TYPE_WIDTH = 128;
    private static final int LONGEST_VALUE = 20;
    private static final int SHOWN_ROWS = 6;
    private static final List<String> TYPES =
            List.of("VARCHAR", "BIGINT", "DECIMAL(18,2)", "DOUBLE", "BOOLEAN", "DATE", "TIMESTAMP");

    private SourceForm() {}

    static List<Node> of(Form form) {
        Slot read = form.slot(NodeKeys.READ);
        return List.of(Live.keyed(read::isSet, reads -> reads ? withFile(form) : withoutFile(form)));
    }

    private static List<Node> withFile(Form form) {
        PlaceFields read = new PlaceFields(form, NodeKeys.READ);
        return List.of(
                Live.keyed(
                        read::inDatabase,
                        database -> database
                                ? List.of(read.name(), DatabaseFields.tableChoice(read))
                                : List.of(Layouts.row(
                                        Layouts.grow(read.name()),
                                        Icons.button(Feather.FILE, "Choose another file", () -> chooseFile(form)),
                                        Icons.button(
                                                Feather.FOLDER,
                                                "Choose a folder or a Delta table",
                                                () -> chooseFolder(form))))),
                read.sheet(),
                Live.when(
                        () -> form.node().read().map(Read::location).orElse(null) instanceof Location.ServerTable,
                        () -> List.of(Layouts.button(
                                "Read its columns from the server",
                                Feather.DOWNLOAD,
                                () -> form.workspace.fetch(form.id())))),
                nullWords(form),
                Layouts.section(
                        form,
                        "How it is read",
                        false,
                        () -> Stream.concat(read.connectionAndFormat().stream(), Stream.of(read.readOptions()))
                                .toList()),
                Layouts.section(
                        form,
                        "Columns",
                        true,
                        () -> List.of(
                                Layouts.liveText(
                                        () -> profile(form)
                                                .map(found -> "%,d rows, %d columns"
                                                        .formatted(
                                                                found.rows(),
                                                                found.columns().size()))
                                                .orElse(""),
                                        "hint"),
                                ColumnRows.table(
                                        form,
                                        "Its columns appear here once it has been read.",
                                        column -> row(form, column)))),
                Layouts.section(form, "First rows", false, () -> List.of(firstRows(form))),
                rawCopy(form));
    }

    /** Where a node that is more than a source reads its rows. */
    static List<Node> file(Form form) {
        PlaceFields read = new PlaceFields(form, NodeKeys.READ);
        return Stream.concat(
                        read.connectionAndFormat().stream(), Stream.of(read.name(), read.sheet(), read.readOptions()))
                .toList();
    }

    private static Node databases(Form form) {
        return Live.keyed(
                () -> form.project().connections().stream()
                        .filter(Connection::isDatabase)
                        .map(Connection::name)
                        .toList(),
                names -> names.stream()
                        .map(name -> Layouts.button(
                                "Read a table of " + name,
                                Feather.DATABASE,
                                () -> form.apply(PlaceEdits.setConnection(form.id(), NodeKeys.READ, name))))
                        .toList());
    }

    private static List<Node> withoutFile(Form form) {
        TextArea typed = new TextArea();
        typed.setId("new-columns");
        typed.setPrefRowCount(3);
        typed.setMinHeight(Region.USE_PREF_SIZE);
        typed.setWrapText(true);
        typed.setPromptText("customer_id integer, name, joined date");
        return List.of(
                Layouts.button("Choose a file…", Feather.FILE, () -> chooseFile(form)),
                Layouts.button("Choose a folder or a Delta table…", Feather.FOLDER, () -> chooseFolder(form)),
                databases(form),
                Layouts.below(
                        "Or design with no data: type or paste columns",
                        "A header row, a list of names and types, or a CREATE TABLE.",
                        typed),
                Layouts.button("Add columns", Feather.PLUS, () -> {
                    form.apply(ColumnEdits.declare(form.id(), typed.getText()));
                    typed.clear();
                }),
                ColumnRows.table(form, "", column -> row(form, column)));
    }

    private static void chooseFile(Form form) {
        Path near = form.node().read().map(Read::location).orElse(null) instanceof Location.OnDisk files
                ? files.literalPath()
                : form.project().folder();
        form.dialogs
                .chooseFile("File for " + form.id().name(), Dialogs.FileKind.DATA, near)
                .ifPresent(file -> form.apply(NodeEdits.readFile(form.id(), file)));
    }

    private static void chooseFolder(Form form) {
        form.dialogs
                .chooseFolder("Folder for " + form.id().name(), form.project().folder())
                .ifPresent(folder -> new Background()
                        .run(
                                () -> TableSources.formatOf(folder),
                                format -> form.apply(NodeEdits.readFile(form.id(), folder, format)),
                                refusal -> form.dialogs.tell(
                                        "This folder cannot be read", String.valueOf(refusal.getMessage()))));
    }

    private static Optional<Profile> profile(Form form) {
        return form.columns().profile(form.id());
    }

    private static Node nullWords(Form form) {
        Slot nulls = form.slot(NodeKeys.READ).child(ReadKeys.OPTIONS).child(ReadOptions.NULLS);
        Supplier<Map<String, List<String>>> columnsByWord = () -> {
            Map<String, List<String>> found = new TreeMap<>();
            profile(form).stream()
                    .flatMap(profile -> profile.columns().stream())
                    .forEach(column -> column.nullWords()
                            .forEach(word -> found.computeIfAbsent(word, any -> new ArrayList<>())
                                    .add(column.column().name())));
            found.keySet().removeAll(nulls.texts());
            return found;
        };
        return Live.keyed(
                columnsByWord,
                found -> found.entrySet().stream()
                        .map(word -> Layouts.offer(
                                "The word " + word.getKey() + " stands as text in " + Suggestions.list(word.getValue())
                                        + ".",
                                "Read " + word.getKey() + " as no value",
                                () -> nulls.change(list -> list.append(YamlValue.text(word.getKey())))))
                        .toList());
    }

    private static Node row(Form form, Column column) {
        Slot declared = ColumnRows.spec(form, column, ColumnKeys.TYPE);
        boolean hasFile = form.slot(NodeKeys.READ).isSet();
        ComboBox<String> type = Inputs.choice(
                () -> Stream.concat(Stream.of("").filter(any -> hasFile), TYPES.stream())
                        .toList(),
                sql -> typeName(
                        sql,
                        declared.isSet() ? "as found" : "auto: " + column.type().label()),
                declared::text,
                sql -> declared.setText(sql, YamlValue::text));
        type.setId("type-" + Names.snake(column.name()));
        type.setAccessibleText("Type of " + column.name());
        type.setMinWidth(TYPE_WIDTH);
        type.setPrefWidth(TYPE_WIDTH);
        List<MenuItem> more = List.of(
                ColumnRows.ask(form, column, ColumnKeys.TYPE, "Other type…"),
                hasFile
                        ? ColumnRows.ask(form, column, ColumnKeys.FORMAT, "Date format…")
                        : Layouts.item("Remove", new Slot(form, declared.path().parent(), NodeKeys.COLUMNS)::clear));
        Node row = Layouts.column(List.of(
                Layouts.row(ColumnRows.name(form, column, ""), type, ColumnRows.menu(form, column, more)),
                Layouts.liveText(
                        () -> profile(form)
                                .filter(any -> hasFile)
                                .flatMap(all -> all.column(column.name()))
                                .map(SourceForm::describe)
                                .orElse(""),
                        "column-detail")));
        row.getStyleClass().setAll("column-row");
        return row;
    }

    private static String typeName(String sql, String undeclared) {
        SqlType type = new SqlType(sql);
        return sql.isEmpty()
                ? undeclared
                : TYPES.contains(sql) && type.scale() == 0 ? type.label() : sql.toLowerCase(Locale.ROOT);
    }

    private static String describe(ColumnProfile column) {
        return "%,d distinct · %s"
                        .formatted(
                                column.distinct(),
                                column.nulls() == 0 ? "no nulls" : "%,d null".formatted(column.nulls()))
                + column.least()
                        .map(least -> " · " + brief(least) + " to "
                                + brief(column.most().orElse(least)))
                        .orElse("");
    }

    private static String brief(String value) {
        String line = value.replaceFirst(" 00:00:00$", "").replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) <= LONGEST_VALUE
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_VALUE - 1)) + "…";
    }

    private static Node firstRows(Form form) {
        return Live.keyed(
                () -> profile(form),
                found -> found.stream().map(SourceForm::grid).toList());
    }

    private static Node grid(Profile profile) {
        GridPane grid = new GridPane();
        for (int x = 0; x < profile.columns().size(); x++) {
            grid.add(cell(profile.columns().get(x).column().name(), "column-name"), x, 0);
            for (int y = 0; y < Math.min(SHOWN_ROWS, profile.firstRows().size()); y++) {
                Optional<String> value = profile.firstRows().get(y).find(x);
                grid.add(
                        cell(
                                value.map(SourceForm::brief).orElse("null"),
                                value.isPresent() ? "value" : "column-description"),
                        x,
                        y + 1);
            }
        }
        ScrollPane scroll = new ScrollPane(grid);
        scroll.getStyleClass().add("first-rows");
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMinHeight(Region.USE_PREF_SIZE);
        return scroll;
    }

    private static Label cell(String text, String style) {
        Label cell = new Label(text);
        cell.getStyleClass().add(style);
        cell.setMaxWidth(Double.MAX_VALUE);
        return cell;
    }

    private static Node rawCopy(Form form) {
        Slot write = form.slot(NodeKeys.WRITE);
        BooleanSupplier kept = () -> write.child(WriteKeys.MODE).text().equals(WriteMode.APPEND.word());
        return Live.when(() -> !write.isSet() || kept.getAsBoolean(), () -> {
            CheckBox box = Inputs.check("Keep a raw copy of every load", kept, wanted -> {
                if (wanted) {
                    form.apply(NodeEdits.keepRawCopy(form.id()));
                } else {
                    write.clear();
                }
            });
            box.setTooltip(Layouts.tip(
                    "Appends the rows to a table as they are read, with the load time and the file's name."));
            return List.of(box);
        });
    }
}
