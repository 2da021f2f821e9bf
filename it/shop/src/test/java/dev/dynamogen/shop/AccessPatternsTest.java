package dev.dynamogen.shop;

import static dev.dynamogen.shop.SampleData.APRIL;
import static dev.dynamogen.shop.SampleData.BILL;
import static dev.dynamogen.shop.SampleData.CAFE;
import static dev.dynamogen.shop.SampleData.FIRST;
import static dev.dynamogen.shop.SampleData.FIRST_KETTLE;
import static dev.dynamogen.shop.SampleData.FIRST_MUGS;
import static dev.dynamogen.shop.SampleData.FROM_NORTH;
import static dev.dynamogen.shop.SampleData.FROM_SOUTH;
import static dev.dynamogen.shop.SampleData.HOSTEL;
import static dev.dynamogen.shop.SampleData.KETTLES_NORTH;
import static dev.dynamogen.shop.SampleData.KETTLE_SENT;
import static dev.dynamogen.shop.SampleData.MARCH;
import static dev.dynamogen.shop.SampleData.MUG;
import static dev.dynamogen.shop.SampleData.MUGS_NORTH;
import static dev.dynamogen.shop.SampleData.MUGS_SENT;
import static dev.dynamogen.shop.SampleData.MUGS_SOUTH;
import static dev.dynamogen.shop.SampleData.ROWS;
import static dev.dynamogen.shop.SampleData.SECOND;
import static dev.dynamogen.shop.SampleData.SECOND_MUGS;
import static dev.dynamogen.shop.SampleData.SOUTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class AccessPatternsTest {
    private static Dynamo db;
    private static ShopQueries shop;

    @BeforeAll
    static void fill() {
        db = TestShop.open();
        ShopTable.on(db).storeAll(ROWS);
        shop = new ShopQueries(db);
    }

    @AfterAll
    static void close() {
        db.close();
    }

    @Test
    void findsRowsById() {
        assertThat(shop.customer("1")).contains(CAFE);
        assertThat(shop.customer("2")).isEmpty();
        assertThat(shop.product("m")).contains(MUG);
        assertThat(shop.warehouse("s")).contains(SOUTH);
        assertThat(shop.invoice("b")).contains(BILL);
    }

    @Test
    void findsStockFromBothSides() {
        assertThat(shop.stockOfProduct("m")).containsExactly(MUGS_NORTH, MUGS_SOUTH);
        assertThat(shop.stockInWarehouse("n")).containsExactly(KETTLES_NORTH, MUGS_NORTH);
    }

    @Test
    void readsAMixedPartitionWithEachRowAsItself() {
        assertThat(shop.wholeOrder("1"))
                .containsExactly(FIRST, BILL, FIRST_KETTLE, FIRST_MUGS, FROM_NORTH, FROM_SOUTH, KETTLE_SENT, MUGS_SENT);
        assertThat(shop.shipmentDetails("b")).containsExactly(MUGS_SENT, FROM_SOUTH);
        assertThat(shop.async().wholeOrder("12").toList().join()).containsExactly(SECOND, SECOND_MUGS);
    }

    @Test
    void readsOneTypeOutOfAMixedPartition() {
        assertThat(shop.productsOfOrder("1")).containsExactly(FIRST_KETTLE, FIRST_MUGS);
        assertThat(shop.invoiceOfOrder("1")).contains(BILL);
        assertThat(shop.invoiceOfOrder("12")).isEmpty();
        assertThat(shop.shipmentsOfOrder("1")).containsExactly(FROM_NORTH, FROM_SOUTH);
        assertThat(shop.shipmentsOfWarehouse("n")).containsExactly(FROM_NORTH);
    }

    @Test
    void readsRangesOfDates() {
        assertThat(shop.ordersOfProduct("m", MARCH, APRIL)).containsExactly(FIRST_MUGS, SECOND_MUGS);
        assertThat(shop.ordersOfProduct("m", MARCH, APRIL.minusNanos(1))).containsExactly(FIRST_MUGS);
        assertThat(shop.invoicesOfCustomer("1", MARCH, APRIL)).containsExactly(BILL);
        assertThat(shop.productsOfCustomer("1", MARCH, APRIL)).containsExactly(FIRST_KETTLE, FIRST_MUGS);
        assertThat(shop.productsOfCustomer("1", MARCH.plusNanos(1), APRIL)).containsExactly(FIRST_MUGS);
    }

    @Test
    void theBuilderSpeaksOfMembersToo() {
        var recent = OrderItemTable.on(db)
                .where(OrderItemTable.PRODUCT_ID.eq("m"))
                .where(OrderItemTable.DATE.gt(MARCH.plusDays(7)));
        assertThat(recent.selectedIndex()).contains("GSI1");
        assertThat(recent.getAll()).containsExactly(SECOND_MUGS);
    }

    @Test
    void aScanOfTheSealedTypeHasEveryRowAndOneOfAMemberOnlyItsOwn() {
        assertThat(ShopTable.on(db).scan()).containsExactlyInAnyOrderElementsOf(ROWS);
        assertThat(CustomerTable.on(db).scan()).containsExactlyInAnyOrder(CAFE, HOSTEL);
        assertThat(ShopTable.on(db).loadAll(List.of(CustomerTable.key("10"), StockTable.key("k", "n"))))
                .containsExactlyInAnyOrder(HOSTEL, KETTLES_NORTH);
    }
}
