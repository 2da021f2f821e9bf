package dev.dynamogen.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("no-server")
class GeneratedCodeTest {
    @Test
    void usesNoReflection() {
        JavaClasses main = new ClassFileImporter().importPath(Path.of("target", "classes"));

        assertThat(main).map(type -> type.getSimpleName()).contains("NoteCodec", "NoteTable", "DynamoTables");
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.lang.reflect..", "java.lang.invoke..", "java.beans..", "sun..")
                .check(main);
        assertThat(main.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .filteredOn(call -> call.getTargetOwner().isEquivalentTo(Class.class))
                .map(call -> call.getName())
                .isSubsetOf("getName", "getSimpleName");
    }
}
