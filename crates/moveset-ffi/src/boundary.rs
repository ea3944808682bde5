//! Errors, panics, text and bytes, on their way to and from C.

use std::{
    any::Any,
    cell::RefCell,
    ffi::{CStr, c_char},
    fmt::Display,
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind},
};

use moveset::{Error, ErrorKind, LoadError};

/// What came of a call. Later releases may add errors.
pub type MovesetStatus = i32;
/// All went well.
pub const MOVESET_OK: MovesetStatus = 0;
/// A handle is 0, has been freed, or is of another kind; or a member is not in the crowd.
pub const MOVESET_BAD_HANDLE: MovesetStatus = 1;
/// A pointer is null, text is not UTF-8, or a number is out of range.
pub const MOVESET_BAD_ARGUMENT: MovesetStatus = 2;
/// The object is in the middle of a call, on this thread or another.
pub const MOVESET_BUSY: MovesetStatus = 3;
/// A machine could not be loaded or bound.
pub const MOVESET_BAD_MACHINE: MovesetStatus = 4;
/// An action failed. The instance stays usable.
pub const MOVESET_ACTION_FAILED: MovesetStatus = 5;
/// One call took too many transitions, or too many events wait.
pub const MOVESET_LIMIT: MovesetStatus = 6;
/// The machine has nothing of that name.
pub const MOVESET_UNKNOWN_NAME: MovesetStatus = 7;
/// A value is of another type, or data of another scope.
pub const MOVESET_WRONG_DATA: MovesetStatus = 8;
/// A save, snapshot or recording is damaged, of another machine, or from a newer release.
pub const MOVESET_BAD_SAVE: MovesetStatus = 9;
/// A file could not be written, or a port opened.
pub const MOVESET_IO: MovesetStatus = 10;
/// A bug in Moveset.
pub const MOVESET_INTERNAL: MovesetStatus = 11;

pub(crate) struct Problem(pub(crate) MovesetStatus, pub(crate) String);
pub(crate) type Outcome<T = ()> = Result<T, Problem>;

impl From<Error> for Problem {
    #[cold]
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::ActionFailed => MOVESET_ACTION_FAILED,
            ErrorKind::TooManyTransitions | ErrorKind::QueueFull => MOVESET_LIMIT,
            ErrorKind::NoSuchMember => MOVESET_BAD_HANDLE,
            ErrorKind::UnknownName => MOVESET_UNKNOWN_NAME,
            ErrorKind::WrongType | ErrorKind::WrongScope => MOVESET_WRONG_DATA,
            ErrorKind::Damaged | ErrorKind::NewerVersion | ErrorKind::WrongMachine => {
                MOVESET_BAD_SAVE
            }
            _ => MOVESET_BAD_ARGUMENT,
        };
        match error.member() {
            Some(member) => Problem(status, format!("the member at {}: {error}", member.index())),
            None => Problem(status, error.to_string()),
        }
    }
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        Problem(MOVESET_BAD_MACHINE, error.to_string())
    }
}

thread_local! {
    static ERROR: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The message of this thread's last error. It lasts until the next error, and is never null.
#[unsafe(no_mangle)]
pub extern "C" fn moveset_last_error() -> *const c_char {
    let message = ERROR.try_with(|error| {
        Some(error.borrow()).filter(|it| !it.is_empty()).map(|it| it.as_ptr().cast())
    });
    message.ok().flatten().unwrap_or(c"".as_ptr())
}

/// The body of every function.
#[inline(always)]
pub(crate) fn guard(work: impl FnOnce() -> Outcome) -> MovesetStatus {
    let run = || work().map_or_else(report, |()| MOVESET_OK);
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(report_panic)
}

#[cold]
fn report_panic(panic: Box<dyn Any + Send>) -> MovesetStatus {
    let why = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    report(Problem(MOVESET_INTERNAL, format!("a bug in Moveset: {}", why.unwrap_or("a panic"))))
}

#[cold]
fn report(Problem(status, message): Problem) -> MovesetStatus {
    _ = ERROR.try_with(|error| fill(&mut error.borrow_mut(), message));
    status
}

/// Makes `buffer` hold `text` for C.
pub(crate) fn fill(buffer: &mut Vec<u8>, text: impl Display) -> *const c_char {
    buffer.clear();
    _ = write!(buffer, "{text}\0");
    buffer.as_ptr().cast()
}

/// Null for `None`.
pub(crate) fn reply(text: Option<impl Display>) -> *const c_char {
    text.map_or(std::ptr::null(), |text| REPLY.with_borrow_mut(|reply| fill(reply, text)))
}

pub(crate) fn reply_lines(lines: impl IntoIterator<Item = impl Display>) -> *const c_char {
    reply(Some(lines.into_iter().map(|line| format!("{line}\n")).collect::<String>()))
}

pub(crate) fn reply_bytes(bytes: Vec<u8>) -> (*const u8, usize) {
    REPLY.with_borrow_mut(|reply| {
        *reply = bytes;
        (reply.as_ptr(), reply.len())
    })
}

#[cold]
pub(crate) fn bad_argument(message: String) -> Problem {
    Problem(MOVESET_BAD_ARGUMENT, message)
}

#[cold]
pub(crate) fn null(name: &str) -> Problem {
    bad_argument(format!("`{name}` is null"))
}

/// A place for a result. It may be uninitialised, so it is only written.
pub(crate) unsafe fn out<'a, T>(
    place: *mut T,
    name: &str,
) -> Outcome<&'a mut std::mem::MaybeUninit<T>> {
    place.cast::<std::mem::MaybeUninit<T>>().as_mut().ok_or_else(|| null(name))
}

pub(crate) unsafe fn slice<'a, T>(start: *const T, length: usize, name: &str) -> Outcome<&'a [T]> {
    match length {
        0 => Ok(&[]),
        _ if start.is_null() => Err(null(name)),
        _ => Ok(std::slice::from_raw_parts(start, length)),
    }
}

/// An argument's text. It is a copy if it is one of our own replies, which the call may overwrite.
pub(crate) unsafe fn text<'a>(
    pointer: *const c_char,
    name: &str,
) -> Outcome<std::borrow::Cow<'a, str>> {
    if pointer.is_null() {
        return Err(null(name));
    }
    let text = CStr::from_ptr(pointer)
        .to_str()
        .map_err(|why| bad_argument(format!("`{name}` is not UTF-8: {why}")))?;
    let is_in = |buffer: &Vec<u8>| buffer.as_ptr_range().contains(&pointer.cast());
    Ok(if REPLY.with_borrow(is_in) || ERROR.with_borrow(is_in) {
        text.to_owned().into()
    } else {
        text.into()
    })
}

pub(crate) unsafe fn optional_text(pointer: *const c_char, name: &str) -> Outcome<Option<String>> {
    (!pointer.is_null()).then(|| text(pointer, name).map(String::from)).transpose()
}
