package org.dimsmith.app.window;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.dimsmith.Dimsmith;
import org.dimsmith.app.window.kit.Background;
import org.dimsmith.app.window.kit.DesktopDialogs;
import org.dimsmith.app.window.kit.Dialogs;
import org.dimsmith.app.window.kit.Fonts;
import org.dimsmith.app.window.kit.UserFolders;
import org.dimsmith.app.window.shell.ErrorReports;
import org.dimsmith.app.window.shell.Preferences;
import org.dimsmith.app.window.shell.Shell;
import org.dimsmith.design.ProjectEdits;
import org.dimsmith.sql.Cancellation;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and shows the window. */
public final class Window extends Application {
    /** Held here because a logger that is collected forgets its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private final UserFolders folders = UserFolders.ofPlatform();
    private @Nullable Preferences preferences;

    /** Shows {@code file}, or else the welcome page, and returns when the window has closed. */
    public static void launch(Optional<Path> file) {
        // JavaFX is on the class path by design, which it warns of at each start.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        Application.launch(Window.class, file.stream().map(Path::toString).toArray(String[]::new));
    }

    @Override
    public void init() {
        Background.thread(Fonts::load).start();
        preferences = new Preferences(folders);
    }

    @Override
    public void start(Stage stage) {
        Dialogs dialogs = new DesktopDialogs(stage, address -> getHostServices().showDocument(address));
        Thread.setDefaultUncaughtExceptionHandler(new ErrorReports(folders, dialogs));
        new Shell(stage, dialogs, folders, Objects.requireNonNull(preferences))
                .appear(
                        getParameters().getRaw().stream().findFirst().map(Path::of),
                        () -> Background.thread(this::warmUp).start());
    }

    /** Loads the engine while the user reads the welcome page.  */
    private void warmUp() {
        Dimsmith.of(folders.projects().resolve("unsaved.yaml"), ProjectEdits.emptyProject("unsaved"))
                .validate(new Cancellation());
    }
}
