## What is wrong with a file. Each cause continues a sentence that starts with the file's name.

file = the file { $path } { $problem }
file-problem = { $cause }; { $remedy }
file-missing = does not exist
file-missing-remedy = check the path
file-exists = already exists, and is never overwritten
file-exists-remedy = choose another name
file-empty = is an empty file
file-empty-remedy = restore it from a copy, or start a new game under another name
file-foreign = is not an Athanor save or recording
file-foreign-remedy = check that it is the file you meant
file-recording = is a recording
file-recording-remedy = watch it, or import it to play on
file-newer = has format { $format }, which this version of Athanor cannot read
file-newer-remedy = update Athanor
file-corrupt = is damaged or cut off ({ $problem })
file-corrupt-remedy = repair copies what is sound into a new save
file-beyond-repair = holds no beginning of a game, so nothing in it can be repaired
file-beyond-repair-remedy = restore it from a copy
file-bad-line = is not a whole recording: line { $line } { $problem }
file-bad-line-remedy = export it again
file-locked = is in use by a program that is stopped or very busy
file-locked-remedy = resume or end that program
file-read-only = cannot be written
file-read-only-remedy = make it and its folder writable, or play a copy
file-moved = was moved, deleted or replaced while it was open
file-moved-remedy = put it back, or go on in a new copy
file-overwritten = was overwritten with another game or an older copy while it was open
file-overwritten-remedy = put it back, or go on in a new copy
file-beginning-gone = was overwritten, and the beginning of the game went with it
file-beginning-gone-remedy = put the old file back
file-too-demanding = would take more time to read than any real game does
file-too-demanding-remedy = ask for a shorter part of it
file-altered = has a table or an index that another program has changed, so nothing is written to it
file-altered-remedy = repair copies the game into a new save
file-end-of-time = has reached the most time that a game can hold
file-end-of-time-remedy = fork it at an earlier moment
file-full = cannot grow because the disk is full
file-full-remedy = free some space
file-too-short = ends at { $end } (event { $last }), before { $moment }
file-too-short-remedy = choose an earlier moment
file-damaged = cannot be replayed: { $damage }
file-damaged-remedy = repair copies what comes before that into a new save
file-kept-in = was replaced while it was open; the game as you last saw it is kept in { $path }
file-other = cannot be used: { $problem }

## What is wrong with an event

damage = at event { $event }, { $fault }
fault-numbering = the next row is numbered { $found }
fault-chain = the hash does not match the row
fault-date = the date is outside the years 1970 to 9999
fault-no-beginning = the event that creates the game is missing
fault-unknown-rules = it asks for version { $version } of the rules, which this version of Athanor does not have
fault-illegal = a rule is broken: { $refusal }
typed-moment = `{ $word }` is not a moment; write a game time like 90s or 1h5m, or an event number like @1234

## A repair

repair-kept = Kept the history up to event { $event }, at game time { $time }.
repair-sound = Nothing was wrong with it, and nothing was left behind.
repair-cause = The original { $cause }.
repair-all-kept = No event was left behind.
repair-left = Left behind: the events up to { $last }, with { $commands } that can still be read.
repair-nothing-later = Nothing later can be read in it; whatever else it once held is left behind.
repair-time-away = The time since then counts as time away.

## What a command did

outcome = { $done }.
outcome-restart = { $done } A new life begins, with production { $bonus }.
outcome-never-affordable = { $done }, but waiting alone will not buy it.
outcome-store-full = { $done }, as far as it fits.
outcome-bots-paused = { $done }. The bots are paused.
outcome-reset = { $done } A new life begins.
outcome-reset-pays = { $done } A new life begins, with { $pay } more.
outcome-found = { $done }, and got { $found }.
outcome-found-nothing = { $done }, and got nothing.
outcome-errand = New errand: { $errand }
outcome-got = You get { $what }.
outcome-waiting = The satchel has no room for { $what }; make some, and `collect`.
outcome-stays = { $what } did not fit, and stays in slot { $slot }.
outcome-speech = { $name }: “{ $line }”
outcome-answer = `say { $number }`: { $text }
outcome-shop = The shop is open: `shop buy WARE`, `shop sell SLOT`.
outcome-talk-over = The talk is over.
outcome-hit = A hit for { $damage }.
outcome-critical = A critical hit for { $damage }.
outcome-hero-hit = A spell hits the hero for { $damage }.
outcome-miss = A spell misses.
outcome-beaten = A monster is beaten.
outcome-no-room = The satchel is full, so something stays on the floor.
outcome-feat = Feat: { $name }.
outcome-life-lost = The hero was caught.
outcome-surfaced = Surfaced with a score of { $score }. The haul pays { $pay }.
outcome-sent = { $done }. The last haul arrives in { $time }.

## Credits

credits-runner = a runner's name is one line of 1 to { $most } printable characters
credits-video = a video link starts with https:// or http://, and has no spaces and at most { $most } characters
