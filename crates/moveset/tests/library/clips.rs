//! Clips whose lengths the machine knows: their events, progress, fades, offsets and blends.

use moveset::{
    Bindings, Machine,
    build::{AnimationDef, ClipDef, MachineDef, StateDef, TransitionDef},
};

use crate::support::{Run, assert_refused, machine};

const CLIPS: &str = "<clip name='Swing' length='1'><marker name='late' at='75%'/><marker name='early' at='0.25'/></clip>
    <clip name='Walk' length='2'/><data><input name='x' type='float'>1</input><input name='y' type='float'/></data>";
const LISTENERS: &str = "<transition event='animation.early'><action name='early'/></transition>
    <transition event='animation.late'><action name='late'/></transition>
    <transition event='animation.finished'><action name='end'/></transition>";

fn playing(attributes: &str) -> Run {
    Run::new(&format!(
        "{CLIPS}<state id='a'><animation clip='Swing' {attributes}/>{LISTENERS}</state>"
    ))
}

#[track_caller]
fn assert_progress(run: &Run, expected: f64) {
    let progress = run.instance.progress("base").unwrap();
    assert!((progress - expected).abs() < 1e-4, "{progress} is not {expected}");
}

#[test]
fn markers_come_in_order_of_time_and_once_for_each_pass() {
    assert_eq!(playing("").tick(1.3), "early late early =a");
    assert_eq!(playing("speed='-1'").tick(1.0), "late early =a");
    let mut once = playing("loop='false' speed='2'");
    assert_eq!(
        [once.tick(0.125), once.tick(5.0), once.tick(5.0)],
        ["early =a", "late end =a", "=a"]
    );
    assert_progress(&once, 20.25);
}

#[test]
fn the_games_own_events_are_dropped_if_the_machine_sends_them() {
    let mut run = playing("loop='false'");
    let token = run.game.tokens[0];
    for marker in ["finished", "early"] {
        run.instance.send_clip_event(token, marker, &mut run.game).unwrap();
    }
    assert_eq!(run.take(), "=a");
}

#[test]
fn a_live_speed_moves_the_clip_and_not_the_state() {
    let mut run = playing("speed='x' live='true'");
    run.tick(0.2);
    run.instance.set("x", 0.0).unwrap();
    run.tick(9.0);
    assert_progress(&run, 0.2);
    run.instance.set("x", 3.0).unwrap();
    assert!(run.tick(0.1).starts_with("early"));
    assert_progress(&run, 0.5);
}

#[test]
fn an_offset_skips_what_is_over_and_opens_the_window_that_spans_it() {
    let mut run = Run::new(&format!(
        "{CLIPS}<state id='a'><animation clip='Walk'/>
            <transition event='half' state='b' offset='50%' fade='10%'/><transition event='keep' state='b' offset='keep'/></state>
        <state id='b'><animation clip='Swing' fade='3'/>{LISTENERS}<transition event='back' state='a'/>
            <window to='20%'><enterAction name='over'/></window><window from='40%' to='60%'><enterAction name='open'/></window></state>"
    ));
    let log = run.send("half");
    assert!(log.starts_with("open [base: Swing fade=0.2"), "{log}");
    assert_eq!(run.tick(0.3), "late =b");
    run.send("back");
    run.tick(2.6);
    run.send("keep");
    assert_progress(&run, 0.3);
}

#[test]
fn a_save_and_a_snapshot_keep_the_place_in_a_blend() {
    let machine = machine(&format!(
        "{CLIPS}<state id='a'><animation blend='x'><clip name='Swing' at='0'/><clip name='Walk' at='1'/></animation>{LISTENERS}</state>"
    ));
    let mut run = Run::of(&machine);
    run.tick(0.4);
    run.instance.set("x", 0.0).unwrap();
    let (save, snapshot) = (run.instance.save(), run.instance.snapshot());
    let mut loaded = Run::unstarted(&machine);
    loaded.instance.load(&save, &mut loaded.game).unwrap();
    run.tick(7.0);
    run.instance.restore(&snapshot, &mut run.game).unwrap();
    for run in [&mut run, &mut loaded] {
        assert_progress(run, 0.2);
        run.take();
        assert!(run.tick(0.1).starts_with("early"));
        assert_progress(run, 0.3);
    }
}

#[test]
fn a_save_keeps_the_time_of_a_machine_that_an_offset_made_younger_than_its_state() {
    let machine = machine(&format!(
        "{CLIPS}<transition after='1'><action name='rings'/></transition>
        <state id='a'><transition event='go' state='b' offset='0.75'/></state>
        <state id='b'><animation clip='Walk'/></state>"
    ));
    for age in [0.0, 0.25] {
        let (mut run, mut loaded) = (Run::of(&machine), Run::unstarted(&machine));
        run.tick(age);
        run.send("go");
        loaded.instance.load(&run.instance.save(), &mut loaded.game).unwrap();
        assert_eq!(loaded.instance.checksum(), run.instance.checksum());
        assert!(!loaded.tick(0.5).contains("rings"));
        assert!(loaded.tick(0.5).contains("rings"));
    }
}

#[test]
fn a_built_blend_in_a_plane_lists_every_clip_with_weight() {
    let clips = [("Idle", 0.0, 0.0), ("Right", 1.0, 0.0), ("Ahead", 0.0, 1.0), ("Back", 0.0, -1.0)];
    let blend = AnimationDef::blend_2d("0.5", "0.25", &clips).clip_speed("Right", 2.0).weight(7);
    let again = TransitionDef::on("again").to("a").fade(0.5).offset(0.1);
    let machine: Machine = MachineDef::new("a")
        .clip(ClipDef::new("Right", 4).marker("step", "50%"))
        .state(StateDef::new("a").animation(blend).transition(again))
        .build()
        .unwrap();
    let bindings = Bindings::<String>::new().on_animation(|said, command| {
        let clips =
            command.clips().map(|it| format!("{} {:.2} {:?}", it.name, it.weight, it.length));
        *said = format!(
            "{} {}: {}",
            command.weight,
            command.fade,
            clips.collect::<Vec<_>>().join(", ")
        );
    });
    let (mut instance, mut said) = (machine.bind(&bindings).unwrap().instance(), String::new());
    instance.start(&mut said).and(instance.send("again", &mut said)).unwrap();
    assert_eq!(said, "1 0.5: Idle 0.40 None, Right 0.40 Some(4.0), Ahead 0.20 None");
}

#[test]
fn a_share_needs_one_clip_with_a_length_and_a_steady_speed() {
    for (animation, word) in [
        ("", "animation"),
        ("<animation clip='Other'/>", "Other"),
        ("<animation clip='Walk' speed='x' live='true'/>", "live"),
        (
            "<animation blend='x'><clip name='Swing' at='0'/><clip name='Walk' at='1'/></animation>",
            "blend",
        ),
    ] {
        let body =
            format!("{CLIPS}<state id='a'>{animation}<transition after='50%' state='a'/></state>");
        assert_refused(&body, &[word, "help"]);
    }
    assert_refused("<clip name='A' length='-1'/><state id='a'/>", &["-1"]);
}
