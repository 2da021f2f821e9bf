package dev.dynamogen.e2e.shapes;

import dev.dynamogen.annotation.PartitionKey;
import org.jspecify.annotations.Nullable;

/** An immutable class with a builder. */
public final class Coupon {
    @PartitionKey
    private final String code;

    private final @Nullable Integer percent;

    private Coupon(Builder builder) {
        code = builder.code;
        percent = builder.percent;
    }

    public static Builder builder() {
        return new Builder();
    }

    public String code() {
        return code;
    }

    public @Nullable Integer percent() {
        return percent;
    }

    /** Gives ten percent unless told otherwise. */
    public static final class Builder {
        private String code = "";
        private @Nullable Integer percent = 10;

        public Builder code(String code) {
            this.code = code;
            return this;
        }

        public Builder percent(@Nullable Integer percent) {
            this.percent = percent;
            return this;
        }

        public Coupon build() {
            return new Coupon(this);
        }
    }
}
