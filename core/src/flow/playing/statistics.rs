//! The statistics, which are read from the log while the game goes on beneath them.

use std::sync::Arc;

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{self, Caller, Help};
use crate::flow::{Finished, Flow, Message, Next, moved};
use crate::game::State;
use crate::input::{Action, Input, Scope};
use crate::log::Annals;
use crate::session::{Findings, Reply, Request};
use crate::units::Millis;
use crate::view::{
    Choice, Hint, Measure, Page, Plot, ResourceView, Scale, Screen, Span, StatisticsView, Table,
    View,
};

const REFRESH: Millis = Millis::seconds(1);
const TABS: [(Tab, &str); 4] = [
    (Tab::Charts, "Charts"),
    (Tab::Splits, "Splits"),
    (Tab::Lives, "Lives"),
    (Tab::Sessions, "Sessions"),
];
const MEASURES: [(Measure, &str); 2] = [(Measure::Amount, "Amounts"), (Measure::Rate, "Rates")];
const SPANS: [(Span, &str); 3] = [
    (Span::Life, "This life"),
    (Span::All, "All time"),
    (Span::Recent, "Last 5 minutes"),
];
const SCALES: [(Scale, &str); 2] = [
    (Scale::Logarithmic, "Log scale"),
    (Scale::Linear, "Linear scale"),
];
/// What can be chosen about a chart, and the action that takes the next option.
const CHOICES: [(&str, Action); 4] = [
    ("Resource", Action::NextSeries),
    ("Measure", Action::NextMeasure),
    ("Span", Action::NextSpan),
    ("Scale", Action::NextScale),
];

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Charts,
    Splits,
    Lives,
    Sessions,
}

pub(super) struct Statistics {
    playing: Playing,
    tab: usize,
    /// The option that is taken in each of [`CHOICES`].
    chosen: [usize; 4],
    row: usize,
    samples: Option<(Span, Vec<State>)>,
    annals: Option<Annals>,
    /// The span of the request that is under way.
    asked: Option<Span>,
    since_asked: Millis,
    page: Option<Arc<Page>>,
}

impl Statistics {
    pub(super) fn start(playing: Playing, cx: &mut Context) -> Next {
        cx.clear_notice();
        let mut statistics = Self {
            playing,
            tab: 0,
            chosen: [0; 4],
            row: 0,
            samples: None,
            annals: None,
            asked: None,
            since_asked: Millis::ZERO,
            page: None,
        };
        statistics.ask(cx);
        Box::new(statistics)
    }

    fn span(&self) -> Span {
        SPANS[self.chosen[2]].0
    }

    fn ask(&mut self, cx: &mut Context) {
        if self.asked.is_none() {
            (self.asked, self.since_asked) = (Some(self.span()), Millis::ZERO);
            cx.send(Request::Survey(self.span().start(&self.playing.state)));
        }
    }

    fn take_in(&mut self, Findings { samples, annals }: Findings, cx: &mut Context) {
        let samples = self
            .asked
            .take()
            .filter(|span| *span == self.span())
            .zip(samples);
        if samples.is_none() || annals.is_none() {
            self.ask(cx);
        }
        let is_news = (samples.is_some() && self.page.is_none()) || self.asked.is_none();
        if let Some((span, mut samples)) = samples {
            // The log lags a few ticks behind, and a span can lie within those.
            let (now, start) = (&self.playing.state, span.start(&self.playing.state));
            samples
                .first_mut()
                .into_iter()
                .for_each(|first| *first = first.after(start - first.time()));
            samples.retain(|sample| sample.time() >= start);
            samples.push(now.clone());
            self.samples = Some((span, samples));
        }
        self.annals = annals.or(self.annals.take());
        if is_news {
            self.compose(cx);
        }
    }

    fn compose(&mut self, cx: &Context) {
        let (now, [series, measure, _, scale]) = (&self.playing.state, self.chosen);
        let table =
            |table: &dyn Fn(&Annals) -> Table| self.annals.as_ref().map(table).map(Page::Table);
        let page = match TABS[self.tab].0 {
            Tab::Charts => self
                .samples
                .as_ref()
                .filter(|(span, _)| *span == self.span())
                .map(|(span, samples)| {
                    let resources = self.resources();
                    let only = series.checked_sub(1).and_then(|at| resources.get(at));
                    Page::Plot(Plot::new(
                        samples,
                        only.map(|it| &it.id),
                        *span,
                        MEASURES[measure].0,
                        SCALES[scale].0,
                    ))
                }),
            Tab::Splits => table(&|annals| Table::of_splits(&annals.milestones, now)),
            Tab::Lives => table(&|annals| Table::of_lives(&annals.milestones, now)),
            Tab::Sessions => table(&|annals| Table::of_sessions(&annals.sittings, now, cx.now)),
        };
        self.page = page.map(Arc::new);
    }

    fn resources(&self) -> Vec<ResourceView> {
        ResourceView::all(self.playing.state.world(), None, None)
    }

    fn options(&self) -> [Vec<String>; 4] {
        let resources = self.resources().into_iter().map(|it| it.name);
        [
            ["All resources".to_owned()]
                .into_iter()
                .chain(resources)
                .collect(),
            names(&MEASURES),
            names(&SPANS),
            names(&SCALES),
        ]
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let counts = self.options().map(|options| options.len());
        match input {
            Input::Action(Action::Quit) => return Box::new(Finished),
            Input::Action(Action::Cancel) => return Box::new(self.playing),
            Input::Action(Action::Help) => return dialog::call(*self, Help::on(Scope::Statistics)),
            Input::Action(Action::NextTab) => self.show_tab(self.tab + 1),
            Input::Action(Action::PreviousTab) => self.show_tab(self.tab + TABS.len() - 1),
            Input::ShowTab(tab) => self.show_tab(tab),
            Input::Choose(choice, option) if counts.get(choice) > Some(&option) => {
                self.chosen[choice] = option
            }
            Input::Action(action) => match (
                self.page.as_deref(),
                CHOICES.iter().position(|(_, next)| *next == action),
            ) {
                (Some(Page::Table(table)), _) => {
                    self.row = moved(self.row, table.rows.len(), action).unwrap_or(self.row)
                }
                (_, Some(choice)) => {
                    self.chosen[choice] = (self.chosen[choice] + 1) % counts[choice]
                }
                _ => {
                    self.chosen[0] =
                        moved(self.chosen[0], counts[0], action).unwrap_or(self.chosen[0])
                }
            },
            _ => return self,
        }
        self.compose(cx);
        if self.page.is_none() {
            self.ask(cx);
        }
        self
    }

    fn show_tab(&mut self, tab: usize) {
        (self.tab, self.row) = (tab % TABS.len(), 0);
    }
}

fn names<T>(options: &[(T, &str)]) -> Vec<String> {
    options.iter().map(|(_, name)| (*name).to_owned()).collect()
}

impl Flow for Statistics {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => return self.input(input, cx),
            Message::Reply(_, reply) => match self.overhear(reply) {
                Some(Reply::Survey(findings)) => self.take_in(findings, cx),
                None | Some(Reply::Done(_) | Reply::Refused(_)) => {}
                Some(other) => {
                    return Box::new(self.playing).message(Message::Reply(None, other), cx);
                }
            },
        }
        self
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        self.since_asked = self.since_asked + elapsed;
        if self.since_asked >= REFRESH {
            self.ask(cx);
        }
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Statistics)
    }

    fn view(&self, cx: &Context) -> View {
        let keymap = cx.keymap(Scope::Statistics);
        let choices = CHOICES
            .into_iter()
            .zip(self.options())
            .zip(self.chosen)
            .map(|(((title, action), options), chosen)| Choice {
                title: title.to_owned(),
                chosen: if chosen < options.len() { chosen } else { 0 },
                options,
                key: keymap.key(action),
            });
        let view = StatisticsView {
            save: self.playing.save.name(),
            tabs: names(&TABS),
            tab: self.tab,
            choices: choices
                .filter(|_| TABS[self.tab].0 == Tab::Charts)
                .collect(),
            page: self.page.clone(),
            row: self.row,
        };
        let hints = [
            (Action::Help, "help"),
            (Action::Cancel, "back"),
            (Action::NextTab, "tab"),
        ];
        View::of(
            Screen::Statistics(Box::new(view)),
            Hint::list(&keymap, hints),
        )
    }
}

impl Caller for Statistics {
    fn overhear(&mut self, reply: Reply) -> Option<Reply> {
        self.playing.overhear(reply)
    }
}
