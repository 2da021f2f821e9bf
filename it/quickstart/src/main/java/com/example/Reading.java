package com.example;

import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;
import java.time.Instant;

/** One measurement by one sensor. */
public record Reading(@PartitionKey String sensor, @SortKey Instant at, double celsius) {}
