package dev.dynamogen.e2e.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.writes.TaskTable;
import dev.dynamogen.e2e.writes.Tracker;
import dev.dynamogen.e2e.writes.Tracker.State;
import dev.dynamogen.e2e.writes.Tracker.Task;
import dev.dynamogen.e2e.writes.TrackerTable;
import dev.dynamogen.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A pass that modifies every item of a type. */
class RewriteTest extends OnSharedRows {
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
