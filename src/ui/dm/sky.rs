//! The day and night bar, the sun and the moons.

use std::f32::consts::{PI, TAU};

use egui::{Rect, Shape, Stroke, Ui, pos2, vec2};

use crate::dm::PlayersView;
use crate::dm::calendar::MoonView;
use crate::ui::kit::theme::{Colour, DAY, MOON, NIGHT, PANEL, STRONG};
use crate::ui::kit::{Text, announce};

/// Midnight to midnight, with the daylight lit and a knob at the present.
pub(super) fn bar(ui: &mut Ui, rect: Rect, view: &PlayersView) {
    let ([rise, set, now], radius) =
        (view.sky.map(|fraction| rect.left() + rect.width() * fraction), rect.height() / 2.0);
    let track = rect.shrink2(vec2(0.0, radius * 0.5));
    ui.painter().rect_filled(track, radius, NIGHT.of(ui));
    ui.painter().rect_filled(track.with_min_x(rise).with_max_x(set), radius, DAY.of(ui));
    ui.painter().circle(pos2(now, rect.center().y), radius, STRONG.of(ui), Stroke::new(2.0, PANEL.of(ui)));
    announce(ui, rect, if view.daylight { "Daylight" } else { "Night" });
}

/// Each moon's disc with its phase, side by side and centred.
pub(super) fn moons(ui: &mut Ui, rect: Rect, moons: &[MoonView], size: f32, colour: Colour) {
    let words: Vec<_> = moons.iter().map(|moon| format!("{}: {}", moon.name, moon.phase)).collect();
    let widths: Vec<_> = words.iter().map(|words| Text::new(words, size).width(ui) + size * 2.4).collect();
    // With too many moons for their words, the discs stand alone.
    let with_words = widths.iter().sum::<f32>() <= rect.width();
    let width_of = |index: usize| if with_words { widths[index] } else { size * 1.5 };
    let mut left = rect.center().x - (0..moons.len()).map(width_of).sum::<f32>() / 2.0;
    for (index, moon) in moons.iter().enumerate() {
        let cell = rect.with_min_x(left).with_max_x(left + width_of(index));
        paint_moon(ui, pos2(left + size * 0.7, rect.center().y), size * 0.55, moon);
        if with_words {
            Text::new(&words[index], size).colour(colour).paint(ui, cell.with_min_x(left + size * 1.6));
        }
        announce(ui, cell, &words[index]);
        left = cell.right();
    }
}

#[expect(clippy::cast_possible_truncation, reason = "an age from 0 to 1 needs no more for drawing")]
fn paint_moon(ui: &Ui, centre: egui::Pos2, radius: f32, moon: &MoonView) {
    const POINTS: u8 = 16;
    let (age, painter) = (moon.age as f32, ui.painter());
    let lit_side = if age < 0.5 { 1.0 } else { -1.0 };
    // Half a disc of this width, to the right if positive. The terminator is such a half, lit or dark.
    let half = |width: f32, colour: Colour| {
        let angles = (0..=POINTS).map(|point| PI * f32::from(point) / f32::from(POINTS));
        let points =
            angles.map(|angle| centre + vec2(width * angle.sin(), -angle.cos() * width.signum()) * radius);
        painter.add(Shape::convex_polygon(points.collect(), colour.of(ui), Stroke::NONE));
    };
    let bulge = (age * TAU).cos();
    painter.circle_filled(centre, radius, if bulge < 0.0 { MOON } else { NIGHT }.of(ui));
    half(if bulge < 0.0 { -lit_side } else { lit_side }, if bulge < 0.0 { NIGHT } else { MOON });
    let (near, far) = if bulge < 0.0 { (MOON, bulge.abs()) } else { (NIGHT, bulge) };
    painter.add(Shape::ellipse_filled(centre, vec2(far * radius, radius), near.of(ui)));
}
