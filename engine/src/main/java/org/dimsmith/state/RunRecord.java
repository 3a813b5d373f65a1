package org.dimsmith.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.dimsmith.change.Counts;
import org.dimsmith.model.NodeId;
import org.dimsmith.model.Project;
import org.jspecify.annotations.Nullable;

/**
 * One past run.
 *
 * @param number counts the runs of a state folder, from 1
 * @param id names what the stores keep for it
 * @param file the name of the project file
 * @param loadTime the last pipeline's load time
 * @param tables the tables that it changed
 * @param forgotten what the state held before, wherever the run changed it
 */
public record RunRecord(
        @JsonProperty("version") int version,
        @JsonProperty("number") long number,
        @JsonProperty("id") String id,
        @JsonProperty("project") String project,
        @JsonProperty("file") String file,
        @JsonProperty("loadTime") String loadTime,
        @JsonProperty("millis") long millis,
        @JsonProperty("nodes") List<NodeCounts> nodes,
        @JsonProperty("tables") List<Written> tables,
        @JsonProperty("forgotten") List<Slot> forgotten,
        @JsonProperty("undone") boolean undone) {

    /** What the run did at one node. {@code loadsTable} is false for a node that only reads. */
    public record NodeCounts(
            @JsonProperty("node") NodeId node,
            @JsonProperty("loadsTable") boolean loadsTable,
            @JsonProperty("counts") Counts counts,
            @JsonProperty("millis") long millis) {}

    /** A table, with its fingerprints; {@code before} is null if the run made it. */
    public record Written(
            @JsonProperty("place") Place place,
            @JsonProperty("before") @Nullable String before,
            @JsonProperty("after") String after) {}

    /** A key of the state, and what it holds. */
    public record Slot(
            @JsonProperty("key") String key,
            @JsonProperty("memory") @Nullable Memory memory) {}

    public boolean changedAnything() {
        return !tables.isEmpty() || !forgotten.isEmpty();
    }

    /** Several project files may share a state folder. */
    public boolean belongsTo(Project other) {
        return file.equals(String.valueOf(other.file().getFileName())) || project.equals(other.name());
    }

    RunRecord asUndone() {
        return new RunRecord(version, number, id, project, file, loadTime, millis, nodes, tables, forgotten, true);
    }
}
