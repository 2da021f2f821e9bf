package dev.dynamogen.e2e.partiql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.e2e.query.AccountTable;
import dev.dynamogen.partiql.InvalidStatementException;
import dev.dynamogen.query.QueryOptions;
import dev.dynamogen.result.ConditionFailedException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class RunTimeStatementsTest extends OnSoundings {

    @Test
    void aStatementGivesItemsOfATypeOrRawRows() {
        List<Sounding> items = db.partiql()
                .select(SoundingTable.TYPE, "SELECT * FROM sounding WHERE sensor = ? AND at > ? LIMIT 2", "roof", 7)
                .many()
                .toList();

        assertThat(items).containsExactly(sounding(8), sounding(9));
        assertThat(db.partiql()
                        .select("SELECT spot.site, tags[1] FROM sounding WHERE tags = [?, ?]", "a", "b4")
                        .many())
                .containsExactly(Map.of("site", AttributeValue.fromS("yard"), "tags[1]", AttributeValue.fromS("b4")));
        assertThat(db.partiql().select("SELECT * FROM sounding").async().count().join())
                .isEqualTo(9);
    }

    @Test
    void parametersAreStoredAsTheirJavaTypesSuggest() {
        var written = db.partiql()
                .write(
                        SoundingTable.TYPE,
                        "UPDATE sounding SET celsius = ?, flags = ?, tags = ?, spot = ?, taken = ? WHERE sensor = 'roof' AND at = ? RETURNING ALL NEW *",
                        1e-3,
                        Set.of("a"),
                        List.of(),
                        Map.of("site", "shed", "floor", 2),
                        SoundingTable.TAKEN.encode(NEW_YEAR),
                        BigInteger.ONE)
                .execute();

        assertThat(written)
                .contains(new Sounding(
                        "roof",
                        1,
                        0.001,
                        "l1",
                        Sounding.Kind.AIR,
                        Set.of("a"),
                        List.of(),
                        new Sounding.Spot("shed", 2),
                        NEW_YEAR));
        assertThatThrownBy(() -> db.partiql().select("SELECT * FROM sounding WHERE taken = ?", NEW_YEAR))
                .hasMessageContaining("encode it");
    }

    @Test
    void anEmptySetEqualsTheSetThatWasLeftOut() {
        queries.touch("cellar", 1);
        assertThat(db.partiql()
                        .select(SoundingTable.TYPE, "SELECT * FROM sounding WHERE flags = ?", Set.of())
                        .many())
                .extracting(Sounding::sensor)
                .containsExactly("cellar");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT * FORM sounding                                   | line 1, column 10: expected 'FROM'
            SELECT * FROM sounding WHERE sensor = ?                  | column 39: this ? has no value
            SELECT * FROM sounding WHERE sensor = {sensor}           | only declarations name their parameters
            SELECT * FROM sounding WHERE sensor = 'a' ORDER BY lbl   | column 52: DynamoDB orders only by the key
            SELECT * FROM sounding WHERE label = 'a'                 | column 30: Sounding has no attribute label
            SELECT * FROM sounding WHERE '4' < celsius               | celsius is stored as N, but is given a value of type S
            SELECT * FROM sounding WHERE lbl IS TEXTUAL              | column 37: IS cannot test for TEXTUAL
            SELECT celsius FROM sounding                             | only a part of a Sounding
            SELECT * FROM sounding."by-label" WHERE lbl = 'a'        | only a part of a Sounding
            DELETE FROM sounding WHERE sensor = 'a' AND at = 1       | make it with write
            """)
    void aMistakeIsFoundBeforeAnyRequest(String text, String message) {
        assertThatThrownBy(() -> db.partiql().select(SoundingTable.TYPE, text))
                .isInstanceOf(InvalidStatementException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aKeyThatIsNullOrOfAnotherTypeIsNamed() {
        for (Object sensor : Arrays.asList(null, true)) {
            assertThatThrownBy(() -> db.partiql()
                            .write(SoundingTable.TYPE, "DELETE FROM sounding WHERE sensor = ? AND at = ?", sensor, 1))
                    .isInstanceOf(InvalidStatementException.class)
                    .hasMessageContaining("sensor is stored as S");
        }
    }

    @Test
    void aTextThatComesAgainFollowsItsNewValues() {
        String read = "SELECT * FROM sounding WHERE sensor = ? AND at BETWEEN ? AND ?";
        String write = "UPDATE sounding SET lbl = ? WHERE sensor = 'roof' AND at = ? RETURNING ALL NEW *";
        for (int at = 1; at <= 4; at++) {
            assertThat(db.partiql()
                            .select(SoundingTable.TYPE, read, "roof", at + 1, 3)
                            .many())
                    .extracting(Sounding::at)
                    .isEqualTo(LongStream.rangeClosed(at + 1, 3).boxed().toList());
            String label = at == 3 ? null : "new" + at;
            Sounding changed = db.partiql()
                    .write(SoundingTable.TYPE, write, label, at)
                    .execute()
                    .orElseThrow();
            assertThat(changed.at()).isEqualTo(at);
            assertThat(changed.label()).isEqualTo(label);
        }

        assertThatThrownBy(() -> db.partiql().select(SoundingTable.TYPE, read, "roof", "1", 3))
                .hasMessageContaining("at is stored as N");
        assertThatThrownBy(() -> db.partiql().select(SoundingTable.TYPE, read, "roof", 1))
                .hasMessageContaining("this ? has no value");
        assertThatThrownBy(() -> db.partiql().write(SoundingTable.TYPE, read, "roof", 1, 3))
                .hasMessageContaining("make it with select");
        assertThatThrownBy(() -> db.partiql().select(ChoreTable.TYPE, read, "roof", 1, 3))
                .hasMessageContaining("Chore has no attribute sensor");
    }

    @Test
    void aSetWhoseInitialMembersWouldComeBackIsRefused() {
        var revoke = db.partiql()
                .write(
                        AccountTable.TYPE,
                        "UPDATE query_account SET roles = set_delete(roles, <<'user'>>) WHERE id = 'kim'");
        assertThatThrownBy(revoke::execute).hasMessageContaining("the elements that its field starts with");
        assertThat(log.count()).isZero();
    }

    @Test
    void aStatementThatIsTooLongOrTooDeepIsRefusedInAFewWords() {
        String start = "SELECT * FROM sounding WHERE ";
        assertThatThrownBy(() -> db.partiql().select(start + "(".repeat(5_000_000)))
                .hasMessageEndingWith("but this has 5000029");
        assertThatThrownBy(() -> db.partiql().select(start + "(".repeat(8_000)))
                .hasMessageEndingWith("more than 64 levels deep");
        assertThatThrownBy(() -> db.partiql().select(start + "tags = " + "[".repeat(8_000)))
                .hasMessageEndingWith("at most 32 levels deep");
        assertThatThrownBy(() -> db.partiql().select(start + "at = 1", 1))
                .hasMessageEndingWith("has 0 parameters, but 1 were given");
    }

    @Test
    void aDirectionNeedsATypeAndAPartition() {
        QueryOptions down = QueryOptions.defaults().descending();
        String roof = "SELECT * FROM sounding WHERE sensor = 'roof'";

        assertThat(db.partiql().select(SoundingTable.TYPE, roof).with(down).first())
                .contains(sounding(9));
        assertThatThrownBy(db.partiql().select(roof).with(down)::first).hasMessageContaining("from ORDER BY alone");
        assertThatThrownBy(db.partiql()
                        .select(SoundingTable.TYPE, "SELECT * FROM sounding")
                        .with(down)::first)
                .hasMessageEndingWith("cannot be given a direction: it scans");
    }

    @Test
    void aTransactionOfWritesHasAResultForEachAndMayBeEmpty() {
        var delete = db.partiql().write(SoundingTable.TYPE, "DELETE FROM sounding WHERE sensor = 'roof' AND at = 1");

        assertThat(db.partiql().transaction(delete).commit().get(delete)).isEmpty();
        assertThat(db.partiql().transaction().commit().failed()).isEmpty();
        assertThat(times(table.all().getAll())).hasSize(8).doesNotContain(1L);
    }

    @Test
    void aDeleteOfAMissingItemSucceedsWhateverItsConditionAsInDynamoDb() {
        String text = "DELETE FROM sounding WHERE sensor = 'roof' AND at = ? AND celsius < 0";

        assertThat(db.partiql().write(SoundingTable.TYPE, text, 99).execute()).isEmpty();
        assertThatThrownBy(db.partiql().write(SoundingTable.TYPE, text, 1)::execute)
                .isInstanceOf(ConditionFailedException.class);
    }
}
