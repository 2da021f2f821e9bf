package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.Projection;
import dev.dynamogen.annotation.SingleTable;

/** Several types in one table, with keys of every kind of template. */
@SingleTable(name = "query_work", partitionKey = "PK", sortKey = "SK", typeAttribute = "kind")
@Index(name = "GSI1", partitionKey = "GSI1PK", sortKey = "GSI1SK")
@Index(name = "GSI2", partitionKey = "GSI2PK", sortKey = "GSI2SK", projection = Projection.KEYS_ONLY)
@Index(name = "GSI3", partitionKey = "GSI3PK", sortKey = "GSI3SK")
public sealed interface Work permits Team, Task {}
