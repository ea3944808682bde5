//! The open folder, and which part of the editor answers which call.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use moveset_desm::true_case;
use moveset_refactor::{Folder, has_ending};
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, to_value};

use crate::{
    arrange::arrange,
    calls::{About, Call, create},
    debug::{Debugger, Presence},
    lock::lock,
    moves,
    refusal::Refusal,
    view::{Views, schema},
    workspace::Workspace,
};

/// The open folder and all the work in it.
pub struct Editor {
    workspace: Arc<Mutex<Workspace>>,
    views: Mutex<Views>,
    debugger: Debugger,
    first: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Files {
    /// The machines in the folder.
    files: Vec<String>,
    /// The one to show first.
    first: Option<String>,
}

impl Editor {
    /// Opens a folder, or a machine and its folder. A machine that does not exist yet is created.
    pub fn open(target: &Path, roots: &[PathBuf]) -> Result<Self, String> {
        let target = &*true_case(target);
        let name = target.file_name().filter(|_| !target.is_dir()).map(Path::new);
        if name.is_some_and(|name| !has_ending(name, "desm")) {
            let target = target.display();
            return Err(format!("{target} is no folder, and a machine's name ends in .desm"));
        }
        let path = match name {
            Some(_) => target.parent().filter(|it| *it != Path::new("")).unwrap_or(".".as_ref()),
            None => target,
        };
        let folder = std::fs::create_dir_all(path).and_then(|()| Folder::new(path, roots, name));
        let folder = folder.map_err(|why| format!("cannot open {}: {why}", path.display()))?;
        let mut workspace = Workspace::new(folder);
        let first = name.map(|name| name.to_string_lossy().into_owned());
        if let Some(name) = &first {
            create(&mut workspace, name).map_err(|refusal| refusal.message)?;
        }
        let workspace = Arc::new(Mutex::new(workspace));
        Ok(Editor {
            debugger: Debugger::new(&workspace),
            workspace,
            views: Mutex::default(),
            first,
        })
    }

    /// Every folder in which it reads and writes.
    pub fn folders(&self) -> Vec<PathBuf> {
        lock(&self.workspace).folder().all().cloned().collect()
    }

    /// Answers one call.
    pub fn call(&self, name: &str, mut body: Value) -> Result<Value, Refusal> {
        // The name picks the variant that the body is read as.
        let fields = body.as_object_mut().ok_or_else(|| Refusal::new("A request is an object."))?;
        fields.insert("call".into(), name.trim_start_matches("debug.").into());
        let answer = match name {
            "layout" => to_value(arrange(&from_value(body)?)?),
            "schema" => to_value(schema()),
            "files" => to_value(self.files()),
            "models" => to_value(lock(&self.workspace).folder().models()),
            _ if name.starts_with("debug.") => to_value(self.debugger.answer(from_value(body)?)?),
            _ => {
                let (workspace, views) = (&mut lock(&self.workspace), &mut lock(&self.views));
                let call = Call::new(workspace, views, About::deserialize(&body)?)?;
                match name {
                    "copy" => to_value(call.copy(from_value(body)?)?),
                    "moves" => to_value(call.survey(|survey| Some(moves::table(survey)))?),
                    "tracks" => {
                        let key = body["state"].as_str().unwrap_or_default();
                        to_value(call.survey(|it| Some(moves::tracks(it, it.state(key)?)))?)
                    }
                    _ => to_value(call.answer(from_value(body)?)?),
                }
            }
        };
        let written = std::mem::take(&mut lock(&self.workspace).written);
        self.debugger.reload_in_game(&written);
        Ok(answer?)
    }

    /// The bytes of a model in the folder, or of a part of one.
    pub(crate) fn model(&self, name: &str) -> Result<Vec<u8>, Refusal> {
        let bytes = lock(&self.workspace).folder().read_model(name);
        Ok(bytes.map_err(|why| format!("Cannot read {name}: {why}."))?)
    }

    /// Says that a tab is open until the result is dropped.
    pub(crate) fn presence(&self, tab: &str) -> Presence {
        self.debugger.presence(tab)
    }

    fn files(&self) -> Files {
        let mut workspace = lock(&self.workspace);
        let _turn = workspace.folder().take_turn();
        workspace.look_at_disk();
        let files = workspace.disk.listed("desm").map(|path| workspace.folder().name(path));
        Files { files: files.collect(), first: self.first.clone() }
    }
}
