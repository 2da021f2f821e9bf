package dev.dynamogen.admin;

import org.jspecify.annotations.Nullable;

/**
 * One way in which a live table is not what its definition says.
 *
 * @param table the table's deployed name
 * @param kind what differs
 * @param index the index that it concerns, or null for the table itself
 * @param detail what is there and what is declared, in words
 */
public record Difference(String table, Kind kind, @Nullable String index, String detail) {
    /** What it takes to remove a difference. */
    public enum Remedy {
        /** {@link Schema#migrate} removes it. */
        MIGRATE,
        /** DynamoDB cannot make this change to a table that exists. */
        NEW_TABLE,
        /** Something has to be deleted, disabled or repaired, which migration never does. */
        MANUAL,
        /** The declared types work with the table as it is. */
        NONE
    }

    /**
     * The differences that there are.
     *
     * <p>Migration removes {@link #MISSING_TABLE}, {@link #MISSING_INDEX} and {@link #TTL_DISABLED}, and waits out
     * {@link #NOT_ACTIVE}. {@link #OTHER_KEY} and {@link #OTHER_LOCAL_INDEX} need a new table. {@link #OTHER_INDEX},
     * which includes another index giving one of its keys another type, {@link #OTHER_TTL} and {@link #UNUSABLE} need a
     * change by hand. {@link #EXTRA_INDEX} is harmless. So is {@link #TTL_UNKNOWN}, which arises when a table is named
     * by its ARN and DynamoDB refuses to describe its time to live.
     */
    public enum Kind {
        /** The table does not exist. */
        MISSING_TABLE(Remedy.MIGRATE, "migrate creates it"),
        /** A global index does not exist. */
        MISSING_INDEX(Remedy.MIGRATE, "migrate adds it"),
        /** Time to live is declared, and is off. */
        TTL_DISABLED(Remedy.MIGRATE, "migrate enables it"),
        /** The table or an index is on its way in or out, or time to live is on its way out. Migration waits. */
        NOT_ACTIVE(Remedy.MIGRATE, "migrate waits for it"),
        /** The table has another primary key. */
        OTHER_KEY(Remedy.NEW_TABLE, "that needs a new table"),
        /** A local index is missing, or has other keys or attributes. */
        OTHER_LOCAL_INDEX(Remedy.NEW_TABLE, "that needs a new table"),
        /** A global index has other keys or attributes, or cannot be added beside the indexes that are there. */
        OTHER_INDEX(Remedy.MANUAL, "change the declaration, or delete the index in the way and migrate"),
        /** Time to live is on, for an attribute that is not the declared one. */
        OTHER_TTL(Remedy.MANUAL, "put @TimeToLive on that attribute, or disable it on the table"),
        /** The table is archived, or its encryption key is out of reach. */
        UNUSABLE(Remedy.MANUAL, "restore it, or the access to its encryption key"),
        /** An index is not declared, as when a newer version of the application has added it. */
        EXTRA_INDEX(Remedy.NONE, "it is left alone"),
        /** Time to live is declared, and the table is another account's, which alone can see and set it. */
        TTL_UNKNOWN(Remedy.NONE, "only the account that owns the table can see and enable it");

        private final Remedy remedy;
        private final String advice;

        Kind(Remedy remedy, String advice) {
            this.remedy = remedy;
            this.advice = advice;
        }
    }

    /** What it takes to remove this difference. */
    public Remedy remedy() {
        return kind.remedy;
    }

    /** One line: the table, the detail, and what can be done. */
    @Override
    public String toString() {
        return table + ": " + detail + "; " + kind.advice;
    }
}
