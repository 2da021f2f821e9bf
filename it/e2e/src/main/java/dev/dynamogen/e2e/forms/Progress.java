package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.EnumFormat;
import dev.dynamogen.annotation.EnumText;

/** An enum that is stored as the Enhanced Client stores it. */
@EnumFormat(EnumText.TO_STRING)
public enum Progress {
    IN_PROGRESS;

    @Override
    public String toString() {
        return "in-progress";
    }
}
