package dev.autoresearch.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** The folder that holds reports, such as an audit's JSON, SARIF and Markdown. */
public final class ReportFiles {
    private static final String JSON = "audit.json";
    private static final String SARIF = "audit.sarif";
    private static final String MARKDOWN = "audit.md";

    private final Path folder;

    public ReportFiles(Path folder) {
        this.folder = folder;
    }

    /** The usual place, which the audited POM has no say in. */
    public static ReportFiles of(Path project) {
        return new ReportFiles(project.resolve("target").resolve("autoresearch"));
    }

    public Path json() {
        return folder.resolve(JSON);
    }

    /** Removes the last reports, so that an audit that is killed leaves no old verdict behind. */
    void clear() {
        remove(List.of(JSON, SARIF, MARKDOWN));
    }

    private void remove(List<String> names) {
        try {
            // The audited change may have put links here, and nothing is written through one.
            if (Files.isSymbolicLink(folder)) {
                throw new UserError(folder + " is a link, and reports are not written through one. Remove it.");
            }
            for (String name : names) {
                Files.deleteIfExists(folder.resolve(name));
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    public void write(AuditReport report) {
        clear();
        write(MARKDOWN, MarkdownReport.render(report));
        write(SARIF, text(SarifReport.render(report)));
        write(JSON, text(JsonReport.render(report)));
    }

    /** Replaces one report, and returns where it is. */
    public Path write(String name, String text) {
        remove(List.of(name));
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
                // Reports are never to be committed, even where target/ is not ignored.
                create(".gitignore", "*\n");
            }
            create(name, text);
            return folder.resolve(name);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private void create(String name, String text) throws IOException {
        Files.write(folder.resolve(name), text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
    }

    private static String text(JsonObject json) {
        return new GsonBuilder().setPrettyPrinting().serializeNulls().create().toJson(json) + "\n";
    }

    private UserError unwritable(IOException e) {
        return new UserError("Cannot write the reports to " + folder + ": " + e + ". Make that a writable folder.", e);
    }
}
