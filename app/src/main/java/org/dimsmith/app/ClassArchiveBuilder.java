package org.dimsmith.app;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the class archive for every launcher. Its arguments are {@code [--background] OPTIONS_FILE ARCHIVE}. The archive
 * appears by an atomic rename, so a concurrent start never maps a partial file.
 */
public final class ClassArchiveBuilder {
    private ClassArchiveBuilder() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args[0].equals("--background")) {
            // cmd's "start" would pass on the caller's pipes, and a caller that reads them would wait for the archive.
            createJavaProcess(ClassArchiveBuilder.class.getName(), args[1], args[2])
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } else {
            System.exit(buildArchive(Path.of(args[0]), Path.of(args[1])));
        }
    }

    /** Returns the exit code of the training run. */
    private static int buildArchive(Path optionsFile, Path archive) throws IOException, InterruptedException {
        Path partialArchive = archive.resolveSibling(archive.getFileName() + ".part");
        try {
            // The partial file is also the lock: the process that creates it builds the archive.
            Files.createFile(partialArchive);
        } catch (FileAlreadyExistsException _) {
            return 0;
        }
        Process training = createJavaProcess(
                        "@" + optionsFile, "-XX:ArchiveClassesAtExit=" + partialArchive, Rehearsal.class.getName())
                .redirectErrorStream(true)
                .start();
        // It has a native-access warning. The option against that would make the JVM load the archive more slowly.
        byte[] output = training.getInputStream().readAllBytes();
        if (training.waitFor() == 0) {
            Files.move(partialArchive, archive, StandardCopyOption.ATOMIC_MOVE);
        } else {
            System.err.write(output);
        }
        return training.exitValue();
    }

    private static ProcessBuilder createJavaProcess(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }
}
