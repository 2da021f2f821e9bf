package dev.dynamogen.e2e.statements;

import dev.dynamogen.annotation.Unwrapped;

@Unwrapped
public record Sensor(String id) {}
