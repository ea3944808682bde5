using System;
using System.Collections.Generic;

namespace Moveset.Unity
{
    /// <summary>
    /// The machines of this run of the game, by their paths. Unity unloads an asset that no scene uses, so an asset cannot be
    /// what keeps a machine's globals.
    /// </summary>
    static class LoadedMachines
    {
        static readonly Dictionary<string, Machine> All = new Dictionary<string, Machine>();

        /// <summary>A machine that has been edited takes over the globals of the one before it.</summary>
        public static Machine Get(string path, ulong contentHash, Func<string, byte[]> read)
        {
            var isKnown = All.TryGetValue(path, out var old) && !old.IsClosed;
            if (isKnown && old.ContentHash == contentHash) return old;
            var machine = Machine.Load(path, read);
            if (isKnown) machine.LoadGlobals(old.SaveGlobals());
#if UNITY_EDITOR
            else ResumeAfterScriptReload(path, machine);
#endif
            return All[path] = machine;
        }

        public static void Forget()
        {
            All.Clear();
#if UNITY_EDITOR
            UnityEditor.SessionState.SetInt(RunKey, UnityEditor.SessionState.GetInt(RunKey, 0) + 1);
#endif
        }

#if UNITY_EDITOR
        // A script reload clears static fields, and not the session's state. The keys of an earlier run are never read again.
        const string RunKey = "Moveset.run";

        static LoadedMachines() => UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += KeepOverScriptReload;

        static string KeyOf(string path) => $"Moveset.globals.{UnityEditor.SessionState.GetInt(RunKey, 0)}.{path}";

        static void KeepOverScriptReload()
        {
            foreach (var entry in All)
            {
                if (!entry.Value.IsClosed) UnityEditor.SessionState.SetString(KeyOf(entry.Key), Convert.ToBase64String(entry.Value.SaveGlobals()));
            }
        }

        static void ResumeAfterScriptReload(string path, Machine machine)
        {
            var saved = UnityEditor.SessionState.GetString(KeyOf(path), "");
            if (saved != "") machine.LoadGlobals(Convert.FromBase64String(saved));
        }
#endif
    }
}
