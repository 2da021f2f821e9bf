package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.OmitEmpty;
import dev.dynamogen.annotation.OtherAttributes;
import dev.dynamogen.annotation.SingleTable;
import dev.dynamogen.annotation.UnknownType;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A single table whose members live partly inside their keys. */
@SingleTable(name = "ledger", partitionKey = "PK", sortKey = "SK", typeAttribute = "kind")
@Index(name = "ByDay", partitionKey = "DayPK", sortKey = "DaySK")
public sealed interface Ledger {
    /** A row with parts of every kind. */
    @Keys(partition = "a#{account}", sort = "e#{number:6}#{color}")
    @Keys(index = "ByDay", partition = "{day}", sort = "{desk:2}")
    record Entry(
            @InKey String account,
            @InKey int number,
            Color color,
            @InKey @Nullable LocalDate day,
            @OmitEmpty int desk,
            @OtherAttributes Map<String, AttributeValue> others)
            implements Ledger {}

    /** A row of any other type. */
    @UnknownType
    record Other(@OtherAttributes Map<String, AttributeValue> attributes) implements Ledger {}
}
