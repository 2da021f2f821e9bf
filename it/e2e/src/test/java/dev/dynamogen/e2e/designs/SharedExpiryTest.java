package dev.dynamogen.e2e.designs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.designs.Payments.Receipt;
import dev.dynamogen.e2e.designs.Payments.Subscription;
import dev.dynamogen.embedded.EmbeddedDynamo;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A table whose time to live only one of its types maps. */
@Tag("own-engine")
class SharedExpiryTest {
    private static final Instant PAID = Instant.parse("2024-03-01T00:00:00Z");

    @Test
    void aSelectReadsTheTypesThatDoNotMapIt() {
        var subscription = new Subscription(1, 1, 7, null, 1, BigDecimal.ONE, null, PAID, null, PAID, null, null);
        var expired =
                new Receipt(1, PAID, 7, null, BigDecimal.ONE, Instant.now().minus(Duration.ofDays(1)));
        String text = "SELECT * FROM ReoccuringPayments WHERE PK = ?";
        try (EmbeddedDynamo engine = EmbeddedDynamo.start().createTables(List.of(PaymentsTable.DEFINITION));
                Dynamo db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
                        .build()) {
            PaymentsTable.on(db).storeAll(List.of(subscription, expired));

            for (int call = 0; call < 3; call++) {
                assertThat(db.partiql()
                                .select(SubscriptionTable.TYPE, text, "ACC#1")
                                .many())
                        .containsExactly(subscription);
                assertThat(db.partiql()
                                .select(PaymentsTable.TYPE, text, "ACC#1")
                                .many())
                        .containsExactly(subscription);
            }
        }
    }
}
