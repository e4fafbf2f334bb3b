package dev.autoresearch.journal;

import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.autoresearch.stats.Observation;
import java.io.IOException;

/** A pair in JSON: {@code [incumbent, candidate]}. */
public final class PairFormat extends TypeAdapter<Observation> {
    @Override
    public void write(JsonWriter out, Observation pair) throws IOException {
        out.beginArray().value(pair.incumbent()).value(pair.candidate()).endArray();
    }

    @Override
    public Observation read(JsonReader in) throws IOException {
        in.beginArray();
        Observation pair = new Observation(in.nextDouble(), in.nextDouble());
        in.endArray();
        return pair;
    }
}
