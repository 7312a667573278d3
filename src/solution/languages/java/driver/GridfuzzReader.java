import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** Makes arguments of a declared type from one section of a column. A list's items have the next section's reader. */
final class GridfuzzReader {
    private enum Form { INT, WIDENED_INT, LONG, BOOL, CHAR, STRING, INTS, CHARS, INT_GRID, CHAR_GRID, ARRAY, LIST, SCALA_LIST }

    private final Form form;
    private final Class<?> declared;
    private final GridfuzzReader items;
    private Constructor<?> emptyList;
    private Method scalaView, scalaCopy;
    private int[] words;
    private int at;

    private GridfuzzReader(Form form, Class<?> declared, GridfuzzReader items) {
        this.form = form;
        this.declared = declared;
        this.items = items;
    }

    /** Throws unless {@code target} can hold the values of {@code type}, which is written like {@code int[][]}. */
    static GridfuzzReader of(String type, Type target) throws ReflectiveOperationException {
        Class<?> declared = erased(target);
        if (!type.endsWith("[]")) {
            return new GridfuzzReader(scalarForm(type, declared), declared, type.equals("string") ? of("char", char.class) : null);
        }
        GridfuzzReader items = of(type.substring(0, type.length() - 2), itemOf(target));
        if (declared.isArray()) return new GridfuzzReader(arrayForm(declared), declared, items);
        boolean isScalas = declared.getName().startsWith("scala.collection.");
        GridfuzzReader reader = new GridfuzzReader(isScalas ? Form.SCALA_LIST : Form.LIST, declared, items);
        Class<?> list = isScalas || declared.isAssignableFrom(ArrayList.class) ? ArrayList.class : LinkedList.class;
        reader.emptyList = list.getConstructor();
        if (isScalas) {
            reader.scalaView = Class.forName("scala.jdk.javaapi.CollectionConverters").getMethod("asScala", List.class);
            reader.scalaCopy = declared.getMethod("from", Class.forName("scala.collection.IterableOnce"));
        } else if (!Iterable.class.isAssignableFrom(declared) || !declared.isAssignableFrom(list)) {
            throw new NoSuchMethodException();
        }
        return reader;
    }

    /** Scala erases the type of a list's numbers to {@code Object}. */
    private static Form scalarForm(String type, Class<?> declared) throws NoSuchMethodException {
        if (type.equals("int") && holds(declared, int.class, Integer.class)) return Form.INT;
        if (type.equals("int") && holds(declared, long.class, Long.class)) return Form.WIDENED_INT;
        if (type.equals("long") && holds(declared, long.class, Long.class)) return Form.LONG;
        if (type.equals("bool") && holds(declared, boolean.class, Boolean.class)) return Form.BOOL;
        if (type.equals("char") && holds(declared, char.class, Character.class)) return Form.CHAR;
        if (type.equals("string") && declared.isAssignableFrom(String.class)) return Form.STRING;
        throw new NoSuchMethodException();
    }

    /** The usual arrays are made without reflection, which would cost as much as a small case. */
    private static Form arrayForm(Class<?> declared) {
        if (declared == int[].class) return Form.INTS;
        if (declared == char[].class) return Form.CHARS;
        if (declared == int[][].class) return Form.INT_GRID;
        return declared == char[][].class ? Form.CHAR_GRID : Form.ARRAY;
    }

    private static boolean holds(Class<?> declared, Class<?> primitive, Class<?> boxed) {
        return declared == primitive || declared.isAssignableFrom(boxed);
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) return erased(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType) return Array.newInstance(erased(itemOf(type)), 0).getClass();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static Type itemOf(Type list) {
        if (list instanceof GenericArrayType) return ((GenericArrayType) list).getGenericComponentType();
        if (!(list instanceof ParameterizedType)) return erased(list).isArray() ? erased(list).getComponentType() : Object.class;
        Type item = ((ParameterizedType) list).getActualTypeArguments()[0];
        return item instanceof WildcardType ? ((WildcardType) item).getUpperBounds()[0] : item;
    }

    /** How far the declared type is from plain arrays of the problem's own scalar. */
    int distance() {
        boolean isPlain = form != Form.WIDENED_INT && (declared.isPrimitive() || declared.isArray() || declared == String.class);
        return (isPlain ? 0 : 1) + (items == null ? 0 : items.distance());
    }

    /** Turns to the column that starts at {@code start}, and returns where it ends. */
    int open(int[] request, int start) {
        words = request;
        at = start + 1;
        return items == null ? at + words[start] : items.open(request, at + words[start]);
    }

    Object next() throws ReflectiveOperationException {
        int word = words[at++];
        switch (form) {
            case INT: return word;
            case WIDENED_INT: return (long) word;
            case LONG: return (long) words[at++] << 32 | word & 0xffffffffL;
            case BOOL: return word != 0;
            case CHAR: return (char) word;
            case STRING: return new String(items.letters(word));
            case INTS: return items.numbers(word);
            case CHARS: return items.letters(word);
            case INT_GRID: return items.rowsOfNumbers(word);
            case CHAR_GRID: return items.rowsOfLetters(word);
            case ARRAY: return array(word);
            case LIST: return list(word);
            default: return scalaCopy.invoke(null, scalaView.invoke(null, list(word)));
        }
    }

    private int[] numbers(int length) {
        at += length;
        return Arrays.copyOfRange(words, at - length, at);
    }

    private char[] letters(int length) {
        char[] letters = new char[length];
        for (int index = 0; index < length; index++) letters[index] = (char) words[at + index];
        at += length;
        return letters;
    }

    private int[][] rowsOfNumbers(int length) {
        int[][] rows = new int[length][];
        for (int index = 0; index < length; index++) rows[index] = items.numbers(words[at++]);
        return rows;
    }

    private char[][] rowsOfLetters(int length) {
        char[][] rows = new char[length][];
        for (int index = 0; index < length; index++) rows[index] = items.letters(words[at++]);
        return rows;
    }

    private Object array(int length) throws ReflectiveOperationException {
        Object array = Array.newInstance(items.declared, length);
        for (int index = 0; index < length; index++) {
            if (array instanceof Object[]) ((Object[]) array)[index] = items.next();
            else Array.set(array, index, items.next());
        }
        return array;
    }

    private Object list(int length) throws ReflectiveOperationException {
        @SuppressWarnings("unchecked")
        Collection<Object> list = (Collection<Object>) emptyList.newInstance();
        for (int index = 0; index < length; index++) list.add(items.next());
        return list;
    }
}
