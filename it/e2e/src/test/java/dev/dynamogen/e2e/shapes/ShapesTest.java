package dev.dynamogen.e2e.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromBool;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.e2e.shapes.Ticket.Cents;
import dev.dynamogen.e2e.shapes.Ticket.Priority;
import dev.dynamogen.e2e.shapes.Ticket.Status;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final Instant TAKEN = Instant.ofEpochSecond(1_700_000_000);

    private final Dynamo db = Handles.fresh();

    @Test
    void aRecordNeedsNoBuilderAndMayHaveANullList() {
        var observations = ObservationTable.on(db);
        observations.createTable();
        var probe = new Probe("p1");

        observations.store(new Observation(probe, 1, 3.5, List.of("a"), TAKEN, "x", null, "not stored"));

        assertThat(observations.load(ObservationTable.key(probe, 1)))
                .isEqualTo(new Observation(probe, 1, 3.5, List.of("a"), TAKEN, "x", null, null));
    }

    @Test
    void anOlderRowGetsTheDefaults() {
        var observation = ObservationCodec.INSTANCE.decode(Map.of("probe", fromS("p1"), "at", fromN("1")));

        assertThat(observation.celsius()).isEqualTo(20.5);
        assertThat(observation.flags()).isEmpty();
        assertThat(observation.notes()).isNull();
    }

    @Test
    void aBeanIsSpelledAsTheEnhancedClientSpellsIt() {
        var id = new UUID(1, 2);
        var subscriber = new Subscriber();
        subscriber.setId(id);
        subscriber.setURL("urn:a");
        subscriber.setActive(true);
        subscriber.setReads(3);

        assertThat(SubscriberCodec.INSTANCE.encode(subscriber))
                .isEqualTo(Map.of(
                        "id",
                        fromS(id.toString()),
                        "language",
                        fromS("en"),
                        "URL",
                        fromS("urn:a"),
                        "active",
                        fromBool(true)));
    }

    @Test
    void aNullOutlivesABeansInitialiser() {
        var subscribers = SubscriberTable.on(db);
        subscribers.createTable();
        var id = new UUID(1, 2);
        var subscriber = new Subscriber();
        subscriber.setId(id);
        subscriber.setLanguage(null);

        subscribers.store(subscriber);

        assertThat(subscribers.load(SubscriberTable.key(id)))
                .usingRecursiveComparison()
                .isEqualTo(subscriber);
        assertThat(SubscriberCodec.INSTANCE
                        .decode(Map.of("id", fromS(id.toString())))
                        .getLanguage())
                .isEqualTo("en");
    }

    @Test
    void aBuildersDefaultFillsAbsenceButNotNull() {
        var stored = CouponCodec.INSTANCE.encode(
                Coupon.builder().code("c").percent(null).build());

        assertThat(stored).containsEntry("percent", fromNul(true));
        assertThat(CouponCodec.INSTANCE.decode(stored).percent()).isNull();
        assertThat(CouponCodec.INSTANCE.decode(Map.of("code", fromS("c"))).percent())
                .isEqualTo(10);
    }

    @Test
    void anEnumThatOverridesToStringIsStoredAsItSays() {
        assertThat(TicketCodec.INSTANCE.encode(ticket("t1", Status.IN_PROGRESS)))
                .containsEntry("status", fromS("IN_PROGRESS"))
                .containsEntry("priority", fromS("very high"));
        assertThat(TicketCodec.INSTANCE.encode(ticket("t1", Status.DONE))).containsEntry("status", fromS("closed"));
    }

    @Test
    void aConverterAppliesToEachElement() {
        assertThat(TicketCodec.INSTANCE.encode(ticket("t1", Status.DONE)))
                .containsEntry("charges", fromL(List.of(fromN("12.34"))));
    }

    @Test
    void aDerivedIndexKeyNeedsNoSetter() {
        var tickets = TicketTable.on(db);
        tickets.createTable();
        tickets.storeAll(List.of(ticket("t1", Status.IN_PROGRESS), ticket("t2", Status.DONE)));

        var open = tickets.where(TicketTable.OWNER.eq("ann")).where(TicketTable.STATUS.eq(Status.IN_PROGRESS));

        assertThat(open.selectedIndex()).contains("Open");
        assertThat(open.getAll()).containsExactly(ticket("t1", Status.IN_PROGRESS));
    }

    @Test
    void subtypesKeepTheirMembersThroughTheBaseType() {
        var orgs = OrgTable.on(db);
        orgs.createTable();
        var department = new Org.Department("d", 100);
        var team = new Org.Team("t", List.of("ann"));

        orgs.store(department);
        orgs.store(team);

        assertThat(orgs.load(OrgTable.keyOf(team))).isEqualTo(team);
        assertThat(orgs.all().getAll()).containsExactlyInAnyOrder(department, team);
    }

    private static Ticket ticket(String id, Status status) {
        return new Ticket(id, "ann", status, Priority.VERY_HIGH, List.of(new Cents(1234)));
    }
}
