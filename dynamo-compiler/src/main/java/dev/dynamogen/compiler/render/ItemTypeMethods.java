package dev.dynamogen.compiler.render;

import dev.dynamogen.compiler.model.ClockType;
import dev.dynamogen.compiler.model.JavaType;
import dev.dynamogen.compiler.model.MappedType;
import dev.dynamogen.compiler.model.Member;
import dev.dynamogen.compiler.model.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods of {@code ItemType} that only some types override: versions, timestamps, expiry and sealed members. */
final class ItemTypeMethods {
    /**
     * What {@code table-type.ftl} shows; a method that the type does not need has null or an empty list.
     *
     * @param boxedVersion the version, if it can be null
     * @param stamps the new value of the version and of each timestamp
     * @param createdAs the same values as the item has them, but for the time of creation of another
     */
    record View(
            @Nullable String version,
            @Nullable String boxedVersion,
            boolean keepsOthers,
            List<String> stamps,
            List<String> createdAs,
            List<Time> times,
            @Nullable String expiry,
            List<MemberType> members,
            String versionParameter,
            String now,
            String other) {}

    /** A timestamp's attribute, its codec and the present time as a value for that. */
    record Time(String attribute, String codec, String now) {}

    /** One type of a single table. */
    record MemberType(String type, String itemType) {}

    private final ClassScope scope;
    private final CodecConstants codec;
    private final MappedType type;
    private final String owner;

    ItemTypeMethods(ClassScope scope, CodecConstants codec) {
        this.scope = scope;
        this.codec = codec;
        this.type = scope.type();
        this.owner = scope.codecOf(type.type()) + ".";
    }

    View view() {
        Member version = type.memberWith(Member.Flag.VERSION);
        Member expiry = type.memberWith(Member.Flag.TIME_TO_LIVE);
        List<Member> stamps = CopyMethods.stamps(type);
        List<Variants.Variant> members =
                type.variants() == null ? List.of() : type.variants().known();
        String now = scope.variable("now");
        String other = scope.variable("other");
        return new View(
                version == null ? null : whole(version),
                version == null || version.type().isPrimitive() ? null : scope.get(version.property()),
                version != null && type.otherAttributes() != null,
                stamps.stream().map(this::stamp).toList(),
                type.memberWith(Member.Flag.CREATED_AT) == null
                        ? List.of()
                        : stamps.stream()
                                .map(member -> member.is(Member.Flag.CREATED_AT)
                                        ? member.property().getter().on(other)
                                        : scope.get(member.property()))
                                .toList(),
                stamps.stream()
                        .filter(member -> !member.is(Member.Flag.VERSION))
                        .map(time -> new Time(
                                JavaText.string(time.attribute()),
                                owner + clock(time).name(),
                                at(clock(time), now)))
                        .toList(),
                expiry == null ? null : whole(expiry),
                members.stream()
                        .map(member -> new MemberType(scope.spell(member.type()), scope.itemTypeOf(member.type())))
                        .toList(),
                scope.variable("version"),
                now,
                other);
    }

    private String whole(Member member) {
        String value = scope.get(member.property());
        return member.type().isPrimitive()
                ? value
                : scope.runtime("spi.codec.CodecSupport") + ".whole(" + owner + codec.attribute(member) + ".codec(), "
                        + value + ")";
    }

    private String stamp(Member member) {
        if (member.is(Member.Flag.VERSION)) {
            String version = scope.variable("version");
            return member.type().boxed().is("java.lang.Long")
                    ? version
                    : scope.file().name("java.lang.Math") + ".toIntExact(" + version + ")";
        }
        FormCodec clock = clock(member);
        List<String> arguments = new ArrayList<>(List.of(
                owner + codec.attribute(member) + ".codec()", owner + clock.name(), at(clock, scope.variable("now"))));
        boolean created = member.is(Member.Flag.CREATED_AT);
        if (created) {
            arguments.add(scope.get(member.property()));
            arguments.add(at(clock, scope.file().name("java.time.Instant") + ".EPOCH"));
        }
        return JavaText.call(scope.runtime("spi.codec.CodecSupport") + (created ? ".created" : ".stamp"), arguments);
    }

    /** The outermost of a timestamp's forms that the clock can give a value of. */
    private FormCodec clock(Member member) {
        FormCodec clock = codec.value(member);
        while (ClockType.of(clock.form().type()) == null) {
            clock = clock.parts().get(0);
        }
        return clock;
    }

    /** An instant as a value of that form. */
    private String at(FormCodec clock, String instant) {
        JavaType type = clock.form().type();
        return switch (Objects.requireNonNull(ClockType.of(type))) {
            case INSTANT -> instant;
            case DATE -> scope.spell(type) + ".from(" + instant + ")";
            case OFFSET_DATE_TIME, ZONED_DATE_TIME ->
                scope.spell(type) + ".ofInstant(" + instant + ", "
                        + scope.file().name("java.time.ZoneOffset") + ".UTC)";
        };
    }
}
