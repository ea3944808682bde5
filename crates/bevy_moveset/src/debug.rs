//! Lets the editor attach to the game.

use std::{
    fmt, io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy_app::{App, Last, Plugin};
use bevy_asset::AssetServer;
use bevy_ecs::prelude::*;
use bevy_time::{Time, Virtual};
use moveset::{DebugLink, adapter};

use crate::{MachineInstance, MachineOf, registry::BoundMachines, turns};

/// Lets `moveset edit` attach to the game. It needs the feature `debug`, and
/// [`MovesetPlugin`](crate::MovesetPlugin).
///
/// While the debugger pauses the game, `Time<Virtual>` is paused and no machine ticks. Any program
/// on this computer can attach, so leave the plugin out of a released game.
#[derive(Debug)]
pub struct MovesetDebugPlugin(io::Result<Link>);

/// Listens on [`DebugLink::DEFAULT_PORT`]. If that is taken, the game logs an error and runs
/// without it.
impl Default for MovesetDebugPlugin {
    fn default() -> Self {
        MovesetDebugPlugin(DebugLink::listen(DebugLink::DEFAULT_PORT).map(Link::new))
    }
}

impl MovesetDebugPlugin {
    /// Uses this link, which may listen on any port.
    pub fn new(link: DebugLink) -> Self {
        MovesetDebugPlugin(Ok(Link::new(link)))
    }
}

/// Shared, since a step needs it and the world at once.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Link(Arc<Mutex<DebugLink>>);

impl Link {
    fn new(link: DebugLink) -> Self {
        Link(Arc::new(Mutex::new(link)))
    }

    fn get(&self) -> MutexGuard<'_, DebugLink> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Plugin for MovesetDebugPlugin {
    fn build(&self, app: &mut App) {
        let link = match &self.0 {
            Ok(link) => link.clone(),
            Err(error) => {
                return log::error!(
                    "the debugger cannot listen on port {}: {error}",
                    DebugLink::DEFAULT_PORT
                );
            }
        };
        log::info!("`moveset edit` can attach on port {}", link.get().port());
        app.insert_resource(link).add_systems(Last, (visit, follow).chain());
    }
}

/// False while the debugger pauses the game.
pub(crate) fn is_running(link: Option<Res<Link>>) -> bool {
    link.is_none_or(|link| !link.get().is_paused())
}

fn visit(
    world: &mut World,
    machines: &mut QueryState<(Entity, &MachineInstance, Option<&MachineOf>)>,
) {
    let link = world.resource::<Link>().clone();
    let mut watched = None;
    if link.get().is_attached() {
        let mut link = link.get();
        // The editor shows only the first of thousands, and a player is as a rule spawned early.
        let in_order =
            machines.iter(world).sort_by_key::<&MachineInstance, _>(|it| it.details.number);
        for (entity, slot, of) in in_order {
            let owner = of.map_or(entity, |of| of.0);
            let name = fmt::from_fn(|f| match world.get::<Name>(owner) {
                Some(name) => write!(f, "{name} ({entity})"),
                None => write!(f, "entity {entity}"),
            });
            if slot.get().is_some_and(|instance| {
                adapter::list_instance(&mut link, entity.to_bits(), name, instance)
            }) {
                watched = Some(entity);
            }
        }
    }
    if let Some(entity) = watched {
        let link = link.clone();
        turns::run(world, entity, move |instance, stage| {
            adapter::serve_instance(&mut link.get(), instance, stage);
            Ok(())
        });
    }
    link.get().update();
}

/// Reloads what was saved, and pauses time along with the link.
fn follow(
    link: Res<Link>,
    (bound, assets): (Res<BoundMachines>, Res<AssetServer>),
    time: Option<ResMut<Time<Virtual>>>,
    mut has_paused: Local<bool>,
) {
    let link = link.get();
    // A file that has never loaded may be waiting for any other.
    for (id, machine) in bound.assets().filter(|_| adapter::has_saved(&link)) {
        if let Some(path) =
            assets.get_path(id).filter(|_| machine.is_none_or(|it| link.needs_reload(it)))
        {
            assets.reload(path.into_owned());
        }
    }
    // A pause of the game's own is not ours to end.
    let Some(mut time) = time else { return };
    if link.is_paused() && !time.is_paused() {
        time.pause();
        *has_paused = true;
    } else if !link.is_paused() && std::mem::take(&mut *has_paused) {
        time.unpause();
    }
}
