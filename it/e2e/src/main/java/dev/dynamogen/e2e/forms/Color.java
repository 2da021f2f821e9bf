package dev.dynamogen.e2e.forms;

/** A plain enum. */
public enum Color {
    RED,
    GREEN
}
