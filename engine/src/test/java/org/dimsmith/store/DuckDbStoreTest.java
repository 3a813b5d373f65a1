package org.dimsmith.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dimsmith.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuckDbStoreTest {
    /** Free blocks after a first load show that DuckDB's checkpoint had to rewrite the rows that were just inserted. */
    @Test
    void aFirstLoadWritesEachRowGroupOnce(@TempDir Path directory) throws SQLException {
        Workshop project = new Workshop(directory);
        project.file(
                "in/c.csv",
                "id,tier",
                IntStream.range(0, 700_000)
                        .mapToObj(id -> id + "," + Integer.toHexString(id * 0x9E3779B1))
                        .collect(Collectors.joining("\n")));
        Target.DUCKDB.project(
                project,
                "- {name: copy, read: {connection: src, path: c.csv, format: csv, filter: id % 7 > 0}, write: {"
                        + Target.DUCKDB.write("copy") + "}}");

        project.run("2024-01-01");

        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + project.path("wh/wh.duckdb"));
                Statement statement = connection.createStatement();
                ResultSet size = statement.executeQuery("SELECT free_blocks FROM pragma_database_size()")) {
            assertThat(size.next()).isTrue();
            assertThat(size.getLong(1)).isLessThan(2);
        }
    }
}
