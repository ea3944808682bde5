//! The names of the takes in an FBX file, from which Unity makes its clips.
//!
//! A project may hold gigabytes of models, so this skips over all else and decodes nothing.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek},
    path::Path,
};

const MAGIC: &[u8] = b"Kaydara FBX Binary  \0\x1A\0";
/// From this version on, the numbers in a node's head have 64 bits.
const WIDE: u64 = 7500;

/// In the order of the file. A file that is damaged, or of another format, has none.
pub(crate) fn takes(path: &Path) -> Vec<String> {
    File::open(path).and_then(|file| read(BufReader::new(file))).unwrap_or_default()
}

fn read(mut file: BufReader<impl Read + Seek>) -> io::Result<Vec<String>> {
    let start = file.fill_buf()?;
    if start.starts_with(b"; FBX") {
        return in_text(file);
    }
    if !start.starts_with(MAGIC) {
        return Ok(Vec::new());
    }
    file.consume(MAGIC.len());
    let width = if number(&mut file, 4)? >= WIDE { 8 } else { 4 };
    let mut takes = Vec::new();
    loop {
        let (end, _count, _length) =
            (number(&mut file, width)?, number(&mut file, width)?, number(&mut file, width)?);
        // A node of zeros ends a list, and every take is in the list `Objects`.
        if end == 0 {
            return Ok(takes);
        }
        match &*text(&mut file, 1)? {
            // It has no properties, so its children follow at once.
            "Objects" => continue,
            "AnimationStack" => {
                // Its properties are a 64-bit id and a string, each after a letter for its type.
                file.seek_relative(10)?;
                takes.extend(text(&mut file, 4)?.strip_suffix("\0\x01AnimStack").map(String::from));
            }
            _ => {}
        }
        let rest = end.checked_sub(file.stream_position()?).and_then(|it| i64::try_from(it).ok());
        file.seek_relative(rest.ok_or(io::ErrorKind::InvalidData)?)?;
    }
}

fn in_text(file: impl BufRead) -> io::Result<Vec<String>> {
    let mut takes = Vec::new();
    for line in file.split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if let Some(fields) = line.trim_start().strip_prefix("AnimationStack:") {
            let name = fields.split('"').nth(1).and_then(|it| it.strip_prefix("AnimStack::"));
            takes.extend(name.map(String::from));
        }
    }
    Ok(takes)
}

fn number(file: &mut impl Read, width: usize) -> io::Result<u64> {
    let mut bytes = [0; 8];
    file.read_exact(&mut bytes[..width])?;
    Ok(u64::from_le_bytes(bytes))
}

/// Text that follows its length. A damaged length cannot make it read far.
fn text(file: &mut impl Read, width: usize) -> io::Result<String> {
    let (length, mut bytes) = (number(file, width)?.min(4096), Vec::new());
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn binary(version: u32) -> Vec<u8> {
        let width = if u64::from(version) >= WIDE { 8 } else { 4 };
        let mut file = [MAGIC, &version.to_le_bytes()].concat();
        let mut node = |name: &str, properties: &[u8]| {
            let end = file.len() + 3 * width + 1 + name.len() + properties.len();
            for number in [end, 0, properties.len()] {
                file.extend(&(number as u64).to_le_bytes()[..width]);
            }
            file.extend([&[name.len() as u8], name.as_bytes(), properties].concat());
        };
        let stack = |name: &str| {
            let name = format!("{name}\0\x01AnimStack");
            [b"L12345678S", &(name.len() as u32).to_le_bytes()[..], name.as_bytes()].concat()
        };
        node("Creator", &stack("no take"));
        node("Objects", &[]);
        node("AnimationStack", &stack("Rig|Pose"));
        node("Geometry", &[7; 300]);
        node("AnimationStack", &stack("mixamo.com"));
        file.extend([0; 25]);
        file
    }

    fn takes_in(bytes: &[u8]) -> Vec<String> {
        read(BufReader::new(io::Cursor::new(bytes))).unwrap_or_default()
    }

    #[test]
    fn takes_are_found_in_both_binary_versions() {
        for version in [7400, 7700] {
            assert_eq!(takes_in(&binary(version)), ["Rig|Pose", "mixamo.com"]);
        }
    }

    #[test]
    fn a_damaged_file_gives_no_more_takes_than_it_had() {
        let whole = binary(7700);
        for place in 0..whole.len() {
            assert!(takes_in(&whole[..place]).len() <= 2);
            for byte in [0, 1, 0xFF] {
                let mut damaged = whole.clone();
                damaged[place] = byte;
                assert!(takes_in(&damaged).len() <= 2);
            }
        }
    }
}
