package dev.autoresearch.review;

import dev.autoresearch.io.ShellWord;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.RunRecords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code finalize} made. Every branch starts at the base, and together they equal the session's last commit. */
public record Review(String base, String build, List<Branch> branches) {
    /**
     * A branch that passed the audit and the build by itself.
     *
     * @param pays false where it was measured, and showed no gain worth keeping
     * @param result what was measured, in a line
     * @param text the file with its pull request text
     */
    public record Branch(String name, String tip, int commits, boolean pays, String result, Path text) {}

    /** For the user, with paths as seen from the given folder. */
    public String summary(Path from) {
        List<String> lines = new ArrayList<>();
        lines.add(
                branches.size() == 1
                        ? "Made 1 branch from %s. It passes the audit and %s, and equals the session's last commit."
                                .formatted(RunRecords.abbreviated(base), build)
                        : "Made %s branches from %s. Each passes the audit and %s by itself, and together they equal the session's last commit."
                                .formatted(branches.size(), RunRecords.abbreviated(base), build));
        for (Branch branch : branches) {
            lines.add("\n" + branch.name() + " (" + Text.count(branch.commits(), "commit") + ")");
            lines.add("  " + branch.result());
            lines.add("  Pull request text: "
                    + (branch.text().startsWith(from) ? from.relativize(branch.text()) : branch.text()));
        }
        lines.add("\nNothing was pushed. Next: read a branch, then push it and open a pull request with its text.");
        branches.stream()
                .filter(Branch::pays)
                .findFirst()
                .map(branch -> ShellWord.quoted(branch.name()))
                .ifPresent(name -> {
                    lines.add("  git log -p " + RunRecords.abbreviated(base) + ".." + name);
                    lines.add("  git push origin " + name);
                });
        return Text.printable(String.join("\n", lines));
    }
}
