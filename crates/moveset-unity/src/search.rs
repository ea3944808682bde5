//! Finds the clips and masks in a folder without Unity, by their `.meta` files.

use std::{fs, path::Path};

use crate::{
    assets::{Asset, Kind},
    model,
    project::{self, has_ending},
};

pub(crate) fn assets(folder: &Path, warnings: &mut Vec<String>) -> Result<Vec<Asset>, String> {
    let mut assets = Vec::new();
    for meta in project::files(folder)? {
        let path = meta.with_extension("");
        if !has_ending(&meta, "meta") || !path.is_file() {
            continue;
        }
        match assets_of(&path, &meta) {
            Ok(found) => assets.extend(found),
            Err(why) => warnings.push(format!("{} is passed over: {why}", meta.display())),
        }
    }
    Ok(assets)
}

fn assets_of(path: &Path, meta: &Path) -> Result<Vec<Asset>, String> {
    let bytes = fs::read(meta).map_err(|why| why.to_string())?;
    let text = String::from_utf8_lossy(&bytes);
    let meta = text.trim_start_matches('\u{FEFF}');
    let asset = |kind, name, id, is_looping| {
        Ok(Asset {
            kind,
            name,
            path: path.into(),
            guid: project::guid(meta)?.into(),
            id,
            is_looping,
        })
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if has_ending(path, "anim") {
        Ok(vec![asset(Kind::Clip, stem, Some(7_400_000), None)?])
    } else if has_ending(path, "mask") {
        Ok(vec![asset(Kind::Mask, stem, Some(31_900_000), None)?])
    } else if model::is_model(meta) {
        let clips = model::clips(path, meta)?.into_iter();
        clips.map(|clip| asset(Kind::Clip, clip.name, clip.id, clip.is_looping)).collect()
    } else {
        Ok(Vec::new())
    }
}
