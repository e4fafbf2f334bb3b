package dev.autoresearch.dashboard;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands between a browser and a server on loopback, as a tunnel does, and can drop their connections. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final URI server;

    private interface Work {
        void run() throws IOException;
    }

    Relay(String url) throws IOException {
        server = URI.create(url);
        inBackground(() -> {
            while (true) {
                Socket near = listener.accept();
                Socket far = new Socket(InetAddress.getLoopbackAddress(), server.getPort());
                sockets.addAll(List.of(near, far));
                inBackground(() -> near.getInputStream().transferTo(far.getOutputStream()));
                inBackground(() -> far.getInputStream().transferTo(near.getOutputStream()));
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort() + server.getPath();
    }

    void drop() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        drop();
    }

    private static void inBackground(Work work) {
        new Thread(() -> {
                    try {
                        work.run();
                    } catch (IOException dropped) {
                        // That is how each of these threads ends.
                    }
                })
                .start();
    }
}
