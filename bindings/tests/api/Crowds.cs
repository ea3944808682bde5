using System;
using System.Collections.Generic;
using System.Linq;
using Moveset;
using static Tests;

/// <summary>A crowd's members, their objects and their data.</summary>
static class Crowds
{
    const string Text = @"<stateMachine><initialState>calm</initialState>
        <data><input name='fear' type='float'/><input name='isHurt' type='bool'/><var name='runs' type='int'/></data>
        <event name='scare'><field name='by' type='int'/></event>
        <state id='calm'>
            <transition when='fear gt 1 or isHurt' state='run'/>
            <transition event='scare' state='run'><action set='runs' to='payload.by'/></transition>
            <transition event='ask'><action name='ask'/></transition>
        </state>
        <state id='run' tags='fast'>
            <animation clip='Run' loop='false'/><enterAction name='cry' set='runs' to='runs + 1'/><exitAction name='rest'/>
            <transition event='animation.finished' state='calm'/>
        </state></stateMachine>";

    public static void Run()
    {
        Manual.CrowdExample.Run();
        foreach (var isCollected in new[] { false, true }) MembersHaveTheirObjectsAndFailAlone(isCollected);
        ColumnsAreCopied();
        ActionsAskTheCrowd();
        AMemberIsLent();
        RollbackAndReloadKeepTheObjects();
    }

    static (Crowd, Member[]) Three(Bindings bindings)
    {
        var crowd = Machine.Parse(Text).Bind(bindings).Crowd();
        var members = new[] { "a", "b", "c" }.Select(crowd.Spawn).ToArray();
        Array.ForEach(members, crowd.Start);
        return (crowd, members);
    }

    static void MembersHaveTheirObjectsAndFailAlone(bool isCollected)
    {
        var (log, own) = ("", new FormatException());
        void Note(Call call) => log += call.Game.Equals("b") ? throw own : $"{call.Name} {call.Game}{call.Member.Index} ";
        var bindings = new Bindings().Action("cry", Note).Action("rest", Note);
        var (crowd, members) = Three(isCollected ? bindings.Collect("cry", "rest") : bindings);
        var scare = crowd.Machine.Event("scare");
        Expect(Thrown<FormatException>(() => crowd.SendEvent(null, scare, ("by", 4))) == own, "the exception comes back");
        Expect(crowd.IsTagged(members[1], "fast") && crowd.GetData(members[2], crowd.Machine.Data("runs")).AsInt == 5, "all run");
        crowd.Despawn(members[0]);
        Expect(log == "cry a0 cry c2 rest a0 ", log);
        Expect(crowd.Members.SequenceEqual(members.Skip(1)) && !crowd.IsActive(members[0], "run"), "one is gone");
        Expect(Thrown<MovesetException>(() => crowd.Start(members[0])).Code == ErrorCode.BadHandle, "and is refused");
        Thrown<ArgumentException>(() => crowd.SendEvent(default(Member), scare));
    }

    static void ColumnsAreCopied()
    {
        var (crowd, members) = Three(new Bindings());
        var (fear, runs, counts) = (crowd.Machine.Data("fear"), crowd.Machine.Data("runs"), new int[4]);
        crowd.SetColumn(fear, new[] { 2f, 0, 0, 9 });
        crowd.SetColumn(crowd.Machine.Data("isHurt"), new[] { false, false, true, true });
        crowd.SetData(members[2], runs, 10);
        crowd.Tick(1);
        crowd.GetColumn(runs, counts);
        Expect(counts.SequenceEqual(new[] { 1, 0, 11, 0 }), string.Join(" ", counts));
        Expect(Thrown<MovesetException>(() => crowd.SetColumn(fear, new float[2])).Message.Contains("give 3, not 2"), "too short");
        Expect(Thrown<MovesetException>(() => crowd.SetColumn(fear, counts)).Code == ErrorCode.WrongData, "another type");
    }

    static void ActionsAskTheCrowd()
    {
        var (crowd, members, criers) = ((Crowd)null, (Member[])null, new List<object>());
        (crowd, members) = Three(new Bindings().Action("cry", call => criers.Add(call.Game)).Action("ask", call =>
        {
            Expect(Thrown<MovesetException>(() => crowd.Tick(1)).Code == ErrorCode.Busy, "the crowd is busy");
            call.SendTo(members[2], crowd.Machine.Event("scare"));
            call.Despawn(call.Member);
            call.Spawn();
        }));
        crowd.SendEvent(members[1], crowd.Machine.Event("ask"));
        var (newcomer, parent) = crowd.TakeNewcomers((_, by) => "child of " + by.Index).Single();
        Expect(parent == members[1] && newcomer != parent && newcomer.Index == 1, "the newcomer takes the free place");
        crowd.Start(newcomer);
        crowd.SendEvent(newcomer, crowd.Machine.Event("scare"));
        Expect(criers.SequenceEqual(new[] { "c", "child of 1" }) && crowd.TakeNewcomers().Length == 0, "it has its object");
    }

    static void AMemberIsLent()
    {
        var (rested, token, kept) = ((object)null, 0UL, (Instance)null);
        var (crowd, members) = Three(new Bindings().Action("rest", call => rested = call.Game).Collect("rest"));
        crowd.Animated += command => token = command.Member == members[1] && command.Clip == "Run" ? command.Token : token;
        Action<Instance> runAndRest = instance =>
        {
            (kept = instance).Send("scare");
            instance.SendClipEvent(token, "finished");
        };
        crowd.WithInstance(members[1], runAndRest);
        var before = GC.GetAllocatedBytesForCurrentThread();
        crowd.WithInstance(members[1], runAndRest);
        Expect(GC.GetAllocatedBytesForCurrentThread() == before, "a loan makes no garbage");
        Expect("b".Equals(rested) && crowd.GetData(members[1], crowd.Machine.Data("runs")).AsInt == 1, "the member has run");
        Expect(Thrown<MovesetException>(kept.Stop).Code == ErrorCode.BadHandle, "the loan is over");
        Thrown<FormatException>(() => crowd.WithInstance(members[0], _ => throw new FormatException()));
        Thrown<MovesetException>(() => crowd.WithInstance(members[0], instance => instance.Dispose()));
        crowd.WithInstance(members[0], instance => Expect(instance.IsActive("calm") && instance.Game.Equals("a"), "it is whole"));
    }

    static void RollbackAndReloadKeepTheObjects()
    {
        var (crowd, members) = Three(new Bindings());
        var (snapshot, checksum, log) = (crowd.Snapshot(), crowd.Checksum, "");
        crowd.Despawn(members[0]);
        crowd.Spawn("later");
        Expect(crowd.Checksum != checksum, "it has changed");
        crowd.Restore(snapshot);
        var before = GC.GetAllocatedBytesForCurrentThread();
        crowd.Restore(crowd.Snapshot(snapshot));
        Expect(GC.GetAllocatedBytesForCurrentThread() == before && crowd.Checksum == checksum, "it is back, with no garbage");

        var edited = Machine.Parse("<stateMachine><initialState>z</initialState><state id='z'><enterAction name='new'/></state></stateMachine>");
        var changes = crowd.Reload(edited.Bind(new Bindings().Action("new", call => log += call.Game).Collect("new")));
        Expect(log == "abc" && crowd.Machine == edited && changes.Last().StartsWith("2: "), log + string.Join("\n", changes));
    }
}
