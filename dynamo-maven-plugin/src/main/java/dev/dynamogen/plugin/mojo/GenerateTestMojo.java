package dev.dynamogen.plugin.mojo;

import java.io.File;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Does for test sources what {@code generate} does for main ones, and writes to {@code
 * target/generated-test-sources/dynamo}.
 */
@Mojo(name = "generate-test", defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES, threadSafe = true)
public final class GenerateTestMojo extends GeneratingMojo {
    /**
     * The roots of the tests' {@code .dynamo} files. By default they are the test source roots and {@code
     * src/test/dynamo}.
     */
    @Parameter
    private @Nullable List<File> testDirectories;

    /** Generates nothing, as the tests will not be compiled. */
    @Parameter(property = "maven.test.skip", defaultValue = "false")
    private boolean skipTestSources;

    @Override
    SourceSet sourceSet() {
        return SourceSet.TEST;
    }

    @Override
    @Nullable
    List<File> directories() {
        return testDirectories;
    }

    @Override
    boolean isSkipped() {
        return skipTestSources || super.isSkipped();
    }
}
