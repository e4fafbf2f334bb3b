package dev.autoresearch.init;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user has told {@code init}. Of {@code jmh}, {@code surefire}, {@code command} and {@code skeleton}, at most
 * one is given.
 */
public record InitRequest(
        @Nullable String goal,
        @Nullable String jmh,
        @Nullable String surefire,
        @Nullable String command,
        @Nullable String metric,
        @Nullable String direction,
        @Nullable String skeleton,
        @Nullable String agent,
        List<String> buildArguments) {}
