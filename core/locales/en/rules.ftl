# Athanor's messages, in Fluent (projectfluent.org). Each layer compiles in its own file of this
# catalogue, so that rewording a screen does not rebuild the rules.

## Units of time, and lists

unit-years = y
unit-days = d
unit-hours = h
unit-minutes = min
unit-seconds = s
list-comma = { $list }, { $next }
list-and = { $list } and { $last }
list-more = { $count } more
price-too-high = over 10^18
pack-version = version { $version }
pack-author = by { $author }

## Things that are counted. $number chooses the form, and $count is that number as it is written.

count-commands = { $number ->
    [one] { $count } command
   *[other] { $count } commands
}
count-late-ticks = { $number ->
    [one] { $count } late tick
   *[other] { $count } late ticks
}
count-past-lives = { $number ->
    [one] a past life
   *[other] { $count } past lives
}
count-purchases = { $number ->
    [one] { $count } purchase
   *[other] { $count } purchases
}
count-sessions = { $number ->
    [one] { $count } session
   *[other] { $count } sessions
}
count-ticks = { $number ->
    [one] { $count } tick
   *[other] { $count } ticks
}
count-times = { $number ->
    [one] { $count } time
   *[other] { $count } times
}

## Why a command is refused

quoted = “{ $name }”
did-you-mean = did you mean `{ $nearest }`?
refused-unknown = there is no `{ $id }` to use or buy; { $hint }
refused-unknown-is-resource = that is a resource, which actions give and factories make
refused-unknown-see-status = `athanor status` lists the ids
refused-wrong-verb = that takes another command: `{ $verb } { $id }`
refused-unaffordable = { $what } { $lack }
refused-share = { $share }% of your holdings buys no { $name }: that
refused-needs = needs { $needed }, you have { $held }
refused-needs-more = needs { $needed }, you have { $held }, and { $others } other resources are short too
refused-affordable-in = { $needs }; affordable in { $time }
refused-not-within = { $needs }; not affordable within { $time }
refused-runs-out = { $needs }; what you have now runs out before that
refused-only-below = { $needs }; { $resource } comes from the labyrinth
refused-no-income = { $needs }; nothing makes { $resource } yet
refused-beyond-storage = is beyond storage: it needs more than the { $limit } { $resource } you can hold
refused-disabled = { $name } is disabled while you have at least { $condition }
refused-hidden = { $name } is hidden until you have { $condition }
refused-ungrantable = there is no resource `{ $id }` to grant; { $hint }
refused-ungrantable-hint = name a resource, or `bonus`
refused-too-fast = the speed goes from 0 to { $highest }
refused-same-pack = the game already has this version of the pack
refused-no-room = the limit for { $name } is { $limit }, so there is room for { $room } more
refused-already-there = you already have { $owned } of { $name }; name a higher total
refused-already-owned = you already own { $name }
refused-only-one = { $name } is an upgrade, which is bought once; leave out the count
refused-no-count = a purchase needs a count of at least 1
refused-use-count = an action is used 1 to { $most } times at once, not { $count }
refused-already-queued = { $name } is in the queue already
refused-queue-full = the queue holds { $most } purchases; take one out first
refused-not-queued = that is not in the queue, which holds { $purchases }
refused-no-bots = the queue is empty and the autopilot is off
refused-wrong-actor = the { $actor } could not have done that
refused-nothing-to-undo = there is nothing to undo
refused-nothing-to-redo = there is nothing to redo
refused-wrong-target = it takes back { $found }, but the event to take back is { $expected }
refused-earlier-state = the state before { $event } is not at hand
refused-wrong-kind = `{ $id }` is recorded under the wrong kind of event
refused-created-twice = a game is created only once
refused-not-for-sale = { $name } cannot be bought; it comes by itself
refused-cannot-be-sold = { $name } cannot be sold; only a job or a factory with a refund can
refused-too-few = you have { $free } { $name } to sell; name fewer
refused-too-many = each of these has a price of its own, so trade at most { $most } at a time
refused-one-at-a-time = { $name } is used once at a time; leave out the count
refused-cooling-down = { $name } is ready again in { $time }
refused-unknown-challenge = there is no challenge `{ $id }`; { $hint }
refused-unknown-challenge-hint = `athanor status` lists those that are open
refused-in-challenge = you are in { $name } already; `challenge off` leaves it
refused-no-league = this is no league game, and neither is a fork of one; begin a league game to trade
refused-bad-ticket = the league's ticket was not signed for the beginning of this game
refused-bad-receipt = the league's receipt was not signed for this game, or is not its next one
refused-unsettled = the league has yet to answer the last deposit; try again once it has
refused-nothing-to-settle = no such deposit is waiting for the league's answer
refused-not-tradable = { $name } cannot be traded in this game; only what its pack marks as `tradable` can
refused-trade-count = goods go in whole numbers from 1 to { $most }, and scrolls one by one
refused-too-rich = { $name } cannot be traded while you hold over { $most }
refused-no-room-for-goods = the store of { $name } has no room for that; spend some first
refused-no-challenge = you are not in a challenge
refused-not-earned = { $automation } has to be earned first; that takes { $condition }
refused-no-order = { $name } has no standing order; only a factory, or an upgrade that ends no life, can have one
refused-out-of-range = a format 1 game holds up to 1e19, with 9 decimal places; grant such an amount
refused-earlier-format = a game cannot go back to an earlier pack format; undo the change of pack, or start a new game
refused-end-of-time = that is more time than a game can hold; let less pass, or lower the speed

## Mistakes in what was typed

typed-empty = the command is empty; try `use ACTION`, `buy ID`, `undo` or `redo`
typed-unknown-verb = `{ $word }` is not a command; { $hint }
typed-known-verbs = start with one of { $verbs }, as in `use { $word }`
typed-count-last = the count comes last: `{ $verb } { $item } { $count }`
typed-comma = the comma in `{ $word }` could mean decimals or thousands; write a point for decimals, or leave it out
typed-alone = write `{ $verb }` by itself
typed-script-only = `{ $verb }` works only in a script
typed-quantity = `{ $word }` is not a quantity; write a whole number from 1, a share like 25%, `max`, or a total like `to 150`
typed-id = `{ $word }` is not an id; an id has up to 64 lower-case letters, digits, `-` and `_`
typed-count = `{ $word }` is not a count; write a whole number from 1
typed-time = `{ $word }` is not a time; write whole milliseconds or more with a unit, like 90s, 1h5m or 2d
usage-use = write `use ACTION` or `use ACTION COUNT`
usage-buy = say what to buy: `buy ID`, then optionally 10, 25%, max or to 150
usage-speed = write `speed` and a whole number: 1 is normal, and 0 pauses
usage-grant = write `grant RESOURCE AMOUNT`, or `grant bonus 0.5` for 50 points more bonus
usage-queue = say what to queue: `queue ID`, then optionally 10 or to 150
usage-unqueue = write `unqueue PLACE` or `requeue FROM TO`, counting from 1
usage-bots = write `bots pause` or `bots resume`; `speed 0` pauses the game itself
usage-repack = say to which pack: `repack FILE`
usage-autopilot = write `autopilot STRATEGY`, `autopilot STRATEGY restart` or `autopilot off`
usage-wait = say for how long, like 90s or 8h
usage-sell = say what to sell: `sell ID`, then optionally 10, 25%, max or to 150
usage-challenge = write `challenge ID` to enter one, or `challenge off`
usage-keep = write `keep FACTORY 30`, `renew UPGRADE` or `keep ID off`
usage-repeat = write `repeat 10 COMMAND`, or `repeat 10` above some lines and `end` below them
usage-expect = add a condition, like `held(ID) >= 100`
text-not-utf8 = is not UTF-8 text
text-zero-bytes = has zero bytes, as UTF-32 has, and UTF-16 without a byte order mark
decode-unknown-kind = its kind `{ $kind }` is unknown to this version of Athanor
decode-malformed = it is malformed: { $problem }

## Why the autopilot has stopped

stop = The autopilot stopped: { $reason }
stop-unattended = it has made { $moves } moves without you, and goes on when you resume it
stop-no-way-to-win = it finds no way to win from here
stop-undecided = it keeps changing its mind
stop-plan-too-long = its plan is too long to keep
stop-loop = it loops, going { $states } without a command; give one of those `go-to` rules a narrower `when`
stop-refused = the rules refused its command

## Events and commands

event-created = Started a game of { $name }
event-late = { $count }, { $late } late
event-away = Away for { $time }
event-anchor = Set to the clock
event-used = Used { $what }
event-bought = Bought { $what }
event-granted = Made { $what }
event-repacked = Took up the pack { $name } as it is now
event-speed-zero = Paused
event-speed = Set the speed to ×{ $count }
event-undone = Took back { $what }
event-redone = Put back { $what }
event-queued = Queued { $name }
event-dequeued = Took a purchase out of the queue
event-reordered = Moved a purchase to place { $place } in the queue
event-autopilot-restarting = Set the autopilot to { $name }, life after life
event-autopilot = Set the autopilot to { $name }
event-autopilot-off = Turned the autopilot off
event-memo = Went to the state { $memo }
event-plan = Made a plan
event-paused-bots = Paused the bots
event-resumed-bots = Resumed the bots
event-forked = Continued in a new save
event-opened = Opened ({ $frontend } { $version })
event-closed = Closed
event-padding = Padding
event-sold = Sold { $what }
event-entered = Entered { $name }
event-left-challenge = Left the challenge
event-order = Gave the standing order to keep { $what }
event-order-withdrawn = Withdrew the standing order for { $name }
event-league = The game of { $player } in a league
event-deposit = Sent { $what } to the vault
event-deposit-taken = The league took the deposit
event-deposit-refused = The league refused the deposit, and the goods are back
event-withdraw = Took { $what } out of the vault
event-sale-of = the sale of { $what }
event-entry-into = the entry into { $name }
event-leaving-challenge = leaving the challenge
event-grant-of = the grant of { $amount } { $noun }
event-grant-of-points = the grant of { $points } points of bonus
event-change-of-pack = the change of pack

## What a change of pack has cost

repack-unwinnable = The game can no longer be won.
repack-you-lost = You lost { $things }.
repack-out-of-reach = Now out of reach: { $things }.
repack-undo = Undo takes it back.

## Help that a pack can hold back

automation-queue = the queue
automation-orders = the use of standing orders
automation-autopilot = the autopilot
automation-adviser = the adviser
automation-homunculus = the homunculus

## Conditions that are formulas. Each completes “you have …”.

condition-earned = earned { $count } { $name }
condition-rate = { $count } { $name } a second
condition-bought = bought { $count } { $name }
condition-resets = reset { $name } ×{ $count }
condition-achievements = { $count } achievements
condition-done = { $name } completed
condition-in = entered { $name }
condition-formula = met “{ $formula }”

## For a pack's author: a formula without a proper result

fault-in-formula = The formula “{ $formula }” on line { $line } { $fault }.
formula-divides-by-zero = divides by zero, which gives 0
formula-undefined = takes a root, power or logarithm that does not exist, which gives 0
formula-negative = is negative, which counts as 0

## The labyrinth

count-descents = { $number ->
    [one] { $count } descent
   *[other] { $count } descents
}
count-moves = { $number ->
    [one] { $count } move
   *[other] { $count } moves
}
count-motes = { $number ->
    [one] { $count } mote
   *[other] { $count } motes
}
count-steps = { $number ->
    [one] { $count } step
   *[other] { $count } steps
}
usage-descend = write `descend`, `descend as monsters` or `descend maze FILE`
usage-go = write `go left 20` (or up, right, down, on), `go to X,Y`, `leap left`, `break left`, `slow` or `switch 2`
usage-deeper = write `deeper`, or `deeper HARDSHIP` for a greater reward
usage-send = say with which mind: `send expert`, then optionally how many times
event-descended = Descended
event-descended-as-monsters = Descended as the monsters
event-deeper = Went down to floor { $floor }
event-surfaced = Surfaced
event-sent = Sent the homunculus on { $descents }, with the mind { $mind }
event-descent = the descent
event-errand = the homunculus's errand
ability-leap = Leap
ability-break = Break a wall
ability-slow = Slow time
direction-up = up
direction-right = right
direction-down = down
direction-left = left
direction-warp = through the warp
haul-nothing = nothing
deed-catches = Monsters caught on one elixir: { $count }.
deed-floors = Floors cleared in one descent: { $count }.
deed-flawless = Floors cleared untouched in one descent: { $count }.
deed-fruit = Fruit picked in one descent: { $count }.
deed-score = Score { $count } in one descent.
deed-hardships = Hardships in force on a cleared floor: { $count }.
hardship-speed = Your foes run faster.
hardship-sight = It is dark beyond tile { $tiles }.
hardship-no-reversing = You cannot turn back.
hardship-monster = { $name } joins the chase.
below-status = Floor { $floor }, score { $score }, lives { $lives }, motes left { $motes }.
below-ways = You are at { $place }, and can go { $ways }.
below-by-route = { $name } at { $place }: { $moves }, starting { $way }.
below-at = { $name }: at { $place }.
below-fleeing = { $name }, fleeing
below-mote = Mote
below-elixir = Elixir
below-fruit = Fruit
below-cleared = The floor is yours: `surface` with the haul, or go `deeper`.
below-hardship = `deeper { $id }` adds { $reward }%: { $about }
below-defeated = You are defeated: `surface` with what is left of the haul.
condition-deepest = floor { $count } of the labyrinth cleared
condition-score = a score of { $count } in one descent
condition-feat = the feat { $name }
refused-no-labyrinth = this game has no labyrinth; the pack `labyrinth` has one
refused-not-below = no descent is under way; `descend` starts one
refused-below = a descent is under way; `surface` ends it
refused-steered = another window is steering this descent; pause it there first
refused-cleared = this floor is cleared; go `deeper`, or `surface`
refused-defeated = this descent is lost; `surface` ends it
refused-not-cleared = the way down opens once this floor is cleared
refused-hardship = `{ $id }` is not a hardship that is left; choose among { $offered }
refused-no-hardship = no hardship is left to choose; write `deeper` alone
refused-bad-maze = the maze cannot be played; `athanor maze check` says why
refused-bad-steps = steps come in rows of up to a second, or in turns of up to { $most }, with their moves among them, at a speed from 25% up
refused-uncharged = { $ability } is not ready: a feat unlocks it, and it then works once on each floor
refused-no-route = no route leads to { $place }; give the column and the row of a tile of floor, from 0,0 at the top left
refused-no-wall = that needs an inner wall right beside you, and for a leap, a corridor behind it
refused-switch = there is no such monster to steer; after `descend as monsters`, they count from 1
refused-caught = this monster is on its way back to the lair; `switch` to another, or `go on`
refused-mind = there is no mind `{ $name }`; { $hint }
refused-known-minds = give the path of a mind's file, or one of { $names }
refused-busy = the homunculus takes on up to { $most } descents, and has room for { $room }

## Items and the town

usage-cast = say which spell: `cast 1`
usage-satchel = write `split SLOT COUNT`, `move FROM TO`, `drop SLOT [COUNT]`, `apply SLOT` or `collect`; slots count from 1
usage-equip = write `equip SLOT [PLACE]` or `unequip PLACE [SLOT]`, counting from 1
usage-shop = write `shop buy WARE [COUNT]` or `shop sell SLOT [COUNT]`
usage-talk = write `talk FOLK`, and then `say NUMBER` to answer
usage-grant-item = write `grant item ID COUNT` or `grant scroll ELEMENT LEVEL RARITY`
condition-errand = the errand “{ $errand }”
condition-carried = { $what } in the satchel
condition-skill = skill { $count } in { $name }
event-satchel = In the labyrinth: { $command }
dealing-split = Split off { $what }
dealing-move = Moved { $what } to slot { $slot }
dealing-drop = Dropped { $what }
dealing-apply = Used up { $what }
dealing-equip = Put { $what } into the spellbook
dealing-unequip = Took { $what } out of the spellbook
dealing-collect = Collected what was waiting
dealing-grant = Granted { $what }
dealing-talk = Spoke to { $folk }
dealing-say = Gave answer { $number }
answer-takes = Takes { $what }.
answer-chance = It has a chance of { $chance }%.
below-noted = { $name } ({ $notes })
below-own = You: { $notes }.
below-mana = mana { $mana }
below-health = health { $health } of { $full }
below-casting = casting
status-lingering = afflicted
status-cursed = cursed
status-snared = snared
status-silenced = silenced
refused-no-spell = no spell is in that place; `equip` a scroll in town
refused-casting = the last spell is still being cast
refused-silenced = you are silenced, and cannot cast until that ends
refused-no-mana = not enough mana; it comes back as you run
refused-no-target = no foe is in range; get closer along the corridors
refused-no-town = this pack has no satchel and no town; the pack `labyrinth` has both
refused-only-in-town = that can be done only in town; `surface` first
refused-apply-in-town = that helps only during a descent; keep it until then
refused-no-hero = the monsters carry no satchel; `surface` first
refused-no-way-back = this floor is over, so it would be lost; drop it on the next floor, or in town
refused-wrong-dealing = the command does not fit its kind of event
refused-known = there are { $names }
refused-none-known = this pack has none
refused-unknown-item = there is no item `{ $id }`; { $hint }
refused-unknown-element = there is no element `{ $id }`; { $hint }
refused-unknown-ware = the shop has no `{ $id }` just now; { $hint }
refused-unknown-folk = nobody here is called `{ $id }`; { $hint }
refused-no-slot = there is no slot { $slot }; the satchel has 1 to { $slots }
refused-empty-slot = slot { $slot } is empty; choose one that holds something
refused-too-few-in-slot = slot { $slot } holds only { $held }; ask for that many or fewer
refused-splits-all = slot { $slot } holds only { $held }; a split has to leave at least one
refused-same-slot = it is in that slot already; choose another
refused-full-stack = the stack in slot { $slot } is full, so nothing has moved; choose another slot
refused-no-free-slot = no slot is free; combine, sell or drop something
refused-satchel-full = the satchel has no room for { $name }; sell or drop something
refused-satchel-nearly-full = the satchel has room only for { $what }; take fewer, or sell or drop something
refused-nothing-waits = nothing is waiting to be collected
refused-unusable = { $name } cannot be used up; it can be kept, sold or dropped
refused-unneeded = { $name } would do nothing for you just now, so you keep it
refused-no-scroll = { $name } is not a scroll; only those go into the spellbook
refused-full-spellbook = the spellbook is full; take a spell out first
refused-in-the-shop = for the satchel, write `shop buy WARE` or `shop sell SLOT`
refused-no-place = the spellbook has places 1 to { $places }
refused-empty-place = the spellbook has no spell in place { $place }
refused-skill = it needs skill { $needed } in { $element }, and you have { $skill }; cast lesser spells of that element to learn
refused-wisdom = it needs { $needed } wisdom, and { $free } is free; take a spell out, or gain wisdom
refused-bad-scroll = a scroll has a level from 1 to { $highest }, and a rarity from 1 to 5
refused-sold-out = { $name } is sold out until the next stock
refused-few-left = the shop has only { $what } left
refused-worthless = the shop pays nothing for { $name }; `drop` it if you need the room
refused-lacks = that needs { $needed } { $name }, and you have { $held }
refused-full-store = the store of { $name } has no room for the pay; spend some first
refused-no-talk = nobody is waiting for an answer; begin with `talk FOLK`
refused-no-answer = choose an answer from 1 to { $count }
refused-would-lose = the new pack has no place for { $names }; keep them in the pack, or sell or drop them first

## Racing

category-by-hand = By hand
category-queue = With the queue
category-anything = Anything goes
category-none = Unranked
split-finish = Finish
route-own = { $name } to { $count }
route-enter = enter { $name }
route-leave = leave the challenge
route-town = business in town
# Each of these six is the $advice of coach-finish or coach-split.
coach-at-once = { $what } had been possible for { $delay }. Not waiting
coach-never = { $what } never paid off. Doing without
coach-enough = More { $name } was bought than paid off. Stopping at { $count }
coach-after = { $what } held up { $other }. Buying it afterwards
coach-sooner = { $name } came late. Saving for it { $delay } earlier
coach-more = More { $name } would have paid off here. Saving for { $count } more first
coach-finish = { $advice } finishes { $time } sooner.
coach-split = { $advice } reaches { $split } { $time } sooner.
