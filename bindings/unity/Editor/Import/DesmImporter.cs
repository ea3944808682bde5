using System.IO;
using UnityEditor.AssetImporters;

namespace Moveset.Unity.Editor
{
    /// <summary>Makes a .desm file an asset, and shows its errors.</summary>
    [ScriptedImporter(1, "desm")]
    sealed class DesmImporter : ScriptedImporter
    {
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
                context.AddObjectToAsset("machine", asset);
                context.SetMainObject(asset);
            }
            catch (MovesetException error)
            {
                context.LogImportError(error.Message);
            }
        }
    }
}
