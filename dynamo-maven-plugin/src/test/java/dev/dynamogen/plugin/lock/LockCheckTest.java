package dev.dynamogen.plugin.lock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.plugin.compiler.Compilation;
import dev.dynamogen.plugin.fixture.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case locks one module, edits its source, and names what the check says and the text that it points at. */
class LockCheckTest {
    private static final String ORDER = """
            package demo;
            import dev.dynamogen.annotation.*;
            import java.math.*;
            import java.time.*;
            import java.util.*;
            import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
            @Item(table = "orders")
            @Index(name = "ByStatus", partitionKey = "status")
            record Order(
                @PartitionKey String id,
                @SortKey long at,
                Status status,
                int count,
                @Attribute("lbl") String label,
                @OmitEmpty String note,
                @UnixTime Instant until,
                List<Line> lines,
                Map<Size, Double> weights,
                Payment payment) {}
            enum Status { OPEN, PAID }
            enum Size { SMALL, LARGE }
            record Line(String sku, Line replaces) {}
            sealed interface Payment {}
            record Card(String digits) implements Payment {}
            record Cash(@OtherAttributes Map<String, AttributeValue> others) implements Payment {}
            @SingleTable(name = "forum", partitionKey = "PK", sortKey = "SK", typeAttribute = "kind")
            @Index(name = "GSI1", partitionKey = "G1")
            sealed interface Forum {}
            @Keys(partition = "u#{name}", sort = "user") @Keys(index = "GSI1", partition = "{name}")
            record User(@InKey String name) implements Forum {}
            @Entity("post")
            @Keys(partition = "t#{topic}", sort = "p#{author}#{day}")
            record Post(@InKey String topic, @InKey String author, @InKey String day, String text) implements Forum {}
            """;

    @TempDir
    static Path work;

    private static String lock;
    private static int runs;

    @BeforeAll
    static void lock() throws IOException {
        lock = ModuleLock.text(compile(ORDER));
    }

    private static Compilation compile(String source) throws IOException {
        Fixture.Run run = Fixture.run(Map.of("demo/Order.java", source), work.resolve("run" + runs++));
        assertThat(run.report()).isEmpty();
        return run.compilation();
    }

    private static List<String> check(Compilation compilation, String lockText) throws IOException {
        return LockCheck.of(compilation, Files.writeString(work.resolve("dynamo.lock"), lockText)).stream()
                .map(found -> found.problem() + " " + found.span().text())
                .toList();
    }

    private static List<String> errorsAfter(String from, String to) throws IOException {
        assertThat(ORDER).containsPattern(from);
        return check(compile(ORDER.replaceAll(from, to)), lock).stream()
                .filter(found -> !found.startsWith("OUT_OF_DATE"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int count,                     | int count, String extra, @Version long version, @TimeToLive Instant expiry,
            int count                      | Long count
            int count                      | BigDecimal count
            int count                      | @Attribute("count") int renamed
            String label                   | Optional<String> title
            Status status                  | String status
            int count                      | AttributeValue count
            List<Line>                     | Line[]
            \\b(Order)\\b                  | Purchase
            \\bLine\\b                     | Position
            \\bPost\\b                     | Entry
            OPEN, PAID                     | NEW, PAID, @Attribute("OPEN") PENDING
            record Cash                    | record Gift() implements Payment {} @Entity("Cash") record Coins
            author                         | writer
            Payment payment                | @OtherAttributes Map<String, AttributeValue> rest
            @Index.name = "ByStatus"       | @Index(name = "ByState"
            """)
    void passes(String from, String to) throws IOException {
        assertThat(errorsAfter(from, to)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int count                      | String extra, int amount                     | RENAMED_ATTRIBUTE amount
            "lbl"                          | "label"                                      | RENAMED_ATTRIBUTE label
            String sku                     | String code                                  | RENAMED_ATTRIBUTE code
            String digits                  | String number                                | RENAMED_ATTRIBUTE number
            int count,                     | ''                                           | REMOVED_ATTRIBUTE Order
            @OtherAttributes.*others       | ''                                           | REMOVED_OTHERS Cash
            @InKey String day              | String day                                   | ONLY_IN_KEYS day
            int count                      | String count                                 | CHANGED_FORM count
            int count                      | short count                                  | CHANGED_FORM count
            int count                      | @AsString int count                          | CHANGED_FORM count
            String label                   | UUID label                                   | CHANGED_FORM label
            @UnixTime                      | @UnixTime(millis = true)                     | CHANGED_FORM until
            List<Line>                     | List<List<Line>>                             | CHANGED_FORM lines
            Size, Double                   | Size, Long                                   | CHANGED_FORM weights
            @InKey String day              | @InKey LocalDate day                         | CHANGED_FORM day
            @OmitEmpty                     | ''                                           | CHANGED_OMISSION note
            long at                        | String at                                    | CHANGED_KEY at
            String id                      | String orderId                               | CHANGED_KEY orderId
            @SortKey                       | ''                                           | CHANGED_KEY Order
            t#                             | topic#                                       | CHANGED_TEMPLATE "topic#{topic}"
            .author.#.day.                 | {day}#{author}                               | CHANGED_TEMPLATE "p#{day}#{author}"
            record Post                    | @Keys(index = "GSI1", partition = "{text}") record Post | NEW_DERIVED_KEY "{text}"
            OPEN                           | NEW                                          | LOST_CONSTANT NEW
            LARGE                          | @Attribute("L") LARGE                        | LOST_CONSTANT LARGE
            typeAttribute = "kind"         | typeAttribute = "type"                       | CHANGED_MARKER Forum
            String label                   | @Required String label                       | NEWLY_REQUIRED label
            int count,                     | int count, @Required String owner,           | NEWLY_REQUIRED owner
            @Item.table = "orders".        | ''                                           | RENAMED_TABLE Order
            (?s)orders(.*)@SortKey         | sales$1                                      | RENAMED_TABLE Order
            @UnixTime Instant              | @TimeToLive Instant                          | NEW_EXPIRY until
            """)
    void fails(String from, String to, String error) throws IOException {
        assertThat(errorsAfter(from, to)).containsExactly(error);
    }

    @Test
    void readsItsOwnTextWhateverTheNamesAndLineEnds() throws IOException {
        Compilation odd = compile(ORDER.replace("\"lbl\"", "\"a \\\"b\\\": of\\n# \\\\ größe \\u2028\"")
                .replace("PAID", "@Attribute(\"to\") PAID")
                .replace("t#", "t \\\" to #"));
        String text = ModuleLock.text(odd);

        assertThat(text).contains("größe");
        assertThat(check(odd, text)).isEmpty();
        assertThat(check(odd, "\uFEFF" + text.replace("\n  ", "\n\t").replace("\n", " \r\n")))
                .isEmpty();
    }

    @Test
    void doesNotDependOnTheOrderOfMembers() throws IOException {
        assertThat(ModuleLock.text(compile(ORDER.replace("OPEN, PAID", "PAID, OPEN")
                        .replace("String sku, Line replaces", "Line replaces, String sku"))))
                .isEqualTo(lock);
    }

    @Test
    void noticesEveryDamagedOrMissingLine() throws IOException {
        Compilation module = compile(ORDER);
        List<String> lines = lock.lines().toList();
        Random random = new Random(8);
        for (int i = 1; i < lines.size(); i++) {
            String line = lines.get(i);
            for (String damage : line.isEmpty()
                    ? List.of("=======")
                    : List.of("", line.substring(0, random.nextInt(line.length())), line + " \"")) {
                List<String> damaged = new ArrayList<>(lines);
                damaged.set(i, damage);
                assertThat(check(module, String.join("\n", damaged)))
                        .as("%s as %s", line, damage)
                        .isNotEmpty();
            }
        }
    }

    @Test
    void refusesAHugeFileUnread() throws IOException {
        assertThat(check(compile(ORDER), "#".repeat(17 << 20))).containsExactly("TOO_LARGE ");
    }
}
