package dev.dynamogen.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParser;
import dev.dynamogen.codec.ItemCodec;
import dev.dynamogen.internal.schema.Limits;
import dev.dynamogen.internal.value.ItemSize;
import dev.dynamogen.json.AttributeValueJson;
import dev.dynamogen.json.DynamoJson;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.spi.codec.AttributeName;
import dev.dynamogen.spi.codec.AttributeNames;
import dev.dynamogen.spi.codec.Scalars;
import dev.dynamogen.spi.codec.ValueReader;
import dev.dynamogen.spi.codec.ValueWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The reader and writer that codecs drive, with those of maps as the judge. */
class JsonReaderWriterTest {
    @Property(seed = "1", tries = 400)
    void readsWhatJacksonWrites(@ForAll long seed, @ForAll Layout layout) throws IOException {
        Map<String, AttributeValue> item = new RandomItems(seed).item();
        assertThat(read(layout.json(item))).containsExactlyEntriesOf(item);
    }

    @Property(seed = "2", tries = 400)
    void writesTheBytesThatItsMapGives(@ForAll long seed) throws IOException {
        Map<String, AttributeValue> item = new RandomItems(seed).item();
        JsonBytes json = JsonWriter.bytes(item, ItemCodec.raw());
        assertThat(json.stream().readAllBytes()).isEqualTo(Layout.COMPACT.json(item));
        assertThat((long) json.size()).isGreaterThanOrEqualTo(ItemSize.of(item));
        assertThat(DynamoJson.read(ItemCodec.raw(), DynamoJson.write(ItemCodec.raw(), item)))
                .isEqualTo(item);
    }

    @Test
    void constantNamesAreEscapedAndFitAnyTypeAndPlace() {
        String text = "\"é\\\n📦";
        AttributeName name = AttributeName.of(text);
        ItemCodec<Boolean> codec = new ItemCodec<>(0) {
            @Override
            protected void writeAttributes(Boolean first, ValueWriter out) {
                if (first) {
                    out.name(name).writeLong(Long.MIN_VALUE);
                } else {
                    Scalars.string().writeNullable(null, out.name("a"));
                    out.name(name).writeString("📦");
                }
            }
        };
        assertThat(JsonWriter.bytes(true, codec).item())
                .isEqualTo(Map.of(text, AttributeValue.fromN("-9223372036854775808")));
        assertThat(JsonWriter.bytes(false, codec).item())
                .isEqualTo(Map.of("a", AttributeValue.fromNul(true), text, AttributeValue.fromS("📦")));
        assertThat(DynamoJson.write(codec, false)).endsWith("📦\":{\"S\":\"📦\"}}");
    }

    @Test
    void theLargestValuesAndNamesPassJacksonsLimits() throws IOException {
        for (Map<String, AttributeValue> item : List.of(
                Map.of("a", AttributeValue.fromS("\0".repeat(Limits.ITEM_BYTES - 1))),
                Map.of("a", AttributeValue.fromB(SdkBytes.fromByteArray(new byte[Limits.ITEM_BYTES - 1]))),
                Map.of("n".repeat(65_535), AttributeValue.fromBool(true)))) {
            JsonBytes json = JsonWriter.bytes(item, ItemCodec.raw());
            assertThat(read(json.stream().readAllBytes())).isEqualTo(item);
            assertThat(json.item()).isEqualTo(item);
        }
    }

    @Test
    void aGuessedNameOrTypeChangesNothing() throws IOException {
        Known codec = new Known(0);
        for (String value : List.of(
                "{'S':'x'}",
                "{'S':null,'N':'1'}",
                "{'N':'1','S':null}",
                "{'X':{'S':'y'},'BOOL':true}",
                "{'S':'\\ud83d'}")) {
            String json = ("{'id':" + value + ",'i\\u0064':" + value + "}").replace('\'', '"');
            for (int time = 0; time < 2; time++) {
                assertThat(read(json.getBytes(StandardCharsets.UTF_8), codec))
                        .isEqualTo(DynamoJson.read(ItemCodec.raw(), json));
            }
        }
        for (String value : List.of("'x'", "{}", "{'S':null}", "{'S':1}", "{'S':'x','N':'1'}")) {
            byte[] json = ("{'id':" + value + "}").replace('\'', '"').getBytes(StandardCharsets.UTF_8);
            assertThatThrownBy(() -> read(json, codec)).isInstanceOf(UncheckedIOException.class);
        }
    }

    @Test
    void theLastOfTwoAttributesOfOneNameCounts() throws IOException {
        assertThat(read("{\"a\":{\"S\":\"x\"},\"a\":{\"N\":\"1\"}}".getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(Map.of("a", AttributeValue.fromN("1")));
    }

    @Property(seed = "3", tries = 3000)
    void neverAcceptsDamageThatReadsOtherwiseAsAMap(@ForAll long seed, @ForAll Layout layout) throws IOException {
        byte[] json = layout.json(new RandomItems(seed).item());
        Random random = new Random(seed);
        json[1 + random.nextInt(json.length - 1)] =
                (byte) (random.nextBoolean() ? random.nextInt() : "\"\\{}[],: ".charAt(random.nextInt(9)));
        JsonParser in = Jackson.FACTORY.createParser(json);
        Map<String, AttributeValue> read;
        try {
            in.nextToken();
            read = new JsonReader(in, json, json.length).item(new Known(0));
        } catch (IOException | UncheckedIOException refused) {
            return;
        }
        byte[] accepted = Arrays.copyOf(json, (int) in.currentLocation().getByteOffset());
        assertThat(JsonDocuments.one(new ByteArrayInputStream(accepted), AttributeValueJson::readItem))
                .isEqualTo(read);
    }

    @Property(seed = "4", tries = 20)
    void refusesEveryPrefix(@ForAll long seed) {
        byte[] json = Layout.COMPACT.json(new RandomItems(seed).item());
        for (int length = 0; length < json.length; length++) {
            byte[] prefix = Arrays.copyOf(json, length);
            assertThatThrownBy(() -> read(prefix)).isInstanceOfAny(IOException.class, UncheckedIOException.class);
        }
    }

    @Property(seed = "5", tries = 200)
    void looksAheadAndSkips(@ForAll long seed, @ForAll Layout layout) throws IOException {
        Map<String, AttributeValue> item = new RandomItems(seed).item();
        ItemCodec<List<String>> names = new ItemCodec<>(0) {
            @Override
            protected List<String> readAttributes(ValueReader in) {
                item.forEach((name, value) -> assertThat(in.peekString(name)).isEqualTo(value.s()));
                assertThat(in.peekString("-")).isNull();
                List<String> found = new ArrayList<>();
                for (String name = in.nextName(); name != null; name = in.nextName()) {
                    found.add(name);
                    in.skip();
                }
                return found;
            }
        };
        assertThat(read(layout.json(item), names)).containsExactlyElementsOf(item.keySet());
    }

    @Property(seed = "7", tries = 100)
    void readsAPageWhoseItemsRepeatEachOtherInPart(@ForAll long seed, @ForAll Layout layout) throws IOException {
        Random random = new Random(seed);
        RandomItems source = new RandomItems(seed);
        List<Map<String, AttributeValue>> items = new ArrayList<>(List.of(source.item()));
        while (items.size() < 40) {
            Map<String, AttributeValue> item = new LinkedHashMap<>(items.get(random.nextInt(items.size())));
            item.keySet().removeIf(name -> random.nextInt(12) == 0);
            item.put(
                    Known.NAMES.get(random.nextInt(Known.NAMES.size())),
                    random.nextBoolean() ? source.item().get("id") : AttributeValue.fromM(items.get(0)));
            items.add(item);
        }
        byte[] json =
                items.stream().map(layout::text).collect(Collectors.joining()).getBytes(StandardCharsets.UTF_8);
        JsonParser in = Jackson.FACTORY.createParser(json);
        JsonReader reader = new JsonReader(in, json, json.length);
        List<Known> codecs = List.of(new Known(0), new Known(1));
        for (Map<String, AttributeValue> item : items) {
            in.nextToken();
            assertThat(reader.item(codecs.get(random.nextInt(2)))).containsExactlyEntriesOf(item);
        }
    }

    /** Knows some names by position, as generated codecs do. Some differ only in the middle. */
    private static final class Known extends ItemCodec<Map<String, AttributeValue>> {
        static final List<String> NAMES = List.of(
                "id", "a", "ab", "abc", "abcdefgh", "a long name, 1, of some words", "a long name, 2, of some words");
        private final List<String> names = new ArrayList<>(NAMES);
        private final AttributeNames known;

        Known(int rotation) {
            super(0);
            Collections.rotate(names, rotation);
            known = AttributeNames.andOthers(names.toArray(String[]::new));
        }

        @Override
        protected Map<String, AttributeValue> readAttributes(ValueReader in) {
            Map<String, AttributeValue> item = new LinkedHashMap<>();
            for (int at = in.next(known); at != ValueReader.END; at = in.next(known)) {
                item.put(
                        at == ValueReader.OTHER ? in.name() : names.get(at),
                        in.type() == StoredType.M ? AttributeValue.fromM(read(in)) : in.readValue());
            }
            return item;
        }
    }

    @Test
    void readsTheDeepestItemAndRefusesADeeperOneQuickly() throws IOException {
        assertThat(read(nested(Limits.NESTING))).containsOnlyKeys("a");
        assertThatThrownBy(() -> read(nested(100_000))).isInstanceOfAny(IOException.class, UncheckedIOException.class);
    }

    private static byte[] nested(int depth) {
        return ("{\"a\":" + "{\"L\":[".repeat(depth) + "]}".repeat(depth) + "}").getBytes(StandardCharsets.UTF_8);
    }

    private static Map<String, AttributeValue> read(byte[] json) throws IOException {
        return read(json, ItemCodec.raw());
    }

    private static <T> T read(byte[] json, ItemCodec<T> codec) throws IOException {
        try (JsonParser in = Jackson.FACTORY.createParser(json)) {
            in.nextToken();
            return new JsonReader(in, json, json.length).item(codec);
        }
    }
}
