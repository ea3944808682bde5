//! `moveset export`

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueHint};
use moveset_bindgen::Language;
use moveset_compiler::Outline;
use moveset_unity::{Clips, Mode, Source};

use crate::{
    bindings, files, output,
    roots::{Roots, existing_folder},
};

#[derive(Subcommand)]
pub enum Target {
    /// Write a Unity Animator Controller
    Unity(Options),
    /// Write typed bindings in Rust
    Rust(bindings::Options),
    /// Write typed bindings as a header for C and C++
    C(bindings::Options),
    /// Write typed bindings in C#
    Csharp(bindings::Options),
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  moveset export unity hero.desm -o Assets/Hero.controller
  moveset export unity hero.desm -o Assets/Hero.controller --check")]
pub struct Options {
    /// The machine
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The .controller file to write
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// Where to look for clips and masks [default: the folder named Assets above the controller]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = existing_folder)]
    assets: Option<PathBuf>,
    /// Write nothing, and fail if the controller is out of date
    #[arg(long)]
    check: bool,
    /// Overwrite a controller that Moveset did not write
    #[arg(long, conflicts_with = "check")]
    force: bool,
    #[command(flatten)]
    roots: Roots,
}

/// Says whether all went well.
pub fn export(target: &Target) -> bool {
    match target {
        Target::Unity(options) => controller(options),
        Target::Rust(options) => bindings::export(Language::Rust, options),
        Target::C(options) => bindings::export(Language::C, options),
        Target::Csharp(options) => bindings::export(Language::CSharp, options),
    }
}

fn controller(options: &Options) -> bool {
    let loaded = files::load_outline(&options.file, &options.roots);
    let Some((Outline { tables, catalog, .. }, _)) = &loaded else { return false };
    let mode = Mode::new(options.check, options.force);
    let (path, mut warnings) = (&options.output, Vec::new());
    let outcome = moveset_unity::export(
        Source { tables, catalog },
        path,
        options.assets.as_deref().map_or(Clips::Project, Clips::Folder),
        mode,
        &mut warnings,
    );
    warnings.iter().for_each(output::warning);
    output::written(path, outcome)
}
