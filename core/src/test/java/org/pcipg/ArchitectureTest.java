package org.pcipg;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the build cannot hold. The poms say which module may use which, and the compiler checks exported signatures. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(place -> !place.contains("/test-classes/") && !place.contains("-tests.jar"))
            .importPackages("org.pcipg");

    @Test
    void noFeaturesDependOnEachOther() {
        slices().matching("org.pcipg.(*)..").should().beFreeOfCycles().check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("org.pcipg.run..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.pcipg")
                .check(CLASSES);
    }

    @Test
    void noPackageMirrorsTheOthers() {
        assertThat(CLASSES).extracting(JavaClass::getPackageName).noneMatch(name -> name.contains("internal"));
    }

    @Test
    void theApiHasAtMostEightyTypes() {
        Set<String> api = new HashSet<>(Api.packages());
        // The manual says that these are exported only because the API leads to them.
        api.removeAll(Set.of("org.pcipg.graph", "org.pcipg.parallel", "org.pcipg.calling.results"));
        assertThat(CLASSES.stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> api.contains(type.getPackageName())))
                .hasSizeBetween(1, 80);
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        List<String> names = new ArrayList<>();
        for (File module : new File("..").listFiles(folder -> new File(folder, "src/main/java").exists())) {
            try (Stream<Path> files = Files.walk(module.toPath().resolve("src/main/java"))) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> name.matches("[A-Z]\\w*\\.java"))
                        .forEach(names::add);
            }
        }
        assertThat(names).contains("Pcipg.java", "Main.java").doesNotHaveDuplicates();
    }

    @Test
    void theReportAndTheExportsKeepApart() {
        noClasses()
                .that()
                .resideInAPackage("org.pcipg.report..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.pcipg.export..")
                .check(CLASSES);
    }

    @Test
    void bindingUsesNothingOfConservationButItsTargets() {
        noClasses()
                .that()
                .resideInAPackage("org.pcipg.binding..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.conservation\\.(?!Targets$|targets\\.).*")
                .check(CLASSES);
    }

    @Test
    void onlyTheVectorKernelsNeedTheVectorModule() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(VectorKernels|Lanes)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(CLASSES);
    }

    @Test
    void theLibraryNeitherPrintsNorExits() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CLASSES);
        noClasses().should().callMethod(System.class, "exit", int.class).check(CLASSES);
    }
}
