//! The settings that are typed, or seldom changed. They apply together, as one step.

use egui::{Rect, Ui};

use super::{DialogOutcome, Sheet};
use crate::dm::{Campaign, CampaignCommand, CampaignSetting, Fault};
use crate::ui::kit::layout::Cut;
use crate::ui::kit::theme::RESTING;
use crate::ui::kit::{Field, Text, choice, toggle};

const ROW: f32 = 46.0;

pub(super) struct Options {
    typed: Typed,
    /// Only what the DM changes is applied: an encounter may have stopped the flow meanwhile.
    at_first: Typed,
}

#[derive(Clone)]
struct Typed {
    level: String,
    flow: String,
    spacing: String,
    speed: String,
    quick_judges: bool,
    season_scheme: usize,
}

pub(super) fn height(campaign: &Campaign) -> f32 {
    let world = campaign.world();
    let rows = 2
        + 2 * u8::from(!world.check_spacings.is_empty())
        + u8::from(!world.rules.speeds.is_empty())
        + u8::from(world.rules.real_seasons.len() > 1);
    210.0 + f32::from(rows) * (ROW + 10.0)
}

impl Options {
    pub fn new(campaign: &Campaign) -> Self {
        let typed = Typed {
            level: campaign.level().to_string(),
            flow: campaign.flow().to_string().replace('×', ""),
            spacing: campaign.world().units.in_words(campaign.check_spacing(), 4),
            speed: campaign.speed().to_string(),
            quick_judges: campaign.quick_judges(),
            season_scheme: campaign.season_scheme(),
        };
        Self { at_first: typed.clone(), typed }
    }

    pub fn ui(&mut self, mut sheet: Sheet, ui: &mut Ui, campaign: &Campaign) -> Option<DialogOutcome> {
        let (world, typed, fresh) = (campaign.world(), &mut self.typed, sheet.fresh);
        let mut row = |ui: &mut Ui, caption: &str| -> Rect {
            let mut row = sheet.body.cut_top(ROW);
            Text::new(caption, 19.0).colour(RESTING).wrap().show(ui, row.cut_left(row.width() * 0.52));
            row
        };
        let cell = row(ui, "Dungeon level; 0 is the surface");
        Field::new("Level", &mut typed.level).take_focus(fresh).show(ui, cell);
        let cell = row(ui, "Flow, times real time; 0 is stepped");
        Field::new("Flow", &mut typed.flow).show(ui, cell);
        if !world.rules.speeds.is_empty() {
            let cell = row(ui, "Speed; 0 is normal");
            Field::new("Speed", &mut typed.speed).show(ui, cell);
        }
        if world.rules.real_seasons.len() > 1 {
            let (cell, names) = (
                row(ui, "Seasons follow the real date"),
                world.rules.real_seasons.iter().map(|scheme| &*scheme.name),
            );
            choice(ui, cell, "Seasons", &mut typed.season_scheme, &names.enumerate().collect::<Vec<_>>());
        }
        if !world.check_spacings.is_empty() {
            let cell = row(ui, "A wandering check every");
            Field::new("Check spacing", &mut typed.spacing).show(ui, cell);
            toggle(
                ui,
                sheet.body.cut_top(ROW),
                "Quick judges: roll an uncertain reaction again",
                &mut typed.quick_judges,
            );
        }
        let proposal = self.changes(campaign).map_err(|fault| fault.to_string()).map(|changes| {
            (
                String::new(),
                if changes.is_empty() {
                    DialogOutcome::Close
                } else {
                    DialogOutcome::Do(CampaignCommand::Set(changes))
                },
            )
        });
        sheet.finish(ui, "Apply", proposal)
    }

    fn changes(&self, campaign: &Campaign) -> Result<Vec<CampaignSetting>, Fault> {
        let settings = |typed: &Typed| -> Result<_, Fault> {
            let level = typed
                .level
                .trim()
                .parse()
                .map_err(|_| Fault("a level is a whole number from 0 to 255".into()))?;
            Ok([
                CampaignSetting::Level(level),
                CampaignSetting::Flow(typed.flow.parse()?),
                CampaignSetting::CheckSpacing(campaign.world().check_spacing(&typed.spacing, level)?),
                CampaignSetting::speed(&typed.speed)?,
                CampaignSetting::QuickJudges(typed.quick_judges),
                CampaignSetting::SeasonScheme(typed.season_scheme),
            ])
        };
        let before = settings(&self.at_first)?;
        Ok(settings(&self.typed)?.into_iter().filter(|setting| !before.contains(setting)).collect())
    }
}
