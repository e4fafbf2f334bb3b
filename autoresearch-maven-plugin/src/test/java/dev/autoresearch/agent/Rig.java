package dev.autoresearch.agent;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.sandbox.Sandbox;
import java.nio.file.Path;

/** All that a call of an agent needs, without a session: a policy in a repository, a sandbox and a tree. */
final class Rig implements AutoCloseable {
    final ProcessRunner runner = new ProcessRunner();
    final Policy policy;
    final Sandbox sandbox;
    private final Repository repository;

    Rig(Path folder, String yaml) {
        Folders.delete(folder.resolve("project"));
        ScratchRepository checkout = ScratchRepository.create(folder.resolve("project"));
        String commit = checkout.write("autoresearch.yaml", yaml).commit("Policy");
        repository = Repository.open(runner, checkout.root());
        policy = Policies.atOrDefaults(repository.tree(commit), null, SampleProject.LOCAL_ARTIFACTS);
        sandbox =
                new Sandbox(policy, repository, OfflineMaven.of(SampleProject.maven()), folder.resolve("work"), runner);
        Folders.create(treeIn(folder));
    }

    static Path treeIn(Path folder) {
        return folder.resolve("work/trees/agent");
    }

    Program program(User user) {
        return new Program(policy.agent(), policy, sandbox, runner, false, user);
    }

    @Override
    public void close() {
        repository.close();
        runner.close();
    }
}
