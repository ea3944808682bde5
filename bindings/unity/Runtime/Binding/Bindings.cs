using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using static Moveset.Native;

namespace Moveset
{
    public enum Role { Action, Condition, Selector }

    /// <summary>Delegates by name. With a controller, one counts only under that.</summary>
    public sealed class Bindings
    {
        internal readonly List<Handler> Handlers = new List<Handler>();
        internal readonly HashSet<string> Collected = new HashSet<string>();

        public Bindings Action(string name, Action<Call> run, string controller = null) =>
            Add(new Handler { Role = Role.Action, Name = name, Controller = controller, Act = run });

        public Bindings Condition(string name, Func<Call, bool> holds, string controller = null) =>
            Add(new Handler { Role = Role.Condition, Name = name, Controller = controller, Answer = holds });

        /// <summary><paramref name="pick"/> gives one of the transition's targets, or null.</summary>
        public Bindings Selector(string name, Func<Call, string> pick, string controller = null)
        {
            bool Answer(Call call)
            {
                var target = pick(call);
                if (target != null) call.GoTo(target);
                return target != null;
            }
            return Add(new Handler { Role = Role.Selector, Name = name, Controller = controller, Answer = Answer });
        }

        /// <summary>Binds <c>NAME.enter</c>, <c>NAME.process</c>, <c>NAME.fixedProcess</c> and <c>NAME.exit</c>.</summary>
        public Bindings State(string name, State state, string controller = null) => this
            .Action(name + ".enter", state.OnEnter, controller)
            .Action(name + ".process", state.Process, controller)
            .Action(name + ".fixedProcess", state.FixedProcess, controller)
            .Action(name + ".exit", state.OnExit, controller);

        /// <summary>
        /// Marks actions that never use their instance. The library does not call back for those, but lists them, and they are
        /// played in order: at the end of the call, or before its next callback.
        /// </summary>
        public Bindings Collect(params string[] actions)
        {
            Collected.UnionWith(Require.Given(actions, nameof(actions)));
            return this;
        }

        public Bindings With(Bindings others)
        {
            Handlers.AddRange(others.Handlers);
            Collected.UnionWith(others.Collected);
            return this;
        }

        Bindings Add(Handler handler)
        {
            Handlers.Add(handler);
            return this;
        }

        internal sealed class Handler
        {
            public Role Role;
            public string Name, Controller;
            public Action<Call> Act;
            public Func<Call, bool> Answer;

            public bool Run(in Call call)
            {
                if (Role != Role.Action) return Answer(call);
                Act(call);
                return true;
            }
        }
    }

    /// <summary>A machine with its delegates, for any number of instances.</summary>
    public sealed unsafe class BoundMachine : Resource
    {
        static int lastKey;

        readonly Bindings.Handler[] handlers;

        // A handler's `user` pointer is this plus its index. No two machines share a number, so a reload can tell them apart.
        readonly int firstKey;

        internal BoundMachine(Machine machine, Bindings bindings)
        {
            (Machine, handlers) = (machine, Require.Given(bindings, nameof(bindings)).Handlers.ToArray());
            firstKey = unchecked(Interlocked.Add(ref lastKey, handlers.Length) - handlers.Length);
            foreach (var name in bindings.Collected)
            {
                if (Array.Exists(handlers, it => it.Role == Role.Action && it.Name == name)) continue;
                throw new MovesetException(ErrorCode.UnknownName, $"`{name}` is to be collected, but no action of that name is bound");
            }
            ulong all, id;
            Check(moveset_bindings_new(&all));
            try
            {
                for (int index = 0; index < handlers.Length; index++)
                {
                    Add(all, handlers[index], (void*)unchecked(firstKey + index), bindings.Collected.Contains(handlers[index].Name));
                }
                Check(moveset_bindings_on_animation(all, Callbacks.Animator, null));
                Check(moveset_bind(machine.Id, all, &id));
                Id = id;
            }
            finally
            {
                moveset_free(all);
            }
        }

        public Machine Machine { get; }

        /// <summary>An instance that has not started. Its delegates find <paramref name="game"/> in their call.</summary>
        public Instance Spawn(object game = null) => new Instance(this, game);

        /// <summary>A crowd with no members.</summary>
        public Crowd Crowd() => new Crowd(this);

        /// <summary>The names that the machine uses and the bindings lacked.</summary>
        public string[] Unbound(Role role)
        {
            byte* names;
            Check(moveset_unbound(Id, (int)role, &names));
            return Text.Lines(names);
        }

        /// <summary>Null if it is another machine's.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Bindings.Handler HandlerOf(void* user)
        {
            uint index = unchecked((uint)((int)user - firstKey));
            return index < (uint)handlers.Length ? handlers[index] : null;
        }

        void Add(ulong all, Bindings.Handler handler, void* user, bool isCollected)
        {
            using var loan = Loan.Open();
            byte* name = loan.Text(handler.Name), controller = loan.Text(handler.Controller);
            if (isCollected && handler.Role == Role.Action) Check(moveset_bindings_collect(all, name, controller, user));
            else Check(moveset_bindings_add(all, (int)handler.Role, name, controller, Callbacks.Callback, user));
        }
    }
}
