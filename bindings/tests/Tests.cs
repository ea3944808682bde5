using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Moveset;

static class Tests
{
    const string Hero = "examples/hero/hero.desm";

    static void Main(string[] arguments)
    {
        switch (arguments[0])
        {
            case "play": new Player().Play(); return;
            case "deep": Deep.Run(); return;
            case "fights": Fights.Time(); return;
        }
        Manual.DoorExample.Run();
        Manual.GuardExample.Run();
        ExceptionsCrossCallbacks();
        MisuseIsRefused();
        SavesAndSnapshotsComeBack();
        FramesMakeNoGarbage();
        HitStopHoldsAMove();
        TheDriverAppliesOffsetsAndWeights(arguments[1]);
        StandInLengthsAreFilledIn();
        TheDriverAsksOnlyForWhatTheControllerHas(arguments[1]);
        TheDriverFollowsAReload(arguments[1]);
        Generated.Run();
        Collecting.Run();
        Crowds.Run();
        Explaining.Run(arguments[1]);
        Fights.Run();
        Console.WriteLine("ok");
    }

    public static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("not so: " + what);
    }

    public static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); } catch (T exception) { return exception; }
        throw new Exception("no " + typeof(T).Name);
    }

    static Instance Door(Bindings bindings)
    {
        var door = Machine.Load("examples/door/door.desm").Bind(bindings).Spawn();
        door.Start();
        return door;
    }

    static void ExceptionsCrossCallbacks()
    {
        var own = new FormatException();
        var inner = Door(new Bindings().Condition("hasKey", _ => throw own));
        var outer = Door(new Bindings().Action("play", _ => inner.Send("use")));
        Expect(Thrown<FormatException>(() => outer.Send("use")) == own, "it is the same exception");
        outer.GoTo("open");
        Expect(outer.IsActive("open"), "the instance is usable");
        Expect(Thrown<FormatException>(() => Machine.Load("a.desm", _ => throw own)) == own, "a reader's crosses too");
    }

    static void MisuseIsRefused()
    {
        Instance door = null;
        door = Door(new Bindings().Action("play", _ => door.Tick(1)));
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Expect(Thrown<MovesetException>(() => door.Send("use")).Code == ErrorCode.Busy, "it is busy");
        door.Dispose();
        Expect(Thrown<MovesetException>(door.Start).Code == ErrorCode.BadHandle, "it is freed");
        Expect(Thrown<MovesetException>(() => Machine.Parse("<stateMachine>\n<é/></stateMachine>")).Message.Contains("`é`"), "UTF-8");
    }

    static void SavesAndSnapshotsComeBack()
    {
        var (door, swings) = (Door(new Bindings()), 0);
        var (closed, checksum) = (door.Snapshot(), door.Checksum);
        door.GoTo("open");
        var save = door.Save();
        door.Restore(closed);
        Expect(door.Checksum == checksum && door.Load(save).Length == 0 && door.IsActive("open"), "both come back");
        door.Reload(door.Machine.Bind(new Bindings().Action("swing", _ => swings++)));
        door.Send("use");
        Expect(swings == 1 && door.ActiveStates.Single() == "closed", "the new bindings run");
    }

    static void HitStopHoldsAMove()
    {
        var damage = 0;
        var bindings = new Bindings().Action("hitboxOn", call => { damage = call.ParameterValue("damage").AsInt; call.Freeze(0.5f); });
        var fighter = Machine.Load("examples/fighter/fighter.desm").Bind(bindings).Spawn();
        fighter.Start();
        fighter.Send("lp");
        fighter.FixedTick(4 / 60.0);
        Expect(damage == 30 && fighter.IsFrozen && fighter.IsTagged("light"), "the jab lands and freezes");
        fighter.Freeze(1);
        fighter.FixedTick(0.75);
        Expect(fighter.IsFrozen, "the longer freeze counts");
        fighter.FixedTick(0.25);
        Expect(!fighter.IsFrozen && fighter.IsActive("jab"), "the jab has waited");
    }

    static void FramesMakeNoGarbage()
    {
        var (machine, bindings, calls) = (Machine.Load(Hero), new Bindings(), 0);
        foreach (var name in machine.Bind(bindings).Unbound(Role.Action)) bindings.Action(name, call => calls += call.Name.Length);
        var hero = machine.Bind(bindings).Spawn();
        hero.Animated += _ => calls++;
        hero.Start();
        var (snapshot, before) = (hero.Snapshot(), 0L);
        for (int frame = 0; frame < 2000; frame++)
        {
            if (frame == 1000) (before, calls) = (GC.GetAllocatedBytesForCurrentThread(), 0);
            hero["body.speed"] = frame % 5 * 1f;
            if (frame % 100 == 0) hero.Send("attack");
            hero.FixedTick(0.02);
            hero.Tick(0.02);
            hero.Snapshot(snapshot);
        }
        var garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Expect(garbage == 0 && calls > 0, $"no garbage, but {garbage} bytes");
    }

    static void TheDriverAsksOnlyForWhatTheControllerHas(string folder)
    {
        var odd = new MachineBuilder()
            .State(new StateBuilder("a.b").Animation("A", loop: false).On("animation.finished", "a_b"))
            .State(new StateBuilder("a_b").Animation("B").Child(new StateBuilder("c & d").Animation("C", layer: "x.y")));
        foreach (var bound in new[] { Machine.Load(Hero).Bind(new Bindings()), odd.Build() })
        {
            var path = Path.Combine(folder, "Test.controller");
            bound.Machine.ExportUnityController(path);
            var (animator, instance) = (new FakeAnimator(File.ReadAllText(path)), bound.Spawn());
            var driver = new AnimatorDriver(instance, animator);
            instance.Start();
            driver.ReportEnds();
            driver.ReportEnds();
            Expect(!instance.IsActive("a.b"), "a clip's end is reported");
            var states = bound.Machine.UnityStates().Where((part, index) => index % 3 == 1 && part != "/");
            foreach (var state in states) instance.GoTo(state);
            Expect(animator.Played.Count > 2, "states are played");
            Expect(bound.Machine.UnityStates().Where((_, index) => index % 3 == 2).All(animator.Has), "all are there");
        }
    }

    static void TheDriverFollowsAReload(string folder)
    {
        var builder = new MachineBuilder().State(new StateBuilder("a").Animation("A"));
        var (instance, path) = (builder.Build().Spawn(), Path.Combine(folder, "Test.controller"));
        var edited = builder.State(new StateBuilder("z").Animation("Z")).Build();
        edited.Machine.ExportUnityController(path);
        var animator = new FakeAnimator(File.ReadAllText(path));
        _ = new AnimatorDriver(instance, animator);
        instance.Start();
        instance.Reload(edited);
        instance.GoTo("z");
        Expect(animator.Playing(0).State == animator.Hash("Base Layer.z"), "the new state plays");
    }

    static void TheDriverAppliesOffsetsAndWeights(string folder)
    {
        var machine = Machine.Parse(@"<stateMachine><initialState>a</initialState><clip name='A' length='2'/>
            <state id='a'><transition event='go' state='b' offset='25%'/></state>
            <state id='b'><animation clip='A'/><animation layer='arms' weight='0.5' blend='0' blendY='0'>
                <clip name='A' at='1 0'/><clip name='B' at='0 1'/><clip name='C' at='-1 0'/></animation></state></stateMachine>");
        var path = Path.Combine(folder, "Plane.controller");
        machine.ExportUnityController(path);
        var (animator, instance) = (new FakeAnimator(File.ReadAllText(path)), machine.Bind(new Bindings()).Spawn());
        var (weight, clips) = (0f, 0);
        _ = new AnimatorDriver(instance, animator, (layer, value) => weight = value);
        instance.Animated += command => clips += command.Clips.Count;
        instance.Start();
        instance.Send("go");
        Expect(weight == 0.5f && clips == 4, "the layer has its weight, and the blend its clips");
        Expect(animator.Offsets[0] == 0.5f && instance.Progress() == 0.25, "the clip starts at its offset");
    }

    static void StandInLengthsAreFilledIn()
    {
        string Clip(int id) => $"<clip name='A' length='1'/> <!-- stand-in length: guid {new string('a', 32)}, id {id} -->";
        var filled = Moveset.Unity.Editor.StandInLengths.Fill(Clip(-7) + Clip(8), (_, id) => id == -7 ? 0.25f : (float?)null);
        Expect(filled == "<clip name='A' length='0.25'/>" + Clip(8), filled);
    }

    /// <summary>Knows the states and parameters of a controller's file. Each of its clips is over at once.</summary>
    sealed class FakeAnimator : IAnimator
    {
        public readonly HashSet<int> Played = new HashSet<int>();
        public readonly Dictionary<int, float> Offsets = new Dictionary<int, float>();
        readonly List<string> names = new List<string>(), parameters;
        readonly Dictionary<string, int> layerOf = new Dictionary<string, int>();
        readonly Dictionary<int, int> playing = new Dictionary<int, int>();
        readonly Dictionary<string, string[]> objects;

        public FakeAnimator(string text)
        {
            objects = text.Split(new[] { "\n--- " }, StringSplitOptions.None).Skip(1).Select(it => it.Split('\n'))
                .ToDictionary(lines => $"{{fileID: {lines[0].Split('&')[1]}}}");
            parameters = Values("{fileID: 9100000}", "  - m_Name").ToList();
            var layers = Values("{fileID: 9100000}", "    m_StateMachine").ToList();
            layers.ForEach(machine => Read(machine, "", layers.IndexOf(machine)));
        }

        public bool Has(string path) => layerOf.ContainsKey(path);

        public int Hash(string name)
        {
            if (!names.Contains(name)) names.Add(name);
            return names.IndexOf(name) + 1;
        }

        public void SetFloat(int parameter, float value) => Expect(parameters.Contains(names[parameter - 1]), names[parameter - 1]);

        public void CrossFade(int state, float fade, int layer, float offset)
        {
            Expect(layerOf[names[state - 1]] == layer, "the state is on its layer");
            Played.Add(playing[layer] = state);
            Offsets[layer] = offset;
        }

        public (int State, float Passes) Playing(int layer) => (playing.TryGetValue(layer, out var state) ? state : 0, 1);

        IEnumerable<string> Values(string id, string key) =>
            objects[id].Where(line => line.StartsWith(key + ": ")).Select(line => line.Substring(key.Length + 2).Trim('"'));

        void Read(string machine, string outer, int layer)
        {
            var path = outer + Values(machine, "  m_Name").Single() + ".";
            foreach (var state in Values(machine, "    m_State")) layerOf.Add(path + Values(state, "  m_Name").Single(), layer);
            foreach (var inner in Values(machine, "    m_StateMachine")) Read(inner, path, layer);
        }
    }
}
