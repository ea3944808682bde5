//! Writing a generated file, without harm to one that a person wrote.

use std::{fs, io, path::Path};

/// What a command may do with the file that it makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Write nothing, and fail if the file is out of date.
    Check,
    /// Write it, unless that would overwrite one that Moveset did not write.
    Update,
    /// Write it in any case.
    Force,
}

impl Mode {
    /// What the flags `--check` and `--force` ask for.
    pub fn new(check: bool, force: bool) -> Self {
        match (check, force) {
            (true, _) => Mode::Check,
            (_, true) => Mode::Force,
            _ => Mode::Update,
        }
    }
}

/// Makes the file at `path` hold `text`, and says whether it had to be written. `is_generated` tells
/// from a file's text whether Moveset wrote it.
pub fn update(
    path: &Path,
    text: &str,
    mode: Mode,
    is_generated: fn(&str) -> bool,
) -> Result<bool, String> {
    let shown = path.display();
    // Git may have changed its line ends.
    let old = match fs::read(path) {
        Ok(bytes) => Some(String::from_utf8_lossy(&bytes).replace("\r\n", "\n")),
        Err(why) if why.kind() == io::ErrorKind::NotFound => None,
        Err(why) => return Err(format!("cannot read {shown}: {why}")),
    };
    let is_current = old.as_deref() == Some(text);
    if mode == Mode::Check && !is_current {
        let state = if old.is_some() { "out of date" } else { "missing" };
        return Err(format!("{shown} is {state}; run this again without --check"));
    }
    if mode != Mode::Force && old.is_some_and(|old| !is_generated(&old)) {
        return Err(format!(
            "Moveset did not write {shown}; choose another name, or replace it with --force"
        ));
    }
    if !is_current {
        write(path, text)?;
    }
    Ok(!is_current)
}

/// In one step, so that Unity never imports half a file. It passes over names that end in `.tmp`.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), String> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = real.with_added_extension(format!("{}.tmp", std::process::id()));
    let write = || {
        if real.metadata().is_ok_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only; make it writable, or check it out"));
        }
        real.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&draft, text)
            .and_then(|()| moveset_desm::replace_file(&draft, &real))
            .inspect_err(|_| _ = fs::remove_file(&draft))
    };
    write().map_err(|why| format!("cannot write {}: {why}", path.display()))
}
