package org.dimsmith.app.window.kit;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** A search box with a list of choices: type a few letters, and Enter takes the marked choice. */
public final class Finder extends VBox {
    private static final double WIDTH = 400;
    private static final double ROW = 34;
    private static final double POPUP_WIDTH = 460;
    private static final double SHADOW = 18;
    private static final double EXPLAINED_ROW = 44;
    private static final int MOST_ROWS = 7;

    /** A choice with an icon has its detail beside it. One without has it below, where a sentence fits. */
    public record Choice(Optional<Supplier<Node>> icon, String title, String detail, Runnable action) {
        public Choice(Supplier<Node> icon, String title, String detail, Runnable action) {
            this(Optional.of(icon), title, detail, action);
        }

        public Choice(String title, String detail, Runnable action) {
            this(Optional.empty(), title, detail, action);
        }
    }

    private final TextField search = new TextField();
    private final ListView<Choice> matches = new ListView<>();
    private final Runnable closed;
    private List<Choice> choices = List.of();

    public Finder(Runnable closed) {
        this.closed = closed;
        getStyleClass().add("finder");
        getChildren().addAll(search, matches);
        setMaxSize(WIDTH, USE_PREF_SIZE);
        setVisible(false);
        search.setId("finder-search");
        search.textProperty().addListener(_ -> filter());
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        focusWithinProperty().addListener((property, before, within) -> setVisible(isVisible() && within));

        matches.setFocusTraversable(false);
        matches.setAccessibleText("Matches");
        matches.setPlaceholder(new Label("Nothing matches"));
        matches.setCellFactory(list -> new ChoiceCell());
    }

    /** Opens a finder of its own below {@code anchor}. */
    public static void popUp(Node anchor, String prompt, List<Choice> offered) {
        Popup popup = new Popup();
        Finder finder = new Finder(popup::hide);
        finder.setPrefWidth(POPUP_WIDTH);
        finder.setMaxWidth(POPUP_WIDTH);
        finder.open(prompt, "", offered);
        popup.getContent().add(finder);
        popup.setAutoHide(true);
        Bounds bounds = anchor.localToScreen(anchor.getLayoutBounds());
        popup.show(anchor, bounds.getMinX() - SHADOW, bounds.getMaxY() - SHADOW / 2);
    }

    public void open(String prompt, String typed, List<Choice> offered) {
        choices = offered;
        matches.setFixedCellSize(
                offered.stream()
                                .anyMatch(choice -> choice.icon().isEmpty()
                                        && !choice.detail().isEmpty())
                        ? EXPLAINED_ROW
                        : ROW);
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        search.setText(typed);
        filter();
        setVisible(true);
        search.requestFocus();
        search.end();
    }

    private void filter() {
        String typed = search.getText().strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(typed.split("\\s+"));
        matches.getItems()
                .setAll(choices.stream()
                        .filter(choice -> words.stream()
                                .allMatch((choice.title() + " " + (choice.icon().isEmpty() ? choice.detail() : ""))
                                        .toLowerCase(Locale.ROOT)::contains))
                        .sorted(Comparator.comparingInt(
                                choice -> rank(choice.title().toLowerCase(Locale.ROOT), typed)))
                        .toList());
        matches.setPrefHeight(
                Math.max(1, Math.min(MOST_ROWS, matches.getItems().size())) * matches.getFixedCellSize() + 4);
        mark(0);
    }

    private static int rank(String title, String typed) {
        return title.startsWith(typed) ? 0 : title.contains(typed) ? 1 : 2;
    }

    private void steer(KeyEvent event) {
        int marked = matches.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case DOWN -> mark(Math.min(matches.getItems().size() - 1, marked + 1));
            case UP -> mark(Math.max(0, marked - 1));
            case ENTER ->
                Optional.ofNullable(matches.getSelectionModel().getSelectedItem())
                        .ifPresent(this::take);
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void mark(int index) {
        matches.getSelectionModel().select(index);
        matches.scrollTo(Math.max(0, index - MOST_ROWS + 1));
    }

    private void take(Choice choice) {
        close();
        choice.action().run();
    }

    private void close() {
        closed.run();
        setVisible(false);
    }

    private final class ChoiceCell extends ListCell<Choice> {
        @Override
        protected void updateItem(@Nullable Choice choice, boolean empty) {
            super.updateItem(choice, empty);
            if (choice == null || empty) {
                setGraphic(null);
                setOnMouseClicked(null);
                return;
            }
            Label title = new Label(choice.title());
            Label detail = new Label(choice.detail());
            detail.getStyleClass().add(Styles.TEXT_MUTED);
            title.setMinWidth(USE_PREF_SIZE);
            HBox row = choice.icon()
                    .map(icon -> new HBox(8, icon.get(), title, new Spacer(), detail))
                    .orElseGet(() -> new HBox(detail.getText().isEmpty() ? title : new VBox(title, detail)));
            detail.getStyleClass().add(Styles.TEXT_SMALL);
            row.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
            setGraphic(row);
            setAccessibleText(choice.title() + ", " + choice.detail());
            setOnMouseClicked(event -> take(choice));
        }
    }
}
