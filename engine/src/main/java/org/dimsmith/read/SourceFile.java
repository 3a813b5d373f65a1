package org.dimsmith.read;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.dimsmith.model.Format;
import org.dimsmith.model.Location;
import org.dimsmith.model.NodeKeys;
import org.dimsmith.model.PlaceKeys;
import org.dimsmith.model.PortablePaths;
import org.dimsmith.param.Settings;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Fix;
import org.dimsmith.problem.Problem;
import org.dimsmith.problem.Refusal;
import org.dimsmith.sql.Sql;

/**
 * One file of a source.
 *
 * @param name its path from the connection's folder, as messages and {@link Sources#FILE} give it
 * @param partition the {@code key=value} folders between the source's own folder and it
 */
record SourceFile(Path path, String name, Map<String, String> partition) {

    private static final int LAST_BYTES = 1 << 16;

    static List<SourceFile> all(ReadRequest request) {
        Settings block = request.read().settings();
        Location location = request.read().location();
        Path named = location instanceof Location.OnDisk onDisk
                ? onDisk.literalPath()
                : request.files().get(0);
        Path written = named.getFileSystem()
                .getPath(block.find(PlaceKeys.PATH)
                        .or(() -> block.find(PlaceKeys.TABLE))
                        .orElse("x")
                        .replaceAll("[*?]", "x"))
                .normalize();
        Path root = SourceFiles.root(named);
        Path base = location instanceof Location.Glob glob
                ? named.resolve(glob.pattern().replaceAll("[*?]", "x"))
                : named;
        for (int i = 0; i < written.getNameCount() && base.getParent() != null; i++) {
            base = base.getParent();
        }
        Path from = written.isAbsolute()
                        || written.startsWith("..")
                        || written.toString().isEmpty()
                ? root
                : base;
        return request.files().stream()
                .map(path -> new SourceFile(
                        path,
                        String.valueOf(path.startsWith(from) ? from.relativize(path) : path.getFileName())
                                .replace('\\', '/'),
                        path.startsWith(root)
                                ? SourceFiles.partition(PortablePaths.formatRelativePath(root, path))
                                : Map.of()))
                .toList();
    }

    /** The partition keys of any of these files, less those that are among {@code columns} already. */
    static List<String> partitionKeys(List<SourceFile> files, Collection<String> columns) {
        return files.stream()
                .flatMap(file -> file.partition.keySet().stream())
                .distinct()
                .filter(key -> columns.stream().noneMatch(key::equalsIgnoreCase))
                .toList();
    }

    /** SQL for a text of each file, given SQL for the file's index. An empty text is null. */
    static String lookUp(List<SourceFile> files, Function<SourceFile, String> text, String index) {
        Function<SourceFile, String> literal =
                file -> List.of("", SourceFiles.NULL_PARTITION).contains(text.apply(file))
                        ? "CAST(NULL AS VARCHAR)"
                        : Sql.text(text.apply(file));
        return files.size() == 1
                ? literal.apply(files.get(0))
                : "[%s][CAST(%s AS INTEGER) + 1]".formatted(Sql.each(files, literal), index);
    }

    boolean isZipped() throws IOException {
        return start().startsWith("\u001f\u008b");
    }

    /** Refuses a file that is empty, or plainly of another format than the node says. */
    void checkIs(Format declared) throws IOException {
        String start = start();
        if (start.isEmpty()) {
            throw new Refusal(Code.BAD_FILE, name + " is empty: it has no bytes. It may still be being written.");
        }
        if (start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            throw new Refusal(
                    Code.BAD_FILE,
                    name + " is an old .xls workbook, or one with a password. Save it as .xlsx, without a password.");
        }
        Format actual = formatOf(start, declared);
        if (actual != declared) {
            throw new Refusal(Problem.error(
                            Code.BAD_FILE,
                            "%s looks like %s, but the node's format is %s. Set 'format: %2$s', or name only the %3$s files."
                                    .formatted(name, actual.word(), declared.word()))
                    .with(new Fix.SetValue(
                            "Read it as " + actual.word(),
                            List.of(NodeKeys.READ.key(), PlaceKeys.FORMAT.key()),
                            actual.word())));
        }
    }

    private Format formatOf(String start, Format declared) {
        if (start.startsWith("PAR1")
                && (declared == Format.PARQUET || start.chars().anyMatch(c -> c < '\t' || c == 0x15))) {
            return Format.PARQUET;
        }
        if (start.startsWith("PK\u0003\u0004")) {
            return Format.EXCEL;
        }
        String text = start.replaceAll("[^!-~]", "");
        boolean json = text.startsWith("{\"") || text.startsWith("[{");
        return switch (declared) {
            case CSV, TSV -> json ? Format.JSON : declared;
            case JSON, JSONL -> name.toLowerCase(Locale.ROOT).endsWith(".csv") && !json ? Format.CSV : declared;
            default -> json ? Format.JSON : Format.CSV;
        };
    }

    private String start() throws IOException {
        try (InputStream bytes = Files.newInputStream(path)) {
            return new String(bytes.readNBytes(32), StandardCharsets.ISO_8859_1);
        }
    }

    /** The content, unzipped. */
    InputStream bytes() throws IOException {
        boolean zipped = isZipped();
        InputStream raw = Files.newInputStream(path);
        return new BufferedInputStream(zipped ? new GZIPInputStream(raw, 1 << 16) : raw);
    }

    /** The last line that has a letter or digit, of a file in UTF-8; empty if it starts far from the end. */
    Optional<String> lastLine() throws IOException {
        try (InputStream bytes = bytes()) {
            bytes.skipNBytes(isZipped() ? 0 : Math.max(0, Files.size(path) - LAST_BYTES));
            byte[] earlier = {};
            byte[] last = {};
            for (byte[] next = bytes.readNBytes(LAST_BYTES); next.length > 0; next = bytes.readNBytes(LAST_BYTES)) {
                earlier = last;
                last = next;
            }
            return (new String(earlier, StandardCharsets.UTF_8) + new String(last, StandardCharsets.UTF_8))
                    .lines()
                    .skip(1)
                    .filter(line -> line.chars().anyMatch(Character::isLetterOrDigit))
                    .reduce((above, below) -> below);
        }
    }

    Refusal unreadable(IOException failure) {
        String why = failure instanceof NoSuchFileException
                ? "it is not there"
                : failure instanceof AccessDeniedException
                        ? "permission is denied"
                        : failure instanceof java.io.EOFException ? "it is cut off" : failure.getMessage();
        return new Refusal(Code.BAD_FILE, "%s cannot be read: %s.".formatted(name, why), failure);
    }
}
