// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.commons.jxpath.*;
import org.openjdk.jmh.annotations.*;

/** Queries a tree of maps and lists. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class JxpathWorkload {
    private final Map<String, Object> shop = new TreeMap<>();
    private final String[] paths = {
        "orders[3]/city", "count(orders[total > 20])", "sum(orders/total)", "orders[city = 'York'][1]/id"
    };

    @Setup
    public void fill() {
        List<Object> orders = new ArrayList<>();
        for (int id = 0; id < 10; id++) {
            orders.add(new TreeMap<>(Map.of("id", id, "city", id % 3 == 2 ? "York" : "Bath", "total", 5 * id)));
        }
        shop.put("orders", orders);
    }

    @Benchmark
    public List<Object> run() {
        JXPathContext context = JXPathContext.newContext(shop);
        List<Object> found = new ArrayList<>();
        for (String path : paths) {
            found.add(context.getValue(path));
            found.add(context.getPointer(path).asPath());
        }
        return found;
    }
}
