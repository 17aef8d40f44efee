//! The named text sizes and spacings, in points. The whole window is zoomed, so these never change.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum TextSize {
    /// The second line of a button, and the figures on a chart.
    Small,
    /// Captions, advice, tables and lesser buttons.
    Caption,
    Body,
    /// The heading of a panel, and whatever else should be read first.
    Large,
    /// The title of a dialog or a screen.
    Title,
    /// A result or an alarm, to be read from across the table.
    Banner,
    /// The one line that a whole screen is there to say, such as who won.
    Headline,
}

impl TextSize {
    /// The next size down, or this one if it is the smallest.
    pub(super) const fn smaller(self) -> Self {
        match self {
            Self::Small | Self::Caption => Self::Small,
            Self::Body => Self::Caption,
            Self::Large => Self::Body,
            Self::Title => Self::Large,
            Self::Banner => Self::Title,
            Self::Headline => Self::Banner,
        }
    }

    pub const fn points(self) -> f32 {
        match self {
            Self::Small => 15.0,
            Self::Caption => 17.0,
            Self::Body => 19.0,
            Self::Large => 23.0,
            Self::Title => 28.0,
            Self::Banner => 34.0,
            Self::Headline => 44.0,
        }
    }

    pub const fn line_height(self) -> f32 {
        self.points() * LINE_HEIGHT
    }

    /// The height of a button or a field with text of this size.
    pub const fn control_height(self) -> f32 {
        match self {
            Self::Small => 34.0,
            Self::Caption => 40.0,
            Self::Body => 48.0,
            Self::Large => 56.0,
            Self::Title => 64.0,
            Self::Banner | Self::Headline => 76.0,
        }
    }
}

/// The height of a line of text, as a multiple of the text's size.
pub(super) const LINE_HEIGHT: f32 = 1.21;

/// The height of an ordinary button, field or switch.
pub(in crate::ui) const CONTROL_HEIGHT: f32 = TextSize::Body.control_height();

pub(in crate::ui) mod space {
    /// Between the parts of one thing, such as a caption and its field.
    pub const TIGHT: f32 = 4.0;
    /// Between neighbours. Every layout leaves this much by itself.
    pub const GAP: f32 = 10.0;
    /// Between groups, and inside the edge of a panel.
    pub const WIDE: f32 = 20.0;
}
