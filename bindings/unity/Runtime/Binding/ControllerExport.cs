namespace Moveset
{
    /// <summary>Writes an Animator Controller. A Unity player's library has no exporter.</summary>
    internal static unsafe class ControllerExport
    {
        /// <summary>Gives the warnings. Without a list of <paramref name="assets"/>, the project's .meta files are read.</summary>
        public static string[] Write(Machine machine, string path, string assets = null)
        {
#if UNITY_EDITOR || !UNITY_2021_3_OR_NEWER
            using var loan = Loan.Open();
            byte* warnings;
            var status = assets == null
                ? Native.moveset_unity_export(machine.Id, loan.Text(path), &warnings)
                : Native.moveset_unity_export_with(machine.Id, loan.Text(path), loan.Text(assets), &warnings);
            MovesetException.Check(status, machine);
            return Text.Lines(warnings);
#else
            throw new System.NotSupportedException("a player cannot write an Animator Controller; do that in Unity's editor, or with `moveset export unity`");
#endif
        }
    }
}
