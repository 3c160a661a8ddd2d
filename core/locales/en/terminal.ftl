# What the terminal game writes itself.

## The full screen

terminal-too-small = Athanor needs a window of { $width } by { $height }. The game goes on.
terminal-opening = Opening…
terminal-goal = next upgrade:
terminal-lesson = Tutorial { $number }
terminal-upgrades = Upgrades
terminal-skip-lesson = { $key } skips
terminal-pack-problems = { $heading }. The game goes on with the last version.
terminal-owned = Owned
terminal-output = Each makes
terminal-per-second = /s
terminal-price = Price
terminal-buy-count = buy { $count }
terminal-quantity = Buy
terminal-full = full
terminal-more-resources = and { $count } more
terminal-saves = Saves
terminal-no-saves = No saves yet.
terminal-deleted = Deleted last: { $name }
terminal-playing = [Playing]
terminal-paused = [Paused ]
terminal-statistics = Statistics

## --plain. The words that are typed, such as look and quit, are the same in every language.

plain-help =
    look: what you have, and what is in reach. look all: everything. look ID: one thing in detail.
    use ID, buy ID: with a count after it, or for buy also max, 25% or to 150.
    sell ID, with a count too. challenges, challenge ID, challenge off. journal. tree.
    undo, redo. An undo, the queue and the autopilot take a run out of the ranking.
    advice: the best next purchase. hint: what opens the next resource. achievements. statistics.
    queue ID, unqueue PLACE, keep ID COUNT, renew ID, autopilot casual, autopilot off, bots pause, bots resume.
    In a game with a labyrinth: descend, map, go left (up, right, down; with a number of steps, or to the next crossing),
    go to X,Y, leap left, break left, slow, deeper, surface, send expert. descend as monsters, switch 2. cast 1.
    In a game with a town: town, satchel, spellbook, shop, errands. card SLOT, card WARE, card spell PLACE.
    talk FOLK, say NUMBER. shop buy WARE, shop sell SLOT. equip SLOT, unequip PLACE.
    split SLOT COUNT, move FROM TO, drop SLOT, apply SLOT, collect.
    skip: the tutorial. rescue: go on in a new copy if the save is gone. help. quit.
plain-welcome = Type look to see the game, help for the commands, or quit.
plain-other-game = For the long game with a story: athanor new { $pack } --pack { $pack }, and then athanor play { $pack } --plain.
plain-answer-first = Answer the question first, or type quit.
plain-nothing-to-rescue = The save is in its place, so there is nothing to rescue.
plain-unknown-id = There is nothing with that id; look all lists them.
plain-not-text = That line { $cause }; send it as UTF-8.
plain-lesson = Tutorial { $number }: { $text }
plain-rescue = { $trouble } Type rescue for that.
plain-caught-up = Caught up on { $percent }%.
plain-stop = Type stop for that.
plain-yes-or-no = Type yes or no.
plain-see-help = Type help for all that you can do here.
plain-amount-of-limit = { $amount } of { $limit }
plain-owned = you have { $count }
plain-price = costs { $price }
plain-no-card = Write `card SLOT`, `card WARE` or `card spell PLACE`; `town` lists them all.
plain-no-town = There is no such thing here.
plain-no-map = No descent is under way; descend starts one.
