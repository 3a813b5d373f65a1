package org.dimsmith.app.window.suggest;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.dimsmith.app.window.kit.Command;
import org.dimsmith.suggest.DirtyRow;
import org.dimsmith.suggest.ProposedColumn;
import org.dimsmith.suggest.ProposedDimension;
import org.dimsmith.suggest.ProposedTable;

/** One proposed table: its evidence, its columns, and the rows that disagree with their key. */
final class TablePane extends VBox {
    private static final int SCROLL_BAR_WIDTH = 12;

    private final SuggestModel model;
    private final Label evidence = paragraph();
    private final TableView<ProposedColumn> columns = grid("suggested-columns", "Columns");
    private final TableView<DirtyRow> dirty = grid("odd-rows", "Odd rows");
    private final MenuButton move = new MenuButton("Move column to");
    private final Label moveHint = new Label();
    private Optional<ProposedTable> shown = Optional.empty();

    TablePane(SuggestModel model) {
        super(8);
        this.model = model;
        add(columns, "Column", 19, each -> each.column().name());
        add(columns, "Type", 10, each -> each.column().type().label());
        add(columns, "Use", 13, each -> each.use().label());
        add(columns, "Why", 58, ProposedColumn::evidence);
        add(dirty, "Odd row", 32, DirtyRow::place);
        add(dirty, "Key", 11, DirtyRow::key);
        add(dirty, "Column", 15, DirtyRow::column);
        add(dirty, "Has", 21, DirtyRow::value);
        add(dirty, "Most rows have", 21, DirtyRow::usual);
        columns.setPrefHeight(160);
        dirty.setPrefHeight(160);
        setVgrow(dirty, Priority.ALWAYS);
        dirty.managedProperty().bind(dirty.visibleProperty());
        move.setId("move-column");
        moveHint.getStyleClass().add(Styles.TEXT_MUTED);
        HBox moving = new HBox(10, move, moveHint);
        moving.setAlignment(Pos.CENTER_LEFT);
        columns.getSelectionModel().selectedItemProperty().subscribe(this::offerMoves);
        model.busy.subscribe(this::offerMoves);
        setVgrow(columns, Priority.ALWAYS);
        getChildren().addAll(evidence, columns, moving, dirty);
    }

    static Label paragraph() {
        Label label = new Label();
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private static <T> TableView<T> grid(String id, String name) {
        TableView<T> grid = new TableView<>();
        grid.setId(id);
        grid.setAccessibleText(name);
        grid.getStyleClass().add(Styles.DENSE);
        return grid;
    }

    private static <T> void add(TableView<T> grid, String title, int widthPercent, Function<T, String> text) {
        TableColumn<T, String> column = new TableColumn<>(title);
        // The constrained resize policies give all columns one width when the table is first laid out while hidden.
        column.prefWidthProperty()
                .bind(grid.widthProperty().subtract(SCROLL_BAR_WIDTH).multiply(widthPercent / 100.0));
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setCellFactory(_ -> {
            TableCell<T, String> cell = new TableCell<>();
            cell.textProperty().bind(cell.itemProperty());
            cell.tooltipProperty().bind(cell.itemProperty().map(Tooltip::new));
            return cell;
        });
        grid.getColumns().add(column);
    }

    void show(ProposedTable table) {
        shown = Optional.of(table);
        List<String> sentences = new ArrayList<>(table.evidence());
        List<DirtyRow> odd = table instanceof ProposedDimension dimension ? dimension.dirtyRows() : List.of();
        if (table instanceof ProposedDimension dimension) {
            dimension.rollUp().ifPresent(sentences::add);
        }
        evidence.setText(String.join(" ", sentences));
        columns.getItems().setAll(table.columns());
        dirty.getItems().setAll(odd);
        dirty.setVisible(!odd.isEmpty());
        offerMoves();
    }

    private String label(String home) {
        return model.proposal.get().stream()
                        .flatMap(proposal -> proposal.tables().stream())
                        .anyMatch(table -> table.name().equals(home))
                ? home
                : home + " (new)";
    }

    private void offerMoves() {
        ProposedColumn selected = columns.getSelectionModel().getSelectedItem();
        move.getItems().clear();
        if (selected != null) {
            shown.ifPresent(table -> model.homesFor(table, selected.column())
                    .forEach(home -> move.getItems()
                            .add(Command.of(label(home), () -> model.move(table, selected.column(), home))
                                    .menuItem())));
        }
        move.setDisable(move.getItems().isEmpty());
        moveHint.setText(
                selected == null
                        ? "Select a column to move it."
                        : move.isDisable() && !model.busy.get()
                                ? "Keys in use, the grain and the columns of a linked file stay where they are."
                                : "");
    }
}
