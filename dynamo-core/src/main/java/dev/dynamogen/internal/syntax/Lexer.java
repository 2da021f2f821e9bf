package dev.dynamogen.internal.syntax;

import dev.dynamogen.internal.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits the text of one language into tokens. It never throws: what it cannot read becomes an {@link Kind#ERROR}. */
public final class Lexer {
    private final List<Form> forms;
    private final Pattern anyForm;

    /** Text that gives a token of this kind, and what makes the token's content from it. */
    private record Form(Kind kind, String pattern, UnaryOperator<String> content) {}

    private Lexer(List<String> gaps, List<Form> forms) {
        this.forms = forms;
        String token = forms.stream().map(Form::pattern).collect(Collectors.joining(")|("));
        this.anyForm = Pattern.compile("(?:" + String.join("|", gaps) + ")*+(?:(" + token + "))", Pattern.DOTALL);
    }

    /** The tokens of the whole text. The last is {@link Kind#END}. */
    public List<Token> tokens(String text) {
        return tokens(text, 0, text.length());
    }

    /** The tokens of a part of the text, with offsets into the whole. The last is {@link Kind#END}. */
    public List<Token> tokens(String text, int from, int to) {
        List<Token> tokens = new ArrayList<>();
        Matcher found = anyForm.matcher(text).region(Math.min(from, to), to);
        Kind kind = null;
        while (kind != Kind.END && found.find()) {
            int group = 1;
            while (found.start(group) < 0) {
                group++;
            }
            Form form = forms.get(group - 1);
            kind = form.kind;
            tokens.add(new Token(kind, form.content.apply(found.group(group)), found.start(group), found.end()));
        }
        return tokens;
    }

    /**
     * The forms of a language's tokens, as regular expressions with no capturing group. The first that fits is taken.
     * Repetitions are possessive, since the playground's regular expressions take stack for each round of any other.
     */
    public static final class Builder {
        private final List<String> gaps = new ArrayList<>();
        private final List<Form> forms = new ArrayList<>();

        /** Text that only stands between tokens. */
        public Builder skip(String pattern) {
            gaps.add(pattern);
            return this;
        }

        /** Tokens whose content is their text. */
        public Builder add(Kind kind, String pattern) {
            return add(kind, pattern, UnaryOperator.identity());
        }

        /** Tokens whose content is made from their text. */
        public Builder add(Kind kind, String pattern, UnaryOperator<String> content) {
            forms.add(new Form(kind, pattern, content));
            return this;
        }

        /** Text between two of this quote, which holds none of the {@code stops}. A doubled quote stands for one. */
        public Builder quoted(Kind kind, String quote, String stops, UnaryOperator<String> content) {
            String open = quote + "(?:[^" + quote + stops + "]|" + quote + quote + ")*+";
            UnaryOperator<String> inside = text -> text.substring(1, text.length() - 1);
            return add(
                            kind,
                            open + quote,
                            text -> content.apply(inside.apply(text).replace(quote + quote, quote)))
                    .add(Kind.ERROR, open, text -> "the quote " + quote + " is never closed");
        }

        /** The lexer, for which any other character is an error. */
        public Lexer build() {
            add(Kind.END, "\\z").add(Kind.ERROR, ".", Builder::meaningless);
            return new Lexer(gaps, List.copyOf(forms));
        }

        private static String meaningless(String character) {
            int c = character.codePointAt(0);
            boolean visible = !Character.isISOControl(c)
                    && Character.getType(c) != Character.SURROGATE
                    && Character.getType(c) != Character.FORMAT;
            String shown = visible ? "'" + character + "'" : String.format(Locale.ROOT, "U+%04X", c);
            return "the character " + shown + " has no meaning here";
        }
    }
}
