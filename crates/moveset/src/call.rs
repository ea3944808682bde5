//! A callback's handle on its instance.

use std::{any::Any, fmt, ops::Range};

use moveset_compiler::{Site, one_of, quoted};
use moveset_runtime::{Callee, Failure, Value, tables::ROOT, time};

use crate::{
    ActionError, AsData, AsEvent, DataType, Error, Machine, Member, Parameters, Payload,
    data::Holder,
    linked::Linked,
    member::Requests,
    parameters::FreshValues,
    stored::{Effect, Float},
};

/// What an action or condition can know of its instance, and what an action can do to it.
pub struct Call<'a> {
    pub(crate) instance: &'a mut dyn Callee,
    pub(crate) linked: &'a Linked,
    pub(crate) outbox: Option<&'a mut Outbox>,
    /// The parameters that have a `value`, once they have been worked out.
    pub(crate) fresh: Option<&'a FreshValues>,
}

/// What a callback leaves for others than its instance. Most instances have none.
#[derive(Default)]
pub(crate) struct Outbox {
    /// The member that is being stepped, if the instance is in a crowd.
    pub(crate) member: Option<Member>,
    pub(crate) requests: Requests,
    /// Whether anyone listens to the instance.
    pub(crate) is_heard: bool,
    /// What the running callback has done. The listeners cannot be told while it has the game.
    pub(crate) effects: Vec<Effect>,
}

impl<'a> Call<'a> {
    fn machine(&self) -> &'a Machine {
        &self.linked.machine
    }

    #[inline]
    pub(crate) fn site(&self) -> &'a Site {
        &self.machine().compiled.catalog.sites[self.instance.view().site]
    }

    fn note(&mut self, effect: impl FnOnce() -> Effect) {
        if let Some(outbox) = self.outbox.as_mut().filter(|outbox| outbox.is_heard) {
            outbox.effects.push(effect());
        }
    }

    /// Which member this is, if the instance is in a [`Crowd`](crate::Crowd).
    #[inline]
    pub fn member(&self) -> Option<Member> {
        self.outbox.as_ref()?.member
    }

    /// The same call, for a shorter time.
    pub fn reborrow(&mut self) -> Call<'_> {
        Call {
            instance: self.instance,
            linked: self.linked,
            outbox: self.outbox.as_deref_mut(),
            fresh: self.fresh,
        }
    }

    /// The name by which the machine called, with any prefix.
    pub fn name(&self) -> &'a str {
        &self.site().name
    }

    /// The text of the parameter with exactly this name. To have parameters parsed once, bind with
    /// [`action_with`](crate::Bindings::action_with).
    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        self.parameters().get(name)
    }

    /// All the parameters.
    #[inline]
    pub fn parameters(&self) -> Parameters<'a> {
        Parameters {
            written: &self.site().parameters,
            fresh: self.fresh.map_or(&[], |values| values),
        }
    }

    /// The innermost active state. A state is active during its own enter and exit actions. The
    /// actions of a transition with a target run after the exits, so they see the state around them
    /// that stays, or `None`.
    pub fn state(&self) -> Option<&'a str> {
        self.machine().compiled.state_name(self.instance.view().current_state())
    }

    /// Whether the state with this id or path is active.
    pub fn is_active(&self, state: &str) -> bool {
        self.machine()
            .compiled
            .catalog
            .find_state(ROOT, state)
            .is_some_and(|state| self.instance.view().is_active(state))
    }

    /// The event that caused this step.
    pub fn event(&self) -> Option<&'a str> {
        self.machine().compiled.catalog.event_name(self.instance.view().event).map(|name| &**name)
    }

    /// The payload of that event, unless it has fields. One that is declared and was not sent is
    /// zero.
    pub fn payload(&self) -> Option<&Value> {
        let view = self.instance.view();
        if self.machine().compiled.fields(view.event).is_empty() {
            view.payload().first()
        } else {
            self.field("")
        }
    }

    /// One field of that event's payload.
    pub fn field(&self, name: &str) -> Option<&Value> {
        self.instance.view().field(self.machine().compiled.catalog.find_field(name)?)
    }

    /// The seconds of the tick or fixed tick that is under way; zero in any other call.
    #[inline]
    pub fn delta(&self) -> f32 {
        time::seconds(self.instance.view().frame)
    }

    /// The seconds since the state that holds this action or condition was entered.
    pub fn time(&self) -> f32 {
        let view = self.instance.view();
        time::seconds(view.time_in(view.holder))
    }

    /// The instance's controller.
    pub fn controller(&self) -> Option<&str> {
        self.instance.view().controller().1
    }

    /// The value that the game [attached](Machine::with_attachment) to the machine, if it is a `T`.
    pub fn attachment<T: Any>(&self) -> Option<&'a T> {
        self.machine().attachment()
    }

    /// The value of a global, var or input.
    pub fn get<T: DataType>(&self, data: impl AsData<T>) -> Result<T, Error> {
        let Machine { compiled, shared, .. } = self.machine();
        let id = compiled.find_data(data)?;
        compiled.read_as(id, self.instance.view().read(id, &**shared))
    }

    /// The `<target>`s that this action or selector may pick from, as they are written.
    pub fn targets(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let Range { start, end } = self.instance.view().choices.clone();
        self.machine().compiled.catalog.choices[start as usize..end as usize]
            .iter()
            .map(|name| &**name)
    }

    /// Sets a var, or the instance's own value of an input. A wrong name or type fails the action.
    pub fn set<T: Into<Value>>(&mut self, data: impl AsData<T>, value: T) {
        let machine = &*self.machine().compiled;
        match machine
            .find_data(data)
            .and_then(|id| Ok((id, machine.check_write(id, Holder::Instance, value.into())?)))
        {
            Ok((id, value)) if self.may_change() => {
                self.note(|| {
                    Effect::Set(machine.catalog.data_name(id).to_string(), (&value).into())
                });
                self.instance.write(id, &value);
            }
            Ok(_) => {}
            Err(error) => self.fail(error),
        }
    }

    /// Redirects to one of its [targets](Self::targets) when the action returns. Any other state
    /// fails it.
    pub fn go_to(&mut self, target: &str) {
        if self.may_change() {
            self.pick(target);
        }
    }

    pub(crate) fn pick(&mut self, target: &str) {
        let (machine, view) = (&*self.machine().compiled, self.instance.view());
        let as_written = view
            .choices
            .clone()
            .zip(self.targets())
            .find(|&(_, name)| name == target)
            .map(|(choice, _)| choice);
        let by_meaning = || {
            let state = machine.catalog.find_state(view.holder, target)?;
            view.choices.clone().find(|&choice| machine.tables.choices[choice as usize] == state)
        };
        match as_written.or_else(by_meaning) {
            Some(choice) => {
                self.note(|| Effect::Picked(machine.catalog.choices[choice as usize].to_string()));
                self.instance.pick(choice);
            }
            None => self.fail(format!(
                "{} is not among its declared targets; it may pick {}",
                quoted(target),
                one_of(self.targets())
            )),
        }
    }

    /// Hands the instance to another controller, or to `None`. The next action runs under it
    /// already.
    pub fn set_controller<'n>(&mut self, controller: impl Into<Option<&'n str>>) {
        let name = controller.into();
        if self.may_change() {
            self.note(|| Effect::Swapped(name.map(Into::into)));
            self.instance.set_controller(name.map(|name| self.linked.controller(name)));
        }
    }

    /// Starts a hit-stop, as the attribute `freeze` does. The running call goes on to its end.
    pub fn freeze(&mut self, seconds: f32) {
        if self.may_change() {
            self.note(|| Effect::Froze(Float(seconds)));
            self.instance.freeze(seconds.into());
        }
    }

    /// Fails the action unless it may change the instance.
    pub(crate) fn may_change(&mut self) -> bool {
        let is_presenting = self.instance.view().is_presenting;
        if is_presenting {
            self.fail("with clock='fixed', a tick action may not change the instance; do that in a fixed tick action");
        }
        !is_presenting
    }

    /// Raises an event. It waits until this step, and the events raised before it, are finished.
    pub fn raise(&mut self, event: impl AsEvent) {
        match event.values_in(self.machine()) {
            Ok(values) => self.raise_values(event, &values),
            Err(error) => self.fail(error),
        }
    }

    /// Raises an event with a payload. One that does not fit the event fails the action.
    pub fn raise_with<'p>(&mut self, event: impl AsEvent, payload: impl Into<Payload<'p>>) {
        match payload.into().values(&self.machine().compiled, event.id_in(self.machine())) {
            Ok(values) => self.raise_values(event, &values),
            Err(error) => self.fail(error),
        }
    }

    pub(crate) fn raise_values(&mut self, event: impl AsEvent, values: &[Value]) {
        let (machine, id) = (&*self.machine().compiled, event.id_in(self.machine()));
        if self.may_change() {
            self.note(|| {
                Effect::Raised(event.event_name().into(), machine.stored_payload(id, values))
            });
            self.instance.raise(id, values);
        }
    }

    /// Fails the action, with a text or any error. The call into the instance stops with an error
    /// that names the action. Later actions are skipped, the change of state completes, and the
    /// queue is cleared.
    pub fn fail(&mut self, why: impl Into<ActionError>) {
        let why = why.into();
        self.note(|| Effect::Failed(why.to_string()));
        let site = self.instance.view().site;
        self.instance.fail(Failure::Action(site, why));
    }
}

impl fmt::Debug for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call")
            .field("name", &self.name())
            .field("state", &self.state())
            .finish_non_exhaustive()
    }
}
