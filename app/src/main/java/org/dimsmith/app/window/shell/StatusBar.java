package org.dimsmith.app.window.shell;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.Tips;
import org.dimsmith.app.window.preview.PreviewModel;
import org.dimsmith.app.window.workspace.Workspace;
import org.dimsmith.problem.Problem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Whether the work is saved, what is wrong with it, and what is under way. */
final class StatusBar extends HBox {
    StatusBar(ProjectView view) {
        getStyleClass().add("status-bar");
        getChildren().addAll(saved(view.workspace()), problems(view), new Spacer());
        getChildren().addAll(activity(view.preview));
    }

    private static List<Node> activity(PreviewModel model) {
        Label status = new Label();
        status.setId("status");
        status.textProperty().bind(model.status());
        status.setTooltip(Tips.of(""));
        status.getTooltip().textProperty().bind(model.status());
        ProgressBar progress = new ProgressBar();
        progress.setAccessibleText("Progress");
        progress.getStyleClass().add(Styles.SMALL);
        progress.setMinWidth(140);
        progress.progressProperty().bind(model.progress());
        Button cancel = Loading.cancel(model).button(Feather.X);
        cancel.getStyleClass().add(Styles.FLAT);
        for (Node node : List.of(progress, cancel)) {
            node.visibleProperty().bind(model.busy());
            node.managedProperty().bind(model.busy());
        }
        return List.of(status, progress, cancel);
    }

    private static Label saved(Workspace workspace) {
        Label label = new Label();
        label.setId("saved");
        label.setMinWidth(USE_PREF_SIZE);
        Runnable update = () -> {
            boolean saved = !workspace.unsaved().get() && !workspace.isUntitled();
            label.setText(saved ? "Saved" : workspace.isUntitled() ? "Not saved yet" : "Unsaved changes");
            label.setGraphic(Icons.of(saved ? Feather.CHECK : Feather.EDIT_2));
            label.setTooltip(Tips.of(workspace.file().get().toString()));
        };
        workspace.unsaved().subscribe(_ -> update.run());
        workspace.onSaved(update);
        return label;
    }

    private static Button problems(ProjectView view) {
        FontIcon icon = Icons.of(Feather.CHECK_CIRCLE);
        Button button = new Button("", icon);
        button.setId("problem-count");
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> {
            view.drawerShown.set(true);
            view.drawer.showProblems();
        });
        Runnable update = () -> {
            List<Problem> problems = Stream.of(view.workspace().problems(), view.preview.problems())
                    .flatMap(list -> list.get().stream())
                    .distinct()
                    .toList();
            long errors = problems.stream().filter(Problem::isError).count();
            long warnings = problems.stream()
                    .filter(problem -> problem.severity() == Problem.Severity.WARNING)
                    .count();
            String counts = Stream.concat(counted(errors, "error"), counted(warnings, "warning"))
                    .collect(Collectors.joining(", "));
            button.setText(counts.isEmpty() ? "No problems" : counts);
            icon.setIconCode(
                    errors > 0 ? Feather.X_OCTAGON : warnings > 0 ? Feather.ALERT_TRIANGLE : Feather.CHECK_CIRCLE);
            button.getStyleClass().setAll("button", Styles.FLAT, errors > 0 ? Styles.DANGER : "quiet");
        };
        view.workspace().problems().subscribe(_ -> update.run());
        view.preview.problems().subscribe(_ -> update.run());
        return button;
    }

    private static Stream<String> counted(long count, String noun) {
        return count == 0 ? Stream.empty() : Stream.of(count + " " + noun + (count == 1 ? "" : "s"));
    }
}
