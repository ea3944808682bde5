using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>All that the library calls. The methods are static, as IL2CPP needs, and find their object in the thread's frame.</summary>
    internal static unsafe class Callbacks
    {
        public static readonly moveset_bindings_add_callback_delegate Callback = OnCall;
        public static readonly moveset_bindings_on_animation_animator_delegate Animator = OnAnimation;
        public static readonly moveset_trace_tracer_delegate Tracer = OnTrace;
        public static readonly moveset_replay_tracer_delegate ReplayTracer = OnReplayTrace;
        public static readonly moveset_machine_load_reader_delegate Reader = OnRead;
        public static readonly moveset_crowd_with_instance_borrower_delegate Borrower = OnLoan;

        [MonoPInvokeCallback(typeof(moveset_bindings_add_callback_delegate))]
        static bool OnCall(void* user, void* key, ulong id)
        {
            var frame = Frame.Current;
            frame.Play();
            var receiver = frame.Receiver.Find(key);
            var handler = receiver.HandlerOf(user);
            var member = receiver.HasMembers ? MemberOf(id) : 0;
            // After an exception, conditions are false and the next action ends the step.
            try
            {
                if (!frame.HasFailed(key, member)) return handler.Run(new Call(id, receiver.GameOf(member), handler.Name, member));
            }
            catch (Exception exception)
            {
                frame.Keep(exception, key, member);
            }
            if (handler.Role == Role.Action) Fail(id);
            return false;
        }

        // Inlined, these two would make every callback prepare for a call into the library.
        [MethodImpl(MethodImplOptions.NoInlining)]
        static ulong MemberOf(ulong call)
        {
            ulong member;
            return moveset_call_member(call, &member) == 0 ? member : 0;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        static void Fail(ulong call)
        {
            using var loan = Loan.Open();
            moveset_call_fail(call, loan.Text("an exception was thrown"));
        }

        [MonoPInvokeCallback(typeof(moveset_bindings_on_animation_animator_delegate))]
        static void OnAnimation(void* user, void* key, MovesetAnimation* animation)
        {
            var frame = Frame.Current;
            frame.Play();
            try
            {
                frame.Receiver.Find(key).Animated?.Invoke(new AnimationCommand(*animation));
            }
            catch (Exception exception)
            {
                frame.Keep(exception, key, animation->member);
            }
        }

        [MonoPInvokeCallback(typeof(moveset_trace_tracer_delegate))]
        static void OnTrace(void* user, void* key, byte* line)
        {
            var frame = Frame.Current;
            frame.Play();
            try
            {
                frame.Receiver.Find(key).Tracer(Text.Read(line));
            }
            catch (Exception exception)
            {
                frame.Keep(exception, key);
            }
        }

        [MonoPInvokeCallback(typeof(moveset_replay_tracer_delegate))]
        static void OnReplayTrace(void* user, void* key, byte* line) => OnTrace(user, key, line);

        [MonoPInvokeCallback(typeof(moveset_machine_load_reader_delegate))]
        static bool OnRead(void* user, byte* path, byte** bytes, UIntPtr* length)
        {
            var frame = Frame.Current;
            try
            {
                var files = (Files)frame.Receiver;
                files.Dispose();
                var file = files.Read(Text.Read(path));
                if (file == null) return false;
                files.Pinned = GCHandle.Alloc(file, GCHandleType.Pinned);
                *bytes = (byte*)files.Pinned.AddrOfPinnedObject();
                *length = (UIntPtr)file.Length;
                return true;
            }
            catch (Exception exception)
            {
                frame.Keep(exception);
                return false;
            }
        }

        [MonoPInvokeCallback(typeof(moveset_crowd_with_instance_borrower_delegate))]
        static void OnLoan(void* user, ulong instance)
        {
            var frame = Frame.Current;
            try
            {
                ((Crowd)frame.Receiver.Owner).Lend(instance);
            }
            catch (Exception exception)
            {
                frame.Keep(exception);
            }
        }

        /// <summary>The files of one load. The last one stays pinned while the library reads it.</summary>
        public sealed class Files : Receiver, IDisposable
        {
            public Func<string, byte[]> Read;
            public GCHandle Pinned;

            public void Dispose()
            {
                if (Pinned.IsAllocated) Pinned.Free();
            }
        }

        /// <summary>IL2CPP goes by this name alone, so Unity's own class is not needed.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }
    }
}
