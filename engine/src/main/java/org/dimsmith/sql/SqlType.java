package org.dimsmith.sql;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import java.util.Optional;

/** A column's type, under the name that DuckDB gives it. */
public record SqlType(@JsonProperty("sql") String sql) {
    public static final int MAX_DIGITS = 38;
    public static final SqlType TEXT = new SqlType("VARCHAR");
    public static final SqlType BIGINT = new SqlType("BIGINT");
    public static final SqlType DOUBLE = new SqlType("DOUBLE");
    public static final SqlType BOOLEAN = new SqlType("BOOLEAN");
    public static final SqlType DATE = new SqlType("DATE");
    public static final SqlType TIMESTAMP = new SqlType("TIMESTAMP");
    /** The type of a column that has held only nulls so far. */
    public static final SqlType UNTYPED = new SqlType("\"NULL\"");

    /** The families within which types compare and widen. */
    public enum Kind {
        INTEGER,
        DECIMAL,
        FLOAT,
        TEXT,
        BOOLEAN,
        DATE,
        TIMESTAMP,
        UNTYPED,
        OTHER
    }

    public static SqlType decimal(int digits, int scale) {
        return new SqlType("DECIMAL(" + digits + "," + scale + ")");
    }

    public Kind kind() {
        return switch (sql) {
            case "TINYINT",
                    "SMALLINT",
                    "INTEGER",
                    "BIGINT",
                    "HUGEINT",
                    "UTINYINT",
                    "USMALLINT",
                    "UINTEGER",
                    "UBIGINT" -> Kind.INTEGER;
            case "FLOAT", "DOUBLE" -> Kind.FLOAT;
            case "VARCHAR" -> Kind.TEXT;
            case "BOOLEAN" -> Kind.BOOLEAN;
            case "DATE" -> Kind.DATE;
            case "TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS", "TIMESTAMP WITH TIME ZONE" ->
                Kind.TIMESTAMP;
            case "\"NULL\"" -> Kind.UNTYPED;
            default -> sql.startsWith("DECIMAL(") && sql.endsWith(")") ? Kind.DECIMAL : Kind.OTHER;
        };
    }

    public boolean isExactNumber() {
        return kind() == Kind.INTEGER || kind() == Kind.DECIMAL;
    }

    public boolean isNumber() {
        return isExactNumber() || kind() == Kind.FLOAT;
    }

    public boolean isTime() {
        return kind() == Kind.DATE || kind() == Kind.TIMESTAMP;
    }

    /** Digits after the point of an exact number. */
    public int scale() {
        return kind() == Kind.DECIMAL ? Integer.parseInt(sql.substring(sql.indexOf(',') + 1, sql.length() - 1)) : 0;
    }

    /** Digits before the point of an exact number. */
    public int wholeDigits() {
        return switch (sql) {
            case "TINYINT", "UTINYINT" -> 3;
            case "SMALLINT", "USMALLINT" -> 5;
            case "INTEGER", "UINTEGER" -> 10;
            case "BIGINT" -> 19;
            case "UBIGINT" -> 20;
            case "HUGEINT" -> MAX_DIGITS;
            default -> Integer.parseInt(sql.substring(sql.indexOf('(') + 1, sql.indexOf(','))) - scale();
        };
    }

    /** A type of the same family that holds the values of both, if there is one. Exact numbers stop at 38 digits. */
    public Optional<SqlType> widenedTo(SqlType other) {
        if (equals(other) || other.kind() == Kind.UNTYPED) {
            return Optional.of(this);
        }
        if (kind() == Kind.UNTYPED) {
            return Optional.of(other);
        }
        if (isExactNumber() && other.isExactNumber()) {
            int scale = Math.max(scale(), other.scale());
            int whole = Math.max(wholeDigits(), other.wholeDigits());
            boolean fitsBigint =
                    kind() == Kind.INTEGER && other.kind() == Kind.INTEGER && whole <= BIGINT.wholeDigits();
            return Optional.of(fitsBigint ? BIGINT : decimal(Math.min(MAX_DIGITS, whole + scale), scale));
        }
        if (isNumber() && other.isNumber()) {
            return Optional.of(DOUBLE);
        }
        return isTime() && other.isTime() ? Optional.of(TIMESTAMP) : Optional.empty();
    }

    /** The type in which files keep this one. Parquet would turn a HUGEINT into a DOUBLE. */
    public SqlType storable() {
        return sql.equals("HUGEINT") ? decimal(MAX_DIGITS, 0) : this;
    }

    /** What the window and messages call it. */
    public String label() {
        return switch (kind()) {
            case TEXT -> "text";
            case UNTYPED -> "empty";
            case INTEGER, DECIMAL, FLOAT, BOOLEAN, DATE, TIMESTAMP ->
                kind().name().toLowerCase(Locale.ROOT);
            case OTHER -> sql.toLowerCase(Locale.ROOT);
        };
    }
}
