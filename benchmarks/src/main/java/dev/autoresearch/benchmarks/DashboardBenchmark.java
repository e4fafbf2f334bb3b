package dev.autoresearch.benchmarks;

import dev.autoresearch.git.Git;
import dev.autoresearch.process.Child;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Times status, report and the live page on long journals. The arguments are their numbers of runs. */
public final class DashboardBenchmark {
    private static final int ROUNDS = 5;
    private static final int EVENTS = 20;

    /** Answers with the time of the first frame painted after the list of runs holds the given text. */
    private static final String AWAIT_PAINT = """
            const text = arguments[0];
            window.painted = new Promise(resolve => {
              const look = () => document.getElementById("runs").textContent.includes(text)
                ? setTimeout(() => resolve(Date.now()))
                : requestAnimationFrame(look);
              requestAnimationFrame(look);
            });
            """;

    private final Bench bench;
    private final Path root;
    private final LongJournal journal;

    private DashboardBenchmark(Bench bench, int runs) {
        this.bench = bench;
        root = CountingProject.create(bench, "dashboard", runs, "1");
        String head = new Git(bench.runner(), root).run("rev-parse", "HEAD");
        journal = new LongJournal(CountingProject.session(root).resolve("log.jsonl"), head, runs);
    }

    public static void main(String[] arguments) throws Exception {
        try (ProcessRunner runner = new ProcessRunner()) {
            for (String runs : arguments.length == 0 ? List.of("1000", "10000") : List.of(arguments)) {
                System.out.println(runs + " runs");
                var benchmark =
                        new DashboardBenchmark(new Bench(Installation.fromRunScript(), runner), Integer.parseInt(runs));
                benchmark.timeGoal("status");
                benchmark.timeGoal("report");
                benchmark.timePage();
            }
        }
    }

    private void timeGoal(String goal) {
        maven(Installation.goal(goal));
        SideBySide times = SideBySide.measure(ROUNDS, () -> maven(Installation.goal(goal)), () -> maven("validate"));
        System.out.printf(
                Locale.ROOT,
                "  %s: %s, %.2f s more than mvn validate at %s%n",
                goal,
                times.ours(),
                times.difference(),
                times.theirs());
    }

    private Duration maven(String goal) {
        long started = System.nanoTime();
        bench.run(root, bench.installation().maven(goal));
        return Duration.ofNanos(System.nanoTime() - started);
    }

    /** The browser is waiting, and asks for the page the moment that a cold Maven prints its address. */
    private void timePage() throws Exception {
        ChromeDriver browser = browser();
        CompletableFuture<String> url = new CompletableFuture<>();
        Child server = bench.runner()
                .start(Invocation.of(
                                bench.installation().maven(Installation.goal("dashboard")), root, Duration.ofMinutes(5))
                        .withLineListener(line -> {
                            if (line.contains("Dashboard: ")) {
                                url.complete(line.substring(line.indexOf("http")));
                            }
                        }));
        try (server) {
            String page = url.get(1, TimeUnit.MINUTES);
            double first = secondsToOpen(browser, page);
            double again = secondsToOpen(browser, page);
            System.out.printf(
                    Locale.ROOT,
                    "  the page shows its runs after %.2f s, and after %.2f s on a reload%n",
                    first,
                    again);
            System.out.println("  a new run is painted after " + latency(browser));
        } finally {
            browser.quit();
        }
    }

    private double secondsToOpen(ChromeDriver browser, String page) {
        long asked = System.currentTimeMillis();
        browser.get(page);
        browser.executeScript(AWAIT_PAINT, journal.latestIdea());
        return secondsUntilPainted(browser, asked);
    }

    private SideBySide.Timing latency(ChromeDriver browser) throws IOException, InterruptedException {
        double[] seconds = new double[EVENTS];
        for (int i = 0; i < EVENTS; i++) {
            browser.executeScript(AWAIT_PAINT, journal.nextIdea());
            // Uneven, so that the writes fall at every moment between the server's looks.
            Thread.sleep(100 + 7L * i);
            long written = System.currentTimeMillis();
            journal.appendRun();
            seconds[i] = secondsUntilPainted(browser, written);
        }
        return SideBySide.Timing.of(seconds);
    }

    private static double secondsUntilPainted(ChromeDriver browser, long since) {
        return ((Long) Objects.requireNonNull(browser.executeScript("return painted")) - since) / 1000.0;
    }

    private ChromeDriver browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(located("chromium"))
                .addArguments(
                        "--headless", "--window-size=1280,900", "--disable-gpu", "--disable-background-networking")
                .addArguments(
                        "--disable-component-update",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .addArguments(System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of());
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(located("chromedriver"))
                        .build(),
                options);
    }

    private File located(String program) {
        return new File(bench.run(root, List.of("which", program)).output().strip());
    }
}
