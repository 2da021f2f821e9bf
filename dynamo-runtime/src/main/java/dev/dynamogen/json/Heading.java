package dev.dynamogen.json;

import dev.dynamogen.codec.AttributeNames;
import dev.dynamogen.codec.ValueReader;
import dev.dynamogen.schema.StoredType;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that led up to a value earlier in the same text, such as <code>,"total":{"N":"</code>, with what they
 * meant and the headings that came next. The items of a page mostly repeat each other's, and comparing bytes costs less
 * than parsing them.
 */
final class Heading {
    private static final int MAX_ALTERNATIVES = 4;

    final int position;
    final StoredType type;
    final int length;

    private final @Nullable AttributeNames names;
    private final int start;
    private final long firstWord;
    private final long lastWord;
    private @Nullable Heading next;
    private @Nullable Heading alternative;
    private @Nullable Heading inside;
    private int followers;

    /** What stands before the first attribute of an object. */
    Heading() {
        position = ValueReader.END;
        type = StoredType.M;
        names = null;
        length = start = 0;
        firstWord = lastWord = 0;
    }

    private Heading(Words words, int start, int end, AttributeNames names, int position, StoredType type) {
        this.names = names;
        this.position = position;
        this.type = type;
        this.start = start;
        length = end - start; // The shortest, "":{"M":, fills a word.
        firstWord = words.at(start);
        lastWord = words.at(end - Long.BYTES);
    }

    /** Where the attributes of a map under this heading start. */
    Heading inside() {
        if (inside == null) {
            inside = new Heading();
        }
        return inside;
    }

    /** The heading that has followed this one before and stands at the index too, if any. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Heading followerAt(Words words, int index, AttributeNames wanted) {
        for (Heading follower = next; follower != null; follower = follower.alternative) {
            if (follower.names == wanted && follower.standsAt(words, index)) {
                return follower;
            }
        }
        return null;
    }

    /** Notes a heading that followed this one, and returns it; or returns null if too many have. */
    @Nullable
    Heading follow(Words words, int from, int to, AttributeNames among, int at, StoredType stored) {
        if (followers == MAX_ALTERNATIVES) {
            return null;
        }
        followers++;
        Heading follower = new Heading(words, from, to, among, at, stored);
        follower.alternative = next;
        next = follower;
        return follower;
    }

    private boolean standsAt(Words words, int index) {
        int last = length - Long.BYTES;
        if (words.at(index) != firstWord || words.at(index + last) != lastWord) {
            return false;
        }
        for (int offset = Long.BYTES; offset < last; offset += Long.BYTES) {
            if (words.at(index + offset) != words.at(start + offset)) {
                return false;
            }
        }
        return true;
    }
}
