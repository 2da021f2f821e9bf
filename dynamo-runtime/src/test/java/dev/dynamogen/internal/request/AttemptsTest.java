package dev.dynamogen.internal.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;

/** What happens if an SDK ever retries without asking. No supported one does, so no server can show it. */
class AttemptsTest {
    private static Attempts afterOneAttempt(Attempts.Resend resend) {
        Attempts attempts = new Attempts(resend);
        attempts.attached();
        attempts.transmitting();
        assertThat(attempts.wereRepeated()).isFalse();
        return attempts;
    }

    @Test
    void anUnsafeWriteIsStoppedBeforeItsSecondAttempt() {
        Attempts attempts = afterOneAttempt(Attempts.Resend.NEVER);

        assertThatThrownBy(attempts::transmitting)
                .isInstanceOfSatisfying(
                        SdkClientException.class,
                        stop -> assertThat(attempts.leaveDoubt(stop)).isTrue());
    }

    @Test
    void aSafeWriteGoesOnInDoubt() {
        Attempts attempts = afterOneAttempt(Attempts.Resend.WATCHED);

        attempts.transmitting();

        assertThat(attempts.wereRepeated()).isTrue();
    }
}
