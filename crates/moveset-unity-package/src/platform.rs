//! The platforms that have a library, and what Rust and Unity call them.

use std::env::consts;

/// Who loads a library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// A built game. Its library has no exporter and no debug link.
    Player,
    /// Unity's editor, Play mode included.
    Editor,
}

/// One system on one kind of processor.
#[derive(Debug)]
pub struct Platform {
    /// Its folder in `Plugins`: Rust's names for the system and the processor.
    pub folder: &'static str,
    triples: &'static [&'static str],
    /// The name of its library's file.
    pub file: &'static str,
    /// Its key in a plugin's import settings.
    pub key: &'static str,
    /// Its processor there.
    pub cpu: &'static str,
    /// Its system in the settings for the editor, if the editor runs on it.
    pub editor: Option<&'static str>,
}

const DLL: &str = "moveset_ffi.dll";
const DYLIB: &str = "libmoveset_ffi.dylib";
const SHARED: &str = "libmoveset_ffi.so";
const STATIC: &str = "libmoveset_ffi.a";

const fn row(
    folder: &'static str,
    triples: &'static [&'static str],
    file: &'static str,
    (key, cpu): (&'static str, &'static str),
    editor: Option<&'static str>,
) -> Platform {
    Platform { folder, triples, file, key, cpu, editor }
}

#[rustfmt::skip]
pub const ALL: &[Platform] = &[
    row("windows-x86_64", &["x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu"], DLL, ("Standalone: Win64", "x86_64"), Some("Windows")),
    row("windows-aarch64", &["aarch64-pc-windows-msvc"], DLL, ("Standalone: Win64", "ARM64"), Some("Windows")),
    row("windows-x86", &["i686-pc-windows-msvc"], DLL, ("Standalone: Win", "x86"), None),
    row("macos-x86_64", &["x86_64-apple-darwin"], DYLIB, ("Standalone: OSXUniversal", "x86_64"), Some("OSX")),
    row("macos-aarch64", &["aarch64-apple-darwin"], DYLIB, ("Standalone: OSXUniversal", "ARM64"), Some("OSX")),
    row("linux-x86_64", &["x86_64-unknown-linux-gnu"], SHARED, ("Standalone: Linux64", "x86_64"), Some("Linux")),
    row("android-aarch64", &["aarch64-linux-android"], SHARED, ("Android: Android", "ARM64"), None),
    row("android-arm", &["armv7-linux-androideabi"], SHARED, ("Android: Android", "ARMv7"), None),
    row("android-x86_64", &["x86_64-linux-android"], SHARED, ("Android: Android", "X86_64"), None),
    row("ios-aarch64", &["aarch64-apple-ios"], STATIC, ("iPhone: iOS", "AnyCPU"), None),
    row("tvos-aarch64", &["aarch64-apple-tvos"], STATIC, ("tvOS: tvOS", "AnyCPU"), None),
    row("emscripten-wasm32", &["wasm32-unknown-emscripten"], STATIC, ("WebGL: WebGL", "AnyCPU"), None),
];

impl Platform {
    /// The platform of a Rust target.
    pub fn of(triple: &str) -> Result<&'static Self, String> {
        ALL.iter().find(|it| it.triples.contains(&triple)).ok_or_else(|| unknown(triple))
    }

    /// The platform of this computer.
    pub fn host() -> Result<&'static Self, String> {
        let folder = format!("{}-{}", consts::OS, consts::ARCH);
        ALL.iter().find(|it| it.folder == folder).ok_or_else(|| unknown(&folder))
    }

    /// The editor's comes last, so that Cargo's own folder is left with the whole C API.
    pub fn variants(&self) -> &'static [Variant] {
        if self.editor.is_some() { &[Variant::Player, Variant::Editor] } else { &[Variant::Player] }
    }

    /// Whether Unity links the library into the game, and does not load it.
    pub fn is_static(&self) -> bool {
        self.file == STATIC
    }
}

fn unknown(name: &str) -> String {
    let triples: Vec<_> = ALL.iter().flat_map(|platform| platform.triples).copied().collect();
    format!("the package has no folder for `{name}`; give --target one of {}", triples.join(", "))
}

#[test]
fn an_unknown_target_is_refused_with_the_known_ones() {
    assert_eq!(Platform::of("x86_64-pc-windows-gnu").unwrap().folder, "windows-x86_64");
    let why = Platform::of("win64").unwrap_err();
    assert!(why.contains("`win64`") && why.contains("x86_64-pc-windows-msvc"), "{why}");
}
