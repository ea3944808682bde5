//! Edits machines as text, and keeps their meaning across the files of a folder.
//!
//! A [`Project`] is the files of a [`Disk`] with changes laid over them. [`apply`] adds an [`Edit`]
//! to those changes, [`consequences`] tells what they do beyond what they say, and [`Disk::save`]
//! writes them, all or none.
//!
//! This crate is a part of the `moveset` command. Its API follows that command's needs and may
//! change in any release.

mod comparison;
mod consequences;
mod disk;
mod edits;
mod error;
mod folder;
mod layout;
mod matching;
mod names;
mod project;
mod real_path;
mod references;
mod staging;
mod survey;
mod templates;
mod text;
mod times;
mod turns;

pub use consequences::{Consequence, consequences, play};
pub use disk::{Changes, Disk, Version};
pub use edits::{Edit, Outcome, Selection, Subject, apply, copy, rename, symbols_named};
pub use error::EditError;
pub use folder::{Folder, has_ending};
pub use layout::{Layout, Placement, Preview};
pub use names::{Choices, Kind, Occurrence, Owner, Symbol, choices};
pub use project::{Linked, Project};
pub use real_path::real_path;
pub use staging::write_file;
pub use survey::{Position, Redirect, Survey, Written, position, short_place};
pub use text::{ElementId, TrackedText};
pub use times::{Forecast, OwnClip, Term};
