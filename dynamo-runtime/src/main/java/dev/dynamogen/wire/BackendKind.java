package dev.dynamogen.wire;

/** The ways that items can travel through the SDK's client. Both give the same requests, results and errors. */
public enum BackendKind {
    /** Codecs read and write the bytes of the HTTP body. This is the fast one. */
    JSON,
    /** Codecs read and write the SDK's {@code AttributeValue} maps, which interceptors can see and change. */
    MAP
}
