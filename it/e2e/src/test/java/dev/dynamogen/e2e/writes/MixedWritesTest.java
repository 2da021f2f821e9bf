package dev.dynamogen.e2e.writes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.attribute.Update;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.writes.Tracker.State;
import dev.dynamogen.e2e.writes.Tracker.Task;
import dev.dynamogen.item.Key;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Every kind of write at random, against a model in plain Java. After each, the stored row is what a put would store. */
@net.jqwik.api.Tag("not-dynalite")
class MixedWritesTest {
    private static final String TABLE = "mixed-writes";

    private final Dynamo db = Handles.shared();
    private final Table<Task> tasks = TaskTable.on(db, TABLE);

    @Property(seed = "5", tries = 8, shrinking = ShrinkingMode.OFF)
    void derivedKeysAndVersionsAreRightAfterEachWrite(@ForAll Random random) {
        tasks.createTable();
        String project = UUID.randomUUID().toString();
        Key<Task> key = TaskTable.key(project, 42);
        Task stored = null;
        for (int step = 0; step < 40; step++) {
            Task wanted = new Task(
                    project,
                    42,
                    random.nextInt(3) == 0 ? null : "u" + random.nextInt(3),
                    random.nextInt(100),
                    random.nextInt(3) == 0 ? null : random.nextBoolean() ? State.OPEN : State.DONE,
                    random.nextInt(9),
                    stored == null ? 0 : stored.version());
            stored = write(random, key, stored, wanted);
            assertThat(RawRows.get(TABLE, key))
                    .as("step %d", step)
                    .isEqualTo(stored == null ? Map.of() : TaskCodec.INSTANCE.encode(stored));
        }
    }

    /** Makes one write, and returns what should then be stored. */
    private Task write(Random random, Key<Task> key, Task stored, Task wanted) {
        Update<Task> owner = TaskTable.OWNER.set(wanted.owner());
        Update<Task> rank = TaskTable.RANK.set(wanted.rank());
        Update<Task> state = TaskTable.STATE.set(wanted.state());
        Update<Task> hours = TaskTable.HOURS.set(wanted.hours());
        // The first seven work on a missing item too.
        switch (random.nextInt(stored == null ? 7 : 15)) {
            case 0 -> tasks.store(wanted);
            case 1 -> TrackerTable.on(db, TABLE).async().store(wanted).join();
            case 2 -> tasks.uncheckedBatches().storeAll(List.of(wanted));
            case 3 -> tasks.upsert(key, owner, rank, state, hours);
            case 4 -> db.transaction(tasks.actions().store(wanted)).commit();
            case 5 ->
                db.transaction(tasks.actions().upsert(key, owner, rank, state, hours))
                        .commit();
            case 6 ->
                assertThat(stored == null ? tasks.create(wanted) : tasks.replace(wanted))
                        .isEqualTo(next(wanted));
            case 7 -> tasks.update(stored, owner, rank, state, hours);
            case 8 -> {
                tasks.async().update(key, state).join();
                return next(new Task(
                        stored.project(),
                        42,
                        stored.owner(),
                        stored.rank(),
                        wanted.state(),
                        stored.hours(),
                        stored.version()));
            }
            case 9 -> {
                db.transaction(tasks.actions().update(stored, owner, rank)).commit();
                return next(new Task(
                        stored.project(),
                        42,
                        wanted.owner(),
                        wanted.rank(),
                        stored.state(),
                        stored.hours(),
                        stored.version()));
            }
            case 10 -> {
                tasks.update(key, "ADD hours :h", Map.of(), Map.of(":h", AttributeValue.fromN("2")));
                return next(new Task(
                        stored.project(),
                        42,
                        stored.owner(),
                        stored.rank(),
                        stored.state(),
                        stored.hours() + 2,
                        stored.version()));
            }
            case 11 -> {
                assertThatThrownBy(() -> tasks.store(next(wanted))).isInstanceOf(ConditionFailedException.class);
                assertThatThrownBy(() -> tasks.update(key, TaskTable.RANK.add(1)))
                        .isInstanceOf(IllegalArgumentException.class);
                return stored;
            }
            case 12 -> {
                tasks.remove(stored);
                return null;
            }
            case 13 -> {
                db.transaction(tasks.actions().remove(stored)).commit();
                return null;
            }
            default ->
                db.transaction(tasks.actions().replace(wanted)).async().commit().join();
        }
        return next(wanted);
    }

    private static Task next(Task task) {
        return new Task(
                task.project(),
                task.number(),
                task.owner(),
                task.rank(),
                task.state(),
                task.hours(),
                task.version() + 1);
    }
}
