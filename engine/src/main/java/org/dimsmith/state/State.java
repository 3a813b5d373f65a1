package org.dimsmith.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The content of {@code state.json}. Writing it is the one step that commits a run or an undo.
 *
 * @param lastRun the number of the latest run
 * @param undoable the runs whose old tables are still kept, oldest first
 */
public record State(
        @JsonProperty("version") int version,
        @JsonProperty("lastRun") long lastRun,
        @JsonProperty("undoable") List<Long> undoable,
        @JsonProperty("memory") Map<String, Memory> memory) {
    static final State EMPTY = new State(StateFolder.FORMAT_VERSION, 0, List.of(), Map.of());

    public <T extends Memory> Optional<T> recall(String key, Class<T> kind) {
        return Optional.ofNullable(memory.get(key)).filter(kind::isInstance).map(kind::cast);
    }

    /** This state with each slot set, or emptied where it holds nothing. */
    State with(long run, List<Long> runs, List<RunRecord.Slot> slots) {
        Map<String, Memory> changed = new TreeMap<>(memory);
        slots.forEach(slot -> changed.compute(slot.key(), (key, old) -> slot.memory()));
        return new State(StateFolder.FORMAT_VERSION, run, List.copyOf(runs), changed);
    }
}
