package dev.dynamogen.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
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

/** The SDK's signer is the judge. One signer serves all cases, so a key that it kept too long would show. */
class PlainPostSignerTest {
    private static final AwsV4HttpSigner SDK = AwsV4HttpSigner.create();
    private static final AtomicInteger HANDED_OVER = new AtomicInteger();
    private static final AwsV4HttpSigner SIGNER = new PlainPostSigner(new AwsV4HttpSigner() {
        @Override
        public SignedRequest sign(SignRequest<? extends AwsCredentialsIdentity> request) {
            HANDED_OVER.incrementAndGet();
            return SDK.sign(request);
        }

        @Override
        public CompletableFuture<AsyncSignedRequest> signAsync(
                AsyncSignRequest<? extends AwsCredentialsIdentity> request) {
            return SDK.signAsync(request);
        }
    });

    @Property(seed = "1", tries = 500)
    void signsUsualRequestsItselfAsTheSdkDoes(@ForAll long seed) {
        Random random = new Random(seed);
        int before = HANDED_OVER.get();
        assertSignedAlike(signing(random, http(random)).build());
        assertThat(HANDED_OVER).hasValue(before);
    }

    @Property(seed = "2", tries = 1500)
    void signsOddRequestsAsTheSdkDoes(@ForAll long seed) {
        Random random = new Random(seed);
        SdkHttpRequest.Builder http = http(random);
        for (int i = random.nextInt(3); i > 0; i--) {
            http.appendHeader(
                    pick(
                            random,
                            "A_b",
                            "a-b",
                            "AB",
                            "a[b",
                            "HOST",
                            "X-Amz-Date",
                            "Authorization",
                            "Connection",
                            "X-Forwarded-For",
                            "x-amz-trailer",
                            "x-amz-content-sha256",
                            "Expect"),
                    pick(random, "", " ", " a", "a ", "a b", "a  b", "a\tb", "é", "a,b"));
        }
        switch (random.nextInt(14)) {
            case 0 -> http.encodedPath("/a%20b/../c/");
            case 1 -> http.putRawQueryParameter("q", "a b");
            case 2 -> http.method(SdkHttpMethod.PUT);
            case 3 -> http.putHeader("Content-Type", "application/json; charset=UTF-8");
            default -> {}
        }
        SignRequest.Builder<AwsCredentialsIdentity> signing = signing(random, http);
        switch (random.nextInt(14)) {
            case 0 -> signing.payload(null);
            case 1 -> signing.identity(AnonymousCredentialsProvider.create().resolveCredentials());
            case 2 -> signing.putProperty(AwsV4HttpSigner.PAYLOAD_SIGNING_ENABLED, false);
            case 3 -> signing.putProperty(AwsV4HttpSigner.AUTH_LOCATION, AwsV4HttpSigner.AuthLocation.QUERY_STRING);
            default -> {}
        }
        assertSignedAlike(signing.build());
    }

    private static void assertSignedAlike(SignRequest<AwsCredentialsIdentity> request) {
        SignedRequest expected = SDK.sign(request);
        SignedRequest actual = SIGNER.sign(request);
        assertThat(actual.request().headers())
                .containsExactlyEntriesOf(expected.request().headers());
        assertThat(actual.request().getUri()).isEqualTo(expected.request().getUri());
        assertThat(actual.payload()).isEqualTo(expected.payload());
    }

    private static SdkHttpRequest.Builder http(Random random) {
        return SdkHttpRequest.builder()
                .method(SdkHttpMethod.POST)
                .uri(URI.create(pick(
                        random,
                        "https://db.example",
                        "https://db.example:443/",
                        "https://db.example:80",
                        "http://db.example:80",
                        "http://127.0.0.1:8000/",
                        "http://[::1]:443")))
                .putHeader("amz-sdk-invocation-id", new UUID(random.nextLong(), 0).toString())
                .putHeader("amz-sdk-request", "attempt=1; max=9")
                .putHeader("Content-Type", "application/x-amz-json-1.0")
                .putHeader("User-Agent", "spaces  do not count here")
                .putHeader(pick(random, "X-Amzn-Trace-Id", "Tenant", "Accept-Encoding"), "a b")
                .putHeader("X-Amz-Target", "DynamoDB_20120810.GetItem");
    }

    private static SignRequest.Builder<AwsCredentialsIdentity> signing(Random random, SdkHttpRequest.Builder http) {
        byte[] body = new byte[pick(random, 0, 1, 64, 300, 20_000)];
        random.nextBytes(body);
        String id = pick(random, "key", " padded\n");
        String secret = pick(random, "secret", "sécret", " secret ", "s".repeat(100));
        Instant now = Instant.parse("2026-12-31T23:59:59.999Z").plusMillis(pick(random, 0, 0, 1, -1000, 86_400_000));
        return SignRequest.builder(
                        random.nextBoolean()
                                ? AwsCredentialsIdentity.create(id, secret)
                                : AwsSessionCredentialsIdentity.create(
                                        id, secret, pick(random, "token/+=", " token\n")))
                .request(http.build())
                .payload(ContentStreamProvider.fromByteArray(body))
                .putProperty(AwsV4HttpSigner.SIGNING_CLOCK, Clock.fixed(now, java.time.ZoneId.of("Asia/Tokyo")))
                .putProperty(AwsV4HttpSigner.REGION_NAME, pick(random, "eu-west-1", "us-east-1"))
                .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, pick(random, "dynamodb", "dynamodb", "other"));
    }

    @SafeVarargs
    private static <V> V pick(Random random, V... values) {
        return values[random.nextInt(values.length)];
    }
}
