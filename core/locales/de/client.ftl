# Model-translated from English. No native speaker has reviewed it.

league-not-joined = du bist in keiner Liga; tritt über das Spielmenü bei oder mit `athanor league register URL NAME`
league-logged-out = du bist von { $address } abgemeldet; melde dich über das Spielmenü an oder mit `athanor league login URL NAME`
league-bad-address = `{ $address }` ist keine Adresse einer Liga; schreibe etwa https://league.example
league-plain-http = { $address } würde dein Passwort unverschlüsselt senden; nimm https://, denn reines HTTP geht nur an diesen Rechner
league-unreachable = { $address } antwortet nicht ({ $cause }); prüfe die Verbindung und versuche es erneut
league-no-league = { $address } antwortet nicht wie eine Liga ({ $cause }); prüfe die Adresse oder versuche es später
league-refused = die Liga sagt: { $cause }
league-other-account = dieses Spiel gehört { $player } in der Liga, in der es begann; melde dich dort unter diesem Namen an
league-copy = die Liga kennt Züge, die diesem Spielstand fehlen, also ist er eine Kopie oder ältere Sicherung; nimm den zuletzt gespielten
league-no-lot = dein Tresor hat keinen Posten { $lot }; vielleicht wurde er schon abgehoben oder getauscht
league-other-pack = dieser Posten stammt aus { $pack }, mit anderer Wirtschaft; hebe ihn in einem Ligaspiel mit genau diesem Paket ab
league-overtaken = eine andere Abhebung in dieses Spiel kam zuvor; versuche es erneut
league-moved = diese Waren wurden inzwischen bewegt; wähle sie neu
league-refused-before = die Liga hatte diese Einzahlung schon abgelehnt; wiederhole sie, um den Grund zu erfahren
league-too-large = eine Liga nimmt höchstens { $unpacked } MiB, gepackt { $packed } MiB; dies ist größer
league-bad-name = `{ $name }` ist kein Name für die Bibliothek einer Liga; erlaubt sind bis zu 40 Kleinbuchstaben, Ziffern und Bindestriche
league-unfinished = { $cause }. Die Waren sind sicher. Ein offenes Spiel schickt sie von selbst weiter; sonst wiederhole dies
league-returned = { $cause }. Du hast die Waren wieder
league-file = { $path } ist nicht nutzbar: { $cause }

league-deposited = Jetzt in deinem Tresor, als Posten { $lot }: { $what }.
league-withdrew = Aus deinem Tresor geholt: { $what }.
league-came-back = Die Liga hat die Einzahlung von { $what } abgelehnt, also hast du das wieder.
