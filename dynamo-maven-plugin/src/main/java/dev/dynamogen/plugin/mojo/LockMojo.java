package dev.dynamogen.plugin.mojo;

import dev.dynamogen.plugin.compiler.Compilation;
import dev.dynamogen.plugin.diagnostic.Diagnostic;
import dev.dynamogen.plugin.diagnostic.LockProblem;
import dev.dynamogen.plugin.lock.LockCheck;
import dev.dynamogen.plugin.lock.ModuleLock;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Writes the lock file, to be committed, with each type's stored form and each statement's plan. From then on {@code
 * generate} fails on a change that would strand stored items, until this goal is run again.
 */
@Mojo(name = "lock", threadSafe = true)
@SuppressWarnings("NullAway.Init")
public final class LockMojo extends ModuleMojo {
    static final String DEFAULT_FILE = "${project.basedir}/dynamo.lock";

    /** The file to write. */
    @Parameter(property = "dynamo.lockFile", defaultValue = DEFAULT_FILE)
    private File lockFile;

    @Override
    boolean appliesWithoutTables(Compilation compilation) {
        return lockFile.exists() || !compilation.types().types().isEmpty();
    }

    @Override
    void execute(Compilation compilation) throws IOException {
        for (Diagnostic change : LockCheck.of(compilation, lockFile.toPath())) {
            if (change.isError()) {
                getLog().warn("Accepted at " + change.span().describe() + ": "
                        + LockProblem.withoutAdvice(change.summary()));
            }
        }
        write(lockFile.toPath(), ModuleLock.text(compilation));
    }
}
