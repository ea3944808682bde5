//! Writing an Animator Controller, which only Unity's editor does.

use std::{ffi::c_char, path::Path};

use moveset_unity::{Asset, Clips, Kind, Mode, Source, project::is_guid};

use crate::{
    boundary::{
        MOVESET_IO, MovesetStatus, Outcome, Problem, bad_argument, guard, out, reply_lines, text,
    },
    machine::{MovesetMachine, machine_of},
};

/// Does what `moveset export unity` does, and gives its warnings, each with a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_unity_export(
    machine: MovesetMachine,
    path: *const c_char,
    warnings: *mut *const c_char,
) -> MovesetStatus {
    guard(|| export(machine, path, Clips::Project, warnings))
}

/// As `moveset_unity_export`, with the clips and masks that Unity's editor knows. Each has six
/// parts: `clip` or `mask`, its name, its file, that file's guid, its id in the file, and 1 if it
/// loops or else 0. Each part ends in the character 0x1F.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn moveset_unity_export_with(
    machine: MovesetMachine,
    path: *const c_char,
    assets: *const c_char,
    warnings: *mut *const c_char,
) -> MovesetStatus {
    guard(|| {
        let assets = text(assets, "assets")?;
        let parts: Vec<_> = assets.split_terminator('\u{1F}').collect();
        let refuse = |parts| bad_argument(format!("{parts:?} are not the six parts of an asset"));
        let listed = parts.chunks(6).map(|parts| asset(parts).ok_or_else(|| refuse(parts)));
        export(machine, path, Clips::Listed(listed.collect::<Outcome<_>>()?), warnings)
    })
}

fn asset(parts: &[&str]) -> Option<Asset> {
    let &[kind, name, path, guid, id, loops] = parts else { return None };
    let kind = match kind {
        "clip" => Kind::Clip,
        "mask" => Kind::Mask,
        _ => return None,
    };
    let (id, is_looping) = (Some(id.parse().ok()?), Some(loops == "1"));
    let asset =
        Asset { kind, name: name.into(), path: path.into(), guid: guid.into(), id, is_looping };
    is_guid(guid).then_some(asset)
}

unsafe fn export(
    machine: MovesetMachine,
    path: *const c_char,
    clips: Clips<'_>,
    warnings: *mut *const c_char,
) -> Outcome {
    let (machine, path) = (machine_of(machine)?, text(path, "path")?);
    let (warnings, mut found) = (out(warnings, "warnings")?, Vec::new());
    let (tables, catalog) = moveset::adapter::compiled(&machine);
    let source = Source { tables, catalog };
    moveset_unity::export(source, Path::new(&*path), clips, Mode::Update, &mut found)
        .map_err(|why| Problem(MOVESET_IO, why))?;
    warnings.write(reply_lines(found));
    Ok(())
}

#[test]
fn an_asset_needs_all_its_parts_in_their_forms() {
    let guid = "a".repeat(32);
    let whole = ["clip", "Run", "Assets/hero.fbx", &guid, "-7", "1"];
    let read = asset(&whole).unwrap();
    assert_eq!((read.kind, read.id, read.is_looping), (Kind::Clip, Some(-7), Some(true)));
    assert!(asset(&whole[..5]).is_none());
    for place in [0, 3, 4] {
        let mut damaged = whole;
        damaged[place] = "}";
        assert!(asset(&damaged).is_none(), "{damaged:?}");
    }
}
