//! How the time spent on a move is written.

use crate::time::Span;

/// With tenths of a second below a minute, and as on the clock from there up.
pub(super) fn think_time(time: Span) -> String {
    let rounded = time.round(Span::TENTH);
    if rounded < Span::MINUTE {
        let tenths = rounded.whole(Span::TENTH);
        format!("{}.{} s", tenths / 10, tenths % 10)
    } else {
        time.round(Span::SECOND).digits()
    }
}
