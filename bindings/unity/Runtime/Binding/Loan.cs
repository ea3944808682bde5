using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Moveset
{
    /// <summary>
    /// Lends text and values to C until it is disposed of. The memory is a stack that each thread keeps, so that a call makes
    /// no garbage, and a call inside a callback leaves the outer call's arguments alone.
    /// </summary>
    internal readonly unsafe struct Loan : IDisposable
    {
        [ThreadStatic] static Memory ofThread;

        readonly Memory memory;
        readonly int used, overflows;

        Loan(Memory memory) => (this.memory, used, overflows) = (memory, memory.Used, memory.Overflows.Count);

        public static Loan Open() => new Loan(ofThread ??= new Memory());

        public void Dispose()
        {
            memory.Used = used;
            if (memory.Overflows.Count > overflows) memory.FreeOverflows(overflows);
        }

        public byte* Text(string text)
        {
            if (text == null) return null;
            int room = checked(text.Length * 3), length = 0;
            var copy = (byte*)Take(room + 1, 1);
            // Nearly all names are ASCII, for which this loop is faster than an encoder.
            for (; length < text.Length && text[length] < 128; length++) copy[length] = (byte)text[length];
            if (length < text.Length)
            {
                fixed (char* chars = text) length = Encoding.UTF8.GetBytes(chars, text.Length, copy, room);
            }
            copy[length] = 0;
            return copy;
        }

        public MovesetValue* Value(in Value value)
        {
            var lent = (MovesetValue*)Take(1, sizeof(MovesetValue));
            value.Write(lent, this);
            return lent;
        }

        public MovesetValue* Values(Value[] values)
        {
            var lent = (MovesetValue*)Take(Require.Given(values, nameof(values)).Length, sizeof(MovesetValue));
            for (int i = 0; i < values.Length; i++) values[i].Write(lent + i, this);
            return lent;
        }

        /// <summary>A payload of one value, or of none.</summary>
        public Payload Fields(in Value value)
        {
            if (value.Kind == ValueKind.None) return default;
            var lent = (MovesetField*)Take(1, sizeof(MovesetField));
            lent->name = null;
            value.Write(&lent->value, this);
            return new Payload { Fields = lent, Count = (UIntPtr)1 };
        }

        public Payload Fields((string Name, Value Value)[] fields)
        {
            var lent = (MovesetField*)Take(Require.Given(fields, nameof(fields)).Length, sizeof(MovesetField));
            for (int i = 0; i < fields.Length; i++)
            {
                lent[i].name = Text(fields[i].Name);
                fields[i].Value.Write(&lent[i].value, this);
            }
            return new Payload { Fields = lent, Count = (UIntPtr)fields.Length };
        }

        /// <summary>Room for an array, aligned for any of the header's structs.</summary>
        public void* Take(int count, int size)
        {
            int bytes = checked(count * size + 7) & ~7;
            if (bytes > Memory.Size - memory.Used) return memory.Overflow(bytes);
            memory.Used += bytes;
            return memory.Block + memory.Used - bytes;
        }

        public struct Payload
        {
            public MovesetField* Fields;
            public UIntPtr Count;
        }

        sealed class Memory
        {
            public const int Size = 4096;

            public readonly byte* Block = (byte*)Marshal.AllocHGlobal(Size);
            public readonly List<IntPtr> Overflows = new List<IntPtr>();
            public int Used;

            ~Memory() => Marshal.FreeHGlobal((IntPtr)Block);

            public void* Overflow(int bytes)
            {
                var block = Marshal.AllocHGlobal(bytes);
                Overflows.Add(block);
                return (void*)block;
            }

            public void FreeOverflows(int first)
            {
                for (int i = first; i < Overflows.Count; i++) Marshal.FreeHGlobal(Overflows[i]);
                Overflows.RemoveRange(first, Overflows.Count - first);
            }
        }
    }
}
