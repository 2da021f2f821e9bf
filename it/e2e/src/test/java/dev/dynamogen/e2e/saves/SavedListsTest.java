package dev.dynamogen.e2e.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.saves.Basket.Entry;
import dev.dynamogen.result.ConditionFailedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/** A save of a list keeps what its elements hold besides the class's fields. */
class SavedListsTest extends OnSharedRows {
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
    void aReorderedListKeepsWhatAnotherWriterAddedAndYieldsToWhatItChanged() {
        Basket read =
                baskets.create(Basket.of("b").withEntries(List.of(new Entry("a", 1, null), new Entry("b", 1, null))));
        Basket swapped = read.withEntries(List.of(new Entry("b", 1, null), new Entry("a", 1, null)));

        put("basket", Map.of("entries", fromL(List.of(entry("a", 1), entry("b", 2)))));
        assertThatThrownBy(() -> baskets.save(read, swapped)).isInstanceOf(ConditionFailedException.class);

        put("basket", Map.of("entries", fromL(List.of(entry("a", 1), entry("b", 1)))));
        baskets.save(read, swapped);
        assertThat(row().get("entries").l()).containsExactly(entry("b", 1), entry("a", 1));
    }
}
