package unpuzzle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Turns bytes into characters, whichever way an editor saved them. */
final class Decoding {
    private static final int SAMPLE = 512;

    private Decoding() {}

    static Reader open(String source, InputStream stream) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(stream, SAMPLE);
        byte[] sample = new byte[SAMPLE];
        // One read only: a person at a terminal has typed no more than a line.
        int length = Math.max(0, bytes.read(sample));
        bytes.unread(sample, 0, length);
        Charset charset = charset(sample, length);
        if (new String(sample, 0, length, charset).indexOf(0) >= 0) {
            throw new InputException(source + " is not a text file", true);
        }
        return new InputStreamReader(bytes, charset);
    }

    private static Charset charset(byte[] sample, int length) {
        if (length < 2) {
            return UTF_8;
        }
        int first = sample[0] & 0xff;
        int second = sample[1] & 0xff;
        if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        boolean bigEndian = (first == 0xfe && second == 0xff) || (first == 0 && second >= '\t');
        return bigEndian ? StandardCharsets.UTF_16BE : UTF_8;
    }

    /** The line with every kind of space made a plain one, and without byte-order marks and other invisible marks. */
    static String plainSpaces(String line) {
        int i = 0;
        while (i < line.length() && line.charAt(i) < 0x80) {
            i++;
        }
        if (i == line.length()) {
            return line;
        }
        StringBuilder plain = new StringBuilder(line.length()).append(line, 0, i);
        for (; i < line.length(); i++) {
            char c = line.charAt(i);
            if (Character.getType(c) != Character.FORMAT) {
                plain.append(Character.isSpaceChar(c) ? ' ' : c);
            }
        }
        return plain.toString();
    }
}
