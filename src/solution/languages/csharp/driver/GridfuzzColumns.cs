// Between the columns of worker/frames.rs and a solution's own types. Ours are written like `int[][]`.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

// Makes arguments of a declared type from one section of a column. A list's items have the next section's reader.
sealed class Reader
{
    readonly Reader items;
    int[] words;
    int at;

    // Null if the declared type cannot hold the values.
    public readonly Func<object> Next;

    // How far the declared type is from jagged arrays of the problem's own scalar.
    public readonly int Distance;

    public Reader(string type, Type declared)
    {
        if (declared.IsByRef) declared = declared.GetElementType();
        if (!type.EndsWith(']'))
        {
            items = type == "string" ? new Reader("char", typeof(char)) : null;
            Distance = type == "int" && declared != typeof(int) ? 1 : 0;
            Next = (type, Type.GetTypeCode(declared)) switch
            {
                ("int", TypeCode.Int32) => () => words[at++],
                ("int", TypeCode.Int64) => () => (long)words[at++],
                ("long", TypeCode.Int64) => () => (uint)words[at++] | (long)words[at++] << 32,
                ("bool", TypeCode.Boolean) => () => words[at++] != 0,
                ("char", TypeCode.Char) => () => (char)words[at++],
                ("string", TypeCode.String) => () => new string(Letters()),
                _ => null,
            };
            return;
        }
        var item = declared.IsArray ? declared.GetElementType() : declared.GenericTypeArguments.FirstOrDefault() ?? typeof(object);
        // LeetCode's signatures once had rectangular arrays.
        var isRectangular = declared.IsArray && declared.GetArrayRank() == 2;
        items = new Reader(type[..^2], isRectangular ? item.MakeArrayType() : item);
        Distance = items.Distance + (declared.IsSZArray ? 0 : 1);
        if (items.Next == null) return;
        if (declared == typeof(int[])) Next = Numbers;
        else if (declared == typeof(char[])) Next = Letters;
        else if (declared.IsSZArray) Next = () => NextArray(item);
        else if (isRectangular) Next = () => ToRectangular((Array[])NextArray(typeof(Array)), item);
        else if (typeof(List<>).MakeGenericType(item) is var list && declared.IsAssignableFrom(list)) Next = () => NextList(list);
    }

    // Turns to the column that starts at `start`, and returns where it ends.
    public int Open(int[] request, int start)
    {
        (words, at) = (request, start + 1);
        return items?.Open(request, at + words[start]) ?? at + words[start];
    }

    int[] Numbers()
    {
        var numbers = new int[words[at++]];
        Array.Copy(words, items.at, numbers, 0, numbers.Length);
        items.at += numbers.Length;
        return numbers;
    }

    char[] Letters()
    {
        var letters = new char[words[at++]];
        for (var index = 0; index < letters.Length; index++) letters[index] = (char)words[items.at++];
        return letters;
    }

    Array NextArray(Type item)
    {
        var array = Array.CreateInstance(item, words[at++]);
        var objects = array as object[];
        for (var index = 0; index < array.Length; index++)
        {
            if (objects != null) objects[index] = items.Next();
            else array.SetValue(items.Next(), index);
        }
        return array;
    }

    IList NextList(Type type)
    {
        var list = (IList)Activator.CreateInstance(type);
        for (var left = words[at++]; left > 0; left--) list.Add(items.Next());
        return list;
    }

    static Array ToRectangular(Array[] rows, Type cell)
    {
        var cols = rows.Length == 0 ? 0 : rows[0].Length;
        var rectangle = Array.CreateInstance(cell, rows.Length, cols);
        for (var row = 0; row < rows.Length; row++)
        {
            if (rows[row].Length != cols) throw new ArgumentException("rows of different lengths fit no rectangular array");
            if (cell.IsPrimitive) Buffer.BlockCopy(rows[row], 0, rectangle, row * Buffer.ByteLength(rows[row]), Buffer.ByteLength(rows[row]));
            else for (var col = 0; col < cols; col++) rectangle.SetValue(rows[row].GetValue(col), row, col);
        }
        return rectangle;
    }
}

// Collects one section of the column of answers. A list's items go to the next section's writer.
sealed class Writer
{
    // A list may hold itself.
    const int Null = -1, DeepestShown = 4;

    readonly Writer items;
    readonly Type plainList;
    int[] words = new int[1024];
    int size;

    // Tells whether a value is of the type. If not, a part of it may have been added.
    public readonly Func<object, bool> Add;

    public Writer(string type)
    {
        items = type.EndsWith(']') ? new Writer(type[..^2]) : type == "string" ? new Writer("char") : null;
        plainList = type == "int[]" ? typeof(int[]) : type == "char[]" ? typeof(char[]) : null;
        Add = type switch
        {
            "int" => value => Integer(value) is long number && number == (int)number && Put((int)number),
            "long" => value => Integer(value) is long number && Put((int)number) && Put((int)(number >> 32)),
            "bool" => value => (value is bool flag ? flag ? 1 : 0 : Integer(value)) is long number and (0 or 1) && Put((int)number),
            "char" => value => value is char letter ? Put(letter) : value is string { Length: 1 } text && Put(text[0]),
            "string" => value => value == null ? Put(Null) : value is string or char && AddText(value.ToString()),
            _ => AddList,
        };
    }

    static long? Integer(object value) => value switch
    {
        int number => number,
        long number => number,
        sbyte or byte or short or ushort or uint or ulong or BigInteger => long.TryParse(value.ToString(), out var number) ? number : null,
        _ => null,
    };

    bool AddText(string text)
    {
        var start = items.size;
        foreach (var letter in text.EnumerateRunes()) items.Put(letter.Value);
        return Put(items.size - start);
    }

    bool AddList(object value)
    {
        if (value == null) return Put(Null);
        // A cast alone would take a uint[] for an int[].
        if (value.GetType() == plainList) return Put(value is int[] numbers ? items.PutAll(numbers) : items.PutAll((char[])value));
        if (ItemsOf(value) is not { } all) return false;
        foreach (var item in all)
        {
            if (!items.Add(item)) return false;
        }
        return Put(all.Length);
    }

    // Null unless the value is an array or a collection.
    static object[] ItemsOf(object value) => value switch
    {
        object[] all => all,
        Array { Rank: 2 } rectangle => RowsOf(rectangle),
        IEnumerable all and not string => all.Cast<object>().ToArray(),
        _ => null,
    };

    static object[] RowsOf(Array rectangle)
    {
        var (cells, cols) = (rectangle.Cast<object>().ToArray(), rectangle.GetLength(1));
        var rows = new object[rectangle.GetLength(0)];
        for (var row = 0; row < rows.Length; row++) rows[row] = cells[(row * cols)..((row + 1) * cols)];
        return rows;
    }

    void Reserve(int more)
    {
        if (size + more > words.Length) Array.Resize(ref words, Math.Max(size + more, 2 * size));
    }

    bool Put(int word)
    {
        Reserve(1);
        words[size++] = word;
        return true;
    }

    int PutAll(int[] numbers)
    {
        Reserve(numbers.Length);
        Array.Copy(numbers, 0, words, size, numbers.Length);
        size += numbers.Length;
        return numbers.Length;
    }

    int PutAll(char[] letters)
    {
        Reserve(letters.Length);
        foreach (var letter in letters) words[size++] = letter;
        return letters.Length;
    }

    // The words that `MoveTo` writes.
    public int ColumnSize => 1 + size + (items?.ColumnSize ?? 0);

    public void MoveTo(int[] frame, int start)
    {
        frame[start] = size;
        Array.Copy(words, 0, frame, start + 1, size);
        items?.MoveTo(frame, start + 1 + size);
        size = 0;
    }

    public static string Json(object value, int depth = 0) => value switch
    {
        null => "null",
        bool flag => flag ? "true" : "false",
        float or double or decimal => value.ToString() + (long.TryParse(value.ToString(), out _) ? ".0" : ""),
        ulong or BigInteger => value.ToString(),
        _ when Integer(value) != null => value.ToString(),
        _ when depth < DeepestShown && ItemsOf(value) is { } all => $"[{string.Join(",", all.Select(item => Json(item, depth + 1)))}]",
        _ => $"\"{string.Concat($"{value}".Select(letter => letter is < ' ' or '"' or '\\' ? $"\\u{(int)letter:x4}" : $"{letter}"))}\"",
    };
}
