package dev.dynamogen.plugin.mojo;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.plugin.MojoFailureException;

/** Checks that the libraries which generated code will call are the ones it was generated for. */
final class Versions {
    static final String RUNTIME = "dev.dynamogen:dynamo-runtime";
    static final String OLDEST_SDK = "2.59.7";
    private static final List<String> SDK =
            List.of("software.amazon.awssdk:dynamodb", "software.amazon.awssdk:sdk-core");

    private Versions() {}

    /**
     * Fails with the version to use.
     *
     * @param inUse gives the version of {@code group:artifact} that the module compiles against
     */
    static void check(String plugin, Function<String, Optional<String>> inUse) throws MojoFailureException {
        String runtime = inUse.apply(RUNTIME).orElseThrow(() -> missing(RUNTIME, plugin));
        if (!runtime.equals(plugin)) {
            throw new MojoFailureException("dynamo-maven-plugin is " + plugin + " but dynamo-runtime is " + runtime
                    + "; they must be the same, so use version " + plugin + " of " + RUNTIME);
        }
        for (String library : SDK) {
            String version = inUse.apply(library).orElseThrow(() -> missing(library, OLDEST_SDK));
            if (new ComparableVersion(version).compareTo(new ComparableVersion(OLDEST_SDK)) < 0) {
                throw new MojoFailureException(library + " " + version + " is too old for dynamo-runtime " + runtime
                        + "; use version " + OLDEST_SDK
                        + " or later of the AWS SDK (software.amazon.awssdk:bom sets all its modules)");
            }
        }
    }

    private static MojoFailureException missing(String library, String version) {
        return new MojoFailureException("Generated code needs " + library + "; add version " + version
                + " to this module's dependencies, in a scope that its sources compile against");
    }
}
