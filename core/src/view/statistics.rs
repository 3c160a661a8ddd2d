//! The statistics screen.

use std::sync::Arc;

use super::charts::plot::Plot;
use super::records::Table;
use crate::input::Key;

/// Charts and tables of a game, whose time goes on meanwhile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StatisticsView {
    /// The save's name.
    pub save: String,
    /// The names of the tabs.
    pub tabs: Vec<String>,
    /// The position of the one that is shown.
    pub tab: usize,
    /// What can be chosen on it.
    pub choices: Vec<Choice>,
    /// What it holds, once the log has been read.
    pub page: Option<Arc<Page>>,
    /// The position of the row to keep in sight, in a table.
    pub row: usize,
}

/// What a tab of the statistics holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Page {
    /// A chart.
    Plot(Plot),
    /// A table.
    Table(Table),
}

/// A set of options with one selected. [`Input::Choose`](crate::input::Input::Choose) changes the
/// selection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What is chosen.
    pub title: String,
    /// Their names.
    pub options: Vec<String>,
    /// The position of the selected option.
    pub chosen: usize,
    /// The key that selects the next option.
    pub key: Option<Key>,
}
