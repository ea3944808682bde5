//! Keeps an error that comes on every frame from flooding the log.

use std::collections::HashSet;

use bevy_ecs::prelude::*;

/// The errors that have been logged, so that each is logged once.
#[derive(Resource, Default)]
pub(crate) struct Complaints(HashSet<String>);

impl Complaints {
    pub(crate) fn tell(&mut self, message: String) {
        if !self.0.contains(&message) {
            log::error!("{message}");
            self.0.insert(message);
        }
    }
}
