package dev.dynamogen.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.embedded.junit.EmbeddedDynamoExtension;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

class ExtensionTest {
    @RegisterExtension
    static final EmbeddedDynamoExtension DYNAMO = EmbeddedDynamoExtension.withTables(Notes.TABLE);

    @BeforeAll
    static void thereIsNoEngineBetweenTests() {
        assertThatThrownBy(DYNAMO::engine)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("only during a test");
    }

    @BeforeEach
    void seed() {
        new Notes(DYNAMO.client()).put("seed", "x");
    }

    @RepeatedTest(2)
    void eachTestStartsAfresh(DynamoDbClient client) {
        assertThat(new Notes(client).ids()).containsExactly("seed");

        new Notes(client).put("left over", "x");
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void otherThreadsOfATestSeeItsEngine(EmbeddedDynamo engine, DynamoDbAsyncClient async) {
        assertThat(DYNAMO.engine()).isSameAs(engine);
        assertThat(async.scan(scan -> scan.tableName("notes")).join().count()).isEqualTo(1);
    }

    @Nested
    class Inner {
        @Test
        void sharesTheOuterSetUp() {
            assertThat(new Notes(DYNAMO.client()).ids()).containsExactly("seed");
        }
    }
}
