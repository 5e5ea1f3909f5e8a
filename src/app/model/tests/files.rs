use super::*;
use crate::formats::{ExportOptions, Format};
use crate::tiles::{Strip, StripSource};

impl Headless {
    /// For what the thread that watches a file does in its own time.
    fn wait_for(&mut self, test: impl Fn(&Self) -> bool) {
        assert!((0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.rest();
            test(self)
        }));
    }
}

#[test]
fn edits_are_saved_and_opened_whole_and_a_failed_open_leaves_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, broken] = ["maze.json", "broken.txt"].map(|name| folder.path().join(name));
    let mut app = standing(Recipe::new(8, 8));
    app.draw(Tool::Slow, [0.5, 0.5], [7.5, 7.5]);
    let edited = app.maze().clone();
    assert!(app.get::<Current>().document().unsaved);
    app.obey(Order::Save(saved.clone()));
    assert!(!app.get::<Current>().document().unsaved);

    app.obey(Order::NewMaze);
    app.obey(Order::Open(saved.clone()));
    let options = Box::new(ExportOptions { format: Format::Json, ..default() });
    app.obey(Order::Export {
        path: folder.path().join("copy.json"),
        options,
        with_solution: false,
    });
    assert_eq!(
        app.get::<Current>().document().path,
        Some(saved),
        "Save goes to the file that was opened"
    );
    assert_eq!(app.maze(), &edited);
    std::fs::write(&broken, "no maze here").unwrap();
    app.obey(Order::Open(broken));
    assert!(matches!(app.errors()[..], [error] if error.contains("broken.txt")));
    assert_eq!(app.maze(), &edited);
}

#[test]
fn a_failed_save_says_so_and_leaves_the_edits_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = standing(Recipe::new(8, 8));
    app.draw(Tool::Slow, [0.5, 0.5], [0.5, 0.5]);
    app.obey(Order::Save(folder.path().join("missing/maze.json")));
    assert!(app.errors()[0].starts_with("cannot write") && app.get::<Current>().document().unsaved);
}

#[test]
fn a_strip_is_loaded_again_when_it_is_saved_and_half_a_file_does_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("strip.png");
    let order = Order::SetTiles(StripSource::File { path: path.clone(), order: None });
    Strip::template(6, 16).unwrap().save(&path).unwrap();
    let mut app = standing(Recipe::new(8, 8));
    app.obey(order.clone());

    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    app.obey(order);
    assert_eq!((app.errors().len(), app.get::<Tiles>().strip.tile_size), (1, 16));

    Strip::template(16, 24).unwrap().save(&path).unwrap();
    app.wait_for(|app| app.get::<Tiles>().strip.tile_size == 24);
    assert!(app.errors().is_empty());

    image::RgbImage::new(70, 10).save(&path).unwrap();
    app.wait_for(|app| app.errors().iter().any(|error| error.contains("60x10")));
    assert_eq!(app.get::<Tiles>().strip.tile_size, 24);
    app.assert_in_step();
}
