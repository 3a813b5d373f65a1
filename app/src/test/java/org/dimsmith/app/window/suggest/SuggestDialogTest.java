package org.dimsmith.app.window.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import org.dimsmith.app.window.WindowTest;
import org.junit.jupiter.api.Test;

class SuggestDialogTest extends WindowTest {
    @Test
    void aColumnMovesAndTheStarIsOneStepToUndo() throws IOException {
        Path sales = Files.writeString(
                folder.resolve("sales.csv"),
                IntStream.range(0, 60)
                        .mapToObj(row -> "%s,C%s,Firm %2$s,Town %s,%s.50\n".formatted(row, row % 6, row % 3, row * 7))
                        .collect(Collectors.joining("", "sale_id,customer_id,name,town,amount\n", "")));
        fold("yaml", "form", "drawer");
        start(Optional.empty());
        dialogs.answer(new Path[] {sales});
        click("#start-data");
        waitUntil(() -> lookup("#suggested-tables")
                .tryQuery()
                .filter(list -> !((ListView<?>) list).getItems().isEmpty())
                .isPresent());
        String empty = yaml();

        TableView<?> columns = lookup("#suggested-columns").queryTableView();
        waitUntil(() -> columns.getColumns().getLast().getWidth() > columns.getWidth() / 2);
        interact(() -> {
            lookup("#suggested-tables").queryListView().getSelectionModel().select(1);
            columns.getSelectionModel().select(2);
            lookup("#move-column").queryAs(MenuButton.class).getItems().get(0).fire();
        });
        waitUntil(() -> columns.getItems().size() == 2);
        interact(lookup("Add this star").queryButton()::fire);

        assertThat(yaml()).contains("natural_key: customer_id", "drop_cols: [name]", "grain: [sale_id]");
        interact(workspace()::undo);
        assertThat(yaml()).isEqualTo(empty);
    }
}
