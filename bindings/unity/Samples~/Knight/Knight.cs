using System.Collections.Generic;
using Moveset.Unity;
using UnityEngine;

namespace Moveset.Samples
{
    /// <summary>The body of the knight. What it may do at any moment is up to knight.desm.</summary>
    public class Knight : StateMachineComponent
    {
        static readonly Dictionary<KeyCode, string> Buttons = new Dictionary<KeyCode, string>
        {
            [KeyCode.J] = "attack",
            [KeyCode.K] = "roll",
            [KeyCode.Space] = "jump",
            [KeyCode.H] = "hit",
        };

        public float runSpeed = 4, jumpSpeed = 5, gravity = 14;

        readonly HashSet<KeyCode> held = new HashSet<KeyCode>();
        float speed, rise;
        int strikes;

        int Stick => (held.Contains(KeyCode.D) ? 1 : 0) - (held.Contains(KeyCode.A) ? 1 : 0);

        protected override void Bind(Bindings bindings) => bindings
            .Action("steer", call => Steer())
            .Action("dash", call => Advance(runSpeed * 1.3f))
            .Action("leap", call => rise = jumpSpeed)
            .Action("strike", call => strikes++);

        protected override void Update()
        {
            speed = Mathf.MoveTowards(speed, Stick == 0 ? 0 : runSpeed, 8 * Time.deltaTime);
            var position = transform.position;
            position.y = Mathf.Max(0, position.y + rise * Time.deltaTime);
            transform.position = position;
            rise = position.y > 0 ? rise - gravity * Time.deltaTime : 0;

            Instance["speed"] = speed;
            Instance["isGrounded"] = position.y == 0;
            base.Update();
        }

        void Steer()
        {
            if (Stick != 0) transform.forward = new Vector3(Stick, 0, 0);
            Advance(speed);
        }

        void Advance(float pace) => transform.position += transform.forward * (pace * Time.deltaTime);

        // Keys are read here, so that the sample needs neither of Unity's input systems.
        void OnGUI()
        {
            GUILayout.Label($"A, D: run. Space: jump. J: attack. K: roll. H: take a hit.\nHealth {Instance["health"].AsInt}, strikes {strikes}");
            var key = Event.current.keyCode;
            if (Event.current.type == EventType.KeyUp) held.Remove(key);
            if (Event.current.type == EventType.KeyDown && held.Add(key) && Buttons.TryGetValue(key, out var button)) Instance.Send(button);
        }
    }
}
