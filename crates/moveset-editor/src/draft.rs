//! Unsaved work, as it is kept in a hidden file beside each changed one.
//!
//! Editors of one folder also share their work through these files: each takes in a draft that
//! another has written.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use moveset_desm::true_case;
use moveset_refactor::{Layout, Version};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
pub(crate) const ENDING: &str = "unsaved";

#[derive(Serialize, Deserialize)]
pub(crate) struct Draft {
    version: u32,
    /// What it was made from, to tell whether the disk has changed since.
    pub(crate) saved: Stored,
    pub(crate) now: Stored,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    text: String,
    layout: Arc<Layout>,
}

impl Stored {
    /// As the version that follows `previous`.
    pub(crate) fn after(self, previous: &Version) -> Version {
        Version { text: previous.text.rewritten(&self.text), layout: self.layout }
    }
}

impl Draft {
    pub(crate) fn to_bytes(saved: &Version, now: &Version) -> Vec<u8> {
        let [saved, now] = [saved, now]
            .map(|it| Stored { text: it.text.to_string(), layout: Arc::clone(&it.layout) });
        serde_json::to_vec(&Draft { version: VERSION, saved, now }).unwrap_or_default()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok().filter(|draft: &Draft| draft.version == VERSION)
    }

    pub(crate) fn path_for(file: &Path) -> PathBuf {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        file.with_file_name(format!(".{name}.{ENDING}"))
    }

    /// The reverse of [`path_for`](Self::path_for).
    pub(crate) fn file_of(draft: &Path) -> Option<PathBuf> {
        Some(true_case(&draft.with_file_name(draft.file_stem()?.to_str()?.strip_prefix('.')?)))
    }
}
