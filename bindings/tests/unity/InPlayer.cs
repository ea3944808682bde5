using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Moveset;
using Moveset.Unity;
using UnityEngine;

/// <summary>The package as a player has it, with the player's library. It runs in the project that the editor's checks leave.</summary>
static class InPlayer
{
    static void Main()
    {
        // A static link needs every declared function, even one that is never called.
        foreach (var type in typeof(Machine).Assembly.GetTypes().Where(type => !type.ContainsGenericParameters)) Marshal.PrelinkAll(type);

        var body = new GameObject("hero");
        var (animator, hero) = (body.AddComponent<Animator>(), body.AddComponent<StateMachineComponent>());
        animator.runtimeAnimatorController = new RuntimeAnimatorController("Assets/hero/hero.controller", _ => null);
        Reflect.Set(hero, "machine", StateMachineAsset.Import("Assets/hero/hero.desm", File.ReadAllBytes));
        Reflect.Set(hero, "animator", animator);
        body.Frame();
        hero.Instance.Send("dodge");
        body.Frame();
        if (animator.GetNextAnimatorStateInfo(0).fullPathHash != Animator.StringToHash("Base Layer.alive.body.dodge")) throw new Exception("the hero does not roll");

        using var link = new DebugLink();
        link.Visit(hero.Instance, "hero");
        if (link.Update() || link.NeedsReload(hero.Globals)) throw new Exception("an editor is attached to a player");
        try
        {
            hero.Globals.ExportUnityController("Assets/other.controller");
            throw new Exception("a player has written a controller");
        }
        catch (NotSupportedException)
        {
            Console.WriteLine("ok: a player");
        }
    }
}
