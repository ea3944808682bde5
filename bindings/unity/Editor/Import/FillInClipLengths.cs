using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Moveset.Unity.Editor
{
    /// <summary>The menu command that asks Unity for the true lengths of clips with stand-in lengths.</summary>
    static class FillInClipLengths
    {
        [MenuItem("Assets/Moveset/Fill In Clip Lengths")]
        static void FillInAll()
        {
            foreach (var path in AssetDatabase.GetAllAssetPaths())
            {
                if (!DesmImporter.IsInAssets(path)) continue;
                var text = File.ReadAllText(path);
                var filled = StandInLengths.Fill(text, LengthOf);
                if (StandInLengths.AreIn(filled)) Debug.LogWarning($"{path}: some clips with stand-in lengths are not in this project");
                if (filled == text) continue;
                File.WriteAllText(path, filled);
                AssetDatabase.ImportAsset(path);
            }
        }

        /// <summary>An id of 0 stands for the only clip of the asset.</summary>
        static float? LengthOf(string guid, long id)
        {
            bool IsIt(AnimationClip clip) => id == 0 ? !clip.name.StartsWith("__preview__")
                : AssetDatabase.TryGetGUIDAndLocalFileIdentifier(clip, out string _, out long own) && own == id;
            var all = AssetDatabase.LoadAllAssetsAtPath(AssetDatabase.GUIDToAssetPath(guid));
            var found = all.OfType<AnimationClip>().Where(IsIt).ToList();
            return found.Count == 1 ? found[0].length : (float?)null;
        }
    }
}
