//! Has Cargo build one library.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::platform::{Platform, Variant};

/// A player's computer may not have the Visual C++ runtime.
const STATIC_RUNTIME: &str =
    r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#;

/// Gives the library's path. Without a `triple`, it shares the work of an ordinary release build.
pub fn build(
    root: &Path,
    platform: &Platform,
    triple: Option<&str>,
    variant: Variant,
) -> Result<PathBuf, String> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    if platform.is_static() {
        // This needs no linker for the target.
        cargo.args(["rustc", "--crate-type", "staticlib"]);
    } else {
        cargo.arg("build");
    }
    cargo.args(["--locked", "--release", "--package", "moveset-ffi", "--config", STATIC_RUNTIME]);
    cargo.args(["--message-format", "json-render-diagnostics"]);
    if let Some(triple) = triple {
        cargo.args(["--target", triple]);
    }
    if variant == Variant::Player {
        cargo.arg("--no-default-features");
    }
    let output = cargo.current_dir(root).stderr(Stdio::inherit()).output();
    let output = output.map_err(|why| format!("cannot run Cargo: {why}"))?;
    if !output.status.success() {
        let help = triple.map(|it| format!("; it needs `rustup target add {it}`, and its linker"));
        return Err(format!(
            "the build for {} failed{}",
            platform.folder,
            help.unwrap_or_default()
        ));
    }
    artifact(&String::from_utf8_lossy(&output.stdout), platform.file)
        .ok_or_else(|| format!("Cargo built no {}; name the platform with --target", platform.file))
}

/// Only Cargo knows its target folder, which many settings can move.
fn artifact(messages: &str, file: &str) -> Option<PathBuf> {
    messages.lines().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let paths = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
        paths.map(PathBuf::from).find(|path| path.ends_with(file))
    })
}
