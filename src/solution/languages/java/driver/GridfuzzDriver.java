import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Serves cases to a solution on the JVM. The protocol is described in worker/frames.rs. */
public final class GridfuzzDriver implements Runnable {
    private static final int FINE = 0, MALFORMED = 1, THROWN = 2, OUT_OF_MEMORY = 3, NOT_FOUND = 4, PROBES = 6;
    private static final int HEADER_WORDS = 4, LONGEST_MESSAGE = 1 << 15;
    private static final String STACK_BYTES = System.getenv("GRIDFUZZ_STACK_BYTES");

    private final DataInputStream requests = new DataInputStream(new FileInputStream("/dev/fd/3"));
    private final FileOutputStream replies = new FileOutputStream("/dev/fd/4");
    private final String[] parameterTypes;
    private final boolean isInPlace;
    private final String className, entryName;
    private final GridfuzzWriter answers;
    private GridfuzzReader[] readers;
    private Method entry;
    private Constructor<?> constructor;

    private GridfuzzDriver(String[] args) throws IOException {
        String[] types = args[0].split(":");
        parameterTypes = types[0].split(",");
        isInPlace = types[1].equals("in-place");
        answers = new GridfuzzWriter(isInPlace ? parameterTypes[0] : types[1]);
        className = args[1];
        entryName = args[2];
    }

    public static void main(String[] args) throws IOException {
        long stackBytes = STACK_BYTES == null ? 32L << 20 : Long.parseLong(STACK_BYTES);
        new Thread(null, new GridfuzzDriver(args), "solution", stackBytes).start();
    }

    @Override
    public void run() {
        try {
            reply(FINE, "", 0);
            try {
                load();
            } catch (ReflectiveOperationException absent) {
                String types = String.join(", ", parameterTypes).replace("bool", "boolean").replace("string", "String");
                reply(NOT_FOUND, "entry\nno plain class has " + entryName + "(" + types + ")", 0);
                return;
            } catch (Error error) {
                replyThrown(error, 0);
                return;
            }
            reply(FINE, "", 0);
            while (true) serveRequest();
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void load() throws ReflectiveOperationException {
        Class<?> holder = Class.forName(className);
        chooseOverload(holder);
        entry.setAccessible(true);
        if (!Modifier.isStatic(entry.getModifiers()) && (holder.isEnum() || Modifier.isAbstract(holder.getModifiers()))) {
            throw new InstantiationException();
        }
        constructor = Modifier.isStatic(entry.getModifiers()) ? null : simplestConstructor(holder);
    }

    /** Of the methods that can take the arguments, finds the one whose types are nearest to the problem's. */
    private void chooseOverload(Class<?> holder) throws NoSuchMethodException {
        int nearest = Integer.MAX_VALUE;
        for (Method method : holder.getDeclaredMethods()) {
            if (!method.getName().equals(entryName) || method.getParameterCount() != parameterTypes.length || method.isBridge()) continue;
            Type[] declared = method.getGenericParameterTypes();
            GridfuzzReader[] own = new GridfuzzReader[declared.length];
            int distance = 0;
            try {
                for (int index = 0; index < own.length; index++) {
                    own[index] = GridfuzzReader.of(parameterTypes[index], declared[index]);
                    distance += own[index].distance();
                }
            } catch (ReflectiveOperationException unfit) {
                continue;
            }
            if (distance < nearest) {
                nearest = distance;
                entry = method;
                readers = own;
            }
        }
        if (entry == null) throw new NoSuchMethodException();
    }

    private static Constructor<?> simplestConstructor(Class<?> type) {
        Constructor<?> simplest = null;
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            if (simplest == null || candidate.getParameterCount() < simplest.getParameterCount()) simplest = candidate;
        }
        simplest.setAccessible(true);
        return simplest;
    }

    /** An inner class gets a fresh outer object, and any other parameter gets its zero. */
    private static Object create(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] types = constructor.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            boolean isOuter = types[index] == constructor.getDeclaringClass().getEnclosingClass();
            arguments[index] = isOuter ? create(simplestConstructor(types[index])) : Array.get(Array.newInstance(types[index], 1), 0);
        }
        return constructor.newInstance(arguments);
    }

    private int[] readWords(int count) throws IOException {
        byte[] bytes = new byte[Integer.BYTES * count];
        requests.readFully(bytes);
        int[] words = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }

    private void reply(int status, String text, int done) throws IOException {
        String report = GridfuzzProbes.takeReport();
        if (!report.isEmpty()) reply(PROBES, report, 0);
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        int size = status == PROBES ? 0 : answers.columnSize(), textStart = Integer.BYTES * (HEADER_WORDS + size);
        byte[] frame = new byte[textStart + encoded.length];
        IntBuffer words = ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        words.put(done).put(status).put(size).put(encoded.length);
        if (size > 0) answers.moveTo(words);
        System.arraycopy(encoded, 0, frame, textStart, encoded.length);
        System.out.flush();
        replies.write(frame);
    }

    private void replyThrown(Throwable error, int done) throws IOException {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) {
            error = error.getCause();
        }
        StringBuilder text = new StringBuilder(error.toString().replace("java.lang.", "").replace('\n', ' '));
        text.setLength(Math.min(text.length(), LONGEST_MESSAGE));
        StackTraceElement[] trace = error.getStackTrace();
        for (StackTraceElement frame : Arrays.copyOf(trace, Math.min(trace.length, 50))) {
            text.append("\nat ").append(frame.getFileName()).append(':').append(frame.getLineNumber()).append(" in ").append(frame.getMethodName());
        }
        reply(error instanceof OutOfMemoryError ? OUT_OF_MEMORY : THROWN, text.toString(), done);
    }

    private void serveRequest() throws IOException {
        int[] header = readWords(2), words = readWords(header[1]);
        int count = header[0], start = 0;
        if (count == 0) {
            GridfuzzProbes.choose(words[0], words[1]);
            return;
        }
        for (GridfuzzReader reader : readers) start = reader.open(words, start);
        for (int done = 0; done < count; done++) {
            try {
                Object answer = call();
                if (answers.add(answer)) continue;
                reply(MALFORMED, GridfuzzWriter.json(answer, 0), done);
            } catch (ReflectiveOperationException | RuntimeException | Error error) {
                // A lazy collection runs the solution's code while it is read.
                replyThrown(error, done);
            }
            return;
        }
        reply(FINE, "", count);
    }

    private Object call() throws ReflectiveOperationException {
        Object[] arguments = new Object[readers.length];
        for (int index = 0; index < arguments.length; index++) arguments[index] = readers[index].next();
        Object returned = entry.invoke(constructor == null ? null : create(constructor), arguments);
        return isInPlace ? arguments[0] : returned;
    }
}
