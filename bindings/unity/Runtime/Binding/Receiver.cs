using System;
using System.Runtime.CompilerServices;

namespace Moveset
{
    /// <summary>What the callbacks and collected actions of an instance, a group or a crowd work on.</summary>
    internal unsafe class Receiver
    {
        /// <summary>It is held so that no finalizer frees it during its own call.</summary>
        public Resource Owner;

        /// <summary>During a reload, the actions of both machines may run.</summary>
        public BoundMachine Bound, Next;

        public object Game;
        public Action<AnimationCommand> Animated;
        public Action<string> Tracer;

        /// <summary>Whether its calls are made by the members of a crowd.</summary>
        public bool HasMembers;

        /// <summary>Whether its collected actions are being played. The library then no longer knows that it is busy.</summary>
        public bool IsPlaying;

        /// <summary>The group that an instance is in, and its place there.</summary>
        public InstanceGroup Group;
        public int Place;

        /// <summary>The <c>game</c> pointer of an instance, which tells it from the others in its group.</summary>
        public void* Key;

        /// <summary>Whose callback this is. Only a group gives another than itself.</summary>
        public virtual Receiver Find(void* key) => this;

        public virtual object GameOf(ulong member) => Game;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Bindings.Handler HandlerOf(void* user) => Bound.HandlerOf(user) ?? Next.HandlerOf(user);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void CheckIdle()
        {
            if (IsPlaying || (Group != null && Group.IsPlaying(Place))) throw Busy();
        }

        public static MovesetException Busy() => new MovesetException(
            ErrorCode.Busy, "it is in the middle of a call: a collected action cannot use an instance, group or crowd that the call has stepped");

        /// <summary>Makes the call <paramref name="reload"/>, and says what had to move.</summary>
        public string[] Reload(BoundMachine machine, Reloader reload)
        {
            var (id, outer) = (Resource.IdOf(machine, nameof(machine)), Next);
            var frame = Frame.Enter(this);
            Next = outer ?? machine;
            byte* changes;
            int status = reload(Owner.Id, id, &changes);
            try
            {
                return Text.Lines(frame.Leave(status, changes));
            }
            finally
            {
                // An action that fails does not undo the change of machine.
                var hasChanged = (ErrorCode)status != ErrorCode.BadHandle && (ErrorCode)status != ErrorCode.Busy;
                (Bound, Next) = (hasChanged ? machine : Bound, outer);
            }
        }

        public delegate int Reloader(ulong owner, ulong bound, byte** changes);
    }
}
