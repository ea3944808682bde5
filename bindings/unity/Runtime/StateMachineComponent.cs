using UnityEngine;

namespace Moveset.Unity
{
    /// <summary>Runs a machine on a game object, and drives its Animator. Derive from it to bind actions.</summary>
    public class StateMachineComponent : MonoBehaviour
    {
        [SerializeField] StateMachineAsset machine = null;

        [SerializeField, Tooltip("Who controls it at first, such as player or ai")]
        string controller = "";

        [SerializeField, Tooltip("With the controller that was generated from the machine")]
        Animator animator = null;

        Instance instance;
        UnityAnimator player;
        [System.NonSerialized] int run;

        /// <summary>For events and data. Events wait until Start. Each call's Game is this component.</summary>
        public Instance Instance
        {
            get
            {
                if (Running == null) Spawn();
                return instance;
            }
        }

        /// <summary>The globals, by name.</summary>
        public Machine Globals => Instance.Machine;

        public string Controller
        {
            get => Instance.Controller;
            set => Instance.Controller = value;
        }

        /// <summary>The instance, or null if this run of the game has not made one.</summary>
        internal Instance Running => run == PlayMode.Run ? instance : null;

        internal StateMachineAsset Asset => machine;

        /// <summary>Binds the asset. Override it to build a machine in code instead.</summary>
        public virtual BoundMachine CreateMachine()
        {
            if (machine == null) throw new System.InvalidOperationException($"{name} has no machine; give it a .desm asset");
            var bindings = new Bindings();
            Bind(bindings);
            return machine.Machine.Bind(bindings);
        }

        /// <summary>For a clip's animation events: their string is the marker.</summary>
        public void Marker(AnimationEvent marker)
        {
            if (Running != null) player?.Mark(marker);
        }

        protected virtual void Bind(Bindings bindings) { }

        protected virtual void Start()
        {
            try
            {
                Instance.Start();
            }
            finally
            {
                // If there is no machine, that is said once, and not in every frame.
                if (instance == null) enabled = false;
            }
        }

        protected virtual void Update()
        {
            var ticked = Instance;
            player?.Hold();
            try
            {
                player?.ReportEnds();
                ticked.Tick(Time.deltaTime);
            }
            finally
            {
                player?.Flush(Time.deltaTime);
            }
        }

        protected virtual void FixedUpdate()
        {
            var ticked = Instance;
            player?.Hold();
            ticked.FixedTick(Time.fixedDeltaTime);
        }

        protected virtual void OnDestroy()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= KeepOverScriptReload;
#endif
            instance?.Dispose();
        }

        void Spawn()
        {
            var spawned = CreateMachine().Spawn(this);
            spawned.SetSeed(unchecked((ulong)Random.Range(0, int.MaxValue)));
            if (controller != "") spawned.Controller = controller;
            player = animator == null ? null : new UnityAnimator(animator, spawned);
            player?.Hold();
            (instance, run) = (spawned, PlayMode.Run);
#if UNITY_EDITOR
            ResumeAfterScriptReload();
#endif
        }

#if UNITY_EDITOR
        // A script reload keeps private fields of plain types, but not the instance, and does not call Start again.
        byte[] keptOverScriptReload;

        void KeepOverScriptReload()
        {
            if (Running != null && !Running.IsClosed) keptOverScriptReload = Running.Save();
        }

        void ResumeAfterScriptReload()
        {
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= KeepOverScriptReload;
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += KeepOverScriptReload;
            var save = keptOverScriptReload;
            keptOverScriptReload = null;
            // Unity turns an array that is null into an empty one.
            if (save == null || save.Length == 0) return;
            foreach (var change in instance.Load(save)) Debug.LogWarning($"{name}: {change}", this);
        }
#endif
    }
}
