package dev.dynamogen.e2e.partiql;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;

@Keys(partition = "s#{shipId}", sort = "ship")
public record Ship(@InKey String shipId, String name) implements Fleet {}
