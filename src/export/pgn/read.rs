//! Reading one game in PGN, as people type it. It follows the main line, and does not know chess.

use crate::clock::Side;

/// A game's tags and main line. All else is carried along as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedGame {
    /// Values keep their escapes.
    pub(super) tags: Vec<(String, String)>,
    pub(super) items: Vec<Item>,
    result: Option<&'static str>,
    /// Who moves first, and that move's number.
    pub(super) opening: Option<(Side, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Move(String),
    /// A NAG, or a sign such as `!?` or `+-` standing by itself.
    Sign(String),
    Comment(String),
    /// With its brackets.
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
        let (mut game, mut rest, mut has_moves) = (Self::default(), text.trim_start(), false);
        while let Some(first) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            let line = || before.matches('\n').count() + 1;
            let to_line_end = || rest.find('\n').unwrap_or(rest.len());
            let length = match first {
                '%' if before.is_empty() || before.ends_with('\n') => to_line_end(),
                '[' if has_moves => return Err(PgnError::SecondGame(line())),
                '[' => game.read_tag(rest).ok_or_else(|| PgnError::Tag(line()))?,
                ';' => {
                    game.items.push(Item::Comment(rest[1..to_line_end()].replace('}', ")")));
                    to_line_end()
                }
                '{' => {
                    let end = rest.find('}').ok_or_else(|| PgnError::Unclosed(line(), '{'))?;
                    game.items.push(Item::Comment(rest[1..end].into()));
                    end + 1
                }
                '(' => {
                    let length = variation_length(rest).ok_or_else(|| PgnError::Unclosed(line(), '('))?;
                    game.items.push(Item::Variation(rest[..length].into()));
                    length
                }
                _ if game.result.is_some() => return Err(PgnError::SecondGame(line())),
                _ => {
                    let ends_word = |&(_, c): &(usize, char)| c.is_whitespace() || "{}()[;$".contains(c);
                    let length =
                        rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(end, _)| end);
                    let word = &rest[..length];
                    game.read_word(word)
                        .ok_or_else(|| PgnError::NotAMove(line(), word.chars().take(20).collect()))?;
                    has_moves |= matches!(game.items.last(), Some(Item::Move(_)));
                    length
                }
            };
            rest = rest[length..].trim_start();
        }
        game.opening = game.tag("FEN").and_then(|fen| {
            let fields: Vec<_> = fen.split_whitespace().collect();
            let side = if *fields.get(1)? == "b" { Side::Black } else { Side::White };
            Some((
                side,
                fields.get(5).and_then(|number| number.parse::<u16>().ok()).map_or(1, u32::from).max(1),
            ))
        });
        if has_moves { Ok(game) } else { Err(PgnError::NoMoves) }
    }

    /// From the end of the moves or else from its tag, if the game is decided.
    pub(super) fn result(&self) -> Option<&'static str> {
        let by_tag = RESULTS.into_iter().find(|&result| self.tag("Result") == Some(result));
        [self.result, by_tag].into_iter().flatten().find(|&result| result != "*")
    }

    pub(super) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
    }

    /// Returns its length.
    fn read_tag(&mut self, text: &str) -> Option<usize> {
        let is_quote = |c| matches!(c, '"' | '“' | '”');
        let (name, rest) = text[1..].split_once(is_quote)?;
        let name = name.trim();
        let (mut value, mut escaped) = (String::new(), false);
        for (index, c) in rest.char_indices().take_while(|&(_, c)| c != '\n') {
            let after = rest[index + c.len_utf8()..].trim_start_matches([' ', '\t']);
            if is_quote(c) && !escaped && after.starts_with(']') {
                let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                self.tags.push((name.into(), value));
                return is_name.then_some(text.len() - after.len() + 1);
            }
            value.extend((c == '"' && !escaped).then_some('\\').into_iter().chain([c]));
            escaped = c == '\\' && !escaped;
        }
        None
    }

    fn read_word(&mut self, word: &str) -> Option<()> {
        let word = word.replace(['–', '—', '−'], "-").replace('…', "...").replace('½', "1/2");
        if let Some(result) =
            RESULTS.into_iter().find(|&result| result == word || result == word.replace(':', "-"))
        {
            self.result = Some(result);
            return Some(());
        }
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let word = if unnumbered.is_empty() || unnumbered.starts_with('.') {
            unnumbered.trim_start_matches('.')
        } else {
            &word
        };
        let bare = word.trim_end_matches(['+', '#', '!', '?']);
        let item = match &*bare.to_uppercase().replace('0', "O") {
            // The mark for en passant is no part of PGN.
            _ if word.is_empty() || word == "e.p." => return Some(()),
            castling @ ("O-O" | "O-O-O") => Item::Move(word.replace(bare, castling)),
            "--" => Item::Move(word.into()),
            _ if word.strip_prefix('$').is_some_and(|nag| nag.parse::<u8>().is_ok()) => {
                Item::Sign(word.into())
            }
            _ if word.chars().all(|c| "!?+-=/#±∓⩲⩱∞□".contains(c)) => Item::Sign(word.into()),
            _ => Item::Move(standard_move(bare)? + &word[bare.len()..]),
        };
        self.items.push(item);
        Some(())
    }
}

/// A move in the one spelling that chess programs read rightly: they take `nf3` or `Sf3` for a pawn's.
fn standard_move(text: &str) -> Option<String> {
    let letter = |c: char| {
        "♔♕♖♗♘♚♛♜♝♞".chars().position(|figure| figure == c).map_or(c, |index| char::from(b"KQRBN"[index % 5]))
    };
    let text: String =
        text.chars().map(letter).map(|c| if matches!(c, ':' | '×' | 'X') { 'x' } else { c }).collect();
    let (piece, rest) =
        text.split_at(usize::from(text.starts_with(['K', 'Q', 'R', 'B', 'N', 'k', 'q', 'r', 'n'])));
    let (squares, promotion) = rest.split_at(rest.rfind(|c: char| c.is_ascii_digit())? + 1);
    let promotion = match &*promotion.trim_start_matches('=').to_uppercase() {
        "" => String::new(),
        piece @ ("Q" | "R" | "B" | "N") => format!("={piece}"),
        _ => return None,
    };
    let [from @ .., b'a'..=b'h', b'1'..=b'8'] = squares.as_bytes() else { return None };
    let from = from.strip_suffix(b"x").or(from.strip_suffix(b"-")).unwrap_or(from);
    matches!(from, [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8'])
        .then(|| format!("{}{squares}{promotion}", piece.to_uppercase()))
}

/// To the bracket that closes the first, past any in comments.
fn variation_length(text: &str) -> Option<usize> {
    let (mut depth, mut comment_ends_at) = (0_usize, None);
    for (index, c) in text.char_indices() {
        match (comment_ends_at, c) {
            (Some(end), _) => comment_ends_at = Some(end).filter(|&end| end != c),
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
