package dev.dynamogen.wire;

import software.amazon.awssdk.http.auth.aws.scheme.AwsV4AuthScheme;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;
import software.amazon.awssdk.identity.spi.AwsCredentialsIdentity;
import software.amazon.awssdk.identity.spi.IdentityProvider;
import software.amazon.awssdk.identity.spi.IdentityProviders;
import software.amazon.awssdk.services.dynamodb.DynamoDbServiceClientConfiguration;

/** The SDK's Signature Version 4 scheme, with a {@link PlainPostSigner} in front of its signer. */
final class PlainPostScheme implements AwsV4AuthScheme {
    private final AwsV4AuthScheme standard;
    private final AwsV4HttpSigner signer;

    private PlainPostScheme(AwsV4AuthScheme standard) {
        this.standard = standard;
        signer = new PlainPostSigner(standard.signer());
    }

    /** Installs it, unless the user has configured a scheme of their own. */
    static void replaceDefault(DynamoDbServiceClientConfiguration.Builder client) {
        AwsV4AuthScheme standard = AwsV4AuthScheme.create();
        if (standard.equals(client.authSchemes().get(SCHEME_ID))) {
            client.putAuthScheme(new PlainPostScheme(standard));
        }
    }

    @Override
    public String schemeId() {
        return SCHEME_ID;
    }

    @Override
    public IdentityProvider<AwsCredentialsIdentity> identityProvider(IdentityProviders providers) {
        return standard.identityProvider(providers);
    }

    @Override
    public AwsV4HttpSigner signer() {
        return signer;
    }
}
