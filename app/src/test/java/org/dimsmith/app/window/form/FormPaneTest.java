package org.dimsmith.app.window.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.dimsmith.app.window.workspace.OpenProjectTest;
import org.dimsmith.design.DimensionEdits;
import org.dimsmith.design.NodeEdits;
import org.dimsmith.model.NodeId;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.SqlType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FormPaneTest extends OpenProjectTest {
    @BeforeEach
    void showForm() {
        show(() -> new FormPane(workspace, dialogs));
    }

    private void replace(String field, String text) {
        clickOn(field).push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0).push(KeyCode.ENTER);
    }

    @Test
    void aDimensionIsSetUpColumnByColumn() {
        select("dim_shop");
        clickOn("Use as the key");
        settle();
        clickOn("#rule-city").clickOn("Closes the current version and adds a new one.");
        clickOn("Full list");
        assertThat(text()).isEqualTo(TEXT.replace("surrogate_key: shop_sk # ours\n", """
                natural_key: shop_id
                            surrogate_key: shop_sk # ours
                            scd_type: 2
                            track_cols: [city]
                            deletes: close
                """));
        clickOn("#key-owner");
        assertThat(text()).contains("natural_key: [shop_id, owner]");
    }

    @Test
    void aColumnRowIsOneLineHigh() {
        select("dim_shop");

        assertThat(lookup(".column-row").queryAllAs(Node.class))
                .hasSize(3)
                .extracting(row -> row.getLayoutBounds().getHeight())
                .allMatch(height -> height > 20 && height < 45);
    }

    @Test
    void aFieldChangesOnlyItsValueAndKeepsTheFocus() {
        select("dim_shop");
        replace("#pattern-params-surrogate_key", "NO");
        settle();
        assertThat(text()).isEqualTo(TEXT.replace("shop_sk #", "\"NO\" #"));
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(text()).isEqualTo(TEXT);
        waitUntil(() -> ((TextField) stage.getScene().getFocusOwner()).getText().equals("shop_sk"));
    }

    @Test
    void textThatWasNotEnteredGoesToItsOwnNode() {
        select("shops");
        clickOn("#description").write("Our shops", 0);
        select("sales");
        assertThat(text()).isEqualTo(TEXT.replace("name: shops\n", "name: shops\n        description: Our shops\n"));
    }

    @Test
    void aRefusedNameIsPutBack() {
        select("shops");
        replace("#name", "my shops");
        waitUntil(() -> lookup("#name").queryTextInputControl().getText().equals("shops"));
        assertThat(onFx(workspace.notice()::get)).contains("my_shops");
        replace("#name", "stores");
        assertThat(text()).isEqualTo(TEXT.replace("name: shops", "name: stores").replace("[shops]", "[stores]"));
    }

    @Test
    void aSourceShowsItsProfileAndOffersToReadNullWords() {
        select("shops");
        clickOn("Read NULL as no value");
        waitUntil(() -> lookup("1 distinct · 1 null · Oslo to Oslo").tryQuery().isPresent());
        clickOn("#type-shop_id").clickOn("text");
        dialogs.answer("town");
        settle();
        clickOn("#more-city").clickOn("Rename…");
        settle();
        assertThat(onFx(() -> workspace.columns().get().output(new NodeId("main", "shops"))))
                .startsWith(new Column("shop_id", SqlType.TEXT), new Column("town", SqlType.TEXT));
    }

    @Test
    void aFactGetsItsGrainLookupAndMeasure() {
        interact(() -> workspace.apply(DimensionEdits.setKey(new NodeId("main", "dim_shop"), List.of("shop_id"))));
        select("fact_sales");
        clickOn("Use as the grain");
        settle();
        clickOn("#add-lookup").clickOn("dim_shop").clickOn("by sale_id");
        settle();
        clickOn("#measure-amount");
        settle();
        assertThat(text())
                .contains(
                        "grain: [sale_id]",
                        "mode: upsert",
                        "dimension_table: dim_shop",
                        "measures: [amount]",
                        "unknown_member: true");
        assertThat(onFx(workspace.problems()::get)).isEmpty();
    }

    @Test
    void aSourceIsDesignedBeforeThereIsData() {
        interact(() -> workspace.apply(NodeEdits.add("main", "source")));
        settle();
        clickOn("#new-columns").write("id int, day date", 0).clickOn("Add columns");
        settle();
        assertThat(onFx(() -> workspace.columns().get().output(new NodeId("main", "new_source"))))
                .containsExactly(new Column("id", SqlType.BIGINT), new Column("day", SqlType.DATE));
    }

    @Test
    void aRenamedConnectionIsFollowedByItsNodes() {
        clickOn("data");
        replace("#name", "files");
        assertThat(text()).isEqualTo(TEXT.replace("data", "files"));
    }
}
