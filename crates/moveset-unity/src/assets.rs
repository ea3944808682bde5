//! The clips and masks of a Unity project, and which of them a name stands for.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use moveset_compiler::{did_you_mean, quoted};

use crate::project::{self, has_ending};

/// What an asset is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An animation clip.
    Clip,
    /// An avatar mask.
    Mask,
}

/// A clip or a mask.
#[derive(Debug)]
pub struct Asset {
    /// Which of the two it is.
    pub kind: Kind,
    /// Its name in Unity.
    pub name: String,
    /// The file that holds it.
    pub path: PathBuf,
    /// That file's guid.
    pub guid: String,
    /// Its id in the file. That of a model's clip may be known only to Unity.
    pub id: Option<i64>,
    /// Whether it loops, if that is known without reading the file.
    pub is_looping: Option<bool>,
}

impl Asset {
    /// How a controller refers to it.
    pub(crate) fn reference(&self) -> String {
        let source = if self.is_native() { 2 } else { 3 };
        format!("{{fileID: {}, guid: {}, type: {source}}}", self.id.unwrap_or(0), self.guid)
    }

    /// Whether Unity wrote its file, and did not import it from another program's.
    fn is_native(&self) -> bool {
        let endings = ["anim", "mask", "asset", "controller", "playable"];
        endings.iter().any(|ending| has_ending(&self.path, ending))
    }

    /// Its file for people: from `Assets` down, and the same on every system.
    pub(crate) fn file(&self) -> String {
        let inner =
            project::assets_above(&self.path).and_then(|it| self.path.strip_prefix(it).ok());
        inner.unwrap_or(&self.path).to_string_lossy().replace('\\', "/")
    }

    /// An `.anim` file can be large, so it is read only once its clip is used.
    pub(crate) fn loops(&self) -> Option<bool> {
        if self.is_looping.is_some() || !has_ending(&self.path, "anim") {
            return self.is_looping;
        }
        let text = fs::read_to_string(&self.path).ok()?;
        Some(text.lines().find_map(|line| line.trim().strip_prefix("m_LoopTime: "))? != "0")
    }
}

/// What one controller can refer to.
#[derive(Debug)]
pub(crate) struct Assets {
    /// Each with the number of folders that it shares with the controller.
    all: Vec<(Asset, usize)>,
    by_name: HashMap<String, Vec<usize>>,
    /// The assets that are alone in their file, by its name. Mixamo calls every clip `mixamo.com`.
    by_file: HashMap<String, Vec<usize>>,
}

impl Assets {
    /// `controller` is an absolute path.
    pub(crate) fn new(assets: Vec<Asset>, controller: &Path) -> Self {
        let mut counts = HashMap::<_, usize>::new();
        assets.iter().for_each(|asset| *counts.entry(asset.path.clone()).or_default() += 1);
        let mut new = Assets { all: Vec::new(), by_name: HashMap::new(), by_file: HashMap::new() };
        for (index, asset) in assets.into_iter().enumerate() {
            new.by_name.entry(asset.name.clone()).or_default().push(index);
            if counts[&asset.path] == 1 {
                let stem = asset.path.file_stem().unwrap_or_default().to_string_lossy();
                let name = stem.split_once('@').map_or(&*stem, |(_, name)| name);
                new.by_file.entry(name.into()).or_default().push(index);
            }
            let path =
                moveset_desm::normalize(&std::path::absolute(&asset.path).unwrap_or_default());
            // Unity, like Windows and macOS, takes names that differ in case for one.
            let shared =
                path.iter().zip(controller).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
            new.all.push((asset, shared));
        }
        new
    }

    /// The nearest asset of that name, or what is wrong and a way forward.
    pub(crate) fn find(&self, kind: Kind, name: &str) -> Result<&Asset, String> {
        let (what, ending) =
            if kind == Kind::Clip { ("clip", "anim") } else { ("avatar mask", "mask") };
        let subject = format!("the {what} {}", quoted(name));
        let mut found = self.nearest(kind, self.by_name.get(name));
        if found.is_empty() {
            found = self.nearest(kind, self.by_file.get(name));
        }
        match found[..] {
            [only] if only.id.is_some() => Ok(only),
            [only] => Err(format!(
                "{subject} has no id in {}.meta; let the Unity package write the controller, \
                 or in Unity duplicate the clip to an .anim file",
                only.file()
            )),
            [] => {
                let of_kind = self.all.iter().filter(|(asset, _)| asset.kind == kind);
                let mut known: Vec<_> = of_kind.map(|(asset, _)| &*asset.name).collect();
                known.sort_unstable();
                known.dedup();
                let help = did_you_mean(name, known.into_iter().take(2_000));
                Err(format!(
                    "{subject} is missing; {}",
                    help.unwrap_or(format!("import a file of that name that ends in .{ending}"))
                ))
            }
            _ => Err(format!(
                "{subject} is ambiguous: it is in {}; rename one, or name a narrower folder \
                 with --assets or the importer's Clip Folder",
                found.iter().map(|asset| asset.file()).collect::<Vec<_>>().join(" and ")
            )),
        }
    }

    /// Those in the smallest folder around the controller that has any.
    fn nearest(&self, kind: Kind, indices: Option<&Vec<usize>>) -> Vec<&Asset> {
        let all = indices.into_iter().flatten().map(|&index| &self.all[index]);
        let all = all.filter(|(asset, _)| asset.kind == kind);
        let best = all.clone().map(|(asset, shared)| (shared, asset.id.is_some())).max();
        let near = all.filter(|(asset, shared)| Some((shared, asset.id.is_some())) == best);
        let near = near.map(|(asset, _)| asset);
        // A clip that was duplicated out of its model is meant to be used.
        let has_copy = |asset: &Asset| {
            let is_copy = |it: &Asset| it.is_native() && it.path.parent() == asset.path.parent();
            !asset.is_native() && near.clone().any(is_copy)
        };
        near.clone().filter(|asset| !has_copy(asset)).collect()
    }
}
