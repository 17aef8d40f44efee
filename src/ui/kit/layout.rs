//! Layout by cutting rectangles, for the faces and for dividing a screen into its panels.

use egui::{Rect, Vec2, vec2};

pub(in crate::ui) use super::sizes::space::GAP;

/// Each `cut` takes a strip off one edge and leaves the rest, less a [`GAP`].
pub(in crate::ui) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Equal cells, row by row.
    fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Rect>;
    fn columns<const N: usize>(self) -> [Rect; N];
    fn rows<const N: usize>(self) -> [Rect; N];
    /// No larger than `size`, about the same centre.
    fn at_most(self, size: Vec2) -> Rect;
    fn is_portrait(&self) -> bool;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y((self.top() + height).min(self.bottom()));
        self.min.y = (strip.bottom() + GAP).min(self.bottom());
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y((self.bottom() - height).max(self.top()));
        self.max.y = (strip.top() - GAP).max(self.top());
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x((self.left() + width).min(self.right()));
        self.min.x = (strip.right() + GAP).min(self.right());
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x((self.right() - width).max(self.left()));
        self.max.x = (strip.left() - GAP).max(self.left());
        strip
    }

    fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
        let pitch = (self.size() + Vec2::splat(GAP)) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |index| {
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_min_size(self.min + pitch * place, (pitch - Vec2::splat(GAP)).max(Vec2::ZERO))
        })
    }

    fn columns<const N: usize>(self) -> [Rect; N] {
        let mut cells = self.grid(N, 1);
        std::array::from_fn(|_| cells.next().unwrap_or(self))
    }

    fn rows<const N: usize>(self) -> [Rect; N] {
        let mut cells = self.grid(1, N);
        std::array::from_fn(|_| cells.next().unwrap_or(self))
    }

    fn at_most(self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(size))
    }

    fn is_portrait(&self) -> bool {
        self.height() > self.width()
    }
}
