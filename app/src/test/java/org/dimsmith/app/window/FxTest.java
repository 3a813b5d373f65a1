package org.dimsmith.app.window;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.dimsmith.app.window.kit.Theme;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The base of tests that work real controls with the robot, off screen. */
public abstract class FxTest extends FxRobot {
    private static final int TIMEOUT_SECONDS = 60;

    protected final ScriptedDialogs dialogs = new ScriptedDialogs();
    protected Stage stage;

    @TempDir
    protected Path folder;

    @BeforeEach
    final void openStage() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        stage = onFx(Stage::new);
    }

    @AfterEach
    final void closeStage() throws Throwable {
        release(new KeyCode[0]);
        release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    /** Builds {@code content} on the JavaFX thread and shows it, themed, at the smallest size that the window supports. */
    protected <P extends Parent> P show(Callable<P> content) {
        P shown = onFx(() -> {
            P root = content.call();
            StackPane container = new StackPane();
            Scene scene = new Scene(container, 1366, 768);
            Theme.LIGHT.applyTo(scene);
            container.getChildren().add(root);
            stage.setScene(scene);
            stage.setX(0);
            stage.setY(0);
            stage.show();
            return root;
        });
        WaitForAsyncUtils.waitForFxEvents();
        return shown;
    }

    protected static <T> T onFx(Callable<T> read) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(read));
    }

    /** Waits until {@code condition}, asked on the JavaFX thread, holds. */
    protected static void waitUntil(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS, () -> onFx(condition));
        } catch (TimeoutException late) {
            throw new AssertionError("The window never reached the expected state.", late);
        }
        WaitForAsyncUtils.waitForFxEvents();
    }
}
