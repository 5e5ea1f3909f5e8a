//! Every command that has a key or a menu entry. One table serves the keys, the menus and the help.

use bevy::window::{MonitorSelection, WindowMode};
use bevy_egui::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::dialogs::state::{Dialog, Purpose};
use super::prelude::*;
use super::style;
use crate::app::closing::Closing;
use crate::app::host;
use crate::edit::{Move, Tool};
use crate::lesson::practice::Answer;
use crate::platform::{self, IS_BROWSER};
use crate::playback::Transport;
use crate::workbench::{Link, Practise};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    NewMaze,
    Open,
    Save,
    SaveAs,
    CopyRecipe,
    CopyLink,
    Show(Dialog),
    Quit,
    Undo,
    Redo,
    SetMode(Mode),
    Transport(Transport),
    Solve,
    Dismiss,
    Fit,
    Zoom(f64),
    LivePath,
    HeatMap,
    FlowField,
    LeftPanel,
    RightPanel,
    FullScreen,
    Projector,
    TextSize(f32),
    Tool(Tool),
    /// In this direction on screen.
    Walk([f64; 2]),
    Hint,
    WalkAgain,
    Practise(Practise),
    NewExercise,
}

/// When a group of keys applies.
#[derive(Clone, Copy)]
pub(super) enum When {
    Always,
    In(Mode),
    Practising,
    Asked,
}

pub(super) struct Binding {
    pub(super) command: Command,
    pub(super) modifiers: Modifiers,
    pub(super) keys: &'static [Key],
    pub(super) meaning: &'static str,
}

const fn plain(keys: &'static [Key], command: Command, meaning: &'static str) -> Binding {
    Binding { command, modifiers: Modifiers::NONE, keys, meaning }
}

const fn control(keys: &'static [Key], command: Command, meaning: &'static str) -> Binding {
    Binding { modifiers: Modifiers::COMMAND, ..plain(keys, command, meaning) }
}

const fn control_shift(keys: &'static [Key], command: Command, meaning: &'static str) -> Binding {
    Binding {
        modifiers: Modifiers::COMMAND.plus(Modifiers::SHIFT),
        ..plain(keys, command, meaning)
    }
}

/// A heading, when its keys apply, and the keys.
pub(super) type Group = (&'static str, When, &'static [Binding]);

#[rustfmt::skip]
pub(super) const GROUPS: &[Group] = &[
    ("Runs", When::Always, &[
        plain(&[Key::N], Command::NewMaze, "New maze"),
        plain(&[Key::Enter], Command::Solve, "Solve, race, or run your program again"),
        plain(&[Key::Space], Command::Transport(Transport::PlayOrPause), "Play or pause"),
        plain(&[Key::ArrowRight, Key::ArrowDown, Key::PageDown], Command::Transport(Transport::StepForward), "A step forward"),
        plain(&[Key::ArrowLeft, Key::ArrowUp, Key::PageUp], Command::Transport(Transport::StepBack), "A step back"),
        plain(&[Key::Home], Command::Transport(Transport::Seek(0)), "To the first step"),
        plain(&[Key::End], Command::Transport(Transport::Finish), "Finish"),
        plain(&[Key::Escape], Command::Dismiss, "Close messages, or clear the run"),
    ]),
    ("View", When::Always, &[
        plain(&[Key::Num1], Command::SetMode(Mode::Make), "Make"),
        plain(&[Key::Num2], Command::SetMode(Mode::Solve), "Solve"),
        plain(&[Key::Num3], Command::SetMode(Mode::Edit), "Edit"),
        plain(&[Key::Num4], Command::SetMode(Mode::Play), "Play"),
        plain(&[Key::F], Command::Fit, "Fit the maze"),
        plain(&[Key::Plus, Key::Equals], Command::Zoom(1.5), "Zoom in"),
        plain(&[Key::Minus], Command::Zoom(1.0 / 1.5), "Zoom out"),
        plain(&[Key::P], Command::LivePath, "Live path"),
        plain(&[Key::M], Command::HeatMap, "Heat map"),
        plain(&[Key::U], Command::FlowField, "Flow field"),
        plain(&[Key::O], Command::LeftPanel, "Left panel"),
        plain(&[Key::I], Command::RightPanel, "Right panel"),
        plain(&[Key::F5], Command::Projector, "Projector view"),
        plain(&[Key::F11], Command::FullScreen, "Full screen"),
        control(&[Key::Plus, Key::Equals], Command::TextSize(0.1), "Larger text"),
        control(&[Key::Minus], Command::TextSize(-0.1), "Smaller text"),
        control(&[Key::Num0], Command::TextSize(0.0), "Normal text"),
        plain(&[Key::Questionmark, Key::F1], Command::Show(Dialog::Keys), "Keys and mouse"),
    ]),
    ("Files", When::Always, &[
        control(&[Key::O], Command::Open, "Open…"),
        control(&[Key::S], Command::Save, "Save"),
        control_shift(&[Key::S], Command::SaveAs, "Save as…"),
        control(&[Key::E], Command::Show(Dialog::Export), "Export…"),
        control(&[Key::P], Command::Show(Dialog::Book), "Puzzle book…"),
        control(&[Key::J], Command::Show(Dialog::Worksheet), "Worksheet…"),
        control(&[Key::T], Command::Show(Dialog::Caption), "Caption…"),
        control(&[Key::K], Command::CopyRecipe, "Copy command"),
        plain(&[Key::L], Command::CopyLink, "Copy link"),
        control(&[Key::Z], Command::Undo, "Undo"),
        control(&[Key::Y], Command::Redo, "Redo"),
        control_shift(&[Key::Z], Command::Redo, "Redo"),
        control(&[Key::Q], Command::Quit, "Quit"),
    ]),
    ("In Edit", When::In(Mode::Edit), &[
        plain(&[Key::V], Command::Tool(Tool::Move), "Move"),
        plain(&[Key::W], Command::Tool(Tool::Wall), "Wall"),
        plain(&[Key::E], Command::Tool(Tool::Erase), "Erase"),
        plain(&[Key::G], Command::Tool(Tool::SLOW), "Slow ground"),
    ]),
    ("In Play", When::In(Mode::Play), &[
        plain(&[Key::ArrowUp, Key::W], Command::Walk([0.0, -1.0]), "Walk up"),
        plain(&[Key::ArrowLeft, Key::A], Command::Walk([-1.0, 0.0]), "Walk left"),
        plain(&[Key::ArrowDown, Key::S], Command::Walk([0.0, 1.0]), "Walk down"),
        plain(&[Key::ArrowRight, Key::D], Command::Walk([1.0, 0.0]), "Walk right"),
        plain(&[Key::Q], Command::Walk([-1.0, -1.0]), "Up and left"),
        plain(&[Key::E], Command::Walk([1.0, -1.0]), "Up and right"),
        plain(&[Key::Z], Command::Walk([-1.0, 1.0]), "Down and left"),
        plain(&[Key::C], Command::Walk([1.0, 1.0]), "Down and right"),
        plain(&[Key::H], Command::Hint, "Hint"),
        plain(&[Key::R], Command::WalkAgain, "Start again"),
    ]),
    ("In Practice", When::Practising, &[
        plain(&[Key::N], Command::NewExercise, "New exercise, at the end"),
        plain(&[Key::R], Command::Practise(Practise::Again), "The same one again"),
        plain(&[Key::Enter], Command::Practise(Practise::Confirm), "Answer, or go on"),
    ]),
    ("At a question", When::Asked, &[
        plain(&[Key::ArrowUp], Command::Practise(Practise::Point([0.0, -1.0])), "Point up"),
        plain(&[Key::ArrowLeft], Command::Practise(Practise::Point([-1.0, 0.0])), "Point left"),
        plain(&[Key::ArrowDown], Command::Practise(Practise::Point([0.0, 1.0])), "Point down"),
        plain(&[Key::ArrowRight], Command::Practise(Practise::Point([1.0, 0.0])), "Point right"),
        plain(&[Key::Space], Command::Practise(Practise::Pick), "Pick that cell"),
        plain(&[Key::Y], Command::Practise(Practise::Answer(Answer::Opens(true))), "The wall opens"),
        plain(&[Key::N], Command::Practise(Practise::Answer(Answer::Opens(false))), "The wall stays"),
    ]),
];

impl Binding {
    pub(super) fn of(command: Command) -> Option<&'static Self> {
        GROUPS
            .iter()
            .flat_map(|group| group.2)
            .find(|binding| binding.command == command && command.is_offered())
    }

    /// Walking and the modes go by a key's position, so that they work on AZERTY too. The keypad's
    /// arrows have the positions of digits, and keep their meaning.
    fn has_key(&self, key: Key, position: Option<Key>) -> bool {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, PageDown};
        let by_position = matches!(self.command, Command::Walk(_) | Command::SetMode(_))
            && !matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | End | PageDown);
        self.keys.contains(&position.filter(|_| by_position).unwrap_or(key))
    }

    /// As in `Ctrl+O`, for each of its keys that the window gets.
    pub(super) fn spelled(&self, context: &Context) -> Vec<String> {
        let spell = |&key: &Key| {
            let text = context.format_shortcut(&KeyboardShortcut::new(self.modifiers, key));
            if matches!(key, Key::Plus | Key::Minus | Key::Equals | Key::Questionmark) {
                text.replace(key.name(), key.symbol_or_name())
            } else {
                text
            }
        };
        self.keys.iter().filter(|&&key| !host::keeps_key(self.modifiers, key)).map(spell).collect()
    }
}

pub(super) fn handle(context: &Context, app: &mut PanelContext) {
    // egui drops the focus on Escape and Enter before this runs, so the last frame's counts too.
    let is_typing = context.egui_wants_keyboard_input() || context.any_popup_open();
    let was_typing = context.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default("typing".into()), is_typing)
    });
    let is_in_book = app.dialogs.open == Some(Dialog::Book);
    // What is left of the keys while a dialog or a field has the others.
    let is_held = is_typing || was_typing || app.is_modal();
    let is_asked = app.is_asking();
    let is_free = |command| match command {
        _ if !is_held => true,
        Command::Quit => !is_asked,
        Command::Save | Command::SaveAs | Command::Undo | Command::Redo => is_in_book && !is_asked,
        _ => false,
    };
    let mut mode = app.view.options.mode;
    for event in context.input(|input| input.events.clone()) {
        let Event::Key { key, physical_key, pressed: true, modifiers, repeat } = event else {
            continue;
        };
        // A mode's own keys come first.
        let groups = GROUPS.iter().rev().filter(|group| match group.1 {
            When::Always => true,
            When::In(only) => only == mode,
            When::Practising => app.view.practice.topic().is_some(),
            When::Asked => app.view.practice.is_asking(),
        });
        let bindings = groups.flat_map(|group| group.2);
        let matching = bindings.filter(|binding| {
            binding.command.is_offered()
                && binding.has_key(key, physical_key)
                && modifiers.matches_logically(binding.modifiers)
        });
        if let Some(binding) = matching.min_by_key(|binding| !binding.modifiers.shift)
            && (!repeat || binding.command.repeats())
            && is_free(binding.command)
            // Ctrl and Alt together type a letter on some keyboards.
            && !(is_held && modifiers.alt)
        {
            if is_held {
                // Or a field would undo its typing a second time by itself.
                context.input_mut(|input| input.consume_key(modifiers, key));
            }
            binding.command.run(context, app);
            if let Command::SetMode(new) = binding.command {
                mode = new;
            }
        }
    }
}

impl Command {
    /// A browser closes its own tabs and names its own downloads, and only a page has an address.
    pub(super) fn is_offered(self) -> bool {
        match self {
            Self::Quit | Self::SaveAs => !IS_BROWSER,
            Self::CopyLink => IS_BROWSER,
            _ => true,
        }
    }

    /// Whether holding its key does it again. `?` and `+` can look held when they are not: egui
    /// misses their release if Shift is let go first.
    fn repeats(self) -> bool {
        use Transport::{StepBack, StepForward};
        matches!(
            self,
            Self::Transport(StepBack | StepForward)
                | Self::Walk(_)
                | Self::Practise(Practise::Point(_))
                | Self::Zoom(_)
                | Self::TextSize(_)
                | Self::Undo
                | Self::Redo
                | Self::Show(_)
        )
    }

    pub(super) fn run(self, context: &Context, app: &mut PanelContext) {
        let is_in_book = app.dialogs.open == Some(Dialog::Book);
        match self {
            Self::Save | Self::SaveAs if is_in_book => {
                app.save_plan(self == Self::SaveAs);
            }
            Self::Undo if is_in_book => app.edit_book(BookEdit::Undo),
            Self::Redo if is_in_book => app.edit_book(BookEdit::Redo),
            Self::NewMaze => app.send(Request::Load(Load::New(None))),
            Self::Open => app.dialogs.pick(Purpose::Open),
            Self::Save | Self::SaveAs => app.save_maze(self == Self::SaveAs),
            Self::CopyRecipe => copy_command(context, app),
            Self::CopyLink => copy_link(context, app),
            Self::Show(dialog) => app.dialogs.open = Some(dialog),
            Self::Quit => *app.closing = Closing::Requested,
            Self::Undo => app.send(Request::Undo),
            Self::Redo => app.send(Request::Redo),
            Self::SetMode(mode) => app.send(Request::SetMode(mode)),
            Self::Transport(transport) => app.send(Request::Transport(transport)),
            Self::Solve => app.send(Request::Solve),
            Self::Dismiss if !app.notices.0.is_empty() => app.notices.0.clear(),
            Self::Dismiss | Self::LeftPanel if *app.projector => Self::Projector.run(context, app),
            // One key too many would cost a student the score.
            Self::Dismiss if app.view.practice.is_asking() => {}
            Self::Dismiss => app.send(Request::StopSolving),
            Self::LeftPanel => app.remembered.left_panel_open ^= true,
            Self::Fit => app.framing.frame = crate::app::camera::Frame::Whole,
            Self::Zoom(factor) => app.framing.zoom_by *= factor,
            Self::LivePath => app.options.live_path ^= true,
            Self::FlowField => app.options.flow_field ^= true,
            Self::HeatMap => app.options.heat_map ^= true,
            Self::RightPanel => {
                let opens = !app.right_panel_is_open(context);
                app.remembered.right_panel_open = Some(opens);
                app.remembered.left_panel_open &= !(opens && super::context::is_narrow(context));
            }
            Self::FullScreen => {
                app.window.mode = window_mode(app.window.mode == WindowMode::Windowed);
            }
            Self::Projector => {
                *app.projector ^= true;
                app.window.mode = window_mode(*app.projector);
            }
            Self::TextSize(change) => {
                let scale = if change == 0.0 { 1.0 } else { app.remembered.text_scale + change };
                app.remembered.text_scale =
                    scale.clamp(*style::TEXT_SCALES.start(), *style::TEXT_SCALES.end());
            }
            Self::Tool(tool) => app.options.tool = tool,
            Self::Walk(heading) => app.send(Request::Walk(Move::Heading(heading))),
            Self::Hint => app.send(Request::Hint),
            Self::WalkAgain => app.send(Request::WalkAgain),
            Self::Practise(wanted) => app.send(Request::Practise(wanted)),
            Self::NewExercise => {
                app.requests
                    .extend(app.view.practice.topic().map(Load::Exercise).map(Request::Load));
            }
        }
        context.request_repaint();
    }
}

fn window_mode(is_full_screen: bool) -> WindowMode {
    if is_full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn copy_command(context: &Context, app: &mut PanelContext) {
    let Some(recipe) = &app.view.maze().recipe else {
        return app.notices.info("an opened or edited maze has no command; save it instead");
    };
    let snapshot = app.view.snapshot().without_recordings();
    // A lesson is opened in a view, and a plain maze is generated.
    let command = if snapshot.is_plain() { recipe.command() } else { snapshot.command(recipe) };
    let notice = format!("copied: {command}");
    host::copy(context, command, &notice, &mut app.notices);
}

fn copy_link(context: &Context, app: &mut PanelContext) {
    match Link::address(app.view, &platform::address()) {
        Ok(link) => host::copy(context, link, "copied a link to this screen", &mut app.notices),
        Err(error) => app.notices.error(&error),
    }
}
