package dev.dynamogen.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;

class ClockTest {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

    private final EmbeddedDynamo engine =
            EmbeddedDynamo.start(Clock.fixed(START, ZoneOffset.UTC)).createTables(List.of(Notes.TABLE));
    private final DynamoDbClient client = engine.clientBuilder().build();
    private final Notes notes = new Notes(client);

    @AfterEach
    void close() {
        client.close();
        engine.close();
    }

    @Test
    void theClockMovesOnlyWhenTold() {
        Clock clock = engine.clock();

        engine.advanceClock(Duration.ofDays(1));

        assertThat(clock.instant()).isEqualTo("2030-01-02T00:00:00Z");
    }

    @Test
    void anExpiredItemGoesTwoDaysLaterFromTheTableAndItsIndexes() {
        notes.put("already", inDays(-100));
        notes.put("tomorrow", inDays(1));
        notes.put("renewed", inDays(1));
        notes.put("renewed", inDays(10));

        engine.advanceClock(Duration.ofDays(2).minusSeconds(1));
        assertThat(notes.ids()).containsExactly("already", "renewed", "tomorrow");
        engine.advanceClock(Duration.ofSeconds(1));
        assertThat(notes.ids()).containsExactly("renewed", "tomorrow");
        engine.advanceClock(Duration.ofDays(1));
        assertThat(notes.ids()).containsExactly("renewed");
        assertThat(notes.topicsInIndex()).hasSize(1);
    }

    @Test
    void onlyRecentEpochSecondsExpire() {
        notes.put("expired", inDays(-1));
        notes.put("ancient", inDays(-6 * 365));
        notes.put("zero", AttributeValue.fromN("0"));
        notes.put("millis", AttributeValue.fromN(Long.toString(START.toEpochMilli())));
        notes.put("text", AttributeValue.fromS(inDays(-1).n()));
        notes.put("huge", AttributeValue.fromN("9E125"));

        assertThat(engine.deleteExpiredItems()).isEqualTo(1);
        engine.advanceClock(Duration.ofDays(30));

        assertThat(notes.ids()).containsExactly("ancient", "huge", "millis", "text", "zero");
    }

    @Test
    void nothingExpiresOnceTimeToLiveIsOff() {
        notes.put("a", inDays(1));

        client.updateTimeToLive(update -> update.tableName("notes")
                .timeToLiveSpecification(off -> off.enabled(false).attributeName("expires")));
        engine.advanceClock(Duration.ofDays(30));

        assertThat(notes.ids()).containsExactly("a");
    }

    @Test
    void aTokenLastsTenMinutes() {
        assertThat(incrementOnce()).isEqualTo("1");
        engine.advanceClock(Duration.ofMinutes(10));
        assertThat(incrementOnce()).isEqualTo("1");
        engine.advanceClock(Duration.ofSeconds(1));
        assertThat(incrementOnce()).isEqualTo("2");
    }

    private String incrementOnce() {
        client.transactWriteItems(write -> write.clientRequestToken("token")
                .transactItems(TransactWriteItem.builder()
                        .update(update -> update.tableName("notes")
                                .key(Notes.key("a"))
                                .updateExpression("ADD n :one")
                                .expressionAttributeValues(Map.of(":one", AttributeValue.fromN("1"))))
                        .build()));
        return client.getItem(get -> get.tableName("notes").key(Notes.key("a")))
                .item()
                .get("n")
                .n();
    }

    private static AttributeValue inDays(int days) {
        return AttributeValue.fromN(
                Long.toString(START.plus(Duration.ofDays(days)).getEpochSecond()));
    }
}
