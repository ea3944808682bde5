// Stand-ins for clips and controllers.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace UnityEngine
{
    public class AvatarMask : Object { }

    public class AnimationClip : Object
    {
        public float length;
        public bool isLooping;
        public AnimationEvent[] events = { };

        public void SetCurve(string relativePath, Type type, string propertyName, AnimationCurve curve) =>
            length = Math.Max(length, curve.keys.Last().time);
    }

    public class AnimationCurve
    {
        public readonly Keyframe[] keys;

        public AnimationCurve(params Keyframe[] keys) => this.keys = keys;
    }

    public readonly struct Keyframe
    {
        public readonly float time, value;

        public Keyframe(float time, float value) => (this.time, this.value) = (time, value);
    }

    public class AnimationEvent
    {
        public float time;
        public string functionName, stringParameter;

        public AnimatorStateInfo animatorStateInfo { get; private set; }
        public AnimatorClipInfo animatorClipInfo { get; private set; }

        internal AnimationEvent FiredBy(AnimatorStateInfo state, AnimatorClipInfo clip) =>
            new AnimationEvent { functionName = functionName, stringParameter = stringParameter, animatorStateInfo = state, animatorClipInfo = clip };
    }

    sealed class ControllerState
    {
        public int Layer;
        public string Path, SpeedParameter, BlendParameter;
        public List<(AnimationClip Clip, float Threshold)> Motions;
    }

    /// <summary>The layers, states and parameters of a .controller file.</summary>
    public class RuntimeAnimatorController : Object
    {
        internal readonly Dictionary<string, float> Parameters;
        internal readonly List<ControllerState> States = new List<ControllerState>(), Defaults = new List<ControllerState>();

        readonly Dictionary<string, string[]> objects;
        readonly Dictionary<string, ControllerState> byReference = new Dictionary<string, ControllerState>();
        readonly Func<string, AnimationClip> clipOf;

        /// <param name="clipOf">Gives the clip for a reference as the file has it, or null.</param>
        public RuntimeAnimatorController(string path, Func<string, AnimationClip> clipOf)
        {
            const string Root = "{fileID: 9100000}";
            this.clipOf = clipOf;
            objects = File.ReadAllText(path).Split(new[] { "\n--- " }, StringSplitOptions.None).Skip(1).Select(it => it.Split('\n'))
                .ToDictionary(lines => "{fileID: " + lines[0].Split('&')[1] + "}");
            Parameters = Values(Root, "  - m_Name").Zip(Numbers(Root, "    m_DefaultFloat"), (name, value) => (name, value))
                .ToDictionary(it => it.name, it => it.value);
            foreach (var machine in Values(Root, "    m_StateMachine"))
            {
                Read(machine, "");
                Defaults.Add(byReference[Field(machine, "m_DefaultState")]);
            }
        }

        IEnumerable<string> Values(string id, string key) =>
            objects[id].Where(line => line.StartsWith(key + ": ")).Select(line => line.Substring(key.Length + 2).Trim('"'));

        IEnumerable<float> Numbers(string id, string key) => Values(id, key).Select(it => float.Parse(it, CultureInfo.InvariantCulture));

        string Field(string id, string key) => Values(id, "  " + key).Single();

        void Read(string machine, string outer)
        {
            var path = outer + Field(machine, "m_Name") + ".";
            foreach (var id in Values(machine, "    m_State"))
            {
                var motion = Field(id, "m_Motion");
                var state = new ControllerState { Layer = Defaults.Count, Path = path + Field(id, "m_Name"), SpeedParameter = Field(id, "m_SpeedParameter") };
                state.Motions = new List<(AnimationClip, float)> { (clipOf(motion), 0) };
                if (objects.ContainsKey(motion))
                {
                    state.BlendParameter = Field(motion, "m_BlendParameter");
                    state.Motions = Values(motion, "    m_Motion").Zip(Numbers(motion, "    m_Threshold"), (clip, at) => (clipOf(clip), at)).ToList();
                }
                States.Add(byReference[id] = state);
            }
            foreach (var inner in Values(machine, "    m_StateMachine")) Read(inner, path);
        }
    }
}
