//! What a game registers on its `App`.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use moveset::{BindingKind, DataType, adapter, generated::Names};
use serde::de::DeserializeOwned;

use crate::{
    InAction, InCondition,
    batches::Batches,
    inputs,
    markers::Markers,
    registry::{Bundle, Registry},
    unknown::{Kind, UsedNames},
};

/// What a `<parameter>` list can be parsed into.
pub trait Parameters: DeserializeOwned + Send + Sync + 'static {}

impl<T: DeserializeOwned + Send + Sync + 'static> Parameters for T {}

/// Binds the names in machine files, for all machines. Do it while the app is built.
///
/// Each system's commands are applied as it returns, so the next one sees them.
pub trait MovesetApp {
    /// Binds an action. The system may return a `Result`, whose `Err` fails the action.
    fn add_action<P: Parameters, M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InAction<'static, P>, (), M> + 'static,
    ) -> &mut Self;

    /// Binds an action for entities under one [`Controller`](crate::Controller).
    fn add_action_for<P: Parameters, M>(
        &mut self,
        controller: &str,
        name: &str,
        system: impl IntoSystem<InAction<'static, P>, (), M> + 'static,
    ) -> &mut Self;

    /// Binds a condition.
    fn add_condition<P: Parameters, M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InCondition<'static, P>, bool, M> + 'static,
    ) -> &mut Self;

    /// Binds a selector, which gives one of its transition's targets or `None`.
    fn add_selector<P: Parameters, M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InCondition<'static, P>, Option<String>, M> + 'static,
    ) -> &mut Self;

    /// Feeds an input from a component of the entity, whenever that changes.
    fn add_input<C: Component, T: DataType + Send + Sync + 'static>(
        &mut self,
        name: &str,
        read: impl Fn(&C) -> T + Send + Sync + 'static,
    ) -> &mut Self;

    /// Feeds an input or a global of every machine from a resource, whenever that changes.
    fn add_shared_input<R: Resource, T: DataType + Send + Sync + 'static>(
        &mut self,
        name: &str,
        read: impl Fn(&R) -> T + Send + Sync + 'static,
    ) -> &mut Self;

    /// Keeps a `C` on an entity for as long as the state with this id or path is active in one of
    /// its machines. One `C` may be given for several states.
    fn add_state_marker<C: Component + Default>(&mut self, state: &str) -> &mut Self;

    /// The names that have been bound so far, for `moveset check` and `moveset edit`.
    fn machine_manifest(&self) -> moveset::Manifest;
}

/// Checks machine assets against generated bindings.
pub trait RequireNames: sealed::Sealed {
    /// Holds the asset at `path` to a [generated](moveset::generated) module's `NAMES`. A version
    /// that lacks one is refused and logged, and its entities keep the last good one.
    fn require_names(&mut self, path: &str, names: &'static Names) -> &mut Self;
}

/// Binds actions that many entities run on every tick.
pub trait BatchActions: sealed::Sealed {
    /// Binds an action to a system that runs once at the end of a tick, with all the entities that
    /// have called for it since. Those whose tick actions are all of this kind sleep on. The system
    /// has no [`Call`](moveset::Call) and no parameters.
    fn add_batch_action<M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InRef<'static, [Entity]>, (), M> + 'static,
    ) -> &mut Self;
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for bevy_app::App {}
}

impl RequireNames for App {
    fn require_names(&mut self, path: &str, names: &'static Names) -> &mut Self {
        registry(self).required.push((path.into(), names));
        self
    }
}

impl BatchActions for App {
    fn add_batch_action<M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InRef<'static, [Entity]>, (), M> + 'static,
    ) -> &mut Self {
        let system = self.world_mut().register_system(system);
        let batch = self.world_mut().get_resource_or_init::<Batches>().add(name, system);
        let bundle = Bundle::new().batch_action(name, move |stage, _| {
            stage.world.resource_mut::<Batches>().join(batch, stage.owner);
        });
        bind(self, &bundle)
    }
}

fn note_name(app: &mut App, kind: Kind, name: &str) {
    app.world_mut().get_resource_or_init::<UsedNames>().add(kind, name);
}

fn registry(app: &mut App) -> Mut<'_, Registry> {
    app.world_mut().get_resource_or_init()
}

fn bind<'a>(app: &'a mut App, bundle: &Bundle) -> &'a mut App {
    let bindings = &mut registry(app).bindings;
    *bindings = std::mem::take(bindings).with(bundle);
    app
}

fn action<P: Parameters, M>(
    app: &mut App,
    name: &str,
    system: impl IntoSystem<InAction<'static, P>, (), M> + 'static,
) -> Bundle {
    let id = app.world_mut().register_system(system);
    Bundle::new().try_action_with(name, move |stage, parameters: &P, call| {
        Ok(stage.run_system(id, (stage.owner, parameters, call.reborrow())).map(drop)?)
    })
}

/// Binds a system that answers, and makes `then` of its answer.
fn question<P: Parameters, O: 'static, M>(
    app: &mut App,
    kind: BindingKind,
    name: &str,
    system: impl IntoSystem<InCondition<'static, P>, O, M> + 'static,
    then: fn(O, &mut moveset::Call<'_>) -> bool,
) -> Bundle {
    let id = app.world_mut().register_system(system);
    adapter::binding(kind, name, move |stage: &mut crate::Stage<'_>, parameters: &P, call| {
        let answer = stage.run_system(id, (stage.owner, parameters, call.reborrow()));
        answer
            .inspect_err(|why| log::error!("the {kind} `{}`: {why}", call.name()))
            .ok()
            .flatten()
            .is_some_and(|answer| then(answer, call))
    })
}

impl MovesetApp for App {
    fn machine_manifest(&self) -> moveset::Manifest {
        self.world()
            .get_resource::<Registry>()
            .map(|registry| registry.bindings.manifest())
            .unwrap_or_default()
    }

    fn add_action<P: Parameters, M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InAction<'static, P>, (), M> + 'static,
    ) -> &mut Self {
        let bundle = action(self, name, system);
        bind(self, &bundle)
    }

    fn add_action_for<P: Parameters, M>(
        &mut self,
        controller: &str,
        name: &str,
        system: impl IntoSystem<InAction<'static, P>, (), M> + 'static,
    ) -> &mut Self {
        let bundle = Bundle::new().for_controller(controller, &action(self, name, system));
        bind(self, &bundle)
    }

    fn add_condition<P: Parameters, M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InCondition<'static, P>, bool, M> + 'static,
    ) -> &mut Self {
        let bundle = question(self, BindingKind::Condition, name, system, |holds, _| holds);
        bind(self, &bundle)
    }

    fn add_selector<P: Parameters, M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<InCondition<'static, P>, Option<String>, M> + 'static,
    ) -> &mut Self {
        let bundle = question(self, BindingKind::Selector, name, system, |target, call| {
            target.inspect(|target| call.go_to(target)).is_some()
        });
        bind(self, &bundle)
    }

    fn add_input<C: Component, T: DataType + Send + Sync + 'static>(
        &mut self,
        name: &str,
        read: impl Fn(&C) -> T + Send + Sync + 'static,
    ) -> &mut Self {
        let feed = Arc::new(inputs::Feed::new(name, read));
        inputs::add_feed(self, Arc::clone(&feed).component_system());
        note_name(self, Kind::Input, name);
        registry(self).instance_feeds.push(Box::new(move |world, owner, instance| {
            feed.feed_new_instance(world.get(owner), instance)
        }));
        self
    }

    fn add_shared_input<R: Resource, T: DataType + Send + Sync + 'static>(
        &mut self,
        name: &str,
        read: impl Fn(&R) -> T + Send + Sync + 'static,
    ) -> &mut Self {
        let feed = Arc::new(inputs::Feed::new(name, read));
        inputs::add_feed(self, Arc::clone(&feed).resource_system());
        note_name(self, Kind::Input, name);
        registry(self)
            .machine_feeds
            .push(Box::new(move |world, machine| feed.feed_machine(world.get_resource(), machine)));
        self
    }

    fn add_state_marker<C: Component + Default>(&mut self, state: &str) -> &mut Self {
        self.world_mut().get_resource_or_init::<Markers>().add::<C>(state);
        note_name(self, Kind::State, state);
        self
    }
}
