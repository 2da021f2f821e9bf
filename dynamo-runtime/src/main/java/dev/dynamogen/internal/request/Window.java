package dev.dynamogen.internal.request;

/**
 * How many bulk requests of one kind a table takes at a time, as learned from its replies. It is guarded by the lock of
 * its {@link Traffic}.
 */
final class Window {
    private static final int FIRST = 4;

    final ThrottledRate rate = new ThrottledRate();
    int inFlight;

    private final int most;
    private int size;

    /** The whole replies at this size. As many as the size make a round. */
    private int whole;

    /** The size below which it doubles with each round of whole replies; above, it grows by one. */
    private int fastBelow;

    /** How often it has shrunk. What was sent before the last time says nothing about its present size. */
    private int shrinks;

    Window(int most) {
        this.most = most;
        this.size = Math.min(FIRST, most);
        this.fastBelow = most;
    }

    int size() {
        return size;
    }

    int shrinks() {
        return shrinks;
    }

    void whole(int shrinksAtStart) {
        if (shrinksAtStart == shrinks && ++whole >= size) {
            size = Math.min(most, Math.max(size + 1, Math.min(2 * size, fastBelow)));
            whole = 0;
        }
    }

    void throttled(int shrinksAtStart) {
        if (shrinksAtStart == shrinks) {
            shrinks++;
            fastBelow = Math.max(1, size / 2);
            size = 1;
            whole = 0;
        }
    }
}
