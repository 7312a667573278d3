var sizes = Console.ReadLine().Split().Select(int.Parse).ToArray();
for (var r = 0; r < sizes[0]; r++)
{
    var row = Console.ReadLine();
    for (var c = 0; c < sizes[1]; c++)
    {
        if (row[c] == '#' && (c < 1 || row[c - 1] != '#')) Counts.Total++;
    }
}
Console.WriteLine(Counts.Total);

static class Counts
{
    public static int Total;
}
