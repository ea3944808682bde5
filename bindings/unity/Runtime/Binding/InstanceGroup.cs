using System;
using System.Collections.Generic;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>Instances of any machines, which one call ticks in the order of their adding. A group does not dispose of them.</summary>
    public sealed unsafe class InstanceGroup
    {
        readonly Places places = new Places();

        // The library reads these during a tick, so a removal only writes a 0, and the next tick closes the gaps.
        ulong[] ids = new ulong[0];
        bool hasChanged, isTicking;
        int tickedCount;

        public int Count { get; private set; }

        /// <summary>Whether the collected actions of a tick are being played, and that tick has reached or will reach this place.</summary>
        internal bool IsPlaying(int place) => places.IsPlaying && place < tickedCount;

        /// <summary>An instance is in at most one group, so it leaves any other. If a tick is under way, it waits for the next.</summary>
        public void Add(Instance instance)
        {
            var receiver = Require.Given(instance, nameof(instance)).Receiver;
            if (instance.IsClosed) throw new ObjectDisposedException(nameof(instance));
            if (receiver.HasMembers) throw new ArgumentException("a crowd's member is ticked by its crowd", nameof(instance));
            if (receiver.Group == this) return;
            receiver.Group?.Remove(instance);
            (receiver.Group, receiver.Place) = (this, places.All.Count);
            places.All.Add(receiver);
            (Count, hasChanged) = (Count + 1, true);
        }

        /// <summary>Says whether it was there. Disposing of an instance removes it too.</summary>
        public bool Remove(Instance instance)
        {
            var receiver = Require.Given(instance, nameof(instance)).Receiver;
            if (receiver.Group != this) return false;
            if (receiver.Place < ids.Length) ids[receiver.Place] = 0;
            (receiver.Group, Count, hasChanged) = (null, Count - 1, true);
            return true;
        }

        /// <summary>If an instance fails, the others go on, and the first exception is thrown at the end.</summary>
        public void Tick(double seconds) => Run(seconds, isFixed: false);

        public void FixedTick(double seconds) => Run(seconds, isFixed: true);

        void Run(double seconds, bool isFixed)
        {
            if (isTicking || Frame.IsPlayingIn(this)) throw Receiver.Busy();
            if (hasChanged) CloseGaps();
            (isTicking, tickedCount, places.Cursor) = (true, Count, 0);
            try
            {
                var count = (UIntPtr)tickedCount;
                fixed (ulong* first = ids)
                {
                    Frame.Enter(places).Leave(isFixed ? moveset_fixed_tick_all(first, count, seconds) : moveset_tick_all(first, count, seconds));
                }
            }
            finally
            {
                isTicking = false;
            }
        }

        void CloseGaps()
        {
            var (all, kept) = (places.All, 0);
            if (ids.Length < Count) ids = new ulong[Count * 2];
            for (int place = 0; place < all.Count; place++)
            {
                var receiver = all[place];
                if (receiver.Group != this || receiver.Place != place) continue;
                (all[kept], ids[kept], receiver.Place) = (receiver, receiver.Owner.Id, kept);
                kept++;
            }
            all.RemoveRange(kept, all.Count - kept);
            hasChanged = false;
        }

        sealed class Places : Receiver
        {
            public readonly List<Receiver> All = new List<Receiver>();
            public int Cursor;

            // Callbacks and collected actions come in the order of their instances, so the search never turns back.
            public override Receiver Find(void* key)
            {
                while (All[Cursor].Key != key) Cursor++;
                return All[Cursor];
            }
        }
    }
}
