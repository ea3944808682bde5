using System;
using System.Text;
using static Moveset.Native;

namespace Moveset
{
    /// <summary>A loaded machine, with its globals.</summary>
    public sealed unsafe class Machine : Resource
    {
        Machine() { }

        /// <summary>Loads a file and its imports.</summary>
        /// <param name="read">Gives a file's bytes, or null if there is none. By default, the disk is read.</param>
        /// <param name="root">Where imports that begin with a slash start. By default, the folders above the file.</param>
        public static Machine Load(string path, Func<string, byte[]> read = null, string root = null)
        {
            var machine = new Machine();
            using var files = new Callbacks.Files { Read = read };
            using var loan = Loan.Open();
            byte* file = loan.Text(path), folder = loan.Text(root);
            var reader = read == null ? null : Callbacks.Reader;
            fixed (ulong* id = &machine.Id) Frame.Enter(files).Leave(moveset_machine_load(file, folder, reader, null, id));
            return machine;
        }

        /// <summary>Loads text that imports no files of yours.</summary>
        public static Machine Parse(string text) =>
            Load("text.desm", path => path == "text.desm" ? Encoding.UTF8.GetBytes(text) : null);

        /// <summary>The warnings of its load, for people.</summary>
        public string Warnings
        {
            get { byte* text; Check(moveset_machine_warnings(Id, &text)); return Text.Read(text); }
        }

        public string[] Globals
        {
            get { byte* names; Check(moveset_machine_globals(Id, &names)); return Text.Lines(names); }
        }

        /// <summary>Its frames in a second, or 0 if it counts no frames.</summary>
        public double Rate
        {
            get { double rate; Check(moveset_machine_rate(Id, &rate)); return rate; }
        }

        /// <summary>Whether any state has an animation.</summary>
        public bool HasAnimations => UnityStates().Length > 4;

        /// <summary>A hash of what it says, for peers to compare.</summary>
        public ulong ContentHash
        {
            get { ulong hash; Check(moveset_machine_hash(Id, &hash)); return hash; }
        }

        /// <summary>A global, or the shared value of an input.</summary>
        public Value this[string name]
        {
            get
            {
                using var loan = Loan.Open();
                MovesetValue value;
                Check(moveset_machine_get(Id, loan.Text(name), &value));
                return new Value(value);
            }
            set
            {
                using var loan = Loan.Open();
                Check(moveset_machine_set(Id, loan.Text(name), loan.Value(value)));
            }
        }

        /// <summary>Joins it to the bindings as they are now. An unbound action does nothing.</summary>
        public BoundMachine Bind(Bindings bindings) => new BoundMachine(this, bindings);

        /// <summary>Looks an event up once, so that sending it passes no text.</summary>
        public EventHandle Event(string name)
        {
            var handle = new EventHandle();
            using var loan = Loan.Open();
            fixed (ulong* id = &handle.Id) Check(moveset_machine_event(Id, loan.Text(name), id));
            return handle;
        }

        /// <summary>Looks a global, a var or an input up once.</summary>
        public DataHandle Data(string name)
        {
            var handle = new DataHandle();
            using var loan = Loan.Open();
            fixed (ulong* id = &handle.Id) Check(moveset_machine_data(Id, loan.Text(name), id));
            return handle;
        }

        /// <summary>For generated code: throws if it lacks any of these names, or has changed its type.</summary>
        public void Require((NameKind Kind, string Name, ValueKind Type)[] names)
        {
            using var loan = Loan.Open();
            var lent = (MovesetName*)loan.Take(names.Length, sizeof(MovesetName));
            for (int i = 0; i < names.Length; i++)
            {
                lent[i] = new MovesetName { kind = (int)names[i].Kind, name = loan.Text(names[i].Name), value_type = (int)names[i].Type };
            }
            Check(moveset_machine_require(Id, lent, (UIntPtr)names.Length));
        }

        public byte[] SaveGlobals()
        {
            byte* bytes;
            UIntPtr length;
            Check(moveset_machine_save_globals(Id, &bytes, &length));
            return Text.Bytes(bytes, length);
        }

        /// <summary>Says what a patch has moved.</summary>
        public string[] LoadGlobals(byte[] saved)
        {
            byte* changes;
            fixed (byte* bytes = saved) Check(moveset_machine_load_globals(Id, bytes, (UIntPtr)saved.Length, &changes));
            return Text.Lines(changes);
        }

        /// <summary>Does what <c>moveset export unity</c> does, and gives its warnings.</summary>
        public string[] ExportUnityController(string path) => ControllerExport.Write(this, path);

        internal string[] UnityStates()
        {
            byte* states;
            Check(moveset_unity_states(Id, &states));
            return Text.Read(states).Split('\u001F');
        }
    }
}
