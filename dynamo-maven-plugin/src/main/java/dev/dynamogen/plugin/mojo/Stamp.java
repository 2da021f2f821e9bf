package dev.dynamogen.plugin.mojo;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Remembers the last successful run, with its warnings, so that a build with nothing new can skip the work. */
record Stamp(Path file) {
    private static final String SEPARATOR = "\0";

    /** The warnings of the last run, when it had this fingerprint. */
    Optional<List<String>> warningsIfCurrent(String fingerprint) throws IOException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        List<String> parts = List.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8).split(SEPARATOR, -1));
        return parts.get(0).equals(fingerprint) ? Optional.of(parts.subList(1, parts.size())) : Optional.empty();
    }

    void write(String fingerprint, List<String> warnings) throws IOException {
        String text = Stream.concat(Stream.of(fingerprint), warnings.stream()).collect(Collectors.joining(SEPARATOR));
        Files.createDirectories(file.getParent());
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    void delete() throws IOException {
        Files.deleteIfExists(file);
    }
}
