// Serves cases to a C# solution. The protocol is described in worker/frames.rs.

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using static GridfuzzChannel;

static class GridfuzzDriver
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    // A whole program has only its path.
    static void Main(string[] args) => new Thread(
        args.Length == 1 ? () => GridfuzzProgram.Serve(args[0]) : () => Serve(args[0].Split(':'), args[1], args[2], args[3]),
        StackBytes).Start();

    static void Serve(string[] types, string path, string className, string entryName)
    {
        Reply(Fine, "");
        var (parameters, isInPlace) = (types[0].Split(','), types[1] == "in-place");
        var holder = Assembly.LoadFrom(path).GetTypes().FirstOrDefault(type => type.FullName.Replace('+', '.') == className);
        if (NearestOverload(holder, entryName, parameters, out var readers) is not { } entry)
        {
            Reply(NotFound, $"entry\nno class has {entryName}({string.Join(", ", parameters)})");
            return;
        }
        var hasPlainConstructor = holder.GetConstructor(Any & ~BindingFlags.Static, Type.EmptyTypes) != null;
        object Create() => entry.IsStatic ? null : hasPlainConstructor ? Activator.CreateInstance(holder, true) : RuntimeHelpers.GetUninitializedObject(holder);
        object Call()
        {
            var arguments = new object[readers.Length];
            for (var index = 0; index < readers.Length; index++) arguments[index] = readers[index].Next();
            var returned = entry.Invoke(Create(), arguments);
            return isInPlace ? arguments[0] : returned;
        }
        var answers = new Writer(isInPlace ? parameters[0] : types[1]);
        Reply(Fine, "");
        while (true) ServeRequest(readers, Call, answers);
    }

    // Of the methods that can take the arguments, the one whose types are nearest to the problem's.
    static MethodInfo NearestOverload(Type holder, string name, string[] types, out Reader[] readers)
    {
        MethodInfo nearest = null;
        readers = null;
        foreach (MethodInfo method in holder?.GetMember(name, MemberTypes.Method, Any) ?? Array.Empty<MemberInfo>())
        {
            var declared = method.GetParameters();
            if (declared.Length != types.Length) continue;
            var own = new Reader[types.Length];
            for (var index = 0; index < own.Length; index++) own[index] = new Reader(types[index], declared[index].ParameterType);
            if (Array.Exists(own, reader => reader.Next == null)) continue;
            if (nearest == null || own.Sum(reader => reader.Distance) < readers.Sum(reader => reader.Distance)) (nearest, readers) = (method, own);
        }
        return nearest;
    }

    static void ServeRequest(Reader[] readers, Func<object> call, Writer answers)
    {
        var header = ReadWords(2);
        var words = ReadWords(header[1]);
        int count = header[0], start = 0, done = 0;
        if (count == 0)
        {
            GridfuzzProbes.Choose(words[0], words[1]);
            return;
        }
        foreach (var reader in readers) start = reader.Open(words, start);
        var (status, text) = (Fine, "");
        try
        {
            for (; done < count; done++)
            {
                var answer = call();
                if (answers.Add(answer)) continue;
                (status, text) = (Malformed, Writer.Json(answer));
                break;
            }
        }
        catch (Exception error)
        {
            (status, text) = Describe(error.GetBaseException());
        }
        Reply(status, text, done, answers);
    }
}
