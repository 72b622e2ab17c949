### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Attire les robots tondeuses les uns contre les autres
tuft-admin = Entretiens Last Tuft sur ce serveur
tuft-play = Lance une partie dans ce salon
    .mode = Classique : rapide. Carrière : grand, toujours gagnable. Campagne : niveaux. Jardins : énigmes
    .size = Cases par côté (non classé)
    .rocks = Rochers, en pourcentage de la pelouse (non classé)
    .mowers = Tondeuses, en pourcentage de la pelouse (non classé)
    .board = Un code de pelouse, comme m7/8/2r5/8/4@3/8/1x6/7m (non classé)
    .players = Qui dirige : toi, le premier à appuyer ou un vote (classé en solo seulement)
    .private = Joue à l'abri des regards (classé quand même)
tuft-gardens = Cinq petites leçons et quarante énigmes, en privé
tuft-daily = L'énigme du jour : la même pelouse pour tous, trois essais, en privé
tuft-challenge = Défie ce salon : les mêmes pelouses cachées pour tous, un essai chacun
    .boards = Combien de pelouses, de 1 à 5 (3 par défaut)
    .minutes = Sa durée (10 par défaut)
    .name = Son nom
    .start = Son ouverture, comme 20:00, 8pm ou « in 30m » (tout de suite par défaut)
tuft-duel = Un duel sur une pelouse : contre un membre, le premier venu ou le bot
    .member = Qui inviter (n'importe qui par défaut)
    .bot = Affronte plutôt le bot, à cette difficulté (non coté)
    .clock = Le temps pour chaque pas (2 minutes par défaut)
tuft-tournament = Vois où tu en es dans le tournoi de ce serveur, et ouvre ton match
tuft-resume = Ramène ici ta partie en cours
tuft-leaderboard = Le plus beau gazon du serveur
    .mode = Classique par défaut
    .period = Cette semaine par défaut ; pour la quotidienne, aujourd'hui
    .by = En classique et en carrière : par cote, sauf avis contraire
tuft-stats = Le bilan de chaque mode, avec séries et rangs
    .member = Le tien, sauf si tu nommes quelqu'un
tuft-theme = Choisis l'allure de ta pelouse, ou fais-la décrire pour un lecteur d'écran
tuft-language = Choisis la langue de tes pelouses et de tes messages privés
tuft-help = Comment échapper à la tonte, et à quoi jouer maintenant
tuft-forget-me = Efface tout ce que Last Tuft garde sur toi, sur tous les serveurs
tuft-admin-settings = Vois ce qui est activé sur ce serveur, et ce qui ne marche plus
tuft-admin-season = Lance une saison, avec son nom et ses propres classements
    .name = Son nom
    .start = Son premier jour, en année-mois-jour (aujourd'hui par défaut)
    .end = Son dernier jour, en année-mois-jour (après quatre semaines par défaut)
    .modes = Par exemple « classique, quotidienne » (par défaut, tous ceux qui ont des saisons)
tuft-admin-tournament = Organise un tournoi de duels dans ce salon. Il tourne tout seul
    .name = Son nom
    .format = Élimination directe par défaut
    .start = Comme 20:00, 8pm ou « in 45m » (dans 30 minutes par défaut)
    .clock = Le temps pour chaque pas (par défaut 30 secondes, ou 2 minutes en ligue)
    .weekly = Recommence-le chaque semaine
tuft-admin-posts = Choisis un salon pour annoncer la quotidienne et les podiums de semaine et de saison
    .channel = Où je peux publier de moi-même
    .what = Tout par défaut
tuft-admin-champion = Choisis un rôle pour le vainqueur de chaque mode, chaque semaine ou saison
    .role = Un rôle sans pouvoirs, en dessous du mien
    .of = Chaque semaine par défaut
tuft-admin-export = Télécharge un classement pour un tableur
    .mode = Classique par défaut
    .period = Cette semaine par défaut ; pour la quotidienne, aujourd'hui
    .season = Le nom d'une saison passée
tuft-admin-language = Choisis la langue des messages que tout le monde voit ici
tuft-admin-time-zone = Choisis le fuseau horaire dans lequel sont lues les heures de début saisies
    .zone = Une ville, comme Berlin ou America/New_York
tuft-admin-channels = Limite les parties à certains salons, ou vois lesquels
    .add = Un salon à autoriser
    .remove = Un salon à retirer de la liste
tuft-admin-end-game = Arrête la partie ou le défi de ce salon, ou la partie d'un membre
    .member = La partie de qui, si ce n'est pas celle de ce salon
tuft-admin-remove-results = Retire un membre des classements de ce serveur
    .member = Le membre concerné
tuft-admin-bar = Exclus un membre des classements, défis et duels de ce serveur
    .member = Le membre à exclure
tuft-admin-unbar = Laisse un membre exclu concourir à nouveau
    .member = Le membre à réadmettre
tuft-admin-check = Vérifie que mes messages, mes images, mes publications et le rôle fonctionnent ici
tuft-admin-reset-leaderboard = Vide le classement d'un mode, pour toutes les périodes
    .mode = Quel classement
tuft-admin-erase-server = Efface tout ce que Last Tuft garde sur ce serveur
tuft-puzzle = Une énigme cotée à ta mesure, en privé. Il y en a toujours une autre
    .theme = L'idée sur laquelle elle repose (chacune à son tour par défaut)
    .streak = Commence en douceur, et continue jusqu'à ton premier échec
tuft-workshop = Crée ton propre niveau, et publie-le sur ce serveur
tuft-levels = Parcours et joue les niveaux créés par les membres
    .name = Une partie du nom d'un niveau
tuft-admin-workshop = Examine, exporte ou importe les niveaux des membres, ou décide qui peut en publier
    .mode = Si les niveaux paraissent aussitôt, après ta validation, ou ne se créent pas du tout
    .bar = Un membre qui ne pourra plus publier
    .unbar = Un membre qui le pourra à nouveau
    .import = Un fichier de niveaux exporté d'un serveur
choice =
    .classic = classique
    .quarry = carrière
    .daily = quotidienne
    .campaign = campagne
    .gardens = jardins
    .today = aujourd'hui
    .week = semaine
    .all = depuis toujours
    .me = moi
    .everyone = tout le monde
    .duel = duel
    .yesterday = hier
    .last-week = semaine dernière
    .season = saison
    .rating = cote
    .wins = victoires
    .vote = vote
    .easy = facile
    .medium = moyen
    .hard = difficile
    .everything = tout
    .announcements = annonces
    .podiums = podiums
    .challenge = défi
    .expert = expert
    .fast = 30 secondes
    .slow = 2 minutes
    .tournament = tournoi
    .knockout = élimination directe
    .swiss = suisse
    .league = ligue
    .puzzles = énigmes
    .streak = série d'énigmes
    .plain = nature
    .pushing = poussée
    .mud = boue
    .molehills = taupinières
    .gnomes = nains
    .strimmers = rotofils
    .open = ouvert
    .approval = après validation
    .off = fermé

language-name = Français
mode =
    .classic = Classique
    .quarry = Carrière
    .daily = Quotidienne
    .campaign = Campagne
    .gardens = Jardins
    .duel = Duels
    .challenge = Défis
    .tournament = Tournois
    .puzzles = Énigmes
    .streak = Série d'énigmes
period =
    .today = Aujourd'hui
    .week = Cette semaine
    .all = Depuis toujours
    .yesterday = Hier
    .last-week = Semaine dernière
theme =
    .illustrated = Illustré
    .pegs = Pions
    .contrast = Contraste
    .text = Texte (lecteur d'écran)
permission =
    .ViewChannel = Voir le salon
    .SendMessages = Envoyer des messages
    .AttachFiles = Joindre des fichiers
    .CreatePublicThreads = Créer des fils publics
    .SendMessagesInThreads = Envoyer des messages dans les fils
    .ReadMessageHistory = Voir les anciens messages
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Jouer
    .play-again = Rejouer
    .play-privately = Jouer en privé
    .play-quarry = Jouer une carrière
    .play-daily = Jouer la quotidienne
    .todays-daily = Quotidienne
    .try-again = Réessayer
    .teleport = Téléport · risque { NUMBER($risk, maximumFractionDigits: 0) } %
    .safe-teleport = Abri ×{ $count }
    .sprinkler = Arroseur
    .take-root = S'enraciner
    .hint = Indice
    .hint-sure = Oui, un indice
    .give-up = Abandonner
    .give-up-sure = Oui, abandonner
    .take-root-sure = Oui, s'enraciner
    .keep-playing = Continuer
    .play-on = Enchaîner
    .next-level = Niveau suivant
    .fair = Donne gagnable
    .undo = Annuler
    .restart = Recommencer
    .map = Carte
    .lessons = Leçons
    .play-level = Jouer : { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Mes stats
    .practice = S'entraîner
    .past = Archives
    .earlier = Plus tôt
    .later = Plus tard
    .solution = Voir la solution
    .help = Aide
    .leaderboard = Classement
    .review = Analyse
    .review-mine = Analyser mon essai
    .replay = Revoir
    .copy = Tenter cette pelouse
    .share = Partager
    .previous = Précédent
    .next = Suivant
    .resume = La reprendre
    .resume-privately = Reprendre en privé
    .resume-unranked = { $mode } (non classé)
    .go-private = Continuer en privé
    .start-anew = Abandonner et relancer
    .cancel = Annuler
    .erase = Tout effacer
    .anywhere = Autoriser tous les salons
    .end-ranked = Arrêter { $mode } (classé)
    .end-unranked = Arrêter { $mode } (non classé)
    .remove = Les retirer
    .reset = Le vider
    .by-wins = Par victoires
    .by-rating = Par cote
    .challenge = Défi
    .post-challenge = Lancer le défi
    .standings = Positions
    .next-board = Pelouse suivante
    .end-challenge = Arrêter le défi
    .accept = Accepter
    .decline = Refuser
    .withdraw = Retirer
    .next-round = Manche suiv.
    .resign = Capituler
    .resign-sure = Oui, capituler
    .rematch = Revanche
    .bring = Voir mon duel
    .stop-posts = Ne plus publier
    .stop-champion = Reprendre le rôle
    .end-season = Clore la saison
    .end-season-sure = Oui, la clore
    .duel-bot = Affronter le bot
    .find-opponent = Trouver un adversaire
    .more = Plus
    .back = Retour
    .play-classic = En Classique
    .stop-posts-sure = Oui, arrêter
    .stop-champion-sure = Oui, le reprendre
    .bar = Exclure
    .go-on = Continuer
    .cancel-season = Annuler la saison
    .event = Tournoi
    .join = S'inscrire
    .check-in = Pointer
    .leave = Quitter
    .ready = On y va
    .my-match = Mon match
    .manage = Gérer
    .csv = CSV
    .sure = Oui, vas-y
    .home = Accueil
    .rules = Règles
    .remix = Remixer
    .next-puzzle = Suivante
    .new-streak = Autre série
    .post-puzzle = Partager
    .size = Taille
    .clear = Vider
    .type = Saisir
    .test = Tester
    .publish = Publier
    .editor = Éditeur
    .level = Détails
    .levels = Niveaux
    .make-level = Créer
    .like = J'aime
    .unlike = J'aime plus
    .post-level = Partager
    .report = Signaler
    .approve = Valider
    .remove-level = Retirer
    .export = Exporter
    .yes = Oui
tournament-order =
    .start = Lancer
    .pause = Pause
    .resume = Reprendre
    .cancel = Tout annuler
    .remove = Retirer du tournoi
    .award = Inverser un résultat

title =
    .everyone = { $owner } et tout le monde
    .par = Par { $par }
    .try = Essai { $attempt } sur { $tries }
    .score = Score { $score }
    .board = Pelouse { $number } sur { $of }
    .vote = { $owner } et les votants
    .puzzle = Énigme
opening =
    .classic = Les tondeuses rappliquent. Fais un carton.
    .quarry = Plein de tondeuses. Ouf, des rochers aussi.
    .daily = Toutes à la casse. Et sans téléport.
    .campaign = Nettoie la pelouse, niveau après niveau.
    .gardens = Toutes à la casse, au plus vite.
deed =
    .nw = { $who } monte à gauche.
    .n = { $who } monte.
    .ne = { $who } monte à droite.
    .w = { $who } va à gauche.
    .wait = { $who } attend.
    .e = { $who } va à droite.
    .sw = { $who } descend à gauche.
    .s = { $who } descend.
    .se = { $who } descend à droite.
    .teleport = { $who } s'envole en pissenlit.
    .safe-teleport = { $who } se pose à l'abri.
    .sprinkler = { $who } ouvre l'arroseur.
    .take-root = { $who } s'enracine.
way =
    .nw = haut-gauche
    .n = haut
    .ne = haut-droite
    .w = gauche
    .wait = attendre
    .e = droite
    .sw = bas-gauche
    .s = bas
    .se = bas-droite
    .teleport = téléport
    .safe-teleport = abri
    .sprinkler = arroseur
    .take-root = s'enraciner
    .play-on = enchaîner
event =
    .points = +{ $points }
    .cleared = { $who } fait place nette ! +{ $points } Niveau { $level }.
    .trapped = Aucun pas n'est sûr.
    .hint = Prendre un indice ?
    .give-up = Abandonner ?
    .take-root = S'enraciner et attendre la fin ?
hint =
    .win = Indice : { $arrow } gagne en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
    .none = Indice : d'ici, marcher ne suffit plus.
    .undecided = Indice : trop touffu pour y voir clair.
ending =
    .won = **Tuft tient bon** après { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } !
    .won-par = **Tuft tient bon** : { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }, { $over ->
        [0] dans le par
       *[other] par +{ $over }
    } !
    .mown = **Tondu** au tour { $turn }. Ça repoussera.
    .mown-campaign = **Tondu** au niveau { $level }. Ça repoussera.
    .cornered = **Tondu** : aucun pas sûr au tour { $turn }.
    .last-move = Dernier coup : { $who }
stopped =
    .gave-up = Abandon
    .replaced = Partie remplacée
    .admin = Arrêtée par un admin
    .day-over = La journée est finie
    .time-up = Temps écoulé
    .missed = Raté
news =
    .best = Nouveau record perso
    .run = { $wins ->
        [1] Première victoire
       *[other] Record perso : { $wins } victoires de suite
    }
    .streak = Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
    .rank = { $period ->
        [today] N° { $to } du jour
        [challenge] N° { $to } pour l'instant
        [week] N° { $to } de la semaine
       *[all] N° { $to } au général
    }
    .past-rank = { $period ->
        [week] N° { $to }, semaine du { $date }
       *[today] N° { $to } le { $date }
    }
    .opened = Jardin ouvert : { $garden } !
    .rise = { $period ->
        [week] De n° { $from } à n° { $to } cette semaine
       *[all] De n° { $from } à n° { $to } au général
    }
cost =
    .try = Cet essai sera perdu.
    .nothing = La partie n'est pas classée.
    .score = Ton score reste acquis.
    .loss = Ce sera une défaite.
    .displaces = Ta partie non classée s'arrête.
    .unranked = La suite est non classée.
    .board = Cette pelouse sera perdue.
footer =
    .next-daily = Prochaine quotidienne { $time }
    .new-daily = Une nouvelle quotidienne t'attend.
    .spent = Plus aucun essai.
    .level = Annuler et Recommencer sont gratuits
    .ranked = Classé
    .voided = Non classé : classement vidé par un admin
    .hinted = Non classé : indice pris
    .dm = Non classé : pas de classement ici
    .shared = Non classé : commandes partagées
    .copy = Non classé : copie
    .custom = Non classé : pelouse sur mesure
    .fair = donne gagnable
    .unproved = pas de victoire sûre trouvée
    .extra = Hors classement de la semaine : { $runs } parties déjà jouées
    .challenge = Un essai · fin { $time }
    .late = Hors classement de la semaine : commencée avant
    .barred = Non classé : exclusion par un admin

strip =
    .turn = Tour { $turn }
    .par = Tour { $turn } · Par { $par }
    .before = Avant le tour { $turn }
    .example = Exemple
    .advice = Fais un carton !
    .coming = { $left ->
        [one] { $left } tondeuse rapplique
       *[other] { $left } tondeuses rappliquent
    }
    .left = { $left ->
        [one] Encore { $left } tondeuse
       *[other] Encore { $left } tondeuses
    }
    .wrecked = { $wrecked } à la casse, reste { $left }
    .won = Pas un brin perdu !
    .cleared = Niveau { $level } nettoyé !
    .mown = Tondu !
    .cornered = Tondu : aucun pas sûr
    .slip = L'étoile fait gagner
    .campaign = Niv. { $level } · Tour { $turn } · { $score } pts

question =
    .hint = Un conseil du coach ?
    .give-up = Abandonner ?
    .take-root = Enraciné, Tuft ne bouge plus de tout le niveau. Qu'une tondeuse passe, et la partie est finie.
story =
    .sprinkler = Les arrosées ont grillé ; les autres roulent.
    .pushed = Tuft pousse une épave.
    .crushed = Tuft pousse l'épave sur une tondeuse. Crac.
    .burrowed = Et hop, d'une taupinière à l'autre.
    .gnome = Une tondeuse casse un nain, et continue.
    .mud = Embourbée, une tondeuse perd un pas.
    .safe = S'enraciner rapporte { $count ->
        [one] { $count } Abri
       *[other] { $count } Abris
    }.
    .points = +{ $points } : { $reasons }.
    .mowers = { $count ->
        [one] { $count } tondeuse
       *[other] { $count } tondeuses
    } à { $each }
    .strimmers = { $count ->
        [one] { $count } rotofil
       *[other] { $count } rotofils
    } à { $each }
    .bonus = { $bonus } pour le niveau
cause =
    .wreck = Il y avait là une épave, et les épaves sont fatales.
    .no-push = Une épave était là. Dans ce mode, on ne les pousse pas : c'est fatal.
    .mower = Une tondeuse était déjà sur cette case.
    .reach = Une tondeuse était à un pas, et elle l'a fait.
    .strimmer = Un rotofil y est arrivé à son second pas.
    .rooted = Une tondeuse est passée.
idea =
    .lessons-1 = Chaque tondeuse fonce sur toi. Place-toi pour qu'elles visent la même case, et elles se percutent.
    .lessons-2 = Les tondeuses foncent sur toi, rocher ou pas. Garde le rocher entre la tondeuse et toi.
    .lessons-3 = Mets le rocher sur sa route. Un pas fatal est désactivé ici, mais pas en Classique.
    .lessons-4 = Les épaves aussi arrêtent les tondeuses. Gardes-en une entre une tondeuse et toi.
    .lessons-5 = Garde l'épave entre une tondeuse et toi. On ne la pousse que dans les jardins et la campagne.
tip =
    .opening = Chaque tondeuse fonce sur Tuft. Fais-les se percuter, et évite les cases rayées.
    .first = Envoie les tondeuses à la casse, et évite les rayures. Tu débutes ? Passe par Leçons, c'est court.
    .astray = D'ici, c'est perdu. Annuler est gratuit.
    .puzzle = Toutes à la casse, sans téléport.
    .daily = Essai { $attempt } sur { $tries }. Toutes à la casse, sans téléport. Le par, c'est la victoire la plus courte.
    .past = Gagnable en { $par ->
        [one] { $par } tour
       *[other] { $par } tours
    }. Une quotidienne passée n'est pas classée.
    .campaign = Détruis toutes les tondeuses pour passer le niveau. Les outils prêts s'allument. Aide est sous Plus.
    .take-root = Attendre suffit, c'est sûr ? S'enraciner paie double, plus un Abri pour { $kills } tondeuses.
    .strimmers = La flèche est un rotofil : deux pas par tour, et deux fois plus de points.
    .sprinkler = L'Arroseur grillerait celles d'à côté.
    .push = Avance sur une épave pour la pousser.
    .trapped = Aucun pas sûr. Téléporte-toi, et espère.
    .trapped-tools = Aucun pas sûr. Prends un outil allumé, sinon téléporte-toi.
    .hopeless-fair = Aucun premier pas sûr. Risque un téléport, ou prends une Donne gagnable.
    .held = Ensuite, on aurait dit un double appui. Rappuie si c'était voulu.
    .hint = Va vers l'étoile : victoire en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
    .teleport = Marcher ne suffit plus. Téléporte-toi, à { $risk } % de risque. Indice offert.
    .free = Indice offert.
    .undo = D'ici, tout mène à la tonte. Annuler est gratuit.
    .flowers = { $flowers ->
        [3] Trois fleurs : c'est le par.
        [2] Deux fleurs. Gagne en { $par } pour les trois.
       *[1] Une fleur. Gagne en { $par } pour les trois.
    }
    .tries-left = { $left ->
        [one] Encore { $left } essai aujourd'hui.
       *[other] Encore { $left } essais aujourd'hui.
    }
    .tomorrow = Prochaine quotidienne demain.
    .lessons-1 = L'herbe, c'est toi. À chaque pas, les tondeuses approchent. Descends : elles viseront la même case.
    .lessons-2 = Les tondeuses foncent sur toi, rocher ou pas. Reste derrière : le sablier sert à attendre.
    .lessons-3 = Rayures, c'est la tonte. Flèches éteintes ici, mais pas en Classique. Contourne le rocher par la droite.
    .lessons-4 = Un choc laisse une épave, qui arrête aussi les tondeuses. Fais-en une, et cache-toi derrière.
    .lessons-5 = Pousse l'épave sur la tondeuse derrière, puis cache-toi. En Classique, une épave est fixe, et fatale.
    .lawn = Avance sur une épave pour la pousser. Les rochers, eux, restent.
    .bog = Une tondeuse qui s'embourbe perd un pas.
    .meadow = Entre par une taupinière, ressors par l'autre.
    .corner = Les tondeuses visent le plus proche, Tuft ou nain. Un nain bloque Tuft.
    .challenge = Pelouse { $number } sur { $of }, un seul essai. Toutes à la casse, sans téléport. Moins de tours, meilleur rang.
    .last-board = C'était ta dernière pelouse. Ton rang est dans Positions.
    .classic = Fais se percuter les tondeuses. Les flèches rouges marchent, et tuent. Les épaves aussi : rien ne se pousse.
    .no-push = Ici, les épaves sont fatales et ne se poussent pas.
    .to-classic = On passe en Classique ? Là, les flèches fatales sont rouges et marchent, et une épave est fatale aussi.
    .hint-wait = Attends sur place : victoire en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
    .hint-sprinkler = Ouvre l'Arroseur : victoire en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
    .use-safe = Pas de victoire sûre d'ici. Prends un Abri : il te pose hors de portée. Indice offert.
    .use-sprinkler = Pas de victoire sûre d'ici. Ouvre l'Arroseur avant de risquer un téléport. Indice offert.
    .past-daily = Quotidienne du { $date } : toutes à la casse, sans téléport. Elle n'est pas classée.
    .darts = La flèche est un rotofil : deux pas par tour.
    .test = Gagne ton niveau une fois, et tu pourras le publier.
    .tested = Ça marche. Tu peux le publier.
    .too-long = Un niveau doit se gagner en { $turns } tours au plus. Cherche plus court.

by-ear =
    .opening = Chaque tondeuse fonce sur Tuft. Fais-les se percuter, et tiens-t'en aux pas sûrs.
    .first = Envoie les tondeuses à la casse, et tiens-t'en aux pas sûrs. Tu débutes ? Passe par Leçons, c'est court.
    .lessons-2 = Les tondeuses foncent sur toi, rocher ou pas. Reste derrière : appuie sur attendre.
    .lessons-3 = Un pas qui mène à la tonte est désactivé ici, mais pas en Classique. Contourne le rocher par la droite.
    .classic = Fais se percuter les tondeuses. Un pas dit fatal marche, et l'est. Les épaves aussi : rien ne se pousse.
    .to-classic = On passe en Classique ? Là, les pas fatals ne sont pas désactivés, et une épave est fatale aussi.
    .hint = Fais le pas du coach : victoire en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
    .slip = Un pas fait gagner
    .rules = **Tu es Tuft**, la dernière touffe d'herbe debout. À chaque tour, toutes les tondeuses foncent sur toi. Celles qui se percutent, ou heurtent une épave ou un rocher, sont fichues. **Envoie-les toutes à la casse**, et tiens-t'en aux pas sûrs.
    .buttons = **Attendre** passe un tour. **Enchaîner** joue les coups évidents.
    .fatal-on = Un pas dit **fatal** peut être joué, et fait perdre la partie.
    .mowers = Chaque tondeuse poursuit la touffe la plus proche, mais tond l'une comme l'autre. Un choc compte pour la touffe poursuivie.
    .marks = Une nouvelle tondeuse est annoncée { $warning } pas avant son entrée, et tond quiconque se trouve là.

garden =
    .lessons = Leçons
    .lawn = Jardinet
    .bog = Marais
    .meadow = Pré aux taupes
    .corner = Coin des nains
map =
    .flowers = { $flowers ->
        [one] { $flowers } fleur
       *[other] { $flowers } fleurs
    } sur { $most }
    .locked = Pour l'ouvrir, gagne { $wins ->
        [one] { $wins } niveau
       *[other] { $wins } niveaux
    } dans « { $garden } ».
    .scoring = 🌼 toute victoire · 🌼🌼 à { $near } tours du par au plus · 🌼🌼🌼 dans le par, le minimum de tours pour gagner
    .done = Toutes les fleurs sont à toi. Les tondeuses sont retournées au magasin.
level =
    .lessons-1 = D'un pas deux coups
    .lessons-2 = Reste planté là
    .lessons-3 = Gare au faux pas
    .lessons-4 = Bonne ferraille
    .lessons-5 = Jeune pousse
    .lawn-1 = Talent en herbe
    .lawn-2 = Ôte-toi de mon gazon
    .lawn-3 = Pré carré
    .lawn-4 = La brouette
    .lawn-5 = Rocaille
    .lawn-6 = Pelouse interdite
    .lawn-7 = Huile de coude
    .lawn-8 = Créneau raté
    .lawn-9 = Tonte du dimanche
    .lawn-10 = Village fleuri
    .bog-1 = Pieds dans l'eau
    .bog-2 = Terrain lourd
    .bog-3 = Botte secrète
    .bog-4 = Ça patine
    .bog-5 = Après la pluie
    .bog-6 = Mare aux canards
    .bog-7 = Marais basse
    .bog-8 = Flic floc
    .bog-9 = Vase communicante
    .bog-10 = Le boue du tunnel
    .meadow-1 = Rez-de-jardin
    .meadow-2 = Ni vu ni tondu
    .meadow-3 = Porte dérobée
    .meadow-4 = À la trappe
    .meadow-5 = Coucou !
    .meadow-6 = Aller-retour
    .meadow-7 = Métro, boulot, terreau
    .meadow-8 = Taupe départ
    .meadow-9 = Pour épater la galerie
    .meadow-10 = Le taupe du taupe
    .corner-1 = Tombé pour le gazon
    .corner-2 = Leurre du thé
    .corner-3 = Parti pêcher
    .corner-4 = Chapeau pointu
    .corner-5 = Essuyer les plâtres
    .corner-6 = Nain posteur
    .corner-7 = Nain vincible
    .corner-8 = Pots cassés
    .corner-9 = Nain porte quoi
    .corner-10 = Haut les nains

alt =
    .board = { $width }×{ $height }. Tuft : { $tuft }.
    .mowers = Tondeuses : { $squares }.
    .wrecks = Épaves : { $squares }.
    .rocks = Rochers : { $squares }.
    .strimmers = Rotofils : { $squares }.
    .mud = Boue : { $squares }.
    .molehills = Taupinières : { $squares }.
    .gnomes = Nains : { $squares }.
    .stuck = À l'arrêt pour un pas : { $squares }.
    .mistake = Le mauvais coup menait en { $square }.
    .deadly = Cases fatales : { $squares }.
    .none = rien
    .more = { $squares } et { $count } de plus
    .came = Il vient de { $square }.
    .teleported = Il s'est téléporté depuis { $square }.
    .advice = Le coach indique { $square }.
    .strip = { $counter } : { $message }.
    .rival = Sedge : { $squares }.
    .rivals-mowers = Aux trousses de Sedge : { $squares }.
    .arrival = { $square } dans { $steps }
    .from-hedge = Arrivent par la haie : { $squares }.
    .from-tuft = Envoyées par Tuft : { $squares }.
    .from-rival = Envoyées par Sedge : { $squares }.
    .chart = { $title }. Le texte ci-dessus dit la même chose.
letters =
    .key = `@` Tuft, `m` tondeuse, `f` rotofil, `x` épave, `r` rocher.
    .gardens = `u` boue, `o` taupinière, `g` nain.
    .stuck = `M` est à l'arrêt pour un pas.
    .advice = `*` ({ $square }) préserve la victoire.
    .mistake = `!` ({ $square }) l'a gâchée.
    .refused = Discord refuse mes images ici, alors voici la pelouse en lettres.
    .forbidden = Pour les images, un admin doit me donner ici la permission **Joindre des fichiers**.
    .duel = `&` Sedge, `w` une tondeuse qui poursuit Sedge.
    .advice-here = Attendre préserve la victoire.
    .mistake-here = Attendre l'a gâchée.
    .arrivals = Un chiffre compte les pas avant qu'une tondeuse entre à cet endroit.

spoken =
    .safe = Pas sans danger : { $list }.
    .threats = Menaces : { $list }.
    .rival = L'autre touffe : { $list }.
    .rivals = Aux trousses de l'autre touffe : { $list }.
    .side = **Pour { $who }.** Manches : toi { $rounds }, l'autre { $theirRounds }. Chocs : toi { $crashes }, l'autre { $theirCrashes }.
    .ground = Sur la pelouse : { $list }.
    .room = Cases jusqu'à la haie : { $list }.
    .advice = Le pas du coach : { $list }.
    .mistake = Le faux pas : { $list }.
    .fatal = { $way }, fatal
    .arrivals = Sur le point d'entrer : { $list }.
spoken-thing =
    .mower = tondeuse { $place }
    .strimmer = rotofil { $place }
    .stuck = à l'arrêt, { $threat }
    .wreck = épave { $place }
    .rock = rocher { $place }
    .mud = boue { $place }
    .molehill = taupinière { $place }
    .gnome = nain { $place }
spoken-arrival =
    .hedge = dans { $steps }, par la haie, { $place }
    .yours = dans { $steps }, envoyée par toi, { $place }
    .theirs = dans { $steps }, envoyée contre toi, { $place }
spoken-way =
    .left = { $count } à gauche
    .right = { $count } à droite
    .up = { $count } en haut
    .down = { $count } en bas
    .here = sur cette case
spoken-number = { $count }

review =
    .heading-won = **Analyse** d'une victoire
    .heading-lost = **Analyse** d'une défaite
    .heading-level = **Analyse** du niveau { $level }
    .clean = Rien à désherber : aucune victoire forcée n'a été lâchée.
    .hopeless = Aucune victoire forcée, à aucun tour : c'est la faute de la pelouse. Une carrière en offre toujours une.
    .undecided = Cette partie a plus d'allées que je n'en peux parcourir : impossible de dire où elle a basculé.
    .forced = Dès le tour { $turn }, il y avait une victoire forcée en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    } :
    .slip-lost = Tout s'est perdu au tour { $turn } : { $deed }
    .slip-won = Le tour { $turn } a tenté la chance, et elle a souri : { $deed }
    .left = La partie a été quittée avant le tour { $turn }.
board-code = Code de la pelouse : `{ $code }`
replay =
    .whole = **Revoir** · { $mode } · { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
    .end = **Revoir** · { $mode } · la fin des { $turns } tours
share =
    .heading = **Quotidienne Last Tuft** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
    .lost = non résolue
    .joined = Ton résultat rejoint les autres dans le message des partages de ce salon. S'il a été supprimé, rappuie sur Partager.

vote =
    .opening = Chaque appui est un vote. Le tour se joue { $seconds } secondes après le premier.
    .tally = Votes : { $counts }.
    .risky = Un coup risqué demande deux joueurs, ou l'hôte.
    .closes = clôture { $time }
    .waiting = il faut un deuxième joueur
    .line = Votes : { $counts }
    .invite = Appuie sur un coup pour voter.
    .beaten = { $who } a appuyé avant toi : ton coup n'a pas été joué. Regarde à nouveau la pelouse.
    .late = Ce vote était clos : ta voix n'a pas compté. Regarde à nouveau la pelouse.
    .moved = La pelouse avait changé : ton coup n'a pas été joué. Regarde-la à nouveau.

challenge =
    .name = Défi
    .heading = Défi · { $boards ->
        [one] { $boards } pelouse
       *[other] { $boards } pelouses
    }
    .rules = Les mêmes pelouses cachées pour tous, un essai chacun. Fin { $time }.
    .empty = Personne n'a encore fini de pelouse.
    .unplayed = Personne n'a fini de pelouse.
    .players = Joueurs en tout : { $players }
    .refresh = Appuie sur Positions pour actualiser.
    .over = Le défi est terminé
    .lines = La meilleure solution de chaque pelouse. Son bouton la rejoue.
    .board = Pelouse { $number }
    .offer = Défier ce salon ? Tout le monde aura { $boards ->
        [one] la même pelouse cachée
       *[other] les { $boards } mêmes pelouses cachées
    }, et { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }. `/tuft challenge` te laisse choisir.
    .running = Un défi est déjà en cours dans ce salon. Rejoins-le.
    .opens = Ouverture : { $time }.
    .ties = Classement aux pelouses gagnées, puis au moins de tours. Le temps départage.
    .unwon = Personne n'a gagné de pelouse.
    .booked = Un défi est déjà prévu dans ce salon, qui n’en accueille qu’un à la fois. Lance le tien dans un autre salon ou un fil.

duel =
    .name = Duel
    .easy = Bot (facile)
    .medium = Bot (moyen)
    .hard = Bot (difficile)
    .forgotten = Quelqu'un
    .invites = **{ $host }** provoque { $guest } en duel.
    .invites-anyone = **{ $host }** affrontera qui l'osera.
    .pitch = Deux touffes, une pelouse, des pas secrets. { $rounds } manches gagnantes, { $clock } par pas.
    .rated = Coté
    .unrated = Non coté
    .unpaid = Non coté : déjà { $times } duels cotés ensemble cette semaine
    .expires = expire { $time }
    .round = Manche { $round }, { $rounds } pour gagner
    .round-to = Manche { $round } pour { $who }
    .round-drawn = Manche { $round } nulle
    .chosen = a choisi
    .choosing = réfléchit…
    .resign = Capituler dans ce duel ?
    .over = Le duel est terminé.
    .rounds = { $rounds ->
        [one] { $rounds } manche gagnée
       *[other] { $rounds } manches gagnées
    }
    .resign-free = Vous n'avez pas encore joué tous les deux : il ne sera pas coté.
    .expert = Bot (expert)
    .clock = Temps écoulé { $time }
    .next-round = La manche suivante commence { $time }
    .against = Contre : { $list }
duel-ending =
    .played = { $winner } gagne le duel !
    .resigned = { $loser } capitule. { $winner } gagne !
    .forfeited = { $loser } a trop tardé. { $winner } gagne !
    .drawn = Match nul.
    .abandoned = Duel annulé : il ne pouvait pas continuer.
    .declined = { $host } a proposé un duel, et essuie un refus.
    .withdrawn = { $host } retire son invitation au duel.
    .expired = { $host } a proposé un duel : l'invitation a expiré.
    .idle = Personne n'a choisi à temps : duel annulé.
    .interrupted = Mon absence a trop duré : duel annulé.
    .unseen = La pelouse a été supprimée : duel annulé.
    .stopped = Un admin a annulé le duel.
duel-strip =
    .crashes = Chocs { $score }
    .opening = Survis à l'autre touffe. Chaque tondeuse vise la plus proche. Choisis un pas : il reste secret.
    .waiting = On attend { $who }.
    .blocked = Même case pour les deux : personne ne bouge.
    .mown = { $who } se fait tondre.
    .taken = { $who } prend la manche.
    .outscored = { $who } a plus de chocs et prend la manche.
    .drawn = Autant de chocs : manche nulle.
    .total = Autant de manches. Total des chocs : { $score }.
    .begin = Manche { $round }. { $tuft } est Tuft, { $sedge } est Sedge. Survis à l'autre. Ton pas reste secret.
    .both-mown = Les deux se font tondre.
    .both-lasted = Les deux ont tenu bon.
    .quicker = Autant de manches et de chocs : la rapidité décide.
    .wrecked = { $who } en casse { $wrecked }.
    .sent = { $who } en casse { $wrecked } et en envoie { $sent }.
    .hedge = La haie s'ouvre !
    .next = Place à la manche { $round }.
duel-refusal =
    .impossible = Tu ne peux pas aller là : cette flèche est allumée pour ton adversaire.
    .fatal = Tu t'y ferais tondre : ce pas est refusé.
    .choose = Tu n'as pas encore choisi : prends un autre pas.
    .stands = Ton choix tient ({ $way }), et le duel attend ton adversaire.
duel-first =
    .mowers = Fais se percuter les tondeuses, et survis.
    .hedge = Un choc sur deux en envoie une sur l'autre.
duel-review =
    .heading = Où chaque manche s'est perdue
    .round = Manche { $round }
    .slip = { $who } l'a perdue au pas { $step }, avec « { $played } ». L'issue était « { $better } ».
    .no-way = { $who } n'avait aucune issue dans les { $steps } derniers pas.
    .hindsight = Avec le recul : si l'autre touffe et la haie avaient fait exactement pareil.
duel-help =
    .you = Tu es { $who }. Survis à l'autre touffe.
    .steps = Chacun **choisit un pas en secret** sur les mêmes flèches, et peut en changer tant que l'autre n'a pas choisi. Si c'est la même case, personne ne bouge.
    .mowers = Chaque tondeuse poursuit la touffe la plus proche et **porte son badge**, mais tond l'une comme l'autre. Un choc compte pour la touffe poursuivie.
    .rounds = La manche va à **la touffe qui survit**, sinon à celle qui a le plus de chocs, après { $turns } pas au plus. Il faut { $toWin } manches pour gagner. Après { $most } manches, les manches gagnées décident, puis les chocs, puis le moins de temps utilisé.
    .clock = Fais attendre un membre jusqu'à la fin du temps, et tu perds par forfait. Seuls { $times } duels par semaine contre le même adversaire sont cotés.
    .hedge = Casse { $crashesToSend } tondeuses, et tu **en envoies une** sur ton adversaire à travers la haie. Dès le pas { $opensAt }, la haie en laisse entrer d'elle-même, de plus en plus vite.
    .marks = Un **chiffre** marque l'endroit où une tondeuse va entrer, { $warning } pas à l'avance. Il a la couleur de qui l'envoie, ou le jaune de la haie.
no-duel =
    .onlooker = Ce duel n'est pas le tien. Lances-en un avec `/tuft duel`.
    .not-invited = Ce n'est pas à toi de répondre. Lance ton propre duel avec `/tuft duel`.
    .own-invitation = Ton invitation est publiée. À quelqu'un d'autre de l'accepter.
    .oneself = Pas de duel contre toi-même. Nomme quelqu'un d'autre, ou choisis un `bot`.
    .engaged = Ce membre est déjà en duel. Redemande quand ce sera fini.
    .unfinished = Tu es déjà en duel. Termine-le d'abord, ou capitule.
    .other-bot = Les autres bots ne sortent pas jouer. Nomme un membre, ou choisis une difficulté dans `bot` pour m'affronter.
    .both = Un duel n'a qu'un adversaire : `member` ne va donc pas avec `bot`. Retire l'un des deux.
    .elsewhere = Ton duel est dans { $channel }, où ton adversaire peut le voir. Continue là-bas.
    .barred = Cette personne ne peut pas concourir sur ce serveur. Nomme quelqu'un d'autre.
    .bot-clock = Le bot a toute la journée : `clock` ne va donc pas avec lui. Retire `clock`.

tournament =
    .knockout = Élimination directe
    .swiss = Suisse
    .league = Ligue
    .round = Ronde { $round } sur { $rounds }
    .third = Petite finale
    .points = Points
    .tiebreak = Départage
    .semi-final = Demi-finale
    .final = Finale
    .table = Table { $table }
    .clock = { $clock } par pas
    .weekly = chaque semaine
    .about-knockout = Des duels, jusqu'à la dernière touffe debout.
    .about-swiss = Des duels contre ceux qui ont ton score. Personne ne rentre avant la fin.
    .about-league = Un duel contre chaque adversaire, chaque ronde dans ses dates, quand ça vous arrange tous les deux.
    .check-in-opens = Le pointage ouvre { $minutes } minutes avant.
    .consent = Si tu t'inscris, je te mentionne pour ton pointage et tes matchs, et rien d'autre.
    .entrants = **Joueurs, { $count } sur { $max } :** { $list }
    .players = Joueurs en tout : { $players }
    .legend-swiss = Points · points des adversaires, qui départagent
    .legend-league = Points · points des adversaires battus, qui départagent
    .out = hors course
    .watch = ouvrir
    .unwon = Personne ne l'a gagné.
    .paused = En pause. Aucun nouveau match n'est appelé, et personne ne peut être en retard, tant qu'un admin ne l'a pas relancé.
    .muted = Je n'ai pas le droit de publier ici, et ne peux donc pas appeler les matchs. Cherche le tien avec `/tuft tournament`.
    .lacks = Il tournera, mais mieux avec { $permissions } ici. [Ce lien]({ $link }) accorde ces permissions, sauf si le salon s'y oppose. Sans fils, les matchs se jouent dans le salon.
    .cannot-hold = Pour organiser un tournoi ici, il me faut { $permissions }. [Ce lien]({ $link }) accorde ces permissions, sauf si le salon s'y oppose. Puis redemande.
    .manage = Il tourne tout seul. Pour retirer une personne, ou inverser un résultat en sa faveur, choisis-la.
    .pick = Choisis quelqu'un
    .not-entered = { $who } n'est pas dans ce tournoi. Choisis quelqu'un qui y est.
    .awardable = **{ $who }** peut se voir attribuer l'un de ces matchs.
    .none-awardable = **{ $who }** n'a perdu aucun match dont le résultat puisse encore être inversé.
tournament-stage =
    .sign-up = Début : { $time }.
    .check-in = **Pointe maintenant**, ou il commencera sans toi. Début : { $time }.
    .cancelled = Il a été annulé.
    .too-few = Il a été annulé : il fallait { $min } joueurs.
tournament-you =
    .outside = Tu n'es pas dans ce tournoi.
    .joined = ✅ Tu en es. Je te mentionnerai le moment venu.
    .check-in = **Tu n'as pas encore pointé.**
    .checked-in = ✅ Tu as pointé. Je te mentionnerai pour ton match.
    .called = **Ton match est appelé.** Il commence quand vous aurez tous les deux appuyé sur « On y va ».
    .playing = **Ton match est en cours.**
    .waiting = Matchs gagnés : { $wins }. Si tu en as un autre, je te mentionnerai.
    .knocked-out = Ton parcours s'arrête là. Matchs gagnés : { $wins }.
    .out = Tu es hors course : départ, retrait par un admin, ou deux matchs manqués.
    .finished = C'est fini. Matchs gagnés : { $wins }.
match-call =
    .night = Appuyez tous les deux sur **On y va** pour commencer. Qui ne l'a pas fait perd par forfait { $time }.
    .league = Appuie sur **On y va** quand tu peux jouer : le match commence dès que vous êtes là tous les deux. La ronde finit { $time }, et si une seule personne s'est présentée, elle gagne.
    .ready = en place
    .lapses = est là ; son « On y va » expire { $time }
    .void = Cet appel ne tient plus.
match-result =
    .resigned = capitulation
    .forfeited = temps écoulé
    .walkover = forfait
    .bye = exemption
    .absent = personne n'est venu
    .unplayed = non joué
    .awarded = décision d'un admin
tournament-ask =
    .withdraw = Quitter ce tournoi ? Tu peux te réinscrire tant qu'il n'a pas commencé.
    .leave = Quitter ce tournoi ? Tu capitules dans tout match en cours, et perds les suivants.
    .start = Lancer maintenant, avec tous les inscrits, qu'ils aient pointé ou non ?
    .pause = Le mettre en pause ? Les matchs en cours vont à leur terme, et aucun autre n'est appelé.
    .cancel = L'annuler, sans podium ni points ? S'il est hebdomadaire, il ne reviendra plus. C'est irréversible.
    .remove = Retirer { $who } ? Son éventuel match en cours est annulé, et ses adversaires gagnent par forfait.
    .award = Donner ce match à { $who } ? Les appariements qui en découlent sont refaits. Les cotes de duel restent celles des matchs joués.
tournament-done =
    .start = Il a commencé.
    .pause = Il est en pause.
    .resume = Il reprend, et les matchs en attente sont rappelés.
    .cancel = Il est annulé.
    .remove = Cette personne est retirée.
    .award = Le résultat est inversé.
no-tournament =
    .none = Pas encore de tournoi ici. Sur un serveur, un admin en organise un avec `/tuft-admin tournament`.
    .gone = Ce tournoi n'est plus là : effacé, ou composté après { $days } jours. Vois ce qui se joue avec `/tuft tournament`.
    .closed = Tu ne peux plus t'inscrire à celui-ci. Vois ce qui se joue d'autre avec `/tuft tournament`.
    .full = Ce tournoi est complet, avec { $max } joueurs. Réessaie si quelqu'un s'en va.
    .not-yours = Ce match n'est pas le tien. Trouve le tien avec `/tuft tournament`.
    .elsewhere = Ton match se joue dans { $channel }. Utilise `/tuft tournament` là-bas.
    .finished = Ce tournoi est déjà fini.
    .depends = Ce résultat ne peut plus être inversé : un match qui en dépend a commencé.
    .too-few = Il faut { $min } joueurs pour commencer. Attends d'autres inscriptions.
    .too-many = Un serveur peut avoir { $atOnce } tournois prévus ou en cours. Annules-en un d'abord, dans Gérer.
    .name = Un tournoi a besoin d'un `name` visible. Tapes-en un, et réessaie.
    .too-soon = Il faut un moment aux membres pour s'inscrire. Donne un `start` plus tardif, comme `in 5m` ; Gérer permet de le lancer plus tôt.
    .weekly-league = Une ligue dure des semaines : `weekly` ne va donc pas avec. Retire `weekly`.

help =
    .rules = **Tu es Tuft**, la dernière touffe d'herbe debout. À chaque tour, toutes les tondeuses foncent sur toi. Celles qui se percutent, ou heurtent une épave ou un rocher, sont fichues. **Envoie-les toutes à la casse**, et évite les cases rayées.
    .buttons = ⏳ **attend** un tour. **Enchaîner** joue les coups évidents.
    .teleport = **Téléport** te dépose n'importe où, même sous une tondeuse : son bouton indique le risque.
    .par = Les énigmes n'ont pas de téléport, mais un **par** : le minimum de tours pour gagner.
    .tools = Avance sur une épave pour la **pousser**. Les **rotofils** font deux pas. L'**Arroseur** détruit les tondeuses voisines, une fois par niveau. **S'enraciner** attend jusqu'au bout, tonte ou pas, pour des points doublés et un **Abri** (un téléport sans risque) toutes les { $kills } tondeuses.
    .points = Une tondeuse vaut { $mower }, un rotofil { $strimmer }, et un niveau { $level } fois son numéro.
    .more = Tape `/tuft` pour la quotidienne, les duels, les défis et le reste. `theme` a un thème pour les lecteurs d'écran. Je garde ton identifiant, ton nom, tes parties et tes résultats jusqu'à ce que tu utilises `forget-me`.
    .fatal-on = Une **flèche rouge** peut être jouée, et fait perdre la partie.
    .fatal-off = Un pas fatal est désactivé dans ce mode, mais pas en Classique.
    .wrecks = **Les épaves sont fatales** à Tuft aussi. On les pousse dans certains modes, comme les jardins et la campagne.
    .privacy = Politique de confidentialité
    .support = Signaler un problème
theme-chosen =
    .illustrated = Ton thème est **Illustré** : le jardin tout en fleurs.
    .pegs = Ton thème est **Pions** : vert, noir, rouge et jaune, sans fioritures.
    .contrast = Ton thème est **Contraste** : lisible avec tout daltonisme, et en niveaux de gris.
    .when = Toutes tes pelouses changeront au prochain appui.
    .text = Ton thème est **Texte** : pas d'images, et tout est décrit depuis la case de Tuft.

language =
    .own = Tes pelouses et tes messages privés sont dans la langue choisie ici.
    .shared = Les classements, duels, défis et publications du serveur sont dans la langue choisie ici. Les pelouses d'un membre restent dans la sienne.
    .own-default = Comme mon Discord
    .shared-default = Comme le serveur
    .menu = Langue
    .credit = Les traductions ont été écrites par un modèle d'IA, et aucun locuteur natif ne les a relues.

leaderboard =
    .empty = Personne n'y figure encore. Appuie sur Jouer, et la première place est à toi.
    .absent = { $who }, tu n'y figures pas encore.
    .own = Ton rang, { $who } : **n° { $rank }** · { $standing }
    .page = Page { $page } sur { $pages }
    .streak = Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
    .no-period = Le mode { $mode } n'a pas de classement pour cette période. Choisis parmi : { $periods }.
    .servers-only = Les classements sont propres aux serveurs qui m'ont ajouté : demande dans l'un d'eux. Ici, `/tuft stats` montre ton bilan.
    .was-empty = Personne n'y figurait.
    .rating = La cote grandit avec ta part de victoires, et avec les parties qui la confirment.
    .unrated = Par ordre de victoires, le temps de calculer les cotes.
    .runs = Seules tes { $runs } premières parties de la semaine comptent.
    .no-season = Pas de telle saison ici avec un classement { $mode }. Un admin peut en lancer une avec `/tuft-admin season`.
    .too-old = Le classement d'une semaine est gardé { $days } jours. Utilise `/tuft leaderboard` pour un plus récent.
    .barred = { $who }, un admin t'a fermé ce classement.
    .more = …et { $count } de plus
    .season-clash = `season` désigne une saison, et ne va donc pas avec cette `period`. Enlève l'un des deux.
    .which-season = Plusieurs saisons portent ce nom. Pour `season`, donne plutôt l'une de celles-ci : { $keys }.
season-news =
    .planned = Le { $date }, place à **{ $name }**.
    .running = Jusqu'au { $date }, c'est **{ $name }**.
    .won = **{ $name }**, c'est fini. Première place : { $winners }
    .unwon = **{ $name }**, c'est fini, et sans vainqueur.
menu =
    .contest = Mode
    .period = Période
legend =
    .rating = Cote · victoires/parties
    .wins = Victoires/parties · meilleure série
    .score = Points · niveau
    .puzzles = Résolues · essais · écart au par
    .flowers = Fleurs · niveaux
    .solution = Essais · tours
    .duel = Cote · gagnés–perdus–nuls
    .challenge = Pelouses gagnées/jouées · tours · temps
    .honours = Points · or–argent–bronze · participations
    .puzzle-rating = Cote · résolues/tentées
    .puzzle-streak = Record d'énigmes de suite
standing =
    .wins = **{ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }** en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } · meilleure série { $bestStreak } · cote { $rating }
    .score = **{ $score ->
        [one] { $score } point
       *[other] { $score } points
    }** · niveau { $level }
    .puzzles = **{ $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    }** · { $overPar ->
        [0] dans le par
       *[other] { $overPar } au-dessus du par
    } · { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } fleur
       *[other] { $flowers } fleurs
    }** · { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    }
    .solution = **{ $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }** · { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
    .duel = **Cote { $rating }** · { $wins ->
        [one] { $wins } gagné
       *[other] { $wins } gagnés
    }, { $losses ->
        [one] { $losses } perdu
       *[other] { $losses } perdus
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
    .challenge = **{ $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    } sur { $played }** · { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
    .honours = **Points : { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · participations : { $events }
    .puzzle-rating = **Cote { $rating }** · résolues : { $solved } sur { $tried }
    .puzzle-streak = **Meilleure série : { $best }**
stats =
    .server = { $who } sur ce serveur
    .dm = { $who } en MP et ailleurs
    .unplayed = pas encore joué
    .unsolved = rien de résolu pour l'instant
    .everywhere = Tous serveurs et MP confondus
    .rank = { $period ->
        [week] n° { $to } ici cette semaine
       *[all] n° { $to } ici au général
    }
    .streak = Série de { $wins }
    .runs = { $runs ->
        [one] { $runs } partie
       *[other] { $runs } parties
    }
    .days = Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } (record { $best })
    .only-yours = Ici, je ne montre que ton bilan. Demande sur un serveur qui m'a ajouté.

refusal =
    .gone = Cette partie n'est plus là : effacée, ou compostée après { $days } jours sans appui. Lances-en une autre avec `/tuft play`.
    .not-yours = Ici, c'est { $owner } qui joue. Il y a aussi une pelouse pour toi.
    .not-yours-shared = Tout le monde peut diriger, mais c'est { $owner } qui décide d'un indice ou d'un abandon. Il y a aussi une pelouse pour toi.
    .confined = Sur ce serveur, Last Tuft se joue dans { $channels }. Là-bas, `/tuft resume` ramène une de tes parties.
    .busy = { $holder } occupe la pelouse de ce salon. Elle se libère à la fin de sa partie, ou après { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } de pause.
    .busy-shared = Une partie collective a besoin d'un salon : redemande à ce moment-là, ou dans un autre.
    .too-old = Les quotidiennes ne remontent qu'à { $days } jours. Choisis-en une plus récente.
    .already-shared = Ce résultat est déjà partagé dans ce salon.
    .parked = Cette partie est remisée d'ici là, et rien n'est perdu.
    .unfinished = Tu as une partie en cours en mode { $mode }, au tour { $turn }.
    .one-unranked = Tu ne peux avoir qu'une partie non classée à la fois.
    .voided = Son classement a été vidé : l'abandonner ne coûte rien.
    .keeps-score = Si tu abandonnes, son score reste acquis.
    .is-a-loss = L'abandonner compte comme une défaite.
    .nothing-to-resume = Tu n'as pas de partie en cours ici. Sèmes-en une avec `/tuft play`.
    .out-of-tries = Tu as utilisé tes { $tries } essais du jour. La prochaine quotidienne arrive { $time }.
    .spoiler = Ce serait dévoiler la pelouse. Redemande quand la partie sera finie, et sa quotidienne ou son défi aussi.
    .no-coach = Ni indice ni analyse pour les niveaux des jardins et les pelouses tirées d'un code : ça pourrait fausser un classement. Utilise `/tuft play` sans `board`.
    .throttled = Ça fait plus de { $limit } nouvelles parties, indices, analyses et rediffusions en une minute. Réessaie dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }. Les coups ne sont jamais limités.
    .queue-full = Il y a la queue au cabanon pour les indices, analyses et rediffusions. Réessaie dans quelques secondes.
    .outdated = Je ne connais pas ce bouton ou cette commande. Tape `/tuft` pour voir ce qui existe, ou `/tuft resume` pour retrouver ta partie.
    .admins-only = C'est réservé aux membres qui ont la permission **Gérer le serveur**, sur leur serveur. Demande à l'un d'eux.
    .no-company = Il faut un salon où les autres voient mes messages. Ici, il n'y a que toi : demande sur un serveur ou dans un groupe qui autorise les applications.
    .embargoed = Cette pelouse se joue comme la quotidienne, un défi en cours ou une de tes parties classées : pas de répétition. Tu la joueras après.
    .join = { $holder } a lancé une partie pour tous dans ce salon. Appuie sur une de ses flèches pour participer.
    .barred = Un admin t'a fermé les compétitions de ce serveur. Tu peux toujours jouer en solo, hors classement.
    .not-open = Ce défi ouvre le { $time }. Rappuie sur Jouer à ce moment-là.
option =
    .integer = `{ $name }` doit être un nombre entier de { $min } à { $max }. Corrige et réessaie.
    .choice = `{ $name }` doit être l'un de ces choix : { $choices }. Corrige et réessaie.
    .text = `{ $name }` doit faire { $max } caractères au plus. Raccourcis et réessaie.
    .member = `{ $name }` doit être un membre. Choisis-en un dans la liste.
    .channel = `{ $name }` doit être un salon. Choisis-en un dans la liste.
    .not-with-mode = Le mode { $mode } a ses propres niveaux, et ne va donc pas avec { $options }. Retire cela, ou choisis classique ou carrière.
    .not-with-board = Un code `board` est une pelouse complète, aux règles du classique ou des jardins : il ne va donc pas avec { $options }. Retire l'un ou l'autre.
    .flag = `{ $name }` doit être True (vrai) ou False (faux). Choisis dans la liste.
    .not-private = Personne d'autre n'accède à une pelouse privée : `private` ne va donc pas avec `players`. Retire l'un des deux.
    .role = `{ $name }` doit être un rôle. Choisis-en un dans la liste.
    .file = `{ $name }` doit être un fichier. Joins-en un, et réessaie.
code =
    .character = Ce code de pelouse ne marche pas : la ligne { $row } contient `{ $character }`, qui ne veut rien dire.
    .zero = Ce code de pelouse ne marche pas : la ligne { $row } a un nombre qui commence par 0.
    .width = Ce code de pelouse ne marche pas : la ligne { $row } a { $width ->
        [1000] bien trop de cases
        [one] { $width } case
       *[other] { $width } cases
    }, et il en faut de { $min } à { $max }.
    .uneven = Ce code de pelouse ne marche pas : la ligne { $row } a { $width ->
        [1000] bien trop de cases
        [one] { $width } case
       *[other] { $width } cases
    }, et devrait en avoir { $expected } comme les autres.
    .height = Ce code de pelouse ne marche pas : il a { $height ->
        [one] { $height } ligne
       *[other] { $height } lignes
    }, et il en faut de { $min } à { $max }.
    .second-tuft = Ce code de pelouse ne marche pas : la ligne { $row } a un deuxième Tuft, or il ne reste que le dernier.
    .molehills = Ce code de pelouse ne marche pas : il faut deux taupinières, ou aucune.
    .no-tuft = Ce code de pelouse ne marche pas : Tuft n'est sur aucune ligne.
    .no-mower = Ce code de pelouse ne marche pas : aucune ligne n'a de tondeuse.
    .example = Un code ressemble à `m7/8/2r5/8/4@3/8/1x6/7m` : les lignes de haut en bas, avec un nombre pour les cases vides.
notice =
    .busy = Il y a foule au jardin, alors je n'ai rien fait. Rappuie dans un instant.
    .placeholder = Ça pousse…
    .cancelled = Annulé. Pas un brin n'a bougé.
    .failed = Un pépin dans mon cabanon : ça n'a peut-être pas été enregistré. Ta partie ne risque rien, réessaie dans un instant.
    .unshown = C'est fait et enregistré, mais je n'ai pas pu l'afficher ici. `/tuft resume` republie une de tes parties.
    .unreadable = Des données enregistrées dont j'ai besoin sont illisibles, alors je n'y ai pas touché. Préviens la personne qui héberge ce bot : son journal indique lesquelles.
    .also-resume = Tu peux aussi reprendre :
    .moved = La suite est dans un message plus récent.

post =
    .daily = Une pelouse toute fraîche t'attend. Tu as { $tries } essais.
    .yesterday = { $solvers ->
        [one] { $solvers } membre a résolu celle d'hier :
       *[other] { $solvers } membres ont résolu celle d'hier :
    }
    .week = Semaine du { $date }
    .season = { $name }, c'est fini
    .play-in = Joue-la avec `/tuft daily` dans { $channels }.
settings =
    .channels = Salons de jeu
    .no-channels = Tous. Pose une clôture avec `/tuft-admin channels`.
    .language = Langue des messages communs
    .no-language = Celle du serveur. Change-la avec `/tuft-admin language`.
    .season = Saison
    .no-season = Aucune. Lances-en une avec `/tuft-admin season`.
    .posts = Publications
    .no-posts = Désactivées. Choisis un salon avec `/tuft-admin posts`.
    .everything = La quotidienne et les podiums, dans { $channel }
    .announcements = La quotidienne, dans { $channel }
    .podiums = Les podiums, dans { $channel }
    .posts-gone = À l'arrêt : ce salon n'existe plus. Choisis-en un autre avec `/tuft-admin posts`.
    .posts-forbidden = À l'arrêt : je n'ai pas le droit d'y publier. Donne-moi **Voir le salon** et **Envoyer des messages**, puis relance `/tuft-admin posts`.
    .champion = Rôle de champion
    .no-champion = Désactivé. Choisis un rôle avec `/tuft-admin champion`.
    .of-week = { $role }, pour le vainqueur de chaque mode, chaque semaine
    .of-season = { $role }, pour le vainqueur de chaque mode, chaque saison
    .role-gone = À l'arrêt : ce rôle n'existe plus. Choisis-en un autre avec `/tuft-admin champion`.
    .role-forbidden = À l'arrêt : je n'ai pas le droit de l'attribuer. Il me faut **Gérer les rôles** et un rôle au-dessus, et mon propriétaire doit avoir l'A2F si le serveur l'exige. Relance ensuite `/tuft-admin champion`.
    .holders = Détenu par { $members }
    .away = Hors du serveur, le rôle attend leur retour : { $members }
    .barred = Exclus des compétitions
setup =
    .cannot-post = Je ne peux pas publier dans { $channel }. Donne-moi **Voir le salon** et **Envoyer des messages** là-bas, puis redemande.
    .manage-roles = Pour me faire attribuer un rôle, il te faut toi-même **Gérer les rôles**. Demande à quelqu'un qui a cette permission.
    .not-plain = { $role } ne peut pas servir de prix : ce rôle a des pouvoirs de modération, ou ne s'attribue pas. Crée un rôle tout simple, et choisis-le.
    .cannot-grant = Je ne peux pas attribuer { $role }. Dans les Rôles du serveur, donne **Gérer les rôles** au mien et glisse-le au-dessus. Puis redemande.
    .cannot-take = Je n'ai pas le droit de retirer { $role } : fais-le toi-même si quelqu'un l'a encore.
    .above-you = { $role } n'est pas en dessous de ton plus haut rôle : tu ne peux pas me le faire attribuer. Choisis-en un plus bas.
    .closed-thread = { $channel } est un fil privé ou verrouillé : tout le monde ne pourrait pas y voir ou y utiliser une publication. Choisis un salon ou un fil ouvert.
    .no-bot = Seules mes commandes ont été ajoutées à ce serveur, pas moi : je ne peux ni publier ni attribuer de rôle. Ajoute-moi avec [ce lien]({ $link }), puis redemande.
    .no-roles = Discord n'a pas voulu me donner les rôles de ce serveur, alors je n'ai rien changé. Réessaie dans un instant.
season-fault =
    .name = Une saison a besoin d'un `name` visible. Tapes-en un, et réessaie.
    .date = Je ne connais pas cette date. Écris-la en année-mois-jour, comme `{ $today }`.
    .modes = `modes` est une liste à prendre parmi : { $modes }. Corrige et réessaie.
    .one-at-a-time = Une saison est déjà en cours ou prévue. Mets-y fin d'abord, dans `/tuft-admin settings`.
    .in-the-past = Une saison ne peut pas commencer dans le passé. Nous sommes le `{ $today }`.
    .backwards = Cette saison finit avant de commencer. Change `end`, et réessaie.
    .too-long = Une saison doit finir d'ici { $days } jours. Change ses dates, et réessaie.
    .taken = Une saison passée a déjà ce `name`. Choisis-en un autre, avec l'année par exemple.
time-zone =
    .name = Fuseau des heures saisies
    .saved = ✅ Les heures saisies sont désormais lues dans le fuseau { $zone }. La quotidienne et les semaines commencent comme avant.
    .unknown = Je ne connais pas ce fuseau horaire. Tape une grande ville près de chez toi, comme `Berlin`, et choisis dans la liste.
    .echo = Début : { $time }. Les heures saisies sont lues dans le fuseau { $zone } ; un admin change cela avec `/tuft-admin time-zone`.
start-fault =
    .unknown = Je ne connais pas cette heure. Écris `start` comme `20:00`, `8pm`, `in 30m` ou `{ $example }`.
    .am-or-pm = Ça peut être le matin ou le soir. Écris plutôt `8pm`, `20:00` ou `08:00`.
    .year-first = Cette date peut commencer par le jour ou par le mois. Mets l'année en premier, comme `{ $example }`.
    .no-time = Il faut aussi une heure pour ce jour, comme `{ $example }`.
    .clocks-change = Le fuseau { $zone } change d'heure à ce moment-là : celle-ci arrive deux fois, ou jamais. Choisis-en une autre.
    .past = C'est déjà passé : { $time }, car les heures saisies sont lues dans le fuseau { $zone }. Pour un autre jour, écris `tomorrow 20:00`.
    .too-far = C'est dans plus de { $days } jours. Choisis un `start` plus proche.
check =
    .reply = Une réponse avec image
    .update = Une mise à jour avec image
    .edit = Une modification différée avec image
    .follow-up = Un message de suivi privé avec image
    .posts = Permissions pour les publications
    .role = Permissions pour le rôle de champion
    .pass = réussi
    .unset = non configuré, donc rien à vérifier
    .no-files = Discord a refusé l'image ({ $code }). Donne-moi **Joindre des fichiers** dans ce salon.
    .refused = Discord a refusé ({ $code }). Revérifie, et si ça persiste, envoie ceci à la personne qui héberge le bot.
    .heading = Vérification de Last Tuft sur Discord
    .go-on = Appuie sur Continuer pour l'étape suivante.
    .done = C'est tout. Rien de secret ici : ça peut aller dans un rapport de bug.
    .picture = Tu vois ça ? L'image marche.
export =
    .done = **{ $mode }** · membres : { $rows }
    .empty = Personne dans ce classement, donc rien à exporter. Essaie un autre `mode` ou une autre `period`.
    .refused = Je ne peux pas joindre le fichier ici. Donne-moi **Joindre des fichiers**, ou demande dans un autre salon.

forget =
    .question = Effacer tes parties, tes résultats, tes séries, ton nom et tes choix, sur tous les serveurs et en MP ? C'est irréversible.
    .done = J'ai tout oublié de toi. Seul reste ce qui garde le jeu équitable : le compte de tes essais, parties et duels, huit jours au plus, et toute exclusion par les admins d'un serveur.
admin =
    .anywhere = On peut jouer dans tous les salons. Pour poser une clôture, utilise `/tuft-admin channels add`.
    .confined = On ne peut jouer que dans { $channels }, fils compris.
    .full = La liste est pleine : retire un salon avant d'en ajouter un autre.
    .no-game-here = Aucune partie n'occupe ce salon. Pour en arrêter une remisée ou privée, indique son `member`.
    .no-game-of = { $who } n'a pas de partie en cours ici.
    .end-question = Arrêter la partie que joue { $who } ? Elle comptera comme un abandon.
    .ended = La partie est arrêtée.
    .was-over = Cette partie était déjà finie.
    .remove-question = Retirer tous les résultats obtenus par { $who } sur ce serveur ? C'est irréversible.
    .no-results = { $who } n'a aucun résultat ici : rien n'a été retiré.
    .removed = Les résultats obtenus par { $who } sont retirés.
    .reset-question = Vider le classement { $mode } de ce serveur, pour toutes les périodes ? C'est irréversible.
    .reset = Le classement { $mode } est vidé.
    .flowers-return = Mais les fleurs appartiennent au membre, et reviendront à sa prochaine visite des jardins ici.
    .voided = Les parties en cours dans ce mode continuent, non classées.
    .erase-question = Effacer toutes les parties, tous les résultats et tous les réglages de ce serveur ? C'est irréversible.
    .erased = Les parties, résultats et réglages de ce serveur sont effacés. Plus personne ne peut les voir, et les dernières traces disparaîtront d'ici quelques minutes.
    .seasons-stay = Les saisons gardent leurs classements.
    .challenge-question = Arrêter maintenant le défi de ce salon, avec les positions actuelles ?
    .season-question = Clore la saison maintenant ? Ses classements deviennent définitifs ou, si elle n'a pas commencé, elle est annulée. C'est irréversible.
    .challenge-ended = Le défi est terminé.
    .saved = ✅ Enregistré. Voici les réglages actuels du serveur.
    .stop-posts = Ne plus publier ? Ce qui aurait été publié entre-temps ne sera pas rattrapé.
    .stop-champion = Reprendre le rôle à ceux qui l'ont, et ne plus l'attribuer ?
    .bar-question = Exclure { $who } des classements, défis et duels de ce serveur ? Ses résultats sont masqués jusqu'à ce que tu utilises `/tuft-admin unbar`, et ses parties classées en cours continuent hors classement.
    .barred = { $who } ne peut plus concourir.
    .bars-full = Un serveur peut exclure { $most } membres au plus. Lève d'abord une exclusion avec `/tuft-admin unbar`.
    .unbarred = { $who } peut concourir à nouveau, et retrouve ses anciens résultats.
    .not-barred = Aucune exclusion ne vise { $who } : rien n'a changé.
    .season-cancelled = La saison est annulée.

offer =
    .daily = **La quotidienne** t'attend. Essais restants : { $left }.
    .own-duel = **Ton duel** t'attend.
    .open-duel = **{ $host }** cherche un duel dans { $channel }.
    .duel = **Un duel :** survis à une autre touffe.
    .lesson = **Ta prochaine leçon** prend une minute : { $level }.
    .level = **Ton prochain niveau des jardins :** { $level }.
    .puzzle = **Une énigme** à ta cote, { $rating }.
    .tournament-soon = **{ $name }** commence { $time }.
    .tournament-on = **{ $name }** est en cours.
    .workshop = **L'atelier :** crée ton propre niveau.
    .levels = **Niveaux** créés par les membres : { $count }.

puzzle =
    .within = Gagne d'ici le tour { $turns }.
    .left = Tours restants : { $turns }.
    .on-par = Résolue dans le par !
    .near-par = Résolue. Le par rapporte plus.
    .kept = Le pas qui faisait gagner : { $way }.
    .rating = Cote { $from } » { $to }.
    .streak-on = Série : { $solved }.
    .streak-over = La série s'arrête à { $solved }.
    .cost-rated = Ce sera un échec.
    .cost-streak = Ta série s'arrêtera.
    .curve = Cote des énigmes
    .weakest = Point faible : { $theme }
    .no-weakest = Trop tôt pour voir un point faible
    .in-streak = Série, énigme { $number }
    .rated = Coté · gagne d'ici le tour { $turns }
    .streak = Un échec, et c'est fini · gagne d'ici le tour { $turns }
    .practice = Non coté : seul le premier essai compte
    .finish-first = Celle-ci était encore en cours, elle passe donc d'abord. Redemande ton thème ensuite.
    .posted = { $who } pense que tu devrais tenter celle-ci. Elle est non cotée, et privée.
    .course = Derniers essais ({ $count }) : de { $from } à { $to }, au mieux { $best }
    .expired = Ta dernière énigme est restée en plan jusqu'à finir au compost : elle compte comme ratée.
    .help = Toute victoire jusqu'à { $near } au-dessus du par résout celle-ci. Un pas qui n'en laisse aucune est un **échec**, tout comme un indice. Seul le premier essai change ta cote, et une série s'arrête au premier échec.
    .too-late = Après ce pas, plus de victoire d'ici le tour { $turns }.

workshop =
    .name = Atelier
    .test = Ton test
    .column = Colonne { $column }
    .row = Choisis la case où poser la pièce
    .pieces = Pièces : { $count }
    .difficulty = difficulté { $difficulty }
    .grid = Saisis une grille, ou colle un code
    .grid-key = @ Tuft, m tondeuse, r rocher, . pelouse
    .level-name = Le nom de ton niveau
    .remixed = Cette pelouse est maintenant ton brouillon. Annuler ramène le précédent.
    .cropped = Un niveau fait { $side }×{ $side } au plus : voici donc la partie autour de Tuft. Annuler ramène ton brouillon.
    .published = Publié. Ton atelier a une pelouse neuve.
brush =
    .mower = Tondeuse
    .rock = Rocher
    .tuft = Tuft
    .wreck = Épave
    .strimmer = Rotofil
    .mud = Boue
    .molehill = Taupinière
    .gnome = Nain
    .lawn = Gomme
    .empty = vide
verdict =
    .first = Choisis une pièce, une colonne, puis une case. Commence par une tondeuse.
    .no-mower = Il faut une tondeuse.
    .molehills = Il faut une seconde taupinière.
    .none = Impossible à gagner. Déplace ou ajoute une pièce.
    .undecided = Le solveur n'a pas pu trancher.
    .win = Gagnable : par { $par }
    .test = Gagne-le une fois pour le publier.
    .publish = Tu l'as gagné : tu peux le publier.
    .live = Pas de verdict : il se joue comme une pelouse où un résultat est en jeu.
    .busy = Le solveur est occupé. Choisis une colonne pour redemander.
grid-fault =
    .character = La ligne { $row } contient { $character }, qui ne veut rien dire.
    .zero = La ligne { $row } a un nombre qui commence par 0. Pour une taupinière, écris `o`.
    .width = La ligne { $row } fait { $width } de large, et un niveau demande de { $min } à { $max }.
    .uneven = La ligne { $row } fait { $width } de large, et devrait faire { $expected } comme les autres.
    .height = La grille fait { $height } de haut, et un niveau demande de { $min } à { $max }.
    .second-tuft = La ligne { $row } a un deuxième Tuft. Garde un seul `@`.
    .molehills = La ligne { $row } a une taupinière esseulée. Un niveau en a deux, ou aucune.
    .no-tuft = Tuft n'est pas dans la grille. Mets-y un `@`.
    .no-mower = La grille n'a pas de tondeuse. Mets-y un `m`.
    .kept = Ton texte est gardé pour un autre essai.

level-list =
    .new = Nouveaux
    .liked = Appréciés
    .hard = Difficiles
    .unbeaten = Invaincus
    .mine = Les miens
    .pending = À valider
    .reported = Signalés
shared-level =
    .by = Créé par { $who }
    .imported = Importé
    .counts = parties : { $plays } · victoires : { $wins } · j'aime : { $likes }
    .first = Première victoire dans le par : { $who }
    .beaten-by = Dernières victoires : { $list }
    .author = On le doit à { $who }. `/tuft-admin workshop` permet d'exclure cette personne.
    .pending = Il paraîtra quand un admin l'aura validé.
    .reports = Signalements : { $reports }. Valider les efface.
    .none = Pas encore de niveau ici.
    .pick = Choisis un niveau
    .challenge = Choisis jusqu'à { $most } niveaux. Le salon aura ensuite { $minutes } minutes pour les jouer, un essai chacun.
    .ask-report = Signaler **{ $name }** aux admins de ce serveur ? On ne leur dit pas de qui ça vient.
    .reported = Merci. Les admins le trouveront parmi les niveaux signalés.
    .ask-remove = Retirer **{ $name }** pour tout le monde ? C'est irréversible.
    .removed = Ce niveau a été retiré.
no-level =
    .off = Les admins ont fermé l'atelier sur ce serveur. `/tuft puzzle` est toujours ouvert.
    .servers-only = Les niveaux se publient sur un serveur, et c'est là qu'on les trouve. Utilise ceci sur un serveur qui a le bot.
    .gone = Ce niveau n'est plus dans la liste. Trouves-en un autre avec `/tuft levels`.
    .unwon = Gagne ton niveau une fois avec **Tester**, tel qu'il est maintenant, puis publie-le.
    .name = Un niveau a besoin d'un nom visible, de { $nameLength } caractères au plus. Rappuie sur Publier.
    .barred = Un admin t'a interdit de publier ici. Tu peux toujours créer des niveaux et en jouer.
    .too-many = Tu as { $aMember } niveaux ici, et c'est le maximum. Retires-en un d'abord, sous « Les miens » dans `/tuft levels`.
    .full = Ce serveur a { $aServer } niveaux, et c'est le maximum. Demande à un admin d'en retirer.
    .twin = Ce serveur a déjà cette même pelouse. Change quelque chose, et teste à nouveau.
    .live = Un résultat est en jeu sur ce niveau en ce moment. Réessaie quand ce sera fini.
    .overflow = Ça ferait plus de { $aServer } niveaux : rien n'a été importé. Retire des lignes du fichier.

workshop-admin =
    .counts = niveaux : { $levels } · à valider : { $pending } · signalés : { $reported }
    .barred = Publication interdite à : { $list }
    .imported = Niveaux importés : { $added }. Déjà là : { $known }.
    .exported = Niveaux : { $levels }. Le fichier ne nomme aucun membre. Importe-le avec `/tuft-admin workshop`.
file-fault =
    .size = Ce fichier dépasse { $megabytes } Mo. Joins-en un exporté ici, ou découpe-le.
    .columns = La ligne { $line } doit nommer les colonnes `name`, `board` et `win`.
    .csv = La ligne { $line } n'est pas du CSV comme le reste. Vérifie ses guillemets et ses virgules.
    .name = La ligne { $line } a besoin d'un `name` de 1 à { $nameLength } caractères.
    .encoding = La ligne { $line } a des lettres que je ne sais pas lire. Enregistre le fichier en CSV UTF-8.
    .board = À la ligne { $line }, `board` n'est pas un code de pelouse de { $side }×{ $side } au plus.
    .win = À la ligne { $line }, `win` ne gagne pas sa pelouse en { $turns } tours au plus.
    .difficulty = À la ligne { $line }, `difficulty` n'est pas un nombre entier inférieur à 1000.
    .nothing = Rien n'a été importé.
