//! The parameters of an action, as the game reads them by name.

use std::{fmt, fmt::Write, sync::OnceLock};

use arrayvec::{ArrayString, ArrayVec};
use moveset_compiler::{Parameter, Site, limits};
use moveset_runtime::{Callee, Shared, Value};

/// The parameters of one action or transition, as text.
#[derive(Clone, Copy)]
pub struct Parameters<'a> {
    pub(crate) written: &'a [Parameter],
    /// Those that have a `value`, as they are in this call.
    pub(crate) fresh: &'a [Fresh],
}

impl<'a> Parameters<'a> {
    /// The text of the one with this name.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        Some(self.text_of(self.named(name)?))
    }

    /// What the `value` of the one with this name has come to, if it has that attribute.
    pub fn value(&self, name: &str) -> Option<&'a Value> {
        Some(&self.fresh_of(self.named(name)?)?.value)
    }

    fn named(&self, name: &str) -> Option<&'a Parameter> {
        self.written.iter().find(|parameter| *parameter.name == *name)
    }

    /// Their names, in file order.
    #[inline]
    pub fn names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.written.iter().map(|parameter| &*parameter.name)
    }

    /// Each name and text, in file order.
    pub fn iter(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let all = *self;
        self.written.iter().map(move |parameter| (&*parameter.name, all.text_of(parameter)))
    }

    pub(super) fn fresh_of(&self, parameter: &Parameter) -> Option<&'a Fresh> {
        self.fresh.get(parameter.computed.as_ref()?.index)
    }

    fn text_of(&self, parameter: &'a Parameter) -> &'a str {
        self.fresh_of(parameter).map_or(&parameter.value, Fresh::text)
    }
}

impl fmt::Debug for Parameters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// The value that a parameter has in one call.
pub(crate) struct Fresh {
    pub(super) value: Value,
    /// Written when it is first asked for. The longest float has 48 characters.
    text: OnceLock<ArrayString<48>>,
}

pub(crate) type FreshValues = ArrayVec<Fresh, { limits::COMPUTED_PARAMETERS }>;

impl Fresh {
    pub(super) fn new(value: Value) -> Self {
        Fresh { value, text: OnceLock::new() }
    }

    /// Works out the parameters of a site that have a `value`.
    #[inline]
    pub(crate) fn compute(
        site: &Site,
        instance: &mut dyn Callee,
        shared: &dyn Shared,
        into: &mut FreshValues,
    ) {
        for computed in site.computed() {
            into.push(Fresh::new(instance.compute(
                &computed.expression,
                computed.value_type,
                shared,
            )));
        }
    }

    pub(super) fn text(&self) -> &str {
        self.value.as_str().unwrap_or_else(|| {
            self.text.get_or_init(|| {
                let mut text = ArrayString::new();
                _ = write!(text, "{}", self.value);
                text
            })
        })
    }
}
