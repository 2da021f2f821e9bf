package dev.dynamogen;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** The classes of the core and the runtime. */
    static final JavaClasses RUNTIME = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> location.contains("dynamo-core") || location.contains("dynamo-runtime"))
            .importPackages("dev.dynamogen");

    /** Each layer may use only those before it. A layer is the API, spi and internal packages of one name. */
    private static final List<String> LAYERS = List.of(
            "annotation",
            "schema",
            "expression",
            "format",
            "syntax",
            "keys",
            "plan",
            "value",
            "codec",
            "json",
            "attribute",
            "item",
            "enhanced",
            "request",
            "wire",
            "result",
            "batch",
            "query",
            "write",
            "admin",
            "transaction",
            "table",
            "partiql",
            "handle",
            "statements");

    /** The classes of the {@code spi} package that lie below the declared statements. */
    private static final Map<String, Set<String>> SPI_LAYERS = Map.of(
            "attribute",
                    Set.of("Facade", "Internals", "Place", "StatementValues", "DocumentAttr", "SetAttrBase", "Link"),
            "item", Set.of("ManagedMembers", "ManagedValues"),
            "query", Set.of("Relation"));

    /** Key templates and what holds them, which build on paths, formats and conditions as a table's schema does not. */
    private static final String KEYS =
            "dev\\.dynamogen\\.spi\\.schema\\.(Key[A-Z]\\w+|TimeBuckets|DerivedKey|ItemSchema)(\\$.*)?";

    private static String layerOf(JavaClass type) {
        if (type.getName().matches(KEYS)) {
            return "keys";
        } else if (type.getPackageName().equals("dev.dynamogen.spi")) {
            String outermost = type.getName().replaceAll(".*\\.|\\$.*", "");
            return SPI_LAYERS.keySet().stream()
                    .filter(layer -> SPI_LAYERS.get(layer).contains(outermost))
                    .findAny()
                    .orElse("statements");
        }
        String[] parts =
                type.getPackageName().replaceFirst("\\.(internal|spi)", "").split("\\.", -1);
        return parts.length > 2 ? parts[2] : "handle";
    }

    @Test
    void layersDependOnlyOnEarlierOnes() {
        assertThat(RUNTIME.stream().map(ArchitectureTest::layerOf).distinct()).hasSameElementsAs(LAYERS);
        assertThat(RUNTIME.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("dev.dynamogen"))
                        .filter(use ->
                                LAYERS.indexOf(layerOf(use.getTargetClass().getBaseComponentType()))
                                        > LAYERS.indexOf(layerOf(use.getOriginClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void theCoreIsFreeOfTheSdkAndJackson() {
        noClasses()
                .that(describe(
                        "are in the core",
                        (JavaClass type) -> type.getSource()
                                .orElseThrow()
                                .getUri()
                                .toString()
                                .contains("dynamo-core")))
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("java..", "org.jspecify..", "dev.dynamogen..")
                .check(RUNTIME);
    }

    @Test
    void noTwoClassesOfTheProjectShareAName() throws IOException {
        List<String> names = new ArrayList<>();
        for (String module : List.of("core", "runtime", "compiler", "embedded", "maven-plugin")) {
            try (Stream<Path> files = Files.walk(Path.of("../dynamo-" + module, "src/main/java"))) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> name.endsWith(".java") && !name.endsWith("-info.java"))
                        .forEach(names::add);
            }
        }
        Set<String> seen = new HashSet<>();
        assertThat(names.stream().filter(name -> !seen.add(name))).isEmpty();
    }

    @Test
    void onlyTheAdapterNeedsTheEnhancedClient() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.dynamogen.enhanced..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("software.amazon.awssdk.enhanced..")
                .check(RUNTIME);
    }

    @Test
    void thereIsNoReflection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.lang.reflect..", "java.lang.invoke..", "java.beans..", "sun..")
                .check(RUNTIME);
        assertThat(RUNTIME.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .filteredOn(call -> call.getTargetOwner().isEquivalentTo(Class.class))
                .map(call -> call.getName())
                .isSubsetOf(
                        "cast",
                        "isInstance",
                        "getModule",
                        "getName",
                        "getSimpleName",
                        "getResourceAsStream",
                        "desiredAssertionStatus");
    }
}
