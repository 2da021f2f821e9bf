package dev.dynamogen.codec;

import org.jspecify.annotations.Nullable;

/** A key stored as {@code S} or {@code N}. */
final class TextKeyCodec<V> extends TextCodec<V> {
    private final TextCodec<V> codec;
    private final int maxBytes;
    private final boolean mustSurvive;

    private TextKeyCodec(TextCodec<V> codec, int maxBytes, boolean primary) {
        super(codec.storedType());
        this.codec = codec;
        this.maxBytes = maxBytes;
        this.mustSurvive = primary && !codec.isExact();
    }

    static <V> ValueCodec<V> of(TextCodec<V> codec, int maxBytes, boolean primary) {
        return new TextKeyCodec<>(codec, maxBytes, primary);
    }

    @Override
    public String format(V value) {
        return KeyCodecs.checkSize(mustSurvive ? KeyCodecs.formatExactly(codec, value) : codec.format(value), maxBytes);
    }

    @Override
    public String formatBound(V value) {
        return codec.formatBound(value);
    }

    @Override
    public V parse(String text) {
        return mustSurvive ? KeyCodecs.parseExactly(codec, text) : codec.parse(text);
    }

    @Override
    public V read(ValueReader in) {
        return mustSurvive && in.type() == storedType() ? parse(in.readText()) : codec.read(in);
    }

    @Override
    public @Nullable V empty() {
        return codec.empty();
    }

    @Override
    public boolean isEmpty(V value) {
        return codec.isEmpty(value);
    }

    @Override
    public V asStored(V value) {
        return codec.asStored(value);
    }
}
