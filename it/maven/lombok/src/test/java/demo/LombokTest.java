package demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import org.junit.jupiter.api.Test;

class LombokTest {
    @Test
    void storesAndQueries() {
        try (var engine = EmbeddedDynamo.start();
                Dynamo db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            engine.createTables(DynamoTables.ALL);
            var customer = new Customer();
            customer.setId("c");
            customer.setActive(true);
            customer.setAddress(Address.builder().city("Oslo").floor(3).build());
            CustomerTable.on(db).store(customer);

            assertThat(new CustomersQueries(db).livingIn("c", "Oslo")).contains(customer);
            assertThat(new CustomersQueries(db).livingIn("c", "Bergen")).isEmpty();
        }
    }
}
