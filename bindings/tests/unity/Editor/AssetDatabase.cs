// A stand-in for Unity's asset pipeline, over real files in the current folder.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor.AssetImporters;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class AssetPostprocessor { }
    public class DefaultAsset : Object { }
    public enum ImportAssetOptions { Default, ForceUpdate }

    public class AssetImporter : Object
    {
        public static AssetImporter GetAtPath(string path) => AssetDatabase.Entries[path].Importer;
    }

    /// <summary>As in Unity, an asset keeps its guid and its importer's settings when it is moved, and a move alone is no import.</summary>
    public static class AssetDatabase
    {
        internal static readonly Dictionary<string, Entry> Entries = new Dictionary<string, Entry>();

        internal sealed class Entry
        {
            public readonly string Guid = System.Guid.NewGuid().ToString("N");
            public ScriptedImporter Importer;
            public List<Object> Objects = new List<Object>();
        }

        public static string[] GetAllAssetPaths() => Entries.Keys.ToArray();
        public static string AssetPathToGUID(string path) => Entries[path].Guid;
        public static string GUIDToAssetPath(string guid) => Entries.FirstOrDefault(it => it.Value.Guid == guid).Key ?? "";
        public static string GetAssetPath(Object assetObject) => Entries.FirstOrDefault(it => it.Value.Objects.Contains(assetObject)).Key ?? "";
        public static Object[] LoadAllAssetsAtPath(string assetPath) => Entries.TryGetValue(assetPath, out var entry) ? entry.Objects.ToArray() : new Object[0];
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => LoadAllAssetsAtPath(assetPath).OfType<T>().FirstOrDefault();

        /// <summary>As in Unity, a file's guid comes once for each match in it.</summary>
        public static string[] FindAssets(string filter, string[] searchInFolders) => (
            from entry in Entries
            where searchInFolders.Any(folder => entry.Key.StartsWith(folder + "/"))
            from asset in entry.Value.Objects
            where filter.Split(' ').Contains("t:" + asset.GetType().Name)
            select entry.Value.Guid).ToArray();

        public static bool TryGetGUIDAndLocalFileIdentifier(Object obj, out string guid, out long localId)
        {
            var entry = Entries[GetAssetPath(obj)];
            (guid, localId) = (entry.Guid, 7400000 + 2 * entry.Objects.IndexOf(obj));
            return true;
        }

        public static void CreateAsset(Object asset, string path)
        {
            asset.name = Path.GetFileNameWithoutExtension(path);
            AddObjectToAsset(asset, path);
        }

        public static void AddObjectToAsset(Object objectToAdd, string path)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            File.WriteAllText(path, "");
            EntryAt(path).Objects.Add(objectToAdd);
        }

        public static void ImportAsset(string path, ImportAssetOptions options = default)
        {
            var entry = EntryAt(path);
            if (Directory.Exists(path)) entry.Objects = new List<Object> { new DefaultAsset() };
            if (path.EndsWith(".controller")) entry.Objects = new List<Object> { new RuntimeAnimatorController(path, ClipOf) };
            if (path.EndsWith(".desm"))
            {
                entry.Importer ??= (ScriptedImporter)Activator.CreateInstance(Reflect.Types().Single(it => it.BaseType == typeof(ScriptedImporter)));
                entry.Importer.OnImportAsset(new AssetImportContext { assetPath = path, Objects = entry.Objects = new List<Object>() });
            }
            Postprocess(new[] { path }, new string[0], new string[0]);
        }

        public static string MoveAsset(string oldPath, string newPath)
        {
            if (File.Exists(newPath)) return "Destination path name does already exist";
            File.Move(oldPath, newPath);
            if (File.Exists(oldPath + ".meta")) File.Move(oldPath + ".meta", newPath + ".meta");
            Entries[newPath] = Entries[oldPath];
            Entries.Remove(oldPath);
            Postprocess(new string[0], new[] { newPath }, new[] { oldPath });
            return "";
        }

        static Entry EntryAt(string path) => Entries.TryGetValue(path, out var entry) ? entry : Entries[path] = new Entry();

        static AnimationClip ClipOf(string reference) => Entries.Values.SelectMany(it => it.Objects).OfType<AnimationClip>().FirstOrDefault(clip =>
            TryGetGUIDAndLocalFileIdentifier(clip, out var guid, out var id)
            && reference == $"{{fileID: {id}, guid: {guid}, type: {(GetAssetPath(clip).EndsWith(".anim") ? 2 : 3)}}}");

        static void Postprocess(string[] imported, string[] moved, string[] movedFrom)
        {
            var methods = Reflect.StaticMethods().Where(it => it.Name == "OnPostprocessAllAssets" && it.DeclaringType.BaseType == typeof(AssetPostprocessor));
            foreach (var method in methods) method.Invoke(null, new object[] { imported, new string[0], moved, movedFrom });
        }
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string ext) { } }
    public abstract class ScriptedImporter : AssetImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class AssetImportContext
    {
        internal List<Object> Objects;

        public string assetPath { get; internal set; }

        public void DependsOnSourceAsset(string path) { }
        public void LogImportWarning(string msg) => Debug.LogWarning(msg);
        public void LogImportError(string msg) => Debug.LogError(msg);
        public void AddObjectToAsset(string identifier, Object obj) => Objects.Add(obj);
        public void SetMainObject(Object obj) { }
    }
}
