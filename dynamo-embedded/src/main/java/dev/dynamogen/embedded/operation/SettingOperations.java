package dev.dynamogen.embedded.operation;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.embedded.protocol.ServiceError;
import dev.dynamogen.embedded.store.Database;
import dev.dynamogen.embedded.store.Settings;
import dev.dynamogen.embedded.store.StoredTable;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Time to live and tags. */
record SettingOperations(Database database) {
    private static final Duration BETWEEN_TTL_CHANGES = Duration.ofHours(1);

    Map<String, Handler> handlers() {
        return Map.of(
                "DescribeTimeToLive",
                this::describeTimeToLive,
                "UpdateTimeToLive",
                this::updateTimeToLive,
                "TagResource",
                this::tag,
                "UntagResource",
                this::untag,
                "ListTagsOfResource",
                this::listTags);
    }

    private Output describeTimeToLive(Input request) {
        String attribute = database.anyTable(request.tableName()).definition().timeToLive();
        return new Output()
                .put(
                        "TimeToLiveDescription",
                        new Output()
                                .put("TimeToLiveStatus", attribute == null ? "DISABLED" : "ENABLED")
                                .put("AttributeName", attribute));
    }

    private Output updateTimeToLive(Input request) {
        Input wanted = request.object("TimeToLiveSpecification");
        boolean enable = wanted.require("Enabled").flag("Enabled", false);
        String attribute = wanted.text("AttributeName", 1, 255);
        StoredTable table = database.anyTable(request.tableName());
        TableOperations.checkIdle(table, table.isActive());
        String current = table.definition().timeToLive();
        Instant now = database.timeline().now();
        if (current != null && !current.equals(attribute)) {
            throw ServiceError.invalid(
                    "TimeToLive is active on a different AttributeName: current AttributeName is " + current);
        } else if (enable == (current != null)) {
            throw ServiceError.invalid("TimeToLive is already " + (enable ? "enabled" : "disabled"));
        } else if (now.isBefore(table.settings().timeToLiveChanged.plus(BETWEEN_TTL_CHANGES))) {
            throw ServiceError.invalid(
                    "Time to live has been modified multiple times within a fixed interval of one hour");
        }
        table.timeToLive(enable ? attribute : null);
        table.settings().timeToLiveChanged = now;
        return new Output().put("TimeToLiveSpecification", Map.of("Enabled", enable, "AttributeName", attribute));
    }

    private Output tag(Input request) {
        Options.addTags(request, settings(request));
        return new Output();
    }

    private Output untag(Input request) {
        request.texts("TagKeys", 1, Integer.MAX_VALUE).forEach(settings(request).tags::remove);
        return new Output();
    }

    private Output listTags(Input request) {
        return new Output()
                .put(
                        "Tags",
                        settings(request).tags.entrySet().stream()
                                .map(tag -> Map.of("Key", tag.getKey(), "Value", tag.getValue()))
                                .toList());
    }

    private Settings settings(Input request) {
        String arn = request.text("ResourceArn");
        if (!arn.startsWith("arn:")) {
            throw ServiceError.invalid(
                    "Invalid TableArn: Invalid ResourceArn provided as input " + ServiceError.echo(arn));
        }
        return database.anyTable(Input.tableName("ResourceArn", arn)).settings();
    }
}
