//! Choosing and managing saves.

use std::path::PathBuf;

use athanor_rules::units::Millis;

use super::attract::Attract;
use super::context::Context;
use super::dialog::{
    Alert, AskExport, AskImport, AskName, AskPackFile, Caller, ChoosePack, ConfirmDelete,
    DamagedSave, Help, Naming, OfferRepair, OfferRepaired, PackChoice, RepairedSave, Resume,
};
use super::entering::Entering;
use super::opening::Opening;
use super::settings::SettingsEditor;
use super::watching::{Origin, Watching};
use super::{Finished, Flow, Message, Next, attract, dialog, moved, waiting};
use crate::host::{LibraryReply, LibraryRequest, OpenRequest, Reply};
use crate::input::{Action, Input, Scope};
use crate::library::{Listing, Save};
use crate::view::{Happening, Hint, PickerView, SaveView, Screen, View};

pub(super) struct Picker {
    listings: Option<Vec<Listing>>,
    selected: usize,
    deleted: Option<String>,
    /// The game that was open before.
    left: Option<Save>,
    /// The inputs that restore the player's place in that game.
    way_back: Vec<Input>,
    attract: Option<Attract>,
}

impl Picker {
    /// Opens the picker from the game in the save `left`.
    pub(super) fn start(left: Save, way_back: Vec<Input>, cx: &mut Context) -> Next {
        let picker = Self {
            left: Some(left),
            way_back,
            ..Self::new(cx)
        };
        waiting::ask(picker, LibraryRequest::List, cx)
    }

    pub(super) fn behind_dialog(cx: &mut Context) -> Self {
        cx.send(LibraryRequest::List);
        Self::new(cx)
    }

    fn new(cx: &mut Context) -> Self {
        cx.notices.clear();
        cx.notices.clear_story();
        Self {
            listings: None,
            selected: 0,
            deleted: None,
            left: None,
            way_back: Vec::new(),
            attract: cx
                .is_animated()
                .then(|| Attract::start(cx.language))
                .flatten(),
        }
    }

    fn open(self, save: Save, cx: &mut Context) -> Next {
        let inputs = if self.left.as_ref() == Some(&save) {
            self.way_back
        } else {
            Vec::new()
        };
        Opening::start_with(OpenRequest::Open(save), inputs, cx)
    }

    fn listings(&self) -> &[Listing] {
        self.listings.as_deref().unwrap_or_default()
    }

    fn action(mut self: Box<Self>, action: Action, cx: &mut Context) -> Next {
        let words = cx.words();
        let selected = self
            .listings()
            .get(self.selected)
            .map(|listing| listing.save.clone());
        match (action, selected) {
            (Action::Activate, Some(save)) => self.open(save, cx),
            (Action::NewSave | Action::Activate, _) => {
                waiting::ask(*self, LibraryRequest::ListPacks, cx)
            }
            (Action::RenameSave, Some(save)) => self.ask_name(Naming::Rename(save)),
            (Action::DuplicateSave, Some(save)) => self.ask_name(Naming::Duplicate(save)),
            (Action::DeleteSave, Some(save)) => {
                dialog::call(*self, ConfirmDelete::new(save, words))
            }
            (Action::Watch, Some(save)) => {
                waiting::ask(*self, OpenRequest::Watch(save.path().to_owned()), cx)
            }
            (Action::Export, Some(save)) => dialog::call(*self, AskExport::new(save, None)),
            (Action::RestoreSave, _) if self.deleted.is_some() => {
                waiting::ask(*self, LibraryRequest::Restore, cx)
            }
            (Action::Race, _) => Entering::start(*self, None, cx),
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
        let words = cx.words();
        match message {
            Message::Input(Input::Action(action)) => return self.action(action, cx),
            Message::Input(Input::SelectRow(at)) if at < self.listings().len() => {
                self.selected = at
            }
            Message::Input(_) => {}
            Message::Reply(_, reply) => match self.take_update(reply) {
                Some(Reply::Failed(error)) => {
                    self.listings.get_or_insert_default();
                    return dialog::call(*self, Alert::failure(error));
                }
                Some(Reply::Watching(source, end, gallery)) => {
                    return Watching::start(source, *end, gallery, Origin::Picker(self), cx);
                }
                Some(Reply::Library(LibraryReply::Repaired(save, repair))) => {
                    cx.send(LibraryRequest::List);
                    return dialog::call(*self, OfferRepaired::new(save, &repair, words));
                }
                Some(Reply::Library(LibraryReply::Packs(packs))) => {
                    return dialog::call(*self, ChoosePack::new(packs, words));
                }
                Some(Reply::Library(LibraryReply::Pack(pack))) => {
                    return self.ask_name(Naming::New(pack));
                }
                Some(Reply::Library(LibraryReply::Exported(path))) => {
                    cx.tell(Happening::Exported(path))
                }
                _ => {}
            },
        }
        self
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        self.attract = match self.attract.take() {
            _ if !cx.is_animated() => None,
            Some(attract) => attract.pump(elapsed),
            None => Attract::start(cx.language),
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
        let words = cx.words();
        let views = |listings: &Vec<Listing>| {
            listings
                .iter()
                .map(|listing| SaveView::worded(listing, cx.now, words))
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
                .map(|it| Box::new(it.view(words))),
        };

        let on_save = |hint| (!self.listings().is_empty()).then_some(hint);
        let hints = [
            Some((Action::Help, words.text("hint-help"))),
            on_save((Action::Activate, words.text("hint-open"))),
            Some((Action::NewSave, words.text("hint-new"))),
            self.deleted
                .as_ref()
                .map(|_| (Action::RestoreSave, words.text("hint-restore"))),
            on_save((Action::RenameSave, words.text("hint-rename"))),
            on_save((Action::DuplicateSave, words.text("hint-duplicate"))),
            on_save((Action::DeleteSave, words.text("hint-delete"))),
            can_go_back.then_some((Action::Cancel, words.text("hint-back"))),
            Some((Action::Quit, words.text("hint-quit"))),
            on_save((Action::Watch, words.text("hint-watch"))),
            on_save((Action::Export, words.text("hint-export"))),
            Some((Action::Import, words.text("hint-import"))),
            Some((Action::Race, words.text("hint-run"))),
            Some((Action::Settings, words.text("hint-settings"))),
        ];
        View::of(
            Screen::Picker(picker),
            Hint::list(&cx.keymap(Scope::Picker), hints.into_iter().flatten()),
        )
    }
}

impl Caller for Picker {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        let Reply::Library(LibraryReply::Listed {
            saves: listings,
            made,
            deleted,
        }) = reply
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
            Naming::New(pack) => Opening::start(OpenRequest::Create(name, pack), cx),
            Naming::Rename(save) if save.name() == name => Box::new(self),
            Naming::Rename(save) => waiting::ask(self, LibraryRequest::Rename(save, name), cx),
            Naming::Duplicate(save) => {
                waiting::ask(self, LibraryRequest::Duplicate(save, name), cx)
            }
            Naming::Fork(source, moment) => {
                Opening::start(OpenRequest::Fork(source, moment, name), cx)
            }
        }
    }
}

impl Resume<ChoosePack> for Picker {
    fn resume(self, choice: PackChoice, _: &mut Context) -> Next {
        match choice {
            PackChoice::Listed(Ok(pack)) => self.ask_name(Naming::New(pack)),
            PackChoice::Listed(Err(error)) => dialog::call(self, Alert::failure(error)),
            PackChoice::File => dialog::call(self, AskPackFile::default()),
        }
    }
}

impl Resume<AskPackFile> for Picker {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::LoadPack(path), cx)
    }
}

impl Resume<OfferRepair> for Picker {
    fn resume(self, DamagedSave(save): DamagedSave, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::Repair(save), cx)
    }
}

impl Resume<OfferRepaired> for Picker {
    fn resume(self, RepairedSave(save): RepairedSave, cx: &mut Context) -> Next {
        self.open(save, cx)
    }
}

impl Resume<ConfirmDelete> for Picker {
    fn resume(self, save: Save, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::Delete(save), cx)
    }
}

impl Resume<AskExport> for Picker {
    fn resume(self, export: LibraryRequest, cx: &mut Context) -> Next {
        cx.send(export);
        Box::new(self)
    }
}

impl Resume<AskImport> for Picker {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        waiting::ask(self, LibraryRequest::Import(path), cx)
    }
}
