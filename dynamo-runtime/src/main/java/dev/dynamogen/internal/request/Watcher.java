package dev.dynamogen.internal.request;

/** Hears of the SDK's attempts at one request, and may forbid the next. */
public interface Watcher {
    /** The client has taken it on. One that ignores plugins never does. */
    default void attached() {}

    /** An attempt is about to reach the HTTP client. What this throws ends the call. */
    default void transmitting() {}

    /** An attempt has failed. */
    boolean allowsRetryAfter(Throwable failure);
}
