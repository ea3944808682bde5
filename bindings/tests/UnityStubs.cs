// The signatures of Unity's API that the first release used. The files directly in Editor and Runtime must compile against these
// alone, without Unity's defines. The stand-ins that behave like Unity are in the folder unity.
using System;

namespace UnityEngine
{
    public class Object { public string name; }
    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => null; }
    public class MonoBehaviour : Object { public bool enabled; }
    public enum RuntimeInitializeLoadType { SubsystemRegistration }
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { } }
    public class SerializeField : Attribute { }
    public class HideInInspector : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public struct AnimatorStateInfo { public int fullPathHash; public float normalizedTime; }
    public class AnimationEvent { public AnimatorStateInfo animatorStateInfo; public string stringParameter; }
    public static class Time { public static float deltaTime, fixedDeltaTime; }
    public static class Random { public static int Range(int minInclusive, int maxExclusive) => 0; }

    public static class Debug
    {
        public static void LogWarning(object message) { }
        public static void LogError(object message) { }
    }

    public class Animator : Object
    {
        public bool keepAnimatorStateOnDisable;
        public static int StringToHash(string name) => 0;
        public void SetFloat(int id, float value) { }
        public void CrossFadeInFixedTime(int stateHashName, float fixedTransitionDuration, int layer, float fixedTimeOffset) { }
        public bool IsInTransition(int layerIndex) => false;
        public AnimatorStateInfo GetNextAnimatorStateInfo(int layerIndex) => default;
        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => default;
    }
}

namespace UnityEditor
{
    public class AssetPostprocessor { }
    public class MenuCommand { public UnityEngine.Object context; }
    public class MenuItem : Attribute { public MenuItem(string itemName) { } }

    public static class AssetDatabase
    {
        public static T LoadAssetAtPath<T>(string assetPath) where T : UnityEngine.Object => null;
        public static void ImportAsset(string path) { }
    }

    public static class EditorUtility
    {
        public static string SaveFilePanelInProject(string title, string defaultName, string extension, string message) => "";
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string ext) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class AssetImportContext
    {
        public string assetPath;
        public void DependsOnSourceAsset(string path) { }
        public void LogImportWarning(string msg) { }
        public void LogImportError(string msg) { }
        public void AddObjectToAsset(string identifier, UnityEngine.Object obj) { }
        public void SetMainObject(UnityEngine.Object obj) { }
    }
}
