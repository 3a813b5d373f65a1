package org.dimsmith.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads and writes every versioned JSON file. Each record component and enum constant in such a file has a
 * {@code JsonProperty} annotation, so that renaming it in Java does not change the format.
 */
public final class StoredJson {
    /** The end of a message that names a Jackson feature, which means nothing to a user. */
    private static final String JACKSON_DETAIL = " \\(index \\d+\\);.*| \\(set `?DeserializationFeature.*";

    /** Strict, because an unknown or missing property that was ignored would silently change the next load. */
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .changeDefaultVisibility(
                    visibility -> visibility.withVisibility(PropertyAccessor.ALL, JsonAutoDetect.Visibility.NONE))
            .enable(SerializationFeature.INDENT_OUTPUT)
            .defaultPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
            .build();

    private StoredJson() {}

    /** Builds the serializer and deserializer of {@code type} ahead of their first use. */
    public static void preloadType(Class<? extends Record> type) {
        MAPPER.readerFor(type);
        MAPPER.writerFor(type);
    }

    /**
     * Reads {@code file} as a {@code type}.
     *
     * @throws NewerFormatException if the file's {@code version} is higher than {@code maxVersion}
     * @throws IOException if the file is missing, unreadable or damaged
     */
    public static <T extends Record> T readFile(Path file, Class<T> type, int maxVersion) throws IOException {
        try {
            JsonNode tree = MAPPER.readTree(Files.readAllBytes(file));
            if (!tree.path("version").isInt()) {
                throw new IOException("it has no format version");
            }
            if (tree.path("version").intValue() > maxVersion) {
                throw new NewerFormatException(file);
            }
            return MAPPER.treeToValue(tree, type);
        } catch (JacksonException failure) {
            throw new IOException(failure.getOriginalMessage().replaceFirst(JACKSON_DETAIL, ""), failure);
        }
    }

    /** Returns {@code content} as indented JSON in UTF-8. */
    public static byte[] toBytes(Record content) {
        return MAPPER.writeValueAsBytes(content);
    }

    /** Returns {@code content} as indented JSON. */
    public static String toText(Record content) {
        return MAPPER.writeValueAsString(content);
    }
}
