//! The `.desm` file format: decoding, XML, and the files that a machine imports.
//!
//! This crate is a part of `moveset`, which is the one to depend on. Its API follows that crate's
//! needs and may change in any release.

mod allow;
mod decode;
mod doctype;
pub mod edit;
mod files;
mod imports;
mod library;
mod read;
mod replace;
mod write;
mod xml;
mod xsd;

pub use allow::{Allowance, allowances};
pub use decode::{decode, encode_like};
pub use files::{FileSource, FileSystem, normalize, true_case};
pub use imports::{Importer, outline, read_text};
pub use library::{LIBRARY_FOLDER, library_paths};
pub use replace::replace_file;
pub use write::write;
pub use xsd::xml_schema;
