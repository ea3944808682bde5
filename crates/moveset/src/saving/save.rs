//! Writes an instance down as a save.

use moveset_runtime::{
    HeapState, Queue, Store,
    tables::{EntryValueKind, Kind, LayerNote, ROOT, StateId, Word},
};

use crate::{
    Context, Instance,
    compiled::Compiled,
    stored::{Float, Path, Save, Saved, SavedEvent, SavedState, Sealed},
};

impl<C: Context + ?Sized> Instance<C> {
    /// All that decides its future, apart from the [globals](crate::Machine::save_globals).
    pub fn save(&self) -> Save {
        self.machine().compiled.save(&self.store)
    }
}

impl Compiled {
    pub(crate) fn save(&self, store: &Store) -> Save {
        Save(Sealed::new(self.capture(store, store.active_states(&self.tables))))
    }

    pub(super) fn capture(&self, store: &Store, active: impl Iterator<Item = StateId>) -> Saved {
        let (tables, catalog) = (&self.tables, &self.catalog);
        let no_heap = HeapState::default();
        let heap = store.heap.as_deref().unwrap_or(&no_heap);

        let (mut histories, mut counts) = (Vec::new(), Vec::new());
        for (id, state) in tables.states.entries() {
            if let Kind::History(history) = state.kind {
                let with_numbers = |(inner, time)| {
                    let numbers = tables.remembered_numbers(
                        state.parent,
                        history,
                        tables.state(inner).entry_values,
                    );
                    let numbers = numbers.map(|(entry_value, word)| {
                        (
                            catalog.entry_values[entry_value].clone(),
                            store.words[word.index()].into(),
                        )
                    });
                    SavedState { numbers: numbers.collect(), ..self.bare_state(inner, time) }
                };
                let memory: Vec<_> =
                    store.remembered(tables, id, history).map(with_numbers).collect();
                histories.extend((!memory.is_empty()).then(|| (self.path(id), memory)));
            }
            let own = state
                .entry_values
                .iter()
                .filter(|&entry_value| tables.entry_values[entry_value].kind.outlives_state());
            let running = own
                .map(|entry_value| (entry_value, store.entry_value(tables, entry_value)))
                .filter(|&(_, left)| left > 0);
            counts.extend(running.map(|(entry_value, left)| {
                (self.path(id), catalog.entry_values[entry_value].clone(), left)
            }));
        }
        histories.extend(
            self.interruptions(store)
                .map(|(id, memory)| (self.path(id), self.saved_memory(memory))),
        );
        if let left @ 1.. = heap.time_scale.frozen {
            counts.push((self.path(ROOT), Saved::FREEZE.into(), left));
        }
        let active: Vec<_> = active.map(|state| self.active_state_of(store, heap, state)).collect();
        let age = tables.time_in(&store.words, store.clock, ROOT);
        let keeps_age = tables.state(ROOT).entered_at != Word::NONE;
        if keeps_age && active.iter().any(|state| state.nanoseconds > age) {
            counts.push((self.path(ROOT), Saved::AGE.into(), age));
        }
        for (entry, layer) in catalog.layers.iter().zip(&tables.layers) {
            let notes = LayerNote::NAMES.into_iter().zip(layer.notes(&store.words));
            for (name, &bits) in notes.filter(|&(_, &bits)| bits != LayerNote::UNKNOWN) {
                counts.push((self.path(ROOT), Saved::layer_key(&entry.name, name), bits.into()));
            }
        }
        let own_data = tables.data.ids().filter(|&id| store.is_own(tables, id));
        let layers = catalog.layers.iter().zip(&tables.layers).map(|(entry, layer)| {
            let blend = layer.blend.map_or(0, |word| store.words[word.index()]);
            (entry.name.to_string(), layer.token(&store.words), Float(f32::from_bits(blend)))
        });
        Saved {
            origin: self.origin().clone(),
            active,
            histories,
            counts,
            data: own_data
                .map(|id| (self.saved_name(id), (&store.own_value(tables, id)).into()))
                .collect(),
            controller: heap.controller.as_ref().map(|(_, name)| name.to_string()),
            queue: self.events_of(&heap.queue, |_, token| token),
            buffered: self.events_of(&heap.buffered, |index, came_at| {
                kept_mark(&heap.buffered, index, store.clock.wrapping_sub(came_at))
            }),
            is_paused: heap.time_scale.is_paused,
            time_scale: Float(heap.time_scale.factor),
            told_rate: Float(heap.time_scale.told_rate),
            layers: layers.collect(),
            clips_started: store.clips_started(tables),
            generator: tables.generator_in(&store.words),
        }
    }

    pub(super) fn path(&self, state: StateId) -> Path {
        let outward = self.tables.ancestry(state).take_while(|&id| id != ROOT);
        let mut ids: Vec<_> = outward.map(|id| self.catalog.state_id(id).to_owned()).collect();
        ids.reverse();
        Path { ids, is_unique: self.catalog.has_unique_id(state) }
    }

    pub(super) fn bare_state(&self, state: StateId, nanoseconds: u64) -> SavedState {
        SavedState { path: self.path(state), nanoseconds, numbers: Vec::new(), texts: Vec::new() }
    }

    fn active_state_of(&self, store: &Store, heap: &HeapState, state: StateId) -> SavedState {
        let mut saved =
            self.bare_state(state, self.tables.time_in(&store.words, store.clock, state));
        for id in self.tables.state(state).entry_values {
            let (entry_value, key) =
                (&self.tables.entry_values[id], self.catalog.entry_values[id].clone());
            match entry_value.kind {
                ref kind if kind.outlives_state() => {}
                EntryValueKind::Text(_) => saved.texts.push((
                    key,
                    self.tables.texts(Some(heap))[entry_value.word.index()].to_string(),
                )),
                _ => saved.numbers.push((key, store.entry_value(&self.tables, id))),
            }
        }
        saved
    }

    fn events_of(&self, queue: &Queue, mark: impl Fn(usize, u64) -> u64) -> Vec<SavedEvent> {
        let name =
            |event| self.catalog.event_name(event).map(|name| name.to_string()).unwrap_or_default();
        let events = queue.iter().enumerate();
        events
            .map(|(index, (event, raw, values))| SavedEvent {
                name: name(event),
                payload: self.stored_payload(event, values),
                mark: mark(index, raw),
            })
            .collect()
    }
}

/// The [mark](SavedEvent::mark) of the kept event at `index`.
pub(super) fn kept_mark(kept: &Queue, index: usize, age: u64) -> u64 {
    if kept.follows(index) { age | SavedEvent::SAME_PRESS } else { age }
}
