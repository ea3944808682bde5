using System;
using System.Collections.Generic;
using UnityEngine;

namespace Moveset.Unity
{
    /// <summary>An imported .desm file, with all that it imports.</summary>
    public sealed class StateMachineAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] List<SourceFile> files = new List<SourceFile>();
        [SerializeField, HideInInspector] ulong contentHash;
        [NonSerialized] Machine machine;
        [NonSerialized] int run;

        [Serializable]
        struct SourceFile
        {
            public string Path;
            public byte[] Bytes;
        }

        /// <summary>Loaded on first use. All who use the asset share its globals, which last until the game ends.</summary>
        public Machine Machine
        {
            get
            {
                // A reimport replaces the serialized fields, and leaves the others.
                if (machine != null && run == PlayMode.Run && machine.ContentHash == contentHash) return machine;
                machine = LoadedMachines.Get(files[0].Path, contentHash, path => files.Find(file => file.Path == path).Bytes);
                (run, contentHash) = (PlayMode.Run, machine.ContentHash);
                return machine;
            }
        }

        /// <summary>Loads a machine, and keeps each file that was read for it.</summary>
        public static StateMachineAsset Import(string path, Func<string, byte[]> read)
        {
            var files = new List<SourceFile>();
            var machine = Machine.Load(path, wanted =>
            {
                var bytes = read(wanted);
                if (bytes != null) files.Add(new SourceFile { Path = wanted, Bytes = bytes });
                return bytes;
            });
            var asset = CreateInstance<StateMachineAsset>();
            (asset.files, asset.contentHash, asset.machine, asset.run) = (files, machine.ContentHash, machine, PlayMode.Run);
            return asset;
        }
    }
}
