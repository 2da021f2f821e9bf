package dev.dynamogen.plugin.mojo;

import dev.dynamogen.embedded.EmbeddedDynamo;
import dev.dynamogen.schema.TableDefinition;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.eclipse.aether.SessionData;

/** The engine that the modules of one build share, for each port that they ask for. */
final class LocalServer {
    private record Key(int port) {}

    private final EmbeddedDynamo engine = EmbeddedDynamo.start();
    private final URI endpoint;
    private final Map<String, TableDefinition> tables = new TreeMap<>();
    private int modules;

    private LocalServer(int port) throws MojoFailureException {
        try {
            endpoint = engine.listen(port);
        } catch (UncheckedIOException e) {
            throw new MojoFailureException(e.getMessage() + ". Choose another port with -Ddynamo.port", e);
        }
    }

    static synchronized LocalServer of(MavenSession build, int port) throws MojoFailureException {
        SessionData shared = build.getRepositorySession().getData();
        if (shared.get(new Key(port)) instanceof LocalServer running) {
            return running;
        }
        LocalServer started = new LocalServer(port);
        shared.set(new Key(port), started);
        return started;
    }

    /** Creates a module's tables, other than those that another module defined in the same way, and counts the modules so far. */
    synchronized int add(List<TableDefinition> definitions) throws MojoFailureException {
        for (TableDefinition table : definitions) {
            TableDefinition earlier = tables.putIfAbsent(table.name(), table);
            if (earlier != null && !earlier.equals(table)) {
                throw new MojoFailureException(
                        "Table " + table.name()
                                + " has two definitions with different keys, indexes or time to live; serve one module with -pl");
            }
            if (earlier == null) {
                engine.createTables(List.of(table));
            }
        }
        return ++modules;
    }

    synchronized List<String> tables() {
        return List.copyOf(tables.keySet());
    }

    URI endpoint() {
        return endpoint;
    }

    void serveUntilInterrupted() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            engine.close();
            Thread.currentThread().interrupt();
        }
    }
}
