// The frames of worker/frames.rs.

using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

static class GridfuzzChannel
{
    public const int Fine = 0, Malformed = 1, Thrown = 2, OutOfMemory = 3, NotFound = 4, Probes = 6, Ended = 7;
    const int HeaderWords = 4, LongestMessage = 1 << 15;

    public static readonly int StackBytes = int.TryParse(Environment.GetEnvironmentVariable("GRIDFUZZ_STACK_BYTES"), out var bytes) ? bytes : 16 << 20;
    static readonly FileStream Requests = new(new SafeFileHandle((IntPtr)3, false), FileAccess.Read, 0);
    static readonly FileStream Replies = new(new SafeFileHandle((IntPtr)4, false), FileAccess.Write, 0);

    public static (int, string) Describe(Exception error)
    {
        var frames = new StackTrace(error, true).GetFrames().Take(50);
        var places = frames.Select(frame => $"\nat {frame.GetFileName()}:{frame.GetFileLineNumber()} in {frame.GetMethod()?.Name}");
        var message = error.Message[..Math.Min(error.Message.Length, LongestMessage)].Replace('\n', ' ');
        return (error is OutOfMemoryException ? OutOfMemory : Thrown, $"{error.GetType().Name}: {message}{string.Concat(places)}");
    }

    public static int[] ReadWords(int count)
    {
        var words = new int[count];
        for (var rest = MemoryMarshal.AsBytes(words.AsSpan()); !rest.IsEmpty;)
        {
            var length = Requests.Read(rest);
            if (length == 0) Environment.Exit(0);
            rest = rest[length..];
        }
        return words;
    }

    public static void Reply(int status, string text, int done = 0, Writer answers = null)
    {
        if (GridfuzzProbes.TakeReport() is { Length: > 0 } report) Reply(Probes, report);
        var (size, encoded) = (answers?.ColumnSize ?? 0, Encoding.UTF8.GetBytes(text));
        var frame = new int[HeaderWords + size];
        (frame[0], frame[1], frame[2], frame[3]) = (done, status, size, encoded.Length);
        answers?.MoveTo(frame, HeaderWords);
        Replies.Write(MemoryMarshal.AsBytes(frame.AsSpan()));
        Replies.Write(encoded);
    }
}
