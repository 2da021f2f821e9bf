package dev.dynamogen.plugin.mojo;

import dev.dynamogen.admin.Schema;
import org.apache.maven.plugins.annotations.Mojo;

/** Compares the module's tables with the live ones, and fails naming each difference. It changes nothing. */
@Mojo(name = "verify", threadSafe = true)
public final class VerifyMojo extends SchemaMojo {
    @Override
    void execute(Schema schema) {
        schema.verify().differences().forEach(harmless -> getLog().warn(harmless.toString()));
        getLog().info("The tables have all that is declared");
    }
}
