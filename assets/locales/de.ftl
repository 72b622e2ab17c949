### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Lass die Mähroboter ineinanderkrachen
tuft-admin = Hege und pflege Last Tuft auf diesem Server
tuft-play = Starte ein Spiel in diesem Kanal
    .mode = Klassik geht schnell, Steinbruch ist groß und immer lösbar, Kampagne hat Level, Gärten haben Rätsel
    .size = Felder pro Seite (ungewertet)
    .rocks = Steine, in Prozent des Rasens (ungewertet)
    .mowers = Mäher, in Prozent des Rasens (ungewertet)
    .board = Ein Rasencode, etwa m7/8/2r5/8/4@3/8/1x6/7m (ungewertet)
    .players = Wer lenkt: du, wer zuerst drückt oder die Mehrheit (gewertet wird nur, wenn du allein lenkst)
    .private = Spiele so, dass nur du es siehst (trotzdem gewertet)
tuft-gardens = Fünf kurze Lektionen und vierzig feste Rätsel, privat gespielt
tuft-daily = Das Tagesrätsel: ein Rasen für alle, drei Versuche, privat gespielt
tuft-challenge = Challenge für diesen Kanal: dieselben verdeckten Rasen für alle, je ein Versuch
    .boards = Wie viele, von 1 bis 5 (Standard: 3)
    .minutes = Wie lange sie läuft (Standard: 10)
    .name = Wie sie heißt
    .start = Wann sie beginnt, etwa 20:00, 8pm oder „in 30m“ (Standard: sofort)
tuft-duel = Duell auf einem Rasen: gegen ein Mitglied, den Bot oder wer sich traut
    .member = Wen du einlädst (Standard: offen für alle)
    .bot = Spiele stattdessen gegen den Bot, in dieser Stärke (ungewertet)
    .clock = Die Zeit pro Schritt (Standard: 2 Minuten)
tuft-tournament = Sieh nach, wo du im Turnier dieses Servers stehst, und öffne dein Match
tuft-resume = Hol dein offenes Spiel hierher zurück
tuft-leaderboard = Das edelste Grün dieses Servers
    .mode = Standard: Klassik
    .period = Standard: diese Woche, beim Tagesrätsel heute
    .by = Für Klassik und Steinbruch (Standard: nach Rating)
tuft-stats = Die Bilanz in jedem Modus, mit Serien und Platzierungen
    .member = Deine, wenn du niemanden nennst
tuft-theme = Wähle, wie dein Rasen aussieht, oder lass ihn für Screenreader beschreiben
tuft-language = Wähle die Sprache deiner Spiele und privaten Nachrichten
tuft-help = So bleibst du ungemäht, und was du jetzt spielen kannst
tuft-forget-me = Lösche alles, was Last Tuft über dich speichert, auf allen Servern
tuft-admin-settings = Sieh nach, was auf diesem Server aktiv ist und was nicht mehr funktioniert
tuft-admin-season = Starte eine Saison mit Namen und eigenen Ranglisten
    .name = Wie sie heißt
    .start = Ihr erster Tag, als Jahr-Monat-Tag (Standard: heute)
    .end = Ihr letzter Tag, als Jahr-Monat-Tag (Standard: nach vier Wochen)
    .modes = Etwa „Klassik, Tagesrätsel“ (Standard: alle mit Saisons)
tuft-admin-tournament = Richte in diesem Kanal ein Duell-Turnier aus. Es läuft von selbst
    .name = Wie es heißt
    .format = Standard: K.-o.-System
    .start = Etwa 20:00, 8pm oder „in 45m“ (Standard: in 30 Minuten)
    .clock = Die Zeit pro Schritt (Standard: 30 Sekunden, in einer Liga 2 Minuten)
    .weekly = Wiederhole es jede Woche
tuft-admin-posts = Wähle einen Kanal für die Ankündigung des Tagesrätsels und die Siegerehrungen von Woche und Saison
    .channel = Wo ich ungefragt posten darf
    .what = Standard: alles
tuft-admin-champion = Wähle eine Rolle für Platz 1 in jedem Modus, pro Woche oder Saison
    .role = Eine Rolle ohne Sonderrechte, unterhalb meiner eigenen
    .of = Standard: jede Woche
tuft-admin-export = Lade eine Rangliste für die Tabellenkalkulation herunter
    .mode = Standard: Klassik
    .period = Standard: diese Woche, beim Tagesrätsel heute
    .season = Der Name einer früheren Saison
tuft-admin-language = Wähle die Sprache der Nachrichten, die hier für alle bestimmt sind
tuft-admin-time-zone = Wähle die Zeitzone, in der eingetippte Startzeiten gelten
    .zone = Eine Stadt, etwa Berlin oder America/New_York
tuft-admin-channels = Zäune Spiele in bestimmten Kanälen ein oder sieh nach, welche das sind
    .add = Ein Kanal, der erlaubt wird
    .remove = Ein Kanal, der von der Liste soll
tuft-admin-end-game = Beende das Spiel oder die Challenge in diesem Kanal oder das Spiel eines Mitglieds
    .member = Wessen Spiel, falls nicht das in diesem Kanal
tuft-admin-remove-results = Streiche ein Mitglied aus den Ranglisten dieses Servers
    .member = Wessen Ergebnisse
tuft-admin-bar = Sperre ein Mitglied für die Ranglisten, Challenges und Duelle dieses Servers
    .member = Wer gesperrt wird
tuft-admin-unbar = Lass ein gesperrtes Mitglied wieder antreten
    .member = Wer wieder mitmachen darf
tuft-admin-check = Teste, ob meine Nachrichten, Bilder, Posts und die Rolle hier funktionieren
tuft-admin-reset-leaderboard = Leere die Rangliste eines Modus, für alle Zeiträume
    .mode = Welche Rangliste
tuft-admin-erase-server = Lösche alles, was Last Tuft über diesen Server speichert
tuft-puzzle = Ein gewertetes Rätsel in deiner Stärke, privat gespielt. Es gibt immer noch eins
    .theme = Die Idee, um die es sich dreht (Standard: alle der Reihe nach)
    .streak = Fang leicht an und mach weiter bis zum ersten Fehlversuch
tuft-workshop = Bau dein eigenes Level und veröffentliche es auf diesem Server
tuft-levels = Durchstöbere und spiele die Level, die Mitglieder gebaut haben
    .name = Ein Teil des Levelnamens
tuft-admin-workshop = Prüfe, exportiere oder importiere Level von Mitgliedern oder bestimme, wer veröffentlichen darf
    .mode = Ob Level sofort gelistet werden, erst nach deiner Freigabe, oder ob gar keine gebaut werden
    .bar = Ein Mitglied, das nicht mehr veröffentlichen darf
    .unbar = Ein Mitglied, das es wieder darf
    .import = Eine Datei mit Leveln, die von einem Server exportiert wurde
choice =
    .classic = Klassik
    .quarry = Steinbruch
    .daily = Tagesrätsel
    .campaign = Kampagne
    .gardens = Gärten
    .today = heute
    .week = Woche
    .all = gesamt
    .me = ich
    .everyone = alle
    .duel = Duell
    .yesterday = gestern
    .last-week = letzte Woche
    .season = Saison
    .rating = Rating
    .wins = Siege
    .vote = Abstimmung
    .easy = leicht
    .medium = mittel
    .hard = schwer
    .everything = alles
    .announcements = Ankündigungen
    .podiums = Siegerehrungen
    .challenge = Challenge
    .expert = Profi
    .fast = 30 Sekunden
    .slow = 2 Minuten
    .tournament = Turnier
    .knockout = K.-o.-System
    .swiss = Schweizer System
    .league = Liga
    .puzzles = Rätsel
    .streak = Rätselserie
    .plain = schlicht
    .pushing = Schieben
    .mud = Matsch
    .molehills = Maulwurfshügel
    .gnomes = Zwerge
    .strimmers = Trimmer
    .open = offen
    .approval = erst nach Freigabe
    .off = aus

language-name = Deutsch
mode =
    .classic = Klassik
    .quarry = Steinbruch
    .daily = Tagesrätsel
    .campaign = Kampagne
    .gardens = Gärten
    .duel = Duelle
    .challenge = Challenges
    .tournament = Turniere
    .puzzles = Rätsel
    .streak = Rätselserie
period =
    .today = Heute
    .week = Diese Woche
    .all = Gesamt
    .yesterday = Gestern
    .last-week = Letzte Woche
theme =
    .illustrated = Illustriert
    .pegs = Steckspiel
    .contrast = Kontrast
    .text = Text (Screenreader)
permission =
    .ViewChannel = Kanal anzeigen
    .SendMessages = Nachrichten senden
    .AttachFiles = Dateien anhängen
    .CreatePublicThreads = Öffentliche Threads erstellen
    .SendMessagesInThreads = Nachrichten in Threads senden
    .ReadMessageHistory = Nachrichtenverlauf anzeigen
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Spielen
    .play-again = Noch mal
    .play-privately = Privat spielen
    .play-quarry = Zum Steinbruch
    .play-daily = Zum Tagesrätsel
    .todays-daily = Tagesrätsel
    .try-again = Neuer Versuch
    .teleport = Teleport · { NUMBER($risk, maximumFractionDigits: 0) } % Risiko
    .safe-teleport = Sicher ×{ $count }
    .sprinkler = Sprinkler
    .take-root = Anwurzeln
    .hint = Tipp
    .hint-sure = Ja, Tipp nehmen
    .give-up = Aufgeben
    .give-up-sure = Ja, aufgeben
    .take-root-sure = Ja, anwurzeln
    .keep-playing = Weiterspielen
    .play-on = Vorspulen
    .next-level = Weiter
    .fair = Fair auslegen
    .undo = Rückgängig
    .restart = Neustart
    .map = Karte
    .lessons = Lektionen
    .play-level = Spielen: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Meine Bilanz
    .practice = Üben
    .past = Archiv
    .earlier = Früher
    .later = Später
    .solution = Beste Lösung
    .help = Hilfe
    .leaderboard = Rangliste
    .review = Analyse
    .review-mine = Meine Analyse
    .replay = Replay
    .copy = Nachspielen
    .share = Teilen
    .previous = Zurück
    .next = Weiter
    .resume = Fortsetzen
    .resume-privately = Privat fortsetzen
    .resume-unranked = { $mode } (ungewertet)
    .go-private = Privat weiter
    .start-anew = Aufgeben und neu starten
    .cancel = Abbrechen
    .erase = Alles löschen
    .anywhere = Alle Kanäle erlauben
    .end-ranked = { $mode } (gewertet) beenden
    .end-unranked = { $mode } (ungewertet) beenden
    .remove = Entfernen
    .reset = Zurücksetzen
    .by-wins = Nach Siegen
    .by-rating = Nach Rating
    .challenge = Challenge
    .post-challenge = Challenge posten
    .standings = Spielstand
    .next-board = Nächster Rasen
    .end-challenge = Challenge beenden
    .accept = Annehmen
    .decline = Ablehnen
    .withdraw = Zurückziehen
    .next-round = Neue Runde
    .resign = Aufgeben
    .resign-sure = Ja, aufgeben
    .rematch = Revanche
    .bring = Mein Duell zeigen
    .stop-posts = Posts stoppen
    .stop-champion = Rolle zurücknehmen
    .end-season = Saison beenden
    .end-season-sure = Ja, beenden
    .duel-bot = Gegen den Bot
    .find-opponent = Gegner suchen
    .more = Mehr
    .back = Zurück
    .play-classic = Zur Klassik
    .stop-posts-sure = Ja, stoppen
    .stop-champion-sure = Ja, zurücknehmen
    .bar = Sperren
    .go-on = Weiter
    .cancel-season = Saison absagen
    .event = Turnier
    .join = Mitmachen
    .check-in = Einchecken
    .leave = Aussteigen
    .ready = Bereit
    .my-match = Mein Match
    .manage = Verwalten
    .csv = CSV
    .sure = Ja, mach das
    .home = Startseite
    .rules = Regeln
    .remix = Umbauen
    .next-puzzle = Noch eins
    .new-streak = Neue Serie
    .post-puzzle = Posten
    .size = Größe
    .clear = Leeren
    .type = Eintippen
    .test = Testen
    .publish = Einreichen
    .editor = Editor
    .level = Details
    .levels = Level
    .make-level = Eins bauen
    .like = Mag ich
    .unlike = Doch nicht
    .post-level = Posten
    .report = Melden
    .approve = Freigeben
    .remove-level = Entfernen
    .export = Export
    .yes = Ja
tournament-order =
    .start = Jetzt starten
    .pause = Pausieren
    .resume = Fortsetzen
    .cancel = Absagen
    .remove = Person entfernen
    .award = Ergebnis kippen

title =
    .everyone = { $owner } und alle
    .par = Par { $par }
    .try = Versuch { $attempt } von { $tries }
    .score = { $score } Punkte
    .board = Rasen { $number } von { $of }
    .vote = { $owner } und die Mehrheit
    .puzzle = Rätsel
opening =
    .classic = Die Mäher wittern Gras. Lass es krachen.
    .quarry = Jede Menge Mäher. Zum Glück auch Steine.
    .daily = Verschrotte alle. Heute ohne Teleport.
    .campaign = Räum den Rasen, Level für Level.
    .gardens = Verschrotte alle. Jeder Zug zählt.
deed =
    .nw = { $who } geht nach links oben.
    .n = { $who } geht nach oben.
    .ne = { $who } geht nach rechts oben.
    .w = { $who } geht nach links.
    .wait = { $who } wartet.
    .e = { $who } geht nach rechts.
    .sw = { $who } geht nach links unten.
    .s = { $who } geht nach unten.
    .se = { $who } geht nach rechts unten.
    .teleport = { $who } reist per Pusteblume.
    .safe-teleport = { $who } schwebt in Sicherheit.
    .sprinkler = { $who } dreht den Sprinkler auf.
    .take-root = { $who } schlägt Wurzeln.
way =
    .nw = links oben
    .n = oben
    .ne = rechts oben
    .w = links
    .wait = warten
    .e = rechts
    .sw = links unten
    .s = unten
    .se = rechts unten
    .teleport = Teleport
    .safe-teleport = sicherer Teleport
    .sprinkler = Sprinkler
    .take-root = anwurzeln
    .play-on = vorspulen
event =
    .points = +{ $points }
    .cleared = { $who } räumt auf! +{ $points } Nun Level { $level }.
    .trapped = Kein Schritt ist sicher.
    .hint = Tipp nehmen?
    .give-up = Aufgeben?
    .take-root = Anwurzeln und bis zum Ende warten?
hint =
    .win = Tipp: { $arrow } gewinnt in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }.
    .none = Tipp: Schritte allein gewinnen hier nicht.
    .undecided = Tipp: Zu verwuchert, ich sehe nichts.
ending =
    .won = **Tuft steht noch**, nach { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }!
    .won-par = **Tuft steht** nach { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }, { $over ->
        [0] genau Par
       *[other] { $over } über Par
    }!
    .mown = **Gemäht** in Zug { $turn }. Das wächst nach.
    .mown-campaign = **Gemäht** in Level { $level }. Das wächst nach.
    .cornered = **Gemäht**: kein Ausweg in Zug { $turn }.
    .last-move = Letzter Zug: { $who }
stopped =
    .gave-up = Aufgegeben
    .replaced = Durch neues Spiel ersetzt
    .admin = Von einem Admin beendet
    .day-over = Der Tag ist um
    .time-up = Die Zeit ist um
    .missed = Nicht gelöst
news =
    .best = Neue Bestleistung
    .run = { $wins ->
        [1] Erster Sieg
       *[other] Neue Bestleistung: { $wins } Siege in Folge
    }
    .streak = { $days }-Tage-Serie
    .rank = { $period ->
        [today] Heute Platz { $to }
        [challenge] Bisher Platz { $to }
        [week] Wochenplatz { $to }
       *[all] Gesamtplatz { $to }
    }
    .past-rank = { $period ->
        [week] Platz { $to } in der Woche ab { $date }
       *[today] Platz { $to } am { $date }
    }
    .opened = Jetzt offen: { $garden }!
    .rise = { $period ->
        [week] Diese Woche von Platz { $from } auf { $to }
       *[all] Gesamt von Platz { $from } auf { $to }
    }
cost =
    .try = Das kostet diesen Versuch.
    .nothing = Das Spiel ist ohnehin ungewertet.
    .score = Deine Punkte bleiben dir.
    .loss = Das zählt als Niederlage.
    .displaces = Dein ungewertetes Spiel endet.
    .unranked = Es geht ungewertet weiter.
    .board = Der Rasen ist dann verloren.
footer =
    .next-daily = Nächstes Tagesrätsel { $time }
    .new-daily = Ein neues Tagesrätsel wartet.
    .spent = Kein Versuch mehr übrig.
    .level = Rückgängig und Neustart sind gratis
    .ranked = Gewertet
    .voided = Ungewertet: Rangliste von Admin geleert
    .hinted = Ungewertet: Tipp genommen
    .dm = Ungewertet: hier keine Rangliste
    .shared = Ungewertet: gemeinsam gelenkt
    .copy = Ungewertet: eine Kopie
    .custom = Ungewertet: eigener Rasen
    .fair = fair ausgelegt
    .unproved = kein sicherer Sieg gefunden
    .extra = Nicht in der Wochenliste: { $runs } Läufe verbraucht
    .challenge = Ein Versuch · endet { $time }
    .late = Nicht in der Wochenliste: vorher begonnen
    .barred = Ungewertet: von Admin gesperrt

strip =
    .turn = Zug { $turn }
    .par = Zug { $turn } · Par { $par }
    .before = Vor Zug { $turn }
    .example = Beispiel
    .advice = Lass es krachen!
    .coming = { $left ->
        [one] { $left } Mäher wittert Gras
       *[other] { $left } Mäher wittern Gras
    }
    .left = { $left ->
        [one] Noch { $left } Mäher
       *[other] Noch { $left } Mäher
    }
    .wrecked = { $wrecked } Schrott, { $left } übrig
    .won = Kein Halm gekrümmt!
    .cleared = Level { $level } geräumt!
    .mown = Gemäht!
    .cornered = Gemäht: kein Ausweg
    .slip = Der Stern hält den Sieg
    .campaign = Level { $level } · Zug { $turn } · { $score } P.

question =
    .hint = Ein Zug vom Coach?
    .give-up = Aufgeben?
    .take-root = Angewurzelt steht Tuft bis zum Levelende still. Kommt ein Mäher durch, ist der Lauf vorbei.
story =
    .sprinkler = Kurzschluss im Sprühregen, der Rest fährt weiter.
    .pushed = Tuft schiebt ein Wrack.
    .crushed = Tuft schiebt ein Wrack auf einen Mäher. Rums.
    .burrowed = Zum einen Hügel rein, zum andern raus.
    .gnome = Ein Mäher zerdeppert einen Zwerg und fährt weiter.
    .mud = Ein Mäher im Matsch setzt einmal aus.
    .safe = Anwurzeln bringt { $count ->
        [one] einen sicheren Teleport
       *[other] { $count } sichere Teleports
    }.
    .points = +{ $points }: { $reasons }.
    .mowers = { $count ->
        [one] ein Mäher
       *[other] { $count } Mäher
    } à { $each }
    .strimmers = { $count ->
        [one] ein Trimmer
       *[other] { $count } Trimmer
    } à { $each }
    .bonus = { $bonus } fürs Level
cause =
    .wreck = Dort lag ein Wrack, und Wracks sind tödlich.
    .no-push = Dort lag ein Wrack. In diesem Modus sind Wracks unverrückbar und tödlich.
    .mower = Auf dem Feld stand schon ein Mäher.
    .reach = Ein Mäher war nur einen Schritt entfernt und machte ihn.
    .strimmer = Ein Trimmer kam mit seinem zweiten Schritt hin.
    .rooted = Ein Mäher ist durchgekommen.
idea =
    .lessons-1 = Jeder Mäher fährt stur auf dich zu. Steh so, dass beide aufs selbe Feld wollen, dann kracht es.
    .lessons-2 = Mäher fahren stur auf dich zu, Stein hin oder her. Halte den Stein zwischen dir und dem Mäher.
    .lessons-3 = Bring den Stein zwischen euch. Tödliche Schritte sind hier gesperrt, in Klassik aber nicht.
    .lessons-4 = Auch Wracks stoppen Mäher. Halte ein Wrack zwischen dir und einem Mäher.
    .lessons-5 = Halte das Wrack zwischen dir und einem Mäher. Schieben geht nur in den Gärten und der Kampagne.
tip =
    .opening = Jeder Mäher fährt stur auf Tuft zu. Lass sie zusammenkrachen und meide gestreifte Felder.
    .first = Lass die Mäher zusammenkrachen, meide die Streifen. Neu hier? „Lektionen“ zeigt dir kurz, wie.
    .astray = Kein Sieg mehr drin. Rückgängig ist gratis.
    .puzzle = Verschrotte alle, ohne Teleport.
    .daily = Versuch { $attempt } von { $tries }. Verschrotte alle, ohne Teleport. Par ist der kürzeste Weg zum Sieg.
    .past = Lösbar in { $par ->
        [one] { $par } Zug
       *[other] { $par } Zügen
    }. Alte Tagesrätsel sind ungewertet.
    .campaign = Verschrotte alle Mäher im Level. Werkzeuge leuchten, wenn sie bereit sind. „Hilfe“ steht unter „Mehr“.
    .take-root = Sicher, dass Warten gewinnt? Anwurzeln zählt doppelt und gibt pro { $kills } Mäher einen sicheren Teleport.
    .strimmers = Der Pfeil ist ein Trimmer: zwei Schritte pro Zug, doppelte Punkte.
    .sprinkler = Der Sprinkler legt alle neben Tuft lahm.
    .push = Lauf gegen ein Wrack, um es zu schieben.
    .trapped = Kein Schritt ist sicher. Teleport und hoffen.
    .trapped-tools = Kein Schritt ist sicher. Nimm ein Werkzeug, falls eins leuchtet, sonst den Teleport.
    .hopeless-fair = Kein erster Schritt ist sicher. Wag einen Teleport oder lass fair auslegen.
    .held = Danach sah es nach Doppeltippen aus. War es Absicht, drück noch mal.
    .hint = Geh Richtung Stern: Das gewinnt in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }.
    .teleport = Schritte gewinnen hier nicht. Wag den Teleport, Risiko { $risk } %. Der Tipp war gratis.
    .free = Der Tipp war gratis.
    .undo = Jeder Schritt endet im Mäher. Rückgängig ist gratis.
    .flowers = { $flowers ->
        [3] Drei Blumen: Das ist Par.
        [2] Zwei Blumen. Alle drei bei Sieg in Zug { $par }.
       *[1] Eine Blume. Alle drei bei Sieg in Zug { $par }.
    }
    .tries-left = { $left ->
        [one] Heute noch ein Versuch.
       *[other] Heute noch { $left } Versuche.
    }
    .tomorrow = Morgen kommt ein neues Tagesrätsel.
    .lessons-1 = Du bist das Gras. Ziehst du, fahren die Mäher auf dich zu. Geh nach unten: Lock beide auf ein Feld.
    .lessons-2 = Mäher fahren stur auf dich zu, Stein hin oder her. Bleib dahinter: Drück die Sanduhr und warte.
    .lessons-3 = Streifen heißt gemäht. Solche Pfeile sind hier gesperrt, in Klassik nicht. Lauf rechts um den Stein.
    .lessons-4 = Ein Crash hinterlässt ein Wrack, und auch das stoppt Mäher. Sorg für eins und duck dich dahinter.
    .lessons-5 = Schieb das Wrack auf den Mäher dahinter, dann versteck dich. In Klassik sind Wracks fest und tödlich.
    .lawn = Wracks kannst du schieben, Steine nicht.
    .bog = Fährt ein Mäher in Matsch, setzt er einmal aus.
    .meadow = Zum einen Maulwurfshügel rein, zum andern raus.
    .corner = Mäher jagen Tuft oder Zwerg, je nach Nähe. Zwerge blockieren Tuft.
    .challenge = Rasen { $number } von { $of }, ein Versuch. Verschrotte alle, ohne Teleport. Je weniger Züge, desto besser.
    .last-board = Das war dein letzter Rasen. „Spielstand“ zeigt, wie es lief.
    .classic = Lass die Mäher zusammenkrachen. Rote Pfeile gehen und sind tödlich. Wracks auch: Hier schiebt man nicht.
    .no-push = Wracks sind hier tödlich und lassen sich nicht schieben.
    .to-classic = Bereit für Klassik? Dort sind tödliche Pfeile rot und nicht gesperrt, und auch Wracks sind tödlich.
    .hint-wait = Warte, wo du bist: Das gewinnt in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }.
    .hint-sprinkler = Schalte den Sprinkler ein: Das gewinnt in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }.
    .use-safe = Kein sicherer Sieg von hier. Nimm „Sicher“: Das landet außer Reichweite. Der Tipp war gratis.
    .use-sprinkler = Kein sicherer Sieg von hier. Nimm den Sprinkler, bevor du einen Teleport wagst. Der Tipp war gratis.
    .past-daily = Tagesrätsel vom { $date }: Verschrotte alle, ohne Teleport. Es ist ungewertet.
    .darts = Der Pfeil ist ein Trimmer: zwei Schritte pro Zug.
    .test = Gewinne dein Level einmal, dann kannst du es einreichen.
    .tested = Es klappt. Jetzt kannst du es einreichen.
    .too-long = Ein Level muss in höchstens { $turns } Zügen gewonnen werden. Such einen kürzeren Weg.

by-ear =
    .opening = Jeder Mäher fährt stur auf Tuft zu. Lass sie zusammenkrachen und mach nur sichere Schritte.
    .first = Lass die Mäher zusammenkrachen und mach nur sichere Schritte. Neu hier? „Lektionen“ zeigt dir kurz, wie.
    .lessons-2 = Mäher fahren stur auf dich zu, Stein hin oder her. Bleib dahinter: Drück „warten“.
    .lessons-3 = Schritte, bei denen du gemäht würdest, sind hier gesperrt, in Klassik nicht. Lauf rechts um den Stein.
    .classic = Lass die Mäher zusammenkrachen. Was „tödlich“ heißt, geht und ist es. Wracks auch: Hier schiebt man nicht.
    .to-classic = Bereit für Klassik? Dort sind tödliche Schritte nicht gesperrt, und auch Wracks sind tödlich.
    .hint = Folge dem Coach: Das gewinnt in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }.
    .slip = Ein Schritt hält den Sieg
    .rules = **Du bist Tuft**, das letzte Büschel Gras. In jedem Zug fahren alle Mäher stur auf dich zu. Rammen sie einander, ein Wrack oder einen Stein, sind sie Schrott. **Verschrotte alle** und mach nur sichere Schritte.
    .buttons = **Warten** setzt einen Zug aus. **Vorspulen** macht die Züge, bei denen es nichts zu überlegen gibt.
    .fatal-on = Ein Schritt, der **tödlich** heißt, ist möglich und verliert das Spiel.
    .mowers = Jeder Mäher jagt das nähere Büschel, mäht aber beide. Ein Crash zählt für das gejagte Büschel.
    .marks = Ein neuer Mäher wird { $warning } Schritte vor seiner Ankunft angesagt und mäht, wer dann dort steht.

garden =
    .lessons = Lektionen
    .lawn = Vorgarten
    .bog = Sumpf
    .meadow = Maulwurfswiese
    .corner = Zwergenwinkel
map =
    .flowers = { $flowers } von { $most } Blumen
    .locked = Öffnet nach { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siegen
    } in „{ $garden }“.
    .scoring = 🌼 jeder Sieg · 🌼🌼 höchstens { $near } Züge über Par · 🌼🌼🌼 Par, der kürzeste Weg zum Sieg
    .done = Alle Blumen gehören dir. Die Mäher sind zurück im Baumarkt.
level =
    .lessons-1 = Aus zwei mach eins
    .lessons-2 = Aussitzen
    .lessons-3 = Vorsicht, Fehltritt
    .lessons-4 = Abwrackprämie
    .lessons-5 = Schiebung!
    .lawn-1 = Rasender Start
    .lawn-2 = Halmfreiheit
    .lawn-3 = In die Hecke gedrängt
    .lawn-4 = Die Schubkarre
    .lawn-5 = Steinreich
    .lawn-6 = Betreten verboten
    .lawn-7 = Schweres Gerät
    .lawn-8 = Wenden in drei Zügen
    .lawn-9 = Mittagsruhe
    .lawn-10 = Der Neid der Nachbarn
    .bog-1 = Nasse Füße
    .bog-2 = Weiche Landung
    .bog-3 = Gummistiefel
    .bog-4 = Durchgedreht
    .bog-5 = Vom Regen in die Traufe
    .bog-6 = Ente gut, alles gut
    .bog-7 = Kriechspur
    .bog-8 = Schlamassel
    .bog-9 = Moorgenstund
    .bog-10 = Matschball
    .meadow-1 = Tiefparterre
    .meadow-2 = Schwupps, weg
    .meadow-3 = Hintertürchen
    .meadow-4 = Untergetaucht
    .meadow-5 = Kuckuck!
    .meadow-6 = Hin und zurück
    .meadow-7 = U-Bahn
    .meadow-8 = Qual der Wühlmaus
    .meadow-9 = Tunnelblick
    .meadow-10 = Über alle Hügel
    .corner-1 = Zwergenopfer
    .corner-2 = Lockvogel
    .corner-3 = Bin angeln
    .corner-4 = Eins auf die Mütze
    .corner-5 = Der Ton macht’s
    .corner-6 = Mittel zum Zwerg
    .corner-7 = Zwergwacht
    .corner-8 = Scherben bringen Glück
    .corner-9 = Zipfeltreffen
    .corner-10 = Über den Zwerg

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Mäher: { $squares }.
    .wrecks = Wracks: { $squares }.
    .rocks = Steine: { $squares }.
    .strimmers = Trimmer: { $squares }.
    .mud = Matsch: { $squares }.
    .molehills = Maulwurfshügel: { $squares }.
    .gnomes = Zwerge: { $squares }.
    .stuck = Setzt einmal aus: { $squares }.
    .mistake = Der falsche Zug endete auf { $square }.
    .deadly = Tödlich: { $squares }.
    .none = keine
    .more = { $squares } und { $count } mehr
    .came = Tuft kam von { $square }.
    .teleported = Tuft kam per Teleport von { $square }.
    .advice = Der Coach zeigt auf { $square }.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = Hinter Sedge her: { $squares }.
    .arrival = { $square } in { $steps }
    .from-hedge = Aus der Hecke kommen: { $squares }.
    .from-tuft = Von Tuft geschickt: { $squares }.
    .from-rival = Von Sedge geschickt: { $squares }.
    .chart = { $title }. Dasselbe steht im Text darüber.
letters =
    .key = `@` Tuft, `m` Mäher, `f` Trimmer, `x` Wrack, `r` Stein.
    .gardens = `u` Matsch, `o` Maulwurfshügel, `g` Zwerg.
    .stuck = `M` setzt einmal aus.
    .advice = `*` ({ $square }) hält den Sieg.
    .mistake = `!` ({ $square }) hat ihn verspielt.
    .refused = Discord lehnt meine Bilder hier ab, darum kommt der Rasen in Buchstaben.
    .forbidden = Für Bilder muss mir ein Admin hier die Berechtigung **Dateien anhängen** geben.
    .duel = `&` Sedge, `w` ein Mäher, der Sedge jagt.
    .advice-here = Warten hält den Sieg.
    .mistake-here = Warten hat ihn verspielt.
    .arrivals = Eine Ziffer zählt die Schritte, bis dort ein Mäher hereinkommt.

spoken =
    .safe = Sichere Schritte: { $list }.
    .threats = Gefahren: { $list }.
    .rival = Das andere Büschel: { $list }.
    .rivals = Hinter dem anderen Büschel her: { $list }.
    .side = **Für { $who }.** Runden: du { $rounds }, Gegenseite { $theirRounds }. Crashs: du { $crashes }, Gegenseite { $theirCrashes }.
    .ground = Auf dem Rasen: { $list }.
    .room = Platz bis zur Hecke: { $list }.
    .advice = Der Schritt des Coachs: { $list }.
    .mistake = Der falsche Schritt: { $list }.
    .fatal = { $way }, tödlich
    .arrivals = Im Anmarsch: { $list }.
spoken-thing =
    .mower = Mäher { $place }
    .strimmer = Trimmer { $place }
    .stuck = festgefahrener { $threat }
    .wreck = Wrack { $place }
    .rock = Stein { $place }
    .mud = Matsch { $place }
    .molehill = Maulwurfshügel { $place }
    .gnome = Zwerg { $place }
spoken-arrival =
    .hedge = in { $steps }, aus der Hecke, { $place }
    .yours = in { $steps }, von dir geschickt, { $place }
    .theirs = in { $steps }, auf dich angesetzt, { $place }
spoken-way =
    .left = { $count } nach links
    .right = { $count } nach rechts
    .up = { $count } nach oben
    .down = { $count } nach unten
    .here = auf diesem Feld
spoken-number = { $count ->
    [0] null
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
   *[other] { $count }
}

review =
    .heading-won = **Analyse** eines Siegs
    .heading-lost = **Analyse** einer Niederlage
    .heading-level = **Analyse** von Level { $level }
    .clean = Nichts zu jäten: Kein sicherer Sieg wurde verschenkt.
    .hopeless = In keinem Zug gab es einen sicheren Sieg, also ist der Rasen schuld. Im Steinbruch gibt es immer einen.
    .undecided = Dieses Spiel hat mehr Pfade, als ich ablaufen kann. Wo es gekippt ist, weiß ich nicht.
    .forced = Ab Zug { $turn } gab es einen sicheren Sieg in { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    }:
    .slip-lost = Zug { $turn } hat ihn verspielt: { $deed }
    .slip-won = Zug { $turn } setzte aufs Glück, und das war gnädig: { $deed }
    .left = Das Spiel wurde vor Zug { $turn } verlassen.
board-code = Rasencode: `{ $code }`
replay =
    .whole = **Replay** · { $mode } · { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
    .end = **Replay** · { $mode } · die letzten von { $turns } Zügen
share =
    .heading = **Last Tuft Tagesrätsel** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
    .lost = nicht gelöst
    .joined = Dein Ergebnis kommt zu den anderen in die Sammelnachricht dieses Kanals. Wurde sie gelöscht, drück noch mal „Teilen“.

vote =
    .opening = Wer drückt, stimmt ab. Gezogen wird { $seconds } Sekunden nach der ersten Stimme.
    .tally = Stimmen: { $counts }.
    .risky = Riskantes geht nur zu zweit oder als Host.
    .closes = endet { $time }
    .waiting = braucht eine zweite Stimme
    .line = Stimmen: { $counts }
    .invite = Drück einen Zug, um dafür zu stimmen.
    .beaten = { $who } war schneller, dein Zug wurde nicht gespielt. Schau noch mal auf den Rasen.
    .late = Die Abstimmung war schon vorbei, deine Stimme zählt nicht. Schau noch mal auf den Rasen.
    .moved = Das Spiel war schon weiter, dein Zug wurde nicht gespielt. Schau noch mal auf den Rasen.

challenge =
    .name = Challenge
    .heading = Challenge · { $boards ->
        [one] { $boards } Rasen
       *[other] { $boards } Rasen
    }
    .rules = Dieselben verdeckten Rasen für alle, je ein Versuch. Schluss ist { $time }.
    .empty = Noch hat niemand einen Rasen zu Ende gespielt.
    .unplayed = Niemand hat einen Rasen zu Ende gespielt.
    .players = Insgesamt dabei: { $players }
    .refresh = Drück „Spielstand“ zum Aktualisieren.
    .over = Die Challenge ist vorbei
    .lines = Die beste Lösung für jeden Rasen. Sein Button spielt sie vor.
    .board = Rasen { $number }
    .offer = Eine Challenge für diesen Kanal? Alle bekommen { $boards ->
        [one] denselben verdeckten Rasen
       *[other] dieselben { $boards } verdeckten Rasen
    } und { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } Zeit. Mit `/tuft challenge` wählst du selbst.
    .running = In diesem Kanal läuft schon eine Challenge. Mach dort mit.
    .opens = Beginn: { $time }.
    .ties = Es zählen gewonnene Rasen, dann weniger Züge. Bei Gleichstand entscheidet die Zeit.
    .unwon = Niemand hat einen Rasen gewonnen.
    .booked = In diesem Kanal ist schon eine Challenge geplant, und es geht nur eine zugleich. Starte deine in einem anderen Kanal oder Thread.

duel =
    .name = Duell
    .easy = Bot (leicht)
    .medium = Bot (mittel)
    .hard = Bot (schwer)
    .forgotten = Jemand
    .invites = **{ $host }** fordert { $guest } zum Duell.
    .invites-anyone = **{ $host }** sucht ein Duell. Wer traut sich?
    .pitch = Zwei Büschel, ein Rasen, geheime Schritte. { $rounds } Gewinnrunden, { $clock } pro Schritt.
    .rated = Gewertet
    .unrated = Ungewertet
    .unpaid = Ungewertet: Die beiden hatten diese Woche schon { $times } gewertete Duelle
    .expires = verfällt { $time }
    .round = Runde { $round }, Sieg bei { $rounds }
    .round-to = Runde { $round } geht an { $who }
    .round-drawn = Runde { $round } endet remis
    .chosen = hat gewählt
    .choosing = wählt…
    .resign = Dieses Duell aufgeben?
    .over = Das Duell ist vorbei.
    .rounds = { $rounds ->
        [one] { $rounds } Runde gewonnen
       *[other] { $rounds } Runden gewonnen
    }
    .resign-free = Noch haben nicht beide gezogen, also wird es nicht gewertet.
    .expert = Bot (Profi)
    .clock = Die Zeit endet { $time }
    .next-round = Die nächste Runde beginnt { $time }
    .against = Gegen: { $list }
duel-ending =
    .played = { $winner } gewinnt das Duell!
    .resigned = { $loser } gibt auf. { $winner } gewinnt!
    .forfeited = { $loser } braucht zu lange. { $winner } gewinnt!
    .drawn = Das Duell endet remis.
    .abandoned = Das Duell wurde abgebrochen: Es ging nicht weiter.
    .declined = Die Einladung von { $host } zum Duell wurde abgelehnt.
    .withdrawn = { $host } zieht die Einladung zum Duell zurück.
    .expired = Die Einladung von { $host } zum Duell ist verfallen.
    .idle = Niemand hat rechtzeitig gewählt: Duell abgebrochen.
    .interrupted = Ich war zu lange weg: Duell abgebrochen.
    .unseen = Der Rasen wurde gelöscht: Duell abgebrochen.
    .stopped = Ein Admin hat das Duell abgebrochen.
duel-strip =
    .crashes = Crashs { $score }
    .opening = Überlebe das andere Büschel. Jeder Mäher jagt das nähere. Wähl deinen Schritt: Er bleibt geheim.
    .waiting = Warten auf { $who }.
    .blocked = Beide wollen dasselbe Feld, also zieht niemand.
    .mown = { $who } ist gemäht.
    .taken = { $who } holt die Runde.
    .outscored = { $who } holt die Runde mit mehr Crashs.
    .drawn = Gleich viele Crashs, die Runde endet remis.
    .total = Gleich viele Runden. Crashs gesamt: { $score }.
    .begin = Runde { $round }. { $tuft } ist Tuft, { $sedge } ist Sedge. Halte länger durch. Dein Schritt bleibt geheim.
    .both-mown = Beide sind gemäht.
    .both-lasted = Beide stehen noch.
    .quicker = Runden und Crashs gleich: Wer schneller war, siegt.
    .wrecked = { $who } verschrottet { $wrecked }.
    .sent = { $who } verschrottet { $wrecked }, schickt { $sent }.
    .hedge = Die Hecke geht auf!
    .next = Auf zu Runde { $round }.
duel-refusal =
    .impossible = Dort kannst du nicht hin: Der Pfeil leuchtet für dein Gegenüber.
    .fatal = Dort würdest du gemäht, darum gilt der Schritt nicht.
    .choose = Du hast noch nicht gewählt, also wähl einen anderen Schritt.
    .stands = Deine Wahl bleibt ({ $way }), und das Duell wartet auf dein Gegenüber.
duel-first =
    .mowers = Lock die Mäher ineinander und überlebe.
    .hedge = Jeder zweite Crash schickt einen rüber.
duel-review =
    .heading = Wo jede Runde verloren ging
    .round = Runde { $round }
    .slip = { $who } verlor in Schritt { $step } mit „{ $played }“. Der Ausweg war „{ $better }“.
    .no-way = { $who } hatte in den letzten { $steps } Schritten keinen Ausweg.
    .hindsight = Im Nachhinein: wenn das andere Büschel und die Hecke genau dasselbe getan hätten.
duel-help =
    .you = Du bist { $who }. Überlebe das andere Büschel.
    .steps = Ihr **wählt beide geheim einen Schritt** auf denselben Tasten und könnt ihn ändern, bis beide gewählt haben. Wollt ihr aufs selbe Feld, zieht niemand.
    .mowers = Jeder Mäher jagt das nähere Büschel und **trägt dessen Abzeichen**, mäht aber beide. Ein Crash zählt für das gejagte Büschel.
    .rounds = Eine Runde gewinnt, **wer überlebt**, sonst wer mehr Crashs hat, nach spätestens { $turns } Schritten. Wer zuerst { $toWin } Runden holt, siegt. Nach { $most } Runden entscheiden mehr Runden, dann Crashs, dann weniger verbrauchte Zeit.
    .clock = Lässt du ein Mitglied warten, bis die Zeit um ist, verlierst du. Pro Woche werden nur { $times } Duelle gegen dieselbe Person gewertet.
    .hedge = Verschrotte { $crashesToSend } Mäher, und du **schickst einen** durch die Hecke auf dein Gegenüber los. Ab Schritt { $opensAt } lässt die Hecke von selbst weitere herein, immer schneller.
    .marks = Eine **Zahl** zeigt { $warning } Schritte vorher, wo ein Mäher hereinkommt. Sie hat die Farbe des Büschels, das ihn schickt, oder das Gelb der Hecke.
no-duel =
    .onlooker = Dieses Duell tragen andere aus. Starte dein eigenes mit `/tuft duel`.
    .not-invited = Da bist nicht du gefragt. Starte dein eigenes Duell mit `/tuft duel`.
    .own-invitation = Deine Einladung steht. Jetzt muss jemand anderes sie annehmen.
    .oneself = Gegen dich selbst geht es nicht. Nenne jemand anderen oder wähle einen `bot`.
    .engaged = Dieses Mitglied steckt schon in einem Duell. Frag danach noch mal.
    .unfinished = Du steckst schon in einem Duell. Spiel es erst zu Ende oder gib auf.
    .other-bot = Andere Bots kommen nicht zum Spielen raus. Nenne ein Mitglied oder wähle bei `bot` eine Stärke und spiel gegen mich.
    .both = Im Duell hast du nur ein Gegenüber, also passt `member` nicht zu `bot`. Lass eins davon weg.
    .elsewhere = Dein Duell läuft in { $channel }, wo dein Gegenüber es sehen kann. Spiel dort weiter.
    .barred = Diese Person darf auf diesem Server nicht antreten. Nenne jemand anderen.
    .bot-clock = Der Bot hat den ganzen Tag Zeit, also passt `clock` nicht dazu. Lass `clock` weg.

tournament =
    .knockout = K.-o.-System
    .swiss = Schweizer System
    .league = Liga
    .round = Runde { $round } von { $rounds }
    .third = Um Platz 3
    .points = Punkte
    .tiebreak = Wertung
    .semi-final = Halbfinale
    .final = Finale
    .table = Tisch { $table }
    .clock = { $clock } pro Schritt
    .weekly = jede Woche
    .about-knockout = Duelle, bis nur noch ein Büschel steht.
    .about-swiss = Duelle gegen Punktgleiche. Niemand fährt früher heim.
    .about-league = Ein Duell gegen alle anderen. Jede Runde hat ihre Tage, und ihr spielt, wann es euch beiden passt.
    .check-in-opens = Der Check-in öffnet { $minutes } Minuten vorher.
    .consent = Machst du mit, pinge ich dich zum Check-in und zu deinen Matches an, sonst nie.
    .entrants = **Dabei, { $count } von { $max }:** { $list }
    .players = Insgesamt dabei: { $players }
    .legend-swiss = Punkte · Punkte der Gegner, die bei Gleichstand entscheiden
    .legend-league = Punkte · Punkte der besiegten Gegner, die bei Gleichstand entscheiden
    .out = raus
    .watch = öffnen
    .unwon = Niemand hat gewonnen.
    .paused = Pausiert. Kein neues Match wird aufgerufen und niemand kann zu spät kommen, bis ein Admin es fortsetzt.
    .muted = Ich darf hier nicht posten und kann darum keine Matches aufrufen. Deins findest du mit `/tuft tournament`.
    .lacks = Es läuft auch so, aber besser mit { $permissions } hier. [Dieser Link]({ $link }) erteilt das, sofern der Kanal nichts anderes festlegt. Ohne Threads werden Matches im Kanal gespielt.
    .cannot-hold = Für ein Turnier brauche ich hier { $permissions }. [Dieser Link]({ $link }) erteilt das, sofern der Kanal nichts anderes festlegt. Frag dann noch mal.
    .manage = Es läuft von selbst. Wähle eine Person, um sie zu entfernen oder ein Ergebnis zu ihren Gunsten zu kippen.
    .pick = Person wählen
    .not-entered = { $who } ist nicht in diesem Turnier. Wähle jemanden, der dabei ist.
    .awardable = **{ $who }** kann eins dieser Matches zugesprochen bekommen.
    .none-awardable = **{ $who }** hat kein Match verloren, das sich noch kippen lässt.
tournament-stage =
    .sign-up = Beginn: { $time }.
    .check-in = **Check jetzt ein**, sonst geht es ohne dich los. Beginn: { $time }.
    .cancelled = Es wurde abgesagt.
    .too-few = Es wurde abgesagt: Mindestens { $min } hätten mitspielen müssen.
tournament-you =
    .outside = Du bist nicht in diesem Turnier.
    .joined = ✅ Du bist dabei. Ich pinge dich an, wenn du gebraucht wirst.
    .check-in = **Du hast noch nicht eingecheckt.**
    .checked-in = ✅ Du hast eingecheckt. Ich pinge dich zu deinem Match an.
    .called = **Dein Match ist aufgerufen.** Es beginnt, wenn ihr beide „Bereit“ gedrückt habt.
    .playing = **Dein Match läuft.**
    .waiting = Gewonnene Matches: { $wins }. Kommt noch eins, pinge ich dich an.
    .knocked-out = Du bist ausgeschieden. Gewonnene Matches: { $wins }.
    .out = Du bist raus: Du bist ausgestiegen, wurdest entfernt oder hast zwei Matches verpasst.
    .finished = Es ist vorbei. Gewonnene Matches: { $wins }.
match-call =
    .night = Drückt beide **Bereit**, dann geht es los. Wer nicht drückt, verliert { $time } kampflos.
    .league = Drück **Bereit**, wenn du spielen kannst: Es geht los, sobald ihr es beide seid. Die Runde endet { $time }, und war bis dahin nur eine Seite je bereit, gewinnt sie.
    .ready = bereit
    .lapses = ist da; „Bereit“ verfällt { $time }
    .void = Dieser Aufruf gilt nicht mehr.
match-result =
    .resigned = aufgegeben
    .forfeited = Zeit abgelaufen
    .walkover = kampflos
    .bye = Freilos
    .absent = niemand kam
    .unplayed = nicht gespielt
    .awarded = Entscheidung eines Admins
tournament-ask =
    .withdraw = Aus diesem Turnier aussteigen? Bis zum Beginn kannst du wieder einsteigen.
    .leave = Aus diesem Turnier aussteigen? Ein laufendes Match gibst du auf, die kommenden verlierst du.
    .start = Jetzt starten, mit allen Angemeldeten, ob eingecheckt oder nicht?
    .pause = Pausieren? Laufende Matches werden zu Ende gespielt, neue nicht aufgerufen.
    .cancel = Absagen, ohne Siegerehrung und ohne Punkte? Ein wöchentliches Turnier endet damit ganz. Das lässt sich nicht rückgängig machen.
    .remove = { $who } entfernen? Ein laufendes Match dieser Person wird abgebrochen, und ihre Gegner gewinnen kampflos.
    .award = Dieses Match an { $who } geben? Was daraus folgt, wird neu gepaart. Duell-Ratings bleiben, wie sie erspielt wurden.
tournament-done =
    .start = Es hat begonnen.
    .pause = Es ist pausiert.
    .resume = Es geht weiter, und offene Matches werden neu aufgerufen.
    .cancel = Es ist abgesagt.
    .remove = Die Person ist entfernt.
    .award = Das Ergebnis ist gekippt.
no-tournament =
    .none = Hier gibt es noch kein Turnier. Auf einem Server richten Admins eins mit `/tuft-admin tournament` aus.
    .gone = Dieses Turnier gibt es nicht mehr: Es wurde gelöscht oder nach { $days } Tagen kompostiert. Was läuft, zeigt `/tuft tournament`.
    .closed = Hier kannst du nicht mehr einsteigen. Was sonst läuft, zeigt `/tuft tournament`.
    .full = Dieses Turnier ist voll, alle { $max } Plätze sind vergeben. Versuch es wieder, wenn jemand aussteigt.
    .not-yours = Das ist nicht dein Match. Deins findest du mit `/tuft tournament`.
    .elsewhere = Dein Match wird in { $channel } gespielt. Nutze dort `/tuft tournament`.
    .finished = Dieses Turnier ist schon vorbei.
    .depends = Dieses Ergebnis lässt sich nicht mehr kippen: Ein Match, das davon abhängt, hat begonnen.
    .too-few = Zum Start müssen { $min } dabei sein. Warte, bis mehr mitmachen.
    .too-many = Auf einem Server können { $atOnce } Turniere geplant sein oder laufen. Sag erst eins ab, unter „Verwalten“.
    .name = Ein Turnier braucht bei `name` etwas Sichtbares. Gib etwas ein und versuch es noch mal.
    .too-soon = Die Mitglieder brauchen einen Moment zum Anmelden. Gib einen späteren `start` an, etwa `in 5m`. Unter „Verwalten“ kannst du früher starten.
    .weekly-league = Eine Liga dauert Wochen, also passt `weekly` nicht dazu. Lass `weekly` weg.

help =
    .rules = **Du bist Tuft**, das letzte Büschel Gras. In jedem Zug fahren alle Mäher stur auf dich zu. Rammen sie einander, ein Wrack oder einen Stein, sind sie Schrott. **Verschrotte alle** und meide die gestreiften Felder.
    .buttons = ⏳ **wartet** einen Zug. **Vorspulen** macht die Züge, bei denen es nichts zu überlegen gibt.
    .teleport = Ein **Teleport** landet irgendwo, auch unter einem Mäher: Der Button zeigt das Risiko.
    .par = Rätsel haben keinen Teleport, dafür ein **Par**: die kleinste Zahl an Zügen, die zum Sieg reicht.
    .tools = Lauf gegen ein Wrack, um es zu **schieben**. **Trimmer** machen zwei Schritte. Der **Sprinkler** zerstört die Mäher neben dir, einmal pro Level. **Anwurzeln** wartet bis zum Ende, gemäht oder nicht. Das bringt doppelte Punkte und pro { $kills } Mäher einmal **Sicher**, einen Teleport ohne Risiko.
    .points = Ein Mäher bringt { $mower } Punkte, ein Trimmer { $strimmer } und ein Level { $level } mal seine Nummer.
    .more = Mit `/tuft` findest du Tagesrätsel, Duelle, Challenges und den Rest. Unter `theme` gibt es ein Design für Screenreader. ID, Name, Spiele und Ergebnisse speichere ich, bis du `forget-me` nutzt.
    .fatal-on = Ein **roter Pfeil** lässt sich drücken und verliert das Spiel.
    .fatal-off = Tödliche Schritte sind in diesem Modus gesperrt, in Klassik aber nicht.
    .wrecks = **Wracks sind tödlich**, auch für Tuft. Schieben kannst du sie nur in manchen Modi, etwa in den Gärten und der Kampagne.
    .privacy = Datenschutzerklärung
    .support = Problem melden
theme-chosen =
    .illustrated = Dein Design ist **Illustriert**: der Garten in voller Blüte.
    .pegs = Dein Design ist **Steckspiel**: schlicht in Grün, Schwarz, Rot und Gelb.
    .contrast = Dein Design ist **Kontrast**: lesbar bei jeder Farbsehschwäche und in Graustufen.
    .when = Alle deine Rasen wechseln beim nächsten Tastendruck.
    .text = Dein Design ist **Text**: keine Bilder, und alles wird von Tuft aus beschrieben.

language =
    .own = Deine Spiele und privaten Nachrichten erscheinen in der hier gewählten Sprache.
    .shared = Ranglisten, Duelle, Challenges und Posts dieses Servers erscheinen in der hier gewählten Sprache. Für eigene Spiele gilt die Sprache des Mitglieds.
    .own-default = Wie mein Discord
    .shared-default = Wie der Server
    .menu = Sprache
    .credit = Die Übersetzungen stammen von einem KI-Modell und wurden nicht muttersprachlich geprüft.

leaderboard =
    .empty = Noch steht niemand drauf. Drück „Spielen“, und Platz 1 gehört dir.
    .absent = { $who }, du stehst noch nicht drauf.
    .own = { $who }, du bist auf **Platz { $rank }** · { $standing }
    .page = Seite { $page } von { $pages }
    .streak = Serie des Servers: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
    .no-period = Für { $mode } gibt es in diesem Zeitraum keine Rangliste. Zur Wahl stehen: { $periods }.
    .servers-only = Ranglisten gibt es auf Servern, die mich hinzugefügt haben, also frag dort. Hier zeigt `/tuft stats` deine eigene Bilanz.
    .was-empty = Niemand stand drauf.
    .rating = Das Rating wächst mit deiner Siegquote und mit den Spielen, die sie belegen.
    .unrated = Nach Siegen sortiert, solange die Ratings berechnet werden.
    .runs = Nur deine ersten { $runs } Läufe pro Woche zählen.
    .no-season = Hier gibt es keine solche Saison mit einer Rangliste für { $mode }. Admins starten eine mit `/tuft-admin season`.
    .too-old = Die Rangliste einer Woche bleibt { $days } Tage erhalten. Eine neuere zeigt `/tuft leaderboard`.
    .barred = { $who }, ein Admin hat dich für diese Rangliste gesperrt.
    .more = … und { $count } weitere
    .season-clash = `season` nennt eine Saison und passt darum nicht zu diesem `period`. Lass eins davon weg.
    .which-season = Mehrere Saisons heißen so. Gib für `season` stattdessen eins davon an: { $keys }.
season-news =
    .planned = Am { $date } beginnt **{ $name }**.
    .running = Bis { $date } läuft **{ $name }**.
    .won = **{ $name }** ist vorbei. Platz 1: { $winners }
    .unwon = **{ $name }** ist vorbei, und niemand hat gewonnen.
menu =
    .contest = Modus
    .period = Zeitraum
legend =
    .rating = Rating · Siege/Spiele
    .wins = Siege/Spiele · beste Serie
    .score = Punkte · Level
    .puzzles = Gelöst · Versuche · über Par
    .flowers = Blumen · Level
    .solution = Versuche · Züge
    .duel = Rating · gewonnen–verloren–remis
    .challenge = Rasen gewonnen/gespielt · Züge · Zeit
    .honours = Punkte · Gold–Silber–Bronze · Teilnahmen
    .puzzle-rating = Rating · gelöst/versucht
    .puzzle-streak = Die meisten Rätsel in Folge
standing =
    .wins = **{ $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }** in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    } · beste Serie { $bestStreak } · Rating { $rating }
    .score = **{ $score } Punkte** · Level { $level }
    .puzzles = **{ $solved } gelöst** · { $overPar ->
        [0] genau Par
       *[other] { $overPar } über Par
    } · { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } Blume
       *[other] { $flowers } Blumen
    }** · { $levels ->
        [one] { $levels } Level
       *[other] { $levels } Level
    }
    .solution = **{ $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }** · { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
    .duel = **Rating { $rating }** · { $wins } gewonnen, { $losses } verloren, { $draws } remis
    .challenge = **{ $won } von { $played } gewonnen** · { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
    .honours = **Punkte: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · Teilnahmen: { $events }
    .puzzle-rating = **Rating { $rating }** · { $solved } von { $tried } gelöst
    .puzzle-streak = **Beste Serie: { $best }**
stats =
    .server = { $who } auf diesem Server
    .dm = { $who } in DMs und anderswo
    .unplayed = noch nicht gespielt
    .unsolved = noch keins gelöst
    .everywhere = Alle Server und DMs zusammen
    .rank = { $period ->
        [week] Hier Wochenplatz { $to }
       *[all] Hier Gesamtplatz { $to }
    }
    .streak = Serie { $wins }
    .runs = { $runs ->
        [one] { $runs } Lauf
       *[other] { $runs } Läufe
    }
    .days = Serie { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } (Rekord { $best })
    .only-yours = Hier zeige ich nur deine eigene Bilanz. Frag auf einem Server, der mich hinzugefügt hat.

refusal =
    .gone = Dieses Spiel gibt es nicht mehr: Es wurde gelöscht oder nach { $days } Tagen ohne Tastendruck kompostiert. Starte ein neues mit `/tuft play`.
    .not-yours = Hier spielt { $owner }. Auch für dich gibt es einen Rasen.
    .not-yours-shared = Lenken dürfen alle, aber nur { $owner } kann einen Tipp nehmen oder aufgeben. Auch für dich gibt es einen Rasen.
    .confined = Auf diesem Server wird Last Tuft in { $channels } gespielt. Dort holt `/tuft resume` dein Spiel zurück.
    .busy = { $holder } belegt den Rasen in diesem Kanal. Er wird nach dem Spiel frei oder nach { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } Pause.
    .busy-shared = Ein Spiel für alle braucht einen Kanal: Frag dann noch mal oder in einem anderen.
    .too-old = Die Tagesrätsel reichen nur { $days } Tage zurück. Wähle ein neueres.
    .already-shared = Dieses Ergebnis wurde hier im Kanal schon geteilt.
    .parked = Dieses Spiel ist bis dahin geparkt, nichts geht verloren.
    .unfinished = Du hast ein offenes Spiel im Modus { $mode }, bei Zug { $turn }.
    .one-unranked = Du kannst nur ein ungewertetes Spiel auf einmal haben.
    .voided = Seine Rangliste wurde geleert, Aufgeben kostet also nichts.
    .keeps-score = Wenn du aufgibst, bleiben dir die bisherigen Punkte.
    .is-a-loss = Aufgeben zählt als Niederlage.
    .nothing-to-resume = Du hast hier kein offenes Spiel. Säe eins mit `/tuft play`.
    .out-of-tries = Deine { $tries } Versuche für heute sind verbraucht. Das nächste Tagesrätsel kommt { $time }.
    .spoiler = Das würde den Rasen verraten. Frag wieder, wenn das Spiel vorbei ist und das Tagesrätsel oder die Challenge dazu auch.
    .no-coach = Für Gartenlevel und Rasen aus einem Code gibt es weder Tipp noch Analyse, denn damit ließe sich eine Rangliste gewinnen. Nutze `/tuft play` ohne `board`.
    .throttled = Das sind über { $limit } neue Spiele, Tipps, Analysen und Replays in einer Minute. Versuch es in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } wieder. Züge sind nie begrenzt.
    .queue-full = Am Schuppen steht man Schlange für Tipps, Analysen und Replays. Versuch es in ein paar Sekunden wieder.
    .outdated = Diesen Button oder Befehl kenne ich nicht. `/tuft` zeigt, was es gibt, und `/tuft resume` holt dein Spiel zurück.
    .admins-only = Das dürfen nur Mitglieder mit der Berechtigung **Server verwalten**, auf ihrem Server. Frag eins von ihnen.
    .no-company = Dafür braucht es einen Kanal, in dem andere meine Nachrichten sehen. Hier siehst nur du sie: Frag auf einem Server oder in einer Gruppe, wo Apps erlaubt sind.
    .embargoed = Dieser Rasen spielt sich wie das heutige Tagesrätsel, eine laufende Challenge oder eins deiner gewerteten Spiele, und geprobt wird nicht. Spiel ihn danach.
    .join = { $holder } hat in diesem Kanal ein Spiel für alle laufen. Drück dort einen Pfeil und mach mit.
    .barred = Ein Admin hat dich für die Wettbewerbe dieses Servers gesperrt. Allein kannst du weiter spielen, ungewertet.
    .not-open = Diese Challenge beginnt erst am { $time }. Drück dann noch mal „Spielen“.
option =
    .integer = `{ $name }` muss eine ganze Zahl von { $min } bis { $max } sein. Ändere das und versuch es noch mal.
    .choice = Für `{ $name }` stehen zur Wahl: { $choices }. Ändere das und versuch es noch mal.
    .text = `{ $name }` darf höchstens { $max } Zeichen haben. Kürze es und versuch es noch mal.
    .member = `{ $name }` muss ein Mitglied sein. Wähle eins aus der Liste.
    .channel = `{ $name }` muss ein Kanal sein. Wähle einen aus der Liste.
    .not-with-mode = Der Modus { $mode } hat eigene Level und passt daher nicht zu { $options }. Lass das weg oder wähle Klassik oder Steinbruch.
    .not-with-board = Ein Code in `board` ist ein ganzer Rasen, nach den Regeln von Klassik oder Gärten, und passt daher nicht zu { $options }. Lass eins davon weg.
    .flag = `{ $name }` muss True oder False sein. Wähle eins aus der Liste.
    .not-private = Auf einen privaten Rasen kommt sonst niemand, also passt `private` nicht zu `players`. Lass eins davon weg.
    .role = `{ $name }` muss eine Rolle sein. Wähle eine aus der Liste.
    .file = `{ $name }` muss eine Datei sein. Häng eine an und versuch es noch mal.
code =
    .character = Dieser Rasencode geht nicht: Reihe { $row } enthält `{ $character }`, und das steht für nichts.
    .zero = Dieser Rasencode geht nicht: Reihe { $row } enthält eine Zahl, die mit 0 beginnt.
    .width = Dieser Rasencode geht nicht: Reihe { $row } hat { $width ->
        [1000] viel zu viele Felder
        [one] { $width } Feld
       *[other] { $width } Felder
    }, ein Rasen braucht { $min } bis { $max }.
    .uneven = Dieser Rasencode geht nicht: Reihe { $row } hat { $width ->
        [1000] viel zu viele Felder
        [one] { $width } Feld
       *[other] { $width } Felder
    }, braucht aber { $expected } wie die anderen.
    .height = Dieser Rasencode geht nicht: Er hat { $height ->
        [one] { $height } Reihe
       *[other] { $height } Reihen
    }, ein Rasen braucht { $min } bis { $max }.
    .second-tuft = Dieser Rasencode geht nicht: In Reihe { $row } steht Tuft noch einmal, dabei gibt es nur ein letztes Büschel.
    .molehills = Dieser Rasencode geht nicht: Maulwurfshügel gibt es als genau ein Paar oder gar nicht.
    .no-tuft = Dieser Rasencode geht nicht: In keiner Reihe steht Tuft.
    .no-mower = Dieser Rasencode geht nicht: In keiner Reihe steht ein Mäher.
    .example = Ein Code sieht so aus: `m7/8/2r5/8/4@3/8/1x6/7m`. Die Reihen gehen von oben nach unten, Zahlen stehen für leere Felder.
notice =
    .busy = Im Garten ist es sehr voll, darum habe ich nichts gemacht. Drück gleich noch mal.
    .placeholder = Es sprießt schon…
    .cancelled = Abgebrochen. Kein Halm wurde gekrümmt.
    .failed = In meinem Schuppen ist etwas schiefgegangen, und das wurde vielleicht nicht gespeichert. Dein Spiel ist sicher: Versuch es gleich noch mal.
    .unshown = Das ist erledigt und gespeichert, aber ich konnte es hier nicht zeigen. `/tuft resume` postet dein Spiel neu.
    .unreadable = Dafür nötige Daten sind nicht lesbar, darum habe ich sie nicht angerührt. Sag bitte der Person Bescheid, die diesen Bot betreibt: Das Log nennt den Datensatz.
    .also-resume = Außerdem kannst du fortsetzen:
    .moved = Das wurde in eine neuere Nachricht umgetopft.

post =
    .daily = Ein frischer Rasen liegt bereit. Du hast { $tries } Versuche.
    .yesterday = { $solvers ->
        [one] { $solvers } Mitglied hat den von gestern gelöst:
       *[other] { $solvers } Mitglieder haben den von gestern gelöst:
    }
    .week = Die Woche ab { $date }
    .season = { $name } ist vorbei
    .play-in = Spiel es mit `/tuft daily` in { $channels }.
settings =
    .channels = Kanäle für Spiele
    .no-channels = Alle. Einzäunen kannst du mit `/tuft-admin channels`.
    .language = Sprache gemeinsamer Nachrichten
    .no-language = Die des Servers. Ändere sie mit `/tuft-admin language`.
    .season = Saison
    .no-season = Keine. Starte eine mit `/tuft-admin season`.
    .posts = Posts
    .no-posts = Aus. Wähle einen Kanal mit `/tuft-admin posts`.
    .everything = Tagesrätsel und Siegerehrungen, in { $channel }
    .announcements = Tagesrätsel, in { $channel }
    .podiums = Siegerehrungen, in { $channel }
    .posts-gone = Gestoppt: Den Kanal gibt es nicht mehr. Wähle einen anderen mit `/tuft-admin posts`.
    .posts-forbidden = Gestoppt: Ich darf dort nicht posten. Gib mir **Kanal anzeigen** und **Nachrichten senden** und nutze dann noch mal `/tuft-admin posts`.
    .champion = Champion-Rolle
    .no-champion = Aus. Wähle eine Rolle mit `/tuft-admin champion`.
    .of-week = { $role }, für Platz 1 in jedem Modus, jede Woche
    .of-season = { $role }, für Platz 1 in jedem Modus, jede Saison
    .role-gone = Gestoppt: Die Rolle gibt es nicht mehr. Wähle eine andere mit `/tuft-admin champion`.
    .role-forbidden = Gestoppt: Ich darf sie nicht vergeben. Ich brauche **Rollen verwalten** und eine Rolle darüber, und das Konto, dem ich gehöre, braucht 2FA, falls der Server das verlangt. Nutze dann noch mal `/tuft-admin champion`.
    .holders = Vergeben an { $members }
    .away = Nicht auf dem Server, die Rolle gibt es bei der Rückkehr: { $members }
    .barred = Für Wettbewerbe gesperrt
setup =
    .cannot-post = Ich kann in { $channel } nicht posten. Gib mir dort **Kanal anzeigen** und **Nachrichten senden** und frag noch mal.
    .manage-roles = Damit ich eine Rolle vergebe, brauchst du selbst **Rollen verwalten**. Frag jemanden mit dieser Berechtigung.
    .not-plain = { $role } taugt nicht als Preis: Die Rolle hat Moderationsrechte oder lässt sich nicht vergeben. Erstelle eine einfache Rolle und wähle diese.
    .cannot-grant = Ich kann { $role } nicht vergeben. Gib meiner Rolle in den Servereinstellungen **Rollen verwalten** und zieh sie darüber. Frag dann noch mal.
    .cannot-take = Ich darf { $role } niemandem abnehmen. Mach das selbst, falls noch jemand die Rolle hat.
    .above-you = { $role } steht nicht unter deiner höchsten Rolle, darum kannst du sie nicht von mir vergeben lassen. Wähle eine niedrigere.
    .closed-thread = { $channel } ist ein privater oder gesperrter Thread, dort könnten nicht alle einen Post sehen oder nutzen. Wähle einen Kanal oder einen offenen Thread.
    .no-bot = Auf diesem Server sind nur meine Befehle, nicht ich selbst, darum kann ich weder posten noch Rollen vergeben. Füge mich über [diesen Link]({ $link }) hinzu und frag noch mal.
    .no-roles = Discord wollte mir die Rollen dieses Servers gerade nicht nennen, darum habe ich nichts geändert. Versuch es gleich noch mal.
season-fault =
    .name = Eine Saison braucht bei `name` etwas Sichtbares. Gib etwas ein und versuch es noch mal.
    .date = So ein Datum kenne ich nicht. Schreib es als Jahr-Monat-Tag, etwa `{ $today }`.
    .modes = `modes` ist eine Liste aus: { $modes }. Ändere das und versuch es noch mal.
    .one-at-a-time = Eine Saison läuft schon oder ist geplant. Beende sie zuerst, unter `/tuft-admin settings`.
    .in-the-past = Eine Saison kann nicht in der Vergangenheit beginnen. Heute ist `{ $today }`.
    .backwards = Diese Saison endet, bevor sie beginnt. Ändere `end` und versuch es noch mal.
    .too-long = Eine Saison muss spätestens in { $days } Tagen enden. Ändere die Termine und versuch es noch mal.
    .taken = Eine frühere Saison hat schon diesen `name`. Wähle einen anderen, etwa mit der Jahreszahl.
time-zone =
    .name = Zeitzone für eingetippte Zeiten
    .saved = ✅ Eingetippte Zeiten gelten jetzt in { $zone }. Tagesrätsel und Wochen beginnen wie bisher.
    .unknown = Diese Zeitzone kenne ich nicht. Tipp eine große Stadt in deiner Nähe ein, etwa `Berlin`, und wähle aus der Liste.
    .echo = Beginn: { $time }. Eingetippte Zeiten gelten in { $zone }. Admins ändern das mit `/tuft-admin time-zone`.
start-fault =
    .unknown = So eine Zeit kenne ich nicht. Schreib `start` als `20:00`, `8pm`, `in 30m` oder `{ $example }`.
    .am-or-pm = Das kann morgens oder abends sein. Schreib es als `8pm`, `20:00` oder `08:00`.
    .year-first = Bei diesem Datum kann der Tag oder der Monat vorn stehen. Beginne mit dem Jahr, etwa `{ $example }`.
    .no-time = Zu dem Tag fehlt noch eine Uhrzeit, etwa `{ $example }`.
    .clocks-change = In { $zone } werden dann die Uhren umgestellt, diese Zeit gibt es also zweimal oder gar nicht. Wähle eine andere.
    .past = Das ist schon vorbei: { $time }, denn eingetippte Zeiten gelten in { $zone }. Für einen späteren Tag schreib `tomorrow 20:00`.
    .too-far = Bis dahin sind es über { $days } Tage. Wähle einen früheren `start`.
check =
    .reply = Eine Antwort mit Bild
    .update = Eine Aktualisierung mit Bild
    .edit = Eine verzögerte Bearbeitung mit Bild
    .follow-up = Eine private Folgenachricht mit Bild
    .posts = Berechtigungen für Posts
    .role = Berechtigungen für die Champion-Rolle
    .pass = bestanden
    .unset = nicht eingerichtet, also nichts zu prüfen
    .no-files = Discord hat das Bild abgelehnt ({ $code }). Gib mir in diesem Kanal **Dateien anhängen**.
    .refused = Discord hat es abgelehnt ({ $code }). Prüf noch mal, und wenn es so bleibt, schick das der Person, die den Bot betreibt.
    .heading = Last Tuft wird auf Discord geprüft
    .go-on = Drück „Weiter“ für den nächsten Schritt.
    .done = Das war alles. Hier steht nichts Geheimes, es darf also in einen Fehlerbericht.
    .picture = Siehst du das, gehen Bilder.
export =
    .done = **{ $mode }** · Mitglieder: { $rows }
    .empty = Auf dieser Rangliste steht niemand, also gibt es nichts zu exportieren. Ändere `mode` oder `period`.
    .refused = Ich kann die Datei hier nicht anhängen. Gib mir **Dateien anhängen** oder frag in einem anderen Kanal.

forget =
    .question = Deine Spiele, Ergebnisse, Serien, Einstellungen und deinen Namen löschen, auf allen Servern und in DMs? Das lässt sich nicht rückgängig machen.
    .done = Ich habe dich vergessen. Nur was das Spiel fair hält, bleibt: die Zahl deiner Versuche, Läufe und Duelle für höchstens acht Tage, und jede Sperre durch die Admins eines Servers.
admin =
    .anywhere = Gespielt werden darf in jedem Kanal. Einzäunen kannst du mit `/tuft-admin channels add`.
    .confined = Gespielt werden darf nur in { $channels } und in den Threads dort.
    .full = Die Liste ist voll: Entferne erst einen Kanal, bevor du einen hinzufügst.
    .no-game-here = Kein Spiel belegt diesen Kanal. Um ein geparktes oder privates zu beenden, gib `member` an.
    .no-game-of = { $who } hat hier kein offenes Spiel.
    .end-question = Das Spiel von { $who } beenden? Es zählt als aufgegeben.
    .ended = Das Spiel ist beendet.
    .was-over = Dieses Spiel war schon vorbei.
    .remove-question = Alle Ergebnisse von { $who } auf diesem Server entfernen? Das lässt sich nicht rückgängig machen.
    .no-results = { $who } hat hier keine Ergebnisse, also wurde nichts entfernt.
    .removed = Die Ergebnisse von { $who } sind entfernt.
    .reset-question = Die Rangliste „{ $mode }“ dieses Servers für alle Zeiträume zurücksetzen? Das lässt sich nicht rückgängig machen.
    .reset = Die Rangliste „{ $mode }“ ist zurückgesetzt.
    .flowers-return = Blumen gehören aber dem Mitglied und kehren zurück, sobald es hier wieder die Gärten besucht.
    .voided = Laufende Spiele dieses Modus gehen ungewertet weiter.
    .erase-question = Alle Spiele, Ergebnisse und Einstellungen dieses Servers löschen? Das lässt sich nicht rückgängig machen.
    .erased = Spiele, Ergebnisse und Einstellungen dieses Servers sind gelöscht. Niemand kann sie mehr sehen, und die letzten gespeicherten Spuren verschwinden in den nächsten Minuten.
    .seasons-stay = Saisons behalten ihre Ranglisten.
    .challenge-question = Die Challenge in diesem Kanal jetzt beenden, mit dem aktuellen Spielstand?
    .season-question = Die Saison jetzt beenden? Ihr Stand wird endgültig. Hat sie noch nicht begonnen, fällt sie aus. Das lässt sich nicht rückgängig machen.
    .challenge-ended = Die Challenge ist vorbei.
    .saved = ✅ Gespeichert. So ist der Server jetzt eingerichtet.
    .stop-posts = Posts stoppen? Was in der Zwischenzeit gepostet worden wäre, wird nicht nachgeholt.
    .stop-champion = Die Rolle allen abnehmen, die sie haben, und nicht mehr weitergeben?
    .bar-question = { $who } für die Ranglisten, Challenges und Duelle dieses Servers sperren? Die Ergebnisse bleiben verborgen, bis du `/tuft-admin unbar` nutzt, und laufende gewertete Spiele gehen ungewertet weiter.
    .barred = { $who } ist gesperrt.
    .bars-full = Ein Server kann höchstens { $most } Mitglieder sperren. Heb erst eine Sperre mit `/tuft-admin unbar` auf.
    .unbarred = { $who } darf wieder antreten, und die früheren Ergebnisse sind zurück.
    .not-barred = { $who } ist nicht gesperrt, also hat sich nichts geändert.
    .season-cancelled = Die Saison ist abgesagt.

offer =
    .daily = **Das Tagesrätsel** wartet. Versuche übrig: { $left }.
    .own-duel = **Dein Duell** wartet auf dich.
    .open-duel = **{ $host }** sucht ein Duell in { $channel }.
    .duel = **Ein Duell:** Überlebe ein anderes Büschel.
    .lesson = **Deine nächste Lektion** dauert eine Minute: { $level }.
    .level = **Dein nächstes Gartenlevel:** { $level }.
    .puzzle = **Ein Rätsel** für dein Rating von { $rating }.
    .tournament-soon = **{ $name }** beginnt { $time }.
    .tournament-on = **{ $name }** läuft.
    .workshop = **Die Werkstatt:** Bau dein eigenes Level.
    .levels = **Level** von Mitgliedern: { $count }.

puzzle =
    .within = Gewinne bis Zug { $turns }.
    .left = Züge übrig: { $turns }.
    .on-par = Gelöst, genau Par!
    .near-par = Gelöst. Par bringt mehr.
    .kept = Den Sieg gehalten hätte: { $way }.
    .rating = Rating { $from } » { $to }.
    .streak-on = Serie: { $solved }.
    .streak-over = Die Serie endet bei { $solved }.
    .cost-rated = Das zählt als Fehlversuch.
    .cost-streak = Das beendet deine Serie.
    .curve = Rätsel-Rating
    .weakest = Schwächstes Thema: { $theme }
    .no-weakest = Zu früh für ein schwächstes Thema
    .in-streak = Serie, Rätsel { $number }
    .rated = Gewertet · gewinne bis Zug { $turns }
    .streak = Ein Fehlversuch, und aus · gewinne bis Zug { $turns }
    .practice = Ungewertet: Nur der erste Versuch zählt
    .finish-first = Dieses war noch offen und kommt darum zuerst. Frag danach noch mal nach deinem Thema.
    .posted = { $who } findet, das hier solltest du probieren. Es ist ungewertet und privat.
    .course = Letzte Versuche ({ $count }): von { $from } auf { $to }, Bestwert { $best }
    .expired = Dein letztes Rätsel blieb liegen, bis es kompostiert wurde, und zählt darum als Fehlversuch.
    .help = Jeder Sieg bis { $near } über Par löst dieses. Ein Schritt, nach dem es keinen solchen mehr gibt, ist ein **Fehlversuch**, ein Tipp ebenso. Nur der erste Versuch ändert dein Rating, und eine Serie endet beim ersten Fehlversuch.
    .too-late = Nach dem Schritt gab es keinen Sieg bis Zug { $turns }.

workshop =
    .name = Werkstatt
    .test = Dein Test
    .column = Spalte { $column }
    .row = Wähle das Feld, auf das es soll
    .pieces = Teile: { $count }
    .difficulty = Schwierigkeit { $difficulty }
    .grid = Raster eintippen oder Rasencode einfügen
    .grid-key = @ Tuft, m Mäher, r Stein, . Rasen
    .level-name = Der Name deines Levels
    .remixed = Dieser Rasen ist jetzt dein Entwurf. „Rückgängig“ holt den vorigen zurück.
    .cropped = Ein Level misst höchstens { $side }×{ $side }, darum ist das der Teil um Tuft. „Rückgängig“ holt deinen Entwurf zurück.
    .published = Eingereicht. In deiner Werkstatt liegt frischer Rasen.
brush =
    .mower = Mäher
    .rock = Stein
    .tuft = Tuft
    .wreck = Wrack
    .strimmer = Trimmer
    .mud = Matsch
    .molehill = Maulwurfshügel
    .gnome = Zwerg
    .lawn = Radierer
    .empty = leer
verdict =
    .first = Wähle ein Teil, eine Spalte und dann ein Feld. Fang mit einem Mäher an.
    .no-mower = Es fehlt ein Mäher.
    .molehills = Ein Maulwurfshügel braucht einen zweiten.
    .none = Nicht lösbar. Versetz etwas oder füg etwas hinzu.
    .undecided = Der Coach kam zu keinem Urteil.
    .win = Lösbar: Par { $par }
    .test = Gewinne es einmal, um es einzureichen.
    .publish = Gewonnen, also kannst du es einreichen.
    .live = Kein Urteil: Es spielt sich wie ein Rasen, auf dem es gerade um ein Ergebnis geht.
    .busy = Der Coach ist beschäftigt. Wähle eine Spalte, um noch mal zu fragen.
grid-fault =
    .character = Reihe { $row } enthält { $character }, und das steht für nichts.
    .zero = Reihe { $row } enthält eine Zahl, die mit 0 beginnt. Für einen Maulwurfshügel schreib `o`.
    .width = Reihe { $row } hat die Breite { $width }, ein Level braucht { $min } bis { $max }.
    .uneven = Reihe { $row } hat die Breite { $width }, braucht aber { $expected } wie die anderen.
    .height = Das Raster hat die Höhe { $height }, ein Level braucht { $min } bis { $max }.
    .second-tuft = In Reihe { $row } steht Tuft noch einmal. Behalte nur ein `@`.
    .molehills = In Reihe { $row } ist ein Maulwurfshügel ohne Gegenstück. Ein Level hat zwei oder keinen.
    .no-tuft = Im Raster fehlt Tuft. Setz ein `@` hinein.
    .no-mower = Im Raster fehlt ein Mäher. Setz ein `m` hinein.
    .kept = Dein Text bleibt für den nächsten Versuch erhalten.

level-list =
    .new = Neu
    .liked = Beliebt
    .hard = Schwer
    .unbeaten = Ungelöst
    .mine = Meine
    .pending = Freizugeben
    .reported = Gemeldet
shared-level =
    .by = Von { $who }
    .imported = Importiert
    .counts = gespielt { $plays } · gewonnen { $wins } · gemocht { $likes }
    .first = Zuerst mit Par: { $who }
    .beaten-by = Zuletzt gelöst von: { $list }
    .author = Gebaut hat es { $who }. Mit `/tuft-admin workshop` kannst du die Person sperren.
    .pending = Es wird gelistet, sobald ein Admin es freigibt.
    .reports = Meldungen: { $reports }. „Freigeben“ löscht sie.
    .none = Hier gibt es noch kein Level.
    .pick = Level wählen
    .challenge = Wähle bis zu { $most } Level. Der Kanal hat dann { $minutes } Minuten dafür, mit je einem Versuch.
    .ask-report = **{ $name }** den Admins dieses Servers melden? Sie erfahren nicht, von wem das kommt.
    .reported = Danke. Die Admins finden es unter den gemeldeten Leveln.
    .ask-remove = **{ $name }** für alle entfernen? Das lässt sich nicht rückgängig machen.
    .removed = Dieses Level wurde entfernt.
no-level =
    .off = Die Admins haben die Werkstatt auf diesem Server geschlossen. `/tuft puzzle` hat immer offen.
    .servers-only = Level werden auf einem Server veröffentlicht und sind dort zu finden. Nutze das auf einem Server, der mich hinzugefügt hat.
    .gone = Dieses Level ist nicht mehr gelistet. Ein anderes findest du mit `/tuft levels`.
    .unwon = Gewinne dein Level einmal mit **Testen**, so wie es jetzt ist, und reich es dann ein.
    .name = Ein Level braucht einen sichtbaren Namen mit höchstens { $nameLength } Zeichen. Drück noch mal „Einreichen“.
    .barred = Ein Admin hat dich hier fürs Veröffentlichen gesperrt. Level bauen und spielen kannst du weiter.
    .too-many = Du hast hier { $aMember } Level, mehr geht nicht. Entferne erst eins, unter „Meine“ in `/tuft levels`.
    .full = Dieser Server hat { $aServer } Level, mehr geht nicht. Bitte einen Admin, ein paar zu entfernen.
    .twin = Genau diesen Rasen gibt es auf diesem Server schon. Ändere etwas und teste noch mal.
    .live = In diesem Level geht es gerade um ein Ergebnis. Versuch es wieder, wenn das vorbei ist.
    .overflow = Das wären über { $aServer } Level, darum wurde nichts importiert. Nimm ein paar Zeilen aus der Datei.

workshop-admin =
    .counts = Level: { $levels } · freizugeben: { $pending } · gemeldet: { $reported }
    .barred = Fürs Veröffentlichen gesperrt: { $list }
    .imported = Level importiert: { $added }. Schon vorhanden: { $known }.
    .exported = Level: { $levels }. Die Datei nennt kein Mitglied. Importiere sie mit `/tuft-admin workshop`.
file-fault =
    .size = Diese Datei hat über { $megabytes } MB. Häng eine an, die hier exportiert wurde, oder teil sie auf.
    .columns = Zeile { $line } muss die Spalten `name`, `board` und `win` nennen.
    .csv = Zeile { $line } ist kein CSV wie der Rest. Prüf ihre Anführungszeichen und Kommas.
    .name = Zeile { $line } braucht bei `name` 1 bis { $nameLength } Zeichen.
    .encoding = Zeile { $line } enthält Zeichen, die ich nicht lesen kann. Speichere die Datei als CSV in UTF-8.
    .board = In Zeile { $line } ist `board` kein Rasencode bis { $side }×{ $side }.
    .win = In Zeile { $line } gewinnt `win` den Rasen nicht in höchstens { $turns } Zügen.
    .difficulty = In Zeile { $line } ist `difficulty` keine ganze Zahl unter 1000.
    .nothing = Es wurde nichts importiert.
