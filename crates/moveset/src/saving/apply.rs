//! Builds an instance's memory from a save. Nothing in the save is trusted: whatever it says, the
//! result can be completed to a legal instance.

use std::collections::{BTreeMap, HashMap};

use moveset_runtime::{
    Callee, Store, TimeScale, Value,
    tables::{
        ControllerId, EntryValueId, EntryValueKind, EventId, Kind, ROOT, Scope, StateId,
        WindowStatus,
    },
    time,
};

use super::{Change, matching::convert, repeated::RepeatedIds};
use crate::{
    compiled::Compiled,
    stored::{Path, Saved, SavedEvent, SavedState, StoredPayload},
};

/// A save, as far as it fits a machine.
pub(super) struct Applied {
    pub(super) store: Store,
    /// The states that stay active, in file order.
    pub(super) kept: Vec<StateId>,
    /// The entry values of those that the save has nothing for.
    pub(super) fresh_entry_values: Vec<EntryValueId>,
    pub(super) changes: Vec<Change>,
}

fn paths(states: &[SavedState]) -> Vec<&Path> {
    states.iter().map(|state| &state.path).collect()
}

impl Compiled {
    pub(super) fn apply(&self, saved: &Saved) -> Applied {
        let tables = &self.tables;
        let mut applied = Applied {
            store: Store::blank(tables),
            kept: Vec::new(),
            fresh_entry_values: Vec::new(),
            changes: Vec::new(),
        };
        self.apply_states(saved, &mut applied);
        let Applied { store, changes, .. } = &mut applied;

        let repeated = RepeatedIds::in_save(saved);
        for (path, memory) in &saved.histories {
            if self
                .successor(path, &repeated)
                .and_then(|id| {
                    self.apply_history(id, memory, store)
                        .or_else(|| self.apply_interrupt(id, memory, store))
                })
                .is_none()
            {
                changes.push(Change::HistoryDropped { history: path.joined() });
            }
        }
        let names = self.data_names_in(saved, &repeated);
        let mut view = store.view(tables);
        for (id, value) in self.match_data(
            names.iter().zip(&saved.data).map(|(name, (_, value))| (&**name, value.into())),
            Scope::Global,
            changes,
        ) {
            view.write(id, &value);
        }
        view.seed(saved.generator);
        // These come after the data, since writing a timer starts it afresh.
        for (path, key, count) in &saved.counts {
            let id = self.successor(path, &repeated).and_then(|state| self.count_named(state, key));
            id.into_iter().for_each(|id| store.set_entry_value(tables, id, *count));
        }
        for (name, token, blend) in &saved.layers {
            let note = |note: &str| {
                let key = Saved::layer_key(name, note);
                saved.counts.iter().find(|count| count.1 == key).map(|count| count.2 as u32)
            };
            if let Some(index) = self.find_layer(name) {
                store.restore_layer(tables, index, *token, blend.0, note);
            }
        }
        self.apply_heap(saved, store, changes);
        applied
    }

    fn apply_states(&self, save: &Saved, applied: &mut Applied) {
        let (active, mut kept) = (&save.active, BTreeMap::new());
        for (saved, successor) in active.iter().zip(self.successors(&paths(active), ROOT)) {
            let from = saved.path.joined();
            match successor.map(|state| self.catalog.state_path(state)) {
                None => applied.changes.push(Change::StateLeft { state: from }),
                Some(to) if to != from => {
                    applied.changes.push(Change::StateMoved { from, to: to.into() })
                }
                Some(_) => {}
            }
            kept.extend(successor.map(|state| (state, saved)));
        }
        let Some(longest) = active.iter().map(|state| state.nanoseconds).max() else { return };
        // The machine keeps its own time only if it has a use for it. It is as old as its oldest
        // state, unless the save says otherwise.
        let age = save.counts.iter().find(|count| count.1 == Saved::AGE);
        applied.store.place(&self.tables, ROOT, age.map_or(longest, |count| count.2));
        applied.kept.push(ROOT);
        if !kept.contains_key(&ROOT) {
            applied.fresh_entry_values.extend(self.tables.state(ROOT).entry_values);
        }
        for (state, saved) in kept {
            if state != ROOT {
                applied.store.place(&self.tables, state, saved.nanoseconds);
                applied.kept.push(state);
            }
            self.apply_entry_values(state, saved, applied);
        }
    }

    fn apply_entry_values(&self, state: StateId, saved: &SavedState, applied: &mut Applied) {
        let numbers: HashMap<_, _> =
            saved.numbers.iter().map(|(key, number)| (key, *number)).collect();
        let texts: HashMap<_, _> =
            saved.texts.iter().map(|(key, text)| (key, text.as_str())).collect();
        let open = saved.numbers.iter().filter(|(key, status)| {
            key.starts_with("window ") && *status == WindowStatus::Open as u64
        });
        let lost = open.filter(|(key, _)| self.entry_value_named(state, key).is_none());
        applied.changes.extend(lost.map(|_| Change::WindowDropped { state: saved.path.joined() }));
        for id in self.tables.state(state).entry_values {
            let (entry_value, key) =
                (&self.tables.entry_values[id], &self.catalog.entry_values[id]);
            let edited = || {
                saved
                    .numbers
                    .iter()
                    .find(|(old, _)| self.is_edit_of(key, old))
                    .map(|(_, number)| number)
            };
            match (&entry_value.kind, numbers.get(key).or_else(edited), texts.get(key)) {
                (kind, ..) if kind.outlives_state() => {}
                (EntryValueKind::Text(_), _, Some(&text)) => applied
                    .store
                    .heap
                    .get_or_insert_default()
                    .set_text(&self.tables, entry_value.word.0, text.into()),
                (EntryValueKind::Text(_), ..) | (_, None, _) => applied.fresh_entry_values.push(id),
                (_, Some(&number), _) => applied.store.set_entry_value(&self.tables, id, number),
            }
        }
    }

    fn apply_history(&self, id: StateId, memory: &[SavedState], store: &mut Store) -> Option<()> {
        let tables = &self.tables;
        let Kind::History(history) = tables.state(id).kind else { return None };
        let parent = tables.state(id).parent;
        // Two saved histories may have become one. The first counts.
        if store.remembered(tables, id, history).next().is_some() {
            return None;
        }
        let numbers = |entry_values| tables.remembered_numbers(parent, history, entry_values);
        numbers(tables.entry_values_within(parent))
            .for_each(|(_, word)| store.words[word.index()] = EntryValueKind::MISSING);
        let mut times = BTreeMap::new();
        for (saved, state) in memory.iter().zip(self.successors(&paths(memory), parent)) {
            let Some(state) = state else { continue };
            tables
                .ancestry(state)
                .take_while(|&outer| outer != parent)
                .for_each(|outer| _ = times.entry(outer).or_insert(0));
            times.insert(state, saved.nanoseconds);
            for (entry_value, word) in numbers(tables.state(state).entry_values) {
                let found = saved
                    .numbers
                    .iter()
                    .find(|(key, _)| *key == self.catalog.entry_values[entry_value]);
                found.into_iter().for_each(|&(_, bits)| store.words[word.index()] = bits as u32);
            }
        }
        let has_memory = times.keys().any(|&state| state != parent);
        has_memory.then(|| store.remember(tables, id, history, times.into_iter().collect()))
    }

    fn apply_heap(&self, saved: &Saved, store: &mut Store, changes: &mut Vec<Change>) {
        store.set_clips_started(&self.tables, saved.clips_started);
        let factor = if (0.0..=time::MAX_SECONDS).contains(&saved.time_scale.0.into()) {
            saved.time_scale.0
        } else {
            1.0
        };
        let frozen =
            saved.counts.iter().find(|(_, key, _)| key == Saved::FREEZE).map_or(0, |count| count.2);
        let time_scale =
            TimeScale { is_paused: saved.is_paused, factor, told_rate: saved.told_rate.0, frozen };
        if saved.controller.is_none()
            && time_scale == TimeScale::NORMAL
            && saved.queue.is_empty()
            && saved.buffered.is_empty()
        {
            return;
        }
        let (now, heap) = (store.clock, store.heap.get_or_insert_default());
        heap.controller = saved.controller.as_deref().map(|name| (ControllerId::NONE, name.into()));
        heap.time_scale = time_scale;
        let events = saved
            .queue
            .iter()
            .map(|event| (event, false))
            .chain(saved.buffered.iter().map(|event| (event, true)));
        // Whether an event of the present press has been kept, which a later one of it can follow.
        let mut has_first = false;
        for (SavedEvent { name, payload, mark }, is_buffered) in events {
            has_first &= mark & SavedEvent::SAME_PRESS != 0;
            let is_kept = self.catalog.find_event(name).is_some_and(|id| {
                let values = self.payload_values(id, payload);
                if !is_buffered {
                    return heap.queue.push(id, *mark, 0, &values);
                }
                self.tables.events[id].buffer.is_some()
                    && heap.buffered.iter().all(|(other, ..)| other != id)
                    && heap.buffered.push(
                        id,
                        now.wrapping_sub(mark & !SavedEvent::SAME_PRESS),
                        has_first.into(),
                        &values,
                    )
            });
            has_first |= is_kept && is_buffered;
            changes.extend((!is_kept).then(|| Change::EventDropped { event: name.clone() }));
        }
    }

    /// A stored payload as the event is declared now. What does not fit is zero.
    pub(crate) fn payload_values(&self, event: EventId, stored: &StoredPayload) -> Vec<Value> {
        let named = |name: &str| {
            stored.iter().find(|(own, _)| own == name).map(|(_, value)| Value::from(value))
        };
        let fields = self.fields(event);
        if fields.is_empty() || stored.is_empty() {
            return named("").into_iter().collect();
        }
        let values =
            fields.iter().map(|field| (named(self.catalog.field_name(field.name)), &field.zero));
        values
            .map(|(value, zero)| {
                value.and_then(|value| convert(&value, zero.value_type())).unwrap_or(zero.clone())
            })
            .collect()
    }

    /// The entry value that goes on with one of a save's [counts](Saved::counts).
    fn count_named(&self, state: StateId, key: &str) -> Option<EntryValueId> {
        let (tables, values) = (&self.tables, self.tables.state(state).entry_values);
        let of_renamed_timer = || {
            let prefix = self.state_name(state).map(|name| format!("{name}.")).unwrap_or_default();
            let datum = self.catalog.former_data.get(&*(prefix + key.strip_prefix("timer ")?))?;
            let index = tables.data[*datum].timer?;
            values.iter().find(|&id| matches!(tables.entry_values[id].kind, EntryValueKind::Timer(own) if own == index))
        };
        self.entry_value_named(state, key)
            .filter(|&id| tables.entry_values[id].kind.outlives_state())
            .or_else(of_renamed_timer)
    }

    pub(super) fn entry_value_named(&self, state: StateId, key: &str) -> Option<EntryValueId> {
        let ids = self.tables.state(state).entry_values;
        let own = |id: EntryValueId| &*self.catalog.entry_values[id];
        ids.iter()
            .find(|&id| own(id) == key)
            .or_else(|| ids.iter().find(|&id| self.is_edit_of(own(id), key)))
    }

    /// Whether the entry value with the key `new` should take the value of one that had the key
    /// `old`: its transition's target was renamed or moved, or it reads a payload, which is gone
    /// and cannot be read again.
    fn is_edit_of(&self, new: &str, old: &str) -> bool {
        if let Some(((kind, target), (old_kind, old_target))) =
            new.split_once(" -> ").zip(old.split_once(" -> "))
        {
            let last = |reference: &'_ str| {
                reference.rsplit('/').next().map(String::from).unwrap_or_default()
            };
            let claimants = [old_target.to_owned(), last(old_target)]
                .map(|name| self.catalog.former_states.get(&*name));
            let is_renamed = claimants
                .into_iter()
                .flatten()
                .flatten()
                .any(|&state| self.catalog.state_id(state) == last(target));
            // A path to a state that has moved, or to one inside it, is spelled anew from that
            // state outward.
            let mut shared =
                target.rsplit('/').zip(old_target.rsplit('/')).take_while(|(new, old)| new == old);
            let is_moved = shared.any(|(id, _)| self.catalog.find_unique(id).is_some());
            return kind == old_kind && (is_renamed || is_moved);
        }
        let attribute = |key: &'_ str| {
            key.split_once('=')
                .filter(|(_, text)| text.contains("payload"))
                .map(|(name, _)| name.to_owned())
        };
        attribute(new).is_some_and(|name| attribute(old) == Some(name))
    }
}
