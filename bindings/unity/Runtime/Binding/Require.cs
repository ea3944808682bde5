using System;
using System.Runtime.CompilerServices;

namespace Moveset
{
    internal static class Require
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static T Given<T>(T argument, string name) where T : class => argument ?? throw Missing(name);

        public static ArgumentNullException Missing(string name) => new ArgumentNullException(name);
    }
}
