using System;
using System.Collections.Generic;
using System.Linq;
using Moveset.Unity;
using UnityEditor;
using UnityEngine;
using static Project;

/// <summary>Machines and globals outlive what Unity throws away during a game, and not the game.</summary>
static class Lifetimes
{
    const string Path = "Assets/lifetimes/m.desm";

    static readonly string Text = Desm(@"<data><global name='alarm' type='int'/><var name='gold' type='int'/></data>
        <state id='a'/><state id='b'><enterAction name='count'/><transition after='1' state='a'/></state>");

    /// <summary>The asset as Unity loads it: a new object with the serialized fields alone.</summary>
    static StateMachineAsset Loaded()
    {
        var (stored, loaded) = (AssetDatabase.LoadAssetAtPath<StateMachineAsset>(Path), ScriptableObject.CreateInstance<StateMachineAsset>());
        foreach (var field in Reflect.Fields(stored).Where(it => it.IsDefined(typeof(SerializeField), false))) field.SetValue(loaded, field.GetValue(stored));
        return loaded;
    }

    static Actor SpawnLoaded()
    {
        var actor = Spawn(Import(Path, Text));
        Reflect.Set(actor, "machine", Loaded());
        return actor;
    }

    public static void GlobalsOutliveTheirAssetAndAnEditButNotTheRun()
    {
        Import(Path, Text);
        Loaded().Machine["alarm"] = 3;
        GC.Collect();
        Expect(Loaded().Machine["alarm"].AsInt == 3, "an unload keeps them");
        Import(Path, Text.Replace("<data>", "<data><global name='added' type='int'>7</global>"));
        Expect(Loaded().Machine["alarm"].AsInt == 3 && Loaded().Machine["added"].AsInt == 7, "so does an edit");
        AssemblyReloadEvents.Announce();
        Reflect.CallAll<RuntimeInitializeOnLoadMethodAttribute>();
        Expect(Loaded().Machine["alarm"].AsInt == 0, "the next run starts afresh");
    }

    /// <summary>As in Unity, the scripts go on in a new domain, with the fields of plain types that do not forbid it.</summary>
    public static void AMachineGoesOnAfterAScriptReload()
    {
        var actor = SpawnLoaded();
        actor.Frames(1);
        actor.Instance.GoTo("b");
        actor.Instance["gold"] = 12;
        actor.Globals["alarm"] = 2;
        actor.Frames(25);
        AssemblyReloadEvents.Announce();
        bool IsPlain(Type type) => type.IsPrimitive || type == typeof(string) || type == typeof(byte[]);
        var fields = Reflect.Fields(actor).Where(it => !it.IsNotSerialized && IsPlain(it.FieldType));
        var domain = AppDomain.CreateDomain("reloaded");
        domain.SetData("fields", fields.ToDictionary(it => it.Name, it => it.GetValue(actor)));
        domain.SetData("session", SessionState.Values);
        domain.DoCallBack(AfterTheReload);
    }

    static void AfterTheReload()
    {
        Dictionary<string, object> Kept(string name) => (Dictionary<string, object>)AppDomain.CurrentDomain.GetData(name);
        SessionState.Values = Kept("session");
        Load();
        var actor = SpawnLoaded();
        foreach (var field in Kept("fields")) Reflect.Set(actor, field.Key, field.Value);
        actor.gameObject.SkipStart();
        actor.Frames(20);
        Expect(actor.Instance.IsActive("b") && actor.Counted == 0, "it is where it was, without entering again");
        Expect(actor.Instance["gold"].AsInt == 12 && actor.Globals["alarm"].AsInt == 2, "it has its data");
        actor.Frames(10);
        Expect(actor.Instance.IsActive("a") && Logged() == "", "its timer runs on");
    }
}
