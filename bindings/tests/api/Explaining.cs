using System.Collections.Generic;
using System.IO;
using System.Linq;
using Moveset;
using static Tests;

/// <summary>Asking why, and recordings.</summary>
static class Explaining
{
    const string Fighter = "examples/fighter/fighter.desm";

    /// <summary>It leaves a scenario in <paramref name="folder"/>, for the command to play.</summary>
    public static void Run(string folder)
    {
        Manual.RecordingExample.Run();
        WhyNamesWhatStopsATransition();
        ARecordingReplaysItsTrace(folder);
    }

    static void WhyNamesWhatStopsATransition()
    {
        var (asked, ran) = (0, 0);
        using var instance = Machine.Parse(@"<stateMachine><initialState>a</initialState><event name='hit'><field name='power' type='int'/></event>
            <state id='a'><exitAction name='act'/>
                <transition event='hit' when='payload.power gt 5' state='b'/>
                <transition event='use' state='b'><condition>may</condition></transition>
                <transition after='2' state='b'/>
            </state><state id='b'/></stateMachine>")
            .Bind(new Bindings().Condition("may", _ => ++asked < 0).Action("act", _ => ran++).Collect("act")).Spawn();
        instance.Start();
        var checksum = instance.Checksum;
        var (weak, strong) = (instance.Why("hit", ("power", 3)), instance.Why("hit", ("power", 9)));
        Expect(weak.Contains("payload.power") && !weak.Contains("taken") && strong.Contains("taken"), weak + strong);
        Expect(instance.Why("use").Contains("may") && asked > 0, "conditions are asked");
        Expect(!instance.WhyTick(1).Contains("taken") && instance.WhyTick(3).Contains("taken"), instance.WhyTick(3));
        Expect(ran == 0 && instance.Checksum == checksum, "nothing has changed");
        Expect(Thrown<MovesetException>(() => instance.Why("hti")).Code == ErrorCode.UnknownName, "a wrong name");
    }

    static void ARecordingReplaysItsTrace(string folder)
    {
        var (machine, live, replayed) = (Machine.Load(Fighter), new List<string>(), new List<string>());
        var bindings = new Bindings().Action("hitboxOn", call => call.Raise("contact")).Action("hitboxOff", _ => { }).Collect("hitboxOff");
        using var fighter = machine.Bind(bindings).Spawn();
        Expect(Thrown<MovesetException>(() => fighter.StopRecording()).Message.Contains("no recording"), "none has begun");
        fighter.StartRecording();
        fighter.Trace(live.Add);
        fighter.Start();
        fighter.Send("lp");
        for (int frame = 0; frame < 30; frame++) fighter.FixedTick(1.0 / 60);
        var recording = new Recording(fighter.StopRecording().Bytes);

        Expect(recording.Replay(machine, replayed.Add) == fighter.Checksum && fighter["meter"].AsInt == 10, "it ends alike");
        Expect(live.Count > 5 && live.SequenceEqual(replayed), string.Join("\n", live.Except(replayed)));
        File.Copy(Fighter, Path.Combine(folder, "fighter.desm"), overwrite: true);
        File.WriteAllText(Path.Combine(folder, "recorded.scenario"), recording.ToScenario("fighter.desm"));

        var door = Machine.Load("examples/door/door.desm");
        Expect(Thrown<MovesetException>(() => recording.Replay(door)).Code == ErrorCode.BadSave, "another machine");
        Expect(Thrown<MovesetException>(() => new Recording(new byte[0]).Replay(machine)).Code == ErrorCode.BadSave, "no bytes");
    }
}
