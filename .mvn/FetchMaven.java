import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Prints the home of the pinned Maven, after downloading it if need be. It needs nothing but a JDK. */
@SuppressWarnings("DefaultPackage") // It is run as a single source file.
final class FetchMaven {
    private static final String VERSION = "3.9.11";
    private static final String SHA_512 = "03e2d65d4483a3396980629f260e25cac0d8b6f7f2791e4dc20bc83f9514db8d"
            + "0f05b0479e699a5f34679250c49c8e52e961262ded468a20de0be254d8207076";

    private FetchMaven() {}

    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        String name = "apache-maven-" + VERSION;
        Path home = Path.of(System.getProperty("user.home"), ".m2", "wrapper", name);
        if (!Files.isDirectory(home)) {
            String mirror = System.getenv().getOrDefault("MVNW_ARCHIVE", "https://archive.apache.org/dist");
            URI source = URI.create(mirror + "/maven/maven-3/" + VERSION + "/binaries/" + name + "-bin.zip");
            Path scratch = Files.createTempDirectory(Files.createDirectories(home.getParent()), "download");
            unzip(download(source), scratch);
            Files.move(scratch.resolve(name), home);
            Files.delete(scratch);
        }
        System.out.println(home);
    }

    private static byte[] download(URI source) throws IOException, NoSuchAlgorithmException {
        System.err.println("Downloading " + source);
        try (InputStream in = source.toURL().openStream()) {
            byte[] zip = in.readAllBytes();
            byte[] sum = MessageDigest.getInstance("SHA-512").digest(zip);
            if (!HexFormat.of().formatHex(sum).equals(SHA_512)) {
                throw new IOException(source + " does not have the pinned checksum");
            }
            return zip;
        }
    }

    private static void unzip(byte[] zip, Path folder) throws IOException {
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (!entry.isDirectory()) {
                    Path file = folder.resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.copy(in, file);
                    file.toFile().setExecutable(file.getParent().endsWith("bin"));
                }
            }
        }
    }
}
