using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Moveset;
using static Tests;

/// <summary>Many fighters with the same random input, through the generated class, in each of the ways to run them.</summary>
sealed class Fights
{
    public enum Way { Callbacks, Collected, Group, Crowd }

    static readonly Way[] Ways = (Way[])Enum.GetValues(typeof(Way));
    static readonly FighterMachine.Event[] Presses =
        { FighterMachine.Event.Lp, FighterMachine.Event.Mk, FighterMachine.Event.Hp, FighterMachine.Event.FireballL };

    readonly Way way;
    readonly FighterMachine machine;
    readonly Body[] bodies;
    readonly Instance[] fighters;
    readonly InstanceGroup group = new InstanceGroup();
    readonly Crowd crowd;
    readonly Member[] members;
    readonly DataHandle stickX, stickY;
    readonly int[] xs, ys;
    readonly (string, Value)[] blow = { ("damage", 0), ("stun", 0.3f), ("height", "mid") };
    uint draw = 0x9E3779B9;

    sealed class Body : FighterMachine.IGame
    {
        // It depends on the order of the actions and the clips.
        public uint Hash;

        public void Note(int number) => Hash = unchecked(Hash * 31 + (uint)number);
        public void Play(AnimationCommand command) => Note(command.Clip.Length);
        public void HitboxOn(Call call) => Note(call.ParameterValue("damage").AsInt);
        public void HitboxOff(Call call) => Note(1);
        public void Shoot(Call call) => Note(call.Parameter("speed")[0]);
    }

    Fights(Way way, int count)
    {
        this.way = way;
        var collected = way == Way.Callbacks ? null : new Bindings().Collect("hitboxOn", "hitboxOff", "shoot");
        var file = Machine.Load("examples/fighter/fighter.desm");
        machine = new FighterMachine(file, collected);
        (stickX, stickY, xs, ys) = (file.Data("stick.x"), file.Data("stick.y"), new int[count], new int[count]);
        bodies = Enumerable.Range(0, count).Select(_ => new Body()).ToArray();
        if (way == Way.Crowd)
        {
            crowd = machine.Bound.Crowd();
            crowd.Animated += command => bodies[command.Member.Index].Play(command);
            members = bodies.Select(crowd.Spawn).ToArray();
            Array.ForEach(members, crowd.Start);
            return;
        }
        fighters = bodies.Select(machine.Spawn).ToArray();
        for (int i = 0; i < count; i++)
        {
            fighters[i].Animated += bodies[i].Play;
            fighters[i].Start();
            if (way == Way.Group) group.Add(fighters[i]);
        }
    }

    public static void Run()
    {
        var all = Ways.Select(way => new Fights(way, 20)).ToArray();
        foreach (var fights in all)
        {
            fights.Play(3000);
            var before = GC.GetAllocatedBytesForCurrentThread();
            fights.Play(500);
            var garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Expect(garbage == 0, $"{fights.way} makes no garbage, but {garbage} bytes");
        }
        ExpectAgreement(all);
    }

    public static void Time()
    {
        const int Count = 1000, FramesInTurn = 20;
        var all = Ways.Select(way => new Fights(way, Count)).ToArray();
        var times = Array.ConvertAll(all, _ => new List<double>());
        for (int frame = 0; frame < 120 * FramesInTurn * all.Length; frame++)
        {
            var (which, watch) = (frame / FramesInTurn % all.Length, Stopwatch.StartNew());
            all[which].Play(1);
            times[which].Add(watch.Elapsed.TotalMilliseconds * 1e6 / Count);
        }
        ExpectAgreement(all);
        // The first half warms up. The lower quartile of the rest leaves out what other processes have interrupted.
        var best = Array.ConvertAll(times, own => own.Skip(own.Count / 2).OrderBy(time => time).ElementAt(own.Count / 8));
        Console.WriteLine("    ns for a frame of a fighter: " + string.Join(", ", Ways.Select(way => $"{way} {best[(int)way]:F0}")));
    }

    static void ExpectAgreement(Fights[] all)
    {
        var hashes = all[0].bodies.Select(body => body.Hash).ToArray();
        Expect(hashes.Distinct().Count() > hashes.Length / 2, "the fighters differ");
        foreach (var fights in all) Expect(fights.bodies.Select(body => body.Hash).SequenceEqual(hashes), $"{fights.way} does the same");
    }

    /// <summary>In 256 frames, a fighter moves its stick 8 times, presses 8 buttons and takes one blow.</summary>
    void Play(int frames)
    {
        for (int frame = 0; frame < frames; frame++)
        {
            for (int i = 0; i < bodies.Length; i++) Feed(i, Deep.Next(ref draw));
            if (way == Way.Group) group.FixedTick(1.0 / 60);
            if (way != Way.Crowd) continue;
            crowd.SetColumn(stickX, xs);
            crowd.SetColumn(stickY, ys);
            crowd.FixedTick(1.0 / 60);
        }
    }

    void Feed(int i, uint drawn)
    {
        uint chance = drawn & 255, choice = drawn >> 8;
        if (chance < 8) (xs[i], ys[i]) = ((int)(choice % 3) - 1, (int)(choice / 3 % 3) - 1);
        var press = chance >= 8 && chance < 16 ? machine.HandleOf(Presses[choice & 3]) : null;
        if (way == Way.Crowd)
        {
            if (press != null) crowd.SendEvent(members[i], press);
            if (chance == 16) crowd.SendEvent(members[i], machine.HandleOf(FighterMachine.Event.Hit), blow);
            return;
        }
        machine.SetStickX(fighters[i], xs[i]);
        machine.SetStickY(fighters[i], ys[i]);
        if (press != null) fighters[i].SendEvent(press);
        if (chance == 16) machine.SendHit(fighters[i], 0, 0.3f, "mid");
        if (way != Way.Group) fighters[i].FixedTick(1.0 / 60);
    }
}
