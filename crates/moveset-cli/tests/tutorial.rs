//! Follows the tutorial in an empty folder: writes its files, makes its edits, runs its commands, and
//! looks for what it says that they print.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

struct Learner {
    root: PathBuf,
    folder: PathBuf,
    /// What the last command printed.
    printed: String,
}

impl Learner {
    fn write(&self, file: &str, text: &str) {
        fs::write(self.folder.join(file), text).unwrap();
    }

    fn edit(&self, file: &str, diff: &str) {
        let without = |sign: char| -> String {
            let lines = diff.lines().filter(|line| !line.starts_with(sign));
            lines.map(|line| format!("{}\n", line.get(1..).unwrap_or(""))).collect()
        };
        let (text, old) = (fs::read_to_string(self.folder.join(file)).unwrap(), without('+'));
        assert_eq!(text.matches(&old).count(), 1, "{file} should have this once:\n{old}");
        self.write(file, &text.replace(&old, &without('-')));
    }

    fn run(&mut self, line: &str) {
        let root = self.root.display().to_string();
        let words: Vec<_> = line.split(' ').map(|word| word.replace("MOVESET", &root)).collect();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let mut command = match words[..] {
            ["cd", folder] => {
                self.folder.push(folder);
                // The versions that this checkout has fetched, so that no network is needed.
                fs::copy(self.root.join("Cargo.lock"), self.folder.join("Cargo.lock")).unwrap();
                return;
            }
            ["cp", from, to] => return fs::copy(from, self.folder.join(to)).map(drop).unwrap(),
            ["moveset", ..] => Command::new(env!("CARGO_BIN_EXE_moveset")),
            ["cargo", ..] => Command::new(env!("CARGO")),
            _ => panic!("the test cannot run `{line}`"),
        };
        command.args(&words[1..]).current_dir(&self.folder).env("CARGO_NET_OFFLINE", "true");
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("tutorial"));
        if words[1] == "edit" {
            let mut editor = command.arg("--no-open").stdout(Stdio::piped()).spawn().unwrap();
            let first = BufReader::new(editor.stdout.take().unwrap()).lines().next();
            editor.kill().and_then(|()| editor.wait()).unwrap();
            return assert!(first.unwrap().unwrap().contains("http://"));
        }
        let output = command.output().unwrap();
        self.printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "{line}\n{}", self.printed);
    }
}

#[test]
fn the_tutorial_works_as_it_is_written() {
    let (root, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), tempfile::tempdir().unwrap());
    let page = fs::read_to_string(root.join("docs/tutorial.md")).unwrap();
    let mut learner = Learner { root, folder: folder.path().into(), printed: String::new() };
    for block in page.split("\n```").skip(1).step_by(2) {
        let (heading, body) = block.split_once('\n').unwrap();
        match heading.split_once(' ') {
            Some(("diff", file)) => learner.edit(file, body),
            Some((_, file)) => learner.write(file, &format!("{body}\n")),
            None if heading == "sh" => body.lines().for_each(|line| learner.run(line)),
            None => {
                assert!(learner.printed.contains(body), "{body}\nis not in\n{}", learner.printed)
            }
        }
    }
    assert!(learner.folder.join("knight.save").exists());
}
