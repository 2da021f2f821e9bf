package dev.dynamogen.internal.query;

import dev.dynamogen.internal.request.Session;
import dev.dynamogen.query.InvalidCursorException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Encrypts and authenticates cursors with AES-GCM. Each has a key of its own, made from the secret and a random salt, so
 * one secret can seal any number of them. The query is the associated data.
 */
public final class CursorSeal {
    private static final int SALT_BYTES = 16;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final SecretKey secret;
    private final byte[] query;

    /**
     * The seal of one query's cursors.
     *
     * @param query text that no other query has
     * @param parameters its values, unless the text holds them
     * @throws IllegalStateException when the handle has no secret
     */
    public CursorSeal(Session session, String query, List<AttributeValue> parameters) {
        SecretKey given = session.cursorSecret();
        if (given == null) {
            throw new IllegalStateException(
                    "Cursors are encrypted, and this Dynamo has no secret; give it one with Dynamo.builder().cursorSecret(...)");
        }
        this.secret = given;
        this.query = (query + parameters.stream().map(ValueText::of).toList()).getBytes(StandardCharsets.UTF_8);
    }

    /** The cursor that holds the content. */
    public String seal(byte[] content) {
        byte[] salt = new byte[SALT_BYTES];
        RANDOM.nextBytes(salt);
        byte[] encrypted = crypt(Cipher.ENCRYPT_MODE, salt, content);
        byte[] sealed = Arrays.copyOf(salt, SALT_BYTES + encrypted.length);
        System.arraycopy(encrypted, 0, sealed, SALT_BYTES, encrypted.length);
        return text(sealed);
    }

    /**
     * The content of a cursor that holds at most so many bytes.
     *
     * @throws InvalidCursorException unless this seal made it
     */
    public byte[] open(String cursor, long mostBytes) {
        if (cursor.length() > (SALT_BYTES + mostBytes + TAG_BYTES) * 4 / 3 + 1) {
            throw new InvalidCursorException("is longer than any that this query makes");
        }
        byte[] sealed = bytes(cursor);
        return crypt(Cipher.DECRYPT_MODE, sealed, Arrays.copyOfRange(sealed, SALT_BYTES, sealed.length));
    }

    private static byte[] bytes(String cursor) {
        byte[] sealed;
        try {
            sealed = Base64.getUrlDecoder().decode(cursor);
        } catch (IllegalArgumentException notBase64) {
            sealed = new byte[0];
        }
        // The decoder ignores padding and spare bits, so several texts can give the same bytes.
        if (sealed.length <= SALT_BYTES + TAG_BYTES || !text(sealed).equals(cursor)) {
            throw new InvalidCursorException("is damaged");
        }
        return sealed;
    }

    private static String text(byte[] sealed) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(sealed);
    }

    private byte[] crypt(int mode, byte[] salted, byte[] input) {
        try {
            Mac keys = Mac.getInstance("HmacSHA256");
            keys.init(secret);
            keys.update("dynamogen cursor 1".getBytes(StandardCharsets.US_ASCII));
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(
                    mode,
                    new SecretKeySpec(keys.doFinal(Arrays.copyOf(salted, SALT_BYTES)), "AES"),
                    new GCMParameterSpec(TAG_BYTES * Byte.SIZE, salted, 0, NONCE_BYTES));
            cipher.updateAAD(query);
            return cipher.doFinal(input);
        } catch (AEADBadTagException e) {
            throw new InvalidCursorException(
                    "is damaged, or belongs to another query, other parameters or another secret");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This JDK cannot use AES-GCM, which cursors need", e);
        }
    }
}
