package dev.autoresearch.journal;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of one type of line: its event's components, and then the two that every line has. */
final class LineShape {
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Constructor<?> constructor;

    private record Field(int position, TypeAdapter<?> format, boolean required) {}

    LineShape(Class<?> event, Gson gson) {
        RecordComponent[] components = event.getRecordComponents();
        for (RecordComponent component : components) {
            boolean required = !component.getAnnotatedType().isAnnotationPresent(Nullable.class);
            add(component.getName(), gson.getAdapter(TypeToken.get(component.getGenericType())), required);
        }
        add("timestamp", gson.getAdapter(long.class), true);
        add("elapsed", gson.getAdapter(double.class), true);
        try {
            constructor = event.getConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Reads the rest of an object, which must be the rest of the text. */
    Entry read(JsonReader in) throws IOException {
        Object[] values = new Object[fields.size()];
        while (in.hasNext()) {
            Field field = fields.get(in.nextName());
            if (field == null || in.peek() == JsonToken.NULL) {
                in.skipValue();
            } else {
                values[field.position()] = field.format().read(in);
            }
        }
        in.endObject();
        if (in.peek() != JsonToken.END_DOCUMENT) {
            throw new MalformedJsonException("more follows");
        }
        fields.forEach((name, field) -> {
            if (field.required() && values[field.position()] == null) {
                throw new JsonParseException("\"" + name + "\" is missing");
            }
        });
        int own = values.length - 2;
        try {
            return new Entry((Event) constructor.newInstance(Arrays.copyOf(values, own)), (Long) values[own], (Double)
                    values[own + 1]);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void add(String name, TypeAdapter<?> format, boolean required) {
        fields.put(name, new Field(fields.size(), format, required));
    }
}
