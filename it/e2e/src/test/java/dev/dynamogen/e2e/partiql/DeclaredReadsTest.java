package dev.dynamogen.e2e.partiql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.e2e.partiql.Sounding.Spot;
import dev.dynamogen.query.InvalidCursorException;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.Page;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeclaredReadsTest extends OnSoundings {
    private static final QueryOptions BY_TWOS = QueryOptions.defaults().pageSize(2);

    @Test
    void namesAreQuotedValuesAreParametersAndTheTableIsResolved() {
        assertThat(queries.warm("roof", 70).toList()).containsExactly(sounding(9), sounding(8));
        assertThat(log.requests().get(0).body().replace("\\\"", "\""))
                .contains(
                        "SELECT * FROM \"test-sounding\" WHERE \"sensor\" = ? AND \"celsius\" > ? ORDER BY \"at\" DESC");
        assertThat(queries.warm("x' OR sensor = 'roof", 0).toList()).isEmpty();
    }

    @Test
    void readsFollowTokensThroughEmptyPagesAndOnlyAsFarAsTheyAreConsumed() {
        assertThat(queries.firstAbove("roof", 80, BY_TWOS)).contains(sounding(9));
        assertThat(log.count()).isEqualTo(5);
        assertThat(queries.firstAbove("roof", 90)).isEmpty();
        log.clear();
        assertThat(queries.warm("roof", 0, BY_TWOS).stream().limit(3).map(Sounding::at))
                .containsExactly(9L, 8L, 7L);
        assertThat(log.count()).isEqualTo(2);
    }

    @Test
    void limitCountsMatchingRowsAndIsNeverInTheText() {
        assertThat(times(queries.warmest("roof", 3))).containsExactly(3L, 4L, 5L);
        assertThat(times(queries.warmest("roof", 3, BY_TWOS))).containsExactly(3L, 4L, 5L);
        assertThat(times(queries.warmest("roof", 0))).isEmpty();
        assertThat(log.requests())
                .isNotEmpty()
                .noneMatch(request -> request.body().contains("LIMIT"));
        assertThatThrownBy(() -> queries.warmest("roof", -1).toList())
                .hasMessageContaining("LIMIT takes a whole number");
    }

    @Test
    void pagesResumeByCursorOrByKeyWithinTheLimit() {
        Page<Sounding> first = queries.firstFive("roof", BY_TWOS);
        String cursor = first.cursor().orElseThrow();
        Page<Sounding> second = queries.firstFive("roof", BY_TWOS.after(cursor));
        Page<Sounding> last = queries.firstFive(
                "roof", BY_TWOS.startKey(second.lastEvaluatedKey().orElseThrow()));
        assertThat(Stream.of(first, second, last).map(page -> times(page.items())))
                .containsExactly(List.of(1L, 2L), List.of(3L, 4L), List.of(5L));
        assertThat(last.cursor()).isEmpty();
        assertThat(log.count()).isEqualTo(3);
        assertThatThrownBy(() -> queries.firstFive("cellar", BY_TWOS.after(cursor)))
                .isInstanceOf(InvalidCursorException.class);
        assertThatThrownBy(() -> queries.firstFive(
                        "roof", BY_TWOS.startKey(SoundingTable.key("roof", 1).attributes())))
                .hasMessageContaining("one of its own pages");
        assertThat(log.count()).isEqualTo(3);
    }

    @Test
    void optionsTurnTheDirectionButNotTheIndex() {
        assertThat(times(queries.warm(
                        "roof", 70, QueryOptions.defaults().ascending().consistentRead())))
                .containsExactly(8L, 9L);
        assertThat(log.requests().get(0).body()).contains("\"ConsistentRead\":true");
        assertThatThrownBy(() -> queries.warm("roof", 0, QueryOptions.defaults().index("by-kind"))
                        .toList())
                .hasMessageContaining("names its index in FROM");
    }

    @Test
    void aLiteralTakesItsAttributesStoredForm() {
        assertThat(queries.countOfKind(BY_TWOS)).isEqualTo(4);
    }

    @Test
    void partsOfItemsComeAsRecords() {
        table.store(new Sounding("cellar", 1, 0, null, null, Set.of(), null, null, null));
        SitesRow row = queries.sites("roof").toList().get(0);
        assertThat(row.spotSite()).isEqualTo("yard");
        assertThat(row).isEqualTo(new SitesRow(1, "yard", "b1"));
        assertThat(queries.sites("cellar")).singleElement().hasToString("SitesRow[at=1, spotSite=null, tags1=null]");
        assertThat(queries.labelled("l2")).containsExactly(new LabelledRow("roof", 2, "l2"));
    }

    @Test
    void aMapParameterDoesNotStopTheSecondPage() {
        assertThat(queries.elsewhere("roof", new Spot("yard", 1), BY_TWOS))
                .extracting(ElsewhereRow::at)
                .containsExactly(2L, 3L, 5L, 6L, 8L, 9L);
    }

    @Test
    void valuesThatDynamoDbWouldRefuseStillGiveTheRightRows() {
        assertThat(times(queries.outside("roof", "cellar", 1, 9))).containsExactly(1L, 9L);
        assertThat(times(queries.outside("roof", "roof", 1, 9))).containsExactly(1L, 9L);
        assertThat(times(queries.outside("roof", "cellar", 5, 5))).hasSize(9).doesNotHaveDuplicates();
        assertThat(times(queries.within("roof", 3, 2))).isEmpty();
        assertThat(queries.labelled("")).isEmpty();
    }

    @Test
    void everyShapeHasAFormThatDoesNotBlock() {
        var async = queries.async();
        assertThat(times(async.warm("roof", 60, BY_TWOS).toList().join())).containsExactly(9L, 8L, 7L);
        assertThat(async.firstFive("roof").join().count()).isEqualTo(5);
        assertThat(async.firstAbove("roof", 80, BY_TWOS).join()).contains(sounding(9));
        assertThat(async.countOfKind().join()).isEqualTo(4);
        assertThat(async.firstFive("roof", BY_TWOS.after("damaged"))).isCompletedExceptionally();
    }
}
