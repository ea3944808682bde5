//! Runs the machines, scenarios and commands in the manual, and the examples.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([root().join("README.md")])
        .collect()
}

#[track_caller]
fn assert_runs_cleanly(arguments: &[&str], what: &str) {
    let output = Command::new(env!("CARGO_BIN_EXE_moveset"))
        .args(arguments)
        .current_dir(root())
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success() && err.is_empty(), "{what}\n{out}{err}");
}

/// A block that is not a whole machine is the inside of one, which starts in its first state.
fn whole(xml: &str) -> String {
    if xml.starts_with("<stateMachine") {
        return xml.into();
    }
    let below_templates = xml.rsplit("</template>").next().unwrap();
    let first =
        below_templates.split_once("<state id='").and_then(|(_, rest)| rest.split('\'').next());
    let initial = first.map(|id| format!("<initialState>{id}</initialState>")).unwrap_or_default();
    format!("<stateMachine>{initial}\n{xml}</stateMachine>")
}

/// A scenario that names no machine plays the one above it.
#[test]
fn machines_load_and_scenarios_pass() {
    let folder = tempfile::tempdir().unwrap();
    let [machine, scenario] = ["page.desm", "page.scenario"].map(|name| folder.path().join(name));
    let mut played = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("\n```").skip(1).step_by(2) {
            let script = match block.split_once('\n').unwrap() {
                ("xml", xml) => {
                    fs::write(&machine, whole(xml)).unwrap();
                    "machine page.desm".into()
                }
                ("scenario", script) => {
                    let examples = format!(" '{}'/examples/", root().display());
                    format!("machine page.desm\n{}", script.replace(" examples/", &examples))
                }
                _ => continue,
            };
            fs::write(&scenario, script).unwrap();
            assert_runs_cleanly(
                &["run", scenario.to_str().unwrap(), "--root", "."],
                &format!("{}: {block}", page.display()),
            );
            played += 1;
        }
    }
    assert!(played > 0);
}

/// `TRYCMD=overwrite` updates what the pages show.
#[test]
fn commands_print_what_the_manual_shows() {
    std::env::set_current_dir(root()).unwrap();
    trycmd::TestCases::new()
        .register_bin("moveset", Path::new(env!("CARGO_BIN_EXE_moveset")))
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_readme_shows_its_move_as_it_is() {
    let read = |path: &str| fs::read_to_string(root().join(path)).unwrap();
    let (readme, code) = (read("README.md"), read("examples/slash/main.rs"));
    assert!(readme.contains(&read("examples/slash/slash.desm")));
    assert!(readme.contains(code.split_once("\n\n").unwrap().1));
}

/// The name by which a link leads to a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn each_link_leads_somewhere_and_the_readme_lists_each_page() {
    let (readme, mut broken) = (fs::read_to_string(root().join("README.md")).unwrap(), Vec::new());
    for page in pages() {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(name == "README.md" || readme.contains(&format!("(docs/{name})")), "{name}");
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split("\n```").step_by(2);
        let links =
            prose.flat_map(|it| it.split("](").skip(1)).filter_map(|it| it.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = page.with_file_name("").join(if file.is_empty() { name } else { file });
            let has_heading = |text: String| {
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                headings.any(|line| anchor(line.trim_start_matches('#')) == heading)
            };
            if !(target.exists() && heading.is_empty()
                || fs::read_to_string(target).is_ok_and(has_heading))
            {
                broken.push(format!("{name}: {link}"));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_examples_scenarios_reach_every_transition() {
    assert_runs_cleanly(
        &["test", "examples", "crates/moveset-desm/library", "--require-coverage"],
        "examples",
    );
}

#[test]
fn the_ready_made_machines_are_documented_whole() {
    let page = fs::read_to_string(root().join("docs/library.md")).unwrap();
    for section in page.split("\n## `").skip(1) {
        let machine = moveset::Machine::load(section.split('`').next().unwrap()).unwrap();
        let unbound = machine.bind(&moveset::Bindings::<()>::new()).unwrap().unbound();
        let names = (unbound.iter().map(|unbound| &*unbound.name).chain(machine.events()))
            .chain(machine.states().map(|state| state.name()))
            .chain(machine.declared_data().map(|datum| datum.name()))
            .chain(machine.layers().flat_map(|layer| layer.clips()));
        names.for_each(|name| assert!(section.contains(&format!("`{name}`")), "{name}"));
    }
}

#[test]
fn the_examples_have_no_findings() {
    assert_runs_cleanly(
        &["check", "examples", "demo/assets", "crates/moveset-desm/library", "--deny", "warnings"],
        "check",
    );
}

#[test]
fn the_schema_file_is_what_the_reader_goes_by() {
    let written = fs::read_to_string(root().join("moveset.xsd")).unwrap();
    assert!(written.trim_end() == moveset_desm::xml_schema(), "run `moveset schema > moveset.xsd`");
}

#[test]
fn the_manuals_pictures_are_fresh() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = folder.path().join("drawn.svg");
    for name in ["door", "hero"] {
        let (machine, shown) = (format!("examples/{name}/{name}.desm"), format!("docs/{name}.svg"));
        assert_runs_cleanly(&["graph", &machine, "-o", drawn.to_str().unwrap()], name);
        let is_fresh = fs::read(&drawn).unwrap() == fs::read(root().join(&shown)).unwrap();
        assert!(is_fresh, "run `moveset graph {machine} -o {shown}`");
    }
}
