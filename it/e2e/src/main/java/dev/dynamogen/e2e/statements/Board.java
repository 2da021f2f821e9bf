package dev.dynamogen.e2e.statements;

import dev.dynamogen.annotation.SingleTable;

@SingleTable(name = "statements-board", partitionKey = "PK", sortKey = "SK", typeAttribute = "kind")
public sealed interface Board permits Topic, Post {}
