using System;
using System.IO;
using UnityEditor;
using UnityEngine;

namespace Moveset.Unity.Editor
{
    /// <summary>Keeps Animator Controllers in step with their machines. An importer may not write files, so this does.</summary>
    sealed class ControllerGenerator : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (var path in imported)
            {
                if (!path.EndsWith(".desm", StringComparison.OrdinalIgnoreCase) || !path.StartsWith("Assets/")) continue;
                var asset = AssetDatabase.LoadAssetAtPath<StateMachineAsset>(path);
                var controller = Path.ChangeExtension(path, "controller");
                if (asset != null && (asset.Machine.HasAnimations || File.Exists(controller))) Generate(asset.Machine, controller);
            }
        }

        [MenuItem("CONTEXT/StateMachineComponent/Generate Animator Controller")]
        static void GenerateFor(MenuCommand command)
        {
            var component = (StateMachineComponent)command.context;
            var path = EditorUtility.SaveFilePanelInProject("Generate Animator Controller", component.name, "controller", "");
            if (path != "") Generate(component.CreateMachine().Machine, path);
        }

        static void Generate(Machine machine, string path)
        {
            try
            {
                foreach (var warning in machine.ExportUnityController(path)) Debug.LogWarning($"{path}: {warning}");
                AssetDatabase.ImportAsset(path);
            }
            catch (MovesetException error)
            {
                Debug.LogError(error.Message);
            }
        }
    }
}
