package demo;

import dev.dynamogen.annotation.PartitionKey;
import lombok.Data;

@Data
public class Customer {
    @PartitionKey
    private String id;

    private boolean active;
    private Address address;
}
