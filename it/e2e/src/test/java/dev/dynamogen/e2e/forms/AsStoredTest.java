package dev.dynamogen.e2e.forms;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("no-server")
class AsStoredTest {
    @Test
    void timesAreCutAtEveryDepthAndAnItemWithNothingToCutIsNotCopied() {
        Instant time = Instant.parse("2024-01-02T03:04:05.123456Z");
        var stop = new Itinerary.Stop.Timed(LocalDateTime.ofInstant(time, ZoneOffset.UTC));
        var fine = new Itinerary("a", time, Optional.of(time), Map.of("out", List.of(stop)));
        Itinerary cut = ItineraryCodec.INSTANCE.asStored(fine);
        assertThat(cut)
                .isNotEqualTo(fine)
                .isEqualTo(ItineraryCodec.INSTANCE.decode(ItineraryCodec.INSTANCE.encode(fine)));
        assertThat(ItineraryCodec.INSTANCE.asStored(cut)).isSameAs(cut);
    }
}
