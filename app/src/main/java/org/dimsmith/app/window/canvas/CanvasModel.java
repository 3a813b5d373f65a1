package org.dimsmith.app.window.canvas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.dimsmith.app.window.kit.Background;
import org.dimsmith.app.window.workspace.Selection;
import org.dimsmith.app.window.workspace.Workspace;
import org.dimsmith.design.Edit;
import org.dimsmith.model.NodeId;

/** Turns the workspace into a picture, and keeps where the user puts its cards. It holds no control. */
public final class CanvasModel implements AutoCloseable {
    /** With more, working the picture out would hold up the next key, so another thread does it. */
    private static final int FEW_NODES = 40;

    final Workspace workspace;
    private final Layout layout;
    private final LayoutKeeper keeper;
    private final ObservableValue<Map<NodeId, NodeResult>> results;
    private final ObjectProperty<View> view = new SimpleObjectProperty<>(View.FLOW);
    private final ObjectProperty<Picture> picture = new SimpleObjectProperty<>(Picture.EMPTY);
    private final Background arranger = new Background();
    private final Background drawer = new Background();
    private final List<Runnable> waiting = new ArrayList<>();
    private boolean stale;
    private boolean due;

    public CanvasModel(
            Workspace workspace,
            Layout layout,
            ObservableValue<Map<NodeId, NodeResult>> results,
            Consumer<String> notice) {
        this.workspace = workspace;
        this.layout = layout;
        this.results = results;
        this.keeper = new LayoutKeeper(workspace, layout, notice);
        Stream.of(workspace.project(), workspace.problems(), workspace.columns(), workspace.pipeline(), results, view)
                .forEach(input -> input.addListener((Observable _) -> redrawSoon()));
        redraw();
    }

    public ObjectProperty<View> view() {
        return view;
    }

    ObservableValue<Picture> pictures() {
        return picture;
    }

    Picture picture() {
        if (stale) {
            redraw();
        }
        return picture.get();
    }

    /** Runs {@code action} once the picture shows the design as it is now. */
    void whenDrawn(Runnable action) {
        Platform.runLater(() -> {
            if (stale) {
                waiting.add(action);
            } else {
                action.run();
            }
        });
    }

    /** One edit changes several inputs, and the picture is drawn once for all of them. */
    private void redrawSoon() {
        stale = true;
        drawer.cancel();
        if (!due) {
            due = true;
            Platform.runLater(this::catchUp);
        }
    }

    private void catchUp() {
        due = false;
        if (stale && workspace.project().get().nodes().size() > FEW_NODES) {
            drawer.run(drawing()::picture, this::show, refusal -> {
                throw refusal;
            });
        } else if (stale) {
            redraw();
        }
    }

    private View sheetView() {
        return view.get() == View.FLOW ? View.FLOW : View.STAR;
    }

    private Drawing drawing() {
        return new Drawing(
                workspace.project().get(),
                workspace.pipeline().get(),
                sheetView(),
                layout.get(sheetView()),
                workspace.columns().get(),
                workspace.problems().get(),
                results.getValue());
    }

    private void redraw() {
        drawer.cancel();
        show(drawing().picture());
    }

    private void show(Picture drawn) {
        stale = false;
        picture.set(drawn);
        waiting.forEach(Platform::runLater);
        waiting.clear();
    }

    /** The selected nodes that have a card in this view. */
    List<Placed> selected() {
        return workspace.selection().get().ids().stream()
                .flatMap(id -> picture().card(id).stream())
                .toList();
    }

    void select(Collection<NodeId> ids) {
        workspace.selection().set(new Selection.Nodes(List.copyOf(ids)));
    }

    /** Moves cards as one undo step. */
    void move(String label, Map<NodeId, Point2D> places) {
        View shown = sheetView();
        Sheet before = layout.get(shown);
        Sheet after = pinned().with(places);
        restore(shown, after);
        workspace.record(label, () -> restore(shown, before), () -> restore(shown, after));
    }

    void toggleFold(NodeId id) {
        Sheet sheet = layout.get(sheetView());
        layout.set(sheetView(), pinnedWhereFree().withUnfolded(id, !sheet.isUnfolded(id)));
        changed();
    }

    /** Lays the view out afresh in the background, and then calls {@code done}. */
    void tidy(Runnable done) {
        Picture before = picture();
        Graph graph = before.graph();
        arranger.run(
                () -> ElkLayout.arrange(graph),
                places -> {
                    if (picture().scope().equals(before.scope())) {
                        move("Lay out", places);
                        done.run();
                    }
                },
                refusal -> {
                    throw refusal;
                });
    }

    /** Makes an edit while every card stays where it is. */
    boolean apply(Edit edit) {
        Sheet before = layout.get(sheetView());
        layout.set(sheetView(), pinnedWhereFree());
        boolean applied = workspace.apply(edit);
        if (applied) {
            changed();
        } else {
            layout.set(sheetView(), before);
        }
        return applied;
    }

    /** Makes an edit that adds nodes, selects them, and puts the n-th at {@code wanted(n)} or the first free place below. */
    void add(Edit edit, java.util.function.IntFunction<Point2D> wanted) {
        Picture old = picture();
        int count = workspace.project().get().nodes().size();
        if (!apply(edit)) {
            return;
        }
        List<Placed> added = picture().cards().values().stream()
                .filter(card -> old.card(card.id()).isEmpty())
                .toList();
        if (added.isEmpty() && workspace.project().get().nodes().size() > count) {
            view.set(View.FLOW);
            return;
        }
        List<Rectangle2D> taken =
                new ArrayList<>(old.cards().values().stream().map(Placed::box).toList());
        Map<NodeId, Point2D> places = new LinkedHashMap<>();
        for (Placed card : added) {
            Point2D at = Placer.firstFree(
                    wanted.apply(places.size()),
                    new Dimension2D(card.shape().width(), card.shape().height()),
                    taken);
            taken.add(new Placed(card.shape(), at).box());
            places.put(card.id(), at);
        }
        View shown = sheetView();
        Sheet before = layout.get(shown);
        Sheet after = before.with(places);
        restore(shown, after);
        workspace.join(() -> restore(shown, before), () -> restore(shown, after));
        select(List.of());
        select(places.keySet());
    }

    /** The sheet with every card where it shows now. */
    private Sheet pinned() {
        return layout.get(sheetView())
                .with(picture().cards().values().stream().collect(Collectors.toMap(Placed::id, Placed::at)));
    }

    /** The same, but a card that another has pushed aside may go back. */
    private Sheet pinnedWhereFree() {
        Map<String, Sheet.Corner> places = new HashMap<>(pinned().places());
        Sheet sheet = layout.get(sheetView());
        places.putAll(sheet.places());
        return new Sheet(places, sheet.unfolded());
    }

    private void restore(View shown, Sheet sheet) {
        layout.set(shown, new Sheet(sheet.places(), layout.get(shown).unfolded()));
        changed();
    }

    private void changed() {
        redraw();
        keeper.keep();
    }

    @Override
    public void close() {
        arranger.cancel();
        drawer.cancel();
        keeper.close();
    }
}
