using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using UnityEditor;
using UnityEngine;

namespace Moveset.Unity.Editor
{
    /// <summary>Lists clips and masks for the exporter. Unity knows those of every importer, which their .meta files do not tell.</summary>
    sealed class ProjectClips
    {
        // Listing loads every clip, so the machines of one import share the work.
        readonly Dictionary<string, string> lists = new Dictionary<string, string>();

        /// <summary>Those under a folder, as <c>moveset_unity_export_with</c> takes them.</summary>
        public string In(string folder)
        {
            if (lists.TryGetValue(folder, out var known)) return known;
            var list = new StringBuilder();
            var guids = AssetDatabase.FindAssets("t:AnimationClip t:AvatarMask", new[] { folder }).Distinct();
            foreach (var path in guids.Select(AssetDatabase.GUIDToAssetPath).OrderBy(path => path, StringComparer.Ordinal))
            {
                foreach (var asset in AssetDatabase.LoadAllAssetsAtPath(path)) Add(list, asset, path);
            }
            return lists[folder] = list.ToString();
        }

        static void Add(StringBuilder list, UnityEngine.Object asset, string path)
        {
            // A model also holds a hidden copy of each take, for the preview.
            if (!(asset is AnimationClip || asset is AvatarMask) || asset.name.StartsWith("__preview__", StringComparison.Ordinal)) return;
            if (!AssetDatabase.TryGetGUIDAndLocalFileIdentifier(asset, out string guid, out long id)) return;
            var (kind, loops) = asset is AnimationClip clip ? ("clip", clip.isLooping) : ("mask", false);
            var parts = new[] { kind, asset.name, path, guid, FormattableString.Invariant($"{id}"), loops ? "1" : "0" };
            foreach (var part in parts) list.Append(part).Append('\u001F');
        }
    }
}
