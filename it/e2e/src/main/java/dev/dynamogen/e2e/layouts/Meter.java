package dev.dynamogen.e2e.layouts;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.SingleTable;
import dev.dynamogen.annotation.SortKey;

/** The sort key is a number, so only the partition key tells these types apart. */
@SingleTable(name = "layouts_meter", partitionKey = "PK", sortKey = "serial", typeAttribute = "")
public sealed interface Meter {
    @Keys(partition = "gas#{site}")
    record GasMeter(@InKey String site, @SortKey long serial) implements Meter {}

    @Keys(partition = "water#{site}")
    record WaterMeter(@InKey String site, @SortKey long serial) implements Meter {}
}
