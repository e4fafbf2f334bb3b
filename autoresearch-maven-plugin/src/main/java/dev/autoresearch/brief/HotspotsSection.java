package dev.autoresearch.brief;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event.Hotspots;
import dev.autoresearch.journal.Event.Hotspots.Spot;
import java.util.List;
import java.util.stream.Collectors;

/** The profile, with the source of each hot line. */
public final class HotspotsSection {
    private HotspotsSection() {}

    public static String of(Hotspots hotspots, Quoter quoter) {
        return table("Where the time goes", hotspots.time(), quoter)
                + table("Where memory is allocated", hotspots.allocation(), quoter);
    }

    private static String table(String title, List<Spot> spots, Quoter quoter) {
        if (spots.isEmpty()) {
            return "";
        }
        return "# " + title + "\nFrom a profile of the benchmark; a line includes the library calls that it makes. "
                + Quoter.DATA
                + spots.stream().map(spot -> quoter.quote(describe(spot))).collect(Collectors.joining());
    }

    private static String describe(Spot spot) {
        String place = spot.line() > 0 ? spot.path() + ":" + spot.line() : spot.path();
        return "%s %s (%s)\n    %s"
                .formatted(Text.share(spot.share()), spot.method(), place, spot.source())
                .strip();
    }
}
