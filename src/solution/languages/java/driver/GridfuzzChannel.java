import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The frames of worker/frames.rs. */
final class GridfuzzChannel {
    static final int FINE = 0, MALFORMED = 1, THROWN = 2, OUT_OF_MEMORY = 3, NOT_FOUND = 4, PROBES = 6, ENDED = 7;
    static final long STACK_BYTES = Long.parseLong(System.getenv().getOrDefault("GRIDFUZZ_STACK_BYTES", "" + (32 << 20)));
    private static final int HEADER_WORDS = 4, LONGEST_MESSAGE = 1 << 15;

    private static final DataInputStream REQUESTS;
    private static final FileOutputStream REPLIES;

    static {
        try {
            REQUESTS = new DataInputStream(new FileInputStream("/dev/fd/3"));
            REPLIES = new FileOutputStream("/dev/fd/4");
        } catch (IOException absent) {
            throw new UncheckedIOException(absent);
        }
    }

    private GridfuzzChannel() {}

    static int[] readWords(int count) throws IOException {
        byte[] bytes = new byte[Integer.BYTES * count];
        REQUESTS.readFully(bytes);
        int[] words = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }

    static void reply(int status, String text) throws IOException {
        reply(status, text, 0, null);
    }

    static synchronized void reply(int status, String text, int done, GridfuzzWriter answers) throws IOException {
        String report = GridfuzzProbes.takeReport();
        if (!report.isEmpty()) reply(PROBES, report);
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        int size = answers == null ? 0 : answers.columnSize(), textStart = Integer.BYTES * (HEADER_WORDS + size);
        byte[] frame = new byte[textStart + encoded.length];
        IntBuffer words = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        words.put(done).put(status).put(size).put(encoded.length);
        if (size > 0) answers.moveTo(words);
        System.arraycopy(encoded, 0, frame, textStart, encoded.length);
        System.out.flush();
        REPLIES.write(frame);
    }

    static void replyThrown(Throwable error, int done, GridfuzzWriter answers) throws IOException {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) {
            error = error.getCause();
        }
        StringBuilder text = new StringBuilder(error.toString().replace("java.lang.", "").replace('\n', ' '));
        text.setLength(Math.min(text.length(), LONGEST_MESSAGE));
        StackTraceElement[] trace = error.getStackTrace();
        for (StackTraceElement frame : Arrays.copyOf(trace, Math.min(trace.length, 50))) {
            text.append("\nat ").append(frame.getFileName()).append(':').append(frame.getLineNumber()).append(" in ").append(frame.getMethodName());
        }
        reply(error instanceof OutOfMemoryError ? OUT_OF_MEMORY : THROWN, text.toString(), done, answers);
    }
}
