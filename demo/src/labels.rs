//! The states of the player and of those nearest, above their heads, and the keys.

use bevy::prelude::*;
use bevy_moveset::prelude::*;

use crate::{arena::follow_player, controls::HELP};

#[derive(Component)]
struct Label;

const LABELS: usize = 6;
const WIDTH: f32 = 240.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_texts).add_systems(Update, update_labels.after(follow_player));
}

fn add_texts(mut commands: Commands) {
    let font = |size| TextFont { font_size: FontSize::Px(size), ..default() };
    let node = Node { position_type: PositionType::Absolute, ..default() };
    let corner = Node { left: px(0), bottom: px(0), padding: px(8).all(), ..node.clone() };
    let shade = BackgroundColor(Color::BLACK.with_alpha(0.7));
    commands.spawn((Text::new(HELP), font(15.0), corner, shade));
    for _ in 0..LABELS {
        commands.spawn((
            (Label, Text::default(), font(19.0), Node { width: px(WIDTH), ..node.clone() }),
            TextLayout { justify: Justify::Center, ..default() },
            TextShadow { offset: Vec2::splat(1.5), color: Color::BLACK },
        ));
    }
}

fn update_labels(
    mut labels: Query<(&mut Text, &mut TextColor, &mut Node), With<Label>>,
    creatures: Query<(&MachineInstance, &Transform, &Controller)>,
    camera: Single<(&Camera, &Transform)>,
) {
    let Some((_, player, _)) = creatures.iter().find(|(.., it)| it.0 == "player") else { return };
    let distance = |at: &Transform| at.translation.distance(player.translation);
    let mut nearest: Vec<_> = creatures.iter().filter(|(_, at, _)| distance(at) < 4.0).collect();
    nearest.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));

    let (eye, mut taken) = (GlobalTransform::from(*camera.1), Vec::<Vec2>::new());
    let mut shown = nearest.into_iter().filter_map(|(machine, at, controller)| {
        let place = camera.0.world_to_viewport(&eye, at.translation + Vec3::Y * 2.2).ok()?;
        if taken.iter().any(|other| (*other - place).abs().cmplt(Vec2::new(100.0, 20.0)).all()) {
            return None;
        }
        taken.push(place);
        Some((machine.get()?.active_state()?, place, controller.0 == "player"))
    });
    for (mut text, mut color, mut node) in &mut labels {
        let (state, place, is_played) = shown.next().unwrap_or_default();
        text.set_if_neq(Text::new(state));
        color.0 = if is_played { Color::srgb(1.0, 0.9, 0.3) } else { Color::WHITE };
        (node.left, node.top) = (px(place.x - WIDTH / 2.0), px(place.y - 22.0));
    }
}
