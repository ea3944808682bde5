namespace Moveset
{
    /// <summary>The functions of moveset.h are in Native.g.cs. These forms of the debug link's need no unsafe code of their caller.</summary>
    internal static unsafe partial class Native
    {
        public static int moveset_link_listen(ushort port, out ulong link)
        {
            fixed (ulong* place = &link) return moveset_link_listen(port, place);
        }

        public static int moveset_link_visit(ulong link, ulong instance, string name)
        {
            using var loan = Loan.Open();
            return moveset_link_visit(link, instance, loan.Text(name));
        }

        public static int moveset_link_update(ulong link, out byte isPaused)
        {
            fixed (byte* place = &isPaused) return moveset_link_update(link, (bool*)place);
        }

        public static int moveset_link_needs_reload(ulong link, ulong machine, out byte needsReload)
        {
            fixed (byte* place = &needsReload) return moveset_link_needs_reload(link, machine, (bool*)place);
        }
    }
}
