package org.dimsmith.app.window.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.dimsmith.app.window.help.ManualPage;
import org.dimsmith.app.window.kit.Background;
import org.dimsmith.app.window.kit.Command;
import org.dimsmith.app.window.kit.Dialogs;
import org.dimsmith.app.window.kit.UserFolders;
import org.dimsmith.document.Document;

/** What the Help menu offers. */
record Help(Dialogs dialogs, UserFolders folders) {
    @SuppressWarnings("InlineFormatString") // The text is too long to read inline.
    private static final String CANVAS = """
            Add: drag from the palette, drop files, or just start typing.
            Link: drag from the dot on a card's right edge to another card.
            Look up: drag a fact's column onto a dimension.

            Pan: drag the background, scroll, or press Alt and an arrow key.
            Zoom: pinch, or scroll with %1$s held.
            Select several: Shift and click, drag, or an arrow key.
            Go from card to card: the arrow keys.
            Move cards: drag them, or press %1$s and an arrow key.
            Fold or unfold columns: Space.

            PK marks a surrogate key, NK a natural key, FK the key of a dimension, GR the grain, \
            → a column that is looked up, and Σ a measure.""";

    List<List<Command>> commands() {
        return List.of(
                List.of(manual(), Command.of("Mouse and keys", this::tellGestures)),
                List.of(Command.of("About Dimsmith", this::tellAbout)));
    }

    Command manual() {
        return Command.of("Tutorial and manual", this::openManual).keys("F1");
    }

    /** The page goes beside the projects, since a sandboxed browser may read neither hidden nor temporary folders. */
    private void openManual() {
        Path page = folders.projects().resolve("Dimsmith manual.html");
        new Background()
                .run(
                        () -> {
                            new Document(ManualPage.html()).write(page);
                            return page;
                        },
                        dialogs::open,
                        refusal ->
                                dialogs.tell("The manual could not be opened", String.valueOf(refusal.getMessage())));
    }

    private void tellGestures() {
        dialogs.tell(
                "On the canvas",
                CANVAS.formatted(System.getProperty("os.name").startsWith("Mac") ? "Command" : "Ctrl"));
    }

    private void tellAbout() {
        dialogs.tell(
                "Dimsmith " + Objects.toString(Help.class.getPackage().getImplementationVersion(), ""),
                """
                A designer for star schemas and slowly changing dimensions, under the Apache License 2.0.

                Settings are in %s, and the log is in %s.""".formatted(folders.settings(), folders.logs()));
    }
}
