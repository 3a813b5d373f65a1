package org.dimsmith.benchmark.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import org.apache.commons.io.file.PathUtils;

/** Prints the window's timings as a Markdown table. It needs a display. Pass {@code start}, {@code canvas} or {@code preview} for one part. */
public final class WindowBenchmark {
    private WindowBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("dimsmith-benchmark");
        List<String> parts = args.length == 0 ? List.of("start", "canvas", "preview") : List.of(args);
        try {
            System.out.println("| Milliseconds | Median | 95th percentile | Samples |\n|---|---|---|---|");
            if (parts.contains("start")) {
                StartUp.measure(folder).forEach(System.out::println);
            }
            Platform.startup(() -> {});
            Platform.setImplicitExit(false);
            if (parts.contains("preview")) {
                PreviewWork.measure(folder).forEach(System.out::println);
            }
            if (parts.contains("canvas")) {
                CanvasWork.measure(folder).forEach(System.out::println);
            }
        } finally {
            Platform.exit();
            PathUtils.deleteDirectory(folder);
        }
    }
}
