package dev.dynamogen.embedded.operation;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.embedded.protocol.ServiceError;
import dev.dynamogen.embedded.store.Settings;
import dev.dynamogen.embedded.store.Throughput;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the settings of a request to create or change a table. */
final class Options {
    static final String THROUGHPUT = "ProvisionedThroughput";

    private static final long MOST_UNITS = 1_000_000_000_000L;
    private static final int MOST_TAGS = 50;
    private static final List<String> UNSUPPORTED = List.of(
            "ReplicaUpdates",
            "MultiRegionConsistency",
            "GlobalTableWitnessUpdates",
            "GlobalTableSourceArn",
            "GlobalTableSettingsReplicationMode",
            "VectorIndexes",
            "VectorIndexUpdates");

    private Options() {}

    /** Whether the table is billed per request after this request. */
    static boolean isOnDemand(Input request, boolean otherwise) {
        return request.has("BillingMode")
                ? request.choice("BillingMode", "PROVISIONED", "PAY_PER_REQUEST")
                        .equals("PAY_PER_REQUEST")
                : otherwise;
    }

    /** The capacity of a table or an index, which must be given exactly when the table is not billed per request. */
    static Throughput throughput(Input owner, boolean onDemand) {
        if (onDemand == owner.has(THROUGHPUT)) {
            throw ServiceError.invalidParameter((onDemand
                            ? "Neither ReadCapacityUnits nor WriteCapacityUnits can be specified when BillingMode is PAY_PER_REQUEST"
                            : "ReadCapacityUnits and WriteCapacityUnits must both be specified when BillingMode is PROVISIONED")
                    + (owner.has("IndexName") ? ", for index: " + owner.name("IndexName") : ""));
        }
        if (onDemand) {
            return Throughput.ON_DEMAND;
        }
        Input units = owner.object(THROUGHPUT);
        return new Throughput(
                units.number("ReadCapacityUnits", 1, MOST_UNITS), units.number("WriteCapacityUnits", 1, MOST_UNITS));
    }

    /** The fields of the table's description for the settings that have no effect on the engine. */
    static Map<String, Object> echoed(Input request) {
        for (String field : UNSUPPORTED) {
            if (request.has(field)) {
                throw ServiceError.unsupported(field);
            }
        }
        Map<String, Object> echoed = new LinkedHashMap<>();
        if (request.has("StreamSpecification")) {
            Input stream = request.object("StreamSpecification");
            boolean enabled = stream.require("StreamEnabled").flag("StreamEnabled", false);
            if (enabled != stream.has("StreamViewType")) {
                throw ServiceError.invalidParameter(
                        "StreamViewType must be given when StreamEnabled is true, and only then");
            }
            String view = stream.choice("StreamViewType", "NEW_IMAGE", "OLD_IMAGE", "NEW_AND_OLD_IMAGES", "KEYS_ONLY");
            echoed.put(
                    "StreamSpecification",
                    new Output().put("StreamEnabled", enabled).put("StreamViewType", enabled ? view : null));
        }
        if (request.has("SSESpecification")) {
            boolean enabled = request.object("SSESpecification").flag("Enabled", false);
            echoed.put("SSEDescription", Map.of("Status", enabled ? "ENABLED" : "DISABLED", "SSEType", "KMS"));
        }
        if (request.has("TableClass")) {
            echoed.put(
                    "TableClassSummary",
                    Map.of("TableClass", request.choice("TableClass", "STANDARD", "STANDARD_INFREQUENT_ACCESS")));
        }
        for (String field : List.of("OnDemandThroughput", "WarmThroughput")) {
            if (request.has(field)) {
                echoed.put(field, request.object(field).raw());
            }
        }
        return echoed;
    }

    /** Adds all of the request's tags, or none. */
    static void addTags(Input request, Settings settings) {
        Map<String, String> tags = new HashMap<>(settings.tags);
        request.objects("Tags", 0, MOST_TAGS)
                .forEach(tag -> tags.put(tag.text("Key", 1, 128), tag.text("Value", 0, 256)));
        Input.checkLength("Tags", tags.keySet(), tags.size(), 0, MOST_TAGS);
        settings.tags.putAll(tags);
    }
}
