//! A game's result, for the result screen and for printing.

use std::cmp::Ordering;
use std::fmt;

use super::{BySide, FaceStyle, Game, Kind, Penalty, Phase, Setup, Side};
use crate::time::{Span, counted};

/// Everything here is worked out from the clocks and the raw scores, so nothing is deducted twice.
pub(crate) struct Report<'a> {
    pub setup: &'a Setup,
    pub game: &'a Game,
    pub raw_scores: BySide<Option<i64>>,
}

impl Report<'_> {
    pub fn overtime(&self, side: Side) -> Span {
        (-self.game.reading(side).time).max(Span::ZERO)
    }

    pub fn penalty_under(&self, rule: Penalty, side: Side) -> i64 {
        rule.points(self.overtime(side))
    }

    pub fn final_score(&self, side: Side) -> Option<i64> {
        Some(self.raw_scores[side]? - self.game.reading(side).penalty)
    }

    /// By how many points `side` leads.
    fn spread(&self, side: Side) -> Option<i64> {
        Some(self.final_score(side)? - self.final_score(side.other())?)
    }

    pub fn winner(&self) -> Option<Side> {
        match (self.game.lost_on_time(), self.spread(Side::White).map(|spread| spread.cmp(&0))) {
            // At chess a fallen flag can still be a draw, which the clock cannot know.
            _ if self.setup.kind != Kind::Word => None,
            (Some(loser), _) => Some(loser.other()),
            (None, Some(Ordering::Greater)) => Some(Side::White),
            (None, Some(Ordering::Less)) => Some(Side::Black),
            (None, _) => None,
        }
    }

    pub fn headline(&self) -> String {
        let name = |side| self.setup.name(side);
        let both_out = Side::BOTH.iter().all(|&side| self.game.reading(side).out);
        match (self.game.lost_on_time(), self.winner()) {
            (Some(loser), Some(_)) => format!("{} loses on time", name(loser)),
            (Some(first), None) if both_out => format!("{} ran out of time first", name(first)),
            (Some(side), None) => format!("{} ran out of time", name(side)),
            (None, Some(side)) => format!("{} wins by {}", name(side), self.spread(side).unwrap_or(0)),
            (None, None) if self.spread(Side::White).is_some() => "A tie".into(),
            (None, None) if self.game.phase() == Phase::Ready => "Not started".into(),
            (None, None) => "Game stopped".into(),
        }
    }

    /// The final scores with the spread, once both raw scores are in.
    pub fn score_line(&self) -> Option<String> {
        let [left, right] = self.setup.seats().map(|side| self.final_score(side));
        // After a loss on time the winner may be behind, and associations differ on the spread then.
        let lead =
            self.winner().and_then(|side| Some((side, self.spread(side).filter(|&spread| spread > 0)?)));
        let spread = lead.map_or(String::new(), |(side, spread)| {
            format!(", spread +{spread} for {}", self.setup.name(side))
        });
        Some(format!("{} to {}{spread}", left?, right?))
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        writeln!(f, "Control: {}", self.setup.controls_in_brief())?;
        let view = self.game.view(FaceStyle::default());
        for side in self.setup.seats() {
            let reading = self.game.reading(side);
            let moves = counted(reading.moves, self.setup.kind.move_noun());
            let (name, digits) = (self.setup.name(side), view.sides[side].large_digits());
            writeln!(f, "{name}: {digits} on the clock, {moves}, {} used", reading.used.digits())?;
            let Some(in_use) = self.setup.terms.penalty() else { continue };
            write!(f, "  Penalty: {} at {}", counted(reading.penalty, "point"), in_use.in_words())?;
            for rule in Penalty::ALL.into_iter().filter(|&rule| rule != in_use) {
                write!(f, " (would be {} at {})", self.penalty_under(rule, side), rule.in_words())?;
            }
            writeln!(f)?;
        }
        self.score_line().map_or(Ok(()), |line| writeln!(f, "Final score: {line}"))
    }
}
