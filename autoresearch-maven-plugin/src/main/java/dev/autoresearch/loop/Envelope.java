package dev.autoresearch.loop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.autoresearch.policy.UserError;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A value as marked lines of ASCII, which survive a login banner, Maven's log and a scheduler's prefixes. Gzip's
 * checksum shows a line that was lost.
 */
final class Envelope {
    private static final String MARK = "AUTORESEARCH-FORK-1:";
    private static final Pattern LINE = Pattern.compile(MARK + "([A-Za-z0-9+/=]++)");
    private static final int LINE_LENGTH = 1000;

    private final int largestBytes;
    private final StringBuilder received = new StringBuilder();

    Envelope(int largestBytes) {
        this.largestBytes = largestBytes;
    }

    static String seal(Object value) {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(new Gson().toJson(value).getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'})
                .encodeToString(bytes.toByteArray())
                .lines()
                .map(line -> MARK + line + "\n")
                .collect(Collectors.joining());
    }

    /** Says whether the line was a part of the value. */
    synchronized boolean take(String line) {
        Matcher part = LINE.matcher(line);
        boolean found = part.find();
        if (found && received.length() < largestBytes) {
            received.append(part.group(1));
        }
        return found;
    }

    synchronized <T> T open(Class<T> type) {
        if (received.isEmpty()) {
            throw new UserError("nothing arrived");
        }
        try (InputStream in =
                new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(received.toString())))) {
            byte[] json = in.readNBytes(largestBytes);
            if (in.read() < 0) {
                return new Gson().fromJson(new String(json, UTF_8), type);
            }
        } catch (IOException | IllegalArgumentException | JsonParseException e) {
            throw new UserError("what arrived is damaged or cut short", e);
        }
        throw new UserError("more than " + (largestBytes >> 20) + " MB arrived");
    }
}
