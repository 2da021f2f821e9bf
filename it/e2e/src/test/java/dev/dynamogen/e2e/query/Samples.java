package dev.dynamogen.e2e.query;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.query.Order.Status;
import dev.dynamogen.table.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Small tables that several tests read. */
final class Samples {
    private Samples() {}

    static <T> Table<T> filled(Table<T> table, List<? extends T> items) {
        table.createTable();
        table.storeAll(items);
        return table;
    }

    static Table<Order> orders(Dynamo db) {
        return filled(
                OrderTable.on(db),
                List.of(
                        order("o1", "c1", "2023-12-30", Status.SHIPPED, "80"),
                        order("o2", "c1", "2024-01-01", Status.SHIPPED, "120.5"),
                        order("o3", "c1", "2024-02-10", Status.OPEN, "40"),
                        order("o4", "c1", "2024-03-05", Status.OPEN, "300"),
                        order("o5", "c2", "2024-02-11", Status.CANCELLED, "101"),
                        order("o6", "c1", "2024-04-01", Status.CANCELLED, "500")));
    }

    static Order order(String id, String customer, String date, Status status, String total) {
        return new Order(id, customer, LocalDate.parse(date), status, new BigDecimal(total));
    }

    static Table<User> users(Dynamo db) {
        return filled(
                UserTable.on(db),
                List.of(
                        user(1, "john@example.com", "John", "Smith", "active", "admin", 30, 120, "featured"),
                        user(2, "johnny@example.com", "Johnny", "Jones", "active", "member", 17, 50),
                        user(3, "mia@example.com", "Mia", "Smith", "pending", "member", 65, 100, "featured", "new"),
                        user(4, "noor@example.com", "Noor", "Khan", "banned", "member", 18, 10),
                        user(5, "olu@example.com", "Olu", "Ade", "active", "admin", 70, 75),
                        user(6, "pia@example.com", "Pia", "Berg", "verified", "member", 25, 49)));
    }

    private static User user(
            int n,
            String email,
            String first,
            String last,
            String status,
            String role,
            int age,
            int score,
            String... tags) {
        return new User(
                "u" + n,
                email,
                first,
                last,
                status,
                role,
                age,
                score,
                Set.of(tags),
                Instant.ofEpochSecond(1_700_000_000L + n));
    }

    static List<Tick> ticks(String series, int count) {
        return IntStream.range(0, count)
                .mapToObj(at -> new Tick(series, at, at % 10 == 9 ? "rare" : "plain"))
                .toList();
    }
}
