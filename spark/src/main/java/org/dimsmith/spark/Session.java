package org.dimsmith.spark;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.spark.sql.connect.SparkSession;
import org.apache.spark.sql.connect.client.RetryPolicy;
import org.apache.spark.sql.connect.client.SparkConnectClient;
import org.dimsmith.model.Cluster;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Cancellation;
import scala.collection.immutable.Seq$;

/** A session on a Spark Connect server. Each failure becomes a refusal that holds no token. */
final class Session implements AutoCloseable {
    private static final Duration LONGEST_GREETING = Duration.ofSeconds(60);
    private static final Duration LONGEST_GOODBYE = Duration.ofSeconds(5);
    private static final int POLL_MILLIS = 100;
    private static final Optional<String> OWN_TOKEN = Optional.ofNullable(
                    System.getenv("SPARK_CONNECT_AUTHENTICATE_TOKEN"))
            .filter(token -> !token.isEmpty());

    /** What translated SQL relies on, whatever the server's own settings are. */
    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("spark.sql.ansi.enabled", "true"),
            Map.entry("spark.sql.session.timeZone", "UTC"),
            Map.entry("spark.sql.timestampType", "TIMESTAMP_LTZ"),
            Map.entry("spark.sql.caseSensitive", "false"),
            Map.entry("spark.sql.groupByOrdinal", "true"),
            Map.entry("spark.sql.variable.substitute", "false"),
            Map.entry("spark.sql.parser.escapedStringLiterals", "false"),
            Map.entry("spark.sql.legacy.timeParserPolicy", "CORRECTED"),
            Map.entry("spark.sql.decimalOperations.allowPrecisionLoss", "false"),
            // Inferring filters takes minutes where many columns are compared.
            Map.entry("spark.sql.constraintPropagation.enabled", "false"),
            Map.entry("spark.sql.files.ignoreCorruptFiles", "false"),
            Map.entry("spark.sql.files.ignoreMissingFiles", "false"),
            Map.entry("spark.sql.sources.partitionOverwriteMode", "STATIC"),
            Map.entry("spark.databricks.delta.skipRecordingEmptyCommits", "false"));

    static {
        // From Java 25 on, the client's Netty avoids sun.misc.Unsafe by default, and Arrow cannot allocate without it.
        System.getProperties().putIfAbsent("org.sparkproject.io.netty.noUnsafe", "false");
    }

    private final Cluster cluster;
    private final SparkSession spark;
    private final LastFailure lastFailure;
    private final Thread owner = Thread.currentThread();
    private volatile boolean reached;
    private volatile boolean lost;

    private Session(Cluster cluster, SparkSession spark, LastFailure lastFailure) {
        this.lastFailure = lastFailure;
        this.cluster = cluster;
        this.spark = spark;
    }

    static Session open(Cluster cluster) {
        Session session;
        LastFailure lastFailure = new LastFailure();
        try {
            // The client would retry for ten minutes, and leave a statement running on a server that it has lost.
            SparkConnectClient client = OWN_TOKEN
                    .map(token -> new SparkConnectClient.Builder().token(token))
                    .orElseGet(SparkConnectClient.Builder::new)
                    .connectionString(cluster.url())
                    .userAgent("dimsmith")
                    .retryPolicy(Seq$.MODULE$.<RetryPolicy>newBuilder().result())
                    .disableReattachableExecute()
                    .interceptor(lastFailure)
                    .build();
            session = new Session(
                    cluster, new SparkSession.Builder().client(client).create(), lastFailure);
        } catch (RuntimeException failure) {
            throw new Refusal(
                    Code.BAD_VALUE,
                    hide(cluster, "The settings of %s cannot be used: %s".formatted(cluster, failure.getMessage())));
        }
        try {
            session.greet();
            return session;
        } catch (Refusal refusal) {
            session.close();
            throw refusal;
        }
    }

    private void greet() {
        try {
            start(
                            own -> {
                                SETTINGS.forEach(own.conf()::set);
                                return true;
                            },
                            "greeting")
                    .get(LONGEST_GREETING.toSeconds(), TimeUnit.SECONDS);
            reached = true;
        } catch (ExecutionException | InterruptedException | TimeoutException failure) {
            throw unreachable(failure instanceof TimeoutException ? "it does not answer" : words(failure));
        }
    }

    boolean isLost() {
        return lost;
    }

    Cluster cluster() {
        return cluster;
    }

    /** Whether this thread opened it, and so will not see it closed meanwhile. */
    boolean isOwnedByThisThread() {
        return owner.equals(Thread.currentThread());
    }

    /** Does work that is not to be cancelled. */
    <T> T call(Function<SparkSession, T> work) {
        return call(work, new Cancellation());
    }

    <T> T call(Function<SparkSession, T> work, Cancellation cancellation) {
        cancellation.check();
        if (lost) {
            throw unreachable("it does not answer");
        }
        String tag = UUID.randomUUID().toString();
        CompletableFuture<T> result = start(work, tag);
        while (true) {
            try {
                return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                if (cancellation.isCancelled()) {
                    briefly(own -> own.interruptTag(tag));
                    cancellation.check();
                }
            } catch (InterruptedException interrupted) {
                cancellation.cancel();
            } catch (ExecutionException failure) {
                throw refusal(failure);
            }
        }
    }

    private <T> CompletableFuture<T> start(Function<SparkSession, T> work, String tag) {
        return CompletableFuture.supplyAsync(
                () -> {
                    spark.addTag(tag);
                    return work.apply(spark);
                },
                task -> {
                    Thread thread = new Thread(task, "Spark");
                    thread.setDaemon(true);
                    thread.setContextClassLoader(Session.class.getClassLoader());
                    thread.start();
                });
    }

    /** Tidying up must not hang on a server that is gone. */
    private void briefly(Function<SparkSession, Object> work) {
        start(work, "tidying")
                .exceptionally(gone -> false)
                .completeOnTimeout(false, LONGEST_GOODBYE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    private RuntimeException refusal(ExecutionException failure) {
        if (failure.getCause() instanceof Refusal own) {
            return own;
        }
        String words = words(failure);
        return lastFailure.isCutOff() || words.matches("(CANCELLED|DEADLINE_EXCEEDED|\\[INVALID_HANDLE.SESSION_).*")
                ? unreachable(words)
                : new Refusal(Code.DATABASE, "Spark: " + words.replaceFirst("^\\[USER_RAISED_EXCEPTION] ", ""));
    }

    private Refusal unreachable(String why) {
        lost = true;
        return new Refusal(
                Code.UNREACHABLE,
                (reached
                                ? "The Spark server at %s was lost (%s). Run again when it is back."
                                : "The Spark server at %s cannot be reached (%s). Check its address and that it is running.")
                        .formatted(cluster, why));
    }

    /** The first sentence of the server's, without the plan and the generated SQL that follow it. */
    private String words(Exception failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        String words = lastFailure.inPlaceOf(String.valueOf(cause.getMessage()));
        for (Throwable deeper = cause.getCause(); deeper != null; deeper = deeper.getCause()) {
            if (words.matches("(?s)\\[FAILED_READ_FILE.*|Job aborted.*")) {
                words = words.replaceFirst("(?s)\\s*(SQLSTATE|\n).*", " ") + deeper.getMessage();
            }
        }
        return hide(cluster, words)
                .replaceFirst("(?s)\\s*(SQLSTATE: \\w{5}|\n).*", "")
                .replaceFirst("^org\\.sparkproject\\S+ ", "");
    }

    private static String hide(Cluster cluster, String words) {
        return cluster.hide(OWN_TOKEN.map(token -> words.replace(token, "***")).orElse(words));
    }

    @Override
    public void close() {
        briefly(own -> {
            own.close();
            return true;
        });
    }
}
