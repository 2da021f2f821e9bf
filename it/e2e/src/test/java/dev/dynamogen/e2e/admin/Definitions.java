package dev.dynamogen.e2e.admin;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;

/** Versions of one table. */
final class Definitions {
    static final KeyAttribute ID = new KeyAttribute("id", StoredType.S);
    static final KeyAttribute AT = new KeyAttribute("at", StoredType.N);
    static final KeyAttribute OWNER = new KeyAttribute("owner", StoredType.S);
    static final KeyAttribute RANK = new KeyAttribute("rank", StoredType.N);
    static final IndexDefinition BY_OWNER = global("ByOwner", OWNER, Projection.INCLUDE, "title", "body");
    static final IndexDefinition BY_RANK = global("ByRank", RANK, Projection.KEYS_ONLY);
    static final IndexDefinition LOCAL =
            new IndexDefinition("Ranked", true, List.of(ID), List.of(RANK), Projection.ALL, List.of());

    private Definitions() {}

    static IndexDefinition global(String name, KeyAttribute key, Projection holds, String... include) {
        return new IndexDefinition(name, false, List.of(key), List.of(AT), holds, List.of(include));
    }

    static TableDefinition notes(IndexDefinition... indexes) {
        return expiring(null, indexes);
    }

    static TableDefinition expiring(String attribute, IndexDefinition... indexes) {
        return new TableDefinition("notes", ID, AT, List.of(indexes), attribute);
    }
}
