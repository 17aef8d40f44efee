//! Reading one game in PGN, as people type it. It follows the main line, and does not know chess.

use super::notation::standard_move;
use crate::clock::Side;

/// A game's tags and main line. All else is carried along as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedGame {
    /// Each name and value. The values keep their escapes.
    pub(super) tags: Vec<(String, String)>,
    pub(super) items: Vec<MovetextItem>,
    result: Option<&'static str>,
    /// Who moves first, and that move's number.
    pub(super) opening: Option<(Side, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum MovetextItem {
    Move(String),
    /// A NAG, or a sign such as `!?` or `+-` standing by itself.
    Sign(String),
    Comment(String),
    /// A side line as it was typed, with its brackets.
    Variation(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PgnError {
    #[error("line {0}: a tag is written like [White \"Name\"]")]
    Tag(usize),
    #[error("line {0}: this {1} is never closed")]
    Unclosed(usize, char),
    #[error(
        "line {0}: \"{1}\" is not a move, which is written in English letters like e4, Nxf7+ or O-O; put remarks in {{braces}}"
    )]
    NotAMove(usize, String),
    #[error("line {0}: a second game begins here; give a file with just one")]
    SecondGame(usize),
    #[error("it has no moves, which are written like 1. e4 e5 2. Nf3")]
    NoMoves,
}

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

impl TypedGame {
    pub fn read(text: &str) -> Result<Self, PgnError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut game = Self::default();
        let mut rest = text.trim_start();
        let mut has_moves = false;
        while let Some(first) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            let line = || before.matches('\n').count() + 1;
            let to_line_end = || rest.find('\n').unwrap_or(rest.len());
            let length = match first {
                '%' if before.is_empty() || before.ends_with('\n') => to_line_end(),
                '[' if has_moves => return Err(PgnError::SecondGame(line())),
                '[' => game.read_tag(rest).ok_or_else(|| PgnError::Tag(line()))?,
                ';' => {
                    game.items.push(MovetextItem::Comment(rest[1..to_line_end()].replace('}', ")")));
                    to_line_end()
                }
                '{' => {
                    let end = rest.find('}').ok_or_else(|| PgnError::Unclosed(line(), '{'))?;
                    game.items.push(MovetextItem::Comment(rest[1..end].into()));
                    end + 1
                }
                '(' => {
                    let length = variation_length(rest).ok_or_else(|| PgnError::Unclosed(line(), '('))?;
                    game.items.push(MovetextItem::Variation(rest[..length].into()));
                    length
                }
                _ if game.result.is_some() => return Err(PgnError::SecondGame(line())),
                _ => {
                    let length = word_length(rest);
                    let word = &rest[..length];
                    game.read_word(word)
                        .ok_or_else(|| PgnError::NotAMove(line(), word.chars().take(20).collect()))?;
                    has_moves |= matches!(game.items.last(), Some(MovetextItem::Move(_)));
                    length
                }
            };
            rest = rest[length..].trim_start();
        }
        game.opening = game.tag("FEN").and_then(opening_in_fen);
        if has_moves { Ok(game) } else { Err(PgnError::NoMoves) }
    }

    /// A decided game's result, from the end of the moves or else from its tag.
    pub(super) fn result(&self) -> Option<&'static str> {
        let by_tag = RESULTS.into_iter().find(|&result| self.tag("Result") == Some(result));
        [self.result, by_tag].into_iter().flatten().find(|&result| result != "*")
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
    }

    /// Reads the tag that the text begins with, and returns its length.
    fn read_tag(&mut self, text: &str) -> Option<usize> {
        let is_quote = |c| matches!(c, '"' | '“' | '”');
        let (name, rest) = text[1..].split_once(is_quote)?;
        let name = name.trim();
        let mut value = String::new();
        let mut escaped = false;
        for (index, c) in rest.char_indices().take_while(|&(_, c)| c != '\n') {
            let after = rest[index + c.len_utf8()..].trim_start_matches([' ', '\t']);
            if is_quote(c) && !escaped && after.starts_with(']') {
                let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                self.tags.push((name.into(), value));
                return is_name.then_some(text.len() - after.len() + 1);
            }
            if c == '"' && !escaped {
                value.push('\\');
            }
            value.push(c);
            escaped = c == '\\' && !escaped;
        }
        None
    }

    /// Reads a result, or a move or a sign with any number before it. `None` if the word is none of those.
    fn read_word(&mut self, word: &str) -> Option<()> {
        let word = word.replace(['–', '—', '−'], "-").replace('…', "...").replace('½', "1/2");
        if let Some(result) = RESULTS.into_iter().find(|&result| result == word.replace(':', "-")) {
            self.result = Some(result);
            return Some(());
        }
        let word = without_move_number(&word);
        // The mark for en passant is no part of PGN.
        if word.is_empty() || word == "e.p." {
            return Some(());
        }
        self.items.push(match standard_move(word) {
            Some(spelt) => MovetextItem::Move(spelt),
            None if is_sign(word) => MovetextItem::Sign(word.into()),
            None => return None,
        });
        Some(())
    }
}

fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.is_empty() || after_digits.starts_with('.') {
        after_digits.trim_start_matches('.')
    } else {
        word
    }
}

fn is_sign(word: &str) -> bool {
    let is_nag = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
    is_nag || word.chars().all(|c| "!?+-=/#±∓⩲⩱∞□".contains(c))
}

/// Who moves first from a position, and that move's number.
fn opening_in_fen(fen: &str) -> Option<(Side, u32)> {
    let fields: Vec<_> = fen.split_whitespace().collect();
    let side = if *fields.get(1)? == "b" { Side::Black } else { Side::White };
    let number = fields.get(5).and_then(|number| number.parse::<u16>().ok()).unwrap_or(1);
    Some((side, number.max(1).into()))
}

/// The length of the word that the text begins with, which is at least one character.
fn word_length(text: &str) -> usize {
    let ends_word = |&(_, c): &(usize, char)| c.is_whitespace() || "{}()[;$".contains(c);
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(end, _)| end)
}

/// The length up to the bracket that closes the first one. Brackets in comments do not count.
fn variation_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut comment_ends_at = None;
    for (index, c) in text.char_indices() {
        match (comment_ends_at, c) {
            (Some(end), _) if c == end => comment_ends_at = None,
            (None, '{') => comment_ends_at = Some('}'),
            (None, ';') => comment_ends_at = Some('\n'),
            (None, '(') => depth += 1,
            (None, ')') if depth == 1 => return Some(index + 1),
            (None, ')') => depth -= 1,
            _ => {}
        }
    }
    None
}
