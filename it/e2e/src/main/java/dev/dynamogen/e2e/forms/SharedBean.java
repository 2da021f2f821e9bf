package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeFormat;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbSortKey;

/** A bean that both mappers map. */
@DynamoDbBean
public class SharedBean {
    private @Nullable String pk;
    private @Nullable Instant at;
    private @Nullable String url;
    private boolean active;
    private @Nullable String note = "none";
    private @Nullable List<Part> parts;

    @PartitionKey
    @DynamoDbPartitionKey
    public @Nullable String getPK() {
        return pk;
    }

    public void setPK(@Nullable String pk) {
        this.pk = pk;
    }

    @SortKey
    @TimeFormat(TimeFormat.ENHANCED_CLIENT)
    @DynamoDbSortKey
    public @Nullable Instant getAt() {
        return at;
    }

    public void setAt(@Nullable Instant at) {
        this.at = at;
    }

    public @Nullable String getURL() {
        return url;
    }

    public void setURL(@Nullable String url) {
        this.url = url;
    }

    public boolean isActive() {
        return active;
    }

    public void setActive(boolean active) {
        this.active = active;
    }

    public @Nullable String getNote() {
        return note;
    }

    public void setNote(@Nullable String note) {
        this.note = note;
    }

    public @Nullable List<Part> getParts() {
        return parts;
    }

    public void setParts(@Nullable List<Part> parts) {
        this.parts = parts;
    }

    /** A nested bean. */
    @DynamoDbBean
    public static class Part {
        private @Nullable String city;
        private @Nullable Integer zip;

        public @Nullable String getCity() {
            return city;
        }

        public void setCity(@Nullable String city) {
            this.city = city;
        }

        public @Nullable Integer getZip() {
            return zip;
        }

        public void setZip(@Nullable Integer zip) {
            this.zip = zip;
        }
    }
}
