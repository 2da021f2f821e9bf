package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.HasMany;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.attribute.Related;
import java.util.List;

@Keys(partition = "t#{team}", sort = "team")
public record Team(
        @InKey String team, String name, @HasMany("team") Related<List<Task>> tasks) implements Work {
    public Team(String team, String name) {
        this(team, name, Related.notLoaded());
    }
}
