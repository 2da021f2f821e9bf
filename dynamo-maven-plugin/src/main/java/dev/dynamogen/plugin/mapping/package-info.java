/**
 * Decides how Java classes are stored, and checks them. {@link dev.dynamogen.plugin.mapping.ItemTypes} drafts each type by
 * itself, then lays out tables, then links relations.
 */
@NullMarked
package dev.dynamogen.plugin.mapping;

import org.jspecify.annotations.NullMarked;
