package org.dimsmith.sql;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A named, typed column. Names match without regard to case or surrounding spaces. */
public record Column(
        @JsonProperty("name") String name,
        @JsonProperty("type") SqlType type) {
    /** Starts the name of each working column. Such columns are never listed or stored. */
    public static final String WORKING_PREFIX = "ds$";

    public static boolean sameName(String one, String other) {
        return one.strip().equalsIgnoreCase(other.strip());
    }

    public static Optional<Column> find(Collection<Column> columns, String name) {
        return columns.stream().filter(column -> column.isCalled(name)).findFirst();
    }

    public static List<String> names(Collection<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }

    public boolean isCalled(String other) {
        return sameName(name, other);
    }

    public boolean isAmong(Collection<String> names) {
        return names.stream().anyMatch(this::isCalled);
    }

    public String sql() {
        return Sql.name(name);
    }

    /** This column of the rows under {@code alias}. */
    public String of(String alias) {
        return alias + "." + sql();
    }

    public Column withType(SqlType other) {
        return new Column(name, other);
    }
}
