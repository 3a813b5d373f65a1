package org.dimsmith.read;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.dimsmith.model.Location;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Database;
import org.dimsmith.sql.Sql;

/** Finds the files that a path names. */
public final class SourceFiles {
    /** What a partition folder has for a value that is null. */
    public static final String NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

    private static final List<String> NOT_DATA = List.of(".crc", ".tmp", ".md", "thumbs.db", "desktop.ini");

    private SourceFiles() {}

    /** Returns the files that match {@code glob}, in name order. */
    public static List<Path> find(Location.Glob glob) {
        Path root = root(glob.literalPath());
        return findBelow(root, glob.formatPath(directory -> PortablePaths.formatRelativePath(root, directory)));
    }

    /** Returns the file itself, the files below a directory, or those that a name such as {@code [ab].csv} matches. */
    public static List<Path> find(Path path) {
        if (Files.isRegularFile(path)) {
            return List.of(path);
        }
        Path root = root(path);
        return findBelow(root, PortablePaths.formatRelativePath(root, path));
    }

    /** An empty {@code pattern} matches every data file. */
    private static List<Path> findBelow(Path root, String pattern) {
        if (!Files.isDirectory(root) || (!pattern.isEmpty() && !isGlob(pattern))) {
            return List.of();
        }
        try {
            return pattern.isEmpty() ? below(root) : matching(root, pattern);
        } catch (PatternSyntaxException failure) {
            throw new Refusal(
                    Code.BAD_VALUE,
                    "'%s' is not a valid glob: %s.".formatted(pattern, failure.getDescription()),
                    failure);
        } catch (IOException | UncheckedIOException failure) {
            throw new Refusal(
                    Code.BAD_FILE,
                    "The files of %s cannot be listed: %s"
                            .formatted(PortablePaths.formatPath(root) + "/" + pattern, failure.getMessage()),
                    failure);
        }
    }

    /** The folder that a path's files lie below: the longest part of it that is one. */
    static Path root(Path path) {
        Path root = path;
        while (!Files.isDirectory(root) && root.getParent() != null) {
            root = root.getParent();
        }
        return root;
    }

    private static List<Path> below(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && isData(PortablePaths.formatRelativePath(folder, file)))
                    .sorted()
                    .toList();
        }
    }

    private static List<Path> matching(Path root, String glob) throws IOException {
        String pattern = glob.replace('\\', '/').replaceAll("[{}]", "\\\\$0").replace("**/", "{,**/}");
        PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + pattern);
        boolean asksForHidden = !isData(glob);
        int depth = pattern.contains("**") ? Integer.MAX_VALUE : glob.split("/", -1).length;
        try (Stream<Path> all = Files.walk(root, depth, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(file -> matcher.matches(root.relativize(file)) && Files.isRegularFile(file))
                    .filter(file -> asksForHidden || isData(PortablePaths.formatRelativePath(root, file)))
                    .sorted()
                    .toList();
        }
    }

    /** False for hidden files, Spark's markers and the lock files of office programs. */
    private static boolean isData(String relativePath) {
        for (String name : relativePath.toLowerCase(Locale.ROOT).split("/", -1)) {
            if (name.startsWith(".")
                    || name.startsWith("~$")
                    || NOT_DATA.stream().anyMatch(name::endsWith)
                    || name.matches("_(success|delta_log|temporary|(common_)?metadata|committed_.*|started_.*)")) {
                return false;
            }
        }
        return true;
    }

    /** The keys and values of the {@code key=value} folders in a file's relative path, whose separator is {@code /}. */
    public static Map<String, String> partition(String relativePath) {
        String[] names = relativePath.split("/", -1);
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < names.length - 1; i++) {
            String[] parts = names[i].split("=", 2);
            if (parts.length == 2 && !parts[0].isEmpty()) {
                values.put(unescaped(parts[0]), unescaped(parts[1]));
            }
        }
        return values;
    }

    /** A path without its percent escapes. */
    public static String unescaped(String text) {
        return URLDecoder.decode(
                text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }

    private static boolean isGlob(String path) {
        return path.chars().anyMatch(c -> c == '*' || c == '?' || c == '[');
    }

    /** SQL for a file's path. DuckDB would take {@code s[1].csv} for a glob, so such a file is reached through a link. */
    public static String literal(Path file, Database database) {
        if (!isGlob(file.toString())) {
            return Sql.path(file);
        }
        Path link = database.scratch().resolve(UUID.randomUUID().toString());
        try {
            try {
                Files.createSymbolicLink(link, file);
            } catch (IOException notAllowed) {
                Files.copy(file, link);
            }
        } catch (IOException failure) {
            throw new Refusal(Code.BAD_FILE, "%s cannot be read: %s".formatted(file, failure.getMessage()), failure);
        }
        return Sql.path(link);
    }
}
