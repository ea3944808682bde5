using System;
using System.Linq;
using System.Net.Sockets;
using System.Threading;
using UnityEditor;
using UnityEngine;
using static Project;

/// <summary>The component's inspector, with the real <c>moveset edit</c>.</summary>
static class Inspecting
{
    const string Open = "Open in the Moveset Editor";

    static string Draw(Actor actor, string click = null)
    {
        var inspector = (Editor)Activator.CreateInstance(Reflect.Types().Single(type => type.IsDefined(typeof(CustomEditor), false)));
        (inspector.target, GUILayout.Shown, GUILayout.Clicked) = (actor, "", click);
        inspector.OnInspectorGUI();
        return GUILayout.Shown;
    }

    static void Locate(string command)
    {
        EditorUtility.Picked = command;
        Menu("Assets/Moveset/Locate the moveset Command...");
    }

    static bool Listens(string address)
    {
        try
        {
            new TcpClient("127.0.0.1", new Uri(address).Port).Dispose();
            return true;
        }
        catch (SocketException)
        {
            return false;
        }
    }

    static Actor Twofold() => Spawn(Import("Assets/my hero/m.desm", Desm("<state id='a' parallel='true'><state id='legs'/><state id='arms'/></state>")));

    public static void TheInspectorShowsTheActiveStates()
    {
        var actor = Twofold();
        Expect(Draw(actor) == "", "it makes no instance");
        actor.Frames(1);
        Expect(Draw(actor).Contains("legs") && Draw(actor).Contains("arms"), "both regions show");
        actor.gameObject.SendMessage("OnDestroy");
        Expect(Draw(actor) == "", "a destroyed one shows nothing");
    }

    public static void TheButtonStartsOneServerWhichEndsWithUnity()
    {
        var actor = Twofold();
        try
        {
            Locate(Command);
            Draw(actor, Open);
            Draw(actor, Open);
            Expect(Application.Opened.Count == 2 && Application.Opened[0] == Application.Opened[1] && Listens(Application.Opened[0]), "one serves both");
        }
        finally
        {
            EditorApplication.Quit();
        }
        for (int tries = 0; tries < 600 && Listens(Application.Opened[0]); tries++) Thread.Sleep(100);
        Expect(!Listens(Application.Opened[0]), "it has ended");
    }

    public static void ACommandThatFailsIsReported()
    {
        var actor = Spawn(Import("Assets/failing/m.desm", Desm("<state id='a'/>")));
        Locate("/bin/false");
        Draw(actor, Open);
        Expect(Logged().Contains("gave no address"), "it is said");
    }
}
