package dev.dynamogen.e2e.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.e2e.saves.Basket.Phase;
import dev.dynamogen.e2e.writes.TaskCodec;
import dev.dynamogen.e2e.writes.TaskTable;
import dev.dynamogen.e2e.writes.Tracker.State;
import dev.dynamogen.e2e.writes.Tracker.Task;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Index keys follow a save, and an update of an item that is at hand. */
class RebuiltKeysTest extends OnSharedRows {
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
    void anUpdateThatRebuildsAKeyMaySetAnElementFarPastTheEnd() {
        Table<Errand> errands = ErrandTable.on(db);
        errands.createTable();
        Errand errand = errands.create(new Errand("ann", null, 1, List.of("first"), 0));

        Errand updated =
                errands.update(errand, ErrandTable.STOPS.at(Integer.MAX_VALUE).set("last"), ErrandTable.RANK.add(1));

        assertThat(updated).isEqualTo(new Errand("ann", errand.sent(), 2, List.of("first", "last"), 2));
        assertThat(row("errand", ErrandTable.keyOf(updated))).containsEntry("rankPK", fromS("r#02"));
    }
}
