package demo.model;

import demo.plain.Money;
import dev.dynamogen.annotation.Document;
import dev.dynamogen.annotation.PartitionKey;
import dev.dynamogen.annotation.SortKey;

public record Invoice(
        @PartitionKey String customer,
        @SortKey int number,
        @Document Money total) {}
