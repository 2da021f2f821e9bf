package dev.dynamogen.e2e.partiql;

import dev.dynamogen.annotation.SingleTable;

@SingleTable(name = "fleet", partitionKey = "PK", sortKey = "SK", typeAttribute = "type")
public sealed interface Fleet permits Ship, Voyage {}
