// Stand-ins for the rest of UnityEngine. What would reach a person is kept for the tests.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum RuntimeInitializeLoadType { SubsystemRegistration }
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { } }
    public class SerializeField : Attribute { }
    public class HideInInspector : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public static class Time { public static float deltaTime, fixedDeltaTime = 0.02f; }
    public static class Random { public static int Range(int minInclusive, int maxExclusive) => minInclusive; }
    public enum KeyCode { A, D, H, J, K, Space }
    public enum EventType { KeyDown, KeyUp }
    public class Event { public static Event current; public EventType type; public KeyCode keyCode; }
    public class GUIStyle { }

    public static class Debug
    {
        public static readonly List<string> Console = new List<string>();

        public static void LogWarning(object message, Object context = null) => Console.Add($"warning: {message}");
        public static void LogError(object message, Object context = null) => Console.Add($"error: {message}");
    }

    public static class Application
    {
        public static readonly List<string> Opened = new List<string>();
        public static bool isPlaying;

        public static event Action onBeforeRender;

        internal static void Render() => onBeforeRender?.Invoke();

        public static void OpenURL(string url) => Opened.Add(url);
    }

    public static class GUILayout
    {
        public static string Shown, Clicked;

        public static void Label(string text) => Shown += text + "\n";
        public static bool Button(string text) => text == Clicked;
    }

    public static class Mathf
    {
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float MoveTowards(float current, float target, float maxDelta) => Math.Max(current - maxDelta, Math.Min(current + maxDelta, target));
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
    }
}
