package dev.dynamogen.plugin.mojo;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;

class VersionsTest {
    private static void check(String runtime, String sdk) throws MojoFailureException {
        Versions.check("1.2.0", name -> Optional.ofNullable(name.equals(Versions.RUNTIME) ? runtime : sdk));
    }

    @Test
    void comparesSdkVersionsAsNumbers() throws MojoFailureException {
        check("1.2.0", Versions.OLDEST_SDK);
        check("1.2.0", "2.100.0");

        assertThatThrownBy(() -> check("1.2.0", "2.9.0"))
                .hasMessageContainingAll("2.9.0 is too old", "use version " + Versions.OLDEST_SDK);
    }

    @Test
    void namesTheRuntimeToUse() {
        assertThatThrownBy(() -> check("1.1.0", Versions.OLDEST_SDK))
                .hasMessageContaining("use version 1.2.0 of dev.dynamogen:dynamo-runtime");
        assertThatThrownBy(() -> check(null, null))
                .hasMessageContainingAll("needs dev.dynamogen:dynamo-runtime", "add version 1.2.0");
    }
}
