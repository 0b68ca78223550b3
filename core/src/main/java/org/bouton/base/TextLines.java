package org.bouton.base;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text file as it was really saved: UTF-8 or UTF-16, with or without a byte-order mark, and with any
 * line ends. It holds one line at a time. A byte that is not UTF-8 becomes U+FFFD, which no reader takes for data.
 */
public final class TextLines {
    private final PushbackInputStream in;
    private @Nullable Reader reader;
    private final char[] buffer = new char[1 << 14];
    private int at;
    private int end;
    private boolean afterReturn;
    private long number;

    /** Reads from a stream, which the caller closes. Nothing is read until a line is asked for. */
    public TextLines(InputStream stream) {
        in = new PushbackInputStream(stream, 2);
    }

    private Reader reader() throws IOException {
        if (reader == null) {
            int first = in.read();
            int second = first < 0 ? -1 : in.read();
            if (second >= 0) {
                in.unread(second);
            }
            if (first >= 0) {
                in.unread(first);
            }
            reader = new InputStreamReader(in, encoding(first, second));
        }
        return reader;
    }

    /** With no mark, UTF-16 shows in the zero byte of its first character. */
    private static Charset encoding(int first, int second) {
        if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }

    /** The number of the line that was read last, from 1. */
    public long number() {
        return number;
    }

    /** Whether more text is at hand. When none is, a caller who answers line by line should flush. */
    public boolean ready() throws IOException {
        return at + (afterReturn ? 1 : 0) < end || (reader != null && reader.ready());
    }

    /**
     * The next line without its end, or nothing after the last.
     *
     * @throws LimitException if the line is past {@link Limit#LINE}
     * @throws BadInputException if it holds a NUL, as binary files do
     */
    public Optional<String> next() throws IOException {
        StringBuilder partial = null;
        while (at < end || fill()) {
            if (afterReturn && buffer[at] == '\n') {
                at++;
            }
            afterReturn = false;
            int start = at;
            while (at < end && !endsLine(buffer[at])) {
                at++;
            }
            if (at < end && partial == null) {
                return finish(new String(buffer, start, at - start));
            }
            if (at > start) {
                partial = partial == null ? new StringBuilder() : partial;
                Limit.LINE.check((long) partial.length() + at - start, "line " + (number + 1));
                partial.append(buffer, start, at - start);
            }
            if (at < end) {
                break;
            }
        }
        return partial == null ? Optional.empty() : finish(partial.toString());
    }

    private static boolean endsLine(char c) {
        return c <= '\r' ? c == '\n' || c == '\r' : c == '\u0085' || c == '\u2028' || c == '\u2029';
    }

    private Optional<String> finish(String line) {
        afterReturn = at < end && buffer[at++] == '\r';
        number++;
        if (line.indexOf('\0') >= 0) {
            throw new BadInputException("line " + number + " holds a NUL byte, so this is not a text file. Save it as"
                    + " plain text or CSV");
        }
        // Files that were joined have a mark at the start of each part, and DOS ends a file with Ctrl-Z.
        return Optional.of(line.startsWith("\ufeff") || line.equals("\u001a") ? line.substring(1) : line);
    }

    private boolean fill() throws IOException {
        at = 0;
        end = Math.max(0, reader().read(buffer));
        return end > 0;
    }
}
