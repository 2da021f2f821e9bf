package dev.dynamogen.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.item.Key;
import dev.dynamogen.partiql.PartiqlWrite;
import dev.dynamogen.result.ConditionFailedException;
import dev.dynamogen.table.Table;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class ReadableRowsTest extends OnFaultyEngine {
    private static final Key<Gauge> GAUGE = GaugeTable.key("g");

    private final Table<Gauge> gauges = GaugeTable.on(db);
    private final Gauge full = gauges.store(Gauge.full("g"));

    /** The change as a raw expression and as a statement, with this one value if it has a ?. */
    private Stream<Runnable> bothForms(String actions, AttributeValue value) {
        boolean hasValue = actions.contains("?");
        Map<String, String> names = new HashMap<>();
        String expression = Pattern.compile("\\b(?!if_not_exists)[a-z]+\\b")
                .matcher(actions)
                .replaceAll(name -> {
                    names.put("#" + name.group(), name.group());
                    return "#" + name.group();
                });
        return Stream.of(
                () -> gauges.update(
                        GAUGE, expression.replace("?", ":v"), names, hasValue ? Map.of(":v", value) : Map.of()),
                () -> db.partiql()
                        .write(
                                GaugeTable.TYPE,
                                "UPDATE gauge " + actions + " WHERE id = 'g'",
                                hasValue ? new Object[] {value} : new Object[0])
                        .execute());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SET small = small + ?                   | 1
            SET small = ? + small                   | 1
            SET small = small - ?                   | 256
            SET small = ? - small                   | -2
            SET small = large - ?                   | 1
            SET small = large                       | 0
            SET large = large + ?                   | 1
            SET ratio = ratio + ?                   | 3e38
            SET total = total + ?                   | 9.999999999999999e124
            SET spent = spent + ?                   | 1
            """)
    void aSumThatWouldOverflowFailsItsCondition(String actions, String amount) {
        bothForms(actions, AttributeValue.fromN(amount))
                .forEach(write -> assertThatThrownBy(write::run)
                        .isInstanceOf(ConditionFailedException.class)
                        .hasMessageContaining("within its type"));

        assertThat(gauges.load(GAUGE)).isEqualTo(full);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SET small = small + small               | 1
            SET small = small - ?                   | 0.5
            SET large = exact + ?                   | 1
            SET large = exact                       | 1
            SET spent = spent - ?                   | 1e-10
            SET small = ?                           | 128
            SET note = ?                            | 1
            SET note = small + ?                    | 1
            SET device = note                       | 1
            REMOVE units                            | 1
            """)
    void whatCouldLeaveTheRowUnreadableIsRefused(String actions, String value) {
        var log = engine.recordRequests();
        bothForms(actions, AttributeValue.fromN(value))
                .forEach(write -> assertThatThrownBy(write::run)
                        .isInstanceOfAny(IllegalArgumentException.class, MappingException.class));

        assertThat(log.count("UpdateItem") + log.count("ExecuteStatement")).isZero();
    }

    @Test
    void typedSumsAreGuardedAndRounded() {
        Stream.of(
                        GaugeTable.RATIO.add(Float.MAX_VALUE),
                        GaugeTable.SPENT.add(Duration.ofSeconds(1)),
                        GaugeTable.SMALL.add((byte) 1))
                .forEach(update -> assertThatThrownBy(() -> gauges.update(GAUGE, update))
                        .isInstanceOf(ConditionFailedException.class));
        gauges.update(GAUGE, GaugeTable.RATIO.set(20_000_000f));

        assertThat(gauges.update(GAUGE, GaugeTable.RATIO.add(1f)).ratio()).isEqualTo(20_000_000f);
        bothForms("SET small = small - ?", AttributeValue.fromN("127")).forEach(Runnable::run);
        assertThat(gauges.load(GAUGE).small()).isEqualTo((byte) -127);
    }

    @Test
    void aRawUpdateMayNameAReservedWordButNotMistakeOneForAValue() {
        wallets.create(Wallet.of("w", 0));
        Map<String, AttributeValue> ada = Map.of(":o", AttributeValue.fromS("ada"));

        assertThat(wallets.update(KEY, "SET owner = :o", Map.of(), ada).owner()).isEqualTo("ada");
        assertThatThrownBy(() -> wallets.update(KEY, "SET owner = null", Map.of(), Map.of()))
                .hasMessageContaining("owner may not be able to read what null holds");
        assertThatThrownBy(() -> wallets.update(KEY, "REMOVE owner", Map.of(), ada))
                .hasMessageContaining("unused in expressions: keys: {:o}");
    }

    @Test
    void aRequiredSetKeepsAMember() {
        assertThat(gauges.update(GAUGE, GaugeTable.UNITS.delete(Set.of("m"))).units())
                .containsExactly("s");
        assertThat(gauges.update(GAUGE, GaugeTable.UNITS.delete(Set.of("m"))).units())
                .containsExactly("s");

        assertThatThrownBy(() -> gauges.update(GAUGE, GaugeTable.UNITS.delete(Set.of("s"))))
                .isInstanceOf(ConditionFailedException.class);
    }

    @Test
    void nullInAnIndexKeyWithADefaultIsRefused() {
        assertThatThrownBy(() -> gauges.update(GAUGE, GaugeTable.GRADE.set(null)))
                .hasMessageContaining("default");
        bothForms("SET grade = ?", AttributeValue.fromNul(true))
                .forEach(write -> assertThatThrownBy(write::run).hasMessageContaining("default"));
    }

    @Test
    void updatesWorkOnANullAndOnAMapThatWasLeftOut() {
        List<Runnable> ways = List.of(
                () -> wallets.update(
                        KEY,
                        WalletTable.LOG.append(List.of("a")),
                        WalletTable.COUNTS.at("x").add(2),
                        WalletTable.COUNTS.at("y").set(1),
                        WalletTable.BONUS.add(3)),
                () -> db.transaction(wallets.actions()
                                .update(
                                        KEY,
                                        WalletTable.LOG.prepend(List.of("a")),
                                        WalletTable.COUNTS.at("x").setIfAbsent(2),
                                        WalletTable.COUNTS.at("y").subtract(-1),
                                        WalletTable.BONUS.setIfAbsent(3)))
                        .commit(),
                () -> statement().execute(),
                () -> db.partiql().batch(statement()).execute(),
                () -> db.partiql().transaction(statement()).async().commit().join());
        for (Runnable way : ways) {
            wallets.remove(KEY);
            wallets.store(Wallet.of("w", 0));
            assertThat(wallets.update(KEY, WalletTable.COUNTS.at("x").remove()).counts())
                    .isEmpty();
            way.run();

            assertThat(wallets.load(KEY))
                    .extracting(Wallet::log, Wallet::counts, Wallet::bonus, Wallet::version)
                    .containsExactly(List.of("a"), Map.of("x", 2, "y", 1), Optional.of(3), 3L);
        }
    }

    private PartiqlWrite<Optional<Wallet>> statement() {
        return onWallet(
                "UPDATE wallet SET log = list_append(log, ['a']) SET counts.x = counts.x + 2 SET counts.y = 1 SET bonus = bonus + 3 WHERE id = 'w'");
    }

    @Test
    void anUpdateWithMoreSumsThanDynamoDbCanCheckSaysSo() {
        wallets.create(Wallet.of("w", 0));
        StringJoiner sums = new StringJoiner(",", "SET ", "");
        Map<String, AttributeValue> one = Map.of(":one", AttributeValue.fromN("1"));
        IntStream.range(0, 45).forEach(i -> sums.add("counts.k" + i + "=counts.k" + i + "+:one"));
        assertThat(wallets.update(KEY, sums.toString(), Map.of(), one).counts()).hasSize(45);

        IntStream.range(45, 70).forEach(i -> sums.add("counts.k" + i + "=counts.k" + i + "+:one"));
        assertThatThrownBy(() -> wallets.update(KEY, sums.toString(), Map.of(), one))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("split it into smaller updates, or use modify");
    }
}
