package dev.autoresearch.propose.builtin;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles a constant {@code Pattern.compile(...)} once. The matchers, which hold state, are never shared. */
final class HoistPattern implements Rewrite {
    @Override
    public String subject() {
        return "Compile patterns once";
    }

    @Override
    public double speedUp() {
        return 4.2;
    }

    @Override
    public Stream<Site> sites(Source source) {
        return source.calls(Pattern.class, "compile")
                .filter(call -> source.isStaticReference(call.getMethodSelect()))
                .filter(call -> !source.hasCommentBetween(call, call.getArguments()))
                .filter(call -> Identity.isHidden(source, call))
                .flatMap(call -> Regex.of(source, call.getArguments()).stream()
                        .map(regex -> new Site(
                                call,
                                draft -> draft.replace(call, draft.holder(call).reference(regex)))));
    }
}
