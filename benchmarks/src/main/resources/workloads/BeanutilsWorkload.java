// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.commons.beanutils.*;
import org.openjdk.jmh.annotations.*;

/** Fills a bean from a form's text, and describes it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class BeanutilsWorkload {
    public static class Order {
        private int count;
        private String city;
        private int[] sizes;

        public int getCount() {
            return count;
        }

        public void setCount(int count) {
            this.count = count;
        }

        public String getCity() {
            return city;
        }

        public void setCity(String city) {
            this.city = city;
        }

        public int[] getSizes() {
            return sizes;
        }

        public void setSizes(int[] sizes) {
            this.sizes = sizes;
        }
    }

    private final Map<String, String> form =
            new TreeMap<>(Map.of("count", "12", "city", "York", "sizes", "{8, 10, 12}"));

    @Benchmark
    public Map<String, String> run() throws ReflectiveOperationException {
        Order order = new Order();
        BeanUtils.populate(order, form);
        return BeanUtils.describe(order);
    }
}
