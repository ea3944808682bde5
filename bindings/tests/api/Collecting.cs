using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Moveset;
using static Tests;

/// <summary>Collected actions, groups, and what is lent to the library.</summary>
static class Collecting
{
    const string Text = @"<stateMachine><initialState>a</initialState>
        <data><var name='n' type='int'/><var name='word' type='string'/></data>
        <state id='a'>
            <tickAction name='step'/>
            <exitAction name='leave'><parameter name='n' value='n'/><parameter name='note'>é</parameter></exitAction>
            <transition event='go' state='b'><action set='n' to='n + 1'/></transition>
            <transition after='10' state='b'/>
        </state>
        <state id='b'>
            <animation clip='B'/>
            <enterAction name='first'/><enterAction name='direct'/><enterAction name='last'/>
            <transition event='go' state='a'/>
        </state></stateMachine>";

    static readonly string[] Collected = { "step", "leave", "first", "last" };

    public static void Run()
    {
        Manual.CollectExample.Run();
        TheOrderIsThatOfCallbacks();
        ParametersAreThoseOfTheStep();
        ACollectedActionMayStepOthersButNotItsOwn();
        AnExceptionSkipsTheRest();
        AReloadPlaysTheActionsOfBothMachines();
        AGroupGoesOnAfterAFailure();
        AGroupChangesDuringItsTick();
        ACollectedActionMayAddToItsGroup();
        ThreadsHaveTheirOwnLists();
        LongTextAndNullsAreHandled();
    }

    static BoundMachine Bind(Action<Call> run, bool isCollected = true, string text = Text)
    {
        var bindings = new Bindings().Action("direct", run);
        foreach (var name in Collected) bindings.Action(name, run);
        return Machine.Parse(text).Bind(isCollected ? bindings.Collect(Collected) : bindings);
    }

    static Instance Started(BoundMachine bound, object game = null)
    {
        var instance = bound.Spawn(game);
        instance.Start();
        return instance;
    }

    static InstanceGroup GroupOf(params Instance[] instances)
    {
        var group = new InstanceGroup();
        Array.ForEach(instances, group.Add);
        return group;
    }

    static void ExpectLog(List<string> log, string expected)
    {
        Expect(string.Join(" ", log) == expected, $"`{expected}`, but `{string.Join(" ", log)}`");
        log.Clear();
    }

    static void TheOrderIsThatOfCallbacks()
    {
        foreach (var isCollected in new[] { false, true })
        {
            var log = new List<string>();
            var instance = Started(Bind(call => log.Add(call.Name + call.Game + call.Delta), isCollected), "@");
            instance.Animated += command => log.Add(command.Clip);
            instance.Tick(2);
            instance.Send("go");
            ExpectLog(log, "step@2 leave@0 first@0 direct@0 last@0 B");
        }
    }

    static void ParametersAreThoseOfTheStep()
    {
        var (log, kept) = (new List<string>(), default(Call));
        var instance = Started(Bind(call =>
        {
            if (call.Name != "leave") return;
            kept = call;
            log.Add($"{call.ParameterValue("n").AsInt},{call.Parameter("n")},{call.Parameter("note")},{call.Parameter("other") == null}");
            Expect(Thrown<MovesetException>(() => call.Raise("go")).Message.Contains("do not collect"), "it cannot raise");
        }));
        instance["n"] = 7;
        instance.Send("go");
        ExpectLog(log, "7,7,é,True");
        Expect(Thrown<MovesetException>(() => kept.Parameter("n")).Code == ErrorCode.BadHandle, "the call is over");
        var refusal = Thrown<MovesetException>(() => instance.Machine.Bind(new Bindings().Collect("stepp")));
        Expect(refusal.Code == ErrorCode.UnknownName && refusal.Message.Contains("`stepp`"), refusal.Message);
    }

    static void ACollectedActionMayStepOthersButNotItsOwn()
    {
        var log = new List<string>();
        var inner = Started(Bind(call => log.Add("inner." + call.Name)));
        var (outer, group) = ((Instance)null, new InstanceGroup());
        outer = Started(Bind(call =>
        {
            log.Add(call.Name);
            if (call.Name == "leave") inner.Send("go");
            if (call.Name == "leave") Expect(call.Parameter("note") == "é", "its parameters outlast the inner call");
            foreach (var use in new Action[] { () => outer.Send("go"), () => outer.IsActive("a") })
            {
                Expect(Thrown<MovesetException>(use).Code == ErrorCode.Busy, "its own instance is busy");
            }
            Expect(Thrown<MovesetException>(() => group.Tick(1)).Code == ErrorCode.Busy, "so is its group");
        }));
        group.Add(outer);
        outer.Send("go");
        ExpectLog(log, "leave inner.leave inner.first inner.direct inner.last first direct last");
    }

    static void AnExceptionSkipsTheRest()
    {
        var (log, own) = (new List<string>(), new FormatException());
        var instance = Started(Bind(call => log.Add(call.Name == "first" ? throw own : call.Name)));
        Expect(Thrown<FormatException>(() => instance.Send("go")) == own && instance.IsActive("b"), "the step completes");
        instance.Send("go");
        instance.Tick(1);
        ExpectLog(log, "leave step");
    }

    static void AReloadPlaysTheActionsOfBothMachines()
    {
        var log = new List<string>();
        var instance = Started(Bind(call => log.Add("old." + call.Name)));
        var edited = "<stateMachine><initialState>z</initialState><state id='z'><enterAction name='first'/></state></stateMachine>";
        Expect(instance.Reload(Bind(call => log.Add("new." + call.Name + instance.Machine.Rate), text: edited)).Length > 0, "it moves");
        ExpectLog(log, "old.leave new.first0");
    }

    static void AGroupGoesOnAfterAFailure()
    {
        var (log, own) = (new List<string>(), new FormatException());
        var all = new Instance[3];
        var bound = Bind(call =>
        {
            log.Add(call.Game + call.Name);
            if (call.Name == "step") Expect(Thrown<MovesetException>(() => all[2].Stop()).Code == ErrorCode.Busy, "all are busy");
            if (call.Name == "leave" && call.Game.Equals(1)) throw own;
        });
        for (int i = 0; i < all.Length; i++) all[i] = Started(bound, i);
        var group = GroupOf(all);
        Expect(Thrown<FormatException>(() => group.Tick(10)) == own && all.All(it => it.IsActive("b")), "all have moved");
        ExpectLog(log, "0step 0leave 0first 0direct 0last 1step 1leave 2step 2leave 2first 2direct 2last");
        Expect(Thrown<MovesetException>(() => group.FixedTick(-1)).Message.Contains("the instance at 0: a time step"), "bad time");
    }

    static void AGroupChangesDuringItsTick()
    {
        var (log, all, group) = (new List<string>(), new Instance[4], new InstanceGroup());
        var bound = Bind(call =>
        {
            log.Add(call.Game.ToString());
            if (!call.Game.Equals(0)) return;
            all[0].Dispose();
            all[1].Dispose();
            group.Add(all[3]);
        }, isCollected: false);
        for (int i = 0; i < all.Length; i++) all[i] = Started(bound, i);
        Array.ForEach(all.Take(3).ToArray(), group.Add);
        group.Tick(1);
        group.Tick(1);
        ExpectLog(log, "0 2 2 3");

        Expect(group.Remove(all[2]) && !group.Remove(all[2]), "it is removed once");
        group.Add(all[2]);
        group.Tick(1);
        GroupOf(all[3]).Tick(1);
        group.Tick(1);
        ExpectLog(log, "3 2 3 2");
        Expect(group.Count == 1, "an instance is in one group");
        Thrown<ObjectDisposedException>(() => group.Add(all[0]));
    }

    static void ACollectedActionMayAddToItsGroup()
    {
        var (log, group) = (new List<string>(), new InstanceGroup());
        var shot = Bind(call => log.Add(call.Name)).Spawn();
        group.Add(Started(Bind(_ =>
        {
            if (group.Count > 1) return;
            group.Add(shot);
            shot.Start();
        })));
        group.Tick(1);
        Expect(shot.IsActive("a") && log.Count == 0, "the new instance starts, and waits for the next tick");
        group.Tick(1);
        ExpectLog(log, "step");
    }

    static void ThreadsHaveTheirOwnLists()
    {
        var bound = Bind(call => ((int[])call.Game)[0]++);
        var (go, counts) = (bound.Machine.Event("go"), Enumerable.Range(0, 4).Select(_ => new int[1]).ToList());
        var threads = counts.ConvertAll(count => new Thread(() =>
        {
            using var instance = Started(bound, count);
            for (int i = 0; i < 20000; i++) instance.SendEvent(go);
        }));
        threads.ForEach(thread => thread.Start());
        threads.ForEach(thread => thread.Join());
        Expect(counts.All(count => count[0] == 40000), "each thread plays its own actions");
    }

    static void LongTextAndNullsAreHandled()
    {
        var instance = Started(Bind(_ => { }));
        var word = instance.Machine.Data("word");
        foreach (var text in new[] { "", "a待😀", new string('é', 100000) })
        {
            instance.SetData(word, text);
            Expect(instance["word"].AsString == text, "text comes back");
        }
        Expect(Thrown<MovesetException>(() => instance.Send(null)).Code == ErrorCode.BadArgument, "a null name");
        Thrown<ArgumentNullException>(() => instance.SendEvent(null));
        Thrown<ArgumentNullException>(() => instance.Restore(null));
        var tooMany = Thrown<MovesetException>(() => instance.SendEvent(instance.Machine.Event("go"), new Value[1000000]));
        Expect(tooMany.Message.Contains("at most"), tooMany.Message);
        word.Dispose();
        Expect(Thrown<MovesetException>(() => instance.GetData(word)).Code == ErrorCode.BadHandle, "a freed handle");
    }
}
