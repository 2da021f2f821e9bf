package dev.dynamogen.e2e.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.e2e.Handles;
import dev.dynamogen.result.Items;
import dev.dynamogen.result.Page;
import dev.dynamogen.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

class RawReadsTest {
    private static final Table<Note> NOTES = NoteTable.on(Handles.shared(), "raw-reads");
    private static final List<Note> INBOX = IntStream.range(0, 7)
            .mapToObj(i -> Note.of("inbox", i, "note " + i))
            .toList();
    private static final List<Note> OTHERS = IntStream.range(0, 9)
            .mapToObj(i -> Note.of("folder " + i, 0, "other"))
            .toList();
    private static final Map<String, AttributeValue> FOLDER = Map.of(":f", AttributeValue.fromS("inbox"));

    @BeforeAll
    static void fill() {
        NOTES.createTable();
        NOTES.storeAll(INBOX);
        NOTES.storeAll(OTHERS);
    }

    private static void inTwos(QueryRequest.Builder request) {
        request.keyConditionExpression("folder = :f")
                .expressionAttributeValues(FOLDER)
                .limit(2);
    }

    @Test
    void aQueryReadsEveryPageAndCanBeRunAgain() {
        Items<Note> notes = NOTES.query(RawReadsTest::inTwos);

        assertThat(notes.toList()).isEqualTo(INBOX);
        assertThat(notes.stream().toList()).isEqualTo(INBOX);
        assertThat(NOTES.query("folder = :f", Map.of(), FOLDER)).containsExactlyElementsOf(INBOX);
        assertThat(NOTES.async().query(RawReadsTest::inTwos).toList().join()).isEqualTo(INBOX);
    }

    @Test
    void aPageSaysWhereToGoOn() {
        Page<Note> first = NOTES.queryPage(RawReadsTest::inTwos);
        Page<Note> rest = NOTES.queryPage(request -> request.applyMutation(RawReadsTest::inTwos)
                .limit(100)
                .exclusiveStartKey(first.lastEvaluatedKey().orElseThrow()));

        assertThat(first.items()).isEqualTo(INBOX.subList(0, 2));
        assertThat(rest.items()).isEqualTo(INBOX.subList(2, 7));
        assertThat(rest.scannedCount()).isEqualTo(5);
        assertThat(rest.lastEvaluatedKey()).isEmpty();
    }

    @Test
    void aScanReadsOnThroughEmptyPages() {
        assertThat(NOTES.scan(request -> request.filterExpression("folder = :f")
                        .expressionAttributeValues(FOLDER)
                        .limit(1)))
                .containsExactlyInAnyOrderElementsOf(INBOX);
        assertThat(NOTES.async().scanPage().join().count()).isEqualTo(16);
    }

    @Test
    void segmentsTogetherHoldEachItemOnce() {
        List<Note> found = IntStream.range(0, 3)
                .boxed()
                .flatMap(segment -> NOTES.scan(segment, 3).stream())
                .toList();

        assertThat(found).hasSize(16).containsAll(INBOX).containsAll(OTHERS);
    }

    @Test
    void refusesToReturnPartsOfItemsAsItems() {
        assertThatThrownBy(() -> NOTES.scan(request -> request.projectionExpression("folder")))
                .hasMessageContaining("whole items");
        assertThatThrownBy(() -> NOTES.scan(request -> request.indexName("ByStatus")))
                .hasMessageContaining("whole items");
    }

    @Test
    void aPublisherGivesWhatIsAskedForAndReportsFailures() {
        List<Note> seen = Collections.synchronizedList(new ArrayList<>());
        NOTES.async().query(RawReadsTest::inTwos).subscribe(seen::add).join();
        assertThat(seen).isEqualTo(INBOX);

        seen.clear();
        NOTES.async().query(RawReadsTest::inTwos).limit(3).subscribe(seen::add).join();
        assertThat(seen).isEqualTo(INBOX.subList(0, 3));

        assertThatThrownBy(NoteTable.on(Handles.shared(), "never-created")
                        .async()
                        .scan()
                        .subscribe(seen::add)::join)
                .hasCauseInstanceOf(ResourceNotFoundException.class);
    }
}
