package org.dimsmith.app.window.workspace;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.dimsmith.sql.Cancellation;

/** One thread of background work, in which a new request cancels the one before. Call it on the view's thread. */
final class Lane implements AutoCloseable {
    /** Work that may hand several results to the view. Those that come after it was cancelled are dropped. */
    @FunctionalInterface
    interface Work {
        void run(Cancellation cancellation, Executor view);
    }

    private final ScheduledExecutorService thread;
    private final Executor view;
    private Cancellation latest = new Cancellation();

    Lane(String name, Executor view) {
        this.thread = thread(name);
        this.view = view;
    }

    static ScheduledExecutorService thread(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> {
            Thread thread = new Thread(work, "dimsmith-" + name);
            thread.setDaemon(true);
            return thread;
        });
    }

    void request(long delayMillis, Work work) {
        cancel();
        Cancellation cancellation = new Cancellation();
        latest = cancellation;
        if (!thread.isShutdown()) {
            Future<?> _ = thread.schedule(() -> run(work, cancellation), delayMillis, TimeUnit.MILLISECONDS);
        }
    }

    private void run(Work work, Cancellation cancellation) {
        Executor unlessCancelled = result -> view.execute(() -> {
            if (!cancellation.isCancelled()) {
                result.run();
            }
        });
        try {
            if (!cancellation.isCancelled()) {
                work.run(cancellation, unlessCancelled);
            }
        } catch (RuntimeException | Error unexpected) {
            unlessCancelled.execute(() -> {
                throw unexpected;
            });
        }
    }

    void cancel() {
        latest.cancel();
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }
}
