package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Item;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import dev.dynamogen.annotation.TimeFormat;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sample tables of the DynamoDB developer guide. */
public final class Guide {
    private static final String MILLIS = "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'";

    private Guide() {}

    /** A book or a bicycle. */
    @Item(table = "ProductCatalog")
    public record Product(
            @PartitionKey @Attribute("Id") int id,
            @Attribute("Title") String title,
            @Attribute("ProductCategory") String category,
            @Attribute("Price") BigDecimal price,
            @Attribute("ISBN") @Nullable String isbn,
            @Attribute("Authors") @Nullable List<String> authors,
            @Attribute("Dimensions") @Nullable String dimensions,
            @Attribute("PageCount") @Nullable Integer pages,
            @Attribute("InPublication") @Nullable Boolean inPublication,
            @Attribute("Description") @Nullable String description,
            @Attribute("BicycleType") @Nullable String bicycleType,
            @Attribute("Brand") @Nullable String brand,
            @Attribute("Color") @Nullable List<String> colors) {}

    /** A forum. */
    @Item(table = "Forum")
    public record Forum(
            @PartitionKey @Attribute("Name") String name,
            @Attribute("Category") String category,
            @Attribute("Threads") @OmitEmpty int threads,
            @Attribute("Messages") @OmitEmpty int messages,
            @Attribute("Views") @OmitEmpty int views) {}

    /** A thread of a forum. */
    @Item(table = "Thread")
    public record Topic(
            @PartitionKey @Attribute("ForumName") String forum,
            @SortKey @Attribute("Subject") String subject,
            @Attribute("Message") String message,
            @Attribute("LastPostedBy") String lastPostedBy,

            @Attribute("LastPostedDateTime") @TimeFormat(MILLIS)
            Instant lastPosted,

            @Attribute("Views") int views,
            @Attribute("Replies") int replies,
            @Attribute("Answered") int answered,
            @Attribute("Tags") List<String> tags) {}

    /** A reply in a thread. */
    @Item(table = "Reply")
    public record Reply(
            @PartitionKey @Attribute("Id") String thread,

            @SortKey @Attribute("ReplyDateTime") @TimeFormat(MILLIS)
            Instant posted,

            @Attribute("Message") String message,
            @Attribute("PostedBy") String postedBy) {}
}
