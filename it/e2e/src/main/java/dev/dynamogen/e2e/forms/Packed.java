package dev.dynamogen.e2e.forms;

import dev.dynamogen.annotation.AttributeConverter;
import dev.dynamogen.annotation.Converter;
import dev.dynamogen.annotation.NumberSet;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.StringSet;
import java.math.BigDecimal;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Arrays, lists that are stored as sets, converters and raw values. */
@SuppressWarnings("ArrayRecordComponent")
public record Packed(
        @PartitionKey byte[] id,
        int[] counts,
        @NumberSet double[] readings,
        String[] names,
        @StringSet List<String> flags,
        @Converter(Cents.class) List<BigDecimal> prices,
        AttributeValue raw) {

    /** Stores an amount as a whole number of hundredths. */
    public static final class Cents implements AttributeConverter<BigDecimal, Long> {
        @Override
        public Long toStored(BigDecimal amount) {
            return amount.movePointRight(2).longValueExact();
        }

        @Override
        public BigDecimal fromStored(Long cents) {
            return BigDecimal.valueOf(cents, 2);
        }
    }
}
