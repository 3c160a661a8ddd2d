//! Choosing and managing saves.

use std::path::PathBuf;

use super::attract::{self, Attract};
use super::context::Context;
use super::dialog::{
    self, Alert, AskExport, AskImport, AskName, AskPackFile, Broken, Caller, ChoosePack,
    ConfirmDelete, Help, Mended, Naming, OfferRepair, OfferRepaired, PackChoice, Resume,
};
use super::opening::Opening;
use super::settings::SettingsEditor;
use super::watching::{Origin, Watching};
use super::{Finished, Flow, Message, Next, moved, waiting};
use crate::input::{Action, Input, Scope};
use crate::session::{Listing, Reply, Request, Save};
use crate::units::Millis;
use crate::view::{Hint, PickerView, SaveView, Screen, View};

pub(super) struct Picker {
    listings: Option<Vec<Listing>>,
    selected: usize,
    deleted: Option<String>,
    /// The game that was open before.
    left: Option<Save>,
    /// What puts the player back where they were in it.
    way_back: Vec<Input>,
    attract: Option<Attract>,
}

impl Picker {
    /// From the game in the save `left`.
    pub(super) fn start(left: Save, way_back: Vec<Input>, cx: &mut Context) -> Next {
        let picker = Self {
            left: Some(left),
            way_back,
            ..Self::new(cx)
        };
        waiting::ask(picker, Request::List, cx)
    }

    pub(super) fn behind_dialog(cx: &mut Context) -> Self {
        cx.send(Request::List);
        Self::new(cx)
    }

    fn new(cx: &mut Context) -> Self {
        cx.clear_notice();
        Self {
            listings: None,
            selected: 0,
            deleted: None,
            left: None,
            way_back: Vec::new(),
            attract: cx.is_animated().then(Attract::start).flatten(),
        }
    }

    fn open(self, save: Save, cx: &mut Context) -> Next {
        let inputs = if self.left.as_ref() == Some(&save) {
            self.way_back
        } else {
            Vec::new()
        };
        Opening::start_with(Request::Open(save), inputs, cx)
    }

    fn listings(&self) -> &[Listing] {
        self.listings.as_deref().unwrap_or_default()
    }

    fn action(mut self: Box<Self>, action: Action, cx: &mut Context) -> Next {
        let selected = self
            .listings()
            .get(self.selected)
            .map(|listing| listing.save.clone());
        match (action, selected) {
            (Action::Activate, Some(save)) => self.open(save, cx),
            (Action::NewSave | Action::Activate, _) => waiting::ask(*self, Request::ListPacks, cx),
            (Action::RenameSave, Some(save)) => self.ask_name(Naming::Rename(save)),
            (Action::DuplicateSave, Some(save)) => self.ask_name(Naming::Duplicate(save)),
            (Action::DeleteSave, Some(save)) => dialog::call(*self, ConfirmDelete::new(save)),
            (Action::Watch, Some(save)) => {
                waiting::ask(*self, Request::Watch(save.path().to_owned()), cx)
            }
            (Action::Export, Some(save)) => dialog::call(*self, AskExport::new(save, None)),
            (Action::RestoreSave, _) if self.deleted.is_some() => {
                waiting::ask(*self, Request::Restore, cx)
            }
            (Action::Import, _) => dialog::call(*self, AskImport::default()),
            (Action::Settings, _) => SettingsEditor::start(*self),
            (Action::Help, _) => dialog::call(*self, Help::on(Scope::Picker)),
            (Action::Quit, _) => Box::new(Finished),
            (Action::Cancel, _) => match self.left.clone() {
                Some(save) => self.open(save, cx),
                None => self,
            },
            _ => {
                self.selected =
                    moved(self.selected, self.listings().len(), action).unwrap_or(self.selected);
                self
            }
        }
    }

    fn ask_name(self, naming: Naming) -> Next {
        let taken = self
            .listings()
            .iter()
            .map(|listing| listing.save.name())
            .collect();
        dialog::call(self, AskName::new(naming, taken))
    }
}

impl Flow for Picker {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        match message {
            Message::Input(Input::Action(action)) => return self.action(action, cx),
            Message::Input(Input::SelectRow(at)) if at < self.listings().len() => {
                self.selected = at
            }
            Message::Input(_) => {}
            Message::Reply(_, reply) => match self.overhear(reply) {
                Some(Reply::Failed(error)) => {
                    self.listings.get_or_insert_default();
                    return dialog::call(*self, Alert::new("That did not work", &error));
                }
                Some(Reply::Watching(source, end, gallery)) => {
                    return Watching::start(source, *end, gallery, Origin::Picker(self), cx);
                }
                Some(Reply::Repaired(save, repair)) => {
                    cx.send(Request::List);
                    return dialog::call(*self, OfferRepaired::new(save, &repair));
                }
                Some(Reply::Packs(packs)) => return dialog::call(*self, ChoosePack::new(packs)),
                Some(Reply::Pack(pack)) => return self.ask_name(Naming::New(pack)),
                Some(Reply::Exported(path)) => cx.tell_exported(&path),
                _ => {}
            },
        }
        self
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        self.attract = match self.attract.take() {
            _ if !cx.is_animated() => None,
            Some(attract) => attract.pump(elapsed),
            None => Attract::start(),
        };
        self
    }

    fn frame_time(&self) -> Option<Millis> {
        self.attract.as_ref().map(|_| attract::FRAME_TIME)
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Picker)
    }

    fn view(&self, cx: &Context) -> View {
        let views = |listings: &Vec<Listing>| {
            listings
                .iter()
                .map(|listing| SaveView::new(listing, cx.now))
                .collect()
        };
        let can_go_back = self.left.is_some();
        let picker = PickerView {
            saves: self.listings.as_ref().map(views),
            selected: self.selected,
            can_go_back,
            deleted: self.deleted.clone(),
            attract: self
                .attract
                .as_ref()
                .filter(|_| cx.is_animated())
                .map(|it| Box::new(it.view())),
        };

        let on_save = |hint| (!self.listings().is_empty()).then_some(hint);
        let hints = [
            Some((Action::Help, "help")),
            on_save((Action::Activate, "open")),
            Some((Action::NewSave, "new")),
            self.deleted
                .as_ref()
                .map(|_| (Action::RestoreSave, "restore")),
            on_save((Action::RenameSave, "rename")),
            on_save((Action::DuplicateSave, "duplicate")),
            on_save((Action::DeleteSave, "delete")),
            can_go_back.then_some((Action::Cancel, "back")),
            Some((Action::Quit, "quit")),
            on_save((Action::Watch, "watch")),
            on_save((Action::Export, "export")),
            Some((Action::Import, "import")),
            Some((Action::Settings, "settings")),
        ];
        View::of(
            Screen::Picker(picker),
            Hint::list(&cx.keymap(Scope::Picker), hints.into_iter().flatten()),
        )
    }
}

impl Caller for Picker {
    fn overhear(&mut self, reply: Reply) -> Option<Reply> {
        let Reply::Listed {
            saves: listings,
            made,
            deleted,
        } = reply
        else {
            return Some(reply);
        };
        let position = |save: &Save| listings.iter().position(|listing| listing.save == *save);
        let was_listed = |save: &Save| self.listings().iter().any(|listing| listing.save == *save);
        if self
            .left
            .as_ref()
            .is_some_and(|save| was_listed(save) && position(save).is_none())
        {
            // It was renamed, or else deleted.
            self.left = made.clone();
        }
        let last = listings.len().saturating_sub(1);
        self.selected = made
            .as_ref()
            .and_then(position)
            .unwrap_or(self.selected.min(last));
        (self.listings, self.deleted) = (Some(listings), deleted);
        None
    }
}

impl Resume<AskName> for Picker {
    fn resume(self, (naming, name): (Naming, String), cx: &mut Context) -> Next {
        match naming {
            Naming::New(pack) => Opening::start(Request::Create(name, pack), cx),
            Naming::Rename(save) if save.name() == name => Box::new(self),
            Naming::Rename(save) => waiting::ask(self, Request::Rename(save, name), cx),
            Naming::Duplicate(save) => waiting::ask(self, Request::Duplicate(save, name), cx),
            Naming::Fork(source, moment) => Opening::start(Request::Fork(source, moment, name), cx),
        }
    }
}

impl Resume<ChoosePack> for Picker {
    fn resume(self, choice: PackChoice, _: &mut Context) -> Next {
        match choice {
            PackChoice::Listed(Ok(pack)) => self.ask_name(Naming::New(pack)),
            PackChoice::Listed(Err(error)) => {
                dialog::call(self, Alert::new("That did not work", &error))
            }
            PackChoice::File => dialog::call(self, AskPackFile::default()),
        }
    }
}

impl Resume<AskPackFile> for Picker {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, Request::LoadPack(path), cx)
    }
}

impl Resume<OfferRepair> for Picker {
    fn resume(self, Broken(save): Broken, cx: &mut Context) -> Next {
        waiting::ask(self, Request::Repair(save), cx)
    }
}

impl Resume<OfferRepaired> for Picker {
    fn resume(self, Mended(save): Mended, cx: &mut Context) -> Next {
        self.open(save, cx)
    }
}

impl Resume<ConfirmDelete> for Picker {
    fn resume(self, save: Save, cx: &mut Context) -> Next {
        waiting::ask(self, Request::Delete(save), cx)
    }
}

impl Resume<AskExport> for Picker {
    fn resume(self, export: Request, cx: &mut Context) -> Next {
        cx.send(export);
        Box::new(self)
    }
}

impl Resume<AskImport> for Picker {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, Request::Import(path), cx)
    }
}
