using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace UnityEngine
{
    /// <summary>
    /// A stand-in for Unity's Animator, which plays a real .controller file. It keeps to these rules:
    /// - A cross-fade changes nothing until the next update, and later ones on its layer before then are dropped without a word.
    ///   Unity's manual is silent on this; Animancer's reports it, under "Reliability".
    /// - During a transition the current state is the one that fades out. A state can fade into itself.
    /// - Every clip that has weight fires its events: each one in a blend, and one that is fading out.
    /// - Whether a clip loops is a setting of the clip, and normalized time runs on past 1 in either case.
    /// - A disabled Animator stands still, and drops commands with a warning. It is rebound unless it keeps its state.
    /// - A rebind resets states, parameters and layer weights. So does a new controller.
    /// </summary>
    public class Animator : Behaviour
    {
        public bool keepAnimatorStateOnDisable;

        RuntimeAnimatorController controller;
        Dictionary<int, float> floats;
        Layer[] layers = { };

        sealed class Run
        {
            public ControllerState State;
            public float Passes;

            public AnimatorStateInfo Info => new AnimatorStateInfo { fullPathHash = StringToHash(State.Path), normalizedTime = Passes };
        }

        sealed class Layer
        {
            public Run Current, Next;
            public float Weight = 1, FadeLeft;
            public (ControllerState State, float Fade, float Offset)? Request;
        }

        public RuntimeAnimatorController runtimeAnimatorController
        {
            get => controller;
            set { controller = value; Rebind(); }
        }

        public int layerCount => layers.Length;

        /// <summary>For tests: how many cross-fades it has taken.</summary>
        public int Fades { get; private set; }

        /// <summary>CRC-32, as in Unity.</summary>
        public static int StringToHash(string name)
        {
            var crc = ~0u;
            foreach (var next in Encoding.UTF8.GetBytes(name))
            {
                crc ^= next;
                for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
            }
            return (int)~crc;
        }

        public void Rebind()
        {
            floats = controller?.Parameters.ToDictionary(it => StringToHash(it.Key), it => it.Value);
            layers = controller?.Defaults.Select(state => new Layer { Current = new Run { State = state } }).ToArray() ?? new Layer[0];
        }

        public bool HasState(int layerIndex, int stateID) => Find(layerIndex, stateID) != null;
        public bool IsInTransition(int layerIndex) => layers[layerIndex].Next != null;
        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => layers[layerIndex].Current.Info;
        public AnimatorStateInfo GetNextAnimatorStateInfo(int layerIndex) => layers[layerIndex].Next?.Info ?? default;
        public void GetCurrentAnimatorClipInfo(int layerIndex, List<AnimatorClipInfo> clips) => Fill(clips, layers[layerIndex].Current);
        public void GetNextAnimatorClipInfo(int layerIndex, List<AnimatorClipInfo> clips) => Fill(clips, layers[layerIndex].Next);
        public float GetFloat(string name) => floats[StringToHash(name)];
        public float GetLayerWeight(int layerIndex) => layers[layerIndex].Weight;

        public void SetLayerWeight(int layerIndex, float weight)
        {
            if (IsPlaying()) layers[layerIndex].Weight = weight;
        }

        public void SetFloat(int id, float value)
        {
            if (!IsPlaying()) return;
            if (floats.ContainsKey(id)) floats[id] = value;
            else Debug.LogWarning($"Parameter 'Hash {id}' does not exist.");
        }

        public void CrossFadeInFixedTime(int stateHashName, float fixedTransitionDuration, int layer, float fixedTimeOffset)
        {
            if (!IsPlaying()) return;
            var state = Find(layer, stateHashName);
            if (state == null) Debug.LogWarning("Animator.GotoState: State could not be found");
            else layers[layer].Request ??= (state, fixedTransitionDuration, fixedTimeOffset);
        }

        public void Update(float deltaTime)
        {
            if (!isActiveAndEnabled)
            {
                if (!keepAnimatorStateOnDisable) Rebind();
                return;
            }
            var fired = new List<AnimationEvent>();
            foreach (var layer in layers)
            {
                if (layer.Request is var (state, fade, offset))
                {
                    (layer.Current, layer.Request, layer.FadeLeft) = (layer.Next ?? layer.Current, null, fade);
                    layer.Next = new Run { State = state, Passes = offset / Length(state) };
                    if (fade <= 0) (layer.Current, layer.Next) = (layer.Next, null);
                    Fades++;
                }
                Advance(layer.Current, deltaTime, fired);
                if (layer.Next == null) continue;
                Advance(layer.Next, deltaTime, fired);
                layer.FadeLeft -= deltaTime;
                if (layer.FadeLeft <= 0) (layer.Current, layer.Next) = (layer.Next, null);
            }
            foreach (var each in fired) gameObject.SendMessage(each.functionName, each);
        }

        bool IsPlaying()
        {
            if (!isActiveAndEnabled || controller == null) Debug.LogWarning("Animator is not playing an AnimatorController");
            return isActiveAndEnabled && controller != null;
        }

        ControllerState Find(int layer, int hash) => controller?.States.Find(it => it.Layer == layer && StringToHash(it.Path) == hash);

        /// <summary>A state without a clip lasts a second.</summary>
        float Length(ControllerState state) => Mix(state).Sum(it => it.weight * (it.clip?.length ?? 1));

        void Fill(List<AnimatorClipInfo> clips, Run run)
        {
            clips.Clear();
            if (run != null) clips.AddRange(Mix(run.State).Where(it => it.clip != null));
        }

        /// <summary>The clips that have weight. Only blends along a line are weighed.</summary>
        IEnumerable<AnimatorClipInfo> Mix(ControllerState state)
        {
            var (motions, value) = (state.Motions, state.BlendParameter == null ? 0 : GetFloat(state.BlendParameter));
            for (int i = 0; i < motions.Count; i++)
            {
                var (at, other) = (motions[i].Threshold, value < motions[i].Threshold ? i - 1 : i + 1);
                var weight = other < 0 || other == motions.Count ? 1 : 1 - (value - at) / (motions[other].Threshold - at);
                if (weight > 0) yield return new AnimatorClipInfo { clip = motions[i].Clip, weight = weight };
            }
        }

        void Advance(Run run, float seconds, List<AnimationEvent> fired)
        {
            var from = run.Passes;
            run.Passes += seconds * GetFloat(run.State.SpeedParameter) / Length(run.State);
            foreach (var info in Mix(run.State).Where(it => it.clip != null))
            {
                foreach (var each in info.clip.events)
                {
                    var at = each.time / info.clip.length;
                    if (info.clip.isLooping) at += (float)Math.Ceiling(from - at);
                    if (from <= at && at < run.Passes) fired.Add(each.FiredBy(run.Info, info));
                }
            }
        }
    }

    public struct AnimatorStateInfo
    {
        public int fullPathHash;
        public float normalizedTime;
    }

    public struct AnimatorClipInfo
    {
        public AnimationClip clip;
        public float weight;
    }
}
