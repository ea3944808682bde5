//! Moveset's C API. `include/moveset.h` is generated from this crate, and is all of its interface.
//!
//! # Safety
//!
//! Every function has the same contract. A pointer is null, which is refused, or valid for the
//! call. A callback can be called on any thread that steps an instance, for as long as one that is
//! bound to it exists.
#![allow(
    unsafe_code,
    unsafe_op_in_unsafe_fn,
    clippy::missing_safety_doc,
    reason = "the C boundary, with one contract"
)]

#[cfg_attr(not(feature = "debug"), allow(dead_code, reason = "a player has fewer errors"))]
mod boundary;
mod cache;
mod handles;
mod keys;

mod machine;

mod bindings;

mod instance;

mod call;
#[cfg(feature = "debug")]
mod debug;
mod saving;
#[cfg(feature = "unity-export")]
mod unity_export;

mod unity;
mod value;

mod lookups;

mod collected;

mod crowd;

mod columns;
mod recording;
mod why;
