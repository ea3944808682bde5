//! The `moveset` command, as a shell sees it.

mod bindings;
mod export;
mod findings;
mod graph;
mod import_clips;
mod import_unity;
#[cfg(any(windows, target_os = "macos"))]
mod letter_case;
mod lsp;
mod move_sets;
mod rename;
mod run;
mod saving;
mod scenarios;
mod slips;
mod test;
#[cfg(windows)]
mod windows;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

const DOOR: &str = "<stateMachine><initialState>closed</initialState>
<state id='closed'>
    <transition event='use' state='wide open'><condition>hasKey</condition><parameter name='key'>iron</parameter></transition>
    <transition event='knock'><action name='play'><parameter name='sound'>\"thud\"</parameter></action></transition>
</state>
<state id='wide open'><transition event='use' state='closed'/></state>
</stateMachine>";

/// A folder with `door.desm` in it.
struct Folder(tempfile::TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Folder(tempfile::tempdir().unwrap()).with("door.desm", DOOR)
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_moveset"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn pipe(&self, input: &str, arguments: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    fn moveset(&self, arguments: &str) -> Outcome {
        self.pipe("", arguments)
    }
}

impl Outcome {
    /// Asserts the status, and that the words were printed: on standard error if the status is not
    /// 0.
    #[track_caller]
    fn assert(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        let text = if status == 0 { &self.out } else { &self.err };
        words.iter().for_each(|word| assert!(text.contains(word), "no `{word}` in:\n{text}"));
    }
}
