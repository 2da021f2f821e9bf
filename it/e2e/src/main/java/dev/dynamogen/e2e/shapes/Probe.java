package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.Unwrapped;

/** A wrapper, stored as a plain string. */
@Unwrapped
public record Probe(String id) {}
