package dev.dynamogen.e2e.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.Dynamo;
import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.saves.Basket.Entry;
import dev.dynamogen.e2e.saves.Basket.Phase;
import dev.dynamogen.e2e.saves.Basket.Spot;
import dev.dynamogen.e2e.writes.Account;
import dev.dynamogen.e2e.writes.AccountTable;
import dev.dynamogen.e2e.writes.TaskCodec;
import dev.dynamogen.e2e.writes.TaskTable;
import dev.dynamogen.e2e.writes.Tracker;
import dev.dynamogen.e2e.writes.Tracker.State;
import dev.dynamogen.e2e.writes.Tracker.Task;
import dev.dynamogen.e2e.writes.TrackerTable;
import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.result.ItemNotFoundException;
import dev.dynamogen.result.TransactionFailedException;
import dev.dynamogen.table.Table;
import dev.dynamogen.transaction.Transaction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

@Tag("own-engine")
class SaveTest {
    private static final Key<Basket> KEY = BasketTable.key("b");
    private static final AttributeValue NEW = fromS("from a newer class");

    private final EmbeddedDynamo engine = EmbeddedDynamo.start()
            .createTables(List.of(
                    BasketTable.DEFINITION, CartTable.DEFINITION, AccountTable.DEFINITION, TrackerTable.DEFINITION));
    private final DynamoDbClient sdk = engine.clientBuilder().build();
    private final AtomicLong requests = new AtomicLong();
    private final Dynamo db = Handles.on(engine.clientBuilder(), engine.asyncClientBuilder())
            .listener(call -> requests.addAndGet(call.requests()))
            .build();
    private final Table<Basket> baskets = BasketTable.on(db);
    private final Table<Account> accounts = AccountTable.on(db);
    private final Table<Cart> carts = CartTable.on(db);
    private final Table<Task> tasks = TaskTable.on(db);

    @AfterEach
    void close() {
        db.close();
        sdk.close();
        engine.close();
    }

    private void put(String table, Map<String, AttributeValue> attributes) {
        Map<String, AttributeValue> row = new HashMap<>(attributes);
        row.put("id", fromS("b"));
        sdk.putItem(put -> put.tableName(table).item(row));
    }

    private Basket foreign(Map<String, AttributeValue> attributes) {
        put("basket", attributes);
        return baskets.load(KEY);
    }

    private Map<String, AttributeValue> row(String table, Key<?> key) {
        return sdk.getItem(get -> get.tableName(table).key(key.attributes())).item();
    }

    private Map<String, AttributeValue> row() {
        return row("basket", KEY);
    }

    private static AttributeValue entry(String sku, int quantity) {
        return fromM(Map.of("sku", fromS(sku), "quantity", fromN("" + quantity), "note", fromS("of " + sku)));
    }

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
    void unknownAttributesMoveWithTheirElements() {
        Basket read = foreign(Map.of("entries", fromL(List.of(entry("a", 1), entry("b", 1), entry("c", 1)))));
        Basket swapped = baskets.save(
                read,
                read.withEntries(List.of(new Entry("c", 1, null), new Entry("b", 5, null), new Entry("a", 1, null))));
        assertThat(row().get("entries").l()).containsExactly(entry("c", 1), entry("b", 5), entry("a", 1));

        baskets.save(swapped, swapped.withEntries(List.of(new Entry("a", 7, null), new Entry("b", 5, null))));
        assertThat(row().get("entries").l()).containsExactly(entry("a", 7), entry("b", 5));
    }

    @Test
    void onlyTheChangedFieldOfAnElementIsSet() {
        List<UpdateItemRequest> sent = new ArrayList<>();
        ExecutionInterceptor spy = new ExecutionInterceptor() {
            @Override
            public void beforeExecution(Context.BeforeExecution context, ExecutionAttributes attributes) {
                sent.add((UpdateItemRequest) context.request());
            }
        };
        Basket read =
                baskets.create(Basket.of("b").withEntries(List.of(new Entry("a", 1, null), new Entry("b", 1, null))));

        try (DynamoDbClient client = engine.clientBuilder()
                        .overrideConfiguration(config -> config.addExecutionInterceptor(spy))
                        .build();
                Dynamo spied = Dynamo.of(client)) {
            BasketTable.on(spied)
                    .save(read, read.withEntries(List.of(new Entry("a", 1, null), new Entry("b", 2, null))));
        }

        assertThat(sent).singleElement().satisfies(request -> {
            assertThat(request.updateExpression()).matches("SET #\\w+\\[1]\\.#\\w+=:\\w+");
            assertThat(request.expressionAttributeNames().values())
                    .containsExactlyInAnyOrder("id", "entries", "quantity");
        });
    }

    @Test
    void randomEditsOfAListLeaveEachElementItsOwnAttributes() {
        Random random = new Random(17);
        for (int round = 0; round < 100; round++) {
            Basket read = foreign(Map.of(
                    "entries",
                    fromL(IntStream.range(0, 6).mapToObj(i -> entry("s" + i, 1)).toList())));
            List<Entry> entries = new ArrayList<>(read.entries());
            entries.removeIf(entry -> random.nextInt(6) == 0);
            entries.replaceAll(entry -> new Entry(entry.sku(), 1 + random.nextInt(2), null));
            if (random.nextBoolean()) {
                Collections.shuffle(entries, random);
            }
            baskets.save(read, read.withEntries(entries));

            assertThat(row().get("entries").l())
                    .isEqualTo(entries.stream()
                            .map(entry -> entry(entry.sku(), entry.quantity()))
                            .toList());
        }
    }

    @Test
    void anElementThatHasMovedIsNotMistakenForItsSuccessor() {
        Entry a = new Entry("a", 1, null);
        Entry b = new Entry("b", 1, null);
        Basket read = baskets.create(Basket.of("b").withEntries(List.of(a, b)));
        baskets.save(read, read.withEntries(List.of(b, a)));

        assertThatThrownBy(() -> baskets.save(read, read.withEntries(List.of(new Entry("a", 2, null), b))))
                .isInstanceOf(ConditionFailedException.class);
    }

    @Test
    void aMutableItemWithAVersionKeepsWhatItsElementsHoldBesides() {
        put("cart", Map.of("version", fromN("3"), "entries", fromL(List.of(entry("a", 1), entry("b", 2)))));
        Cart before = carts.load(CartTable.key("b"));
        Cart after = carts.load(CartTable.key("b"));
        after.entries.remove(0);
        carts.save(before, after);
        Cart last = carts.modify(CartTable.key("b"), cart -> {
            cart.entries.add(new Entry("c", 3, null));
            return cart;
        });

        assertThat(last.version).isEqualTo(5);
        assertThat(row("cart", CartTable.key("b")).get("entries").l())
                .hasSize(2)
                .startsWith(entry("b", 2));
        assertThatThrownBy(() -> carts.save(last, last)).hasMessageContaining("change a copy");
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
    void indexKeysFollowAndWhatTheyAreBuiltFromIsChecked() {
        Basket read = baskets.create(Basket.of("b").withOwner("o").withPhase(Phase.OPEN));
        Basket held = baskets.save(read, read.withPhase(Phase.HELD));
        assertThat(row()).isEqualTo(BasketCodec.INSTANCE.encode(held)).containsKey("heldSK");

        assertThatThrownBy(() -> baskets.save(read, read.withCount(4))).isInstanceOf(ConditionFailedException.class);
        baskets.save(held, held.withPhase(Phase.OPEN));
        assertThat(row()).doesNotContainKeys("heldPK", "heldSK");

        Basket unindexed = foreign(Map.of("owner", fromS("o"), "phase", fromS("HELD")));
        baskets.save(unindexed, unindexed.withCount(4));
        assertThat(row()).containsEntry("heldPK", fromS("o#o")).containsEntry("heldSK", fromS("004"));
    }

    @Test
    void aRowWhoseValuesFitNoKeyCanBeChangedAndMended() {
        Basket read = foreign(Map.of("owner", fromS("o"), "phase", fromS("HELD"), "count", fromN("5000")));
        Basket saved = baskets.save(read, read.withDue(Instant.EPOCH));
        assertThatThrownBy(() -> baskets.save(saved, saved.withCount(6000))).hasMessageContaining("0 to 999");
        assertThat(row()).doesNotContainKey("heldSK");

        baskets.rewrite(basket -> basket.withCount(999));
        assertThat(row()).containsEntry("heldSK", fromS("999")).containsKey("due");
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
    void aChangeTooLargeForAnExpressionSetsWholeAttributes() {
        Basket read = foreign(Map.of(
                "tallies", fromM(Map.of()),
                "entries",
                        fromL(IntStream.range(0, 900)
                                .mapToObj(i -> entry("s" + i, 1))
                                .toList())));
        baskets.save(read, read.withTallies(Map.of("theirs", 1)));
        Basket saved = baskets.save(
                read,
                read.withEntries(read.entries().stream()
                                .map(entry -> new Entry(entry.sku(), 2, null))
                                .toList())
                        .withTallies(IntStream.range(0, 900).boxed().collect(Collectors.toMap(i -> "t" + i, i -> i))));

        assertThat(saved.tallies()).hasSize(901);
        assertThat(row().get("entries").l())
                .isEqualTo(
                        IntStream.range(0, 900).mapToObj(i -> entry("s" + i, 2)).toList());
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

    @Test
    void anUpdateFillsANullAndRebuildsAKeyAtOnce() {
        engine.createTables(List.of(DocketTable.DEFINITION));
        Table<Docket> dockets = DocketTable.on(db);
        Docket created = dockets.create(new Docket("b", Set.of(), "ann", null, 0));
        Map<String, AttributeValue> row = new HashMap<>(row("docket", DocketTable.key("b")));
        row.put("phases", fromNul(true));
        put("docket", row);

        Docket updated = dockets.update(
                created, DocketTable.PHASES.add(Set.of(Phase.OPEN)), DocketTable.CLERK.setIfAbsent("bob"));

        assertThat(updated).isEqualTo(new Docket("b", Set.of(Phase.OPEN), "ann", created.filed(), 2));
        assertThat(row("docket", DocketTable.key("b"))).isEqualTo(DocketCodec.INSTANCE.encode(updated));
    }

    private static Cart cart(long version) {
        Cart cart = new Cart();
        cart.id = "c";
        cart.version = version;
        cart.remark = "not stored";
        return cart;
    }

    @Test
    void anUpdateOfAVersionedItemBuildsKeysFromWhatIsStored() {
        Task task = tasks.create(new Task("p", 1, "ann", 3, State.OPEN, 0, 0));
        Task raised = tasks.update(task, TaskTable.RANK.add(2));
        assertThat(row("tracker", TaskTable.keyOf(task)))
                .isEqualTo(TaskCodec.INSTANCE.encode(new Task("p", 1, "ann", 5, State.OPEN, 0, 2)));

        Task unsaved = new Task("p", 1, "eve", 50, State.OPEN, 0, raised.version());
        Task lowered = tasks.update(unsaved, TaskTable.RANK.subtract(1));
        assertThat(row("tracker", TaskTable.keyOf(task)))
                .isEqualTo(TaskCodec.INSTANCE.encode(new Task("p", 1, "ann", 4, State.OPEN, 0, 3)));
        assertThat(tasks.update(lowered, TaskTable.OWNER.set("bob")).owner()).isEqualTo("bob");
        assertThatThrownBy(() -> tasks.update(task, TaskTable.RANK.add(1)))
                .isInstanceOf(ConditionFailedException.class);
    }

    @Test
    void aRewriteChangesTheItemsOfItsTypeAndReportsProgress() {
        IntStream.range(0, 60).forEach(i -> tasks.create(new Task("p" + i % 7, i, "ann", 1, null, i % 2, 0)));
        Table<Tracker> tracker = TrackerTable.on(db);
        tracker.store(new Tracker.Project("p1", "Title"));
        AtomicLong seen = new AtomicLong();
        UnaryOperator<Task> reassign = task -> task.hours() == 0
                ? task
                : new Task(task.project(), task.number(), "bob", task.rank(), State.OPEN, 0, task.version());

        long changed = tasks.onProgress(seen::set).rewrite(reassign);

        assertThat(changed).isEqualTo(30);
        assertThat(seen).hasValue(60);
        assertThat(tasks.where(TaskTable.OWNER.eq("bob")).getAll()).hasSize(30);
        assertThat(tasks.async().rewrite(reassign).join()).isZero();
        assertThat(tracker.async()
                        .rewrite(
                                row -> row instanceof Tracker.Project p ? new Tracker.Project(p.project(), "New") : row)
                        .join())
                .isOne();
    }

    @Test
    void aRewriteRedoesAnItemThatChangedAndHandsOnOneThatCannotBeRead() {
        put("basket", Map.of("count", fromS("many")));
        baskets.create(Basket.of("busy"));
        assertThatThrownBy(() -> baskets.rewrite(basket -> basket)).isInstanceOf(MappingException.class);

        List<MappingException> unread = new ArrayList<>();
        baskets.onUnreadable(unread::add)
                .async()
                .rewrite(basket -> {
                    if (basket.count() == 0) {
                        baskets.save(basket, basket.withCount(10));
                    }
                    return basket.withCount(basket.count() + 1);
                })
                .join();

        assertThat(unread).hasSize(1);
        assertThat(baskets.load(BasketTable.key("busy")).count()).isEqualTo(11);
    }
}
