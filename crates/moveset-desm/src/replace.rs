//! Putting a new file in the place of an old one.

use std::{fs, io, path::Path, thread, time::Duration};

/// Windows' "access denied" and "sharing violation", which it gives for a file that is open.
const HELD: &[i32] = if cfg!(windows) { &[5, 32] } else { &[] };

/// Two seconds in all: a game that reloads, an indexer or a virus scanner lets go well within that.
const RETRIES: usize = 40;
const PAUSE: Duration = Duration::from_millis(50);

/// Renames `new` over `target`. On Windows it waits a little for a program that has either open.
pub fn replace_file(new: &Path, target: &Path) -> io::Result<()> {
    patiently(HELD, || fs::rename(new, target))
}

fn patiently(held: &[i32], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..=RETRIES {
        match attempt() {
            Err(why) if why.raw_os_error().is_some_and(|code| held.contains(&code)) => {
                thread::sleep(PAUSE)
            }
            outcome => return outcome,
        }
    }
    let why =
        "another program has it open, or you may not replace it; close it there and try again";
    Err(io::Error::new(io::ErrorKind::PermissionDenied, why))
}

#[test]
fn only_a_file_that_is_held_is_tried_again() {
    let after = |codes: &[i32]| {
        let mut errors = codes.iter().map(|&code| io::Error::from_raw_os_error(code));
        patiently(&[32], || errors.next().map_or(Ok(()), Err)).map_err(|why| why.raw_os_error())
    };
    assert_eq!(after(&[32, 32]), Ok(()));
    assert_eq!(after(&[32, 2]), Err(Some(2)));
}
