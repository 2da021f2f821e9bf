package dev.dynamogen.shop;

import static dev.dynamogen.shop.SampleData.APRIL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynamogen.Dynamo;
import dev.dynamogen.result.TransactionFailedException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("not-dynalite")
class CheckoutTest {
    private final Dynamo db = TestShop.open();
    private final Checkout checkout = new Checkout(db);
    private final ShopQueries shop = new ShopQueries(db);

    @BeforeEach
    void fill() {
        ShopTable.on(db).storeAll(List.of(new Stock("k", "n", 5), new Stock("m", "n", 40)));
    }

    @AfterEach
    void close() {
        db.close();
    }

    private static Checkout.Line line(String product, int quantity) {
        return new Checkout.Line(product, "n", quantity, BigDecimal.TEN);
    }

    @Test
    void writesTheOrderAndLowersStock() {
        Order order = new Order("7", "1", APRIL);
        checkout.place(order, List.of(line("k", 2), line("m", 40)));

        assertThat(shop.wholeOrder("7"))
                .containsExactly(
                        order,
                        new OrderItem("7", "k", "1", APRIL, BigDecimal.TEN, 2),
                        new OrderItem("7", "m", "1", APRIL, BigDecimal.TEN, 40));
        assertThat(shop.stockInWarehouse("n")).containsExactly(new Stock("k", "n", 3), new Stock("m", "n", 0));
    }

    @Test
    void saysWhichLineIsShortAndWritesNothing() {
        var shortage = catchThrowableOfType(
                OutOfStockException.class,
                () -> checkout.place(new Order("7", "1", APRIL), List.of(line("m", 1), line("k", 6))));

        assertThat(shortage.line()).isEqualTo(line("k", 6));
        assertThat(shortage.available()).isEqualTo(5);
        assertThat(shop.wholeOrder("7")).isEmpty();
        assertThat(shop.stockOfProduct("m")).containsExactly(new Stock("m", "n", 40));
    }

    @Test
    void placesAnOrderOnlyOnce() {
        Order order = new Order("7", "1", APRIL);
        checkout.place(order, List.of(line("k", 1)));

        assertThatThrownBy(() -> checkout.place(order, List.of(line("k", 1))))
                .isInstanceOf(TransactionFailedException.class)
                .hasMessageContaining("create of {PK=o#7, SK=c#1}");
        assertThat(shop.stockOfProduct("k")).containsExactly(new Stock("k", "n", 4));
    }

    @Test
    void eightThreadsNeverOversellTheLastUnits() throws InterruptedException, ExecutionException {
        CountDownLatch ready = new CountDownLatch(8);
        List<Callable<String>> buyers = IntStream.range(0, 8)
                .<Callable<String>>mapToObj(buyer -> () -> {
                    ready.countDown();
                    ready.await();
                    try {
                        checkout.place(new Order("o" + buyer, "c" + buyer, APRIL), List.of(line("m", 3), line("k", 1)));
                        return "placed";
                    } catch (OutOfStockException shortage) {
                        return "short of " + shortage.line().productId();
                    }
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(8);
        List<String> outcomes = new ArrayList<>();
        try {
            for (Future<String> outcome : threads.invokeAll(buyers)) {
                outcomes.add(outcome.get());
            }
        } finally {
            threads.shutdown();
        }

        assertThat(Collections.frequency(outcomes, "placed")).isEqualTo(5);
        assertThat(Collections.frequency(outcomes, "short of k")).isEqualTo(3);
        assertThat(shop.stockInWarehouse("n")).containsExactly(new Stock("k", "n", 0), new Stock("m", "n", 25));
        assertThat(OrderTable.on(db).scan()).hasSize(5);
        assertThat(shop.ordersOfProduct("k", APRIL, APRIL)).hasSize(5);
    }
}
