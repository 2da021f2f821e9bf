package dev.dynamogen.internal.query;

import dev.dynamogen.internal.expression.Condition;
import java.time.Instant;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a planner did with the values of one call. It planned with a stand-in for each, and this holds how the value of
 * each stand-in is made and every question that was asked about it. A call that gives the same answers has the same plan.
 * While nothing is recorded, there are no stand-ins and questions are simply answered.
 */
final class Trace {
    /** A stand-in is a string that ends with its number after a lone surrogate, which no statement's text has. */
    private static final String MARK = "\udfff";

    private static final Pattern MARKED = Pattern.compile(MARK + "([0-9]+);");

    private final IdentityHashMap<AttributeValue, Integer> standIns = new IdentityHashMap<>(0);
    private final List<Function<Run, ?>> questions = new ArrayList<>();
    private final List<@Nullable Object> answers = new ArrayList<>();
    private Run planned;
    private boolean recording;
    private boolean isGeneral = true;

    /** One call, which gives its own value for each stand-in. */
    static final class Run implements UnaryOperator<AttributeValue> {
        final List<AttributeValue> parameters;
        final Instant now;
        private final List<AttributeValue> made = new ArrayList<>();
        private final List<@Nullable Object> answers = new ArrayList<>();
        private @Nullable Trace trace;

        Run(List<AttributeValue> parameters, Instant now) {
            this.parameters = parameters;
            this.now = now;
        }

        /** Whether it gives the trace's answers. Traces ask the same until their answers differ, so nothing is asked twice. */
        boolean follows(Trace trace) {
            this.trace = trace;
            for (int i = 0; i < trace.questions.size(); i++) {
                if (i == answers.size()) {
                    answers.add(trace.questions.get(i).apply(this));
                }
                if (!Objects.equals(answers.get(i), trace.answers.get(i))) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public AttributeValue apply(AttributeValue value) {
            Integer number = trace == null ? null : trace.standIns.get(value);
            return number == null ? value : made.get(number);
        }

        private AttributeValue.Type keep(AttributeValue value) {
            made.add(value);
            return value.type();
        }
    }

    Trace(Run planned, boolean recording) {
        this.planned = planned;
        this.recording = recording;
        planned.trace = this;
    }

    boolean isStandIn(AttributeValue value) {
        return recording && standIns.containsKey(value);
    }

    /** The value that a stand-in has in the call that is being planned. */
    AttributeValue valueOf(AttributeValue value) {
        return recording ? planned.apply(value) : value;
    }

    /** The same for a planner that reads all of it, so that its plan serves only this call. */
    AttributeValue read(AttributeValue value) {
        if (isStandIn(value)) {
            isGeneral = false;
        }
        return valueOf(value);
    }

    /** The answer for the call that is being planned, which later calls must give too. */
    <R extends @Nullable Object> R ask(Function<Run, R> question) {
        if (!recording) {
            return question.apply(planned);
        }
        // A question works on real values, so what it does with them is not recorded.
        recording = false;
        try {
            R answer = question.apply(planned);
            questions.add(question);
            answers.add(answer);
            return answer;
        } finally {
            recording = true;
        }
    }

    /** A stand-in for a value that each call makes anew, which keeps its type and begins with the given text. */
    AttributeValue standIn(String start, Function<Run, AttributeValue> make) {
        if (!recording) {
            return make.apply(planned);
        }
        ask(run -> run.keep(make.apply(run)));
        return next(start);
    }

    /** The same for texts, of which each call makes as many. */
    List<String> texts(Function<Run, List<String>> make) {
        if (!recording) {
            return make.apply(planned);
        }
        int count = ask(run -> {
            List<String> texts = make.apply(run);
            texts.forEach(text -> run.keep(AttributeValue.fromS(text)));
            return texts.size();
        });
        return Stream.generate(() -> next("").s()).limit(count).toList();
    }

    /** The same for the values of a condition that each call makes anew from a test, which keeps its shape. */
    Condition<AttributeValue> rewritten(Condition<AttributeValue> test, UnaryOperator<Condition<AttributeValue>> make) {
        if (!recording || test.map(planned).equals(test)) {
            return make.apply(test);
        }
        Optional<Condition<AttributeValue.Type>> shape = ask(run -> {
            Condition<AttributeValue> given = test.map(run);
            return Optional.of(make.apply(given))
                    .filter(made -> !made.equals(given))
                    .map(made -> made.map(run::keep));
        });
        return shape.isEmpty() ? test : shape.get().map(type -> next(""));
    }

    private AttributeValue next(String start) {
        AttributeValue standIn = AttributeValue.fromS(start + MARK + standIns.size() + ";");
        standIns.put(standIn, standIns.size());
        return standIn;
    }

    /** The value that is made from a text, which may have been joined from those of stand-ins. */
    AttributeValue joined(String text, Function<String, AttributeValue> make) {
        if (!recording || !text.contains(MARK)) {
            return make.apply(text);
        }
        String[] literals = MARKED.split(text, -1);
        int[] numbers = MARKED.matcher(text)
                .results()
                .mapToInt(mark -> Integer.parseInt(mark.group(1)))
                .toArray();
        return standIn(literals[0], run -> {
            StringBuilder whole = new StringBuilder(literals[0]);
            for (int i = 0; i < numbers.length; i++) {
                whole.append(run.made.get(numbers[i]).s()).append(literals[i + 1]);
            }
            return make.apply(whole.toString());
        });
    }

    /** The text that a stand-in begins with in every call. */
    static String start(AttributeValue standIn) {
        return standIn.s().substring(0, standIn.s().indexOf(MARK));
    }

    /** Ends the recording for good, lets go of the call's values, and tells whether the plan can serve other calls. */
    boolean finish() {
        recording = false;
        planned = new Run(List.of(), planned.now);
        return isGeneral;
    }
}
