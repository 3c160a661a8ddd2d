//! Asking for a password on the command line.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use athanor_rules::text;

/// More than any league takes.
const LONGEST_LINE: u64 = 4096;

/// A terminal does not show it, and asks twice for a new one. Otherwise it is the first line of standard input.
pub fn ask_for_password(is_new: bool) -> io::Result<String> {
    if !io::stdin().is_terminal() {
        let line = BufReader::new(text::decoder(io::stdin().take(LONGEST_LINE)))
            .lines()
            .next();
        return line.unwrap_or_else(|| {
            Err(io::Error::other(
                "there is no password; give it on standard input",
            ))
        });
    }
    let password = rpassword::prompt_password("Password: ")?;
    if is_new && rpassword::prompt_password("The same again: ")? != password {
        return Err(io::Error::other("the two passwords differ; try again"));
    }
    Ok(password)
}
