//! The numbers that stand for calls and members. Unlike handles, they are never freed.

use std::sync::atomic::{AtomicU32, Ordering};

use moveset::Member;

/// One call of a callback. It is valid on that thread until the callback returns, and is not freed.
pub type MovesetCall = u64;

/// One instance in a crowd, and never 0. It means something only to its own crowd, and is not freed.
/// Its lower 32 bits are its index, which a later member may get once this one is despawned.
pub type MovesetMember = u64;

/// Counts calls. The upper half names the counter, and is even, which no handle's is.
#[derive(Clone, Copy)]
pub(crate) struct Serials(MovesetCall);

impl Default for Serials {
    fn default() -> Self {
        static COUNTERS: AtomicU32 = AtomicU32::new(1);
        Serials(u64::from(COUNTERS.fetch_add(1, Ordering::Relaxed)) << 33)
    }
}

impl Serials {
    #[inline]
    pub(crate) fn next(&mut self) -> MovesetCall {
        self.0 = (self.0 >> 32 << 32) | u64::from((self.0 as u32).wrapping_add(1));
        self.0
    }
}

/// It is added to a member's bits, which are 0 for the first member of a crowd.
const MEMBER_OFFSET: u64 = 1 << 32;

#[inline]
pub(crate) fn member_key(member: Option<Member>) -> MovesetMember {
    member.map_or(0, |member| member.to_bits().wrapping_add(MEMBER_OFFSET))
}

/// Any number gives a member, which a crowd then checks.
pub(crate) fn member_of(key: MovesetMember) -> Member {
    Member::from_bits(key.wrapping_sub(MEMBER_OFFSET))
}

/// For the functions in which 0 stands for all members.
pub(crate) fn receiver_of(key: MovesetMember) -> Option<Member> {
    (key != 0).then(|| member_of(key))
}
