package org.dimsmith.benchmark.suggest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.dimsmith.sql.Access;
import org.dimsmith.sql.Cancellation;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;
import org.dimsmith.suggest.Proposal;
import org.dimsmith.suggest.ProposedTable;
import org.dimsmith.suggest.Subject;
import org.dimsmith.suggest.Suggester;

/** Prints, as a Markdown table, the time from a flat file of 30 columns to its project's text. Pass another number of rows than a million. */
public final class SuggestBenchmark {
    private static final int RUNS = 3;

    /** Orders of three lines, with history in the plan and a misspelt street in one row of 5,000. */
    @SuppressWarnings("InlineFormatString") // The text is too long to read inline.
    private static final String SALES = """
            SELECT o + 100000 AS order_id, n %% 3 + 1 AS line, day AS ordered_on,
              CASE WHEN o %% 20 > 0 THEN day + CAST(o %% 9 AS INTEGER) END AS shipped_on,
              printf('C%%06d', c) AS customer_id, 'Firm ' || c AS firm, 'buyer' || c || '@example.com' AS email,
              CASE WHEN hash('typo' || n) %% 5000 = 0 THEN 'Raod ' ELSE 'Road ' END || c %% 9000 AS street,
              'City ' || c %% 600 AS city, 'State ' || c %% 60 AS state, 'Land ' || c %% 6 AS country,
              CASE WHEN c %% 25 = 0 AND day >= DATE '2024-01-01' THEN 'Premium' ELSE 'Plan ' || c %% 7 END AS plan,
              p AS product_id, 'Item ' || p AS product, 'Brand ' || p %% 97 AS brand,
              'Shelf ' || p %% 40 AS subcategory, 'Aisle ' || p %% 8 AS category,
              CAST(p %% 300 / 4 AS DECIMAL(7, 2)) AS weight,
              s AS store_id, 'Store ' || s AS store, 'Area ' || s %% 10 AS region,
              ['web', 'shop', 'phone'][CAST(hash('channel' || o) %% 3 + 1 AS INTEGER)] AS channel,
              ['card', 'cash', 'invoice', 'voucher'][CAST(hash('paid' || o) %% 4 + 1 AS INTEGER)] AS paid_by,
              hash('gift' || n) %% 9 = 0 AS gift, hash('back' || n) %% 30 = 0 AS returned,
              CAST(hash('quantity' || n) %% 12 + 1 AS INTEGER) AS quantity,
              CAST(hash('price' || n) %% 40000 / 100 AS DECIMAL(9, 2)) AS price,
              CAST(hash('discount' || n) %% 5 / 20 AS DECIMAL(3, 2)) AS discount,
              CAST(hash('tax' || n) %% 3000 / 100 AS DECIMAL(9, 2)) AS tax,
              CAST(hash('freight' || o) %% 2000 / 100 AS DECIMAL(9, 2)) AS freight
            FROM (SELECT n, n // 3 AS o, DATE '2023-01-01' + CAST(n // 3 * 2190 // %1$d AS INTEGER) AS day,
                CAST(hash('customer' || n // 3) %% 50000 AS INTEGER) AS c, CAST(hash('product' || n) %% 4000 AS INTEGER) AS p,
                CAST(hash('store' || n // 3) %% 120 AS INTEGER) AS s
              FROM range(%1$d) t(n))""";

    private SuggestBenchmark() {}

    public static void main(String[] args) throws IOException {
        long rows = args.length == 0 ? 1_000_000 : Long.parseLong(args[0]);
        Path folder = Files.createTempDirectory("dimsmith-benchmark");
        try {
            System.out.println("| File | Run | Seconds | Tables |\n|---|---|---|---|");
            for (String name : List.of("sales.csv", "sales.parquet")) {
                Path file = folder.resolve(name);
                try (Database database = Database.open(new Access(Set.of(), Set.of(folder)), new Cancellation())) {
                    database.execute("COPY (" + SALES.formatted(rows) + ") TO " + Sql.path(file));
                }
                for (int run = 1; run <= RUNS; run++) {
                    measure(file, run);
                }
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void measure(Path file, int run) throws IOException {
        long start = System.nanoTime();
        Path project = file.resolveSibling("sales.yaml");
        try (Suggester suggester = Suggester.open(Subject.ofFiles(List.of(file)), new Cancellation(), step -> {})) {
            Proposal proposal = suggester.proposal();
            Files.writeString(project, proposal.projectText(project));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %.1f | %s |%n",
                    file.getFileName(),
                    run,
                    (System.nanoTime() - start) / 1e9,
                    String.join(
                            ", ",
                            proposal.tables().stream().map(ProposedTable::name).toList()));
        }
    }
}
