package org.dimsmith.app.window.form;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.dimsmith.app.window.kit.Command;
import org.dimsmith.app.window.kit.Finder;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.WrappingHBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The pieces that every form is laid out with. Text wraps, and is never cut off. */
final class Layouts {
    private static final int TIP_WIDTH = 320;
    private static final int LONGEST_MENU = 14;

    private Layouts() {}

    static Label text(String text, String... styles) {
        Label label = new Label(text);
        label.setMnemonicParsing(false);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().addAll(styles);
        return label;
    }

    static Label hint(String text) {
        return text(text, "hint");
    }

    /** Text that follows the project, and takes no room while it is empty. */
    static Label liveText(Supplier<String> text, String... styles) {
        Label label = text("", styles);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return Live.follow(label, () -> label.setText(text.get()));
    }

    static Tooltip tip(String help) {
        Tooltip tip = new Tooltip(help);
        tip.setWrapText(true);
        tip.setMaxWidth(TIP_WIDTH);
        tip.setShowDuration(Duration.INDEFINITE);
        return tip;
    }

    /** A control with its label to the left. */
    static HBox beside(String name, String help, Node control) {
        HBox row = row(label(name, help, control), grow(control));
        row.getStyleClass().add("beside");
        return row;
    }

    /** A wide control with its label above. */
    static VBox below(String name, String help, Node control) {
        return new VBox(3, label(name, help, control), control);
    }

    private static Label label(String name, String help, Node control) {
        Label label = text(name, "field-label");
        label.setLabelFor(control);
        if (!help.isEmpty()) {
            label.setTooltip(tip(help));
            control.setAccessibleHelp(help);
        }
        return label;
    }

    static HBox row(Node... children) {
        HBox row = new WrappingHBox(children);
        row.setSpacing(4);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    static VBox column(List<? extends Node> children, String... styles) {
        VBox column = new VBox(children.toArray(Node[]::new));
        column.getStyleClass().add("fields");
        column.getStyleClass().addAll(styles);
        return column;
    }

    /** Takes the width that the rest of its row leaves. */
    static Node grow(Node node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        if (node instanceof Region region) {
            region.setMinWidth(0);
            region.setPrefWidth(1);
            region.setMaxWidth(Double.MAX_VALUE);
        }
        return node;
    }

    static Button button(String name, Ikon icon, Runnable action) {
        Button button = new Button(name, Icons.of(icon));
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setMinHeight(Region.USE_PREF_SIZE);
        button.getStyleClass().add(Styles.SMALL);
        button.setOnAction(event -> action.run());
        return button;
    }

    static MenuItem item(String name, Runnable action) {
        return Command.of(name, action).menuItem();
    }

    static MenuButton addMenu(String name, List<? extends MenuItem> items) {
        MenuButton menu = new MenuButton(name, Icons.of(Feather.PLUS), items.toArray(MenuItem[]::new));
        menu.getStyleClass().addAll(Styles.SMALL, "no-arrow", "add-menu");
        return menu;
    }

    /** A button that offers choices: in a menu, or with a search where they are many or need explaining. */
    static ButtonBase adder(String name, String prompt, List<Finder.Choice> choices) {
        if (choices.size() <= LONGEST_MENU
                && choices.stream().allMatch(choice -> choice.detail().isEmpty())) {
            return addMenu(
                    name,
                    choices.stream()
                            .map(choice -> item(choice.title(), choice.action()))
                            .toList());
        }
        Button button = button(name, Feather.PLUS, () -> {});
        button.setOnAction(event -> Finder.popUp(button, prompt, choices));
        return button;
    }

    static ButtonBase nameAdder(List<String> names, Consumer<String> add) {
        ButtonBase adder = adder(
                "Add",
                "Find a name",
                names.stream()
                        .map(name -> new Finder.Choice(name, "", () -> add.accept(name)))
                        .toList());
        adder.setDisable(names.isEmpty());
        return adder;
    }

    static MenuButton moreMenu(String name, List<? extends MenuItem> items) {
        MenuButton menu = new MenuButton("", Icons.of(Feather.MORE_VERTICAL), items.toArray(MenuItem[]::new));
        menu.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON, "no-arrow", "more-menu");
        menu.setAccessibleText(name);
        menu.setTooltip(new Tooltip(name));
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return menu;
    }

    /** Something that the data suggests, with a button that takes it up. */
    static VBox offer(String sentence, String action, Runnable accept) {
        return column(List.of(text(sentence), button(action, Feather.CHECK, accept)), "offer");
    }

    /** A heading that folds its fields away. They are built when it is first opened. */
    static VBox section(Form form, String title, boolean openAtFirst, Supplier<List<? extends Node>> fields) {
        BooleanSupplier open = () -> form.folds.getOrDefault(title, openAtFirst);
        FontIcon chevron = Icons.of(Feather.CHEVRON_RIGHT);
        Button heading = new Button(title, chevron);
        heading.setMnemonicParsing(false);
        heading.setMaxWidth(Double.MAX_VALUE);
        heading.getStyleClass().setAll("section-heading");
        VBox section = column(List.of(heading, Live.when(open, fields)), "section");
        heading.setOnAction(event -> {
            form.folds.put(title, !open.getAsBoolean());
            Live.update(section);
        });
        return Live.follow(section, () -> chevron.setRotate(open.getAsBoolean() ? 90 : 0));
    }
}
