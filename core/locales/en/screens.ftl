nothing = nothing

## Notices

notice-undone = Took back { $commands }.
notice-too-fast = Not so fast: over { $most } a second would take this run out of the ranking.
notice-no-upgrade = No upgrade is in reach of what you make yet.
notice-nothing-to-queue = Select a factory or an upgrade to queue.
notice-failed = Not done: { $error }.
notice-unlocked = New: { $names }.
notice-achieved = Achieved: { $names }.
notice-ran-out = Ran out: { $names }.
notice-won = Life { $life } was won in { $time }.
notice-button-queue = Queue It
notice-button-advice = Do It
notice-button-show = Show
notice-button-redo = Redo
notice-goal = You have reached the goal, in { $time }.
notice-completed = Completed: { $names }.
notice-key-of-helper = Its key is { $key }.
discovery-ripe-reset = { $name } would at least double your { $resource }.
notice-earned = You have earned { $automation }.
notice-nothing-to-keep = Select a factory or an upgrade for a standing order.
notice-unranked = This run is now out of the ranking, with the mark { $marks }.
notice-returned = Welcome back. The work went on for { $time } without you.
notice-rescued = The game goes on in “{ $save }”.
notice-exported = Exported to { $path }
notice-advice = { $advice } Press { $key } to do it.
notice-tutorial-over = That was the tutorial. Save up for upgrades, and if you are stuck, { $key } gives a hint.
notice-tutorial-over-no-key = That was the tutorial. Save up for upgrades, and if you are stuck, ask for a hint.

## Saves that cannot be named, found or moved

a-save = a save
a-pack = a pack
name-empty = { $thing } needs a name
name-too-long = { $thing }'s name has at most { $most } characters, or 50 emoji
name-reserved = { $thing }'s name cannot start with a dot, or end in .athanor or .jsonl
name-characters = { $thing }'s name cannot hold slashes or control characters
save-catching-up = the bots are still catching up; wait for them, or stop them
save-taken = the save `{ $name }` already exists; choose another name
save-no-home = there is no home folder to keep saves in; set HOME
save-named-like-recording = `{ $path }` is a name for a recording, not for a save; check the order of the arguments
save-unknown = there is no save `{ $path }`; { $hint }
save-unknown-hint = `athanor saves` lists them, and `athanor new` makes one
save-folder-unreadable = cannot read the folder { $path }: { $error }

## A setting that cannot be written, and keys that cannot be set

setting-not-kept = That holds only until you quit, because { $cause }.
setting-file-faulty = { $path } has a mistake to correct first
setting-clashes = it clashes with what is in { $path } now
setting-file-unwritable = { $path } cannot be written: { $error }
key-refused = that will not do: { $problem }; { $remedy }
key-unknown = `{ $name }` is not a key
key-unknown-remedy = write a character, or a name like ctrl+y, f5, space or esc
key-of-quit = { $key } belongs to `quit`
key-of-terminal = { $key } belongs to the terminal
key-of-desktop = { $key } belongs to the desktop
key-reserved-remedy = choose another key
key-taken = { $key } is set for `{ $action }` too
key-taken-remedy = give each its own key

## Alerts

alert-failure = That did not work
alert-not-opened = The save did not open
alert-default-settings = The default settings are in use

## The built-in strategies

strategy-lazy = Looks every half hour, and buys only what pays back at once
strategy-casual = Looks every three minutes, and buys what pays back soonest
strategy-greedy = Looks every three minutes, and buys the most of whatever it can afford
strategy-best = Takes some seconds to plan the whole life, and then never misses a tick

## Parts of other messages

replay-by-bot = { $event } ({ $bot })
offer-share = hold { $cost }

## The game screen

game-tab-all = All
game-life = Life { $count }
game-bonus = bonus { $bonuses }
game-luck = luck { $points }: { $bonus } for { $time }
game-luck-waiting = luck { $points }: { $bonus } if you play
game-paused = paused
game-speed = speed ×{ $count }
game-rate = { $amount }/s
game-no-limit = no limit
game-empty-in = empty in { $time }
situation-goal = Goal: { $goal }
situation-won = Won in { $time }
situation-challenge = { $name } ends at: { $goal }
situation-workers = { $name }: { $free } of { $all } free
challenge-open = open
challenge-under-way = under way
challenge-done = done
challenge-goal = To complete it: { $goal }.
challenge-enter = Begin
challenge-again = Begin again
challenge-leave = Give up
reset-loses = This ends the life, and you lose { $lost }.
reset-loses-nothing = This ends the life.
reset-keeps = { $lost } You keep { $kept }.
status-ready = ready
status-in = in { $time }
status-over = over { $time }
status-far-off = far off
status-runs-out = runs out
status-need-resource = need { $resource }
status-need-limit = need { $name }
status-too-dear = too dear

## What an upgrade does

effect-add-to-factory = +{ $amount } { $resource }/s per { $factory }
effect-add-to-all = +{ $amount } { $resource }/s per factory
effect-add-outputs-to-factory = +{ $amount } of all it makes/s per { $factory }
effect-add-outputs-to-all = +{ $amount } of all it makes/s per factory
effect-multiply-resource = All { $resource } { $factor }
effect-multiply-factory = { $factory } production { $factor }
effect-multiply-all = All production { $factor }
effect-add-limit = { $stored } limit +{ $amount }
effect-multiply-limit = { $stored } limit { $factor }
effect-bonus-for = { $points } points more bonus for { $resource }
effect-bonus = { $points } points more bonus
effect-restart = Win, and begin again with { $bonuses }
effect-unlocks = Unlocks { $names }

## What it takes to buy something

offer-limit = at limit
offer-count-left = { $count } left
offer-reached = reached
offer-time-left = { $time } left
offer-owned = owned
offer-pays-nothing = too early
offer-disabled = disabled

## Notes on an item

item-next-decay = −{ $count } in { $time }
item-decay = −{ $count } every { $time }
item-limit = limit { $amount }
item-next-growth = +{ $count } in { $time }
item-short = short of { $resource }: { $share }%
item-free = { $count } free
item-cooldown = every { $time }
item-either = { $one } or { $other }
item-resets = reset
item-resets-for = reset for { $gifts }
item-sell = Sell { $count }
item-dismiss = Free { $count }
item-short-in-full = It is short of { $resource }, and runs at { $share }%.
item-growth-in-full = { $count } more every { $every }, while there is room.
item-cooldown-in-full = It can be used every { $time }.
item-job = Each keeps { $workers } busy, until you sell it.
item-refund = Selling pays back { $share }%.
item-ends = ends { $lost }
item-lasts = lasts { $time }
item-decay-and-next-in-full = You lose { $count } every { $every }, next in { $time }.
item-decay-in-full = You lose { $count } every { $every }.
item-limit-in-full = The limit is { $count }.
item-lasts-in-full = It lasts { $time }, and is then on sale again.
item-ends-in-full = Buying it loses { $owned }.
item-excludes = It does not go with { $others }.
item-price-for-each = ×{ $factor } for each { $name }
item-price-with = ×{ $factor } with { $name }
item-price = Its price is { $changes }.

## The facts about an item or a resource

detail-store-full = The store is full at { $cap }, and any more is lost.
detail-store-filling = The store holds { $cap }, and is full in { $time }.
detail-store = The store holds { $cap }.
detail-store-idle = The store holds { $cap }. Nothing makes { $resource } yet.
detail-gives = Gives { $things }.
detail-gives-and-draws = Gives { $things }, and one of: { $chances }.
detail-chance = { $things } ({ $share }%)
detail-pays-now = It pays { $things } now.
detail-cooling-down = Ready again in { $time }.
detail-store-falling = More is used than made: it is empty in { $time }. Make more of it, or sell something that uses it.
detail-store-unlimited = The store has no limit.
detail-input = Each uses up { $used } a second.
detail-conversion = Each turns { $used } a second into { $made }.
detail-not-for-sale = It cannot be bought, but comes by itself.
detail-drain = { $name }: −{ $total }/s
detail-shortage = shortage
detail-output = Each makes { $made } a second.
detail-no-room = You have as many as there is room for.
detail-total-reached = You already have { $count } or more.
detail-little-room = There is room for only { $count } more.
detail-time-left = You have it for another { $time }.
detail-owned = You own it.
detail-free = It is free.
detail-costs = Costs { $price }.
detail-rate-change = { $name }: from { $from }/s to { $to }/s
detail-limit-change = { $name } limit: from { $from } to { $to }
detail-affordable-now = Affordable now.
detail-affordable-in = Affordable in { $time }: missing { $missing }.
detail-not-within = Not within { $time }: missing { $missing }.
detail-runs-out-first = What you have now runs out first: missing { $missing }.
detail-only-by-reset = Missing { $missing }, which { $name } pays.
detail-no-source = Nothing makes { $resource } yet: missing { $missing }.
detail-missing = Missing { $missing }.
detail-beyond-storage = Beyond storage: you can hold only { $limit } { $resource }.
detail-helps-below = It helps in the labyrinth.
detail-only-below = Missing { $missing }: bring it up from the labyrinth.
detail-no-gain = Adds nothing to what you make now.
detail-starts-making = starts making { $firsts }
detail-never-pays-back = ends before it pays back
detail-pays-back = pays back in { $time }
detail-needs-room = { $payback }, if you spend some { $full } to make room.
detail-base = { $base } (base)
detail-base-so-far = { $base } (base and bonuses)
detail-added = { $added } (added)
detail-base-added = ({ $base } base + { $added } added)
detail-upgrades = upgrades
detail-bonus = bonus
detail-luck = luck
detail-rate-of-none = { $name }: { $terms }, none owned yet
detail-rate = { $name }: { $terms } × { $count } owned = { $total }/s
detail-delays-win = Delays the win by { $time }.
detail-delays-upgrade = Delays the next upgrade by { $time }.
detail-hastens-upgrade = Brings the next upgrade { $time } closer.
detail-no-delay = Does not delay the next upgrade.
detail-upgrade-first = The next upgrade comes first.
detail-spends-what-wins = Spends { $spent } that the win needs.

## The queue, the autopilot and the adviser

bots-queue = Queue: { $first }
bots-queue-and-more = Queue: { $first }, then { $more } more
bots-autopilot-after-queue = Autopilot: { $name }, after the queue
bots-autopilot-restarting = Autopilot: { $name }, life after life
bots-autopilot = Autopilot: { $name }
bots-paused = Paused
bots-due-in = in { $time }
bots-held-up = held up
bots-orders-starve = Your orders spend what { $name } needs. Queue it to save up.
bots-orders = Keep: { $orders }
bots-order = Keep { $order }
bots-order-met = met
advice-none = Nothing that is in reach would help.
advice-buy = Buy { $purchase }
advice-sell = Sell { $sale }
advice-challenge = Enter { $name }
advice-give-up = Give up the challenge
advice-go-out = Leave the furnace for a while
advice-save-up = Buy nothing
reason-payback = it pays back soonest, in { $time }
reason-win = it wins the game
reason-unlock = it opens something new
reason-resource = you need { $resource }, and it brings some
reason-limit = you need a higher limit for { $name }
reason-toward = it goes toward { $name }
reason-discount = it makes { $name } cheaper
reason-last-chance = you will need { $resource }, and soon cannot get more
reason-untried = it is the nearest thing that you have not tried
reason-ready = it is ready, and worth using
reason-new-life = a new life gains more than this one would
reason-descent = the next step needs something from the labyrinth
reason-errand = the next step needs an errand in town
reason-frees = the workers do more good as { $name }
advice-now = { $what } now: { $why }.
advice-later = { $what } in { $time }: { $why }.
advice-for-a-while = { $what } for { $time }: { $why }.

## The tutorial and the hint

lesson-undo = Undo
lesson-type = Type: { $command }
lesson-press = (Press { $key } for { $name }.)
lesson-undo-warning = An undo takes this run out of the ranking, so skip this if you are racing.
clue-all-made = You make every resource there is. What is left is to make enough.
clue-none = Nothing in reach opens another resource.
clue-something-new = something new
clue-brings = “{ $name }” would bring you { $what }.
clue-next-step = “{ $name }” is the next step toward a new resource.
clue-wait = Let your stores fill, and something new will appear.

## Time away

away-length = You were away for { $away }.
away-length-capped = You were away for { $away }, of which { $time } counted.
away-wins = The game was won { $times }.
away-resets = A new life was begun { $times }.
away-purchases = Bought for you: { $names }.
away-overflow = { $amount } more did not fit

## The list of saves

picker-problem = It { $problem }
picker-not-yet-opened = not yet opened
picker-played-just-now = played just now
picker-played-ago = played { $time } ago

## The replay viewer

replay-time = { $time } of { $whole }
replay-event = event { $event } of { $last }

## Charts

chart-amounts = Amount held
chart-rates = Made each second
chart-logarithmic = { $what }, on a logarithmic scale
chart-time-before-now = Game time before now
chart-life-time = Time into this life
chart-game-time = Game time
chart-now = now

## Tables of lives, splits and sessions

table-best = best
table-under-way = under way
table-life = Life { $count }
table-lives-summary = You have won { $times }, at best in { $best }, in life { $life }.
table-resets-summary = You have begun again { $times }. The shortest life took { $best }, in life { $life }.
table-no-lives = No life has ended yet. Each is timed from its first command or gain.
table-life-heading = Life
table-took = Took
table-ended = Ended at
table-behind-best = Behind best
table-rival = It is racing your best, life { $count }.
table-no-rival = Its upgrades are listed here, for the next life to race.
table-splits-summary = This life is at { $time }. { $rival }
table-upgrade = Upgrade
table-best-life = Best life
table-this-life = This life
table-difference = Difference
table-closed = closed
table-open = open
table-not-closed = not closed
table-ago = { $time } ago
table-no-late-ticks = No tick has been late.
table-late-ticks = { $ticks } had to be caught up, and none was lost.
table-sessions-summary = { $sessions } in { $time } of game time. { $late }
table-frontend = Frontend
table-began = Began
table-lasted = Lasted
table-end = End

## The statistics screen

statistics-charts = Charts
statistics-splits = Splits
statistics-lives = Lives
statistics-sessions = Sessions
statistics-amounts = Amounts
statistics-rates = Rates
statistics-life = This life
statistics-all-time = All time
statistics-last-5-minutes = Last 5 minutes
statistics-log-scale = Log scale
statistics-linear-scale = Linear scale
statistics-resource = Resource
statistics-measure = Measure
statistics-span = Span
statistics-scale = Scale
statistics-all-resources = All resources

## What a key does, in a word or two

hint-help = help
hint-rescue = go on in a new copy
hint-buy = buy
hint-sell = sell
hint-challenges = challenges
hint-league = league
hint-journal = journal
hint-quantity = quantity
hint-tab = tab
hint-undo = undo
hint-redo = redo
hint-resume = resume
hint-quit = quit
hint-advice = advice
hint-hint = hint
hint-saves = saves
hint-queue = queue
hint-autopilot = autopilot
hint-details = details
hint-statistics = statistics
hint-settings = settings
hint-count = count
hint-replay = replay
hint-export = export
hint-open = open
hint-new = new
hint-restore = restore
hint-rename = rename
hint-duplicate = duplicate
hint-delete = delete
hint-back = back
hint-watch = watch
hint-import = import
hint-pause = pause
hint-play = play
hint-faster = faster
hint-step = step
hint-undo-here = undo to here
hint-continue = continue
hint-go-to = go to

## The list of keys

help-playing = Playing
help-activate = Use or buy what is selected
help-use-first-action = Use the first action
help-buy-factory = Buy the factory with that key
help-buy-next-upgrade = Buy the next upgrade
help-more = Buy more at a time
help-fewer = Buy fewer at a time
help-type-quantity = Type how many to buy at a time
help-details = Show all details
help-hint = Ask for a hint
help-skip-lesson = Skip the tutorial
help-resources = List all resources
help-achievements = List the achievements
help-tree = Show the tree of upgrades
help-challenges = List the challenges
help-league = Open the league
help-journal = Read the journal
help-sell = Sell what is selected
help-show-statistics = Show the statistics
help-type-command = Type a command
help-undo = Undo
help-redo = Redo
help-previous-tab = Previous tab
help-next-tab = Next tab
help-rescue = Go on if the save file is gone
help-choose-save = Choose another save
help-bots = Bots
help-advise = Ask for advice
help-take-advice = Do as advised
help-queue-selected = Queue selected
help-keep = Standing order
help-edit-queue = Edit the queue
help-autopilot = Autopilot
help-pause-bots = Pause, resume
help-saves = Saves
help-open-save = Open the selected save
help-new-save = Start a new game
help-rename-save = Rename the save
help-duplicate-save = Duplicate the save
help-delete-save = Delete the save
help-restore-save = Restore the last deleted
help-import-recording = Import a recording
help-back-to-game = Back to the game
help-replay = Replay
help-play-or-pause = Play or pause
help-faster = Faster
help-slower = Slower
help-next-event = One event on
help-previous-event = One event back
help-next-command = To the next command
help-previous-command = To the previous command
help-scrub-forward = Along the timeline
help-scrub-back = Back along the timeline
help-start = To the start
help-end = To the end
help-go-to = Go to a time or an event
help-continue-from-here = Continue from here in a new save
help-undo-to-here = Undo the game to here
help-leave-replay = Leave the replay
help-statistics = Statistics
help-chart-resource = Chart another resource
help-chart-measure = Chart amounts or rates
help-chart-span = Chart another span of time
help-chart-scale = Change the scale
help-general = General
help-help = Help
help-quit = Quit
help-dialogs = Dialogs
help-yes = Yes
help-no = No
help-export = Export
help-open-file = Open a file
help-change-keys = Change the keys
help-move-up = Move up
help-move-down = Move down
help-remove = Remove
help-change-option = Change the option
help-pause-or-resume = Pause or resume
help-switch-buttons = Switch buttons
help-press-button = Press the button
help-prompts = Prompts
help-accept = Accept
help-cancel = Cancel
help-waiting = Waiting
help-moving = Moving
help-up = Up
help-down = Down
help-page-up = A page up
help-page-down = A page down
help-top = To the top
help-bottom = To the bottom
help-watch-replay = Watch a replay
help-settings = Settings

## The state of the save

game-save-trouble = The save { $kind }.
attract-name = A recorded game

## The queue

queue-empty = It is empty. In the game, { $key } queues what is selected.
queue-paused = It is paused. The times are for when you resume.
queue-running = Each is bought in turn as soon as it is affordable, also while you are away.
queue-close = Close
queue-resume = Resume
queue-pause = Pause
queue-remove = Remove
queue-later = Later
queue-sooner = Sooner
queue-title = Queue

## Catching up

catch-up-text = The bots are playing through the time that you were away. If you stop them, the rest of it still counts, without purchases.
catch-up-title = Catching up
catch-up-stop = Stop the bots

## Settings

settings-key-taken = That took a key away from { $actions }.
settings-fours = Groups of four
settings-threes = Groups of three
settings-short = Short
settings-scientific = Scientific
settings-fours-example = Like 1234 5678
settings-threes-example = Like 12,345,678
settings-short-example = Like 12.34M
settings-scientific-example = Like 1.234e7
settings-system = System
settings-light = Light
settings-dark = Dark
settings-redraw-rate = { $rate } a second
settings-automatic = Automatic
settings-notation = Notation
settings-theme = Theme
settings-redraw = Redraw
settings-redraw-note = Automatic slows down while you leave it running. The game is the same at any rate.
settings-animations = Animations
settings-animations-note = The scene moves, and a recorded game plays behind the saves
settings-notifications = Notifications
settings-notifications-note = Tell me when what I am waiting for is ready, while I am in another window
settings-music = Music
settings-effects = Effects
settings-own-music = Own music
settings-own-music-note = A WAV, Ogg or MP3 file
settings-sound-pack = Sound pack
settings-sound-pack-note = A folder with files such as bought.ogg
settings-built-in = built in
settings-choose = Choose…
settings-on = On
settings-off = Off
settings-no-key = no key
settings-change = Change
settings-title = Settings
settings-close = Close
settings-keys-button = Key bindings…
settings-keys-title = Key bindings
settings-back = Back
settings-default = Default
settings-path = They are kept in { $path }
settings-keys-text = Write one key or several, like “z ctrl+y f5”.
settings-keys-for = Keys for “{ $text }”
settings-set = Set

## Dialogs

button-cancel = Cancel
dialog-help-text = Buy factories, and save up when the next upgrade is near. Every step is saved as you go, and the work goes on while you are away.
dialog-help = Help
dialog-close = Close
dialog-resource = { $amount } of { $limit }  { $rate }
dialog-resources = Resources
dialog-needs = Needs { $when }.
dialog-earned = earned
dialog-no-achievements = This game has none.
dialog-achievements-summary = You have earned { $earned } of { $all }.
dialog-achievements = Achievements
dialog-away = While you were away
dialog-journal = Journal
dialog-journal-entry = Entry { $number }
dialog-journal-empty = Nothing has been written in it yet.
dialog-challenges = Challenges
dialog-no-tree = No tree of upgrades is open.
dialog-tree = Tree
dialog-tree-purse = You have { $goods }.
dialog-tree-buy = Buy
dialog-challenges-text = A challenge is a new life under other rules. It lasts until you complete it or give up.
dialog-no-challenges = None is open yet.

## Choosing a game or a strategy

choose-broken-pack = It does not load. Choose it to see why.
choose-game = Choose a game
choose-button = Choose
choose-open-file = Open file…
choose-own-strategy = Your file, as it was when you opened it
choose-off = Off
choose-now = now
choose-autopilot = Autopilot
choose-restarts-yes = Restarts: yes
choose-restarts-yes-text = It plays for you, also while you are away, and wins and begins again, life after life.
choose-restarts-no = Restarts: no
choose-restarts-no-text = It plays for you, also while you are away, and leaves the last step, the win, to you.

## Questions

confirm-restart-text = This wins the game and ends this life. All resources, factories and upgrades go.
confirm-restart-bonus = Your production bonus grows from { $before } to { $after }, for good.
confirm-restart-button = Begin again
confirm-enter-title = Enter { $name }?
confirm-enter-text = It is complete when you have { $goal }.
confirm-leave-title = Give up { $name }?
confirm-mark-remark = The game itself goes on as usual.
confirm-mark-title = Leave the ranking?
confirm-mark-button = Go on
confirm-queue-text = The queue buys it as soon as it can, without asking again.
confirm-queue-title = Queue { $title }
confirm-queue-button = Queue
confirm-mark-text = This takes the run out of the ranking: an audit will list it apart, with the mark “{ $mark }”.
confirm-undo-restart = The last life goes on as if it had never ended, without the bonus that ending it gave.
confirm-undo-gift = What it gave goes.
confirm-undo-repack = The game goes on as if it had kept the earlier pack.
confirm-undo-buy = The price comes back, and all that the purchase has earned since then goes.
confirm-undo-sell = What was sold comes back, as if it had worked all along, and any refund goes.
confirm-undo-challenge = The last life goes on as if it had never ended.
confirm-undo-text = That was { $ago } ago. { $loss }
confirm-undo-remark = Redo puts it back, until your next command.
confirm-undo-title = Undo { $command }?
confirm-undo-button = Undo
confirm-rewind-text = Every command after event { $last } is taken back. The time since then still counts.
confirm-rewind-remark = Redo puts them back one by one, until your next command.
confirm-rewind-title = Undo the game to here?
confirm-delete-title = Delete “{ $name }”?
confirm-delete-text = You can restore it from this list for 30 days.
confirm-delete-button = Delete
confirm-repair-text = A repair leaves this file as it is.
confirm-repair-title = The save did not open
confirm-repair-button = Repair
confirm-repaired = Repaired as “{ $name }”
confirm-play = Play

## Prompts

prompt-quantity-text = A count like 37, a share of your holdings like 50%, or a total like “to 150”.
prompt-quantity-title = How many at a time?
prompt-quantity-button = Set
prompt-order-title = Keep how many of { $name }?
prompt-order-text = More are bought whenever you have fewer, also while you are away. 0 withdraws the order.
prompt-order-button = Keep
prompt-new-title = Name the new game
prompt-new-button = Start
prompt-fork-title = Continue from here in a new save
prompt-fork-button = Continue
prompt-rename-title = Rename “{ $name }”
prompt-rename-button = Rename
prompt-duplicate-title = Name the copy of “{ $name }”
prompt-duplicate-button = Duplicate
prompt-moment-text = A game time like 1h5m or 90s, or an event number like @1234.
prompt-moment-title = Go to
prompt-moment-button = Go
prompt-export-title = Export a recording to
prompt-export-button = Export
prompt-import-title = Import the recording at
prompt-import-button = Import
prompt-pack-title = Open the pack at
prompt-pack-button = Open
prompt-strategy-title = Run the strategy at
prompt-strategy-button = Run
prompt-command-text = Any game command. For testing a pack: “speed 10”, “speed 0”, “grant RESOURCE 5000”, “grant bonus 0.5” or “repack FILE”. Those take a run out of the ranking.
prompt-command-title = Command
prompt-command-button = Do
prompt-several-lines = only the first line was pasted; give one at a time
prompt-no-command = type a command
prompt-no-path = type the path of a file

## The win

victory-lead = You have won. Life { $count } took
victory-next-life = { $life } begins afresh, with production { $bonus }.
victory-after-reset = { $life } begins afresh, with what the reset has paid.
victory-goal = You have { $goal }, and have won. That took
victory-play-on = You can play on for as long as you like.
victory-export-text = Export the run for others to check. Its head hash:
victory-continue = Continue
victory-export = Export

## Written by both frontends

attract-caption = { $name }, at { $time }
reading-history = Reading the history…
per-second = { $amount }/s

## Sound

sound-no-device = There is no sound device, so the game is silent. With both volumes at 0%, it does not look for one.
sound-missing = { $file } is not there, so it cannot be played. Choose another in the settings.
sound-broken = { $file } cannot be played. It has to be a whole WAV, Ogg Vorbis or MP3 file.
sound-too-long = { $file } is not played, since an effect can last { $seconds } seconds at most.

## The labyrinth

help-enter-labyrinth = Go to the labyrinth
help-labyrinth = In the labyrinth
help-run-up = Run up
help-run-left = Run left
help-run-down = Run down
help-run-right = Run right
help-leap = Leap over the wall that you face or press against
help-break-wall = Break that wall
help-slow-time = Slow time
help-cast-or-steer = Cast this spell; as the monsters, steer this one
help-apply-item = Use up the first item that helps
help-open-satchel = Open the satchel, or go to town
help-pause-descent = Pause, or go on
help-turn-board = Turn the board
help-choose-in-menu = Choose in a menu, or pause
help-leave-labyrinth = Pause, and then leave
hint-labyrinth = labyrinth
hint-choose = choose
hint-monster = to 4: switch
hint-turn = turn the board
settings-labyrinth-speed = Labyrinth speed
settings-labyrinth-speed-note = A slower descent pays the same, but is not ranked.
settings-language = Language
settings-language-note = From the next start. German and Japanese are model-translated.
prompt-maze-title = A maze of your own
banner-ready = Ready? Steer with { $keys }
banner-watching = Another window is steering
banner-behind = The machine is behind, so the game runs slower
floor-plain = Floor { $floor }
floor-named = Floor { $floor }: { $name }
fact-score = Score
fact-lives = Lives
fact-hero-lives = Hero's lives
fact-health = Health
fact-motes = Motes left
fact-haul = Haul
fact-best = Best
fact-hardships = { $names }: +{ $reward }%
homunculus-away = Homunculus: { $descents }, next in { $time }
situation-homunculus-idle = The homunculus waits to be sent
situation-carried = Satchel: { $used } of { $all } slots
situation-spells = Spells: { $names }
situation-descent = In the labyrinth, on floor { $floor }
notice-feat = Feat: { $name }.
notice-hauled = The homunculus is back with { $motes }.
prize-elixir = The next floor has one more elixir.
prize-life = It earns a life.
prize-ability = It unlocks { $ability } for good, once on each floor.
menu-descend = Descend
menu-descend-note = Each mote of the haul pays { $pay }.
menu-monsters = Play the monsters
menu-monsters-note = Catch the hero before the floor is cleared, and keep what is left.
menu-send = Send a homunculus
menu-send-many = Send it on { $count } descents
menu-send-many-note = One after the other, with the “{ $mind }” mind.
menu-send-note = It makes the descent for you, even while the game is closed.
menu-mind = With the “{ $name }” mind
menu-homunculus-keeps = It keeps { $share }% of what it hauls.
menu-homunculus-here = The homunculus is waiting.
menu-feats = Feats
menu-feats-note = What can be done in one descent, and what that earns.
menu-feat-done = { $name } ✓
menu-own-maze = Open a maze of your own
menu-own-maze-note = It is a text file, and pays nothing.
menu-speed = Speed: { $speed }%
menu-turn = Turn the board
menu-turn-note = The keys follow what is on the screen.
menu-leave = Go upstairs
menu-leave-note = Spend the haul, or save, undo and replay.
menu-leave-paused = The descent waits for you.
menu-back = Back
menu-continue = Go on
menu-paused = Paused
menu-cleared = Floor { $floor } is yours
menu-defeated = Defeated
menu-record = A new best score: { $score }
menu-deeper = Go deeper
menu-hardship = Go deeper with { $name }: +{ $reward }%
menu-hardship-note = { $about } It lasts for the whole descent.
menu-loss = A defeat costs { $loss }% of the haul.
menu-give-up = This counts as a defeat. { $loss }
menu-surface = Surface with { $pay }
menu-surface-plain = Surface
menu-surface-note = End the descent, and keep the whole haul.
confirm-undo-descent = The haul is taken back, and the same mazes wait for the next descent.
notice-still-saving = The last steps are still being saved.

## Items and the town

help-town = The town and the satchel
help-enter-town = Go to town
help-use-selected = Talk, buy, equip or use up
help-left = Left
help-right = Right
help-carry = Pick up a stack, or put it down
help-split = Split a stack
help-drop = Drop
help-collect = Collect what found no room
help-leave-town = Leave
hint-town = town
hint-satchel = satchel
hint-cast = cast
fact-spell = { $name } ({ $mana })
fact-mana = Mana
board-miss = miss
board-full = full
menu-town = Go to town
menu-town-note = Talk, trade, and choose your spells.
menu-satchel-note = Use, drop or rearrange what you carry.
notice-found = Found { $what }.
notice-loot-waits = What found no room in the satchel waits in town.
confirm-undo-dealing = Whatever changed hands goes back.
prompt-count-range = type a number from 1 to { $most }
prompt-split-text = How many go to a free slot?
prompt-sell-text = How many do you sell? You can buy them back.
prompt-leave-text = How many do you leave on the floor?
prompt-throw-away-text = How many do you throw away? They will be gone.
town-title = Town
town-folk = Townsfolk
town-spellbook = Spellbook
town-satchel = Satchel
town-shop = Shop
town-errand = Errand: { $errand }
town-skills = Skill: { $skills }
town-wisdom = { $used } of { $all } wisdom
town-slots = { $used } of { $all } slots
town-waiting = Waiting to be collected: { $what }
town-restock = new stock in { $time }
town-sold-out = sold out
town-buy-back = back for { $price }
town-buy-back-each = back for { $price } each
town-empty = empty
town-farewell = Leave
town-talk = Talk
town-buy = Buy
town-sell = Sell
town-apply = Use up
town-equip = Equip
town-unequip = Take out
town-split = Split
town-move = Move
town-put-down = Put it here
town-drop = Drop
town-collect = Collect
card-grade = { $rarity }, level { $level }
card-rarity = Rarity { $number }
card-empty-place = An empty place. Equip a scroll from the satchel, and cast it with this place's number.
card-empty-slot = An empty slot.
card-stack = Stacks up to { $count }
card-sells-for = The shop pays { $price }.
card-all-sell-for = The shop pays { $price } for all { $count }.
card-heals = Heals { $share }% during a descent.
card-restores = Gives back { $share }% of your mana.
card-casts = That is enough for { $what }.
card-cures = Ends every status.
card-versus = Against { $name }
card-damage = Damage
card-range = Range
card-cast = Casting
card-mana = Mana
card-wisdom = Wisdom
card-seconds = { $seconds } s
card-row-better = { $name } { $value }, { $change }, better.
card-row-worse = { $name } { $value }, { $change }, worse.
card-practice = Your skill in { $element } is { $skill }, and rises after casting it ×{ $casts }.
card-needs-skill = Needs skill { $level } in { $element }; you have { $skill }.
card-needs-wisdom = Only { $free } wisdom is free.
card-splash = Also hits foes within { $reach } tiles of the target, with { $strength }% of its damage.
card-ground = Never misses the tile where the target stood, and hits within { $reach } tiles of it, with { $strength }% of its damage.
card-line = Also hits all on the way, and { $reach } tiles straight on, with { $strength }% of its damage.
card-chain = Leaps up to { $reach } tiles, to { $foes } foes in all, with { $strength }% of its damage.
card-vampiric = Heals you by { $strength }% of the damage.
card-ethereal = Drains mana in place of health, and gives you { $strength }% of it. A drained monster is beaten.
card-lingering = Does { $strength }% more damage over { $time }.
card-lingering-area = Does { $strength }% more damage over { $time }, and keeps foes off that ground.
card-curse = For { $time } the foe does { $strength }% less damage, and takes that much more from spells.
card-snare = Slows the foe by { $strength }% for { $time }.
card-silence = The foe cannot cast for { $time }.

## Run mode

help-racing = Racing
help-race = Runs, ghosts and the coach
help-show-ghost = What the ghost has
help-start-over = Start the run over
help-begin-run = Begin a timed run
help-next-split = Next split
help-previous-split = Previous split
help-route = The route
help-coach = The coach
hint-race = race
hint-run = timed run
hint-ghost = ghost
hint-start-over = start over
hint-split = next split
hint-route = route
hint-coach = coach
notice-locked = That is locked in this run: it would earn the mark “{ $mark }”, which “{ $category }” does not allow.
notice-no-ghost = No ghost is running. Choose one in the race menu.
notice-not-in-run-mode = Only a timed run can start over. Begin one in the race menu.
category-title = Choose a category
category-text = Each attempt is kept as a save of its own. What the category does not allow is locked until you finish.
category-no-finish = This game has no finish, so its attempts get splits but no time.
category-by-hand-note = No queue, adviser, autopilot or undo.
category-queue-note = The queue and standing orders too.
category-anything-note = Also the adviser, the autopilot, undo, and input at any speed.
race-title = Race
race-ready = Get ready
race-countdown = This game gains from its first second, so it begins when the bar is full.
race-waiting = The clock starts with your first move
race-next = Next at { $time }: { $split }
race-last = { $split } at { $time }
race-over = Finished
race-finished = Finished; your best is { $best }
race-personal-best = A personal best
race-barred = Unranked: { $mark }
race-summary = Your best is { $best }. Your best segments add up to { $sum }, so { $save } is still to be saved.
race-no-finish = No attempt is finished yet.
race-segment = best segment { $best } · { $save } to save
race-reached = reached { $split }
race-no-split = no split
race-does-not-count = does not count
race-this-game = this game
race-this-attempt = This one.
race-reading = Reading the history
race-splits = Splits
race-splits-note = Your personal best, your best segments, and the time to be saved.
race-attempts = Attempts
race-attempts-note = Open an earlier one to watch it, export it or play on.
race-start-over = Start over
race-start-over-note = This attempt is kept.
race-enter = Begin a timed run
race-enter-note = Choose a game and a category. This game is kept as it is.
race-ghosts = Race a ghost
race-ghosts-note = Your best, a bot, or a recording.
race-ghost-note = What it has now, and what it buys next.
race-route-note = This run in some twenty steps.
race-coach-note = The five decisions or waits that cost the most.
race-export-run = Export for a leaderboard
race-export-run-note = A recording with your name and a link to a video.
race-export-splits = Export for LiveSplit
race-export-splits-note = Every attempt in this category.
splits-failed = the splits cannot be written: { $cause }
prompt-splits-title = Export splits
prompt-runner-title = Runner
prompt-runner-text = The name that a leaderboard shows.
prompt-video-title = Video
prompt-video-text = A link to a video of the run, or nothing.
prompt-next-button = Next

## Ghosts

ghost-title = The ghost
ghost-working = Calling the ghost
ghost-menu-text = A ghost replays a run by your clock. It never changes your game.
ghost-personal-best = Your personal best
ghost-personal-best-note = Your quickest attempt in this category.
ghost-best-life = Your best life
ghost-best-life-note = The quickest life of this save.
ghost-file = A recording
ghost-file-note = Any save or recording of the same economy.
ghost-bot = Bot: { $name }
ghost-none = No ghost
ghost-buys = { $what } in { $time }
ghost-buys-no-more = buys nothing more
ghost-finished = finished in { $time }
ghost-has = { $name } { $ghost } (you { $own })
ghost-and-you = ghost { $ghost } · you { $own }
ghost-text = { $name } buys { $purchases }.
ghost-other-economy = { $name } was played on another economy ({ $pack }); choose a run of this very pack
ghost-failed = the bot cannot play this game: { $cause }
prompt-ghost-title = Race a save or a recording
prompt-ghost-button = Race
menu-ghosts-note = Run a maze beside a bot, or beside a recorded run.
menu-ghost-floor = The ghost's floor { $floor }, run for { $time }
menu-ghost-floor-note = Its very maze. This pays nothing.
menu-ghost-mind = Beside { $name }
menu-ghost-mind-note = A real descent. { $about }

## The route, the coach and the verdict

route-title = The route
route-text = Within a step, buy each thing as soon as you can.
route-nothing = Nothing has been done in this game yet.
route-step = Step { $number }, done at { $time }
coach-title = Where the time went
coach-working = Replaying other choices
coach-text = The run took { $time }. Each cost comes from replaying it with that one change, so they do not add up.
coach-text-unfinished = The run is not finished, so it is judged by its splits. Each cost comes from replaying it with that one change.
coach-no-split = This run has no split to judge it by yet. Buy an upgrade first.
coach-nothing = No change that was tried would have saved a second.
coach-at = At { $time }, lost { $lost }
moment-watch = Watch
moment-practise = Practise
victory-coach = Coach
verdict-clean = Valid, no marks
verdict-marked = Valid, marked { $marks }
verdict-invalid = Invalid: { $cause }
verdict-runner = { $verdict } · run by { $runner }

## The league

league-title = League
league-welcome = A league is a server that a club runs for itself. It ranks runs, sees them being played, and lets players trade. The game sends nothing until you join one.
league-you-are = You are { $name }, at { $address }.
league-you-were = You are logged out of { $address }.
league-this-game = This is a league game.
league-not-this-game = This game began outside the league, so it is not witnessed and cannot trade.
league-not-witnessed-because = This game is not being witnessed: { $cause }.
league-status-game = League game
league-status-witnessed = Witnessed
league-status-not-witnessed = Not witnessed
league-asking = Asking the league…
league-still-busy = The last request is still under way.
league-log-in = Log in
league-log-in-note = With an account that you have.
league-register = Register
league-register-note = You need the league's address.
league-log-in-again = Log in again
league-log-in-again-note = If the login has ended, or to another league.
league-log-out = Log out
league-log-out-note = Nothing more is sent.
league-new-game = New league game
league-new-game-note = It is witnessed while you play, and can trade.
league-created = The league game “{ $save }” is among your saves.
league-submit = Submit this game
league-submit-note = Its whole history becomes public.
league-submitted = The league has it, as run { $run }.
league-ask-address = The league's address
league-ask-address-text = Whoever runs it can tell you, such as https://league.example.
league-ask-name = Your name
league-ask-name-text = That of your account.
league-ask-new-name-text = The boards will show it.
league-no-name = type a name
league-ask-password = Password
league-ask-password-text = This ends the account's login in any other game.
league-ask-new-password-text = It has 8 characters or more. Use one that you use nowhere else.
league-ask-again = The password again
league-ask-again-text = A league has no e-mail address to reset it by.
league-passwords-differ = The two passwords differ. Register again.
league-boards = Boards
league-boards-note = See who is fastest, and race their runs.
league-boards-text = A witnessed run was seen while it was played. That does not prove that a person played it.
league-no-boards = No run is on a board yet. Yours could be the first.
count-runs = { $number ->
    [one] { $count } run
   *[other] { $count } runs
}
league-run-witnessed = { $percent }% witnessed
league-run-partly-witnessed = only { $percent }% witnessed
league-run-not-witnessed = not witnessed
league-race-anew = Race it from the start
league-race-anew-note = In a new league game, with its ghost beside you.
league-race = Race it in this game
league-race-note = Its ghost joins at your time.
league-race-other-pack = That run is of another game. Race it from the start instead.
league-watch = Watch it
league-watch-note = In the replay viewer.
league-vault = Vault
league-vault-note = Move goods between this game and the league.
league-vault-text = What is in the vault can be traded, and taken into any league game of the same pack.
league-vault-empty = The vault is empty, and this game holds nothing that can go into it. Only a league game trades, and only what its pack allows.
league-in-vault = In the vault, from { $pack }
league-in-game = In this game
league-deposit = Deposit
league-withdraw = Withdraw
league-on-its-way = On its way to the vault
league-try-again = Try again
league-needs-league-game = Only a league game can take goods out of the vault.
league-needs-same-pack = That is from another pack. Withdraw it into a league game of that one.
league-ask-deposit-text = How many go into the vault?
league-first-trade = Trade in this game?
league-first-trade-text = A run that trades before its win is marked “traded”, and is not ranked. Undo cannot go back past a deposit or a withdrawal.
league-first-trade-button = Trade
league-trades = Trades
league-trades-note = Swap goods with another player.
league-trades-text = A trade is between two vaults, so deposit first. The other player need not be there.
league-new-trade = Open a trade
league-ask-partner = With whom?
league-ask-partner-text = Type the player's name.
league-nothing = nothing
league-trade-note = You give { $yours }, and get { $theirs }.
league-trade-open = open
league-trade-your-turn = they agree
league-trade-done = done
league-trade-cancelled = cancelled
league-trade-with = Trade with { $player }
league-trade-text = Lay down goods from your vault. Any change withdraws both agreements.
league-trade-waiting-text = You have agreed. The swap happens when { $player } does.
league-trade-your-turn-text = { $player } has agreed. If you do too, the goods are swapped.
league-trade-done-text = The goods are swapped. Take yours out under Vault.
league-trade-cancelled-text = This trade is cancelled, and nothing has moved.
league-trade-is-over = This trade has ended.
league-trade-is-theirs = Only the other player can change that side.
league-trade-just-changed = The other side has just changed. Look again, and then agree.
league-your-vault = Your vault
league-you-give = You give
league-you-get = You get
league-agreed = ✓ agreed
league-not-agreed = not agreed
league-ask-offer-text = How many do you lay down?
league-lay-down = Lay down
league-take-back = Take back
league-agree = Agree
league-cancel-trade = Cancel trade
league-library = Library
league-library-note = Install packs, mazes and minds that players share.
league-library-text = Choose one to install it.
league-library-empty = Nothing has been shared yet. `athanor league share` adds to it.
league-kind-pack = pack
league-kind-maze = maze
league-kind-mind = mind
league-shared = A { $kind } by { $player }. { $about }
league-is-installed = installed
league-installed-pack = It is installed, and is offered for a new game.
league-installed-maze = It is in { $path }. Open it at the labyrinth's gate, as a maze of your own.
league-installed-mind = It is in { $path }. Give that path to the command `send`.
league-installed-already = something called { $name } is installed; add --replace to overwrite it
league-replace = Replace { $name }?
league-replace-text = What is installed under that name is overwritten. Saves keep the pack that they have.
league-replace-button = Replace
