package org.dimsmith.design;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.dimsmith.document.YamlValue;
import org.dimsmith.model.Connection;
import org.dimsmith.model.ConnectionKeys;
import org.dimsmith.model.Format;
import org.dimsmith.model.PlaceKeys;
import org.dimsmith.model.Project;
import org.dimsmith.model.ProjectKeys;
import org.dimsmith.model.Write;

/** Chooses where new nodes read and write, adding a connection where none will do. */
final class Tables {
    static final String WAREHOUSE = "warehouse";

    private Tables() {}

    /** A {@code write} block for a table of its own, beside the last one that the project writes. */
    static YamlValue.Fields write(Draft draft, String table) {
        Optional<Write> last = draft.project().nodes().stream()
                .filter(node -> node.call().isPresent())
                .flatMap(node -> node.write().stream())
                .filter(write -> write.settings().has(PlaceKeys.CONNECTION))
                .reduce((earlier, later) -> later);
        String connection = last.map(write -> write.settings().get(PlaceKeys.CONNECTION))
                .or(() -> draft.project().connections().stream()
                        .filter(each -> !(each instanceof Connection.Unsupported))
                        .map(Connection::name)
                        .filter(WAREHOUSE::equals)
                        .findFirst())
                .orElseGet(() ->
                        addFolder(draft, WAREHOUSE, draft.project().folder().resolve(WAREHOUSE)));
        Format format = last.map(write -> write.location().format())
                .filter(Format.DELTA::equals)
                .orElse(PlaceEdits.isDatabase(draft.project(), connection) ? Format.SQL : Format.PARQUET);
        return place(
                connection,
                format,
                unusedPath(paths(draft.project()), table, format == Format.PARQUET ? ".parquet" : ""));
    }

    /** The path or table that each node writes, as its connection knows it. */
    static List<String> paths(Project project) {
        return project.nodes().stream()
                .flatMap(node -> node.write().stream())
                .map(Write::settings)
                .flatMap(write -> write.find(PlaceKeys.PATH).or(() -> write.find(PlaceKeys.TABLE)).stream())
                .toList();
    }

    static String unusedPath(List<String> paths, String table, String extension) {
        List<String> taken = paths.stream()
                .map(path -> path.endsWith(extension) ? path.substring(0, path.length() - extension.length()) : path)
                .toList();
        return Names.unused(table, taken) + extension;
    }

    /** A {@code read} block for a file, through the connection that lies closest above it. */
    static YamlValue.Fields read(Draft draft, Path chosen) {
        return read(draft, chosen, Format.ofFile(chosen.toString()).orElse(Format.CSV));
    }

    static YamlValue.Fields read(Draft draft, Path chosen, Format format) {
        Path file = chosen.toAbsolutePath().normalize();
        Optional<Connection.Local> above = folders(draft)
                .filter(local -> file.startsWith(local.folder()) && !file.equals(local.folder()))
                .max(Comparator.comparingInt(local -> local.folder().getNameCount()));
        Path folder = above.map(Connection.Local::folder).orElseGet(() -> Objects.requireNonNull(file.getParent()));
        String connection = above.map(Connection::name).orElseGet(() -> addFolder(draft, "sources", folder));
        return place(connection, format, spell(folder.relativize(file)));
    }

    private static YamlValue.Fields place(String connection, Format format, String path) {
        return YamlValue.Fields.NONE
                .and(PlaceKeys.CONNECTION.key(), connection)
                .and(PlaceKeys.FORMAT.key(), format.word())
                .and((format.isSql() ? PlaceKeys.TABLE : PlaceKeys.PATH).key(), path);
    }

    static String addFolder(Draft draft, String wanted, Path folder) {
        Project project = draft.project();
        String name = Names.unused(
                wanted, project.connections().stream().map(Connection::name).toList());
        draft.block(project.settings())
                .at(ProjectKeys.CONNECTIONS)
                .at(name)
                .set(YamlValue.Fields.NONE
                        .and(ConnectionKeys.TYPE.key(), "local")
                        .and(ConnectionKeys.BASE_PATH.key(), fromProject(project.folder(), folder)));
        return name;
    }

    /** A folder in or beside the project's is named from there, so that the two can move together. */
    static String fromProject(Path project, Path folder) {
        if (folder.startsWith(project)) {
            return folder.equals(project) ? "." : "./" + spell(project.relativize(folder));
        }
        Path above = project.getParent();
        return spell(
                above != null && above.getNameCount() > 1 && folder.startsWith(above)
                        ? project.relativize(folder)
                        : folder);
    }

    private static String spell(Path path) {
        return FilenameUtils.separatorsToUnix(path.toString());
    }

    private static Stream<Connection.Local> folders(Draft draft) {
        return draft.project().connections().stream()
                .filter(Connection.Local.class::isInstance)
                .map(Connection.Local.class::cast);
    }
}
