// Stand-ins for the rest of UnityEditor.
using System;
using System.Collections.Generic;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class MenuCommand { public Object context; }
    public class MenuItem : Attribute { public readonly string menuItem; public MenuItem(string itemName, bool isValidateFunction = false) => menuItem = itemName; }
    public class InitializeOnLoadMethodAttribute : Attribute { }
    public class CanEditMultipleObjects : Attribute { }
    public class CustomEditor : Attribute { public CustomEditor(Type inspectedType, bool editorForChildClasses) { } }
    public static class Selection { public static Object activeObject; }
    public static class Undo { public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) { } }
    public static class EditorStyles { public static readonly GUIStyle wordWrappedLabel = new GUIStyle(); }
    public static class EditorGUILayout { public static void LabelField(string label, string label2, GUIStyle style) => GUILayout.Label($"{label}: {label2}"); }
    public class AnimationClipSettings { public bool loopTime; }

    public class Editor : ScriptableObject
    {
        public Object target;

        public Object[] targets => new[] { target };

        public bool DrawDefaultInspector() => false;
        public virtual bool RequiresConstantRepaint() => false;
        public virtual void OnInspectorGUI() { }
    }

    public static class EditorUtility
    {
        /// <summary>For tests: what a person picks in a dialog.</summary>
        public static string Picked = "";

        public static string SaveFilePanelInProject(string title, string defaultName, string extension, string message) => Picked;
        public static string OpenFilePanel(string title, string directory, string extension) => Picked;
    }

    public static class EditorApplication
    {
        public static event Action quitting;

        public static void Quit() => quitting?.Invoke();
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        public static void Announce() => beforeAssemblyReload?.Invoke();
    }

    public static class SessionState
    {
        /// <summary>For tests, which carry it over a script reload.</summary>
        public static Dictionary<string, object> Values = new Dictionary<string, object>();

        public static string GetString(string key, string defaultValue) => Values.TryGetValue(key, out var value) ? (string)value : defaultValue;
        public static int GetInt(string key, int defaultValue) => Values.TryGetValue(key, out var value) ? (int)value : defaultValue;
        public static void SetString(string key, string value) => Values[key] = value;
        public static void SetInt(string key, int value) => Values[key] = value;
    }

    public static class EditorPrefs
    {
        public static string GetString(string key, string defaultValue) => SessionState.GetString("prefs " + key, defaultValue);
        public static void SetString(string key, string value) => SessionState.SetString("prefs " + key, value);
    }

    public static class AnimationUtility
    {
        public static AnimationClipSettings GetAnimationClipSettings(AnimationClip clip) => new AnimationClipSettings { loopTime = clip.isLooping };
        public static void SetAnimationClipSettings(AnimationClip clip, AnimationClipSettings srcClipInfo) => clip.isLooping = srcClipInfo.loopTime;
        public static void SetAnimationEvents(AnimationClip clip, AnimationEvent[] events) => clip.events = events;
    }

    public class SerializedProperty
    {
        internal Action<Object> Set;

        public Object objectReferenceValue { set => Set(value); }
    }

    public class SerializedObject
    {
        readonly Object target;

        public SerializedObject(Object obj) => target = obj;

        public SerializedProperty FindProperty(string propertyPath) => new SerializedProperty { Set = value => Reflect.Set(target, propertyPath, value) };
        public bool ApplyModifiedProperties() => true;
    }
}
