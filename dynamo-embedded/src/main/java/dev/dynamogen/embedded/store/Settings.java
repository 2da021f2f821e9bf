package dev.dynamogen.embedded.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** What a table records besides its definition and rows. */
public final class Settings {
    /** Provisioned capacity by index name. */
    public final Map<String, Throughput> indexThroughput = new HashMap<>();

    /** Tags by key. */
    public final Map<String, String> tags = new TreeMap<>();

    /** Fields of the table's description that are echoed and have no effect. */
    public final Map<String, Object> echoed = new LinkedHashMap<>();

    /** The table's provisioned capacity. */
    public Throughput throughput = Throughput.ON_DEMAND;

    /** Whether {@code DeleteTable} is refused. */
    public boolean deletionProtection;

    /** When time to live was last switched on or off. */
    public Instant timeToLiveChanged = Instant.MIN;

    /** Whether the table is billed per request. */
    public boolean isOnDemand() {
        return throughput.equals(Throughput.ON_DEMAND);
    }
}
