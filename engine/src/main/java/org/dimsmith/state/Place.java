package org.dimsmith.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dimsmith.model.Connection;
import org.dimsmith.model.Format;
import org.dimsmith.model.Layout;
import org.dimsmith.model.Location;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.model.Project;
import org.dimsmith.model.TableName;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A table's location as state files give it: counted from the state folder, so that a project can be moved.
 *
 * @param path its file, its database file, its place on a cluster, or its server's address, which holds no login
 * @param table its name in a database; null for a file and on a cluster
 */
public record Place(
        @JsonProperty("path") String path,
        @JsonProperty("format") Format format,
        @JsonProperty("table") @Nullable TableName table,
        @JsonProperty("onServer") boolean onServer) {
    public static Place of(Location location, Path stateFolder) {
        return switch (location) {
            case Location.OnCluster table ->
                new Place(table.place(), table.inCatalog() ? Format.SQL : table.format(), null, true);
            case Location.ServerTable table -> new Place(table.server().address(), Format.SQL, table.name(), true);
            case Location.DuckDbTable table ->
                new Place(relative(table.file(), stateFolder), Format.SQL, table.name(), false);
            case Location.File file -> new Place(relative(file.path(), stateFolder), file.format(), null, false);
            case Location.Glob glob ->
                throw new IllegalArgumentException("The glob " + glob.pattern() + " is not a table.");
        };
    }

    private static String relative(Path file, Path stateFolder) {
        return PortablePaths.formatPath(
                Objects.equals(file.getRoot(), stateFolder.getRoot()) ? stateFolder.relativize(file) : file);
    }

    /** What no other table has. */
    String key() {
        return table == null ? path : path + " " + table;
    }

    /** Empty for a server that the project no longer has a connection to. */
    public Optional<Location> find(Project project) {
        if (table == null && onServer) {
            return project.cluster()
                    .map(cluster ->
                            new Location.OnCluster(cluster, path, format == Format.SQL, Format.DELTA, Layout.USUAL));
        }

        if (table != null && onServer) {
            return project.connections().stream()
                    .flatMap(each -> each instanceof Connection.OfServer of ? Stream.of(of.server()) : Stream.empty())
                    .filter(server -> server.address().equals(path))
                    .findFirst()
                    .map(server -> new Location.ServerTable(server, Objects.requireNonNull(table)));
        }
        Path file = project.stateFolder().resolve(path).normalize();
        return Optional.of(table == null ? new Location.File(file, format) : new Location.DuckDbTable(file, table));
    }

    Location resolve(Project project) {
        return find(project)
                .orElseThrow(() -> new Refusal(
                        Code.BAD_STATE,
                        "An earlier run wrote %s on %s, but the project has no connection to that database. Add it again."
                                .formatted(table, path)));
    }
}
