package org.dimsmith.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A table's name within its database, exactly as spelt. */
public record TableName(
        @JsonProperty("schema") String schema,
        @JsonProperty("table") String table) {
    /** Reads {@code name} or {@code schema.name}. */
    public static TableName parse(String text, String usualSchema) {
        String[] parts = text.strip().split("\\.", 2);
        return parts.length == 2 ? new TableName(parts[0], parts[1]) : new TableName(usualSchema, parts[0]);
    }

    @Override
    public String toString() {
        return schema + "." + table;
    }
}
