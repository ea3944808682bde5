// Stand-ins for Unity's objects, and for the order in which it calls them in a frame.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class Object { public string name; }
    public class MonoBehaviour : Behaviour { }
    public class TextAsset : Object { public readonly string text; public TextAsset(string text) => this.text = text; }
    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>(); }

    public class Behaviour : Object
    {
        public bool enabled = true;

        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public bool isActiveAndEnabled => enabled && gameObject.activeSelf;
    }

    public class Transform
    {
        public Vector3 position, forward, localPosition, localScale;

        public void SetParent(Transform parent, bool worldPositionStays) { }
    }

    public enum PrimitiveType { Cube }

    public class GameObject : Object
    {
        readonly List<Behaviour> components = new List<Behaviour>();
        readonly HashSet<Behaviour> started = new HashSet<Behaviour>();

        public GameObject(string name) => this.name = name;

        public Transform transform { get; } = new Transform();
        public bool activeSelf { get; private set; } = true;

        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject(type.ToString());

        public void SetActive(bool value) => activeSelf = value;

        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();

        public T AddComponent<T>() where T : Behaviour, new()
        {
            var added = new T { gameObject = this, name = name };
            components.Add(added);
            return added;
        }

        public void SendMessage(string methodName, object value = null)
        {
            foreach (var script in components.OfType<MonoBehaviour>()) Reflect.Call(script, methodName, value == null ? null : new[] { value });
        }

        /// <summary>For tests: as after a script reload, when Start is not called again.</summary>
        public void SkipStart() => started.UnionWith(components);

        /// <summary>For tests: one frame. <paramref name="laterScript"/> stands for another script's Update.</summary>
        public void Frame(float seconds = 0.02f, int fixedSteps = 1, Action onCollision = null, Action laterScript = null)
        {
            Time.deltaTime = seconds;
            var scripts = components.OfType<MonoBehaviour>().Where(script => script.isActiveAndEnabled).ToList();
            foreach (var script in scripts.Where(started.Add)) Reflect.Call(script, "Start");
            for (int step = 0; step < fixedSteps; step++) scripts.ForEach(script => Reflect.Call(script, "FixedUpdate"));
            onCollision?.Invoke();
            foreach (var script in scripts.Where(script => script.isActiveAndEnabled)) Reflect.Call(script, "Update");
            laterScript?.Invoke();
            GetComponent<Animator>()?.Update(seconds);
            Application.Render();
        }
    }

    /// <summary>Unity finds methods and fields by reflection, private ones included.</summary>
    public static class Reflect
    {
        const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static void Call(object target, string name, params object[] arguments) =>
            Lineage(target).Select(type => type.GetMethod(name, Own | BindingFlags.Instance)).FirstOrDefault(it => it != null)?.Invoke(target, arguments);

        /// <summary>The fields that scripts declare, and not the stand-ins' own.</summary>
        public static IEnumerable<FieldInfo> Fields(object target) => Lineage(target)
            .Where(type => type.Assembly != typeof(Reflect).Assembly).SelectMany(type => type.GetFields(Own | BindingFlags.Instance));

        public static void Set(object target, string name, object value) => Fields(target).Single(it => it.Name == name).SetValue(target, value);

        public static IEnumerable<Type> Types() =>
            AppDomain.CurrentDomain.GetAssemblies().Where(it => it.GetName().Name.StartsWith("Moveset")).SelectMany(it => it.GetTypes());

        public static IEnumerable<MethodInfo> StaticMethods() => Types().SelectMany(type => type.GetMethods(Own | BindingFlags.Static));

        public static void CallAll<T>() where T : Attribute
        {
            foreach (var method in StaticMethods().Where(it => it.IsDefined(typeof(T)))) method.Invoke(null, null);
        }

        static IEnumerable<Type> Lineage(object target)
        {
            for (var type = target.GetType(); type != null; type = type.BaseType) yield return type;
        }
    }
}
