package dev.dynamogen.shop;

import dev.dynamogen.annotation.Index;
import dev.dynamogen.annotation.SingleTable;

/** Any row of the shop's table. */
@SingleTable(name = "OnlineShop", partitionKey = "PK", sortKey = "SK", typeAttribute = "EntityType")
@Index(name = "GSI1", partitionKey = "GSI1-PK", sortKey = "GSI1-SK")
@Index(name = "GSI2", partitionKey = "GSI2-PK", sortKey = "GSI2-SK")
public sealed interface Shop
        permits Customer, Product, Warehouse, Stock, Order, OrderItem, Invoice, Shipment, ShipmentItem {
    /** How the shop writes times: to the second, so that text order is time order. */
    String TIME = "uuuu-MM-dd'T'HH:mm:ss";
}
