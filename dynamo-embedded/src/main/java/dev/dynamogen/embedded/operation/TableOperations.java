package dev.dynamogen.embedded.operation;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.embedded.protocol.ServiceError;
import dev.dynamogen.embedded.store.Database;
import dev.dynamogen.embedded.store.Settings;
import dev.dynamogen.embedded.store.StoredTable;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.Map;

/** Creating, describing, listing, changing and deleting tables. */
record TableOperations(Database database) {
    private static final int NAMES_IN_A_PAGE = 100;

    Map<String, Handler> handlers() {
        return Map.of(
                "CreateTable",
                this::create,
                "DescribeTable",
                request -> new Output().put("Table", Descriptions.of(table(request))),
                "ListTables",
                this::list,
                "UpdateTable",
                this::update,
                "DeleteTable",
                this::delete);
    }

    private StoredTable table(Input request) {
        return database.anyTable(request.tableName());
    }

    private Output create(Input request) {
        request.tableName();
        Settings settings = new Settings();
        settings.echoed.putAll(Options.echoed(request));
        TableDefinition definition = new Definitions(request, List.of()).table(request);
        settings.throughput = Options.throughput(request, Options.isOnDemand(request, false));
        for (Input index : Definitions.indexesIn(request, "GlobalSecondaryIndexes")) {
            settings.indexThroughput.put(index.name("IndexName"), Options.throughput(index, settings.isOnDemand()));
        }
        settings.deletionProtection = request.flag("DeletionProtectionEnabled", false);
        if (request.has("Tags")) {
            Options.addTags(request, settings);
        }
        return reply(Descriptions.of(database.create(definition, settings)), "CREATING");
    }

    private Output list(Input request) {
        long limit = request.has("Limit") ? request.number("Limit", 1, NAMES_IN_A_PAGE) : NAMES_IN_A_PAGE;
        String start = request.has("ExclusiveStartTableName") ? request.name("ExclusiveStartTableName") : "";
        List<String> names =
                database.names().tailSet(start, false).stream().limit(limit).toList();
        String last = names.isEmpty() ? null : names.get(names.size() - 1);
        return new Output()
                .put("TableNames", names)
                .put(
                        "LastEvaluatedTableName",
                        last == null || last.equals(database.names().last()) ? null : last);
    }

    private Output update(Input request) {
        StoredTable table = table(request);
        checkIdle(table, table.isActive());
        new TableUpdate(table, request).apply();
        return reply(Descriptions.of(table), "UPDATING");
    }

    private Output delete(Input request) {
        StoredTable table = table(request);
        if (table.settings().deletionProtection) {
            throw ServiceError.invalid(
                    "Resource cannot be deleted as it is currently protected against deletion. Disable deletion protection first.");
        }
        checkIdle(table, table.isActive() && !table.isBackfilling());
        database.delete(table.name());
        return reply(Descriptions.of(table), "DELETING");
    }

    static void checkIdle(StoredTable table, boolean idle) {
        if (!idle) {
            throw ServiceError.of(
                    "ResourceInUseException",
                    "Attempt to change a resource which is still in use: Table " + table.name()
                            + " or one of its indexes is being created");
        }
    }

    /** Like DynamoDB's, the reply shows the change as under way, although the next request may find it done. */
    private static Output reply(Output description, String status) {
        return new Output().put("TableDescription", description.put("TableStatus", status));
    }
}
