package dev.dynamogen.shop;

import dev.dynamogen.annotation.Attribute;
import dev.dynamogen.annotation.Entity;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;

/** Someone who places orders. */
@Entity("customer")
@Keys(partition = "c#{customerId}", sort = "c#{customerId}")
public record Customer(
        @InKey String customerId,
        @Attribute("Name") String name,
        @Attribute("Email") String email) implements Shop {}
