//! The debugger's files in the opened folder.

use std::path::{Path, PathBuf};

use moveset_refactor::{Folder, has_ending};

use super::protocol::Target;
use crate::refusal::Refusal;

pub(super) fn with_ending(folder: &Folder, name: &str, ending: &str) -> Result<PathBuf, Refusal> {
    if !has_ending(name.as_ref(), ending) {
        return Err(Refusal::new(format!("The name must end in .{ending}.")));
    }
    Ok(folder.resolve(name)?)
}

impl Target {
    /// Its path, unless the user must first agree to replace what is there.
    pub(super) fn free_path(
        &self,
        folder: &Folder,
        ending: &str,
    ) -> Result<Option<PathBuf>, Refusal> {
        let path = with_ending(folder, &self.path, ending)?;
        Ok((self.replace || path.symlink_metadata().is_err()).then_some(path))
    }
}

/// How the file `from` names the file `to`.
pub(super) fn relative(from: &Path, to: &Path) -> String {
    let folder = from.parent().unwrap_or(from);
    let mut above = folder.ancestors().enumerate();
    let (ups, shared) = above.find(|(_, above)| to.starts_with(above)).unwrap_or((0, "".as_ref()));
    "../".repeat(ups) + &to.strip_prefix(shared).unwrap_or(to).to_string_lossy().replace('\\', "/")
}

/// How many parts at the end of two paths agree. A game names its files from a folder of its own,
/// and on Windows or macOS in any case, so a part in the same case only counts for more.
pub(super) fn likeness(ours: &str, theirs: &str) -> usize {
    let parts = ours.rsplit('/').zip(theirs.rsplit(['/', '\\']));
    let alike = parts.take_while(|(ours, theirs)| ours.to_lowercase() == theirs.to_lowercase());
    alike.map(|(ours, theirs)| 1 + usize::from(ours == theirs)).sum()
}

#[test]
fn a_games_path_is_matched_in_any_case_and_best_in_its_own() {
    let ours = ["ai/Guard.desm", "ai/guard.desm", "ai/door.desm"];
    assert_eq!(ours.map(|ours| likeness(ours, r"C:\Game\AI\Guard.desm")), [3, 2, 0]);
}
