@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module demo.notes {
    requires transitive dev.dynamogen;
    requires transitive software.amazon.awssdk.services.dynamodb;

    exports demo.notes;
}
