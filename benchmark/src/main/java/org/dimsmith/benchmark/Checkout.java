package org.dimsmith.benchmark;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The built checkout that is measured, as {@code benchmark/run} names it. */
public final class Checkout {
    private static final Path ROOT =
            Path.of(System.getProperty("dimsmith.checkout", ".")).toAbsolutePath();
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Checkout() {}

    public static List<String> dimsmith(List<String> args) {
        return Stream.concat(Stream.of(ROOT.resolve("dimsmith").toString()), args.stream())
                .toList();
    }

    /** A class of the benchmark, in a JVM that starts as the launcher's does. */
    public static List<String> likeTheLauncher(String... args) {
        return java(
                "app/target/dimsmith.jar",
                List.of(
                        "@" + ROOT.resolve("app/jvm.options"),
                        "-XX:SharedArchiveFile=" + ROOT.resolve("app/target/dimsmith.jsa")),
                args);
    }

    /** A class of the benchmark, in a JVM with no tuning options and only these jars. */
    public static List<String> bare(String jars, String... args) {
        return java(jars, List.of(), args);
    }

    private static List<String> java(String jars, List<String> options, String... args) {
        String path = ROOT + "/" + jars + File.pathSeparator + ROOT.resolve("benchmark/target/classes");
        return Stream.of(
                        List.of(JAVA, "--enable-native-access=ALL-UNNAMED"),
                        options,
                        List.of("-cp", path),
                        List.of(args))
                .flatMap(List::stream)
                .toList();
    }
}
