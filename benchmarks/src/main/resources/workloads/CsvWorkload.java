// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.io.*;
import java.util.concurrent.TimeUnit;
import org.apache.commons.csv.*;
import org.openjdk.jmh.annotations.*;

/** Reads a table by its header, and writes two of its columns. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CsvWorkload {
    private final String table =
            "id,name,city\n" + "1,\"Park, Lane\",Leeds\n2,Mill Road,York\n3,\"The \"\"Old\"\" Yard\",Bath\n".repeat(8);
    private final CSVFormat format =
            CSVFormat.DEFAULT.builder().setHeader().setSkipHeaderRecord(true).get();

    @Benchmark
    public String run() throws IOException {
        StringBuilder out = new StringBuilder();
        CSVPrinter printer = new CSVPrinter(out, CSVFormat.EXCEL);
        for (CSVRecord row : format.parse(new StringReader(table))) {
            printer.printRecord(row.get("city"), row.get("name"));
        }
        return out.toString();
    }
}
