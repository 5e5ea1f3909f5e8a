//! A small game: `cargo run --release --example bevy_level`. Walk with the arrow keys, take the keys
//! to their doors and reach the red goal before the ghosts reach you. Space starts the next level.
//!
//! Only the library's plain API is used, so a game can do this with any version of Bevy.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_timer;
use mazewright::{DistanceField, Ends, Item, ItemKind, Maze, Point, Recipe};

const WIDTH: u32 = 19;
const HEIGHT: u32 = 10;
/// On screen, in pixels.
const SQUARE: f32 = 32.0;
const GHOSTS: usize = 3;
/// In moves. A ghost that is further from the player stays where it is.
const GHOST_SIGHT: u32 = 6;

#[derive(Resource)]
struct Level {
    maze: Maze,
    number: u64,
    keys: HashSet<u32>,
    treasure: u32,
    ending: Option<&'static str>,
}

/// The cell that something is in.
#[derive(Component)]
struct At(Point);

#[derive(Component)]
struct Player;

#[derive(Component)]
struct Ghost;

#[derive(Component)]
struct Pickup(Item);

fn main() -> AppExit {
    let play = (
        walk.run_if(on_timer(Duration::from_millis(110))),
        chase.run_if(on_timer(Duration::from_millis(700))),
        meet,
    );
    let is_playing = |level: Res<Level>| level.ending.is_none();
    App::new()
        .add_plugins(DefaultPlugins.set(ImagePlugin::default_nearest()))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Camera2d))
        .add_systems(Update, (start_level, play.chain().run_if(is_playing), show).chain())
        .run()
}

fn start_level(
    mut commands: Commands,
    (last, keys): (Option<Res<Level>>, Res<ButtonInput<KeyCode>>),
    (assets, mut layouts): (Res<AssetServer>, ResMut<Assets<TextureAtlasLayout>>),
    sprites: Query<Entity, With<Sprite>>,
) -> Result {
    if last.is_some() && !keys.just_pressed(KeyCode::Space) {
        return Ok(());
    }
    sprites.iter().for_each(|sprite| commands.entity(sprite).despawn());
    let number = last.map_or(1, |last| last.number + 1);
    let recipe = Recipe::new(WIDTH, HEIGHT).seed(number).ends(Ends::Longest);
    let maze = recipe
        .rooms(5)
        .layout(mazewright::Layout::Maze)
        .loops(40)
        .prune(60)
        .keys(2)
        .treasure(4)
        .generate()?;

    let (strip, squares) = (assets.load("looks/bricks.png"), maze.squares()?);
    let layout = layouts.add(TextureAtlasLayout::from_grid(UVec2::splat(16), 2, 1, None, None));
    let [columns, rows] = squares.size();
    for square in (0..rows).flat_map(|y| (0..columns).map(move |x| Point::new(x, y))) {
        let index = usize::from(squares.is_floor(square) != Some(true));
        let tile =
            Sprite::from_atlas_image(strip.clone(), TextureAtlas { layout: layout.clone(), index });
        let place = Transform::from_translation(on_screen(square).extend(0.0));
        commands.spawn((Sprite { custom_size: Some(Vec2::splat(SQUARE)), ..tile }, place));
    }

    let figure = |point, colour, size: f32, depth| {
        let place = squares.square_of(point).map(on_screen).unwrap_or_default().extend(depth);
        (
            At(point),
            Sprite::from_color(colour, Vec2::splat(size * SQUARE)),
            Transform::from_translation(place),
        )
    };
    for &item in maze.items() {
        let hue = Color::hsl(100.0 + 90.0 * item.id as f32, 0.8, 0.5);
        let (colour, size) = match item.kind {
            ItemKind::Door => (hue, 1.0),
            ItemKind::Key => (hue, 0.45),
            _ => (Color::srgb(0.95, 0.7, 0.1), 0.3),
        };
        commands.spawn((Pickup(item), figure(item.point, colour, size, 1.0)));
    }
    let (start, goal) = maze.start().zip(maze.goal()).ok_or("the maze lacks an end")?;
    commands.spawn(figure(goal, Color::srgb(0.9, 0.1, 0.1), 0.8, 1.0));
    commands.spawn((Player, figure(start, Color::srgb(0.1, 0.6, 0.2), 0.7, 2.0)));
    // In rooms, where the player can get round them.
    let lairs = maze.rooms().iter().map(|room| Point::new(room.x, room.y));
    let is_far = |&lair: &Point| {
        maze.path(start, lair).is_none_or(|path| path.len() > 2 * GHOST_SIGHT as usize)
    };
    for lair in lairs.filter(is_far).take(GHOSTS) {
        commands.spawn((Ghost, figure(lair, Color::srgb(0.15, 0.15, 0.25), 0.7, 3.0)));
    }
    commands.insert_resource(Level {
        maze,
        number,
        keys: HashSet::new(),
        treasure: 0,
        ending: None,
    });
    Ok(())
}

impl Level {
    fn is_locked(&self, point: Point) -> bool {
        let is_its_door = |item: &&Item| item.kind == ItemKind::Door && item.point == point;
        self.maze.items().iter().find(is_its_door).is_some_and(|door| !self.keys.contains(&door.id))
    }
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    level: Res<Level>,
    mut player: Single<&mut At, With<Player>>,
) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let from = player.0;
    let ways = [(ArrowUp, 0, -1), (ArrowRight, 1, 0), (ArrowDown, 0, 1), (ArrowLeft, -1, 0)];
    let wanted = ways.into_iter().filter(|way| keys.pressed(way.0));
    player.0 = wanted
        .map(|(_, dx, dy)| {
            Point::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy))
        })
        .find(|&to| level.maze.has_wall(from, to) == Some(false) && !level.is_locked(to))
        .unwrap_or(from);
}

/// All the ghosts share one search. A door that the player can open is open to them too.
fn chase(
    level: Res<Level>,
    player: Single<&At, With<Player>>,
    mut ghosts: Query<&mut At, (With<Ghost>, Without<Player>)>,
) {
    let field = DistanceField::with_keys(&level.maze, player.0, level.keys.iter().copied());
    for mut at in ghosts.iter_mut().filter(|at| field.distance(at.0) <= Some(GHOST_SIGHT)) {
        at.0 = field.next(at.0).unwrap_or(at.0);
    }
}

fn meet(
    mut commands: Commands,
    mut level: ResMut<Level>,
    player: Single<&At, With<Player>>,
    pickups: Query<(Entity, &Pickup)>,
    ghosts: Query<&At, With<Ghost>>,
) {
    for (entity, Pickup(item)) in pickups.iter().filter(|(_, pickup)| pickup.0.point == player.0) {
        level.keys.extend((item.kind == ItemKind::Key).then_some(item.id));
        level.treasure += u32::from(item.kind == ItemKind::Treasure);
        commands.entity(entity).despawn();
    }
    if ghosts.iter().any(|ghost| ghost.0 == player.0) {
        level.ending = Some("Caught! Space starts the next level");
    } else if level.maze.goal() == Some(player.0) {
        level.ending = Some("You made it! Space starts the next level");
    }
}

fn show(
    (level, time): (Res<Level>, Res<Time>),
    mut figures: Query<(&At, &mut Transform)>,
    mut window: Single<&mut Window>,
) -> Result {
    let squares = level.maze.squares()?;
    for (at, mut place) in &mut figures {
        let target =
            squares.square_of(at.0).map(on_screen).unwrap_or_default().extend(place.translation.z);
        place.translation.smooth_nudge(&target, 25.0, time.delta_secs());
    }
    let (keys, advice) = (level.keys.len(), level.ending.unwrap_or("Arrow keys walk"));
    window.title =
        format!("Level {}: keys {keys}, treasure {}. {advice}", level.number, level.treasure);
    Ok(())
}

/// The maze's y runs down, and Bevy's runs up.
fn on_screen(square: Point) -> Vec2 {
    Vec2::new(square.x as f32 - WIDTH as f32, HEIGHT as f32 - square.y as f32) * SQUARE
}
