//! The clips in Unity's `.anim` files and models, and the assets of a project by guid.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use moveset_refactor::has_ending;
use moveset_unity::{
    model::{self, hashed_id},
    project,
};

use super::yaml::{File, Object, Value};
use crate::{
    Result,
    clip::{AssetId, Clip, Marker},
    files,
    xml::{one_line, percent},
};

/// A model's `.meta` gives frames, and not their rate. Most models have this one.
const USUAL_RATE: f32 = 30.0;
const ANIM_ID: i64 = 7_400_000;

/// The path of each asset that has a `.meta` file, by its guid.
pub(crate) fn index(folder: &Path, warnings: &mut Vec<String>) -> Result<HashMap<String, PathBuf>> {
    let mut assets = HashMap::new();
    for meta in project::files(folder)?.into_iter().filter(|path| has_ending(path, "meta")) {
        match files::read_text(&meta).and_then(|text| Ok(project::guid(&text)?.to_owned())) {
            Ok(guid) => _ = assets.insert(guid, meta.with_extension("")),
            Err(why) => warnings.push(format!("{} is passed over: {why}", meta.display())),
        }
    }
    Ok(assets)
}

fn guid_in(meta: &Path, text: &str) -> Result<String> {
    let failure =
        |why| format!("{}: {why}; restore it, or let Unity write it anew", meta.display());
    project::guid(text).map(Into::into).map_err(failure)
}

/// If only the `.meta` is there, the clip has a stand-in length.
pub(crate) fn anim_file(path: &Path) -> Result<Clip> {
    let (name, meta) = (files::stem(path), path.with_added_extension("meta"));
    if !path.exists() && meta.exists() {
        let guid = guid_in(&meta, &files::read_text(&meta)?)?;
        return Ok(Clip::stand_in(&name, 1.0, AssetId { guid, id: ANIM_ID }));
    }
    let file = File::read(path)?;
    let object = file.first_of("AnimationClip");
    animation_clip(&file, object.ok_or_else(|| file.damaged(1, "it has no AnimationClip"))?, &name)
}

pub(super) fn animation_clip(file: &File, object: &Object, name: &str) -> Result<Clip> {
    file.require(object, "m_Events")?;
    let settings = &object.fields["m_AnimationClipSettings"];
    let [start, stop] = ["m_StartTime", "m_StopTime"].map(|key| settings[key].number());
    let (start, stop) =
        start.zip(stop).ok_or_else(|| file.damaged(object.line, "this clip has no length"))?;
    let mut clip = Clip::new(name, (stop - start).max(0.0));
    clip.is_looping = Some(settings["m_LoopTime"].is_set());
    add_events(&mut clip, &object.fields["m_Events"], |time| (time - start).max(0.0).to_string());
    Ok(clip)
}

fn add_events(clip: &mut Clip, events: &Value, at: impl Fn(f32) -> String) {
    for event in events.items() {
        let (function, at) =
            (event["functionName"].text(), at(event["time"].number().unwrap_or(0.0)));
        let argument = one_line(event["data"].text());
        // The Unity package's own `Marker` function takes the name as its argument.
        let is_own = function == "Marker" && !argument.is_empty();
        let name = if is_own { argument.clone() } else { one_line(function) };
        let subject = format!("the event at {at} in `{}`", clip.name);
        if name.is_empty() || name == "finished" {
            clip.notes.push(format!("{subject} is left out: a marker cannot be called `{name}`"));
            continue;
        }
        let has_number = |key| event[key].number().is_some_and(|number| number != 0.0);
        if (!is_own && !argument.is_empty())
            || has_number("floatParameter")
            || has_number("intParameter")
            || event["objectReferenceParameter"].reference().is_some()
        {
            clip.notes.push(format!("{subject} has an argument, which the marker `{name}` lacks"));
        }
        clip.markers.push(Marker { name, at });
    }
}

/// The clips of a model, as far as its `.meta` tells. Only Unity knows their true lengths.
pub(crate) struct Model {
    /// Each with the ids that Unity may know it by.
    clips: Vec<(Clip, Vec<i64>)>,
}

impl Model {
    /// None if the asset at `path` is no model.
    pub(crate) fn read(path: &Path) -> Result<Option<Model>> {
        let meta = path.with_added_extension("meta");
        let text = if meta.is_file() { files::read_text(&meta)? } else { String::new() };
        if !model::is_model(&text) {
            return Ok(None);
        }
        let failure = |line, why| format!("{}:{line}: {why}; restore the file", meta.display());
        let settings = Value::parse(&text).map_err(|(line, why)| failure(line, why))?;
        let split = settings["ModelImporter"]["animations"]["clipAnimations"].items();
        let listed = model::clips(path, &text).map_err(|why| failure(1, why))?;
        let (guid, is_alone) = (guid_in(&meta, &text)?, listed.len() == 1);
        let mut clips = Vec::new();
        for model::Clip { name, listed_id, id, .. } in listed {
            let settings = split.iter().find(|clip| clip["name"].text() == name);
            let take = settings.map(|settings| hashed_id(settings["takeName"].text()));
            let id = if is_alone { listed_id.unwrap_or(0) } else { id.unwrap_or(hashed_id(&name)) };
            let mut clip = Clip::stand_in(&name, 1.0, AssetId { guid: guid.clone(), id });
            // Until a person changes its settings, the clip of a model does not loop.
            clip.is_looping = Some(settings.is_some_and(|it| it["loopTime"].is_set()));
            if let Some(settings) = settings {
                let [first, last] = ["firstFrame", "lastFrame"].map(|key| settings[key].number());
                let frames = last.unwrap_or(USUAL_RATE) - first.unwrap_or(0.0);
                clip.length = frames.max(1.0) / USUAL_RATE;
                add_events(&mut clip, &settings["events"], |share| percent(share.max(0.0)));
            }
            clips.push((clip, [id].into_iter().chain(take).collect()));
        }
        Ok(Some(Model { clips }))
    }

    pub(crate) fn into_clips(self) -> Vec<Clip> {
        self.clips.into_iter().map(|(clip, _)| clip).collect()
    }

    /// The clip that a controller means by `id`.
    pub(crate) fn clip(&self, id: i64) -> Option<&Clip> {
        let with = |rank| self.clips.iter().find(|(_, ids)| ids.get(rank) == Some(&id));
        let only = self.clips.first().filter(|_| self.clips.len() == 1);
        with(0).or(with(1)).or(only).map(|(clip, _)| clip)
    }
}
