//! Files that are held open, drives, and the forms of a path on Windows.

use std::{
    env,
    fs::{self, File},
    os::windows::fs::OpenOptionsExt,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
};

use moveset_editor::Editor;
use serde_json::json;

use crate::{DOOR, Folder};

/// Opens it as C's `fopen` does, which lets others read and write it but not replace it.
fn hold(folder: &Folder, name: &str) -> File {
    File::options().read(true).share_mode(3).open(folder.0.path().join(name)).unwrap()
}

fn listing(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(&folder.0).unwrap();
    entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_file_that_stays_open_stops_the_whole_save_and_the_message_says_why() {
    let folder = Folder::new().with("door.scenario", "machine door.desm\nsend knock\n");
    let held = hold(&folder, "door.scenario");
    let words = ["door.scenario", "another program", "None of the files"];
    folder.moveset("rename event knock tap").assert(1, &words);
    assert_eq!(folder.read("door.desm"), DOOR);
    assert_eq!(listing(&folder), ["door.desm", "door.scenario"]);
    drop(held);
    folder.moveset("rename event knock tap").assert(0, &["renamed"]);
}

#[test]
fn the_editors_of_a_folder_take_turns() {
    let folder = Folder::new();
    let opened = moveset_refactor::Folder::new(folder.0.path(), &[], None).unwrap();
    let (turn, is_over) = (opened.take_turn().unwrap(), AtomicBool::new(false));
    thread::scope(|scope| {
        let second = scope.spawn(|| opened.take_turn().is_some() && is_over.load(SeqCst));
        // Reading takes no turn, and gives the other thread the time to ask for one.
        folder.moveset("run door.desm knock").assert(0, &["thud"]);
        is_over.store(true, SeqCst);
        drop(turn);
        assert!(second.join().unwrap());
    });
}

#[test]
fn paths_are_shown_as_people_write_them() {
    let folder =
        Folder::new().with("hero.desm", "<stateMachine><import>no.desm</import></stateMachine>");
    let editor = Editor::open(folder.0.path(), &[]).unwrap();
    let view = editor.call("open", json!({ "file": "hero.desm" })).unwrap().to_string();
    assert!(view.contains("there is nothing at") && !view.contains(r"\\?\\"), "{view}");
    assert!(!editor.folders()[0].to_str().unwrap().starts_with(r"\\?\"));
}

#[test]
fn a_file_with_a_path_longer_than_260_is_saved() {
    let name = format!("{}/door.desm", ["a folder with a long name"; 11].join("/"));
    let folder = Folder::new().with(&name, DOOR);
    folder.moveset("rename event knock tap").assert(0, &[&name]);
    assert_eq!(folder.read(&name), DOOR.replace("knock", "tap"));
}

#[test]
#[ignore = "set MOVESET_OTHER_DRIVE to a folder that is not on the drive of the temporary files"]
fn a_root_on_another_drive_is_edited_and_saved() {
    let root = Folder(tempfile::tempdir_in(env::var("MOVESET_OTHER_DRIVE").unwrap()).unwrap());
    let root = root.with("door.desm", DOOR);
    let hero = "<stateMachine><import>/door.desm</import></stateMachine>";
    let folder = Folder(tempfile::tempdir().unwrap()).with("hero.desm", hero);
    let name = root.0.path().join("door.desm").to_str().unwrap().replace('\\', "/");

    let editor = Editor::open(folder.0.path(), &[root.0.path().into()]).unwrap();
    let call = |name: &str, body| editor.call(name, body).unwrap();
    let edits = json!([{ "op": "replaceText", "text": DOOR.replace("knock", "tap") }]);
    assert_eq!(call("edit", json!({ "file": name, "edits": edits }))["view"]["file"], name);
    assert_eq!(call("open", json!({ "file": "hero.desm" }))["view"]["unsaved"], json!([name]));
    call("save", json!({ "file": "hero.desm" }));
    assert_eq!(root.read("door.desm"), DOOR.replace("knock", "tap"));

    let mut rename = folder.command("rename event tap knock hero.desm --root");
    let output = rename.arg(root.0.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(&name), "{output:?}");
    assert_eq!(root.read("door.desm"), DOOR);
}
