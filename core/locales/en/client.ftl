## Why an exchange with a league did not go through. Each is a phrase: the cause, and then the remedy.

league-not-joined = you have joined no league; do so from the game's menu, or with `athanor league register URL NAME`
league-logged-out = you are logged out of { $address }; log in from the game's menu, or with `athanor league login URL NAME`
league-bad-address = `{ $address }` is no address of a league; write one like https://league.example
league-plain-http = { $address } would send your password unencrypted; use https://, since plain HTTP goes only to this computer
league-unreachable = { $address } does not answer ({ $cause }); check the connection, and try again
league-no-league = { $address } does not answer as a league does ({ $cause }); check the address, or try again later
league-refused = the league says: { $cause }
league-other-account = this game belongs to { $player } in the league where it began; log in there under that name
league-copy = the league knows of play that this save lacks, so it is a copy or an older backup; use the save that was played last
league-no-lot = your vault has no lot { $lot }; it may have been withdrawn or traded already
league-other-pack = that lot is from { $pack }, which has another economy; withdraw it into a league game of the very same pack
league-overtaken = another withdrawal into this game came first; try again
league-moved = those goods have moved meanwhile; choose them again
league-refused-before = the league had refused this deposit already; make it again to learn why
league-too-large = a league takes { $unpacked } MiB at most, and { $packed } MiB once packed; this is larger
league-bad-name = `{ $name }` is no name in a league's library; those have up to 40 small letters, digits and hyphens
league-unfinished = { $cause }. The goods are safe. An open game sends them on by itself; otherwise, repeat this
league-returned = { $cause }. You have the goods again
league-file = cannot use { $path }: { $cause }

## Goods that have arrived

league-deposited = { $what } went into your vault, as lot { $lot }.
league-withdrew = { $what } came out of your vault.
league-came-back = The league refused the deposit of { $what }, so you have that again.
