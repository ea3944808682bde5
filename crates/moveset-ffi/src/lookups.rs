//! Events and data that are looked up once, and the check of a generated header's names.

use std::{ffi::c_char, rc::Rc};

use moveset::{Data, Event, Value, ValueType, adapter, generated::Kind};

use crate::{
    boundary::{MovesetStatus, Outcome, bad_argument, guard, out, slice, text},
    cache::Cache,
    call, handles,
    instance::{self, MovesetInstance},
    keys::MovesetCall,
    machine::{MovesetMachine, machine_of},
    value::{
        MOVESET_BOOL, MOVESET_FLOAT, MOVESET_INT, MOVESET_STRING, MovesetType, MovesetValue,
        with_values,
    },
};

/// An event that was looked up once. With another machine than its own, it goes by its name.
pub type MovesetEvent = u64;

/// A global, var or input that was looked up once. With another machine than its own, it goes by
/// its name.
pub type MovesetData = u64;

/// What a `MovesetName` is the name of.
pub type MovesetNameKind = i32;
/// A state.
pub const MOVESET_NAME_STATE: MovesetNameKind = 0;
/// A tag.
pub const MOVESET_NAME_TAG: MovesetNameKind = 1;
/// An event. Its fields follow it.
pub const MOVESET_NAME_EVENT: MovesetNameKind = 2;
/// The next field of the event before it. A payload of one value has the empty name.
pub const MOVESET_NAME_FIELD: MovesetNameKind = 3;
/// A global.
pub const MOVESET_NAME_GLOBAL: MovesetNameKind = 4;
/// A var or a timer.
pub const MOVESET_NAME_VAR: MovesetNameKind = 5;
/// An input.
pub const MOVESET_NAME_INPUT: MovesetNameKind = 6;
/// An action.
pub const MOVESET_NAME_ACTION: MovesetNameKind = 7;
/// A condition.
pub const MOVESET_NAME_CONDITION: MovesetNameKind = 8;
/// A selector.
pub const MOVESET_NAME_SELECTOR: MovesetNameKind = 9;
/// A target, as it is written.
pub const MOVESET_NAME_TARGET: MovesetNameKind = 10;

/// One of the names that generated code uses.
#[repr(C)]
pub struct MovesetName {
    /// What it names.
    pub kind: MovesetNameKind,
    /// Its text.
    pub name: *const c_char,
    /// The type of a field or a datum. Other kinds ignore it.
    pub value_type: MovesetType,
}

impl MovesetName {
    fn kind(&self) -> Outcome<Kind> {
        let value_type = || match self.value_type {
            MOVESET_BOOL => Ok(ValueType::Bool),
            MOVESET_INT => Ok(ValueType::Int),
            MOVESET_FLOAT => Ok(ValueType::Float),
            MOVESET_STRING => Ok(ValueType::String),
            other => Err(bad_argument(format!("{other} is no type; use MOVESET_INT or the like"))),
        };
        Ok(match self.kind {
            MOVESET_NAME_STATE => Kind::State,
            MOVESET_NAME_TAG => Kind::Tag,
            MOVESET_NAME_EVENT => Kind::Event,
            MOVESET_NAME_FIELD => Kind::Field(value_type()?),
            MOVESET_NAME_GLOBAL => Kind::Global(value_type()?),
            MOVESET_NAME_VAR => Kind::Var(value_type()?),
            MOVESET_NAME_INPUT => Kind::Input(value_type()?),
            MOVESET_NAME_ACTION => Kind::Action,
            MOVESET_NAME_CONDITION => Kind::Condition,
            MOVESET_NAME_SELECTOR => Kind::Selector,
            MOVESET_NAME_TARGET => Kind::Target,
            other => {
                let help = "use MOVESET_NAME_STATE or the like";
                return Err(bad_argument(format!("{other} is no kind of name; {help}")));
            }
        })
    }
}

/// A datum of any type. With its own type too, a number or a flag is written without a check.
#[derive(Clone)]
pub(crate) struct Datum {
    pub(crate) any: Data<Value>,
    flag: Option<Data<bool>>,
    int: Option<Data<i32>>,
    float: Option<Data<f32>>,
}

thread_local! {
    static EVENTS: Cache<Event> = const { Cache::new() };
    static DATA: Cache<Datum> = const { Cache::new() };
}

#[inline(always)]
pub(crate) fn event_of(handle: MovesetEvent) -> Outcome<Rc<Event>> {
    Cache::get(&EVENTS, handle, "event")
}

#[inline(always)]
pub(crate) fn data_of(handle: MovesetData) -> Outcome<Rc<Datum>> {
    Cache::get(&DATA, handle, "data")
}

/// Gives `MOVESET_BAD_MACHINE` if the machine lacks any of these names, or has changed its type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_require(
    machine: MovesetMachine,
    names: *const MovesetName,
    count: usize,
) -> MovesetStatus {
    guard(|| {
        let names = slice(names, count, "names")?.iter();
        let names = names.map(|name| Ok((name.kind()?, text(name.name, "name")?)));
        let owned = names.collect::<Outcome<Vec<_>>>()?;
        let names: Vec<_> = owned.iter().map(|(kind, name)| (*kind, &**name)).collect();
        Ok(adapter::require(&*machine_of(machine)?, &names)?)
    })
}

/// Looks an event up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_event(
    machine: MovesetMachine,
    name: *const c_char,
    event: *mut MovesetEvent,
) -> MovesetStatus {
    guard(|| {
        let found = machine_of(machine)?.event(&text(name, "name")?)?;
        out(event, "event")?.write(handles::insert(found));
        Ok(())
    })
}

/// Looks a global, a var or an input up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_machine_data(
    machine: MovesetMachine,
    name: *const c_char,
    data: *mut MovesetData,
) -> MovesetStatus {
    guard(|| {
        let (machine, name) = (machine_of(machine)?, text(name, "name")?);
        let found = Datum {
            any: machine.data(&name)?,
            flag: machine.data(&name).ok(),
            int: machine.data(&name).ok(),
            float: machine.data(&name).ok(),
        };
        out(data, "data")?.write(handles::insert(found));
        Ok(())
    })
}

/// As `moveset_send`. The `count` values are its first fields in the order of their declaration, or
/// its one value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_send_event(
    instance: MovesetInstance,
    event: MovesetEvent,
    values: *const MovesetValue,
    count: usize,
) -> MovesetStatus {
    instance::step(instance, |instance, game| {
        let event = &*event_of(event)?;
        if count == 0 {
            return Ok(instance.send(event, game)?);
        }
        with_values(values, count, |values| {
            Ok(adapter::send_in_order(instance, event, values, game)?)
        })
    })
}

/// As `moveset_get`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_get_data(
    instance: MovesetInstance,
    data: MovesetData,
    value: *mut MovesetValue,
) -> MovesetStatus {
    instance::ask(instance, value, |instance| {
        Ok(MovesetValue::of(Some(&instance.get(&data_of(data)?.any)?)))
    })
}

/// As `moveset_set`, with a `value` that is not null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_set_data(
    instance: MovesetInstance,
    data: MovesetData,
    value: *const MovesetValue,
) -> MovesetStatus {
    instance::step(instance, |instance, _| {
        let (datum, value) = (&*data_of(data)?, &slice(value, 1, "value")?[0]);
        Ok(match (value.kind, datum) {
            (MOVESET_BOOL, Datum { flag: Some(flag), .. }) => instance.set(flag, value.as_int != 0),
            (MOVESET_INT, Datum { int: Some(int), .. }) => instance.set(int, value.as_int),
            (MOVESET_FLOAT, Datum { float: Some(float), .. }) => {
                instance.set(float, value.as_float)
            }
            _ => instance.set(&datum.any, MovesetValue::read(value)?),
        }?)
    })
}

/// As `moveset_call_raise`, with values as for `moveset_send_event`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_raise_event(
    call: MovesetCall,
    event: MovesetEvent,
    values: *const MovesetValue,
    count: usize,
) -> MovesetStatus {
    call::with(call, |call| {
        let event = event_of(event)?;
        with_values(values, count, |values| {
            adapter::raise_in_order(call, &event, values);
            Ok(())
        })
    })
}

/// As `moveset_call_get`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_get_data(
    call: MovesetCall,
    data: MovesetData,
    value: *mut MovesetValue,
) -> MovesetStatus {
    call::ask(call, value, |call| Ok(MovesetValue::of(Some(&call.get(&data_of(data)?.any)?))))
}

/// As `moveset_call_set`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_call_set_data(
    call: MovesetCall,
    data: MovesetData,
    value: *const MovesetValue,
) -> MovesetStatus {
    call::with(call, |call| {
        call.set(&data_of(data)?.any, MovesetValue::read(value)?);
        Ok(())
    })
}
