using UnityEditor;
using UnityEngine;

namespace Moveset.Unity.Editor
{
    /// <summary>Shows a component's active states, and a button that opens its machine.</summary>
    [CustomEditor(typeof(StateMachineComponent), true), CanEditMultipleObjects]
    sealed class StateMachineInspector : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (targets.Length > 1) return;
            var component = (StateMachineComponent)target;
            // Looking at a component must not make its instance.
            var instance = component.Running;
            if (Application.isPlaying && instance != null && !instance.IsClosed)
            {
                var states = instance.ActiveStates;
                EditorGUILayout.LabelField("Active States", states.Length == 0 ? "none" : string.Join(", ", states), EditorStyles.wordWrappedLabel);
            }
            var path = component.Asset == null ? "" : AssetDatabase.GetAssetPath(component.Asset);
            if (path == "" || !GUILayout.Button("Open in the Moveset Editor")) return;
            EditorServers.Open(path);
        }
    }
}
