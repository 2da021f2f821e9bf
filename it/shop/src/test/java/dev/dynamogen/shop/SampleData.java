package dev.dynamogen.shop;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;

/** A small shop: two orders by two customers, the first of them billed and shipped in two parcels. */
final class SampleData {
    static final LocalDateTime MARCH = LocalDateTime.of(2026, 3, 2, 9, 0);
    static final LocalDateTime APRIL = LocalDateTime.of(2026, 4, 14, 16, 30, 5);
    static final Address DOCK = new Address("Dock Road", "1", "10001", "Northport", "Coast", "Exampleland");
    static final Address HILL = new Address("Hill Lane", "22", "20002", "Southfield", "Inland", "Exampleland");

    static final Customer CAFE = new Customer("1", "Corner Café", "cafe@example.com");
    static final Customer HOSTEL = new Customer("10", "Harbour Hostel", "hostel@example.com");
    static final Product KETTLE = new Product("k", new Product.Detail("Kettle", "Two litres"), new BigDecimal("34.90"));
    static final Product MUG = new Product("m", new Product.Detail("Mug", "Stoneware"), new BigDecimal("6"));
    static final Warehouse NORTH = new Warehouse("n", DOCK);
    static final Warehouse SOUTH = new Warehouse("s", HILL);
    static final Stock KETTLES_NORTH = new Stock("k", "n", 5);
    static final Stock MUGS_NORTH = new Stock("m", "n", 40);
    static final Stock MUGS_SOUTH = new Stock("m", "s", 200);

    static final Order FIRST = new Order("1", "1", MARCH);
    static final OrderItem FIRST_KETTLE = new OrderItem("1", "k", "1", MARCH, KETTLE.price(), 1);
    static final OrderItem FIRST_MUGS = new OrderItem("1", "m", "1", MARCH.plusSeconds(1), MUG.price(), 12);
    static final Invoice BILL = new Invoice(
            "1",
            "b",
            "1",
            MARCH.plusHours(1),
            new BigDecimal("106.90"),
            new Invoice.Detail(List.of(
                    new Invoice.Payment("Voucher", new BigDecimal("20"), "SPRING"),
                    new Invoice.Payment("Transfer", new BigDecimal("86.9"), "Order 1"))));
    static final Shipment FROM_NORTH = new Shipment("1", "a", "n", HILL, "Express", MARCH.plusDays(1));
    static final Shipment FROM_SOUTH = new Shipment("1", "b", "s", HILL, "Standard", MARCH.plusDays(2));
    static final ShipmentItem KETTLE_SENT = new ShipmentItem("1", "1", "a", "k", 1);
    static final ShipmentItem MUGS_SENT = new ShipmentItem("1", "2", "b", "m", 12);

    static final Order SECOND = new Order("12", "10", APRIL);
    static final OrderItem SECOND_MUGS = new OrderItem("12", "m", "10", APRIL, MUG.price(), 30);

    static final List<Shop> ROWS = List.of(
            CAFE,
            HOSTEL,
            KETTLE,
            MUG,
            NORTH,
            SOUTH,
            KETTLES_NORTH,
            MUGS_NORTH,
            MUGS_SOUTH,
            FIRST,
            FIRST_KETTLE,
            FIRST_MUGS,
            BILL,
            FROM_NORTH,
            FROM_SOUTH,
            KETTLE_SENT,
            MUGS_SENT,
            SECOND,
            SECOND_MUGS);

    private SampleData() {}
}
