package dev.autoresearch.dashboard;

import com.sun.net.httpserver.HttpServer;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the dashboard listens.
 *
 * @param host a name or address of this machine, or {@code 0.0.0.0} for all; without one, only this machine can connect
 * @param port 0 for any that is free
 */
public record Address(@Nullable String host, int port) {
    public static final Address LOOPBACK = new Address(null, 0);

    HttpServer listen() {
        if (port < 0 || port > 65_535) {
            throw new UserError("-Dautoresearch.port is " + port + ". Give a port up to 65535, or leave it out.");
        }
        try {
            InetAddress address = host == null ? InetAddress.getLoopbackAddress() : InetAddress.getByName(host);
            return HttpServer.create(new InetSocketAddress(address, port), 0);
        } catch (IOException e) {
            throw new UserError(
                    "The dashboard cannot listen on %s, port %s: %s. Choose a free port with -Dautoresearch.port, and one of this machine's addresses with -Dautoresearch.host, or leave them out."
                            .formatted(host == null ? "loopback" : host, port, e.getMessage()),
                    e);
        }
    }

    /** The origins by which a browser can reach a server that listens here. */
    List<String> origins(InetSocketAddress bound) {
        InetAddress address = bound.getAddress();
        Stream<String> names = address.isAnyLocalAddress()
                ? networkAddresses()
                : Stream.of(host == null || host.isBlank() ? address.getHostAddress() : host);
        return names.map(name -> name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name)
                .map(name -> "http://" + name + ":" + bound.getPort())
                .toList();
    }

    private static Stream<String> networkAddresses() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .sorted(Comparator.comparing(InetAddress::isLoopbackAddress).reversed())
                    .map(InetAddress::getHostAddress);
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
    }
}
