package dev.dynamogen.embedded.internal.viewer;

import dev.dynamogen.embedded.internal.operation.Dispatcher;
import dev.dynamogen.embedded.internal.partiql.StatementInspection;
import dev.dynamogen.embedded.internal.protocol.Answer;
import dev.dynamogen.embedded.internal.protocol.ReplyFields;
import dev.dynamogen.embedded.internal.protocol.ServiceError;
import dev.dynamogen.internal.syntax.RefusedException;

/** Answers the requests that the page makes for itself. They stay out of every log. */
public final class ViewerCalls {
    private final Dispatcher dispatcher;
    private final RecentRequests recent = new RecentRequests();

    /** From now on it keeps the dispatcher's latest requests. */
    public ViewerCalls(Dispatcher dispatcher) {
        this.dispatcher = dispatcher;
        dispatcher.listeners().add(recent::add);
    }

    /** Serves {@code RecentRequests}, {@code InspectStatement} for the body of an {@code ExecuteStatement}, and DynamoDB's operations. */
    public Answer answer(String operation, byte[] body) {
        return switch (operation) {
            case "RecentRequests" -> Answer.of(recent.list());
            case "InspectStatement" -> Answer.of(inspect(body));
            default -> dispatcher.answerUnrecorded(operation, body);
        };
    }

    /** The fault in a statement's text, if it has one, and otherwise whether it only reads. */
    private ReplyFields inspect(byte[] body) {
        RefusedException refusal = StatementInspection.refusal(body, dispatcher.database());
        if (refusal != null) {
            return new ReplyFields()
                    .put("start", refusal.range.start())
                    .put("end", refusal.range.end())
                    .put("explanation", refusal.explanation());
        }
        try {
            return new ReplyFields().put("selects", StatementInspection.isRead(body));
        } catch (ServiceError withoutPosition) {
            return new ReplyFields();
        }
    }
}
