package dev.dynamogen.shop;

import dev.dynamogen.annotation.Attribute;

/** Where a warehouse stands, or where a shipment goes. */
public record Address(
        @Attribute("Street") String street,
        @Attribute("Number") String number,
        @Attribute("ZipCode") String zipCode,
        @Attribute("City") String city,
        @Attribute("County") String county,
        @Attribute("Country") String country) {}
