package dev.dynamogen;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.dynamogen.attribute.Attr;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.table.Table;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApiSurfaceTest {
    private static final List<JavaClass> API = ArchitectureTest.RUNTIME.stream()
            .filter(type -> !type.getPackageName().matches(".*\\.(internal|spi)\\b.*"))
            .filter(ApiSurfaceTest::isPublic)
            .toList();

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ApiSurfaceTest::isPublic).orElse(true);
    }

    /** The public and protected methods and fields of a type, inherited ones too. */
    private static Stream<String> members(Class<?> type) {
        if (type == null) {
            return Stream.of();
        }
        Stream<String> own = Stream.<Member>concat(
                        Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredFields()))
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(member -> member instanceof Method method
                        ? method.toGenericString()
                        : ((Field) member).toGenericString());
        return Stream.concat(own, members(type.getSuperclass()));
    }

    @Test
    void thereAreAtMost120PublicTypes() {
        assertThat(API).hasSizeBetween(1, 120);
    }

    /** Constructors are left out, since only a public one lets another package make the object. */
    @Test
    void noMethodOrFieldNamesAnInternalType() {
        assertThat(API.stream()
                        .flatMap(type -> members(type.reflect()))
                        .filter(member -> member.contains("dynamogen.internal.")))
                .isEmpty();
    }

    @Test
    void theMostUsedTypesOfferNothingOfTheSpiEither() {
        assertThat(Stream.of(Dynamo.class, Table.class, Attr.class, Where.class)
                        .flatMap(ApiSurfaceTest::members)
                        .filter(member -> member.matches(".*dynamogen\\.spi\\.(?!Relation<).*")))
                .isEmpty();
    }

    @Test
    void theModulesExportTheApiAndTheSpiAndNothingElse() throws IOException {
        List<String> exported = new ArrayList<>();
        for (String module : List.of("../dynamo-core", "../dynamo-runtime")) {
            Pattern.compile("exports ([\\w.]+);")
                    .matcher(Files.readString(Path.of(module, "src/main/java/module-info.java")))
                    .results()
                    .forEach(export -> exported.add(export.group(1)));
        }
        assertThat(exported)
                .hasSameElementsAs(ArchitectureTest.RUNTIME.stream()
                        .map(JavaClass::getPackageName)
                        .filter(name -> !name.contains(".internal"))
                        .toList());
    }
}
