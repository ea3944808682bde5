using System;
using System.Runtime.CompilerServices;
using static Moveset.MovesetException;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>
    /// What a delegate can ask of, and do to, the instance that called it. It is valid until that returns. The call of a
    /// collected action has only <see cref="Game"/>, <see cref="Name"/>, <see cref="Member"/>, <see cref="Delta"/> and its parameters.
    /// </summary>
    public readonly unsafe struct Call
    {
        readonly ulong id, member;

        // It is negative while the instance can still be asked.
        readonly float delta;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Call(ulong id, object game, string name, ulong member, float delta = -1)
        {
            this.id = id;
            this.member = member;
            this.delta = delta;
            Game = game;
            Name = name;
        }

        /// <summary>What the instance or the member was spawned with.</summary>
        public object Game { get; }

        public string Name { get; }

        /// <summary>Which member this is, if the instance is in a crowd.</summary>
        public Member Member => new Member(member);

        public string State { get { byte* text; Check(moveset_call_state(id, &text)); return Text.Name(text); } }
        public string Event { get { byte* text; Check(moveset_call_event(id, &text)); return Text.Name(text); } }

        /// <summary>The seconds of this tick.</summary>
        public float Delta => delta >= 0 ? delta : AskForDelta();

        /// <summary>The seconds in the state.</summary>
        public float Time { get { float seconds; Check(moveset_call_time(id, &seconds)); return seconds; } }

        public string Controller { get { byte* text; Check(moveset_call_controller(id, &text)); return Text.Name(text); } }

        public void SetController(string controller)
        {
            using var loan = Loan.Open();
            Check(moveset_call_set_controller(id, loan.Text(controller)));
        }

        /// <summary>Starts a hit-stop. The running step goes on to its end.</summary>
        public void Freeze(float seconds) => Check(moveset_call_freeze(id, seconds));

        public Value Get(string name)
        {
            using var loan = Loan.Open();
            MovesetValue value;
            Check(moveset_call_get(id, loan.Text(name), &value));
            return new Value(value);
        }

        /// <summary>Sets a var. A wrong name or type fails the action.</summary>
        public void Set(string name, Value value)
        {
            using var loan = Loan.Open();
            Check(moveset_call_set(id, loan.Text(name), loan.Value(value)));
        }

        public Value GetData(DataHandle data)
        {
            MovesetValue value;
            Check(moveset_call_get_data(id, Resource.IdOf(data, nameof(data)), &value), data);
            return new Value(value);
        }

        /// <summary>Sets a var. A wrong type fails the action.</summary>
        public void SetData(DataHandle data, Value value)
        {
            using var loan = Loan.Open();
            Check(moveset_call_set_data(id, Resource.IdOf(data, nameof(data)), loan.Value(value)), data);
        }

        /// <summary>The text of a parameter, or null.</summary>
        public string Parameter(string name)
        {
            using var loan = Loan.Open();
            byte* text;
            Check(moveset_call_parameter(id, loan.Text(name), &text));
            return Text.Name(text);
        }

        /// <summary>What a parameter's <c>value</c> has come to in this call, with no text made of it.</summary>
        public Value ParameterValue(string name)
        {
            using var loan = Loan.Open();
            MovesetValue value;
            Check(moveset_call_parameter_value(id, loan.Text(name), &value));
            return new Value(value);
        }

        /// <summary>A field of the payload, or its one value.</summary>
        public Value Payload(string field = null)
        {
            using var loan = Loan.Open();
            MovesetValue value;
            Check(moveset_call_payload(id, loan.Text(field), &value));
            return new Value(value);
        }

        public bool IsActive(string state)
        {
            using var loan = Loan.Open();
            bool isActive;
            Check(moveset_call_is_active(id, loan.Text(state), &isActive));
            return isActive;
        }

        /// <summary>Redirects to one of the targets that the machine lists for this action.</summary>
        public void GoTo(string target)
        {
            using var loan = Loan.Open();
            Check(moveset_call_go_to(id, loan.Text(target)));
        }

        public void Raise(string name, Value payload = default)
        {
            using var loan = Loan.Open();
            Raise(loan.Text(name), loan.Fields(payload));
        }

        public void Raise(string name, params (string Name, Value Value)[] fields)
        {
            using var loan = Loan.Open();
            Raise(loan.Text(name), loan.Fields(fields));
        }

        public void RaiseEvent(EventHandle handle, Value payload = default)
        {
            using var loan = Loan.Open();
            RaiseEvent(handle, loan.Value(payload), payload.Kind == ValueKind.None ? 0 : 1);
        }

        /// <summary>The values are the event's first fields, in the order of their declaration.</summary>
        public void RaiseEvent(EventHandle handle, Value[] values)
        {
            using var loan = Loan.Open();
            RaiseEvent(handle, loan.Values(values), values.Length);
        }

        /// <summary>Sends an event to a member of the crowd, or with null to all, at the end of the crowd's call.</summary>
        public void SendTo(Member? to, EventHandle handle, Value payload = default)
        {
            using var loan = Loan.Open();
            SendTo(to, handle, loan.Fields(payload));
        }

        public void SendTo(Member? to, EventHandle handle, params (string Name, Value Value)[] fields)
        {
            using var loan = Loan.Open();
            SendTo(to, handle, loan.Fields(fields));
        }

        /// <summary>Adds a member at the end of the crowd's call. <see cref="Crowd.TakeNewcomers"/> gives it.</summary>
        public void Spawn() => Check(moveset_call_spawn(id));

        /// <summary>Despawns a member, which may be this one, at the end of the crowd's call.</summary>
        public void Despawn(Member member) => Check(moveset_call_despawn(id, member.Id));

        // Inlined, it would make a collected action prepare for a call into the library.
        [MethodImpl(MethodImplOptions.NoInlining)]
        float AskForDelta()
        {
            float seconds;
            Check(moveset_call_delta(id, &seconds));
            return seconds;
        }

        void Raise(byte* name, Loan.Payload payload) => Check(moveset_call_raise(id, name, payload.Fields, payload.Count));

        void RaiseEvent(EventHandle handle, MovesetValue* values, int count) =>
            Check(moveset_call_raise_event(id, Resource.IdOf(handle, nameof(handle)), values, (UIntPtr)count), handle);

        void SendTo(Member? to, EventHandle handle, Loan.Payload payload) =>
            Check(moveset_call_send_to(id, Member.IdOf(to), Resource.IdOf(handle, nameof(handle)), payload.Fields, payload.Count), handle);
    }
}
