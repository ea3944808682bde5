//! Names that no machine has.

use bevy::prelude::*;
use bevy_moveset::prelude::*;

use crate::{Drive, app, logged};

#[derive(Component, Default)]
struct Hunger(f32);

#[test]
fn a_name_that_no_machine_has_is_logged_once_and_one_that_another_has_is_not() {
    let mut app = app();
    app.add_input("hungr", |it: &Hunger| it.0)
        .add_input("hunger", |it: &Hunger| it.0)
        .add_state_marker::<Hunger>("grasing");
    let _wolf = app.add_machine("<state id='a'><transition event='fullMoon'/></state>");
    let sheep = app.spawn(
        "<data><input name='hunger' type='float'/></data>
         <state id='a'><transition event='whistle' state='grazing'/></state><state id='grazing'/>",
        Hunger(1.0),
    );
    for event in ["wistle", "fullMoon", "wistle"] {
        app.send(sheep, event);
        app.frame(0.1);
    }
    assert_eq!(
        logged("`wistle`"),
        ["no loaded machine has the event `wistle`; did you mean `whistle`?"]
    );
    assert_eq!(
        logged("`hungr`"),
        ["no loaded machine has the input `hungr`; did you mean `hunger`?"]
    );
    assert_eq!(
        logged("`grasing`"),
        ["no loaded machine has the state `grasing`; did you mean `grazing`?"]
    );
    assert!(logged("fullMoon").is_empty() && logged("input `hunger`").is_empty());
}
