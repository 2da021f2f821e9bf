package dev.dynamogen.plugin.mapping;

import dev.dynamogen.plugin.model.Creator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a class and how one is made.
 *
 * @param creator null when there is no way, which has been reported
 */
record Structure(@Nullable Creator creator, List<Slot> slots) {}
