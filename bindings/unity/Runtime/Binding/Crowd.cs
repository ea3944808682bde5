using System;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>
    /// Many instances of one machine, its members. A tick passes over those that nothing happens to. If a member fails, the
    /// others go on, and the first exception is thrown at the end. Inside its own delegates it is busy: use their call.
    /// </summary>
    public sealed unsafe class Crowd : Resource
    {
        readonly Roster roster;

        // One object serves all loans, so that they make no garbage.
        Instance lent;
        Action<Instance> borrower;
        Member borrowed;

        internal Crowd(BoundMachine bound)
        {
            roster = new Roster { Owner = this, Bound = bound, HasMembers = true };
            ulong id;
            Check(moveset_crowd_new(bound.Id, null, &id));
            Id = id;
        }

        /// <summary>Says what to play, and for which member.</summary>
        public event Action<AnimationCommand> Animated
        {
            add => roster.Animated += value;
            remove => roster.Animated -= value;
        }

        public Machine Machine => (roster.Next ?? roster.Bound).Machine;

        /// <summary>Its members, by index, in a new array.</summary>
        public Member[] Members
        {
            get
            {
                ulong* ids;
                UIntPtr count;
                Check(moveset_crowd_members(IdleId, &ids, &count));
                var members = new Member[(int)count];
                for (int i = 0; i < members.Length; i++) members[i] = new Member(ids[i]);
                return members;
            }
        }

        /// <summary>A hash of its members and their checksums, the same on every platform.</summary>
        public ulong Checksum
        {
            get { ulong checksum; Check(moveset_crowd_checksum(IdleId, &checksum)); return checksum; }
        }

        ulong IdleId { get { roster.CheckIdle(); return Id; } }

        /// <summary>Adds a member that has not started, with the seed 0. Its delegates find <paramref name="game"/> in their call.</summary>
        public Member Spawn(object game = null)
        {
            ulong member;
            Check(moveset_crowd_spawn(IdleId, &member));
            roster.Set(member, game);
            return new Member(member);
        }

        /// <summary>
        /// The members that actions have spawned since this was last called, each with the member that asked. They have not
        /// started. <paramref name="game"/> makes the object of a newcomer, given those two.
        /// </summary>
        public (Member Newcomer, Member Parent)[] TakeNewcomers(Func<Member, Member, object> game = null)
        {
            ulong* ids;
            UIntPtr count;
            Check(moveset_crowd_take_newcomers(IdleId, &ids, &count));
            if (count == UIntPtr.Zero) return Array.Empty<(Member, Member)>();
            var pairs = new (Member Newcomer, Member Parent)[(int)count / 2];
            for (int i = 0; i < pairs.Length; i++) pairs[i] = (new Member(ids[2 * i]), new Member(ids[2 * i + 1]));
            foreach (var (newcomer, parent) in pairs)
            {
                // A newcomer may have been despawned already, and its place taken.
                if (!roster.HasLaterThan(newcomer.Id)) roster.Set(newcomer.Id, game?.Invoke(newcomer, parent));
            }
            return pairs;
        }

        public void Start(Member member) => Frame.Enter(roster).Leave(moveset_crowd_start(Id, member.Id));

        /// <summary>Runs a member's exit actions, and removes it.</summary>
        public void Despawn(Member member)
        {
            Frame.Enter(roster).Leave(moveset_crowd_despawn(Id, member.Id));
            if (roster.GameOf(member.Id) != null) roster.Set(member.Id, null);
        }

        public void Tick(double seconds) => Frame.Enter(roster).Leave(moveset_crowd_tick(Id, seconds));
        public void FixedTick(double seconds) => Frame.Enter(roster).Leave(moveset_crowd_fixed_tick(Id, seconds));

        /// <summary>Sends an event to one member, or with null to all.</summary>
        public void SendEvent(Member? to, EventHandle handle, Value payload = default)
        {
            using var loan = Loan.Open();
            SendEvent(to, handle, loan.Fields(payload));
        }

        public void SendEvent(Member? to, EventHandle handle, params (string Name, Value Value)[] fields)
        {
            using var loan = Loan.Open();
            SendEvent(to, handle, loan.Fields(fields));
        }

        public Value GetData(Member member, DataHandle data)
        {
            MovesetValue value;
            Check(moveset_crowd_get(IdleId, member.Id, IdOf(data, nameof(data)), &value), data);
            return new Value(value);
        }

        public void SetData(Member member, DataHandle data, Value value)
        {
            using var loan = Loan.Open();
            Check(moveset_crowd_set(IdleId, member.Id, IdOf(data, nameof(data)), loan.Value(value)), data);
        }

        /// <summary>Sets a var or an input of all members, each to the value at its index. Values past the last member are ignored.</summary>
        public void SetColumn(DataHandle data, float[] values) => CopyColumn(data, ValueKind.Float, values, isWrite: true);
        public void SetColumn(DataHandle data, int[] values) => CopyColumn(data, ValueKind.Int, values, isWrite: true);
        public void SetColumn(DataHandle data, bool[] values) => CopyColumn(data, ValueKind.Bool, values, isWrite: true);

        /// <summary>Copies a var or an input of all members, each to its index.</summary>
        public void GetColumn(DataHandle data, float[] values) => CopyColumn(data, ValueKind.Float, values, isWrite: false);
        public void GetColumn(DataHandle data, int[] values) => CopyColumn(data, ValueKind.Int, values, isWrite: false);

        public bool IsActive(Member member, string state)
        {
            using var loan = Loan.Open();
            bool isActive;
            Check(moveset_crowd_is_active(IdleId, member.Id, loan.Text(state), &isActive));
            return isActive;
        }

        public bool IsTagged(Member member, string tag)
        {
            using var loan = Loan.Open();
            bool isTagged;
            Check(moveset_crowd_is_tagged(IdleId, member.Id, loan.Text(tag), &isTagged));
            return isTagged;
        }

        /// <summary>Lends a member as an instance, for all else. The instance is valid until <paramref name="work"/> returns.</summary>
        public void WithInstance(Member member, Action<Instance> work)
        {
            (borrower, borrowed) = (Require.Given(work, nameof(work)), member);
            Frame.Enter(roster).Leave(moveset_crowd_with_instance(Id, member.Id, Callbacks.Borrower, null));
        }

        /// <summary>Overwrites <paramref name="old"/> if there is one, which makes no garbage unless the crowd has grown.</summary>
        public CrowdSnapshot Snapshot(CrowdSnapshot old = null)
        {
            var snapshot = old ?? new CrowdSnapshot();
            fixed (ulong* id = &snapshot.Id) Check(moveset_crowd_snapshot(IdleId, id));
            Roster.Copy(roster.Games, ref snapshot.Games);
            return snapshot;
        }

        /// <summary>The snapshot's members are then the only ones, each with the object that it had. No action runs.</summary>
        public void Restore(CrowdSnapshot snapshot)
        {
            var id = IdOf(snapshot, nameof(snapshot));
            var frame = Frame.Enter(roster);
            int status = moveset_crowd_restore(Id, id);
            if (status == 0) Roster.Copy(snapshot.Games, ref roster.Games);
            frame.Leave(status);
        }

        /// <summary>Reloads every member. Each line of what had to move begins with its member's index.</summary>
        public string[] Reload(BoundMachine machine) => roster.Reload(machine, moveset_crowd_reload);

        internal void Lend(ulong id)
        {
            if (lent == null || lent.IsClosed) lent = new Instance();
            var (own, work) = (lent.Receiver, borrower);
            (own.Bound, own.Game, own.Animated) = (roster.Bound, roster.GameOf(borrowed.Id), roster.Animated);
            (lent.Id, borrower) = (id, null);
            try
            {
                work(lent);
            }
            finally
            {
                (lent.Id, own.Game, own.Tracer) = (0, null, null);
            }
        }

        void SendEvent(Member? to, EventHandle handle, Loan.Payload payload)
        {
            var (member, id) = (Member.IdOf(to), IdOf(handle, nameof(handle)));
            Frame.Enter(roster).Leave(moveset_crowd_send(Id, member, id, payload.Fields, payload.Count));
            GC.KeepAlive(handle);
        }

        void CopyColumn<T>(DataHandle data, ValueKind kind, T[] values, bool isWrite) where T : unmanaged
        {
            var (id, count) = (IdOf(data, nameof(data)), (UIntPtr)Require.Given(values, nameof(values)).Length);
            fixed (T* first = values)
            {
                if (isWrite) Check(moveset_crowd_set_column(IdleId, id, (int)kind, first, count), data);
                else Check(moveset_crowd_get_column(IdleId, id, (int)kind, first, count), data);
            }
        }

        /// <summary>The object of each member, at its index.</summary>
        sealed class Roster : Receiver
        {
            public (ulong Member, object Game)[] Games = Array.Empty<(ulong, object)>();

            public static void Copy((ulong, object)[] from, ref (ulong Member, object Game)[] to)
            {
                if (to == null || to.Length < from.Length) to = new (ulong, object)[from.Length];
                Array.Copy(from, to, from.Length);
                Array.Clear(to, from.Length, to.Length - from.Length);
            }

            public override object GameOf(ulong member) => Occupant(member) == member && member != 0 ? Games[new Member(member).Index].Game : null;

            public bool HasLaterThan(ulong member) => Occupant(member) > member;

            public void Set(ulong member, object game)
            {
                int index = new Member(member).Index;
                if (index >= Games.Length) Array.Resize(ref Games, 2 * index + 2);
                Games[index] = (member, game);
            }

            ulong Occupant(ulong member) => unchecked((uint)member < Games.Length ? Games[(uint)member].Member : 0);
        }
    }

    /// <summary>A copy of all of a crowd's members, for rollback within one run of the game.</summary>
    public sealed class CrowdSnapshot : Resource
    {
        internal (ulong Member, object Game)[] Games;

        internal CrowdSnapshot() { }
    }
}
