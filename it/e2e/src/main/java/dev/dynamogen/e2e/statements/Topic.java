package dev.dynamogen.e2e.statements;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;

@Keys(partition = "t#{topicId}", sort = "head")
public record Topic(@InKey String topicId, String title) implements Board {}
