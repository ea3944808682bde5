using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using Moveset;

/// <summary>The workload "deep" of docs/performance.md, through the binding and in plain C#.</summary>
static class Deep
{
    const uint Checksum = 172877775;

    // Both sides are timed in slices that are so short that other processes leave most of them alone.
    const int Slice = 1 << 12;

    static uint sum;

    enum Leaf { Idle, Walk, Light, Heavy, Block }

    /// <summary>Prints the ratio, as the runtime's name, a colon and a number.</summary>
    public static void Run()
    {
        var machine = Machine.Parse(File.ReadAllText("crates/moveset-bench/benches/ratios/deep.desm"));
        var (bindings, actions) = (new Bindings(), machine.Bind(new Bindings()).Unbound(Role.Action));
        foreach (var name in actions)
        {
            var amount = uint.Parse(name.Substring("add".Length));
            bindings.Action(name, _ => Add(amount));
        }
        var (calledBack, collected) = (machine.Bind(bindings), machine.Bind(bindings.Collect(actions)));
        var (input, draw) = (new byte[1 << 20], 0x9E3779B9);
        for (int i = 0; i < input.Length; i++) input[i] = (byte)(Next(ref draw) >> 8);

        var best = Enumerable.Range(0, 3).Select(_ => Enumerable.Repeat(double.MaxValue, input.Length / Slice).ToArray()).ToArray();
        var events = new[] { "e0", "e1", "e2", "e3" }.Select(machine.Event).ToArray();
        var stamina = machine.Data("stamina");
        for (int round = 0; round < 7; round++)
        {
            var leaf = Leaf.Idle;
            Time(first => leaf = ByHand(leaf, input, first), best[0]);
            foreach (var (bound, times) in new[] { (collected, best[1]), (calledBack, best[2]) })
            {
                using var instance = bound.Spawn();
                instance.Start();
                Time(first => Drive(instance, events, stamina, input, first), times);
            }
        }
        double plain = best[0].Average(), own = best[1].Average(), uncollected = best[2].Average();
        Console.WriteLine(FormattableString.Invariant($"{(Type.GetType("Mono.Runtime") == null ? "dotnet" : "mono")}: {own / plain:F1}"));
        Console.WriteLine($"    ns for an event of deep: Moveset {own:F0} ({uncollected:F0} with callbacks), plain C# {plain:F0}");
    }

    public static uint Next(ref uint draw)
    {
        draw ^= draw << 13;
        draw ^= draw >> 17;
        return draw ^= draw << 5;
    }

    /// <summary>Runs the whole input, and keeps each slice's best nanoseconds for an event.</summary>
    static void Time(Action<int> runSlice, double[] best)
    {
        sum = 0;
        for (int slice = 0; slice < best.Length; slice++)
        {
            long start = Stopwatch.GetTimestamp();
            runSlice(slice * Slice);
            best[slice] = Math.Min(best[slice], (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency / Slice);
        }
        Tests.Expect(sum == Checksum, "the checksum is right");
    }

    static void Drive(Instance instance, EventHandle[] events, DataHandle stamina, byte[] input, int first)
    {
        for (int i = first; i < first + Slice; i++)
        {
            instance.SetData(stamina, input[i] >> 2);
            instance.SendEvent(events[input[i] & 3]);
        }
    }

    static Leaf ByHand(Leaf leaf, byte[] input, int first)
    {
        for (int i = first; i < first + Slice; i++)
        {
            int draw = input[i];
            switch ((leaf, draw & 3))
            {
                case (Leaf.Idle, 0): Add(103); Add(7); leaf = Leaf.Walk; break;
                case (Leaf.Idle, 1): Add(103); Add(101); Add(11); Add(13); Add(17); leaf = Leaf.Light; break;
                case (Leaf.Idle, 2): Add(103); Add(101); Add(11); Add(23); leaf = Leaf.Block; break;
                case (Leaf.Walk, 0): Add(107); Add(5); leaf = Leaf.Idle; break;
                case (Leaf.Walk, 1): Add(107); Add(101); Add(11); Add(13); Add(17); leaf = Leaf.Light; break;
                case (Leaf.Walk, 2): Add(107); Add(101); Add(11); Add(23); leaf = Leaf.Block; break;
                case (Leaf.Light, 1) when draw >> 2 >= 32: Add(127); Add(19); leaf = Leaf.Heavy; break;
                case (Leaf.Light, 2): Add(127); Add(113); Add(23); leaf = Leaf.Block; break;
                case (Leaf.Light, 3): Add(127); Add(113); Add(109); Add(3); Add(5); leaf = Leaf.Idle; break;
                case (Leaf.Heavy, 1): Add(131); Add(17); leaf = Leaf.Light; break;
                case (Leaf.Heavy, 2): Add(131); Add(113); Add(23); leaf = Leaf.Block; break;
                case (Leaf.Heavy, 3): Add(131); Add(113); Add(109); Add(3); Add(5); leaf = Leaf.Idle; break;
                case (Leaf.Block, 0): Add(137); Add(109); Add(3); Add(7); leaf = Leaf.Walk; break;
                case (Leaf.Block, 1): Add(137); Add(13); Add(19); leaf = Leaf.Heavy; break;
                case (Leaf.Block, 3): Add(137); Add(109); Add(3); Add(5); leaf = Leaf.Idle; break;
            }
        }
        return leaf;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Add(uint amount) => sum += amount;
}
