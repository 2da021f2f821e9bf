package dev.dynamogen.e2e.writes;

import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.UnixTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A class whose fields start at something other than zero or empty. */
@Item(table = "player")
public class Player {
    @PartitionKey
    public String id = "";

    public int level = 5;
    public List<String> badges = List.of("new");
    public Optional<String> nickname = Optional.empty();

    @OmitEmpty
    public Optional<String> clan = Optional.empty();

    @UnixTime
    public @Nullable Instant seen;

    public @Nullable Purse purse;

    /** One whose initial values cannot be had without an argument. */
    public static final class Purse {
        public final String currency;
        public int coins = 100;

        public Purse(String currency) {
            this.currency = currency;
        }
    }
}
