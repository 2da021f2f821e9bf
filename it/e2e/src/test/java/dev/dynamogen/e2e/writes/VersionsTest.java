package dev.dynamogen.e2e.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

class VersionsTest {
    private static final Instant NOW = Instant.parse("2026-05-01T08:00:00Z");
    private static final Instant LATER = NOW.plusSeconds(90);
    private static final Dynamo DB =
            Handles.builder().clock(Clock.fixed(NOW, ZoneOffset.UTC)).build();
    private static final Dynamo LATER_DB =
            Handles.builder().clock(Clock.fixed(LATER, ZoneOffset.UTC)).build();

    private final Table<Account> accounts = AccountTable.on(DB);
    private final Table<Account> later = AccountTable.on(LATER_DB);

    @BeforeAll
    static void createTable() {
        AccountTable.on(DB).createTable();
    }

    @AfterAll
    static void close() {
        DB.close();
        LATER_DB.close();
    }

    @Test
    void storeReturnsTheItemWithItsNewVersionAndTimes() {
        Account first = accounts.store(Account.of("stamps", 10));
        Account second = later.store(first.withBalance(20));

        assertThat(first).isEqualTo(new Account("stamps", 10, 1, NOW, NOW));
        assertThat(second)
                .isEqualTo(new Account("stamps", 20, 2, NOW, LATER))
                .isEqualTo(accounts.load(AccountTable.key("stamps")));
    }

    @Test
    void everyWriteThatIsGivenAStaleItemFails() {
        Account unsaved = Account.of("stale", 10);
        Account stale = accounts.store(unsaved);
        Account current = accounts.store(stale);

        List<Runnable> writes = List.of(
                () -> accounts.store(unsaved),
                () -> accounts.store(stale),
                () -> accounts.replace(stale),
                () -> accounts.storeReturning(stale),
                () -> accounts.remove(stale),
                () -> accounts.removeReturning(stale),
                () -> accounts.update(stale, AccountTable.BALANCE.add(1L)));
        writes.forEach(write -> assertThatThrownBy(write::run)
                .isInstanceOf(ConditionFailedException.class)
                .hasMessageContaining("version"));
        assertThat(accounts.removeReturning(current)).contains(current);
    }

    @Test
    @Tag("not-dynalite")
    void aFailedConditionCarriesTheCurrentItem() {
        Account stale = accounts.store(Account.of("carried", 10));
        Account current = accounts.update(AccountTable.key("carried"), AccountTable.BALANCE.add(5L));
        try {
            accounts.store(stale.withBalance(0));
            throw new AssertionError("A stale item was stored");
        } catch (ConditionFailedException conflict) {
            Optional<Account> theirs = conflict.item(AccountCodec.INSTANCE);
            assertThat(theirs).contains(current);
            assertThat(conflict).hasCauseInstanceOf(ConditionalCheckFailedException.class);
        }
    }

    @Test
    void writesByKeyRaiseTheVersion() {
        Key<Account> key = AccountTable.key("by-key");

        assertThat(accounts.upsert(key, AccountTable.BALANCE.add(30L)))
                .isEqualTo(new Account("by-key", 30, 1, NOW, NOW));
        assertThat(later.upsert(key, AccountTable.BALANCE.add(30L)))
                .isEqualTo(new Account("by-key", 60, 2, NOW, LATER));
        assertThat(accounts.update(key, "SET balance = :b", Map.of(), Map.of(":b", AttributeValue.fromN("1")))
                        .version())
                .isEqualTo(3);
        assertThatThrownBy(() -> accounts.update(key, AccountTable.VERSION.set(9L)))
                .hasMessageContaining("every write sets it");
    }

    @Test
    void aRowFromBeforeTheVersionCountsAsVersionZero() {
        try (DynamoDbClient sdk = TestServer.shared().clientBuilder().build()) {
            sdk.putItem(put -> put.tableName("account")
                    .item(Map.of("id", AttributeValue.fromS("older"), "balance", AttributeValue.fromN("3"))));
        }

        assertThat(accounts.replace(accounts.load(AccountTable.key("older"))).version())
                .isEqualTo(1);
    }

    @Test
    void batchesRefuseVersionedTypesUnlessToldToGoAhead() {
        List<Account> batch = List.of(Account.of("batch", 1));

        assertThatThrownBy(() -> accounts.storeAll(batch)).hasMessageContaining("uncheckedBatches()");
        assertThatThrownBy(() -> accounts.removeAll(batch)).hasMessageContaining("uncheckedBatches()");
        accounts.uncheckedBatches().storeAll(batch);
        assertThat(accounts.load(AccountTable.key("batch")).version()).isEqualTo(1);
    }

    @Test
    void aStoredNullCountsAsVersionZero() {
        try (DynamoDbClient sdk = TestServer.shared().clientBuilder().build()) {
            sdk.putItem(put -> put.tableName("account")
                    .item(Map.of("id", AttributeValue.fromS("null"), "version", AttributeValue.fromNul(true))));
        }

        assertThat(accounts.update(accounts.load(AccountTable.key("null")), AccountTable.BALANCE.add(1L))
                        .version())
                .isEqualTo(1);
    }
}
