package dev.dynamogen.e2e.layouts;

import static dev.dynamogen.e2e.layouts.ForeignRows.assertUnreadable;
import static dev.dynamogen.e2e.layouts.ForeignRows.read;
import static dev.dynamogen.e2e.layouts.ForeignRows.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.spi.schema.ItemSchema;
import dev.dynamogen.spi.schema.KeyLayout;
import dev.dynamogen.table.Table;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class KeyLayoutTest {
    private static final String SOME_UUID = "aaaaaaaa-1111-4111-8111-bbbbbbbbbbbb";

    private static String fleet(String sortKey) {
        return "{'PK':{'S':'v#1'},'SK':{'S':'" + sortKey + "'}}";
    }

    @Test
    void aRowGetsItsTypeFromItsKey() {
        assertThat(read(FleetCodec.INSTANCE, fleet("PROFILE"))).isEqualTo(new Fleet.Van("1", 0));
        assertThat(read(FleetCodec.INSTANCE, fleet("2024-01-02")))
                .isEqualTo(new Fleet.Trip("1", LocalDate.of(2024, 1, 2)));
        assertThat(read(FleetCodec.INSTANCE, fleet("r#-12"))).isEqualTo(new Fleet.Repair("1", -12));
        assertThat(read(FleetCodec.INSTANCE, fleet("r#x"))).isEqualTo(new Fleet.Stray(row(fleet("r#x"))));
        assertThat(read(YardCodec.INSTANCE, "{'id':{'S':'gate#north'}}")).isEqualTo(new Yard.Gate("north"));
    }

    @Test
    void aKeyThatIsNoStringFitsEveryType() {
        assertThat(read(MeterCodec.INSTANCE, "{'PK':{'S':'water#a'},'serial':{'N':'7'}}"))
                .isEqualTo(new Meter.WaterMeter("a", 7));
    }

    @Test
    void noTypeAttributeIsStored() {
        assertThat(FleetCodec.INSTANCE.encode(new Fleet.Repair("1", 7))).isEqualTo(row(fleet("r#7")));
        assertThat(RepairCodec.INSTANCE.encode(new Fleet.Repair("1", 7))).isEqualTo(row(fleet("r#7")));
    }

    @Test
    void theSchemaSaysWhoseKeyItIs() {
        ItemSchema trip = TripTable.TYPE.schema();
        assertThat(trip.sharesTable()).isTrue();
        assertThat(trip.marker()).isNull();
        assertThat(trip.fit(Map.of("PK", "v#1", "SK", "2024-01-02")::get)).isEqualTo(KeyLayout.Fit.OWN);
        assertThat(trip.fit(Map.of("PK", "v#1", "SK", "PROFILE")::get)).isEqualTo(KeyLayout.Fit.OTHER);
        assertThat(trip.fit(Map.of("PK", "x", "SK", "x")::get)).isEqualTo(KeyLayout.Fit.OTHER);
        assertThat(CraneTable.TYPE.schema().fit(Map.of("id", SOME_UUID)::get)).isEqualTo(KeyLayout.Fit.UNCLEAR);
        assertThat(CraneTable.TYPE.schema().fit(Map.of("id", "x")::get)).isEqualTo(KeyLayout.Fit.UNCLEAR);
    }

    @Test
    void aRowWhoseKeyCannotTellIsUnreadable() {
        String shared = "{'id':{'S':'" + SOME_UUID + "'}}";
        assertUnreadable(YardCodec.INSTANCE, shared, "_type", "fits Crane and Hoist");
        assertUnreadable(CraneCodec.INSTANCE, shared, "_type", "fits Crane and Hoist");
        assertUnreadable(YardCodec.INSTANCE, "{'id':{'S':'x'}}", "fits none", "@UnknownType");
        assertThat(read(YardCodec.INSTANCE, shared.replace("}}", "},'_type':{'S':'Hoist'}}")))
                .isEqualTo(new Yard.Hoist(UUID.fromString(SOME_UUID)));
    }

    @Test
    void aPaddedNumberDoesNotSurviveASlotWithNoWidth() {
        assertUnreadable(FleetCodec.INSTANCE, fleet("r#007"), "second row", "a width in the template");
    }

    @Test
    void everyTypeOfATableWithNoTypeAttributeLoads() {
        try (Dynamo db = Handles.fresh()) {
            Table<Fleet> fleet = FleetTable.on(db);
            fleet.createTable();
            List<Fleet> all = List.of(
                    new Fleet.Trip("1", LocalDate.of(2024, 1, 2)),
                    new Fleet.Van("1", 3),
                    new Fleet.Repair("1", 10),
                    new Fleet.Stray(row(fleet("x"))));
            all.forEach(fleet::store);
            assertThat(fleet.where(FleetTable.PK.eq("v#1")).getAll()).isEqualTo(all);
            assertThat(VanTable.on(db).load(VanTable.key("1"))).isEqualTo(all.get(1));
        }
    }

    @Test
    void aTypeAloneInItsTableHasTemplateKeys() {
        DeviceLog line = new DeviceLog("1", "WARN", 10);
        assertThat(DeviceLogCodec.INSTANCE.encode(line)).isEqualTo(row("{'PK':{'S':'d#1'},'SK':{'S':'WARN#10'}}"));
        try (Dynamo db = Handles.fresh()) {
            Table<DeviceLog> log = DeviceLogTable.on(db);
            log.createTable();
            log.store(line);
            assertThat(log.load(DeviceLogTable.key("1", "WARN", 10))).isEqualTo(line);
            assertThat(log.where(DeviceLogTable.DEVICE.eq("1")).getAll()).containsExactly(line);
        }
    }
}
