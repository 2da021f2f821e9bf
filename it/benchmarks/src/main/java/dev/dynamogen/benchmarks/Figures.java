package dev.dynamogen.benchmarks;

import java.util.Comparator;
import java.util.List;

/**
 * What one operation costs on each side.
 *
 * @param oursNanos our time
 * @param peerNanos the peer's time
 * @param oursBytes our allocation, or 0 if it was not measured
 * @param peerBytes the peer's allocation, or 0
 */
public record Figures(double oursNanos, double peerNanos, double oursBytes, double peerBytes) {
    /** Times alone. */
    public static Figures ofNanos(double ours, double peer) {
        return new Figures(ours, peer, 0, 0);
    }

    /** The sample whose ratio is in the middle. */
    public static Figures median(List<Figures> samples) {
        return samples.stream()
                .sorted(Comparator.comparingDouble(Figures::ratio))
                .toList()
                .get((samples.size() - 1) / 2);
    }

    /** How many times faster ours is. */
    public double ratio() {
        return peerNanos / oursNanos;
    }
}
