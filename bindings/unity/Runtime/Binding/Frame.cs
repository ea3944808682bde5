using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Moveset
{
    /// <summary>
    /// One call into the library that may run the game's code. Each thread has a stack of them, since that code may make
    /// calls too. A frame plays the actions that its own call has collected. An exception must not cross native code, so the
    /// frame keeps it and throws it again at the end.
    /// </summary>
    internal sealed unsafe class Frame
    {
        [ThreadStatic] static Stack ofThread;

        readonly Stack stack;
        readonly int depth;
        readonly MovesetActions* collected;

        public Receiver Receiver;

        // The collected actions before the first belong to outer frames.
        int first, next;
        ExceptionDispatchInfo thrown;
        void* failedKey;
        ulong failedMember;

        Frame(Stack stack, int depth, MovesetActions* collected)
        {
            (this.stack, this.depth) = (stack, depth);
            this.collected = collected;
        }

        /// <summary>The frame of the call that is calling back.</summary>
        public static Frame Current
        {
            get
            {
                var stack = ofThread;
                return stack.Frames[stack.Depth - 1];
            }
        }

        /// <summary>Nothing that can throw may come between this and <see cref="Leave(int)"/>.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Frame Enter(Receiver receiver)
        {
            receiver.CheckIdle();
            var stack = ofThread;
            if (stack == null || stack.Depth == stack.Frames.Length) stack = Grow();
            var frame = stack.Frames[stack.Depth++];
            frame.Receiver = receiver;
            frame.first = (int)(nuint)frame.collected->count;
            return frame;
        }

        /// <summary>Whether this thread is playing the collected actions of any instance of a group.</summary>
        public static bool IsPlayingIn(InstanceGroup group)
        {
            var stack = ofThread;
            for (int depth = 0; stack != null && depth < stack.Depth; depth++)
            {
                var receiver = stack.Frames[depth].Receiver;
                if (receiver.IsPlaying && receiver.Group == group) return true;
            }
            return false;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Leave(int status)
        {
            // The actions may make other calls, which overwrite the library's message.
            var error = status == 0 ? null : MovesetException.Last(status);
            Play();
            stack.Depth = depth;
            Receiver = null;
            if (thrown != null || error != null) Throw(error);
        }

        /// <summary>For a call that gives text, which is read before any action can overwrite it.</summary>
        public string Leave(int status, byte* reply)
        {
            var text = status == 0 ? Text.Read(reply) : null;
            Leave(status);
            return text;
        }

        /// <summary>Plays the actions that have been collected so far. Every callback begins with this, which keeps the order.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Play()
        {
            if ((int)(nuint)collected->count > first) PlayAll();
        }

        /// <summary>Whether an exception has ended the step of this instance or member. The others in the call go on.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool HasFailed(void* key, ulong member) => thrown != null && key == failedKey && member == failedMember;

        public void Keep(Exception exception, void* key = null, ulong member = 0)
        {
            thrown ??= ExceptionDispatchInfo.Capture(exception);
            failedKey = key;
            failedMember = member;
        }

        void PlayAll()
        {
            int end = (int)(nuint)collected->count;
            Receiver.IsPlaying = true;
            for (next = first; next < end; next++)
            {
                try
                {
                    PlayUntil(end);
                }
                catch (Exception exception)
                {
                    Keep(exception, collected->items[next].game, collected->items[next].member);
                }
            }
            Receiver.IsPlaying = false;
            collected->count = (nuint)first;
        }

        // It is a method of its own because Mono keeps no variable in a register around a `try`.
        void PlayUntil(int end)
        {
            var receiver = Receiver;
            for (int index = next; index < end; index++)
            {
                // An action that steps another instance may move the array.
                var action = collected->items + index;
                next = index;
                if (HasFailed(action->game, action->member)) continue;
                if (receiver.Key != action->game) receiver = Receiver.Find(action->game);
                var handler = receiver.HandlerOf(action->user);
                var game = action->member == 0 ? receiver.Game : receiver.GameOf(action->member);
                handler.Act(new Call(action->call, game, handler.Name, action->member, action->delta));
            }
        }

        void Throw(MovesetException error)
        {
            var own = thrown;
            thrown = null;
            own?.Throw();
            throw error;
        }

        static Stack Grow()
        {
            var stack = ofThread ??= new Stack();
            MovesetActions* collected;
            MovesetException.Check(Native.moveset_collected(&collected));
            Array.Resize(ref stack.Frames, stack.Depth + 1);
            stack.Frames[stack.Depth] = new Frame(stack, stack.Depth, collected);
            return stack;
        }

        sealed class Stack
        {
            public Frame[] Frames = new Frame[0];
            public int Depth;
        }
    }
}
