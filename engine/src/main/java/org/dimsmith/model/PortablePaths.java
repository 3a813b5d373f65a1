package org.dimsmith.model;

import java.nio.file.Path;

/** Formats paths with {@code /} as the separator, so that stored and exported text is the same on every platform. */
public final class PortablePaths {
    private PortablePaths() {}

    public static String formatPath(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** Formats {@code path} relative to {@code base} if it is inside that directory, and as it is otherwise. */
    public static String formatRelativePath(Path base, Path path) {
        return formatPath(path.startsWith(base) ? base.relativize(path) : path);
    }
}
