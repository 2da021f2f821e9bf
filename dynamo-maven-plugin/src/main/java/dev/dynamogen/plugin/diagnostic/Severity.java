package dev.dynamogen.plugin.diagnostic;

/** Whether a problem stops the build. */
public enum Severity {
    ERROR,
    WARNING
}
