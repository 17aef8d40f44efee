//! One chess move as people type it, and as PGN spells it.

/// A move in the one spelling that chess programs read rightly: they take `nf3` or `Sf3` for a pawn's.
///
/// `None` if the text is no move. A closing `+`, `#`, `!` or `?` is kept.
pub(super) fn standard_move(typed: &str) -> Option<String> {
    let bare = typed.trim_end_matches(['+', '#', '!', '?']);
    let marks = &typed[bare.len()..];
    let spelt = match &*bare.to_uppercase().replace('0', "O") {
        // Castling, and the null move.
        special @ ("O-O" | "O-O-O" | "--") => special.to_owned(),
        _ => move_to_a_square(bare)?,
    };
    Some(spelt + marks)
}

fn move_to_a_square(typed: &str) -> Option<String> {
    let text: String = typed.chars().map(standard_character).collect();
    // A small `b` is a pawn's file, and never a bishop.
    let has_piece = text.starts_with(['K', 'Q', 'R', 'B', 'N', 'k', 'q', 'r', 'n']);
    let (piece, rest) = text.split_at(if has_piece { 1 } else { 0 });
    let last_rank = rest.rfind(|c: char| c.is_ascii_digit())?;
    let (squares, promotion) = rest.split_at(last_rank + 1);
    let promotion = match &*promotion.trim_start_matches('=').to_uppercase() {
        "" => String::new(),
        piece @ ("Q" | "R" | "B" | "N") => format!("={piece}"),
        _ => return None,
    };
    are_squares(squares).then(|| format!("{}{squares}{promotion}", piece.to_uppercase()))
}

/// Whether the text is a square, perhaps after the file, rank or square that the piece comes from.
fn are_squares(text: &str) -> bool {
    let [from @ .., b'a'..=b'h', b'1'..=b'8'] = text.as_bytes() else { return false };
    let from = from.strip_suffix(b"x").or(from.strip_suffix(b"-")).unwrap_or(from);
    matches!(from, [] | [b'a'..=b'h' | b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8'])
}

/// Turns a figurine into its letter, and any sign for a capture into `x`.
fn standard_character(c: char) -> char {
    match c {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        ':' | '×' | 'X' => 'x',
        other => other,
    }
}
