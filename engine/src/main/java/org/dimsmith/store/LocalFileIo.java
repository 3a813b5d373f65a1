package org.dimsmith.store;

import io.delta.kernel.defaults.engine.fileio.FileIO;
import io.delta.kernel.defaults.engine.fileio.InputFile;
import io.delta.kernel.defaults.engine.fileio.OutputFile;
import io.delta.kernel.defaults.engine.fileio.PositionOutputStream;
import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.dimsmith.model.PortablePaths;

/** Lets Delta Kernel reach local files through the JDK. Its own way, through Hadoop, needs winutils on Windows. */
final class LocalFileIo implements FileIO {
    static String nameOf(Path path) {
        String name = PortablePaths.formatPath(path);
        return "file:" + (name.startsWith("/") ? "" : "/") + name;
    }

    private static Path pathOf(String name) {
        return Path.of(name.replaceFirst("^file:", "").replaceFirst("^/(?=[A-Za-z]:)", ""));
    }

    @Override
    public CloseableIterator<FileStatus> listFrom(String first) throws IOException {
        Path folder = Disk.folderOf(pathOf(first));
        if (!Files.isDirectory(folder)) {
            throw new FileNotFoundException(folder.toString());
        }
        List<FileStatus> found = new ArrayList<>();
        String from = nameOf(pathOf(first));
        try (Stream<Path> files = Files.list(folder)) {
            for (String name : files.map(LocalFileIo::nameOf)
                    .filter(each -> each.compareTo(from) >= 0)
                    .sorted()
                    .toList()) {
                found.add(getFileStatus(name));
            }
        }
        return Utils.toCloseableIterator(found.iterator());
    }

    @Override
    public FileStatus getFileStatus(String name) throws IOException {
        if (!Files.exists(pathOf(name))) {
            throw new FileNotFoundException(name);
        }
        return FileStatus.of(
                name,
                Files.size(pathOf(name)),
                Files.getLastModifiedTime(pathOf(name)).toMillis());
    }

    @Override
    public String resolvePath(String name) {
        return nameOf(pathOf(name));
    }

    @Override
    public boolean mkdirs(String name) throws IOException {
        Files.createDirectories(pathOf(name));
        return true;
    }

    @Override
    public boolean delete(String name) throws IOException {
        return Files.deleteIfExists(pathOf(name));
    }

    @Override
    public Optional<String> getConf(String key) {
        return Optional.empty();
    }

    @Override
    public void copyFileAtomically(String from, String to, boolean overwrite) throws IOException {
        put(pathOf(to), Files.readAllBytes(pathOf(from)), overwrite);
    }

    @Override
    public InputFile newInputFile(String name, long size) {
        return new Input(name);
    }

    @Override
    public OutputFile newOutputFile(String name) {
        return new Output(name);
    }

    /** A link fails if its name is taken, which is how two writers cannot both make the same version. */
    private static void put(Path file, byte[] content, boolean overwrite) throws IOException {
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, content);
            Disk.flush(draft);
            if (overwrite) {
                Disk.move(draft, file);
            } else {
                Disk.linkOrCopy(draft, file);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private record Output(String path) implements OutputFile {
        @Override
        public PositionOutputStream create(boolean onlyIfAbsent) {
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            return new PositionOutputStream() {
                private boolean closed;

                @Override
                public long getPos() {
                    return content.size();
                }

                @Override
                public void write(int value) {
                    content.write(value);
                }

                @Override
                public void write(byte[] bytes, int offset, int length) {
                    content.write(bytes, offset, length);
                }

                @Override
                public void close() throws IOException {
                    if (!closed) {
                        closed = true;
                        put(pathOf(path), content.toByteArray(), !onlyIfAbsent);
                    }
                }
            };
        }

        @Override
        public void writeAtomically(CloseableIterator<String> lines, boolean overwrite) throws IOException {
            StringBuilder content = new StringBuilder();
            try (lines) {
                lines.forEachRemaining(line -> content.append(line).append('\n'));
            }
            put(pathOf(path), content.toString().getBytes(StandardCharsets.UTF_8), overwrite);
        }
    }

    private record Input(String path) implements InputFile {
        @Override
        public long length() throws IOException {
            return Files.size(pathOf(path));
        }

        @Override
        public SeekableInputStream newStream() throws IOException {
            RandomAccessFile file = new RandomAccessFile(pathOf(path).toFile(), "r");
            return new SeekableInputStream() {
                @Override
                public long getPos() throws IOException {
                    return file.getFilePointer();
                }

                @Override
                public void seek(long position) throws IOException {
                    file.seek(position);
                }

                @Override
                public void readFully(byte[] bytes, int offset, int length) throws IOException {
                    file.readFully(bytes, offset, length);
                }

                @Override
                public int read() throws IOException {
                    return file.read();
                }

                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    return file.read(bytes, offset, length);
                }

                @Override
                public void close() throws IOException {
                    file.close();
                }
            };
        }
    }
}
