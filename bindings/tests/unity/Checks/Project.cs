using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Moveset;
using Moveset.Unity;
using UnityEditor;
using UnityEngine;

/// <summary>Runs every check in a project of its own. Arguments: the repository, and the moveset command.</summary>
static class Project
{
    public static string Repository, Command;
    static string lastLogged;

    static void Main(string[] arguments)
    {
        (Repository, Command) = (arguments[0], arguments[1]);
        Load();
        foreach (var group in new[] { typeof(Driving), typeof(Markers), typeof(Importing), typeof(Lifetimes), typeof(Inspecting), typeof(Sample) })
        {
            foreach (var check in group.GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                Reflect.CallAll<RuntimeInitializeOnLoadMethodAttribute>();
                check.Invoke(null, null);
                Expect(Logged() == "", $"{check.Name} leaves the console empty");
                Console.WriteLine($"ok: {check.Name}");
            }
        }
    }

    /// <summary>Does what Unity does when it has loaded the scripts.</summary>
    public static void Load()
    {
        Assembly.Load("Moveset.Editor");
        Reflect.CallAll<InitializeOnLoadMethodAttribute>();
        Application.isPlaying = true;
    }

    public static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception($"not so: {what}\n{string.Join("\n", Debug.Console)}{lastLogged}");
    }

    /// <summary>Takes what is in the console.</summary>
    public static string Logged()
    {
        lastLogged = string.Join("\n", Debug.Console);
        Debug.Console.Clear();
        return lastLogged;
    }

    public static void Menu(string item) =>
        Reflect.StaticMethods().Single(it => it.ReturnType == typeof(void) && it.GetCustomAttribute<MenuItem>()?.menuItem == item).Invoke(null, null);

    public static string Read(string path) => File.ReadAllText(Path.Combine(Repository, path));

    public static string Desm(string body) => $"<stateMachine><initialState>a</initialState>{body}</stateMachine>";

    public static string Import(string path, string text)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path));
        File.WriteAllText(path, text);
        AssetDatabase.ImportAsset(path);
        return path;
    }

    /// <summary>A clip of one second, with the marker "step" at these times.</summary>
    public static void Clip(string path, bool loops, params float[] steps)
    {
        var events = steps.Select(time => new AnimationEvent { time = time, functionName = "Marker", stringParameter = "step" });
        AssetDatabase.CreateAsset(new AnimationClip { length = 1, isLooping = loops, events = events.ToArray() }, path);
    }

    /// <summary>An object with an imported machine and its controller.</summary>
    public static Actor Spawn(string path)
    {
        var body = new GameObject("actor");
        var (animator, actor) = (body.AddComponent<Animator>(), body.AddComponent<Actor>());
        animator.runtimeAnimatorController = AssetDatabase.LoadAssetAtPath<RuntimeAnimatorController>(Path.ChangeExtension(path, "controller"));
        Reflect.Set(actor, "machine", AssetDatabase.LoadAssetAtPath<StateMachineAsset>(path));
        Reflect.Set(actor, "animator", animator);
        return actor;
    }

    /// <summary>The state that is fading in, or else the current one.</summary>
    public static AnimatorStateInfo Shown(this Animator animator, int layer = 0) =>
        animator.IsInTransition(layer) ? animator.GetNextAnimatorStateInfo(layer) : animator.GetCurrentAnimatorStateInfo(layer);

    public static bool Shows(this Animator animator, string path, int layer = 0) => animator.Shown(layer).fullPathHash == Animator.StringToHash(path);

    public static void Frames(this Behaviour script, int count)
    {
        for (int frame = 0; frame < count; frame++) script.gameObject.Frame();
    }
}

sealed class Actor : StateMachineComponent
{
    [NonSerialized] public int Counted;

    public Animator Animator => gameObject.GetComponent<Animator>();

    protected override void Bind(Bindings bindings) => bindings.Action("count", _ => Counted++);
}
