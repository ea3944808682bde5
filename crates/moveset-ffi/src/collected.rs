//! Actions that are written to an array, for the game to play later. From a managed language, that
//! costs far less than a callback.

use std::{
    cell::{Cell, RefCell},
    ffi::c_void,
    ops::Range,
};

use moveset::{Call, Value};

use crate::{
    boundary::{MovesetStatus, bad_argument, guard, out},
    keys::{MovesetCall, MovesetMember, Serials, member_key},
};

/// One run of an action that was bound with `moveset_bindings_collect`.
#[repr(C)]
pub struct MovesetAction {
    /// That of the binding.
    pub user: *mut c_void,
    /// That of the instance or the crowd.
    pub game: *mut c_void,
    /// For `moveset_call_parameter` and `moveset_call_parameter_value`, until the action is dropped.
    pub call: MovesetCall,
    /// The member of a crowd that ran it, or 0.
    pub member: MovesetMember,
    /// The seconds of the tick that ran it, or 0.
    pub delta: f32,
}

/// The actions that one thread has collected, oldest first.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MovesetActions {
    /// They may move whenever the thread steps an instance or a crowd.
    pub items: *const MovesetAction,
    /// How many there are. Lower it to drop those that you have played.
    pub count: usize,
}

/// A copy of one parameter, since the machine may be gone before its action is played.
struct Parameter {
    action: usize,
    name: Range<usize>,
    text: Range<usize>,
    value: Option<Value>,
}

#[derive(Default)]
struct List {
    actions: Vec<MovesetAction>,
    parameters: Vec<Parameter>,
    /// The names and texts of the parameters, end to end.
    text: String,
    serials: Serials,
}

struct Collector {
    /// The game writes to it through a pointer, but never while this module's code runs.
    shown: Cell<MovesetActions>,
    list: RefCell<List>,
}

thread_local! {
    static COLLECTOR: Collector = Collector {
        shown: Cell::new(MovesetActions { items: std::ptr::null(), count: 0 }),
        list: RefCell::default(),
    };
}

const THREAD_IS_ENDING: &str = "a thread that is ending cannot collect actions";

impl List {
    #[inline]
    fn truncate(&mut self, count: usize) {
        self.actions.truncate(count);
        while let Some(dropped) = self.parameters.pop_if(|last| last.action >= count) {
            self.text.truncate(dropped.name.start);
        }
    }

    #[inline(never)]
    fn copy_parameter(&mut self, name: &str, call: &Call<'_>) {
        let value = call.parameters().value(name).cloned();
        let text = if value.is_some() { None } else { call.parameter(name) };
        let [name, text] = [name, text.unwrap_or("")].map(|part| {
            self.text.push_str(part);
            self.text.len() - part.len()..self.text.len()
        });
        self.parameters.push(Parameter { action: self.actions.len(), name, text, value });
    }

    fn find(&self, call: MovesetCall) -> Option<usize> {
        // The handles rise along the list, but their count may have wrapped.
        let first = self.actions.first()?.call;
        let age = |call: MovesetCall| call.wrapping_sub(first) as u32;
        let index = self.actions.binary_search_by_key(&age(call), |it| age(it.call)).ok()?;
        (self.actions[index].call == call).then_some(index)
    }
}

#[inline]
pub(crate) fn collect(user: *mut c_void, game: *mut c_void, call: &mut Call<'_>) {
    let collected = COLLECTOR.try_with(|Collector { shown, list }| {
        let list = &mut *list.borrow_mut();
        list.truncate(shown.get().count);
        call.parameters().names().for_each(|name| list.copy_parameter(name, call));
        let (member, delta) = (member_key(call.member()), call.delta());
        list.actions.push(MovesetAction { user, game, call: list.serials.next(), member, delta });
        shown.set(MovesetActions { items: list.actions.as_ptr(), count: list.actions.len() });
    });
    if collected.is_err() {
        call.fail(THREAD_IS_ENDING);
    }
}

/// A collected action that has not been dropped.
pub(crate) struct Collected<'a>(&'a List, usize);

impl Collected<'_> {
    /// The text of a parameter, and its value if it has one. Then the text is empty.
    pub(crate) fn parameter(&self, name: &str) -> Option<(&str, Option<&Value>)> {
        let Collected(List { parameters, text, .. }, action) = self;
        let first = parameters.partition_point(|it| it.action < *action);
        let mut own = parameters[first..].iter().take_while(|it| it.action == *action);
        let found = own.find(|it| text[it.name.clone()] == *name)?;
        Some((&text[found.text.clone()], found.value.as_ref()))
    }
}

/// Gives `None` unless `call` is that of a collected action.
pub(crate) fn read<T>(call: MovesetCall, read: impl FnOnce(Collected<'_>) -> T) -> Option<T> {
    let found = COLLECTOR.try_with(|Collector { shown, list }| {
        let list = list.borrow();
        let index = list.find(call).filter(|&index| index < shown.get().count)?;
        Some(read(Collected(&list, index)))
    });
    found.ok().flatten()
}

/// This thread's list of collected actions. The pointer lasts as long as the thread does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_collected(actions: *mut *mut MovesetActions) -> MovesetStatus {
    guard(|| {
        let shown = COLLECTOR.try_with(|collector| collector.shown.as_ptr());
        out(actions, "actions")?.write(shown.map_err(|_| bad_argument(THREAD_IS_ENDING.into()))?);
        Ok(())
    })
}
