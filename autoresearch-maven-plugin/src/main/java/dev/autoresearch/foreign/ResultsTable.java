package dev.autoresearch.foreign;

import dev.autoresearch.measure.MetricNumber;
import dev.autoresearch.policy.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The results TSV of uditgoenka/autoresearch and of karpathy/autoresearch. Columns vary, so they go by name. */
final class ResultsTable {
    private static final List<String> METRIC_NAMES = List.of("metric", "metric_value", "error_count");
    private static final Set<String> NOT_METRICS =
            Set.of("iteration", "timestamp", "commit", "delta", "status", "description");

    private final List<String> columns;
    private final String metric;

    private ResultsTable(String header) {
        columns = cells(header.toLowerCase(Locale.ROOT));
        metric = METRIC_NAMES.stream()
                .filter(columns::contains)
                .findFirst()
                .or(() -> columns.stream()
                        .filter(name -> !NOT_METRICS.contains(name))
                        .findFirst())
                .orElse("metric");
    }

    static boolean isHeader(String line) {
        return cells(line.toLowerCase(Locale.ROOT)).containsAll(List.of("commit", "status", "description"));
    }

    static void read(List<String> lines, Transcript transcript) {
        ResultsTable table = null;
        Direction declared = null;
        List<Claim> claims = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.startsWith("#")) {
                declared = line.contains("higher_is_better")
                        ? Direction.HIGHER
                        : line.contains("lower_is_better") ? Direction.LOWER : declared;
            } else if (isHeader(line)) {
                table = new ResultsTable(line);
            } else if (table != null && cells(line).size() > table.columns.indexOf("status")) {
                claims.add(table.claim(cells(line), claims.size()));
            } else if (!line.isBlank()) {
                transcript.skip(i + 1);
            }
        }
        if (table != null) {
            transcript.configure("", table.metric, "", declared == null ? directionOf(claims) : declared);
            claims.forEach(transcript::add);
        }
    }

    private Claim claim(List<String> cells, int position) {
        Map<String, String> row = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            // A description may hold tabs of its own.
            row.merge(columns.get(Math.min(i, columns.size() - 1)), cells.get(i), (start, rest) -> start + " " + rest);
        }
        Map<String, Double> metrics = new LinkedHashMap<>();
        Map<String, String> notes = new LinkedHashMap<>();
        row.forEach((name, cell) -> {
            if (!NOT_METRICS.contains(name) && !name.equals(metric) && !cell.matches("-?")) {
                double value = number(cell);
                if (Double.isNaN(value)) {
                    notes.put(name, cell);
                } else {
                    metrics.put(name, value);
                }
            }
        });
        String iteration = row.getOrDefault("iteration", "");
        return new Claim(
                iteration.matches("\\d{1,9}") ? Integer.parseInt(iteration) : position,
                row.getOrDefault("commit", ""),
                number(row.getOrDefault(metric, "")),
                metrics,
                row.getOrDefault("status", ""),
                row.getOrDefault("description", ""),
                notes,
                Claim.timeOf(row.getOrDefault("timestamp", "")));
    }

    /** Where the file does not say, what it kept does. */
    private static Direction directionOf(List<Claim> claims) {
        boolean rose = claims.stream()
                .filter(claim -> claim.status().startsWith("keep"))
                .reduce((earlier, later) -> later)
                .filter(last -> last.metric() > claims.get(0).metric())
                .isPresent();
        return rose ? Direction.HIGHER : Direction.LOWER;
    }

    private static double number(String cell) {
        try {
            return MetricNumber.parse(cell.replaceFirst("%$", ""));
        } catch (NumberFormatException none) {
            return Double.NaN;
        }
    }

    /** A spreadsheet puts quotes round some cells when it saves. */
    private static List<String> cells(String line) {
        return line.isBlank()
                ? List.of()
                : Arrays.stream(line.split("\t", -1))
                        .map(String::strip)
                        .map(cell -> cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"")
                                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"")
                                : cell)
                        .toList();
    }
}
