//! The book's settings, and those of each section.

use bevy_egui::egui::{DragValue, TextEdit};

use crate::app::panel::dialogs::layout::{list, row, switch};
use crate::app::panel::dialogs::print;
use crate::app::panel::dialogs::state::{BookFile, Purpose};
use crate::app::panel::prelude::*;
use crate::appearance::WallStyle;
use crate::book::{Book, Mix, Printer, Puzzle, Section};
use crate::export::print::{Readers, Word};
use crate::generate::fresh_seed;
use crate::import::open_mask;
use crate::limits;
use crate::maze::{Level, Mask, Outline, Recipe, Shape};

/// What is done once the form's own edits are in the book.
enum Afterwards {
    Pick(BookFile),
    ShowPuzzle(usize),
    MakePuzzles,
    /// A puzzle of the typed words, or one whose solution shows them.
    AddWords {
        reveals: bool,
    },
    Remake(usize, Box<Recipe>),
}

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let form = &mut app.dialogs.book;
    let both = [
        (false, "Book", "The title, the pages and the printer"),
        (true, "Sections", "The puzzles and their pictures"),
    ];
    if let Some(tab) = tabs(ui, form.shows_sections, &both) {
        (form.shows_sections, form.puzzle) = (tab, None);
    }
    let mut book = app.view.book.book().clone();
    form.section = form.section.min(book.sections.len() - 1);
    let afterwards = match form.puzzle.and_then(|index| Some((index, book.puzzle_mut(index)?))) {
        Some((index, puzzle)) => {
            ui.strong(format!("Settings of puzzle {}", index + 1));
            let wanted = super::puzzle::settings(ui, puzzle);
            form.puzzle.take_if(|_| button(ui, true, "Done", "Back to the book's settings"));
            wanted.map(|recipe| Afterwards::Remake(index, recipe.into()))
        }
        None if form.shows_sections => sections(ui, app, &mut book),
        None => matter(ui, &mut book),
    };

    let (form, widget) =
        (&mut app.dialogs.book, ui.ctx().dragged_id().or(ui.memory(egui::Memory::focused)));
    let continues = form.editing.is_some() && form.editing == widget;
    let is_changed = book != *app.view.book.book();
    form.editing = widget.filter(|_| continues || is_changed);
    let [first_puzzle, next_puzzle] = [0, 1].map(|more| book.first_puzzle(form.section + more));
    if is_changed {
        app.book_edits.push(BookEdit::Set { book: Box::new(book), continues });
    }
    match afterwards {
        Some(Afterwards::Pick(file)) => app.dialogs.pick(Purpose::ForBook(file)),
        Some(Afterwards::ShowPuzzle(puzzle)) => form.preview.turn_to_puzzle(puzzle),
        Some(Afterwards::MakePuzzles) => {
            let (index, count) = (form.section, form.count);
            form.preview.turn_to_puzzle(first_puzzle);
            app.edit_book(BookEdit::change(move |book, progress| {
                book.sections[index].fill(count, fresh_seed(), &book.layout, progress)
            }));
        }
        Some(Afterwards::AddWords { reveals }) => {
            let (index, words) = (form.section, format!("{}{}", Mask::WORDS, form.name));
            form.preview.turn_to_puzzle(next_puzzle);
            app.edit_book(BookEdit::change(move |book, progress| {
                let mask = open_mask(words.as_ref())?;
                book.sections[index].add((mask, reveals), fresh_seed(), &book.layout, progress)
            }));
        }
        Some(Afterwards::Remake(puzzle, recipe)) => {
            app.edit_book(BookEdit::change(move |book, progress| {
                book.remake(puzzle, *recipe, progress)
            }));
        }
        None => {}
    }
}

fn matter(ui: &mut Ui, book: &mut Book) -> Option<Afterwards> {
    print::text(
        ui,
        ("Title", "On the first page, and at the foot of the others"),
        &mut book.layout.title,
    );
    print::text(ui, ("Subtitle", "Under the title"), &mut book.subtitle);
    print::text(ui, ("Author", "On the title page"), &mut book.author);
    for (name, text) in
        [("Copyright", &mut book.copyright), ("Instructions", &mut book.instructions)]
    {
        let field = TextEdit::multiline(text).desired_rows(2).desired_width(f32::INFINITY);
        row(ui, name, |ui| {
            named(ui.add(field), name).on_hover_text("It has its own page, unless it is empty")
        });
    }
    print::page(ui, &mut book.layout.page);
    let readers = Readers::ALL.iter().map(|&readers| Choice::new(readers, readers.label(), ""));
    list(
        ui,
        ("Readers", "It sets the narrowest corridor and the headings"),
        &mut book.layout.readers,
        readers,
    );
    let rules = "Black and white, with the margins and the page count held to its rules";
    let printers =
        [Choice::new(None, "any", ""), Choice::new(Some(Printer::Kdp), "Amazon KDP", rules)];
    list(ui, ("Printer", "Whose rules the book keeps"), &mut book.printer, printers);
    print::wall(ui, &mut book.layout.wall);
    let wants_font = row(ui, "Font", |ui| {
        let wants_font = button(ui, true, "Choose…", "A TrueType or OpenType file");
        if let Some(font) = &book.layout.font {
            let name = font.path.file_name().unwrap_or_default().display().to_string();
            book.layout.font.take_if(|_| button(ui, true, "Reset", "Use the built-in fonts"));
            ui.add(Label::new(name).truncate());
        }
        wants_font
    });
    let tip = "Print nothing behind a puzzle, where a felt pen would show through";
    switch(ui, &mut book.blank_backs, "Blank backs", tip);
    print::small_print(ui, &mut book.layout);
    let wants_picture = row(ui, "Cover", |ui| {
        let wants_picture = button(ui, true, "Own picture…", "For the front, in place of a maze");
        book.cover_picture.take_if(|_| button(ui, true, "Use a maze", "In place of your picture"));
        wants_picture
    });
    ui.collapsing("Words in another language", |ui| {
        for &word in Word::ALL {
            let mut text = book.layout.words.say(word).to_owned();
            print::text(ui, (word.in_english(), "A # stands for the number"), &mut text);
            book.layout.words.0.insert(word, text);
        }
        book.layout.words.0.retain(|word, text| text != word.in_english());
    });
    let wanted = [(wants_font, BookFile::Font), (wants_picture, BookFile::CoverPicture)];
    wanted.into_iter().find(|it| it.0).map(|it| Afterwards::Pick(it.1))
}

fn sections(ui: &mut Ui, app: &mut PanelContext, book: &mut Book) -> Option<Afterwards> {
    let form = &mut app.dialogs.book;
    let mut afterwards = section_list(ui, book, &mut form.section);
    let next = book.first_puzzle(form.section + 1);
    let section = &mut book.sections[form.section];
    print::text(
        ui,
        ("Section title", "It has its own page, unless it is empty"),
        &mut section.title,
    );
    if let Some(end) = print::pictures(ui, &mut section.pictures) {
        afterwards = Some(Afterwards::Pick(BookFile::Picture(end)));
    }
    switch(
        ui,
        &mut section.varies_pictures,
        "Varied pictures",
        "Where it has none of its own, each puzzle gets another pair",
    );
    row(ui, "On a page", |ui| {
        for per_page in [1, 2, 4] {
            radio(ui, &mut section.per_page, per_page, &per_page.to_string(), "Puzzles on a page");
        }
    });
    if row(ui, "", |ui| button(ui, true, "Add the maze on screen", "At the end of this section")) {
        section.puzzles.push(Puzzle::of(&app.view.document().maze));
        afterwards = Some(Afterwards::ShowPuzzle(next));
    }
    print::text(ui, ("Name or word", "For a puzzle at the end of this section"), &mut form.name);
    ui.horizontal_wrapped(|ui| {
        let uses = [
            (false, "Add it as a maze", "In the shape of its letters"),
            (true, "Hide it", "A maze whose solution spells it"),
        ];
        for (reveals, text, tip) in uses {
            if button(ui, !form.name.trim().is_empty(), text, tip) {
                afterwards = Some(Afterwards::AddWords { reveals });
            }
        }
        if button(ui, true, "Hide a picture…", "A maze whose solution draws it") {
            afterwards = Some(Afterwards::Pick(BookFile::HiddenPicture));
        }
    });
    ui.separator();
    ui.strong("New puzzles for this section");
    if mix(ui, &mut section.mix) {
        afterwards = Some(Afterwards::Pick(BookFile::Mask));
    }
    row(ui, "Puzzles", |ui| {
        ui.add(DragValue::new(&mut form.count).range(1..=limits::BOOK_PUZZLES))
            .on_hover_text("How many to make");
        if button(
            ui,
            true,
            "Make the puzzles",
            "They replace this section's, but for those that you added or changed",
        ) {
            afterwards = Some(Afterwards::MakePuzzles);
        }
    });
    afterwards
}

fn section_list(ui: &mut Ui, book: &mut Book, chosen: &mut usize) -> Option<Afterwards> {
    let before = *chosen;
    let choices = book.sections.iter().enumerate().map(|(index, section)| {
        let puzzles = counted(section.puzzles.len() as u64, "puzzle");
        Choice::new(index, format!("{}. {} ({puzzles})", index + 1, section.title), "")
    });
    ui.horizontal(|ui| choose(ui, ("Section", "The section to change"), chosen, choices));
    ui.horizontal_wrapped(|ui| {
        let count = book.sections.len();
        if button(ui, true, "Add a section", "After this one") {
            *chosen += 1;
            book.sections.insert(*chosen, Section::default());
        }
        for (other, text) in [(before.wrapping_sub(1), "Move up"), (before + 1, "Move down")] {
            if button(ui, other < count, text, "Swap this section with its neighbour") {
                book.sections.swap(before, other);
                *chosen = other;
            }
        }
        if button(ui, count > 1, "Delete", "Take out this section and its puzzles") {
            book.sections.remove(before);
            *chosen = before.min(count - 2);
        }
    });
    (*chosen != before).then(|| Afterwards::ShowPuzzle(book.first_puzzle(*chosen)))
}

/// Tells whether a mask is to come from a file.
fn mix(ui: &mut Ui, mix: &mut Mix) -> bool {
    row(ui, "Difficulty", |ui| {
        let tip = "From 1 for small children to 10 for adults";
        let shown @ [mut first, mut last] = mix.levels.unwrap_or(Mix::USUAL_LEVELS);
        ui.add(DragValue::new(&mut first).speed(0.05).range(Level::ALL)).on_hover_text(tip);
        ui.label("rising to");
        ui.add(DragValue::new(&mut last).speed(0.05).range(first..=*Level::ALL.end()))
            .on_hover_text(tip);
        if [first, last] != shown {
            mix.levels = Some([first, last]);
        }
    });
    let styles = WallStyle::ALL.iter().map(|&style| (style, style.name().to_owned()));
    row(ui, "Walls", |ui| ticks(ui, &mut mix.styles, styles));
    row(ui, "Weave", |ui| {
        let percent = DragValue::new(&mut mix.weave).range(0..=100).suffix("%");
        named(ui.add(percent), "Weave")
            .on_hover_text("How often the passages of square mazes cross");
    });
    let shapes = Shape::ALL.iter().map(|&shape| (shape, shape.name().to_owned()));
    row(ui, "Shapes", |ui| ticks(ui, &mut mix.shapes, shapes));
    let own =
        mix.masks.iter().flatten().filter(|mask| matches!(mask, Mask::Bitmap { .. })).cloned();
    let masks = Outline::ALL.iter().map(|&outline| Mask::BuiltIn(outline)).chain(own);
    let name = |mask: Mask| (Some(mask.clone()), Mask::bare(&mask.short_name()).to_owned());
    let masks: Vec<_> =
        [(None, "rectangle".to_owned())].into_iter().chain(masks.map(name)).collect();
    row(ui, "Outlines", |ui| ticks(ui, &mut mix.masks, masks.into_iter()));
    row(ui, "", |ui| {
        button(ui, true, "Add an outline…", &format!("{PICTURE_FILES} of clip art or a silhouette"))
    })
}

fn ticks<T: PartialEq>(ui: &mut Ui, ticked: &mut Vec<T>, all: impl Iterator<Item = (T, String)>) {
    ui.horizontal_wrapped(|ui| {
        for (value, name) in all {
            let mut is_ticked = ticked.contains(&value);
            if checkbox(ui, &mut is_ticked, &name, "The puzzles take turns through what is ticked")
            {
                ticked.retain(|other| *other != value);
                ticked.extend(is_ticked.then_some(value));
            }
        }
    });
}
