//! Writes files so that a failure or a crash leaves all the old ones or all the new ones.
//!
//! Each new file is first written in full beside its target, and then renamed over it. While
//! several are being renamed, a marker file says that they are complete, so that the next start can
//! finish the job. Without the marker, the next start removes them.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use moveset_desm::replace_file;
use tempfile::TempPath;

/// A staged file is named `.TARGET.RANDOM.moveset-new`.
const STAGED: &str = ".moveset-new";
const MARKER: &str = ".moveset-commit";

/// Replaces a file in one step, through any link. A pipe or a device is simply written to.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata().is_ok_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    replace_file(&stage(&real, bytes)?, &real)
}

/// The staged file is removed when the result is dropped, unless it has been renamed by then.
fn stage(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let permissions = target.metadata().ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only; make it writable, or check it out"));
    }
    let prefix = format!(".{}.", target.file_name().unwrap_or_default().to_string_lossy());
    // Opened plainly, so that a new file gets the usual permissions.
    let mut new = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(STAGED)
        .make_in(target.parent().unwrap_or(target), |path| File::create_new(path))?;
    new.write_all(bytes)?;
    permissions.map_or(Ok(()), |old| new.as_file().set_permissions(old))?;
    new.as_file().sync_all()?;
    Ok(new.into_temp_path())
}

/// Writes all the files or none. A failure comes with the index of the file that it is about.
pub(crate) fn write_all(home: &Path, files: &[(PathBuf, &[u8])]) -> Result<(), (usize, io::Error)> {
    let mut staged = Vec::new();
    for (index, (target, bytes)) in files.iter().enumerate() {
        staged.push(stage(target, bytes).map_err(|why| (index, why))?);
    }
    let marker = home.join(MARKER);
    if files.len() > 1 {
        _ = File::create_new(&marker);
    }
    let mut replaced = Vec::new();
    let mut outcome = Ok(());
    for (index, (new, (target, _))) in staged.into_iter().zip(files).enumerate() {
        let old = fs::read(target).ok();
        if let Err(why) = replace_file(&new, target) {
            outcome = Err((index, why));
            break;
        }
        replaced.push((target, old));
    }
    _ = fs::remove_file(marker);
    // A rename fails on Windows while another program holds the file open.
    for (target, old) in replaced.into_iter().filter(|_| outcome.is_err()) {
        _ = old.map_or_else(|| fs::remove_file(target), |old| write_file(target, &old));
    }
    outcome
}

/// Finishes or undoes the writes that a crash cut short, given all the files under `home`.
pub(crate) fn recover(home: &Path, files: impl Iterator<Item = PathBuf>) {
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let committed = modified(&home.join(MARKER));
    for staged in files {
        let Some(target) = target_of(&staged) else { continue };
        // What somebody has written since the crash stays.
        _ = match committed.is_some() && modified(&target) <= committed {
            true => replace_file(&staged, &target),
            false => fs::remove_file(staged),
        };
    }
    _ = fs::remove_file(home.join(MARKER));
}

fn target_of(staged: &Path) -> Option<PathBuf> {
    let name = staged.file_name()?.to_str()?.strip_prefix('.')?.strip_suffix(STAGED)?;
    Some(staged.with_file_name(name.rsplit_once('.')?.0))
}
