package playgrade.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/** What starting a process is redirected to. Commands such as {@code cls} do nothing. */
public final class Shell {
    private static final List<String> SHELLS = List.of("cmd", "cmd.exe", "/c", "sh", "bash", "-c");
    private static final List<String> COSMETIC =
            List.of("cls", "clear", "pause", "color", "title", "mode", "chcp", "tput", "reset");

    public static Process start(ProcessBuilder builder) throws IOException {
        if (isCosmetic(builder.command())) {
            return new Finished();
        }
        Guard.process();
        return builder.start();
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return exec(runtime, command.trim().split("\\s+"));
    }

    public static Process exec(Runtime runtime, String[] command) throws IOException {
        return start(new ProcessBuilder(Arrays.asList(command)));
    }

    private static boolean isCosmetic(List<String> command) {
        for (String word : String.join(" ", command).toLowerCase().split(" +")) {
            String name = word.equals("/c") ? word : word.substring(word.lastIndexOf('/') + 1);
            if (!SHELLS.contains(name)) {
                return COSMETIC.contains(name);
            }
        }
        return false;
    }

    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
