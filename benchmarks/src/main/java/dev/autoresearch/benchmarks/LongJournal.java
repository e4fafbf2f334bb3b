package dev.autoresearch.benchmarks;

import com.google.errorprone.annotations.FormatMethod;
import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A made-up journal whose runs are as large as real ones: five steps, an agent's call and eight pairs each. */
final class LongJournal {
    private static final int RUNS_PER_KEEP = 50;

    private final Path file;
    private final String commit;
    private final Random random = new Random(1);
    private int nextRun;
    private double best = 1000;

    /** @param commit stands for every keep, so that each has a diff to show */
    LongJournal(Path file, String commit, int runs) {
        this.file = file;
        this.commit = commit;
        StringBuilder text = new StringBuilder()
                .append(line(
                        "'type':'start','goal':'Count','head':'%s','policy':'','java':'17','maxRuns':%s,'maxMinutes':9000",
                        commit, 2 * runs))
                .append(line(
                        "'type':'config','format':1,'name':'Count','metricName':'time','metricUnit':'ms','bestDirection':'lower','base':'%s','workload':''",
                        commit));
        while (nextRun <= runs) {
            text.append(nextRun());
        }
        Folders.write(file, text.toString());
    }

    void appendRun() throws IOException {
        Files.writeString(file, nextRun(), StandardOpenOption.APPEND);
    }

    /** The words that start the last run's hypothesis. */
    String latestIdea() {
        return "Idea " + (nextRun - 1) + ":";
    }

    String nextIdea() {
        return "Idea " + nextRun + ":";
    }

    private String nextRun() {
        boolean kept = nextRun % RUNS_PER_KEEP == 0;
        double metric = best * (kept ? 0.99 : 1.01 + 0.02 * random.nextGaussian());
        double gain = 1 - metric / best;
        String hypothesis = nextIdea() + " replace the regular expression with a loop over the characters";
        String pairs = Stream.generate(
                        () -> "[" + (best + random.nextGaussian()) + "," + (metric + random.nextGaussian()) + "]")
                .limit(8)
                .collect(Collectors.joining(","));
        String text = Stream.of("propose", "audit", "audit", "build", "measure")
                        .map(step -> line("'type':'step','attempt':%s,'step':'%s'", nextRun, step))
                        .collect(Collectors.joining())
                + line("'type':'call','attempt':%s,'role':'propose','tokens':12345,'cost':0.01,'seconds':3.2", nextRun)
                + line(
                        "'run':%1$s,'commit':'abcdef0','metric':%2$s,'metrics':{'allocated_bytes':16.0},'status':'%3$s',"
                                + "'description':'%4$s','segment':0,'asi':{'hypothesis':'%4$s','rollback_reason':'it is not better'},"
                                + "'outcome':'%5$s','reason':'it is not better','pairs':[%6$s],"
                                + "'seconds':{'propose':3.2,'audit':0.017,'build':0.03,'measure':4.878,'test':0.0},"
                                + "'gain':{'gain':%7$s,'low':%8$s,'high':%9$s},'fingerprint':'%1$064x'%10$s",
                        nextRun,
                        metric,
                        kept ? "keep" : "discard",
                        hypothesis,
                        nextRun == 0 ? "baseline" : kept ? "gain" : "no-gain",
                        pairs,
                        gain,
                        gain - 0.01,
                        gain + 0.01,
                        kept ? ",'kept':'" + commit + "'" : "");
        best = kept ? metric : best;
        nextRun++;
        return text;
    }

    @FormatMethod
    private String line(String fields, Object... values) {
        String times = ",'timestamp':" + System.currentTimeMillis() + ",'elapsed':" + nextRun * 8.125;
        return ("{" + fields.formatted(values) + times + "}\n").replace('\'', '"');
    }
}
