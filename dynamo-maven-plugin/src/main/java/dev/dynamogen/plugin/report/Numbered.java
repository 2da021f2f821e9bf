package dev.dynamogen.plugin.report;

import dev.dynamogen.plugin.pattern.AccessPattern;

/** An access pattern and the number that stands for it in the diagram. */
record Numbered(int number, AccessPattern pattern) {}
