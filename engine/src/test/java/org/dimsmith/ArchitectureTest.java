package org.dimsmith;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.List;
import org.dimsmith.model.Format;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.dimsmith");

    /** The way through, from text to commit. Each stage imports only those before it. */
    private static final List<String> STAGES = List.of(
            "problem",
            "json",
            "document",
            "param",
            "model",
            "sql",
            "extract",
            "read",
            "change",
            "pattern",
            "store",
            "state",
            "plan");

    private static String[] packages(List<String> stages) {
        return stages.stream().map(stage -> "org.dimsmith." + stage + "..").toArray(String[]::new);
    }

    @Test
    void importsPointOneWay() {
        slices().matching("org.dimsmith.(**)").should().beFreeOfCycles().check(ENGINE);
        for (int i = 1; i < STAGES.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(STAGES.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(STAGES.subList(i, i + 1)))
                    .check(ENGINE);
        }
    }

    @Test
    void patternsKnowNoFormatsAndStoresKnowNoPatterns() {
        noClasses()
                .that()
                .resideInAPackage("..pattern..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..store..", "org.dimsmith.read..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Format.class)
                .check(ENGINE);
        noClasses()
                .that()
                .resideInAPackage("..store..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..pattern..")
                .check(ENGINE);
    }

    @Test
    void theEngineHasNoWindowNoOutputAndNoClock() {
        noClasses().should().dependOnClassesThat().resideInAPackage("javafx..").check(ENGINE);
        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(ENGINE);
        noClasses()
                .should()
                .callMethodWhere(JavaCall.Predicates.target(HasName.AndFullName.Predicates.fullNameMatching(
                        "java\\.time\\.\\w+\\.(now|system\\w*)\\(.*|java\\.lang\\.System\\.currentTimeMillis.*")))
                .check(ENGINE);
    }
}
