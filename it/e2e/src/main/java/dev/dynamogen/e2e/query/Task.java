package dev.dynamogen.e2e.query;

import dev.dynamogen.annotation.BelongsTo;
import dev.dynamogen.annotation.InKey;
import dev.dynamogen.annotation.Keys;
import dev.dynamogen.annotation.Required;
import dev.dynamogen.attribute.Related;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Keys(partition = "t#{team}", sort = "task#{project}|{number:3}")
@Keys(index = "GSI1", partition = "o#{owner}", sort = "d#{due}#{project}")
@Keys(index = "GSI2", partition = "s#{stage}", sort = "{number:3}#{team}")
@Keys(index = "GSI3", partition = "open#{team}", sort = "n#{note}", when = "stage = open")
public record Task(
        @InKey String team,
        @InKey String project,
        @InKey int number,
        @Nullable String owner,
        @Nullable LocalDate due,
        @Required String stage,
        @Nullable String note,
        @BelongsTo("team") Related<Optional<Team>> parent)
        implements Work {
    public Task(
            String team,
            String project,
            int number,
            @Nullable String owner,
            @Nullable LocalDate due,
            String stage,
            @Nullable String note) {
        this(team, project, number, owner, due, stage, note, Related.notLoaded());
    }
}
