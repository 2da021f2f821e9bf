package dev.dynamogen.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.benchmarks.model.Order;
import dev.dynamogen.benchmarks.model.Schemas;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RowsTest {
    private final List<Row> rows =
            Suite.all().stream().flatMap(suite -> suite.rows().stream()).toList();

    @TestFactory
    Stream<DynamicTest> bothSidesOfEachRowAgree() {
        return rows.stream().map(row -> DynamicTest.dynamicTest(row.name(), row::check));
    }

    @Test
    void namesAreUnique() {
        assertThat(rows).extracting(Row::name).isNotEmpty().doesNotHaveDuplicates();
    }

    @Test
    void aDifferenceFailsTheCheck() {
        assertThatThrownBy(() -> Pair.assertSame(Order.sample(1), Schemas.bean(Order.sample(2))))
                .isInstanceOf(AssertionError.class);
    }
}
