// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.util.*;
import java.util.concurrent.TimeUnit;
import org.codehaus.plexus.interpolation.*;
import org.openjdk.jmh.annotations.*;

/** Fills a template with each of the two interpolators. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class InterpolationWorkload {
    private final String template = "${project.name} ${version} is built in ${directory}, from ${project.sources}.";
    private final ValueSource values = new PrefixedValueSourceWrapper(
            new MapBasedValueSource(Map.of(
                    "name",
                    "shop",
                    "version",
                    "1.2",
                    "base",
                    "/shop",
                    "directory",
                    "${base}/target",
                    "sources",
                    "${base}/src")),
            List.of("project."),
            true);

    @Benchmark
    public List<String> run() throws InterpolationException {
        List<String> texts = new ArrayList<>();
        for (Interpolator interpolator : List.of(new StringSearchInterpolator(), new RegexBasedInterpolator())) {
            interpolator.addValueSource(values);
            texts.add(interpolator.interpolate(template));
        }
        return texts;
    }
}
