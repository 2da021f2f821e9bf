package dev.dynamogen.embedded.store;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.embedded.protocol.ServiceError;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Remembers each transaction that succeeded, for the ten minutes in which repeating its token changes nothing. */
public final class Tokens {
    private static final String FIELD = "ClientRequestToken";
    private static final Duration WINDOW = Duration.ofMinutes(10);

    private record Use(String fingerprint, Instant expires) {}

    private final Map<String, Use> uses = new LinkedHashMap<>();
    private final Timeline timeline;

    Tokens(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Runs the transaction and returns true, unless the request repeats one that has already succeeded. */
    public boolean once(Input request, Runnable transaction) {
        if (!request.has(FIELD)) {
            transaction.run();
            return true;
        }
        String token = request.text(FIELD, 1, 36);
        Instant now = timeline.now();
        for (Iterator<Use> oldest = uses.values().iterator();
                oldest.hasNext() && oldest.next().expires().isBefore(now); ) {
            oldest.remove();
        }
        String fingerprint = fingerprint(request);
        Use earlier = uses.get(token);
        if (earlier == null) {
            transaction.run();
            uses.put(token, new Use(fingerprint, now.plus(WINDOW)));
        } else if (!earlier.fingerprint().equals(fingerprint)) {
            throw ServiceError.of(
                    "IdempotentParameterMismatchException",
                    "The request uses the same client token as a previous, but non-identical request.");
        }
        return earlier == null;
    }

    private static String fingerprint(Input request) {
        try {
            byte[] json = new Output().put("request", canonical(request.raw())).toJson();
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(json));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** The same JSON with sorted fields, and without the options that only spell out their default. */
    private static Object canonical(Object node) {
        if (node instanceof Map<?, ?> fields) {
            Map<String, Object> sorted = new TreeMap<>();
            fields.forEach((name, value) -> {
                if (!(name.toString().startsWith("Return") && value.equals("NONE"))) {
                    sorted.put(name.toString(), canonical(value));
                }
            });
            return sorted;
        }
        if (node instanceof AttributeValue value && (value.hasM() || value.hasL())) {
            return List.of(value.type().name(), canonical(value.hasM() ? value.m() : value.l()));
        }
        return node instanceof List<?> elements
                ? elements.stream().map(Tokens::canonical).toList()
                : node;
    }
}
