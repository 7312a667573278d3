import java.util.AbstractMap;

/** The pair that LeetCode gives Java solutions, with the methods of JavaFX's. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1L;

    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is the same for all pairs on a diagonal. */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && super.equals(other);
    }
}
