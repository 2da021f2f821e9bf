package dev.dynamogen.benchmarks.model;

/** The state of an order. */
public enum Status {
    OPEN,
    PAID,
    SHIPPED
}
