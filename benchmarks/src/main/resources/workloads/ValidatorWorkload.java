// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.util.concurrent.TimeUnit;
import org.apache.commons.validator.routines.*;
import org.openjdk.jmh.annotations.*;

/** Checks the fields of an order form. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ValidatorWorkload {
    private final String[] form = {
        "orders.desk@mail.example.org", "https://shop.example.org/cart/items?id=12#top", "192.0.2.17",
        "2001:db8::8a2e:370:7334", "978-0-306-40615-7", "GB82WEST12345698765432"
    };

    @Benchmark
    public boolean[] run() {
        return new boolean[] {
            EmailValidator.getInstance().isValid(form[0]),
            UrlValidator.getInstance().isValid(form[1]),
            InetAddressValidator.getInstance().isValid(form[2]),
            InetAddressValidator.getInstance().isValid(form[3]),
            ISBNValidator.getInstance().isValid(form[4]),
            IBANValidator.getInstance().isValid(form[5])
        };
    }
}
