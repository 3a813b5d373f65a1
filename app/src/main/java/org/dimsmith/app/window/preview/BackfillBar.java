package org.dimsmith.app.window.preview;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.WrappingHBox;
import org.dimsmith.change.Counts;
import org.dimsmith.model.NodeId;
import org.dimsmith.plan.NodePlan;
import org.dimsmith.plan.Plan;
import org.dimsmith.preview.Times;
import org.kordamp.ikonli.feather.Feather;

/** Marks a backfill as such, and steps through its extracts. */
final class BackfillBar extends WrappingHBox {
    private final PreviewModel model;
    private final Label title = Parts.label("", "drawer-strong");
    private final Label total = new Label();
    private final ComboBox<String> extracts = new ComboBox<>();

    BackfillBar(PreviewModel model) {
        this.model = model;
        setId("backfill-bar");
        getStyleClass().add("drawer-notice");
        title.setMinWidth(USE_PREF_SIZE);
        extracts.setAccessibleText("The extract on show");
        extracts.setMinWidth(USE_PREF_SIZE);
        extracts.setOnAction(event -> {
            if (extracts.getSelectionModel().getSelectedIndex() >= 0) {
                model.day.set(extracts.getSelectionModel().getSelectedIndex());
            }
        });
        Button run = Parts.button("Run the backfill", model::run);
        run.disableProperty()
                .bind(model.shown()
                        .map(shown ->
                                shown.filter(preview -> preview.plan().failed()).isPresent()));
        getChildren()
                .addAll(
                        Icons.of(Feather.LAYERS),
                        title,
                        Icons.button(
                                Feather.CHEVRON_LEFT,
                                "Earlier extract",
                                () -> extracts.getSelectionModel().selectPrevious()),
                        extracts,
                        Icons.button(
                                Feather.CHEVRON_RIGHT,
                                "Later extract",
                                () -> extracts.getSelectionModel().selectNext()),
                        Parts.growing(total),
                        run,
                        Parts.button("Leave", () -> model.enter(Scenario.ACTUAL, Request.Waivers.NONE)));
        visibleProperty().bind(model.scenario.map(Scenario.Replay.class::isInstance));
        managedProperty().bind(visibleProperty());
        Stream.<ObservableValue<?>>of(model.scenario, model.shown(), model.day)
                .forEach(input -> input.addListener((property, old, now) -> show()));
    }

    private void show() {
        if (!(model.scenario.get() instanceof Scenario.Replay replay)) {
            return;
        }
        int files = replay.extracts().size();
        title.setText("Backfill of " + replay.node().name());
        Optional<Preview> preview =
                model.shown().get().filter(shown -> shown.request().scenario().equals(replay));
        List<String> names = preview.stream()
                .flatMap(shown -> IntStream.range(0, shown.days())
                        .mapToObj(day -> "%s (%d of %d)"
                                .formatted(Times.brief(shown.nodes(day).get(0).loadTime()), day + 1, files)))
                .toList();
        if (!names.equals(extracts.getItems())) {
            javafx.event.EventHandler<javafx.event.ActionEvent> choose = extracts.getOnAction();
            extracts.setOnAction(null);
            extracts.getItems().setAll(names);
            extracts.setOnAction(choose);
        }
        if (model.day.get() < names.size()) {
            extracts.getSelectionModel().select(model.day.get());
        }
        total.setText(preview.map(Preview::plan)
                .map(plan -> total(plan, replay.node()))
                .orElse(""));
    }

    private static String total(Plan plan, NodeId node) {
        if (plan.failed()) {
            return "An extract is refused. Choose a way out, and the replay goes on.";
        }
        Counts all = plan.nodes().stream()
                .filter(each -> each.id().equals(node))
                .map(NodePlan::counts)
                .reduce(Counts.NONE, Counts::plus);
        return "In all: " + String.join(", ", Summaries.news(all));
    }
}
