//! Binding names and animations to callbacks.

use std::{
    ffi::{c_char, c_void},
    sync::Mutex,
};

use moveset::{AnimationCommand, BindingKind, Bindings, BoundMachine, Call};

use crate::{
    boundary::{
        MovesetStatus, Outcome, bad_argument, fill, guard, null, optional_text, out, reply_lines,
        text,
    },
    call::lend,
    collected::collect,
    handles,
    keys::{MovesetCall, MovesetMember, member_key},
    machine::{MovesetMachine, machine_of},
};

/// Callbacks by name, for any number of machines.
pub type MovesetBindings = u64;
/// A machine with its callbacks, from which instances are spawned.
pub type MovesetBound = u64;

/// What a name is bound as.
pub type MovesetRole = i32;
/// An action. Its result is ignored.
pub const MOVESET_ACTION: MovesetRole = 0;
/// A condition. Its result is the answer.
pub const MOVESET_CONDITION: MovesetRole = 1;
/// A selector. It names its pick with `moveset_call_go_to`, and gives true; or gives false for
/// none.
pub const MOVESET_SELECTOR: MovesetRole = 2;

/// `user` is that of the binding, and `game` that of the instance.
pub type MovesetCallback =
    Option<unsafe extern "C" fn(user: *mut c_void, game: *mut c_void, call: MovesetCall) -> bool>;

/// What to play on one layer. It and its text last until the callback returns. Later releases may
/// add members at its end.
#[repr(C)]
pub struct MovesetAnimation {
    /// The layer.
    pub layer: *const c_char,
    /// The path of the state that owns the layer, or null if none does.
    pub state: *const c_char,
    /// The clip, or null if no state owns the layer.
    pub clip: *const c_char,
    /// For a blend, the second heaviest of its clips; otherwise null.
    pub blend_clip: *const c_char,
    /// For `moveset_send_clip_event`.
    pub token: u64,
    /// The weight of `blend_clip`, from 0 to 0.5.
    pub blend_weight: f32,
    /// The value that is blended along.
    pub blend_value: f32,
    /// Seconds in which to fade in.
    pub fade: f32,
    /// The clip's seconds for each of the game's.
    pub speed: f32,
    /// Seconds into the clip at which to begin, neither wrapped nor clamped.
    pub time: f32,
    /// Whether the clip starts again at its end.
    pub looping: bool,
    /// Whether it moves the character.
    pub root_motion: bool,
    /// Whether it plays already, and only its weights or its speed have changed.
    pub continues: bool,
    /// The weight of the layer, from 0 to 1.
    pub weight: f32,
    /// For a blend in a plane, its second value; otherwise NaN.
    pub blend_value_y: f32,
    /// How many `clips` there are.
    pub clip_count: u32,
    /// Every clip that has weight.
    pub clips: *const MovesetWeightedClip,
    /// `time` in 64 bits, which is fine enough for a loop that has played for hours.
    pub precise_time: f64,
    /// The same in lengths of the clip, if the machine declares those; otherwise NaN.
    pub normalized_time: f64,
    /// The member of a crowd that it is for, or 0.
    pub member: MovesetMember,
}

/// One of the clips of an animation.
#[repr(C)]
pub struct MovesetWeightedClip {
    /// Its name.
    pub name: *const c_char,
    /// Its share of the blend. The shares add up to 1.
    pub weight: f32,
    /// Its own rate in the blend.
    pub speed: f32,
    /// Its seconds, if the machine declares them; otherwise NaN.
    pub length: f32,
}

/// Is told what to play.
pub type MovesetAnimator = Option<
    unsafe extern "C" fn(user: *mut c_void, game: *mut c_void, animation: *const MovesetAnimation),
>;

/// A pointer of the game's, which is only ever handed back.
#[derive(Clone, Copy)]
pub(crate) struct Opaque(*mut c_void);

// SAFETY: it is never read, and the contract lets callbacks run on any thread.
unsafe impl Send for Opaque {}
// SAFETY: as above.
unsafe impl Sync for Opaque {}

impl Opaque {
    pub(crate) fn new(pointer: *mut c_void) -> Self {
        Opaque(pointer)
    }

    pub(crate) fn get(self) -> *mut c_void {
        self.0
    }
}

pub(crate) fn bound_of(handle: MovesetBound) -> Outcome<handles::Shared<BoundMachine<Opaque>>> {
    handles::get(handle, "bound machine")
}

fn kind_of(role: MovesetRole) -> Outcome<BindingKind> {
    match role {
        MOVESET_ACTION => Ok(BindingKind::Action),
        MOVESET_CONDITION => Ok(BindingKind::Condition),
        MOVESET_SELECTOR => Ok(BindingKind::Selector),
        _ => Err(bad_argument(format!("{role} is no role; use MOVESET_ACTION or the like"))),
    }
}

fn extend(
    handle: MovesetBindings,
    change: impl FnOnce(Bindings<Opaque>) -> Bindings<Opaque>,
) -> Outcome {
    handles::with(handle, "bindings", |bindings: &mut Bindings<Opaque>| {
        *bindings = change(std::mem::take(bindings));
        Ok(())
    })
}

unsafe fn add(
    bindings: MovesetBindings,
    kind: BindingKind,
    name: *const c_char,
    controller: *const c_char,
    run: impl Fn(&mut Opaque, &(), &mut Call<'_>) -> bool + Send + Sync + 'static,
) -> Outcome {
    let one = moveset::adapter::binding::<Opaque, ()>(kind, &text(name, "name")?, run);
    let controller = optional_text(controller, "controller")?;
    extend(bindings, |all| match controller {
        Some(controller) => all.for_controller(&controller, &one),
        None => all.with(&one),
    })
}

/// Makes empty bindings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_bindings_new(bindings: *mut MovesetBindings) -> MovesetStatus {
    guard(|| {
        out(bindings, "bindings")?.write(handles::insert(Mutex::new(Bindings::<Opaque>::new())));
        Ok(())
    })
}

/// Binds a name, for one controller or, if that is null, for all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_bindings_add(
    bindings: MovesetBindings,
    role: MovesetRole,
    name: *const c_char,
    controller: *const c_char,
    callback: MovesetCallback,
    user: *mut c_void,
) -> MovesetStatus {
    guard(|| {
        let (callback, user) = (callback.ok_or_else(|| null("callback"))?, Opaque(user));
        let run = move |game: &mut Opaque, _: &(), call: &mut Call<'_>| {
            lend(call, |call| callback(user.get(), game.get(), call))
        };
        add(bindings, kind_of(role)?, name, controller, run)
    })
}

/// Binds an action that has no callback. Each run of it is added to the list of `moveset_collected`,
/// with `user`. `controller` is as for `moveset_bindings_add`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_bindings_collect(
    bindings: MovesetBindings,
    name: *const c_char,
    controller: *const c_char,
    user: *mut c_void,
) -> MovesetStatus {
    let user = Opaque(user);
    let run = move |game: &mut Opaque, _: &(), call: &mut Call<'_>| {
        collect(user.get(), game.get(), call);
        true
    };
    guard(|| add(bindings, BindingKind::Action, name, controller, run))
}

/// Names the callback for animation commands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_bindings_on_animation(
    bindings: MovesetBindings,
    animator: MovesetAnimator,
    user: *mut c_void,
) -> MovesetStatus {
    guard(|| {
        let (animator, user) = (animator.ok_or_else(|| null("animator"))?, Opaque(user));
        extend(bindings, |all| {
            all.on_animation(move |game, command| {
                lend_animation(command, |animation| animator(user.get(), game.get(), animation))
            })
        })
    })
}

/// The memory of a command, which is used again for the next.
#[derive(Default)]
struct Buffers {
    texts: [Vec<u8>; 4],
    names: Vec<Vec<u8>>,
    clips: Vec<MovesetWeightedClip>,
}

fn lend_animation(command: &AnimationCommand<'_>, work: impl FnOnce(&MovesetAnimation)) {
    thread_local! {
        static BUFFERS: std::cell::Cell<Buffers> = std::cell::Cell::default();
    }
    let (mut buffers, blend) = (BUFFERS.take(), command.blend);
    let texts = [Some(command.layer), command.state, command.clip, blend.map(|blend| blend.clip)];
    let [layer, state, clip, blend_clip] = std::array::from_fn(|index| {
        texts[index].map_or(std::ptr::null(), |text| fill(&mut buffers.texts[index], text))
    });
    buffers.clips.clear();
    for (index, clip) in command.clips().enumerate() {
        buffers.names.resize_with(buffers.names.len().max(index + 1), Vec::new);
        buffers.clips.push(MovesetWeightedClip {
            name: fill(&mut buffers.names[index], &clip.name),
            weight: clip.weight,
            speed: clip.speed,
            length: clip.length.unwrap_or(f32::NAN),
        });
    }
    work(&MovesetAnimation {
        layer,
        state,
        clip,
        blend_clip,
        token: command.token.to_bits(),
        blend_weight: blend.map_or(0.0, |blend| blend.weight),
        blend_value: blend.map_or(0.0, |blend| blend.value),
        fade: command.fade,
        speed: command.speed,
        time: command.time,
        looping: command.looping,
        root_motion: command.root_motion,
        continues: command.continues,
        weight: command.weight,
        blend_value_y: blend.and_then(|blend| blend.value_y).unwrap_or(f32::NAN),
        clip_count: buffers.clips.len() as u32,
        clips: buffers.clips.as_ptr(),
        precise_time: command.precise_time,
        normalized_time: command.normalized_time.unwrap_or(f64::NAN),
        member: member_key(command.member),
    });
    BUFFERS.set(buffers);
}

/// Joins a machine to the bindings as they are now. An unbound action does nothing, and an unbound
/// condition is false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_bind(
    machine: MovesetMachine,
    bindings: MovesetBindings,
    bound: *mut MovesetBound,
) -> MovesetStatus {
    guard(|| {
        let (machine, bound) = (machine_of(machine)?, out(bound, "bound")?);
        let joined = handles::with(bindings, "bindings", |bindings: &mut Bindings<Opaque>| {
            Ok(machine.bind(bindings)?)
        })?;
        bound.write(handles::insert(joined));
        Ok(())
    })
}

/// The names of one role that the machine uses and the bindings lacked, each with a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_unbound(
    bound: MovesetBound,
    role: MovesetRole,
    names: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        let (kind, unbound) = (kind_of(role)?, bound_of(bound)?.unbound());
        out(names, "names")?
            .write(reply_lines(unbound.iter().filter(|it| it.kind == kind).map(|it| &it.name)));
        Ok(())
    })
}
