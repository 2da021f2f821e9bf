package dev.dynamogen.e2e.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A write of an item that lacks its time of creation keeps the stored one. */
class CreationTimeTest extends OnSharedRows {
    @Test
    void aTimeOfCreationThatOnlyAKeyHoldsIsKeptToo() {
        engine.createTables(List.of(DocketTable.DEFINITION));
        Table<Docket> dockets = DocketTable.on(db);
        Instant filed =
                dockets.create(new Docket("d", Set.of(), "ann", null, 0)).filed();
        Docket replaced = dockets.replace(new Docket("d", Set.of(), "bob", null, 1));
        assertThat(dockets.load(DocketTable.key("d")))
                .isEqualTo(replaced)
                .isEqualTo(new Docket("d", Set.of(), "bob", filed, 2));

        dockets.save(replaced, new Docket("d", Set.of(), "eve", null, 0));
        assertThat(dockets.load(DocketTable.key("d"))).isEqualTo(new Docket("d", Set.of(), "eve", filed, 3));
    }

    @Test
    void replaceKeepsTheTimeOfCreation() {
        Instant opened = baskets.create(Basket.of("b")).opened();
        assertThat(baskets.replace(Basket.of("b").withCount(1))).isEqualTo(baskets.load(KEY));
        var action = baskets.actions().replace(Basket.of("b").withCount(2));
        db.transaction(action).commit();
        assertThat(action.item()).isEqualTo(baskets.load(KEY));
        assertThat(action.item().opened()).isEqualTo(opened);

        for (int server = 0; server < 2; server++) {
            db.transaction(baskets.actions().replace(Basket.of("b").withCount(3)))
                    .token("once", Instant.EPOCH.plusSeconds(5))
                    .commit();
        }
        assertThat(baskets.load(KEY).opened()).isEqualTo(opened);

        Cart stored = carts.create(cart(0));
        Cart replaced = carts.async().replace(cart(1)).join();
        assertThat(replaced.opened).isEqualTo(stored.opened).isEqualTo(carts.load(CartTable.key("c")).opened);
        assertThat(replaced.version).isEqualTo(2);
        assertThat(replaced.remark).isEqualTo("not stored");
    }

    @Test
    void replaceKeepsTheTimeOfCreationOfARowThatCannotBeRead() {
        put("basket", Map.of("count", fromS("many"), "opened", fromS("2020-01-02T03:04:05+01:00")));

        Basket mended = baskets.replace(Basket.of("b"));

        assertThat(mended).isEqualTo(baskets.load(KEY));
        assertThat(mended.opened()).isEqualTo("2020-01-02T02:04:05Z");
    }

    private static Cart cart(long version) {
        Cart cart = new Cart();
        cart.id = "c";
        cart.version = version;
        cart.remark = "not stored";
        return cart;
    }

    @Test
    void aTimeOfCreationInThePrimaryKeyIsTheKeys() {
        Instant now = Instant.parse("2026-05-01T08:00:00Z");
        try (Dynamo stopped = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
                .clock(Clock.fixed(now, ZoneOffset.UTC))
                .build()) {
            Table<Errand> errands = ErrandTable.on(stopped);
            errands.createTable();

            Errand upserted = errands.upsert(ErrandTable.key("ann", Instant.EPOCH), ErrandTable.RANK.set(1));
            assertThat(upserted.sent()).isEqualTo(Instant.EPOCH);

            errands.create(new Errand("ann", null, 1, List.of(), 0));
            assertThat(errands.replace(new Errand("ann", null, 2, List.of(), 1)))
                    .isEqualTo(new Errand("ann", now, 2, List.of(), 2));
        }
    }
}
