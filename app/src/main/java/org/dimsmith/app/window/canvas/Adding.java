package org.dimsmith.app.window.canvas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.dimsmith.app.window.kit.Dialogs;
import org.dimsmith.app.window.kit.Finder;
import org.dimsmith.design.Edit;
import org.dimsmith.design.LinkEdits;
import org.dimsmith.design.NodeEdits;
import org.dimsmith.model.NodeId;
import org.dimsmith.model.Project;

/** The ways to add nodes: from the palette, by search, from files and from the clipboard. */
final class Adding {
    /** Where a new card is held while it is dragged. */
    private static final Point2D GRIP = new Point2D(60, CardShape.HEADER / 2);

    private static final double COLUMN = 290;

    private final CanvasModel model;
    private final Surface surface;
    private final Finder finder;
    private final Dialogs dialogs;
    private String copiedText = "";
    private List<Point2D> copiedPlaces = List.of();

    Adding(CanvasModel model, Surface surface, Finder finder, Dialogs dialogs) {
        this.model = model;
        this.surface = surface;
        this.finder = finder;
        this.dialogs = dialogs;
    }

    private String pipeline() {
        return model.workspace.pipeline().get();
    }

    /** Where a card goes that was given no place: sources on the left, and the rest further right. */
    private Point2D freeCorner(NodeKind kind) {
        Rectangle2D sight = surface.viewport.inSight();
        int column = kind.equals(NodeKind.SOURCE) ? 0 : kind.isFact() ? 2 : 1;
        Rectangle2D all = model.picture().extent();
        boolean cornerInSight = !model.picture().cards().isEmpty() && sight.contains(all.getMinX(), all.getMinY());
        Point2D corner = cornerInSight
                ? new Point2D(all.getMinX(), all.getMinY())
                : new Point2D(sight.getMinX() + 30, sight.getMinY() + 30);
        Point2D wanted = MoveGesture.snapped(corner.add(column * COLUMN, 0));
        return model.picture().cards().values().stream()
                .map(card -> new Point2D(card.at().getX(), wanted.getY()))
                .filter(aligned -> aligned.distance(wanted) < Graph.COLUMN_GAP)
                .findFirst()
                .orElse(wanted);
    }

    /** If the selected card is a source that feeds nothing yet, it feeds the new node. */
    void add(NodeKind kind) {
        List<Placed> selected = model.selected();
        Optional<Placed> idle = selected.stream()
                .findFirst()
                .filter(card -> selected.size() == 1
                        && kind.takesInput()
                        && card.shape().card().look().equals(Look.SOURCE))
                .filter(card -> model.picture().wires().stream()
                        .noneMatch(wire -> wire.from().card().equals(card.id())));
        idle.ifPresentOrElse(
                card -> addAfter(card.id(), kind, placeAfter(card, kind)),
                () -> add(NodeEdits.add(pipeline(), kind.name()), freeCorner(kind)));
    }

    private void add(Edit edit, Point2D corner) {
        Rectangle2D before = model.picture().extent();
        surface.viewport.hold();
        boolean allInSight =
                before.equals(Rectangle2D.EMPTY) || surface.viewport.inSight().contains(before);
        model.add(edit, index -> corner);
        if (allInSight) {
            surface.viewport.makeRoom(model.picture().extent());
        }
        surface.requestFocus();
    }

    /** Adds a node that {@code input} feeds, as one undo step. */
    private void addAfter(NodeId input, NodeKind kind, Point2D corner) {
        add(
                NodeEdits.add(input.pipeline(), kind.name())
                        .then(new Edit(
                                "",
                                draft -> LinkEdits.connect(input, draft.added().get(0))
                                        .change()
                                        .accept(draft))),
                corner);
    }

    private static Point2D heldAt(Point2D pointer) {
        return MoveGesture.snapped(pointer.subtract(GRIP));
    }

    private static Point2D rightOf(Placed card) {
        return card.at().add(card.shape().width() + Graph.COLUMN_GAP, 0);
    }

    /** A fact leaves a column free for the dimensions that it will look up. */
    private static Point2D placeAfter(Placed card, NodeKind kind) {
        return rightOf(card).add(kind.isFact() && card.shape().card().look().equals(Look.SOURCE) ? COLUMN : 0, 0);
    }

    private Optional<Placed> feeder(NodeKind kind, Point2D at) {
        return model.picture().cardAt(at, 0).filter(_ -> kind.takesInput());
    }

    /** Shows where a kind from the palette would land. */
    void hover(NodeKind kind, Point2D at) {
        Optional<Placed> feeder = feeder(kind, at);
        Point2D corner = feeder.map(card -> placeAfter(card, kind)).orElse(at.subtract(GRIP));
        CardView ghost = new CardView(new Placed(
                CardShape.of(
                        new Card(
                                new NodeId("", "New " + kind.title().toLowerCase(Locale.ROOT)),
                                kind.look(),
                                kind.title(),
                                new Card.State(Card.Health.READY, ""),
                                List.of(),
                                List.of(),
                                0,
                                kind.takesInput()),
                        false),
                corner));
        ghost.reveal(true);
        ghost.setOpacity(0.75);
        surface.overlay.getChildren().setAll(ghost);
        feeder.ifPresent(card -> surface.explain("Fed by " + card.id().name(), false, at));
    }

    /** On a card, the new node goes beside it and is fed by it. */
    void drop(NodeKind kind, Point2D at) {
        feeder(kind, at)
                .ifPresentOrElse(
                        card -> addAfter(card.id(), kind, placeAfter(card, kind)),
                        () -> add(NodeEdits.add(pipeline(), kind.name()), heldAt(at)));
    }

    void addFiles(List<Path> files, Optional<Point2D> at) {
        if (!files.isEmpty()) {
            add(
                    NodeEdits.addSources(pipeline(), files),
                    at.map(Adding::heldAt).orElseGet(() -> freeCorner(NodeKind.SOURCE)));
        }
    }

    void chooseFiles() {
        addFiles(
                dialogs.chooseFiles(
                        "Add data files",
                        Dialogs.FileKind.DATA,
                        model.workspace.project().get().folder()),
                Optional.empty());
    }

    /** Opens the search for a kind to add or a node to go to. */
    void offer(String typed, Optional<Point2D> at) {
        Stream<Finder.Choice> kinds = NodeKind.all().stream()
                .map(kind -> new Finder.Choice(
                        kind.look()::tile,
                        kind.title(),
                        "Add",
                        () -> at.ifPresentOrElse(point -> drop(kind, point), () -> add(kind))));
        Finder.Choice files = new Finder.Choice(Look.SOURCE::tile, "Data files…", "Add", this::chooseFiles);
        Stream<Finder.Choice> nodes = model.workspace.project().get().nodes().stream()
                .map(node -> new Finder.Choice(
                        Look.of(NodeKind.nameOf(node))::tile,
                        node.name(),
                        "Go to, in " + node.id().pipeline(),
                        () -> goTo(node.id())));
        finder.open(
                "Add a node, or find one",
                typed,
                Stream.of(kinds, Stream.of(files), nodes)
                        .flatMap(choices -> choices)
                        .toList());
    }

    private void goTo(NodeId id) {
        if (model.picture().card(id).isEmpty()) {
            model.view().set(View.FLOW);
        }
        model.select(List.of());
        model.workspace.select(id);
    }

    void offerAfter(Placed card) {
        offerAfter(card.id(), rightOf(card).add(0, GRIP.getY()));
    }

    /** Opens the search for a kind that {@code input} will feed, with its port at {@code at}. */
    void offerAfter(NodeId input, Point2D at) {
        finder.open(
                "Add a node after " + input.name(),
                "",
                NodeKind.all().stream()
                        .filter(NodeKind::takesInput)
                        .map(kind -> new Finder.Choice(
                                kind.look()::tile,
                                kind.title(),
                                "Add",
                                () -> addAfter(input, kind, at.subtract(0, GRIP.getY()))))
                        .toList());
    }

    /** Opens the search for every link that a card can be given, which is how the keyboard links. */
    void offerLinks(Placed card) {
        Project project = model.workspace.project().get();
        List<Finder.Choice> choices = new ArrayList<>();
        BiConsumer<Placed, Proposal> offer = (other, proposal) -> proposal.edit()
                .ifPresent(edit -> choices.add(new Finder.Choice(
                        other.shape().card().look()::tile, proposal.sentence(), "", () -> model.apply(edit))));
        Collection<Placed> others = model.picture().cards().values();
        others.stream()
                .filter(other -> Proposal.isDimension(project, other.id()))
                .forEach(dimension -> card.shape().card().columns().stream()
                        .filter(Card.Line::linkable)
                        .forEach(line -> offer.accept(
                                dimension, Proposal.lookUp(project, card.id(), line.name(), dimension.id()))));
        others.forEach(
                other -> offer.accept(other, Proposal.of(model.workspace, card.id(), other.id(), Optional.empty())));
        others.forEach(
                other -> offer.accept(other, Proposal.of(model.workspace, other.id(), card.id(), Optional.empty())));
        finder.open("Link " + card.id().name(), "", choices);
    }

    /** The selected nodes as YAML. Pasting that text keeps their arrangement. */
    String copy() {
        Map<NodeId, Point2D> places = MoveGesture.shifted(model.selected(), Point2D.ZERO);
        copiedText = model.workspace.copy(places.keySet());
        copiedPlaces = model.workspace.project().get().nodes().stream()
                .flatMap(node -> Stream.ofNullable(places.get(node.id())))
                .toList();
        return copiedText;
    }

    void paste(String yaml) {
        List<Point2D> places = yaml.equals(copiedText) ? copiedPlaces : List.of();
        Point2D corner = freeCorner(NodeKind.SOURCE);
        double top = places.stream().mapToDouble(Point2D::getY).min().orElse(0);
        // Several cards go below everything, where there is room to keep their arrangement.
        double down = places.size() > 1 ? model.picture().extent().getMaxY() + Graph.ROW_GAP - top : 0;
        surface.viewport.hold();
        model.add(
                NodeEdits.paste(pipeline(), yaml),
                index -> index < places.size() ? places.get(index).add(0, down) : corner);
    }
}
