package org.dimsmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dimsmith.json.StoredJson;
import org.dimsmith.report.Story;
import org.dimsmith.sql.SqlType;
import org.dimsmith.state.RunRecord;
import org.dimsmith.state.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** A rename in Java must not change a stored file. */
class StoredNamesTest {
    @Test
    void everyStoredComponentAndConstantHasAnExplicitName() {
        Set<Class<?>> storedTypes = new HashSet<>();
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.dimsmith").stream()
                        .filter(type ->
                                type.getFields().stream().anyMatch(field -> field.isAnnotatedWith(JsonProperty.class)))
                        .map(JavaClass::reflect)
                        .forEach(type -> collectTypes(type, storedTypes));

        assertThat(storedTypes).contains(State.class, Story.Status.class, SqlType.class);
        assertThat(storedTypes.stream().flatMap(StoredNamesTest::listStoredFields))
                .allMatch(field -> field.isAnnotationPresent(JsonProperty.class)
                        && !field.getAnnotation(JsonProperty.class).value().isEmpty());
        for (Class<?> type : storedTypes.stream()
                .filter(Class::isInterface)
                .filter(Class::isSealed)
                .toList()) {
            assertThat(type.getAnnotation(JsonSubTypes.class).value())
                    .filteredOn(subtype -> !subtype.name().isEmpty())
                    .<Class<?>>extracting(JsonSubTypes.Type::value)
                    .containsExactlyInAnyOrder(type.getPermittedSubclasses());
        }
    }

    private static void collectTypes(Type type, Set<Class<?>> collected) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> collectTypes(argument, collected));
        } else if (type instanceof Class<?> raw && collected.add(raw)) {
            Stream.ofNullable(raw.getRecordComponents())
                    .flatMap(Stream::of)
                    .map(RecordComponent::getGenericType)
                    .forEach(component -> collectTypes(component, collected));
            Stream.ofNullable(raw.getPermittedSubclasses())
                    .flatMap(Stream::of)
                    .forEach(subtype -> collectTypes(subtype, collected));
        }
    }

    private static Stream<Field> listStoredFields(Class<?> type) {
        return Stream.of(type.getDeclaredFields())
                .filter(field -> field.isEnumConstant()
                        || (type.isRecord() && !field.accessFlags().contains(AccessFlag.STATIC)));
    }

    @Test
    void releasedFilesAreWrittenBackWithTheSameContent(@TempDir Path directory) throws IOException {
        ReleasedProject project = ReleasedProject.extract("state", directory);

        assertRoundTrip(List.of(directory.resolve(".dimsmith/state.json")), State.class);
        assertRoundTrip(project.listFiles(".dimsmith/runs"), RunRecord.class);
        assertRoundTrip(project.listFiles(".dimsmith/reports"), Story.class);
    }

    private static void assertRoundTrip(List<Path> files, Class<? extends Record> type) throws IOException {
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            assertThat(JsonMapper.shared().readTree(StoredJson.toBytes(StoredJson.readFile(file, type, 1))))
                    .isEqualTo(JsonMapper.shared().readTree(file));
        }
    }
}
