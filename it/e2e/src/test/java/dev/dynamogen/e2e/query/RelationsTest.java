package dev.dynamogen.e2e.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.Dynamo;
import dev.dynamogen.e2e.Handles;
import dev.dynamogen.query.Query;
import dev.dynamogen.table.Table;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RelationsTest {
    private static final Dynamo db = Handles.fresh();
    private static final Table<Author> authors = Samples.filled(
            AuthorTable.on(db),
            List.of(new Author("ana", Set.of("admin", "editor", "gone")), new Author("bo", Set.of())));
    private static final Table<Post> posts = Samples.filled(
            PostTable.on(db),
            List.of(new Post("p1", "ana"), new Post("p2", "ana"), new Post("p3", "gone"), new Post("p4", null)));

    @BeforeAll
    static void fill() {
        Samples.filled(ProfileTable.on(db), List.of(new Profile("ana", "Writes")));
        Samples.filled(RoleTable.on(db), List.of(new Role("admin"), new Role("editor"), new Role("guest")));
    }

    @Test
    void loadsOneRelationAndLeavesTheOthersUnloaded() {
        Author ana = authors.where(AuthorTable.ID.eq("ana"))
                .with(AuthorTable.POSTS)
                .getFirst()
                .orElseThrow();
        List<Post> written = ana.posts().get();

        assertThat(written).extracting(Post::id).containsExactlyInAnyOrder("p1", "p2");
        assertThat(ana.profile().isLoaded()).isFalse();
        assertThatThrownBy(() -> ana.profile().get())
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("not loaded");
    }

    @Test
    void loadsSeveralRelationsInEveryEnding() {
        Query<Author> query = authors.where(AuthorTable.ID.in("ana", "bo"))
                .with(AuthorTable.POSTS, AuthorTable.PROFILE, AuthorTable.ROLES);

        for (List<Author> loaded : List.of(
                query.getAll(),
                query.stream().toList(),
                query.page(5).items(),
                query.async().getAll().join(),
                query.async().stream().toList().join())) {
            assertThat(loaded).extracting(Author::id).containsExactly("ana", "bo");
            assertThat(loaded.get(0).posts().get()).hasSize(2);
            assertThat(loaded.get(0).profile().get()).contains(new Profile("ana", "Writes"));
            assertThat(loaded.get(0).roles().get()).containsExactlyInAnyOrder(new Role("admin"), new Role("editor"));
            assertThat(loaded.get(1).posts().get()).isEmpty();
            assertThat(loaded.get(1).profile().get()).isEmpty();
            assertThat(loaded.get(1).roles().get()).isEmpty();
        }
        assertThat(authors.all().with(AuthorTable.POSTS).getAll())
                .hasSize(2)
                .allMatch(author -> author.posts().isLoaded());
    }

    @Test
    void aReferenceThatIsNullOrDanglesLoadsAsEmpty() {
        List<Post> loaded = posts.all()
                .scan()
                .orderBy(PostTable.ID.asc())
                .with(PostTable.AUTHOR)
                .getAll();

        assertThat(loaded)
                .extracting(post -> post.author().get().map(Author::id).orElse("none"))
                .containsExactly("ana", "ana", "none", "none");
    }

    @Test
    void aLoadedItemStoresWithoutItsRelations() {
        Author ana = authors.where(AuthorTable.ID.eq("ana"))
                .with(AuthorTable.POSTS)
                .getFirst()
                .orElseThrow();

        assertThat(AuthorCodec.INSTANCE.encode(ana)).containsOnlyKeys("id", "roleIds");
    }

    @Test
    void worksInsideASingleTable() {
        Team team = new Team("a", "Platform");
        Task task = new Task("a", "p1", 1, null, null, "open", null);
        Samples.filled(WorkTable.on(db), List.of(team, task));

        assertThat(TeamTable.on(db)
                        .where(TeamTable.TEAM.eq("a"))
                        .with(TeamTable.TASKS)
                        .getFirst()
                        .orElseThrow()
                        .tasks()
                        .get())
                .containsExactly(task);
        assertThat(TaskTable.on(db)
                        .where(TaskTable.TEAM.eq("a"))
                        .with(TaskTable.PARENT)
                        .getFirst()
                        .orElseThrow()
                        .parent()
                        .get())
                .contains(team);
    }
}
