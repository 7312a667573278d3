import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Collects one section of the column of answers. A list's items go to the next section's writer. */
final class GridfuzzWriter {
    private enum Form { INT, LONG, BOOL, CHAR, STRING, LIST }

    private static final int NULL = -1;
    /** A list may hold itself. */
    private static final int DEEPEST_SHOWN = 4;
    private static final Class<?> SCALA_ITERABLE = ifPresent("scala.collection.Iterable");

    private final Form form;
    private final GridfuzzWriter items;
    private int[] words = new int[1024];
    private int size;

    /** The type is written like {@code int[][]}. */
    GridfuzzWriter(String type) {
        boolean isList = type.endsWith("[]");
        form = isList ? Form.LIST : Form.valueOf(type.toUpperCase(Locale.ROOT));
        items = isList ? new GridfuzzWriter(type.substring(0, type.length() - 2)) : form == Form.STRING ? new GridfuzzWriter("char") : null;
    }

    private static Class<?> ifPresent(String name) {
        try {
            return Class.forName(name, false, GridfuzzWriter.class.getClassLoader());
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    /** Tells whether the value is of the type. If not, a part of it may have been added. */
    boolean add(Object value) throws ReflectiveOperationException {
        if (value == null) return items != null && put(NULL);
        if (form == Form.LIST) return addList(value);
        if (form == Form.CHAR || form == Form.STRING) return isText(value) && addText(value.toString());
        if (value instanceof Boolean) return form == Form.BOOL && put((Boolean) value ? 1 : 0);
        if (!isLong(value)) return false;
        long number = ((Number) value).longValue();
        if (form == Form.LONG) return put((int) number) && put((int) (number >> 32));
        return (form == Form.INT ? number == (int) number : number == 0 || number == 1) && put((int) number);
    }

    private static boolean isText(Object value) {
        return value instanceof Character || value instanceof CharSequence;
    }

    private static boolean isLong(Object value) {
        if (value instanceof Integer || value instanceof Long) return true;
        return value instanceof Number && value.toString().matches("-?\\d+") && new BigInteger(value.toString()).bitLength() < Long.SIZE;
    }

    private boolean addText(String text) {
        int length = text.codePointCount(0, text.length());
        if (form == Form.CHAR) return length == 1 && put(text.codePointAt(0));
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) items.put(text.codePointAt(at));
        return put(length);
    }

    private boolean addList(Object value) throws ReflectiveOperationException {
        if (addPlain(value)) return true;
        Object[] all = itemsOf(value);
        if (all == null) return false;
        for (Object item : all) {
            if (!items.addPlain(item) && !items.add(item)) return false;
        }
        return put(all.length);
    }

    /** Adds the value if it is the usual array for a row. This is small enough to be inlined. */
    private boolean addPlain(Object value) {
        if (form != Form.LIST) return false;
        if (value instanceof int[]) return items.form == Form.INT && put(items.putAll((int[]) value));
        return value instanceof char[] && items.form == Form.CHAR && put(items.putAll((char[]) value));
    }

    /** Null unless the value is an array or a collection. */
    private static Object[] itemsOf(Object value) throws ReflectiveOperationException {
        if (value instanceof Object[]) return (Object[]) value;
        if (SCALA_ITERABLE != null && SCALA_ITERABLE.isInstance(value)) {
            return itemsOf(Class.forName("scala.jdk.javaapi.CollectionConverters").getMethod("asJava", SCALA_ITERABLE).invoke(null, value));
        }
        List<Object> all = new ArrayList<>();
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) all.add(item);
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) all.add(Array.get(value, index));
        } else {
            return null;
        }
        return all.toArray();
    }

    private void reserve(int more) {
        if (size + more > words.length) words = Arrays.copyOf(words, Math.max(size + more, 2 * size));
    }

    private boolean put(int word) {
        reserve(1);
        words[size++] = word;
        return true;
    }

    private int putAll(int[] numbers) {
        reserve(numbers.length);
        System.arraycopy(numbers, 0, words, size, numbers.length);
        size += numbers.length;
        return numbers.length;
    }

    private int putAll(char[] letters) {
        reserve(letters.length);
        for (int index = 0; index < letters.length; index++) words[size + index] = letters[index];
        size += letters.length;
        return letters.length;
    }

    /** The words that {@link #moveTo} writes. */
    int columnSize() {
        return 1 + size + (items == null ? 0 : items.columnSize());
    }

    void moveTo(IntBuffer frame) {
        frame.put(size).put(words, 0, size);
        size = 0;
        if (items != null) items.moveTo(frame);
    }

    static String json(Object value, int depth) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        Object[] all = itemsOf(value);
        if (all == null || depth == DEEPEST_SHOWN) return quoted(all == null ? value.toString() : "...");
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (Object item : all) list.add(json(item, depth + 1));
        return list.toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') json.append(String.format("\\u%04x", (int) letter));
            else json.append(letter);
        }
        return json.append('"').toString();
    }
}
