// What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.

using System;
using System.Collections.Generic;
using System.Text;

public static class GridfuzzProbes
{
    const int Far = 1 << 30, MostEvents = 1500;
    static long stepLimit = long.Parse(Environment.GetEnvironmentVariable("GRIDFUZZ_STEPS") ?? "0");

    static readonly int[] Table = new int[2048];
    static readonly List<string> Events = new();
    static long steps, variant;

    public static bool step(int slot)
    {
        Table[slot]++;
        return ++steps <= stepLimit ? true : throw new OverflowException("too many steps");
    }

    public static bool compare<TLeft, TRight>(int slot, TLeft left, TRight right)
    {
        if (Number(left) - Number(right) is long difference)
        {
            var at = slot + 1 + Math.Sign(difference);
            Table[at] = (int)Math.Max(Math.Max(Table[at], 1), Far - Math.Abs((double)difference));
        }
        return true;
    }

    public static bool cell(int site, object row, object col, object value)
    {
        if (Events.Count < MostEvents) Events.Add($"{site} {Number(row) ?? -1} {Number(col) ?? -1} {Number(value) ?? -1}");
        return true;
    }

    static long? Number<T>(T value) => value switch
    {
        int number => number,
        long number => number,
        char letter => letter,
        byte number => number,
        bool flag => flag ? 1 : 0,
        _ => null,
    };

    public static void Choose(int number, int allowance) => (variant, stepLimit) = (number, allowance);

    public static bool within(int first, int last) => first <= variant && variant <= last;

    public static string TakeReport()
    {
        if (steps == 0) return "";
        var report = new StringBuilder();
        for (var slot = 0; slot < Table.Length; slot++)
        {
            if (Table[slot] != 0) report.Append($"{slot} {Table[slot]} ");
        }
        report.Append(';').AppendJoin(' ', Events);
        Array.Clear(Table);
        Events.Clear();
        steps = 0;
        return report.ToString();
    }
}
