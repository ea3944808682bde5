//! The clips that Unity makes of a model, and the ids that it gives them.

use std::{collections::BTreeMap, path::Path};

use xxhash_rust::xxh64::xxh64;
use yaml_rust2::{Yaml, YamlLoader};

use crate::fbx;

/// One clip of a model.
#[derive(Debug)]
pub struct Clip {
    /// Its name in Unity.
    pub name: String,
    /// Its id, if the `.meta` file lists one.
    pub listed_id: Option<i64>,
    /// That id, or else the one that Unity works out, if that can be told.
    pub id: Option<i64>,
    /// Its *Loop Time*, if the `.meta` file tells.
    pub is_looping: Option<bool>,
}

/// Whether the text of a `.meta` file is a model's.
pub fn is_model(meta: &str) -> bool {
    meta.contains("\nModelImporter:")
}

/// The id that Unity gives a model's clip if the `.meta` lists none.
pub fn hashed_id(name: &str) -> i64 {
    xxh64(format!("Type:AnimationClip->{name}0").as_bytes(), 0).cast_signed()
}

/// The clips of the model at `path`, given the text of its `.meta`.
pub fn clips(path: &Path, meta: &str) -> Result<Vec<Clip>, String> {
    let documents = YamlLoader::load_from_str(meta).map_err(|why| why.to_string())?;
    let importer = documents.first().map_or(&Yaml::BadValue, |document| &document["ModelImporter"]);
    let (listed, settings) = (listed(importer), &importer["animations"]["clipAnimations"]);
    // Unity names the first clip of `Hero@Run.fbx` after the file.
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let own_name = stem.split_once('@').map(|(_, name)| name);

    let set_up = items(settings).filter_map(|clip| {
        let name = text(&clip["name"])?;
        let own_id = clip["internalID"].as_i64().filter(|&id| id != 0);
        let listed_id = own_id.or(listed.get(&name).copied());
        let hashed = text(&clip["takeName"])
            .map(|take| hashed_id(if own_name == Some(&name) { &take } else { &name }));
        let is_looping = clip["loopTime"].as_i64().map(|flag| flag != 0);
        Some(Clip { name, listed_id, id: listed_id.or(hashed), is_looping })
    });
    // These come first, since the tables also remember clips that have been renamed or removed.
    let mut clips: Vec<_> = set_up.collect();
    // Until a person changes its settings, the clip of a model does not loop.
    let is_looping = settings.is_array().then_some(false);
    if clips.is_empty() {
        let clip = |(name, id)| Clip { name, listed_id: Some(id), id: Some(id), is_looping };
        clips.extend(listed.into_iter().map(clip));
    }
    if clips.is_empty() && importer["importAnimation"].as_i64() != Some(0) {
        let clip = |name: &str, id| Clip { name: name.into(), listed_id: None, id, is_looping };
        for (index, take) in fbx::takes(path).iter().enumerate() {
            clips
                .push(clip(own_name.filter(|_| index == 0).unwrap_or(take), Some(hashed_id(take))));
        }
        if clips.is_empty() {
            clips.extend(own_name.map(|name| clip(name, None)));
        }
    }
    Ok(clips)
}

/// Unity has kept the ids in two tables over the years. Of two with one name, its own controllers
/// use the first.
fn listed(importer: &Yaml) -> BTreeMap<String, i64> {
    let table = items(&importer["internalIDToNameTable"])
        .filter_map(|entry| Some((text(&entry["second"])?, entry["first"][74].as_i64()?)));
    let old_table = (importer["fileIDToRecycleName"].as_hash().into_iter().flatten())
        .filter_map(|(id, name)| Some((text(name)?, id.as_i64().filter(|id| id / 100_000 == 74)?)));
    let mut listed = BTreeMap::new();
    for (name, id) in table.chain(old_table) {
        listed.entry(name).or_insert(id);
    }
    listed
}

fn items(list: &Yaml) -> impl Iterator<Item = &Yaml> {
    list.as_vec().into_iter().flatten()
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(flag) => Some(flag.to_string()),
        _ => None,
    }
}
