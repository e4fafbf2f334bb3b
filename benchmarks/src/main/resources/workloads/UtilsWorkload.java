// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.io.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.codehaus.plexus.util.*;
import org.codehaus.plexus.util.xml.*;
import org.openjdk.jmh.annotations.*;

/** Does a build tool's chores: matches paths, and merges and writes configuration. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class UtilsWorkload {
    private final String[] paths = {
        "src/main/java/shop/Cart.java", "src/test/../site/./index.md", "target/classes/shop/Cart.class"
    };
    private final String own =
            "<configuration><source>17</source><args><arg>-Xlint &amp; more</arg></args></configuration>";
    private final String inherited =
            "<configuration><source>8</source><debug level=\"all\">true</debug></configuration>";

    @Benchmark
    public List<Object> run() throws Exception {
        List<Object> results = new ArrayList<>();
        for (String path : paths) {
            results.add(SelectorUtils.matchPath("**/main/**/*.java", FileUtils.normalize(path)));
            results.add(PathTool.getRelativeFilePath("/shop/src/main", "/shop/" + path));
        }
        results.add(Xpp3Dom.mergeXpp3Dom(
                        Xpp3DomBuilder.build(new StringReader(own)), Xpp3DomBuilder.build(new StringReader(inherited)))
                .toString());
        return results;
    }
}
