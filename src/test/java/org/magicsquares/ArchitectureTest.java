package org.magicsquares;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.magicsquares.algorithm.construct.NearMiss;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.figure.puzzle.FigurePuzzle;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.puzzle.Exercise;
import org.magicsquares.web.http.Answer;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;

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
                        "java.nio.charset",
                        "org.jspecify..",
                        "org.apache.commons.numbers..",
                        "org.apache.commons.rng..",
                        "com.google.common..")
                .check(CODE);
    }

    @Test
    void formatsKnowOnlyTheSharedTypesAndTheExercisesThatTheyPrint() {
        noClasses()
                .that()
                .resideInAPackage("org.magicsquares.format..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("..algorithm..", "org.springframework..")
                        .and(not(resideInAnyPackage("..algorithm.square")))
                        .and(not(belongToAnyOf(Exercise.class, Figure.class, FigurePuzzle.class))))
                .check(CODE);
    }

    @Test
    void theCheckerIsIndependentOfWhatItChecks() {
        noClasses()
                .that()
                .resideInAnyPackage("..algorithm.verify..", "..algorithm.figure")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..construct..", "..solve..", "..puzzle..")
                .check(CODE);
    }

    @Test
    void controllersReachAlgorithmsOnlyThroughServices() {
        classes()
                .that()
                .areAnnotatedWith(Controller.class)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "org.magicsquares.web..",
                                "org.magicsquares.service..",
                                "org.magicsquares.format.write",
                                "org.magicsquares.format.print",
                                "org.magicsquares.algorithm.square",
                                "java..",
                                "jakarta.validation..",
                                "org.jspecify..",
                                "org.springframework..",
                                "org.springdoc..",
                                "io.swagger..",
                                "com.google.common..",
                                "org.apache.commons.io..",
                                "org.apache.commons.numbers..")
                        // These only name what a request asks for.
                        .or(belongToAnyOf(Method.class, MethodChoice.class, NearMiss.class, Figure.class)))
                .check(CODE);
    }

    @Test
    void everyHandlerReturnsAnAnswerAndSoRunsUnderTheMeter() {
        methods()
                .that()
                .areMetaAnnotatedWith(RequestMapping.class)
                .should()
                .haveRawReturnType(Answer.class)
                .check(CODE);
    }

    @Test
    void servicesKnowNothingOfHttpOrJson() {
        classes()
                .that()
                .resideInAPackage("org.magicsquares.service..")
                .should()
                .onlyDependOnClassesThat()
                .resideOutsideOfPackages(
                        "jakarta.servlet..",
                        "org.springframework.http..",
                        "org.springframework.web..",
                        "tools.jackson..")
                .check(CODE);
    }
}
