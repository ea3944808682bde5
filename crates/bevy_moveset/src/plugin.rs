//! The plugin, and where its systems run.

use bevy_app::{
    App, FixedFirst, FixedLast, FixedPostUpdate, FixedPreUpdate, FixedUpdate, Plugin, Update,
};
use bevy_asset::AssetApp;
use bevy_ecs::{
    prelude::*,
    schedule::{InternedScheduleLabel, ScheduleLabel},
};

use crate::{
    AnimationClips, Controller, MachineAsset, MachineInstance, MachineOf, Machines, MovesetSystems,
    RootMotion, StateMachine,
    animation::{self, FixedLoop},
    asset, batches, complaints, components, copies, frames, imports, inputs, lifecycle, markers,
    registry, turns, unknown,
};

/// Loads, starts, ticks and animates state machines. Add it after Bevy's asset plugin.
#[derive(Debug, Default)]
pub struct MovesetPlugin;

impl MovesetPlugin {
    /// The plugin with other schedules in the places of `Update` and `FixedUpdate`.
    ///
    /// They may be the same one, as under rollback. The fixed tick then comes before the tick.
    pub fn in_schedules(
        self,
        tick: impl ScheduleLabel,
        fixed_tick: impl ScheduleLabel,
    ) -> impl Plugin {
        Schedules { tick: tick.intern(), fixed_tick: fixed_tick.intern() }
    }
}

impl Plugin for MovesetPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(MovesetPlugin.in_schedules(Update, FixedUpdate));
    }
}

struct Schedules {
    tick: InternedScheduleLabel,
    fixed_tick: InternedScheduleLabel,
}

impl Plugin for Schedules {
    fn build(&self, app: &mut App) {
        app.init_asset::<MachineAsset>()
            .register_asset_loader(asset::MachineLoader::default())
            .init_asset::<imports::Import>()
            .register_asset_loader(imports::ImportLoader)
            .init_resource::<registry::Registry>()
            .init_resource::<registry::BoundMachines>()
            .init_resource::<batches::Batches>()
            .init_resource::<complaints::Complaints>()
            .init_resource::<components::TickRevision>()
            .init_resource::<inputs::Unfed>()
            .init_resource::<markers::Markers>()
            .init_resource::<turns::Turns>()
            .init_resource::<unknown::UsedNames>()
            .register_type::<StateMachine>()
            .register_type::<MachineInstance>()
            .register_type::<MachineOf>()
            .register_type::<Machines>()
            .register_type::<Controller>()
            .register_type::<AnimationClips>()
            .register_type::<RootMotion>()
            .add_observer(lifecycle::await_asset)
            .add_observer(lifecycle::drop_instance);
        inputs::add_feed(app, inputs::follow_controllers.into_configs());
        self.add_systems(app);
        let has_overstep = [self.tick, self.fixed_tick].map(is_in_fixed_loop);
        animation::add_systems(app, FixedLoop(has_overstep));
    }

    fn name(&self) -> &str {
        "MovesetPlugin::in_schedules"
    }
}

impl Schedules {
    fn add_systems(&self, app: &mut App) {
        use MovesetSystems::*;
        let &Schedules { tick, fixed_tick } = self;
        // Asset events last for two frames, so they are read in a schedule that runs in each.
        let files = (asset::reload_importers, lifecycle::reload_changed, unknown::report).chain();
        app.add_systems(Update, files.in_set(Load).before(lifecycle::start_loaded));

        let load = (turns::notice_tracing, copies::follow_copies, lifecycle::start_loaded).chain();
        app.configure_sets(tick, (Load, Inputs, Tick).chain())
            .add_systems(tick, (load.in_set(Load), inputs::feed.in_set(Inputs)))
            .add_systems(tick, frames::tick::<false>.in_set(Tick))
            .configure_sets(fixed_tick, (Inputs, FixedTick).chain())
            .add_systems(fixed_tick, frames::tick::<true>.in_set(FixedTick));
        if tick == fixed_tick {
            app.configure_sets(tick, FixedTick.before(Tick));
        } else {
            let inputs = (copies::follow_copies, inputs::feed).chain();
            app.add_systems(fixed_tick, inputs.in_set(Inputs));
        }
        #[cfg(feature = "debug")]
        app.configure_sets(tick, Tick.run_if(crate::debug::is_running))
            .configure_sets(fixed_tick, FixedTick.run_if(crate::debug::is_running));
    }
}

fn is_in_fixed_loop(schedule: InternedScheduleLabel) -> bool {
    let fixed = [
        FixedFirst.intern(),
        FixedPreUpdate.intern(),
        FixedUpdate.intern(),
        FixedPostUpdate.intern(),
        FixedLast.intern(),
    ];
    fixed.contains(&schedule)
}
