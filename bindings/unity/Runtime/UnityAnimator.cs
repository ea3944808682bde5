using System;
using System.Collections.Generic;
using UnityEngine;

namespace Moveset.Unity
{
    /// <summary>Joins an instance to a real Animator.</summary>
    sealed class UnityAnimator : IAnimator
    {
        // Those that are keeping commands back.
        static readonly HashSet<UnityAnimator> Holding = new HashSet<UnityAnimator>();

        readonly Animator animator;
        readonly AnimatorDriver driver;

        public UnityAnimator(Animator animator, Instance instance)
        {
            this.animator = animator;
            // The machine keeps its states while the object is inactive, so the Animator must too.
            animator.keepAnimatorStateOnDisable = true;
            driver = new AnimatorDriver(instance, this, SetLayerWeight, CanPlay);
        }

        public void Hold()
        {
            driver.Hold();
            Holding.Add(this);
        }

        public void Flush(float seconds)
        {
            Holding.Remove(this);
            driver.Flush(seconds);
        }

        public void ReportEnds() => driver.ReportEnds();

        public int Hash(string name) => Animator.StringToHash(name);

        public void SetFloat(int parameter, float value) => animator.SetFloat(parameter, value);

        public void CrossFade(int state, float fade, int layer, float offset) =>
            animator.CrossFadeInFixedTime(state, fade, layer, offset);

        public (int State, float Passes) Playing(int layer)
        {
            var info = animator.IsInTransition(layer)
                ? animator.GetNextAnimatorStateInfo(layer)
                : animator.GetCurrentAnimatorStateInfo(layer);
            return (info.fullPathHash, info.normalizedTime);
        }

        /// <summary>Unity fires the events of every clip that has weight. The machine hears one clip on each layer.</summary>
        public void Mark(AnimationEvent marker)
        {
            var layer = driver.LayerOf(marker.animatorStateInfo.fullPathHash);
            if (layer < 0 || IsOfEarlierRun(layer, marker.animatorStateInfo)) return;
            if (!driver.IsBlend(layer) || IsOfHeaviestClip(layer, marker)) driver.Mark(layer, marker.stringParameter);
        }

        /// <summary>A state that is entered again fades into itself, and only the time tells its two runs apart.</summary>
        bool IsOfEarlierRun(int layer, AnimatorStateInfo source)
        {
            if (!animator.IsInTransition(layer)) return false;
            var (old, next) = (animator.GetCurrentAnimatorStateInfo(layer), animator.GetNextAnimatorStateInfo(layer));
            return old.fullPathHash == source.fullPathHash
                && Math.Abs(source.normalizedTime - old.normalizedTime) < Math.Abs(source.normalizedTime - next.normalizedTime);
        }

#if UNITY_2021_3_OR_NEWER
        readonly List<AnimatorClipInfo> clips = new List<AnimatorClipInfo>();
        bool hasWarned;

        // A component that is disabled after its FixedUpdate, as on a death, gets no Update. Its last clip must still play.
        static UnityAnimator() => Application.onBeforeRender += () =>
        {
            foreach (var forgotten in Holding) forgotten.driver.Flush(0);
            Holding.Clear();
        };

        void SetLayerWeight(int layer, float weight) => animator.SetLayerWeight(layer, weight);

        /// <summary>Unity would log a warning for each call that it cannot follow, in every frame.</summary>
        bool CanPlay(int layer, int state)
        {
            if (animator == null || !animator.isActiveAndEnabled) return false;
            if (animator.runtimeAnimatorController != null && layer < animator.layerCount && animator.HasState(layer, state)) return true;
            if (!hasWarned) Debug.LogWarning($"The Animator of {animator.name} lacks a state of its machine; give it the controller that was generated from the machine", animator);
            hasWarned = true;
            return false;
        }

        /// <summary>The Animator is asked, since an override controller may play clips of other names than the machine's.</summary>
        bool IsOfHeaviestClip(int layer, AnimationEvent marker)
        {
            if (animator.IsInTransition(layer)) animator.GetNextAnimatorClipInfo(layer, clips);
            else animator.GetCurrentAnimatorClipInfo(layer, clips);
            var heaviest = marker.animatorClipInfo.clip;
            var most = 0f;
            foreach (var clip in clips)
            {
                if (clip.weight > most) (heaviest, most) = (clip.clip, clip.weight);
            }
            return heaviest == marker.animatorClipInfo.clip;
        }
#else
        // Outside Unity, this folder compiles against no more of Unity's API than the first release used.
        void SetLayerWeight(int layer, float weight) { }

        bool CanPlay(int layer, int state) => true;

        bool IsOfHeaviestClip(int layer, AnimationEvent marker) => true;
#endif
    }
}
