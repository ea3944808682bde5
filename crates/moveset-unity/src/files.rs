//! Writing the controller and its `.meta` file into a project.

use std::path::Path;

use crate::{
    Source,
    assets::{Asset, Assets},
    controller::{self, Controller},
    output::{Mode, update, write},
    project::{self, has_ending},
    search,
};

/// Where the clips and masks of a controller come from.
#[derive(Debug)]
pub enum Clips<'a> {
    /// The folder named `Assets` above the controller.
    Project,
    /// This folder.
    Folder(&'a Path),
    /// Those that Unity's editor has listed.
    Listed(Vec<Asset>),
}

/// Says whether it had to write the controller.
pub fn export(
    source: Source<'_>,
    path: &Path,
    clips: Clips<'_>,
    mode: Mode,
    warnings: &mut Vec<String>,
) -> Result<bool, String> {
    let shown = path.display();
    if !has_ending(path, "controller") {
        return Err(format!("{shown} must end in .controller, or Unity will not read it"));
    }
    let absolute = moveset_desm::normalize(
        &std::path::absolute(path).map_err(|why| format!("{shown}: {why}"))?,
    );
    let project = project::assets_above(&absolute);
    let found = match (clips, project) {
        (Clips::Listed(listed), _) => Some(listed),
        (Clips::Folder(folder), _) | (Clips::Project, Some(folder)) if folder.is_dir() => {
            Some(search::assets(folder, warnings)?)
        }
        _ => None,
    };
    let has_searched = found.is_some();
    let assets = Assets::new(found.unwrap_or_default(), &absolute);
    let new =
        Controller::new(source, &path.file_stem().unwrap_or_default().to_string_lossy(), &assets);

    if !has_searched && !new.gaps.is_empty() {
        warnings.push("no folder was searched for clips; name one with --assets".into());
    } else {
        warnings.extend(new.gaps.iter().cloned());
    }
    warnings.extend(new.wrong_loops.iter().cloned());

    let has_written = update(path, &new.text, mode, controller::is_generated)?;
    // Scenes refer to the guid in an existing one.
    let meta = path.with_added_extension("meta");
    if mode != Mode::Check && !meta.exists() {
        let root = project.and_then(Path::parent).or(absolute.parent());
        let place = root.and_then(|root| absolute.strip_prefix(root).ok()).unwrap_or(path);
        write(&meta, &controller::meta(&place.to_string_lossy().replace('\\', "/")))?;
    }
    Ok(has_written)
}
