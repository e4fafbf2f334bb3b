package dev.autoresearch.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The part of the machine that every confined child sees: programs and their settings, and nobody's data. */
final class SystemFiles {
    private static final List<String> SYSTEM = List.of(
            "/usr",
            "/bin",
            "/sbin",
            "/lib",
            "/lib32",
            "/lib64",
            "/etc",
            "/opt",
            "/sys",
            "/nix/store",
            "/gnu/store",
            "/snap",
            "/home/linuxbrew/.linuxbrew",
            // Often a link into /run.
            "/etc/resolv.conf");

    /** Readable where the session runs as root, as it does in many containers. */
    private static final List<String> SYSTEM_SECRETS = List.of(
            "/etc/shadow",
            "/etc/shadow-",
            "/etc/gshadow",
            "/etc/gshadow-",
            "/etc/ssh",
            "/etc/ssl/private",
            "/etc/apt/auth.conf",
            "/etc/apt/auth.conf.d",
            "/etc/environment");

    /** Folders in which a program on the PATH needs more than its own {@code bin}, and which hold no keys. */
    private static final List<String> TOOL_FOLDERS = List.of(
            ".sdkman/candidates",
            ".jdks",
            ".jenv",
            ".asdf",
            ".local/share/mise",
            ".nvm",
            ".volta",
            ".pyenv",
            ".rbenv",
            ".rustup");

    private SystemFiles() {}

    static Mounts mounts(Path home, Path checkout, String searchPath) {
        Mounts mounts = new Mounts();
        SYSTEM.forEach(path -> mounts.readable(Path.of(path)));
        SYSTEM_SECRETS.forEach(path -> mounts.hidden(Path.of(path)));
        Stream.concat(
                        TOOL_FOLDERS.stream().map(home::resolve),
                        Arrays.stream(searchPath.split(File.pathSeparator)).map(Path::of))
                .filter(Path::isAbsolute)
                .map(Path::normalize)
                .filter(folder ->
                        !home.startsWith(folder) && !checkout.startsWith(folder) && !folder.startsWith(checkout))
                .forEach(mounts::readable);
        mounts.scratch(Path.of("/tmp")).scratch(Path.of("/var/tmp")).hidden(checkout);
        return home.getParent() == null ? mounts : mounts.hidden(home);
    }
}
