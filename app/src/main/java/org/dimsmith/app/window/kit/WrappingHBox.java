package org.dimsmith.app.window.kit;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * A row whose growing children wrap their content. It measures their height at the width that they will get. {@link HBox}
 * measures it at their preferred width (since JDK-8350149), which makes the row too high.
 */
public class WrappingHBox extends HBox {
    public WrappingHBox(Node... children) {
        super(children);
    }

    @Override
    protected double computeMinHeight(double width) {
        return Math.min(super.computeMinHeight(width), computePrefHeight(width));
    }

    @Override
    protected double computePrefHeight(double width) {
        List<Node> children = getManagedChildren();
        long growingCount = children.stream().filter(WrappingHBox::isGrowing).count();
        double extraWidth = width - computePrefWidth(-1);
        if (growingCount == 0 || extraWidth <= 0) {
            return super.computePrefHeight(width);
        }
        double contentHeight = children.stream()
                .mapToDouble(child -> measureHeight(child, isGrowing(child) ? extraWidth / growingCount : 0))
                .max()
                .orElseThrow();
        return snappedTopInset() + snapSizeY(contentHeight) + snappedBottomInset();
    }

    private static boolean isGrowing(Node child) {
        return getHgrow(child) == Priority.ALWAYS;
    }

    private double measureHeight(Node child, double extraWidth) {
        double width = child.getContentBias() == Orientation.HORIZONTAL
                ? snapSizeX(Math.max(child.minWidth(-1), child.prefWidth(-1))) + Math.floor(extraWidth)
                : -1;
        return Math.max(child.minHeight(width), child.prefHeight(width));
    }
}
