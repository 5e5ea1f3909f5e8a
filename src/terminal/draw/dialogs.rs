//! Drawing what opens over the maze: lists, questions, the help, and messages.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, List, ListState, Padding, Paragraph, Wrap};

use crate::lesson::practice::Topic;
use crate::maze::Algorithm;
use crate::message::{Control, printable};
use crate::names::Named;
use crate::settings::Offer;
use crate::solve::Solver;
use crate::terminal::keys::KEYS;
use crate::terminal::popup::Popup;
use crate::terminal::ui::Ui;
use crate::terminal::wrap::wrapped;

const WIDTH: u16 = 66;
const LIST_WIDTH: u16 = 25;
const LIST_HEIGHT: u16 = 12;

pub(super) fn draw(ui: &Ui, dialog: &Popup, frame: &mut Frame) {
    let mut open = |title, keys, height| window(ui, title, keys, height, frame);
    match dialog {
        Popup::Help => {
            let area = open("Keys", "Esc close", KEYS.len() as u16);
            let line = |&(key, _, meaning): &(_, _, &'static str)| {
                let key = Span::styled(format!("{key:<11}"), ui.colours.accent());
                Line::from_iter([key, meaning.into()])
            };
            frame.render_widget(KEYS.iter().map(line).collect::<Text>(), area);
        }
        &Popup::Generators(cursor) => {
            let area = open("Generator", "↑ ↓ choose  Enter generate  Esc close", LIST_HEIGHT);
            let misfit = |algorithm| ui.recipe_with(algorithm).misfit();
            let item = |algorithm: Algorithm| {
                let title = Line::from(algorithm.about().title);
                if misfit(algorithm).is_some() { title.dim() } else { title }
            };
            let about = misfit(cursor).unwrap_or_else(|| cursor.about().summary.to_owned());
            list(cursor, item, &about, area, frame);
        }
        Popup::Solvers { cursor, racing } => {
            let keys = "↑ ↓ choose  Space add to a race  Enter solve  Esc close";
            let area = open("Solver", keys, LIST_HEIGHT);
            let item = |solver: Solver| {
                let tick = [" ", "x", "2", "3", "4"]
                    [racing.iter().filter(|spec| spec.solver == solver).count()];
                Line::from(format!("[{tick}] {}", solver.about().title))
            };
            let meaning = cursor.estimate_meaning(ui.view().maze());
            let tuning = meaning.map(|meaning| format!("\n{meaning}\n← → weight  h heuristic"));
            let about = cursor.about().summary.to_owned() + &tuning.unwrap_or_default();
            list(cursor.solver, item, &about, area, frame);
        }
        &Popup::Practice(cursor) => {
            let mut items: Vec<_> = Topic::usual()
                .map(|topic| format!("A fresh exercise: {}", topic.title()))
                .collect();
            items.push("The run on screen, from this step".to_owned());
            let area = open("Practice", "↑ ↓ choose  Enter begin  Esc close", items.len() as u16);
            render_list(items.into_iter().map(Line::from), Some(cursor), area, frame);
        }
        Popup::Open(name) => {
            let area = open("Open", "Enter open  Esc close", 2);
            prompt(name, "", "A maze as text, a matrix, a picture or JSON", area, frame);
        }
        Popup::Save(name) => {
            let area = open("Save as", "Enter save  Esc close", 2);
            let hint = "json keeps everything; or txt, csv, png, svg, pdf, gif, tmx";
            prompt(name, &ui.default_name(), hint, area, frame);
        }
        &Popup::Recovery(cursor) => {
            let keys = "Enter restore  d discard  u undo that  l leave for later";
            let offers = &ui.recovery.offers;
            let area = open("Unsaved work", keys, offers.len().min(LIST_HEIGHT.into()) as u16);
            let item = |offer: &Offer| match printable(&offer.describe()) {
                text if offer.is_discarded => Line::from(format!("Discarded: {text}")).dim(),
                text => Line::from(text),
            };
            render_list(offers.iter().map(item), Some(cursor), area, frame);
        }
        Popup::Conflict(name) => {
            let area = open("Changed on disk", "y replace it  n keep it", 3);
            let question = format!(
                "{name} has changed on disk since it was opened or saved here. Replace it?"
            );
            let question = Paragraph::new(printable(&question)).wrap(Wrap { trim: true });
            frame.render_widget(question, area);
        }
        Popup::Overwrite(path) => {
            let area = open("Save as", "y replace it  n keep it", 2);
            let question = printable(&format!("{} exists. Replace it?", path.display()));
            frame.render_widget(Paragraph::new(question).wrap(Wrap { trim: true }), area);
        }
    }
}

/// This view sets how files are read only when it starts.
pub(super) fn control_name(control: &Control) -> String {
    match control {
        Control::Start | Control::Goal => "Tab".to_owned(),
        other => format!("starting with {}", other.flag()),
    }
}

/// At the foot of `body`, until the next key.
pub(super) fn message(text: &str, body: Rect, frame: &mut Frame) {
    let lines = wrapped(&printable(text), body.width.saturating_sub(2));
    let height = lines.len().min(body.height.into()) as u16;
    let [_, area] = Layout::vertical([Fill(1), Length(height)]).areas(body);
    let text: Text = lines.into_iter().map(|line| format!(" {line}")).collect();
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(text).reversed(), area);
}

/// Draws a frame in the middle of the screen, and gives its inside.
fn window(ui: &Ui, title: &str, keys: &str, height: u16, frame: &mut Frame) -> Rect {
    let area = frame.area().centered(Length(WIDTH), Length(height + 2));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(Span::styled(format!(" {title} "), ui.colours.accent()))
        .title_bottom(Line::from(format!(" {keys} ")).centered());
    let inside = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    inside
}

/// Every `T`, with the words about the one under the cursor beside them.
fn list<T: Named>(
    cursor: T,
    item: impl Fn(T) -> Line<'static>,
    about: &str,
    area: Rect,
    frame: &mut Frame,
) {
    let [left, right] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(1).areas(area);
    let selected = T::ALL.iter().position(|&value| value == cursor);
    render_list(T::ALL.iter().map(|&value| item(value)), selected, left, frame);
    frame.render_widget(Paragraph::new(about).wrap(Wrap { trim: true }), right);
}

fn render_list(
    items: impl Iterator<Item = Line<'static>>,
    selected: Option<usize>,
    area: Rect,
    frame: &mut Frame,
) {
    let list = List::new(items).highlight_symbol("> ").highlight_style(Style::new().reversed());
    frame.render_stateful_widget(list, area, &mut ListState::default().with_selected(selected));
}

/// The end of what has been typed, or else what stands in for it.
fn prompt(typed: &str, default: &str, hint: &str, area: Rect, frame: &mut Frame) {
    let mut shown = typed;
    while !shown.is_empty() && Span::from(shown).width() >= area.width.into() {
        shown = &shown[shown.ceil_char_boundary(1)..];
    }
    let name = if typed.is_empty() { default.dim() } else { shown.into() };
    frame.render_widget(Text::from_iter([name, hint.dim()]), area);
    if !area.is_empty() {
        frame.set_cursor_position((area.x + Span::from(shown).width() as u16, area.y));
    }
}
