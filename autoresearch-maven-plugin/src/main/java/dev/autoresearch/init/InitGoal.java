package dev.autoresearch.init;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.moving.BorrowedSetup;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes a project's first policy, once it has seen that policy work.
 *
 * @param shellFolder where the user will type the next commands
 */
public record InitGoal(
        RunRequest project, Path shellFolder, InitRequest request, Questions questions, Console console) {
    /** Returns what to tell the user. */
    public String run() {
        try (ProcessRunner git = new ProcessRunner();
                Repository repository = Repository.open(git, project.project())) {
            Survey survey = Survey.of(repository, project.project());
            Tree tree = repository.tree(survey.head());
            Optional<String> policy = Policies.FILE_NAMES.stream()
                    .filter(name -> exists(name, repository, tree))
                    .findFirst();
            Skeleton skeleton = request.skeleton() == null ? null : Skeleton.of(request.skeleton(), tree, survey);
            Map<String, String> files = new LinkedHashMap<>();
            if (skeleton != null) {
                if (exists(skeleton.path(), repository, tree)) {
                    throw new UserError(skeleton.path() + " exists, and init overwrites nothing. Fill it in, or name it"
                            + " with -Dautoresearch.jmh=" + skeleton.className() + " once it is committed.");
                }
                files.put(skeleton.path(), skeleton.source());
            }
            NextSteps next = new NextSteps(repository, Folders.real(shellFolder), skeleton);
            if (policy.isEmpty()) {
                if (BorrowedSetup.exists(project.project(), repository.root())) {
                    console.warn(
                            "mvn autoresearch:run can use this project's .auto folder as it is. A policy takes its place.");
                }
                Draft draft = Draft.of(request, survey, skeleton, questions);
                String text = new FirstTrial(repository, project, console).settle(draft, files);
                files.put(Policies.FILE_NAME, text);
                write(repository.root(), files);
                return next.afterWriting(
                        text.substring(survey.header().forYaml().length()), List.copyOf(files.keySet()));
            }
            if (skeleton == null) {
                throw new UserError("There is a policy already, and init overwrites nothing. Edit " + policy.get()
                        + ", commit it, and go on with mvn autoresearch:run");
            }
            write(repository.root(), files);
            return next.besidePolicy(policy.get());
        }
    }

    private static boolean exists(String path, Repository repository, Tree head) {
        return Files.exists(repository.root().resolve(path), NOFOLLOW_LINKS)
                || head.file(path).isPresent();
    }

    /** All or none, and never over a file that has appeared in the meantime. */
    private static void write(Path root, Map<String, String> files) {
        List<Path> written = new ArrayList<>();
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path path = root.resolve(file.getKey());
                Files.createDirectories(path.resolveSibling(""));
                written.add(Files.writeString(path, file.getValue(), CREATE_NEW));
            }
        } catch (IOException e) {
            written.forEach(Folders::delete);
            throw new UncheckedIOException(e);
        }
    }
}
