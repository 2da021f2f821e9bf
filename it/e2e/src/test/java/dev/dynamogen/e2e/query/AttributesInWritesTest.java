package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.attribute.Update;
import dev.dynamogen.attribute.Where;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.servers.TestServer;
import dev.dynamogen.table.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** An update leaves what storing the whole item would, and a condition means in a write what it means in a query. */
class AttributesInWritesTest {
    private static final Dynamo db = Handles.fresh();
    private static final Table<Part> parts = Samples.filled(PartTable.on(db), List.of());
    private static final Table<Task> tasks = Samples.filled(TaskTable.on(db), List.of());

    private static Key<Part> stored(String bin) {
        return PartTable.keyOf(parts.store(
                new Part(bin, 1, "a", "red", null, null, 5, "top", null, Set.of("x"), null, new Part.Spot("hall", 2))));
    }

    @Test
    void nullAndEmptyValuesAreLeftAsStoringWouldLeaveThem() {
        Key<Part> key = stored("empty");

        parts.update(
                key,
                PartTable.COLOUR.set(null),
                PartTable.RANK.set(0),
                PartTable.GRADE.set(null),
                PartTable.TAGS.set(Set.of()),
                PartTable.SPOT.room().set(null));

        Part expected =
                new Part("empty", 1, "a", null, null, null, 0, null, null, Set.of(), null, new Part.Spot(null, 2));
        try (DynamoDbClient plain = TestServer.shared().clientBuilder().build()) {
            assertThat(plain.getItem(get -> get.tableName(parts.name())
                                    .key(key.attributes())
                                    .consistentRead(true))
                            .item())
                    .isEqualTo(PartCodec.INSTANCE.encode(expected));
        }
        assertThatThrownBy(() -> PartTable.SHELF.set(null)).hasMessageContaining("shelf is required");
    }

    @Test
    void absentNumbersAndListsCountAsEmpty() {
        Part part = parts.update(
                stored("absent"),
                PartTable.WEIGHT.subtract(BigDecimal.TEN),
                PartTable.SIZES.append(List.of(3)),
                PartTable.TAGS.add(Set.of()),
                PartTable.SPOT.floor().add(1));

        assertThat(part.weight()).isEqualByComparingTo("-10");
        assertThat(part.sizes()).containsExactly(3);
        assertThat(part.tags()).containsExactly("x");
        assertThat(part.spot()).isEqualTo(new Part.Spot("hall", 3));
    }

    @Test
    void aSetWhoseInitialMembersWouldComeBackIsChangedOnlyAsAWhole() {
        Table<Account> accounts = Samples.filled(AccountTable.on(db), List.of());
        Account account = new Account();
        account.id = "kim";
        Key<Account> key = AccountTable.keyOf(accounts.store(account));

        assertThatThrownBy(() -> AccountTable.ROLES.delete(Set.of("user"))).hasMessageContaining("use set(...)");
        assertThatThrownBy(() -> AccountTable.ROLES.add(Set.of("admin"))).hasMessageContaining("use set(...)");
        assertThat(accounts.update(key, AccountTable.ROLES.set(Set.of())).roles).isEmpty();
        assertThat(accounts.update(key, AccountTable.TAGS.add(Set.of("new"))).tags)
                .containsExactly("new");
        assertThat(accounts.update(key, AccountTable.TAGS.delete(Set.of("new"))).tags)
                .isEmpty();
    }

    @Test
    void aSumThatItsMemberCannotHoldIsNotStored() {
        Key<Part> key = stored("overflow");
        Part most = parts.update(key, PartTable.RANK.add(Integer.MAX_VALUE - 5));
        parts.update(key, PartTable.SPOT.floor().set(Integer.MIN_VALUE));

        assertThat(most.rank()).isEqualTo(Integer.MAX_VALUE);
        assertThatThrownBy(() -> parts.update(key, PartTable.RANK.add(1)))
                .isInstanceOf(ConditionFailedException.class)
                .hasMessageContaining("rank to stay within its type");
        assertThatThrownBy(() -> parts.update(most, PartTable.RANK.subtract(-1)))
                .isInstanceOf(ConditionFailedException.class);
        assertThatThrownBy(() -> parts.update(key, PartTable.SPOT.floor().subtract(1)))
                .isInstanceOf(ConditionFailedException.class);
        parts.update(key, PartTable.RANK.remove());
        assertThatThrownBy(() -> parts.update(key, PartTable.RANK.subtract(Integer.MIN_VALUE)))
                .isInstanceOf(ConditionFailedException.class);
        assertThat(parts.update(key, PartTable.RANK.add(Integer.MIN_VALUE)).rank())
                .isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void aSumThatAWrapperCannotHoldIsNotStored() {
        Table<Tally> tallies = Samples.filled(TallyTable.on(db), List.of());
        Tally.Count most = new Tally.Count(Short.MAX_VALUE);
        Tally.Count one = new Tally.Count((short) 1);
        Tally full = new Tally(
                "full", most, Optional.of(most), new Tally.Guess(OptionalInt.of(Integer.MAX_VALUE)), List.of(most));
        Key<Tally> key = TallyTable.keyOf(tallies.store(full));

        for (Update<Tally> tooMuch : List.of(
                TallyTable.HITS.add(one),
                TallyTable.MISSES.add(one),
                TallyTable.GUESS.add(new Tally.Guess(OptionalInt.of(1))),
                TallyTable.ROUNDS.at(0).add(one))) {
            assertThatThrownBy(() -> tallies.update(key, tooMuch))
                    .isInstanceOf(ConditionFailedException.class)
                    .hasMessageContaining("to stay within its type");
        }
        assertThat(tallies.consistentRead().load(key)).isEqualTo(full);
        assertThat(tallies.update(key, TallyTable.HITS.subtract(one)).hits().value())
                .isEqualTo((short) 32_766);
        assertThatThrownBy(() -> TallyTable.GUESS.add(new Tally.Guess(OptionalInt.empty())))
                .hasMessageContaining("guess cannot be changed by an empty amount");
    }

    @Test
    void absenceCountsAsTheDefault() {
        Key<Part> key = stored("default");
        parts.update(key, PartTable.GRADE.remove());

        assertThatThrownBy(() -> parts.remove(key, PartTable.GRADE.ne("std")))
                .isInstanceOf(ConditionFailedException.class);
        assertThat(parts.removeReturning(key, PartTable.GRADE.eq("std"))).isPresent();
    }

    @Test
    @Tag("not-moto") // It fails with HTTP 500 on size() of an absent attribute.
    void aMemberInsideAnIndexKeyIsTestedAsAQueryTestsIt() {
        List<Locker> all = List.of(
                new Locker("1", "north", "a", "1"),
                new Locker("2", "nor", "ab", "2"),
                new Locker("3", "west", "b", "1"),
                new Locker("4", null, "c", "1"));
        Table<Locker> lockers = Samples.filled(LockerTable.on(db), all);
        Map<Where<Locker>, String> matches = Map.ofEntries(
                Map.entry(LockerTable.ZONE.eq("nor"), "2"),
                Map.entry(LockerTable.ZONE.ne("nor"), "134"),
                Map.entry(LockerTable.ZONE.isNull(), "4"),
                Map.entry(LockerTable.ZONE.gt("nor"), "13"),
                Map.entry(LockerTable.ZONE.between("a", "o"), "12"),
                Map.entry(LockerTable.ZONE.contains("t"), "13"),
                Map.entry(LockerTable.ZONE.size().ge(4), "13"),
                Map.entry(LockerTable.AISLE.in("a", "b", "a#1"), "13"),
                Map.entry(LockerTable.AISLE.beginsWith("a"), "12"));

        matches.forEach((where, ids) -> {
            List<Locker> expected =
                    all.stream().filter(locker -> ids.contains(locker.id())).toList();
            assertThat(lockers.where(where).scan().getAll()).containsExactlyInAnyOrderElementsOf(expected);
            for (Locker locker : all) {
                if (expected.contains(locker)) {
                    assertThat(lockers.store(locker, where)).isEqualTo(locker);
                } else {
                    assertThatThrownBy(() -> lockers.store(locker, where)).isInstanceOf(ConditionFailedException.class);
                }
            }
        });
        for (Where<Locker> untestable :
                List.of(LockerTable.BAY.eq("1"), LockerTable.AISLE.gt("a"), LockerTable.ZONE.contains("z"))) {
            assertThatThrownBy(() -> lockers.store(all.get(0), untestable))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("stored only inside the key");
        }
    }

    @Test
    void aMemberInsideTheKeyCanBeTested() {
        Key<Task> key = TaskTable.keyOf(tasks.store(new Task("a", "p1", 7, null, null, "open", null)));

        assertThatThrownBy(() -> tasks.remove(key, TaskTable.NUMBER.gt(7)))
                .isInstanceOf(ConditionFailedException.class);
        assertThat(tasks.removeReturning(key, TaskTable.NUMBER.ge(7).and(TaskTable.PROJECT.beginsWith("p"))))
                .isPresent();
    }
}
