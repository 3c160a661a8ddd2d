//! The statistics, which are read from the log while the game goes on beneath them.

use std::sync::Arc;

use athanor_history::{HistoryIndex, Sampled};
use athanor_rules::game::{Outlook, State};
use athanor_rules::units::Millis;
use athanor_rules::words::Words;

use super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{Caller, Help};
use crate::flow::{Finished, Flow, Message, Next, dialog, moved};
use crate::host::{GameReply, GameRequest, Reply};
use crate::input::{Action, Input, Scope};
use crate::view::{
    Choice, Hint, Measure, Page, Plot, ResourceView, Scale, Screen, Span, StatisticsView, Table,
    View,
};

const REFRESH: Millis = Millis::seconds(1);
const TABS: [(Tab, &str); 4] = [
    (Tab::Charts, "statistics-charts"),
    (Tab::Splits, "statistics-splits"),
    (Tab::Lives, "statistics-lives"),
    (Tab::Sessions, "statistics-sessions"),
];
const MEASURES: [(Measure, &str); 2] = [
    (Measure::Amount, "statistics-amounts"),
    (Measure::Rate, "statistics-rates"),
];
const SPANS: [(Span, &str); 3] = [
    (Span::Life, "statistics-life"),
    (Span::All, "statistics-all-time"),
    (Span::Recent, "statistics-last-5-minutes"),
];
const SCALES: [(Scale, &str); 2] = [
    (Scale::Logarithmic, "statistics-log-scale"),
    (Scale::Linear, "statistics-linear-scale"),
];
/// A chart's settings, each with the action that selects its next option.
const CHOICES: [(&str, Action); 4] = [
    ("statistics-resource", Action::NextSeries),
    ("statistics-measure", Action::NextMeasure),
    ("statistics-span", Action::NextSpan),
    ("statistics-scale", Action::NextScale),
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
    /// The selected option for each of [`CHOICES`].
    chosen: [usize; 4],
    row: usize,
    samples: Option<(Span, Vec<State>)>,
    index: Option<HistoryIndex>,
    /// The span of the request that is under way.
    asked: Option<Span>,
    since_asked: Millis,
    page: Option<Arc<Page>>,
}

impl Statistics {
    pub(super) fn start(playing: Playing, cx: &mut Context) -> Next {
        cx.notices.clear();
        let mut statistics = Self {
            playing,
            tab: 0,
            chosen: [0; 4],
            row: 0,
            samples: None,
            index: None,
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
            cx.send(GameRequest::Sample(self.span().start(&self.playing.state)));
        }
    }

    fn take_in(&mut self, Sampled { samples, index }: Sampled, cx: &mut Context) {
        let samples = self
            .asked
            .take()
            .filter(|span| *span == self.span())
            .zip(samples);
        if samples.is_none() || index.is_none() {
            self.ask(cx);
        }
        let is_news = (samples.is_some() && self.page.is_none()) || self.asked.is_none();
        if let Some((span, mut samples)) = samples {
            // The log is a few ticks behind the game, and a span can start within those ticks.
            let (now, start) = (&self.playing.state, span.start(&self.playing.state));
            samples
                .first_mut()
                .into_iter()
                .for_each(|first| *first = first.after(start - first.time()));
            samples.retain(|sample| sample.time() >= start);
            samples.push(now.clone());
            self.samples = Some((span, samples));
        }
        self.index = index.or(self.index.take());
        if is_news {
            self.compose(cx);
        }
    }

    fn compose(&mut self, cx: &Context) {
        let words = cx.words();
        let (now, [series, measure, _, scale]) = (&self.playing.state, self.chosen);
        let table = |table: &dyn Fn(&HistoryIndex) -> Table| {
            self.index.as_ref().map(table).map(Page::Table)
        };
        let page = match TABS[self.tab].0 {
            Tab::Charts => self
                .samples
                .as_ref()
                .filter(|(span, _)| *span == self.span())
                .map(|(span, samples)| {
                    let resources = self.resources(words);
                    let only = series.checked_sub(1).and_then(|at| resources.get(at));
                    Page::Plot(Plot::new(
                        samples,
                        only.map(|it| &it.id),
                        *span,
                        MEASURES[measure].0,
                        SCALES[scale].0,
                        words,
                    ))
                }),
            Tab::Splits => table(&|index| Table::of_splits(&index.milestones, now, words)),
            Tab::Lives => table(&|index| Table::of_lives(&index.milestones, now, words)),
            Tab::Sessions => {
                table(&|index| Table::of_sessions(&index.sessions, now, cx.now, words))
            }
        };
        self.page = page.map(Arc::new);
    }

    fn resources(&self, words: Words) -> Vec<ResourceView> {
        ResourceView::all(&Outlook::of(self.playing.state.world()), None, None, words)
    }

    fn options(&self, words: Words) -> [Vec<String>; 4] {
        let resources = self.resources(words).into_iter().map(|it| it.name);
        [
            [words.text("statistics-all-resources").to_owned()]
                .into_iter()
                .chain(resources)
                .collect(),
            names(&MEASURES, words),
            names(&SPANS, words),
            names(&SCALES, words),
        ]
    }

    fn input(mut self: Box<Self>, input: Input, cx: &mut Context) -> Next {
        let words = cx.words();
        let counts = self.options(words).map(|options| options.len());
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

fn names<T>(options: &[(T, &'static str)], words: Words) -> Vec<String> {
    options
        .iter()
        .map(|(_, name)| words.text(name).to_owned())
        .collect()
}

impl Flow for Statistics {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(input) => return self.input(input, cx),
            Message::Reply(_, reply) => match self.take_update(reply) {
                Some(Reply::Game(GameReply::Sampled(sampled))) => self.take_in(sampled, cx),
                None
                | Some(Reply::Game(GameReply::Done(_)) | Reply::Game(GameReply::Refused(_))) => {}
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
        let words = cx.words();
        let keymap = cx.keymap(Scope::Statistics);
        let choices = CHOICES
            .into_iter()
            .zip(self.options(words))
            .zip(self.chosen)
            .map(|(((title, action), options), chosen)| Choice {
                title: words.text(title).to_owned(),
                chosen: if chosen < options.len() { chosen } else { 0 },
                options,
                key: keymap.key(action),
            });
        let view = StatisticsView {
            save: self.playing.save.name(),
            tabs: names(&TABS, words),
            tab: self.tab,
            choices: choices
                .filter(|_| TABS[self.tab].0 == Tab::Charts)
                .collect(),
            page: self.page.clone(),
            row: self.row,
        };
        let hints = [
            (Action::Help, words.text("hint-help")),
            (Action::Cancel, words.text("hint-back")),
            (Action::NextTab, words.text("hint-tab")),
        ];
        View::of(
            Screen::Statistics(Box::new(view)),
            Hint::list(&keymap, hints),
        )
    }
}

impl Caller for Statistics {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        self.playing.take_update(reply)
    }
}
