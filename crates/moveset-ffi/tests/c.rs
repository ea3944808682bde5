//! The header, and C programs that are built against it.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `SNAPSHOTS=overwrite` updates it.
#[test]
fn the_header_is_fresh() {
    let config = cbindgen::Config::from_file(own("cbindgen.toml")).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(own("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    let committed = snapbox::Data::read_from(&own("include/moveset.h"), None).raw();
    snapbox::assert_data_eq!(String::from_utf8(header).unwrap(), committed);
}

#[test]
fn the_manual_shows_the_examples_as_they_are() {
    let [page, door, flock] = ["../../docs/c.md", "examples/door.c", "examples/flock.c"]
        .map(|path| fs::read_to_string(own(path)).unwrap());
    assert!(page.contains(&door) && page.contains(&flock));
}

/// With the C compiler that Rust links through.
#[cfg(unix)]
fn run(source: &str) -> String {
    use std::process::Command;
    let (folder, test) = (tempfile::tempdir().unwrap(), std::env::current_exe().unwrap());
    let (program, libraries) = (folder.path().join("program"), test.parent().unwrap().display());
    let mut cc = Command::new("cc");
    cc.args(["-std=c99", "-Wall", "-Werror", "-I"])
        .args([own("include"), own(source)])
        .arg("-o")
        .arg(&program);
    cc.args([format!("-L{libraries}"), format!("-Wl,-rpath,{libraries}"), "-lmoveset_ffi".into()]);
    assert!(cc.status().unwrap().success());
    let output = Command::new(program).current_dir(own("../..")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn the_example_opens_its_door() {
    assert_eq!(run("examples/door.c"), "the door is open\n");
}

#[cfg(unix)]
#[test]
fn the_sheep_near_the_wolf_bleats() {
    assert_eq!(run("examples/flock.c"), "sheep 7 says baa\n");
}

#[cfg(unix)]
#[test]
fn many_are_run_explained_and_recorded() {
    assert_eq!(run("tests/many.c"), "");
}

#[cfg(unix)]
#[test]
fn misuse_is_refused_and_saves_come_back() {
    assert_eq!(run("tests/guards.c"), "");
}

#[cfg(unix)]
#[test]
fn hit_stop_holds_a_move() {
    assert_eq!(run("tests/fighter.c"), "");
}
