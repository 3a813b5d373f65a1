package org.dimsmith.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dimsmith.json.StoredJson;
import org.dimsmith.model.Connection;
import org.dimsmith.model.Connections;
import org.dimsmith.model.PlaceKeys;
import org.dimsmith.model.Project;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.model.StoryKeys;
import org.dimsmith.param.Moments;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.state.RunRecord;
import org.dimsmith.store.Disk;

/** Keeps a project's reports: one for each recent run with its state, and a page and its JSON wherever {@code story} says. */
public record Reports(Project project) {
    private static final int KEPT_WITH_STATE = 100;

    /** The project's {@code story} block, if it asks for reports. */
    static Optional<Settings> story(Project project) {
        return project.settings().find(ProjectKeys.STORY).filter(story -> story.get(StoryKeys.ENABLED));
    }

    /** Writes a run's report, and gives its page if the project has a {@code story}. */
    public Optional<Path> keep(Story story) {
        if (story.run() > 0) {
            write(kept(story.run(), "json"), StoredJson.toBytes(story));
            Stream.of(
                            kept(story.run() - KEPT_WITH_STATE, "json"),
                            kept(story.run() - KEPT_WITH_STATE, "html"),
                            kept(story.run(), "html"))
                    .forEach(old -> FileUtils.deleteQuietly(old.toFile()));
        }
        return story(project).map(block -> {
            Path page = unusedPage(folder(block), story);
            write(
                    page.resolveSibling(String.valueOf(page.getFileName()).replace(".html", ".json")),
                    StoredJson.toBytes(story));
            write(page, Page.of(story));
            return page;
        });
    }

    /** The page of a past run, unless its report is no longer kept. */
    public Optional<Path> page(RunRecord run) {
        Path json = kept(run.number(), "json");
        Path page = kept(run.number(), "html");
        if (Files.exists(json) && !Files.exists(page)) {
            write(page, Page.of(readStory(json)));
        }
        return Optional.of(page).filter(Files::exists);
    }

    private static Story readStory(Path file) {
        try {
            return StoredJson.readFile(file, Story.class, Story.FORMAT_VERSION);
        } catch (IOException failure) {
            throw Disk.cannotRead(file, failure);
        }
    }

    private Path kept(long run, String extension) {
        return project.stateFolder().resolve("reports").resolve(run + "." + extension);
    }

    private Path folder(Settings block) {
        String name = block.get(PlaceKeys.CONNECTION);
        if (!(new Connections(project.folder(), Optional.empty(), project.connections())
                        .find(name)
                        .orElse(null)
                instanceof Connection.Local local)) {
            throw new Refusal(block.error(
                    Code.UNSUPPORTED,
                    PlaceKeys.CONNECTION,
                    "Reports go in a folder on this machine, and '" + name + "' is not one."));
        }
        try {
            return local.folder().resolve(block.get(StoryKeys.PATH)).normalize();
        } catch (InvalidPathException invalid) {
            throw new Refusal(Code.BAD_VALUE, "The story's path is not a path: " + invalid.getReason() + ".", invalid);
        }
    }

    /** Runs with one {@code --as-of} have one load time. */
    private static Path unusedPage(Path folder, Story story) {
        LocalDateTime time = Moments.parse(story.loadTime()).orElseThrow();
        String name = "run_" + time.format(DateTimeFormatter.ofPattern("HH-mm-ss", Locale.ROOT));
        return Stream.iterate(1, number -> number + 1)
                .map(number -> folder.resolve(time.toLocalDate().toString())
                        .resolve(name + (number == 1 ? "" : "_" + number) + ".html"))
                .filter(page -> !Files.exists(page))
                .findFirst()
                .orElseThrow();
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(Disk.folderOf(file));
            Files.write(file, content);
        } catch (IOException failure) {
            throw Disk.cannotWrite(file, failure);
        }
    }
}
