package org.dimsmith.app.window.shell;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.dimsmith.app.window.kit.UserFolders;

/** What the window remembers between sessions. A file that cannot be read or written costs only these comforts. */
public final class Preferences {
    private static final String VERSION = "1";
    private static final int MOST_RECENT = 8;

    private final Path file;
    private final Properties stored = new Properties();
    private final Map<String, Property<?>> live = new LinkedHashMap<>();
    private final List<Path> recent = new ArrayList<>();
    private final boolean fromNewerVersion;

    /** Reads the disk, so call it off the JavaFX thread. */
    public Preferences(UserFolders folders) {
        file = folders.settings().resolve("window.properties");
        try (Reader reader = Files.newBufferedReader(file)) {
            stored.load(reader);
        } catch (IOException | IllegalArgumentException unreadable) {
            stored.clear();
        }
        fromNewerVersion = !stored.getProperty("version", VERSION).equals(VERSION);
        if (fromNewerVersion) {
            stored.clear();
        }
        stored.getProperty("recent", "")
                .lines()
                .map(java.io.File::new)
                .filter(java.io.File::isFile)
                .forEach(each -> recent.add(each.toPath()));
    }

    /** The same property for each call with this key. Its value is kept. */
    BooleanProperty flag(String key, boolean fallback) {
        return (BooleanProperty) live.computeIfAbsent(
                key,
                _ -> new SimpleBooleanProperty(
                        Boolean.parseBoolean(stored.getProperty(key, String.valueOf(fallback)))));
    }

    /** A length in pixels; see {@link #flag}. */
    DoubleProperty size(String key, double fallback) {
        String text = stored.getProperty(key, "");
        return (DoubleProperty) live.computeIfAbsent(
                key,
                _ -> new SimpleDoubleProperty(
                        text.matches("\\d{1,5}(\\.\\d+)?") ? Double.parseDouble(text) : fallback));
    }

    /** The latest first. */
    List<Path> recent() {
        return List.copyOf(recent);
    }

    void addRecent(Path project) {
        recent.remove(project);
        recent.add(0, project);
        recent.subList(Math.min(MOST_RECENT, recent.size()), recent.size()).clear();
    }

    /** Takes the values now, and gives the work of writing them. */
    Runnable snapshot() {
        Properties values = new Properties();
        values.putAll(stored);
        values.setProperty("version", VERSION);
        values.setProperty("recent", recent.stream().map(Path::toString).collect(Collectors.joining("\n")));
        live.forEach((key, property) -> values.setProperty(key, String.valueOf(property.getValue())));
        return () -> write(values);
    }

    private synchronized void write(Properties values) {
        if (fromNewerVersion) {
            return;
        }
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            try (Writer writer = Files.newBufferedWriter(file)) {
                values.store(writer, null);
            }
        } catch (IOException failure) {
            System.getLogger("dimsmith").log(System.Logger.Level.WARNING, "Cannot write " + file + ": " + failure);
        }
    }
}
