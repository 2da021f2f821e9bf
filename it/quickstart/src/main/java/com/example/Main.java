package com.example;

import dev.dynamogen.Dynamo;
import dev.dynamogen.embedded.EmbeddedDynamo;
import java.time.Instant;

/** Stores a few readings in the embedded engine, and queries them. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try (var engine = EmbeddedDynamo.start();
                var db = Dynamo.builder().client(engine.clientBuilder()).build()) {
            var readings = ReadingTable.on(db);
            readings.createTable();

            var noon = Instant.parse("2026-06-01T12:00:00Z");
            readings.store(new Reading("roof", noon.minusSeconds(3600), 19.5));
            readings.store(new Reading("roof", noon, 21.0));
            readings.store(new Reading("roof", noon.plusSeconds(3600), 23.5));
            readings.store(new Reading("cellar", noon, 11.0));

            for (Reading reading : new ReadingsQueries(db).readingsSince("roof", noon)) {
                System.out.println(reading);
            }
        }
    }
}
