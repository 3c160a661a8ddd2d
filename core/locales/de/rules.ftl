# Model-translated from English. No native speaker has reviewed it.

unit-years = y
unit-days = d
unit-hours = h
unit-minutes = min
unit-seconds = s
list-comma = { $list }, { $next }
list-and = { $list } und { $last }
list-more = { $count } mehr
price-too-high = über 10^18
pack-version = Version { $version }
pack-author = von { $author }

count-commands = { $number ->
    [one] { $count } Befehl
   *[other] { $count } Befehle
}
count-late-ticks = { $number ->
    [one] { $count } später Tick
   *[other] { $count } späte Ticks
}
count-past-lives = { $number ->
    [one] ein früheres Leben
   *[other] { $count } frühere Leben
}
count-purchases = { $number ->
    [one] { $count } Kauf
   *[other] { $count } Käufe
}
count-sessions = { $number ->
    [one] { $count } Sitzung
   *[other] { $count } Sitzungen
}
count-ticks = { $number ->
    [one] { $count } Tick
   *[other] { $count } Ticks
}
count-times = { $number ->
    [one] { $count }-mal
   *[other] { $count }-mal
}

quoted = „{ $name }“
did-you-mean = meinst du `{ $nearest }`?
refused-unknown = es gibt kein `{ $id }` zum Nutzen oder Kaufen; { $hint }
refused-unknown-is-resource = das ist ein Rohstoff, den Aktionen geben und Fabriken erzeugen
refused-unknown-see-status = `athanor status` nennt die IDs
refused-wrong-verb = das braucht einen anderen Befehl: `{ $verb } { $id }`
refused-unaffordable = { $what } { $lack }
refused-share = { $share }% deines Vorrats reichen nicht für { $name }: das
refused-needs = braucht { $needed }, du hast { $held }
refused-needs-more = braucht { $needed }, du hast { $held }, und { $others } weitere Rohstoffe fehlen auch
refused-affordable-in = { $needs }; bezahlbar in { $time }
refused-not-within = { $needs }; nicht binnen { $time } bezahlbar
refused-runs-out = { $needs }; was du jetzt hast, läuft vorher ab
refused-only-below = { $needs }; { $resource } gibt es im Labyrinth
refused-no-income = { $needs }; noch erzeugt nichts { $resource }
refused-beyond-storage = sprengt das Lager: mehr als { $limit } { $resource } kannst du nicht lagern
refused-disabled = { $name } ist gesperrt, solange du mindestens dies hast: { $condition }
refused-hidden = { $name } ist noch verborgen; Bedingung: { $condition }
refused-ungrantable = es gibt keinen Rohstoff `{ $id }` zu gewähren; { $hint }
refused-ungrantable-hint = nenne einen Rohstoff oder `bonus`
refused-too-fast = das Tempo geht von 0 bis { $highest }
refused-same-pack = das Spiel hat diese Version des Pakets schon
refused-no-room = das Limit für { $name } ist { $limit }, also ist noch Platz für { $room }
refused-already-there = du hast schon { $owned } × { $name }; nenne eine höhere Gesamtzahl
refused-already-owned = du besitzt { $name } schon
refused-only-one = { $name } ist ein Upgrade und wird nur einmal gekauft; lass die Anzahl weg
refused-no-count = ein Kauf braucht mindestens die Anzahl 1
refused-use-count = eine Aktion geht 1- bis { $most }-mal auf einmal, nicht { $count }-mal
refused-already-queued = { $name } ist schon vorgemerkt
refused-queue-full = die Kaufliste fasst { $most } Käufe; entferne erst einen
refused-not-queued = das steht nicht auf der Kaufliste; sie enthält { $purchases }
refused-no-bots = die Kaufliste ist leer und der Autopilot aus
refused-wrong-actor = das kann nicht von „{ $actor }“ stammen
refused-nothing-to-undo = es gibt nichts zurückzunehmen
refused-nothing-to-redo = es gibt nichts wiederherzustellen
refused-wrong-target = es nimmt { $found } zurück, an der Reihe ist aber Ereignis { $expected }
refused-earlier-state = der Zustand vor { $event } liegt nicht vor
refused-wrong-kind = `{ $id }` steht unter der falschen Art von Ereignis
refused-created-twice = ein Spiel wird nur einmal angelegt
refused-not-for-sale = { $name } kann man nicht kaufen; das kommt von selbst
refused-cannot-be-sold = { $name } kann man nicht verkaufen; das geht nur mit Berufen und Fabriken mit Erstattung
refused-too-few = du hast { $free } × { $name } zu verkaufen; nenne weniger
refused-too-many = jedes Stück hat seinen eigenen Preis, also handle höchstens { $most } auf einmal
refused-one-at-a-time = { $name } geht nur einzeln; lass die Anzahl weg
refused-cooling-down = { $name } ist in { $time } wieder bereit
refused-unknown-challenge = es gibt keine Prüfung `{ $id }`; { $hint }
refused-unknown-challenge-hint = `athanor status` nennt die offenen
refused-in-challenge = du bist schon in der Prüfung { $name }; `challenge off` verlässt sie
refused-no-league = das ist kein Ligaspiel, und ein Abzweig davon ist auch keins; beginne ein Ligaspiel, um zu tauschen
refused-bad-ticket = das Ticket der Liga wurde nicht für den Beginn dieses Spiels signiert
refused-bad-receipt = die Quittung der Liga wurde nicht für dieses Spiel signiert oder ist nicht seine nächste
refused-unsettled = die Liga hat auf die letzte Einzahlung noch nicht geantwortet; versuche es danach wieder
refused-nothing-to-settle = keine solche Einzahlung wartet auf die Antwort der Liga
refused-not-tradable = { $name } ist in diesem Spiel nicht tauschbar; das ist nur, was das Paket als `tradable` führt
refused-trade-count = Waren gehen in ganzen Zahlen von 1 bis { $most }, Schriftrollen einzeln
refused-too-rich = { $name } ist nicht tauschbar, solange du über { $most } hast
refused-no-room-for-goods = im Lager für { $name } ist dafür kein Platz; gib erst etwas aus
refused-no-challenge = du bist in keiner Prüfung
refused-not-earned = { $automation } muss erst verdient werden; Bedingung: { $condition }
refused-no-order = für { $name } gibt es keinen Dauerauftrag; das geht nur bei Fabriken und bei Upgrades, die kein Leben beenden
refused-out-of-range = ein Spiel im Format 1 fasst bis zu 1e19, mit 9 Nachkommastellen; gewähre eine solche Menge
refused-earlier-format = ein Spiel kann nicht zu einem älteren Paketformat zurück; nimm den Paketwechsel zurück oder beginne ein neues Spiel
refused-end-of-time = das ist mehr Zeit, als ein Spiel fasst; lass weniger vergehen oder senke das Tempo

typed-empty = der Befehl ist leer; versuche `use ACTION`, `buy ID`, `undo` oder `redo`
typed-unknown-verb = `{ $word }` ist kein Befehl; { $hint }
typed-known-verbs = beginne mit einem von { $verbs }, etwa `use { $word }`
typed-count-last = die Anzahl kommt zuletzt: `{ $verb } { $item } { $count }`
typed-comma = das Komma in `{ $word }` kann Dezimalen oder Tausender abtrennen; schreibe für Dezimalen einen Punkt, oder lass es weg
typed-alone = schreibe nur `{ $verb }`
typed-script-only = `{ $verb }` geht nur in einem Skript
typed-quantity = `{ $word }` ist keine Menge; schreibe eine ganze Zahl ab 1, einen Anteil wie 25%, `max` oder eine Gesamtzahl wie `to 150`
typed-id = `{ $word }` ist keine ID; eine ID hat bis zu 64 Kleinbuchstaben, Ziffern, `-` und `_`
typed-count = `{ $word }` ist keine Anzahl; schreibe eine ganze Zahl ab 1
typed-time = `{ $word }` ist keine Zeit; schreibe ganze Millisekunden oder mehr mit Einheit, etwa 90s, 1h5m oder 2d
usage-use = schreibe `use ACTION` oder `use ACTION COUNT`
usage-buy = sag, was du kaufst: `buy ID`, dann wahlweise 10, 25%, max oder to 150
usage-speed = schreibe `speed` und eine ganze Zahl: 1 ist normal, 0 pausiert
usage-grant = schreibe `grant RESOURCE AMOUNT`, oder `grant bonus 0.5` für 50 Punkte mehr Bonus
usage-queue = sag, was du vormerkst: `queue ID`, dann wahlweise 10 oder to 150
usage-unqueue = schreibe `unqueue PLACE` oder `requeue FROM TO`, gezählt ab 1
usage-bots = schreibe `bots pause` oder `bots resume`; `speed 0` pausiert das Spiel selbst
usage-repack = nenne das Paket: `repack FILE`
usage-autopilot = schreibe `autopilot STRATEGY`, `autopilot STRATEGY restart` oder `autopilot off`
usage-wait = sag, wie lange, etwa 90s oder 8h
usage-sell = sag, was du verkaufst: `sell ID`, dann wahlweise 10, 25%, max oder to 150
usage-challenge = schreibe `challenge ID`, um eine Prüfung zu beginnen, oder `challenge off`
usage-keep = schreibe `keep FACTORY 30`, `renew UPGRADE` oder `keep ID off`
usage-repeat = schreibe `repeat 10 COMMAND`, oder `repeat 10` über einige Zeilen und `end` darunter
usage-expect = ergänze eine Bedingung, etwa `held(ID) >= 100`
text-not-utf8 = ist kein UTF-8-Text
text-zero-bytes = enthält Nullbytes, wie UTF-32 oder UTF-16 ohne Byte-Order-Mark
decode-unknown-kind = diese Version von Athanor kennt die Art `{ $kind }` nicht
decode-malformed = es ist fehlerhaft: { $problem }

stop = Der Autopilot hat angehalten: { $reason }
stop-unattended = er hat { $moves } Züge ohne dich gemacht und macht weiter, wenn du ihn fortsetzt
stop-no-way-to-win = er findet von hier keinen Weg zum Sieg
stop-undecided = er entscheidet sich ständig um
stop-plan-too-long = sein Plan ist zu lang zum Speichern
stop-loop = er dreht sich ohne Befehl im Kreis ({ $states }); gib einer dieser `go-to`-Regeln ein engeres `when`
stop-refused = die Regeln haben seinen Befehl abgelehnt

event-created = Spiel begonnen: { $name }
event-late = { $count }, { $late } verspätet
event-away = { $time } abwesend
event-anchor = Nach der Uhr gestellt
event-used = { $what } genutzt
event-bought = { $what } gekauft
event-granted = Ausgeführt: { $what }
event-repacked = Paket { $name } in jetziger Fassung übernommen
event-speed-zero = Pausiert
event-speed = Tempo auf ×{ $count } gestellt
event-undone = Zurückgenommen: { $what }
event-redone = Wiederhergestellt: { $what }
event-queued = { $name } vorgemerkt
event-dequeued = Kauf von der Kaufliste entfernt
event-reordered = Kauf auf Platz { $place } der Kaufliste verschoben
event-autopilot-restarting = Autopilot auf { $name } gestellt, Leben um Leben
event-autopilot = Autopilot auf { $name } gestellt
event-autopilot-off = Autopilot ausgeschaltet
event-memo = In den Zustand { $memo } gewechselt
event-plan = Plan gemacht
event-paused-bots = Bots pausiert
event-resumed-bots = Bots fortgesetzt
event-forked = In neuem Spielstand fortgesetzt
event-opened = Geöffnet ({ $frontend } { $version })
event-closed = Geschlossen
event-padding = Füllzeile
event-sold = { $what } verkauft
event-entered = { $name } begonnen
event-left-challenge = Prüfung verlassen
event-order = Dauerauftrag erteilt: { $what } halten
event-order-withdrawn = Dauerauftrag für { $name } widerrufen
event-league = Das Spiel von { $player } in einer Liga
event-deposit = { $what } in den Tresor geschickt
event-deposit-taken = Die Liga hat die Einzahlung angenommen
event-deposit-refused = Die Liga hat die Einzahlung abgelehnt, die Waren sind zurück
event-withdraw = { $what } aus dem Tresor geholt
event-sale-of = Verkauf von { $what }
event-entry-into = Beginn von { $name }
event-leaving-challenge = Abbruch der Prüfung
event-grant-of = Gewährung von { $amount } { $noun }
event-grant-of-points = Gewährung von { $points } Bonuspunkten
event-change-of-pack = Paketwechsel

repack-unwinnable = Das Spiel ist nicht mehr zu gewinnen.
repack-you-lost = Verloren: { $things }.
repack-out-of-reach = Jetzt unerreichbar: { $things }.
repack-undo = Undo nimmt es zurück.

automation-queue = die Kaufliste
automation-orders = der Dauerauftrag
automation-autopilot = der Autopilot
automation-adviser = der Berater
automation-homunculus = der Homunkulus

condition-earned = { $count } { $name } verdient
condition-rate = { $count } { $name } pro Sekunde
condition-bought = { $count } { $name } gekauft
condition-resets = { $name } ×{ $count } zurückgesetzt
condition-achievements = { $count } Erfolge
condition-done = { $name } bestanden
condition-in = { $name } begonnen
condition-formula = „{ $formula }“ erfüllt

fault-in-formula = Die Formel „{ $formula }“ in Zeile { $line } { $fault }.
formula-divides-by-zero = teilt durch null, was 0 ergibt
formula-undefined = enthält eine undefinierte Wurzel, Potenz oder einen undefinierten Logarithmus, was 0 ergibt
formula-negative = ist negativ, was als 0 zählt

count-descents = { $number ->
    [one] { $count } Abstieg
   *[other] { $count } Abstiege
}
count-moves = { $number ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
count-motes = { $number ->
    [one] { $count } Funke
   *[other] { $count } Funken
}
count-steps = { $number ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
usage-descend = schreibe `descend`, `descend as monsters` oder `descend maze FILE`
usage-go = schreibe `go left 20` (oder up, right, down, on), `go to X,Y`, `leap left`, `break left`, `slow` oder `switch 2`
usage-deeper = schreibe `deeper`, oder `deeper HARDSHIP` für mehr Lohn
usage-send = sag, mit welchem Hirn: `send expert`, dann wahlweise, wie oft
event-descended = Abgestiegen
event-descended-as-monsters = Als die Monster abgestiegen
event-deeper = Auf Ebene { $floor } abgestiegen
event-surfaced = Aufgestiegen
event-sent = Homunkulus losgeschickt: { $descents }, mit dem Hirn { $mind }
event-descent = Abstieg
event-errand = Aufgabe des Homunkulus
ability-leap = Sprung
ability-break = Durchbruch
ability-slow = Zeitlupe
direction-up = hoch
direction-right = rechts
direction-down = runter
direction-left = links
direction-warp = durchs Portal
haul-nothing = nichts
deed-catches = Mit einem Elixier gefangene Monster: { $count }.
deed-floors = In einem Abstieg geräumte Ebenen: { $count }.
deed-flawless = In einem Abstieg unversehrt geräumte Ebenen: { $count }.
deed-fruit = In einem Abstieg gepflückte Früchte: { $count }.
deed-score = Hole { $count } Punkte in einem Abstieg.
deed-hardships = Bürden auf einer geräumten Ebene: { $count }.
hardship-speed = Deine Gegner sind schneller.
hardship-sight = Hinter Feld { $tiles } ist es dunkel.
hardship-no-reversing = Du kannst nicht umkehren.
hardship-monster = { $name } jagt mit.
below-status = Ebene { $floor }, Punkte { $score }, Leben { $lives }, Funken übrig { $motes }.
below-ways = Du bist bei { $place }. Wege: { $ways }.
below-by-route = { $name } bei { $place }: { $moves }, zuerst { $way }.
below-at = { $name }: bei { $place }.
below-fleeing = { $name }, flieht
below-mote = Funke
below-elixir = Elixier
below-fruit = Frucht
below-cleared = Die Ebene ist dein: mit `surface` sicherst du die Beute, mit `deeper` geht es tiefer.
below-hardship = `deeper { $id }` bringt { $reward }% mehr: { $about }
below-defeated = Du bist besiegt: mit `surface` sicherst du den Rest der Beute.
condition-deepest = Ebene { $count } des Labyrinths geräumt
condition-score = { $count } Punkte in einem Abstieg
condition-feat = die Großtat { $name }
refused-no-labyrinth = dieses Spiel hat kein Labyrinth; das Paket `labyrinth` hat eins
refused-not-below = es läuft kein Abstieg; `descend` beginnt einen
refused-below = es läuft ein Abstieg; `surface` beendet ihn
refused-steered = ein anderes Fenster steuert diesen Abstieg; pausiere ihn erst dort
refused-cleared = diese Ebene ist geräumt; weiter mit `deeper` oder `surface`
refused-defeated = dieser Abstieg ist verloren; `surface` beendet ihn
refused-not-cleared = der Weg hinab öffnet sich, wenn diese Ebene geräumt ist
refused-hardship = `{ $id }` ist keine der übrigen Bürden; zur Wahl: { $offered }
refused-no-hardship = es ist keine Bürde mehr übrig; schreibe nur `deeper`
refused-bad-maze = der Irrgarten ist nicht spielbar; `athanor maze check` sagt, warum
refused-bad-steps = Schritte kommen in Zeilen bis zu einer Sekunde oder in Runden bis zu { $most }, samt ihren Zügen, bei einem Tempo ab 25%
refused-uncharged = { $ability } ist nicht bereit: eine Großtat schaltet das frei, dann geht es einmal pro Ebene
refused-no-route = kein Weg führt nach { $place }; nenne Spalte und Zeile eines Bodenfelds, ab 0,0 oben links
refused-no-wall = das braucht eine Innenwand direkt neben dir, für einen Sprung auch einen Gang dahinter
refused-switch = ein solches Monster gibt es nicht zu steuern; nach `descend as monsters` zählen sie ab 1
refused-caught = dieses Monster kehrt gerade in den Bau zurück; wechsle mit `switch` oder schreibe `go on`
refused-mind = es gibt kein Hirn `{ $name }`; { $hint }
refused-known-minds = nenne den Pfad einer Hirn-Datei oder eins von { $names }
refused-busy = der Homunkulus übernimmt bis zu { $most } Abstiege und hat noch Platz für { $room }

usage-cast = nenne den Zauber: `cast 1`
usage-satchel = schreibe `split SLOT COUNT`, `move FROM TO`, `drop SLOT [COUNT]`, `apply SLOT` oder `collect`; Fächer zählen ab 1
usage-equip = schreibe `equip SLOT [PLACE]` oder `unequip PLACE [SLOT]`, gezählt ab 1
usage-shop = schreibe `shop buy WARE [COUNT]` oder `shop sell SLOT [COUNT]`
usage-talk = schreibe `talk FOLK` und antworte dann mit `say NUMBER`
usage-grant-item = schreibe `grant item ID COUNT` oder `grant scroll ELEMENT LEVEL RARITY`
condition-errand = die Aufgabe „{ $errand }“
condition-carried = { $what } in der Tasche
condition-skill = Können { $count } in { $name }
event-satchel = Im Labyrinth: { $command }
dealing-split = { $what } abgeteilt
dealing-move = { $what } in Fach { $slot } gelegt
dealing-drop = { $what } weggeworfen
dealing-apply = { $what } verbraucht
dealing-equip = { $what } ins Zauberbuch gelegt
dealing-unequip = { $what } aus dem Zauberbuch genommen
dealing-collect = Abgeholt, was bereitlag
dealing-grant = { $what } gewährt
dealing-talk = Gespräch: { $folk }
dealing-say = Antwort { $number } gegeben
answer-takes = Kostet { $what }.
answer-chance = Die Chance liegt bei { $chance }%.
below-noted = { $name } ({ $notes })
below-own = Du: { $notes }.
below-mana = Mana { $mana }
below-health = Kraft { $health } von { $full }
below-casting = zaubert
status-lingering = geplagt
status-cursed = verflucht
status-snared = gehemmt
status-silenced = verstummt
refused-no-spell = auf diesem Platz ist kein Zauber; lege in der Stadt mit `equip` eine Schriftrolle ein
refused-casting = der letzte Zauber wird noch gewirkt
refused-silenced = du bist verstummt und kannst so lange nicht zaubern
refused-no-mana = zu wenig Mana; es kommt beim Laufen zurück
refused-no-target = kein Gegner in Reichweite; geh durch die Gänge näher heran
refused-no-town = dieses Paket hat weder Tasche noch Stadt; das Paket `labyrinth` hat beides
refused-only-in-town = das geht nur in der Stadt; steige erst mit `surface` auf
refused-apply-in-town = das hilft nur bei einem Abstieg; heb es bis dahin auf
refused-no-hero = die Monster tragen keine Tasche; steige erst mit `surface` auf
refused-no-way-back = diese Ebene ist vorbei, es ginge also verloren; wirf es auf der nächsten Ebene oder in der Stadt weg
refused-wrong-dealing = der Befehl passt nicht zu seiner Art von Ereignis
refused-known = es gibt { $names }
refused-none-known = dieses Paket hat keine
refused-unknown-item = es gibt keinen Gegenstand `{ $id }`; { $hint }
refused-unknown-element = es gibt kein Element `{ $id }`; { $hint }
refused-unknown-ware = der Laden hat gerade kein `{ $id }`; { $hint }
refused-unknown-folk = hier heißt niemand `{ $id }`; { $hint }
refused-no-slot = es gibt kein Fach { $slot }; die Tasche hat 1 bis { $slots }
refused-empty-slot = Fach { $slot } ist leer; wähle eins, in dem etwas liegt
refused-too-few-in-slot = Fach { $slot } enthält nur { $held }; nenne höchstens so viele
refused-splits-all = Fach { $slot } enthält nur { $held }; beim Teilen muss mindestens eins bleiben
refused-same-slot = das liegt schon in diesem Fach; wähle ein anderes
refused-full-stack = der Stapel in Fach { $slot } ist voll, also wurde nichts bewegt; wähle ein anderes Fach
refused-no-free-slot = kein Fach ist frei; staple oder verkaufe etwas, oder wirf etwas weg
refused-satchel-full = die Tasche hat keinen Platz für { $name }; verkaufe etwas oder wirf etwas weg
refused-satchel-nearly-full = die Tasche hat nur Platz für { $what }; nimm weniger, verkaufe etwas oder wirf etwas weg
refused-nothing-waits = es liegt nichts zum Abholen bereit
refused-unusable = { $name } kann man nicht verbrauchen, nur behalten, verkaufen oder wegwerfen
refused-unneeded = { $name } nützt dir gerade nichts und bleibt in der Tasche
refused-no-scroll = { $name } ist keine Schriftrolle; nur die kommen ins Zauberbuch
refused-full-spellbook = das Zauberbuch ist voll; nimm erst einen Zauber heraus
refused-in-the-shop = schreibe für die Tasche `shop buy WARE` oder `shop sell SLOT`
refused-no-place = das Zauberbuch hat die Plätze 1 bis { $places }
refused-empty-place = im Zauberbuch ist auf Platz { $place } kein Zauber
refused-skill = das braucht Können { $needed } in { $element }, du hast { $skill }; übe mit kleineren Zaubern dieses Elements
refused-wisdom = das braucht { $needed } Weisheit, frei ist { $free }; nimm einen Zauber heraus oder werde weiser
refused-bad-scroll = eine Schriftrolle hat eine Stufe von 1 bis { $highest } und eine Seltenheit von 1 bis 5
refused-sold-out = { $name } ist bis zur nächsten Lieferung ausverkauft
refused-few-left = der Laden hat nur noch { $what }
refused-worthless = der Laden zahlt nichts für { $name }; `drop` schafft Platz, wenn du ihn brauchst
refused-lacks = das braucht { $needed } { $name }, du hast { $held }
refused-full-store = im Lager für { $name } ist kein Platz für den Erlös; gib erst etwas aus
refused-no-talk = niemand wartet auf eine Antwort; beginne mit `talk FOLK`
refused-no-answer = wähle eine Antwort von 1 bis { $count }
refused-would-lose = das neue Paket hat keinen Platz für { $names }; lass das im Paket, oder verkaufe es erst oder wirf es weg

category-by-hand = Von Hand
category-queue = Mit Kaufliste
category-anything = Alles erlaubt
category-none = Ungewertet
split-finish = Ziel
route-own = { $name } bis { $count }
route-enter = { $name } beginnen
route-leave = Prüfung verlassen
route-town = Stadtbesuch
coach-at-once = { $what } war schon seit { $delay } möglich. Ohne Warten
coach-never = { $what } hat sich nie gelohnt. Ohne diesen Kauf
coach-enough = { $name } wurde öfter gekauft, als sich lohnte. Mit nur { $count }
coach-after = { $what } hat { $other } aufgehalten. In umgekehrter Reihenfolge
coach-sooner = { $name } kam spät. Sparst du { $delay } eher darauf,
coach-more = { $name } hätte sich hier öfter gelohnt. Sparst du erst auf { $count } mehr,
coach-finish = { $advice } bist du { $time } früher am Ziel.
coach-split = { $advice } erreichst du { $split } { $time } früher.
