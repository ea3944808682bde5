using System;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>A stretch of an instance's life, which can be played again without the game.</summary>
    public sealed unsafe class Recording
    {
        /// <summary>The bytes are checked when they are used.</summary>
        public Recording(byte[] bytes) => Bytes = Require.Given(bytes, nameof(bytes));

        /// <summary>The content of a <c>.recording</c> file.</summary>
        public byte[] Bytes { get; }

        /// <summary>Plays it on the machine that it was made with, and gives the instance's checksum at the end.</summary>
        public ulong Replay(Machine machine, Action<string> tracer = null)
        {
            var (id, callback) = (Resource.IdOf(machine, nameof(machine)), tracer == null ? null : Callbacks.ReplayTracer);
            ulong checksum;
            fixed (byte* bytes = Bytes)
            {
                var frame = Frame.Enter(new Receiver { Owner = machine, Tracer = tracer });
                frame.Leave(moveset_replay(id, bytes, (UIntPtr)Bytes.Length, callback, null, &checksum));
            }
            return checksum;
        }

        /// <summary>A scenario that does what the game did. The path leads to the machine's file from the scenario's folder.</summary>
        public string ToScenario(string machinePath)
        {
            using var loan = Loan.Open();
            byte* scenario;
            fixed (byte* bytes = Bytes)
            {
                MovesetException.Check(moveset_recording_to_scenario(bytes, (UIntPtr)Bytes.Length, loan.Text(machinePath), &scenario));
            }
            return Text.Read(scenario);
        }
    }
}
