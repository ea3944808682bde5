using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Moveset
{
    /// <summary>Text and bytes from C.</summary>
    internal static unsafe class Text
    {
        const int Buckets = 1024, Ways = 4;

        [ThreadStatic] static (byte[] Bytes, string Text)[] known;

        public static string Read(byte* text) => text == null ? null : Encoding.UTF8.GetString(text, Length(text));

        public static string[] Lines(byte* text) => Lines(Read(text));

        public static string[] Lines(string text) => text.Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);

        /// <summary>Makes no garbage for a name that it has seen lately.</summary>
        public static string Name(byte* text)
        {
            if (text == null) return null;
            int length = Length(text), hash = 0;
            for (int i = 0; i < length; i++) hash = unchecked(hash * 31 + text[i]);
            var all = known ??= new (byte[], string)[Buckets * Ways];
            int first = (hash & (Buckets - 1)) * Ways;
            for (int way = first; way < first + Ways; way++)
            {
                if (IsSame(all[way].Bytes, text, length)) return all[way].Text;
            }
            Array.Copy(all, first, all, first + 1, Ways - 1);
            all[first] = (Bytes(text, (UIntPtr)length), Read(text));
            return all[first].Text;
        }

        public static byte[] Bytes(byte* start, UIntPtr length)
        {
            var bytes = new byte[(int)length];
            Marshal.Copy((IntPtr)start, bytes, 0, bytes.Length);
            return bytes;
        }

        static int Length(byte* text)
        {
            int length = 0;
            while (text[length] != 0) length++;
            return length;
        }

        static bool IsSame(byte[] bytes, byte* text, int length)
        {
            if (bytes?.Length != length) return false;
            for (int i = 0; i < length; i++)
            {
                if (bytes[i] != text[i]) return false;
            }
            return true;
        }
    }
}
