package dev.dynamogen.e2e.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.table.Table;
import java.time.LocalDateTime;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StrictTypesTest {
    private static final LocalDateTime MIDNIGHT = LocalDateTime.of(2026, 3, 1, 0, 0);

    @Test
    void aNullWrapperThatRefusesToBeEmptyReadsBackAsNull() {
        Table<Mailing> mailings = MailingTable.on(Handles.shared());
        mailings.createTable();
        Mailing bare = mailings.store(new Mailing(MIDNIGHT, null, null));
        Mailing full = mailings.store(new Mailing(
                MIDNIGHT.plusDays(1), new Mailing.Sender("a@example.com"), new Mailing.Topics(Set.of("news"))));

        assertThat(mailings.load(MailingTable.key(MIDNIGHT))).isEqualTo(bare);
        assertThat(mailings.where(MailingTable.SENDER.isNull()).scan().getAll()).containsExactly(bare);
        assertThat(mailings.where(MailingTable.SENDER.eq(full.sender())).scan().getAll())
                .containsExactly(full);
    }

    @Test
    void aKeyThatItsConverterCutsIsRefused() {
        assertThatThrownBy(() -> MailingCodec.INSTANCE.encode(new Mailing(MIDNIGHT.plusHours(9), null, null)))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("day");
    }
}
