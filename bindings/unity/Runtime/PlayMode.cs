using UnityEngine;

namespace Moveset.Unity
{
    /// <summary>With domain reloading turned off, fields outlive Play mode. This tells which run they are from.</summary>
    static class PlayMode
    {
        public static int Run { get; private set; }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Begin()
        {
            Run++;
            LoadedMachines.Forget();
        }
    }
}
