using System;
using System.Runtime.CompilerServices;
using System.Threading;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>One game object's run of a machine. Inside its own delegates it is busy: use their call.</summary>
    public sealed unsafe class Instance : Resource
    {
        static int lastKey;

        internal readonly Receiver Receiver;

        internal Instance(BoundMachine bound, object game)
        {
            Receiver = new Receiver { Owner = this, Bound = bound, Game = game, Key = (void*)Interlocked.Increment(ref lastKey) };
            ulong id;
            Check(moveset_spawn(bound.Id, Receiver.Key, &id));
            Id = id;
        }

        /// <summary>For the members that a crowd lends. It has an id only during a loan.</summary>
        internal Instance() => Receiver = new Receiver { Owner = this, HasMembers = true };

        /// <summary>Says what to play. Its clip's events go back through <see cref="SendClipEvent"/>.</summary>
        public event Action<AnimationCommand> Animated
        {
            add => Receiver.Animated += value;
            remove => Receiver.Animated -= value;
        }

        public object Game => Receiver.Game;
        public Machine Machine => (Receiver.Next ?? Receiver.Bound).Machine;

        public string Controller
        {
            get { byte* text; Check(moveset_controller(IdleId, &text)); return Text.Name(text); }
            set { using var loan = Loan.Open(); Check(moveset_set_controller(IdleId, loan.Text(value))); }
        }

        /// <summary>The innermost active states. Unlike <see cref="IsActive"/>, it makes garbage.</summary>
        public string[] ActiveStates
        {
            get { byte* states; Check(moveset_active_states(IdleId, &states)); return Text.Lines(states); }
        }

        /// <summary>A hash of all that decides its future, the same on every platform.</summary>
        public ulong Checksum
        {
            get { ulong checksum; Check(moveset_checksum(IdleId, &checksum)); return checksum; }
        }

        /// <summary>Whether it is in a hit-stop, in which the game should hold its body still too.</summary>
        public bool IsFrozen
        {
            get { bool isFrozen; Check(moveset_is_frozen(IdleId, &isFrozen)); return isFrozen; }
        }

        ulong IdleId
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get { Receiver.CheckIdle(); return Id; }
        }

        /// <summary>A var or an input. Globals can be read too.</summary>
        public Value this[string name]
        {
            get
            {
                using var loan = Loan.Open();
                MovesetValue value;
                Check(moveset_get(IdleId, loan.Text(name), &value));
                return new Value(value);
            }
            set
            {
                using var loan = Loan.Open();
                Check(moveset_set(IdleId, loan.Text(name), loan.Value(value)));
            }
        }

        public Value GetData(DataHandle data)
        {
            MovesetValue value;
            Check(moveset_get_data(IdleId, IdOf(data, nameof(data)), &value), data);
            return new Value(value);
        }

        public void SetData(DataHandle data, Value value)
        {
            if (value.Kind == ValueKind.String)
            {
                SetText(data, value);
                return;
            }
            MovesetValue lent;
            value.WriteNumber(&lent);
            Check(moveset_set_data(IdleId, IdOf(data, nameof(data)), &lent), data);
        }

        public void Start() => Enter().Leave(moveset_start(Id));
        public void Stop() => Enter().Leave(moveset_stop(Id));
        public void Reset() => Enter().Leave(moveset_reset(Id));
        public void Tick(double seconds) => Enter().Leave(moveset_tick(Id, seconds));
        public void FixedTick(double seconds) => Enter().Leave(moveset_fixed_tick(Id, seconds));

        public void GoTo(string state)
        {
            using var loan = Loan.Open();
            var text = loan.Text(state);
            Enter().Leave(moveset_go_to(Id, text));
        }

        public void Send(string name, Value payload = default)
        {
            using var loan = Loan.Open();
            Send(loan.Text(name), loan.Fields(payload));
        }

        public void Send(string name, params (string Name, Value Value)[] fields)
        {
            using var loan = Loan.Open();
            Send(loan.Text(name), loan.Fields(fields));
        }

        public void SendEvent(EventHandle handle) => SendEvent(handle, null, 0);

        public void SendEvent(EventHandle handle, Value payload = default)
        {
            using var loan = Loan.Open();
            SendEvent(handle, loan.Value(payload), payload.Kind == ValueKind.None ? 0 : 1);
        }

        /// <summary>The values are the event's first fields, in the order of their declaration.</summary>
        public void SendEvent(EventHandle handle, Value[] values)
        {
            using var loan = Loan.Open();
            SendEvent(handle, loan.Values(values), values.Length);
        }

        /// <summary>How far the clip on a layer has played: 1 at its end. NaN if the machine declares no length for it.</summary>
        public double Progress(string layer = "base")
        {
            using var loan = Loan.Open();
            double progress;
            Check(moveset_progress(IdleId, loan.Text(layer), &progress));
            return progress;
        }

        /// <summary>The marker of a clip's end is "finished".</summary>
        public void SendClipEvent(ulong token, string marker)
        {
            using var loan = Loan.Open();
            var text = loan.Text(marker);
            Enter().Leave(moveset_send_clip_event(Id, token, text));
        }

        /// <summary>Makes an input follow the machine's again.</summary>
        public void Unset(string input)
        {
            using var loan = Loan.Open();
            Check(moveset_set(IdleId, loan.Text(input), null));
        }

        public void SetSeed(ulong seed) => Check(moveset_set_seed(IdleId, seed));
        public void SetPaused(bool isPaused) => Check(moveset_set_paused(IdleId, isPaused));
        public void SetTimeScale(float scale) => Check(moveset_set_time_scale(IdleId, scale));

        /// <summary>Starts a hit-stop, unless one that ends later is under way.</summary>
        public void Freeze(double seconds) => Check(moveset_freeze(IdleId, seconds));

        /// <summary>Whether an active state has this tag.</summary>
        public bool IsTagged(string tag)
        {
            using var loan = Loan.Open();
            bool isTagged;
            Check(moveset_is_tagged(IdleId, loan.Text(tag), &isTagged));
            return isTagged;
        }

        public bool IsActive(string state)
        {
            using var loan = Loan.Open();
            bool isActive;
            Check(moveset_is_active(IdleId, loan.Text(state), &isActive));
            return isActive;
        }

        /// <summary>Gives <paramref name="tracer"/> a line for each thing that it does. Null ends that.</summary>
        public void Trace(Action<string> tracer)
        {
            Check(moveset_trace(IdleId, tracer == null ? null : Callbacks.Tracer, null));
            Receiver.Tracer = tracer;
        }

        /// <summary>What sending an event now would do, and what stops each transition. No action runs, and nothing changes.</summary>
        public string Why(string name, Value payload = default)
        {
            using var loan = Loan.Open();
            return Why(loan.Text(name), loan.Fields(payload));
        }

        public string Why(string name, params (string Name, Value Value)[] fields)
        {
            using var loan = Loan.Open();
            return Why(loan.Text(name), loan.Fields(fields));
        }

        /// <summary>The same for what a tick on the machine's clock would do with polled transitions and buffered events.</summary>
        public string WhyTick(double seconds)
        {
            byte* explanation;
            return Enter().Leave(moveset_why_tick(Id, seconds, &explanation), explanation);
        }

        /// <summary>Begins to take down every call, with the game's answers. An earlier recording is discarded.</summary>
        public void StartRecording() => Check(moveset_start_recording(IdleId));

        public Recording StopRecording()
        {
            byte* bytes;
            UIntPtr length;
            Check(moveset_stop_recording(IdleId, &bytes, &length));
            return new Recording(Text.Bytes(bytes, length));
        }

        /// <summary>Overwrites <paramref name="old"/> if there is one, which makes no garbage.</summary>
        public Snapshot Snapshot(Snapshot old = null)
        {
            var snapshot = old ?? new Snapshot();
            fixed (ulong* id = &snapshot.Id) Check(moveset_snapshot(IdleId, id));
            return snapshot;
        }

        public void Restore(Snapshot snapshot)
        {
            var id = IdOf(snapshot, nameof(snapshot));
            Enter().Leave(moveset_restore(Id, id));
            GC.KeepAlive(snapshot);
        }

        /// <summary>A save game, which outlives a patch to the machine.</summary>
        public byte[] Save()
        {
            byte* bytes;
            UIntPtr length;
            Check(moveset_save(IdleId, &bytes, &length));
            return Text.Bytes(bytes, length);
        }

        /// <summary>Says what a patch has moved.</summary>
        public string[] Load(byte[] save)
        {
            byte* changes;
            fixed (byte* bytes = Require.Given(save, nameof(save)))
            {
                return Text.Lines(Enter().Leave(moveset_load(Id, bytes, (UIntPtr)save.Length, &changes), changes));
            }
        }

        /// <summary>Goes on under another version of its machine, and says what had to move.</summary>
        public string[] Reload(BoundMachine machine) => Receiver.Reload(machine, moveset_reload);

        protected override void Dispose(bool disposing)
        {
            if (disposing) Receiver.Group?.Remove(this);
            base.Dispose(disposing);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Frame Enter() => Frame.Enter(Receiver);

        void SetText(DataHandle data, Value value)
        {
            using var loan = Loan.Open();
            Check(moveset_set_data(IdleId, IdOf(data, nameof(data)), loan.Value(value)), data);
        }

        void Send(byte* name, Loan.Payload payload) => Enter().Leave(moveset_send(Id, name, payload.Fields, payload.Count));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        void SendEvent(EventHandle handle, MovesetValue* values, int count)
        {
            var id = IdOf(handle, nameof(handle));
            Enter().Leave(moveset_send_event(Id, id, values, (nuint)count));
            GC.KeepAlive(handle);
        }

        string Why(byte* name, Loan.Payload payload)
        {
            byte* explanation;
            return Enter().Leave(moveset_why(Id, name, payload.Fields, payload.Count, &explanation), explanation);
        }
    }

    /// <summary>A copy of an instance, for rollback within one run of the game.</summary>
    public sealed class Snapshot : Resource
    {
        internal Snapshot() { }
    }
}
