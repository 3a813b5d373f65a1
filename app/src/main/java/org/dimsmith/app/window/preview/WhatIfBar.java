package org.dimsmith.app.window.preview;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.dimsmith.app.window.kit.Command;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.WrappingHBox;
import org.dimsmith.preview.StandIn;
import org.dimsmith.preview.Times;
import org.dimsmith.preview.WhatIf;
import org.kordamp.ikonli.feather.Feather;

/** Marks a what-if as such, and holds its days and its controls. */
final class WhatIfBar extends WrappingHBox {
    private final PreviewModel model;
    private final WhatIfModel whatIf;
    private final HBox days = Parts.row();
    private final Label standIn = Parts.label("", "drawer-muted");

    WhatIfBar(Context context, WhatIfModel whatIf, SourceEditor editor, Runnable showChanges) {
        this.model = context.model();
        this.whatIf = whatIf;
        setId("what-if-bar");
        getStyleClass().addAll("drawer-notice", "supposed");
        ObservableValue<String> date = Bindings.createStringBinding(
                () -> whatIf.current()
                        .map(now -> Times.brief(now.days().get(day(now)).time()))
                        .orElse(""),
                model.scenario,
                model.day);
        TextField time = Parts.timeField(
                "This day's load time", date, entered -> whatIf.change(now -> now.dated(day(now), entered)));
        Button removeDay = Command.of("Remove the last day", () -> whatIf.change(WhatIf::withoutLastDay))
                .when(model.scenario.map(scenario ->
                        whatIf.current().filter(now -> now.days().size() > 1).isPresent()))
                .iconButton(Feather.MINUS);
        HBox rowTools =
                Parts.row(Parts.button("Add row", editor::addRow), Parts.button("Remove row", editor::removeRows));
        rowTools.getChildren()
                .get(1)
                .disableProperty()
                .bind(editor.hasSelection().map(has -> !has));
        rowTools.visibleProperty().bind(whatIf.editing);
        rowTools.managedProperty().bind(whatIf.editing);
        Label title = Parts.label("What if · never loaded", "drawer-strong");
        title.setMinWidth(USE_PREF_SIZE);
        FlowPane controls = Parts.flow(
                days,
                time,
                Parts.button("Add day", whatIf::addDay),
                removeDay,
                toggle("Edit rows", whatIf.editing, showChanges),
                rowTools,
                Parts.button("Another file…", whatIf::chooseFile),
                toggle("Compare SCD types", whatIf.comparing, showChanges),
                standIn);
        getChildren().addAll(Icons.of(Feather.HELP_CIRCLE), title, controls, Parts.button("Leave", whatIf::leave));
        visibleProperty().bind(model.scenario.map(Scenario.Supposed.class::isInstance));
        managedProperty().bind(visibleProperty());
        Stream.<ObservableValue<?>>of(
                        model.scenario, model.day, context.workspace().selection())
                .forEach(input -> input.addListener(
                        (property, old, now) -> whatIf.current().ifPresent(this::show)));
    }

    private int day(WhatIf now) {
        return Math.min(model.day.get(), now.days().size() - 1);
    }

    private void show(WhatIf now) {
        if (days.getChildren().size() != now.days().size()) {
            List<String> names = IntStream.rangeClosed(1, now.days().size())
                    .mapToObj(number -> "Day " + number)
                    .toList();
            days.getChildren().setAll(Parts.choices(names, day(now), model.day::set));
        }
        ((ToggleButton) days.getChildren().get(day(now))).setSelected(true);
        standIn.setText(whatIf.source()
                .flatMap(source -> whatIf.standIn(source)
                        .map(other -> other instanceof StandIn.OtherFile file
                                ? source.name() + " reads " + file.location().describe()
                                : null))
                .orElse(""));
    }

    private static ToggleButton toggle(String name, BooleanProperty open, Runnable then) {
        ToggleButton chip = Parts.chip(name, false, then);
        chip.selectedProperty().bindBidirectional(open);
        return chip;
    }
}
