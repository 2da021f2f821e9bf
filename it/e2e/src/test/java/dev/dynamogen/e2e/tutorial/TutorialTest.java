package dev.dynamogen.e2e.tutorial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.tutorial.Purchase.Status;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.result.ConditionFailedException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("no-server")
class TutorialTest {
    @Test
    void runsAsTheManualSays() {
        try (var engine = EmbeddedDynamo.start();
                var db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            var purchases = PurchaseTable.on(db);
            purchases.createTable();

            var newYear = LocalDate.of(2026, 1, 1);
            purchases.create(new Purchase("p1", "c1", newYear.minusDays(3), Status.SHIPPED, new BigDecimal("18.5"), 0));
            purchases.create(new Purchase("p2", "c1", newYear.plusDays(4), Status.OPEN, new BigDecimal("42"), 0));

            Purchase second = purchases.load(PurchaseTable.key("p2"));
            List<Purchase> open =
                    new PurchasesQueries(db).openSince("c1", newYear).toList();
            var large = purchases
                    .where(PurchaseTable.CUSTOMER_ID.eq("c1"))
                    .where(PurchaseTable.TOTAL.gt(new BigDecimal("20")))
                    .orderBy(PurchaseTable.ORDER_DATE.desc())
                    .limit(10);
            List<Purchase> found = large.getAll();
            Purchase shipped = purchases.update(second, PurchaseTable.STATUS.set(Status.SHIPPED));

            assertThat(open).containsExactly(second);
            assertThat(found).containsExactly(second);
            assertThat(large.selectedIndex()).contains("ByCustomer");
            assertThat(shipped.version()).isEqualTo(2);
            assertThatThrownBy(() -> purchases.store(second)).isInstanceOf(ConditionFailedException.class);
        }
    }
}
