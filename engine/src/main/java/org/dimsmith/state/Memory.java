package org.dimsmith.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import org.dimsmith.change.TableDesign;
import org.dimsmith.read.ReadMemory;
import org.dimsmith.sql.Column;

/** One thing that loads remember. It is committed and undone together with the tables. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "of")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Memory.OfTable.class, name = "table"),
    @JsonSubTypes.Type(value = Memory.OfSource.class, name = "source"),
    @JsonSubTypes.Type(value = Memory.OfNodes.class, name = "nodes"),
    @JsonSubTypes.Type(value = Memory.OfMark.class, name = "mark"),
    @JsonSubTypes.Type(value = Memory.OfRecipe.class, name = "recipe"),
    @JsonSubTypes.Type(value = Memory.OfContent.class, name = "content")
})
public sealed interface Memory {
    /** A table as it was last written. */
    record OfTable(
            @JsonProperty("fingerprint") String fingerprint,
            @JsonProperty("design") TableDesign design,
            @JsonProperty("columns") List<Column> columns)
            implements Memory {}

    /** How a source spells its values. */
    record OfSource(@JsonProperty("spellings") ReadMemory spellings) implements Memory {}

    /** What each of the nodes that load one table remembers. */
    record OfNodes(@JsonProperty("byNode") Map<String, Memory> byNode) implements Memory {}

    /**
     * How far an incremental read has come.
     *
     * @param mark the highest value of {@code column} that has been loaded
     * @param floor the value from which on the loaded rows are noted one by one
     * @param rows how many rows the source had then
     * @param notes the name of the table of those notes
     */
    record OfMark(
            @JsonProperty("column") String column,
            @JsonProperty("mark") String mark,
            @JsonProperty("floor") String floor,
            @JsonProperty("rows") long rows,
            @JsonProperty("notes") String notes)
            implements Memory {}

    /** A digest of the filters and steps that made the last batch. */
    record OfRecipe(@JsonProperty("digest") String digest) implements Memory {}

    /** The hash of the last batch, with a digest of the design that made and wrote it. */
    record OfContent(
            @JsonProperty("hash") String hash,
            @JsonProperty("recipe") String recipe,
            @JsonProperty("appended") boolean appended)
            implements Memory {}
}
