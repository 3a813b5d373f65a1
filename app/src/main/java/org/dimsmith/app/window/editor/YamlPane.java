package org.dimsmith.app.window.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.dimsmith.app.window.kit.Command;
import org.dimsmith.app.window.workspace.Selection;
import org.dimsmith.app.window.workspace.Workspace;
import org.dimsmith.design.FixEdits;
import org.dimsmith.design.Owner;
import org.dimsmith.document.Document;
import org.dimsmith.document.TextChange;
import org.dimsmith.problem.Position;
import org.dimsmith.problem.Problem;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.util.UndoUtils;

/** The project's text, to read and to type in. The workspace owns the text and its undo history. */
public final class YamlPane extends VBox {
    private static final int CONTEXT_LINES = 2;

    private final Workspace workspace;
    private final CodeArea area = new CodeArea();
    private final Painter painter = new Painter(area);
    private final FindBar findBar = new FindBar(area, painter);
    private final ComboBox<String> fileChoice = new ComboBox<>();
    private final ProblemNote note;
    private final ReadOnlyBooleanProperty leftBroken;
    private final CompletionPopup completions;
    private Path file;
    /** True while the text or the selection is being brought into step, so that it is not sent back. */
    private boolean following;

    public YamlPane(Workspace workspace) {
        this.workspace = workspace;
        this.file = workspace.file().get();
        this.note = new ProblemNote(workspace);
        this.leftBroken = LeftBroken.of(workspace);
        this.completions = new CompletionPopup(area, workspace);
        getStyleClass().add("yaml-pane");
        area.setId("yaml");
        area.setAccessibleText("YAML");
        area.setUndoManager(UndoUtils.noOpUndoManager());
        area.setContextMenu(contextMenu());
        fileChoice.setAccessibleText("File");
        fileChoice.setMaxWidth(Double.MAX_VALUE);
        fileChoice.managedProperty().bind(fileChoice.visibleProperty());
        VirtualizedScrollPane<CodeArea> scroll = new VirtualizedScrollPane<>(area);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(fileChoice, findBar, scroll, note);
        show(file);
        listen();
    }

    /** Opens the find and replace bar. */
    public void find() {
        findBar.open();
    }

    /** Puts the caret at a place in one of the project's files, such as a problem's. */
    public void reveal(Position position) {
        if (workspace.documents().get().containsKey(position.file())) {
            show(position.file());
            area.requestFocus();
            area.moveTo(Math.min(position.start(), area.getLength()));
            scrollTo(area.getCurrentParagraph(), area.getCurrentParagraph());
        }
    }

    private void listen() {
        area.heightProperty().addListener((height, before, now) -> {
            if (before.doubleValue() == 0) {
                Platform.runLater(() -> markSelection(true));
            }
        });
        focusWithinProperty().addListener((focus, before, now) -> showNote());
        leftBroken.addListener((left, before, now) -> showNote());
        area.plainTextChanges().subscribe(this::typed);
        area.caretPositionProperty()
                .addListener((caret, before, now) -> Platform.runLater(following ? this::showNote : this::caretMoved));
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        area.addEventHandler(KeyEvent.KEY_TYPED, key -> {
            if (key.getCharacter().matches("[\\p{L}_]") && !key.isShortcutDown()) {
                Platform.runLater(() -> completions.request(false));
            }
        });
        fileChoice.setOnAction(event -> files().stream()
                .filter(each -> !following && name(each).equals(fileChoice.getValue()))
                .findFirst()
                .ifPresent(this::show));
        workspace.documents().addListener((documents, before, now) -> textChanged(before, now));
        workspace.problems().addListener((problems, before, now) -> showProblems());
        workspace.project().addListener((project, before, now) -> markSelection(false));
        workspace.selection().addListener((selection, before, now) -> markSelection(!following));
    }

    private void typed(PlainTextChange change) {
        painter.shift(change.getPosition(), change.getNetLength());
        if (!following) {
            workspace.type(file, area.getText());
            if (completions.isShowing()) {
                completions.hide();
                Platform.runLater(() -> {
                    if (change.getInserted().isEmpty() || change.getInserted().matches("\\w")) {
                        completions.request(false);
                    }
                });
            }
        }
    }

    private void pressed(KeyEvent key) {
        if (matches(key, "Shortcut+Z")) {
            workspace.undo();
        } else if (matches(key, "Shortcut+Shift+Z") || matches(key, "Shortcut+Y")) {
            workspace.redo();
        } else if (matches(key, "Shortcut+F") || matches(key, "Ctrl+H")) {
            find();
        } else if (matches(key, "Ctrl+Space")) {
            completions.request(true);
        } else if (matches(key, "Alt+Enter")) {
            note.applyFirstFix();
        } else if (key.getCode() == KeyCode.F8) {
            nextProblem();
        } else if (!new Indenting(area).pressed(key)) {
            return;
        }
        key.consume();
    }

    private static boolean matches(KeyEvent key, String keys) {
        return KeyCombination.valueOf(keys).match(key);
    }

    private ContextMenu contextMenu() {
        return new ContextMenu(
                Command.of("Cut", area::cut).menuItem(),
                Command.of("Copy", area::copy).menuItem(),
                Command.of("Paste", area::paste).menuItem(),
                Command.of("Find and replace", this::find).menuItem(),
                Command.of("Next problem", this::nextProblem).menuItem());
    }

    private void textChanged(Map<Path, Document> before, Map<Path, Document> now) {
        Path changed = now.keySet().stream()
                .filter(each -> before.containsKey(each) && !Objects.equals(now.get(each), before.get(each)))
                .min(Comparator.comparing(each -> !each.equals(file)))
                .orElse(now.containsKey(file) ? file : files().get(0));
        String old = before.containsKey(changed)
                ? Objects.requireNonNull(before.get(changed)).text()
                : "";
        String text = Objects.requireNonNull(now.get(changed)).text();
        boolean typedHere = changed.equals(file) && text.equals(area.getText());
        if (!typedHere || !before.keySet().equals(now.keySet())) {
            show(changed);
        }
        if (!typedHere && !old.isEmpty()) {
            Set<Integer> edited = editedLines(old, text);
            painter.markEdited(edited);
            edited.stream()
                    .max(Comparator.comparing(painter::isSelected).thenComparing(Comparator.naturalOrder()))
                    .ifPresent(line -> scrollTo(line, line));
        }
    }

    /** The lines within the changed stretch that the old text lacks. */
    private Set<Integer> editedLines(String old, String text) {
        TextChange change = TextChange.between(old, text);
        int start = old.lastIndexOf('\n', change.start() - 1) + 1;
        int end = old.indexOf('\n', change.start() + change.removed().length());
        List<String> kept = new ArrayList<>(
                old.substring(start, end < 0 ? old.length() : end).lines().toList());
        Set<Integer> edited = new HashSet<>();
        int last = painter.lineOf(change.start() + change.inserted().length());
        for (int line = painter.lineOf(change.start()); line <= last; line++) {
            if (!kept.remove(area.getText(line)) && !area.getText(line).isEmpty()) {
                edited.add(line);
            }
        }
        return edited;
    }

    private void show(Path other) {
        following = true;
        file = other;
        TextChange change = TextChange.between(
                area.getText(),
                Objects.requireNonNull(workspace.documents().get().get(other)).text());
        boolean whole = change.removed().length() == area.getLength();
        if (!change.removed().equals(change.inserted())) {
            area.replaceText(change.start(), change.start() + change.removed().length(), change.inserted());
        }
        if (whole) {
            area.moveTo(0);
            area.showParagraphAtTop(0);
        }
        List<String> names = files().stream().map(this::name).toList();
        if (!names.equals(fileChoice.getItems())) {
            fileChoice.setItems(FXCollections.observableArrayList(names));
        }
        fileChoice.setValue(name(other));
        fileChoice.setVisible(names.size() > 1);
        showProblems();
        following = false;
    }

    private List<Path> files() {
        return List.copyOf(workspace.documents().get().keySet());
    }

    private String name(Path other) {
        Path folder = workspace.project().get().folder();
        return (other.startsWith(folder) ? folder.relativize(other) : other).toString();
    }

    private List<Problem> problemsHere() {
        return workspace.problems().get().stream()
                .filter(problem ->
                        problem.position().filter(at -> at.file().equals(file)).isPresent())
                .toList();
    }

    private void showProblems() {
        painter.underline(problemsHere());
        showNote();
    }

    /** Broken text always says where. Other problems show while the user is on their line. */
    private void showNote() {
        if (workspace.broken().get()) {
            note.show(leftBroken.get() ? workspace.problems().get() : List.of());
        } else {
            note.show(problemsHere().stream()
                    .filter(any -> isFocusWithin())
                    .filter(problem -> problem.position().orElseThrow().line() == area.getCurrentParagraph() + 1)
                    .toList());
        }
    }

    private void nextProblem() {
        List<Position> places = problemsHere().stream()
                .flatMap(problem -> problem.position().stream())
                .sorted(Comparator.comparingInt(Position::start))
                .toList();
        places.stream()
                .filter(at -> at.start() > area.getCaretPosition())
                .findFirst()
                .or(() -> places.stream().findFirst())
                .ifPresent(this::reveal);
    }

    private void caretMoved() {
        showNote();
        if (!area.isFocused() || workspace.broken().get()) {
            return;
        }
        int line = area.getCurrentParagraph() + 1;
        int end = Math.max(0, area.getAbsolutePosition(line - 1, area.getParagraphLength(line - 1)) - 1);
        following = true;
        FixEdits.nodeAt(workspace.project().get(), new Position(file, end, end, line, 1))
                .filter(node -> workspace
                        .selection()
                        .get()
                        .node()
                        .filter(node.id()::equals)
                        .isEmpty())
                .ifPresent(node -> workspace.select(node.id()));
        following = false;
    }

    private void markSelection(boolean scroll) {
        Selection selection = workspace.selection().get();
        Optional<Owner> owner = selection instanceof Selection.OfConnection connection
                ? Optional.of(new Owner.OfConnection(connection.name()))
                : selection.node().map(Owner.OfNode::new);
        Position extent = owner.flatMap(each -> each.find(workspace.project().get()))
                .map(settings -> settings.yaml().position())
                .orElse(null);
        if (extent != null && scroll && !extent.file().equals(file)) {
            show(extent.file());
        }
        if (extent == null || !extent.file().equals(file)) {
            painter.markSelected(Painter.Lines.NONE);
            return;
        }
        // A block runs on to the next one's dash, over blank lines and the next one's comments.
        int first = painter.lineOf(extent.start());
        int last = painter.lineOf(extent.end());
        if (last > first
                && area.getText(area.getAbsolutePosition(last, 0), Math.min(extent.end(), area.getLength()))
                        .isBlank()) {
            last--;
        }
        while (last > first && area.getText(last).matches("\\s*(#.*)?")) {
            last--;
        }
        painter.markSelected(new Painter.Lines(first, last));
        if (scroll) {
            scrollTo(first, last);
        }
    }

    private void scrollTo(int first, int last) {
        Painter.Lines visible = painter.visible();
        if (!visible.has(Math.max(0, first - 1)) || !visible.has(last)) {
            area.showParagraphAtTop(Math.max(0, first - CONTEXT_LINES));
        }
    }
}
