package demo;

import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Address {
    String city;
    int floor;
}
