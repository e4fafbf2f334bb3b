// Licensed as http://www.apache.org/licenses/LICENSE-2.0
package subject;

import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.commons.codec.*;
import org.apache.commons.codec.language.*;
import org.openjdk.jmh.annotations.*;

/** Gives surnames their phonetic keys. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CodecWorkload {
    private final String[] names = {"Thompson", "Schwarzenberg", "O'Donnell", "MacKnight", "Wright", "Nguyen"};
    private final StringEncoder[] encoders = {
        new Soundex(),
        new Metaphone(),
        new DoubleMetaphone(),
        new Nysiis(),
        new Caverphone2(),
        new MatchRatingApproachEncoder()
    };

    @Benchmark
    public List<String> run() throws EncoderException {
        List<String> keys = new ArrayList<>();
        for (String name : names) {
            for (StringEncoder encoder : encoders) {
                keys.add(encoder.encode(name));
            }
        }
        return keys;
    }
}
