package dev.dynamogen.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynamogen.servers.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;

/** What VS Code does with a project: it starts Eclipse's Java language server and shows the errors that it publishes. */
public final class Editor implements AutoCloseable {
    private static final String JDTLS = "1.57.0";
    /** Shorter than the five minutes after which the server builds of its own accord. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final UserProject project;
    private final Process process;
    private final LanguageServer server;
    private final Map<String, List<String>> errors = new TreeMap<>();
    private final List<String> log = new ArrayList<>();

    Editor(UserProject project, Path scratch) throws Exception {
        this.project = project;
        Path home = Tools.install(
                "jdtls-" + JDTLS,
                folder -> List.of("micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", "jdtls=" + JDTLS));
        // The server looks for Gradle's releases as it starts. With no host names it reaches nothing.
        Path hosts = Files.writeString(scratch.resolve("hosts"), "127.0.0.1 localhost\n");
        process = new ProcessBuilder(
                        home.resolve("bin/python").toString(),
                        home.resolve("libexec/jdtls/bin/jdtls").toString(),
                        "--java-executable=" + home.resolve("lib/jvm/bin/java"),
                        "--jvm-arg=-XX:TieredStopAtLevel=1",
                        "--jvm-arg=-XX:+UseSerialGC",
                        "--jvm-arg=-Djdk.net.hosts.file=" + hosts,
                        "--jvm-arg=-Duser.home=" + scratch,
                        "-configuration",
                        scratch.resolve("configuration").toString(),
                        "-data",
                        scratch.resolve("workspace").toString())
                .redirectError(scratch.resolve("errors.log").toFile())
                .start();
        var launcher = Launcher.createLauncher(
                this, LanguageServer.class, process.getInputStream(), process.getOutputStream());
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
    }

    void open(Path scratch) throws Exception {
        Path settings = Files.writeString(
                scratch.resolve("settings.xml"),
                "<settings><localRepository>" + UserProject.REPOSITORY + "</localRepository></settings>");
        var start = new InitializeParams();
        String root = project.root().toUri().toString();
        start.setProcessId((int) ProcessHandle.current().pid());
        start.setCapabilities(new ClientCapabilities());
        start.setWorkspaceFolders(List.of(new WorkspaceFolder(root, "demo")));
        start.setInitializationOptions(Map.of(
                "workspaceFolders",
                List.of(root),
                "settings",
                Map.of(
                        "java",
                        Map.of(
                                "import",
                                        Map.of(
                                                "gradle",
                                                Map.of("enabled", false),
                                                "maven",
                                                Map.of("offline", Map.of("enabled", true))),
                                "configuration", Map.of("maven", Map.of("userSettings", settings.toString()))))));
        server.initialize(start).get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        server.initialized(new InitializedParams());
    }

    /** Edits a file and saves it. */
    void save(String file, String old, String replacement) throws IOException {
        project.replace(file, old, replacement);
        var event = new FileEvent(project.file(file).toUri().toString(), FileChangeType.Changed);
        server.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(event)));
    }

    /** Waits until the errors, each as {@code file:line message}, are as described. */
    synchronized List<String> await(String description, Predicate<List<String>> done) throws InterruptedException {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (!done.test(shown())) {
            assertThat(process.isAlive() && System.nanoTime() < end)
                    .as("%s; shown: %s; log: %s", description, shown(), log)
                    .isTrue();
            wait(1_000);
        }
        return shown();
    }

    private List<String> shown() {
        return errors.values().stream().flatMap(List::stream).toList();
    }

    @JsonNotification("textDocument/publishDiagnostics")
    public synchronized void publishDiagnostics(PublishDiagnosticsParams published) {
        String file = published.getUri().substring(published.getUri().lastIndexOf('/') + 1);
        List<String> shown = new ArrayList<>();
        for (Diagnostic diagnostic : published.getDiagnostics()) {
            if (diagnostic.getSeverity() == DiagnosticSeverity.Error) {
                shown.add(
                        file + ":" + (diagnostic.getRange().getStart().getLine() + 1) + " " + diagnostic.getMessage());
            }
        }
        errors.put(file, shown);
        notifyAll();
    }

    @JsonNotification("window/logMessage")
    public synchronized void logMessage(MessageParams message) {
        log.add(message.getMessage());
    }

    @JsonNotification("language/status")
    public synchronized void status(Map<String, Object> status) {
        log.add(status.toString());
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
