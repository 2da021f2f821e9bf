package dev.dynamogen.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynamogen.Dynamo;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.item.Key;
import dev.dynamogen.partiql.PartiqlResults;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.OutcomeUnknownException;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.core.retry.RetryPolicy;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;

class LostRepliesTest extends OnFaultyEngine {
    private final VouchersQueries queries = new VouchersQueries(db);
    private Wallet stored;

    @BeforeEach
    void store() {
        stored = wallets.store(Wallet.of("w", 100).plus("first"));
    }

    /** Loses the first reply, and gives the exception after so many requests. */
    private OutcomeUnknownException unknown(int requests, Runnable write) {
        var log = engine.recordRequests();
        engine.faults().loseReplies(1);
        Throwable thrown = catchThrowable(write::run);
        Throwable failure = thrown instanceof CompletionException ? thrown.getCause() : thrown;
        assertThat(failure).isInstanceOf(OutcomeUnknownException.class).hasMessageContaining("may or may not");
        assertThat(Stream.of("PutItem", "UpdateItem", "DeleteItem", "ExecuteStatement")
                        .mapToLong(log::count)
                        .sum())
                .isEqualTo(requests);
        return (OutcomeUnknownException) failure;
    }

    @Test
    void whatIsUnsafeToRepeatIsSentOnce() {
        unknown(1, () -> wallets.update(KEY, WalletTable.BALANCE.ge(30L), WalletTable.BALANCE.subtract(30L)));
        unknown(
                1,
                () -> wallets.async()
                        .upsert(KEY, WalletTable.LOG.append(List.of("a", "b")))
                        .join());
        unknown(1, () -> wallets.update(KEY, WalletTable.LOG.at(0).remove()));
        unknown(1, () -> wallets.update(KEY, "ADD balance :n", Map.of(), Map.of(":n", AttributeValue.fromN("5"))));
        unknown(
                1,
                () -> onWallet("UPDATE wallet SET balance = balance + 2 WHERE id = 'w'")
                        .execute());
        unknown(
                1,
                () -> onWallet("UPDATE wallet SET owner = 'o' WHERE id = 'w' RETURNING ALL OLD *")
                        .async()
                        .execute()
                        .join());
        unknown(
                1,
                () -> db.partiql()
                        .write("UPDATE wallet SET balance = balance + 1 WHERE id = 'w'")
                        .execute());

        assertThat(wallets.load(KEY).balance()).isEqualTo(79);
        assertThat(wallets.load(KEY).log()).containsExactly("a", "b");
        unknown(1, () -> vouchers.storeReturning(new Voucher("v", "ada", null)));
        unknown(1, () -> queries.consume("v"));
        unknown(1, () -> wallets.removeReturning(KEY));
    }

    @Test
    void aConditionThatFailsOnTheSecondAttemptIsNoRefusal() {
        assertThat(unknown(2, () -> wallets.store(stored.plus("a"))).item(WalletCodec.INSTANCE))
                .contains(wallets.load(KEY));
        Wallet second = wallets.load(KEY);
        unknown(2, () -> wallets.update(second, WalletTable.BALANCE.add(1L)));
        unknown(2, () -> wallets.update(KEY, WalletTable.VERSION.eq(3L), WalletTable.BALANCE.add(1L)));
        unknown(
                2,
                () -> onWallet("UPDATE wallet SET balance = balance + 1 WHERE id = 'w' AND version = 4")
                        .execute());
        assertThat(wallets.load(KEY).balance()).isEqualTo(105);

        unknown(
                2,
                () -> onWallet("DELETE FROM wallet WHERE id = 'w' AND version = 5 RETURNING ALL OLD *")
                        .execute());
        unknown(2, () -> vouchers.async().create(new Voucher("v", "ada", null)).join());
        assertThat(unknown(2, () -> queries.claim("c", "bob")).item(VoucherCodec.INSTANCE))
                .contains(new Voucher("c", "bob", null));
    }

    @Test
    void whatIsSafeToRepeatSucceeds() {
        List<Runnable> writes = List.of(
                () -> vouchers.store(new Voucher("v", "ada", null)),
                () -> vouchers.remove(VoucherTable.key("v")),
                () -> wallets.update(KEY, WalletTable.OWNER.set("ada"), WalletTable.TAGS.add(Set.of("t"))),
                () -> onWallet("UPDATE wallet SET balance = 7 WHERE id = 'w'").execute(),
                () -> db.transaction(wallets.actions().update(KEY, WalletTable.BALANCE.add(1L)))
                        .commit(),
                () -> db.partiql()
                        .transaction(onWallet("UPDATE wallet SET balance = balance + 1 WHERE id = 'w'"))
                        .commit());
        for (Runnable write : writes) {
            engine.faults().loseReplies(2);
            write.run();
        }

        assertThat(wallets.load(KEY))
                .extracting(Wallet::balance, Wallet::owner, Wallet::tags)
                .containsExactly(9L, "ada", Set.of("t"));
    }

    @Test
    void throttlingIsRetriedAndLeavesNoDoubt() {
        engine.faults().throttleNext(2);
        assertThat(wallets.update(KEY, WalletTable.BALANCE.add(1L)).balance()).isEqualTo(102);

        engine.faults().throttleNext(2);
        assertThatThrownBy(() -> wallets.store(stored)).isInstanceOf(ConditionFailedException.class);
        engine.faults().throttleNext(4);
        assertThatThrownBy(() -> wallets.update(KEY, WalletTable.BALANCE.add(1L)))
                .isInstanceOf(ProvisionedThroughputExceededException.class);
    }

    @Test
    void aTransactionThatNeverGetsItsReplyIsUnknown() {
        engine.faults().loseReplies(4);

        assertThatThrownBy(db.transaction(wallets.actions().update(KEY, WalletTable.BALANCE.add(1L)))::commit)
                .isInstanceOf(OutcomeUnknownException.class);
        assertThat(wallets.load(KEY).balance()).isEqualTo(102);
    }

    @Test
    void atLeastOnceRepeats() {
        engine.faults().loseReplies(1);

        assertThat(wallets.atLeastOnce()
                        .update(KEY, WalletTable.BALANCE.add(1L))
                        .balance())
                .isEqualTo(103);
    }

    @Test
    void aBatchSendsAgainOnlyWhatIsSafe() {
        var sum = onWallet("UPDATE wallet SET balance = balance + 1 WHERE id = 'w'");
        var claim = queries.statements().claim("c", "bob");
        var plain = onVoucher("DELETE FROM voucher WHERE code = 'gone'");
        var later = onWallet("UPDATE wallet SET owner = 'ada' WHERE id = 'w'");
        engine.faults().loseReplies(1);

        PartiqlResults results = db.partiql().batch(sum, claim, plain, later).tryExecute();

        assertThat(results.failed()).containsExactly(sum, claim);
        assertThatThrownBy(() -> results.get(sum)).isInstanceOf(OutcomeUnknownException.class);
        assertThatThrownBy(() -> results.get(claim)).isInstanceOf(OutcomeUnknownException.class);
        assertThat(wallets.load(KEY)).extracting(Wallet::balance, Wallet::owner).containsExactly(102L, "ada");
    }

    @Test
    void aBatchCannotTellWhatADeleteWithNoReplyRemoved() {
        var delete = onWallet("DELETE FROM wallet WHERE id = 'w' RETURNING ALL OLD *");
        engine.faults().loseReplies(1);

        PartiqlResults results = db.partiql().batch(delete).tryExecute();

        assertThatThrownBy(() -> results.get(delete)).isInstanceOf(OutcomeUnknownException.class);
        assertThat(wallets.find(KEY)).isEmpty();
    }

    @SuppressWarnings("deprecation") // Users still configure a RetryPolicy.
    static Stream<Consumer<ClientOverrideConfiguration.Builder>> retrySettings() {
        return Stream.concat(
                Stream.of(
                        client -> {},
                        client -> client.retryPolicy(RetryPolicy.defaultRetryPolicy()),
                        client -> client.retryStrategy(retries -> retries.maxAttempts(2))),
                Stream.of(RetryMode.values())
                        .<Consumer<ClientOverrideConfiguration.Builder>>map(
                                mode -> client -> client.retryStrategy(mode)));
    }

    @ParameterizedTest
    @MethodSource("retrySettings")
    void itHoldsOnAnyClientWithAnyRetrySetting(Consumer<ClientOverrideConfiguration.Builder> retries) {
        try (var client = engine.clientBuilder().overrideConfiguration(retries).build();
                var asyncClient = engine.asyncClientBuilder()
                        .overrideConfiguration(retries)
                        .build();
                Dynamo built = Dynamo.builder()
                        .client(engine.clientBuilder().overrideConfiguration(retries))
                        .build();
                Dynamo builtAsync = Dynamo.builder()
                        .asyncClient(engine.asyncClientBuilder().overrideConfiguration(retries))
                        .build()) {
            for (Dynamo given : List.of(Dynamo.of(client), Dynamo.of(asyncClient), built, builtAsync)) {
                Table<Wallet> table = WalletTable.on(given);
                unknown(1, () -> table.update(KEY, WalletTable.BALANCE.add(1L)));
                Wallet loaded = table.load(KEY);
                unknown(2, () -> table.store(loaded.plus("a")));
            }
        }
        assertThat(wallets.load(KEY).balance()).isEqualTo(109);
    }

    @Test
    void theClientsOwnTimeOutsStillHoldAndLeaveDoubt() {
        var impatient = engine.clientBuilder()
                .overrideConfiguration(client -> client.apiCallAttemptTimeout(Duration.ofSeconds(2)));
        try (Dynamo given = Dynamo.builder().client(impatient).build()) {
            engine.faults().delayReplies(1, Duration.ofHours(1));

            assertThatThrownBy(() -> WalletTable.on(given).update(KEY, WalletTable.BALANCE.add(1L)))
                    .isInstanceOf(OutcomeUnknownException.class)
                    .hasCauseInstanceOf(ApiCallAttemptTimeoutException.class);
        }
        assertThat(wallets.load(KEY).balance()).isEqualTo(102);
    }

    @Test
    void aFailureBeforeAnythingWasSentIsRetriedAndLeavesNoDoubt() throws IOException {
        URI nobody;
        try (ServerSocket closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            nobody = URI.create("http://127.0.0.1:" + closed.getLocalPort());
        }
        try (Dynamo refused = Handles.on(
                        TestServer.shared()
                                .overHttp(DynamoDbClient.builder())
                                .endpointOverride(nobody)
                                .overrideConfiguration(quickRetries()),
                        TestServer.shared()
                                .overHttp(DynamoDbAsyncClient.builder())
                                .endpointOverride(nobody)
                                .overrideConfiguration(client -> client.retryStrategy(AwsRetryStrategy.doNotRetry())))
                .build()) {
            Table<Wallet> table = WalletTable.on(refused);

            assertThatThrownBy(() -> table.update(KEY, WalletTable.BALANCE.add(1L)))
                    .isInstanceOf(SdkClientException.class)
                    .hasMessageContaining("Attempt Count: 4");
            assertThatThrownBy(table.async().update(KEY, WalletTable.BALANCE.add(1L))::join)
                    .cause()
                    .isInstanceOf(SdkClientException.class)
                    .hasRootCauseInstanceOf(ConnectException.class);
        }
        try (Dynamo anonymous = Dynamo.builder()
                .client(engine.clientBuilder().credentialsProvider(() -> {
                    throw SdkClientException.create("No credentials", new IOException("Read timed out"));
                }))
                .build()) {
            assertThatThrownBy(() -> WalletTable.on(anonymous).update(KEY, WalletTable.BALANCE.add(1L)))
                    .isInstanceOf(SdkClientException.class);
        }
    }

    @Test
    void aWriteWhoseItemCannotBeReadSaysThatItWasMade() {
        wallets.update(KEY, WalletTable.BALANCE.set(1L << 40));
        Table<OlderWallet> older = OlderWalletTable.on(db, "wallet");
        Key<OlderWallet> key = OlderWalletTable.key("w");
        var statement = db.partiql()
                .write(OlderWalletTable.TYPE, "UPDATE wallet SET owner = 'b' WHERE id = 'w' RETURNING ALL NEW *");

        Stream.<Runnable>of(
                        () -> older.update(key, OlderWalletTable.OWNER.set("a")),
                        statement::execute,
                        () -> db.partiql().batch(statement).execute().get(statement),
                        () -> older.removeReturning(key))
                .forEach(write -> assertThatThrownBy(write::run)
                        .hasMessageContaining("The write was made")
                        .isInstanceOfSatisfying(
                                MappingException.class,
                                failure -> assertThat(failure.wasWritten()).isTrue()));
        assertThat(wallets.find(KEY)).isEmpty();
    }
}
