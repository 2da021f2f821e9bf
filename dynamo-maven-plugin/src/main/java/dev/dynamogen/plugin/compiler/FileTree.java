package dev.dynamogen.plugin.compiler;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds files below roots. */
final class FileTree {
    private FileTree() {}

    /** The regular files that match, each once and sorted. A root may be missing, or a file itself. */
    static List<Path> find(Collection<Path> roots, Predicate<Path> matches) {
        Set<Path> found = new TreeSet<>();
        for (Path root : roots) {
            if (Files.exists(root)) {
                try (Stream<Path> files = Files.find(
                        root,
                        Integer.MAX_VALUE,
                        (file, facts) -> facts.isRegularFile() && matches.test(file),
                        FileVisitOption.FOLLOW_LINKS)) {
                    files.forEach(found::add);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return List.copyOf(found);
    }

    /** A file's text, for searching: what cannot be decoded is replaced. */
    static String text(Path file, Charset encoding) {
        try {
            return new String(Files.readAllBytes(file), encoding);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean isJava(Path file) {
        return file.toString().endsWith(".java");
    }

    /** Hidden files are an editor's or an archiver's, such as {@code ._readings.dynamo}. */
    static boolean isDeclaration(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(".dynamo") && !name.startsWith(".");
    }
}
