using System;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Moveset.Unity.Editor
{
    /// <summary>Fills in the lengths that `moveset import` could not read, such as those of the clips in an FBX file.</summary>
    static class StandInLengths
    {
        static readonly Regex StandIn = new Regex(
            @"(?<head><clip\s[^<]*?\blength=['""])[^'""]*(?<tail>['""][^<]*>)[ \t]*"
            + @"<!-- stand-in length: guid (?<guid>[0-9a-f]{32}), id (?<id>-?\d{1,19}) -->");

        internal static bool AreIn(string text) => StandIn.IsMatch(text);

        /// <summary>The text with each length that is found put in, and its mark taken away.</summary>
        internal static string Fill(string text, Func<string, long, float?> lengthOf) => StandIn.Replace(text, found =>
        {
            string Part(string name) => found.Groups[name].Value;
            var length = long.TryParse(Part("id"), NumberStyles.Integer, CultureInfo.InvariantCulture, out var id)
                ? lengthOf(Part("guid"), id) : null;
            return length == null ? found.Value
                : Part("head") + length.Value.ToString("0.######", CultureInfo.InvariantCulture) + Part("tail");
        });
    }
}
