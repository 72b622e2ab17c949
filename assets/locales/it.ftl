### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Attira i robot tosaerba l'uno contro l'altro
tuft-admin = Cura Last Tuft in questo server
tuft-play = Inizia una partita in questo canale
    .mode = Classica è rapida, cava è grande e si può sempre vincere, campagna ha livelli, giardini ha enigmi
    .size = Caselle per lato (fuori classifica)
    .rocks = Sassi, in percentuale del prato (fuori classifica)
    .mowers = Tosaerba, in percentuale del prato (fuori classifica)
    .board = Il codice di un prato, come m7/8/2r5/8/4@3/8/1x6/7m (fuori classifica)
    .players = Chi guida: tu, chi preme prima o un voto (in classifica solo se guidi tu)
    .private = Gioca dove vedi solo tu (vale comunque per la classifica)
tuft-gardens = Cinque brevi lezioni e quaranta enigmi, in privato
tuft-daily = L'enigma di oggi: un prato per tutti, tre tentativi, in privato
tuft-challenge = Sfida questo canale: gli stessi prati nascosti per tutti, un tentativo a testa
    .boards = Quanti prati, da 1 a 5 (3 se non scegli)
    .minutes = Quanto dura (10 se non scegli)
    .name = Come si chiama
    .start = Quando si apre, come 20:00, 8pm o "in 30m" (subito, se non scegli)
tuft-duel = Duello su un solo prato: contro un membro, chi accetta o il bot
    .member = Chi invitare (chiunque, se non scegli)
    .bot = Gioca invece contro il bot, a questa difficoltà (amichevole)
    .clock = Il tempo per ogni passo (2 minuti, se non scegli)
tuft-tournament = Guarda a che punto sei nel torneo di questo server, e apri il tuo incontro
tuft-resume = Riporta qui la tua partita in sospeso
tuft-leaderboard = L'erba più verde del server
    .mode = Classica, se non scegli
    .period = Questa settimana se non scegli; per la giornaliera, oggi
    .by = Per classica e cava: per rating, se non scegli
tuft-stats = I risultati in ogni modalità, con serie e posizioni
    .member = I tuoi, se non indichi nessuno
tuft-theme = Scegli l'aspetto del tuo prato, o fallo descrivere per un lettore di schermo
tuft-language = Scegli la lingua dei tuoi prati e dei messaggi privati
tuft-help = Come non farsi tosare, e a cosa giocare adesso
tuft-forget-me = Cancella tutto ciò che Last Tuft conserva su di te, in ogni server
tuft-admin-settings = Guarda cosa è attivo in questo server e cosa ha smesso di funzionare
tuft-admin-season = Avvia una stagione, con un nome e classifiche tutte sue
    .name = Come si chiama
    .start = Il primo giorno, come anno-mese-giorno (oggi, se non scegli)
    .end = L'ultimo giorno, come anno-mese-giorno (dopo quattro settimane, se non scegli)
    .modes = Per esempio "classica, giornaliera" (tutte quelle con stagioni, se non scegli)
tuft-admin-tournament = Organizza un torneo di duelli in questo canale. Va avanti da sé
    .name = Come si chiama
    .format = Eliminazione diretta, se non scegli
    .start = Per esempio 20:00, 8pm o "in 45m" (tra 30 minuti, se non scegli)
    .clock = Il tempo per ogni passo (30 secondi, o 2 minuti in campionato, se non scegli)
    .weekly = Ripetilo ogni settimana
tuft-admin-posts = Scegli un canale per l'annuncio della giornaliera e per i podi di settimana e stagione
    .channel = Dove posso pubblicare di mia iniziativa
    .what = Tutto, se non scegli
tuft-admin-champion = Scegli un ruolo per chi vince in ogni modalità, ogni settimana o stagione
    .role = Un ruolo senza poteri, sotto il mio
    .of = Ogni settimana, se non scegli
tuft-admin-export = Scarica una classifica per un foglio di calcolo
    .mode = Classica, se non scegli
    .period = Questa settimana se non scegli; per la giornaliera, oggi
    .season = Il nome di una stagione passata
tuft-admin-language = Scegli la lingua dei messaggi che qui vedono tutti
tuft-admin-time-zone = Scegli il fuso orario in cui leggere gli orari di inizio digitati
    .zone = Una città, come Berlin o America/New_York
tuft-admin-channels = Recinta le partite in certi canali, o guarda quali sono
    .add = Un canale da consentire
    .remove = Un canale da togliere dall'elenco
tuft-admin-end-game = Chiudi la partita o la sfida di questo canale, o la partita di un membro
    .member = Di chi è la partita, se non è quella di questo canale
tuft-admin-remove-results = Togli un membro dalle classifiche di questo server
    .member = Di chi sono i risultati
tuft-admin-bar = Escludi un membro da classifiche, sfide e duelli di questo server
    .member = Chi escludere
tuft-admin-unbar = Riammetti alle gare un membro escluso
    .member = Chi riammettere
tuft-admin-check = Verifica che i miei messaggi, le immagini, i post e il ruolo funzionino qui
tuft-admin-reset-leaderboard = Azzera la classifica di una modalità, per ogni periodo
    .mode = Quale classifica
tuft-admin-erase-server = Cancella tutto ciò che Last Tuft conserva su questo server
tuft-puzzle = Un enigma con rating alla tua altezza, in privato. Ce n'è sempre un altro
    .theme = L'idea su cui si basa (a rotazione, se non scegli)
    .streak = Parti dal facile e continua fino al primo errore
tuft-workshop = Crea un livello tutto tuo e pubblicalo in questo server
tuft-levels = Sfoglia e gioca i livelli creati dai membri
    .name = Parte del nome di un livello
tuft-admin-workshop = Esamina, esporta o importa i livelli dei membri, o decidi chi può pubblicarli
    .mode = Se i livelli compaiono subito, dopo la tua approvazione, o non si creano affatto
    .bar = Un membro che non potrà più pubblicare
    .unbar = Un membro che potrà farlo di nuovo
    .import = Un file di livelli esportato da un server
choice =
    .classic = classica
    .quarry = cava
    .daily = giornaliera
    .campaign = campagna
    .gardens = giardini
    .today = oggi
    .week = settimana
    .all = di sempre
    .me = io
    .everyone = tutti
    .duel = duello
    .yesterday = ieri
    .last-week = settimana scorsa
    .season = stagione
    .rating = rating
    .wins = vittorie
    .vote = voto
    .easy = facile
    .medium = medio
    .hard = difficile
    .everything = tutto
    .announcements = annunci
    .podiums = podi
    .challenge = sfida
    .expert = esperto
    .fast = 30 secondi
    .slow = 2 minuti
    .tournament = torneo
    .knockout = eliminazione diretta
    .swiss = svizzero
    .league = campionato
    .puzzles = enigmi
    .streak = serie di enigmi
    .plain = base
    .pushing = spinte
    .mud = fango
    .molehills = tane di talpa
    .gnomes = nani
    .strimmers = tagliabordi
    .open = aperto
    .approval = con approvazione
    .off = chiuso

language-name = Italiano
mode =
    .classic = Classica
    .quarry = Cava
    .daily = Giornaliera
    .campaign = Campagna
    .gardens = Giardini
    .duel = Duelli
    .challenge = Sfide
    .tournament = Tornei
    .puzzles = Enigmi
    .streak = Serie di enigmi
period =
    .today = Oggi
    .week = Questa settimana
    .all = Di sempre
    .yesterday = Ieri
    .last-week = Settimana scorsa
theme =
    .illustrated = Illustrato
    .pegs = Pedine
    .contrast = Contrasto
    .text = Testo (lettore di schermo)
permission =
    .ViewChannel = Visualizzare il canale
    .SendMessages = Inviare messaggi
    .AttachFiles = Allegare file
    .CreatePublicThreads = Creare thread pubblici
    .SendMessagesInThreads = Inviare messaggi nei thread
    .ReadMessageHistory = Leggere la cronologia dei messaggi
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Gioca
    .play-again = Gioca ancora
    .play-privately = Gioca in privato
    .play-quarry = Gioca una cava
    .play-daily = Gioca la giornaliera
    .todays-daily = Giornaliera di oggi
    .try-again = Riprova
    .teleport = Volo · rischio { NUMBER($risk, maximumFractionDigits: 0) }%
    .safe-teleport = Riparo ×{ $count }
    .sprinkler = Irrigatore
    .take-root = Metti radici
    .hint = Indizio
    .hint-sure = Sì, un indizio
    .give-up = Rinuncia
    .give-up-sure = Sì, rinuncio
    .take-root-sure = Sì, metto radici
    .keep-playing = Continua
    .play-on = Tira dritto
    .next-level = Prossimo livello
    .fair = Prato equo
    .undo = Annulla
    .restart = Ricomincia
    .map = Mappa
    .lessons = Lezioni
    .play-level = Gioca: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Statistiche
    .practice = Allenati
    .past = Archivio
    .earlier = Prima
    .later = Dopo
    .solution = Vedi la soluzione
    .help = Aiuto
    .leaderboard = Classifica
    .review = Analisi
    .review-mine = Analizza il tentativo
    .replay = Replay
    .copy = Prova questo prato
    .share = Condividi
    .previous = Indietro
    .next = Avanti
    .resume = Riprendila
    .resume-privately = Riprendila in privato
    .resume-unranked = { $mode } (fuori classifica)
    .go-private = Continua in privato
    .start-anew = Rinuncia e riparti
    .cancel = Annulla
    .erase = Cancella tutto
    .anywhere = Consenti ogni canale
    .end-ranked = Chiudi { $mode } in classifica
    .end-unranked = Chiudi { $mode } fuori classifica
    .remove = Rimuovili
    .reset = Azzerala
    .by-wins = Per vittorie
    .by-rating = Per rating
    .challenge = Sfida
    .post-challenge = Lancia la sfida
    .standings = Posizioni
    .next-board = Prossimo prato
    .end-challenge = Chiudi la sfida
    .accept = Accetta
    .decline = Rifiuta
    .withdraw = Ritira
    .next-round = Nuovo round
    .resign = Arrenditi
    .resign-sure = Sì, mi arrendo
    .rematch = Rivincita
    .bring = Il mio duello
    .stop-posts = Ferma i post
    .stop-champion = Ritira il ruolo
    .end-season = Chiudi la stagione
    .end-season-sure = Sì, chiudila
    .duel-bot = Duella col bot
    .find-opponent = Trova un avversario
    .more = Altro
    .back = Indietro
    .play-classic = Gioca Classica
    .stop-posts-sure = Sì, fermali
    .stop-champion-sure = Sì, ritiralo
    .bar = Escludi
    .go-on = Avanti
    .cancel-season = Annulla la stagione
    .event = Torneo
    .join = Iscriviti
    .check-in = Check-in
    .leave = Esci
    .ready = Ci sono
    .my-match = Il mio incontro
    .manage = Gestisci
    .csv = CSV
    .sure = Sì, procedi
    .home = Home
    .rules = Regole
    .remix = Remix
    .next-puzzle = Prossimo
    .new-streak = Nuova serie
    .post-puzzle = Condividi
    .size = Misura
    .clear = Svuota
    .type = Scrivi
    .test = Prova
    .publish = Pubblica
    .editor = Editor
    .level = Dettagli
    .levels = Livelli
    .make-level = Creane uno
    .like = Mi piace
    .unlike = Non più
    .post-level = Condividi
    .report = Segnala
    .approve = Approva
    .remove-level = Rimuovi
    .export = Esporta
    .yes = Sì
tournament-order =
    .start = Inizia ora
    .pause = Pausa
    .resume = Riprendi
    .cancel = Annulla torneo
    .remove = Rimuovi dal torneo
    .award = Ribalta un risultato

title =
    .everyone = { $owner } e tutti quanti
    .par = Par { $par }
    .try = Tentativo { $attempt } di { $tries }
    .score = Punti { $score }
    .board = Prato { $number } di { $of }
    .vote = { $owner } e chi vota
    .puzzle = Enigma
opening =
    .classic = I tosaerba ti puntano. Falli scontrare.
    .quarry = Tanti tosaerba. Per fortuna, anche sassi.
    .daily = Rottamali tutti. Oggi non si vola.
    .campaign = Ripulisci il prato, livello dopo livello.
    .gardens = Rottamali tutti, in meno turni che puoi.
deed =
    .nw = { $who } sale a sinistra.
    .n = { $who } sale.
    .ne = { $who } sale a destra.
    .w = { $who } va a sinistra.
    .wait = { $who } aspetta.
    .e = { $who } va a destra.
    .sw = { $who } scende a sinistra.
    .s = { $who } scende.
    .se = { $who } scende a destra.
    .teleport = { $who } vola su un soffione.
    .safe-teleport = { $who } plana al riparo.
    .sprinkler = { $who } apre l'irrigatore.
    .take-root = { $who } mette radici.
way =
    .nw = su a sinistra
    .n = su
    .ne = su a destra
    .w = sinistra
    .wait = aspetta
    .e = destra
    .sw = giù a sinistra
    .s = giù
    .se = giù a destra
    .teleport = volo
    .safe-teleport = riparo
    .sprinkler = irrigatore
    .take-root = metti radici
    .play-on = tira dritto
event =
    .points = +{ $points }
    .cleared = { $who } fa piazza pulita! +{ $points } Livello { $level }.
    .trapped = Nessun passo è sicuro.
    .hint = Vuoi un indizio?
    .give-up = Rinunci?
    .take-root = Metti radici e aspetti fino alla fine?
hint =
    .win = Indizio: { $arrow } vince in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }.
    .none = Indizio: da qui i soli passi non bastano.
    .undecided = Indizio: erba troppo alta per vederci.
ending =
    .won = **Tuft è in piedi** dopo { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }!
    .won-par = **Tuft è in piedi**: { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }, { $over ->
        [0] in par
       *[other] { $over } sopra il par
    }!
    .mown = **Tosato** al turno { $turn }. Ricrescerà.
    .mown-campaign = **Tosato** al livello { $level }. Ricrescerà.
    .cornered = **Tosato**: senza scampo al turno { $turn }.
    .last-move = Ultima mossa: { $who }
stopped =
    .gave-up = Rinuncia
    .replaced = Sostituita da una nuova
    .admin = Chiusa da un admin
    .day-over = La giornata è finita
    .time-up = Tempo scaduto
    .missed = Mancato
news =
    .best = Nuovo record personale
    .run = { $wins ->
        [1] Prima vittoria
       *[other] Nuovo record: { $wins } vittorie di fila
    }
    .streak = Serie di { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
    .rank = { $period ->
        [today] N. { $to } di oggi
        [challenge] N. { $to } per ora
        [week] N. { $to } della settimana
       *[all] N. { $to } di sempre
    }
    .past-rank = { $period ->
        [week] N. { $to } nella settimana di { $date }
       *[today] N. { $to } di { $date }
    }
    .opened = Si apre: { $garden }!
    .rise = { $period ->
        [week] Dal n. { $from } al n. { $to } della settimana
       *[all] Dal n. { $from } al n. { $to } di sempre
    }
cost =
    .try = Consuma il tentativo.
    .nothing = Tanto è fuori classifica.
    .score = I punti fatti restano.
    .loss = Vale come sconfitta.
    .displaces = Chiude la tua partita fuori classifica.
    .unranked = Continui fuori classifica.
    .board = Perdi questo prato.
footer =
    .next-daily = Prossima giornaliera { $time }
    .new-daily = Ti aspetta una nuova giornaliera.
    .spent = Tentativi finiti.
    .level = Annulla e Ricomincia sono gratis
    .ranked = In classifica
    .voided = Fuori classifica: un admin l'ha azzerata
    .hinted = Fuori classifica: indizio usato
    .dm = Fuori classifica: qui non ce n'è una
    .shared = Fuori classifica: comandi condivisi
    .copy = Fuori classifica: è una copia
    .custom = Fuori classifica: prato su misura
    .fair = prato equo
    .unproved = nessuna vittoria certa trovata
    .extra = Fuori dalla settimanale: finite le { $runs } partite
    .challenge = Un tentativo · finisce { $time }
    .late = Fuori dalla settimanale: iniziata prima
    .barred = Fuori classifica: esclusione di un admin

strip =
    .turn = Turno { $turn }
    .par = Turno { $turn } · Par { $par }
    .before = Prima del turno { $turn }
    .example = Esempio
    .advice = Falli scontrare!
    .coming = { $left ->
        [one] { $left } tosaerba ti punta
       *[other] { $left } tosaerba ti puntano
    }
    .left = { $left ->
        [one] Resta { $left } tosaerba
       *[other] Restano { $left } tosaerba
    }
    .wrecked = { $wrecked ->
        [one] { $wrecked } rottamato
       *[other] { $wrecked } rottamati
    }, ancora { $left }
    .won = Salvo ogni filo!
    .cleared = Livello { $level } ripulito!
    .mown = Tosato!
    .cornered = Tosato: senza scampo
    .slip = Con la stella si vince
    .campaign = Liv. { $level } · Turno { $turn } · { $score } pt

question =
    .hint = Una mossa dal coach?
    .give-up = Rinunci?
    .take-root = Messe le radici, Tuft sta fermo fino a fine livello. Se passa un tosaerba, addio partita.
story =
    .sprinkler = Quelli bagnati vanno in corto, gli altri avanzano.
    .pushed = Tuft spinge un rottame.
    .crushed = Tuft spinge un rottame su un tosaerba. Crac.
    .burrowed = Giù da una tana, su dall'altra.
    .gnome = Un tosaerba ha rotto un nano e ha tirato dritto.
    .mud = Un tosaerba nel fango salta un passo.
    .safe = Le radici fruttano { $count ->
        [one] un Riparo
       *[other] { $count } Ripari
    }.
    .points = +{ $points }: { $reasons }.
    .mowers = { $count ->
        [one] un tosaerba
       *[other] { $count } tosaerba
    } da { $each }
    .strimmers = { $count ->
        [one] un tagliabordi
       *[other] { $count } tagliabordi
    } da { $each }
    .bonus = { $bonus } per il livello
cause =
    .wreck = Lì c'era un rottame, e i rottami sono fatali.
    .no-push = Lì c'era un rottame. In questa modalità non si spingono, e sono fatali.
    .mower = Su quella casella c'era già un tosaerba.
    .reach = Un tosaerba era a un passo, e l'ha fatto.
    .strimmer = Un tagliabordi ci è arrivato col secondo passo.
    .rooted = Un tosaerba è passato.
idea =
    .lessons-1 = Ogni tosaerba va dritto verso di te. Mettiti dove vorranno la stessa casella, e si scontrano.
    .lessons-2 = I tosaerba ti puntano, sasso o non sasso. Tieni il sasso tra te e il tosaerba.
    .lessons-3 = Metti il sasso sulla sua strada. Qui un passo fatale è disattivato, ma in Classica no.
    .lessons-4 = Anche i rottami fermano i tosaerba. Tieni un rottame tra te e un tosaerba.
    .lessons-5 = Tieni il rottame tra te e un tosaerba. Si può spingere solo nei giardini e nella campagna.
tip =
    .opening = Ogni tosaerba va dritto verso Tuft. Falli scontrare ed evita le caselle a strisce.
    .first = Fai scontrare i tosaerba ed evita le strisce. Prima volta? Con Lezioni impari in pochi minuti.
    .astray = Da qui non si vince. Annulla è gratis.
    .puzzle = Rottamali tutti, senza volare.
    .daily = Tentativo { $attempt } di { $tries }. Rottamali tutti, senza volare. Il par è la vittoria più breve.
    .past = Si vince in { $par ->
        [one] { $par } turno
       *[other] { $par } turni
    }. Le giornaliere passate sono fuori classifica.
    .campaign = Rottama ogni tosaerba per finire il livello. Gli attrezzi pronti si accendono. Aiuto è in Altro.
    .take-root = Basta davvero aspettare? Metti radici rende il doppio, più un Riparo ogni { $kills } tosaerba.
    .strimmers = La freccia è un tagliabordi. Fa due passi a turno e vale il doppio dei punti.
    .sprinkler = L'Irrigatore manderebbe in corto quelli vicini.
    .push = Vai contro un rottame per spingerlo.
    .trapped = Nessun passo è sicuro. Vola, e spera.
    .trapped-tools = Nessun passo è sicuro. Usa un attrezzo acceso, oppure vola.
    .hopeless-fair = Nessun primo passo è sicuro. Rischia un volo, o chiedi un Prato equo.
    .held = Quello dopo sembrava un doppio tocco. Se era voluto, premi di nuovo.
    .hint = Vai verso la stella: vinci in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }.
    .teleport = Da qui i passi non bastano. Vola, con rischio { $risk }%. L'indizio era gratis.
    .free = L'indizio era gratis.
    .undo = Da qui ogni passo è fatale. Annulla è gratis.
    .flowers = { $flowers ->
        [3] Tre fiori: sei in par.
        [2] Due fiori. Vinci in { $par } per averne tre.
       *[1] Un fiore. Vinci in { $par } per averne tre.
    }
    .tries-left = { $left ->
        [one] Oggi resta un tentativo.
       *[other] Oggi restano { $left } tentativi.
    }
    .tomorrow = Nuova giornaliera domani.
    .lessons-1 = Tu sei l'erba. A ogni tuo passo i tosaerba si avvicinano. Vai giù: vorranno la stessa casella.
    .lessons-2 = I tosaerba ti puntano, sasso o non sasso. Restaci dietro: premi la clessidra per aspettare.
    .lessons-3 = Sulle strisce ti tosano. Qui quelle frecce sono spente, in Classica no. Gira intorno al sasso, a destra.
    .lessons-4 = Ogni scontro lascia un rottame, che ferma anche i tosaerba. Fanne uno e nasconditi lì dietro.
    .lessons-5 = Spingi il rottame sul tosaerba dietro, poi nasconditi. In Classica un rottame non si muove, ed è fatale.
    .lawn = Vai contro un rottame per spingerlo. I sassi stanno fermi.
    .bog = Un tosaerba che entra nel fango salta un passo.
    .meadow = Entra in una tana di talpa e sbuchi dall'altra.
    .corner = I tosaerba puntano il più vicino, Tuft o nano. I nani bloccano Tuft.
    .challenge = Prato { $number } di { $of }, un solo tentativo. Rottamali tutti, senza volare. Meno turni usi, più sali.
    .last-board = Era il tuo ultimo prato. In Posizioni vedi com'è andata.
    .classic = Fai scontrare i tosaerba. Le frecce rosse funzionano, e sono fatali. Come i rottami: qui non si spinge.
    .no-push = Qui i rottami sono fatali, e non si spingono.
    .to-classic = Passiamo a Classica? Lì le frecce fatali sono rosse e funzionano, e anche un rottame è fatale.
    .hint-wait = Aspetta dove sei: vinci in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }.
    .hint-sprinkler = Accendi l'Irrigatore: vinci in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }.
    .use-safe = Nessuna vittoria certa da qui. Usa Riparo: atterri fuori portata. L'indizio era gratis.
    .use-sprinkler = Nessuna vittoria certa da qui. Usa l'Irrigatore prima di rischiare un volo. L'indizio era gratis.
    .past-daily = La giornaliera di { $date }. Rottamali tutti, senza volare. È fuori classifica.
    .darts = La freccia è un tagliabordi. Fa due passi a turno.
    .test = Vinci il tuo livello una volta, e potrai pubblicarlo.
    .tested = Funziona. Ora puoi pubblicarlo.
    .too-long = Un livello va vinto entro { $turns } turni. Cerca una via più breve.

by-ear =
    .opening = Ogni tosaerba va dritto verso Tuft. Falli scontrare e fai solo passi sicuri.
    .first = Fai scontrare i tosaerba e scegli solo passi sicuri. Prima volta? Con Lezioni impari in pochi minuti.
    .lessons-2 = I tosaerba ti puntano, sasso o non sasso. Restaci dietro: premi aspetta.
    .lessons-3 = Un passo che ti farebbe tosare qui è disattivato, in Classica no. Gira intorno al sasso, a destra.
    .classic = Fai scontrare i tosaerba. Un passo detto fatale funziona, e lo è. Come i rottami: qui non si spinge.
    .to-classic = Passiamo a Classica? Lì i passi fatali non sono disattivati, e anche un rottame è fatale.
    .hint = Fai il passo del coach: vinci in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }.
    .slip = Un passo salva la vittoria
    .rules = **Sei Tuft**, l'ultimo ciuffo d'erba rimasto. A ogni turno tutti i tosaerba puntano dritti su di te. Quelli che sbattono tra loro, contro un rottame o un sasso sono da buttare. **Rottamali tutti** e fai solo passi sicuri.
    .buttons = **Aspetta** salta un turno. **Tira dritto** fa da sé le mosse ovvie.
    .fatal-on = Un passo detto **fatale** si può fare, e fa perdere la partita.
    .mowers = Ogni tosaerba insegue il ciuffo più vicino, ma li tosa entrambi. Uno scontro conta per il ciuffo inseguito.
    .marks = Un nuovo tosaerba è annunciato { $warning } passi prima di entrare, e tosa chi si trova lì.

garden =
    .lessons = Lezioni
    .lawn = Prato di casa
    .bog = Pantano
    .meadow = Campo delle talpe
    .corner = Angolo dei nani
map =
    .flowers = { $flowers ->
        [one] { $flowers } fiore
       *[other] { $flowers } fiori
    } su { $most }
    .locked = Per aprirlo, vinci { $wins ->
        [one] { $wins } livello
       *[other] { $wins } livelli
    } in «{ $garden }».
    .scoring = 🌼 una vittoria qualsiasi · 🌼🌼 entro { $near } turni dal par · 🌼🌼🌼 in par, il minimo di turni per vincere
    .done = Ogni fiore è tuo. I tosaerba sono tornati al negozio.
level =
    .lessons-1 = Due piccioni
    .lessons-2 = Campa cavallo
    .lessons-3 = Occhio al passo
    .lessons-4 = Ferro vecchio
    .lessons-5 = Una spintarella
    .lawn-1 = Talento in erba
    .lawn-2 = Fatti largo
    .lawn-3 = Sul filo d'erba
    .lawn-4 = La carriola
    .lawn-5 = Restarci di sasso
    .lawn-6 = Vietato calpestare
    .lawn-7 = Olio di gomito
    .lawn-8 = Inversione a U
    .lawn-9 = Pasquetta
    .lawn-10 = L'erba del vicino
    .bog-1 = Piedi a mollo
    .bog-2 = Campo pesante
    .bog-3 = Dei miei stivali
    .bog-4 = Girare a vuoto
    .bog-5 = Piove sul bagnato
    .bog-6 = Che papera
    .bog-7 = Chi va piano
    .bog-8 = Cic ciac
    .bog-9 = Un buco nell'acqua
    .bog-10 = Cura dei fanghi
    .meadow-1 = Piano terra
    .meadow-2 = Ora c'è, ora no
    .meadow-3 = Porta sul retro
    .meadow-4 = La botola
    .meadow-5 = Cucù!
    .meadow-6 = Andata e ritorno
    .meadow-7 = La metropoli-tana
    .meadow-8 = Tana libera tutti
    .meadow-9 = In fondo al tunnel
    .meadow-10 = C'è una talpa tra noi
    .corner-1 = Caduto per il prato
    .corner-2 = Nano civetta
    .corner-3 = Chiuso per pesca
    .corner-4 = Tanto di cappello
    .corner-5 = Restare di gesso
    .corner-6 = Controfigura
    .corner-7 = Nani in alto
    .corner-8 = Chi rompe paga
    .corner-9 = Festa in giardino
    .corner-10 = Nanotecnologia

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Tosaerba: { $squares }.
    .wrecks = Rottami: { $squares }.
    .rocks = Sassi: { $squares }.
    .strimmers = Tagliabordi: { $squares }.
    .mud = Fango: { $squares }.
    .molehills = Tane di talpa: { $squares }.
    .gnomes = Nani: { $squares }.
    .stuck = Fermi per un passo: { $squares }.
    .mistake = La mossa sbagliata è finita in { $square }.
    .deadly = Caselle fatali: { $squares }.
    .none = niente
    .more = { $squares } e { $count ->
        [one] un'altra
       *[other] altre { $count }
    }
    .came = Viene da { $square }.
    .teleported = È arrivato in volo da { $square }.
    .advice = Il coach indica { $square }.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = A caccia di Sedge: { $squares }.
    .arrival = { $square } tra { $steps }
    .from-hedge = In arrivo dalla siepe: { $squares }.
    .from-tuft = Mandati da Tuft: { $squares }.
    .from-rival = Mandati da Sedge: { $squares }.
    .chart = { $title }. Il testo qui sopra dice le stesse cose.
letters =
    .key = `@` Tuft, `m` tosaerba, `f` tagliabordi, `x` rottame, `r` sasso.
    .gardens = `u` fango, `o` tana di talpa, `g` nano.
    .stuck = `M` è fermo per un passo.
    .advice = `*` ({ $square }) salva la vittoria.
    .mistake = `!` ({ $square }) l'ha buttata via.
    .refused = Qui Discord rifiuta le mie immagini, quindi ecco il prato in lettere.
    .forbidden = Per le immagini, un admin deve darmi qui il permesso **Allegare file**.
    .duel = `&` Sedge, `w` un tosaerba che insegue Sedge.
    .advice-here = Aspettare salva la vittoria.
    .mistake-here = Aspettare l'ha buttata via.
    .arrivals = Una cifra conta i passi prima che lì entri un tosaerba.

spoken =
    .safe = Passi sicuri: { $list }.
    .threats = Minacce: { $list }.
    .rival = L'altro ciuffo: { $list }.
    .rivals = A caccia dell'altro ciuffo: { $list }.
    .side = **Per { $who }.** Round: tu { $rounds }, l'altro ciuffo { $theirRounds }. Scontri: tu { $crashes }, l'altro ciuffo { $theirCrashes }.
    .ground = Sul prato: { $list }.
    .room = Spazio fino alla siepe: { $list }.
    .advice = Il passo del coach: { $list }.
    .mistake = Il passo falso: { $list }.
    .fatal = { $way }, fatale
    .arrivals = In arrivo: { $list }.
spoken-thing =
    .mower = tosaerba { $place }
    .strimmer = tagliabordi { $place }
    .stuck = impantanato, { $threat }
    .wreck = rottame { $place }
    .rock = sasso { $place }
    .mud = fango { $place }
    .molehill = tana di talpa { $place }
    .gnome = nano { $place }
spoken-arrival =
    .hedge = tra { $steps }, dalla siepe, { $place }
    .yours = tra { $steps }, mandato da te, { $place }
    .theirs = tra { $steps }, mandato contro di te, { $place }
spoken-way =
    .left = { $count } a sinistra
    .right = { $count } a destra
    .up = { $count } in alto
    .down = { $count } in basso
    .here = su questa casella
spoken-number = { $count }

review =
    .heading-won = **Analisi** di una vittoria
    .heading-lost = **Analisi** di una sconfitta
    .heading-level = **Analisi** del livello { $level }
    .clean = Niente erbacce: nessuna vittoria forzata ti è sfuggita.
    .hopeless = Non c'è mai stata una vittoria forzata: prenditela col prato. Una cava ne ha sempre una in partenza.
    .undecided = Questa partita ha più sentieri di quanti ne possa percorrere: non so dire dove sia stata la svolta.
    .forced = Dal turno { $turn } c'era una vittoria forzata in { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }:
    .slip-lost = È sfumata al turno { $turn }: { $deed }
    .slip-won = Il turno { $turn } ha tentato la sorte, ed è andata bene: { $deed }
    .left = La partita è stata lasciata prima del turno { $turn }.
board-code = Codice del prato: `{ $code }`
replay =
    .whole = **Replay** · { $mode } · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
    .end = **Replay** · { $mode } · gli ultimi di { $turns } turni
share =
    .heading = **Giornaliera di Last Tuft** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
    .lost = non risolta
    .joined = Il tuo risultato si aggiunge agli altri nel messaggio delle condivisioni di questo canale. Se è stato eliminato, premi di nuovo Condividi.

vote =
    .opening = Ogni tocco è un voto. Il turno si gioca { $seconds } secondi dopo il primo.
    .tally = Voti: { $counts }.
    .risky = Per rischiare servono due voti, o chi ospita.
    .closes = si chiude { $time }
    .waiting = serve un secondo giocatore
    .line = Voti: { $counts }
    .invite = Premi una mossa per votarla.
    .beaten = { $who } ha premuto prima, quindi la tua mossa non è stata giocata. Guarda di nuovo il prato.
    .late = La votazione era chiusa, quindi il tuo voto non è stato contato. Guarda di nuovo il prato.
    .moved = Il prato era già cambiato, quindi la tua mossa non è stata giocata. Guardalo di nuovo.

challenge =
    .name = Sfida
    .heading = Sfida · { $boards ->
        [one] { $boards } prato
       *[other] { $boards } prati
    }
    .rules = Gli stessi prati nascosti per tutti, un tentativo a testa. Finisce { $time }.
    .empty = Nessuno ha ancora finito un prato.
    .unplayed = Nessuno ha finito un prato.
    .players = Giocatori in tutto: { $players }
    .refresh = Premi Posizioni per aggiornare.
    .over = La sfida è finita
    .lines = La soluzione migliore di ogni prato. Il suo pulsante la mostra mossa per mossa.
    .board = Prato { $number }
    .offer = Sfidi questo canale? Tutti avranno { $boards ->
        [one] lo stesso prato nascosto
       *[other] gli stessi { $boards } prati nascosti
    } e { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }. Con `/tuft challenge` scegli tu.
    .running = In questo canale c'è già una sfida in corso. Unisciti a quella.
    .opens = Si apre { $time }.
    .ties = Contano i prati vinti, poi chi usa meno turni. A parità decide il tempo.
    .unwon = Nessuno ha vinto un prato.
    .booked = In questo canale c’è già una sfida in programma, e se ne fa una alla volta. Avvia la tua in un altro canale o in un thread.

duel =
    .name = Duello
    .easy = Bot (facile)
    .medium = Bot (medio)
    .hard = Bot (difficile)
    .forgotten = Qualcuno
    .invites = **{ $host }** invita { $guest } a duello.
    .invites-anyone = **{ $host }** duella con chiunque accetti.
    .pitch = Due ciuffi, un prato, passi segreti. Si vince a { $rounds } round, con { $clock } per passo.
    .rated = Con rating
    .unrated = Amichevole
    .unpaid = Amichevole: già { $times } duelli con rating tra loro questa settimana
    .expires = scade { $time }
    .round = Round { $round }, si vince a { $rounds }
    .round-to = Round { $round } a { $who }
    .round-drawn = Round { $round } in parità
    .chosen = ha scelto
    .choosing = ci pensa…
    .resign = Ti arrendi in questo duello?
    .over = Il duello è finito.
    .rounds = { $rounds ->
        [one] { $rounds } round vinto
       *[other] { $rounds } round vinti
    }
    .resign-free = Non avete ancora mosso entrambi, quindi non vale per il rating.
    .expert = Bot (esperto)
    .clock = Il tempo scade { $time }
    .next-round = Il prossimo round inizia { $time }
    .against = Contro: { $list }
duel-ending =
    .played = { $winner } vince il duello!
    .resigned = { $loser } si arrende. Vince { $winner }!
    .forfeited = { $loser } finisce il tempo. Vince { $winner }!
    .drawn = Il duello finisce pari.
    .abandoned = Duello annullato: non poteva continuare.
    .declined = L'invito a duello di { $host } è stato rifiutato.
    .withdrawn = { $host } ritira il suo invito a duello.
    .expired = L'invito a duello di { $host } è scaduto.
    .idle = Nessuno ha scelto in tempo: duello annullato.
    .interrupted = La mia assenza è durata troppo: duello annullato.
    .unseen = Il prato è stato eliminato: duello annullato.
    .stopped = Un admin ha annullato il duello.
duel-strip =
    .crashes = Scontri { $score }
    .opening = Resisti più dell'altro ciuffo. Ogni tosaerba insegue il più vicino. Scegli un passo: è segreto.
    .waiting = Si aspetta { $who }.
    .blocked = Stessa casella per entrambi: nessuno si muove.
    .mown = { $who } si fa tosare.
    .taken = { $who } vince il round.
    .outscored = { $who } ha più scontri e vince il round.
    .drawn = Scontri pari: round in parità.
    .total = Round pari. Scontri in tutto: { $score }.
    .begin = Round { $round }. { $tuft } è Tuft, { $sedge } è Sedge. Resisti più dell'altro. Il tuo passo è segreto.
    .both-mown = Tosati entrambi.
    .both-lasted = Resistono entrambi.
    .quicker = Round e scontri pari: vince chi ha usato meno tempo.
    .wrecked = { $who } ne rottama { $wrecked }.
    .sent = { $who } ne rottama { $wrecked } e ne manda { $sent }.
    .hedge = La siepe si apre!
    .next = Si va al round { $round }.
duel-refusal =
    .impossible = Non puoi andare lì: quella freccia è accesa per il tuo avversario.
    .fatal = Lì ti toserebbero: passo scartato.
    .choose = Non hai ancora scelto, quindi scegli un altro passo.
    .stands = La tua scelta resta ({ $way }), e il duello aspetta il tuo avversario.
duel-first =
    .mowers = Fai scontrare i tosaerba, e sopravvivi.
    .hedge = Ogni due scontri ne mandi uno al rivale.
duel-review =
    .heading = Dove si è perso ogni round
    .round = Round { $round }
    .slip = { $who } l'ha perso al passo { $step }, con «{ $played }». La via d'uscita era «{ $better }».
    .no-way = { $who } non aveva scampo negli ultimi { $steps } passi.
    .hindsight = Col senno di poi: se l'altro ciuffo e la siepe avessero fatto esattamente lo stesso.
duel-help =
    .you = Sei { $who }. Resisti più dell'altro ciuffo.
    .steps = Entrambi **scegliete un passo in segreto** sulle stesse frecce, e potete cambiarlo finché non avete scelto tutti e due. Se la casella è la stessa, nessuno si muove.
    .mowers = Ogni tosaerba insegue il ciuffo più vicino e **ne porta il distintivo**, ma li tosa entrambi. Uno scontro conta per il ciuffo inseguito.
    .rounds = Il round va a **chi sopravvive**, o altrimenti a chi ha più scontri, dopo { $turns } passi al massimo. Vince chi arriva prima a { $toWin } round. Dopo { $most } round, decidono i round vinti, poi gli scontri, poi il minor tempo usato.
    .clock = Se fai aspettare un membro finché scade il tempo, perdi a tavolino. Solo { $times } duelli a settimana con lo stesso avversario valgono per il rating.
    .hedge = Rottama { $crashesToSend } tosaerba, e **ne mandi uno** al tuo avversario attraverso la siepe. Dal passo { $opensAt } la siepe ne fa entrare altri da sé, sempre più in fretta.
    .marks = Un **numero** segna dove entrerà un tosaerba, { $warning } passi prima. Ha il colore di chi l'ha mandato, o il giallo della siepe.
no-duel =
    .onlooker = Quel duello è tra altri. Iniziane uno tuo con `/tuft duel`.
    .not-invited = Non tocca a te rispondere. Inizia un duello tuo con `/tuft duel`.
    .own-invitation = Il tuo invito è pubblicato. Ora deve accettarlo qualcun altro.
    .oneself = Non puoi duellare con lo specchio. Indica qualcun altro, o scegli un `bot`.
    .engaged = Quel membro è già in un duello. Riprova quando è finito.
    .unfinished = Sei già in un duello. Prima finiscilo, o arrenditi.
    .other-bot = Gli altri bot non escono a giocare. Indica un membro, o scegli una difficoltà in `bot` per giocare con me.
    .both = Un duello ha un solo avversario, quindi `member` non va con `bot`. Togli uno dei due.
    .elsewhere = Il tuo duello è in { $channel }, dove il tuo avversario può vederlo. Continua lì.
    .barred = Quella persona non può gareggiare in questo server. Indicane un'altra.
    .bot-clock = Il bot ha tutto il giorno, quindi `clock` non va con lui. Togli `clock`.

tournament =
    .knockout = Eliminazione diretta
    .swiss = Svizzero
    .league = Campionato
    .round = Turno { $round } di { $rounds }
    .third = Terzo posto
    .points = Punti
    .tiebreak = Spareggio
    .semi-final = Semifinale
    .final = Finale
    .table = Tavolo { $table }
    .clock = { $clock } per passo
    .weekly = ogni settimana
    .about-knockout = Duelli, finché resta in piedi un solo ciuffo.
    .about-swiss = Duelli contro chi ha i tuoi stessi punti. Nessuno va a casa prima.
    .about-league = Un duello contro tutti gli altri, ogni turno entro i suoi giorni, quando va bene a entrambi.
    .check-in-opens = Il check-in apre { $minutes } minuti prima.
    .consent = Se ti iscrivi, ti menziono per il check-in e per i tuoi incontri, e per nient'altro.
    .entrants = **Giocatori, { $count } su { $max }:** { $list }
    .players = Giocatori in tutto: { $players }
    .legend-swiss = Punti · punti degli avversari, che decidono a parità
    .legend-league = Punti · punti degli avversari battuti, che decidono a parità
    .out = fuori
    .watch = apri
    .unwon = Non l'ha vinto nessuno.
    .paused = In pausa. Nessun nuovo incontro viene chiamato, e nessuno può fare tardi, finché un admin non lo fa riprendere.
    .muted = Qui non posso pubblicare, quindi non posso chiamare gli incontri. Cerca il tuo con `/tuft tournament`.
    .lacks = Funzionerà, ma meglio se qui ho { $permissions }. [Questo link]({ $link }) concede quei permessi, a meno che il canale non li neghi. Senza thread, gli incontri si giocano nel canale.
    .cannot-hold = Per organizzare un torneo qui devo avere { $permissions }. [Questo link]({ $link }) concede quei permessi, a meno che il canale non li neghi. Poi riprova.
    .manage = Va avanti da sé. Per rimuovere una persona, o ribaltare un risultato a suo favore, sceglila.
    .pick = Scegli una persona
    .not-entered = { $who } non è in questo torneo. Scegli qualcuno che c'è.
    .awardable = A **{ $who }** si può assegnare uno di questi incontri.
    .none-awardable = **{ $who }** non ha perso incontri che si possano ancora ribaltare.
tournament-stage =
    .sign-up = Inizia { $time }.
    .check-in = **Fai subito il check-in**, o inizia senza di te { $time }.
    .cancelled = È stato annullato.
    .too-few = È stato annullato: servivano { $min } giocatori.
tournament-you =
    .outside = Non sei in questo torneo.
    .joined = ✅ Sei in gara. Ti menziono quando tocca a te.
    .check-in = **Non hai ancora fatto il check-in.**
    .checked-in = ✅ Check-in fatto. Ti menziono per il tuo incontro.
    .called = **Il tuo incontro è stato chiamato.** Inizia quando avete premuto entrambi «Ci sono».
    .playing = **Il tuo incontro è in corso.**
    .waiting = Incontri vinti: { $wins }. Se ne hai un altro, ti menziono.
    .knocked-out = Il tuo torneo finisce qui. Incontri vinti: { $wins }.
    .out = Sei fuori: per ritiro, per rimozione o per due incontri saltati.
    .finished = È finito. Incontri vinti: { $wins }.
match-call =
    .night = Premete entrambi **Ci sono** per iniziare. Chi non lo fa perde a tavolino { $time }.
    .league = Premi **Ci sono** quando puoi giocare: si inizia appena ci siete entrambi. Il turno finisce { $time }, e se si è presentata una sola persona, vince lei.
    .ready = presente
    .lapses = è qui; il suo «Ci sono» scade { $time }
    .void = Questa chiamata non vale più.
match-result =
    .resigned = resa
    .forfeited = tempo scaduto
    .walkover = a tavolino
    .bye = riposo
    .absent = assenti entrambi
    .unplayed = non giocato
    .awarded = decisione di un admin
tournament-ask =
    .withdraw = Esci da questo torneo? Puoi iscriverti di nuovo finché non inizia.
    .leave = Esci da questo torneo? Ti arrendi nell'incontro in corso, se c'è, e perdi i prossimi.
    .start = Inizio ora, con tutti gli iscritti, check-in o no?
    .pause = Lo metto in pausa? Gli incontri in corso si finiscono, e non ne chiamo di nuovi.
    .cancel = Lo annullo, senza podio né punti? Se è settimanale, non si ripete più. Non si torna indietro.
    .remove = Rimuovo { $who }? Un suo incontro in corso viene annullato, e i suoi avversari vincono a tavolino.
    .award = Assegno questo incontro a { $who }? Gli abbinamenti che ne dipendono vengono rifatti. I rating dei duelli restano quelli del campo.
tournament-done =
    .start = È iniziato.
    .pause = È in pausa.
    .resume = Si riprende, e gli incontri in sospeso vengono richiamati.
    .cancel = È annullato.
    .remove = Quella persona è stata rimossa.
    .award = Il risultato è ribaltato.
no-tournament =
    .none = Qui non c'è ancora un torneo. In un server, un admin ne organizza uno con `/tuft-admin tournament`.
    .gone = Quel torneo non c'è più: è stato cancellato, o è finito nel compost dopo { $days } giorni. Guarda cosa c'è con `/tuft tournament`.
    .closed = A questo non puoi più iscriverti. Guarda cos'altro c'è con `/tuft tournament`.
    .full = Questo torneo è al completo, con { $max } giocatori. Riprova se qualcuno esce.
    .not-yours = Quell'incontro non è tuo. Trova il tuo con `/tuft tournament`.
    .elsewhere = Il tuo incontro si gioca in { $channel }. Usa `/tuft tournament` lì.
    .finished = Quel torneo è già finito.
    .depends = Quel risultato non si può più ribaltare: è iniziato un incontro che ne dipende.
    .too-few = Per iniziare servono { $min } giocatori. Aspetta altre iscrizioni.
    .too-many = Un server può avere { $atOnce } tornei in programma o in corso. Prima annullane uno, in Gestisci.
    .name = A un torneo serve un `name` visibile. Scrivine uno e riprova.
    .too-soon = Ai membri serve un attimo per iscriversi. Indica uno `start` più in là, come `in 5m`; da Gestisci puoi iniziare prima.
    .weekly-league = Un campionato dura settimane, quindi `weekly` non va bene. Togli `weekly`.

help =
    .rules = **Sei Tuft**, l'ultimo ciuffo d'erba rimasto. A ogni turno tutti i tosaerba puntano dritti su di te. Quelli che sbattono tra loro, contro un rottame o un sasso sono da buttare. **Rottamali tutti** ed evita le caselle a strisce.
    .buttons = ⏳ **aspetta** un turno. **Tira dritto** fa da sé le mosse ovvie.
    .teleport = **Volo** ti teletrasporta in un punto a caso, anche sotto un tosaerba: il pulsante mostra il rischio.
    .par = Negli enigmi non si vola, e c'è un **par**: il minimo di turni per vincere.
    .tools = Vai contro un rottame per **spingerlo**. I **tagliabordi** fanno due passi. L'**Irrigatore** distrugge i tosaerba accanto a te, una volta per livello. **Metti radici** aspetta fino alla fine, tosatura o no, per punti doppi e un **Riparo** (un volo senza rischi) ogni { $kills } tosaerba.
    .points = Un tosaerba vale { $mower }, un tagliabordi { $strimmer } e un livello { $level } volte il suo numero.
    .more = Scrivi `/tuft` per giornaliera, duelli, sfide e il resto. In `theme` c'è un tema per i lettori di schermo. Conservo il tuo ID, il nome, le partite e i risultati finché non usi `forget-me`.
    .fatal-on = Una **freccia rossa** si può premere, e fa perdere la partita.
    .fatal-off = In questa modalità un passo fatale è disattivato, ma in Classica no.
    .wrecks = **I rottami sono fatali** anche per Tuft. Si spingono in alcune modalità, come i giardini e la campagna.
    .privacy = Informativa sulla privacy
    .support = Segnala un problema
theme-chosen =
    .illustrated = Il tuo tema è **Illustrato**: il giardino in piena fioritura.
    .pegs = Il tuo tema è **Pedine**: solo verde, nero, rosso e giallo.
    .contrast = Il tuo tema è **Contrasto**: leggibile con ogni daltonismo e in scala di grigi.
    .when = Tutti i tuoi prati cambiano al prossimo tocco.
    .text = Il tuo tema è **Testo**: niente immagini, e tutto è descritto da dove si trova Tuft.

language =
    .own = I tuoi prati e i messaggi privati sono nella lingua scelta qui.
    .shared = Classifiche, duelli, sfide e post del server sono nella lingua scelta qui. I prati di ogni membro restano nella sua.
    .own-default = Come il mio Discord
    .shared-default = Come il server
    .menu = Lingua
    .credit = Le traduzioni sono state scritte da un modello di IA, e nessun madrelingua le ha riviste.

leaderboard =
    .empty = Non c'è ancora nessuno. Premi Gioca, e il primo posto è tuo.
    .absent = { $who }, non ci sei ancora.
    .own = La tua posizione, { $who }: **n. { $rank }** · { $standing }
    .page = Pagina { $page } di { $pages }
    .streak = Serie del server: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
    .no-period = La modalità { $mode } non ha una classifica per quel periodo. Scegli tra: { $periods }.
    .servers-only = Le classifiche sono dei server che mi hanno aggiunto: chiedi in uno di quelli. Qui `/tuft stats` mostra i tuoi risultati.
    .was-empty = Non c'era nessuno.
    .rating = Il rating cresce con la tua quota di vittorie, e con le partite che la confermano.
    .unrated = In ordine di vittorie, mentre calcolo i rating.
    .runs = Contano solo le tue prime { $runs } partite della settimana.
    .no-season = Qui non c'è una stagione così con una classifica per { $mode }. Un admin può avviarne una con `/tuft-admin season`.
    .too-old = La classifica di una settimana si conserva per { $days } giorni. Usa `/tuft leaderboard` per una più recente.
    .barred = { $who }, un admin ti ha escluso da questa classifica.
    .more = …e ancora { $count }
    .season-clash = `season` indica una stagione, quindi non va con quel `period`. Togli uno dei due.
    .which-season = Più stagioni hanno quel nome. In `season` metti invece una di queste: { $keys }.
season-news =
    .planned = **{ $name }** inizia { $date }.
    .running = **{ $name }** dura fino a { $date }.
    .won = **{ $name }**: stagione conclusa. Primo posto: { $winners }
    .unwon = **{ $name }**: stagione conclusa, senza vincitori.
menu =
    .contest = Modalità
    .period = Periodo
legend =
    .rating = Rating · vittorie/partite
    .wins = Vittorie/partite · serie migliore
    .score = Punti · livello
    .puzzles = Risolte · tentativi · sopra il par
    .flowers = Fiori · livelli
    .solution = Tentativi · turni
    .duel = Rating · vinti–persi–pari
    .challenge = Prati vinti/giocati · turni · tempo
    .honours = Punti · oro–argento–bronzo · presenze
    .puzzle-rating = Rating · risolti/tentati
    .puzzle-streak = Record di enigmi di fila
standing =
    .wins = **{ $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }** in { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    } · serie migliore { $bestStreak } · rating { $rating }
    .score = **{ $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }** · livello { $level }
    .puzzles = **{ $solved ->
        [one] { $solved } risolta
       *[other] { $solved } risolte
    }** · { $overPar ->
        [0] in par
       *[other] { $overPar } sopra il par
    } · { $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } fiore
       *[other] { $flowers } fiori
    }** · { $levels ->
        [one] { $levels } livello
       *[other] { $levels } livelli
    }
    .solution = **{ $tries ->
        [one] { $tries } tentativo
       *[other] { $tries } tentativi
    }** · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
    .duel = **Rating { $rating }** · vinti { $wins }, persi { $losses }, pari { $draws }
    .challenge = **{ $won ->
        [one] { $won } vinto
       *[other] { $won } vinti
    } su { $played }** · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turni
    }
    .honours = **Punti: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · presenze: { $events }
    .puzzle-rating = **Rating { $rating }** · risolti: { $solved } su { $tried }
    .puzzle-streak = **Serie migliore: { $best }**
stats =
    .server = { $who } in questo server
    .dm = { $who } nei DM e altrove
    .unplayed = ancora nessuna partita
    .unsolved = ancora niente di risolto
    .everywhere = Tutti i server e i DM insieme
    .rank = { $period ->
        [week] n. { $to } della settimana qui
       *[all] n. { $to } di sempre qui
    }
    .streak = Serie di { $wins }
    .runs = { $runs ->
        [one] { $runs } partita
       *[other] { $runs } partite
    }
    .days = Serie di { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } (record { $best })
    .only-yours = Qui mostro solo i tuoi risultati. Chiedi in un server che mi ha aggiunto.

refusal =
    .gone = Quella partita non c'è più: è stata cancellata, o è finita nel compost dopo { $days } giorni senza un tocco. Iniziane un'altra con `/tuft play`.
    .not-yours = Questa è la partita di { $owner }. C'è un prato anche per te.
    .not-yours-shared = Chiunque può guidare, ma solo { $owner } può chiedere un indizio o rinunciare. C'è un prato anche per te.
    .confined = In questo server si gioca a Last Tuft in { $channels }. Lì `/tuft resume` ti riporta una tua partita.
    .busy = { $holder } occupa il prato di questo canale. Si libera quando finisce, o se riposa per { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }.
    .busy-shared = Una partita per tutti ha bisogno di un canale: riprova allora, o in un altro.
    .too-old = Le giornaliere vanno indietro solo di { $days } giorni. Scegline una più recente.
    .already-shared = Quel risultato è già condiviso in questo canale.
    .parked = Fino ad allora questa partita è parcheggiata, e non perdi nulla.
    .unfinished = Hai una partita in sospeso in modalità { $mode }, al turno { $turn }.
    .one-unranked = Puoi avere una sola partita fuori classifica alla volta.
    .voided = La sua classifica è stata azzerata, quindi rinunciare non costa nulla.
    .keeps-score = Se rinunci, i punti fatti restano.
    .is-a-loss = Rinunciare vale come sconfitta.
    .nothing-to-resume = Qui non hai partite in sospeso. Seminane una con `/tuft play`.
    .out-of-tries = Hai usato i { $tries } tentativi di oggi. La prossima giornaliera arriva { $time }.
    .spoiler = Così svelerei il prato. Riprova quando è finita la partita, e anche la sua giornaliera o sfida.
    .no-coach = Niente indizi né analisi per i livelli dei giardini e i prati da codice: potrebbero falsare una classifica. Usa `/tuft play` senza `board`.
    .throttled = Sono più di { $limit } tra nuove partite, indizi, analisi e replay in un minuto. Riprova tra { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }. Le mosse non hanno mai limiti.
    .queue-full = Al capanno c'è la fila per indizi, analisi e replay. Riprova tra qualche secondo.
    .outdated = Non conosco quel pulsante o comando. Scrivi `/tuft` per vedere cosa c'è, o `/tuft resume` per riavere la tua partita.
    .admins-only = È riservato ai membri con il permesso **Gestire il server**, nel loro server. Chiedi a uno di loro.
    .no-company = Serve un canale in cui gli altri vedano i miei messaggi. Qui li vedi solo tu: chiedi in un server o in un gruppo che consente le app.
    .embargoed = Quel prato si gioca come la giornaliera di oggi, una sfida in corso o una tua partita in classifica: niente prove generali. Giocalo quando sarà finita.
    .join = { $holder } ha una partita per tutti in questo canale. Premi una freccia sul suo prato per unirti.
    .barred = Un admin ti ha escluso dalle gare di questo server. Puoi ancora giocare per conto tuo, fuori classifica.
    .not-open = Questa sfida si apre { $time }. A quel punto premi di nuovo Gioca.
option =
    .integer = `{ $name }` deve essere un numero intero da { $min } a { $max }. Correggi e riprova.
    .choice = `{ $name }` deve essere uno tra { $choices }. Correggi e riprova.
    .text = `{ $name }` può avere al massimo { $max } caratteri. Accorcia e riprova.
    .member = `{ $name }` deve essere un membro. Scegline uno dall'elenco.
    .channel = `{ $name }` deve essere un canale. Scegline uno dall'elenco.
    .not-with-mode = La modalità { $mode } ha i suoi livelli, quindi non va con { $options }. Fanne a meno, o scegli classica o cava.
    .not-with-board = Un codice `board` è un prato completo, con le regole della classica o dei giardini, quindi non va con { $options }. Togli l'uno o l'altro.
    .flag = `{ $name }` deve essere True (vero) o False (falso). Scegli dall'elenco.
    .not-private = Nessun altro può entrare in un prato privato, quindi `private` non va con `players`. Togli uno dei due.
    .role = `{ $name }` deve essere un ruolo. Scegline uno dall'elenco.
    .file = `{ $name }` deve essere un file. Allegane uno e riprova.
code =
    .character = Il codice del prato non va: la riga { $row } contiene `{ $character }`, che non significa nulla.
    .zero = Il codice del prato non va: la riga { $row } ha un numero che inizia con 0.
    .width = Il codice del prato non va: la riga { $row } ha { $width ->
        [1000] davvero troppe caselle
        [one] { $width } casella
       *[other] { $width } caselle
    }, e ne servono da { $min } a { $max }.
    .uneven = Il codice del prato non va: la riga { $row } ha { $width ->
        [1000] davvero troppe caselle
        [one] { $width } casella
       *[other] { $width } caselle
    }, e dovrebbe averne { $expected } come le altre.
    .height = Il codice del prato non va: ha { $height ->
        [one] { $height } riga
       *[other] { $height } righe
    }, e ne servono da { $min } a { $max }.
    .second-tuft = Il codice del prato non va: la riga { $row } ha un secondo Tuft, ma è rimasto solo l'ultimo.
    .molehills = Il codice del prato non va: le tane di talpa sono due, o nessuna.
    .no-tuft = Il codice del prato non va: Tuft non è in nessuna riga.
    .no-mower = Il codice del prato non va: nessuna riga ha un tosaerba.
    .example = Un codice è fatto così: `m7/8/2r5/8/4@3/8/1x6/7m`. Le righe partono dall'alto, con un numero per le caselle vuote.
notice =
    .busy = Il giardino è affollatissimo, quindi non ho fatto nulla. Premi di nuovo tra un attimo.
    .placeholder = Sta spuntando…
    .cancelled = Annullato. Non ho toccato un filo d'erba.
    .failed = Qualcosa è andato storto nel mio capanno, e forse non ho salvato. La tua partita è al sicuro: riprova tra un attimo.
    .unshown = Fatto e salvato, ma non ho potuto mostrarlo qui. `/tuft resume` ripubblica una tua partita.
    .unreadable = Alcuni dati salvati che mi servono sono illeggibili, quindi li ho lasciati come sono. Avvisa chi ospita questo bot: il suo log indica quali.
    .also-resume = Puoi anche riprendere:
    .moved = Si continua in un messaggio più recente.

post =
    .daily = È pronto un prato fresco. Hai { $tries } tentativi.
    .yesterday = { $solvers ->
        [one] { $solvers } membro ha risolto quello di ieri:
       *[other] { $solvers } membri hanno risolto quello di ieri:
    }
    .week = La settimana di { $date }
    .season = { $name }: stagione conclusa
    .play-in = Giocala con `/tuft daily` in { $channels }.
settings =
    .channels = Canali di gioco
    .no-channels = Tutti. Metti un recinto con `/tuft-admin channels`.
    .language = Lingua dei messaggi comuni
    .no-language = Quella del server. Cambiala con `/tuft-admin language`.
    .season = Stagione
    .no-season = Nessuna. Avviane una con `/tuft-admin season`.
    .posts = Post
    .no-posts = Disattivati. Scegli un canale con `/tuft-admin posts`.
    .everything = La giornaliera e i podi, in { $channel }
    .announcements = La giornaliera, in { $channel }
    .podiums = I podi, in { $channel }
    .posts-gone = Sospesi: quel canale non c'è più. Scegline un altro con `/tuft-admin posts`.
    .posts-forbidden = Sospesi: lì non posso pubblicare. Dammi **Visualizzare il canale** e **Inviare messaggi**, poi usa di nuovo `/tuft-admin posts`.
    .champion = Ruolo del campione
    .no-champion = Disattivato. Scegli un ruolo con `/tuft-admin champion`.
    .of-week = { $role }, per chi vince in ciascuna modalità, ogni settimana
    .of-season = { $role }, per chi vince in ciascuna modalità, ogni stagione
    .role-gone = Sospeso: quel ruolo non c'è più. Scegline un altro con `/tuft-admin champion`.
    .role-forbidden = Sospeso: non posso assegnarlo. Mi servono **Gestire i ruoli** e un ruolo più alto, e al mio proprietario serve la 2FA se il server la richiede. Poi usa di nuovo `/tuft-admin champion`.
    .holders = Assegnato a { $members }
    .away = Fuori dal server, il ruolo aspetta il loro ritorno: { $members }
    .barred = Esclusi dalle gare
setup =
    .cannot-post = Non posso pubblicare in { $channel }. Dammi lì **Visualizzare il canale** e **Inviare messaggi**, e riprova.
    .manage-roles = Per farmi assegnare un ruolo, devi avere anche tu **Gestire i ruoli**. Chiedi a chi ce l'ha.
    .not-plain = { $role } non può essere un premio: ha poteri di moderazione, o non si può assegnare. Crea un ruolo semplice e scegli quello.
    .cannot-grant = Non posso assegnare { $role }. Nei Ruoli del server, dai al mio **Gestire i ruoli** e trascinalo sopra quello. Poi riprova.
    .cannot-take = Non posso togliere { $role } a nessuno: pensaci tu, se qualcuno ce l'ha ancora.
    .above-you = { $role } non è sotto il tuo ruolo più alto, quindi non puoi farmelo assegnare. Scegline uno più basso.
    .closed-thread = { $channel } è un thread privato o bloccato, quindi non tutti potrebbero vedere o usare un post lì. Scegli un canale o un thread aperto.
    .no-bot = A questo server sono stati aggiunti solo i miei comandi, non io, quindi non posso né pubblicare né assegnare ruoli. Aggiungimi con [questo link]({ $link }) e riprova.
    .no-roles = Discord ora non ha voluto dirmi i ruoli di questo server, quindi non ho cambiato nulla. Riprova tra un attimo.
season-fault =
    .name = A una stagione serve un `name` visibile. Scrivine uno e riprova.
    .date = Non conosco questa data. Scrivila come anno-mese-giorno, per esempio `{ $today }`.
    .modes = `modes` è un elenco a scelta tra: { $modes }. Correggi e riprova.
    .one-at-a-time = C'è già una stagione in corso o in programma. Prima chiudila, in `/tuft-admin settings`.
    .in-the-past = Una stagione non può iniziare nel passato. Oggi è `{ $today }`.
    .backwards = Quella stagione finisce prima di iniziare. Cambia `end` e riprova.
    .too-long = Una stagione deve finire entro { $days } giorni da oggi. Cambia le date e riprova.
    .taken = Una stagione passata ha già quel `name`. Scegline un altro, magari con l'anno.
time-zone =
    .name = Fuso degli orari digitati
    .saved = ✅ Ora leggo gli orari digitati nel fuso { $zone }. La giornaliera e le settimane iniziano come prima.
    .unknown = Non conosco quel fuso orario. Scrivi una grande città vicino a te, come `Berlin`, e scegli dall'elenco.
    .echo = Inizia { $time }. Leggo gli orari digitati nel fuso { $zone }; un admin può cambiarlo con `/tuft-admin time-zone`.
start-fault =
    .unknown = Non conosco questo orario. Scrivi `start` come `20:00`, `8pm`, `in 30m` o `{ $example }`.
    .am-or-pm = Potrebbe essere mattina o sera. Scrivilo come `8pm`, `20:00` o `08:00`.
    .year-first = Quella data può iniziare col giorno o col mese. Metti prima l'anno, come in `{ $example }`.
    .no-time = A quel giorno serve anche un orario, come in `{ $example }`.
    .clocks-change = Nel fuso { $zone } l'ora cambia proprio allora, quindi quell'orario capita due volte o mai. Scegline un altro.
    .past = Era { $time }, perché leggo gli orari digitati nel fuso { $zone }. Per un giorno successivo, scrivi `tomorrow 20:00`.
    .too-far = Mancano più di { $days } giorni. Scegli uno `start` più vicino.
check =
    .reply = Una risposta con immagine
    .update = Un aggiornamento con immagine
    .edit = Una modifica differita con immagine
    .follow-up = Un messaggio successivo privato con immagine
    .posts = Permessi per i post
    .role = Permessi per il ruolo del campione
    .pass = superato
    .unset = non impostato, quindi niente da verificare
    .no-files = Discord ha rifiutato l'immagine ({ $code }). Dammi **Allegare file** in questo canale.
    .refused = Discord ha rifiutato ({ $code }). Verifica di nuovo e, se non cambia, manda questo a chi ospita il bot.
    .heading = Verifica di Last Tuft su Discord
    .go-on = Premi Avanti per il prossimo passo.
    .done = È tutto. Qui non ci sono segreti: può andare in una segnalazione.
    .picture = Se leggi, le immagini vanno.
export =
    .done = **{ $mode }** · membri: { $rows }
    .empty = In quella classifica non c'è nessuno, quindi niente da esportare. Prova un altro `mode` o `period`.
    .refused = Qui non posso allegare il file. Dammi **Allegare file**, o chiedi in un altro canale.

forget =
    .question = Cancello le tue partite, i risultati, le serie, il nome e le preferenze, in ogni server e nei DM? Non si può annullare.
    .done = Di te non so più nulla. Resta solo ciò che mantiene equo il gioco: il conto di tentativi, partite e duelli, per otto giorni al massimo, e ogni esclusione decisa dagli admin di un server.
admin =
    .anywhere = Si può giocare in ogni canale. Per mettere un recinto, usa `/tuft-admin channels add`.
    .confined = Si può giocare solo in { $channels } e nei relativi thread.
    .full = L'elenco è pieno: togli un canale prima di aggiungerne un altro.
    .no-game-here = Nessuna partita occupa questo canale. Per chiuderne una parcheggiata o privata, indica il suo `member`.
    .no-game-of = { $who } non ha partite in sospeso qui.
    .end-question = Chiudo la partita di { $who }? Vale come rinuncia.
    .ended = La partita è chiusa.
    .was-over = Quella partita era già finita.
    .remove-question = Rimuovo tutti i risultati di { $who } in questo server? Non si può annullare.
    .no-results = { $who } non ha risultati qui, quindi non ho rimosso nulla.
    .removed = I risultati di { $who } sono stati rimossi.
    .reset-question = Azzero la classifica della modalità { $mode } in questo server, per ogni periodo? Non si può annullare.
    .reset = La classifica della modalità { $mode } è azzerata.
    .flowers-return = I fiori però sono del membro, e tornano alla sua prossima visita ai giardini qui.
    .voided = Le partite in corso in quella modalità continuano fuori classifica.
    .erase-question = Cancello tutte le partite, i risultati e le impostazioni di questo server? Non si può annullare.
    .erased = Partite, risultati e impostazioni di questo server sono cancellati. Nessuno può più vederli, e le ultime tracce spariranno entro pochi minuti.
    .seasons-stay = Le stagioni conservano le loro classifiche.
    .challenge-question = Chiudo ora la sfida di questo canale, con le posizioni attuali?
    .season-question = Chiudo ora la stagione? Le sue classifiche diventano definitive o, se non è iniziata, salta del tutto. Non si può annullare.
    .challenge-ended = La sfida è finita.
    .saved = ✅ Salvato. Ora il server è impostato così.
    .stop-posts = Fermare i post? Quelli saltati nel frattempo non verranno recuperati.
    .stop-champion = Ritirare il ruolo a chi ce l'ha, e non assegnarlo più?
    .bar-question = Escludere { $who } da classifiche, sfide e duelli di questo server? I suoi risultati restano nascosti finché non usi `/tuft-admin unbar`, e le partite in classifica già iniziate continuano fuori classifica.
    .barred = { $who } non può più gareggiare.
    .bars-full = Un server può escludere al massimo { $most } membri. Prima riammettine uno con `/tuft-admin unbar`.
    .unbarred = { $who } può di nuovo gareggiare, e ritrova i suoi vecchi risultati.
    .not-barred = { $who } non ha esclusioni, quindi non è cambiato nulla.
    .season-cancelled = La stagione è annullata.

offer =
    .daily = **La giornaliera di oggi** ti aspetta. Tentativi rimasti: { $left }.
    .own-duel = **Il tuo duello** ti aspetta.
    .open-duel = **{ $host }** cerca un duello in { $channel }.
    .duel = **Un duello:** resisti più di un altro ciuffo.
    .lesson = **La tua prossima lezione** dura un minuto: { $level }.
    .level = **Il tuo prossimo livello dei giardini:** { $level }.
    .puzzle = **Un enigma** per il tuo rating, { $rating }.
    .tournament-soon = **{ $name }** inizia { $time }.
    .tournament-on = **{ $name }** è in corso.
    .workshop = **L'officina:** crea un livello tutto tuo.
    .levels = **Livelli** creati dai membri: { $count }.

puzzle =
    .within = Vinci entro il turno { $turns }.
    .left = Turni rimasti: { $turns }.
    .on-par = Risolto in par!
    .near-par = Risolto. Il par rende di più.
    .kept = Il passo per vincere era: { $way }.
    .rating = Rating { $from } » { $to }.
    .streak-on = Serie: { $solved }.
    .streak-over = La serie si ferma a { $solved }.
    .cost-rated = Vale come errore.
    .cost-streak = Chiude la tua serie.
    .curve = Rating degli enigmi
    .weakest = Punto debole: { $theme }
    .no-weakest = È presto per trovare un punto debole
    .in-streak = Serie, enigma { $number }
    .rated = Con rating · vinci entro il turno { $turns }
    .streak = Un errore ed è finita · vinci entro il turno { $turns }
    .practice = Senza rating: conta solo il primo tentativo
    .finish-first = Questo era in sospeso, quindi viene prima. Poi chiedi di nuovo il tuo tema.
    .posted = { $who } pensa che dovresti provare questo. È senza rating, e in privato.
    .course = Ultimi tentativi ({ $count }): da { $from } a { $to }, massimo { $best }
    .expired = Il tuo ultimo enigma è rimasto in sospeso fino a finire nel compost, quindi conta come errore.
    .help = Ogni vittoria entro { $near } dal par lo risolve. Un passo che non ne lascia nessuna è un **errore**, come un indizio. Solo il primo tentativo cambia il tuo rating, e una serie finisce al primo errore.
    .too-late = Dopo quel passo non si vinceva più entro il turno { $turns }.

workshop =
    .name = Officina
    .test = La tua prova
    .column = Colonna { $column }
    .row = Scegli la casella in cui metterlo
    .pieces = Pezzi: { $count }
    .difficulty = difficoltà { $difficulty }
    .grid = Scrivi una griglia o incolla un codice
    .grid-key = @ Tuft, m tosaerba, r sasso, . prato
    .level-name = Il nome del tuo livello
    .remixed = Ora questo prato è la tua bozza. Annulla riporta quella di prima.
    .cropped = Un livello è al massimo { $side }×{ $side }, quindi questa è la parte intorno a Tuft. Annulla riporta la tua bozza.
    .published = Pubblicato. Hai un prato nuovo su cui lavorare.
brush =
    .mower = Tosaerba
    .rock = Sasso
    .tuft = Tuft
    .wreck = Rottame
    .strimmer = Tagliabordi
    .mud = Fango
    .molehill = Tana di talpa
    .gnome = Nano
    .lawn = Gomma
    .empty = vuota
verdict =
    .first = Scegli un pezzo, una colonna e poi una casella. Inizia da un tosaerba.
    .no-mower = Serve un tosaerba.
    .molehills = Serve una seconda tana di talpa.
    .none = Non si può vincere. Sposta o aggiungi qualcosa.
    .undecided = Il risolutore non sa decidere.
    .win = Si può vincere: par { $par }
    .test = Vincilo una volta per pubblicarlo.
    .publish = L'hai vinto, quindi puoi pubblicarlo.
    .live = Nessun verdetto: si gioca come un prato su cui è in palio un risultato.
    .busy = Il risolutore è occupato. Scegli una colonna per riprovare.
grid-fault =
    .character = La riga { $row } contiene { $character }, che non significa nulla.
    .zero = La riga { $row } ha un numero che inizia con 0. Per una tana di talpa, scrivi `o`.
    .width = La riga { $row } è larga { $width }, e un livello va da { $min } a { $max }.
    .uneven = La riga { $row } è larga { $width }, e dovrebbe essere larga { $expected } come le altre.
    .height = La griglia è alta { $height }, e un livello va da { $min } a { $max }.
    .second-tuft = La riga { $row } ha un secondo Tuft. Tieni una sola `@`.
    .molehills = La riga { $row } ha una tana di talpa spaiata. Un livello ne ha due, o nessuna.
    .no-tuft = Nella griglia manca Tuft. Mettici una `@`.
    .no-mower = Nella griglia manca un tosaerba. Mettici una `m`.
    .kept = Il tuo testo resta per un altro tentativo.

level-list =
    .new = Nuovi
    .liked = Apprezzati
    .hard = Difficili
    .unbeaten = Imbattuti
    .mine = I miei
    .pending = Da approvare
    .reported = Segnalati
shared-level =
    .by = Di { $who }
    .imported = Importato
    .counts = partite: { $plays } · vittorie: { $wins } · mi piace: { $likes }
    .first = Prima vittoria in par: { $who }
    .beaten-by = Ultime vittorie: { $list }
    .author = L'ha creato { $who }. Con `/tuft-admin workshop` puoi escludere questa persona.
    .pending = Comparirà in elenco quando un admin l'avrà approvato.
    .reports = Segnalazioni: { $reports }. Approva le azzera.
    .none = Qui non c'è ancora nessun livello.
    .pick = Scegli un livello
    .challenge = Scegli fino a { $most } livelli. Il canale avrà poi { $minutes } minuti per giocarli, un tentativo a testa.
    .ask-report = Segnalo **{ $name }** agli admin di questo server? Non dirò da parte di chi.
    .reported = Grazie. Gli admin lo troveranno tra i livelli segnalati.
    .ask-remove = Rimuovo **{ $name }** per tutti? Non si può annullare.
    .removed = Questo livello è stato rimosso.
no-level =
    .off = Gli admin hanno chiuso l'officina in questo server. `/tuft puzzle` è sempre aperto.
    .servers-only = I livelli si pubblicano in un server, e lì si trovano. Usalo in un server che ha il bot.
    .gone = Quel livello non è più in elenco. Trovane un altro con `/tuft levels`.
    .unwon = Vinci il tuo livello una volta con **Prova**, così com'è ora, e poi pubblicalo.
    .name = A un livello serve un nome visibile, di { $nameLength } caratteri al massimo. Premi di nuovo Pubblica.
    .barred = Un admin ti ha vietato di pubblicare qui. Puoi ancora creare e giocare livelli.
    .too-many = Qui hai { $aMember } livelli, cioè il massimo. Prima rimuovine uno, da «I miei» in `/tuft levels`.
    .full = Questo server ha { $aServer } livelli, cioè il massimo. Chiedi a un admin di rimuoverne qualcuno.
    .twin = Questo server ha già proprio quel prato. Cambia qualcosa e provalo di nuovo.
    .live = Su quel livello ora è in palio un risultato. Riprova a gara finita.
    .overflow = Sarebbero più di { $aServer } livelli, quindi non ho importato nulla. Togli qualche riga dal file.

workshop-admin =
    .counts = livelli: { $levels } · da approvare: { $pending } · segnalati: { $reported }
    .barred = Divieto di pubblicare: { $list }
    .imported = Livelli importati: { $added }. Già presenti: { $known }.
    .exported = Livelli: { $levels }. Il file non nomina nessun membro. Importalo con `/tuft-admin workshop`.
file-fault =
    .size = Quel file supera { $megabytes } MB. Allegane uno esportato qui, o dividilo.
    .columns = La riga { $line } deve indicare le colonne `name`, `board` e `win`.
    .csv = La riga { $line } non è CSV come le altre. Controlla virgolette e virgole.
    .name = Alla riga { $line } serve un `name` da 1 a { $nameLength } caratteri.
    .encoding = La riga { $line } ha lettere che non so leggere. Salva il file come CSV in UTF-8.
    .board = Alla riga { $line }, `board` non è il codice di un prato fino a { $side }×{ $side }.
    .win = Alla riga { $line }, `win` non vince il suo prato entro { $turns } turni.
    .difficulty = Alla riga { $line }, `difficulty` non è un numero intero minore di 1000.
    .nothing = Non ho importato nulla.
