package dev.dynamogen.plugin.mojo;

import dev.dynamogen.plugin.compiler.Compilation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;

/** A goal that does something with a checked module, and passes over modules that have nothing for it. */
abstract class ModuleMojo extends CompilingMojo {
    /** Does the goal's work. An {@link IllegalArgumentException} stands for a wrong parameter. */
    abstract void execute(Compilation compilation) throws IOException, MojoFailureException;

    /** Whether the goal applies to a module that has no table. */
    boolean appliesWithoutTables(Compilation compilation) {
        return false;
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (project().getPackaging().equals("pom")) {
            return;
        }
        try {
            Compilation compilation = compile();
            if (compilation.tables().all().isEmpty() && !appliesWithoutTables(compilation)) {
                getLog().info("This module declares no table");
            } else {
                execute(compilation);
            }
        } catch (IllegalArgumentException e) {
            throw new MojoFailureException(e.getMessage(), e);
        } catch (IOException | UncheckedIOException e) {
            throw new MojoExecutionException("Cannot read the sources or write the result: " + e, e);
        }
    }

    final void write(Path file, String text) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
        getLog().info("Wrote " + file);
    }
}
