package dev.dynamogen.plugin.report;

/**
 * How a type is shown wherever it is named.
 *
 * @param id the anchor of its description
 * @param hue its colour, in degrees
 */
public record Label(String name, String id, int hue) {}
