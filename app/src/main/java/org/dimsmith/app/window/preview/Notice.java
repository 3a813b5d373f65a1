package org.dimsmith.app.window.preview;

import java.util.List;
import java.util.Locale;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.dimsmith.app.window.kit.Icons;
import org.dimsmith.app.window.kit.WrappingHBox;
import org.dimsmith.problem.Fix;
import org.dimsmith.problem.Problem;
import org.kordamp.ikonli.feather.Feather;

/** A band with an icon, a sentence and a button for each way on. */
final class Notice extends WrappingHBox {
    /** How much it matters. */
    enum Tone {
        ERROR(Feather.X_OCTAGON),
        WARNING(Feather.ALERT_TRIANGLE),
        NOTICE(Feather.INFO),
        DONE(Feather.CHECK_CIRCLE);

        private final Feather icon;

        Tone(Feather icon) {
            this.icon = icon;
        }
    }

    private static final int MOST_RENAME_BUTTONS = 2;

    private final FlowPane actions = new FlowPane();

    Notice(Tone tone, String sentence) {
        getStyleClass().add("drawer-notice");
        String name = tone.name().toLowerCase(Locale.ROOT);
        Parts.state(this, name, true);
        Label words = Parts.sentence(sentence);
        words.setAccessibleText(name + ": " + sentence);
        words.setMinHeight(USE_PREF_SIZE);
        words.setMinWidth(0);
        actions.getStyleClass().add("drawer-flow");
        getChildren().addAll(Icons.of(tone.icon), Parts.growing(new VBox(words)));
        setMinHeight(USE_PREF_SIZE);
    }

    /** A problem, with its fixes. {@code lead} goes before its message. */
    static Notice of(String lead, Problem problem, PreviewModel model) {
        Notice notice = new Notice(Tone.valueOf(problem.severity().name()), lead + problem.message());
        List<Fix> renames = problem.fixes().stream()
                .filter(fix -> fix.label().startsWith(Fix.NOW_CALLED))
                .toList();
        List<Fix> folded = renames.size() > MOST_RENAME_BUTTONS ? renames : List.of();
        if (!folded.isEmpty()) {
            notice.actions
                    .getChildren()
                    .add(Parts.menu(
                            Fix.NOW_CALLED + "…",
                            Feather.EDIT_3,
                            folded.stream()
                                    .map(fix -> item(
                                            fix.label()
                                                    .substring(Fix.NOW_CALLED.length())
                                                    .strip(),
                                            () -> model.apply(problem, fix)))
                                    .toArray(MenuItem[]::new)));
        }
        problem.fixes().stream()
                .filter(fix -> !folded.contains(fix))
                .forEach(fix ->
                        notice.actions.getChildren().add(Parts.button(fix.label(), () -> model.apply(problem, fix))));
        if (problem.fixes().size() > 1) {
            ((VBox) notice.getChildren().get(1)).getChildren().add(notice.actions);
            VBox.setMargin(notice.actions, new Insets(3, 0, 0, 0));
        } else {
            notice.getChildren().addAll(List.copyOf(notice.actions.getChildren()));
        }
        return notice;
    }

    private static MenuItem item(String column, Runnable action) {
        MenuItem item = new MenuItem(column);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    Notice with(Region part) {
        part.setMinWidth(USE_PREF_SIZE);
        getChildren().add(part);
        return this;
    }
}
