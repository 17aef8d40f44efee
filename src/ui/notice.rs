//! The bar along the top that tells of trouble, or of news from another tab. It never takes the keyboard.

use egui::{Rect, Ui, vec2};

use super::kit::layout::Cut;
use super::kit::theme::{AMBER, INK, SOFT_RED};
use super::kit::{Button, Text, sentence};
use super::request::{Request, Tab};
use crate::session::{SavedAction, SavedId};

const HEIGHT: f32 = 44.0;
/// How much of the window's height the bar leaves, at the least.
pub(super) const SHARE_LEFT: f32 = 0.935;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    pub words: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoticeKind {
    /// Something is not being saved. The notice stays until that ends.
    Trouble,
    /// There is something to see on that tab.
    News(Tab),
    Message,
    /// That journal is damaged, and a copy of what comes before the damage can be opened.
    Damage(SavedId),
}

impl NoticeKind {
    fn buttons(self) -> Vec<(&'static str, Request)> {
        let dismiss = ("Dismiss", Request::DismissNotice);
        match self {
            Self::Trouble => Vec::new(),
            Self::News(tab) => vec![("Show", Request::Show(tab))],
            Self::Message => vec![dismiss],
            Self::Damage(saved) => vec![("Open a copy", SavedAction::OpenCopy(saved).into()), dismiss],
        }
    }
}

impl Notice {
    /// Takes its room from the top of `area`.
    pub fn ui(&self, ui: &mut Ui, area: &mut Rect) -> Option<Request> {
        let bar = area.with_max_y((area.top() + HEIGHT).min(area.bottom()));
        area.min.y = bar.bottom();
        let fill = if self.kind == NoticeKind::Trouble { SOFT_RED } else { AMBER };
        ui.painter().rect_filled(bar, 0.0, fill.of(ui));
        let mut inside = bar.shrink2(vec2(20.0, 4.0));
        let mut clicked = None;
        for (label, request) in self.kind.buttons().into_iter().rev() {
            let button = Button::new(label).size(16.0);
            let cell = inside.cut_right(button.width(ui) + 8.0);
            if button.show(ui, cell) {
                clicked = Some(request);
            }
        }
        Text::new(&sentence(&self.words), 18.0).bold().colour(INK).wrap().tell(ui, inside, "notice");
        clicked
    }
}
