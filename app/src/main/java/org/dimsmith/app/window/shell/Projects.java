package org.dimsmith.app.window.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.dimsmith.app.samples.Sample;
import org.dimsmith.app.window.canvas.Layout;
import org.dimsmith.app.window.kit.Background;
import org.dimsmith.app.window.kit.Dialogs;
import org.dimsmith.app.window.kit.UserFolders;
import org.dimsmith.app.window.suggest.SuggestDialog;
import org.dimsmith.app.window.workspace.Recovery;
import org.dimsmith.app.window.workspace.Workspace;
import org.dimsmith.design.ProjectEdits;
import org.dimsmith.model.Project;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.problem.Refusal;

/** Opens, starts, saves and closes projects, and asks before any work could be lost. */
final class Projects {
    private static final String SAVE = "Save";

    private final Dialogs dialogs;
    private final UserFolders folders;
    private final Preferences preferences;
    private final Runnable showWelcome;
    private final Consumer<ProjectView> showProject;
    private final Background opener = new Background();
    private final BooleanProperty opening = new SimpleBooleanProperty();
    private Optional<ProjectView> current = Optional.empty();

    private record Opened(Workspace workspace, Layout layout) {}

    Projects(
            Dialogs dialogs,
            UserFolders folders,
            Preferences preferences,
            Runnable showWelcome,
            Consumer<ProjectView> showProject) {
        this.dialogs = dialogs;
        this.folders = folders;
        this.preferences = preferences;
        this.showWelcome = showWelcome;
        this.showProject = showProject;
    }

    Optional<ProjectView> current() {
        return current;
    }

    ObservableValue<Boolean> opening() {
        return opening;
    }

    private Path recoveryFolder() {
        return folders.state().resolve("recovery");
    }

    private Workspace.Host host() {
        return new Workspace.Host(Platform::runLater, recoveryFolder());
    }

    /** Finds the projects whose unsaved work outlived a crash. */
    void findRecoverable(Consumer<List<Path>> found) {
        new Background()
                .run(
                        () -> Files.isDirectory(recoveryFolder())
                                ? new Recovery(recoveryFolder()).projects()
                                : List.<Path>of(),
                        found,
                        this::report);
    }

    void startEmpty() {
        start(view -> {});
    }

    void startFromData() {
        chooseData().ifPresent(this::startFrom);
    }

    void suggestFor(ProjectView view) {
        chooseData().ifPresent(files -> suggest(view, files));
    }

    private Optional<List<Path>> chooseData() {
        return Optional.of(dialogs.chooseFiles(
                        "Choose data files", Dialogs.FileKind.DATA, Path.of(System.getProperty("user.home"))))
                .filter(files -> !files.isEmpty());
    }

    private void startFrom(List<Path> files) {
        start(view -> suggest(view, files));
    }

    private static void suggest(ProjectView view, List<Path> files) {
        SuggestDialog.show(view.getScene().getWindow(), view.workspace(), files, () -> view.canvas.addFiles(files));
    }

    /** Whether a new project keeps its tables in one DuckDB file, and not in Parquet files. */
    BooleanProperty inDuckDb() {
        return preferences.flag("new.duckdb", false);
    }

    private void start(Consumer<ProjectView> then) {
        UnaryOperator<String> text = inDuckDb().get() ? ProjectEdits::emptyDuckDbProject : ProjectEdits::emptyProject;
        load(() -> Workspace.untitled(unusedFolder("untitled"), host(), text), then);
    }

    /** Each opening gets a fresh copy, so the sample always starts from its first day. */
    void openSample(Sample sample) {
        load(
                () -> Workspace.open(SampleTour.prepare(sample, unusedFolder(sample.name())), host()),
                view -> SampleTour.show(sample, view, this));
    }

    void chooseAndOpen() {
        Path near = preferences.recent().stream().findFirst().orElse(folders.projects());
        dialogs.chooseFile("Open a project", Dialogs.FileKind.PROJECT, near).ifPresent(this::open);
    }

    void open(Path file) {
        if (current.filter(view -> view.workspace()
                        .file()
                        .get()
                        .equals(file.toAbsolutePath().normalize()))
                .isEmpty()) {
            load(() -> Workspace.open(file, host()), view -> {});
        }
    }

    /** Files dropped from the desktop: a project opens, and data becomes sources. */
    void take(List<Path> files) {
        files.stream()
                .filter(Dialogs.FileKind.PROJECT::matches)
                .findFirst()
                .ifPresentOrElse(
                        this::open,
                        () -> current.ifPresentOrElse(view -> view.canvas.addFiles(files), () -> startFrom(files)));
    }

    private Path unusedFolder(String name) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> folders.projects().resolve(number == 1 ? name : name + "-" + number))
                .filter(folder -> !Files.exists(folder))
                .findFirst()
                .orElseThrow();
    }

    /** The open project stays until the next has been read, so a file that cannot be opened costs nothing. */
    private void load(Supplier<Workspace> read, Consumer<ProjectView> then) {
        afterAskingToSave(() -> {
            opening.set(true);
            opener.run(
                    () -> {
                        try {
                            Workspace workspace = read.get();
                            return new Opened(
                                    workspace, Layout.read(workspace.file().get()));
                        } finally {
                            Platform.runLater(() -> opening.set(false));
                        }
                    },
                    opened -> then.accept(adopt(opened)),
                    refusal -> {
                        if (current.isEmpty()) {
                            showWelcome.run();
                        }
                        dialogs.tell("The project could not be opened", String.valueOf(refusal.getMessage()));
                    });
        });
    }

    private ProjectView adopt(Opened opened) {
        current.ifPresent(ProjectView::close);
        ProjectView view = new ProjectView(opened.workspace(), opened.layout(), dialogs, preferences);
        current = Optional.of(view);
        view.disableProperty().bind(opening);
        showProject.accept(view);
        remember(view.workspace());
        return view;
    }

    private void remember(Workspace workspace) {
        if (!workspace.isUntitled()) {
            preferences.addRecent(workspace.file().get());
            Background.thread(preferences.snapshot()).start();
        }
    }

    void close() {
        afterAskingToSave(() -> {
            current.ifPresent(ProjectView::close);
            current = Optional.empty();
            showWelcome.run();
        });
    }

    /** Goes on unless the user cancels, or wants to save and that fails. */
    void afterAskingToSave(Runnable next) {
        takeTypedText();
        Optional<Workspace> unsaved = current.map(ProjectView::workspace)
                .filter(workspace -> workspace.unsaved().get());
        if (unsaved.isEmpty()) {
            next.run();
            return;
        }
        dialogs.choose(
                        "Save your changes to " + unsaved.get().file().get().getFileName() + "?",
                        "If you don't save them, they are lost.",
                        List.of(SAVE, "Don't save"))
                .ifPresent(choice -> {
                    if (choice.equals(SAVE)) {
                        save(unsaved.get(), next);
                    } else {
                        next.run();
                    }
                });
    }

    /** A project's first save gives it a folder of its own, since its tables and their history go beside it. */
    void save(Workspace workspace, Runnable then) {
        takeTypedText();
        if (!workspace.isUntitled()) {
            finish(workspace, workspace.save(), then);
            return;
        }
        dialogs.askText(
                        "Name this project",
                        "It is kept, with its tables, in a folder of that name in " + folders.projects()
                                + ". To keep it elsewhere, use File > Save as.",
                        "my_star")
                .map(String::strip)
                .ifPresent(name -> {
                    if (name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ -]{0,80}")) {
                        new Background()
                                .run(
                                        () -> unusedFolder(name).resolve(name + ".yaml"),
                                        file -> saveNew(workspace, file, then),
                                        this::report);
                    } else {
                        dialogs.tell(
                                "The project was not saved",
                                "'" + name + "' cannot be a name. Use letters, digits, spaces, - and _.");
                    }
                });
    }

    private void takeTypedText() {
        current.ifPresent(view -> view.form.commit());
    }

    void saveAs(Workspace workspace) {
        takeTypedText();
        dialogs.chooseSaveFile(
                        "Save the project as",
                        Dialogs.FileKind.PROJECT,
                        workspace.file().get())
                .ifPresent(file -> saveNew(workspace, file, () -> {}));
    }

    private void saveNew(Workspace workspace, Path file, Runnable then) {
        Project project = workspace.project().get();
        if (workspace.isUntitled() && project.name().startsWith("untitled")) {
            String name = org.apache.commons.io.FilenameUtils.getBaseName(file.toString());
            workspace.apply(new org.dimsmith.design.Edit(
                    "Name the project",
                    draft -> draft.block(project.settings())
                            .at(ProjectKeys.PROJECT)
                            .set(name)));
        }
        finish(workspace, workspace.saveAs(file), then);
    }

    private void finish(Workspace workspace, CompletableFuture<Void> saving, Runnable then) {
        Future<?> _ = saving.whenComplete((nothing, failure) -> Platform.runLater(() -> {
            Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
            if (cause == null) {
                remember(workspace);
                then.run();
            } else if (cause instanceof Refusal refusal) {
                dialogs.tell("The project was not saved", String.valueOf(refusal.getMessage()));
            } else {
                throw new IllegalStateException(cause);
            }
        }));
    }

    private void report(Refusal refusal) {
        dialogs.tell("That could not be done", String.valueOf(refusal.getMessage()));
    }
}
