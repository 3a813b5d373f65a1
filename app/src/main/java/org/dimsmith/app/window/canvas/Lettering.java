package org.dimsmith.app.window.canvas;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.geometry.VPos;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** The cards' type styles. Text is measured without being laid out, so cards that are out of sight cost little. */
enum Lettering {
    NAME(FontWeight.BOLD, 13),
    COLUMN(FontWeight.NORMAL, 12),
    SMALL(FontWeight.NORMAL, 11),
    MARK(FontWeight.BOLD, 9);

    private static final int WIDTHS_KEPT = 20_000;

    private final FontWeight weight;
    private final double size;

    Lettering(FontWeight weight, double size) {
        this.weight = weight;
        this.size = size;
    }

    private record Sample(Lettering lettering, String text) {}

    private static final Map<Sample, Double> WIDTHS = new ConcurrentHashMap<>();

    double width(String text) {
        if (WIDTHS.size() > WIDTHS_KEPT) {
            WIDTHS.clear();
        }
        return WIDTHS.computeIfAbsent(
                new Sample(this, text),
                _ -> text(text, "", 0, 0).getLayoutBounds().getWidth());
    }

    /** Text that starts at {@code x} and is centred on {@code y}. */
    Text text(String words, String styleClass, double x, double y) {
        Text text = new Text(x, y, words);
        text.setFont(Font.font("Inter", weight, size));
        text.setTextOrigin(VPos.CENTER);
        text.setManaged(false);
        text.setMouseTransparent(true);
        text.getStyleClass().add(styleClass);
        return text;
    }
}
