package dev.autoresearch.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Journal;
import dev.autoresearch.policy.UserError;
import java.nio.file.Path;
import java.time.Clock;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.eclipse.jgit.lib.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlugTest {
    @ParameterizedTest
    @CsvSource({
        "Parse CSV faster, parse-csv-faster",
        "'  ../Cut p99: 2x!  ', cut-p99-2x",
        "Größe senken, größe-senken",
        "Cafe\u0301, café",
        "解析を速く, 解析を速く",
        "तेज़ करें, तेज़-करें"
    })
    void keepsLettersAndDigitsOfAnyScript(String goal, String slug) {
        assertThat(Slug.of(goal)).isEqualTo(slug);
    }

    @Test
    void refusesAGoalWithoutWords() {
        assertThatThrownBy(() -> Slug.of("?!")).isInstanceOf(UserError.class);
    }

    @Property(seed = "1", tries = 300)
    void isAlwaysAShortValidBranchName(@ForAll String text) {
        for (String slug : new String[] {Slug.of(text + " x"), Slug.distinct(text + " x")}) {
            assertThat(slug.codePoints().count()).isBetween(1L, 50L);
            assertThat(slug).doesNotEndWith("-").doesNotContain("/");
            assertThat(Repository.isValidRefName("refs/heads/autoresearch/" + slug))
                    .isTrue();
        }
    }

    @Test
    void twoGoalsWithOneSlugGetTwoSessions(@TempDir Path checkout) {
        StateFolder state = new StateFolder(checkout);
        SessionFolder first = begin(state, "Parse C++ faster");
        SessionFolder second = begin(state, "Parse C# faster");

        assertThat(first.slug()).isEqualTo("parse-c-faster");
        assertThat(second.slug()).startsWith("parse-c-faster-");
        assertThat(state.sessionOf("parse  c++ FASTER")).isEqualTo(first);

        Folders.delete(first.path());
        assertThat(state.sessionOf("Parse C# faster")).isEqualTo(second);
    }

    private static SessionFolder begin(StateFolder state, String goal) {
        SessionFolder folder = state.sessionOf(goal);
        Folders.create(folder.path());
        new Journal(folder.journal(), Clock.systemUTC()).append(new Event.Start(goal, "", "", "", 1, 1, null, null));
        return folder;
    }
}
