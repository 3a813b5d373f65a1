package org.dimsmith.store;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A database of its own on the server that {@code .ci/with-postgres} starts. Without one, the test is skipped. */
public record TestPostgres(String database) {
    public static final String PORT = System.getenv("DIMSMITH_TEST_POSTGRES_PORT");
    static final String PASSWORD = System.getenv("DIMSMITH_TEST_POSTGRES_PASSWORD");

    static {
        // Maven counts skipped tests, but does not print why.
        if (PORT == null) {
            System.err.println("Skipping the PostgreSQL tests: there is no server. .ci/with-postgres starts one.");
        }
    }

    public static TestPostgres create() {
        assumeTrue(PORT != null, "No PostgreSQL server: run the tests through .ci/with-postgres");
        TestPostgres made =
                new TestPostgres("test_" + UUID.randomUUID().toString().replace("-", ""));
        new TestPostgres("postgres").sql("CREATE DATABASE " + made.database);
        return made;
    }

    String connection() {
        return "{type: postgres, host: 127.0.0.1, port: %s, database: %s, username: dimsmith, password: '${DIMSMITH_TEST_POSTGRES_PASSWORD}'}"
                .formatted(PORT, database);
    }

    /** Runs SQL, and gives the first column of any rows. */
    public List<String> sql(String sql) {
        try (var connection = DriverManager.getConnection(
                        "jdbc:postgresql://127.0.0.1:" + PORT + "/" + database, "dimsmith", PASSWORD);
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            for (boolean rows = statement.execute(sql);
                    rows && statement.getResultSet().next(); ) {
                values.add(statement.getResultSet().getString(1));
            }
            return values;
        } catch (SQLException failure) {
            throw new AssertionError(failure);
        }
    }
}
