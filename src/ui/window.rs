//! Opening the real window and running its event loop.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use eframe::{EframeWinitApplication, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use super::app::{App, Opening};
use crate::sound::Speaker;
use crate::time::{Monotonic, TimeSource};

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "there is no display to open a window on: run it from a desktop, or use --script to play without one"
    )]
    NoDisplay,
    #[error("cannot open a window: it needs OpenGL 2 or later, and Mesa's software driver is enough")]
    NoOpenGl,
    #[error("the window stopped: {0}")]
    Stopped(#[from] winit::error::EventLoopError),
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub windowed: bool,
    pub sound: bool,
}

/// Runs until the user quits, and returns what should then be printed.
pub(crate) fn run(opening: Opening, Options { windowed, sound }: Options) -> Result<String, WindowError> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| WindowError::NoDisplay)?;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("turnclock")
        .with_inner_size([1280.0, 720.0])
        .with_fullscreen(!windowed);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let farewell = Rc::new(OnceCell::new());
    let create: eframe::AppCreator = Box::new(|creation| {
        let (time, ctx): (Arc<dyn TimeSource>, _) = (Arc::new(Monotonic::start()), creation.egui_ctx.clone());
        let speaker = Speaker::start(Arc::clone(&time), move || ctx.request_repaint());
        Ok(Box::new(App::new(&creation.egui_ctx, opening, sound, time, speaker, Rc::clone(&farewell))))
    });
    let mut handler = NumpadOnTheRight(eframe::create_native("turnclock", options, create, &event_loop));
    event_loop.run_app(&mut handler)?;
    farewell.get().cloned().ok_or(WindowError::NoOpenGl)
}

/// egui gives the number pad's 1 to 5 the place of the top row's, which are the left player's keys.
/// This passes them on with the place of a key on the right.
struct NumpadOnTheRight<'a>(EframeWinitApplication<'a>);

impl ApplicationHandler<UserEvent> for NumpadOnTheRight<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, mut event: WindowEvent) {
        if let WindowEvent::KeyboardInput { event, .. } = &mut event
            && let PhysicalKey::Code(code) = &mut event.physical_key
        {
            *code = match *code {
                KeyCode::Numpad1 | KeyCode::NumpadDecimal => KeyCode::Numpad6,
                KeyCode::Numpad2 | KeyCode::NumpadMultiply => KeyCode::Numpad7,
                KeyCode::Numpad3 => KeyCode::Numpad8,
                KeyCode::Numpad4 => KeyCode::Numpad9,
                KeyCode::Numpad5 => KeyCode::Numpad0,
                other => other,
            };
        }
        self.0.window_event(event_loop, window, event);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0.resumed(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.0.suspended(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.0.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.0.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.0.about_to_wait(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.0.exiting(event_loop);
    }
}
