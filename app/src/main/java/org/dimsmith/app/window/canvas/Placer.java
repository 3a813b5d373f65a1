package org.dimsmith.app.window.canvas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.dimsmith.model.NodeId;

/** Finds a place at once for each card that the user has not placed, and keeps cards from covering each other. */
final class Placer {
    private static final double CLEARANCE = 16;

    private final Graph graph;
    private final Map<NodeId, List<NodeId>> lefts = new HashMap<>();
    private final Map<NodeId, List<NodeId>> rights = new HashMap<>();
    private final Map<NodeId, Point2D> places = new LinkedHashMap<>();

    private Placer(Graph graph) {
        this.graph = graph;
        graph.edges().stream()
                .sorted(Comparator.comparingDouble(Graph.Edge::rightHeight))
                .forEach(edge -> {
                    lefts.computeIfAbsent(edge.right(), _ -> new ArrayList<>()).add(edge.left());
                    rights.computeIfAbsent(edge.left(), _ -> new ArrayList<>()).add(edge.right());
                });
    }

    /** A place for every card. A card that has grown pushes those below it down, for as long as it stays so. */
    static Map<NodeId, Point2D> place(Graph graph, Map<NodeId, Point2D> chosen) {
        Placer placer = new Placer(graph);
        graph.sizes().keySet().stream()
                .filter(chosen::containsKey)
                .forEach(card -> placer.places.put(card, chosen.get(card)));
        if (placer.places.isEmpty()) {
            placer.inColumns();
        } else {
            placer.separate();
            graph.sizes().keySet().stream()
                    .filter(card -> !chosen.containsKey(card))
                    .forEach(placer::besideItsLinks);
        }
        return placer.places;
    }

    private List<NodeId> leftOf(NodeId card) {
        return lefts.getOrDefault(card, List.of());
    }

    private List<NodeId> rightOf(NodeId card) {
        return rights.getOrDefault(card, List.of());
    }

    private void inColumns() {
        Set<NodeId> seen = new HashSet<>();
        List<NodeId> order = new ArrayList<>();
        Stream.concat(
                        graph.sizes().keySet().stream()
                                .filter(card -> rightOf(card).isEmpty()),
                        graph.sizes().keySet().stream())
                .forEach(card -> visit(card, seen, order));
        Map<NodeId, Integer> columns = columns(order);
        double[] widths = new double[order.size() + 1];
        columns.forEach((card, column) ->
                widths[column] = Math.max(widths[column], graph.size(card).getWidth()));
        double[] free = new double[widths.length];
        for (NodeId card : order) {
            int column = columns.getOrDefault(card, 0);
            double y = Math.max(
                    free[column], levelWithLefts(card).orElse(rightOf(card).isEmpty() ? 0 : free[column + 1]));
            places.put(
                    card,
                    new Point2D(Arrays.stream(widths, 0, column).sum() + column * Graph.COLUMN_GAP, Math.rint(y)));
            free[column] = y + graph.size(card).getHeight() + Graph.ROW_GAP;
        }
    }

    private void visit(NodeId card, Set<NodeId> seen, List<NodeId> order) {
        if (seen.add(card)) {
            leftOf(card).forEach(left -> visit(left, seen, order));
            order.add(card);
        }
    }

    /** Each card goes right of all that lead to it, and then as near as it can to those it leads to. */
    private Map<NodeId, Integer> columns(List<NodeId> order) {
        Map<NodeId, Integer> columns = new HashMap<>();
        for (NodeId card : order) {
            columns.put(
                    card,
                    leftOf(card).stream()
                            .mapToInt(left -> columns.getOrDefault(left, -1) + 1)
                            .max()
                            .orElse(0));
        }
        for (int index = order.size() - 1; index >= 0; index--) {
            NodeId card = order.get(index);
            rightOf(card).stream()
                    .mapToInt(right -> columns.getOrDefault(right, 0) - 1)
                    .min()
                    .ifPresent(nearest -> columns.merge(card, nearest, Math::max));
        }
        return columns;
    }

    /** The top that centres a card on the cards to its left, or that centres a fan of cards on the one they share. */
    private Optional<Double> levelWithLefts(NodeId card) {
        List<NodeId> placed =
                leftOf(card).stream().distinct().filter(places::containsKey).toList();
        if (placed.isEmpty()) {
            return Optional.empty();
        }
        List<NodeId> fan =
                placed.size() == 1 ? rightOf(placed.get(0)).stream().distinct().toList() : List.of(card);
        Rectangle2D span = placed.stream().map(this::box).reduce(Placed::union).orElseThrow();
        if (placed.size() == 1 && fan.size() == 1) {
            return Optional.of(span.getMinY());
        }
        double height = fan.stream()
                        .mapToDouble(each -> graph.size(each).getHeight() + Graph.ROW_GAP)
                        .sum()
                - Graph.ROW_GAP;
        return Optional.of(span.getMinY() + (span.getHeight() - height) / 2);
    }

    private void besideItsLinks(NodeId card) {
        Rectangle2D all =
                places.keySet().stream().map(this::box).reduce(Placed::union).orElseThrow();
        Point2D wanted = leftOf(card).stream()
                .filter(places::containsKey)
                .map(this::box)
                .max(Comparator.comparingDouble(Rectangle2D::getMaxX))
                .map(left -> new Point2D(left.getMaxX() + Graph.COLUMN_GAP, left.getMinY()))
                .or(() -> rightOf(card).stream()
                        .filter(places::containsKey)
                        .map(this::box)
                        .findFirst()
                        .map(right -> new Point2D(
                                right.getMinX()
                                        - Graph.COLUMN_GAP
                                        - graph.size(card).getWidth(),
                                right.getMinY())))
                .orElse(new Point2D(all.getMinX(), all.getMinY()));
        places.put(
                card,
                firstFree(
                        wanted,
                        graph.size(card),
                        places.keySet().stream().map(this::box).toList()));
    }

    private void separate() {
        List<Rectangle2D> taken = new ArrayList<>();
        for (NodeId card : places.keySet().stream()
                .sorted(Comparator.comparingDouble(each -> box(each).getMinY()))
                .toList()) {
            places.computeIfPresent(card, (_, wanted) -> firstFree(wanted, graph.size(card), taken));
            taken.add(box(card));
        }
    }

    /** {@code wanted}, or the first place below it where a card of that size touches nothing. */
    static Point2D firstFree(Point2D wanted, Dimension2D size, List<Rectangle2D> taken) {
        double y = wanted.getY();
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Rectangle2D other : taken) {
                if (other.intersects(wanted.getX(), y - CLEARANCE, size.getWidth(), size.getHeight() + 2 * CLEARANCE)) {
                    y = other.getMaxY() + Graph.ROW_GAP;
                    moved = true;
                }
            }
        }
        return new Point2D(wanted.getX(), y);
    }

    private Rectangle2D box(NodeId card) {
        Point2D at = Objects.requireNonNull(places.get(card));
        return new Rectangle2D(
                at.getX(),
                at.getY(),
                graph.size(card).getWidth(),
                graph.size(card).getHeight());
    }
}
