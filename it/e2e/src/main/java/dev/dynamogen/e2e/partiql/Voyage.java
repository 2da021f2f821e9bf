package dev.dynamogen.e2e.partiql;

import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import java.time.LocalDate;

@Keys(partition = "s#{shipId}", sort = "v#{sailed}")
public record Voyage(@InKey String shipId, @InKey LocalDate sailed, String port) implements Fleet {}
