### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Faça os robôs cortadores de grama baterem uns nos outros
tuft-admin = Cuide do Last Tuft neste servidor
tuft-play = Comece uma partida neste canal
    .mode = Clássico é rápido, pedreira é grande e sempre tem solução, campanha tem fases, jardins tem enigmas
    .size = Casas de cada lado (partida casual)
    .rocks = Pedras, em porcentagem do gramado (partida casual)
    .mowers = Cortadores, em porcentagem do gramado (partida casual)
    .board = Um código de tabuleiro, como m7/8/2r5/8/4@3/8/1x6/7m (partida casual)
    .players = Quem comanda: você, quem tocar primeiro ou uma votação (só é ranqueada se for só você)
    .private = Jogue onde só você vê (ranqueada do mesmo jeito)
tuft-gardens = Cinco lições curtas e quarenta enigmas, no privado
tuft-daily = O enigma de hoje: um só gramado para todos, três tentativas, no privado
tuft-challenge = Desafie este canal: os mesmos gramados ocultos para todos, uma tentativa em cada
    .boards = Quantos, de 1 a 5 (padrão: 3)
    .minutes = Quanto tempo dura (padrão: 10)
    .name = Como ele se chama
    .start = Quando abre, como 20:00, 8pm ou "in 30m" (padrão: agora)
tuft-duel = Duelo em um só gramado: contra um membro, quem aceitar ou o bot
    .member = Quem convidar (padrão: qualquer pessoa)
    .bot = Jogue contra o bot, nesta dificuldade (não vale rating)
    .clock = O tempo para cada passo (padrão: 2 minutos)
tuft-tournament = Veja como você está no torneio deste servidor e abra seu confronto
tuft-resume = Traga para cá sua partida em andamento
tuft-leaderboard = A fina flor da grama deste servidor
    .mode = Padrão: clássico
    .period = Padrão: esta semana; no diário, hoje
    .by = No clássico e na pedreira; o padrão é por rating
tuft-stats = O histórico em cada modo, com sequências e posições
    .member = O seu, se você não indicar ninguém
tuft-theme = Escolha o visual do seu gramado, ou uma descrição para leitor de tela
tuft-language = Escolha o idioma dos seus tabuleiros e mensagens privadas
tuft-help = Como escapar do corte, e o que jogar agora
tuft-forget-me = Apague tudo o que o Last Tuft guarda sobre você, em todos os servidores
tuft-admin-settings = Veja o que está ativado neste servidor e o que parou de funcionar
tuft-admin-season = Comece uma temporada com nome e rankings próprios
    .name = Como ela se chama
    .start = O primeiro dia, como ano-mês-dia (padrão: hoje)
    .end = O último dia, como ano-mês-dia (padrão: após quatro semanas)
    .modes = Por exemplo, "clássico, diário" (padrão: todos os que têm temporadas)
tuft-admin-tournament = Faça um torneio de duelos neste canal. Ele anda sozinho
    .name = Como ele se chama
    .format = Padrão: mata-mata
    .start = Como 20:00, 8pm ou "in 45m" (padrão: em 30 minutos)
    .clock = O tempo para cada passo (padrão: 30 segundos; na liga, 2 minutos)
    .weekly = Repita toda semana
tuft-admin-posts = Escolha um canal para o anúncio do diário e os pódios da semana e da temporada
    .channel = Onde posso postar por conta própria
    .what = Padrão: tudo
tuft-admin-champion = Escolha um cargo para quem vencer cada modo, a cada semana ou temporada
    .role = Um cargo sem poderes, abaixo do meu
    .of = Padrão: a cada semana
tuft-admin-export = Baixe um ranking para abrir em planilha
    .mode = Padrão: clássico
    .period = Padrão: esta semana; no diário, hoje
    .season = O nome de uma temporada anterior
tuft-admin-language = Escolha o idioma das mensagens que todos aqui veem
tuft-admin-time-zone = Escolha o fuso em que são lidos os horários de início digitados
    .zone = Uma cidade, como Berlin ou America/New_York
tuft-admin-channels = Limite as partidas a certos canais, ou veja quais são
    .add = Um canal para liberar
    .remove = Um canal para tirar da lista
tuft-admin-end-game = Encerre a partida ou o desafio deste canal, ou a partida de um membro
    .member = De quem é a partida, se não for a deste canal
tuft-admin-remove-results = Tire um membro dos rankings deste servidor
    .member = De quem são os resultados
tuft-admin-bar = Barre um membro dos rankings, desafios e duelos deste servidor
    .member = Quem barrar
tuft-admin-unbar = Deixe um membro barrado competir de novo
    .member = Quem liberar
tuft-admin-check = Teste se minhas mensagens, imagens, postagens e o cargo funcionam aqui
tuft-admin-reset-leaderboard = Zere o ranking de um modo, em todos os períodos
    .mode = Qual ranking
tuft-admin-erase-server = Apague tudo o que o Last Tuft guarda sobre este servidor
tuft-puzzle = Um enigma do seu nível, valendo rating, no privado. Sempre tem mais um
    .theme = A ideia central do enigma (padrão: uma de cada vez)
    .streak = Comece pelo fácil e siga até o primeiro erro
tuft-workshop = Crie sua própria fase e publique neste servidor
tuft-levels = Veja e jogue as fases criadas pelos membros
    .name = Parte do nome de uma fase
tuft-admin-workshop = Revise, exporte ou importe as fases dos membros, ou diga quem pode publicar
    .mode = Se as fases entram na lista na hora, após sua aprovação, ou nem podem ser criadas
    .bar = Um membro que não poderá mais publicar
    .unbar = Um membro que poderá publicar de novo
    .import = Um arquivo de fases exportado de um servidor
choice =
    .classic = clássico
    .quarry = pedreira
    .daily = diário
    .campaign = campanha
    .gardens = jardins
    .today = hoje
    .week = semana
    .all = geral
    .me = eu
    .everyone = todos
    .duel = duelo
    .yesterday = ontem
    .last-week = semana passada
    .season = temporada
    .rating = rating
    .wins = vitórias
    .vote = votação
    .easy = fácil
    .medium = médio
    .hard = difícil
    .everything = tudo
    .announcements = anúncios
    .podiums = pódios
    .challenge = desafio
    .expert = mestre
    .fast = 30 segundos
    .slow = 2 minutos
    .tournament = torneio
    .knockout = mata-mata
    .swiss = suíço
    .league = liga
    .puzzles = enigmas
    .streak = sequência de enigmas
    .plain = básico
    .pushing = empurrões
    .mud = lama
    .molehills = tocas
    .gnomes = gnomos
    .strimmers = roçadeiras
    .open = aberta
    .approval = com aprovação
    .off = desativada

language-name = Português (Brasil)
mode =
    .classic = Clássico
    .quarry = Pedreira
    .daily = Diário
    .campaign = Campanha
    .gardens = Jardins
    .duel = Duelos
    .challenge = Desafios
    .tournament = Torneios
    .puzzles = Enigmas
    .streak = Sequência de enigmas
period =
    .today = Hoje
    .week = Esta semana
    .all = Geral
    .yesterday = Ontem
    .last-week = Semana passada
theme =
    .illustrated = Ilustrado
    .pegs = Pinos
    .contrast = Contraste
    .text = Texto (leitor de tela)
permission =
    .ViewChannel = Ver canal
    .SendMessages = Enviar mensagens
    .AttachFiles = Anexar arquivos
    .CreatePublicThreads = Criar tópicos públicos
    .SendMessagesInThreads = Enviar mensagens em tópicos
    .ReadMessageHistory = Ver histórico de mensagens
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Jogar
    .play-again = Jogar de novo
    .play-privately = Jogar no privado
    .play-quarry = Jogar pedreira
    .play-daily = Jogar o diário
    .todays-daily = Diário de hoje
    .try-again = Tentar de novo
    .teleport = Teleporte · risco { NUMBER($risk, maximumFractionDigits: 0) }%
    .safe-teleport = Seguro ×{ $count }
    .sprinkler = Irrigador
    .take-root = Criar raiz
    .hint = Dica
    .hint-sure = Sim, uma dica
    .give-up = Desistir
    .give-up-sure = Sim, desistir
    .take-root-sure = Sim, criar raiz
    .keep-playing = Continuar
    .play-on = Avançar
    .next-level = Próxima fase
    .fair = Sorteio justo
    .undo = Desfazer
    .restart = Recomeçar
    .map = Mapa
    .lessons = Lições
    .play-level = Jogar: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Meu histórico
    .practice = Treinar
    .past = Outros dias
    .earlier = Mais antigos
    .later = Mais novos
    .solution = Melhor solução
    .help = Ajuda
    .leaderboard = Ranking
    .review = Análise
    .review-mine = Analisar tentativa
    .replay = Replay
    .copy = Testar tabuleiro
    .share = Compartilhar
    .previous = Anterior
    .next = Próxima
    .resume = Retomar
    .resume-privately = Retomar no privado
    .resume-unranked = { $mode } (casual)
    .go-private = Seguir no privado
    .start-anew = Desistir e começar outra
    .cancel = Cancelar
    .erase = Apagar tudo
    .anywhere = Liberar todos os canais
    .end-ranked = Encerrar { $mode } (ranqueada)
    .end-unranked = Encerrar { $mode } (casual)
    .remove = Remover
    .reset = Zerar
    .by-wins = Por vitórias
    .by-rating = Por rating
    .challenge = Desafio
    .post-challenge = Postar o desafio
    .standings = Placar
    .next-board = Próximo tabuleiro
    .end-challenge = Encerrar desafio
    .accept = Aceitar
    .decline = Recusar
    .withdraw = Retirar
    .next-round = Nova rodada
    .resign = Abandonar
    .resign-sure = Sim, abandonar
    .rematch = Revanche
    .bring = Ver meu duelo
    .stop-posts = Parar de postar
    .stop-champion = Recolher o cargo
    .end-season = Encerrar temporada
    .end-season-sure = Sim, encerrar
    .duel-bot = Duelar com o bot
    .find-opponent = Buscar rival
    .more = Mais
    .back = Voltar
    .play-classic = Jogar Clássico
    .stop-posts-sure = Sim, parar
    .stop-champion-sure = Sim, recolher
    .bar = Barrar
    .go-on = Seguir
    .cancel-season = Cancelar a temporada
    .event = Torneio
    .join = Participar
    .check-in = Check-in
    .leave = Sair
    .ready = Tudo pronto
    .my-match = Meu confronto
    .manage = Gerenciar
    .csv = CSV
    .sure = Sim, confirmar
    .home = Início
    .rules = Regras
    .remix = Remixar
    .next-puzzle = Próximo
    .new-streak = Nova sequência
    .post-puzzle = Postar
    .size = Tamanho
    .clear = Limpar
    .type = Digitar
    .test = Testar
    .publish = Publicar
    .editor = Editor
    .level = Sobre
    .levels = Fases
    .make-level = Criar fase
    .like = Curtir
    .unlike = Descurtir
    .post-level = Postar
    .report = Denunciar
    .approve = Aprovar
    .remove-level = Remover
    .export = Exportar
    .yes = Sim

title =
    .everyone = { $owner } e a galera
    .par = Par { $par }
    .try = Tentativa { $attempt } de { $tries }
    .score = Pontos: { $score }
    .board = Tabuleiro { $number } de { $of }
    .vote = { $owner } e quem votar
    .puzzle = Enigma
opening =
    .classic = Os cortadores te viram. Faça-os bater.
    .quarry = Muito cortador. Por sorte, muita pedra.
    .daily = Destrua todos. Hoje não tem teleporte.
    .campaign = Limpe o gramado, fase após fase.
    .gardens = Destrua todos, no mínimo de turnos.
deed =
    .nw = { $who } subiu à esquerda.
    .n = { $who } subiu.
    .ne = { $who } subiu à direita.
    .w = { $who } foi para a esquerda.
    .wait = { $who } esperou.
    .e = { $who } foi para a direita.
    .sw = { $who } desceu à esquerda.
    .s = { $who } desceu.
    .se = { $who } desceu à direita.
    .teleport = { $who } voou de dente-de-leão.
    .safe-teleport = { $who } pousou em lugar seguro.
    .sprinkler = { $who } ligou o irrigador.
    .take-root = { $who } criou raiz.
way =
    .nw = cima-esquerda
    .n = cima
    .ne = cima-direita
    .w = esquerda
    .wait = esperar
    .e = direita
    .sw = baixo-esquerda
    .s = baixo
    .se = baixo-direita
    .teleport = teleporte
    .safe-teleport = teleporte seguro
    .sprinkler = irrigador
    .take-root = criar raiz
    .play-on = avançar
event =
    .points = +{ $points }
    .cleared = { $who } passou! +{ $points } Agora, fase { $level }.
    .trapped = Nenhum passo é seguro.
    .hint = Quer uma dica?
    .give-up = Desistir?
    .take-root = Criar raiz e esperar até o fim?
hint =
    .win = Dica: { $arrow } vence em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .none = Dica: só com passos não dá mais para vencer.
    .undecided = Dica: com tanto mato, não sei dizer.
ending =
    .won = **Tuft segue de pé** após { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }!
    .won-par = **Tuft de pé** após { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, { $over ->
        [0] no par
       *[other] { $over } acima do par
    }!
    .mown = **Cortado** no turno { $turn }. Depois cresce.
    .mown-campaign = **Cortado** na fase { $level }. Depois cresce.
    .cornered = **Cortado**: sem passo seguro no turno { $turn }.
    .last-move = Última jogada: { $who }
stopped =
    .gave-up = Desistência
    .replaced = Trocada por outra partida
    .admin = Encerrada por um admin
    .day-over = O dia acabou
    .time-up = O tempo acabou
    .missed = Errou
news =
    .best = Novo recorde pessoal
    .run = { $wins ->
        [1] Primeira vitória
       *[other] Novo recorde: { $wins } vitórias seguidas
    }
    .streak = { $days ->
        [one] Sequência de { $days } dia
       *[other] { $days } dias seguidos
    }
    .rank = { $period ->
        [today] { $to }º hoje
        [challenge] { $to }º até agora
        [week] { $to }º na semana
       *[all] { $to }º no geral
    }
    .past-rank = { $period ->
        [week] { $to }º na semana de { $date }
       *[today] { $to }º em { $date }
    }
    .opened = { $garden } abriu!
    .rise = { $period ->
        [week] Subiu de { $from }º para { $to }º na semana
       *[all] Subiu de { $from }º para { $to }º no geral
    }
cost =
    .try = Gasta esta tentativa.
    .nothing = A partida é casual mesmo.
    .score = Seus pontos ficam valendo.
    .loss = Conta como derrota.
    .displaces = Sua partida casual acaba.
    .unranked = Você segue no casual.
    .board = Perde este tabuleiro.
footer =
    .next-daily = Próximo diário { $time }
    .new-daily = Tem diário novo esperando.
    .spent = Acabaram as tentativas.
    .level = Desfazer e Recomeçar são grátis
    .ranked = Ranqueada
    .voided = Casual: um admin zerou o ranking
    .hinted = Casual: usou dica
    .dm = Casual: aqui não há ranking
    .shared = Casual: controles compartilhados
    .copy = Casual: é uma cópia
    .custom = Casual: tabuleiro personalizado
    .fair = sorteio justo
    .unproved = sem vitória comprovada
    .extra = Fora do ranking da semana: já foram as { $runs } partidas
    .challenge = Uma tentativa · termina { $time }
    .late = Fora do ranking da semana: começou antes
    .barred = Casual: um admin barrou você

strip =
    .turn = Turno { $turn }
    .par = Turno { $turn } · Par { $par }
    .before = Antes do turno { $turn }
    .example = Exemplo
    .advice = Faça-os bater!
    .coming = { $left ->
        [one] Lá vem { $left } cortador
       *[other] Lá vêm { $left } cortadores
    }
    .left = { $left ->
        [one] Resta { $left } cortador
       *[other] Restam { $left } cortadores
    }
    .wrecked = { $wrecked } a menos, { $left ->
        [one] resta { $left }
       *[other] restam { $left }
    }
    .won = Nem uma folha a menos!
    .cleared = Fase { $level } concluída!
    .mown = Cortado!
    .cornered = Cortado: sem saída
    .slip = A estrela ainda vencia
    .campaign = Fase { $level } · Turno { $turn } · { $score } pts

question =
    .hint = Uma jogada do técnico?
    .give-up = Desistir?
    .take-root = Com raiz, Tuft não se mexe até o fim da fase. Se um cortador passar, a partida acaba.
story =
    .sprinkler = Os molhados pifaram; os outros seguiram.
    .pushed = Tuft empurrou sucata.
    .crushed = Tuft jogou sucata num cortador. Crec.
    .burrowed = Entrou por uma toca, saiu pela outra.
    .gnome = Um cortador quebrou um gnomo e seguiu.
    .mud = Cortador na lama perde o próximo passo.
    .safe = Criar raiz rendeu { $count ->
        [one] { $count } teleporte Seguro
       *[other] { $count } teleportes Seguros
    }.
    .points = +{ $points }: { $reasons }.
    .mowers = { $count ->
        [one] { $count } cortador
       *[other] { $count } cortadores
    } a { $each }
    .strimmers = { $count ->
        [one] { $count } roçadeira
       *[other] { $count } roçadeiras
    } a { $each }
    .bonus = { $bonus } pela fase
cause =
    .wreck = Ali havia sucata, e sucata é fatal.
    .no-push = Ali havia sucata. Neste modo não dá para empurrá-la, e ela é fatal.
    .mower = Já havia um cortador naquela casa.
    .reach = Um cortador estava a um passo, e deu esse passo.
    .strimmer = Uma roçadeira chegou lá no segundo passo.
    .rooted = Um cortador passou.
idea =
    .lessons-1 = Cada cortador vem direto até você. Fique onde os dois queiram a mesma casa, e eles batem.
    .lessons-2 = Os cortadores vêm reto, com ou sem pedra. Deixe a pedra entre você e o cortador.
    .lessons-3 = Ponha a pedra no caminho do cortador. Aqui o passo fatal fica desativado, mas no Clássico não.
    .lessons-4 = Sucata também detém cortadores. Deixe uma entre você e um cortador.
    .lessons-5 = Deixe a sucata entre você e um cortador. Dá para empurrá-la em alguns modos, como os jardins e a campanha.
tip =
    .opening = Cada cortador vai direto até Tuft. Faça-os bater e não pise nas casas listradas.
    .first = Faça os cortadores baterem e fuja das listras. Primeira vez? Aprenda rapidinho em Lições.
    .astray = Daqui não dá para vencer. Desfazer é grátis.
    .puzzle = Destrua todos, sem teleporte.
    .daily = Tentativa { $attempt } de { $tries }. Destrua todos, sem teleporte. O par é a vitória mais curta possível.
    .past = Dá para vencer em { $par ->
        [one] { $par } turno
       *[other] { $par } turnos
    }. Diário antigo não vale ranking.
    .campaign = Destrua todos para passar de fase. As ferramentas acendem quando dá para usar. A Ajuda fica em Mais.
    .take-root = Esperar já vence? Criar raiz paga o dobro, e um teleporte Seguro a cada { $kills } cortadores.
    .strimmers = A seta é uma roçadeira. Ela dá dois passos por turno e vale o dobro.
    .sprinkler = O Irrigador faria pifar os que estão ao lado.
    .push = Ande contra a sucata e empurre.
    .trapped = Sem passo seguro. Teleporte, e torça.
    .trapped-tools = Sem passo seguro. Use uma ferramenta acesa, ou o teleporte.
    .hopeless-fair = Não há primeiro passo seguro. Arrisque o teleporte ou peça um sorteio justo.
    .held = O toque seguinte pareceu duplo. Se foi de propósito, toque de novo.
    .hint = Vá na direção da estrela: vence em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .teleport = Só com passos não dá. Use o teleporte, com { $risk }% de risco. Esta dica foi grátis.
    .free = Esta dica foi grátis.
    .undo = Daqui, todo passo dá em corte. Desfazer é grátis.
    .flowers = { $flowers ->
        [3] Três flores: você fez o par.
        [2] Duas flores. Vença em { $par } para ter as três.
       *[1] Uma flor. Vença em { $par } para ter as três.
    }
    .tries-left = { $left ->
        [one] Resta { $left } tentativa hoje.
       *[other] Restam { $left } tentativas hoje.
    }
    .tomorrow = Amanhã tem outro diário.
    .lessons-1 = Você é a grama. A cada passo seu, os cortadores vêm. Desça: faça os dois quererem a mesma casa.
    .lessons-2 = Os cortadores vêm reto, com ou sem pedra. Fique atrás dela: toque na ampulheta para esperar.
    .lessons-3 = Listra é corte. Essas setas ficam apagadas aqui, mas não no Clássico. Contorne a pedra, à direita dela.
    .lessons-4 = Batida deixa sucata, e sucata também para cortadores. Cause uma e se esconda atrás.
    .lessons-5 = Empurre a sucata no cortador de trás e se esconda. No Clássico, sucata não sai do lugar, e é fatal.
    .lawn = Ande contra a sucata e empurre. Pedra não sai.
    .bog = Cortador que entra na lama perde um passo.
    .meadow = Pise em uma toca para sair pela outra.
    .corner = Cortadores caçam o mais próximo, Tuft ou gnomo. Gnomos bloqueiam Tuft.
    .challenge = Tabuleiro { $number } de { $of }, uma tentativa. Destrua todos, sem teleporte. Menos turnos, melhor posição.
    .last-board = Foi seu último tabuleiro. Veja como se saiu em Placar.
    .classic = Faça os cortadores baterem. Setas vermelhas funcionam, e são fatais. Sucata também: aqui não se empurra.
    .no-push = Aqui a sucata é fatal, e não dá para empurrar.
    .to-classic = Vamos ao Clássico? Lá, as setas fatais são vermelhas e funcionam, e sucata também é fatal.
    .hint-wait = Espere onde está: vence em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .hint-sprinkler = Ligue o Irrigador: vence em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .use-safe = Sem vitória certa daqui. Use o Seguro: ele cai fora de alcance. Esta dica foi grátis.
    .use-sprinkler = Sem vitória certa daqui. Use o Irrigador antes de arriscar o teleporte. Esta dica foi grátis.
    .past-daily = Diário de { $date }: destrua todos, sem teleporte. Não vale ranking.
    .darts = A seta é uma roçadeira. Ela dá dois passos por turno.
    .test = Vença sua fase uma vez para poder publicá-la.
    .tested = Funciona. Agora você pode publicar.
    .too-long = Uma fase deve ser vencida em até { $turns } turnos. Tente um caminho mais curto.

by-ear =
    .opening = Cada cortador vai direto até Tuft. Faça-os bater e dê só passos seguros.
    .first = Faça os cortadores baterem e dê só passos seguros. Primeira vez? Aprenda rapidinho em Lições.
    .lessons-2 = Os cortadores vêm reto, com ou sem pedra. Fique atrás dela: toque em esperar.
    .lessons-3 = Passo que daria em corte fica desativado aqui, mas não no Clássico. Contorne a pedra, à direita dela.
    .classic = Faça os cortadores baterem. Passo chamado de fatal funciona, e é mesmo. Sucata também: aqui não se empurra.
    .to-classic = Vamos ao Clássico? Lá, os passos fatais não ficam desativados, e sucata também é fatal.
    .hint = Dê o passo do técnico: vence em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
    .slip = Um passo ainda vencia
    .rules = **Você é Tuft**, o último tufo de grama. A cada turno, todos os robôs cortadores vêm direto até você. Os que batem entre si, em sucata ou em pedra já eram. **Destrua todos** e dê só passos seguros.
    .buttons = **Esperar** passa um turno. **Avançar** faz as jogadas óbvias.
    .fatal-on = Um passo chamado de **fatal** pode ser dado, e perde a partida.
    .mowers = Cada cortador caça o tufo mais próximo, mas corta qualquer um. A batida conta para o tufo que estava sendo caçado.
    .marks = Um novo cortador é anunciado { $warning } passos antes de entrar, e corta quem estiver ali.

garden =
    .lessons = Lições
    .lawn = Quintal
    .bog = Brejo
    .meadow = Campo das Tocas
    .corner = Canto do Gnomo
map =
    .flowers = { $flowers } de { $most } flores
    .locked = Para abrir, vença { $wins } em { $garden }.
    .scoring = 🌼 qualquer vitória · 🌼🌼 até { $near } turnos acima do par · 🌼🌼🌼 no par, o mínimo de turnos para vencer
    .done = Todas as flores são suas. Os cortadores foram devolvidos à loja.
level =
    .lessons-1 = Dois em um
    .lessons-2 = Plantado
    .lessons-3 = Olhe onde pisa
    .lessons-4 = Ferro-velho
    .lessons-5 = Um empurrãozinho
    .lawn-1 = Primeiro broto
    .lawn-2 = Chega pra lá
    .lawn-3 = Mato sem cachorro
    .lawn-4 = Carrinho de mão
    .lawn-5 = Pedra no sapato
    .lawn-6 = Não pise na grama
    .lawn-7 = Pegando pesado
    .lawn-8 = Baliza
    .lawn-9 = Volta do feriadão
    .lawn-10 = A grama do vizinho
    .bog-1 = Pé molhado
    .bog-2 = Moleza
    .bog-3 = De galocha
    .bog-4 = Atolado
    .bog-5 = Chover no molhado
    .bog-6 = Pagando o pato
    .bog-7 = Devagar e sempre
    .bog-8 = Não reclama
    .bog-9 = Fundo da poça
    .bog-10 = Foi pro brejo
    .meadow-1 = Térreo
    .meadow-2 = Chá de sumiço
    .meadow-3 = Pelos fundos
    .meadow-4 = Alçapão
    .meadow-5 = Cadê? Achou!
    .meadow-6 = Bate e volta
    .meadow-7 = Metrô quadrado
    .meadow-8 = Se toca
    .meadow-9 = Luz no fim do túnel
    .meadow-10 = Buraco mais embaixo
    .corner-1 = Tudo pelo gramado
    .corner-2 = Boi de piranha
    .corner-3 = Mordeu a isca
    .corner-4 = De tirar o gorro
    .corner-5 = Engessado
    .corner-6 = Dublê
    .corner-7 = Em gnomo da lei
    .corner-8 = Juntando os cacos
    .corner-9 = Festa no jardim
    .corner-10 = Lar, gnomo lar

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Cortadores: { $squares }.
    .wrecks = Sucata: { $squares }.
    .rocks = Pedras: { $squares }.
    .strimmers = Roçadeiras: { $squares }.
    .mud = Lama: { $squares }.
    .molehills = Tocas: { $squares }.
    .gnomes = Gnomos: { $squares }.
    .stuck = Atolados por um passo: { $squares }.
    .mistake = A jogada errada terminou em { $square }.
    .deadly = Fatais: { $squares }.
    .none = nada
    .more = { $squares } e mais { $count }
    .came = Veio de { $square }.
    .teleported = Veio de { $square } por teleporte.
    .advice = O técnico aponta para { $square }.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = Caçando Sedge: { $squares }.
    .arrival = { $square } em { $steps }
    .from-hedge = Entrando pela cerca: { $squares }.
    .from-tuft = Enviados por Tuft: { $squares }.
    .from-rival = Enviados por Sedge: { $squares }.
    .chart = { $title }. O texto acima traz os mesmos dados.
letters =
    .key = `@` Tuft, `m` cortador, `f` roçadeira, `x` sucata, `r` pedra.
    .gardens = `u` lama, `o` toca, `g` gnomo.
    .stuck = `M` está atolado por um passo.
    .advice = `*` ({ $square }) mantém a vitória.
    .mistake = `!` ({ $square }) pôs tudo a perder.
    .refused = O Discord está recusando minhas imagens aqui, então o tabuleiro vai em letras.
    .forbidden = Para ter imagens, um admin precisa me dar a permissão **Anexar arquivos** aqui.
    .duel = `&` Sedge, `w` um cortador caçando Sedge.
    .advice-here = Esperar mantém a vitória.
    .mistake-here = Esperar pôs tudo a perder.
    .arrivals = O número diz em quantos passos um cortador entra ali.

spoken =
    .safe = Passos seguros: { $list }.
    .threats = Ameaças: { $list }.
    .rival = O outro tufo: { $list }.
    .rivals = Caçando o outro tufo: { $list }.
    .side = **Para { $who }.** Rodadas: você { $rounds }, rival { $theirRounds }. Batidas: você { $crashes }, rival { $theirCrashes }.
    .ground = No gramado: { $list }.
    .room = Espaço até a cerca: { $list }.
    .advice = O passo do técnico: { $list }.
    .mistake = O passo errado: { $list }.
    .fatal = { $way }, fatal
    .arrivals = Prestes a entrar: { $list }.
spoken-thing =
    .mower = cortador { $place }
    .strimmer = roçadeira { $place }
    .stuck = { $threat }, no atoleiro
    .wreck = sucata { $place }
    .rock = pedra { $place }
    .mud = lama { $place }
    .molehill = toca { $place }
    .gnome = gnomo { $place }
spoken-arrival =
    .hedge = em { $steps }, vindo da cerca, { $place }
    .yours = em { $steps }, enviado por você, { $place }
    .theirs = em { $steps }, enviado contra você, { $place }
spoken-way =
    .left = { $count } à esquerda
    .right = { $count } à direita
    .up = { $count } acima
    .down = { $count } abaixo
    .here = nesta casa
spoken-number = { $count }

review =
    .heading-won = **Análise** de uma vitória
    .heading-lost = **Análise** de uma derrota
    .heading-level = **Análise** da fase { $level }
    .clean = Nada para capinar: nenhuma vitória forçada escapou.
    .hopeless = Não houve vitória forçada em turno nenhum, então a culpa é do gramado. Na pedreira sempre há uma.
    .undecided = Esta partida tem mais trilhas do que consigo percorrer, então não sei dizer onde ela virou.
    .forced = A partir do turno { $turn } havia uma vitória forçada em { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }:
    .slip-lost = O turno { $turn } pôs tudo a perder: { $deed }
    .slip-won = O turno { $turn } contou com a sorte, e ela ajudou: { $deed }
    .left = A partida foi deixada antes do turno { $turn }.
board-code = Código do tabuleiro: `{ $code }`
replay =
    .whole = **Replay** · { $mode } · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .end = **Replay** · { $mode } · o final de { $turns } turnos
share =
    .heading = **Last Tuft diário** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .lost = não resolvido
    .joined = Seu resultado se junta aos outros na mensagem de resultados deste canal. Se ela foi apagada, toque em Compartilhar de novo.

vote =
    .opening = Cada toque é um voto. O turno é jogado { $seconds } segundos depois do primeiro.
    .tally = Votos: { $counts }.
    .risky = Arriscar exige dois votos, ou o do anfitrião.
    .closes = fecha { $time }
    .waiting = falta mais um jogador
    .line = Votos: { $counts }
    .invite = Toque em uma jogada para votar nela.
    .beaten = { $who } tocou primeiro, então sua jogada não valeu. Olhe o tabuleiro de novo.
    .late = Essa votação já tinha fechado, então seu voto não contou. Olhe o tabuleiro de novo.
    .moved = O tabuleiro já tinha mudado, então sua jogada não valeu. Olhe de novo.

challenge =
    .name = Desafio
    .heading = Desafio · { $boards ->
        [one] { $boards } tabuleiro
       *[other] { $boards } tabuleiros
    }
    .rules = Os mesmos gramados ocultos para todos, uma tentativa em cada. Termina { $time }.
    .empty = Ninguém terminou um tabuleiro ainda.
    .unplayed = Ninguém terminou um tabuleiro.
    .players = Participantes: { $players }
    .refresh = Toque em Placar para atualizar.
    .over = O desafio acabou
    .lines = A melhor solução de cada tabuleiro. O botão dele mostra as jogadas.
    .board = Tabuleiro { $number }
    .offer = Desafiar este canal? Todos recebem { $boards ->
        [one] { $boards } mesmo gramado oculto
       *[other] os mesmos { $boards } gramados ocultos
    } e { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }. Com `/tuft challenge`, você escolhe.
    .running = Este canal já tem um desafio em andamento. Entre nele.
    .opens = Abre: { $time }.
    .ties = Contam os tabuleiros vencidos, depois menos turnos. O tempo gasto desempata.
    .unwon = Ninguém venceu um tabuleiro.
    .booked = Este canal já tem um desafio marcado, e só cabe um por vez. Comece o seu em outro canal ou em um tópico.

duel =
    .name = Duelo
    .easy = Bot (fácil)
    .medium = Bot (médio)
    .hard = Bot (difícil)
    .forgotten = Alguém
    .invites = **{ $host }** chama { $guest } para um duelo.
    .invites-anyone = **{ $host }** duela com quem aceitar.
    .pitch = Dois tufos, um gramado, passos secretos. Vence quem levar { $rounds } rodadas, com { $clock } por passo.
    .rated = Vale rating
    .unrated = Não vale rating
    .unpaid = Não vale rating: a dupla já fez os { $times } duelos da semana que valem
    .expires = expira { $time }
    .round = Rodada { $round }, vence quem levar { $rounds }
    .round-to = Rodada { $round } para { $who }
    .round-drawn = Empate na rodada { $round }
    .chosen = escolheu
    .choosing = escolhendo…
    .resign = Abandonar este duelo?
    .over = O duelo acabou.
    .rounds = { $rounds ->
        [0] { $rounds } rodadas vencidas
        [one] { $rounds } rodada vencida
       *[other] { $rounds } rodadas vencidas
    }
    .resign-free = Pelo menos um de vocês ainda não jogou, então não vale rating.
    .expert = Bot (mestre)
    .clock = O tempo acaba { $time }
    .next-round = A próxima rodada começa { $time }
    .against = Contra: { $list }
duel-ending =
    .played = { $winner } vence o duelo!
    .resigned = { $loser } abandonou. { $winner } vence!
    .forfeited = { $loser } ficou sem tempo. { $winner } vence!
    .drawn = O duelo empatou.
    .abandoned = O duelo foi cancelado: não dava para seguir.
    .declined = O convite de { $host } para duelar foi recusado.
    .withdrawn = { $host } retirou o convite para duelar.
    .expired = O convite de { $host } para duelar expirou.
    .idle = Ninguém escolheu um passo a tempo: duelo cancelado.
    .interrupted = Fiquei fora tempo demais: duelo cancelado.
    .unseen = O tabuleiro foi apagado: duelo cancelado.
    .stopped = Um admin cancelou o duelo.
duel-strip =
    .crashes = Batidas { $score }
    .opening = Dure mais que o outro tufo. Cada cortador caça o mais próximo. Escolha um passo: é segredo.
    .waiting = Esperando { $who }.
    .blocked = Queriam a mesma casa, então ninguém andou.
    .mown = Cortaram { $who }.
    .taken = { $who } leva a rodada.
    .outscored = { $who } tem mais batidas e leva a rodada.
    .drawn = Batidas iguais: a rodada empatou.
    .total = Rodadas empatadas. Total de batidas: { $score }.
    .begin = Rodada { $round }. { $tuft } é Tuft, { $sedge } é Sedge. Dure mais que o outro. Seu passo é segredo.
    .both-mown = Cortaram os dois.
    .both-lasted = Os dois resistiram.
    .quicker = Rodadas e batidas iguais: vence quem gastou menos tempo.
    .wrecked = { $who } destruiu { $wrecked }.
    .sent = { $who } destruiu { $wrecked } e enviou { $sent }.
    .hedge = A cerca se abre!
    .next = Rumo à rodada { $round }.
duel-refusal =
    .impossible = Você não pode ir ali: essa seta está acesa para seu rival.
    .fatal = Ali cortariam você, então esse passo não valeu.
    .choose = Você ainda não escolheu, então escolha outro passo.
    .stands = Sua escolha continua valendo ({ $way }), e o duelo espera seu rival.
duel-first =
    .mowers = Faça os cortadores baterem, e sobreviva.
    .hedge = A cada duas batidas, um vai para seu rival.
duel-review =
    .heading = Onde cada rodada foi perdida
    .round = Rodada { $round }
    .slip = { $who } perdeu no passo { $step }, ao escolher { $played }. A saída era { $better }.
    .no-way = { $who } não tinha saída nos últimos { $steps } passos.
    .hindsight = Olhando agora: se o outro tufo e a cerca tivessem feito exatamente o mesmo.
duel-help =
    .you = Você é { $who }. Dure mais que o outro tufo.
    .steps = Vocês **escolhem um passo em segredo** nos mesmos botões, e podem trocar até os dois terem escolhido. Se for a mesma casa, ninguém anda.
    .mowers = Cada cortador caça o tufo mais próximo e **usa o emblema dele**, mas corta qualquer um. A batida conta para o tufo que estava sendo caçado.
    .rounds = A rodada vai para **quem sobreviver** ou, senão, para quem tiver mais batidas, após no máximo { $turns } passos. Vence quem levar { $toWin } rodadas. Após { $most } rodadas, decide quem levou mais, depois as batidas, depois o menor tempo gasto.
    .clock = Deixe um membro esperando até o tempo acabar e você perde. Só { $times } duelos por semana com o mesmo rival valem rating.
    .hedge = Destrua { $crashesToSend } cortadores e você **envia um** pela cerca contra seu rival. A partir do passo { $opensAt }, a cerca deixa entrar outros sozinha, cada vez mais rápido.
    .marks = Um **número** marca onde um cortador vai entrar, { $warning } passos antes. Ele tem a cor de quem o enviou, ou o amarelo da cerca.
no-duel =
    .onlooker = Esse duelo é de outras pessoas. Comece o seu com `/tuft duel`.
    .not-invited = Não cabe a você responder. Comece seu próprio duelo com `/tuft duel`.
    .own-invitation = Seu convite já foi postado. Agora outra pessoa precisa aceitar.
    .oneself = Não dá para duelar consigo. Indique outra pessoa ou escolha um `bot`.
    .engaged = Essa pessoa já está em um duelo. Chame de novo quando acabar.
    .unfinished = Você já está em um duelo. Termine ou abandone primeiro.
    .other-bot = Os outros bots não saem para brincar. Indique um membro, ou escolha uma dificuldade em `bot` para jogar comigo.
    .both = Um duelo tem um só rival, então `member` não combina com `bot`. Tire um dos dois.
    .elsewhere = Seu duelo está em { $channel }, onde seu rival pode ver. Continue por lá.
    .barred = Essa pessoa não pode competir neste servidor. Indique outra.
    .bot-clock = O bot tem o dia todo, então `clock` não combina com ele. Tire `clock`.

tournament =
    .knockout = Mata-mata
    .swiss = Suíço
    .league = Liga
    .round = Rodada { $round } de { $rounds }
    .third = 3º lugar
    .points = Pontos
    .tiebreak = Desempate
    .semi-final = Semifinal
    .final = Final
    .table = Mesa { $table }
    .clock = { $clock } por passo
    .weekly = toda semana
    .about-knockout = Duelos, até sobrar um só tufo de pé.
    .about-swiss = Duelos contra quem tem a sua pontuação. Ninguém vai para casa mais cedo.
    .about-league = Um duelo contra cada rival, dentro dos dias de cada rodada, quando vocês dois quiserem.
    .check-in-opens = O check-in abre { $minutes } min antes.
    .consent = Se você participar, menciono você para o check-in e os seus confrontos, e mais nada.
    .entrants = **Participantes, { $count } de { $max }:** { $list }
    .players = Participantes: { $players }
    .legend-swiss = Pontos · pontos dos rivais, que desempatam
    .legend-league = Pontos · pontos dos rivais vencidos, que desempatam
    .out = fora
    .watch = abrir
    .unwon = Ninguém venceu.
    .paused = Pausado. Nenhum confronto novo é chamado, e ninguém se atrasa, até um admin retomar.
    .muted = Não posso postar aqui, então não consigo chamar os confrontos. Procure o seu com `/tuft tournament`.
    .lacks = Vai funcionar, mas fica melhor com { $permissions } aqui. [Este link]({ $link }) dá essas permissões, a menos que o canal as bloqueie. Sem tópicos, os confrontos são jogados no canal.
    .cannot-hold = Para fazer um torneio aqui, preciso de { $permissions }. [Este link]({ $link }) dá essas permissões, a menos que o canal as bloqueie. Depois, peça de novo.
    .manage = Ele anda sozinho. Para remover alguém, ou reverter um resultado a seu favor, escolha a pessoa.
    .pick = Escolha alguém
    .not-entered = { $who } não está neste torneio. Escolha alguém que esteja.
    .awardable = **{ $who }** pode ficar com a vitória em um destes confrontos.
    .none-awardable = **{ $who }** não perdeu nenhum confronto que ainda dê para reverter.
tournament-stage =
    .sign-up = Começa: { $time }.
    .check-in = **Faça o check-in agora**, ou ele começa sem você: { $time }.
    .cancelled = Foi cancelado.
    .too-few = Foi cancelado: precisava de { $min } participantes.
tournament-you =
    .outside = Você não está neste torneio.
    .joined = ✅ Você está dentro. Eu chamo quando precisar de você.
    .check-in = **Você ainda não fez o check-in.**
    .checked-in = ✅ Check-in feito. Eu chamo você para o seu confronto.
    .called = **Seu confronto foi chamado.** Começa quando os dois tocarem em Tudo pronto.
    .playing = **Seu confronto está rolando.**
    .waiting = Confrontos vencidos: { $wins }. Se houver outro, eu chamo você.
    .knocked-out = Você caiu no mata-mata. Confrontos vencidos: { $wins }.
    .out = Você está fora: saiu, um admin removeu você, ou faltou a dois confrontos.
    .finished = Acabou. Confrontos vencidos: { $wins }.
match-call =
    .night = Toquem os dois em **Tudo pronto** para começar. Quem não tocar perde por W.O. { $time }.
    .league = Toque em **Tudo pronto** quando puder jogar: começa quando os dois estiverem a postos. A rodada termina { $time } e, se só uma pessoa tiver aparecido, ela vence.
    .ready = a postos
    .lapses = apareceu; o Tudo pronto expira { $time }
    .void = Esta chamada não vale mais.
match-result =
    .resigned = abandono
    .forfeited = tempo esgotado
    .walkover = W.O.
    .bye = folga
    .absent = ninguém veio
    .unplayed = não disputado
    .awarded = decisão de um admin
tournament-order =
    .start = Começar já
    .pause = Pausar
    .resume = Retomar
    .cancel = Cancelar torneio
    .remove = Remover jogador
    .award = Reverter resultado
tournament-ask =
    .withdraw = Sair deste torneio? Dá para voltar até ele começar.
    .leave = Sair deste torneio? Você abandona o confronto em andamento, se houver, e perde os próximos.
    .start = Começar agora, com todos que se inscreveram, com ou sem check-in?
    .pause = Pausar? Os confrontos em andamento vão até o fim, e nenhum novo é chamado.
    .cancel = Cancelar, sem pódio e sem pontos? Se for semanal, não se repete mais. Não dá para desfazer.
    .remove = Remover { $who }? Seu confronto em andamento, se houver, é cancelado, e seus rivais vencem por W.O.
    .award = Dar este confronto a { $who }? Os confrontos que dependem dele são refeitos. Os ratings de duelo ficam conforme o que foi jogado.
tournament-done =
    .start = Começou.
    .pause = Está pausado.
    .resume = O torneio segue, e os confrontos pendentes são chamados de novo.
    .cancel = Foi cancelado.
    .remove = A pessoa foi removida.
    .award = O resultado foi revertido.
no-tournament =
    .none = Ainda não há torneio aqui. Em um servidor, um admin faz um com `/tuft-admin tournament`.
    .gone = Esse torneio não existe mais: foi apagado, ou virou adubo após { $days } dias. Veja o que está rolando com `/tuft tournament`.
    .closed = Não dá mais para entrar neste. Veja o que mais está rolando com `/tuft tournament`.
    .full = Este torneio está lotado, com { $max } participantes. Tente de novo se alguém sair.
    .not-yours = Esse confronto não é seu. Ache o seu com `/tuft tournament`.
    .elsewhere = Seu confronto é jogado em { $channel }. Use `/tuft tournament` lá.
    .finished = Esse torneio já acabou.
    .depends = Não dá mais para reverter esse resultado: um confronto que depende dele já começou.
    .too-few = Ele precisa de { $min } participantes para começar. Espere mais gente entrar.
    .too-many = Um servidor pode ter { $atOnce } torneios agendados ou em andamento. Cancele um antes, em Gerenciar.
    .name = Um torneio precisa de um `name` visível. Digite um e tente de novo.
    .too-soon = Os membros precisam de um tempinho para entrar. Indique um `start` mais tarde, como `in 5m`; em Gerenciar dá para começar antes.
    .weekly-league = Uma liga leva semanas, então `weekly` não combina com ela. Tire `weekly`.

offer =
    .daily = **O diário de hoje** está esperando. Tentativas restantes: { $left }.
    .own-duel = **Seu duelo** espera por você.
    .open-duel = **{ $host }** procura um duelo em { $channel }.
    .duel = **Um duelo:** dure mais que outro tufo.
    .lesson = **Sua próxima lição** leva um minuto: { $level }.
    .level = **Sua próxima fase nos jardins:** { $level }.
    .puzzle = **Um enigma** para o seu rating, { $rating }.
    .tournament-soon = **{ $name }** começa { $time }.
    .tournament-on = **{ $name }** está rolando.
    .workshop = **A oficina:** crie sua própria fase.
    .levels = **Fases** criadas pelos membros: { $count }.

puzzle =
    .within = Vença até o turno { $turns }.
    .left = Turnos restantes: { $turns }.
    .on-par = Resolvido no par!
    .near-par = Resolvido. No par rende mais.
    .kept = O passo que ainda vencia: { $way }.
    .rating = Rating { $from } » { $to }.
    .streak-on = Sequência: { $solved }.
    .streak-over = A sequência termina em { $solved }.
    .cost-rated = Conta como erro.
    .cost-streak = Sua sequência acaba.
    .curve = Rating de enigmas
    .weakest = Ponto fraco: { $theme }
    .no-weakest = Ainda é cedo para ver um ponto fraco
    .in-streak = Sequência, enigma { $number }
    .rated = Vale rating · vença até o turno { $turns }
    .streak = Errou, acabou · vença até o turno { $turns }
    .practice = Não vale rating: só a 1ª tentativa conta
    .finish-first = Este ainda estava aberto, então vem primeiro. Depois, peça seu tema de novo.
    .posted = { $who } acha que você deveria tentar este. É no privado, e não vale rating.
    .course = Últimas tentativas ({ $count }): de { $from } a { $to }, com pico de { $best }
    .expired = Seu último enigma ficou parado até ir para a compostagem, então conta como erro.
    .help = Qualquer vitória até { $near } acima do par resolve este. Um passo que não deixa nenhuma é um **erro**, assim como uma dica. Só a primeira tentativa muda seu rating, e uma sequência acaba no primeiro erro.
    .too-late = Depois desse passo não dava para vencer até o turno { $turns }.

workshop =
    .name = Oficina
    .test = Seu teste
    .column = Coluna { $column }
    .row = Escolha a casa onde colocar
    .pieces = Peças: { $count }
    .difficulty = dificuldade { $difficulty }
    .grid = Digite a grade ou cole um código de tabuleiro
    .grid-key = @ Tuft, m cortador, r pedra, . gramado
    .level-name = O nome da sua fase
    .remixed = Este tabuleiro agora é seu rascunho. Desfazer traz o anterior de volta.
    .cropped = Uma fase tem no máximo { $side }×{ $side }, então esta é a parte ao redor de Tuft. Desfazer traz seu rascunho de volta.
    .published = Publicado. Sua oficina está com um gramado novo.
brush =
    .mower = Cortador
    .rock = Pedra
    .tuft = Tuft
    .wreck = Sucata
    .strimmer = Roçadeira
    .mud = Lama
    .molehill = Toca
    .gnome = Gnomo
    .lawn = Borracha
    .empty = vazia
verdict =
    .first = Escolha uma peça, uma coluna e depois uma casa. Comece com um cortador.
    .no-mower = Falta um cortador.
    .molehills = Uma toca precisa de outra.
    .none = Não dá para vencer. Mova ou acrescente algo.
    .undecided = O solucionador ficou na dúvida.
    .win = Dá para vencer: par { $par }
    .test = Vença uma vez para publicar.
    .publish = Você já venceu, então pode publicar.
    .live = Sem veredito: ela se joga como um tabuleiro que está valendo resultado agora.
    .busy = O solucionador está ocupado. Escolha uma coluna para pedir de novo.
grid-fault =
    .character = A linha { $row } tem { $character }, que não significa nada.
    .zero = A linha { $row } tem um número que começa com 0. Para uma toca, escreva `o`.
    .width = A linha { $row } tem largura { $width }, e uma fase precisa de { $min } a { $max }.
    .uneven = A linha { $row } tem largura { $width }, e deveria ter { $expected }, como as outras.
    .height = A grade tem altura { $height }, e uma fase precisa de { $min } a { $max }.
    .second-tuft = A linha { $row } tem um segundo Tuft. Deixe só um `@`.
    .molehills = A linha { $row } tem uma toca sozinha. Uma fase tem duas ou nenhuma.
    .no-tuft = Tuft não está na grade. Ponha um `@` nela.
    .no-mower = A grade não tem cortador. Ponha um `m` nela.
    .kept = Seu texto ficou guardado para outra tentativa.

level-list =
    .new = Novas
    .liked = Curtidas
    .hard = Difíceis
    .unbeaten = Invictas
    .mine = Minhas
    .pending = A aprovar
    .reported = Denunciadas
shared-level =
    .by = De { $who }
    .imported = Importada
    .counts = partidas: { $plays } · vitórias: { $wins } · curtidas: { $likes }
    .first = Quem fez o par primeiro: { $who }
    .beaten-by = Quem venceu por último: { $list }
    .author = Quem criou foi { $who }. Dá para barrar a pessoa com `/tuft-admin workshop`.
    .pending = Ela entra na lista quando um admin aprovar.
    .reports = Denúncias: { $reports }. Aprovar zera todas.
    .none = Ainda não há fases aqui.
    .pick = Escolha uma fase
    .challenge = Escolha até { $most } fases. O canal terá { $minutes } min para jogá-las, com uma tentativa em cada.
    .ask-report = Denunciar **{ $name }** aos admins deste servidor? Eles não ficam sabendo quem foi.
    .reported = Valeu. Os admins vão encontrá-la entre as fases denunciadas.
    .ask-remove = Remover **{ $name }** para todos? Não dá para desfazer.
    .removed = Esta fase foi removida.
no-level =
    .off = Os admins fecharam a oficina neste servidor. `/tuft puzzle` nunca fecha.
    .servers-only = As fases são publicadas em um servidor, e é lá que ficam. Use isto em um servidor que tenha o bot.
    .gone = Essa fase não está mais na lista. Ache outra com `/tuft levels`.
    .unwon = Vença sua fase uma vez em **Testar**, do jeito que está agora, e depois publique.
    .name = Uma fase precisa de um nome visível, de até { $nameLength } caracteres. Toque em Publicar de novo.
    .barred = Um admin proibiu você de publicar aqui. Ainda dá para criar e jogar fases.
    .too-many = Você tem { $aMember } fases aqui, que é o máximo. Remova uma antes, em Minhas, no `/tuft levels`.
    .full = Este servidor tem { $aServer } fases, que é o máximo. Peça a um admin para remover algumas.
    .twin = Este servidor já tem esse mesmo tabuleiro. Mude algo e teste de novo.
    .live = Essa fase está sendo jogada valendo resultado agora. Tente de novo quando acabar.
    .overflow = Isso passaria de { $aServer } fases, então nada foi importado. Tire algumas linhas do arquivo.
workshop-admin =
    .counts = fases: { $levels } · a aprovar: { $pending } · denunciadas: { $reported }
    .barred = Sem poder publicar: { $list }
    .imported = Fases importadas: { $added }. Já estavam aqui: { $known }.
    .exported = Fases: { $levels }. O arquivo não cita nenhum membro. Importe-o com `/tuft-admin workshop`.
file-fault =
    .size = Esse arquivo passa de { $megabytes } MB. Anexe um exportado aqui, ou divida-o.
    .columns = A linha { $line } deve nomear as colunas `name`, `board` e `win`.
    .csv = A linha { $line } não é CSV como as outras. Confira as aspas e as vírgulas.
    .name = A linha { $line } precisa de um `name` de 1 a { $nameLength } caracteres.
    .encoding = A linha { $line } tem letras que não consigo ler. Salve o arquivo como CSV em UTF-8.
    .board = A linha { $line } tem um `board` que não é um código de tabuleiro de até { $side }×{ $side }.
    .win = A linha { $line } tem um `win` que não vence seu tabuleiro em até { $turns } turnos.
    .difficulty = A linha { $line } tem uma `difficulty` que não é um número inteiro menor que 1000.
    .nothing = Nada foi importado.

help =
    .rules = **Você é Tuft**, o último tufo de grama. A cada turno, todos os robôs cortadores vêm direto até você. Os que batem entre si, em sucata ou em pedra já eram. **Destrua todos** e não pise nas casas listradas.
    .buttons = ⏳ **espera** um turno. **Avançar** faz as jogadas óbvias.
    .teleport = O **Teleporte** cai em qualquer lugar, até embaixo de um cortador: o botão mostra o risco.
    .par = Os enigmas não têm teleporte, e têm um **par**: o mínimo de turnos para vencer.
    .tools = Ande contra a sucata para **empurrá-la**. **Roçadeiras** dão dois passos. O **Irrigador** destrói os cortadores ao seu lado, uma vez por fase. **Criar raiz** espera até o fim, com ou sem corte, por pontos em dobro e um teleporte **Seguro** a cada { $kills } cortadores.
    .points = Um cortador vale { $mower }; uma roçadeira, { $strimmer }; e uma fase, { $level } vezes o número dela.
    .more = Digite `/tuft` para ver o enigma diário, duelos, desafios e o resto. Em `theme` há um tema para leitores de tela. Guardo seu ID, nome, partidas e resultados até você usar `forget-me`.
    .fatal-on = Dá para tocar em uma **seta vermelha**, e ela perde a partida.
    .fatal-off = O passo fatal fica desativado neste modo, mas não no Clássico.
    .wrecks = **Sucata é fatal** para Tuft também. Só dá para empurrá-la nos jardins e na campanha.
    .privacy = Política de privacidade
    .support = Relatar um problema
theme-chosen =
    .illustrated = Seu tema é **Ilustrado**: o jardim todo florido.
    .pegs = Seu tema é **Pinos**: só verde, preto, vermelho e amarelo.
    .contrast = Seu tema é **Contraste**: legível com qualquer daltonismo e em tons de cinza.
    .when = Todos os seus tabuleiros mudam no próximo toque.
    .text = Seu tema é **Texto**: sem imagens, e tudo é descrito a partir de onde Tuft está.

language =
    .own = Seus tabuleiros e mensagens privadas ficam no idioma escolhido aqui.
    .shared = Rankings, duelos, desafios e postagens do servidor ficam no idioma escolhido aqui. Os tabuleiros de cada membro seguem o idioma dele.
    .own-default = Igual ao meu Discord
    .shared-default = Igual ao servidor
    .menu = Idioma
    .credit = As traduções foram escritas por um modelo, e nenhum falante nativo as revisou.

leaderboard =
    .empty = Ainda não tem ninguém. Toque em Jogar e o primeiro lugar é seu.
    .absent = { $who }, você ainda não aparece aqui.
    .own = Sua posição, { $who }: **{ $rank }º lugar** · { $standing }
    .page = Página { $page } de { $pages }
    .streak = Sequência do servidor: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
    .no-period = { $mode } não tem ranking nesse período. Escolha entre: { $periods }.
    .servers-only = Os rankings são dos servidores que me adicionaram, então peça em um deles. Aqui, `/tuft stats` mostra seu histórico.
    .was-empty = Não teve ninguém.
    .rating = O rating cresce com sua taxa de vitórias e com as partidas que a comprovam.
    .unrated = Por ordem de vitórias, enquanto os ratings são calculados.
    .runs = Só contam suas { $runs } primeiras partidas da semana.
    .no-season = Aqui não há essa temporada com ranking do modo { $mode }. Um admin pode começar uma com `/tuft-admin season`.
    .too-old = O ranking de uma semana fica guardado por { $days } dias. Use `/tuft leaderboard` para ver um mais recente.
    .barred = { $who }, um admin barrou você deste ranking.
    .more = …e mais { $count }
    .season-clash = `season` indica uma temporada, então não combina com esse `period`. Tire um dos dois.
    .which-season = Várias temporadas têm esse nome. Em `season`, use uma destas: { $keys }.
season-news =
    .planned = Em { $date } começa **{ $name }**.
    .running = Até { $date }, está valendo **{ $name }**.
    .won = **{ $name }** chegou ao fim. Primeiro lugar: { $winners }
    .unwon = **{ $name }** chegou ao fim, sem vencedor.
menu =
    .contest = Modo
    .period = Período
legend =
    .rating = Rating · vitórias/partidas
    .wins = Vitórias/partidas · melhor sequência
    .score = Pontos · fase
    .puzzles = Resolvidos · tentativas · acima do par
    .flowers = Flores · fases
    .solution = Tentativas · turnos
    .duel = Rating · vitórias–derrotas–empates
    .challenge = Tabuleiros vencidos/jogados · turnos · tempo
    .honours = Pontos · ouro–prata–bronze · disputados
    .puzzle-rating = Rating · resolvidos/tentados
    .puzzle-streak = Mais enigmas seguidos
standing =
    .wins = **{ $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }** em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } · melhor sequência { $bestStreak } · rating { $rating }
    .score = **{ $score } pontos** · fase { $level }
    .puzzles = **{ $solved ->
        [one] { $solved } resolvido
       *[other] { $solved } resolvidos
    }** · { $overPar ->
        [0] no par
       *[other] { $overPar } acima do par
    } · { $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } flor
       *[other] { $flowers } flores
    }** · { $levels ->
        [one] { $levels } fase
       *[other] { $levels } fases
    }
    .solution = **{ $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }** · { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .duel = **Rating { $rating }** · venceu { $wins }, perdeu { $losses }, empatou { $draws }
    .challenge = **Venceu { $won } de { $played }** · { $turns ->
        [0] { $turns } turnos
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
    .honours = **Pontos: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · disputados: { $events }
    .puzzle-rating = **Rating { $rating }** · resolveu { $solved } de { $tried }
    .puzzle-streak = **Melhor sequência: { $best }**
stats =
    .server = { $who } neste servidor
    .dm = { $who } em DMs e outros lugares
    .unplayed = ainda não jogou
    .unsolved = nenhum resolvido ainda
    .everywhere = Todos os servidores e DMs juntos
    .rank = { $period ->
        [week] { $to }º aqui na semana
       *[all] { $to }º aqui no geral
    }
    .streak = Sequência de { $wins }
    .runs = { $runs ->
        [one] { $runs } partida
       *[other] { $runs } partidas
    }
    .days = Sequência de { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    } (recorde: { $best })
    .only-yours = Aqui só mostro o seu histórico. Peça em um servidor que tenha me adicionado.

refusal =
    .gone = Essa partida não existe mais: foi apagada, ou virou adubo após { $days } dias sem um toque. Comece outra com `/tuft play`.
    .not-yours = Esta partida é de { $owner }. Tem gramado para você também.
    .not-yours-shared = Qualquer pessoa pode jogar, mas só { $owner } pode pedir dica ou desistir. Tem gramado para você também.
    .confined = Neste servidor, Last Tuft é jogado em { $channels }. Lá, `/tuft resume` traz sua partida de volta.
    .busy = { $holder } está no gramado deste canal. Ele fica livre quando a partida acabar ou parar por { $minutes } min.
    .busy-shared = Uma partida para todos precisa de um canal: peça de novo depois, ou em outro.
    .too-old = Só há diários dos últimos { $days } dias. Escolha um mais recente.
    .already-shared = Esse resultado já foi compartilhado neste canal.
    .parked = Esta partida fica pausada até lá, e nada se perde.
    .unfinished = Você tem uma partida do modo { $mode } em andamento, no turno { $turn }.
    .one-unranked = Só dá para ter uma partida casual por vez.
    .voided = O ranking dela foi zerado, então desistir não custa nada.
    .keeps-score = Desistir mantém os pontos feitos até aqui.
    .is-a-loss = Desistir conta como derrota.
    .nothing-to-resume = Você não tem partida em andamento aqui. Plante uma com `/tuft play`.
    .out-of-tries = Você já usou as { $tries } tentativas de hoje. O próximo diário sai { $time }.
    .spoiler = Isso entregaria o tabuleiro. Peça de novo quando acabar a partida, e também o diário ou desafio dela.
    .no-coach = Fases dos jardins e tabuleiros de código não têm dica nem análise, pois isso poderia render um ranking. Use `/tuft play` sem `board`.
    .throttled = Já são mais de { $limit } novas partidas, dicas, análises e replays em um minuto. Tente de novo em { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. As jogadas nunca têm limite.
    .queue-full = Tem fila no galpão para dicas, análises e replays. Tente de novo em alguns segundos.
    .outdated = Não conheço esse botão ou comando. Digite `/tuft` para ver o que há, ou `/tuft resume` para recuperar sua partida.
    .admins-only = Isso é para membros com a permissão **Gerenciar servidor**, no servidor deles. Peça a um deles.
    .no-company = Isso precisa de um canal em que outros vejam minhas mensagens. Aqui só você vê: peça em um servidor ou em um grupo que permita apps.
    .embargoed = Esse tabuleiro se joga como o diário de hoje, um desafio em andamento ou uma ranqueada sua, e não vale ensaiar. Jogue quando acabar.
    .join = { $holder } tem uma partida para todos rolando neste canal. Toque em uma seta do tabuleiro para entrar.
    .barred = Um admin barrou você das competições deste servidor. Ainda dá para jogar partidas casuais por conta própria.
    .not-open = Este desafio abre { $time }. Toque em Jogar de novo quando abrir.
option =
    .integer = `{ $name }` deve ser um número inteiro de { $min } a { $max }. Mude e tente de novo.
    .choice = `{ $name }` deve ser um destes: { $choices }. Mude e tente de novo.
    .text = `{ $name }` deve ter no máximo { $max } caracteres. Encurte e tente de novo.
    .member = `{ $name }` deve ser um membro. Escolha um da lista.
    .channel = `{ $name }` deve ser um canal. Escolha um da lista.
    .not-with-mode = O modo { $mode } tem fases próprias, então não combina com { $options }. Tire isso, ou escolha clássico ou pedreira.
    .not-with-board = Um código em `board` é um tabuleiro inteiro, com as regras do clássico ou dos jardins, então não combina com { $options }. Tire um dos dois.
    .flag = `{ $name }` deve ser True (sim) ou False (não). Escolha um da lista.
    .not-private = Ninguém mais alcança um tabuleiro privado, então `private` não combina com `players`. Tire um dos dois.
    .role = `{ $name }` deve ser um cargo. Escolha um da lista.
    .file = `{ $name }` deve ser um arquivo. Anexe um e tente de novo.
code =
    .character = Esse código de tabuleiro não funciona: a linha { $row } tem `{ $character }`, que não significa nada.
    .zero = Esse código de tabuleiro não funciona: a linha { $row } tem um número que começa com 0.
    .width = Esse código de tabuleiro não funciona: a linha { $row } tem { $width ->
        [1000] casas demais
        [one] { $width } casa
       *[other] { $width } casas
    }, e um tabuleiro precisa de { $min } a { $max }.
    .uneven = Esse código de tabuleiro não funciona: a linha { $row } tem { $width ->
        [1000] casas demais
        [one] { $width } casa
       *[other] { $width } casas
    }, e deveria ter { $expected }, como as outras.
    .height = Esse código de tabuleiro não funciona: ele tem { $height ->
        [one] { $height } linha
       *[other] { $height } linhas
    }, e um tabuleiro precisa de { $min } a { $max }.
    .second-tuft = Esse código de tabuleiro não funciona: a linha { $row } tem um segundo Tuft, e último só tem um.
    .molehills = Esse código de tabuleiro não funciona: as tocas são duas ou nenhuma.
    .no-tuft = Esse código de tabuleiro não funciona: Tuft não está em nenhuma linha.
    .no-mower = Esse código de tabuleiro não funciona: nenhuma linha tem cortador.
    .example = Um código é assim: `m7/8/2r5/8/4@3/8/1x6/7m`. As linhas vão de cima para baixo, com um número para as casas vazias.
notice =
    .busy = O jardim está lotado, então não fiz nada. Toque de novo daqui a pouco.
    .placeholder = Já está brotando…
    .cancelled = Cancelado. Nenhuma folha foi tocada.
    .failed = Algo deu errado no meu galpão, e talvez isso não tenha sido salvo. Sua partida está segura: tente de novo daqui a pouco.
    .unshown = Está feito e salvo, mas não consegui mostrar aqui. `/tuft resume` posta sua partida de novo.
    .unreadable = Não consigo ler alguns dados salvos necessários, então deixei tudo como está. Avise quem hospeda este bot: o log indica o registro.
    .also-resume = Você também pode retomar:
    .moved = Isto foi replantado em uma mensagem mais nova.

post =
    .daily = Tem gramado novo. Você tem { $tries } tentativas.
    .yesterday = { $solvers ->
        [one] { $solvers } membro resolveu o de ontem:
       *[other] { $solvers } membros resolveram o de ontem:
    }
    .week = A semana de { $date }
    .season = { $name } chegou ao fim
    .play-in = Jogue com `/tuft daily` em { $channels }.
settings =
    .channels = Canais para jogar
    .no-channels = Todos. Ponha uma cerca com `/tuft-admin channels`.
    .language = Idioma das mensagens compartilhadas
    .no-language = O do servidor. Mude com `/tuft-admin language`.
    .season = Temporada
    .no-season = Nenhuma. Comece uma com `/tuft-admin season`.
    .posts = Postagens
    .no-posts = Desativadas. Escolha um canal com `/tuft-admin posts`.
    .everything = O diário e os pódios, em { $channel }
    .announcements = O diário, em { $channel }
    .podiums = Os pódios, em { $channel }
    .posts-gone = Paradas: esse canal não existe mais. Escolha outro com `/tuft-admin posts`.
    .posts-forbidden = Paradas: não posso postar lá. Preciso de **Ver canal** e **Enviar mensagens**. Depois, use `/tuft-admin posts` de novo.
    .champion = Cargo de campeão
    .no-champion = Desativado. Escolha um cargo com `/tuft-admin champion`.
    .of-week = { $role }, para quem vencer cada modo, toda semana
    .of-season = { $role }, para quem vencer cada modo, toda temporada
    .role-gone = Parado: esse cargo não existe mais. Escolha outro com `/tuft-admin champion`.
    .role-forbidden = Parado: não posso dar esse cargo. Preciso de **Gerenciar cargos** e de um cargo acima dele, e meu dono precisa de 2FA se o servidor exigir. Depois, use `/tuft-admin champion` de novo.
    .holders = Está com { $members }
    .away = Fora do servidor, com o cargo esperando a volta: { $members }
    .barred = Barrados das competições
setup =
    .cannot-post = Não consigo postar em { $channel }. Libere **Ver canal** e **Enviar mensagens** para mim lá e peça de novo.
    .manage-roles = Para eu dar um cargo, você também precisa de **Gerenciar cargos**. Peça a alguém que tenha.
    .not-plain = { $role } não pode ser prêmio: tem poderes de moderação ou não pode ser atribuído. Crie um cargo simples e escolha esse.
    .cannot-grant = Não consigo dar { $role }. Em Cargos do servidor, dê **Gerenciar cargos** ao meu e arraste-o para cima desse. Depois, peça de novo.
    .cannot-take = Não posso tirar { $role } de ninguém, então tire você, se alguém ainda tiver.
    .above-you = { $role } não está abaixo do seu cargo mais alto, então você não pode me pedir para dá-lo. Escolha um mais baixo.
    .closed-thread = { $channel } é um tópico privado ou trancado, então nem todos poderiam ver ou usar uma postagem lá. Escolha um canal ou um tópico aberto.
    .no-bot = Só meus comandos foram adicionados a este servidor, e eu não, então não posso postar nem dar cargos. Adicione-me com [este link]({ $link }) e peça de novo.
    .no-roles = O Discord não quis me dizer os cargos deste servidor agora, então não mudei nada. Tente de novo daqui a pouco.
season-fault =
    .name = Uma temporada precisa de um `name` visível. Digite um e tente de novo.
    .date = Não conheço essa data. Escreva como ano-mês-dia, por exemplo `{ $today }`.
    .modes = `modes` é uma lista com alguns destes: { $modes }. Mude e tente de novo.
    .one-at-a-time = Já há uma temporada em andamento ou agendada. Encerre-a primeiro, em `/tuft-admin settings`.
    .in-the-past = Uma temporada não pode começar no passado. Hoje é `{ $today }`.
    .backwards = Essa temporada termina antes de começar. Mude `end` e tente de novo.
    .too-long = Uma temporada deve terminar em até { $days } dias a partir de hoje. Mude as datas e tente de novo.
    .taken = Uma temporada anterior já tem esse `name`. Escolha outro, por exemplo com o ano.
time-zone =
    .name = Fuso dos horários digitados
    .saved = ✅ Os horários digitados agora são lidos no fuso { $zone }. O diário e as semanas começam na mesma hora de antes.
    .unknown = Não conheço esse fuso. Digite uma cidade grande perto de você, como `Berlin`, e escolha na lista.
    .echo = Começa: { $time }. Os horários digitados são lidos no fuso { $zone }; um admin muda isso com `/tuft-admin time-zone`.
start-fault =
    .unknown = Não conheço esse horário. Escreva `start` como `20:00`, `8pm`, `in 30m` ou `{ $example }`.
    .am-or-pm = Isso pode ser de manhã ou de noite. Escreva como `8pm`, `20:00` ou `08:00`.
    .year-first = Essa data pode começar pelo dia ou pelo mês. Ponha o ano primeiro, como em `{ $example }`.
    .no-time = Esse dia precisa de um horário também, como em `{ $example }`.
    .clocks-change = Os relógios mudam nessa hora no fuso { $zone }, então esse horário acontece duas vezes ou nenhuma. Escolha outro.
    .past = Isso já passou: { $time }, pois os horários digitados são lidos no fuso { $zone }. Para outro dia, escreva `tomorrow 20:00`.
    .too-far = Faltam mais de { $days } dias para isso. Escolha um `start` mais próximo.
check =
    .reply = Uma resposta com imagem
    .update = Uma atualização com imagem
    .edit = Uma edição adiada com imagem
    .follow-up = Uma mensagem extra privada com imagem
    .posts = Permissões para postagens
    .role = Permissões para o cargo de campeão
    .pass = passou
    .unset = não configurado, nada a testar
    .no-files = O Discord recusou a imagem ({ $code }). Libere **Anexar arquivos** para mim neste canal.
    .refused = O Discord recusou ({ $code }). Teste de novo e, se continuar assim, mande isto para quem hospeda o bot.
    .heading = Testando Last Tuft no Discord
    .go-on = Toque em Seguir para a próxima etapa.
    .done = É só isso. Não há segredo aqui: pode ir em um relato de bug.
    .picture = Viu isto? A imagem funciona.
export =
    .done = **{ $mode }** · membros: { $rows }
    .empty = Não há ninguém nesse ranking, então não há o que exportar. Tente outro `mode` ou `period`.
    .refused = Não consigo anexar o arquivo aqui. Libere **Anexar arquivos** para mim, ou peça em outro canal.

forget =
    .question = Apagar suas partidas, resultados, sequências, nome e preferências, em todos os servidores e nas DMs? Não dá para desfazer.
    .done = Esqueci você. Só fica o que mantém o jogo limpo: a contagem das suas tentativas, partidas e duelos, por no máximo oito dias, e o registro de que admins de um servidor barraram você, se houver.
admin =
    .anywhere = Dá para jogar em todos os canais. Para pôr uma cerca, use `/tuft-admin channels add`.
    .confined = Só dá para jogar em { $channels } e nos tópicos de lá.
    .full = A lista está cheia: remova um antes de adicionar outro.
    .no-game-here = Nenhuma partida ocupa este canal. Para encerrar uma pausada ou privada, indique o `member`.
    .no-game-of = { $who } não tem partida em andamento aqui.
    .end-question = Encerrar a partida de { $who }? Conta como desistência.
    .ended = Partida encerrada.
    .was-over = Essa partida já tinha acabado.
    .remove-question = Remover todos os resultados de { $who } neste servidor? Não dá para desfazer.
    .no-results = { $who } não tem resultados aqui, então nada foi removido.
    .removed = Os resultados de { $who } foram removidos.
    .reset-question = Zerar o ranking do modo { $mode } neste servidor, em todos os períodos? Não dá para desfazer.
    .reset = O ranking do modo { $mode } foi zerado.
    .flowers-return = Mas as flores são de cada membro, e voltam na próxima visita aos jardins aqui.
    .voided = As partidas em andamento desse modo seguem como casuais.
    .erase-question = Apagar todas as partidas, resultados e configurações deste servidor? Não dá para desfazer.
    .erased = As partidas, os resultados e as configurações deste servidor foram apagados. Ninguém mais pode vê-los, e os últimos vestígios somem nos próximos minutos.
    .seasons-stay = As temporadas mantêm seus rankings.
    .challenge-question = Encerrar agora o desafio deste canal, com o placar como está?
    .season-question = Encerrar a temporada agora? O placar vira definitivo ou, se ela ainda não começou, é cancelada. Não dá para desfazer.
    .challenge-ended = O desafio acabou.
    .saved = ✅ Salvo. O servidor ficou configurado assim.
    .stop-posts = Parar de postar? O que seria postado nesse meio-tempo não é reposto depois.
    .stop-champion = Recolher o cargo de quem o tem, e parar de passá-lo adiante?
    .bar-question = Barrar { $who } dos rankings, desafios e duelos deste servidor? Os resultados ficam ocultos até você usar `/tuft-admin unbar`, e as ranqueadas em andamento seguem como casuais.
    .barred = { $who } não pode mais competir.
    .bars-full = Um servidor pode barrar no máximo { $most } membros. Libere alguém antes com `/tuft-admin unbar`.
    .unbarred = { $who } pode competir de novo, e seus resultados anteriores voltaram.
    .not-barred = Ninguém barrou { $who }, então nada mudou.
    .season-cancelled = A temporada foi cancelada.
