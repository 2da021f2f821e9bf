package dev.dynamogen.internal.expression;

import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * Renders the expressions of one request. Every name and value becomes an alias, so no text of the user's is ever part
 * of an expression.
 *
 * @param <V> the type of the values in the tree
 */
public final class Aliases<V> extends ExpressionText<V> {
    private static final Series NAMES = new Series("#n", 10);
    private static final Series VALUES = new Series(":v", 10);
    private static final Series SHORT_NAMES = new Series("#", Character.MAX_RADIX);
    private static final Series SHORT_VALUES = new Series(":", Character.MAX_RADIX);

    private final Function<StoredType, V> typeCode;
    private final boolean brief;
    private final Map<String, String> aliasByName = new HashMap<>();
    private final Map<String, String> names = new LinkedHashMap<>();
    private final Map<String, V> values = new LinkedHashMap<>();

    /** Numbered aliases, of which the first are made only once. */
    private record Series(String prefix, int radix, List<String> first) {
        Series(String prefix, int radix) {
            this(prefix, radix, new ArrayList<>());
            while (first.size() < 32) {
                first.add(get(first.size()));
            }
        }

        String get(int number) {
            return number < first.size() ? first.get(number) : prefix.concat(Integer.toString(number, radix));
        }
    }

    /**
     * Starts with no aliases.
     *
     * @param typeCode makes the string value that {@code attribute_type} takes
     */
    public Aliases(Function<StoredType, V> typeCode) {
        this(typeCode, false);
    }

    /** The same, where {@code brief} aliases are as short as can be, since an update of a whole item must fit in 4,096 bytes. */
    public Aliases(Function<StoredType, V> typeCode, boolean brief) {
        this.typeCode = typeCode;
        this.brief = brief;
    }

    /** The request's {@code ExpressionAttributeNames} so far. */
    public Map<String, String> names() {
        return names;
    }

    /** The request's {@code ExpressionAttributeValues} so far. */
    public Map<String, V> values() {
        return values;
    }

    /** Renders an update expression of at least one action, with no space that it can do without. */
    public String update(List<UpdateAction<V>> actions) {
        StringBuilder set = new StringBuilder();
        StringBuilder remove = new StringBuilder();
        StringBuilder add = new StringBuilder();
        StringBuilder delete = new StringBuilder();
        for (UpdateAction<V> action : actions) {
            if (action instanceof UpdateAction.Assign<V> assign) {
                target(set, " SET ", action).append('=').append(operand(assign.value()));
            } else if (action instanceof UpdateAction.Add<V> added) {
                target(add, " ADD ", action).append(' ').append(value(added.value()));
            } else if (action instanceof UpdateAction.Delete<V> deleted) {
                target(delete, " DELETE ", action).append(' ').append(value(deleted.value()));
            } else {
                target(remove, " REMOVE ", action);
            }
        }
        return set.append(remove).append(add).append(delete).substring(1);
    }

    private StringBuilder target(StringBuilder clause, String keyword, UpdateAction<V> action) {
        return clause.append(clause.length() == 0 ? keyword : ",").append(path(action.path()));
    }

    /** Renders a projection expression of at least one path. */
    public String projection(Collection<Path> paths) {
        StringJoiner text = new StringJoiner(", ");
        paths.forEach(path -> text.add(path(path)));
        return text.toString();
    }

    @Override
    protected String name(String name) {
        String alias = aliasByName.get(name);
        if (alias == null) {
            alias = (brief ? SHORT_NAMES : NAMES).get(names.size());
            aliasByName.put(name, alias);
            names.put(alias, name);
        }
        return alias;
    }

    @Override
    protected String type(StoredType type) {
        return value(typeCode.apply(type));
    }

    @Override
    protected String value(V value) {
        String alias = (brief ? SHORT_VALUES : VALUES).get(values.size());
        values.put(alias, value);
        return alias;
    }
}
