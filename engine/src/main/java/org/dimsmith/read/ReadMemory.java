package org.dimsmith.read;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What earlier loads of a source settled. It is kept in the project's state. */
public record ReadMemory(@JsonProperty("spellings") List<Spelling> spellings) {
    public static final ReadMemory NONE = new ReadMemory(List.of());

    /** How a column's values are spelt, where one file alone may leave that open. */
    public record Spelling(
            @JsonProperty("column") String column,
            @JsonProperty("dateFormat") @Nullable String dateFormat,
            @JsonProperty("decimalMark") @Nullable String decimalMark) {}
}
