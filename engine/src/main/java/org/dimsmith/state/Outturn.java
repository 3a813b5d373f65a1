package org.dimsmith.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * What the same run would count again, for as long as it finds the same.
 *
 * @param setting a digest of the design and of the source files' names, sizes and times
 * @param sources a digest of those files' content
 * @param tables the fingerprints that the run left, of every table that it read or wrote
 */
public record Outturn(
        @JsonProperty("version") int version,
        @JsonProperty("setting") String setting,
        @JsonProperty("sources") String sources,
        @JsonProperty("tables") List<Left> tables,
        @JsonProperty("loadTime") String loadTime,
        @JsonProperty("nodes") List<RunRecord.NodeCounts> nodes) {
    /** A table as the run left it; the fingerprint is empty if there was none. */
    public record Left(
            @JsonProperty("place") Place place,
            @JsonProperty("fingerprint") String fingerprint) {}
}
