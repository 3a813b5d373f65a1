package org.dimsmith.model;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dimsmith.document.YamlNode;
import org.dimsmith.param.Findings;
import org.dimsmith.param.Meaning;
import org.dimsmith.param.Param;
import org.dimsmith.param.Reference;
import org.dimsmith.param.Settings;
import org.dimsmith.param.ValueType;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Position;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Suggestions;

/** The project's connections, and the locations that blocks name through them. */
public record Connections(Path folder, Optional<Cluster> cluster, List<Connection> all) {
    static Connections read(Path folder, Optional<Cluster> cluster, Settings project, Findings findings) {
        List<Connection> all = new ArrayList<>();
        for (ValueType.Named<YamlNode> named : project.list(ProjectKeys.CONNECTIONS)) {
            if (named.value().orElse(null) instanceof YamlNode.Mapping yaml) {
                all.add(new ConnectionReader(folder, cluster.isPresent(), named.name(), yaml, findings).read());
            } else {
                findings.add(Problem.error(
                        Code.BAD_VALUE,
                        named.position(),
                        "The connection '" + named.name() + "' needs keys, such as 'type: local' and 'base_path'."));
            }
        }
        return new Connections(folder, cluster, List.copyOf(all));
    }

    public Optional<Connection> find(String name) {
        return all.stream().filter(connection -> connection.name().equals(name)).findFirst();
    }

    /** The format of a table that names none. */
    Format usualFormat() {
        return cluster.isPresent() ? Format.DELTA : Format.PARQUET;
    }

    /** Whether the connection that a block names is a database, where a table needs no format. */
    private boolean isDatabase(Settings block) {
        return block.find(PlaceKeys.CONNECTION)
                .flatMap(this::find)
                .filter(Connection::isDatabase)
                .isPresent();
    }

    /** Returns the location that a {@code read} block names, which may be a glob. */
    Optional<Location> locateSource(Settings block, Findings findings) {
        return findFormat(block, findings).flatMap(format -> locate(block, format, format != Format.DELTA, findings));
    }

    /** Returns the location that a {@code write} block names. */
    Optional<Location> locateTable(Settings block, Findings findings) {
        return findFormat(block, findings).flatMap(format -> locate(block, format, findings));
    }

    /** Returns the block's format, or adds an error if it has none that suits its connection. */
    private Optional<Format> findFormat(Settings block, Findings findings) {
        boolean database = isDatabase(block);
        boolean folder = block.find(PlaceKeys.CONNECTION)
                .flatMap(this::find)
                .filter(Connection.Local.class::isInstance)
                .isPresent();
        Optional<Format> format = block.find(PlaceKeys.FORMAT);
        boolean catalog =
                block.find(PlaceKeys.CONNECTION).flatMap(this::find).orElse(null) instanceof Connection.OfCatalog;
        if (format.filter(each -> each.isSql() ? folder : database && !(catalog && each == Format.DELTA))
                .isPresent()) {
            findings.add(block.error(
                    Code.BAD_VALUE,
                    PlaceKeys.FORMAT,
                    database
                            ? "A table in a database has no file format. Remove 'format', or set it to sql."
                            : "'%s' is a folder, so 'format' must be a kind of file, such as csv or parquet."
                                    .formatted(block.get(PlaceKeys.CONNECTION))));
            return Optional.empty();
        }
        if (!database
                && block.yaml()
                        .get(PlaceKeys.FORMAT.key())
                        .filter(value -> !value.isNull())
                        .isEmpty()) {
            findings.add(
                    block.error(Code.MISSING_KEY, PlaceKeys.FORMAT, "'format' is missing. " + PlaceKeys.FORMAT.help()));
        }
        return format.or(() -> Optional.of(Format.SQL).filter(sql -> database));
    }

    /** The location that a block's {@code connection} and {@code path} or {@code table} name. */
    Optional<Location> locate(Settings block, Format format, Findings findings) {
        return locate(block, format, false, findings);
    }

    private Optional<Location> locate(Settings block, Format format, boolean allowGlob, Findings findings) {
        if (block.has(PlaceKeys.PATH) == block.has(PlaceKeys.TABLE)) {
            findings.add(block.error(
                    Code.MISSING_KEY,
                    PlaceKeys.TABLE,
                    block.has(PlaceKeys.PATH)
                            ? "Give 'path' or 'table', not both."
                            : isDatabase(block)
                                    ? "'table' is missing. " + PlaceKeys.TABLE.help()
                                    : "'path' is missing. " + PlaceKeys.PATH.help()));
            return Optional.empty();
        }
        if (block.has(PlaceKeys.PATH) && isDatabase(block)) {
            findings.add(block.error(
                    Code.BAD_VALUE, PlaceKeys.PATH, "A database takes 'table', not 'path'. " + PlaceKeys.TABLE.help()));
            return Optional.empty();
        }
        Param<String> key = block.has(PlaceKeys.PATH) ? PlaceKeys.PATH : PlaceKeys.TABLE;
        return block.find(PlaceKeys.CONNECTION)
                .flatMap(this::find)
                .flatMap(connection -> locate(
                        connection,
                        block.get(key),
                        format,
                        allowGlob && block.has(PlaceKeys.PATH),
                        block.position(key),
                        findings));
    }

    /** The location that a {@code target} names, as {@code connection.path} or as a path from the project file. */
    Optional<Location> locate(Reference target, Format format, Findings findings) {
        String[] parts = target.name().split("\\.", 2);
        Optional<Connection> connection = parts.length == 2 ? find(parts[0]) : Optional.empty();
        if (connection.isEmpty() && cluster.isPresent()) {
            return Optional.of(new ClusterPlaces(cluster.get(), folder).locate(target.name(), format));
        }
        return connection.isPresent()
                ? locate(connection.get(), parts[1], format, false, target.position(), findings)
                : resolve(folder, target.name(), target.position(), findings)
                        .map(path -> new Location.File(path, format));
    }

    private Optional<Location> locate(
            Connection connection,
            String path,
            Format format,
            boolean allowGlob,
            Position position,
            Findings findings) {
        if (cluster.isPresent()) {
            return new ClusterPlaces(cluster.get(), folder).locate(connection, path, format, position, findings);
        }
        if (connection instanceof Connection.Local local) {
            if (ClusterPlaces.isUri(local.basePath()) || ClusterPlaces.isUri(path)) {
                findings.unsupported(position, "a node with a path such as s3:// without a Spark server");
                return Optional.empty();
            }
            return allowGlob
                    ? parsePath(() -> SourcePaths.resolveSource(local.folder(), path, format), path, position, findings)
                    : resolve(local.folder(), path, position, findings).map(file -> new Location.File(file, format));
        }
        if (connection instanceof Connection.DuckDb duckDb) {
            return Optional.of(new Location.DuckDbTable(duckDb.file(), TableName.parse(path, "main")));
        }
        if (connection instanceof Connection.OfServer of) {
            return Optional.of(new Location.ServerTable(
                    of.server(), TableName.parse(path, of.server().product().usualSchema())));
        }
        findings.unsupported(
                position,
                "a node that uses '%s', a connection of type %s"
                        .formatted(connection.name(), ((Connection.Unsupported) connection).type()));
        return Optional.empty();
    }

    static Optional<Path> resolve(Path folder, String path, Position position, Findings findings) {
        return parsePath(() -> folder.resolve(path).normalize(), path, position, findings);
    }

    private static <T> Optional<T> parsePath(Supplier<T> parser, String path, Position position, Findings findings) {
        try {
            return Optional.of(parser.get());
        } catch (InvalidPathException invalid) {
            findings.add(Problem.error(
                    Code.BAD_VALUE, position, "'" + path + "' is not a path: " + invalid.getReason() + "."));
            return Optional.empty();
        }
    }

    /** Adds an error for each connection that {@code findings} has seen named and the project lacks. */
    void checkReferences(Findings findings) {
        List<String> names = all.stream().map(Connection::name).toList();
        findings.references().stream()
                .filter(reference -> reference.meaning() == Meaning.CONNECTION && !names.contains(reference.name()))
                .forEach(reference -> findings.add(Suggestions.unknown(
                        Code.UNKNOWN_NAME,
                        reference.position(),
                        "There is no connection called '" + reference.name() + "'.",
                        reference.name(),
                        names)));
    }
}
