package org.dimsmith.change;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.dimsmith.sql.Column;
import org.dimsmith.sql.Dialect;
import org.dimsmith.sql.Sql;
import org.dimsmith.sql.SqlType;
import org.jspecify.annotations.Nullable;

/**
 * How a type 2 table says when each version holds: {@code from <= t < to}.
 *
 * @param openEnd the end of a current version, as a timestamp; null for none
 * @param flagValues the flag of a current and of a closed version; empty for true and false
 */
public record Validity(
        @JsonProperty("from") String from,
        @JsonProperty("to") String to,
        @JsonProperty("current") String current,
        @JsonProperty("openEnd") @Nullable String openEnd,
        @JsonProperty("flagValues") List<String> flagValues) {
    public static final Validity USUAL = new Validity("valid_from", "valid_to", "is_current", null, List.of());

    public Column fromColumn() {
        return new Column(from, SqlType.TIMESTAMP);
    }

    public Column toColumn() {
        return new Column(to, SqlType.TIMESTAMP);
    }

    public Column flagColumn() {
        return new Column(current, flagValues.isEmpty() ? SqlType.BOOLEAN : SqlType.TEXT);
    }

    public List<Column> columns() {
        return List.of(fromColumn(), toColumn(), flagColumn());
    }

    public boolean describes(List<Column> table) {
        return columns().stream().allMatch(column -> column.isAmong(Column.names(table)));
    }

    /** SQL: when a stored version starts. */
    public String start() {
        return Sql.cast(Sql.name(from), SqlType.TIMESTAMP);
    }

    /** SQL: when a stored version ends; null if it is current. */
    public String end() {
        return "CASE WHEN NOT %s THEN %s END".formatted(holdsNow(), Sql.cast(Sql.name(to), SqlType.TIMESTAMP));
    }

    /** SQL: whether a stored version is current. */
    public String holdsNow() {
        String flag = Sql.cast(Sql.name(current), flagColumn().type());
        return Dialect.same(flag, flagValues.isEmpty() ? "true" : Sql.text(flagValues.get(0)));
    }

    /** SQL: what one of {@link #columns} holds for a version with this start and this end, which is null while it is current. */
    public String value(Column column, String start, String end) {
        if (column.isCalled(from)) {
            return start;
        }
        if (column.isCalled(to)) {
            return openEnd == null ? end : "coalesce(%s, TIMESTAMP %s)".formatted(end, Sql.text(openEnd));
        }
        return flagValues.isEmpty()
                ? "(" + end + " IS NULL)"
                : "CASE WHEN %s IS NULL THEN %s ELSE %s END"
                        .formatted(end, Sql.text(flagValues.get(0)), Sql.text(flagValues.get(1)));
    }
}
