//! Colours, fonts and the scale of the whole window.

use std::sync::Arc;

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Vec2};

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub(super) const BACKGROUND: Color32 = rgb(0x0f1013);
pub(super) const PANEL: Color32 = rgb(0x191c21);
pub(super) const RAISED: Color32 = rgb(0x252932);
pub(super) const HOVERED: Color32 = rgb(0x303642);
pub(super) const OUTLINE: Color32 = rgb(0x3d4452);
pub(super) const VEIL: Color32 = Color32::from_black_alpha(190);
/// Text on dark surfaces, and the lit surface itself.
pub(super) const LIGHT: Color32 = rgb(0xf2efe6);
pub(super) const RESTING: Color32 = rgb(0xb9bec8);
pub(super) const DIM: Color32 = rgb(0x9ea4af);
/// Text on lit, amber, blue and red surfaces.
pub(super) const INK: Color32 = rgb(0x14161a);
pub(super) const SOFT_INK: Color32 = rgb(0x3a3e46);
pub(super) const AMBER: Color32 = rgb(0xffb224);
pub(super) const GREEN: Color32 = rgb(0x4cc38a);
pub(super) const BLUE: Color32 = rgb(0x8cc2ff);
pub(super) const RED: Color32 = rgb(0xff2d2d);
/// Red for small text, which needs more contrast.
pub(super) const SOFT_RED: Color32 = rgb(0xff8078);
pub(super) const DARK_AMBER: Color32 = rgb(0x261d0c);
pub(super) const NIGHT: Color32 = rgb(0x2c3656);
pub(super) const DARK_RED: Color32 = rgb(0x1c0b0b);

pub(super) const PANEL_RADIUS: f32 = 16.0;
pub(super) const CONTROL_RADIUS: f32 = 10.0;

const BOLD: &str = "bold";

pub(super) fn font(size: f32, bold: bool) -> FontId {
    // Whole sizes keep the glyph atlas small.
    FontId::new(
        size.round().max(1.0),
        if bold { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional },
    )
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, name, bytes) in [
        (
            FontFamily::Proportional,
            "Inter Medium",
            &include_bytes!("../../assets/fonts/Inter-Medium.otf")[..],
        ),
        (
            FontFamily::Name(BOLD.into()),
            "Inter SemiBold",
            include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        ),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        // Nothing animates or blinks, so a still screen costs no frames.
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.visuals.text_cursor.blink = false;
        style.visuals.text_cursor.stroke = Stroke::new(2.0, AMBER);
        style.visuals.selection.bg_fill = AMBER;
        style.visuals.selection.stroke.color = INK;
        style.visuals.weak_text_color = Some(DIM);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.visuals.extreme_bg_color = PANEL;
        style.visuals.widgets.inactive.bg_fill = OUTLINE;
    });
}

/// Screens are drawn for 1440 by 810 points, either way up, and zoomed to the window.
/// A small window gets fewer points, down to 1120 by 670, so that its text stays readable.
pub(super) fn zoom_for(window: Vec2) -> f32 {
    let (long, short) = (window.max_elem(), window.min_elem());
    let fit = |wide: f32, high: f32| (long / wide).min(short / high);
    let zoom = fit(1440.0, 810.0).max(fit(1120.0, 670.0).min(0.85));
    // In steps, or the rounding of the size that comes back would keep changing it.
    ((zoom * 100.0 + 0.05).floor() / 100.0).clamp(0.1, 8.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(colour: Color32) -> f32 {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
    }

    #[test]
    fn text_has_wcag_aa_contrast_on_every_surface_that_it_is_used_on() {
        let pairs: [(&[Color32], &[Color32]); 4] = [
            (
                &[LIGHT, RESTING, DIM, AMBER, GREEN, BLUE, SOFT_RED],
                &[BACKGROUND, PANEL, RAISED, HOVERED, DARK_RED, DARK_AMBER],
            ),
            (&[RED], &[PANEL, DARK_RED]),
            (&[INK, SOFT_INK], &[LIGHT, AMBER, BLUE]),
            (&[INK], &[RED]),
        ];
        for (inks, surfaces) in pairs {
            for (ink, surface) in
                inks.iter().flat_map(|&ink| surfaces.iter().map(move |&surface| (ink, surface)))
            {
                let ratio = (luminance(ink) + 0.05) / (luminance(surface) + 0.05);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{ink:?} on {surface:?}");
            }
        }
    }
}
