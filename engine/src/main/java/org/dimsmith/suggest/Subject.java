package org.dimsmith.suggest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.model.Location;
import org.dimsmith.model.Node;
import org.dimsmith.model.Pipeline;
import org.dimsmith.model.Project;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.read.Sources;

/**
 * What a star is suggested for.
 *
 * @param pipeline where the sources are; empty if they are yet to be added
 * @param taken the names that no new node may have
 */
public record Subject(List<Node> sources, List<Path> files, Optional<String> pipeline, List<String> taken) {
    /** Files that are read with no options. */
    public static Subject ofFiles(List<Path> chosen) {
        List<Path> files = chosen.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .distinct()
                .toList();
        files.stream().filter(file -> !Files.isRegularFile(file)).findFirst().ifPresent(file -> {
            throw new Refusal(Code.MISSING_FILE, "There is no file at " + file + ".");
        });
        List<Node> sources = Drafts.sources(files);
        return new Subject(
                sources,
                files,
                Optional.empty(),
                sources.stream().map(Node::name).toList());
    }

    /** The files that feed nothing yet, read with their options and types. {@code preferred} goes before other pipelines. */
    public static Subject ofSources(Project project, String preferred) {
        List<Node> sources = Stream.concat(project.pipeline(preferred).stream(), project.pipelines().stream())
                .map(Subject::unused)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new Refusal(
                                Code.MISSING_KEY,
                                "There is no source that reads a file and feeds nothing yet. Add one, or suggest a star from data files."));
        sources.forEach(source -> Refusal.ifAnyError(source.problems()));
        return new Subject(
                sources,
                sources.stream()
                        .flatMap(source -> Sources.files(source.read().orElseThrow()).stream())
                        .toList(),
                Optional.of(sources.get(0).id().pipeline()),
                project.nodes().stream().map(Node::name).toList());
    }

    private static List<Node> unused(Pipeline pipeline) {
        return pipeline.nodes().stream()
                .filter(node -> node.read()
                        .filter(read -> read.location() instanceof Location.OnDisk)
                        .isPresent())
                .filter(node -> node.call().isEmpty() && node.phases().steps().isEmpty())
                .filter(node -> pipeline.nodes().stream()
                        .noneMatch(other -> other.needs().contains(node.name())))
                .toList();
    }
}
