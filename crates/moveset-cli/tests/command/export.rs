//! `moveset export unity`, read back with a YAML library.

use std::collections::BTreeMap;

use yaml_rust2::{Yaml, YamlLoader};

use crate::Folder;

const EXPORT: &str = "export unity m.desm -o Assets/M.controller";
const BODY: &str = "<data><input name='speed' type='float'/></data><layer name='arms' mask='Spine' additive='true'/>
    <state id='a'><animation clip='Idle'/>
        <state id='move'><animation blend='speed'><clip name='Walk' at='1.5'/><clip name='Run' at='5'/></animation></state>
        <state id='wave'><animation clip='Wave' layer='arms'/></state>
        <state id='rest'/>
    </state>";

fn machine(body: &str) -> String {
    format!("<stateMachine><initialState>a</initialState>{body}</stateMachine>")
}

fn asset(folder: Folder, name: &str, digit: char, rest: &str) -> Folder {
    let meta = format!("fileFormatVersion: 2\nguid: {}\n{rest}", digit.to_string().repeat(32));
    folder.with(&format!("Assets/{name}"), "").with(&format!("Assets/{name}.meta"), meta)
}

fn project(body: &str) -> Folder {
    let listed = "ModelImporter:\r\n  internalIDToNameTable:\r\n  - first:\r\n      74: -5000000000000000001\r\n    second: Walk\r\n  - first:\r\n      43: 4300000\r\n    second: Idle\r\n";
    let old = "ModelImporter:\n  fileIDToRecycleName:\n    100000: Idle\n    7400002: Run\n";
    let split = "ModelImporter:\n  internalIDToNameTable:\n  - first:\n      74: 9\n    second: Run\n  animations:\n    clipAnimations:\n    - name: Wave\n      internalID: 77\n    - name: Fresh\n      internalID: 0\n";
    let assets = [
        ("Idle.anim", '1', ""),
        ("a/walk.fbx", '2', listed),
        ("run.FBX", '3', old),
        ("wave.fbx", '4', split),
        ("Spine.mask", '5', ""),
    ];
    assets
        .into_iter()
        .fold(Folder::new().with("m.desm", machine(body)), |folder, (name, digit, rest)| {
            asset(folder, name, digit, rest)
        })
}

fn read(folder: &Folder, name: &str) -> String {
    folder.read(&format!("Assets/{name}"))
}

/// The fields of each object, by id.
struct Objects(BTreeMap<i64, Yaml>);

impl Objects {
    fn of(folder: &Folder) -> Self {
        let text = read(folder, "M.controller");
        let documents = text
            .strip_prefix("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:")
            .unwrap()
            .split("\n--- !u!")
            .skip(1);
        let objects: Vec<_> = documents
            .map(|document| {
                let (head, body) = document.split_once('\n').unwrap();
                let body = YamlLoader::load_from_str(body).unwrap().remove(0).into_hash().unwrap();
                (
                    head.split_once('&').unwrap().1.parse::<i64>().unwrap(),
                    body.into_iter().next().unwrap().1,
                )
            })
            .collect();
        assert!(objects.is_sorted_by(|a, b| a.0 < b.0));
        let objects = Objects(objects.into_iter().collect());
        objects.0.values().for_each(|object| objects.assert_resolves(object));
        objects
    }

    fn assert_resolves(&self, value: &Yaml) {
        if let (Some(id), true) = (value["fileID"].as_i64(), value["guid"].is_badvalue()) {
            assert!(id == 0 || self.0.contains_key(&id), "{id} dangles");
        }
        let inner = value
            .as_hash()
            .into_iter()
            .flat_map(|map| map.values())
            .chain(value.as_vec().into_iter().flatten());
        inner.for_each(|inner| self.assert_resolves(inner));
    }

    fn get(&self, reference: &Yaml) -> &Yaml {
        &self.0[&reference["fileID"].as_i64().unwrap()]
    }

    fn layers(&self) -> &[Yaml] {
        self.0[&9_100_000]["m_AnimatorLayers"].as_vec().unwrap()
    }

    /// The id of each state, by the full path that Unity hashes.
    fn states(&self) -> BTreeMap<String, i64> {
        let (mut states, mut machines) = (BTreeMap::new(), Vec::new());
        machines.extend(
            self.layers().iter().map(|layer| (String::new(), self.get(&layer["m_StateMachine"]))),
        );
        while let Some((outer, machine)) = machines.pop() {
            let path = format!("{outer}{}.", machine["m_Name"].as_str().unwrap());
            for child in machine["m_ChildStates"].as_vec().unwrap() {
                let state = self.get(&child["m_State"]);
                assert_eq!(state["m_Transitions"], Yaml::Array(Vec::new()));
                let name = path.clone() + state["m_Name"].as_str().unwrap();
                assert_eq!(states.insert(name, child["m_State"]["fileID"].as_i64().unwrap()), None);
            }
            let inner = machine["m_ChildStateMachines"].as_vec().unwrap();
            machines.extend(
                inner.iter().map(|child| (path.clone(), self.get(&child["m_StateMachine"]))),
            );
        }
        states
    }
}

#[test]
fn a_controller_has_the_machines_layers_states_blends_and_clips() {
    let folder = project(BODY);
    let outcome = folder.moveset(EXPORT);
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    let objects = Objects::of(&folder);
    let states = objects.states();
    assert_eq!(
        states.keys().collect::<Vec<_>>(),
        ["Base Layer.(none)", "Base Layer.a.a", "Base Layer.a.move", "arms.(none)", "arms.a.wave"]
    );
    let target = |it: &Yaml| ["fileID", "type"].map(|field| it[field].as_i64().unwrap());
    let motion = |path: &str| &objects.0[&states[path]]["m_Motion"];
    assert_eq!(
        (target(motion("Base Layer.a.a")), target(motion("arms.a.wave"))),
        ([7_400_000, 2], [77, 3])
    );
    let blend = objects.get(motion("Base Layer.a.move"));
    let children = [0, 1].map(|child| target(&blend["m_Childs"][child]["m_Motion"]));
    assert_eq!(children, [[-5_000_000_000_000_000_001, 3], [7_400_002, 3]]);
    assert_eq!(blend["m_Childs"][0]["m_Threshold"].as_f64(), Some(1.5));
    assert_eq!(
        blend["m_BlendParameter"],
        objects.0[&9_100_000]["m_AnimatorParameters"][1]["m_Name"]
    );

    let [base, arms] = objects.layers() else { panic!("two layers") };
    assert_eq!(
        (target(&arms["m_Mask"]), arms["m_BlendingMode"].as_i64()),
        ([31_900_000, 2], Some(1))
    );
    let defaults = [base, arms].map(|layer| {
        objects.get(&layer["m_StateMachine"])["m_DefaultState"]["fileID"].as_i64().unwrap()
    });
    assert_eq!(defaults, [states["Base Layer.a.move"], states["arms.(none)"]]);
}

#[test]
fn an_edit_keeps_the_other_ids_and_the_guid_and_fails_the_check() {
    let (folder, twin, check) = (project(BODY), project(BODY), format!("{EXPORT} --check"));
    folder.moveset(&check).assert(1, &["is missing"]);
    folder.moveset(EXPORT).assert(0, &["wrote"]);
    twin.moveset(EXPORT).assert(0, &["wrote"]);
    assert!(
        ["M.controller", "M.controller.meta"]
            .iter()
            .all(|name| read(&folder, name) == read(&twin, name))
    );
    let (before, checked_out) =
        (Objects::of(&folder).states(), read(&folder, "M.controller").replace('\n', "\r\n"));
    let folder = folder
        .with("Assets/M.controller", checked_out)
        .with("Assets/M.controller.meta", "guid: mine");
    folder.moveset(&check).assert(0, &["up to date"]);

    let folder = folder.with(
        "m.desm",
        machine(&format!("<state id='new'><animation clip='Idle'/></state>{BODY}")),
    );
    folder.moveset(&check).assert(1, &["out of date"]);
    folder.moveset(EXPORT).assert(0, &["wrote"]);
    let mut after = Objects::of(&folder).states();
    assert!(after.remove("Base Layer.new").is_some());
    assert_eq!((after, &*read(&folder, "M.controller.meta")), (before, "guid: mine"));
}

#[test]
fn other_files_are_not_overwritten() {
    let folder = project(BODY).with("Assets/M.controller", "made by hand");
    folder.moveset(EXPORT).assert(1, &["did not write", "--force"]);
    assert_eq!(read(&folder, "M.controller"), "made by hand");
    folder.moveset("export unity m.desm -o m.desm --force").assert(1, &["must end in .controller"]);
    folder.moveset(&format!("{EXPORT} --force")).assert(0, &["wrote"]);
}

#[test]
fn clips_that_cannot_be_linked_are_listed_once() {
    let states = ["Idel", "Idel", "Walk", "Fresh", "Cut_{weapon}"].iter().zip('a'..);
    let body: String = states
        .map(|(clip, id)| format!("<state id='{id}'><animation clip='{clip}'/></state>"))
        .collect();
    let folder = project(&format!("<data><var name='weapon' type='string'/></data>{body}"));
    let outcome =
        asset(asset(folder, "Walk.anim", '6', ""), "bad.fbx", '7', "ModelImporter:\n  a: [")
            .moveset(EXPORT);
    assert_eq!((outcome.status, outcome.err.lines().count()), (0, 5), "{}", outcome.err);
    for words in [
        "did you mean `Idle`",
        "ambiguous: it is in Walk.anim and",
        "no id in wave.fbx.meta",
        "depends on data",
        "bad.fbx.meta",
    ] {
        assert!(outcome.err.contains(words), "{words}: {}", outcome.err);
    }
}

#[test]
fn any_id_becomes_a_name_of_its_own() {
    let ids = [
        "a",
        "x.y",
        "x_y",
        "x/y",
        "no",
        "12",
        "- {k: v} #",
        "&quot;\\",
        "跳 🦘",
        "(none)",
        "--- !u!1",
    ];
    let folder = project(
        &ids.map(|id| format!("<state id='{id}'><animation clip='Idle'/></state>")).concat(),
    );
    folder.moveset(EXPORT).assert(0, &[]);
    let mut expected = [
        "a",
        "x_y 2",
        "x_y",
        "x_y 3",
        "no",
        "12",
        "- {k: v} #",
        "\"\\",
        "跳 🦘",
        "(none)",
        "(none) 2",
        "--- !u!1",
    ]
    .map(|name| format!("Base Layer.{name}"));
    expected.sort();
    assert_eq!(Objects::of(&folder).states().into_keys().collect::<Vec<_>>(), expected);
}

#[test]
fn a_blend_in_a_plane_is_a_cartesian_tree() {
    let folder = project(
        "<state id='a'><animation blend='0' blendY='1'><clip name='Walk' at='0 1.5'/><clip name='Run' at='2.5 0' speed='0.5'/></animation></state>",
    );
    folder.moveset(EXPORT).assert(0, &[]);
    let objects = Objects::of(&folder);
    let tree = objects.get(&objects.0[&objects.states()["Base Layer.a"]]["m_Motion"]);
    assert_eq!(tree["m_BlendType"].as_i64(), Some(3));
    assert_eq!(tree["m_BlendParameterY"].as_str(), Some("Base Layer.a/y"));
    let [walk, run] = [0, 1].map(|child| &tree["m_Childs"][child]);
    let numbers = [&walk["m_Position"]["y"], &run["m_Position"]["x"], &run["m_TimeScale"]];
    assert_eq!(numbers.map(Yaml::as_f64), [1.5, 2.5, 0.5].map(Some));
}

const FRESH: &str =
    "ModelImporter:\n  internalIDToNameTable: []\n  animations:\n    clipAnimations: []\n";

/// A model as Unity has just imported it.
fn fresh_model(folder: Folder, name: &str, digit: char, takes: &[&str]) -> Folder {
    let stack = |take| format!("\tAnimationStack: 1, \"AnimStack::{take}\", \"\" {{\n\t}}\n");
    let stacks: String = takes.iter().map(stack).collect();
    let text = format!("; FBX 7.4.0 project file\nObjects:  {{\n{stacks}}}\n");
    asset(folder, name, digit, FRESH).with(&format!("Assets/{name}"), text)
}

/// A machine that plays each of these clips once.
fn playing(clips: &[&str]) -> Folder {
    let state =
        |(clip, id)| format!("<state id='{id}'><animation clip='{clip}' loop='false'/></state>");
    Folder::new().with("m.desm", machine(&clips.iter().zip('a'..).map(state).collect::<String>()))
}

/// Whether a controller plays the clip with this id in the asset whose guid repeats `digit`.
fn plays(controller: &str, id: i64, digit: char) -> bool {
    controller.contains(&format!("m_Motion: {{fileID: {id}, guid: {digit}"))
}

#[test]
fn the_clips_of_a_fresh_model_get_the_ids_of_their_takes() {
    let folder = playing(&["Run", "Take 001", "Walking", "Death"]);
    let folder = fresh_model(folder, "Hero@Run.fbx", '1', &["mixamo.com", "Take 001"]);
    let folder = fresh_model(folder, "Walking.fbx", '2', &["mixamo.com"]);
    let twice = "ModelImporter:\n  internalIDToNameTable:\n  - first:\n      74: 5\n    second: Death\n  - first:\n      74: 6\n    second: Death\n";
    let folder = asset(folder, "Hero@Death.fbx", '3', twice);
    let outcome = folder.moveset(EXPORT);
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    let (mixamo, first_take) = (-203_655_887_218_126_122, 1_827_226_128_182_048_838);
    for (id, digit) in [(mixamo, '1'), (first_take, '1'), (mixamo, '2'), (5, '3')] {
        assert!(plays(&read(&folder, "M.controller"), id, digit), "{id} in {digit}");
    }
}

#[test]
fn the_nearest_clip_of_a_name_is_taken() {
    let folder = asset(playing(&["Idle"]), "Hero/Clips/Idle.anim", '1', "");
    let folder = fresh_model(folder, "Hero/Clips/Hero@Idle.fbx", '2', &["mixamo.com"]);
    let folder = asset(folder, "Orc/Idle.anim", '3', "");
    for (options, digit) in [("", '1'), ("--assets Assets/Orc", '3')] {
        let outcome =
            folder.moveset(&format!("export unity m.desm -o Assets/Hero/M.controller {options}"));
        assert_eq!((outcome.status, &*outcome.err), (0, ""));
        assert!(plays(&read(&folder, "Hero/M.controller"), 7_400_000, digit));
    }
    let warning = folder.moveset(EXPORT).err;
    assert!(warning.contains("it is in Hero/Clips/Idle.anim and Orc/Idle.anim"), "{warning}");
}

#[test]
fn a_loop_that_differs_from_the_clips_gets_a_warning() {
    let body = "<state id='a'><animation clip='Cut' loop='false'/></state><state id='b'><animation clip='Run'/></state>
        <state id='c'><animation clip='Cut'/></state><state id='d'><animation clip='Run'/></state>";
    let folder = asset(Folder::new().with("m.desm", machine(body)), "Cut.anim", '1', "").with(
        "Assets/Cut.anim",
        "AnimationClip:\r\n  m_AnimationClipSettings:\r\n    m_LoopTime: 1\r\n",
    );
    let outcome = fresh_model(folder, "Hero@Run.fbx", '2', &["mixamo.com"]).moveset(EXPORT);
    assert_eq!(outcome.err.lines().count(), 2, "{}", outcome.err);
    for words in ["`Cut` loops in Cut.anim, but `a`", "`Run` plays once in Hero@Run.fbx, but `b`"] {
        assert!(outcome.err.contains(words), "{words}: {}", outcome.err);
    }
}
