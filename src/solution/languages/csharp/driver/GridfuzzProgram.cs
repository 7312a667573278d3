// Runs a whole C# program on each case, with its assembly loaded anew. The protocol is described in worker/frames.rs.

using System;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using static GridfuzzChannel;

static class GridfuzzProgram
{
    // A collection frees the old copies, and the descriptors that they have left open.
    const int CasesForEachCollection = 50;

    public static void Serve(string path)
    {
        Reply(Fine, "");
        var assembly = File.ReadAllBytes(path);
        AppDomain.CurrentDomain.UnhandledException += (_, failure) => Fail((Exception)failure.ExceptionObject);
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Reply(Fine, "");
        Reply(Fine, "");
        for (var count = 1; ; count++)
        {
            var choice = ReadWords(4);
            GridfuzzProbes.Choose(choice[2], choice[3]);
            if (Environment.GetEnvironmentVariable("GRIDFUZZ_ONCE") != null)
            {
                // The process ends with the program's last thread.
                Environment.ExitCode = Run(Assembly.LoadFrom(path));
                return;
            }
            var context = new AssemblyLoadContext(null, isCollectible: true);
            using Stream input = Console.OpenStandardInput(), output = Console.OpenStandardOutput();
            Console.SetIn(new StreamReader(input));
            Console.SetOut(new StreamWriter(output) { AutoFlush = true });
            Environment.ExitCode = 0;
            Reply(Ended, $"{(Run(context.LoadFromStream(new MemoryStream(assembly))) & 0xff) << 8}");
            context.Unload();
            if (count % CasesForEachCollection == 0) GC.Collect();
        }
    }

    static int Run(Assembly program)
    {
        try
        {
            var arguments = program.EntryPoint.GetParameters().Length == 0 ? null : new object[] { Array.Empty<string>() };
            return program.EntryPoint.Invoke(null, arguments) as int? ?? Environment.ExitCode;
        }
        catch (Exception error)
        {
            Fail(error);
            return 1;
        }
    }

    static void Fail(Exception error)
    {
        var (status, text) = Describe(error.GetBaseException());
        Reply(status, text);
    }
}
