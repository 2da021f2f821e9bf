package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.Entity;
import java.util.List;

/** A sealed type that is stored as a nested value, and holds itself. */
public sealed interface Figure {
    /** A leaf. */
    record Circle(int radius) implements Figure {}

    /** A branch. */
    @Entity("group")
    record Group(List<Figure> figures) implements Figure {}
}
