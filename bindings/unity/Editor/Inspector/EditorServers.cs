using System;
using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;
using Process = System.Diagnostics.Process;
using ProcessStartInfo = System.Diagnostics.ProcessStartInfo;

namespace Moveset.Unity.Editor
{
    /// <summary>Runs one <c>moveset edit</c> for each machine that is opened, until Unity quits.</summary>
    static class EditorServers
    {
        const string CommandKey = "Moveset.command", ServersKey = "Moveset.servers";
        static readonly TimeSpan Patience = TimeSpan.FromSeconds(20);

        /// <summary>Each has a process id, an address, a machine and a process name. They are kept in the session, which outlives a script reload.</summary>
        static string[][] Servers
        {
            get => SessionState.GetString(ServersKey, "").Split('\n').Where(line => line != "").Select(line => line.Split('\t')).ToArray();
            set => SessionState.SetString(ServersKey, string.Join("\n", value.Select(parts => string.Join("\t", parts))));
        }

        /// <summary>A Unity that was started from the desktop may not have Cargo's folder in its PATH.</summary>
        static string Command
        {
            get
            {
                var home = Environment.GetFolderPath(Environment.SpecialFolder.UserProfile);
                var installed = Path.Combine(home, ".cargo", "bin", Path.DirectorySeparatorChar == '\\' ? "moveset.exe" : "moveset");
                return new[] { EditorPrefs.GetString(CommandKey, ""), installed }.FirstOrDefault(File.Exists) ?? "moveset";
            }
        }

        /// <summary>Shows the machine at this asset path in the browser.</summary>
        public static void Open(string path)
        {
            var address = Servers.LastOrDefault(server => server[2] == path && Find(server) != null)?[1] ?? Start(path);
            if (address != null) Application.OpenURL(address);
        }

        [MenuItem("Assets/Moveset/Open in the Moveset Editor")]
        static void OpenSelected() => Open(AssetDatabase.GetAssetPath(Selection.activeObject));

        [MenuItem("Assets/Moveset/Open in the Moveset Editor", true)]
        static bool IsMachineSelected() => DesmImporter.IsDesm(AssetDatabase.GetAssetPath(Selection.activeObject));

        [MenuItem("Assets/Moveset/Locate the moveset Command...")]
        static void Locate()
        {
            var path = EditorUtility.OpenFilePanel("The moveset command", "", "");
            if (path != "") EditorPrefs.SetString(CommandKey, path);
        }

        [InitializeOnLoadMethod]
        static void EndWithUnity() => EditorApplication.quitting += () =>
        {
            // A server keeps unsaved work in a file, so none is lost.
            foreach (var server in Servers) End(Find(server));
        };

        /// <summary>Gives the server's address, or logs why there is none.</summary>
        static string Start(string path)
        {
            var start = new ProcessStartInfo(Command, $"edit --no-open \"{Path.GetFullPath(path).Replace("\"", "\\\"")}\"")
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            };
            try
            {
                using var server = Process.Start(start);
                var line = server.StandardOutput.ReadLineAsync();
                var address = Regex.Match(line.Wait(Patience) ? line.Result ?? "" : "", @"http://\S+").Value;
                if (address != "")
                {
                    Servers = Servers.Append(new[] { server.Id.ToString(), address, path, server.ProcessName }).ToArray();
                    return address;
                }
                End(server);
                var complaint = server.StandardError.ReadToEndAsync();
                Debug.LogError($"`{start.FileName} {start.Arguments}` gave no address. {(complaint.Wait(Patience) ? complaint.Result : "")}");
            }
            catch (Win32Exception)
            {
                Debug.LogError($"Cannot run `{start.FileName}`. Install the moveset command, or choose Assets > Moveset > Locate the moveset Command.");
            }
            return null;
        }

        /// <summary>Null if it has ended. Its id may have gone to another program since, so its name is compared too.</summary>
        static Process Find(string[] server)
        {
            try
            {
                var process = Process.GetProcessById(int.Parse(server[0]));
                return !process.HasExited && process.ProcessName == server[3] ? process : null;
            }
            catch (Exception error) when (error is ArgumentException or InvalidOperationException or Win32Exception)
            {
                return null;
            }
        }

        static void End(Process server)
        {
            try
            {
                server?.Kill();
            }
            catch (Exception error) when (error is InvalidOperationException or Win32Exception)
            {
                // It has ended by itself.
            }
        }
    }
}
