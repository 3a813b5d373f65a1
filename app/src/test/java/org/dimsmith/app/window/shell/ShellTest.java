package org.dimsmith.app.window.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Application;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.dimsmith.Dimsmith;
import org.dimsmith.app.window.WindowTest;
import org.dimsmith.sql.Cancellation;
import org.junit.jupiter.api.Test;

class ShellTest extends WindowTest {
    private static final String EMPTY =
            "project: shop\nconnections: {}\npipelines:\n  - pipeline: main\n    nodes: []\n";

    private Path openWithUnsavedWork() throws IOException {
        Path file = Files.writeString(folder.resolve("shop.yaml"), EMPTY);
        fold("yaml", "drawer");
        open(file);
        click("#palette-date_dimension");
        return file;
    }

    @Test
    void closingAsksAboutUnsavedWorkAndCancelKeepsIt() throws IOException {
        Path file = openWithUnsavedWork();
        assertThat(stage.getTitle()).isEqualTo("• shop.yaml – Dimsmith");

        shortcut(KeyCode.Q);
        assertThat(dialogs.shown).singleElement().asString().contains("Save your changes to shop.yaml?");
        assertThat(stage.isShowing()).isTrue();

        dialogs.answer("Save");
        shortcut(KeyCode.W);
        assertThat(find(".welcome-row").getAccessibleText()).isEqualTo("Open " + file);
        assertThat(file).content().contains("dim_date");
    }

    @Test
    void aSavedProjectClosesFromTheKeyboardAndTheShortcutsStillWork() throws IOException {
        fold("yaml", "drawer");
        open(Files.writeString(folder.resolve("shop.yaml"), EMPTY));

        shortcut(KeyCode.W);
        find(".welcome-row");
        shortcut(KeyCode.N);

        find("#palette-date_dimension");
        assertThat(stage.getTitle()).contains("untitled");
    }

    @Test
    void aFileThatCannotBeOpenedIsNamedAndTheOpenProjectStays() throws IOException {
        openWithUnsavedWork();
        dialogs.answer(folder.resolve("gone.yaml"));
        dialogs.answer("Don't save");

        shortcut(KeyCode.O);

        waitUntil(() -> dialogs.shown.size() == 3);
        assertThat(dialogs.shown.get(2)).contains("could not be opened", "gone.yaml");
        assertThat(yaml()).contains("dim_date");
    }

    @Test
    void aNewProjectGetsAFolderOfItsOwnAndStillReadsItsData() throws IOException {
        fold("yaml", "drawer");
        start(Optional.empty());
        dialogs.answer(new Path[] {Files.writeString(folder.resolve("shops.csv"), "shop_id\nS1\n")});
        click("#start-data");
        waitUntil(() -> lookup("Add only the files").tryQuery().isPresent());
        interact(lookup("Add only the files").queryButton()::fire);
        find("#card-shops #column-shop_id");

        dialogs.answer("../outside");
        shortcut(KeyCode.S);
        assertThat(dialogs.shown).last().asString().contains("cannot be a name");
        dialogs.answer("stores");
        shortcut(KeyCode.S);
        waitUntil(() -> !workspace().isUntitled());

        Dimsmith saved = Dimsmith.open(folders().projects().resolve("stores/stores.yaml"));
        assertThat(saved.project().name()).isEqualTo("stores");
        assertThat(saved.validate(new Cancellation()).problems()).isEmpty();
    }

    @Test
    void workThatOutlivedACrashIsOfferedOnTheWelcomePage() throws IOException {
        Path file = openWithUnsavedWork();
        Path recovery = folders().state().resolve("recovery");
        waitUntil(() -> !new org.dimsmith.app.window.workspace.Recovery(recovery)
                .projects()
                .isEmpty());
        Path kept = Files.move(recovery, folder.resolve("kept"));
        interact(shell::close);
        Files.deleteIfExists(recovery);
        Files.move(kept, recovery);

        start(Optional.empty());
        click("#recovered .welcome-row");

        find("#card-dim_date");
        assertThat(file).hasContent(EMPTY);
    }

    @Test
    void panesAndTheThemeAreRemembered() throws IOException {
        Path file = openWithUnsavedWork();
        double before = onScreen("#canvas").getMinX();
        dragAndDrop(centre(".dock-edge.left"), centre(".dock-edge.left").add(60, 0));
        double widened = onScreen("#canvas").getMinX();
        click("#show-form");
        click("#theme");

        interact(shell::close);
        open(file);

        assertThat(onScreen("#canvas").getMinX()).isEqualTo(widened).isGreaterThan(before + 50);
        assertThat(onScreen("#canvas").getMaxX())
                .isEqualTo(stage.getX() + stage.getScene().getWidth());
        assertThat(onFx(Application::getUserAgentStylesheet)).contains("dark");
    }

    @Test
    void aTabThatWasSelectedDuringAThemeSwitchLosesItsBackground() throws IOException {
        fold("yaml");
        open(Files.writeString(folder.resolve("shop.yaml"), EMPTY));
        Region selectedTab = (Region) find("#changes-tab");
        Region otherTab = (Region) find("#sql-tab");

        click("#theme");
        click("#data-tab");
        settle();

        assertThat(onFx(selectedTab::getBackground)).isEqualTo(onFx(otherTab::getBackground));
    }

    @Test
    void anUnexpectedErrorIsToldOnceAndLoggedAndTheWorkStays() throws IOException {
        openWithUnsavedWork();
        ErrorReports reports = new ErrorReports(folders(), dialogs);
        IllegalStateException error = new IllegalStateException("planted");

        reports.uncaughtException(Thread.currentThread(), error);
        reports.uncaughtException(Thread.currentThread(), error);
        settle();

        Path log = folders().logs().resolve("dimsmith.log");
        assertThat(dialogs.shown)
                .singleElement()
                .asString()
                .contains(log.toString())
                .doesNotContain("Exception");
        assertThat(log).content().contains("IllegalStateException: planted");
        assertThat(yaml()).contains("dim_date");
    }
}
