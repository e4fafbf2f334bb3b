package dev.autoresearch.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.build.InstalledPlugin;
import dev.autoresearch.io.Folders;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fork rounds through a real sshd and a real Slurm, both started here, on loopback, from a temporary folder. It needs
 * root, and Debian's openssh-server, slurmctld, slurmd and slurm-client.
 */
@Tag("cluster")
class ClusterTest {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final ProcessRunner runner = new ProcessRunner();

    @TempDir
    Path home;

    @BeforeEach
    void giveTheFarMavenItsRepository() {
        Folders.write(home.resolve("far.sh"), "exec \"$@\" " + String.join(" ", InstalledPlugin.options()) + "\n");
    }

    @AfterEach
    void endTheServers() {
        runner.close();
    }

    @Test
    void aRoundRunsThroughSsh() throws IOException {
        int port = freePort();
        run("ssh-keygen -q -t ed25519 -N '' -f host && ssh-keygen -q -t ed25519 -N '' -f user && mkdir -p /run/sshd");
        Folders.write(home.resolve("sshd.conf"), """
                ListenAddress 127.0.0.1:%2$s
                HostKey %1$s/host
                AuthorizedKeysFile %1$s/user.pub
                AuthenticationMethods publickey
                StrictModes no
                PidFile none
                """.formatted(home, port));
        Folders.write(home.resolve("known"), "[127.0.0.1]:" + port + " " + Folders.read(home.resolve("host.pub")));
        Folders.write(home.resolve("ssh.conf"), """
                Host far
                  HostName 127.0.0.1
                  Port %2$s
                  IdentityFile %1$s/user
                  IdentitiesOnly yes
                  UserKnownHostsFile %1$s/known
                  BatchMode yes
                """.formatted(home, port));
        serve("/usr/sbin/sshd", "-D", "-e", "-f", home.resolve("sshd.conf").toString());
        run("until ssh -F ssh.conf far true; do sleep 1; done");

        assertARoundWinsThrough("[ssh, -F, %1$s/ssh.conf, far, sh, %1$s/far.sh]".formatted(home));
    }

    @Test
    void aRoundRunsThroughSlurm() throws IOException {
        Folders.write(home.resolve("slurm.conf"), """
                ClusterName=test
                SlurmctldHost=localhost(127.0.0.1)
                SlurmctldPort=%2$s
                SlurmdPort=%3$s
                CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
                AuthType=auth/munge
                AuthInfo=socket=%1$s/munge
                StateSaveLocation=%1$s/state
                SlurmdSpoolDir=%1$s/spool
                SlurmctldPidFile=%1$s/slurmctld.pid
                SlurmdPidFile=%1$s/slurmd.pid
                ProctrackType=proctrack/linuxproc
                MpiDefault=none
                NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=1
                PartitionName=all Nodes=node Default=YES
                """.formatted(home, freePort(), freePort()));
        run("mkdir state spool && /usr/sbin/mungekey -c -k munge.key");
        serve(
                "sh",
                "-c",
                "/usr/sbin/munged -F -f -S $PWD/munge --key-file munge.key --pid-file munge.pid --seed-file seed");
        run("until test -S munge; do sleep 1; done");
        serve("/usr/sbin/slurmctld", "-D");
        serve("/usr/sbin/slurmd", "-D", "-N", "node");
        run("until sinfo -h -t idle | grep -q node; do sleep 1; done");

        assertARoundWinsThrough("[srun, --exclusive, sh, %s/far.sh]".formatted(home));
    }

    private void assertARoundWinsThrough(String launcher) {
        CostProject project = Landscape.create(home, "forks: {count: 2, launcher: " + launcher + "}");

        Completion session = runner.run(
                invocation(InstalledPlugin.mvn("run", "-Dautoresearch.maxRuns=8"), project.root(), PATIENCE));

        assertThat(session.output()).contains("Stopped: max-runs").doesNotContain("was lost");
        project.assertKept("Tune", "Rebuild it all", "Polish").assertCheckoutUnchanged();
        assertThat(project.outcomes()).endsWith("gain", "gain", "fork-lost", "no-gain");
    }

    private void serve(String... command) {
        var unused = runner.start(invocation(List.of(command), home, PATIENCE).withLineListener(System.out::println));
    }

    private void run(String script) {
        Completion ended = runner.run(invocation(List.of("sh", "-c", script), home, Duration.ofMinutes(1)));
        assertThat(ended.succeeded()).as(script + "\n" + ended.tail(10)).isTrue();
    }

    private Invocation invocation(List<String> command, Path directory, Duration timeout) {
        return Invocation.of(command, directory, timeout)
                .withEnvironment(Map.of("SLURM_CONF", home.resolve("slurm.conf").toString()));
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
