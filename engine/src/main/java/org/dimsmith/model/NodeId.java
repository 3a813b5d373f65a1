package org.dimsmith.model;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Names a node. Names are unique within a pipeline only. */
public record NodeId(
        @JsonProperty("pipeline") String pipeline,
        @JsonProperty("name") String name) {
    @Override
    public String toString() {
        return pipeline + "." + name;
    }
}
