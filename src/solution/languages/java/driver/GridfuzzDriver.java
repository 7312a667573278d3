import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;

/** Serves cases to a solution on the JVM. The protocol is described in worker/frames.rs. */
public final class GridfuzzDriver implements Runnable {
    private final String[] parameterTypes;
    private final boolean isInPlace;
    private final String className, entryName;
    private final GridfuzzWriter answers;
    private GridfuzzReader[] readers;
    private Method entry;
    private Constructor<?> constructor;

    private GridfuzzDriver(String[] args) {
        String[] types = args[0].split(":");
        parameterTypes = types[0].split(",");
        isInPlace = types[1].equals("in-place");
        answers = new GridfuzzWriter(isInPlace ? parameterTypes[0] : types[1]);
        className = args[1];
        entryName = args[2];
    }

    public static void main(String[] args) {
        new Thread(null, new GridfuzzDriver(args), "solution", GridfuzzChannel.STACK_BYTES).start();
    }

    @Override
    public void run() {
        try {
            GridfuzzChannel.reply(GridfuzzChannel.FINE, "");
            try {
                load();
            } catch (ReflectiveOperationException absent) {
                String types = String.join(", ", parameterTypes).replace("bool", "boolean").replace("string", "String");
                GridfuzzChannel.reply(GridfuzzChannel.NOT_FOUND, "entry\nno plain class has " + entryName + "(" + types + ")");
                return;
            } catch (Error error) {
                GridfuzzChannel.replyThrown(error, 0, null);
                return;
            }
            GridfuzzChannel.reply(GridfuzzChannel.FINE, "");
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

    private void serveRequest() throws IOException {
        int[] header = GridfuzzChannel.readWords(2), words = GridfuzzChannel.readWords(header[1]);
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
                GridfuzzChannel.reply(GridfuzzChannel.MALFORMED, GridfuzzWriter.json(answer, 0), done, answers);
            } catch (ReflectiveOperationException | RuntimeException | Error error) {
                // A lazy collection runs the solution's code while it is read.
                GridfuzzChannel.replyThrown(error, done, answers);
            }
            return;
        }
        GridfuzzChannel.reply(GridfuzzChannel.FINE, "", count, answers);
    }

    private Object call() throws ReflectiveOperationException {
        Object[] arguments = new Object[readers.length];
        for (int index = 0; index < arguments.length; index++) arguments[index] = readers[index].next();
        Object returned = entry.invoke(constructor == null ? null : create(constructor), arguments);
        return isInPlace ? arguments[0] : returned;
    }
}
