using System;
using System.Collections.Generic;

namespace Moveset
{
    /// <summary>As much of Unity's Animator as the driver needs, so that it can be tested without Unity.</summary>
    internal interface IAnimator
    {
        int Hash(string name);
        void SetFloat(int parameter, float value);
        void CrossFade(int state, float fade, int layer, float offset);

        /// <summary>The state that is fading in, or else the current one, and how often it has played through.</summary>
        (int State, float Passes) Playing(int layer);
    }

    /// <summary>
    /// Plays an instance's animations on the controller that was generated from its machine.
    /// An Animator takes only the first cross-fade on a layer between two of its updates, and forgets its states when it is
    /// rebound. So the driver keeps each layer's last command, and issues it whenever the Animator shows anything else.
    /// </summary>
    internal sealed class AnimatorDriver
    {
        readonly Instance instance;
        readonly IAnimator animator;
        readonly Action<int, float> setLayerWeight;
        readonly Func<int, int, bool> canPlay;

        readonly List<Layer> layers = new List<Layer>();
        readonly Dictionary<(string, string), (Layer Layer, int Hash, int Y)> states =
            new Dictionary<(string, string), (Layer, int, int)>();

        // The markers that blends have sent in this frame.
        readonly List<(Layer, string)> heard = new List<(Layer, string)>();

        Machine machine;
        bool isHolding;

        enum Stage { Unused, Waiting, Issued, Taken }

        sealed class Layer
        {
            public int Index, SpeedParameter, State, YParameter;
            public AnimationCommand Command;
            public Stage Stage;

            /// <summary>Where the clip should be by now, and what is left of its fade, in seconds.</summary>
            public double Offset, Fade;

            /// <summary>What the Animator showed when the command was issued.</summary>
            public (int State, float Passes) Before;

            public bool HasNewValues, IsAwaited;
        }

        /// <param name="canPlay">Whether the Animator is running, and has this state on this layer.</param>
        public AnimatorDriver(Instance instance, IAnimator animator, Action<int, float> setLayerWeight = null, Func<int, int, bool> canPlay = null)
        {
            (this.instance, this.animator, this.setLayerWeight, this.canPlay) = (instance, animator, setLayerWeight, canPlay);
            instance.Animated += Play;
        }

        /// <summary>Keeps commands back until <see cref="Flush"/>, so that the last of a frame is the first that the Animator gets.</summary>
        public void Hold() => isHolding = true;

        /// <summary>Call it once in a frame, after the tick. Commands that come later are issued at once.</summary>
        public void Flush(float seconds)
        {
            isHolding = false;
            heard.Clear();
            foreach (var layer in layers)
            {
                if (layer.Stage == Stage.Unused) continue;
                Apply(layer);
                layer.Offset += seconds * layer.Command.Speed;
                layer.Fade = Math.Max(0, layer.Fade - seconds);
            }
        }

        /// <summary>Call it once in a frame, before the tick.</summary>
        public void ReportEnds()
        {
            foreach (var layer in layers)
            {
                if (!layer.IsAwaited || !CanPlay(layer) || !HasTaken(layer)) continue;
                if (Math.Abs(animator.Playing(layer.Index).Passes) < 1) continue;
                layer.IsAwaited = false;
                instance.SendClipEvent(layer.Command.Token, "finished");
            }
        }

        /// <summary>The layer that the state with this hash owns and plays on, or -1.</summary>
        public int LayerOf(int state)
        {
            foreach (var layer in layers)
            {
                if (layer.Stage != Stage.Unused && layer.State == state && HasTaken(layer)) return layer.Index;
            }
            return -1;
        }

        /// <summary>Whether the owner of a layer plays a blend.</summary>
        public bool IsBlend(int layer) => layers[layer].Command.BlendClip != null;

        /// <summary>Sends a marker of the clip that plays on a layer.</summary>
        public void Mark(int layer, string marker)
        {
            // A blend may hold one clip at two speeds, and each of them fires.
            if (IsBlend(layer))
            {
                if (heard.Contains((layers[layer], marker))) return;
                heard.Add((layers[layer], marker));
            }
            instance.SendClipEvent(layers[layer].Command.Token, marker);
        }

        void Learn()
        {
            machine = instance.Machine;
            layers.Clear();
            states.Clear();
            var parts = machine.UnityStates();
            for (int i = 0; i + 2 < parts.Length; i += 3)
            {
                // Each layer begins with its empty state.
                var (path, isEmpty) = (parts[i + 2], parts[i + 1] == "/" && (i == 0 || parts[i] != parts[i - 3]));
                if (isEmpty) layers.Add(new Layer { Index = layers.Count, SpeedParameter = animator.Hash(path.Split('.')[0] + " speed") });
                states[(parts[i], isEmpty ? null : parts[i + 1])] = (layers[layers.Count - 1], animator.Hash(path), animator.Hash(path + "/y"));
            }
        }

        void Play(AnimationCommand command)
        {
            if (machine != instance.Machine) Learn();
            // After a reload, a layer that the machine has lost is told to stop.
            if (!states.TryGetValue((command.Layer, command.State), out var state)) return;
            var layer = state.Layer;
            (layer.Command, layer.Offset, layer.HasNewValues) = (command, Offset(command), true);
            if (!command.Continues || layer.Stage == Stage.Unused)
            {
                (layer.State, layer.YParameter, layer.Fade, layer.Stage) = (state.Hash, state.Y, command.Fade, Stage.Waiting);
                layer.IsAwaited = command.Clip != null && !command.Looping;
            }
            if (!isHolding) Apply(layer);
        }

        bool CanPlay(Layer layer) => canPlay == null || canPlay(layer.Index, layer.State);

        void Apply(Layer layer)
        {
            if (!CanPlay(layer))
            {
                // The clip stands still while the machine goes on, so it must be set right afterwards.
                (layer.Stage, layer.HasNewValues) = (Stage.Waiting, true);
                return;
            }
            SetValues(layer);
            if (HasTaken(layer)) return;
            (layer.Stage, layer.Before) = (Stage.Issued, animator.Playing(layer.Index));
            var offset = layer.Command.Looping ? layer.Offset : Math.Max(0, layer.Offset);
            animator.CrossFade(layer.State, (float)layer.Fade, layer.Index, (float)offset);
        }

        /// <summary>A rebind resets these without a sign, so each that is not the controller's default is written in every frame.</summary>
        void SetValues(Layer layer)
        {
            var (command, isNew) = (layer.Command, layer.HasNewValues);
            layer.HasNewValues = false;
            var speed = command.Clip == null ? 1 : command.Speed;
            if (isNew || speed != 1) animator.SetFloat(layer.SpeedParameter, speed);
            // A blend's parameter has the name of its state.
            if (command.BlendClip != null) animator.SetFloat(layer.State, command.BlendValue);
            if (!float.IsNaN(command.BlendValueY)) animator.SetFloat(layer.YParameter, command.BlendValueY);
            // A layer that has lost its owner fades out at the weight that it had. Unity's base layer has no weight.
            if (command.Clip == null || layer.Index == 0) return;
            if (isNew || command.Weight != 1) setLayerWeight?.Invoke(layer.Index, command.Weight);
        }

        /// <summary>Whether the Animator plays the layer's command, and not another state or an earlier run of the same one.</summary>
        bool HasTaken(Layer layer)
        {
            if (layer.Stage == Stage.Waiting) return false;
            var now = animator.Playing(layer.Index);
            if (now.State != layer.State) layer.Stage = Stage.Issued;
            // What it shows changes only in an update, and an update takes the cross-fade that waits.
            else if (now != layer.Before) layer.Stage = Stage.Taken;
            return layer.Stage == Stage.Taken;
        }

        /// <summary>Seconds into the state's motion. A blend tree is as long as the weighted mean of its clips.</summary>
        static float Offset(in AnimationCommand command)
        {
            if (double.IsNaN(command.NormalizedTime)) return command.Time;
            double length = 0, share = command.NormalizedTime;
            for (int i = 0; i < command.Clips.Count; i++)
            {
                var clip = command.Clips[i];
                length += clip.Weight * clip.Length / Math.Abs(clip.Speed);
            }
            // The machine counts a clip that is played backwards down from 0, and Unity from its end.
            if (command.Looping) share -= Math.Floor(share);
            else if (share < 0 || (share == 0 && command.Speed < 0)) share = Math.Max(0, 1 + share);
            return (float)(share * length);
        }
    }
}
