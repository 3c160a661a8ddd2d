//! Learning from the game: its route, the coach, and the moments that they lead to.

use super::super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{self, AskName, ChooseMoment, Naming, Resume, Visit};
use crate::flow::{Next, waiting, working};
use crate::host::{OpenRequest, RaceReply};
use crate::input::Action;

impl Playing {
    pub(in super::super) fn study(self, action: Action, cx: &mut Context) -> Next {
        let (source, which) = (self.save.clone(), self.which_run());
        working::study(self, action, source, which, cx)
    }

    pub(in super::super) fn race_reply(mut self, reply: RaceReply, cx: &mut Context) -> Next {
        if let Some(moments) = ChooseMoment::of(&reply, cx.words()) {
            return dialog::call(self, moments);
        }
        if let RaceReply::Ghost(rival) = reply {
            self.race.rival = Some(*rival);
            self.race.follow(&self.state);
        }
        Box::new(self)
    }
}

impl Resume<ChooseMoment> for Playing {
    fn resume(mut self, visit: Visit, cx: &mut Context) -> Next {
        let save = self.save.clone();
        match visit {
            Visit::Watch(moment) => {
                self.moment_to_watch = Some(moment);
                waiting::ask(self, OpenRequest::Watch(save.path().to_owned()), cx)
            }
            Visit::Practise(moment) => {
                dialog::call(self, AskName::new(Naming::Fork(save, moment), Vec::new()))
            }
        }
    }
}

impl Resume<AskName> for Playing {
    fn resume(self, (naming, name): (Naming, String), cx: &mut Context) -> Next {
        match naming {
            Naming::Fork(source, moment) => {
                waiting::ask(self, OpenRequest::Fork(source, moment, name), cx)
            }
            _ => Box::new(self),
        }
    }
}
