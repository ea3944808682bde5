using System;
using System.IO;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Moveset.Unity.Editor
{
    /// <summary>Makes a .desm file an asset, and shows its errors.</summary>
    [ScriptedImporter(2, "desm")]
    sealed class DesmImporter : ScriptedImporter
    {
        [Tooltip("The folder with the machine's clips and masks. Without one, the nearest of each name under Assets is taken.")]
        public DefaultAsset clipFolder = null;

        public static bool IsDesm(string path) => path.EndsWith(".desm", StringComparison.OrdinalIgnoreCase);

        /// <summary>Whether it is a machine of the project's own. The folders of packages may be read-only.</summary>
        public static bool IsInAssets(string path) => IsDesm(path) && path.StartsWith("Assets/", StringComparison.Ordinal);

        public override void OnImportAsset(AssetImportContext context)
        {
            try
            {
                var asset = StateMachineAsset.Import(context.assetPath, path =>
                {
                    // Also on a file that is missing, so that adding it mends this one.
                    if (path != context.assetPath) context.DependsOnSourceAsset(path);
                    return File.Exists(path) ? File.ReadAllBytes(path) : null;
                });
                if (asset.Machine.Warnings != "") context.LogImportWarning(asset.Machine.Warnings);
                Add(context, "machine", asset);
            }
            catch (MovesetException error) when (IsAboutLibrary(error))
            {
                // A library may use what its importers declare, so its mistakes show when they are imported.
                Add(context, "library", new TextAsset(File.ReadAllText(context.assetPath)));
            }
            catch (MovesetException error)
            {
                context.LogImportError(error.Message);
            }
        }

        /// <summary>The message lists every diagnostic, each under its code.</summary>
        static bool IsAboutLibrary(MovesetException error) => ("\n" + error.Message).Contains("\nerror[no-initial-state]");

        static void Add(AssetImportContext context, string identifier, UnityEngine.Object asset)
        {
            context.AddObjectToAsset(identifier, asset);
            context.SetMainObject(asset);
        }
    }
}
