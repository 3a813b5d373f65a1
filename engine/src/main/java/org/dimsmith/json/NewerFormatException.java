package org.dimsmith.json;

import java.io.IOException;
import java.nio.file.Path;

/** Thrown for a file whose format version is higher than this release can read. */
public final class NewerFormatException extends IOException {
    private static final long serialVersionUID = 1L;

    NewerFormatException(Path file) {
        super(file + " was written by a newer Dimsmith. Use that release or a later one.");
    }
}
