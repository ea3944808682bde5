//! `moveset lsp`, as an editor sees it. In a text, `¦` marks the cursor.

use std::{
    fs,
    io::BufReader,
    path::Path,
    process::{Child, ChildStdout},
};

use lsp_server::{Message, Notification, Request, Response};
use lsp_types::Url;
use serde_json::{Value, json};

use crate::Folder;

const MOVES: &str = "<stateMachine rate='60'>
<data><var name='santé' type='int'>9</var></data>
<template id='strike'><param name='startup'/><param name='then'>idle</param>
<transition after='$startup' state='$then'/></template>
<state id='idle' tags='free'><transition event='punch' state='jab'/></state>
</stateMachine>";

/// A machine that imports `MOVES`, with `line` as its third line. Lines end as on Windows.
fn hero(line: &str) -> String {
    format!(
        "<stateMachine rate='60'><import>moves.desm</import><initialState>idle</initialState>\r\n\
         <state id='jab'><use template='strike' startup='4f'/>\r\n<!--🥊-->{line}\r\n</state></stateMachine>"
    )
}

struct Editor {
    folder: Folder,
    server: Child,
    answers: BufReader<ChildStdout>,
    /// The open document and the cursor in it.
    at: Value,
    text: String,
    version: i32,
}

impl Editor {
    fn new() -> Self {
        let folder = Folder::new().with("moves.desm", MOVES).with("hero.desm", hero(""));
        let folder = folder.with("hero.scenario", "machine hero.desm\nsend punch\nexpect jab\n");
        Editor::start(folder, "")
    }

    /// `root` is the part of `folder` that it has open.
    fn start(folder: Folder, root: &str) -> Self {
        let mut server = folder.command("lsp").spawn().unwrap();
        let answers = BufReader::new(server.stdout.take().unwrap());
        let mut editor =
            Editor { folder, server, answers, at: json!({}), text: "".into(), version: 0 };
        editor.ask("initialize", json!({ "capabilities": {}, "rootUri": editor.uri(root) }));
        editor.tell("initialized", json!({}));
        editor
    }

    fn uri(&self, name: &str) -> String {
        Url::from_file_path(self.folder.0.path().canonicalize().unwrap().join(name)).unwrap().into()
    }

    fn send(&mut self, message: impl Into<Message>) {
        message.into().write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn tell(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params));
    }

    fn ask(&mut self, method: &str, params: Value) -> Response {
        self.send(Request::new(1.into(), method.into(), params));
        loop {
            match Message::read(&mut self.answers).unwrap().unwrap() {
                Message::Response(it) => return it,
                Message::Notification(it) => assert_ne!(it.method, "window/showMessage", "{it:?}"),
                Message::Request(_) => {}
            }
        }
    }

    fn open(&mut self, name: &str, marked: &str) -> &mut Self {
        let before = marked.split('¦').next().unwrap();
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({ "line": before.matches('\n').count(), "character": character });
        (self.text, self.version) = (marked.replace('¦', ""), self.version + 1);
        let document = json!({
            "uri": self.uri(name), "languageId": "", "version": self.version, "text": self.text
        });
        self.tell("textDocument/didOpen", json!({ "textDocument": document }));
        self.at = json!({
            "textDocument": { "uri": self.uri(name) },
            "position": position,
            "range": { "start": position, "end": position },
            "context": { "includeDeclaration": true, "diagnostics": [], "triggerKind": 1 },
            "newName": "renamed",
        });
        self
    }

    fn here(&mut self, method: &str) -> Value {
        self.ask(&format!("textDocument/{method}"), self.at.clone()).result.unwrap_or_default()
    }

    fn findings(&mut self) -> Vec<Value> {
        loop {
            if let Message::Notification(it) = Message::read(&mut self.answers).unwrap().unwrap()
                && it.params["version"] == self.version
            {
                return it.params["diagnostics"].as_array().unwrap().clone();
            }
        }
    }

    /// `text` after the edits that `edit` has for the file `name`.
    fn apply(&self, edit: &Value, name: &str, text: &str) -> String {
        let mut units: Vec<_> = text.encode_utf16().collect();
        let offset = |at: &Value| {
            let lines = text.split_inclusive('\n').take(at["line"].as_u64().unwrap() as usize);
            lines.flat_map(str::encode_utf16).count() + at["character"].as_u64().unwrap() as usize
        };
        for edit in edit["changes"][self.uri(name)].as_array().unwrap().iter().rev() {
            let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
            units.splice(range, edit["newText"].as_str().unwrap().encode_utf16());
        }
        String::from_utf16(&units).unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.stdin.take();
        self.server.wait().unwrap();
    }
}

fn each<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array().into_iter().flatten().filter_map(|it| it[key].as_str()).collect()
}

#[test]
fn a_finding_is_at_its_column_in_utf_16_and_goes_when_it_is_mended() {
    let mut editor = Editor::new();
    let found = editor.open("hero.desm", &hero("<transition event='é' state='idel'/>")).findings();
    let range =
        json!({ "start": { "line": 2, "character": 38 }, "end": { "line": 2, "character": 42 } });
    assert_eq!(found[0]["range"], range, "{found:?}");
    let mended = hero("<transition event='é' when='santé gt 0' state='idle'/>");
    assert_eq!(editor.open("hero.desm", &mended).findings(), Vec::<Value>::new());
}

#[test]
fn a_scenario_that_fails_says_so_at_its_line() {
    let found =
        Editor::new().open("hero.scenario", "machine hero.desm\r\nexpect jab\r\n").findings();
    assert_eq!(found[0]["range"]["start"]["line"], 1, "{found:?}");
}

#[test]
fn a_half_typed_line_is_completed() {
    let mut editor = Editor::new();
    for (line, offered) in [
        ("<tra¦", "transition"),
        ("<transition ¦", "event"),
        ("<transition event='¦", "punch"),
        ("<transition event='x' state='i¦", "idle"),
        ("<transition when='time gt 1 and sa¦", "santé"),
        ("<transition when=\"tagged('¦", "free"),
        ("<use template='¦'/>", "strike"),
        ("<use template='strike' ¦", "startup"),
    ] {
        let items = editor.open("hero.desm", &hero(line)).here("completion");
        assert!(each(&items, "label").contains(&offered), "{line}: {items}");
    }
    for (line, offered) in
        [("se¦", "send"), ("send ¦", "punch"), ("expect j¦", "jab"), ("set ¦", "santé")]
    {
        editor.open("hero.desm", &hero(""));
        let items =
            editor.open("hero.scenario", &format!("machine hero.desm\n{line}")).here("completion");
        assert!(each(&items, "label").contains(&offered), "{line}: {items}");
    }
}

#[test]
fn definitions_are_found_through_imports_and_templates() {
    let mut editor = Editor::new();
    for (line, defined) in [
        ("<transition when='1 lt san¦té'/><half", 1),
        ("<use template='st¦rike' startup='1'/>", 2),
        ("<use template='strike' star¦tup='1'/>", 2),
        ("<use template='strike' startup='1' then='id¦le'/>", 4),
    ] {
        let found = editor.open("hero.desm", &hero(line)).here("definition");
        assert_eq!(each(&found, "uri"), [editor.uri("moves.desm")], "{line}");
        assert_eq!(found[0]["range"]["start"]["line"], defined, "{line}");
    }
}

#[test]
fn references_and_a_rename_reach_machines_and_scenarios() {
    let mut editor = Editor::new();
    let found = editor.open("hero.desm", &hero("<transition event='pun¦ch'/>")).here("references");
    let mut files = each(&found, "uri");
    files.sort();
    assert_eq!(files, ["hero.desm", "hero.scenario", "moves.desm"].map(|it| editor.uri(it)));

    let edit = editor.here("rename");
    let scenario = editor.folder.read("hero.scenario");
    for (name, text) in
        [("hero.desm", &*editor.text), ("moves.desm", MOVES), ("hero.scenario", &scenario)]
    {
        assert_eq!(editor.apply(&edit, name, text), text.replace("punch", "renamed"));
    }
}

#[test]
fn did_you_mean_is_a_quick_fix() {
    let mut editor = Editor::new();
    for (line, wrong, right) in [
        ("<transition event='é' state='idel'/>", "idel", "idle"),
        ("<transition event='x' when='1 lt sante'/>", "sante", "santé"),
        ("<transition event='x' when=\"tagged('fre')\"/>", "'fre'", "'free'"),
        ("<transition event='x' whne='true'/>", "whne", "when"),
        ("<transiton event='x'></transiton>", "transiton", "transition"),
        ("<use template='strkie' startup='1'/>", "strkie", "strike"),
        ("<use template='strike' startup='1' thne='idle'/>", "thne", "then"),
    ] {
        let fixes = editor.open("hero.desm", &hero(&format!("¦{line}"))).here("codeAction");
        assert!(fixes[0].is_object(), "{line}");
        let fixed = editor.apply(&fixes[0]["edit"], "hero.desm", &editor.text);
        assert_eq!(fixed, hero(&line.replace(wrong, right)));
    }
}

#[test]
fn hover_gives_the_manuals_line_and_the_outline_the_states() {
    let mut editor = Editor::new();
    let hover = editor.open("hero.desm", &hero("<transition when='san¦té gt 0'/>")).here("hover");
    let said = hover["contents"]["value"].as_str().unwrap();
    assert!(said.contains("moves.desm:2") && said.contains("\nwhen: "), "{said}");
    let outline = editor.open("hero.desm", &hero("<state id='rise'/><sta")).here("documentSymbol");
    assert_eq!(each(&outline, "name"), ["jab"]);
    assert_eq!(each(&outline[0]["children"], "name"), ["rise"]);
}

#[test]
fn the_fighter_cut_short_anywhere_gets_an_answer_to_every_request() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/fighter");
    let mut editor = Editor::new();
    for (name, stride) in [("duel.scenario", 97), ("fighter.desm", 311)] {
        let text = fs::read_to_string(examples.join(name)).unwrap().replace("hit", "coup_é");
        for (cut, _) in text.char_indices().step_by(stride) {
            editor.open(name, &text[..cut]);
            for method in ["completion", "hover", "definition", "documentSymbol", "codeAction"] {
                let answer = editor.ask(&format!("textDocument/{method}"), editor.at.clone());
                assert!(answer.error.is_none(), "{method} at {cut}: {answer:?}");
            }
        }
    }
}

#[test]
fn a_state_is_renamed_in_the_library_that_names_it_with_no_warning() {
    let mut editor = Editor::new();
    let edit = editor.open("hero.desm", &hero("").replace("'jab'", "'j¦ab'")).here("rename");
    assert_eq!(editor.apply(&edit, "moves.desm", MOVES), MOVES.replace("jab", "renamed"));
    assert!(editor.here("hover").is_object());
}

#[test]
fn a_misspelt_name_in_a_scenario_is_found_and_fixed() {
    let mut editor = Editor::new();
    for (line, wrong, right) in [("send pnuch", "pnuch", "punch"), ("expect idel", "idel", "idle")]
    {
        let fixes =
            editor.open("hero.scenario", &format!("machine hero.desm\n¦{line}")).here("codeAction");
        assert!(fixes[0].is_object(), "{line}: {:?}", editor.findings());
        let fixed = editor.apply(&fixes[0]["edit"], "hero.scenario", &editor.text);
        assert_eq!(fixed, editor.text.replace(wrong, right));
    }
}

#[cfg(any(windows, target_os = "macos"))]
#[test]
fn an_import_in_another_case_leads_to_the_open_document() {
    let mut editor = Editor::new();
    editor.open("moves.desm", &MOVES.replace("punch", "kick"));
    let text = hero("<transition event='ki¦ck'/>").replace("moves.desm", "MOVES.desm");
    let found = editor.open("hero.desm", &text).here("references");
    let mut files = each(&found, "uri");
    files.sort();
    assert_eq!(files, ["hero.desm", "moves.desm"].map(|it| editor.uri(it)));
}

/// An editor takes another name for another document, and would open the file twice.
#[test]
fn a_closed_file_is_named_from_the_folder_as_the_editor_names_that() {
    let folder = Folder::new().with("real/moves.desm", MOVES);
    let alias = if cfg!(unix) { "link" } else { "REAL" };
    #[cfg(unix)]
    std::os::unix::fs::symlink("real", folder.0.path().join(alias)).unwrap();
    let mut editor = Editor::start(folder, alias);
    editor.open(&format!("{alias}/hero.desm"), &hero("<transition event='x' state='id¦le'/>"));
    let moves = editor.uri(&format!("{alias}/moves.desm"));
    assert_eq!(each(&editor.here("definition"), "uri"), [moves]);
}
