package org.dimsmith.app.window.canvas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.Tips;
import org.dimsmith.app.window.workspace.Selection;
import org.dimsmith.model.Project;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The view's nodes and the project's connections as a list, which shares the one selection. */
final class Outline extends ListView<Outline.Entry> {
    private static final Look CONNECTION = new Look(Feather.HARD_DRIVE, "tone-plain");

    record Entry(Selection selection, Look look, String name, Optional<Card.State> trouble) {}

    private final CanvasModel model;
    private boolean following;

    Outline(CanvasModel model) {
        this.model = model;
        setId("outline");
        getStyleClass().addAll("outline", atlantafx.base.theme.Tweaks.EDGE_TO_EDGE);
        setAccessibleText("Outline");
        setFixedCellSize(26);
        setPrefHeight(80);
        setPlaceholder(new Label("Nothing yet"));
        setCellFactory(list -> new EntryCell());
        model.pictures().subscribe(_ -> fill());
        model.workspace.project().map(Project::connections).subscribe((before, now) -> Platform.runLater(this::fill));
        model.workspace.selection().subscribe((before, now) -> follow());
        getSelectionModel().selectedItemProperty().subscribe((before, entry) -> {
            if (entry != null && !following) {
                model.workspace.selection().set(entry.selection());
            }
        });
    }

    private void fill() {
        Stream<Entry> nodes = model.pictures().getValue().cards().values().stream()
                .map(placed -> placed.shape().card())
                .map(card -> new Entry(
                        new Selection.Nodes(List.of(card.id())),
                        card.look(),
                        card.id().name(),
                        Optional.of(card.state())
                                .filter(state -> state.health().compareTo(Card.Health.PREVIEWED) > 0)));
        Stream<Entry> connections = model.workspace.project().get().connections().stream()
                .map(each ->
                        new Entry(new Selection.OfConnection(each.name()), CONNECTION, each.name(), Optional.empty()));
        List<Entry> entries = Stream.concat(nodes, connections).toList();
        if (!entries.equals(getItems())) {
            following = true;
            if (entries.size() == getItems().size()) {
                IntStream.range(0, entries.size())
                        .filter(index -> !entries.get(index).equals(getItems().get(index)))
                        .forEach(index -> getItems().set(index, entries.get(index)));
            } else {
                getItems().setAll(entries);
            }
            follow();
        }
    }

    private void follow() {
        following = true;
        int index = getItems().stream()
                .map(Entry::selection)
                .toList()
                .indexOf(model.workspace.selection().get());
        if (index < 0) {
            getSelectionModel().clearSelection();
        } else {
            getSelectionModel().select(index);
            if (lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow && !isFocused()) {
                flow.scrollTo(index);
            }
        }
        following = false;
    }

    private static final class EntryCell extends ListCell<Entry> {
        private final Tooltip tip = Tips.of("");
        private final FontIcon icon = Icons.of(CONNECTION.icon());
        private @Nullable Entry shown;

        EntryCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (Objects.equals(entry, shown)) {
                return;
            }
            shown = entry;
            if (entry == null || empty) {
                setText(null);
                setGraphic(null);
                setTooltip(null);
                return;
            }
            icon.setIconCode(entry.trouble()
                    .map(state -> state.health().icon)
                    .orElse(entry.look().icon()));
            icon.getStyleClass()
                    .setAll(
                            "ikonli-font-icon",
                            entry.trouble()
                                    .map(state -> state.health().styleClass())
                                    .orElse(entry.look().tone()));
            setGraphic(icon);
            setText(entry.name());
            tip.setText(entry.name()
                    + entry.trouble().map(state -> ": " + state.sentence()).orElse(""));
            setTooltip(tip);
            setAccessibleText(entry.name()
                    + (entry.look().equals(CONNECTION) ? ", connection" : "")
                    + entry.trouble().map(state -> ". " + state.sentence()).orElse(""));
        }
    }
}
