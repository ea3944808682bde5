//! Where the file system ignores case, a file is the same one however its name is written.

use moveset_editor::Editor;
use serde_json::json;

use crate::Folder;

const MOVES: &str = "<stateMachine>
<transition event='reset' state='idle'/>
<state id='idle'><transition event='punch' state='jab'/></state>
<state id='jab'/>
</stateMachine>";

fn importer(imports: &[&str]) -> String {
    let imports: String = imports.iter().map(|it| format!("<import>{it}</import>")).collect();
    format!("<stateMachine>{imports}<initialState>idle</initialState></stateMachine>")
}

fn folder() -> Folder {
    Folder::new()
        .with("Shared/Épée.desm", MOVES)
        .with("hero.desm", importer(&["shared/épée.desm"]))
        .with("hero.scenario", "machine HERO.desm\nsend punch\nexpect jab\n")
}

#[test]
fn a_file_that_is_imported_in_two_cases_is_read_once() {
    let folder = folder().with("hero.desm", importer(&["Shared/Épée.desm", "shared/épée.desm"]));
    let machine = moveset::Loader::new().load(folder.0.path().join("hero.desm")).unwrap();
    assert_eq!(machine.files().count(), 2);
    folder.moveset("check hero.desm Shared --deny warnings").assert(0, &[]);
    let folder = folder.with("hero.scenario", "machine HERO.desm\nsend punch\nsend reset\n");
    folder.moveset("test hero.scenario --require-coverage").assert(0, &["2 of 2 transitions"]);
}

#[test]
fn a_rename_reaches_what_names_the_file_in_another_case() {
    for target in [".", "HERO.DESM"] {
        let folder = folder();
        let outcome = folder.moveset(&format!("rename event punch hit {target}"));
        outcome.assert(0, &["Shared/Épée.desm: 1 line", "hero.scenario: 1 line"]);
        assert!(!outcome.out.contains("épée"), "{}", outcome.out);
        assert_eq!(folder.read("Shared/Épée.desm"), MOVES.replace("punch", "hit"));
        folder.moveset("test").assert(0, &["1 passed"]);
    }
}

#[test]
fn the_editor_holds_one_text_for_a_file() {
    let folder = folder();
    let editor = Editor::open(&folder.0.path().join("HERO.desm"), &[]).unwrap();
    assert_eq!(editor.call("files", json!({})).unwrap()["first"], "hero.desm");

    let edits = json!([{ "op": "replaceText", "text": MOVES.replace("jab", "hook") }]);
    editor.call("edit", json!({ "file": "SHARED/ÉPÉE.desm", "edits": edits })).unwrap();
    let view = &editor.call("open", json!({ "file": "hero.desm" })).unwrap()["view"];
    assert_eq!(view["unsaved"], json!(["Shared/Épée.desm"]));
    assert!(view["edges"].to_string().contains("hook"), "{}", view["edges"]);

    let made = editor.call("create", json!({ "file": "shared/New.desm" })).unwrap();
    assert_eq!(made["view"]["file"], "Shared/New.desm");
}
