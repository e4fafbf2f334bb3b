package dev.autoresearch.profile;

import dev.autoresearch.build.Build;
import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/** Profiles builds. It remembers the last, since most candidates lose and leave the incumbent as it was. */
public final class Profiler {
    /** Equal digests say nothing of line numbers, so the sources that the profile points into must be equal too. */
    private record Remembered(String digest, List<String> sources, Profile profile) {
        boolean holdsFor(Build build) {
            return digest.equals(build.digest()) && sources.equals(sampledSources(profile, build));
        }
    }

    private final Recorder recorder;
    private final Path scratchFolder;
    private @Nullable Remembered last;

    public Profiler(Recorder recorder, Path scratchFolder) {
        this.recorder = recorder;
        this.scratchFolder = scratchFolder;
    }

    public synchronized Profile profile(Build build) {
        if (last == null || !last.holdsFor(build)) {
            try {
                Profile profile = sample(build);
                last = new Remembered(build.digest(), sampledSources(profile, build), profile);
            } catch (IOException e) {
                throw new UncheckedIOException("Could not read the benchmark's flight recording: " + e.getMessage(), e);
            }
        }
        return last.profile();
    }

    private Profile sample(Build build) throws IOException {
        Path folder = Files.createTempDirectory(Folders.create(scratchFolder), "profile");
        List<Path> recordings = List.of();
        try {
            recordings = recorder.record(build, folder);
            StackCounts tally = new StackCounts(new MainCode(build));
            for (Path recording : recordings) {
                // A JVM that is killed leaves its recording empty.
                if (Files.size(recording) > 0) {
                    count(recording, tally);
                }
            }
            return tally.profile();
        } finally {
            // A recording can hold the JVM's environment variables, so none is left behind.
            recordings.forEach(Folders::delete);
            Folders.delete(folder);
        }
    }

    private static void count(Path recording, StackCounts tally) throws IOException {
        // A thread's first allocation sample is given the weight of all that it allocated before the recording began.
        Set<Long> sampledThreads = new HashSet<>();
        try (RecordingFile events = new RecordingFile(recording)) {
            while (events.hasMoreEvents()) {
                RecordedEvent event = events.readEvent();
                if (event.getStackTrace() == null) {
                    continue;
                }
                String type = event.getEventType().getName();
                if (type.equals("jdk.ExecutionSample")) {
                    tally.add(event.getStackTrace().getFrames());
                } else if (type.equals("jdk.ObjectAllocationSample") && !sampledThreads.add(threadOf(event))) {
                    tally.addAllocation(event.getStackTrace().getFrames(), event.getLong("weight"));
                }
            }
        }
    }

    private static long threadOf(RecordedEvent event) {
        return event.getThread() == null ? 0 : event.getThread().getId();
    }

    private static List<String> sampledSources(Profile profile, Build build) {
        return Stream.concat(
                        profile.methods().stream().map(Profile.HotMethod::method),
                        profile.callers().stream().map(Profile.HotCall::method))
                .map(method -> build.root().resolve(method.sourcePath()))
                .distinct()
                .map(source -> Files.isRegularFile(source) ? MainCode.read(source) : "")
                .toList();
    }
}
