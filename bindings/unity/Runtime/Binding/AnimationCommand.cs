using System;
using System.Collections.Generic;

namespace Moveset
{
    /// <summary>One of the clips of an <see cref="AnimationCommand"/>.</summary>
    public readonly struct WeightedClip
    {
        public readonly string Name;

        /// <summary>Its share of the blend, its own rate there, and its seconds, which are NaN unless they are declared.</summary>
        public readonly float Weight, Speed, Length;

        internal unsafe WeightedClip(in MovesetWeightedClip it) =>
            (Name, Weight, Speed, Length) = (Text.Name(it.name), it.weight, it.speed, it.length);
    }

    /// <summary>What to play on one layer.</summary>
    public readonly struct AnimationCommand
    {
        public readonly string Layer;

        /// <summary>The path of the state that owns the layer, and its clip. Both are null if none does.</summary>
        public readonly string State, Clip;

        /// <summary>For a blend, the second heaviest of its clips; otherwise null.</summary>
        public readonly string BlendClip;

        public readonly float BlendWeight, BlendValue;

        /// <summary>Seconds in which to fade in, how fast to play, and seconds into the clip at which to begin.</summary>
        public readonly float Fade, Speed, Time;

        public readonly bool Looping, RootMotion;

        /// <summary>Whether it plays already, and only its weights or its speed have changed.</summary>
        public readonly bool Continues;

        public readonly ulong Token;

        /// <summary>The weight of the layer, from 0 to 1.</summary>
        public readonly float Weight;

        /// <summary>For a blend in a plane, its second value; otherwise NaN.</summary>
        public readonly float BlendValueY;

        /// <summary>The time in 64 bits; and in lengths of the clip, which is NaN unless the machine declares those.</summary>
        public readonly double PreciseTime, NormalizedTime;

        /// <summary>Every clip that has weight. The next command fills the same list, so copy what you keep.</summary>
        public readonly IReadOnlyList<WeightedClip> Clips;

        /// <summary>The member that it is for, if it comes from a crowd.</summary>
        public readonly Member Member;

        [ThreadStatic] static List<WeightedClip> clips;

        internal unsafe AnimationCommand(in MovesetAnimation it)
        {
            (Layer, State) = (Text.Name(it.layer), Text.Name(it.state));
            (Clip, BlendClip) = (Text.Name(it.clip), Text.Name(it.blend_clip));
            (BlendWeight, BlendValue, Fade, Speed, Time) = (it.blend_weight, it.blend_value, it.fade, it.speed, it.time);
            (Looping, RootMotion, Continues, Token) = (it.looping, it.root_motion, it.continues, it.token);
            (Weight, BlendValueY, PreciseTime, NormalizedTime) = (it.weight, it.blend_value_y, it.precise_time, it.normalized_time);
            Member = new Member(it.member);
            Clips = clips ??= new List<WeightedClip>();
            clips.Clear();
            for (int i = 0; i < it.clip_count; i++) clips.Add(new WeightedClip(it.clips[i]));
        }
    }
}
