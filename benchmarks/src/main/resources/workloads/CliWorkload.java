// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.util.concurrent.TimeUnit;
import org.apache.commons.cli.*;
import org.openjdk.jmh.annotations.*;

/** Declares options, parses a command line and reads it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CliWorkload {
    private final String[] line = {
        "-v", "--output=report.txt", "-n", "12", "--form", "csv", "-Dkey=value", "a.csv", "b.csv"
    };

    @Benchmark
    public Object[] run() throws ParseException {
        Options options = new Options()
                .addOption("v", "verbose", false, "Say more")
                .addOption("o", "output", true, "The file to write")
                .addOption("n", "number", true, "How many rows")
                .addOption("f", "format", true, "The kind of file")
                .addOption(Option.builder("D")
                        .hasArgs()
                        .valueSeparator()
                        .numberOfArgs(2)
                        .get());
        CommandLine parsed = new DefaultParser().parse(options, line);
        return new Object[] {
            parsed.hasOption("v"),
            parsed.getOptionValue("output"),
            parsed.getOptionValue("n"),
            parsed.getOptionProperties("D"),
            parsed.getArgList()
        };
    }
}
