//! Builds the native libraries of the Unity package, each with its import settings.

mod cargo;
mod meta;
mod platform;
mod plugins;

use std::{path::Path, process::ExitCode};

use clap::Parser;

use crate::{
    platform::{Platform, Variant},
    plugins::Plugins,
};

/// Builds Moveset's native libraries into bindings/unity/Plugins
#[derive(Parser)]
struct Options {
    /// A Rust target to build for; may be repeated [default: this computer]
    #[arg(long, value_name = "TRIPLE")]
    target: Vec<String>,
    /// Also put the editor's library in Plugins itself, switched off, for programs outside Unity
    #[arg(long, conflicts_with = "target")]
    loose: bool,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), String> {
    // `cargo run` sets this anew, so it is right even if another checkout built this program.
    let own = std::env::var_os("CARGO_MANIFEST_DIR")
        .ok_or("run this with `cargo run -p moveset-unity-package`")?;
    let root = Path::new(&own).ancestors().nth(2).ok_or("this crate is outside its workspace")?;
    let plugins = Plugins::of(root.join("bindings").join("unity"));

    // A misspelt target is refused before minutes are spent on the others.
    let mut builds = Vec::new();
    for triple in &options.target {
        builds.push((Platform::of(triple)?, Some(triple.as_str())));
    }
    if builds.is_empty() {
        builds.push((Platform::host()?, None));
    }

    for (platform, triple) in builds {
        for &variant in platform.variants() {
            let built = cargo::build(root, platform, triple, variant)?;
            println!("wrote {}", plugins.install(&built, platform, variant)?.display());
            if options.loose && variant == Variant::Editor {
                println!("wrote {}", plugins.install_loose(&built, platform)?.display());
            }
        }
    }
    Ok(())
}
