package dev.dynamogen.embedded.operation;

import dev.dynamogen.embedded.protocol.Input;
import dev.dynamogen.embedded.protocol.Output;
import dev.dynamogen.embedded.protocol.ServiceError;

/** One of DynamoDB's operations. It runs alone, and throws {@link ServiceError} to refuse a request. */
@FunctionalInterface
public interface Handler {
    /** Serves a request. */
    Output handle(Input request);
}
