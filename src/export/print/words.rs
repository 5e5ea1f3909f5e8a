//! The fixed words on a page, which can be put into any language.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::names::named_enum;

named_enum! {
    #[derive(PartialOrd, Ord)]
    pub(crate) enum Word as "word" {
        Puzzle = "puzzle",
        Level = "level",
        Answers = "answers",
        Moves = "moves",
        AnswersPage = "answers_page" | "answers-page",
        Owner = "owner",
        HowToPlay = "how_to_play" | "how-to-play",
        Example = "example",
        Notes = "notes",
        FromTo = "from_to" | "from-to",
        Start = "start",
        Goal = "goal",
        Shade = "shade",
    }
}

impl Word {
    pub(crate) fn in_english(self) -> &'static str {
        match self {
            Self::Puzzle => "Puzzle #",
            Self::Level => "Level #",
            Self::Answers => "Answers",
            Self::Moves => "# moves",
            Self::AnswersPage => "Answers begin on page #",
            Self::Owner => "This book belongs to",
            Self::HowToPlay => "How to play",
            Self::Example => "Like this",
            Self::Notes => "Notes",
            Self::FromTo => "From ● to ◆",
            Self::Start => "Start at ●",
            Self::Goal => "Reach the ◆",
            Self::Shade => "Shade the way to see a picture",
        }
    }
}

/// Those that the user has set.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Words(pub(crate) BTreeMap<Word, String>);

impl Words {
    pub(crate) fn say(&self, word: Word) -> &str {
        self.0.get(&word).map_or(word.in_english(), String::as_str)
    }

    /// The number takes the place of a `#`. Without one, it stands where it does in English.
    pub(crate) fn count(&self, word: Word, number: impl Display) -> String {
        match self.say(word) {
            "# moves" if number.to_string() == "1" => "1 move".to_owned(),
            text if text.contains('#') => text.replacen('#', &number.to_string(), 1),
            text if word.in_english().starts_with('#') => format!("{number} {text}"),
            text => format!("{text} {number}"),
        }
    }
}
