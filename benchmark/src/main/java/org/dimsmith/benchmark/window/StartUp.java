package org.dimsmith.benchmark.window;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Application;
import javafx.beans.Observable;
import javafx.collections.ObservableList;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.dimsmith.app.Main;
import org.dimsmith.benchmark.Checkout;

/** Times fresh processes from their start to their window's first frame: Dimsmith, and an empty JavaFX window. */
public final class StartUp {
    private static final int ROUNDS = 7;

    private StartUp() {}

    static List<Timings> measure(Path folder) throws IOException, InterruptedException {
        Timings empty = new Timings("Start to first frame: an empty JavaFX window");
        Timings frame = new Timings("Start to first frame: Dimsmith's window");
        Timings page = new Timings("Start to first frame: the welcome page in it");
        for (int round = 0; round < ROUNDS; round++) {
            time("empty", folder, List.of(empty));
            time("dimsmith", folder, List.of(frame, page));
        }
        return List.of(empty, frame, page);
    }

    private static void time(String window, Path home, List<Timings> stages) throws IOException, InterruptedException {
        String[] args = {"-Duser.home=" + home, StartUp.class.getName(), window};
        ProcessBuilder command = new ProcessBuilder(
                        window.equals("empty")
                                ? Checkout.bare("benchmark/target/javafx/*", args)
                                : Checkout.likeTheLauncher(args))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        Process process = command.start();
        for (Timings stage : stages) {
            if (process.inputReader().readLine() == null) {
                throw new IllegalStateException("The " + window + " window did not open. Is there a display?");
            }
            stage.add(System.nanoTime() - start);
        }
        process.waitFor();
    }

    /** The process that is timed. It prints a line when its first frame has been laid out, and one when it is filled. */
    public static void main(String[] args) {
        AtomicBoolean shown = new AtomicBoolean();
        ObservableList<javafx.stage.Window> windows = javafx.stage.Window.getWindows();
        windows.addListener((Observable _) -> windows.get(0).getScene().addPostLayoutPulseListener(() -> {
            if (!shown.getAndSet(true)) {
                System.out.println("shown");
            }
            if (args[0].equals("empty") || windows.get(0).getScene().lookup("#start-data") != null) {
                System.out.println("filled");
                Runtime.getRuntime().halt(0);
            }
        }));
        if (args[0].equals("empty")) {
            Application.launch(Empty.class);
        } else {
            Main.main(new String[0]);
        }
    }

    /** The least that JavaFX can show. */
    public static final class Empty extends Application {
        @Override
        public void start(Stage stage) {
            stage.setScene(new Scene(new Group(), 1366, 768));
            stage.show();
        }
    }
}
