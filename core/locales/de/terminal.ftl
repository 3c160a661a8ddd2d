# Model-translated from English. No native speaker has reviewed it.

terminal-too-small = Athanor braucht ein Fenster von { $width } mal { $height }. Das Spiel läuft weiter.
terminal-opening = Öffne…
terminal-goal = nächstes Upgrade:
terminal-lesson = Tutorial { $number }
terminal-upgrades = Upgrades
terminal-skip-lesson = { $key } beendet
terminal-pack-problems = { $heading }. Das Spiel läuft mit der letzten Version weiter.
terminal-owned = Besitz
terminal-output = Ertrag je
terminal-per-second = /s
terminal-price = Preis
terminal-buy-count = Kauf { $count }
terminal-quantity = Kauf
terminal-full = voll
terminal-more-resources = und { $count } mehr
terminal-saves = Spielstände
terminal-no-saves = Kein Spielstand.
terminal-deleted = Zuletzt gelöscht: { $name }
terminal-playing = [Läuft]
terminal-paused = [Pause]
terminal-statistics = Statistik

plain-help =
    look: was du hast und was in Reichweite ist. look all: alles. look ID: eine Sache im Detail.
    use ID, buy ID: mit einer Anzahl dahinter, bei buy auch max, 25% oder to 150.
    sell ID, auch mit Anzahl. challenges, challenge ID, challenge off. journal. tree.
    undo, redo. Undo, Kaufliste und Autopilot nehmen einen Lauf aus der Wertung.
    advice: der beste nächste Kauf. hint: was zum nächsten Rohstoff führt. achievements. statistics.
    queue ID, unqueue PLACE, keep ID COUNT, renew ID, autopilot casual, autopilot off, bots pause, bots resume.
    In einem Spiel mit Labyrinth: descend, map, go left (up, right, down; mit Schrittzahl, sonst bis zur nächsten Kreuzung),
    go to X,Y, leap left, break left, slow, deeper, surface, send expert. descend as monsters, switch 2. cast 1.
    In einem Spiel mit Stadt: town, satchel, spellbook, shop, errands. card SLOT, card WARE, card spell PLACE.
    talk FOLK, say NUMBER. shop buy WARE, shop sell SLOT. equip SLOT, unequip PLACE.
    split SLOT COUNT, move FROM TO, drop SLOT, apply SLOT, collect.
    skip: Tutorial beenden. rescue: in neuer Kopie weiterspielen, wenn der Spielstand fehlt. help. quit.
plain-welcome = Tippe look, um das Spiel zu sehen, help für die Befehle, oder quit.
plain-other-game = Für das lange Spiel mit Geschichte: athanor new { $pack } --pack { $pack }, und dann athanor play { $pack } --plain.
plain-answer-first = Beantworte erst die Frage oder tippe quit.
plain-nothing-to-rescue = Der Spielstand ist an seinem Platz, es gibt nichts zu retten.
plain-unknown-id = Es gibt nichts mit dieser ID; look all nennt alle.
plain-not-text = Diese Zeile { $cause }; sende sie als UTF-8.
plain-lesson = Tutorial { $number }: { $text }
plain-rescue = { $trouble } Tippe dafür rescue.
plain-caught-up = { $percent }% aufgeholt.
plain-stop = Tippe dafür stop.
plain-yes-or-no = Tippe yes oder no.
plain-see-help = Tippe help für alles, was hier geht.
plain-amount-of-limit = { $amount } von { $limit }
plain-owned = du hast { $count }
plain-price = kostet { $price }
plain-no-card = Schreibe `card SLOT`, `card WARE` oder `card spell PLACE`; `town` nennt alle.
plain-no-town = So etwas gibt es hier nicht.
plain-no-map = Es läuft kein Abstieg; descend beginnt einen.
