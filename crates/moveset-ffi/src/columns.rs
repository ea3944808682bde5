//! The data of a crowd's members, for one or for all.

use std::ffi::c_void;

use moveset::{ColumnType, Crowd};

use crate::{
    bindings::Opaque,
    boundary::{MovesetStatus, Outcome, bad_argument, out, slice},
    crowd::{MovesetCrowd, ask, with},
    keys::{MovesetMember, member_of},
    lookups::{MovesetData, data_of},
    value::{MOVESET_BOOL, MOVESET_FLOAT, MOVESET_INT, MovesetType, MovesetValue},
};

/// Reads a global, a var or an input, as one member sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_get(
    crowd: MovesetCrowd,
    member: MovesetMember,
    data: MovesetData,
    value: *mut MovesetValue,
) -> MovesetStatus {
    ask(crowd, value, |crowd| {
        Ok(MovesetValue::of(Some(&crowd.get(member_of(member), &data_of(data)?.any)?)))
    })
}

/// Sets a var of one member, or its own value of an input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_set(
    crowd: MovesetCrowd,
    member: MovesetMember,
    data: MovesetData,
    value: *const MovesetValue,
) -> MovesetStatus {
    with(crowd, |held| {
        Ok(held.crowd.set(member_of(member), &data_of(data)?.any, MovesetValue::read(value)?)?)
    })
}

/// How many of `count` values have a place, of which there are `places`. The last places may be
/// empty, and then need no value.
fn covered(crowd: &Crowd<Opaque>, count: usize, places: usize) -> Outcome<usize> {
    if count >= places {
        return Ok(places);
    }
    match needed(crowd) {
        needed if count >= needed => Ok(count),
        needed => Err(bad_argument(format!(
            "the array needs a value at every member's index: give {needed}, not {count}"
        ))),
    }
}

fn needed(crowd: &Crowd<Opaque>) -> usize {
    crowd.members().last().map_or(0, |last| last.index() + 1)
}

unsafe fn write<T: ColumnType + Copy>(
    crowd: &mut Crowd<Opaque>,
    name: &str,
    values: *const T,
    count: usize,
) -> Outcome {
    let places = crowd.column::<T>(name)?.len();
    let values = slice(values, covered(crowd, count, places)?, "values")?;
    crowd.column_mut::<T>(name)?[..values.len()].copy_from_slice(values);
    Ok(())
}

unsafe fn read<T: ColumnType + Copy>(
    crowd: &mut Crowd<Opaque>,
    name: &str,
    values: *mut T,
    count: usize,
) -> Outcome {
    let places = crowd.column::<T>(name)?.len();
    let count = covered(crowd, count, places)?;
    if count > 0 {
        out(values, "values")?;
        values.copy_from_nonoverlapping(crowd.column::<T>(name)?.as_ptr(), count);
    }
    Ok(())
}

/// Sets a var or an input of all members, each to the value at its index. `kind` says what the
/// `count` values are: `int32_t`, `float` or `bool`. Those past the last member are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_set_column(
    crowd: MovesetCrowd,
    data: MovesetData,
    kind: MovesetType,
    values: *const c_void,
    count: usize,
) -> MovesetStatus {
    with(crowd, |held| {
        let (crowd, data) = (&mut held.crowd, data_of(data)?);
        let name = data.any.name();
        match kind {
            MOVESET_INT => write::<i32>(crowd, name, values.cast(), count),
            MOVESET_FLOAT => write::<f32>(crowd, name, values.cast(), count),
            MOVESET_BOOL => {
                let count = covered(crowd, count, needed(crowd))?;
                Ok(crowd.set_flags(name, slice(values.cast(), count, "values")?)?)
            }
            _ => Err(bad_argument("a column is set from ints, floats or bools".into())),
        }
    })
}

/// Copies a var or an input of all members, each to its index among `count` values. `kind` says
/// what those are: `int32_t` or `float`. What stands at a despawned member's index has no meaning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_crowd_get_column(
    crowd: MovesetCrowd,
    data: MovesetData,
    kind: MovesetType,
    values: *mut c_void,
    count: usize,
) -> MovesetStatus {
    with(crowd, |held| {
        let (crowd, data) = (&mut held.crowd, data_of(data)?);
        match kind {
            MOVESET_INT => read::<i32>(crowd, data.any.name(), values.cast(), count),
            MOVESET_FLOAT => read::<f32>(crowd, data.any.name(), values.cast(), count),
            _ => Err(bad_argument("a column is read as ints or floats".into())),
        }
    })
}
