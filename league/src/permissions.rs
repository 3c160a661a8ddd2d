//! Who may do what.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::Deserialize;

/// Each may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Player,
    Moderator,
    Admin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Permission {
    Read,
    Join,
    Play,
    Trade,
    Share,
    KeepAccount,
    Hide,
    Ban,
    SetRoles,
    ReadLogs,
}

impl Permission {
    /// The table of permissions. `None` is anyone.
    pub(crate) fn least_role(self) -> Option<Role> {
        match self {
            Self::Read | Self::Join => None,
            Self::Play | Self::Trade | Self::Share | Self::KeepAccount => Some(Role::Player),
            Self::Hide | Self::Ban => Some(Role::Moderator),
            Self::SetRoles | Self::ReadLogs => Some(Role::Admin),
        }
    }
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Player, Self::Moderator, Self::Admin];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Moderator => "moderator",
            Self::Admin => "admin",
        }
    }
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        Self::ALL
            .into_iter()
            .find(|it| it.name() == name)
            .ok_or(FromSqlError::InvalidType)
    }
}
