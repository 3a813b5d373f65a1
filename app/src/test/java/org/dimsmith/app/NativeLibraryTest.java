package org.dimsmith.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.duckdb.DuckDBDriver;
import org.junit.jupiter.api.Test;

class NativeLibraryTest {
    /** The build checks only its own platform, so a library that DuckDB renames or drops would go unnoticed on the others. */
    @Test
    void duckDbHasALibraryForEveryPlatformProfile() throws IOException {
        List<String> platforms = Pattern.compile("<duckdb.platform>(\\w+_\\w+)<")
                .matcher(Files.readString(Path.of("pom.xml")))
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(platforms)
                .hasSize(4)
                .allMatch(platform -> DuckDBDriver.class.getResource("/libduckdb_java.so_" + platform) != null);
    }
}
