package org.dimsmith.app.window.workspace;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dimsmith.document.Document;
import org.dimsmith.json.StoredJson;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;

/** Copies of unsaved work, which outlive a crash. */
public record Recovery(Path folder) {
    private static final int VERSION = 1;

    /** The unsaved files of one project, by path. */
    record Copy(
            @JsonProperty("version") int version,
            @JsonProperty("project") String project,
            @JsonProperty("contents") Map<String, String> contents) {}

    /** The projects that have unsaved work waiting. Opening one brings that work back. */
    public List<Path> projects() {
        try (Stream<Path> files = Files.list(folder)) {
            // A draft that is still being written is no copy yet.
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .flatMap(file -> read(file).stream())
                    .map(copy -> Path.of(copy.project()))
                    .toList();
        } catch (IOException noFolderYet) {
            return List.of();
        }
    }

    Map<Path, Document> find(Path project) {
        Map<Path, Document> documents = new LinkedHashMap<>();
        read(fileFor(project))
                .ifPresent(copy -> copy.contents()
                        .forEach((file, content) -> documents.put(Path.of(file), new Document(content))));
        return documents;
    }

    /** Keeps these files of a project, in place of any that were kept before. */
    void keep(Path project, Map<Path, Document> unsaved) {
        Map<String, String> contents = new LinkedHashMap<>();
        unsaved.forEach((file, document) -> contents.put(file.toString(), document.content()));
        try {
            if (contents.isEmpty()) {
                Files.deleteIfExists(fileFor(project));
            } else {
                new Document(StoredJson.toText(new Copy(VERSION, project.toString(), contents)))
                        .write(fileFor(project));
            }
        } catch (IOException failure) {
            throw new Refusal(
                    Code.CANNOT_WRITE, "The recovery copy could not be kept: " + failure.getMessage(), failure);
        }
    }

    private static Optional<Copy> read(Path file) {
        try {
            return Optional.of(StoredJson.readFile(file, Copy.class, VERSION));
        } catch (IOException missingOrForeign) {
            return Optional.empty();
        }
    }

    private Path fileFor(Path project) {
        return folder.resolve(UUID.nameUUIDFromBytes(project.toString().getBytes(StandardCharsets.UTF_8)) + ".json");
    }

    /** A name for a new project that neither a file in the folder nor unsaved work has. */
    Path untitledIn(Path home) {
        List<Path> waiting = projects();
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> home.toAbsolutePath()
                        .normalize()
                        .resolve(number == 1 ? "untitled.yaml" : "untitled_" + number + ".yaml"))
                .filter(free -> !Files.exists(free) && !waiting.contains(free))
                .findFirst()
                .orElseThrow();
    }
}
