package org.dimsmith.app.window.kit;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Scene;

/** The window's two looks. Style sheets use AtlantaFX's colour names, so that one sheet serves both. */
public enum Theme {
    LIGHT,
    DARK;

    /** The sheets in {@code src-resources/styles}. */
    private static final List<String> SHEETS = List.of("preview", "shell", "canvas", "form", "editor");

    private static final PseudoClass IS_DARK = PseudoClass.getPseudoClass("dark");

    static {
        Fonts.load();
    }

    public void applyTo(Scene scene) {
        applyColoursTo(scene);
        addProjectSheets(scene);
    }

    /** As much as the welcome page needs. Sheets can tell the dark look by {@code .root:dark}. */
    public void applyColoursTo(Scene scene) {
        List<String> sheets = List.copyOf(scene.getStylesheets());
        if (!sheets.isEmpty()) {
            // Unless it is reset first, a property that only a pseudo-class sets keeps the old theme's value for good.
            scene.getStylesheets().clear();
            scene.getRoot().applyCss();
        }
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
        scene.getRoot().pseudoClassStateChanged(IS_DARK, this == DARK);
        scene.getStylesheets().setAll(sheets.isEmpty() ? addresses(List.of("shell")) : sheets);
    }

    public static void addProjectSheets(Scene scene) {
        if (scene.getStylesheets().size() < SHEETS.size()) {
            scene.getStylesheets().setAll(addresses(SHEETS));
        }
    }

    private static List<String> addresses(List<String> sheets) {
        Stream<String> extra =
                Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW) ? Stream.empty() : Stream.of("opaque");
        return Stream.concat(sheets.stream(), extra).map(Theme::address).toList();
    }

    private static String address(String sheet) {
        return Objects.requireNonNull(Theme.class.getResource("/styles/" + sheet + ".css"))
                .toExternalForm();
    }
}
