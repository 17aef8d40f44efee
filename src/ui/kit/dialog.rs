//! The dialog: a panel in the middle of a dimmed screen, as tall as its contents.

use egui::{Color32, Frame, Id, Modal, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use super::containers::{lay_out_again, measured_height, record_height, top_down};
use super::label::Label;
use super::room::full_width;
use super::scope::has_come_back;
use super::scroll::scrolling;
use super::sizes::space;
use super::theme::{PANEL, PANEL_RADIUS, VEIL};

/// Between the dialog and the edge of the screen, at the least.
const MARGIN: f32 = 16.0;
/// Between the edge of the dialog and its contents.
const PADDING: f32 = 26.0;

/// How wide a dialog is, where the window has room.
#[derive(Clone, Copy)]
pub(in crate::ui) enum DialogWidth {
    Narrow,
    Medium,
    Wide,
    Widest,
}

impl DialogWidth {
    fn points(self) -> f32 {
        match self {
            Self::Narrow => 720.0,
            Self::Medium => 860.0,
            Self::Wide => 1040.0,
            Self::Widest => 1280.0,
        }
    }
}

#[must_use = "a dialog is drawn by `show`"]
pub(in crate::ui) struct Dialog<'a> {
    name: &'a str,
    has_title: bool,
    width: DialogWidth,
}

impl<'a> Dialog<'a> {
    /// The title also tells this dialog from others, so it must not change while the dialog is open.
    pub fn new(title: &'a str) -> Self {
        Self { name: title, has_title: true, width: DialogWidth::Narrow }
    }

    /// For a dialog that draws its own [`DialogUi::header`].
    pub fn untitled(name: &'a str) -> Self {
        Self { has_title: false, ..Self::new(name) }
    }

    pub fn width(self, width: DialogWidth) -> Self {
        Self { width, ..self }
    }

    /// Dims `area` and shows the dialog over it. `contents` returns the user's answer, once there is one.
    pub fn show<T>(
        self,
        ui: &mut Ui,
        area: Rect,
        contents: impl FnOnce(&mut DialogUi) -> Option<T>,
    ) -> Option<T> {
        let mut layer = self.layer(ui, area);
        layer.painter().rect_filled(area, 0.0, VEIL);
        let answer = self.panel_ui(&mut layer, area, contents);
        if answer.is_some() {
            ui.memory_mut(egui::Memory::stop_text_input);
            // So that this very frame shows what the answer leads to.
            lay_out_again(ui);
        }
        answer
    }

    /// The `Ui` to draw in, which keeps clicks and the focus from the screen behind it.
    fn layer(&self, ui: &mut Ui, area: Rect) -> Ui {
        let id = ui.make_persistent_id(("dialog", self.name));
        if !ui.is_enabled() {
            // Another dialog covers this one, and that is the modal one.
            return ui.new_child(UiBuilder::new().scope_id(id));
        }
        // All dialogs share a layer, so that one which follows another can take the focus at once.
        let modal_id = Id::unique("dialog");
        // The notice bar lies outside `area`, and stays bright and clickable.
        let modal_area = Modal::default_area(modal_id).constrain_to(area).fade_in(false);
        let modal =
            Modal::new(modal_id).area(modal_area).frame(Frame::NONE).backdrop_color(Color32::TRANSPARENT);
        let shown = modal.show(ui, |modal_ui| {
            modal_ui.set_min_size(area.size().max(Vec2::ZERO));
            UiBuilder::new().layer_id(modal_ui.layer_id()).accessibility_parent(modal_ui.unique_id())
        });
        // The modal's own `Ui` is disabled in its first frame, and would lose keys that were typed ahead.
        Ui::new(ui.ctx().clone(), id, shown.inner.max_rect(area))
    }

    fn panel_ui<R>(&self, ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut DialogUi) -> R) -> R {
        let has_just_opened = has_come_back(ui);
        let room = area.shrink(MARGIN + PADDING);
        let width = room.width().min(self.width.points() - 2.0 * PADDING);

        // The dialog is centred for the tallest that it has been, so that it stays put when it shrinks.
        let tallest_id = ui.make_persistent_id("tallest");
        let tallest = measured_height(ui, tallest_id).min(room.height());
        let corner = pos2(room.center().x - width / 2.0, room.center().y - tallest / 2.0);

        let background = ui.painter().add(egui::Shape::Noop);
        let inside = top_down(ui, Rect::from_min_size(corner, vec2(width, room.height())));
        let mut dialog = DialogUi { ui: inside, has_just_opened };
        if self.has_title {
            dialog.header(|ui| Label::title(self.name).live("title").ui(ui));
        }
        let result = contents(&mut dialog);

        let height = dialog.ui.min_rect().height();
        let panel = Rect::from_min_size(corner, vec2(width, height)).expand(PADDING);
        ui.painter().set(background, egui::Shape::rect_filled(panel, PANEL_RADIUS, PANEL.of(ui)));
        let starts_afresh = was_resized(ui, area) || has_just_opened;
        record_height(ui, tallest_id, if starts_afresh { height } else { height.max(tallest) });
        result
    }
}

/// Whether `area` has another size than when the dialog was last drawn.
fn was_resized(ui: &Ui, area: Rect) -> bool {
    let id = ui.make_persistent_id("area");
    let last_size = ui.data(|data| data.get_temp::<Vec2>(id));
    ui.data_mut(|data| data.insert_temp(id, area.size()));
    last_size != Some(area.size())
}

/// The inside of a dialog. Fill its header, its body and its footer in that order.
pub(in crate::ui) struct DialogUi {
    ui: Ui,
    has_just_opened: bool,
}

impl DialogUi {
    /// Whether the dialog was not listening in the last frame. Its first field should now take the focus.
    pub fn has_just_opened(&self) -> bool {
        self.has_just_opened
    }

    /// The part that stays in sight above the body.
    pub fn header<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let result = contents(&mut self.ui);
        self.ui.add_space(space::TIGHT);
        result
    }

    /// The part that scrolls if the window is too small for it.
    pub fn body<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.fitted_body(|ui| scrolling(ui, "body", contents))
    }

    /// A body that keeps to the height available by itself, as a list does.
    pub fn fitted_body<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let footer_height = measured_height(&self.ui, self.footer_id());
        let room = self.ui.available_rect_before_wrap();
        let mut body = top_down(&mut self.ui, room.with_max_y(room.bottom() - footer_height - space::GAP));
        let result = contents(&mut body);
        full_width(&mut self.ui, body.min_rect().height());
        result
    }

    /// The part that stays in sight below the body.
    pub fn footer<R>(&mut self, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let footer = self.ui.scope(contents);
        record_height(&self.ui, self.footer_id(), footer.response.rect.height());
        footer.inner
    }

    fn footer_id(&self) -> Id {
        self.ui.make_persistent_id("footer height")
    }
}
