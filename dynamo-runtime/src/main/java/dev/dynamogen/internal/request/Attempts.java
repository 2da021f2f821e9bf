package dev.dynamogen.internal.request;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;

/**
 * Watches the SDK's attempts at one write request, to learn whether one that got no answer may have been carried out.
 * Make one for each time that a request is sent.
 */
public final class Attempts implements Watcher {
    /** What follows an attempt that may have been carried out. */
    public enum Resend {
        /** Whatever the client does; nothing is watched. */
        UNWATCHED,
        /** The client tries again, and the doubt is remembered. */
        WATCHED,
        /** Nothing is sent again. */
        NEVER
    }

    /** The HTTP clients' own types for a connection that was not had. None of those clients need be present. */
    private static final Set<String> NO_CONNECTION_TYPES =
            Set.of("ConnectTimeoutException", "ConnectionPoolTimeoutException", "ConnectionRequestTimeoutException");

    /** The same where only the message tells: the JDK's time-out, and the two limits of Netty's pool. */
    private static final List<String> NO_CONNECTION_MESSAGES =
            List.of("connect timed out", "acquire operation took longer", "too many outstanding acquire operations");

    private static final int MOST_CAUSES = 16;

    private final Resend resend;

    /** Whether the latest attempt got as far as the HTTP client. With a client that ignores plugins, it may have. */
    private volatile boolean transmitted = true;

    private volatile boolean doubt;

    /** The attempts at a request that is yet to be sent. */
    public Attempts(Resend resend) {
        this.resend = resend;
    }

    /** Sends the call under this watch. */
    public <T> Operation<Reply<T>> send(Call<T> call) {
        return Operation.send(resend == Resend.UNWATCHED ? call : call.watchedBy(this));
    }

    /** Whether the request was sent again after an attempt that may have been carried out. */
    public boolean wereRepeated() {
        return doubt;
    }

    /** Whether the request may have been carried out, although the call ended in this failure. */
    public boolean leaveDoubt(RuntimeException failure) {
        return resend != Resend.UNWATCHED
                && failure instanceof SdkException
                && !(failure instanceof AbortedException)
                && (doubt || mayHaveArrived(failure));
    }

    @Override
    public void attached() {
        transmitted = false;
    }

    @Override
    public void transmitting() {
        // An SDK that retries without asking must not make the write twice.
        doubt |= transmitted;
        if (transmitted && resend == Resend.NEVER) {
            throw SdkClientException.create("The write may have been made, and is not safe to repeat");
        }
        transmitted = true;
    }

    @Override
    public boolean allowsRetryAfter(Throwable failure) {
        doubt |= mayHaveArrived(failure);
        transmitted = false;
        return !doubt || resend != Resend.NEVER;
    }

    private boolean mayHaveArrived(Throwable failure) {
        if (failure instanceof SdkServiceException answer) {
            return transmitted && answer.statusCode() / 100 != 4;
        }
        return transmitted
                && Stream.iterate(failure, cause -> cause != null, Throwable::getCause)
                        .limit(MOST_CAUSES)
                        .noneMatch(Attempts::isNoConnection);
    }

    private static boolean isNoConnection(Throwable cause) {
        String message = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT);
        return cause instanceof ConnectException
                || cause instanceof NoRouteToHostException
                || cause instanceof UnknownHostException
                || cause instanceof SSLHandshakeException
                || NO_CONNECTION_TYPES.contains(cause.getClass().getSimpleName())
                || NO_CONNECTION_MESSAGES.stream().anyMatch(message::startsWith);
    }
}
