package dev.dynamogen.e2e.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.e2e.saves.Basket.Entry;
import dev.dynamogen.e2e.saves.Basket.Phase;
import dev.dynamogen.e2e.saves.Basket.Spot;
import dev.dynamogen.e2e.writes.Account;
import dev.dynamogen.e2e.writes.AccountTable;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.result.TransactionFailedException;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a save checks, sends and keeps. */
class SaveTest extends OnSharedRows {
    @Test
    void aSaveChecksTheVersionAndSetsTheTimestamps() {
        accounts.create(Account.of("a", 10));
        Key<Account> key = AccountTable.key("a");
        Account before = accounts.load(key);
        Account saved = accounts.save(before, before.withBalance(25));

        assertThat(saved).isEqualTo(accounts.load(key));
        assertThat(saved.version()).isEqualTo(2);
        assertThat(saved.changed()).isAfter(before.changed());
        assertThatThrownBy(() -> accounts.save(before, before.withBalance(1)))
                .isInstanceOf(ConditionFailedException.class);
        assertThatThrownBy(() -> accounts.save(saved, saved.withBalance(1), AccountTable.BALANCE.gt(99L)))
                .isInstanceOf(ConditionFailedException.class);
        assertThatThrownBy(() -> accounts.save(saved, Account.of("other", 1))).hasMessageContaining("primary key");

        Account paid = accounts.modify(key, account -> account.withBalance(account.balance() + 5));
        Account bare =
                accounts.async().save(paid, Account.of("a", paid.balance() + 1)).join();
        assertThat(bare)
                .isEqualTo(accounts.load(key))
                .isEqualTo(new Account("a", 31, 4, before.opened(), bare.changed()));
    }

    @Test
    void noChangeSendsNoWrite() {
        Account stored = accounts.create(Account.of("a", 10));
        requests.set(0);

        assertThat(accounts.save(stored, stored)).isEqualTo(stored);
        assertThat(accounts.save(stored, Account.of("a", 10))).isEqualTo(stored);
        assertThat(requests).hasValue(0);
        assertThat(accounts.modify(AccountTable.key("a"), account -> account)).isEqualTo(stored);
        assertThat(requests).hasValue(1);
    }

    @Test
    void withNoVersionOnlyChangesToTheSameValueConflict() {
        Basket read = baskets.create(Basket.of("b").withSpot(new Spot("a1", null)));
        requests.set(0);
        baskets.save(read, read.withSpot(new Spot("a2", null)).withTallies(Map.of("x", 1)));
        Basket both = baskets.save(read, read.withSpot(new Spot("a1", "top")).withTallies(Map.of("y", 2)));

        assertThat(requests).hasValue(2);
        assertThat(both).isEqualTo(read.withSpot(new Spot("a2", "top")).withTallies(Map.of("x", 1, "y", 2)));
        assertThatThrownBy(() -> baskets.save(read, read.withSpot(new Spot("a3", null))))
                .isInstanceOf(ConditionFailedException.class)
                .hasMessageContaining("spot.aisle to be as read");
        baskets.remove(KEY);
        assertThatThrownBy(() -> baskets.save(read, read.withOwner("o"))).isInstanceOf(ConditionFailedException.class);
        assertThatThrownBy(() -> baskets.modify(KEY, basket -> basket)).isInstanceOf(ItemNotFoundException.class);
    }

    @Test
    void aRowThatSpellsItsValuesOtherwiseIsStillAsItWasRead() {
        UUID voter = UUID.fromString("abcdefab-0000-4000-8000-000000000001");
        Basket read = foreign(Map.of(
                "due", fromS("2026-05-01T10:00:00+02:00"),
                "owner", fromNul(true),
                "spot", fromM(Map.of("aisle", fromS("a1"), "shelf", fromNul(true), "floor", NEW)),
                "votes", fromM(Map.of(voter.toString().toUpperCase(Locale.ROOT), fromN("1"))),
                "extra", NEW));
        Basket changed = read.withDue(Instant.EPOCH)
                .withOwner("o")
                .withCount(1)
                .withSpot(new Spot("a1", "top"))
                .withVotes(Map.of())
                .withTallies(Map.of("x", 1));

        assertThat(baskets.save(read, changed)).isEqualTo(changed).isEqualTo(baskets.load(KEY));
        assertThat(row()).containsEntry("extra", NEW).doesNotContainKey("opened");
        assertThat(row().get("spot").m()).containsEntry("floor", NEW);
    }

    @Test
    void aConstantOfANewerClassSurvivesAndIsNeverWritten() {
        AttributeValue newer = fromM(Map.of("sku", fromS("b"), "quantity", fromN("1"), "phase", fromS("LOST")));
        Basket read = foreign(Map.of("phase", fromS("LOST"), "entries", fromL(List.of(entry("a", 1), newer))));
        Basket saved =
                baskets.save(read, read.withCount(2).withEntries(read.entries().subList(1, 2)));

        assertThat(row()).containsEntry("phase", fromS("LOST")).containsEntry("entries", fromL(List.of(newer)));
        Basket open = baskets.save(saved, saved.withPhase(Phase.OPEN));
        assertThatThrownBy(() -> baskets.save(open, open.withPhase(Phase.OTHER)))
                .hasMessageContaining("@UnknownValue");
        assertThat(row()).containsEntry("phase", fromS("OPEN"));
    }

    @Test
    void aSetKeepsTheConstantsOfANewerClass() {
        engine.createTables(List.of(DocketTable.DEFINITION));
        put(
                "docket",
                Map.of(
                        "phases",
                        AttributeValue.fromSs(List.of("OPEN", "LOST", "FOUND")),
                        "clerk",
                        fromS("ann"),
                        "version",
                        fromN("1")));
        Table<Docket> dockets = DocketTable.on(db);
        Docket read = dockets.load(DocketTable.key("b"));
        dockets.save(read, new Docket("b", Set.of(Phase.HELD, Phase.OTHER), "ann", null, 1));

        assertThat(row("docket", DocketTable.key("b")).get("phases").ss())
                .containsExactlyInAnyOrder("HELD", "LOST", "FOUND");
    }

    @Test
    void aSaveWorksInATransaction() {
        Basket read = foreign(Map.of("entries", fromL(List.of(entry("a", 1)))));
        Account account = accounts.create(Account.of("a", 10));
        Account still = accounts.create(Account.of("still", 1));
        var debit = accounts.actions().save(account, account.withBalance(7));
        Transaction purchase = db.transaction(
                        debit,
                        accounts.actions().save(still, still),
                        baskets.actions().save(read, read.withEntries(List.of(new Entry("a", 2, null)))))
                .token("purchase");
        purchase.commit();
        purchase.async().commit().join();

        assertThat(accounts.scan().toList()).containsExactlyInAnyOrder(debit.item(), still);
        assertThat(row().get("entries").l()).containsExactly(entry("a", 2));
        assertThatThrownBy(() -> db.transaction(accounts.actions().save(account, account))
                        .commit())
                .isInstanceOf(TransactionFailedException.class);
    }
}
