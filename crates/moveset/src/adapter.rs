//! What an engine's adapter needs beyond the API for games. `bevy_moveset` and the C library are
//! built on it.
//!
//! This module moves in step with those adapters, and is outside the promise of compatibility. An
//! adapter that uses it should pin Moveset's exact version.

mod batching;

use std::sync::Arc;

pub use batching::{Batching, SleepCache};
use moveset_compiler::{Catalog, Diagnostics, SiteKind, limits};
use moveset_runtime::{Tick, tables::Tables, time, words};
use serde::de::DeserializeOwned;

#[cfg(feature = "debug")]
use crate::DebugLink;
pub use crate::watchers::Relay;
use crate::{
    BindingKind, Bindings, BoundMachine, Call, Context, Error, Event, Instance, LoadError, Machine,
    Value,
    event::sealed::Sealed,
    generated::{self, check::check, names::fields_of},
    watchers::Watchers,
};

fn tick_of(is_fixed: bool) -> Tick {
    if is_fixed { Tick::Fixed } else { Tick::Variable }
}

/// Runs a tick or a fixed tick and gives true, if the instance's wake condition shows that nothing
/// can happen in it. Otherwise it changes nothing. It needs no context, so an adapter can pass over
/// all its instances cheaply, and fetch what the game's actions need only for the rest.
#[inline(always)]
pub fn skip_tick<C: Context + ?Sized>(
    instance: &mut Instance<C>,
    seconds: f64,
    is_fixed: bool,
) -> bool {
    let nanoseconds = time::nanoseconds(seconds);
    instance.store.sleeps_through(tick_of(is_fixed), nanoseconds) && instance.skip_tick(nanoseconds)
}

/// Whether ticks of one kind can do anything to the instances of a machine.
pub fn needs_tick(machine: &Machine, is_fixed: bool) -> bool {
    let (tables, tick) = (&machine.compiled.tables, tick_of(is_fixed));
    tables.needs_ticks && (tables.clock == tick || tables.has_tick_actions[tick as usize])
}

/// The instance's own clock, in nanoseconds. Only differences between two readings mean anything.
#[inline(always)]
pub fn clock<C: Context + ?Sized>(instance: &Instance<C>) -> u64 {
    instance.store.clock
}

/// A hash of which states are active. It is cheap, and means nothing across machines.
#[inline]
pub fn hash_of_states<C: Context + ?Sized>(instance: &Instance<C>) -> u64 {
    let regions = 0..instance.machine().compiled.tables.regions;
    let leaves = regions.map(|region| words::leaf(&instance.store.words, region).0);
    leaves.fold(1, |hash, leaf| (hash ^ u64::from(leaf)).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// [`Instance::precise_clip_time`] and [`Instance::normalized_time`], for the layer at this place
/// among [`Machine::layers`].
#[inline]
pub fn clip_times<C: Context + ?Sized>(
    instance: &Instance<C>,
    layer: usize,
) -> Option<(f64, Option<f64>)> {
    let (tables, store) = (&instance.machine().compiled.tables, &instance.store);
    let (id, playback) = (tables.layers.get(layer)?.playing(&store.words)?, store.playback(tables));
    Some((playback.clip_time(id).precise(), playback.normalized_time(id)))
}

/// A second instance with the same future, and with no observer, recorder or debugger.
pub fn duplicate<C: Context + ?Sized>(instance: &Instance<C>) -> Instance<C> {
    let mut store = instance.store.duplicate();
    store.sleep.is_forbidden = false;
    Instance { bound: instance.bound.clone(), store, watchers: None }
}

/// Gives `instance` the machine and the future of `other`. It keeps its listeners, and the game is
/// told nothing.
pub fn copy_from<C: Context + ?Sized>(instance: &mut Instance<C>, other: &Instance<C>) {
    if !runs(instance, &other.bound) {
        instance.tell_journals(|journal, _, _| journal.note_new_machine());
        instance.bound = other.bound.clone();
    }
    instance.store.copy_from(&other.store);
}

/// Whether `instance` runs this very binding of this version of its machine.
#[inline(always)]
pub fn runs<C: Context + ?Sized>(instance: &Instance<C>, bound: &BoundMachine<C>) -> bool {
    Arc::ptr_eq(&instance.bound.0, &bound.0)
}

/// "did you mean `x`?", if one of `known` is close to `name`.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    moveset_compiler::did_you_mean(name, known)
}

/// Whether any state of a machine has an animation.
pub fn has_animations(machine: &Machine) -> bool {
    !machine.compiled.tables.animations.is_empty()
}

/// Lends instances an observer for one call at a time. The game's
/// [`clear_observers`](Instance::clear_observers) leaves it alone.
///
/// An instance with no listeners of its own gets the same memory as the last one did, so thousands
/// need none for it, and it is in the processor's cache.
pub struct RelayLender<C: Context + ?Sized>(Option<Box<Watchers<C>>>);

impl<C: Context + ?Sized> Default for RelayLender<C> {
    fn default() -> Self {
        RelayLender(None)
    }
}

impl<C: Context + ?Sized> RelayLender<C> {
    /// Makes `relay` hear what `instance` does, until [`take_back`](Self::take_back).
    #[inline]
    pub fn lend(&mut self, instance: &mut Instance<C>, relay: Relay<C>) {
        if instance.watchers.is_none() {
            instance.watchers = self.0.take();
        }
        instance.change_watchers(|watchers| watchers.relay = Some(relay));
    }

    /// Ends the loan.
    #[inline]
    pub fn take_back(&mut self, instance: &mut Instance<C>) {
        match instance.watchers.take_if(|it| it.observers.is_empty() && it.journals.is_empty()) {
            Some(watchers) => self.0 = Some(watchers),
            None => instance.change_watchers(|watchers| watchers.relay = None),
        }
    }
}

/// A bundle with one action, condition or selector, for an adapter that treats the three alike.
///
/// The result of `run` matters only for a condition. Only an action may change the instance, and a
/// selector picks with [`Call::go_to`].
pub fn binding<C: Context + ?Sized, P: DeserializeOwned + Send + Sync + 'static>(
    kind: BindingKind,
    name: &str,
    run: impl Fn(&mut C::Game<'_>, &P, &mut Call<'_>) -> bool + Send + Sync + 'static,
) -> Bindings<C> {
    Bindings::new().add(SiteKind::ALL[kind as usize], name, run)
}

/// The check of [`Bindings::require`], for names that were generated for another language.
pub fn require(machine: &Machine, names: &[(generated::Kind, &str)]) -> Result<(), LoadError> {
    let mut diagnostics = Diagnostics::default();
    check(machine, names, &mut diagnostics);
    if diagnostics.has_errors() { Err(LoadError::new(diagnostics)) } else { Ok(()) }
}

/// The most fields that an event can have.
pub const MOST_FIELDS: usize = limits::FIELDS;

/// Sends `values` as the first fields that the machine declares for `event`, or as its one value.
pub fn send_in_order<C: Context + ?Sized>(
    instance: &mut Instance<C>,
    event: &Event,
    values: &[Value],
    game: &mut C::Game<'_>,
) -> Result<(), Error> {
    let id = event.id_in(instance.machine());
    let values = instance.machine().compiled.values_in_order(id, values)?;
    instance.dispatch(id, event.name(), &values, game)
}

/// As [`send_in_order`], from a callback. Values that do not fit the event fail the action.
pub fn raise_in_order(call: &mut Call<'_>, event: &Event, values: &[Value]) {
    let machine = &call.linked.machine;
    match machine.compiled.values_in_order(event.id_in(machine), values) {
        Ok(values) => call.raise_values(event, &values),
        Err(error) => call.fail(error),
    }
}

/// Gives `put` the name and value of each field of a generated event. A payload of one value has
/// the empty name.
pub fn write_fields<E: generated::Event>(event: &E, mut put: impl FnMut(&'static str, Value)) {
    let mut fields = fields_of(E::NAMES.entries(), event.index());
    event.write_payload(|value| put(fields.next().map_or("", |(name, _)| name), value));
}

/// The compiled form of a machine, for an exporter.
pub fn compiled(machine: &Machine) -> (&Tables, &Catalog) {
    (&machine.compiled.tables, &machine.compiled.catalog)
}

/// The first half of [`DebugLink::visit`], which needs no context. It gives true for the instance
/// that the editor watches, which the adapter then passes to [`serve_instance`].
#[cfg(feature = "debug")]
pub fn list_instance<C: Context + ?Sized>(
    link: &mut DebugLink,
    id: u64,
    name: impl std::fmt::Display,
    instance: &Instance<C>,
) -> bool {
    link.list(id, name, instance)
}

/// The second half of [`DebugLink::visit`]: it carries out the editor's orders, and reports to the
/// editor.
#[cfg(feature = "debug")]
pub fn serve_instance<C: Context + ?Sized>(
    link: &mut DebugLink,
    instance: &mut Instance<C>,
    game: &mut C::Game<'_>,
) {
    link.serve(instance, game);
}

/// Whether the editor has saved any file since the link's last update.
#[cfg(feature = "debug")]
pub fn has_saved(link: &DebugLink) -> bool {
    link.has_saved()
}

impl<C: Context + ?Sized> Instance<C> {
    /// The first release's form of [`skip_tick`], which its tests call.
    #[doc(hidden)]
    pub fn rest_for_frame(&mut self, seconds: f64, is_fixed: bool, _rest: &mut u64) -> bool {
        skip_tick(self, seconds, is_fixed)
    }
}
