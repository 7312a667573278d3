import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs a whole program on each case, with its classes loaded anew. The protocol is described in worker/frames.rs. */
public final class GridfuzzProgram extends ThreadGroup {
    private static final boolean IS_ONCE = System.getenv("GRIDFUZZ_ONCE") != null;
    /** After an exit, the program's threads have so long to end. If they do not, the process really exits. */
    private static final long MILLIS_TO_UNWIND = 20;

    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out), ERR = new FileOutputStream(FileDescriptor.err);
    private static final InputStream IN = new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
    };

    private static volatile GridfuzzProgram current;

    private final PrintStream out = printingTo(OUT), err = printingTo(ERR);
    private volatile boolean isOver;
    private volatile int status;

    private GridfuzzProgram() {
        super("program");
    }

    /** Takes the folder of the classes, and the one that is likeliest to have `main`. */
    public static void main(String[] args) throws IOException, InterruptedException {
        GridfuzzChannel.reply(GridfuzzChannel.FINE, "");
        for (File file : new File(args[0]).listFiles((folder, name) -> name.endsWith(".class"))) {
            CLASSES.put(file.getName().replaceAll("\\.class$", ""), Files.readAllBytes(file.toPath()));
        }
        String start = classWithMain(args[1].replaceAll("\\$(Companion)?$", ""));
        if (start == null) {
            GridfuzzChannel.reply(GridfuzzChannel.NOT_FOUND, "entry\nno class has main(String[])");
            return;
        }
        Class<?> console = scalaConsole();
        GridfuzzChannel.reply(GridfuzzChannel.FINE, "");
        while (true) {
            int[] choice = GridfuzzChannel.readWords(4);
            GridfuzzProbes.choose(choice[2], choice[3]);
            current = new GridfuzzProgram();
            current.run(start, console);
        }
    }

    private static String classWithMain(String likeliest) {
        List<String> names = new ArrayList<>(CLASSES.keySet());
        names.add(0, likeliest);
        for (String name : names) {
            try {
                if (Modifier.isStatic(mainOf(name).getModifiers()) || name.equals(likeliest)) return name;
            } catch (ReflectiveOperationException | LinkageError none) {
                continue;
            }
        }
        return null;
    }

    private static Method mainOf(String name) throws ReflectiveOperationException {
        Class<?> holder = new Loader().loadClass(name);
        try {
            return holder.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            return holder.getDeclaredMethod("main");
        }
    }

    private static Class<?> scalaConsole() {
        try {
            return Class.forName("scala.Console$");
        } catch (ClassNotFoundException otherLanguage) {
            return null;
        }
    }

    private void run(String start, Class<?> console) throws IOException, InterruptedException {
        if (!IS_ONCE) {
            System.setIn(new BufferedInputStream(IN));
            System.setOut(out);
            System.setErr(err);
        }
        new Thread(this, () -> callMain(start, console), "main", GridfuzzChannel.STACK_BYTES).start();
        boolean isClean = awaitThreads();
        end(status);
        GridfuzzChannel.reply(GridfuzzChannel.FINE, "");
        if (IS_ONCE || !isClean) System.exit(status);
        GridfuzzChannel.reply(GridfuzzChannel.ENDED, Integer.toString((status & 0xff) << 8));
    }

    private void callMain(String start, Class<?> console) {
        try {
            if (console != null) {
                // Scala keeps the streams that it first saw.
                Object instance = console.getField("MODULE$").get(null);
                console.getMethod("setInDirect", BufferedReader.class).invoke(instance, new BufferedReader(new InputStreamReader(System.in)));
                console.getMethod("setOutDirect", PrintStream.class).invoke(instance, System.out);
                console.getMethod("setErrDirect", PrintStream.class).invoke(instance, System.err);
            }
            Method main = mainOf(start);
            main.setAccessible(true);
            Object holder = Modifier.isStatic(main.getModifiers()) ? null : create(main.getDeclaringClass());
            main.invoke(holder, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (ReflectiveOperationException | Error error) {
            if (!isOver) status = 1;
            uncaughtException(Thread.currentThread(), error);
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Waits as the JVM does before it exits, and tells whether no thread is left. */
    private boolean awaitThreads() throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[activeCount() + 1];
            int count = enumerate(threads);
            Thread awaited = null;
            for (int index = 0; index < count; index++) if (!threads[index].isDaemon()) awaited = threads[index];
            if (awaited == null) return count == 0;
            boolean wasOver = isOver;
            awaited.join(MILLIS_TO_UNWIND);
            if (wasOver && awaited.isAlive()) return false;
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        try {
            if (!isOver) GridfuzzChannel.replyThrown(error, 0, null);
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Nothing that the program does after this counts. */
    private synchronized void end(int exitStatus) {
        if (isOver) return;
        out.flush();
        err.flush();
        status = exitStatus;
        isOver = true;
    }

    static int exiting(int status) {
        if (IS_ONCE) return status;
        current.end(status);
        throw new Error("the program has exited");
    }

    /** Closing it leaves the descriptor open for the next case. */
    private PrintStream printingTo(OutputStream descriptor) {
        return new PrintStream(new BufferedOutputStream(new OutputStream() {
            @Override
            public void write(int single) throws IOException {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (!isOver) descriptor.write(bytes, start, length);
            }
        }));
    }

    /** The program's own classes come before any of the same name, such as our Pair. */
    private static final class Loader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            byte[] code = CLASSES.get(name);
            if (code == null) return super.loadClass(name, resolves);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }
}
