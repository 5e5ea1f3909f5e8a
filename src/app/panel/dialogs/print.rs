//! The rows that the forms for a page, a worksheet and a book share.

use bevy_egui::egui::{DragValue, TextEdit};

use super::layout::{auto_or, list, row, switch};
use crate::app::panel::prelude::*;
use crate::export::picture::{ArtSource, ClipArt, EndPicture, EndPictures};
use crate::export::print::{PageLayout, PageSize};
use crate::maze::End;

pub(super) fn layout(ui: &mut Ui, layout: &mut PageLayout) {
    text(ui, ("Title", "Printed at the top"), &mut layout.title);
    page(ui, &mut layout.page);
    small_print(ui, layout);
}

pub(super) fn small_print(ui: &mut Ui, layout: &mut PageLayout) {
    let tip = "The command that makes each maze again";
    switch(ui, &mut layout.show_recipe, "Small print", tip);
}

pub(super) fn text(ui: &mut Ui, (name, tip): (&str, &str), text: &mut String) {
    let field = TextEdit::singleline(text).desired_width(f32::INFINITY);
    row(ui, name, |ui| named(ui.add(field), name).on_hover_text(tip));
}

pub(super) fn page(ui: &mut Ui, page: &mut PageSize) {
    let id = ui.id().with("page error");
    let mut error: Option<(PageSize, String)> = ui.data_mut(|data| data.remove_temp(id)).flatten();
    row(ui, "Page", |ui| {
        let tip = "Any size, as in 8.5x11in, 50 x 70 cm or a4-landscape";
        match field(ui, ("Page size", tip), &page.to_string(), 96.0)
            .map(|text| text.parse::<PageSize>())
        {
            Some(Ok(size)) => (*page, error) = (size, None),
            Some(Err(reason)) => error = Some((*page, reason.to_string())),
            None => {}
        }
        if button(ui, true, "Turn", "Swap the width and the height") {
            *page = page.turned();
        }
        let choices = PageSize::usual()
            .map(|(size, purpose)| Choice::new(size, format!("{size} {purpose}"), ""));
        choose(ui, ("Page", "The usual sizes of paper, books and posters"), page, choices);
    });
    if let Some(error) = error.filter(|(kept, _)| kept == page) {
        error_text(ui, &error.1);
        ui.data_mut(|data| data.insert_temp(id, Some(error)));
    }
}

pub(super) fn wall(ui: &mut Ui, wall: &mut Option<f32>) {
    auto_or(ui, ("Walls", "Their thickness"), (wall, 1.0), |wall| {
        DragValue::new(wall)
            .range(0.3..=10.0)
            .clamp_existing_to_range(false)
            .speed(0.05)
            .suffix(" mm")
    });
}

/// Gives the end whose picture is to come from a file.
pub(super) fn pictures(ui: &mut Ui, pictures: &mut EndPictures) -> Option<End> {
    const FROM_FILE: &str = "from a file…";
    let mut asking = None;
    for (end, name) in End::BOTH.into_iter().zip(["Start picture", "Goal picture"]) {
        let picture = &mut pictures[end as usize];
        let mut chosen = picture.as_ref().map(|picture| picture.source.clone());
        let own = picture.as_ref().and_then(EndPicture::file).map(|file| {
            Choice::new(chosen.clone(), file.file_name().unwrap_or_default().display(), "")
        });
        let built_in = |&art| Choice::new(Some(ArtSource::BuiltIn(art)), art, "");
        let mut choices = vec![Choice::new(None, "none", "")];
        choices.extend(ClipArt::ALL.iter().map(built_in).chain(own));
        let from_file = Some(ArtSource::File(FROM_FILE.into()));
        choices.push(Choice::new(from_file, FROM_FILE, PICTURE_FILES));
        if list(ui, (name, "It stands beside the maze"), &mut chosen, choices) {
            match chosen {
                None => *picture = None,
                Some(ArtSource::BuiltIn(art)) => *picture = EndPicture::built_in(art).ok(),
                Some(ArtSource::File(_)) => asking = Some(end),
            }
        }
    }
    asking
}
