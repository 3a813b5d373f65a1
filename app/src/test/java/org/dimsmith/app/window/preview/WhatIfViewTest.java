package org.dimsmith.app.window.preview;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.dimsmith.app.window.grid.Grid;
import org.junit.jupiter.api.Test;

class WhatIfViewTest extends DrawerTest {
    private void type(long row, String column, String text) {
        doubleClick(cell(grid("source"), row, column));
        TextField editor = (TextField) find("#cell-editor");
        interact(() -> editor.setText(text));
        push(KeyCode.ENTER);
        rest();
    }

    @Test
    void stackedDaysFormHistoryAndLeaveEveryFileAsItWas() throws IOException {
        loadFirstDay();
        preview("dim_shop");
        Map<Path, String> before = everyFile();

        click("#what-if");
        push("Edit the source's rows");
        assertThat(onScreen("#what-if-bar").getHeight())
                .as("one line of controls")
                .isLessThan(40);
        type(2, "tier", "Gold");
        assertThat(reasons()).contains("new version | tier: Silver -> Gold opened version 2");
        push("Add day");
        type(2, "tier", "Iron");
        assertThat(reasons())
                .startsWith("closed | version 2 ends 2024-02-02", "new version | tier: Gold -> Iron opened version 3");
        click(cell(grid("source"), 0, "id"));
        push("Add row");
        type(4, "id", "N");
        click(cell(grid("source"), 1, "id"));
        push("Remove row");
        assertThat(reasons())
                .contains("new | id N is not in the table yet", "deleted | id B left the source, which ends version 1");
        push("History");
        assertThat(words("#versions")).contains("id D · 3 versions");

        click("#run");
        rest();
        assertThat(dialogs.shown).last().asString().startsWith("A what-if is never loaded");
        assertThat(words("#what-if-bar")).contains("What if · never loaded");
        push("Leave");

        assertThat(reasons()).hasSize(7).noneMatch(reason -> reason.contains("Iron"));
        assertThat(everyFile()).isEqualTo(before);
    }

    @Test
    void anotherFileIsComparedUnderEachScdType() throws IOException {
        loadFirstDay();
        Path other = file("other.csv", "id,tier,phone", "A,Gold,p1", "B,Tin,p2", "C,Gold,p3", "D,Silver,p4");
        preview("dim_shop");
        Map<Path, String> before = everyFile();

        dialogs.answer(other);
        click("#what-if");
        push("Try another file…");
        assertThat(reasons()).contains("new version | tier: Gold -> Tin opened version 2");
        push("Compare SCD types");

        assertThat(cells((Grid) find("#type-0"), "id", "tier")).containsExactly("B Gold");
        assertThat(cells((Grid) find("#type-1"), "id", "tier")).containsExactly("B Tin");
        assertThat(cells((Grid) find("#type-2"), "id", "tier")).containsExactly("B Gold", "B Tin");
        assertThat(everyFile()).isEqualTo(before);
    }
}
