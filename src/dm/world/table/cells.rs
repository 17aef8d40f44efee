//! Telling what a spreadsheet's cell holds.

use super::roll_range::RollRange;

/// How month names begin in English, German and French.
const MONTHS: [&str; 19] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mär", "mrz", "mai",
    "okt", "dez", "fév", "avr",
];

/// Whether a cell is a roll, or the date that a spreadsheet has made of one.
pub(super) fn is_roll(cell: &str) -> bool {
    cell.parse::<RollRange>().is_ok() || is_date(cell)
}

/// Whether a cell is what a spreadsheet makes of `1-3`: `3-Jan`, `Jan-03`, `1/3/2026`, `03.01.26`.
pub(super) fn is_date(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let date = lower.strip_suffix("00:00:00").unwrap_or(&lower);
    let parts: Vec<_> = date.split(['-', '/', '.', ' ', ',']).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    let months = parts
        .iter()
        .filter(|part| part.len() <= 9 && MONTHS.iter().any(|month| part.starts_with(month)))
        .count();
    if numbers + months != parts.len() {
        return false;
    }
    (months == 1 && numbers >= 1) || numbers == 3 || (numbers == 2 && date.contains('/'))
}

/// Whether a text has a `d` between two digits, as `2d6` has.
pub(super) fn has_dice(text: &str) -> bool {
    text.as_bytes().windows(3).any(|part| {
        part[0].is_ascii_digit() && part[1].eq_ignore_ascii_case(&b'd') && part[2].is_ascii_digit()
    })
}

/// Whether some cell is a roll, and another could be a name.
pub(super) fn looks_like_a_row(cells: &[String]) -> bool {
    cells.iter().any(|cell| is_roll(cell))
        && cells.iter().any(|cell| cell.contains(char::is_alphabetic) && !is_roll(cell))
}
