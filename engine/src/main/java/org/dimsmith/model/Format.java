package org.dimsmith.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import java.util.Optional;
import org.dimsmith.param.Option;

/** The formats of sources and tables. */
public enum Format implements Option {
    @JsonProperty("CSV")
    CSV,
    @JsonProperty("TSV")
    TSV,
    @JsonProperty("PARQUET")
    PARQUET,
    @JsonProperty("JSON")
    JSON,
    @JsonProperty("JSONL")
    JSONL,
    @JsonProperty("EXCEL")
    EXCEL,
    @JsonProperty("DELTA")
    DELTA,
    @JsonProperty("SQL")
    SQL,
    @JsonProperty("SQL_SERVER")
    SQL_SERVER,
    @JsonProperty("AZURE_SQL")
    AZURE_SQL,
    @JsonProperty("AVRO")
    AVRO,
    @JsonProperty("API")
    API,
    @JsonProperty("SIMULATION")
    SIMULATION,
    @JsonProperty("CLOUDFILES")
    CLOUDFILES;

    /** The format that a file's extension stands for. */
    public static Optional<Format> ofFile(String name) {
        String unzipped = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return switch (unzipped.substring(unzipped.lastIndexOf('.') + 1)) {
            case "csv" -> Optional.of(CSV);
            case "parquet", "pq" -> Optional.of(PARQUET);
            case "json" -> Optional.of(JSON);
            case "jsonl", "ndjson" -> Optional.of(JSONL);
            case "xlsx", "xlsm", "xls" -> Optional.of(EXCEL);
            default -> Optional.empty();
        };
    }

    @Override
    public boolean supported() {
        return compareTo(SQL_SERVER) <= 0;
    }

    /** Whether it stands for a table in a database. */
    public boolean isSql() {
        return this == SQL || this == SQL_SERVER || this == AZURE_SQL;
    }
}
