package dev.dynamogen.spi.codec;

import dev.dynamogen.codec.MappingException;
import dev.dynamogen.spi.format.FormatException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What DynamoDB asks of the members of a set: at least one, and no two that it holds equal. */
final class SetMembers {
    private static final int FEW = 8;

    private SetMembers() {}

    static <M> List<M> distinct(List<M> members) {
        return check(members, members);
    }

    static List<String> distinctNumbers(List<String> members) {
        List<BigDecimal> values = new ArrayList<>(members.size());
        for (String member : members) {
            values.add(member == null ? null : NumberCodec.checked(member).stripTrailingZeros());
        }
        return check(members, values);
    }

    static MappingException nullMember() {
        return new MappingException("a set element", "null", "DynamoDB's sets cannot hold null; remove it", null);
    }

    private static <M> List<M> check(List<M> members, List<?> identities) {
        if (members.isEmpty()) {
            throw new MappingException(
                    "a set of at least one element",
                    "an empty one",
                    "DynamoDB cannot store an empty set; leave it out, or use a List",
                    null);
        }
        Set<Object> seen = members.size() > FEW ? new HashSet<>(members.size() * 2) : null;
        for (int i = 0; i < members.size(); i++) {
            Object identity = identities.get(i);
            if (identity == null) {
                throw Mismatches.at(nullMember(), i);
            }
            if (seen == null ? identities.indexOf(identity) < i : !seen.add(identity)) {
                throw new MappingException(
                        "set elements that differ when stored",
                        FormatException.quote(members.get(i).toString()) + " twice");
            }
        }
        return members;
    }
}
