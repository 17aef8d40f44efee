//! Changing a campaign's settings.

use super::command::CampaignSetting;
use super::error::CampaignError;
use super::log::LogEntry;
use super::logged_action::LoggedAction;
use super::state::Campaign;
use crate::dm::ensure::ensure;
use crate::time::Timed;

impl Campaign {
    pub(super) fn change_settings(
        &mut self,
        settings: &[CampaignSetting],
        happened: &mut Vec<Timed<LogEntry>>,
    ) -> Result<(), CampaignError> {
        let mut changed = false;
        for setting in settings {
            if let Some(action) = self.change_setting(setting)? {
                self.log(happened, action.into());
                changed = true;
            }
        }
        ensure!(changed, CampaignError::NoChange);
        Ok(())
    }

    /// Returns what to log, or `None` if the setting was so already.
    fn change_setting(&mut self, setting: &CampaignSetting) -> Result<Option<LoggedAction>, CampaignError> {
        Ok(match setting.clone() {
            CampaignSetting::Level(level) => {
                self.turns.set_length(self.time, self.world.turn_at(level));
                update(&mut self.level, level).then_some(LoggedAction::Level(level))
            }
            CampaignSetting::Area(area) => {
                update(&mut self.area, area.clone()).then_some(LoggedAction::Area(area))
            }
            CampaignSetting::Checks(on) => {
                ensure!(!on || self.world.rules.check.is_some(), CampaignError::NoChecksInRules);
                update(&mut self.checks_on, on).then_some(LoggedAction::Checks(on))
            }
            CampaignSetting::CheckSpacing(spacing) => {
                let spacing = self.world.allowed_spacing(spacing)?;
                let action = LoggedAction::CheckSpacing(spacing, self.world.units);
                update(&mut self.check_spacing, spacing).then_some(action)
            }
            CampaignSetting::QuickJudges(on) => {
                update(&mut self.quick_judges, on).then_some(LoggedAction::QuickJudges(on))
            }
            CampaignSetting::Speed(speed) => {
                update(&mut self.speed, speed).then_some(LoggedAction::Speed(speed))
            }
            CampaignSetting::SeasonScheme(index) => {
                let Some(scheme) = self.world.rules.real_seasons.get(index) else { return Ok(None) };
                update(&mut self.season_scheme, index)
                    .then(|| LoggedAction::SeasonScheme(scheme.name.clone()))
            }
            CampaignSetting::Flow(flow) if flow == self.flow => None,
            CampaignSetting::Flow(flow) => {
                self.set_flow(flow);
                Some(LoggedAction::Flow(flow))
            }
        })
    }
}

/// Sets a field, and returns whether that changed it.
fn update<T: PartialEq>(field: &mut T, value: T) -> bool {
    let changes = *field != value;
    *field = value;
    changes
}
