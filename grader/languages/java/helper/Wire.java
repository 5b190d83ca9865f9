package playgrade.host;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** The conversation with the grader. The format is described in grader/play/channel.py. */
final class Wire {
    private final BufferedReader requests;
    private final OutputStream replies;
    private final String marker;

    Wire() throws IOException {
        this(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
    }

    Wire(InputStream in, OutputStream out) throws IOException {
        requests = new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
        replies = new BufferedOutputStream(out, 1 << 16);
        replies.write(utf8("playgrade-ready\n"));
        flush();
        marker = requests.readLine();
    }

    /** Null once the grader has gone. */
    String[] request() {
        flush();
        try {
            String line = requests.readLine();
            return line == null ? null : line.split("\t", -1);
        } catch (IOException gone) {
            return null;
        }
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
