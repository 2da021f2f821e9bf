package dev.dynamogen.wire;

import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.http.auth.spi.signer.AsyncSignRequest;
import software.amazon.awssdk.http.auth.spi.signer.AsyncSignedRequest;
import software.amazon.awssdk.http.auth.spi.signer.SignRequest;
import software.amazon.awssdk.http.auth.spi.signer.SignedRequest;
import software.amazon.awssdk.identity.spi.AwsCredentialsIdentity;
import software.amazon.awssdk.identity.spi.AwsSessionCredentialsIdentity;

/**
 * Gives the one kind of request that DynamoDB takes, a POST to the root path, the same headers as the SDK's signer
 * does, with less work. Any other request, and any option of the signer, is left to the SDK.
 */
final class PlainPostSigner implements AwsV4HttpSigner {
    private static final int BUFFER_BYTES = 8192;

    private final AwsV4HttpSigner general;
    private volatile @Nullable SigningKey latest;

    PlainPostSigner(AwsV4HttpSigner general) {
        this.general = general;
    }

    @Override
    public SignedRequest sign(SignRequest<? extends AwsCredentialsIdentity> request) {
        SignedRequest signed;
        try {
            signed = isPlain(request) ? signPlain(request) : null;
        } catch (IOException | GeneralSecurityException | CloneNotSupportedException e) {
            // A security provider whose state cannot be copied, or a fault that the SDK reports in its own way.
            signed = null;
        }
        return signed != null ? signed : general.sign(request);
    }

    @Override
    public CompletableFuture<AsyncSignedRequest> signAsync(AsyncSignRequest<? extends AwsCredentialsIdentity> request) {
        return general.signAsync(request);
    }

    private static boolean isPlain(SignRequest<? extends AwsCredentialsIdentity> request) {
        SdkHttpRequest http = request.request();
        return http.method() == SdkHttpMethod.POST
                && (http.encodedPath().isEmpty() || http.encodedPath().equals("/"))
                && http.numRawQueryParameters() == 0
                && request.payload().isPresent()
                && request.identity().secretAccessKey() != null
                && !request.hasProperty(AUTH_LOCATION)
                && !request.hasProperty(EXPIRATION_DURATION)
                && !request.hasProperty(PAYLOAD_SIGNING_ENABLED)
                && !request.hasProperty(CHUNK_ENCODING_ENABLED)
                && !request.hasProperty(CHECKSUM_ALGORITHM);
    }

    private @Nullable SignedRequest signPlain(SignRequest<? extends AwsCredentialsIdentity> request)
            throws IOException, GeneralSecurityException, CloneNotSupportedException {
        SigningKey key = keyFor(request);
        MessageDigest digest = key.digest();
        ContentStreamProvider payload = request.payload().orElseThrow();
        String payloadHash = hash(payload, digest);

        SdkHttpRequest.Builder http = request.request().toBuilder()
                .putHeader("x-amz-content-sha256", payloadHash)
                .putHeader("X-Amz-Date", key.time());
        if (request.identity() instanceof AwsSessionCredentialsIdentity session) {
            http.putHeader("X-Amz-Security-Token", session.sessionToken().trim());
        }
        int before = http.numHeaders();
        if (http.putHeader("Host", host(request.request())).numHeaders() == before) {
            return null; // The request had one of its own.
        }
        CanonicalHeaders headers = new CanonicalHeaders();
        http.forEachHeader(headers);
        if (!headers.isPlain()) {
            return null;
        }
        String signature = key.sign(digest.digest(headers.request(payloadHash)));
        http.putHeader(
                "Authorization",
                String.join(
                        "",
                        "AWS4-HMAC-SHA256 Credential=",
                        request.identity().accessKeyId().trim(),
                        "/",
                        key.scope(),
                        ", SignedHeaders=",
                        headers.names(),
                        ", Signature=",
                        signature));
        return SignedRequest.builder().request(http.build()).payload(payload).build();
    }

    private SigningKey keyFor(SignRequest<? extends AwsCredentialsIdentity> request) throws GeneralSecurityException {
        String secret = request.identity().secretAccessKey();
        String region = request.requireProperty(REGION_NAME);
        String service = request.requireProperty(SERVICE_SIGNING_NAME);
        long second = Math.floorDiv(
                request.requireProperty(SIGNING_CLOCK, Clock.systemUTC()).millis(), 1000);
        SigningKey key = latest;
        if (key == null || !key.isFor(secret, region, service, second)) {
            key = new SigningKey(secret, region, service, second);
            latest = key;
        }
        return key;
    }

    private static String hash(ContentStreamProvider payload, MessageDigest digest) throws IOException {
        try (InputStream in = payload.newStream()) {
            byte[] buffer = new byte[Math.max(64, Math.min(in.available(), BUFFER_BYTES))];
            for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
                digest.update(buffer, 0, n);
            }
        }
        return SigningKey.hex(digest.digest());
    }

    private static String host(SdkHttpRequest http) {
        int usual = http.protocol().equals("https") ? 443 : 80;
        return http.port() == usual ? http.host() : String.join(":", http.host(), Integer.toString(http.port()));
    }
}
