package org.dimsmith.change;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The things that a load counts. For a dimension, {@link #INSERTED} to {@link #MISSING} count members. */
public enum Count {
    @JsonProperty("ROWS_READ")
    ROWS_READ("rows_read", "read"),
    @JsonProperty("ROWS_BEFORE")
    ROWS_BEFORE("rows_before", "before"),
    @JsonProperty("ROWS_AFTER")
    ROWS_AFTER("rows_after", "after"),
    @JsonProperty("INSERTED")
    INSERTED("inserted", "new"),
    @JsonProperty("VERSIONED")
    VERSIONED("versioned", "versioned"),
    @JsonProperty("OVERWRITTEN")
    OVERWRITTEN("overwritten", "overwritten"),
    @JsonProperty("DELETED")
    DELETED("deleted", "deleted"),
    @JsonProperty("UNCHANGED")
    UNCHANGED("unchanged", "unchanged"),
    /** Members that the source lacks and that stay as they are. */
    @JsonProperty("MISSING")
    MISSING("missing", "not in the source"),
    @JsonProperty("DUPLICATES")
    DUPLICATES("duplicates", "duplicates dropped"),
    @JsonProperty("FILTERED")
    FILTERED("filtered", "filtered"),
    /** Rows that went into another row's totals. */
    @JsonProperty("COMBINED")
    COMBINED("combined", "combined"),
    /** Rows that steps made, or that came along with their partitions. */
    @JsonProperty("ADDED")
    ADDED("added", "added by steps"),
    @JsonProperty("ORPHANS")
    ORPHANS("orphans", "orphans"),
    @JsonProperty("INFERRED")
    INFERRED("inferred", "inferred"),
    @JsonProperty("QUARANTINED")
    QUARANTINED("quarantined", "quarantined");

    private final String key;
    private final String label;

    Count(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** What follows the number in a summary. */
    public String label() {
        return label;
    }

    String labelOfOne() {
        return switch (this) {
            case ORPHANS -> "orphan";
            case DUPLICATES -> "duplicate dropped";
            default -> label;
        };
    }

    /** Its key in reports and in the JSON output of the command line. */
    public String key() {
        return key;
    }
}
