package dev.dynamogen.wire;

/**
 * The ways that items can travel through the SDK's client. Both give the same requests, results and errors.
 *
 * <p>With {@link #JSON}, one {@code SdkPlugin} is added to the client's builder. It acts only on the {@code Dynamo}
 * object's client, so the builder can be used again. It does the following:
 *
 * <ul>
 *   <li>An interceptor swaps the bodies. It checks a reply's CRC32, decompresses it, takes the items out, and leaves
 *       the rest for the SDK to parse. Jackson's streaming API reads and writes the JSON, and the SDK signs it.
 *   <li>A reply with anything unusual in it, such as broken JSON or an item that does not fit its type, goes to the SDK
 *       whole. So errors and retries are the SDK's own, and no item of a failed attempt reaches the caller.
 *   <li>The client's retry strategy is wrapped, so that a write whose reply was lost is not made twice, and bulk work
 *       hears of throttling. Its settings stay as they are.
 *   <li>The client goes without the interceptor that the Enhanced Client's jar gives every client, which copies each
 *       request to name that library in the user agent.
 *   <li>Arrays that held replies are kept for later ones, at most one for each processor, until memory runs short.
 * </ul>
 *
 * <p>A trusted interceptor sees only the table names of a {@code PutItem}, {@code UpdateItem}, {@code BatchWriteItem},
 * {@code BatchGetItem} or {@code TransactWriteItems} request, and all of any other request. It sees responses without
 * {@code Item}, {@code Items}, {@code Attributes} and the items in {@code Responses}. It sees exceptions whole.
 */
public enum BackendKind {
    /** Codecs read and write the bytes of the HTTP body. This is the fast one. */
    JSON,
    /** Codecs read and write the SDK's {@code AttributeValue} maps, which interceptors can see and change. */
    MAP
}
