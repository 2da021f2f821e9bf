package dev.dynamogen.compiler.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynamogen.annotation.Projection;
import dev.dynamogen.schema.IndexDefinition;
import dev.dynamogen.schema.KeyAttribute;
import dev.dynamogen.schema.StoredType;
import dev.dynamogen.schema.TableDefinition;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class IamPolicyTest {
    private static final KeyAttribute ID = new KeyAttribute("id", StoredType.S);
    private static final TableDefinition NOTES = new TableDefinition(
            "notes",
            ID,
            null,
            List.of(new IndexDefinition(
                    "ByOwner",
                    false,
                    List.of(new KeyAttribute("owner", StoredType.S)),
                    List.of(),
                    Projection.ALL,
                    List.of())),
            null);

    @Test
    void grantsOperationsOnTheTableAndOnlyReadsOnItsIndexes() {
        IamPolicy policy = new IamPolicy(name -> "prod-" + name, "cn-north-1", "111122223333");
        Grant.parse(" Put,\n query ").forEach(grant -> policy.allow(NOTES, Set.of(), grant));

        assertThat(policy.json().orElseThrow()).isEqualToIgnoringWhitespace("""
                {"Version": "2012-10-17", "Statement": [
                  {"Effect": "Allow", "Action": ["dynamodb:BatchGetItem", "dynamodb:PutItem", "dynamodb:Query"],
                   "Resource": ["arn:aws-cn:dynamodb:cn-north-1:111122223333:table/prod-notes"]},
                  {"Effect": "Allow", "Action": ["dynamodb:Query"],
                   "Resource": ["arn:aws-cn:dynamodb:cn-north-1:111122223333:table/prod-notes/index/ByOwner"]}]}
                """);
    }

    @Test
    void takesADeployedNameThatIsAnArnAsItIs() {
        IamPolicy policy =
                new IamPolicy(name -> "arn:aws:dynamodb:eu-west-1:444455556666:table/theirs", "us-east-1", null);
        policy.allow(NOTES, Set.of(), Grant.READ);

        assertThat(policy.json().orElseThrow())
                .contains("\"arn:aws:dynamodb:eu-west-1:444455556666:table/theirs\"")
                .doesNotContain("us-east-1");
    }

    @Test
    void isNoPolicyWhenItAllowsNothing() {
        assertThat(new IamPolicy(name -> name, null, null).json()).isEmpty();
    }

    @Test
    void refusesWhatWouldWidenItByMistake() {
        assertThatThrownBy(() -> new IamPolicy(name -> name, null, "1111*")).hasMessageContaining("twelve digits");
        assertThatThrownBy(() -> Grant.parse("read, all"))
                .hasMessageContaining("'all' is not an item operation; write one of [read, query");
    }
}
