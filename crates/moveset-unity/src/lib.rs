//! Writes a Unity Animator Controller from a machine.
//!
//! This crate is a part of the `moveset` command and of the C API. Its own API may change in any
//! release.

mod assets;
mod controller;
mod fbx;
mod files;
mod hierarchy;
pub mod model;
mod output;
pub mod project;
mod search;
mod yaml;

pub use assets::{Asset, Kind};
pub use files::{Clips, export};
pub use hierarchy::{Source, states};
pub use output::{Mode, update};
