using System.IO;
using Moveset.Unity;
using UnityEditor;
using UnityEngine;
using static Project;

/// <summary>What becomes of a .desm file under Assets.</summary>
static class Importing
{
    static string Playing(string clip) => Desm($"<state id='a'><animation clip='{clip}'/></state>");

    static bool Refers(string controller, string asset) => File.ReadAllText(controller).Contains(AssetDatabase.AssetPathToGUID(asset));

    public static void ALibraryIsNoError()
    {
        var library = Import("Assets/library/moves.desm", "<stateMachine><state id='a'><transition when='health == 0'/></state></stateMachine>");
        Expect(Logged() == "" && AssetDatabase.LoadAssetAtPath<TextAsset>(library) != null, "it is text");
        var user = Import("Assets/library/m.desm", Desm("<import>moves.desm</import><data><var name='health' type='int'/></data>"));
        Expect(AssetDatabase.LoadAssetAtPath<StateMachineAsset>(user) != null && !Logged().Contains("error"), "a machine can import it");
        Import(library, "<stateMachine><state id='a'></stateMachine>");
        Expect(Logged().StartsWith("error"), "damaged XML is still an error");
    }

    public static void TheNearestClipIsTakenUnlessAFolderIsNamed()
    {
        Clip("Assets/elf/clips/Sway.anim", true);
        AssetDatabase.AddObjectToAsset(new AnimationClip { name = "__preview__Sway" }, "Assets/orc/orc.glb");
        AssetDatabase.AddObjectToAsset(new AnimationClip { name = "Sway", isLooping = true }, "Assets/orc/orc.glb");
        var path = Import("Assets/elf/m.desm", Playing("Sway"));
        Expect(Refers("Assets/elf/m.controller", "Assets/elf/clips/Sway.anim"), "the elf's");
        AssetDatabase.ImportAsset("Assets/orc");
        Reflect.Set(AssetImporter.GetAtPath(path), "clipFolder", AssetDatabase.LoadAssetAtPath<DefaultAsset>("Assets/orc"));
        AssetDatabase.ImportAsset(path);
        var reference = $"{{fileID: 7400002, guid: {AssetDatabase.AssetPathToGUID("Assets/orc/orc.glb")}, type: 3}}";
        Expect(File.ReadAllText("Assets/elf/m.controller").Contains(reference), "the orc's, which no .meta file lists");
    }

    public static void ALoopThatDiffersIsReported()
    {
        Clip("Assets/loops/Once.anim", false);
        Import("Assets/loops/m.desm", Playing("Once"));
        Expect(Logged().Contains("`Once` plays once in loops/Once.anim"), "it is a warning");
    }

    public static void AControllerFollowsItsMachine()
    {
        Clip("Assets/from/Nod.anim", true);
        Clip("Assets/to/Nod.anim", true);
        Import("Assets/from/m.desm", Playing("Nod"));
        var guid = AssetDatabase.AssetPathToGUID("Assets/from/m.controller");
        AssetDatabase.MoveAsset("Assets/from/m.desm", "Assets/to/n.desm");
        Expect(AssetDatabase.GUIDToAssetPath(guid) == "Assets/to/n.controller" && !File.Exists("Assets/from/m.controller"), "it keeps its guid");
        Expect(Refers("Assets/to/n.controller", "Assets/to/Nod.anim"), "it is written again there");
    }

    public static void AControllerMadeByHandIsLeftAlone()
    {
        Directory.CreateDirectory("Assets/own");
        File.WriteAllText("Assets/own/m.controller", "by hand");
        Import("Assets/own/m.desm", Desm("<state id='a'/>"));
        AssetDatabase.MoveAsset("Assets/own/m.desm", "Assets/own/n.desm");
        Import("Assets/own/m.desm", Playing("Bow"));
        Expect(Logged().Contains("did not write") && File.ReadAllText("Assets/own/m.controller") == "by hand", "it is neither moved nor replaced");
    }

    public static void StandInLengthsAreFilledInFromTheProject()
    {
        Clip("Assets/lengths/Hop.anim", true);
        var mark = $" <!-- stand-in length: guid {AssetDatabase.AssetPathToGUID("Assets/lengths/Hop.anim")}, id 0 -->";
        var path = Import("Assets/lengths/m.desm", Desm($"<clip name='Hop' length='9'/>{mark}<state id='a'/>"));
        Menu("Assets/Moveset/Fill In Clip Lengths");
        Expect(File.ReadAllText(path) == Desm("<clip name='Hop' length='1'/><state id='a'/>"), "it has the clip's length");
    }
}
