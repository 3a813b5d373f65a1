package org.dimsmith.benchmark.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.dimsmith.model.NodeId;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;

/**
 * Two days' extracts of a type 2 dimension, in no useful order, and a fact of five rows a member with three lookups.
 * On day 2, one account in fifty is on another plan and one in two hundred is new. About one payment in a thousand
 * names no account.
 */
public record LargeTables(Path folder, long members) {
    public static final NodeId DIMENSION = new NodeId("main", "dim_account");
    public static final NodeId FACT = new NodeId("main", "fact_payment");

    private static final int SHOPS = 20_000;

    @SuppressWarnings("InlineFormatString") // The text is too long to read inline.
    private static final String PROJECT = """
            project: large
            connections:
              here: {type: local, base_path: .}
              out: {type: local, base_path: warehouse}
            pipelines:
              - pipeline: main
                nodes:
                  - name: dim_account
                    read: {connection: here, path: %s, format: csv}
                    pattern:
                      type: dimension
                      params: {natural_key: account, surrogate_key: account_sk, scd_type: 2, unknown_member: true}
                    write: {connection: out, path: dim_account.parquet, format: parquet}
                  - name: dim_shop
                    read: {connection: here, path: shops.csv, format: csv}
                    pattern:
                      type: dimension
                      params: {natural_key: shop, surrogate_key: shop_sk, scd_type: 1, unknown_member: true}
                    write: {connection: out, path: dim_shop.parquet, format: parquet}
                  - name: dim_day
                    pattern:
                      type: date_dimension
                      params: {start_date: 2024-01-01, end_date: 2024-12-31, unknown_member: true}
                    write: {connection: out, path: dim_day.parquet, format: parquet}
                  - name: fact_payment
                    read: {connection: here, path: payments.parquet, format: parquet}
                    pattern:
                      type: fact
                      params:
                        grain: [payment, part]
                        dimensions:
                          - {source_column: account, dimension_table: dim_account, dimension_key: account,
                             surrogate_key: account_sk, as_of: paid_on}
                          - {source_column: shop, dimension_table: dim_shop, dimension_key: shop, surrogate_key: shop_sk}
                          - {source_column: paid_on, dimension_table: dim_day, dimension_key: full_date,
                             surrogate_key: date_sk}
                        measures: [{total: items * price}]
                    write: {connection: out, path: fact_payment.parquet, format: parquet}
            """;

    /** Writes the source files. The same number of members always gives the same rows. */
    public static LargeTables write(Path folder, long members) throws IOException {
        LargeTables tables = new LargeTables(Files.createDirectories(folder), members);
        try (Database database = Database.open(new Access(Set.of(), Set.of(folder)), new Cancellation())) {
            copy(database, Accounts.usual(members).onDay(1), tables.accounts(1));
            copy(database, Accounts.usual(members).onDay(2), tables.accounts(2));
            copy(
                    database,
                    "SELECT n AS shop, 'Shop ' || n AS title, 'Chain ' || n % 37 AS chain FROM range(" + SHOPS
                            + ") t(n)",
                    tables.shops());
            copy(database, tables.paymentRows(), tables.payments());
        }
        return tables;
    }

    /** Writes the project so that it reads the accounts of day 1 or 2, and gives its file. */
    public Path project(int day) throws IOException {
        return Files.writeString(
                folder.resolve("large.yaml"), PROJECT.formatted(accounts(day).getFileName()));
    }

    public Path accounts(int day) {
        return folder.resolve("accounts_" + day + ".csv");
    }

    public Path shops() {
        return folder.resolve("shops.csv");
    }

    public Path payments() {
        return folder.resolve("payments.parquet");
    }

    public long facts() {
        return members * 5;
    }

    private static void copy(Database database, String query, Path file) {
        database.execute("COPY (" + query + ") TO " + Sql.path(file));
    }

    private String paymentRows() {
        return """
                SELECT n // 2 AS payment, n %% 2 + 1 AS part, printf('A%%09d', hash(n // 2) %% %d) AS account,
                  DATE '2024-01-01' + CAST(hash(n // 2, 'day') %% 366 AS INTEGER) AS paid_on,
                  CAST(hash(n, 'shop') %% %d AS BIGINT) AS shop, CAST(n %% 7 + 1 AS INTEGER) AS items,
                  CAST(hash(n, 'price') %% 40000 / 100 AS DECIMAL(9, 2)) AS price
                FROM range(%d) t(n)""".formatted(members + members / 160, SHOPS, facts());
    }
}
