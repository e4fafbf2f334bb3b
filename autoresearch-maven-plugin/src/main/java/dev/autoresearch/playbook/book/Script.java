package dev.autoresearch.playbook.book;

import java.util.List;
import java.util.Map;

/**
 * A playbook with its inputs filled in.
 *
 * @param values the inputs and settings that its prompts may use
 * @param result the list that is reported first, and handed to the next playbook
 * @param failOn a result of this severity or worse fails the build
 */
public record Script(
        String name, Map<String, String> values, List<Step> steps, String result, Severity failOn, boolean sarif) {}
