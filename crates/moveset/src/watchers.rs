//! Those who listen to an instance: observers, and journals such as a recorder or the debugger.

use std::any::Any;

use moveset_runtime::{Store, Tick};

use crate::{
    Context, Error, Machine, Member, Trace,
    call::Outbox,
    stored::{Effect, Input},
};

pub(crate) type Observer<C> =
    Box<dyn FnMut(&mut <C as Context>::Game<'_>, &Trace<'_>) + Send + Sync>;
pub(crate) type MemberObserver<C> =
    Box<dyn FnMut(&mut <C as Context>::Game<'_>, Member, &Trace<'_>) + Send + Sync>;

/// An adapter's observer. See [`RelayLender`](crate::adapter::RelayLender).
pub type Relay<C> = fn(&mut <C as Context>::Game<'_>, &Trace<'_>);

/// Takes down all that happens to an instance, idle ticks and writes of data included.
pub(crate) trait Journal: Any + Send + Sync {
    /// Hears of a call from the game, once its arguments have been accepted.
    fn note_input(&mut self, machine: &Machine, input: &Input);

    /// Hears what came of one call of the game's code.
    fn note_answer(&mut self, machine: &Machine, name: &str, effects: Vec<Effect>);

    /// Hears how a step of the current call ended.
    fn note_end(&mut self, machine: &Machine, store: &Store, error: Option<&Error>);

    /// Hears that the instance is about to get another machine.
    fn note_new_machine(&mut self);

    fn note_trace(&mut self, _trace: &Trace<'_>) {}

    /// Says whether a tick may go ahead.
    fn admits(&mut self, _machine: &Machine, _tick: Tick, _seconds: f64) -> bool {
        true
    }

    /// Whether nobody wants it any more.
    fn is_abandoned(&self) -> bool {
        false
    }
}

/// Everything that only some instances have beside their memory.
pub(crate) struct Watchers<C: Context + ?Sized> {
    pub(crate) outbox: Outbox,
    pub(crate) relay: Option<Relay<C>>,
    pub(crate) observers: Vec<Observer<C>>,
    pub(crate) member_observers: Vec<MemberObserver<C>>,
    pub(crate) journals: Vec<Box<dyn Journal>>,
}

impl<C: Context + ?Sized> Default for Watchers<C> {
    fn default() -> Self {
        Watchers {
            outbox: Outbox::default(),
            relay: None,
            observers: Vec::new(),
            member_observers: Vec::new(),
            journals: Vec::new(),
        }
    }
}

impl<C: Context + ?Sized> Watchers<C> {
    /// To be called after any listener has come or gone.
    pub(crate) fn review(&mut self) {
        self.journals.retain(|journal| !journal.is_abandoned());
        self.outbox.is_heard = self.relay.is_some()
            || !self.observers.is_empty()
            || !self.member_observers.is_empty()
            || !self.journals.is_empty();
    }

    #[inline]
    pub(crate) fn tell(&mut self, game: &mut C::Game<'_>, trace: &Trace<'_>) {
        self.journals.iter_mut().for_each(|journal| journal.note_trace(trace));
        if let Some(relay) = self.relay {
            relay(game, trace);
        }
        self.observers.iter_mut().for_each(|observer| observer(game, trace));
        if let Some(member) = self.outbox.member {
            self.member_observers.iter_mut().for_each(|observer| observer(game, member, trace));
        }
    }
}
