package dev.dynamogen.e2e.partiql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.partiql.Sounding.Spot;
import dev.dynamogen.result.ConditionFailedException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.DuplicateItemException;

class DeclaredWritesTest extends OnSoundings {

    @Test
    void aWriteReturnsWhatItAsksFor() {
        assertThat(queries.relabel("roof", 1, "it's \"new\"").label()).isEqualTo("it's \"new\"");
        assertThat(queries.adjust("roof", 2, 0.5, Set.of("hot")))
                .isEqualTo(new AdjustRow(20.5, Set.of("old", "hot"), "{as written}"));
        assertThat(queries.purge("roof", 3)).contains(sounding(3));
        assertThat(queries.purge("roof", 3)).isEmpty();
    }

    @Test
    void addingAnEmptySetAddsNothing() {
        assertThat(queries.adjust("roof", 2, 1, Set.of())).isEqualTo(new AdjustRow(21, Set.of("old"), "{as written}"));
    }

    @Test
    void parametersInsideLiteralsAndIfNotExistsAreRewritten() {
        assertThat(queries.log("cellar", 1, "shed", "new")).isTrue();
        assertThat(queries.log("cellar", 1, "barn", "wet")).isFalse();
        assertThat(log.requests())
                .hasSize(2)
                .noneMatch(request ->
                        request.body().contains("IF NOT") || request.body().contains("<<"));
        assertThat(table.load(SoundingTable.key("cellar", 1)))
                .isEqualTo(new Sounding("cellar", 1, 0, null, null, Set.of("new"), null, new Spot("shed", 1), null));
    }

    @Test
    void valuesAreStoredAsTheCodecStoresThem() {
        TideTable.on(db).createTable();
        TidesQueries tides = new TidesQueries(db);
        tides.enter(NEW_YEAR, "");

        assertThat(tides.delay(NEW_YEAR, 60)).isEqualTo(new Tide("Brest", NEW_YEAR, NEW_YEAR.plusSeconds(60), ""));
        assertThatThrownBy(() -> tides.delay(NEW_YEAR.plusMillis(1), 60))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("holds exactly");
        assertThat(db.partiql()
                        .write(
                                SoundingTable.TYPE,
                                "UPDATE sounding SET lbl = ? WHERE sensor = ? AND at = 1 RETURNING ALL NEW *",
                                null,
                                "roof")
                        .execute()
                        .orElseThrow()
                        .label())
                .isNull();
    }

    @Test
    void aFailedConditionCarriesTheItem() {
        ConditionFailedException failure = catchThrowableOfType(
                ConditionFailedException.class, () -> queries.adjust("roof", 5, 1, Set.of("secret")));
        assertThat(failure.item(SoundingCodec.INSTANCE)).contains(sounding(5));
        assertThat(failure).hasMessageContaining("UPDATE \"sounding\"").hasMessageNotContaining("secret");
        assertThat(catchThrowableOfType(ConditionFailedException.class, () -> queries.relabel("roof", 99, "x"))
                        .item(SoundingCodec.INSTANCE))
                .isEmpty();
        assertThatThrownBy(() -> queries.touch("roof", 1)).isInstanceOf(DuplicateItemException.class);
    }

    @Test
    void everyWriteHasAFormThatDoesNotBlock() {
        var async = queries.async();
        assertThat(async.touch("cellar", 1).join()).isNull();
        assertThat(async.log("cellar", 1, "shed", "wet").join()).isFalse();
        assertThat(async.relabel("cellar", 1, "low").join().label()).isEqualTo("low");
        assertThat(async.purge("cellar", 1).join()).isPresent();
        assertThatThrownBy(async.relabel("cellar", 1, "low")::join).hasCauseInstanceOf(ConditionFailedException.class);
    }
}
