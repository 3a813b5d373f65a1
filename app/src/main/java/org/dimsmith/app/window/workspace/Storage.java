package org.dimsmith.app.window.workspace;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.dimsmith.document.Document;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.jspecify.annotations.Nullable;

/** All of a project's work on the disk, in order, on one thread: saving, watching, and the recovery copy. */
final class Storage {
    private static final long WATCH_MILLIS = 700;
    private static final long LONGEST_CLOSE_SECONDS = 5;

    private final ScheduledExecutorService thread = Lane.thread("files");
    private final Executor view;
    private final Recovery recovery;
    private final Consumer<String> notice;
    /** What each file held when it was last seen. */
    private final Map<Path, String> seen = new ConcurrentHashMap<>();

    private final AtomicReference<@Nullable Runnable> nextCopy = new AtomicReference<>();

    Storage(Workspace.Host host, Consumer<String> notice) {
        this.view = host.view();
        this.recovery = new Recovery(host.recoveryFolder());
        this.notice = notice;
    }

    void watch(Path file, Document document) {
        seen.put(file, document.content());
    }

    void forget(Path file) {
        seen.remove(file);
    }

    /** From now on, tells of each file that something else changes. */
    void start(BiConsumer<Path, Document> changed) {
        Future<?> _ = thread.scheduleWithFixedDelay(
                () -> {
                    keepCopy();
                    seen.keySet()
                            .forEach(file -> news(file).ifPresent(document -> {
                                watch(file, document);
                                view.execute(() -> changed.accept(file, document));
                            }));
                },
                WATCH_MILLIS,
                WATCH_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private Optional<Document> news(Path file) {
        try {
            String last = seen.get(file);
            return last == null
                    ? Optional.empty()
                    : Optional.of(Document.read(file))
                            .filter(now -> !now.content().equals(last));
        } catch (Refusal goneOrHalfWritten) {
            return Optional.empty();
        }
    }

    /** Writes files, unless one has changed unnoticed. Completes on the view's thread. */
    CompletableFuture<Void> write(Map<Path, Document> documents, Runnable then) {
        return CompletableFuture.runAsync(
                        () -> {
                            for (Path file : documents.keySet()) {
                                if (news(file).isPresent()) {
                                    throw new Refusal(
                                            Code.CHANGED_SINCE,
                                            file.getFileName() + " has just changed on disk, so it was not saved.");
                                }
                            }
                            documents.forEach((file, document) -> {
                                document.write(file);
                                watch(file, document);
                            });
                        },
                        thread)
                .whenCompleteAsync(
                        (nothing, failure) -> {
                            if (failure == null) {
                                then.run();
                            }
                        },
                        view);
    }

    /** Soon keeps a copy of these unsaved files. With none, the copy is removed. */
    void keepSoon(Path project, Map<Path, Document> unsaved) {
        nextCopy.set(() -> recovery.keep(project, unsaved));
    }

    void dropCopy(Path project) {
        keepSoon(project, Map.of());
        Runnable drop = nextCopy.getAndSet(null);
        thread.execute(() -> attempt(drop));
    }

    private void keepCopy() {
        attempt(nextCopy.getAndSet(null));
    }

    private void attempt(@Nullable Runnable keep) {
        try {
            if (keep != null) {
                keep.run();
            }
        } catch (Refusal refusal) {
            view.execute(() -> notice.accept(String.valueOf(refusal.getMessage())));
        }
    }

    /** Waits for a save that is under way, since the program may end next. */
    void close(Path project) {
        if (thread.isShutdown()) {
            return;
        }
        dropCopy(project);
        thread.shutdown();
        try {
            thread.awaitTermination(LONGEST_CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
