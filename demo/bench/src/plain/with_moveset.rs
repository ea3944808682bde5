//! A machine from text, with inputs fed from a component, and systems as its actions.

use bevy::prelude::*;
use bevy_moveset::{MachineAsset, moveset::Machine, prelude::*};

use super::{AMOUNTS, Senses};
use crate::race::Checksum;

const TEXT: &str = "
<stateMachine>
    <data><input name='dist' type='float'/><input name='health' type='float'/></data>
    <initialState>patrol</initialState>
    <state id='patrol'>
        <enterAction name='add3'/>
        <transition when='health lt 20' state='flee'/>
        <transition when='dist lt 10' state='chase'/>
        <transition after='3' state='chase'/>
    </state>
    <state id='chase'>
        <enterAction name='add5'/>
        <transition when='health lt 20' state='flee'/>
        <transition when='dist lt 3' state='attack'/>
        <transition when='dist gt 20' state='patrol'/>
        <transition after='2' state='patrol'/>
    </state>
    <state id='attack'>
        <enterAction name='add7'/>
        <transition when='health lt 20' state='flee'/>
        <transition when='dist gt 4' state='chase'/>
        <transition after='1' state='chase'/>
    </state>
    <state id='flee'>
        <enterAction name='add11'/>
        <transition when='health gt 60' state='patrol'/>
        <transition when='health gt 30' state='chase'/>
        <transition after='2' state='patrol'/>
    </state>
</stateMachine>";

pub fn set_up(app: &mut App, entities: &[Entity]) {
    app.add_plugins(MovesetPlugin)
        .add_input("dist", |it: &Senses| it.dist)
        .add_input("health", |it: &Senses| it.health);
    for amount in AMOUNTS {
        app.add_action(
            &format!("add{amount}"),
            move |_: InAction, mut checksum: ResMut<Checksum>| checksum.0 += amount,
        );
    }
    let handle =
        app.world_mut().resource_mut::<Assets<MachineAsset>>().add(Machine::parse(TEXT).unwrap());
    for &entity in entities {
        app.world_mut().entity_mut(entity).insert(StateMachine(handle.clone()));
    }
}
