package org.dimsmith.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.dimsmith.export.blueprint.Stamp;
import org.dimsmith.export.dbt.DbtProject;
import org.dimsmith.model.Location;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.model.Project;
import org.dimsmith.model.Read;
import org.dimsmith.model.Write;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;
import org.dimsmith.store.Disk;

/** Writes exports, but never in place of the project's own files or of a file that no export made. */
record Destination(Project project) {
    private static final int STAMP_WITHIN = 80;

    void file(Path file, byte[] content) {
        refuseTaken(file);
        write(file, content);
    }

    /** The folder is new, empty or an earlier export. Its models that the design no longer has are removed. */
    void dbtFolder(Path folder, Map<String, String> files) {
        refuseOwn(folder);
        try {
            if (Files.exists(folder)
                    && !isExport(folder.resolve(DbtProject.MAIN_FILE))
                    && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
                throw new Refusal(
                        Code.CANNOT_WRITE,
                        folder + " is not an empty folder or an earlier dbt export. Name a new folder.");
            }
            files.keySet().forEach(name -> refuseTaken(folder.resolve(name)));
            // The main file goes first, so that a folder which is only half written is known as an export.
            files.keySet().stream()
                    .sorted(Comparator.comparing(name -> !name.equals(DbtProject.MAIN_FILE)))
                    .forEach(name -> write(
                            folder.resolve(name),
                            Objects.requireNonNull(files.get(name)).getBytes(StandardCharsets.UTF_8)));
            for (Path part : DbtProject.FOLDERS.stream()
                    .map(folder::resolve)
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> found = Files.walk(part)) {
                    for (Path old : found.filter(file -> file.toString().endsWith(".sql")
                                    && !files.containsKey(PortablePaths.formatRelativePath(folder, file))
                                    && isExport(file))
                            .toList()) {
                        Files.delete(old);
                    }
                }
            }
        } catch (IOException failure) {
            throw Disk.cannotWrite(folder, failure);
        }
    }

    private static void write(Path file, byte[] content) {
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(Disk.folderOf(file));
            try {
                Disk.move(Files.write(draft, content), file);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw Disk.cannotWrite(file, failure);
        }
    }

    private void refuseTaken(Path file) {
        refuseOwn(file);
        if (Files.isDirectory(file)) {
            throw new Refusal(Code.CANNOT_WRITE, file + " is a folder. Name a file in it.");
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isExport(file)) {
            throw new Refusal(
                    Code.CANNOT_WRITE,
                    file + " is there already, and is not an earlier export. Choose another name, or remove it first.");
        }
    }

    /** Also refuses a new file that a load would then read, or find in the place of its table. */
    void refuseOwn(Path path) {
        Path place = real(path);
        List<Location> tables = project.nodes().stream()
                .flatMap(node -> Stream.of(
                                node.read().map(Read::location).stream(),
                                node.inputReads().stream().map(Read::location),
                                node.write().map(Write::location).stream(),
                                node.quarantine().stream())
                        .flatMap(each -> each))
                .toList();
        for (Location table : tables) {
            if (table instanceof Location.Glob glob && overlapsGlob(place, glob)) {
                throw createOverlapRefusal(path, glob.describe());
            }
        }
        Stream.of(
                        Stream.of(
                                project.file(),
                                project.stateFolder(),
                                project.folder().resolve(".env")),
                        project.nodes().stream().map(node -> node.position().file()),
                        tables.stream()
                                .flatMap(table -> table instanceof Location.File file
                                        ? Stream.of(file.path())
                                        : table instanceof Location.DuckDbTable duckDb
                                                ? Stream.of(duckDb.file())
                                                : Stream.empty()))
                .flatMap(each -> each)
                .map(Destination::real)
                .filter(own -> place.startsWith(own)
                        || own.startsWith(place)
                        || FilenameUtils.wildcardMatch(place.toString(), own.toString()))
                .findFirst()
                .ifPresent(own -> {
                    throw createOverlapRefusal(path, String.valueOf(own.getFileName()));
                });
    }

    private static boolean overlapsGlob(Path realPath, Location.Glob glob) {
        return real(glob.literalPath()).startsWith(realPath)
                || FilenameUtils.wildcardMatch(
                        PortablePaths.formatPath(realPath),
                        glob.formatPath(directory -> PortablePaths.formatPath(real(directory))));
    }

    private static Refusal createOverlapRefusal(Path outputPath, String projectFileName) {
        return new Refusal(
                Code.CANNOT_WRITE,
                "%s is in the way of %s, which belongs to the project. Export to another place."
                        .formatted(outputPath, projectFileName));
    }

    /** With links followed, as far as the path exists. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path parent = path.getParent();
            return parent == null ? path : real(parent).resolve(path.getFileName());
        }
    }

    private static boolean isExport(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = start(in, STAMP_WITHIN);
            if (!start.startsWith("PK")) {
                return start.contains(Stamp.MARK);
            }
            try (ZipFile workbook = new ZipFile(file.toFile())) {
                ZipEntry maker = workbook.getEntry("docProps/app.xml");
                return maker != null
                        && start(workbook.getInputStream(maker), 1024).contains(Stamp.MARK);
            }
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String start(InputStream in, int bytes) throws IOException {
        return new String(in.readNBytes(bytes), StandardCharsets.ISO_8859_1);
    }
}
