package org.dimsmith.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;

/** Writing that survives a crash, and messages for when the disk says no. */
public final class Disk {
    private Disk() {}

    /** Replaces a small file in one step. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        Files.createDirectories(folderOf(file));
        try {
            Files.write(draft, content);
            flush(draft);
            move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static void move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        flushFolder(folderOf(to));
    }

    public static void flush(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    private static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException notOnWindows) {
            // Windows cannot open a folder, and needs no flush of one.
        }
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    /** A refusal to write {@code file}, with the system's reason. */
    public static Refusal cannotWrite(Path file, IOException failure) {
        return new Refusal(
                Code.CANNOT_WRITE,
                "Cannot write %s: %s. Check that the folder is writable, the disk has room, and no other program has the file open."
                        .formatted(file, reason(failure)),
                failure);
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "access is denied";
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is a file, where a folder is needed";
        }
        return failure instanceof FileSystemException known && known.getReason() != null
                ? known.getReason()
                : String.valueOf(failure.getMessage());
    }

    public static Refusal cannotRead(Path file, IOException failure) {
        return new Refusal(Code.BAD_FILE, "Cannot read " + file + ": " + failure.getMessage(), failure);
    }

    /** Gives a file a second name, which costs no room where the disk has links. It fails if that name is taken. */
    static void linkOrCopy(Path existing, Path name) throws IOException {
        Files.createDirectories(folderOf(name));
        try {
            Files.createLink(name, existing);
        } catch (FileAlreadyExistsException taken) {
            throw taken;
        } catch (FileSystemException | UnsupportedOperationException noLinks) {
            Files.copy(existing, name);
            flush(name);
        }
        flushFolder(folderOf(name));
    }

    /** A short text that stands for a file's content. */
    public static String checksum(Path file) throws IOException {
        CRC32C checksum = new CRC32C();
        ByteBuffer buffer = ByteBuffer.allocate(1 << 18);
        try (FileChannel channel = FileChannel.open(file)) {
            while (channel.read(buffer.clear()) > 0) {
                checksum.update(buffer.flip());
            }
            return channel.size() + "-" + Long.toHexString(checksum.getValue());
        }
    }

    /** A short text that stands for a long one. */
    public static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "");
    }
}
