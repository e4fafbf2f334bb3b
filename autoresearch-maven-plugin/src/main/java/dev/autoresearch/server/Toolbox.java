package dev.autoresearch.server;

import dev.autoresearch.driven.Order;
import dev.autoresearch.driven.Order.Kind;
import dev.autoresearch.mcp.Tools;
import dev.autoresearch.policy.UserError;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/** The tools that tools.json describes. */
record Toolbox(Relay relay, Checkout checkout) implements Tools {
    @Override
    public Result call(String tool, Map<String, Object> given, Consumer<String> progress) throws InterruptedException {
        Arguments arguments = new Arguments(given);
        try {
            Duration patience = arguments.patience();
            Caller caller = new Caller(tool, patience, progress);
            Result result = switch (tool) {
                case "init_experiment" -> relay.pass(new Order(Kind.INIT, ""), caller);
                case "run_experiment" -> relay.pass(new Order(Kind.RUN, arguments.hypothesis()), caller);
                case "log_experiment" -> relay.pass(new Order(Kind.LOG, arguments.notes()), caller);
                case "profile" -> relay.pass(new Order(Kind.PROFILE, ""), caller);
                case "audit" -> audit(arguments.text("base"), arguments.text("profile"), caller);
                case "status" -> withNextStep(new Result(checkout.status(), false));
                default -> throw new IllegalArgumentException(tool);
            };
            return new Result(arguments.ignored() + result.text(), result.isError());
        } catch (UserError e) {
            return withNextStep(new Result(String.valueOf(e.getMessage()), true));
        }
    }

    private Result audit(String base, String profile, Caller caller) throws InterruptedException {
        return base.isEmpty() && profile.isEmpty() && relay.isOpen()
                ? relay.pass(new Order(Kind.AUDIT, ""), caller)
                : withNextStep(checkout.audit(base, profile));
    }

    private Result withNextStep(Result result) {
        return new Result(result.text() + "\n\n" + relay.nextStep(), result.isError());
    }
}
