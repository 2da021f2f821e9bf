package dev.dynamogen.benchmarks.model;

/** A line of an order. */
public record Line(String sku, int quantity, long cents) {}
