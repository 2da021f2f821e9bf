package dev.dynamogen.e2e.writes;

import dev.dynamogen.annotation.CreatedAt;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.UpdatedAt;
import dev.dynamogen.annotation.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An account, locked optimistically. */
@Item(table = "account")
public record Account(
        @PartitionKey String id,
        long balance,
        @Version long version,
        @CreatedAt @Nullable Instant opened,
        @UpdatedAt @Nullable Instant changed) {

    /** One that is not stored yet. */
    public static Account of(String id, long balance) {
        return new Account(id, balance, 0, null, null);
    }

    /** The same account with another balance. */
    public Account withBalance(long other) {
        return new Account(id, other, version, opened, changed);
    }
}
