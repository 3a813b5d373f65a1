package org.dimsmith.app.window.canvas;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.dimsmith.document.Document;
import org.dimsmith.json.NewerFormatException;
import org.dimsmith.json.StoredJson;
import org.dimsmith.model.NodeId;

/**
 * Where the cards are, as kept in {@code <name>.layout.json} beside the project file.
 */
public final class Layout {
    private static final int VERSION = 1;

    private final Map<View, Sheet> sheets = new EnumMap<>(View.class);
    private final Optional<String> trouble;

    private record Stored(
            @JsonProperty("version") int version,
            @JsonProperty("flow") Sheet flow,
            @JsonProperty("star") Sheet star) {}

    private Layout(Optional<String> trouble) {
        this.trouble = trouble;
    }

    /** The layout of a project file. It reads the disk. */
    public static Layout read(Path project) {
        Path file = fileOf(project);
        if (!Files.exists(file)) {
            return new Layout(Optional.empty());
        }
        try {
            Stored stored = StoredJson.readFile(file, Stored.class, VERSION);
            if (stored.flow() == null || stored.star() == null) {
                return unusable(file, "is damaged");
            }
            Layout layout = new Layout(Optional.empty());
            layout.set(View.FLOW, stored.flow());
            layout.set(View.STAR, stored.star());
            return layout;
        } catch (NewerFormatException _) {
            return unusable(file, "comes from a newer Dimsmith");
        } catch (IOException _) {
            return unusable(file, "is damaged");
        }
    }

    private static Layout unusable(Path file, String reason) {
        return new Layout(Optional.of(
                file.getFileName() + " " + reason + ", so card positions are not kept. Delete it to start afresh."));
    }

    private static Path fileOf(Path project) {
        return project.resolveSibling(FilenameUtils.getBaseName(project.toString()) + ".layout.json");
    }

    /** Why the file could not be used. Such a file is never written over. */
    Optional<String> trouble() {
        return trouble;
    }

    Sheet get(View view) {
        return sheets.getOrDefault(view, Sheet.BLANK);
    }

    void set(View view, Sheet sheet) {
        sheets.put(view, sheet);
    }

    void rename(NodeId old, NodeId fresh) {
        sheets.replaceAll((view, sheet) -> sheet.renamed(old, fresh));
    }

    /** Takes the places of {@code nodes} now, and gives the work of writing them. */
    Runnable snapshot(Path project, Set<String> nodes) {
        Stored stored =
                new Stored(VERSION, get(View.FLOW).only(nodes), get(View.STAR).only(nodes));
        boolean wanted = trouble.isEmpty() && !sheets.isEmpty();
        return () -> {
            if (wanted) {
                new Document(StoredJson.toText(stored) + "\n").write(fileOf(project));
            }
        };
    }
}
