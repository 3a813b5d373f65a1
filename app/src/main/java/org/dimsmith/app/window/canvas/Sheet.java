package org.dimsmith.app.window.canvas;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import org.dimsmith.model.NodeId;

/** What the user has arranged in one view, by {@code pipeline.node}. */
record Sheet(
        @JsonProperty("places") Map<String, Corner> places,
        @JsonProperty("unfolded") Set<String> unfolded) {
    static final Sheet BLANK = new Sheet(Map.of(), Set.of());

    /** A card's top left. */
    record Corner(
            @JsonProperty("x") int x, @JsonProperty("y") int y) {}

    /** Sorted, so that the file changes only where the layout does. */
    Sheet {
        places = Collections.unmodifiableMap(new TreeMap<>(places));
        unfolded = Collections.unmodifiableSet(new TreeSet<>(unfolded));
    }

    Optional<Point2D> place(NodeId id) {
        return Optional.ofNullable(places.get(id.toString())).map(corner -> new Point2D(corner.x(), corner.y()));
    }

    boolean isUnfolded(NodeId id) {
        return unfolded.contains(id.toString());
    }

    Sheet with(Map<NodeId, Point2D> moved) {
        Map<String, Corner> all = new HashMap<>(places);
        moved.forEach((id, at) ->
                all.put(id.toString(), new Corner((int) Math.round(at.getX()), (int) Math.round(at.getY()))));
        return new Sheet(all, unfolded);
    }

    Sheet withUnfolded(NodeId id, boolean open) {
        Set<String> all = new HashSet<>(unfolded);
        all.remove(id.toString());
        if (open) {
            all.add(id.toString());
        }
        return new Sheet(places, all);
    }

    /** The old name keeps its entry too, since the file on disk may still use it. */
    Sheet renamed(NodeId old, NodeId fresh) {
        return place(old).map(at -> with(Map.of(fresh, at))).orElse(this).withUnfolded(fresh, isUnfolded(old));
    }

    Sheet only(Set<String> nodes) {
        Map<String, Corner> kept = new HashMap<>(places);
        kept.keySet().retainAll(nodes);
        return new Sheet(kept, unfolded.stream().filter(nodes::contains).collect(Collectors.toSet()));
    }
}
