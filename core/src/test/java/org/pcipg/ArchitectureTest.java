package org.pcipg;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.pcipg");

    /** The stages in order, each with its exported packages. Its others are under {@code internal}, by its name. */
    private static final List<String> STAGES = List.of(
            "base io tensor",
            "input network protein annotation",
            "model model",
            "calling calling evaluation",
            "run run",
            "analysis baits comparison organisation function variant conservation binding folding",
            "output export report");

    private static Stream<String> packages(String stage) {
        List<String> words = List.of(stage.split(" ", -1));
        return Stream.concat(
                        Stream.of("internal." + words.get(0) + ".."),
                        words.stream().skip(1))
                .map(name -> "org.pcipg." + name);
    }

    @Test
    void aStageUsesOnlyThoseBeforeIt() {
        List<String> allowed = new ArrayList<>();
        for (String stage : STAGES) {
            packages(stage).forEach(allowed::add);
            if (stage.startsWith("run ")) {
                allowed.add("org.pcipg"); // Pcipg makes a run
            }
            noClasses()
                    .that()
                    .resideInAnyPackage(allowed.toArray(String[]::new))
                    .should()
                    .dependOnClassesThat(resideInAPackage("org.pcipg..")
                            .and(resideOutsideOfPackages(allowed.toArray(String[]::new))))
                    .check(CLASSES);
        }
        classes().should().resideInAnyPackage(allowed.toArray(String[]::new)).check(CLASSES);
    }

    @Test
    void internalPackagesHaveNoCycles() {
        slices().matching("org.pcipg.internal.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theModuleExportsAtMostEightyTypesAndNothingInternal() {
        Set<String> exported = Api.packages();
        assertThat(exported).noneMatch(name -> name.contains("internal"));
        List<JavaClass> open = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(type -> !type.getPackageName().startsWith("org.pcipg.internal"))
                .toList();
        assertThat(open).hasSizeBetween(1, 80).allMatch(type -> exported.contains(type.getPackageName()));
    }

    @Test
    void siblingsKeepApart() {
        noClasses()
                .that()
                .resideInAnyPackage("..report", "..page")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..export")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("..binding")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.conservation\\.(?!Targets$).*")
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
