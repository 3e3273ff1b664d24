package org.pcipg;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.pcipg");

    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "graph",
            "statistics",
            "parallel",
            "tensor",
            "io",
            "network",
            "protein",
            "annotation",
            "simulation",
            "source",
            "model",
            "evaluation",
            "calling",
            "run",
            "organisation",
            "function",
            "variant",
            "conservation",
            "binding",
            "folding",
            "view",
            "export",
            "report");

    @Test
    void arrowsGoOneWay() {
        slices().matching("org.pcipg.(*)..").should().beFreeOfCycles().check(CLASSES);
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            String[] later =
                    ORDER.stream().skip(i + 1).map(name -> "org.pcipg." + name).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("org.pcipg." + ORDER.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void siblingsKeepApart() {
        noClasses()
                .that()
                .resideInAPackage("..report")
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
