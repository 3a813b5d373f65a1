package org.dimsmith.app.window.preview;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.Tips;
import org.dimsmith.app.window.kit.WrappingHBox;
import org.dimsmith.param.Moments;
import org.kordamp.ikonli.Ikon;

/** The small controls that the drawer's views share. */
final class Parts {
    private Parts() {}

    static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    static Button button(String text, Ikon icon, Runnable action) {
        Button button = button(text, action);
        button.setGraphic(Icons.of(icon));
        return button;
    }

    static MenuButton menu(String text, Ikon icon, MenuItem... items) {
        MenuButton menu = new MenuButton(text, Icons.of(icon), items);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return menu;
    }

    static ToggleButton chip(String text, boolean chosen, Runnable action) {
        ToggleButton chip = new ToggleButton(text);
        chip.getStyleClass().add("drawer-chip");
        chip.setMnemonicParsing(false);
        chip.setMinWidth(Region.USE_PREF_SIZE);
        chip.setSelected(chosen);
        chip.setOnAction(event -> action.run());
        return chip;
    }

    /** Chips of which one is always chosen. */
    static List<ToggleButton> choices(List<String> names, int chosen, IntConsumer choose) {
        ToggleGroup group = new ToggleGroup();
        List<ToggleButton> chips = new ArrayList<>();
        for (String name : names) {
            int index = chips.size();
            chips.add(chip(name, index == chosen, () -> {
                chips.get(index).setSelected(true);
                choose.accept(index);
            }));
            chips.get(index).setToggleGroup(group);
        }
        return chips;
    }

    static Label sentence(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        return label;
    }

    static Label label(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        return label;
    }

    static HBox row(Region... parts) {
        HBox row = new WrappingHBox(parts);
        row.getStyleClass().add("drawer-row");
        return row;
    }

    /** Parts that wrap onto more lines, and take the width that is left. */
    static FlowPane flow(Region... parts) {
        FlowPane flow = new FlowPane(parts);
        flow.getStyleClass().add("drawer-flow");
        HBox.setHgrow(flow, Priority.ALWAYS);
        return flow;
    }

    static <T extends Region> T growing(T part) {
        HBox.setHgrow(part, Priority.ALWAYS);
        VBox.setVgrow(part, Priority.ALWAYS);
        part.setMaxWidth(Double.MAX_VALUE);
        return part;
    }

    static void state(Region part, String pseudoClass, boolean on) {
        part.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** A field for a date or a time. Text that is neither is put back. */
    static TextField timeField(String name, ObservableValue<String> shown, Consumer<LocalDateTime> entered) {
        TextField field = new TextField();
        field.setAccessibleText(name);
        field.setTooltip(Tips.of(name + ", as 2025-01-31 or 2025-01-31 14:30, in UTC"));
        field.setPrefColumnCount(11);
        field.setMinWidth(Region.USE_PREF_SIZE);
        shown.subscribe(field::setText);
        Runnable take = () -> {
            if (!field.getText().equals(shown.getValue())) {
                Moments.parse(field.getText()).ifPresent(entered);
                field.setText(shown.getValue());
            }
        };
        field.setOnAction(event -> take.run());
        field.focusedProperty().subscribe((was, now) -> take.run());
        return field;
    }
}
