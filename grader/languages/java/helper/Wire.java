package playgrade.host;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;

/** The conversation with the grader. The format is described in grader/play/channel.py. */
final class Wire {
    private final InputStream requests;
    private final OutputStream replies;
    private final String marker;
    private byte[] received = new byte[1 << 16];
    private int start;
    private int limit;

    Wire() throws IOException {
        this(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
    }

    Wire(InputStream in, OutputStream out) throws IOException {
        requests = in;
        replies = new BufferedOutputStream(out, 1 << 16);
        replies.write(utf8("playgrade-ready\n"));
        flush();
        marker = readLine();
    }

    /** Null once the grader has gone. */
    String[] request() {
        flush();
        try {
            String line = readLine();
            return line == null ? null : split(line, '\t');
        } catch (IOException gone) {
            return null;
        }
    }

    /** A reader would cost more to warm up than a hundred games do to play. */
    private String readLine() throws IOException {
        for (int end = start; ; end++) {
            if (end == limit) {
                received = limit == received.length ? Arrays.copyOf(received, 2 * limit) : received;
                int count = requests.read(received, limit, received.length - limit);
                if (count < 0) {
                    return null;
                }
                limit += count;
            }
            if (received[end] == '\n') {
                String line = new String(received, start, end - start, StandardCharsets.ISO_8859_1);
                start = end + 1;
                if (start == limit) {
                    start = limit = 0;
                }
                return line;
            }
        }
    }

    static String[] split(String text, char separator) {
        String[] parts = new String[8];
        int count = 0;
        for (int from = 0, to = 0; to >= 0; from = to + 1) {
            to = text.indexOf(separator, from);
            parts = count == parts.length ? Arrays.copyOf(parts, 2 * count) : parts;
            parts[count++] = text.substring(from, to < 0 ? text.length() : to);
        }
        return Arrays.copyOf(parts, count);
    }

    /** Whole numbers with a space between each two. */
    static long[] numbers(String text, int count) {
        long[] numbers = new long[count];
        int index = 0;
        int sign = 1;
        for (byte letter : text.getBytes(StandardCharsets.ISO_8859_1)) {
            if (letter == ' ') {
                index++;
                sign = 1;
            } else if (letter == '-') {
                sign = -1;
            } else {
                numbers[index] = 10 * numbers[index] + sign * (letter - '0');
            }
        }
        return numbers;
    }

    void reply(CharSequence json, byte[] body, int bodySize) {
        byte[] header = utf8(json.toString());
        byte[] sizes = utf8(marker + header.length + " " + bodySize + "\n");
        byte[] frame = new byte[sizes.length + header.length + bodySize];
        System.arraycopy(sizes, 0, frame, 0, sizes.length);
        System.arraycopy(header, 0, frame, sizes.length, header.length);
        System.arraycopy(body, 0, frame, sizes.length + header.length, bodySize);
        try {
            replies.write(frame);
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    void flush() {
        try {
            replies.flush();
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    static byte[] bytes(String field) {
        return Base64.getDecoder().decode(field);
    }

    static String text(String field) {
        return new String(bytes(field), StandardCharsets.UTF_8);
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** As a JSON string, cut to a length that a report can show. */
    static String quote(String text) {
        return quote(text, 2000);
    }

    static String quote(String text, int longest) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), longest); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
