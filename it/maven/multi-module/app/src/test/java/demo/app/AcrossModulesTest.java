package demo.app;

import static org.assertj.core.api.Assertions.assertThat;

import demo.model.Contact;
import demo.model.Invoice;
import demo.model.InvoiceTable;
import demo.plain.Money;
import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class AcrossModulesTest {
    @Test
    void storesAndQueries() {
        try (var engine = EmbeddedDynamo.start();
                Dynamo db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            engine.createTables(DynamoTables.ALL);
            var large = new Invoice("ada", 2, new Money(BigDecimal.TEN, "EUR"));
            InvoiceTable.on(db).store(new Invoice("ada", 1, new Money(BigDecimal.ONE, "EUR")));
            InvoiceTable.on(db).store(large);
            ReminderTable.on(db).store(new Reminder("r", large, new Contact("ada@example.com")));

            assertThat(new InvoicesQueries(db).above("ada", BigDecimal.ONE).toList())
                    .containsExactly(large);
            assertThat(ReminderTable.on(db).load(ReminderTable.key("r")).invoice())
                    .isEqualTo(large);
        }
    }
}
