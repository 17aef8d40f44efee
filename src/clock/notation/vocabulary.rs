//! The words and signs of the notation.

/// What a word, phrase or sign means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Slash,
    Plus,
    /// Joins a bonus on, as a plus does, but does not by itself make a number one.
    With,
    And,
    Comma,
    Semicolon,
    Then,
    Times,
    /// US Chess's `G` and `SD`.
    Game,
    Moves,
    Stones,
    Periods,
    Increment,
    Delay,
    Bronstein,
    PerMove,
    FromStart,
    FromMove,
    AfterMove,
    Hourglass,
    ByoYomi,
    Canadian,
    Up,
}

/// Spellings with their parts set apart by spaces. `None` marks filler. The longest match wins.
pub(super) const PHRASES: &[(Option<Word>, &[&str])] = &[
    (Some(Word::Slash), &["/", "⁄", "∕"]),
    (Some(Word::Plus), &["+", "＋", "|", "plus"]),
    (Some(Word::With), &["with", "w /"]),
    (Some(Word::And), &["and", "&"]),
    (Some(Word::AfterMove), &["after move"]),
    (Some(Word::Comma), &[","]),
    (Some(Word::Semicolon), &[";"]),
    (Some(Word::Then), &["then", "followed by", "thereafter", "→"]),
    (Some(Word::Times), &["x", "×", "*"]),
    (Some(Word::Game), &["g", "sd", "game"]),
    (Some(Word::Moves), &["move", "moves"]),
    (Some(Word::Stones), &["stone", "stones"]),
    (Some(Word::Periods), &["period", "periods"]),
    (
        Some(Word::Increment),
        &["inc", "incr", "increment", "increments", "fischer", "bonus", "added", "addition"],
    ),
    (Some(Word::Delay), &["d", "delay", "td"]),
    (Some(Word::Bronstein), &["b", "bronstein"]),
    (Some(Word::PerMove), &["per move", "/ move", "a move", "each move", "every move", "per turn", "/ turn"]),
    (
        Some(Word::FromStart),
        &["from move one", "from the first move", "from first move", "from the start", "throughout"],
    ),
    (Some(Word::FromMove), &["from move", "at move", "on move", "from move no", "from move number"]),
    (Some(Word::Hourglass), &["hourglass", "hour glass", "sandclock", "sandglass"]),
    (Some(Word::ByoYomi), &["byoyomi", "byo yomi", "byo", "japanese"]),
    (Some(Word::Canadian), &["canadian", "canadian byoyomi", "canadian byo yomi"]),
    (Some(Word::Up), &["up", "count up", "stopwatch", "no limit", "unlimited"]),
    (None, &["/ game", "per game", "the game", "whole game", "entire game", "of game", "for game"]),
    (None, &["per player", "/ player", "per side", "/ side", "each side", "each", "player"]),
    (None, &["all moves", "all the moves", "remaining moves", "of the moves", "/ rest", "/ all", "/ end"]),
    (None, &["rest", "remainder", "remaining", "all", "finish", "complete", "sudden death", "ko", "k o"]),
    (None, &["a", "an", "the", "for", "in", "of", "to", "is", "first", "next", "last", "more", "further"]),
    (None, &["additional", "extra", "starting", "beginning", "time", "control", "main", "simple", "us"]),
    (None, &["no increment", "no delay", "quickplay", "quick play"]),
    (None, &["overtime", "repeating", "cumulative", "blitz", "rapid", "classical", "bullet", "(", ")"]),
];
