//! The format of a save: an instance by its names.

use serde::{Deserialize, Serialize};

use super::sealed::{Content, Float, Sealed, StoredPayload, StoredValue, byte_form};

/// An instance in a form that can be stored, with any serde format or as [bytes](Self::to_bytes).
/// It names its states and values, so it still loads after the machine has been patched.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Save(pub(crate) Sealed<Saved>);

byte_form!(Save);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub(crate) origin: Origin,
    /// In file order, from the machine itself, whose path is empty. None if it is not running.
    pub(crate) active: Vec<SavedState>,
    /// Each history and interrupt that has a memory, with the states in that.
    pub(crate) histories: Vec<(Path, Vec<SavedState>)>,
    /// What counts on while its state is not active, by that state and a key: cooldowns, timers,
    /// half-entered sequences, the machine's [hit-stop](Self::FREEZE) and [age](Self::AGE), and its
    /// layers' notes.
    #[serde(rename = "cooldowns")]
    pub(crate) counts: Vec<(Path, String, u64)>,
    /// The vars, and the instance's own inputs. A local one has its state's path before its name,
    /// and a timer has what it was set to.
    pub(crate) data: Vec<(String, StoredValue)>,
    pub(crate) controller: Option<String>,
    pub(crate) queue: Vec<SavedEvent>,
    pub(crate) buffered: Vec<SavedEvent>,
    pub(crate) is_paused: bool,
    pub(crate) time_scale: Float,
    pub(crate) told_rate: Float,
    /// Each layer's name, token and blend value.
    pub(crate) layers: Vec<(String, u64, Float)>,
    pub(crate) clips_started: u32,
    pub(crate) generator: u64,
}

impl Saved {
    pub(crate) const FREEZE: &str = "freeze";
    /// The count for the machine's own time, where an offset has made a state older than that.
    pub(crate) const AGE: &str = "age";

    /// The key under which one of a layer's notes stands among the [counts](Self::counts).
    pub(crate) fn layer_key(layer: &str, note: &str) -> String {
        format!("{note} of layer {layer}")
    }
}

impl Content for Saved {
    const NAME: &str = "save";
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Path {
    pub(crate) ids: Vec<String>,
    /// Whether no other state had the last id, so that it can be matched by that alone.
    pub(crate) is_unique: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedState {
    pub(crate) path: Path,
    pub(crate) nanoseconds: u64,
    /// Timers, open windows and numbers that were read on entry, by key.
    pub(crate) numbers: Vec<(String, u64)>,
    pub(crate) texts: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedEvent {
    pub(crate) name: String,
    pub(crate) payload: StoredPayload,
    /// In the queue, a clip's token. In a buffer, its age in nanoseconds, and perhaps
    /// [`SAME_PRESS`](Self::SAME_PRESS).
    pub(crate) mark: u64,
}

impl SavedEvent {
    /// Marks a kept event that came with the same press as the one before it.
    pub(crate) const SAME_PRESS: u64 = 1 << 63;
}

impl Path {
    pub(crate) fn joined(&self) -> String {
        self.ids.join("/")
    }
}

/// Enough of a machine to tell a patched version of it from another machine.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// The name of its file, without the folder or the ending. Empty if it has none.
    pub(crate) name: String,
    /// The smallest few hashes of its states' ids: a sample that most edits leave alone.
    pub(crate) ids: Vec<u32>,
}
