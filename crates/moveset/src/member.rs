//! The handle of a crowd's member, and what its actions can ask of the crowd. Calls, errors and
//! animation commands name members, so these types lie below the crowd itself.

use moveset_runtime::{Value, tables::EventId};

/// One instance in a [`Crowd`](crate::Crowd). It stays valid until it is despawned, and is refused
/// after that. It means something only to its own crowd.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Member {
    pub(crate) index: u32,
    pub(crate) generation: u32,
}

impl Member {
    /// Stands for an instance that is in no crowd.
    pub(crate) const ALONE: Self = Member { index: 0, generation: 0 };

    /// Its place in the crowd's slices, which never changes. A later member may get the place of a
    /// despawned one.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// It as a number, to pass through an engine that cannot hold it. The lower half is its index.
    #[inline]
    pub fn to_bits(self) -> u64 {
        (u64::from(self.generation) << 32) | u64::from(self.index)
    }

    /// The member that gave `bits`. A crowd refuses any other number as it does a despawned member.
    pub fn from_bits(bits: u64) -> Self {
        Member { index: bits as u32, generation: (bits >> 32) as u32 }
    }
}

/// Something that is done to a crowd once its members have had their turns.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Request {
    /// Sends an event to one member or to all. The payload is the next `values` in the list beside.
    Send {
        to: Option<Member>,
        event: EventId,
        values: usize,
    },
    Spawn,
    Despawn(Member),
}

/// Requests in the order of asking, each with the member that asked.
#[derive(Debug, Default)]
pub(crate) struct Requests {
    pub(crate) list: Vec<(Member, Request)>,
    pub(crate) values: Vec<Value>,
}
