package playgrade.host;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Scanner;

/**
 * Stands in for Scanner in a program that uses no more of it than this. The real one's locales and regular
 * expressions cost more than all the games together. It reads exactly when the real one would.
 */
public final class QuickScanner implements Iterator<String>, Closeable {
    private static final int CHUNK = 1024;

    private final InputStream in;
    /** Made when needed: a line from the keyboard is taken whole. */
    private Reader source;
    private final Locale locale = Locale.getDefault(Locale.Category.FORMAT);
    private char[] text = new char[64];
    private int position;
    private int limit;
    private boolean ended;
    private boolean closed;
    // What hasNextLine has just seen is handed over even after close().
    private boolean lineSeen;

    public QuickScanner(InputStream in) {
        this.in = Objects.requireNonNull(in, "source");
    }

    @Override
    public boolean hasNext() {
        ensureOpen(false);
        return has(tokenStart());
    }

    @Override
    public String next() {
        ensureOpen(false);
        String token = peek();
        position += token.length();
        return token;
    }

    public boolean hasNextInt() {
        ensureOpen(false);
        String token = tokenAt(tokenStart());
        return isPlainNumber(token) || !isPlainlyNotWhole(token) && real(token).hasNextInt();
    }

    public int nextInt() {
        String token = peekValue();
        int value = isPlainNumber(token) ? Integer.parseInt(token) : realUnless(isPlainlyNotWhole(token), token).nextInt();
        position += token.length();
        return value;
    }

    public boolean hasNextLong() {
        ensureOpen(false);
        String token = tokenAt(tokenStart());
        return isPlainNumber(token) || !isPlainlyNotWhole(token) && real(token).hasNextLong();
    }

    public long nextLong() {
        String token = peekValue();
        long value = isPlainNumber(token) ? Long.parseLong(token) : realUnless(isPlainlyNotWhole(token), token).nextLong();
        position += token.length();
        return value;
    }

    public boolean hasNextDouble() {
        ensureOpen(false);
        String token = tokenAt(tokenStart());
        return isPlainFraction(token) || !isPlainWord(token) && real(token).hasNextDouble();
    }

    public double nextDouble() {
        String token = peekValue();
        double value = isPlainFraction(token) ? Double.parseDouble(token) : realUnless(isPlainWord(token), token).nextDouble();
        position += token.length();
        return value;
    }

    public float nextFloat() {
        String token = peekValue();
        float value = isPlainFraction(token) ? Float.parseFloat(token) : realUnless(isPlainWord(token), token).nextFloat();
        position += token.length();
        return value;
    }

    public boolean nextBoolean() {
        String token = peekValue();
        boolean value = token.equals("true") || !token.equals("false") && real(token).nextBoolean();
        position += token.length();
        return value;
    }

    public boolean hasNextLine() {
        ensureOpen(false);
        lineSeen = nextLineStart(lineEnd()) > position;
        return lineSeen;
    }

    public String nextLine() {
        ensureOpen(lineSeen);
        int end = lineEnd();
        int next = nextLineStart(end);
        if (next == position) {
            throw new NoSuchElementException("No line found");
        }
        String line = new String(text, position, end - position);
        position = next;
        return line;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try {
                in.close();
            } catch (IOException ignored) {
                // as Scanner does
            }
        }
    }

    @Override
    public String toString() {
        return real("").toString();
    }

    /** All but the plainest numbers are left to it. */
    private Scanner real(String token) {
        return new Scanner(token).useLocale(locale);
    }

    private Scanner realUnless(boolean mismatch, String token) {
        if (mismatch) {
            throw new InputMismatchException();
        }
        return real(token);
    }

    private boolean isPlainlyNotWhole(String token) {
        return isPlainWord(token) || token.indexOf('.') >= 0 && isPlainFraction(token);
    }

    private boolean isPlainWord(String token) {
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) < 'A' || token.charAt(i) > 'z') {
                return false;
            }
        }
        return locale.equals(Locale.US) && !token.equals("NaN") && !token.equals("Infinity");
    }

    private boolean isPlainFraction(String token) {
        int point = token.indexOf('.');
        if (point < 0) {
            return isPlainNumber(token);
        }
        return locale.equals(Locale.US) && isPlainNumber(token.substring(0, point))
                && !token.startsWith("-", point + 1) && isPlainNumber(token.substring(point + 1));
    }

    private String peekValue() {
        lineSeen = false;
        ensureOpen(false);
        return peek();
    }

    /** Like Scanner, it moves past the spaces even if the token then does not suit. */
    private String peek() {
        position = tokenStart();
        if (!has(position)) {
            throw new NoSuchElementException();
        }
        return tokenAt(position);
    }

    private int tokenStart() {
        int start = position;
        while (has(start) && Character.isWhitespace(text[start])) {
            start++;
        }
        return start;
    }

    private String tokenAt(int start) {
        int end = start;
        while (has(end) && !Character.isWhitespace(text[end])) {
            end++;
        }
        return new String(text, start, end - start);
    }

    private int lineEnd() {
        int end = position;
        while (has(end) && !endsLine(text[end])) {
            end++;
        }
        return end;
    }

    private static boolean endsLine(char letter) {
        return letter == '\n' || letter == '\r' || letter == '\u2028' || letter == '\u2029' || letter == '\u0085';
    }

    private int nextLineStart(int end) {
        return !has(end) ? end : text[end] == '\r' && has(end + 1) && text[end + 1] == '\n' ? end + 2 : end + 1;
    }

    private void ensureOpen(boolean alreadySeen) {
        if (closed && !alreadySeen) {
            throw new IllegalStateException("Scanner closed");
        }
        lineSeen = false;
    }

    private static boolean isPlainNumber(String token) {
        int first = token.startsWith("-") ? 1 : 0;
        for (int i = first; i < token.length(); i++) {
            if (token.charAt(i) < '0' || token.charAt(i) > '9') {
                return false;
            }
        }
        return token.length() > first && token.length() < 10;
    }

    /** Whether there is a character at that index, reading on as far as it takes to know. */
    private boolean has(int index) {
        while (index >= limit && !ended) {
            readMore();
        }
        return index < limit;
    }

    private void readMore() {
        String line = source == null && in == Keyboard.ONE ? Keyboard.ONE.takeLine(CHUNK) : null;
        int room = line != null ? line.length() : CHUNK;
        if (limit + room > text.length) {
            text = Arrays.copyOf(text, 2 * (limit + room));
        }
        if (line != null) {
            line.getChars(0, room, text, limit);
            ended = room == 0;
            limit += room;
            return;
        }
        try {
            source = source != null ? source : new InputStreamReader(in, StandardCharsets.UTF_8);
            int count = source.read(text, limit, CHUNK);
            ended = count < 0;
            limit += Math.max(count, 0);
        } catch (IOException likeTheEnd) {
            ended = true;
        }
    }
}
