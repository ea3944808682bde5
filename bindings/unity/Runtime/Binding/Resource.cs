using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Moveset
{
    /// <summary>Something that lives in the native library. What was made from it outlives its disposal.</summary>
    public abstract class Resource : SafeHandle
    {
        // The handle of the base class is too narrow on 32-bit platforms.
        internal ulong Id;

        private protected Resource() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => Id == 0;

        protected override bool ReleaseHandle() => Native.moveset_free(Id) == 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static ulong IdOf(Resource argument, string name) => argument == null ? throw Require.Missing(name) : argument.Id;

        /// <summary>Ends a call on this, which may also have used <paramref name="other"/>. No finalizer frees either before.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private protected void Check(int status, Resource other = null)
        {
            GC.KeepAlive(this);
            MovesetException.Check(status, other);
        }
    }

    /// <summary>The error codes of the C API.</summary>
    public enum ErrorCode
    {
        BadHandle = 1, BadArgument, Busy, BadMachine, ActionFailed, Limit, UnknownName, WrongData, BadSave, IO, Internal,
    }

    public sealed class MovesetException : Exception
    {
        internal MovesetException(ErrorCode code, string message) : base(message) => Code = code;

        public ErrorCode Code { get; }

        internal static unsafe MovesetException Last(int status) => new MovesetException((ErrorCode)status, Text.Read(Native.moveset_last_error()));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void Check(int status, Resource used = null)
        {
            GC.KeepAlive(used);
            if (status != 0) throw Last(status);
        }
    }
}
