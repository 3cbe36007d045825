package org.magicsquares;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.magicsquares");

    @Test
    void requestsFlowOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("web")
                .definedBy("org.magicsquares.web..")
                .layer("service")
                .definedBy("org.magicsquares.service..")
                .layer("format")
                .definedBy("org.magicsquares.format..")
                .layer("algorithm")
                .definedBy("org.magicsquares.algorithm..")
                .whereLayer("web")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("service")
                .mayOnlyBeAccessedByLayers("web")
                .whereLayer("format")
                .mayOnlyBeAccessedByLayers("web", "service")
                .check(CODE);
        slices().matching("org.magicsquares.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void algorithmsArePlainJava() {
        classes()
                .that()
                .resideInAPackage("..algorithm..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.magicsquares.algorithm..",
                        "java.lang..",
                        "java.util..",
                        "java.math",
                        "java.text",
                        "java.time",
                        "java.nio",
                        "org.jspecify..",
                        "org.apache.commons.numbers..",
                        "org.apache.commons.rng..",
                        "com.google.common..")
                .check(CODE);
    }

    @Test
    void formatsKnowOnlyTheSharedWords() {
        noClasses()
                .that()
                .resideInAPackage("org.magicsquares.format..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..construct..", "..verify..", "..solve..", "..puzzle..", "org.springframework..")
                .check(CODE);
    }

    @Test
    void theCheckerIsIndependentOfWhatItChecks() {
        noClasses()
                .that()
                .resideInAPackage("..verify..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..construct..", "..solve..", "..puzzle..")
                .check(CODE);
    }

    @Test
    void controllersReachAlgorithmsOnlyThroughServices() {
        noClasses()
                .that()
                .resideInAPackage("org.magicsquares.web..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Catalogue|Verifier|StreamVerifier|Solver|RandomSquare|PuzzleMaker|GridReader)")
                .check(CODE);
    }
}
