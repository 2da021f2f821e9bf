package dev.dynamogen.plugin.mojo;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProviderChain;
import software.amazon.awssdk.auth.credentials.EnvironmentVariableCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;
import software.amazon.awssdk.regions.providers.AwsRegionProviderChain;
import software.amazon.awssdk.regions.providers.SystemSettingsRegionProvider;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** The endpoint and the region that a goal was given. What is null is left to the SDK. */
record Server(@Nullable URI endpoint, @Nullable String region) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]+){3}|\\[::1]");

    static Server of(@Nullable String endpoint, @Nullable String region) {
        if (region != null && !region.matches("[a-z0-9-]+")) {
            throw new IllegalArgumentException("The region '" + region + "' is no name such as eu-west-1");
        }
        return new Server(endpoint == null ? null : url(endpoint), region);
    }

    private static URI url(String text) {
        String refusal = "The endpoint '" + text + "' is no URL such as http://127.0.0.1:8000";
        try {
            URI url = new URI(text);
            if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("(?i)https?")) {
                throw new IllegalArgumentException(refusal);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(refusal, e);
        }
    }

    /** A server on this machine needs no AWS account, so the SDK is kept from asking the network for a region and credentials. */
    DynamoDbClient client() {
        DynamoDbClientBuilder client = DynamoDbClient.builder();
        if (endpoint != null) {
            client.endpointOverride(endpoint);
        }
        if (endpoint != null && LOOPBACK.matcher(endpoint.getHost()).matches()) {
            client.region(new AwsRegionProviderChain(
                                    new SystemSettingsRegionProvider(),
                                    new AwsProfileRegionProvider(),
                                    () -> Region.US_EAST_1)
                            .getRegion())
                    .credentialsProvider(AwsCredentialsProviderChain.of(
                            EnvironmentVariableCredentialsProvider.create(),
                            StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local"))));
        }
        return (region == null ? client : client.region(Region.of(region))).build();
    }
}
