//! A guard clause for the many checks on what a DM types or brings in a file.

/// Returns the error unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $error:expr) => {
        if !$holds {
            return Err($error.into());
        }
    };
}
pub(super) use ensure;
