package demo.app;

import demo.model.Contact;
import demo.model.Invoice;
import dev.dynamogen.annotation.Document;
import dev.dynamogen.annotation.PartitionKey;

public record Reminder(
        @PartitionKey String id,
        @Document Invoice invoice,
        @Document Contact to) {}
