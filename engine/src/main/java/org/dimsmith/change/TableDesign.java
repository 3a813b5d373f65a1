package org.dimsmith.change;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a table's columns mean. It is kept in the project's state, so that a later load can tell what has changed. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = TableDesign.Plain.class, name = "plain"),
    @JsonSubTypes.Type(value = TableDesign.Dimension.class, name = "dimension"),
    @JsonSubTypes.Type(value = TableDesign.Fact.class, name = "fact")
})
public sealed interface TableDesign {
    /** The columns that tell one row from another; empty if nothing does. */
    List<String> identity();

    /** Rows with no further meaning. */
    record Plain(@JsonProperty("identity") List<String> identity) implements TableDesign {}

    /**
     * A dimension.
     *
     * @param surrogateKey null for history without one
     * @param validity null if it keeps no versions
     * @param tracked the columns whose change makes a new row
     * @param effectiveTime the source column that dates versions; null if the load time does
     */
    record Dimension(
            @JsonProperty("style") Style style,
            @JsonProperty("naturalKey") List<String> naturalKey,
            @JsonProperty("surrogateKey") @Nullable String surrogateKey,
            @JsonProperty("validity") @Nullable Validity validity,
            @JsonProperty("tracked") List<String> tracked,
            @JsonProperty("effectiveTime") @Nullable String effectiveTime,
            @JsonProperty("ledger") Ledger ledger)
            implements TableDesign {
        @Override
        public List<String> identity() {
            if (surrogateKey != null) {
                return List.of(surrogateKey);
            }
            return Stream.concat(
                            naturalKey.stream(), Stream.ofNullable(validity).map(Validity::from))
                    .toList();
        }

        public Dimension with(Ledger other) {
            return new Dimension(style, naturalKey, surrogateKey, validity, tracked, effectiveTime, other);
        }
    }

    /** How a dimension comes by its rows. */
    enum Style {
        @JsonProperty("MEMBERS")
        MEMBERS,
        @JsonProperty("INSERT_ONLY")
        INSERT_ONLY,
        @JsonProperty("CALENDAR")
        CALENDAR
    }

    /**
     * What a dimension's loads have settled.
     *
     * @param lastKey the highest surrogate key ever given out
     * @param generated the columns that no source supplies
     * @param lateColumns the columns that its first load did not have
     */
    record Ledger(
            @JsonProperty("lastKey") long lastKey,
            @JsonProperty("generated") List<String> generated,
            @JsonProperty("lateColumns") List<String> lateColumns) {
        public static final Ledger EMPTY = new Ledger(0, List.of(), List.of());
    }

    /** A fact. */
    record Fact(
            @JsonProperty("grain") List<String> grain,
            @JsonProperty("links") List<Link> links) implements TableDesign {
        @Override
        public List<String> identity() {
            return grain;
        }
    }

    /** A fact's {@code keyColumn}, which it finds in the node {@code dimension} by its {@code sourceColumns}. */
    record Link(
            @JsonProperty("keyColumn") String keyColumn,
            @JsonProperty("dimension") String dimension,
            @JsonProperty("sourceColumns") List<String> sourceColumns,
            @JsonProperty("dimensionColumns") List<String> dimensionColumns,
            @JsonProperty("surrogateKey") String surrogateKey) {}
}
