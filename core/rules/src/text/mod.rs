//! Text that comes from people, and text for them.

mod decode;
mod printable;
mod sentences;
mod typos;

pub use self::decode::{NotText, decoder, line, read};
pub use self::printable::{excerpt, printable, printable_path};
pub(crate) use self::sentences::list;
pub use self::sentences::{capitalised, sentence, with_stop};
pub(crate) use self::typos::is_one_typo;
pub use self::typos::{nearest, suggest};
