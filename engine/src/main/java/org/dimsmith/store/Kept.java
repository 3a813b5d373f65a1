package org.dimsmith.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.dimsmith.json.NewerFormatException;
import org.dimsmith.json.StoredJson;
import org.dimsmith.problem.Code;
import org.dimsmith.problem.Refusal;

/** The description of a prepared change, in the folder that holds its rows. */
final class Kept {
    static final int VERSION = 1;
    private static final String FILE = "change.json";

    private Kept() {}

    static void write(Path folder, Record change) throws IOException {
        Disk.replace(folder.resolve(FILE), StoredJson.toBytes(change));
    }

    static <T extends Record> Optional<T> read(Path folder, Class<T> kind) {
        Path file = folder.resolve(FILE);
        try {
            return Files.exists(file) ? Optional.of(StoredJson.readFile(file, kind, VERSION)) : Optional.empty();
        } catch (NewerFormatException newer) {
            throw new Refusal(Code.BAD_STATE, String.valueOf(newer.getMessage()), newer);
        } catch (IOException failure) {
            throw Disk.cannotRead(file, failure);
        }
    }
}
