//! Drawing upside down, for a player across the table.

use egui::layers::ShapeIdx;
use egui::{Pos2, Rect, Shape, Ui};

/// Turns all that `draw` paints half a turn about `centre`.
pub(in crate::ui) fn turned_round(ui: &mut Ui, centre: Pos2, draw: impl FnOnce(&mut Ui)) {
    let first = ui.painter().add(Shape::Noop);
    draw(ui);
    let end = ui.painter().add(Shape::Noop);
    let layer = ui.layer_id();
    ui.graphics_mut(|layers| {
        for index in first.0..end.0 {
            layers.entry(layer).mutate_shape(ShapeIdx(index), |painted| turn(&mut painted.shape, centre));
        }
    });
}

fn turn(shape: &mut Shape, centre: Pos2) {
    let across = |point: Pos2| centre + (centre - point);
    match shape {
        Shape::Rect(shape) => shape.rect = Rect::from_two_pos(across(shape.rect.min), across(shape.rect.max)),
        Shape::Circle(circle) => circle.center = across(circle.center),
        Shape::Path(path) => {
            for point in &mut path.points {
                *point = across(*point);
            }
        }
        Shape::Mesh(mesh) => {
            for vertex in &mut std::sync::Arc::make_mut(mesh).vertices {
                vertex.pos = across(vertex.pos);
            }
        }
        Shape::Text(text) => {
            text.pos = across(text.pos);
            text.angle = std::f32::consts::PI;
        }
        _ => {}
    }
}
