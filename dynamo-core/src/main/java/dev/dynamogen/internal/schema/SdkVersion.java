package dev.dynamogen.internal.schema;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor.Version;
import java.util.Properties;

/** Refuses an AWS SDK that is too old, before it fails with a missing class or method. */
public final class SdkVersion {
    public static final String OLDEST = "2.31.78";

    private SdkVersion() {}

    /** The SDK's constant for its version would be compiled into this class, so this reads what Maven put in its jars. */
    public static void check(Class<?> ofSdk) {
        check(ofSdk, "dynamodb");
        check(ofSdk, "sdk-core");
    }

    private static void check(Class<?> ofSdk, String artifact) {
        Properties maven = new Properties();
        try (InputStream in =
                ofSdk.getResourceAsStream("/META-INF/maven/software.amazon.awssdk/" + artifact + "/pom.properties")) {
            if (in != null) { // A repackaged SDK may not say.
                maven.load(in);
                check(artifact, maven.getProperty("version", OLDEST));
            }
        } catch (IOException unreadable) {
            // Then it is as if the jar did not say.
        }
    }

    static void check(String artifact, String version) {
        if (isTooOld(version)) {
            throw new IllegalStateException("dynamogen needs the AWS SDK for Java " + OLDEST
                    + " or later, but the class path has software.amazon.awssdk:" + artifact + " " + version
                    + ". Import a newer software.amazon.awssdk:bom, ahead of any other BOM that manages the SDK.");
        }
    }

    public static boolean isTooOld(String version) {
        return version.isEmpty()
                || !Character.isDigit(version.charAt(0))
                || Version.parse(version).compareTo(Version.parse(OLDEST)) < 0;
    }
}
