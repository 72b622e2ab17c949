### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Haz que las segadoras robot choquen entre sí
tuft-admin = Cuida de Last Tuft en este servidor
tuft-play = Empieza una partida en este canal
    .mode = Clásico es rápido; cantera, grande y siempre ganable; campaña tiene niveles; jardines, puzles
    .size = Casillas por lado (partida amistosa)
    .rocks = Rocas, en porcentaje del césped (partida amistosa)
    .mowers = Segadoras, en porcentaje del césped (partida amistosa)
    .board = Un código de tablero, como m7/8/2r5/8/4@3/8/1x6/7m (partida amistosa)
    .players = Quién mueve: tú, quien pulse primero o una votación (solo clasifica si juegas a solas)
    .private = Juega donde nadie más lo vea (clasifica igual)
tuft-gardens = Cinco lecciones breves y cuarenta puzles, en privado
tuft-daily = El puzle de hoy: un mismo césped para todos, tres intentos, en privado
tuft-challenge = Desafía a este canal: los mismos tableros ocultos para todos, un intento en cada uno
    .boards = Cuántos, de 1 a 5 (por defecto, 3)
    .minutes = Cuánto dura (por defecto, 10)
    .name = Cómo se llama
    .start = Cuándo empieza, como 20:00, 8pm o "in 30m" (por defecto, ahora)
tuft-duel = Duelo en un mismo césped: contra un miembro, quien acepte o el bot
    .member = A quién invitar (por defecto, a cualquiera)
    .bot = Juega contra el bot, con esta dificultad (sin rating)
    .clock = El tiempo para cada paso (por defecto, 2 minutos)
tuft-tournament = Mira cómo vas en el torneo de este servidor y abre tu encuentro
tuft-resume = Trae aquí tu partida pendiente
tuft-leaderboard = La mejor hierba de este servidor
    .mode = Por defecto, clásico
    .period = Por defecto, esta semana; en el diario, hoy
    .by = En clásico y cantera: por defecto, por rating
tuft-stats = El historial de cada modo, con rachas y puestos
    .member = El tuyo, si no nombras a nadie
tuft-theme = Elige cómo se ve tu césped, o que se describa para un lector de pantalla
tuft-language = Elige el idioma de tus tableros y mensajes privados
tuft-help = Cómo evitar que te sieguen, y a qué jugar ahora
tuft-forget-me = Borra todo lo que Last Tuft guarda sobre ti, en todos los servidores
tuft-admin-settings = Mira qué está activado en este servidor y qué dejó de funcionar
tuft-admin-season = Empieza una temporada con nombre y rankings propios
    .name = Cómo se llama
    .start = Su primer día, como año-mes-día (por defecto, hoy)
    .end = Su último día, como año-mes-día (por defecto, a las cuatro semanas)
    .modes = Por ejemplo, "clásico, diario" (por defecto, todos los que tienen temporadas)
tuft-admin-tournament = Organiza un torneo de duelos en este canal. Funciona solo
    .name = Cómo se llama
    .format = Por defecto, eliminatoria
    .start = Como 20:00, 8pm o "in 45m" (por defecto, en 30 minutos)
    .clock = El tiempo para cada paso (por defecto, 30 segundos; en una liga, 2 minutos)
    .weekly = Repítelo cada semana
tuft-admin-posts = Elige un canal para el anuncio del diario y los podios de semana y temporada
    .channel = Dónde puedo publicar por mi cuenta
    .what = Por defecto, todo
tuft-admin-champion = Elige un rol para quien gane cada modo, cada semana o temporada
    .role = Un rol sin poderes, por debajo del mío
    .of = Por defecto, cada semana
tuft-admin-export = Descarga un ranking para una hoja de cálculo
    .mode = Por defecto, clásico
    .period = Por defecto, esta semana; en el diario, hoy
    .season = El nombre de una temporada anterior
tuft-admin-language = Elige el idioma de los mensajes que aquí ven todos
tuft-admin-time-zone = Elige la zona horaria en la que se leen las horas de inicio escritas
    .zone = Una ciudad, como Berlin o America/New_York
tuft-admin-channels = Limita las partidas a ciertos canales, o mira cuáles son
    .add = Un canal que permitir
    .remove = Un canal que quitar de la lista
tuft-admin-end-game = Termina la partida o el desafío de este canal, o la partida de un miembro
    .member = De quién es la partida, si no es la de este canal
tuft-admin-remove-results = Quita a un miembro de los rankings de este servidor
    .member = De quién son los resultados
tuft-admin-bar = Veta a un miembro en los rankings, desafíos y duelos de este servidor
    .member = A quién vetar
tuft-admin-unbar = Deja que un miembro vetado vuelva a competir
    .member = A quién readmitir
tuft-admin-check = Comprueba que mis mensajes, imágenes, publicaciones y rol funcionan aquí
tuft-admin-reset-leaderboard = Vacía el ranking de un modo, en todos los periodos
    .mode = Qué ranking
tuft-admin-erase-server = Borra todo lo que Last Tuft guarda sobre este servidor
tuft-puzzle = Un puzle con rating a tu medida, en privado. Siempre hay otro
    .theme = La idea en la que se basa (por defecto, se van turnando)
    .streak = Empieza por lo fácil y sigue hasta tu primer fallo
tuft-workshop = Crea tu propio nivel y publícalo en este servidor
tuft-levels = Explora y juega los niveles creados por los miembros
    .name = Parte del nombre de un nivel
tuft-admin-workshop = Revisa, exporta o importa niveles de los miembros, o decide quién puede publicarlos
    .mode = Si los niveles aparecen al instante, tras tu aprobación, o no se pueden crear
    .bar = Un miembro que ya no podrá publicar
    .unbar = Un miembro que podrá volver a publicar
    .import = Un archivo de niveles exportado de un servidor
choice =
    .classic = clásico
    .quarry = cantera
    .daily = diario
    .campaign = campaña
    .gardens = jardines
    .today = hoy
    .week = semana
    .all = histórico
    .me = yo
    .everyone = todos
    .duel = duelo
    .yesterday = ayer
    .last-week = semana pasada
    .season = temporada
    .rating = rating
    .wins = victorias
    .vote = votación
    .easy = fácil
    .medium = medio
    .hard = difícil
    .everything = todo
    .announcements = anuncios
    .podiums = podios
    .challenge = desafío
    .expert = experto
    .fast = 30 segundos
    .slow = 2 minutos
    .tournament = torneo
    .knockout = eliminatoria
    .swiss = suizo
    .league = liga
    .puzzles = puzles
    .streak = racha de puzles
    .plain = básico
    .pushing = empujar
    .mud = barro
    .molehills = toperas
    .gnomes = gnomos
    .strimmers = desbrozadoras
    .open = abierto
    .approval = con aprobación
    .off = cerrado

language-name = Español
mode =
    .classic = Clásico
    .quarry = Cantera
    .daily = Diario
    .campaign = Campaña
    .gardens = Jardines
    .duel = Duelos
    .challenge = Desafíos
    .tournament = Torneos
    .puzzles = Puzles
    .streak = Racha de puzles
period =
    .today = Hoy
    .week = Esta semana
    .all = Histórico
    .yesterday = Ayer
    .last-week = Semana pasada
theme =
    .illustrated = Ilustrado
    .pegs = Fichas
    .contrast = Contraste
    .text = Texto (lector de pantalla)
permission =
    .ViewChannel = Ver canal
    .SendMessages = Enviar mensajes
    .AttachFiles = Adjuntar archivos
    .CreatePublicThreads = Crear hilos públicos
    .SendMessagesInThreads = Enviar mensajes en hilos
    .ReadMessageHistory = Leer el historial de mensajes
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Jugar
    .play-again = Otra partida
    .play-privately = Jugar en privado
    .play-quarry = Jugar cantera
    .play-daily = Jugar el diario
    .todays-daily = Diario de hoy
    .try-again = Reintentar
    .teleport = Volar · riesgo { NUMBER($risk, maximumFractionDigits: 0) }%
    .safe-teleport = Seguro ×{ $count }
    .sprinkler = Aspersor
    .take-root = Enraizar
    .hint = Pista
    .hint-sure = Sí, una pista
    .give-up = Rendirse
    .give-up-sure = Sí, me rindo
    .take-root-sure = Sí, enraizar
    .keep-playing = Seguir jugando
    .play-on = Avanzar
    .next-level = Seguir
    .fair = Reparto justo
    .undo = Deshacer
    .restart = Reiniciar
    .map = Mapa
    .lessons = Lecciones
    .play-level = Jugar: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Mi historial
    .practice = Practicar
    .past = Otros días
    .earlier = Anteriores
    .later = Posteriores
    .solution = Mejor solución
    .help = Ayuda
    .leaderboard = Ranking
    .review = Análisis
    .review-mine = Analizar mi intento
    .replay = Repetición
    .copy = Probar tablero
    .share = Compartir
    .previous = Anterior
    .next = Siguiente
    .resume = Retomarla
    .resume-privately = Retomarla en privado
    .resume-unranked = { $mode } (amistosa)
    .go-private = Seguir en privado
    .start-anew = Rendirse y empezar otra
    .cancel = Cancelar
    .erase = Borrar todo
    .anywhere = Permitir todos los canales
    .end-ranked = Terminar { $mode } (ranking)
    .end-unranked = Terminar { $mode } (amistosa)
    .remove = Quitarlos
    .reset = Vaciarlo
    .by-wins = Por victorias
    .by-rating = Por rating
    .challenge = Desafío
    .post-challenge = Publicar desafío
    .standings = Posiciones
    .next-board = Siguiente tablero
    .end-challenge = Terminar desafío
    .accept = Aceptar
    .decline = Rechazar
    .withdraw = Retirar
    .next-round = Otra ronda
    .resign = Abandonar
    .resign-sure = Sí, abandono
    .rematch = Revancha
    .bring = Ver mi duelo
    .stop-posts = Dejar de publicar
    .stop-champion = Retirar el rol
    .end-season = Terminar temporada
    .end-season-sure = Sí, terminarla
    .duel-bot = Retar al bot
    .find-opponent = Buscar rival
    .more = Más
    .back = Volver
    .play-classic = Jugar Clásico
    .stop-posts-sure = Sí, detenerlas
    .stop-champion-sure = Sí, retirarlo
    .bar = Vetar
    .go-on = Seguir
    .cancel-season = Cancelar la temporada
    .event = Torneo
    .join = Unirse
    .check-in = Confirmar
    .leave = Salir
    .ready = Todo listo
    .my-match = Mi encuentro
    .manage = Gestionar
    .csv = CSV
    .sure = Sí, hazlo
    .home = Inicio
    .rules = Reglas
    .remix = Versionar
    .next-puzzle = Otro puzle
    .new-streak = Otra racha
    .post-puzzle = Compartir
    .size = Tamaño
    .clear = Vaciar
    .type = Escribir
    .test = Probar
    .publish = Publicar
    .editor = Editor
    .level = Detalles
    .levels = Niveles
    .make-level = Crear uno
    .like = Me gusta
    .unlike = Ya no gusta
    .post-level = Compartir
    .report = Denunciar
    .approve = Aprobar
    .remove-level = Quitar
    .export = Exportar
    .yes = Sí
tournament-order =
    .start = Empezar ya
    .pause = Pausar
    .resume = Reanudar
    .cancel = Cancelarlo
    .remove = Quitar a alguien
    .award = Revocar un resultado

title =
    .everyone = { $owner } y compañía
    .par = Par { $par }
    .try = Intento { $attempt } de { $tries }
    .score = Puntos: { $score }
    .board = Tablero { $number } de { $of }
    .vote = { $owner } y quienes votan
    .puzzle = Puzle
opening =
    .classic = Las segadoras te vieron. Hazlas chocar.
    .quarry = Muchas segadoras. Por suerte, hay rocas.
    .daily = Destrúyelas todas. Hoy no se vuela.
    .campaign = Despeja el césped, nivel tras nivel.
    .gardens = Destrúyelas todas, y cuanto antes.
deed =
    .nw = { $who } subió a la izquierda.
    .n = { $who } subió.
    .ne = { $who } subió a la derecha.
    .w = { $who } fue a la izquierda.
    .wait = { $who } esperó.
    .e = { $who } fue a la derecha.
    .sw = { $who } bajó a la izquierda.
    .s = { $who } bajó.
    .se = { $who } bajó a la derecha.
    .teleport = { $who } voló en un diente de león.
    .safe-teleport = { $who } voló a un lugar seguro.
    .sprinkler = { $who } abrió el aspersor.
    .take-root = { $who } echó raíces.
way =
    .nw = arriba izquierda
    .n = arriba
    .ne = arriba derecha
    .w = izquierda
    .wait = esperar
    .e = derecha
    .sw = abajo izquierda
    .s = abajo
    .se = abajo derecha
    .teleport = volar
    .safe-teleport = vuelo seguro
    .sprinkler = aspersor
    .take-root = enraizar
    .play-on = avanzar
event =
    .points = +{ $points }
    .cleared = ¡{ $who } lo logró! +{ $points } Al nivel { $level }.
    .trapped = No hay paso seguro.
    .hint = ¿Quieres una pista?
    .give-up = ¿Te rindes?
    .take-root = ¿Enraizar y esperar hasta el final?
hint =
    .win = Pista: { $arrow } gana en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .none = Pista: solo con pasos ya no se gana.
    .undecided = Pista: con tanta maleza, no lo veo claro.
ending =
    .won = ¡**Tuft sigue en pie** tras { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }!
    .won-par = ¡**Tuft en pie** tras { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, { $over ->
        [0] en el par
       *[other] { $over } sobre par
    }!
    .mown = **Segado** en el turno { $turn }. Ya crecerá.
    .mown-campaign = **Segado** en el nivel { $level }. Ya crecerá.
    .cornered = **Segado**: sin paso seguro en el turno { $turn }.
    .last-move = Última jugada: { $who }
stopped =
    .gave-up = Partida abandonada
    .replaced = Sustituida por otra partida
    .admin = Terminada por un admin
    .day-over = Se acabó el día
    .time-up = Se acabó el tiempo
    .missed = Puzle fallado
news =
    .best = Nuevo récord personal
    .run = { $wins ->
        [1] Primera victoria
       *[other] Nuevo récord: { $wins } victorias seguidas
    }
    .streak = Racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
    .rank = { $period ->
        [today] #{ $to } hoy
        [challenge] #{ $to } por ahora
        [week] #{ $to } esta semana
       *[all] #{ $to } histórico
    }
    .past-rank = { $period ->
        [week] #{ $to } en la semana del { $date }
       *[today] #{ $to } el { $date }
    }
    .opened = ¡Se abre { $garden }!
    .rise = { $period ->
        [week] Del #{ $from } al #{ $to } esta semana
       *[all] Del #{ $from } al #{ $to } histórico
    }
cost =
    .try = Gasta este intento.
    .nothing = Total, es una partida amistosa.
    .score = Conservas tus puntos.
    .loss = Cuenta como derrota.
    .displaces = Tu amistosa termina.
    .unranked = Sigues en amistosa.
    .board = Pierdes este tablero.
footer =
    .next-daily = Próximo diario { $time }
    .new-daily = Te espera un nuevo diario.
    .spent = No quedan intentos.
    .level = Deshacer y Reiniciar son gratis
    .ranked = Cuenta para el ranking
    .voided = Amistosa: un admin vació su ranking
    .hinted = Amistosa: con pista
    .dm = Amistosa: aquí no hay ranking
    .shared = Amistosa: controles compartidos
    .copy = Amistosa: es una copia
    .custom = Amistosa: tablero a medida
    .fair = reparto justo
    .unproved = sin victoria comprobada
    .extra = Fuera del ranking semanal: ya van sus { $runs } partidas
    .challenge = Un intento · termina { $time }
    .late = Fuera del ranking semanal: empezó antes
    .barred = Amistosa: veto de un admin

strip =
    .turn = Turno { $turn }
    .par = Turno { $turn } · Par { $par }
    .before = Antes del turno { $turn }
    .example = Ejemplo
    .advice = ¡Hazlas chocar!
    .coming = { $left ->
        [one] Viene { $left } segadora
       *[other] Vienen { $left } segadoras
    }
    .left = { $left ->
        [one] Queda { $left } segadora
       *[other] Quedan { $left } segadoras
    }
    .wrecked = { $wrecked } menos, { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }
    .won = ¡Ni una hoja menos!
    .cleared = ¡Nivel { $level } superado!
    .mown = ¡Segado!
    .cornered = Segado: sin salida
    .slip = La estrella aún ganaba
    .campaign = Nivel { $level } · Turno { $turn } · { $score } pts

question =
    .hint = ¿Te soplo una jugada?
    .give-up = ¿Te rindes?
    .take-root = Con raíces, Tuft no se mueve hasta el fin del nivel. Si llega una segadora, adiós partida.
story =
    .sprinkler = Las mojadas se fundieron; las demás siguieron.
    .pushed = Tuft empujó chatarra.
    .crushed = Tuft aplastó una segadora con chatarra.
    .burrowed = Entra por una topera y sale por otra.
    .gnome = Una segadora rompió un gnomo y siguió.
    .mud = En el barro, una segadora pierde un paso.
    .safe = Enraizar te dio { $count ->
        [one] un vuelo Seguro
       *[other] { $count } vuelos Seguros
    }.
    .points = +{ $points }: { $reasons }.
    .mowers = { $count ->
        [one] { $count } segadora
       *[other] { $count } segadoras
    } a { $each }
    .strimmers = { $count ->
        [one] { $count } desbrozadora
       *[other] { $count } desbrozadoras
    } a { $each }
    .bonus = { $bonus } por el nivel
cause =
    .wreck = Ahí había chatarra, y la chatarra es mortal.
    .no-push = Ahí había chatarra. En este modo no se empuja, y es mortal.
    .mower = En esa casilla ya había una segadora.
    .reach = Una segadora estaba a un paso, y lo dio.
    .strimmer = Una desbrozadora llegó con su segundo paso.
    .rooted = Una segadora se coló.
idea =
    .lessons-1 = Cada segadora va directa hacia ti. Ponte donde las dos quieran la misma casilla, y chocarán.
    .lessons-2 = Las segadoras van hacia ti, haya roca o no. Mantén la roca entre la segadora y tú.
    .lessons-3 = Pon la roca en su camino. Aquí los pasos mortales están desactivados, pero en Clásico no.
    .lessons-4 = La chatarra también para a las segadoras. Mantenla entre una segadora y tú.
    .lessons-5 = Mantén la chatarra entre una segadora y tú. Se empuja en algunos modos, como los jardines y la campaña.
tip =
    .opening = Cada segadora va directa hacia Tuft. Hazlas chocar y no pises las casillas a rayas.
    .first = Haz chocar las segadoras y no pises las rayas. ¿Primera vez? Aprende en minutos con Lecciones.
    .astray = Así ya no se gana. Deshacer es gratis.
    .puzzle = Destrúyelas todas, sin volar.
    .daily = Intento { $attempt } de { $tries }. Destrúyelas todas, sin volar. El par es la victoria más corta posible.
    .past = Se puede ganar en { $par ->
        [one] { $par } turno
       *[other] { $par } turnos
    }. Un diario pasado no clasifica.
    .campaign = Destrúyelas todas para pasar de nivel. Las herramientas se encienden si sirven. Ayuda está en Más.
    .take-root = ¿Ganas con solo esperar? Enraizar paga el doble, y un vuelo Seguro por cada { $kills } segadoras.
    .strimmers = La flecha es una desbrozadora. Da dos pasos por turno y vale el doble.
    .sprinkler = El Aspersor fundiría a las de al lado.
    .push = Empuja la chatarra con un paso.
    .trapped = No hay paso seguro. Vuela, y suerte.
    .trapped-tools = No hay paso seguro. Usa una herramienta activa, o vuela.
    .hopeless-fair = No hay primer paso seguro. Arriésgate a volar o pide un reparto justo.
    .held = Lo siguiente pareció un doble toque. Si iba en serio, pulsa otra vez.
    .hint = Ve hacia la estrella: gana en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .teleport = Con pasos ya no se gana. Vuela, con un { $risk }% de riesgo. Esta pista fue gratis.
    .free = Pista gratis.
    .undo = Todo paso acaba en siega. Deshacer es gratis.
    .flowers = { $flowers ->
        [3] Tres flores: hiciste el par.
        [2] Dos flores. Gana en { $par } para las tres.
       *[1] Una flor. Gana en { $par } para las tres.
    }
    .tries-left = { $left ->
        [one] Hoy queda un intento.
       *[other] Hoy quedan { $left } intentos.
    }
    .tomorrow = Mañana habrá otro diario.
    .lessons-1 = Eres la hierba. Si das un paso, las segadoras también. Baja: que las dos quieran la misma casilla.
    .lessons-2 = Las segadoras van hacia ti, haya roca o no. Quédate detrás: pulsa el reloj de arena para esperar.
    .lessons-3 = Las rayas son siega. Sus flechas se apagan aquí, pero no en Clásico. Rodea la roca hacia su derecha.
    .lessons-4 = Un choque deja chatarra, que también para a las segadoras. Provoca uno y escóndete detrás.
    .lessons-5 = Empuja la chatarra sobre la segadora de detrás y escóndete. En Clásico no se mueve, y es mortal.
    .lawn = La chatarra se empuja con un paso. Las rocas, no.
    .bog = En el barro, una segadora pierde un paso.
    .meadow = Pisa una topera para salir por la otra.
    .corner = Las segadoras van al más cercano, Tuft o gnomo. Un gnomo frena a Tuft.
    .challenge = Tablero { $number } de { $of }, un intento. Destrúyelas todas, sin volar. A menos turnos, mejor puesto.
    .last-board = Era tu último tablero. Mira cómo te fue en Posiciones.
    .classic = Haz chocar las segadoras. Las flechas rojas funcionan, y matan. La chatarra también: aquí no se empuja.
    .no-push = Aquí la chatarra es mortal, y no se empuja.
    .to-classic = ¿Pasamos a Clásico? Allí las flechas mortales son rojas y funcionan, y la chatarra también mata.
    .hint-wait = Espera donde estás: gana en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .hint-sprinkler = Enciende el Aspersor: gana en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .use-safe = No hay victoria segura. Usa Seguro: te deja fuera de su alcance. Esta pista fue gratis.
    .use-sprinkler = No hay victoria segura. Usa el Aspersor antes de arriesgarte a volar. Esta pista fue gratis.
    .past-daily = El diario del { $date }. Destrúyelas todas, sin volar. No cuenta para el ranking.
    .darts = La flecha es una desbrozadora. Da dos pasos por turno.
    .test = Gana tu nivel una vez y podrás publicarlo.
    .tested = Funciona. Ya puedes publicarlo.
    .too-long = Un nivel debe ganarse en { $turns } turnos como máximo. Busca un camino más corto.

by-ear =
    .opening = Cada segadora va directa hacia Tuft. Hazlas chocar y da solo pasos seguros.
    .first = Haz chocar las segadoras y da solo pasos seguros. ¿Primera vez? Aprende en minutos con Lecciones.
    .lessons-2 = Las segadoras van hacia ti, haya roca o no. Quédate detrás: pulsa esperar.
    .lessons-3 = Los pasos en los que te segarían se desactivan aquí, pero no en Clásico. Rodea la roca hacia su derecha.
    .classic = Haz chocar las segadoras. Un paso llamado mortal funciona, y lo es. La chatarra también: aquí no se empuja.
    .to-classic = ¿Pasamos a Clásico? Allí los pasos mortales no se desactivan, y la chatarra también mata.
    .hint = Da el paso de la pista: gana en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .slip = Un paso aún ganaba
    .rules = **Eres Tuft**, el último mechón de hierba. En cada turno, todas las segadoras robot van directas a ti. Las que chocan entre sí, con chatarra o con una roca quedan destruidas. **Destrúyelas todas** y da solo pasos seguros.
    .buttons = **Esperar** pasa un turno. **Avanzar** hace las jugadas obvias.
    .fatal-on = Un paso llamado **mortal** se puede dar, y pierde la partida.
    .mowers = Cada segadora persigue al mechón más cercano, pero siega a cualquiera. Un choque suma para el mechón perseguido.
    .marks = Una segadora nueva se anuncia { $warning } pasos antes de entrar, y siega a quien esté ahí.

garden =
    .lessons = Lecciones
    .lawn = El Patio
    .bog = El Barrizal
    .meadow = Prado Topo
    .corner = Rincón Gnomo
map =
    .flowers = { $flowers } de { $most } flores
    .locked = Se abre al ganar { $wins } en { $garden }.
    .scoring = 🌼 por ganar · 🌼🌼 hasta { $near } turnos sobre par · 🌼🌼🌼 en el par, el mínimo de turnos para ganar
    .done = Todas las flores son tuyas. Las segadoras van de vuelta a la tienda.
level =
    .lessons-1 = Dos por una
    .lessons-2 = Quien espera…
    .lessons-3 = Mira dónde pisas
    .lessons-4 = Hierro viejo
    .lessons-5 = Un empujoncito
    .lawn-1 = Primeros brotes
    .lawn-2 = A codazos
    .lawn-3 = Contra el seto
    .lawn-4 = La carretilla
    .lawn-5 = Menos da una piedra
    .lawn-6 = No pisar el césped
    .lawn-7 = Peso pesado
    .lawn-8 = Marcha atrás
    .lawn-9 = Hora de la siega
    .lawn-10 = Mala hierba no muere
    .bog-1 = Pies mojados
    .bog-2 = Tierra blanda
    .bog-3 = Ponerse las botas
    .bog-4 = Patinazo
    .bog-5 = Llueve sobre mojado
    .bog-6 = Al agua, patos
    .bog-7 = Carril lento
    .bog-8 = Chof, chof
    .bog-9 = Lodo o nada
    .bog-10 = Lodo queda en casa
    .meadow-1 = Planta baja
    .meadow-2 = Visto y no visto
    .meadow-3 = Puerta trasera
    .meadow-4 = Trágame, tierra
    .meadow-5 = ¡Cucú!
    .meadow-6 = Ida y vuelta
    .meadow-7 = Metro a metro
    .meadow-8 = Topografía
    .meadow-9 = Luz al final del túnel
    .meadow-10 = Topo tiene su fin
    .corner-1 = Todo por el césped
    .corner-2 = Señuelo
    .corner-3 = Morder el anzuelo
    .corner-4 = Gorro en punta
    .corner-5 = ¿Yeso es todo?
    .corner-6 = Doble de acción
    .corner-7 = Gnomo de guardia
    .corner-8 = Los platos rotos
    .corner-9 = Fiesta en el jardín
    .corner-10 = Ser o gnomo ser

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Segadoras: { $squares }.
    .wrecks = Chatarra: { $squares }.
    .rocks = Rocas: { $squares }.
    .strimmers = Desbrozadoras: { $squares }.
    .mud = Barro: { $squares }.
    .molehills = Toperas: { $squares }.
    .gnomes = Gnomos: { $squares }.
    .stuck = Atascadas por un paso: { $squares }.
    .mistake = La mala jugada acabó en { $square }.
    .deadly = Mortales: { $squares }.
    .none = nada
    .more = { $squares } y { $count } más
    .came = Vino de { $square }.
    .teleported = Voló desde { $square }.
    .advice = La pista señala { $square }.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = Persiguen a Sedge: { $squares }.
    .arrival = { $square } en { $steps }
    .from-hedge = Entran por el seto: { $squares }.
    .from-tuft = Enviadas por Tuft: { $squares }.
    .from-rival = Enviadas por Sedge: { $squares }.
    .chart = { $title }. El texto de arriba da los mismos datos.
letters =
    .key = `@` Tuft, `m` segadora, `f` desbrozadora, `x` chatarra, `r` roca.
    .gardens = `u` barro, `o` topera, `g` gnomo.
    .stuck = `M` está atascada por un paso.
    .advice = `*` ({ $square }) mantiene la victoria.
    .mistake = `!` ({ $square }) la echó a perder.
    .refused = Discord rechaza mis imágenes aquí, así que el tablero va en letras.
    .forbidden = Para ver imágenes, un admin debe darme aquí el permiso **Adjuntar archivos**.
    .duel = `&` Sedge, `w` una segadora que persigue a Sedge.
    .advice-here = Esperar mantiene la victoria.
    .mistake-here = Esperar la echó a perder.
    .arrivals = Una cifra indica los pasos que faltan para que entre ahí una segadora.

spoken =
    .safe = Pasos seguros: { $list }.
    .threats = Amenazas: { $list }.
    .rival = El otro mechón: { $list }.
    .rivals = Persiguen al otro mechón: { $list }.
    .side = **Para { $who }.** Rondas: tú { $rounds }, rival { $theirRounds }. Choques: tú { $crashes }, rival { $theirCrashes }.
    .ground = En el césped: { $list }.
    .room = Espacio hasta el seto: { $list }.
    .advice = El paso de la pista: { $list }.
    .mistake = El mal paso: { $list }.
    .fatal = { $way }, mortal
    .arrivals = A punto de entrar: { $list }.
spoken-thing =
    .mower = segadora { $place }
    .strimmer = desbrozadora { $place }
    .stuck = { $threat }, atascada
    .wreck = chatarra { $place }
    .rock = roca { $place }
    .mud = barro { $place }
    .molehill = topera { $place }
    .gnome = gnomo { $place }
spoken-arrival =
    .hedge = en { $steps }, por el seto, { $place }
    .yours = en { $steps }, enviada por ti, { $place }
    .theirs = en { $steps }, enviada contra ti, { $place }
spoken-way =
    .left = { $count } a la izquierda
    .right = { $count } a la derecha
    .up = { $count } arriba
    .down = { $count } abajo
    .here = en esta casilla
spoken-number = { $count }

review =
    .heading-won = **Análisis** de una victoria
    .heading-lost = **Análisis** de una derrota
    .heading-level = **Análisis** del nivel { $level }
    .clean = Nada que podar: no se escapó ninguna victoria forzada.
    .hopeless = No hubo victoria forzada en ningún turno, así que la culpa es del césped. En cantera siempre hay una.
    .undecided = Esta partida tiene más senderos de los que puedo recorrer, así que no sé dónde se decidió.
    .forced = Desde el turno { $turn } había una victoria forzada en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }:
    .slip-lost = Se perdió en el turno { $turn }: { $deed }
    .slip-won = El turno { $turn } lo dejó a la suerte, y hubo suerte: { $deed }
    .left = La partida se dejó antes del turno { $turn }.
board-code = Código del tablero: `{ $code }`
replay =
    .whole = **Repetición** · { $mode } · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .end = **Repetición** · { $mode } · el final de { $turns } turnos
share =
    .heading = **Last Tuft diario** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .lost = sin resolver
    .joined = Tu resultado se suma a los demás en el mensaje de resultados de este canal. Si lo borraron, pulsa Compartir otra vez.

vote =
    .opening = Cada toque es un voto. El turno se juega { $seconds } segundos después del primero.
    .tally = Votos: { $counts }.
    .risky = Arriesgar exige dos votos, o el del anfitrión.
    .closes = cierra { $time }
    .waiting = falta otro jugador
    .line = Votos: { $counts }
    .invite = Pulsa una jugada para votarla.
    .beaten = { $who } pulsó primero, así que tu jugada no se hizo. Vuelve a mirar el tablero.
    .late = Esa votación ya había cerrado, así que tu voto no contó. Vuelve a mirar el tablero.
    .moved = El tablero ya había cambiado, así que tu jugada no se hizo. Vuelve a mirarlo.

challenge =
    .name = Desafío
    .heading = Desafío · { $boards ->
        [one] { $boards } tablero
       *[other] { $boards } tableros
    }
    .rules = Los mismos tableros ocultos para todos, un intento en cada uno. Termina { $time }.
    .empty = Nadie ha terminado un tablero todavía.
    .unplayed = Nadie terminó un tablero.
    .players = Participantes: { $players }
    .refresh = Pulsa Posiciones para actualizar.
    .over = El desafío terminó
    .lines = La mejor solución de cada tablero. Su botón la muestra en acción.
    .board = Tablero { $number }
    .offer = ¿Desafiar a este canal? Todos tendrán { $boards ->
        [one] el mismo tablero oculto
       *[other] los mismos { $boards } tableros ocultos
    } y { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }. Con `/tuft challenge` eliges tú.
    .running = Este canal ya tiene un desafío en marcha. Únete a ese.
    .opens = Empieza: { $time }.
    .ties = Cuentan los tableros ganados y, después, usar menos turnos. El tiempo desempata.
    .unwon = Nadie ganó un tablero.
    .booked = Este canal ya tiene un desafío programado, y solo cabe uno a la vez. Empieza el tuyo en otro canal o en un hilo.

duel =
    .name = Duelo
    .easy = Bot (fácil)
    .medium = Bot (medio)
    .hard = Bot (difícil)
    .forgotten = Alguien
    .invites = **{ $host }** reta a { $guest } a un duelo.
    .invites-anyone = **{ $host }** reta a un duelo a quien acepte.
    .pitch = Dos mechones, un césped, pasos secretos. A { $rounds } rondas ganadas, con { $clock } por paso.
    .rated = Con rating
    .unrated = Sin rating
    .unpaid = Sin rating: ya jugaron entre sí sus { $times } duelos con rating de la semana
    .expires = vence { $time }
    .round = Ronda { $round }, gana quien llegue a { $rounds }
    .round-to = Ronda { $round } para { $who }
    .round-drawn = Empate en la ronda { $round }
    .chosen = ya eligió
    .choosing = eligiendo…
    .resign = ¿Abandonar este duelo?
    .over = El duelo terminó.
    .rounds = { $rounds ->
        [one] { $rounds } ronda ganada
       *[other] { $rounds } rondas ganadas
    }
    .resign-free = Aún no han movido los dos, así que no cuenta para el rating.
    .expert = Bot (experto)
    .clock = El tiempo se acaba { $time }
    .next-round = La próxima ronda empieza { $time }
    .against = Contra: { $list }
duel-ending =
    .played = ¡{ $winner } gana el duelo!
    .resigned = { $loser } abandona. ¡Gana { $winner }!
    .forfeited = { $loser } agota su tiempo. ¡Gana { $winner }!
    .drawn = Duelo empatado.
    .abandoned = Se canceló el duelo: no podía seguir.
    .declined = Se rechazó la invitación a duelo de { $host }.
    .withdrawn = { $host } retiró su invitación a duelo.
    .expired = Venció la invitación a duelo de { $host }.
    .idle = Nadie eligió un paso a tiempo: duelo cancelado.
    .interrupted = Me ausenté demasiado: duelo cancelado.
    .unseen = Se borró el tablero: duelo cancelado.
    .stopped = Un admin canceló el duelo.
duel-strip =
    .crashes = Choques { $score }
    .opening = Dura más que el otro mechón. Cada segadora va al más cercano. Elige un paso: es secreto.
    .waiting = Esperando a { $who }.
    .blocked = Querían la misma casilla: nadie se movió.
    .mown = Siegan a { $who }.
    .taken = { $who } gana la ronda.
    .outscored = { $who } suma más choques y gana la ronda.
    .drawn = Empate a choques: ronda empatada.
    .total = Empate a rondas. Total de choques: { $score }.
    .begin = Ronda { $round }. { $tuft } es Tuft, { $sedge } es Sedge. Dura más que tu rival. Tu paso es secreto.
    .both-mown = Siegan a los dos.
    .both-lasted = Los dos siguen en pie.
    .quicker = Empate a rondas y choques: gana quien tardó menos.
    .wrecked = { $who } destruyó { $wrecked }.
    .sent = { $who } destruyó { $wrecked } y envió { $sent }.
    .hedge = ¡Se abre el seto!
    .next = A la ronda { $round }.
duel-refusal =
    .impossible = No puedes ir ahí: esa flecha está encendida para tu rival.
    .fatal = Ahí te segarían, así que ese paso no cuenta.
    .choose = Aún no has elegido, así que elige otro paso.
    .stands = Tu elección se mantiene ({ $way }), y el duelo espera a tu rival.
duel-first =
    .mowers = Haz chocar las segadoras y sobrevive.
    .hedge = Cada dos choques, envías una a tu rival.
duel-review =
    .heading = Dónde se perdió cada ronda
    .round = Ronda { $round }
    .slip = { $who } la perdió en el paso { $step }, al elegir { $played }. La salida era { $better }.
    .no-way = { $who } no tuvo salida en los últimos { $steps } pasos.
    .hindsight = Visto ahora: si el otro mechón y el seto hubieran hecho justo lo mismo.
duel-help =
    .you = Eres { $who }. Dura más que el otro mechón.
    .steps = Cada cual **elige un paso en secreto** con los mismos botones, y puede cambiarlo hasta que estén los dos. Si van a la misma casilla, nadie se mueve.
    .mowers = Cada segadora persigue al mechón más cercano y **lleva su insignia**, pero siega a cualquiera. Un choque suma para el mechón perseguido.
    .rounds = La ronda es para **quien sobreviva** o, si no, para quien sume más choques, tras { $turns } pasos como máximo. Gana quien llegue a { $toWin } rondas. Tras { $most } rondas, deciden las rondas ganadas, luego los choques y luego quién tardó menos.
    .clock = Si haces esperar a un miembro hasta agotar el tiempo, pierdes. Solo { $times } duelos por semana con el mismo rival cuentan para el rating.
    .hedge = Destruye { $crashesToSend } segadoras y **envías una** por el seto contra tu rival. Desde el paso { $opensAt }, el seto deja entrar más por su cuenta, cada vez más rápido.
    .marks = Un **número** marca por dónde entrará una segadora, { $warning } pasos antes. Lleva el color de quien la envió, o el amarillo del seto.
no-duel =
    .onlooker = Ese duelo es ajeno. Empieza el tuyo con `/tuft duel`.
    .not-invited = No te toca a ti responder. Empieza tu propio duelo con `/tuft duel`.
    .own-invitation = Tu invitación ya está publicada. Ahora debe aceptarla otra persona.
    .oneself = No puedes retarte a ti. Nombra a otra persona o elige un `bot`.
    .engaged = Esa persona ya está en un duelo. Rétala cuando termine.
    .unfinished = Ya estás en un duelo. Primero termínalo o abandona.
    .other-bot = Los otros bots no salen a jugar. Nombra a un miembro, o elige una dificultad en `bot` para jugar conmigo.
    .both = En un duelo hay un solo rival, así que `member` no va con `bot`. Quita uno de los dos.
    .elsewhere = Tu duelo está en { $channel }, donde tu rival puede verlo. Sigue allí.
    .barred = Esa persona no puede competir en este servidor. Nombra a otra.
    .bot-clock = El bot tiene todo el día, así que `clock` no va con él. Quita `clock`.

tournament =
    .knockout = Eliminatoria
    .swiss = Suizo
    .league = Liga
    .round = Ronda { $round } de { $rounds }
    .third = Tercer puesto
    .points = Puntos
    .tiebreak = Desempate
    .semi-final = Semifinal
    .final = Final
    .table = Mesa { $table }
    .clock = { $clock } por paso
    .weekly = cada semana
    .about-knockout = Duelos, hasta que quede un solo mechón en pie.
    .about-swiss = Duelos contra quienes lleven tus mismos puntos. Nadie se va a casa antes de tiempo.
    .about-league = Un duelo contra cada rival, cada ronda dentro de sus días, cuando les venga bien a los dos.
    .check-in-opens = La asistencia se confirma desde { $minutes } minutos antes.
    .consent = Si te unes, te menciono para confirmar y para tus encuentros, y para nada más.
    .entrants = **Participantes, { $count } de { $max }:** { $list }
    .players = Participantes: { $players }
    .legend-swiss = Puntos · puntos de los rivales, que desempatan
    .legend-league = Puntos · puntos de los rivales vencidos, que desempatan
    .out = fuera
    .watch = abrir
    .unwon = No ganó nadie.
    .paused = En pausa. No se convocan más encuentros y nadie puede llegar tarde hasta que un admin lo reanude.
    .muted = No puedo publicar aquí, así que no puedo convocar encuentros. Busca el tuyo con `/tuft tournament`.
    .lacks = Funcionará, pero mejor con { $permissions } aquí. [Este enlace]({ $link }) da esos permisos, salvo que el canal los anule. Sin hilos, los encuentros se juegan en el canal.
    .cannot-hold = Para organizar un torneo aquí necesito { $permissions }. [Este enlace]({ $link }) da esos permisos, salvo que el canal los anule. Luego pídelo otra vez.
    .manage = Funciona solo. Para quitar a alguien, o revocar un resultado a su favor, elige a esa persona.
    .pick = Elige a alguien
    .not-entered = { $who } no está en este torneo. Elige a alguien que sí esté.
    .awardable = A **{ $who }** se le puede dar por ganado uno de estos encuentros.
    .none-awardable = **{ $who }** no ha perdido ningún encuentro que aún se pueda revocar.
tournament-stage =
    .sign-up = Empieza: { $time }.
    .check-in = **Confirma ya**, o empezará sin ti: { $time }.
    .cancelled = Se ha cancelado.
    .too-few = Se ha cancelado: hacían falta { $min } participantes.
tournament-you =
    .outside = No estás en este torneo.
    .joined = ✅ Estás dentro. Te mencionaré cuando hagas falta.
    .check-in = **Aún no has confirmado tu asistencia.**
    .checked-in = ✅ Asistencia confirmada. Te mencionaré para tu encuentro.
    .called = **Tu encuentro está convocado.** Empieza cuando los dos pulsen Todo listo.
    .playing = **Tu encuentro está en marcha.**
    .waiting = Encuentros ganados: { $wins }. Si tienes otro, te mencionaré.
    .knocked-out = Te eliminaron. Encuentros ganados: { $wins }.
    .out = Estás fuera: saliste, te quitaron o faltaste a dos encuentros.
    .finished = Terminó. Encuentros ganados: { $wins }.
match-call =
    .night = Pulsen los dos **Todo listo** para empezar. Quien no lo haga pierde por ausencia { $time }.
    .league = Pulsa **Todo listo** cuando puedas jugar: empieza cuando coincidan los dos. La ronda termina { $time } y, si solo una persona llegó a pulsarlo, gana ella.
    .ready = todo listo
    .lapses = ya vino; su Todo listo vence { $time }
    .void = Esta convocatoria ya no vale.
match-result =
    .resigned = abandono
    .forfeited = tiempo agotado
    .walkover = por ausencia
    .bye = pase libre
    .absent = no vino nadie
    .unplayed = sin jugar
    .awarded = decisión de un admin
tournament-ask =
    .withdraw = ¿Salir de este torneo? Puedes volver a unirte hasta que empiece.
    .leave = ¿Salir de este torneo? Abandonas el encuentro en marcha, si lo hay, y pierdes los que faltan.
    .start = ¿Empezar ya, con todos los que se unieron, hayan confirmado o no?
    .pause = ¿Pausarlo? Los encuentros en marcha se terminan, y no se convoca ninguno más.
    .cancel = ¿Cancelarlo, sin podio ni puntos? Si es semanal, deja de repetirse. No se puede deshacer.
    .remove = ¿Quitar a { $who }? Si tiene un encuentro en marcha, se cancela, y sus rivales ganan por ausencia.
    .award = ¿Darle este encuentro a { $who }? Lo que dependa de él se empareja de nuevo. Los ratings de duelo quedan según lo jugado.
tournament-done =
    .start = Ya empezó.
    .pause = Está en pausa.
    .resume = Sigue, y los encuentros pendientes se convocan de nuevo.
    .cancel = Está cancelado.
    .remove = Esa persona ya está fuera.
    .award = Resultado revocado.
no-tournament =
    .none = Aquí aún no hay torneo. En un servidor, un admin organiza uno con `/tuft-admin tournament`.
    .gone = Ese torneo ya no está: se borró, o se hizo abono tras { $days } días. Mira qué hay con `/tuft tournament`.
    .closed = Ya no puedes unirte a este. Mira qué más hay con `/tuft tournament`.
    .full = Este torneo está lleno, con { $max } participantes. Reintenta si alguien sale.
    .not-yours = Ese encuentro es ajeno. Busca el tuyo con `/tuft tournament`.
    .elsewhere = Tu encuentro se juega en { $channel }. Usa `/tuft tournament` allí.
    .finished = Ese torneo ya terminó.
    .depends = Ese resultado ya no se puede revocar: empezó un encuentro que depende de él.
    .too-few = Hacen falta { $min } participantes para empezar. Espera a que se unan más.
    .too-many = Un servidor puede tener { $atOnce } torneos programados o en marcha. Cancela uno primero, en Gestionar.
    .name = Un torneo necesita un `name` visible. Escribe uno y reintenta.
    .too-soon = Los miembros necesitan un momento para unirse. Pon un `start` posterior, como `in 5m`; en Gestionar puedes empezarlo antes.
    .weekly-league = Una liga dura semanas, así que `weekly` no va con ella. Quita `weekly`.

help =
    .rules = **Eres Tuft**, el último mechón de hierba. En cada turno, todas las segadoras robot van directas a ti. Las que chocan entre sí, con chatarra o con una roca quedan destruidas. **Destrúyelas todas** y no pises las casillas a rayas.
    .buttons = ⏳ **espera** un turno. **Avanzar** hace las jugadas obvias.
    .teleport = **Volar** te teletransporta a cualquier lugar, hasta bajo una segadora: el botón muestra el riesgo.
    .par = En los puzles no se vuela y hay un **par**: el mínimo de turnos para ganar.
    .tools = Da un paso hacia la chatarra para **empujarla**. Las **desbrozadoras** dan dos pasos. El **Aspersor** destruye las segadoras de al lado, una vez por nivel. **Enraizar** espera hasta el final, te sieguen o no, por el doble de puntos y un vuelo **Seguro** cada { $kills } segadoras.
    .points = Una segadora vale { $mower }; una desbrozadora, { $strimmer }; y un nivel, su número por { $level }.
    .more = Escribe `/tuft` para ver el puzle diario, los duelos, los desafíos y lo demás. En `theme` hay un tema para lectores de pantalla. Guardo tu ID, nombre, partidas y resultados hasta que uses `forget-me`.
    .fatal-on = Una **flecha roja** se puede pulsar, y pierde la partida.
    .fatal-off = Los pasos mortales están desactivados en este modo, pero no en Clásico.
    .wrecks = **La chatarra es mortal** también para Tuft. Solo se empuja en los jardines y en la campaña.
    .privacy = Política de privacidad
    .support = Informar de un problema
theme-chosen =
    .illustrated = Tu tema es **Ilustrado**: el jardín en plena flor.
    .pegs = Tu tema es **Fichas**: verde, negro, rojo y amarillo, sin más.
    .contrast = Tu tema es **Contraste**: legible con cualquier daltonismo y en escala de grises.
    .when = Todos tus tableros cambiarán en su próximo toque.
    .text = Tu tema es **Texto**: sin imágenes, y todo se describe desde donde está Tuft.

language =
    .own = Tus tableros y mensajes privados usan el idioma que elijas aquí.
    .shared = Los rankings, duelos, desafíos y publicaciones del servidor usan el idioma que elijas aquí. Los tableros de cada miembro usan el suyo.
    .own-default = El de mi Discord
    .shared-default = El del servidor
    .menu = Idioma
    .credit = Las traducciones las escribió un modelo, y ningún hablante nativo las ha revisado.

leaderboard =
    .empty = Aún no hay nadie. Pulsa Jugar y el primer puesto es tuyo.
    .absent = { $who }, aún no apareces.
    .own = Tu puesto, { $who }: **#{ $rank }** · { $standing }
    .page = Página { $page } de { $pages }
    .streak = Racha del servidor: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
    .no-period = { $mode } no tiene ranking de ese periodo. Elige entre: { $periods }.
    .servers-only = Los rankings son de los servidores que me han añadido, así que pídelo en uno. Aquí, `/tuft stats` muestra tu historial.
    .was-empty = No hubo nadie.
    .rating = El rating crece con tu porcentaje de victorias y con las partidas que lo demuestran.
    .unrated = Por victorias, mientras se calculan los ratings.
    .runs = Solo cuentan tus primeras { $runs } partidas de la semana.
    .no-season = Aquí no hay una temporada así con ranking de { $mode }. Un admin puede empezar una con `/tuft-admin season`.
    .too-old = El ranking de una semana se guarda { $days } días. Usa `/tuft leaderboard` para ver uno más reciente.
    .barred = { $who }, un admin te vetó en este ranking.
    .more = …y { $count } más
    .season-clash = `season` nombra una temporada, así que no va con ese `period`. Quita uno de los dos.
    .which-season = Varias temporadas se llaman así. En `season`, pon mejor una de estas: { $keys }.
season-news =
    .planned = **{ $name }** empieza el { $date }.
    .running = **{ $name }** sigue hasta el { $date }.
    .won = **{ $name }** terminó. Primer puesto: { $winners }
    .unwon = **{ $name }** terminó, y no ganó nadie.
menu =
    .contest = Modo
    .period = Periodo
legend =
    .rating = Rating · victorias/partidas
    .wins = Victorias/partidas · mejor racha
    .score = Puntos · nivel
    .puzzles = Resueltos · intentos · sobre par
    .flowers = Flores · niveles
    .solution = Intentos · turnos
    .duel = Rating · victorias–derrotas–empates
    .challenge = Tableros ganados/jugados · turnos · tiempo
    .honours = Puntos · oro–plata–bronce · jugados
    .puzzle-rating = Rating · resueltos/intentados
    .puzzle-streak = Máximo de puzles seguidos
standing =
    .wins = **{ $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }** en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } · mejor racha { $bestStreak } · rating { $rating }
    .score = **{ $score } puntos** · nivel { $level }
    .puzzles = **{ $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }** · { $overPar ->
        [0] en el par
       *[other] { $overPar } sobre par
    } · { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } flor
       *[other] { $flowers } flores
    }** · { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    }
    .solution = **{ $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }** · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .duel = **Rating { $rating }** · ganó { $wins }, perdió { $losses }, empató { $draws }
    .challenge = **Ganó { $won } de { $played }** · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .honours = **Puntos: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · jugados: { $events }
    .puzzle-rating = **Rating { $rating }** · resolvió { $solved } de { $tried }
    .puzzle-streak = **Mejor racha: { $best }**
stats =
    .server = { $who } en este servidor
    .dm = { $who } en MD y otros lugares
    .unplayed = aún sin jugar
    .unsolved = aún sin resolver
    .everywhere = Todos los servidores y MD juntos
    .rank = { $period ->
        [week] #{ $to } aquí esta semana
       *[all] #{ $to } histórico aquí
    }
    .streak = Racha de { $wins }
    .runs = { $runs ->
        [one] { $runs } partida
       *[other] { $runs } partidas
    }
    .days = Racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    } (récord: { $best })
    .only-yours = Aquí solo muestro tu historial. Pídelo en un servidor que me haya añadido.

refusal =
    .gone = Esa partida ya no está: se borró, o se hizo abono tras { $days } días sin un toque. Empieza otra con `/tuft play`.
    .not-yours = Esta partida es de { $owner }. También hay césped para ti.
    .not-yours-shared = Cualquiera puede mover, pero solo { $owner } puede pedir pista o rendirse. También hay césped para ti.
    .confined = En este servidor, Last Tuft se juega en { $channels }. Allí, `/tuft resume` recupera tu partida.
    .busy = { $holder } ocupa el césped de este canal. Quedará libre cuando termine o descanse { $minutes } min.
    .busy-shared = Una partida para todos necesita un canal: pídela entonces, o en otro.
    .too-old = Solo hay diarios de los últimos { $days } días. Elige uno más reciente.
    .already-shared = Ese resultado ya se compartió en este canal.
    .parked = Esta partida queda en pausa hasta entonces, y no se pierde nada.
    .unfinished = Tienes pendiente una partida de { $mode }, en el turno { $turn }.
    .one-unranked = Solo puedes tener una partida amistosa a la vez.
    .voided = Su ranking se vació, así que rendirse no cuesta nada.
    .keeps-score = Si te rindes, conservas sus puntos.
    .is-a-loss = Rendirse cuenta como derrota.
    .nothing-to-resume = Aquí no tienes partidas pendientes. Siembra una con `/tuft play`.
    .out-of-tries = Ya usaste los { $tries } intentos de hoy. El próximo diario llega { $time }.
    .spoiler = Eso revelaría el tablero. Pídelo cuando terminen la partida y su diario o desafío.
    .no-coach = Los niveles de los jardines y los tableros de código no tienen pista ni análisis, porque servirían para ganar un ranking. Usa `/tuft play` sin `board`.
    .throttled = Van más de { $limit } partidas nuevas, pistas, análisis y repeticiones en un minuto. Reintenta en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. Las jugadas nunca tienen límite.
    .queue-full = Hay fila en el cobertizo para pistas, análisis y repeticiones. Reintenta en unos segundos.
    .outdated = No conozco ese botón o comando. Escribe `/tuft` para ver qué hay, o `/tuft resume` para recuperar tu partida.
    .admins-only = Eso es para miembros con el permiso **Gestionar servidor**, en su servidor. Pídeselo a alguno.
    .no-company = Eso necesita un canal donde otros vean mis mensajes. Aquí solo los ves tú: pídelo en un servidor o en un grupo que permita aplicaciones.
    .embargoed = Ese tablero se juega como el diario de hoy, un desafío en marcha o una partida tuya de ranking, y no vale ensayar. Juégalo cuando termine.
    .join = { $holder } tiene una partida para todos en este canal. Pulsa una flecha de su tablero para unirte.
    .barred = Un admin te vetó en las competiciones de este servidor. Aún puedes jugar amistosas por tu cuenta.
    .not-open = Este desafío empieza el { $time }. Pulsa Jugar otra vez entonces.
option =
    .integer = `{ $name }` debe ser un número entero de { $min } a { $max }. Cámbialo y reintenta.
    .choice = `{ $name }` debe ser uno de estos: { $choices }. Cámbialo y reintenta.
    .text = `{ $name }` admite como máximo { $max } caracteres. Acórtalo y reintenta.
    .member = `{ $name }` debe ser un miembro. Elige uno de la lista.
    .channel = `{ $name }` debe ser un canal. Elige uno de la lista.
    .not-with-mode = El modo { $mode } tiene sus propios niveles, así que no va con { $options }. Quita eso, o elige clásico o cantera.
    .not-with-board = Un código en `board` es un tablero completo, con las reglas de clásico o jardines, así que no va con { $options }. Quita una de las dos cosas.
    .flag = `{ $name }` debe ser True (sí) o False (no). Elige uno de la lista.
    .not-private = Nadie más llega a un tablero privado, así que `private` no va con `players`. Quita uno de los dos.
    .role = `{ $name }` debe ser un rol. Elige uno de la lista.
    .file = `{ $name }` debe ser un archivo. Adjunta uno y reintenta.
code =
    .character = Ese código de tablero no sirve: la fila { $row } tiene `{ $character }`, que no significa nada.
    .zero = Ese código de tablero no sirve: la fila { $row } tiene un número que empieza por 0.
    .width = Ese código de tablero no sirve: la fila { $row } tiene { $width ->
        [1000] demasiadas casillas
        [one] { $width } casilla
       *[other] { $width } casillas
    }, y un tablero necesita de { $min } a { $max }.
    .uneven = Ese código de tablero no sirve: la fila { $row } tiene { $width ->
        [1000] demasiadas casillas
        [one] { $width } casilla
       *[other] { $width } casillas
    }, y debería tener { $expected }, como las demás.
    .height = Ese código de tablero no sirve: tiene { $height ->
        [one] { $height } fila
       *[other] { $height } filas
    }, y un tablero necesita de { $min } a { $max }.
    .second-tuft = Ese código de tablero no sirve: la fila { $row } tiene un segundo Tuft, y último solo hay uno.
    .molehills = Ese código de tablero no sirve: las toperas son dos o ninguna.
    .no-tuft = Ese código de tablero no sirve: Tuft no está en ninguna fila.
    .no-mower = Ese código de tablero no sirve: ninguna fila tiene una segadora.
    .example = Un código es así: `m7/8/2r5/8/4@3/8/1x6/7m`. Las filas van desde arriba, con un número para las casillas vacías.
notice =
    .busy = El jardín está llenísimo, así que no hice nada. Pulsa otra vez en un momento.
    .placeholder = Ya está brotando…
    .cancelled = Cancelado. No se tocó ni una hoja.
    .failed = Algo falló en mi cobertizo y puede que eso no se haya guardado. Tu partida está a salvo: reintenta en un momento.
    .unshown = Está hecho y guardado, pero no pude mostrarlo aquí. `/tuft resume` vuelve a publicar tu partida.
    .unreadable = No puedo leer unos datos guardados que hacen falta, así que los dejé como estaban. Avisa a quien aloja este bot: el registro indica cuáles son.
    .also-resume = También puedes retomar:
    .moved = Esto se trasplantó a un mensaje más reciente.

post =
    .daily = Hay césped nuevo. Tienes { $tries } intentos.
    .yesterday = { $solvers ->
        [one] { $solvers } miembro resolvió el de ayer:
       *[other] { $solvers } miembros resolvieron el de ayer:
    }
    .week = La semana del { $date }
    .season = Fin de temporada: { $name }
    .play-in = Juégalo con `/tuft daily` en { $channels }.
settings =
    .channels = Canales para jugar
    .no-channels = Todos. Limítalos con `/tuft-admin channels`.
    .language = Idioma de los mensajes compartidos
    .no-language = El del servidor. Cámbialo con `/tuft-admin language`.
    .season = Temporada
    .no-season = Ninguna. Empieza una con `/tuft-admin season`.
    .posts = Publicaciones
    .no-posts = Desactivadas. Elige un canal con `/tuft-admin posts`.
    .everything = El diario y los podios, en { $channel }
    .announcements = El diario, en { $channel }
    .podiums = Los podios, en { $channel }
    .posts-gone = Detenidas: ese canal ya no existe. Elige otro con `/tuft-admin posts`.
    .posts-forbidden = Detenidas: no puedo publicar allí. Dame **Ver canal** y **Enviar mensajes**, y vuelve a usar `/tuft-admin posts`.
    .champion = Rol de campeón
    .no-champion = Desactivado. Elige un rol con `/tuft-admin champion`.
    .of-week = { $role }, para quien gane cada modo, cada semana
    .of-season = { $role }, para quien gane cada modo, cada temporada
    .role-gone = Detenido: ese rol ya no existe. Elige otro con `/tuft-admin champion`.
    .role-forbidden = Detenido: no puedo darlo. Necesito **Gestionar roles** y un rol por encima de ese, y mi propietario necesita 2FA si el servidor lo exige. Luego vuelve a usar `/tuft-admin champion`.
    .holders = En manos de { $members }
    .away = Fuera del servidor, con el rol esperando su vuelta: { $members }
    .barred = Con veto para competir
setup =
    .cannot-post = No puedo publicar en { $channel }. Dame allí **Ver canal** y **Enviar mensajes**, y pídelo otra vez.
    .manage-roles = Para que yo dé un rol, tú también necesitas **Gestionar roles**. Pídeselo a alguien que lo tenga.
    .not-plain = { $role } no puede ser un premio: tiene poderes de moderación o no se puede asignar. Crea un rol sencillo y elige ese.
    .cannot-grant = No puedo dar { $role }. En Roles del servidor, dale al mío **Gestionar roles** y arrástralo por encima de ese. Luego pídelo otra vez.
    .cannot-take = No puedo quitarle { $role } a nadie, así que hazlo tú si alguien aún lo tiene.
    .above-you = { $role } no está por debajo de tu rol más alto, así que no puedes pedirme que lo dé. Elige uno más bajo.
    .closed-thread = { $channel } es un hilo privado o bloqueado, así que no todos podrían ver o usar una publicación allí. Elige un canal o un hilo abierto.
    .no-bot = A este servidor solo se añadieron mis comandos, no yo, así que no puedo publicar ni dar roles. Añádeme con [este enlace]({ $link }) y pídelo otra vez.
    .no-roles = Discord no quiso decirme los roles de este servidor, así que no cambié nada. Reintenta en un momento.
season-fault =
    .name = Una temporada necesita un `name` visible. Escribe uno y reintenta.
    .date = No reconozco esa fecha. Escríbela como año-mes-día, por ejemplo `{ $today }`.
    .modes = `modes` es una lista con algunos de estos: { $modes }. Cámbiala y reintenta.
    .one-at-a-time = Ya hay una temporada en marcha o programada. Termínala primero en `/tuft-admin settings`.
    .in-the-past = Una temporada no puede empezar en el pasado. Hoy es `{ $today }`.
    .backwards = Esa temporada termina antes de empezar. Cambia `end` y reintenta.
    .too-long = Una temporada debe terminar en { $days } días como máximo, contando desde hoy. Cambia sus fechas y reintenta.
    .taken = Una temporada anterior ya tiene ese `name`. Elige otro, por ejemplo con el año.
time-zone =
    .name = Zona horaria de las horas escritas
    .saved = ✅ Las horas escritas se leen ahora en { $zone }. El diario y las semanas empiezan igual que antes.
    .unknown = No conozco esa zona horaria. Escribe una gran ciudad cercana, como `Berlin`, y elige de la lista.
    .echo = Empieza: { $time }. Las horas escritas se leen en { $zone }; un admin lo cambia con `/tuft-admin time-zone`.
start-fault =
    .unknown = No reconozco esa hora. Escribe `start` como `20:00`, `8pm`, `in 30m` o `{ $example }`.
    .am-or-pm = Eso puede ser por la mañana o por la tarde. Escríbelo como `8pm`, `20:00` o `08:00`.
    .year-first = Esa fecha puede empezar por el día o por el mes. Pon primero el año, como en `{ $example }`.
    .no-time = A ese día le falta la hora, como en `{ $example }`.
    .clocks-change = En { $zone } cambia la hora justo entonces, así que esa llega dos veces o ninguna. Elige otra.
    .past = Eso ya pasó: { $time }, porque las horas escritas se leen en { $zone }. Para un día posterior, escribe `tomorrow 20:00`.
    .too-far = Para eso faltan más de { $days } días. Elige un `start` más cercano.
check =
    .reply = Una respuesta con imagen
    .update = Una actualización con imagen
    .edit = Una edición diferida con imagen
    .follow-up = Un mensaje privado de seguimiento con imagen
    .posts = Permisos para publicar
    .role = Permisos para el rol de campeón
    .pass = correcto
    .unset = sin configurar, nada que comprobar
    .no-files = Discord rechazó la imagen ({ $code }). Dame **Adjuntar archivos** en este canal.
    .refused = Discord lo rechazó ({ $code }). Comprueba otra vez y, si sigue igual, envía esto a quien aloje el bot.
    .heading = Comprobando Last Tuft en Discord
    .go-on = Pulsa Seguir para el siguiente paso.
    .done = Eso es todo. Aquí no hay secretos: puede ir en un informe de errores.
    .picture = Si ves esto, hay imágenes.
export =
    .done = **{ $mode }** · miembros: { $rows }
    .empty = No hay nadie en ese ranking, así que no hay nada que exportar. Prueba con otro `mode` o `period`.
    .refused = No puedo adjuntar el archivo aquí. Dame **Adjuntar archivos**, o pídelo en otro canal.

forget =
    .question = ¿Borrar tus partidas, resultados, rachas, nombre y preferencias, en todos los servidores y en MD? No se puede deshacer.
    .done = Ya te olvidé. Solo queda lo que asegura el juego limpio: el recuento de tus intentos, partidas y duelos, ocho días como máximo, y cualquier veto de los admins de un servidor.
admin =
    .anywhere = Se puede jugar en todos los canales. Para limitarlos, usa `/tuft-admin channels add`.
    .confined = Solo se puede jugar en { $channels } y en sus hilos.
    .full = La lista está llena: quita uno antes de añadir otro.
    .no-game-here = Ninguna partida ocupa este canal. Para terminar una en pausa o privada, indica su `member`.
    .no-game-of = { $who } no tiene partidas pendientes aquí.
    .end-question = ¿Terminar la partida de { $who }? Cuenta como rendición.
    .ended = Partida terminada.
    .was-over = Esa partida ya había terminado.
    .remove-question = ¿Quitar todos los resultados de { $who } en este servidor? No se puede deshacer.
    .no-results = { $who } no tiene resultados aquí, así que no se quitó nada.
    .removed = Se quitaron los resultados de { $who }.
    .reset-question = ¿Vaciar el ranking de { $mode } de este servidor, en todos los periodos? No se puede deshacer.
    .reset = Se vació el ranking de { $mode }.
    .flowers-return = Eso sí, las flores son de cada miembro, y vuelven en su próxima visita a los jardines aquí.
    .voided = Sus partidas en marcha siguen como amistosas.
    .erase-question = ¿Borrar todas las partidas, resultados y ajustes de este servidor? No se puede deshacer.
    .erased = Se borraron las partidas, resultados y ajustes de este servidor. Ya nadie puede verlos, y los últimos rastros guardados desaparecerán en unos minutos.
    .seasons-stay = Las temporadas conservan sus rankings.
    .challenge-question = ¿Terminar ya el desafío de este canal, con las posiciones como están?
    .season-question = ¿Terminar ya la temporada? Sus posiciones serán definitivas o, si no ha empezado, se cancelará. No se puede deshacer.
    .challenge-ended = El desafío terminó.
    .saved = ✅ Guardado. Así queda configurado el servidor.
    .stop-posts = ¿Dejar de publicar? Lo que tocara publicar mientras tanto no se recupera después.
    .stop-champion = ¿Retirar el rol a quienes lo tienen y dejar de darlo?
    .bar-question = ¿Vetar a { $who } en los rankings, desafíos y duelos de este servidor? Sus resultados se ocultan hasta que uses `/tuft-admin unbar`, y sus partidas de ranking en curso siguen como amistosas.
    .barred = { $who } ya no puede competir.
    .bars-full = Un servidor puede vetar a { $most } miembros como máximo. Levanta antes un veto con `/tuft-admin unbar`.
    .unbarred = { $who } puede volver a competir, y recupera sus resultados anteriores.
    .not-barred = { $who } no tiene veto, así que nada cambió.
    .season-cancelled = La temporada se ha cancelado.

offer =
    .daily = **El diario de hoy** te espera. Intentos restantes: { $left }.
    .own-duel = **Tu duelo** te espera.
    .open-duel = **{ $host }** busca un duelo en { $channel }.
    .duel = **Un duelo:** dura más que otro mechón.
    .lesson = **Tu próxima lección** dura un minuto: { $level }.
    .level = **Tu próximo nivel de los jardines:** { $level }.
    .puzzle = **Un puzle** para tu rating de { $rating }.
    .tournament-soon = **{ $name }** empieza { $time }.
    .tournament-on = **{ $name }** está en marcha.
    .workshop = **El taller:** crea tu propio nivel.
    .levels = **Niveles** creados por los miembros: { $count }.

puzzle =
    .within = Gana a más tardar en el turno { $turns }.
    .left = Turnos restantes: { $turns }.
    .on-par = ¡Resuelto en el par!
    .near-par = Resuelto. El par da más.
    .kept = El paso que aún ganaba: { $way }.
    .rating = Rating { $from } » { $to }.
    .streak-on = Racha: { $solved }.
    .streak-over = La racha termina en { $solved }.
    .cost-rated = Cuenta como fallo.
    .cost-streak = Termina tu racha.
    .curve = Rating de puzles
    .weakest = Tema más flojo: { $theme }
    .no-weakest = Es pronto para saber tu tema más flojo
    .in-streak = Racha, puzle { $number }
    .rated = Con rating · límite: turno { $turns }
    .streak = Un fallo y se acaba · límite: turno { $turns }
    .practice = Sin rating: solo cuenta el primer intento
    .finish-first = Este seguía pendiente, así que va primero. Luego vuelve a pedir tu tema.
    .posted = { $who } cree que deberías probar este. Es sin rating, y en privado.
    .course = Últimos intentos ({ $count }): de { $from } a { $to }, con un máximo de { $best }
    .expired = Tu último puzle quedó sin terminar hasta que fue al compost, así que cuenta como fallo.
    .help = Cualquier victoria hasta { $near } sobre el par lo resuelve. Un paso tras el que ya no queda ninguna es un **fallo**, igual que una pista. Solo el primer intento mueve tu rating, y una racha acaba con su primer fallo.
    .too-late = Tras ese paso ya no se ganaba para el turno { $turns }.

workshop =
    .name = Taller
    .test = Tu prueba
    .column = Columna { $column }
    .row = Elige la casilla donde ponerlo
    .pieces = Piezas: { $count }
    .difficulty = dificultad { $difficulty }
    .grid = Escribe una cuadrícula o pega un código
    .grid-key = @ Tuft, m segadora, r roca, . césped
    .level-name = El nombre de tu nivel
    .remixed = Este tablero es ahora tu borrador. Deshacer recupera el anterior.
    .cropped = Un nivel mide { $side }×{ $side } como máximo, así que esta es la parte que rodea a Tuft. Deshacer recupera tu borrador.
    .published = Publicado. Tu taller tiene césped nuevo.
brush =
    .mower = Segadora
    .rock = Roca
    .tuft = Tuft
    .wreck = Chatarra
    .strimmer = Desbrozadora
    .mud = Barro
    .molehill = Topera
    .gnome = Gnomo
    .lawn = Goma
    .empty = vacía
verdict =
    .first = Elige una pieza, una columna y luego una casilla. Empieza por una segadora.
    .no-mower = Falta una segadora.
    .molehills = Una topera necesita otra.
    .none = No se puede ganar. Mueve o añade algo.
    .undecided = El análisis no lo deja claro.
    .win = Se puede ganar: par { $par }
    .test = Gánalo una vez para publicarlo.
    .publish = Ya lo ganaste, así que puedes publicarlo.
    .live = Sin veredicto: se juega como un tablero en el que ahora se compite.
    .busy = Hay fila para el análisis. Elige una columna para pedirlo otra vez.
grid-fault =
    .character = La fila { $row } tiene { $character }, que no significa nada.
    .zero = La fila { $row } tiene un número que empieza por 0. Para una topera, escribe `o`.
    .width = La fila { $row } mide { $width } de ancho, y un nivel necesita de { $min } a { $max }.
    .uneven = La fila { $row } mide { $width } de ancho, y debería medir { $expected }, como las demás.
    .height = La cuadrícula mide { $height } de alto, y un nivel necesita de { $min } a { $max }.
    .second-tuft = La fila { $row } tiene un segundo Tuft. Deja una sola `@`.
    .molehills = La fila { $row } tiene una topera sin pareja. Un nivel tiene dos o ninguna.
    .no-tuft = Tuft no está en la cuadrícula. Pon una `@`.
    .no-mower = La cuadrícula no tiene segadoras. Pon una `m`.
    .kept = Tu texto queda guardado para otro intento.

level-list =
    .new = Nuevos
    .liked = Populares
    .hard = Difíciles
    .unbeaten = Invictos
    .mine = Míos
    .pending = Por aprobar
    .reported = Denunciados
shared-level =
    .by = De { $who }
    .imported = Importado
    .counts = partidas: { $plays } · victorias: { $wins } · me gusta: { $likes }
    .first = Primera victoria en el par: { $who }
    .beaten-by = Últimas victorias: { $list }
    .author = Lo creó { $who }. Con `/tuft-admin workshop` puedes vetar a esa persona.
    .pending = Aparecerá en la lista cuando un admin lo apruebe.
    .reports = Denuncias: { $reports }. Aprobar las borra.
    .none = Aquí aún no hay niveles.
    .pick = Elige un nivel
    .challenge = Elige hasta { $most } niveles. El canal tendrá { $minutes } minutos para jugarlos, con un intento en cada uno.
    .ask-report = ¿Denunciar **{ $name }** a los admins de este servidor? No se les dice quién fue.
    .reported = Gracias. Los admins lo verán entre los niveles denunciados.
    .ask-remove = ¿Quitar **{ $name }** para todos? No se puede deshacer.
    .removed = Se quitó este nivel.
no-level =
    .off = Los admins cerraron el taller en este servidor. `/tuft puzzle` siempre está abierto.
    .servers-only = Los niveles se publican en un servidor, y allí se encuentran. Usa esto en un servidor que tenga el bot.
    .gone = Ese nivel ya no está en la lista. Busca otro con `/tuft levels`.
    .unwon = Gana tu nivel una vez con **Probar**, tal como está ahora, y luego publícalo.
    .name = Un nivel necesita un nombre visible, de { $nameLength } caracteres como máximo. Pulsa Publicar otra vez.
    .barred = Un admin te prohibió publicar aquí. Aún puedes crear y jugar niveles.
    .too-many = Tienes aquí { $aMember } niveles, que es el máximo. Quita uno primero, en la lista Míos de `/tuft levels`.
    .full = Este servidor tiene { $aServer } niveles, que es el máximo. Pide a un admin que quite algunos.
    .twin = Este servidor ya tiene ese mismo tablero. Cambia algo y pruébalo otra vez.
    .live = Ahora mismo se compite en ese nivel. Reintenta cuando eso termine.
    .overflow = Serían más de { $aServer } niveles, así que no se importó nada. Quita algunas líneas del archivo.

workshop-admin =
    .counts = niveles: { $levels } · por aprobar: { $pending } · denunciados: { $reported }
    .barred = Con veto para publicar: { $list }
    .imported = Niveles importados: { $added }. Ya presentes: { $known }.
    .exported = Niveles: { $levels }. El archivo no nombra a ningún miembro. Impórtalo con `/tuft-admin workshop`.
file-fault =
    .size = Ese archivo pasa de { $megabytes } MB. Adjunta uno exportado aquí, o divídelo.
    .columns = La línea { $line } debe nombrar las columnas `name`, `board` y `win`.
    .csv = La línea { $line } no es CSV como las demás. Revisa sus comillas y comas.
    .name = La línea { $line } necesita un `name` de 1 a { $nameLength } caracteres.
    .encoding = La línea { $line } tiene letras que no puedo leer. Guarda el archivo como CSV en UTF-8.
    .board = En la línea { $line }, `board` no es un código de tablero de hasta { $side }×{ $side }.
    .win = En la línea { $line }, `win` no gana su tablero en { $turns } turnos o menos.
    .difficulty = En la línea { $line }, `difficulty` no es un número entero menor que 1000.
    .nothing = No se importó nada.
