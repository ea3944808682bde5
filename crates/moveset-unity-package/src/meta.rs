//! The `.meta` files that tell Unity where a library may be used.

use std::{collections::BTreeSet, fmt::Write};

use xxhash_rust::xxh64::xxh64;

use crate::platform::{ALL, Platform, Variant};

const TAIL: &str = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";

/// The guid follows from the path in the package, so packages from several computers can be merged.
fn head(place: &str) -> String {
    let [high, low] = [0, 1].map(|seed| xxh64(format!("org.moveset/{place}").as_bytes(), seed));
    format!("fileFormatVersion: 2\nguid: {high:016x}{low:016x}\n")
}

/// For the folder at `place` in the package.
pub fn folder(place: &str) -> String {
    format!("{}folderAsset: yes\nDefaultImporter:\n  externalObjects: {{}}\n{TAIL}", head(place))
}

/// For a library that only `user` loads, or nobody. The libraries share their names, so every other
/// platform is switched off in so many words, and not left to Unity's defaults.
pub fn plugin(place: &str, user: Option<(&Platform, Variant)>) -> String {
    let mut text = head(place)
        + "PluginImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  iconMap: {}\n  \
           executionOrder: {}\n  defineConstraints: []\n  isPreloaded: 0\n  isOverridable: 0\n  \
           isExplicitlyReferenced: 0\n  validateReferences: 1\n  platformData:\n";
    let mut entry = |key: &str, is_enabled: bool, settings: &[(&str, &str)]| {
        let enabled = u8::from(is_enabled);
        let empty = if settings.is_empty() { " {}" } else { "" };
        _ = writeln!(text, "  - first:\n      {key}\n    second:\n      enabled: {enabled}");
        _ = writeln!(text, "      settings:{empty}");
        for (name, value) in settings {
            _ = writeln!(text, "        {name}: {value}");
        }
    };

    entry("Any: ", false, &[]);
    let initialized = ("DefaultValueInitialized", "true");
    match user {
        Some((Platform { cpu, editor: Some(system), .. }, Variant::Editor)) => {
            entry("Editor: Editor", true, &[("CPU", cpu), initialized, ("OS", system)]);
        }
        _ => entry("Editor: Editor", false, &[initialized]),
    }
    for key in ALL.iter().map(|platform| platform.key).collect::<BTreeSet<_>>() {
        match user {
            Some((own, Variant::Player)) if own.key == key => entry(key, true, &[("CPU", own.cpu)]),
            _ => entry(key, false, &[]),
        }
    }
    text + TAIL
}
