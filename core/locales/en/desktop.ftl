# What the desktop game writes itself. An underscore marks the next letter as a menu's shortcut.

## The header bar and the main menu

desktop-undo = Undo
desktop-undo-command = Undo { $command }
desktop-redo = Redo
desktop-redo-command = Redo { $command }
desktop-saves = Saves
desktop-back = Back
desktop-new-game = New game
desktop-import = Import a recording
desktop-replay = Replay
desktop-statistics = Statistics
desktop-menu = Main menu
desktop-menu-hint = _Hint
desktop-menu-take-advice = _Do as Advised
desktop-menu-statistics = _Statistics
desktop-menu-achievements = A_chievements
desktop-menu-challenges = Cha_llenges
desktop-menu-tree = T_ree of Upgrades
desktop-discovery = Next discovery: { $hint }
desktop-challenges = Challenges
desktop-gate-ready = { $name }, with something affordable
desktop-menu-league = Lea_gue
desktop-menu-journal = _Journal
desktop-menu-command = _Type a Command…
desktop-menu-watch = _Watch Replay
desktop-menu-export-recording = _Export Recording…
desktop-menu-settings = _Preferences
desktop-menu-shortcuts = _Keyboard Shortcuts
desktop-menu-about = _About Athanor
desktop-about-authors = The Athanor contributors
desktop-about-comment = An incremental game of alchemy whose save file is its whole history.
desktop-shortcuts = Shortcuts

## The list of saves

desktop-new-game-button = New Game
desktop-menu-export = _Export…
desktop-menu-rename = _Rename…
desktop-menu-duplicate = D_uplicate…
desktop-menu-delete = _Delete…
desktop-restore = Restore “{ $name }”
desktop-save-menu = More for { $name }

## The game

desktop-rescue = Go On in a New Copy
desktop-skip-lesson = Skip Tutorial
desktop-upgrades = Upgrades
desktop-shelf = Things to buy
desktop-previous-page = Previous page
desktop-next-page = Next page
desktop-page = { $first }–{ $last } of { $all }
desktop-tab = { $name } tab
desktop-tab-with-upgrade = { $name } tab, with an affordable upgrade
desktop-advise = Ask for advice
desktop-enqueue = Queue the selected purchase
desktop-keep = Give a standing order for what is selected
desktop-edit-queue = Edit the queue
desktop-autopilot = Autopilot
desktop-bots-idle = Right-click a row to queue it
desktop-resume-bots = Resume the bots
desktop-pause-bots = Pause the bots
desktop-other-quantity = Another quantity
desktop-use = Use
desktop-buy = Buy { $count }
desktop-no-upgrades = None is on sale here yet.
desktop-owned-upgrades = Owned: { $count }
desktop-furnace = Furnace: { $name }. { $percent }% of the way to the win.
desktop-furnace-idle = nothing to do by hand
desktop-discovered = Discovered: { $name }
desktop-ready = { $name } is ready to buy
desktop-details = Details
desktop-quantity = Quantity { $quantity }
desktop-owned = { $name } owned: { $count }
desktop-output = Each makes { $output } a second
desktop-offer = Buy { $quantity } { $name }: { $summary }
desktop-purse = You have { $purse }. Drag things here to sell them.
desktop-key = Key { $key }
desktop-action = { $name }: { $summary }
desktop-upgrade = Upgrade { $name }: { $summary }
desktop-goal-summary = Next upgrade, { $name }: { $summary }
desktop-goal = Next upgrade
desktop-no-goal = None in reach
desktop-gauge = { $name } toward its cap
desktop-rate = { $name } rate: { $rate }
desktop-limit = limit { $limit }
desktop-named-limit = { $name } limit: { $limit }

## The preferences and the win

desktop-look = Appearance
desktop-sound = Sound
desktop-save-picture = Save Picture…
desktop-cancel = _Cancel
desktop-save = _Save
desktop-picture-saved = The picture is saved as { $path }.
desktop-picture-not-saved = The picture was not saved: { $error }. Try another folder.

## The replay viewer and the statistics

desktop-events = Events
desktop-play = Play
desktop-previous-command = Previous command
desktop-previous-event = Previous event
desktop-next-event = Next event
desktop-next-command = Next command
desktop-slower = Slower
desktop-faster = Faster
desktop-timeline = Timeline
desktop-replay-menu = More replay actions
desktop-menu-go-to = _Go to…
desktop-menu-continue = _Continue from Here…
desktop-menu-undo-to-here = _Undo the Game to Here…
desktop-pause = Pause
desktop-speed = Speed: { $speed }
desktop-chart-peak = to { $peak }
desktop-replay-chart = { $name } over game time, on a logarithmic scale up to { $peak }
desktop-chart-line = { $name } up to { $peak }
desktop-chart = Chart: { $lines }

## Racing

desktop-menu-race = Race…
desktop-menu-previous-split = _Previous Split
desktop-menu-next-split = _Next Split
desktop-menu-route = The _Route
desktop-menu-coach = _Where the Time Went
