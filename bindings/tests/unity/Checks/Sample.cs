using Moveset.Samples;
using UnityEditor;
using UnityEngine;
using static Project;

/// <summary>The package's sample, as its README tells a person to use it.</summary>
static class Sample
{
    public static void TheKnightIsBuiltAndPlays()
    {
        const string Folder = "Assets/Samples/Moveset/0.1.0/Knight";
        Import($"{Folder}/Editor/KnightBuilder.cs", "");
        Import($"{Folder}/knight.desm", Read("bindings/unity/Samples~/Knight/knight.desm"));
        Logged();
        Menu("GameObject/Moveset/Sample Knight");
        Expect(Logged() == "", "every clip is there, and loops as the machine says");
        var knight = ((GameObject)Selection.activeObject).GetComponent<Knight>();
        var animator = knight.gameObject.GetComponent<Animator>();
        void Press(KeyCode key, int frames)
        {
            Event.current = new Event { type = EventType.KeyDown, keyCode = key };
            knight.gameObject.SendMessage("OnGUI");
            knight.Frames(frames);
            (Event.current.type, GUILayout.Shown) = (EventType.KeyUp, "");
            knight.gameObject.SendMessage("OnGUI");
        }

        Press(KeyCode.D, 50);
        Expect(knight.transform.position.x > 2 && animator.GetFloat("Base Layer.alive.ground.move") == 4, "it runs");
        Press(KeyCode.J, 10);
        Press(KeyCode.J, 60);
        Expect(GUILayout.Shown.Contains("strikes 2") && animator.Shows("Base Layer.alive.ground.move"), "both blows land");
        Press(KeyCode.Space, 15);
        Expect(knight.transform.position.y > 0.5f && animator.Shows("Base Layer.alive.jump"), "it jumps");
        knight.Frames(40);
        Press(KeyCode.K, 5);
        Press(KeyCode.H, 30);
        Expect(GUILayout.Shown.Contains("Health 3"), "a roll dodges");
        for (int hit = 0; hit < 3; hit++) Press(KeyCode.H, 5);
        Expect(animator.Shows("Base Layer.down"), "three hits fell it");
        knight.Frames(160);
        Expect(knight.Instance.IsActive("move") && knight.Instance["health"].AsInt == 3, "it gets up");
    }
}
