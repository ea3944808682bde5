namespace Moveset
{
    /// <summary>
    /// A port on this computer to which <c>moveset edit</c> can attach. A Unity player's library has no link, so there this
    /// does nothing, and a game needs no <c>#if</c> of its own.
    /// </summary>
    public sealed unsafe class DebugLink : Resource
    {
#if UNITY_EDITOR || !UNITY_2021_3_OR_NEWER
        /// <summary>Port 0 is the one that the editor tries by default.</summary>
        public DebugLink(ushort port = 0)
        {
            fixed (ulong* id = &Id) Check(Native.moveset_link_listen(port, id));
        }

        /// <summary>Shows an instance to the editor. Call it for each in every frame.</summary>
        public void Visit(Instance instance, string name)
        {
            var id = IdOf(instance, nameof(instance));
            using var loan = Loan.Open();
            var text = loan.Text(name);
            Frame.Enter(instance.Receiver).Leave(Native.moveset_link_visit(Id, id, text));
            System.GC.KeepAlive(this);
        }

        /// <summary>Ends a frame's visits, and says whether the editor wants the game to stop ticking.</summary>
        public bool Update()
        {
            bool isPaused;
            Check(Native.moveset_link_update(Id, &isPaused));
            return isPaused;
        }

        /// <summary>Whether the editor has saved one of the machine's files, as of the last update.</summary>
        public bool NeedsReload(Machine machine)
        {
            bool needsReload;
            Check(Native.moveset_link_needs_reload(Id, IdOf(machine, nameof(machine)), &needsReload), machine);
            return needsReload;
        }
#else
        public DebugLink(ushort port = 0) { }

        public void Visit(Instance instance, string name) { }

        public bool Update() => false;

        public bool NeedsReload(Machine machine) => false;
#endif
    }
}
