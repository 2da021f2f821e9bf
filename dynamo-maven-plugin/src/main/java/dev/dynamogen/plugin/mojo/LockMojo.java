package dev.dynamogen.plugin.mojo;

import dev.dynamogen.plugin.compiler.Compilation;
import dev.dynamogen.plugin.diagnostic.Diagnostic;
import dev.dynamogen.plugin.diagnostic.LockProblem;
import dev.dynamogen.plugin.lock.LockCheck;
import dev.dynamogen.plugin.lock.ModuleLock;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Writes the lock file, to be committed, with each type's stored form and each statement's plan. From then on {@code
 * generate} fails on a change that would strand stored items, until this goal is run again.
 */
@Mojo(name = "lock", threadSafe = true)
public final class LockMojo extends ModuleMojo {
    static final String DEFAULT_FILE = "dynamo.lock";

    /** The file to write. By default it is the one that {@code generate} reads. */
    @Parameter(property = "dynamo.lockFile")
    private @Nullable File lockFile;

    private Path file() {
        return lockFile != null
                ? lockFile.toPath()
                : SourceSet.inProject(
                        project(), ofGenerate("lockFile").map(Xpp3Dom::getValue).orElse(DEFAULT_FILE));
    }

    @Override
    boolean appliesWithoutTables(Compilation compilation) {
        return Files.exists(file()) || !compilation.types().types().isEmpty();
    }

    @Override
    void execute(Compilation compilation) throws IOException {
        for (Diagnostic change : LockCheck.of(compilation, file())) {
            if (change.isError()) {
                getLog().warn("Accepted at " + change.span().describe() + ": "
                        + LockProblem.withoutAdvice(change.summary()));
            }
        }
        write(file(), ModuleLock.text(compilation));
    }
}
