package dev.autoresearch.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionLockTest {
    @TempDir
    Path home;

    /** The onlooker in another process. */
    public static void main(String[] arguments) {
        System.out.print(SessionLock.isHeld(new SessionFolder(Path.of(arguments[0]))));
    }

    @Test
    void theHolderKeepsItsLockWhateverItsOwnProcessAsks() {
        SessionFolder folder = new SessionFolder(home.resolve("session"));
        assertThat(SessionLock.isHeld(folder)).isFalse();
        assertThat(folder.path()).doesNotExist();

        SessionLock lock = SessionLock.take(folder);
        try (lock;
                ProcessRunner runner = new ProcessRunner()) {
            assertThat(SessionLock.isHeld(folder)).isTrue();
            assertThatThrownBy(() -> SessionLock.take(folder)).isInstanceOf(UserError.class);

            List<String> onlooker = List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-cp",
                    System.getProperty("java.class.path"),
                    SessionLockTest.class.getName(),
                    folder.path().toString());
            assertThat(runner.run(Invocation.of(onlooker, home, Duration.ofMinutes(1)))
                            .output())
                    .contains("true");
        }
        assertThat(SessionLock.isHeld(folder)).isFalse();
    }

    @Test
    void aStopThatWasMeantForAnEarlierHolderIsDroppedButNotTheHoldersOwn() {
        SessionFolder folder = new SessionFolder(home.resolve("session"));
        Folders.write(folder.stopRequest(), "");

        SessionLock lock = SessionLock.take(folder);
        try (lock) {
            assertThat(folder.stopRequest()).doesNotExist();
            Folders.write(folder.stopRequest(), "");
            assertThatThrownBy(() -> SessionLock.take(folder)).isInstanceOf(UserError.class);
            assertThat(folder.stopRequest()).exists();
        }
    }
}
