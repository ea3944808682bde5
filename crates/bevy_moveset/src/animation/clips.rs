//! Where an entity's clips come from.

use std::collections::BTreeMap;

use bevy_animation::AnimationClip;
use bevy_asset::{AssetServer, Handle, HandleTemplate};
use bevy_ecs::{
    prelude::*,
    template::{FromTemplate, SpecializeFromTemplate, Template, TemplateContext},
};
use bevy_reflect::prelude::*;

/// The clips for the [`StateMachine`](crate::StateMachine) on the same entity, by the names in its
/// file.
///
/// They play on the first `AnimationPlayer` on or under the entity that the machine works for, such
/// as the one in a glTF scene. The plugin gives that player its graph.
#[derive(Component, Reflect, Debug, Clone, Default)]
#[reflect(Component, Debug, Clone, Default)]
#[must_use]
pub struct AnimationClips {
    named: BTreeMap<String, Handle<AnimationClip>>,
    #[cfg(feature = "gltf")]
    gltf: Option<Handle<bevy_gltf::Gltf>>,
    /// For each clip, its markers and their seconds.
    pub(super) markers: BTreeMap<String, Vec<(String, f32)>>,
}

impl AnimationClips {
    /// No clips yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The named animations of a glTF file.
    #[cfg(feature = "gltf")]
    pub fn from_gltf(gltf: Handle<bevy_gltf::Gltf>) -> Self {
        AnimationClips { gltf: Some(gltf), ..Self::default() }
    }

    /// Adds a clip, in the place of any other of that name.
    pub fn with_clip(mut self, name: impl Into<String>, clip: Handle<AnimationClip>) -> Self {
        self.named.insert(name.into(), clip);
        self
    }

    /// Makes `clip` send `animation.MARKER` whenever it passes `seconds`.
    pub fn with_marker(
        mut self,
        clip: impl Into<String>,
        marker: impl Into<String>,
        seconds: f32,
    ) -> Self {
        self.markers.entry(clip.into()).or_default().push((marker.into(), seconds));
        self
    }

    /// The clip of this name, if there is one yet.
    #[cfg_attr(not(feature = "gltf"), expect(unused_variables))]
    pub(super) fn find<'a>(
        &'a self,
        world: &'a World,
        name: &str,
    ) -> Option<&'a Handle<AnimationClip>> {
        let clip = self.named.get(name);
        #[cfg(feature = "gltf")]
        let clip = clip.or_else(|| self.loaded_gltf(world)?.named_animations.get(name));
        clip
    }

    #[cfg(feature = "gltf")]
    fn loaded_gltf<'w>(&self, world: &'w World) -> Option<&'w bevy_gltf::Gltf> {
        world.get_resource::<bevy_asset::Assets<bevy_gltf::Gltf>>()?.get(self.gltf.as_ref()?)
    }

    /// All its clips, once they have loaded or have failed to.
    pub(super) fn resolve(&self, world: &World) -> Option<BTreeMap<String, Handle<AnimationClip>>> {
        let (server, mut all) = (world.resource::<AssetServer>(), BTreeMap::new());
        #[cfg(feature = "gltf")]
        if self.gltf.as_ref().is_some_and(|gltf| !server.load_state(gltf).is_failed()) {
            let named = self.loaded_gltf(world)?.named_animations.iter();
            all.extend(named.map(|(name, clip)| (name.to_string(), clip.clone())));
        }
        all.extend(self.named.clone());
        all.values().all(|clip| !server.load_state(clip).is_loading()).then_some(all)
    }
}

/// [`AnimationClips`] in a `bsn!` scene, where paths stand for handles:
/// `AnimationClips::from_gltf("knight.glb")`.
#[derive(Default)]
#[must_use]
pub struct AnimationClipsTemplate {
    named: Vec<(String, HandleTemplate<AnimationClip>)>,
    #[cfg(feature = "gltf")]
    gltf: Option<HandleTemplate<bevy_gltf::Gltf>>,
}

impl AnimationClipsTemplate {
    /// The named animations of a glTF file.
    #[cfg(feature = "gltf")]
    pub fn from_gltf(gltf: impl Into<HandleTemplate<bevy_gltf::Gltf>>) -> Self {
        AnimationClipsTemplate { gltf: Some(gltf.into()), ..Self::default() }
    }

    /// These clips, by name.
    pub fn from_clips<'a, C: Into<HandleTemplate<AnimationClip>>>(
        clips: impl IntoIterator<Item = (&'a str, C)>,
    ) -> Self {
        let mut template = Self::default();
        template.named.extend(clips.into_iter().map(|(name, clip)| (name.into(), clip.into())));
        template
    }
}

impl Template for AnimationClipsTemplate {
    type Output = AnimationClips;

    fn build_template(&self, context: &mut TemplateContext) -> Result<AnimationClips> {
        let mut clips = AnimationClips::new();
        for (name, clip) in &self.named {
            clips = clips.with_clip(name, clip.build_template(context)?);
        }
        #[cfg(feature = "gltf")]
        if let Some(gltf) = &self.gltf {
            clips.gltf = Some(gltf.build_template(context)?);
        }
        Ok(clips)
    }

    fn clone_template(&self) -> Self {
        let named = self.named.iter().map(|(name, clip)| (name.clone(), clip.clone_template()));
        AnimationClipsTemplate {
            named: named.collect(),
            #[cfg(feature = "gltf")]
            gltf: self.gltf.as_ref().map(Template::clone_template),
        }
    }
}

impl FromTemplate for AnimationClips {
    type Template = AnimationClipsTemplate;
}

// This is how Bevy lets a type that has `Default` and `Clone` name a template of its own.
impl Unpin for AnimationClips where for<'a> [()]: SpecializeFromTemplate {}
