package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.Query;
import dev.dynamogen.table.Table;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;

/** Conditions, orders and cursors on members that are no plain strings or numbers. */
class MemberKindsTest {
    private static final SdkBytes OWNER = bytes(0);
    private static final LocalDateTime NOON = LocalDateTime.of(2025, 1, 31, 12, 0);
    private static final Dynamo db = Handles.fresh();
    private static final Asset small = new Asset(
            OWNER,
            bytes(1),
            Map.of("EUR", 5, "a.b", 1),
            Optional.of("One"),
            Asset.Size.SMALL,
            List.of(new Asset.Stamp("kim", 2)),
            NOON,
            Set.of(),
            true);
    private static final Asset medium = new Asset(
            OWNER,
            bytes(1, 2),
            Map.of("EUR", 50),
            Optional.empty(),
            Asset.Size.MEDIUM,
            List.of(),
            NOON.plusDays(1),
            Set.of("x"),
            false);
    private static final Asset large = new Asset(
            OWNER,
            bytes(200),
            Map.of(),
            Optional.of(""),
            Asset.Size.LARGE,
            List.of(),
            NOON.plusYears(1).minusDays(30),
            Set.of("x", "y"),
            false);
    private static final Query<Asset> assets =
            Samples.filled(AssetTable.on(db), List.of(small, medium, large)).where(AssetTable.OWNER.eq(OWNER));

    private static SdkBytes bytes(int... values) {
        byte[] bytes = new byte[values.length];
        IntStream.range(0, values.length).forEach(i -> bytes[i] = (byte) values[i]);
        return SdkBytes.fromByteArray(bytes);
    }

    @Test
    @Tag("not-moto")
    void binaryKeysAreUnsignedAndFitInCursors() {
        Query<Asset> descending = assets.orderBy(AssetTable.HASH.desc());

        assertThat(descending.after(descending.page(1).cursor().orElseThrow()).getAll())
                .containsExactly(medium, small);
        assertThat(assets.where(AssetTable.HASH.beginsWith(bytes(1))).getAll()).containsExactly(small, medium);
        assertThat(assets.where(AssetTable.HASH.gt(bytes(1)))
                        .where(AssetTable.HASH.lt(bytes(255)))
                        .getAll())
                .containsExactly(medium, large);
    }

    @Test
    void pathsReachIntoMapsAndLists() {
        assertThat(assets.where(AssetTable.PRICES.at("EUR").gt(10)).getAll()).containsExactly(medium);
        assertThat(assets.where(AssetTable.PRICES.at("a.b").isNotNull()).getAll())
                .containsExactly(small);
        assertThat(assets.where("prices.EUR", "<", "10").getAll()).containsExactly(small);
        assertThat(assets.where("stamps[0].by", "=", "kim").getAll()).containsExactly(small);
        assertThat(assets.where(AssetTable.STAMPS.at(0).copies().eq(1)).getAll())
                .isEmpty();
        assertThat(assets.where("odd.name", "=", true).getAll()).containsExactly(small);
        assertThat(assets.where("odd", "=", "true").getAll()).containsExactly(small);
        assertThat(assets.orderBy(AssetTable.PRICES.at("EUR").desc()).getAll()).containsExactly(medium, small, large);
        assertThatThrownBy(() -> assets.where("stamps[x].by", "=", "kim"))
                .hasMessageContaining("no attribute 'stamps[x].by'");
    }

    @Test
    void anEmptyOptionalIsNull() {
        assertThat(assets.where(AssetTable.TITLE.isNull()).getAll()).containsExactly(medium);
        assertThat(assets.where(AssetTable.TITLE.eq("")).getAll()).containsExactly(large);
        assertThat(assets.orderBy(AssetTable.TITLE.asc())
                        .select(AssetTable.TITLE)
                        .getAll())
                .extracting(row -> row.find(AssetTable.TITLE))
                .containsExactly(Optional.of(""), Optional.of("One"), Optional.empty());
    }

    @Test
    @Tag("not-moto")
    void anOmittedSetHasTheSizeZero() {
        assertThat(assets.where(AssetTable.FLAGS.size().lt(2)).getAll()).containsExactly(small, medium);
        assertThat(assets.where(AssetTable.FLAGS.eq(Set.of())).getAll()).containsExactly(small);
    }

    @Test
    void enumsAreOrderedAsTheyAreDeclared() {
        assertThat(assets.where(AssetTable.SIZE.gt(Asset.Size.SMALL))
                        .orderBy(AssetTable.SIZE.desc())
                        .getAll())
                .containsExactly(large, medium);
        assertThat(assets.where("size", "=", "LARGE").getAll()).containsExactly(large);
        assertThatThrownBy(() -> assets.where("size", "=", Order.Status.OPEN))
                .hasMessageContaining("OPEN is not a value of size");
    }

    @Test
    void aPatternThatDoesNotSortIsComparedByValue() {
        assertThat(assets.where(AssetTable.MADE.ge(NOON.plusSeconds(30))).getAll())
                .containsExactlyInAnyOrder(medium, large);
        assertThat(assets.where(AssetTable.MADE.lt(NOON.plusSeconds(30))).getAll())
                .containsExactly(small);
        assertThat(assets.where(AssetTable.MADE.between(LocalDateTime.MIN, LocalDateTime.MAX))
                        .orderBy(AssetTable.MADE.desc())
                        .getAll())
                .containsExactly(large, medium, small);
    }

    @Test
    void aRangeOnATimeInsideAKeyReadsOnlyItsRows() {
        Query<Shift> shifts = Samples.filled(
                        ShiftTable.on(db),
                        IntStream.range(0, 6)
                                .mapToObj(n -> new Shift("s" + n, "north", NOON.plusMinutes(n)))
                                .toList())
                .where(ShiftTable.SITE.eq("north"));
        Query<Shift> inside =
                shifts.where(ShiftTable.START.gt(NOON.plusMinutes(1))).where(ShiftTable.START.lt(NOON.plusMinutes(4)));

        assertThat(inside.explain()).doesNotContain("check", "filter");
        assertThat(inside.getAll()).extracting(Shift::id).containsExactly("s2", "s3");
        assertThat(shifts.where(ShiftTable.START.between(NOON.plusSeconds(30), NOON.plusSeconds(150)))
                        .getAll())
                .extracting(Shift::id)
                .containsExactly("s1", "s2");
        assertThat(shifts.where(ShiftTable.START.le(NOON.plusMinutes(1)))
                        .orderBy(ShiftTable.START.desc())
                        .page(5)
                        .items())
                .extracting(Shift::id)
                .containsExactly("s1", "s0");
    }

    @Test
    void aWrapperIsNamedByItselfOrByItsStoredValue() {
        Tally three = new Tally(
                "t", new Tally.Count((short) 3), Optional.empty(), new Tally.Guess(OptionalInt.of(1)), List.of());
        Table<Tally> tallies = Samples.filled(TallyTable.on(Handles.fresh()), List.of(three));

        assertThat(tallies.where("hits", "=", three.hits()).getAll()).containsExactly(three);
        assertThat(tallies.where("hits", "=", "3").getAll()).containsExactly(three);
        assertThatThrownBy(() -> tallies.where("hits", "=", true))
                .hasMessageContaining("true is not a value of hits: the attribute is stored as a number (N)");
    }
}
