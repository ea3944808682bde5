using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Moveset.Samples
{
    /// <summary>Makes a knight out of boxes, and its clips. A game has a model with clips in place of this.</summary>
    static class KnightBuilder
    {
        const string Body = "Body", Arm = "Body/Arm", Left = "Body/Left Leg", Right = "Body/Right Leg";

        [MenuItem("GameObject/Moveset/Sample Knight")]
        static void Build()
        {
            // The Package Manager copies a sample into a folder that is named after the package's version.
            var paths = AssetDatabase.GetAllAssetPaths();
            var builder = paths.First(path => path.EndsWith("/Editor/KnightBuilder.cs"));
            var folder = builder.Substring(0, builder.Length - "/Editor/KnightBuilder.cs".Length);
            AddClips(folder);
            // This writes the controller again, now that its clips are there.
            AssetDatabase.ImportAsset($"{folder}/knight.desm", ImportAssetOptions.ForceUpdate);

            var knight = new GameObject("Knight");
            var body = Limb(knight.transform, "Body", new Vector3(0, 0.8f, 0), new Vector3(0.5f, 0.7f, 0.3f), 1);
            Limb(body, "Head", new Vector3(0, 0.75f, 0), new Vector3(0.3f, 0.3f, 0.3f), 1);
            Limb(body, "Arm", new Vector3(0.35f, 0.6f, 0), new Vector3(0.12f, 1.1f, 0.12f), -1);
            Limb(body, "Left Leg", new Vector3(-0.14f, 0, 0), new Vector3(0.2f, 0.8f, 0.2f), -1);
            Limb(body, "Right Leg", new Vector3(0.14f, 0, 0), new Vector3(0.2f, 0.8f, 0.2f), -1);
            knight.transform.forward = new Vector3(1, 0, 0);

            var animator = knight.AddComponent<Animator>();
            animator.runtimeAnimatorController = AssetDatabase.LoadAssetAtPath<RuntimeAnimatorController>($"{folder}/knight.controller");
            var fields = new SerializedObject(knight.AddComponent<Knight>());
            fields.FindProperty("machine").objectReferenceValue = AssetDatabase.LoadAssetAtPath<Object>($"{folder}/knight.desm");
            fields.FindProperty("animator").objectReferenceValue = animator;
            fields.ApplyModifiedProperties();
            Undo.RegisterCreatedObjectUndo(knight, "Create Knight");
            Selection.activeObject = knight;
        }

        /// <summary>A joint, with a box that stands on it or, with a <paramref name="side"/> of -1, hangs from it.</summary>
        static Transform Limb(Transform parent, string name, Vector3 place, Vector3 size, int side)
        {
            var (joint, box) = (new GameObject(name).transform, GameObject.CreatePrimitive(PrimitiveType.Cube).transform);
            joint.SetParent(parent, false);
            box.SetParent(joint, false);
            (joint.localPosition, box.localPosition, box.localScale) = (place, new Vector3(0, side * size.y / 2, 0), size);
            return joint;
        }

        static void AddClips(string folder)
        {
            // Each joint turns about one axis, through evenly spaced angles.
            void Add(string name, float length, bool loops, float? impact, params (string Joint, char Axis, float[] Angles)[] turns)
            {
                var path = $"{folder}/{name}.anim";
                if (File.Exists(path)) return;
                var clip = new AnimationClip();
                foreach (var (joint, axis, angles) in turns)
                {
                    foreach (var each in "xyz")
                    {
                        var keys = angles.Select((angle, i) => new Keyframe(length * i / (angles.Length - 1), each == axis ? angle : 0));
                        clip.SetCurve(joint, typeof(Transform), $"localEulerAnglesRaw.{each}", new AnimationCurve(keys.ToArray()));
                    }
                }
                var settings = AnimationUtility.GetAnimationClipSettings(clip);
                settings.loopTime = loops;
                AnimationUtility.SetAnimationClipSettings(clip, settings);
                if (impact != null)
                {
                    var marker = new AnimationEvent { time = impact.Value, functionName = "Marker", stringParameter = "impact" };
                    AnimationUtility.SetAnimationEvents(clip, new[] { marker });
                }
                AssetDatabase.CreateAsset(clip, path);
            }

            (string, char, float[]) Pitch(string joint, params float[] angles) => (joint, 'x', angles);

            Add("Idle", 2, true, null, Pitch(Arm, -20, -26, -20));
            Add("Walk", 1, true, null, Pitch(Left, 25, -25, 25), Pitch(Right, -25, 25, -25), Pitch(Arm, -10, -35, -10));
            Add("Run", 0.6f, true, null, Pitch(Left, 50, -50, 50), Pitch(Right, -50, 50, -50), Pitch(Arm, 10, -60, 10), Pitch(Body, 12, 12));
            Add("Slash", 0.6f, false, 0.3f, Pitch(Arm, -20, -190, -70, -30, -20), Pitch(Body, 0, -8, 15, 10, 0));
            Add("Spin", 0.7f, false, 0.35f, Pitch(Arm, -60, -90, -90, -20), (Body, 'y', new float[] { 0, 360 }));
            Add("Jump", 0.4f, false, null, Pitch(Left, 0, -60), Pitch(Right, 0, 30), Pitch(Arm, -20, -120));
            Add("Roll", 0.5f, false, null, Pitch(Body, 0, 360), Pitch(Left, 0, -120, 0), Pitch(Right, 0, -120, 0));
            Add("Hurt", 0.4f, false, null, Pitch(Body, 0, -30, -10, 0));
            Add("Fall", 0.6f, false, null, Pitch(Body, 0, -90), Pitch(Arm, -20, -170));
        }
    }
}
