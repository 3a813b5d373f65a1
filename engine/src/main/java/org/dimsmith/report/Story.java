package org.dimsmith.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dimsmith.change.Count;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * What a report says of one run. Its JSON is this record, and its page shows nothing else.
 *
 * @param run the run's number; 0 if it committed nothing
 * @param messages the problems that belong to no node
 */
public record Story(
        @JsonProperty("version") int version,
        @JsonProperty("project") String project,
        @JsonProperty("run") long run,
        @JsonProperty("loadTime") String loadTime,
        @JsonProperty("failed") boolean failed,
        @JsonProperty("millis") long millis,
        @JsonProperty("messages") List<Message> messages,
        @JsonProperty("nodes") List<Chapter> nodes) {
    static final int FORMAT_VERSION = 1;

    /** How a node's part of the run ended. */
    public enum Status {
        @JsonProperty("loaded")
        LOADED("loaded"),
        @JsonProperty("passed_on")
        PASSED_ON("passed on"),
        @JsonProperty("not_committed")
        NOT_COMMITTED("not committed"),
        @JsonProperty("failed")
        FAILED("failed"),
        @JsonProperty("skipped")
        SKIPPED("skipped");

        private final String label;

        Status(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /**
     * One node's part.
     *
     * @param sources the nodes whose rows it takes, as {@code pipeline.node}
     * @param withheld what is left out because it is sensitive; empty if nothing is
     */
    public record Chapter(
            @JsonProperty("pipeline") String pipeline,
            @JsonProperty("name") String name,
            @JsonProperty("kind") String kind,
            @JsonProperty("sources") List<String> sources,
            @JsonProperty("status") Status status,
            @JsonProperty("millis") long millis,

            @JsonProperty("counts")
            @JsonSerialize(keyUsing = CountKeys.Serializer.class)
            @JsonDeserialize(as = TreeMap.class, keyUsing = CountKeys.Deserializer.class)
            Map<Count, Long> counts,

            @JsonProperty("schemaChanges") List<String> schemaChanges,
            @JsonProperty("messages") List<Message> messages,
            @JsonProperty("samples") List<Sample> samples,
            @JsonProperty("withheld") String withheld,
            @JsonProperty("sql") List<String> sql) {
        public String id() {
            return pipeline + "." + name;
        }
    }

    /** A problem, with its place in the project file if it has one. */
    public record Message(
            @JsonProperty("severity") String severity,
            @JsonProperty("place") String place,
            @JsonProperty("text") String text) {}

    /** Some rows. */
    public record Sample(
            @JsonProperty("title") String title,
            @JsonProperty("columns") List<String> columns,
            @JsonProperty("rows") List<List<@Nullable String>> rows) {}
}
