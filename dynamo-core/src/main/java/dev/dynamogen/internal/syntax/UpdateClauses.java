package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.expression.Path;
import dev.dynamogen.internal.expression.UpdateAction;
import dev.dynamogen.schema.StoredType;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code SET} and {@code REMOVE} clauses of PartiQL's {@code UPDATE}.
 *
 * @param <V> the type of the values
 */
final class UpdateClauses<V> {
    private final PartiqlGrammar<V> grammar;
    private final Tokens tokens;
    private final Operands<V> operands;

    UpdateClauses(PartiqlGrammar<V> grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
        this.operands = grammar.operands;
    }

    List<UpdateAction<V>> read() {
        grammar.startClause();
        List<UpdateAction<V>> actions = new ArrayList<>();
        while (tokens.at("SET") || tokens.at("REMOVE")) {
            if (tokens.next().is("REMOVE")) {
                actions.add(removal());
            } else {
                do {
                    actions.add(assignment());
                } while (tokens.accept(","));
            }
        }
        if (actions.isEmpty()) {
            throw grammar.malformed(Refusal.EXPECTED_VERB, "SET or REMOVE");
        }
        operands.requireApart(actions.stream().map(UpdateAction::path).toList());
        return actions;
    }

    private UpdateAction<V> removal() {
        Path path = grammar.path();
        if (tokens.at(",")) {
            throw grammar.malformed(Refusal.LEFTOVER, "REMOVE again, since it takes one path");
        }
        return new UpdateAction.Remove<>(path);
    }

    private UpdateAction<V> assignment() {
        Path target = grammar.path();
        grammar.expect("=");
        Node<V> value = grammar.sum();
        if (!(value instanceof Node.Call<V> call
                && (call.name().equals("set_add") || call.name().equals("set_delete")))) {
            return new UpdateAction.Assign<>(target, new Assignments<>(operands, true).of(value));
        }
        Node<V> members = operands.arguments(call, 2).get(1);
        if (!operands.path(call).equals(target)) {
            throw Refusal.OTHER_SET.at(call.arguments().get(0).range(), call.name(), target);
        }
        operands.requireType(call.name(), members, StoredType::isSet, "a set, such as <<'a'>>");
        if (!(members instanceof Node.Given<V> given)) {
            throw Refusal.MEMBERS_NOT_GIVEN.at(members.range(), call.name());
        }
        return call.name().equals("set_add")
                ? new UpdateAction.Add<>(target, given.value())
                : new UpdateAction.Delete<>(target, given.value());
    }
}
