package org.dimsmith.model;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Resolves the {@code path} of a source, which unlike that of a table may contain wildcards. */
final class SourcePaths {
    private static final Pattern NAME = Pattern.compile("[^/\\\\]+");

    private SourcePaths() {}

    /**
     * Returns a glob if a name in {@code path} has a wildcard and is not that of an existing file or directory.
     *
     * @throws InvalidPathException if the part of {@code path} before that name is not a valid path
     */
    static Location.OnDisk resolveSource(Path baseDirectory, String path, Format format) {
        for (Matcher name = NAME.matcher(path); name.find(); ) {
            if (name.group().matches("(?s).*[*?].*")
                    && !existsLiterally(baseDirectory, path.substring(0, name.end()))) {
                String pattern = Arrays.stream(path.substring(name.start()).split("[/\\\\]+"))
                        .filter(part -> !part.equals("."))
                        .collect(Collectors.joining("/"));
                return new Location.Glob(
                        baseDirectory.resolve(path.substring(0, name.start())).normalize(), pattern, format);
            }
        }
        return new Location.File(baseDirectory.resolve(path).normalize(), format);
    }

    private static boolean existsLiterally(Path baseDirectory, String path) {
        try {
            return Files.exists(baseDirectory.resolve(path));
        } catch (InvalidPathException _) {
            return false;
        }
    }
}
