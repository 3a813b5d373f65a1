package org.dimsmith.model;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a source or a table is. Equal locations are the same table. */
public sealed interface Location {
    Format format();

    /** What messages call it. */
    String describe();

    /** Whether a server must be contacted to read it. */
    default boolean isRemote() {
        return this instanceof ServerTable || this instanceof OnCluster;
    }

    /** Files on this machine. */
    sealed interface OnDisk extends Location {
        /** The absolute, normalized path, up to the first name that has a wildcard. */
        Path literalPath();

        /** Returns the whole path as text, in which {@code formatter} has formatted {@link #literalPath}. */
        String formatPath(Function<Path, String> formatter);
    }

    /**
     * The source files below {@code literalPath} that match {@code pattern}. The pattern is a string, because a Windows
     * {@link Path} cannot contain {@code *} or {@code ?}.
     *
     * @param pattern a relative glob, with {@code /} as the separator
     */
    record Glob(Path literalPath, String pattern, Format format) implements OnDisk {
        @Override
        public String describe() {
            return pattern.substring(pattern.lastIndexOf('/') + 1);
        }

        @Override
        public String formatPath(Function<Path, String> formatter) {
            String directory = formatter.apply(literalPath);
            return directory.isEmpty() || directory.equals(".")
                    ? pattern
                    : directory.replaceFirst("/?$", "/") + pattern;
        }
    }

    /** A file or a directory, by its absolute and normal path. How it is laid out does not make it another table. */
    record File(Path path, Format format, Layout layout) implements OnDisk {
        public File(Path path, Format format) {
            this(path, format, Layout.USUAL);
        }

        @Override
        public Path literalPath() {
            return path;
        }

        @Override
        public String formatPath(Function<Path, String> formatter) {
            return formatter.apply(path);
        }

        @Override
        public String describe() {
            return String.valueOf(path.getFileName());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof File file && path.equals(file.path) && format == file.format;
        }

        @Override
        public int hashCode() {
            return Objects.hash(path, format);
        }
    }

    /**
     * A source or a table that a Spark server reaches.
     *
     * @param place its path there, or its name in a catalog with dots between the parts
     */
    record OnCluster(Cluster cluster, String place, boolean inCatalog, Format format, Layout layout)
            implements Location {
        @Override
        public String describe() {
            return place.substring(place.lastIndexOf(inCatalog ? '.' : '/') + 1);
        }

        OnCluster laidOut(Layout other) {
            return new OnCluster(cluster, place, inCatalog, format, other);
        }

        /** The Delta table of another name in the same folder or schema. */
        public OnCluster beside(String name) {
            String parent = place.substring(0, place.length() - describe().length());
            return new OnCluster(cluster, parent + name, inCatalog, Format.DELTA, Layout.USUAL);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof OnCluster that
                    && cluster.equals(that.cluster)
                    && place.equals(that.place)
                    && inCatalog == that.inCatalog
                    && format == that.format;
        }

        @Override
        public int hashCode() {
            return Objects.hash(place, format);
        }
    }

    /** A table in a database. */
    sealed interface InDatabase extends Location {
        TableName name();

        /** Another table of the same database. */
        InDatabase named(TableName other);

        @Override
        default Format format() {
            return Format.SQL;
        }

        @Override
        default String describe() {
            return name().table();
        }
    }

    /** A table in a DuckDB file. */
    record DuckDbTable(Path file, TableName name) implements InDatabase {
        @Override
        public InDatabase named(TableName other) {
            return new DuckDbTable(file, other);
        }
    }

    /** A table on a database server. */
    record ServerTable(Server server, TableName name) implements InDatabase {
        @Override
        public InDatabase named(TableName other) {
            return new ServerTable(server, other);
        }
    }
}
