package dev.dynamogen.partiql;

import dev.dynamogen.internal.partiql.BoundPartiql;
import dev.dynamogen.internal.partiql.ItemStatement;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A statement with its parameters, which has not been sent yet. It is immutable.
 *
 * @param <R> its result in a batch or a transaction
 */
public abstract sealed class PartiqlStatement<R> permits PartiqlRead, PartiqlWrite {
    final BoundPartiql binding;

    PartiqlStatement(BoundPartiql binding) {
        this.binding = binding;
    }

    final boolean isRead() {
        return this instanceof PartiqlRead;
    }

    /**
     * The statement as it is sent for its one item.
     *
     * @param at the time of a write, when it is not that of the statement's making
     * @throws IllegalArgumentException when it cannot be sent that way
     */
    abstract ItemStatement<R> prepared(boolean inTransaction, @Nullable Instant at);

    /** Results are looked up by statement, so none may be there twice. */
    static List<PartiqlStatement<?>> distinct(Collection<? extends PartiqlStatement<?>> statements) {
        if (Set.copyOf(statements).size() < statements.size()) {
            throw new IllegalArgumentException(
                    "The same statement is given twice; create a second one to run it twice");
        }
        return List.copyOf(statements);
    }

    /** Its text, without its values. */
    @Override
    public final String toString() {
        return binding.toString();
    }
}
