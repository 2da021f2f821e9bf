package dev.dynamogen.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadFeature;

/** Holds the general parser's factory, so that it is loaded only when something needs it. */
final class Jackson {
    static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamReadFeature.AUTO_CLOSE_SOURCE).build();

    private Jackson() {}
}
