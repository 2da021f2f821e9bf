package dev.dynamogen.e2e.statements;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;

@Keys(partition = "t#{topicId}", sort = "p#{number:4}")
public record Post(@InKey String topicId, @InKey int number, String text) implements Board {}
