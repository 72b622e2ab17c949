### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Zwab roboty koszące, by wpadły na siebie
tuft-admin = Doglądaj Last Tuft na tym serwerze
tuft-play = Zacznij grę na tym kanale
    .mode = Klasyczny jest szybki, kamieniołom duży i zawsze do wygrania, kampania ma poziomy, ogrody łamigłówki
    .size = Długość boku w polach (poza rankingiem)
    .rocks = Głazy, w procentach trawnika (poza rankingiem)
    .mowers = Kosiarki, w procentach trawnika (poza rankingiem)
    .board = Kod planszy, np. m7/8/2r5/8/4@3/8/1x6/7m (poza rankingiem)
    .players = Kto steruje: ty, kto pierwszy naciśnie, czy głosowanie (ranking tylko w grze solo)
    .private = Graj tak, by nikt inny nie widział (nadal w rankingu)
tuft-gardens = Pięć krótkich lekcji i czterdzieści łamigłówek, na osobności
tuft-daily = Zagadka dnia: jeden trawnik dla wszystkich, trzy próby, na osobności
tuft-challenge = Rzuć wyzwanie kanałowi: te same ukryte trawniki dla wszystkich, po jednej próbie
    .boards = Ile plansz, od 1 do 5 (domyślnie 3)
    .minutes = Ile minut potrwa (domyślnie 10)
    .name = Jak się nazywa
    .start = Kiedy rusza, np. 20:00, 8pm lub „in 30m” (domyślnie teraz)
tuft-duel = Pojedynek na jednym trawniku: z wybraną osobą, z kimś chętnym albo z botem
    .member = Kogo zaprosić (domyślnie kogokolwiek)
    .bot = Zagraj z botem o tej sile (bez ratingu)
    .clock = Czas na każdy krok (domyślnie 2 minuty)
tuft-tournament = Sprawdź, jak ci idzie w turnieju tego serwera, i otwórz swój mecz
tuft-resume = Przywołaj tu swoją niedokończoną grę
tuft-leaderboard = Najdorodniejsza trawa na tym serwerze
    .mode = Domyślnie klasyczny
    .period = Domyślnie ten tydzień, a dla zagadki dnia dzisiaj
    .by = Dla trybu klasycznego i kamieniołomu: domyślnie według ratingu
tuft-stats = Wyniki w każdym trybie, z seriami i miejscami
    .member = Twoje, chyba że kogoś wskażesz
tuft-theme = Wybierz wygląd trawnika albo jego opis dla czytnika ekranu
tuft-language = Wybierz język swoich plansz i prywatnych wiadomości
tuft-help = Jak nie dać się skosić i w co teraz zagrać
tuft-forget-me = Usuń wszystko, co Last Tuft o tobie wie, ze wszystkich serwerów
tuft-admin-settings = Sprawdź, co jest włączone na tym serwerze, a co przestało działać
tuft-admin-season = Zacznij sezon z własną nazwą i osobnymi rankingami
    .name = Jak się nazywa
    .start = Pierwszy dzień, jako rok-miesiąc-dzień (domyślnie dzisiaj)
    .end = Ostatni dzień, jako rok-miesiąc-dzień (domyślnie po czterech tygodniach)
    .modes = Np. „classic, daily” (domyślnie wszystkie, które mają sezony)
tuft-admin-tournament = Urządź na tym kanale turniej pojedynków. Poprowadzi się sam
    .name = Jak się nazywa
    .format = Domyślnie pucharowy
    .start = Np. 20:00, 8pm lub „in 45m” (domyślnie za 30 minut)
    .clock = Czas na każdy krok (domyślnie 30 sekund, a w lidze 2 minuty)
    .weekly = Powtarzaj go co tydzień
tuft-admin-posts = Wybierz kanał na ogłoszenia zagadki dnia oraz podia tygodnia i sezonu
    .channel = Gdzie mogę pisać bez pytania
    .what = Domyślnie wszystko
tuft-admin-champion = Wybierz rolę dla zwycięzcy każdego trybu, co tydzień lub co sezon
    .role = Rola bez uprawnień, niższa od mojej
    .of = Domyślnie co tydzień
tuft-admin-export = Pobierz ranking do arkusza kalkulacyjnego
    .mode = Domyślnie klasyczny
    .period = Domyślnie ten tydzień, a dla zagadki dnia dzisiaj
    .season = Nazwa wcześniejszego sezonu
tuft-admin-language = Wybierz język wiadomości wspólnych dla całego serwera
tuft-admin-time-zone = Wybierz strefę czasową dla wpisywanych godzin startu
    .zone = Miasto, np. Berlin lub America/New_York
tuft-admin-channels = Ogranicz gry do wybranych kanałów albo zobacz ich listę
    .add = Kanał, na którym wolno grać
    .remove = Kanał do usunięcia z listy
tuft-admin-end-game = Zakończ grę lub wyzwanie na tym kanale albo grę wybranej osoby
    .member = Czyją grę, jeśli nie tę z tego kanału
tuft-admin-remove-results = Usuń osobę z rankingów tego serwera
    .member = Czyje wyniki
tuft-admin-bar = Wyklucz osobę z rankingów, wyzwań i pojedynków tego serwera
    .member = Kogo wykluczyć
tuft-admin-unbar = Pozwól wykluczonej osobie znów rywalizować
    .member = Kogo przywrócić
tuft-admin-check = Sprawdź, czy działają tu moje wiadomości, obrazki, posty i rola
tuft-admin-reset-leaderboard = Wyczyść ranking jednego trybu, za wszystkie okresy
    .mode = Który ranking
tuft-admin-erase-server = Usuń wszystko, co Last Tuft wie o tym serwerze
tuft-puzzle = Łamigłówka o rating, na twoją miarę, na osobności. Zawsze jest następna
    .theme = Motyw, na którym się opiera (domyślnie każdy po kolei)
    .streak = Zacznij od łatwych i graj do pierwszej wpadki
tuft-workshop = Stwórz własny poziom i opublikuj go na tym serwerze
tuft-levels = Przeglądaj poziomy stworzone przez graczy i graj w nie
    .name = Część nazwy poziomu
tuft-admin-workshop = Sprawdzaj, eksportuj i importuj poziomy graczy albo ustal, kto może je publikować
    .mode = Czy poziomy trafiają na listę od razu, po twoim zatwierdzeniu, czy wcale nie powstają
    .bar = Kto nie może już publikować
    .unbar = Kto znów może publikować
    .import = Plik z poziomami wyeksportowany z serwera
choice =
    .classic = klasyczny
    .quarry = kamieniołom
    .daily = zagadka dnia
    .campaign = kampania
    .gardens = ogrody
    .today = dzisiaj
    .week = tydzień
    .all = od początku
    .me = ja
    .everyone = wszyscy
    .duel = pojedynek
    .yesterday = wczoraj
    .last-week = zeszły tydzień
    .season = sezon
    .rating = rating
    .wins = wygrane
    .vote = głosowanie
    .easy = łatwy
    .medium = średni
    .hard = trudny
    .everything = wszystko
    .announcements = ogłoszenia
    .podiums = podia
    .challenge = wyzwanie
    .expert = ekspert
    .fast = 30 sekund
    .slow = 2 minuty
    .tournament = turniej
    .knockout = pucharowy
    .swiss = szwajcarski
    .league = liga
    .puzzles = łamigłówki
    .streak = seria łamigłówek
    .plain = podstawy
    .pushing = pchanie
    .mud = błoto
    .molehills = kretowiska
    .gnomes = krasnale
    .strimmers = podkaszarki
    .open = otwarty
    .approval = po zatwierdzeniu
    .off = zamknięty

language-name = Polski
mode =
    .classic = Klasyczny
    .quarry = Kamieniołom
    .daily = Zagadka dnia
    .campaign = Kampania
    .gardens = Ogrody
    .duel = Pojedynki
    .challenge = Wyzwania
    .tournament = Turnieje
    .puzzles = Łamigłówki
    .streak = Seria łamigłówek
period =
    .today = Dzisiaj
    .week = Ten tydzień
    .all = Od początku
    .yesterday = Wczoraj
    .last-week = Zeszły tydzień
theme =
    .illustrated = Ilustracje
    .pegs = Pionki
    .contrast = Kontrast
    .text = Tekst (czytnik ekranu)
permission =
    .ViewChannel = Wyświetlanie kanału
    .SendMessages = Wysyłanie wiadomości
    .AttachFiles = Załączanie plików
    .CreatePublicThreads = Tworzenie wątków publicznych
    .SendMessagesInThreads = Wysyłanie wiadomości w wątkach
    .ReadMessageHistory = Czytanie historii czatu
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Graj
    .play-again = Jeszcze raz
    .play-privately = Graj na prywatnej planszy
    .play-quarry = Do kamieniołomu
    .play-daily = Rozwiąż zagadkę
    .todays-daily = Zagadka dnia
    .try-again = Kolejna próba
    .teleport = Teleport · ryzyko { NUMBER($risk, maximumFractionDigits: 0) }%
    .safe-teleport = Azyl ×{ $count }
    .sprinkler = Zraszacz
    .take-root = Zakorzeń się
    .hint = Podpowiedź
    .hint-sure = Tak, podpowiedz
    .give-up = Poddaj się
    .give-up-sure = Tak, poddaję się
    .take-root-sure = Tak, zakorzeń się
    .keep-playing = Gram dalej
    .play-on = Autopilot
    .next-level = Dalej
    .fair = Uczciwa plansza
    .undo = Cofnij
    .restart = Od nowa
    .map = Mapa
    .lessons = Lekcje
    .play-level = Graj: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Moje wyniki
    .practice = Trenuj
    .past = Dawne zagadki
    .earlier = Wcześniej
    .later = Później
    .solution = Najlepsze rozwiązanie
    .help = Pomoc
    .leaderboard = Ranking
    .review = Analiza
    .review-mine = Analiza próby
    .replay = Powtórka
    .copy = Zagraj tę planszę
    .share = Udostępnij
    .previous = Wstecz
    .next = Dalej
    .resume = Wznów
    .resume-privately = Wznów prywatnie
    .resume-unranked = { $mode } (poza rankingiem)
    .go-private = Dokończ prywatnie
    .start-anew = Poddaj się i zacznij nową
    .cancel = Anuluj
    .erase = Usuń wszystko
    .anywhere = Zezwól na każdy kanał
    .end-ranked = Zakończ: { $mode } (ranking)
    .end-unranked = Zakończ: { $mode } (bez rankingu)
    .remove = Usuń wyniki
    .reset = Wyczyść
    .by-wins = Wg wygranych
    .by-rating = Wg ratingu
    .challenge = Wyzwanie
    .post-challenge = Ogłoś wyzwanie
    .standings = Tabela
    .next-board = Następna plansza
    .end-challenge = Zakończ wyzwanie
    .accept = Przyjmij
    .decline = Odrzuć
    .withdraw = Wycofaj
    .next-round = Nowa runda
    .resign = Poddaj się
    .resign-sure = Tak, poddaję się
    .rematch = Rewanż
    .bring = Pokaż mój pojedynek
    .stop-posts = Wyłącz posty
    .stop-champion = Odbierz rolę
    .end-season = Zakończ sezon
    .end-season-sure = Tak, zakończ
    .duel-bot = Pojedynek z botem
    .find-opponent = Znajdź rywala
    .more = Więcej
    .back = Wstecz
    .play-classic = Tryb Klasyczny
    .stop-posts-sure = Tak, wyłącz
    .stop-champion-sure = Tak, odbierz
    .bar = Wyklucz
    .go-on = Dalej
    .cancel-season = Odwołaj sezon
    .event = Turniej
    .join = Dołącz
    .check-in = Zgłoś się
    .leave = Wypisz się
    .ready = Mogę grać
    .my-match = Mój mecz
    .manage = Zarządzaj
    .csv = CSV
    .sure = Tak, zrób to
    .home = Menu
    .rules = Zasady
    .remix = Przerób
    .next-puzzle = Następna
    .new-streak = Nowa seria
    .post-puzzle = Na kanał
    .size = Rozmiar
    .clear = Wyczyść
    .type = Wpisz
    .test = Testuj
    .publish = Opublikuj
    .editor = Edytor
    .level = O poziomie
    .levels = Poziomy
    .make-level = Stwórz
    .like = Polub
    .unlike = Odlub
    .post-level = Na kanał
    .report = Zgłoś
    .approve = Zatwierdź
    .remove-level = Usuń
    .export = Eksportuj
    .yes = Tak
tournament-order =
    .start = Zacznij teraz
    .pause = Wstrzymaj
    .resume = Wznów
    .cancel = Odwołaj
    .remove = Usuń gracza
    .award = Zmień wynik

title =
    .everyone = { $owner } i cała reszta
    .par = Par { $par }
    .try = Próba { $attempt } z { $tries }
    .score = Wynik { $score }
    .board = Plansza { $number } z { $of }
    .vote = { $owner } i głosujący
    .puzzle = Łamigłówka
opening =
    .classic = Kosiarki cię widzą. Niech się zderzą.
    .quarry = Kosiarek bez liku. Głazów na szczęście też.
    .daily = Rozbij wszystkie. Dziś bez teleportu.
    .campaign = Oczyść trawnik, poziom po poziomie.
    .gardens = Rozbij wszystkie. Im mniej tur, tym lepiej.
deed =
    .nw = { $who } idzie na ukos w lewo w górę.
    .n = { $who } idzie w górę.
    .ne = { $who } idzie na ukos w prawo w górę.
    .w = { $who } idzie w lewo.
    .wait = { $who } czeka.
    .e = { $who } idzie w prawo.
    .sw = { $who } idzie na ukos w lewo w dół.
    .s = { $who } idzie w dół.
    .se = { $who } idzie na ukos w prawo w dół.
    .teleport = { $who } leci na dmuchawcu.
    .safe-teleport = { $who } odfruwa do azylu.
    .sprinkler = { $who } włącza zraszacz.
    .take-root = { $who } zapuszcza korzenie.
way =
    .nw = lewo-góra
    .n = góra
    .ne = prawo-góra
    .w = lewo
    .wait = czekaj
    .e = prawo
    .sw = lewo-dół
    .s = dół
    .se = prawo-dół
    .teleport = teleport
    .safe-teleport = azyl
    .sprinkler = zraszacz
    .take-root = zakorzeń się
    .play-on = autopilot
event =
    .points = +{ $points }
    .cleared = { $who } zalicza! +{ $points } Teraz poziom { $level }.
    .trapped = Żaden krok nie jest bezpieczny.
    .hint = Podpowiedzieć?
    .give-up = Poddajesz się?
    .take-root = Zakorzenić się i czekać do końca?
hint =
    .win = Podpowiedź: { $arrow } wygrywa w { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
    .none = Podpowiedź: samymi krokami stąd nie wygrasz.
    .undecided = Podpowiedź: w tych chaszczach nic nie widzę.
ending =
    .won = **Tuft stoi** po { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }!
    .won-par = **Tuft stoi** po { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }, { $over ->
        [0] równo par
       *[other] { $over } ponad par
    }!
    .mown = **Skoszony** w turze { $turn }. Odrośnie.
    .mown-campaign = **Skoszony** na poziomie { $level }. Odrośnie.
    .cornered = **Skoszony**: brak ucieczki w turze { $turn }.
    .last-move = Ostatni ruch: { $who }
stopped =
    .gave-up = Gra poddana
    .replaced = Zastąpiona nowszą grą
    .admin = Zakończona przez admina
    .day-over = Dzień dobiegł końca
    .time-up = Czas minął
    .missed = Wpadka
news =
    .best = Nowy rekord życiowy
    .run = { $wins ->
        [1] Pierwsza wygrana
        [one] Pierwsza wygrana
        [few] Nowy rekord: { $wins } wygrane z rzędu
       *[many] Nowy rekord: { $wins } wygranych z rzędu
    }
    .streak = { $days }. dzień serii
    .rank = { $period ->
        [today] #{ $to } dzisiaj
        [challenge] #{ $to } na razie
        [week] #{ $to } w tym tygodniu
       *[all] #{ $to } wszech czasów
    }
    .past-rank = { $period ->
        [week] #{ $to } w tygodniu od { $date }
       *[today] #{ $to } w dniu { $date }
    }
    .opened = { $garden } zaprasza!
    .rise = { $period ->
        [week] Awans z #{ $from } na #{ $to } w tym tygodniu
       *[all] Awans z #{ $from } na #{ $to } wszech czasów
    }
cost =
    .try = Ta próba przepadnie.
    .nothing = Gra i tak jest poza rankingiem.
    .score = Zachowasz obecny wynik.
    .loss = To będzie przegrana.
    .displaces = Stracisz grę poza rankingiem.
    .unranked = Grasz dalej poza rankingiem.
    .board = Przegrasz tę planszę.
footer =
    .next-daily = Następna zagadka { $time }
    .new-daily = Czeka nowa zagadka dnia.
    .spent = Nie masz już prób.
    .level = „Cofnij” i „Od nowa” są za darmo
    .ranked = Gra rankingowa
    .voided = Poza rankingiem: admin go wyczyścił
    .hinted = Poza rankingiem: z podpowiedzią
    .dm = Poza rankingiem: tutaj go nie ma
    .shared = Poza rankingiem: wspólne sterowanie
    .copy = Poza rankingiem: kopia
    .custom = Poza rankingiem: własna plansza
    .fair = uczciwa plansza
    .unproved = nie widać pewnej wygranej
    .extra = Poza rankingiem tygodnia: limit gier ({ $runs }) wyczerpany
    .challenge = Jedna próba · koniec { $time }
    .late = Poza rankingiem tygodnia: gra zaczęta wcześniej
    .barred = Poza rankingiem: wykluczenie przez admina

strip =
    .turn = Tura { $turn }
    .par = Tura { $turn } · Par { $par }
    .before = Przed turą { $turn }
    .example = Przykład
    .advice = Niech się zderzą!
    .coming = { $left ->
        [one] { $left } kosiarka cię widzi
        [few] { $left } kosiarki cię widzą
       *[many] { $left } kosiarek cię widzi
    }
    .left = { $left ->
        [one] Jeszcze { $left } kosiarka
        [few] Jeszcze { $left } kosiarki
       *[many] Jeszcze { $left } kosiarek
    }
    .wrecked = Rozbite: { $wrecked }, jeszcze { $left }
    .won = Każde źdźbło całe!
    .cleared = Poziom { $level } zaliczony!
    .mown = Skoszony!
    .cornered = Skoszony: brak ucieczki
    .slip = Gwiazdka ratuje wygraną
    .campaign = Poz. { $level } · Tura { $turn } · { $score } pkt

question =
    .hint = Ruch od trenera?
    .give-up = Poddajesz się?
    .take-root = Zakorzeniony Tuft nie ruszy się do końca poziomu. Jedna kosiarka się przedrze i po grze.
story =
    .sprinkler = Zmoczone mają zwarcie, reszta jedzie dalej.
    .pushed = Tuft przesuwa wrak.
    .crushed = Tuft spycha wrak na kosiarkę. Chrup.
    .burrowed = Hop w kretowisko, hyc z drugiego.
    .gnome = Kosiarka stłukła krasnala i pojechała dalej.
    .mud = Kosiarka w błocie traci następny krok.
    .safe = Zakorzenienie daje { $count ->
        [one] jeden Azyl
        [few] { $count } Azyle
       *[many] { $count } Azylów
    }.
    .points = +{ $points }: { $reasons }.
    .mowers = { $count ->
        [one] kosiarka za
        [few] { $count } kosiarki po
       *[many] { $count } kosiarek po
    } { $each }
    .strimmers = { $count ->
        [one] podkaszarka za
        [few] { $count } podkaszarki po
       *[many] { $count } podkaszarek po
    } { $each }
    .bonus = { $bonus } za poziom
cause =
    .wreck = Leżał tam wrak, a wraki są zgubne.
    .no-push = Leżał tam wrak. W tym trybie wraków nie da się pchać i są zgubne.
    .mower = Na tym polu stała już kosiarka.
    .reach = Kosiarka była o krok i ten krok zrobiła.
    .strimmer = Podkaszarka dotarła tam drugim krokiem.
    .rooted = Jedna kosiarka się przedarła.
idea =
    .lessons-1 = Każda kosiarka jedzie prosto na ciebie. Stań tak, by obie chciały na jedno pole, a się zderzą.
    .lessons-2 = Kosiarki jadą prosto na ciebie, nawet w głaz. Miej głaz między sobą a kosiarką.
    .lessons-3 = Niech głaz stanie kosiarce na drodze. Zgubny krok jest tu wyłączony, ale w Klasycznym nie.
    .lessons-4 = Wraki też zatrzymują kosiarki. Miej wrak między sobą a kosiarką.
    .lessons-5 = Miej wrak między sobą a kosiarką. Pchać go można w niektórych trybach, np. w ogrodach i w kampanii.
tip =
    .opening = Każda kosiarka jedzie prosto na Tufta. Niech się zderzą, a ty omijaj pola w paski.
    .first = Doprowadź do kraksy i omijaj paski. Pierwszy raz? Lekcje nauczą cię gry w kilka minut.
    .astray = Stąd nie wygrasz. Cofnij, to darmowe.
    .puzzle = Rozbij wszystkie, bez teleportu.
    .daily = Próba { $attempt } z { $tries }. Rozbij wszystkie, bez teleportu. Par to najkrótsza możliwa wygrana.
    .past = Do wygrania w { $par } turach. Dawne zagadki są poza rankingiem.
    .campaign = Rozbij wszystkie kosiarki, by zaliczyć poziom. Gotowe narzędzia świecą. Pomoc jest pod „Więcej”.
    .take-root = Wystarczy czekać? „Zakorzeń się” daje podwójne punkty i Azyl za każde { $kills ->
        [one] rozbicie kosiarki
        [few] { $kills } kosiarki
       *[many] { $kills } kosiarek
    }.
    .strimmers = Ta strzałka to podkaszarka. Robi dwa kroki na turę i daje dwa razy więcej punktów.
    .sprinkler = Zraszacz zrobi zwarcie tym, które są obok.
    .push = Wejdź na wrak, by go pchnąć.
    .trapped = Nie ma dokąd iść. Teleport i w nim nadzieja.
    .trapped-tools = Nie ma dokąd iść. Użyj narzędzia, jeśli świeci, albo teleportu.
    .hopeless-fair = Brak bezpiecznego kroku na start. Zaryzykuj teleport albo weź uczciwą planszę.
    .held = Potem było chyba podwójne stuknięcie. Jeśli to celowo, naciśnij znów.
    .hint = Idź w stronę gwiazdki: wygrasz w { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
    .teleport = Krokami stąd nie wygrasz. Użyj teleportu, ryzyko: { $risk }%. Podpowiedź gratis.
    .free = Podpowiedź gratis.
    .undo = Każdy krok to skoszenie. Cofnij, to darmowe.
    .flowers = { $flowers ->
        [3] Trzy kwiatki: równo par.
        [2] Dwa kwiatki. Trzy za wygraną w { $par } turach.
       *[1] Jeden kwiatek. Trzy za wygraną w { $par } turach.
    }
    .tries-left = { $left ->
        [one] Na dziś została jedna próba.
        [few] Na dziś zostały { $left } próby.
       *[many] Na dziś zostało { $left } prób.
    }
    .tomorrow = Następna zagadka już jutro.
    .lessons-1 = Jesteś trawą. Ty robisz krok, kosiarki też, ku tobie. Idź w dół: niech obie wjadą na jedno pole.
    .lessons-2 = Kosiarki jadą prosto na ciebie, nawet w głaz. Zostań za nim: naciśnij klepsydrę, by czekać.
    .lessons-3 = Paski to skoszenie. Tu ich strzałki nie działają, w Klasycznym tak. Obiegnij głaz, na jego prawą stronę.
    .lessons-4 = Po kraksie zostaje wrak, a wraki też zatrzymują kosiarki. Zrób jeden i schowaj się za nim.
    .lessons-5 = Zepchnij wrak na kosiarkę za nim i schowaj się. W Klasycznym wrak ani drgnie i jest zgubny.
    .lawn = Wejdź na wrak, by go pchnąć. Głazy ani drgną.
    .bog = Kosiarka, która wjedzie w błoto, traci krok.
    .meadow = Wejdź w jedno kretowisko, a wyjdziesz drugim.
    .corner = Kosiarki gonią bliższego: Tufta lub krasnala. Krasnale blokują Tufta.
    .challenge = Plansza { $number } z { $of }, jedna próba. Rozbij wszystkie, bez teleportu. Mniej tur to wyższe miejsce.
    .last-board = To twoja ostatnia plansza. Tabela pokaże, jak ci poszło.
    .classic = Doprowadź do kraksy. Czerwone strzałki działają i są zgubne. Wraki też: tu się ich nie pcha.
    .no-push = Wraki są tu zgubne i nie da się ich pchać.
    .to-classic = Czas na Klasyczny? Tam zgubne strzałki są czerwone i działają, a wrak też jest zgubny.
    .hint-wait = Czekaj w miejscu: wygrasz w { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
    .hint-sprinkler = Włącz Zraszacz: wygrasz w { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
    .use-safe = Nie ma stąd pewnej wygranej. Użyj Azylu: wylądujesz poza zasięgiem. Podpowiedź gratis.
    .use-sprinkler = Nie ma stąd pewnej wygranej. Użyj Zraszacza, nim zaryzykujesz teleport. Podpowiedź gratis.
    .past-daily = Zagadka dnia ({ $date }). Rozbij wszystkie, bez teleportu. Gra poza rankingiem.
    .darts = Ta strzałka to podkaszarka. Robi dwa kroki na turę.
    .test = Wygraj raz swój poziom, a możesz go opublikować.
    .tested = Działa. Teraz możesz go opublikować.
    .too-long = Poziom trzeba wygrać najpóźniej w turze { $turns }. Poszukaj krótszej drogi.

by-ear =
    .opening = Każda kosiarka jedzie prosto na Tufta. Niech się zderzą, a ty rób tylko bezpieczne kroki.
    .first = Doprowadź do kraksy i rób tylko bezpieczne kroki. Pierwszy raz? Lekcje nauczą cię gry w kilka minut.
    .lessons-2 = Kosiarki jadą prosto na ciebie, nawet w głaz. Zostań za nim: naciśnij „czekaj”.
    .lessons-3 = Krok pod kosiarkę jest tu wyłączony, ale w Klasycznym nie. Obiegnij głaz, na jego prawą stronę.
    .classic = Doprowadź do kraksy. Krok nazwany zgubnym działa i taki jest. Wraki też: tu się ich nie pcha.
    .to-classic = Czas na Klasyczny? Tam zgubne kroki nie są wyłączone, a wrak też jest zgubny.
    .hint = Zrób krok trenera: wygrasz w { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }.
    .slip = Jeden krok ratuje wygraną
    .rules = **Ty to Tuft**, ostatnia kępka trawy. Co turę każda kosiarka jedzie prosto na ciebie. Te, które wpadną na siebie, na wrak lub na głaz, idą na złom. **Rozbij wszystkie** i rób tylko bezpieczne kroki.
    .buttons = **Czekaj** przepuszcza turę. **Autopilot** robi ruchy, nad którymi nie trzeba myśleć.
    .fatal-on = Krok nazwany **zgubnym** da się zrobić, a kończy się on przegraną.
    .mowers = Każda kosiarka goni bliższą kępkę, ale skosi obie. Kraksa liczy się dla kępki, która była goniona.
    .marks = Nową kosiarkę zapowiadam na { $warning } kroki przed wjazdem. Skosi każdego, kto tam stoi.

garden =
    .lessons = Lekcje
    .lawn = Przedogródek
    .bog = Mokradło
    .meadow = Krecia Łąka
    .corner = Kącik Krasnali
map =
    .flowers = Kwiatki: { $flowers } z { $most }
    .locked = By tu wejść, wygraj { $wins ->
        [one] { $wins } poziom
        [few] { $wins } poziomy
       *[many] { $wins } poziomów
    } w ogrodzie { $garden }.
    .scoring = 🌼 każda wygrana · 🌼🌼 najwyżej { $near } ponad par · 🌼🌼🌼 równo par, czyli najmniej tur, w ilu da się wygrać
    .done = Wszystkie kwiatki są twoje. Kosiarki poszły do reklamacji.
level =
    .lessons-1 = Gdzie dwie się biją
    .lessons-2 = Jak wryty
    .lessons-3 = Patrz pod nogi
    .lessons-4 = Skup złomu
    .lessons-5 = Jakoś się pcha
    .lawn-1 = Pierwsze koty za płoty
    .lawn-2 = Łokciami
    .lawn-3 = Kozi róg
    .lawn-4 = Taczka
    .lawn-5 = Skalniak
    .lawn-6 = Nie deptać trawnika
    .lawn-7 = Waga ciężka
    .lawn-8 = Zawracanie na trzy
    .lawn-9 = Majówka
    .lawn-10 = Działka roku
    .bog-1 = Mokre skarpetki
    .bog-2 = Grząski grunt
    .bog-3 = Inna para kaloszy
    .bog-4 = Buksowanie
    .bog-5 = Z deszczu pod rynnę
    .bog-6 = Jak po kaczce
    .bog-7 = Żółwi pas
    .bog-8 = Chlup
    .bog-9 = Melioracja
    .bog-10 = Zmieszać z błotem
    .meadow-1 = Niski parter
    .meadow-2 = Był i nie ma
    .meadow-3 = Tylna furtka
    .meadow-4 = Zapadnia
    .meadow-5 = A kuku!
    .meadow-6 = Bilet powrotny
    .meadow-7 = Druga linia metra
    .meadow-8 = Jak spod ziemi
    .meadow-9 = Światełko w tunelu
    .meadow-10 = Krecia robota
    .corner-1 = Krasnal ofiarny
    .corner-2 = Na wabia
    .corner-3 = Jestem na rybach
    .corner-4 = Czapki z głów
    .corner-5 = No i gips
    .corner-6 = Dubler
    .corner-7 = Krasnal stróż
    .corner-8 = Gdzie trawę koszą
    .corner-9 = Grill na działce
    .corner-10 = Nie ma jak w gnomu

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Kosiarki: { $squares }.
    .wrecks = Wraki: { $squares }.
    .rocks = Głazy: { $squares }.
    .strimmers = Podkaszarki: { $squares }.
    .mud = Błoto: { $squares }.
    .molehills = Kretowiska: { $squares }.
    .gnomes = Krasnale: { $squares }.
    .stuck = Ugrzęzły na jeden krok: { $squares }.
    .mistake = Błędny ruch skończył się na { $square }.
    .deadly = Zabójcze pola: { $squares }.
    .none = brak
    .more = { $squares } i jeszcze { $count }
    .came = Przyszedł z { $square }.
    .teleported = Teleportował się z { $square }.
    .advice = Trener wskazuje { $square }.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = Gonią Sedge’a: { $squares }.
    .arrival = { $square } za { $steps }
    .from-hedge = Wjadą z żywopłotu: { $squares }.
    .from-tuft = Nasłane przez Tufta: { $squares }.
    .from-rival = Nasłane przez Sedge’a: { $squares }.
    .chart = { $title }. To samo podaje tekst powyżej.
letters =
    .key = `@` Tuft, `m` kosiarka, `f` podkaszarka, `x` wrak, `r` głaz.
    .gardens = `u` błoto, `o` kretowisko, `g` krasnal.
    .stuck = `M` ugrzęzła na jeden krok.
    .advice = `*` ({ $square }) ratuje wygraną.
    .mistake = `!` ({ $square }) ją zaprzepaszcza.
    .refused = Discord odrzuca tu moje obrazki, więc oto plansza z liter.
    .forbidden = Żeby były obrazki, admin musi mi tu dać uprawnienie **Załączanie plików**.
    .duel = `&` Sedge, `w` kosiarka, która goni Sedge’a.
    .advice-here = Czekanie ratuje wygraną.
    .mistake-here = Czekanie ją zaprzepaszcza.
    .arrivals = Cyfra mówi, za ile kroków wjedzie tam kosiarka.

spoken =
    .safe = Bezpieczne kroki: { $list }.
    .threats = Zagrożenia: { $list }.
    .rival = Druga kępka: { $list }.
    .rivals = Gonią drugą kępkę: { $list }.
    .side = **Twoja strona, { $who }.** Rundy: ty { $rounds }, rywal { $theirRounds }. Kraksy: ty { $crashes }, rywal { $theirCrashes }.
    .ground = Na trawniku: { $list }.
    .room = Do żywopłotu: { $list }.
    .advice = Krok trenera: { $list }.
    .mistake = Błędny krok: { $list }.
    .fatal = { $way }, zgubny krok
    .arrivals = Zaraz wjadą: { $list }.
spoken-thing =
    .mower = kosiarka { $place }
    .strimmer = podkaszarka { $place }
    .stuck = unieruchomiona { $threat }
    .wreck = wrak { $place }
    .rock = głaz { $place }
    .mud = błoto { $place }
    .molehill = kretowisko { $place }
    .gnome = krasnal { $place }
spoken-arrival =
    .hedge = za { $steps }, z żywopłotu, { $place }
    .yours = za { $steps }, nasłana przez ciebie, { $place }
    .theirs = za { $steps }, nasłana na ciebie, { $place }
spoken-way =
    .left = { $count } w lewo
    .right = { $count } w prawo
    .up = { $count } w górę
    .down = { $count } w dół
    .here = na tym polu
spoken-number = { $count }

review =
    .heading-won = **Analiza** wygranej
    .heading-lost = **Analiza** przegranej
    .heading-level = **Analiza** poziomu { $level }
    .clean = Nie ma czego pielić: pewna wygrana ani razu się nie wymknęła.
    .hopeless = W żadnej turze nie było pewnej wygranej, więc to wina trawnika. W kamieniołomie na starcie jest zawsze.
    .undecided = Ta gra ma więcej ścieżek, niż zdołam obejść, więc nie wiem, gdzie się rozstrzygnęła.
    .forced = Od tury { $turn } była pewna wygrana w { $turns ->
        [one] { $turns } turze
        [few] { $turns } turach
       *[many] { $turns } turach
    }:
    .slip-lost = Przepadła w turze { $turn }: { $deed }
    .slip-won = Od tury { $turn } decydował los i był łaskawy: { $deed }
    .left = Grę porzucono przed turą { $turn }.
board-code = Kod planszy: `{ $code }`
replay =
    .whole = **Powtórka** · { $mode } · { $turns ->
        [one] { $turns } tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }
    .end = **Powtórka** · { $mode } · końcówka z { $turns } tur
share =
    .heading = **Last Tuft: zagadka dnia** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }
    .lost = nierozwiązana
    .joined = Twój wynik dołącza do innych we wspólnej wiadomości na tym kanale. Jeśli ją usunięto, naciśnij „Udostępnij” jeszcze raz.

vote =
    .opening = Każde naciśnięcie to głos. Tura rusza { $seconds } s po pierwszym.
    .tally = Głosy: { $counts }.
    .risky = Ryzykowny ruch wymaga dwóch osób lub gospodarza.
    .closes = koniec { $time }
    .waiting = potrzeba drugiej osoby
    .line = Głosy: { $counts }
    .invite = Naciśnij ruch, by na niego zagłosować.
    .beaten = { $who } cię wyprzedza, więc twój ruch nie wszedł. Spójrz znów na planszę.
    .late = Głosowanie już się skończyło, więc twój głos się nie liczy. Spójrz znów na planszę.
    .moved = Plansza zdążyła się zmienić, więc twój ruch nie wszedł. Spójrz na nią jeszcze raz.

challenge =
    .name = Wyzwanie
    .heading = Wyzwanie · { $boards ->
        [one] { $boards } plansza
        [few] { $boards } plansze
       *[many] { $boards } plansz
    }
    .rules = Te same ukryte trawniki dla wszystkich, po jednej próbie. Koniec { $time }.
    .empty = Nikt jeszcze nie ukończył planszy.
    .unplayed = Nikt nie ukończył planszy.
    .players = Łącznie graczy: { $players }
    .refresh = Naciśnij „Tabela”, by odświeżyć wyniki.
    .over = Koniec wyzwania
    .lines = Najlepsze rozwiązanie każdej planszy. Jej przycisk je odtworzy.
    .board = Plansza { $number }
    .offer = Rzucić wyzwanie kanałowi? Wszyscy dostaną { $boards ->
        [one] ten sam ukryty trawnik
        [few] te same { $boards } ukryte trawniki
       *[many] tych samych { $boards } ukrytych trawników
    } i { $minutes } min. Zmienisz to przez `/tuft challenge`.
    .running = Na tym kanale trwa już wyzwanie. Dołącz do niego.
    .opens = Start: { $time }.
    .ties = Liczą się wygrane plansze, potem mniej tur. Remis rozstrzyga czas gry.
    .unwon = Nikt nie wygrał żadnej planszy.
    .booked = Na tym kanale zaplanowano już wyzwanie, a może być tylko jedno naraz. Zacznij swoje na innym kanale lub w wątku.

duel =
    .name = Pojedynek
    .easy = Bot (łatwy)
    .medium = Bot (średni)
    .hard = Bot (trudny)
    .forgotten = Ktoś
    .invites = { $guest }, **{ $host }** wyzywa cię na pojedynek.
    .invites-anyone = **{ $host }** szuka chętnych na pojedynek.
    .pitch = Dwie kępki, jeden trawnik, tajne kroki. Gra do { $rounds } wygranych rund, { $clock } na krok.
    .rated = O rating
    .unrated = Bez ratingu
    .unpaid = Bez ratingu: ta para wyczerpała tygodniowy limit ({ $times })
    .expires = wygasa { $time }
    .round = Runda { $round }, gra do { $rounds }
    .round-to = Rundę { $round } wygrywa { $who }
    .round-drawn = Runda { $round }: remis
    .chosen = wybrano
    .choosing = wybiera…
    .resign = Poddajesz ten pojedynek?
    .over = Koniec pojedynku.
    .rounds = { $rounds ->
        [one] { $rounds } wygrana runda
        [few] { $rounds } wygrane rundy
       *[many] { $rounds } wygranych rund
    }
    .resign-free = Jeszcze nie obie strony zrobiły ruch, więc nie liczy się do ratingu.
    .expert = Bot (ekspert)
    .clock = Czas mija { $time }
    .next-round = Następna runda rusza { $time }
    .against = Przeciwko: { $list }
duel-ending =
    .played = { $winner } wygrywa pojedynek!
    .resigned = { $loser } się poddaje. Wygrywa { $winner }!
    .forfeited = { $loser } przekracza czas. Wygrywa { $winner }!
    .drawn = Remis w pojedynku.
    .abandoned = Pojedynek odwołany: nie dało się grać dalej.
    .declined = { $host } dostaje kosza: pojedynku nie będzie.
    .withdrawn = { $host } wycofuje zaproszenie do pojedynku.
    .expired = { $host } czeka na próżno: zaproszenie wygasło.
    .idle = Nikt nie wybrał kroku na czas, więc pojedynek odwołany.
    .interrupted = Za długo mnie nie było, więc pojedynek odwołany.
    .unseen = Planszę usunięto, więc pojedynek odwołany.
    .stopped = Admin odwołał pojedynek.
duel-strip =
    .crashes = Kraksy { $score }
    .opening = Przetrwaj dłużej niż druga kępka. Kosiarki gonią bliższą. Wybierz krok: będzie tajny.
    .waiting = { $who } jeszcze wybiera.
    .blocked = Obie kępki chciały na jedno pole, więc stoją.
    .mown = { $who } daje się skosić.
    .taken = { $who } wygrywa rundę.
    .outscored = { $who } ma więcej kraks i wygrywa rundę.
    .drawn = Kraks po równo, więc w rundzie remis.
    .total = W rundach remis. Łącznie kraks: { $score }.
    .begin = Runda { $round }. { $tuft } to Tuft, { $sedge } to Sedge. Przetrwaj dłużej. Twój krok jest tajny.
    .both-mown = Obie kępki skoszone.
    .both-lasted = Obie kępki przetrwały.
    .quicker = Rund i kraks po równo, więc wygrywa krótszy czas.
    .wrecked = { $who } rozbija { $wrecked }.
    .sent = { $who } rozbija { $wrecked } i nasyła { $sent }.
    .hedge = Żywopłot się otwiera!
    .next = Czas na rundę { $round }.
duel-refusal =
    .impossible = Nie możesz tam wejść: ta strzałka świeci dla rywala.
    .fatal = Tam wejdziesz pod kosiarkę, więc ten krok się nie liczy.
    .choose = Twojego wyboru jeszcze nie ma, więc wybierz inny krok.
    .stands = Twój wybór zostaje ({ $way }), a pojedynek czeka na rywala.
duel-first =
    .mowers = Niech kosiarki się zderzą, a ty przetrwaj.
    .hedge = Co druga kraksa nasyła jedną na rywala.
duel-review =
    .heading = Gdzie przepadła każda runda
    .round = Runda { $round }
    .slip = { $who } przegrywa w kroku { $step }, wybierając „{ $played }”. Ratunek: „{ $better }”.
    .no-way = { $who }: brak ratunku w ostatnich { $steps } krokach.
    .hindsight = Mądrość po szkodzie: gdyby druga kępka i żywopłot zrobiły dokładnie to samo.
duel-help =
    .you = Ty to { $who }. Przetrwaj dłużej niż druga kępka.
    .steps = Każde z was **potajemnie wybiera krok** tymi samymi przyciskami i może go zmieniać, póki nie wybierze też druga strona. Wybierzecie to samo pole, nikt się nie ruszy.
    .mowers = Każda kosiarka goni bliższą kępkę i **nosi jej znaczek**, ale skosi obie. Kraksa liczy się dla kępki, która była goniona.
    .rounds = Rundę wygrywa ten, **kto przetrwa**, a inaczej ten, kto ma więcej kraks, najpóźniej po { $turns } krokach. Gra toczy się do { $toWin } wygranych rund. Po { $most } rundach decydują wygrane rundy, potem kraksy, a potem krótszy czas.
    .clock = Każ komuś czekać, aż minie czas, a przegrasz walkowerem. Do ratingu { $times ->
        [one] liczy się tylko { $times } pojedynek
        [few] liczą się tylko { $times } pojedynki
       *[many] liczy się tylko { $times } pojedynków
    } w tygodniu z tą samą osobą.
    .hedge = Rozbij { $crashesToSend } kosiarki, a **naślesz jedną** na rywala przez żywopłot. Od kroku { $opensAt } żywopłot sam wpuszcza kolejne, coraz szybciej.
    .marks = **Liczba** wskazuje, gdzie wjedzie kosiarka, na { $warning } kroki naprzód. Ma kolor tego, kto ją nasłał, albo żółty, jeśli to żywopłot.
no-duel =
    .onlooker = To cudzy pojedynek. Zacznij własny przez `/tuft duel`.
    .not-invited = Nie ty masz na to odpowiedzieć. Zacznij własny pojedynek przez `/tuft duel`.
    .own-invitation = Twoje zaproszenie już wisi. Teraz ktoś inny musi je przyjąć.
    .oneself = Ze sobą się nie zmierzysz. Wskaż kogoś innego albo użyj opcji `bot`.
    .engaged = Ta osoba już się pojedynkuje. Zaproś ją, gdy skończy.
    .unfinished = Już się pojedynkujesz. Najpierw dokończ albo się poddaj.
    .other-bot = Inne boty nie wyjdą na dwór. Wskaż osobę albo wybierz siłę w opcji `bot`, by zagrać ze mną.
    .both = W pojedynku rywal jest jeden, więc `member` nie łączy się z `bot`. Pomiń jedno z nich.
    .elsewhere = Twój pojedynek trwa na kanale { $channel }, gdzie widzi go rywal. Graj dalej tam.
    .barred = Ta osoba nie może rywalizować na tym serwerze. Wskaż kogoś innego.
    .bot-clock = Bot ma cały dzień, więc `clock` się z nim nie łączy. Pomiń `clock`.

tournament =
    .knockout = Puchar
    .swiss = Szwajcar
    .league = Liga
    .round = Runda { $round } z { $rounds }
    .third = O 3. miejsce
    .points = Punkty
    .tiebreak = Pkt pom.
    .semi-final = Półfinał
    .final = Finał
    .table = Stół { $table }
    .clock = { $clock } na krok
    .weekly = co tydzień
    .about-knockout = Pojedynki, aż zostanie jedna kępka.
    .about-swiss = Pojedynki z tymi, którzy mają tyle punktów co ty. Nikt nie wraca wcześniej do domu.
    .about-league = Pojedynek z każdym, każda runda w swoje dni, kiedy wam pasuje.
    .check-in-opens = Obecność zgłasza się od { $minutes } min przed startem.
    .consent = Jeśli dołączysz, oznaczę cię przy sprawdzaniu obecności i twoich meczach, i nigdy poza tym.
    .entrants = **Gracze, { $count } z { $max }:** { $list }
    .players = Łącznie graczy: { $players }
    .legend-swiss = Punkty · punkty rywali, które rozstrzygają remis
    .legend-league = Punkty · punkty pokonanych rywali, które rozstrzygają remis
    .out = poza grą
    .watch = otwórz
    .unwon = Nikt go nie wygrał.
    .paused = Wstrzymany. Dopóki admin go nie wznowi, nie wywołuję nowych meczów i nikt się nie spóźni.
    .muted = Nie wolno mi tu pisać, więc nie mogę wywoływać meczów. Swojego szukaj przez `/tuft tournament`.
    .lacks = Turniej się odbędzie, ale przydałyby mi się tu uprawnienia: { $permissions }. Nada je [ten link]({ $link }), chyba że kanał ma inne ustawienia. Bez wątków mecze toczą się na kanale.
    .cannot-hold = By urządzić tu turniej, potrzebuję uprawnień: { $permissions }. Nada je [ten link]({ $link }), chyba że kanał ma inne ustawienia. Potem spróbuj ponownie.
    .manage = Turniej prowadzi się sam. By usunąć gracza albo zmienić wynik na jego korzyść, wybierz go.
    .pick = Wybierz gracza
    .not-entered = { $who } nie gra w tym turnieju. Wybierz kogoś, kto gra.
    .awardable = **{ $who }** może dostać wygraną w jednym z tych meczów.
    .none-awardable = **{ $who }** nie ma przegranej, którą można jeszcze zmienić.
tournament-stage =
    .sign-up = Start: { $time }.
    .check-in = **Zgłoś się teraz**, bo inaczej ruszy bez ciebie: { $time }.
    .cancelled = Turniej odwołany.
    .too-few = Turniej odwołany: potrzeba było { $min } graczy.
tournament-you =
    .outside = Nie grasz w tym turnieju.
    .joined = ✅ Jesteś na liście. Oznaczę cię, gdy przyjdzie pora.
    .check-in = **Twoja obecność nie jest jeszcze zgłoszona.**
    .checked-in = ✅ Obecność zgłoszona. Oznaczę cię przed twoim meczem.
    .called = **Pora na twój mecz.** Zacznie się, gdy obie strony nacisną „Mogę grać”.
    .playing = **Twój mecz trwa.**
    .waiting = Wygrane mecze: { $wins }. Jeśli czeka cię kolejny, oznaczę cię.
    .knocked-out = Odpadasz. Wygrane mecze: { $wins }.
    .out = Jesteś poza turniejem: po rezygnacji, usunięciu albo dwóch opuszczonych meczach.
    .finished = Już po turnieju. Wygrane mecze: { $wins }.
match-call =
    .night = By zacząć, obie strony naciskają **Mogę grać**. Kto tego nie zrobi, odda mecz walkowerem { $time }.
    .league = Naciśnij **Mogę grać**, gdy masz czas: mecz ruszy, gdy obie strony będą gotowe. Runda kończy się { $time }, a jeśli gotowość zgłosiła tylko jedna, to ona wygrywa.
    .ready = może grać
    .lapses = już jest; gotowość wygasa { $time }
    .void = To wezwanie jest już nieaktualne.
match-result =
    .resigned = poddanie
    .forfeited = koniec czasu
    .walkover = walkower
    .bye = wolny los
    .absent = nikt nie przyszedł
    .unplayed = nierozegrany
    .awarded = decyzja admina
tournament-ask =
    .withdraw = Wypisać cię z turnieju? Do startu możesz dołączyć ponownie.
    .leave = Wypisać cię z turnieju? Poddasz trwający mecz i przegrasz kolejne.
    .start = Zacząć teraz ze wszystkimi zapisanymi, także bez zgłoszonej obecności?
    .pause = Wstrzymać turniej? Trwające mecze zostaną dograne, a nowych nie wywołam.
    .cancel = Odwołać turniej, bez podium i punktów? Cotygodniowy już nie wróci. Tego nie da się cofnąć.
    .remove = Usunąć osobę { $who }? Jej trwający mecz zostanie odwołany, a rywale wygrają walkowerem.
    .award = Przyznać ten mecz osobie { $who }? Zależne od niego pary ułożę od nowa. Ratingi pojedynków zostaną takie, jak wynikło z gry.
tournament-done =
    .start = Turniej ruszył.
    .pause = Turniej wstrzymany.
    .resume = Turniej trwa dalej, a czekające mecze wywołuję ponownie.
    .cancel = Turniej odwołany.
    .remove = Gracz usunięty.
    .award = Wynik zmieniony.
no-tournament =
    .none = Nie ma tu jeszcze turnieju. Na serwerze admin urządza go przez `/tuft-admin tournament`.
    .gone = Tego turnieju już nie ma: usunięto go albo poszedł na kompost po { $days } dniach. Zobacz, co się dzieje, przez `/tuft tournament`.
    .closed = Do tego nie da się już dołączyć. Poszukaj innego przez `/tuft tournament`.
    .full = Ten turniej ma komplet graczy ({ $max }). Spróbuj, gdy ktoś się wypisze.
    .not-yours = To nie twój mecz. Swój znajdziesz przez `/tuft tournament`.
    .elsewhere = Twój mecz toczy się na kanale { $channel }. Użyj tam `/tuft tournament`.
    .finished = Ten turniej już się skończył.
    .depends = Tego wyniku nie da się już zmienić: zaczął się mecz, który od niego zależy.
    .too-few = Do startu potrzeba { $min } graczy. Poczekaj, aż dołączą kolejni.
    .too-many = Limit zaplanowanych i trwających turniejów na serwerze to { $atOnce }. Najpierw odwołaj któryś pod „Zarządzaj”.
    .name = Turniej musi mieć widoczną nazwę w `name`. Wpisz ją i spróbuj ponownie.
    .too-soon = Gracze potrzebują chwili, by dołączyć. Podaj późniejszy `start`, np. `in 5m`; pod „Zarządzaj” zaczniesz wcześniej.
    .weekly-league = Liga trwa tygodniami, więc `weekly` się z nią nie łączy. Pomiń `weekly`.

help =
    .rules = **Ty to Tuft**, ostatnia kępka trawy. Co turę każda kosiarka jedzie prosto na ciebie. Te, które wpadną na siebie, na wrak lub na głaz, idą na złom. **Rozbij wszystkie** i omijaj pola w paski.
    .buttons = ⏳ to tura **czekania**. **Autopilot** robi ruchy, nad którymi nie trzeba myśleć.
    .teleport = **Teleport** rzuca cię gdziekolwiek, nawet pod kosiarkę: ryzyko widać na przycisku.
    .par = W łamigłówkach nie ma teleportu, jest za to **par**: najmniej tur, w ilu da się wygrać.
    .tools = Wejdź na wrak, by go **pchnąć**. **Podkaszarki** robią dwa kroki. **Zraszacz** raz na poziom niszczy kosiarki obok ciebie. **Zakorzeń się** to czekanie do końca, choćby pod nożem, za podwójne punkty i **Azyl** (bezpieczny teleport) za każde { $kills ->
        [one] rozbicie kosiarki
        [few] { $kills } kosiarki
       *[many] { $kills } kosiarek
    }.
    .points = Kosiarka daje { $mower } pkt, podkaszarka { $strimmer }, a poziom { $level } razy swój numer.
    .more = Wpisz `/tuft`, a znajdziesz zagadkę dnia, pojedynki, wyzwania i resztę. W `theme` jest motyw dla czytników ekranu. Przechowuję twoje ID, nazwę, gry i wyniki, dopóki nie użyjesz `forget-me`.
    .fatal-on = **Czerwoną strzałkę** da się nacisnąć, a kończy się to przegraną.
    .fatal-off = Zgubny krok jest w tym trybie wyłączony, ale w Klasycznym nie.
    .wrecks = **Wraki są zgubne** także dla Tufta. Pchać je można tylko w ogrodach i w kampanii.
    .privacy = Polityka prywatności
    .support = Zgłoś problem
theme-chosen =
    .illustrated = Twój motyw to **Ilustracje**: ogród w pełnym rozkwicie.
    .pegs = Twój motyw to **Pionki**: po prostu zieleń, czerń, czerwień i żółć.
    .contrast = Twój motyw to **Kontrast**: czytelny przy każdym daltonizmie i w skali szarości.
    .when = Każda twoja plansza zmieni się po następnym naciśnięciu.
    .text = Twój motyw to **Tekst**: bez obrazków, wszystko opisane z miejsca, w którym stoi Tuft.

language =
    .own = Twoje plansze i prywatne wiadomości są w wybranym tu języku.
    .shared = Rankingi, pojedynki, wyzwania i posty na serwerze są w wybranym tu języku. Własne plansze każdy ma w swoim.
    .own-default = Jak mój Discord
    .shared-default = Jak serwer
    .menu = Język
    .credit = Tłumaczenia napisał model i nie sprawdził ich żaden rodzimy użytkownik języka.

leaderboard =
    .empty = Nikogo tu jeszcze nie ma. Naciśnij „Graj”, a pierwsze miejsce jest twoje.
    .absent = { $who }, jeszcze cię tu nie ma.
    .own = Twoje miejsce, { $who }: **#{ $rank }** · { $standing }
    .page = Strona { $page } z { $pages }
    .streak = Seria serwera: { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    }
    .no-period = Tryb { $mode } nie ma rankingu za ten okres. Do wyboru: { $periods }.
    .servers-only = Rankingi są na serwerach, na które mnie dodano, więc zapytaj tam. Tutaj `/tuft stats` pokaże twoje wyniki.
    .was-empty = Nikogo tu nie było.
    .rating = Rating rośnie z odsetkiem wygranych i z liczbą gier, które go potwierdzają.
    .unrated = Według wygranych, dopóki ratingi się przeliczają.
    .runs = { $runs ->
        [one] Liczy się tylko twoja pierwsza gra
        [few] Liczą się tylko twoje pierwsze { $runs } gry
       *[many] Liczy się tylko twoich pierwszych { $runs } gier
    } w tygodniu.
    .no-season = Nie ma tu takiego sezonu z rankingiem trybu { $mode }. Admin może go zacząć przez `/tuft-admin season`.
    .too-old = Ranking tygodnia przechowuję przez { $days } dni. Późniejszy znajdziesz przez `/tuft leaderboard`.
    .barred = { $who }, admin wykluczył cię z tego rankingu.
    .more = …i jeszcze { $count }
    .season-clash = `season` wskazuje sezon, więc nie pasuje do takiego `period`. Pomiń jedno z nich.
    .which-season = Kilka sezonów ma tę nazwę. W `season` podaj zamiast niej jedno z tych: { $keys }.
season-news =
    .planned = **{ $name }**: początek { $date }.
    .running = **{ $name }** trwa, ostatni dzień: { $date }.
    .won = **{ $name }**: koniec sezonu. Pierwsze miejsce: { $winners }
    .unwon = **{ $name }**: koniec sezonu, bez zwycięzcy.
menu =
    .contest = Tryb
    .period = Okres
legend =
    .rating = Rating · wygrane/gry
    .wins = Wygrane/gry · najlepsza seria
    .score = Punkty · poziom
    .puzzles = Rozwiązane · próby · ponad par
    .flowers = Kwiatki · poziomy
    .solution = Próby · tury
    .duel = Rating · wygrane–przegrane–remisy
    .challenge = Plansze wygrane/rozegrane · tury · czas
    .honours = Punkty · złoto–srebro–brąz · starty
    .puzzle-rating = Rating · rozwiązane/podjęte
    .puzzle-streak = Najwięcej łamigłówek z rzędu
standing =
    .wins = **{ $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }** w { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    } · najlepsza seria { $bestStreak } · rating { $rating }
    .score = **{ $score } pkt** · poziom { $level }
    .puzzles = **Rozwiązane: { $solved }** · { $overPar ->
        [0] równo par
       *[other] { $overPar } ponad par
    } · { $tries ->
        [one] { $tries } próba
        [few] { $tries } próby
       *[many] { $tries } prób
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } kwiatek
        [few] { $flowers } kwiatki
       *[many] { $flowers } kwiatków
    }** · { $levels ->
        [one] { $levels } poziom
        [few] { $levels } poziomy
       *[many] { $levels } poziomów
    }
    .solution = **{ $tries ->
        [one] { $tries } próba
        [few] { $tries } próby
       *[many] { $tries } prób
    }** · { $turns ->
        [one] { $turns } tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }
    .duel = **Rating { $rating }** · wygrane { $wins }, przegrane { $losses }, remisy { $draws }
    .challenge = **Wygrane: { $won } z { $played }** · { $turns ->
        [one] { $turns } tura
        [few] { $turns } tury
       *[many] { $turns } tur
    }
    .honours = **Punkty: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · starty: { $events }
    .puzzle-rating = **Rating { $rating }** · rozwiązane: { $solved } z { $tried }
    .puzzle-streak = **Najlepsza seria: { $best }**
stats =
    .server = { $who } na tym serwerze
    .dm = { $who } w wiadomościach prywatnych i gdzie indziej
    .unplayed = jeszcze bez gry
    .unsolved = jeszcze bez rozwiązania
    .everywhere = Wszystkie serwery i wiadomości prywatne
    .rank = { $period ->
        [week] tutaj #{ $to } w tym tygodniu
       *[all] tutaj #{ $to } wszech czasów
    }
    .streak = Seria { $wins }
    .runs = { $runs ->
        [one] { $runs } gra
        [few] { $runs } gry
       *[many] { $runs } gier
    }
    .days = Seria { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    } (rekord { $best })
    .only-yours = Tutaj pokazuję tylko twoje wyniki. Zapytaj na serwerze, na który mnie dodano.

refusal =
    .gone = Tej gry już nie ma: usunięto ją albo poszła na kompost po { $days } dniach bez ruchu. Zacznij nową przez `/tuft play`.
    .not-yours = Tu gra { $owner }. Dla ciebie też znajdzie się trawnik.
    .not-yours-shared = Sterować może każdy, ale tylko { $owner } może wziąć podpowiedź lub się poddać. Dla ciebie też znajdzie się trawnik.
    .confined = Na tym serwerze w Last Tuft gra się tutaj: { $channels }. Tam `/tuft resume` przywoła twoją grę.
    .busy = { $holder } zajmuje trawnik na tym kanale. Zwolni się po tej grze albo po { $minutes } min bez ruchu.
    .busy-shared = Gra dla wszystkich potrzebuje kanału: spróbuj wtedy albo na innym.
    .too-old = Zagadki sięgają tylko { $days } dni wstecz. Wybierz późniejszą.
    .already-shared = Ten wynik jest już udostępniony na tym kanale.
    .parked = Do tego czasu ta gra poczeka i nic nie przepadnie.
    .unfinished = Masz niedokończoną grę: { $mode }, tura { $turn }.
    .one-unranked = Możesz mieć naraz jedną grę poza rankingiem.
    .voided = Jej ranking wyczyszczono, więc poddanie nic nie kosztuje.
    .keeps-score = Poddając się, zachowasz obecny wynik.
    .is-a-loss = Poddanie liczy się jako przegrana.
    .nothing-to-resume = Nie masz tu niedokończonej gry. Zasiej nową przez `/tuft play`.
    .out-of-tries = Dzisiejsze próby ({ $tries }) wykorzystane. Następna zagadka { $time }.
    .spoiler = To zdradziłoby planszę. Wróć, gdy skończy się gra, a także jej zagadka dnia lub wyzwanie.
    .no-coach = Poziomy z ogrodów i plansze z kodu nie mają podpowiedzi ani analizy, bo można by tak wygrać ranking. Użyj `/tuft play` bez `board`.
    .throttled = To już ponad limit nowych gier, podpowiedzi, analiz i powtórek ({ $limit } na minutę). Spróbuj za { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
       *[many] { $seconds } sekund
    }. Ruchy nie mają limitu.
    .queue-full = Pod szopą stoi kolejka po podpowiedzi, analizy i powtórki. Spróbuj za kilka sekund.
    .outdated = Nie znam tego przycisku ani polecenia. Wpisz `/tuft`, by zobaczyć, co jest, albo `/tuft resume`, by wrócić do gry.
    .admins-only = To dla osób z uprawnieniem **Zarządzanie serwerem**, na ich serwerze. Poproś którąś z nich.
    .no-company = Do tego trzeba kanału, na którym inni widzą moje wiadomości. Tu widzisz je tylko ty: spróbuj na serwerze lub w grupie, która dopuszcza aplikacje.
    .embargoed = Na tej planszy gra się jak w dzisiejszej zagadce, trwającym wyzwaniu lub twojej grze rankingowej, więc nici z rozgrzewki. Zagraj, gdy się skończy.
    .join = { $holder } prowadzi na tym kanale grę dla wszystkich. Naciśnij strzałkę na jej planszy, by dołączyć.
    .barred = Admin wykluczył cię z rywalizacji na tym serwerze. Nadal możesz grać w pojedynkę, poza rankingiem.
    .not-open = Start tego wyzwania: { $time }. Naciśnij wtedy znów „Graj”.
option =
    .integer = `{ $name }` musi być liczbą całkowitą od { $min } do { $max }. Popraw i spróbuj ponownie.
    .choice = `{ $name }` musi mieć jedną z wartości: { $choices }. Popraw i spróbuj ponownie.
    .text = `{ $name }` przekracza limit znaków ({ $max }). Skróć i spróbuj ponownie.
    .member = `{ $name }` musi wskazywać osobę. Wybierz ją z listy.
    .channel = `{ $name }` musi wskazywać kanał. Wybierz go z listy.
    .not-with-mode = Tryb { $mode } ma własne poziomy, więc nie łączy się z { $options }. Pomiń to albo wybierz tryb klasyczny lub kamieniołom.
    .not-with-board = Kod w `board` to cała plansza, na zasadach klasycznych lub ogrodów, więc nie łączy się z { $options }. Pomiń jedno z nich.
    .flag = `{ $name }` musi mieć wartość True lub False. Wybierz ją z listy.
    .not-private = Nikt inny nie ma dostępu do prywatnej planszy, więc `private` nie łączy się z `players`. Pomiń jedno z nich.
    .role = `{ $name }` musi wskazywać rolę. Wybierz ją z listy.
    .file = `{ $name }` musi być plikiem. Załącz go i spróbuj ponownie.
code =
    .character = Ten kod planszy nie działa: w rzędzie { $row } jest `{ $character }`, a to nic nie oznacza.
    .zero = Ten kod planszy nie działa: w rzędzie { $row } jest liczba zaczynająca się od 0.
    .width = Ten kod planszy nie działa: rząd { $row } ma { $width ->
        [1000] o wiele za dużo pól
        [one] { $width } pole
        [few] { $width } pola
       *[many] { $width } pól
    }, a plansza wymaga od { $min } do { $max }.
    .uneven = Ten kod planszy nie działa: rząd { $row } ma { $width ->
        [1000] o wiele za dużo pól
        [one] { $width } pole
        [few] { $width } pola
       *[many] { $width } pól
    }, a powinien mieć { $expected }, jak pozostałe.
    .height = Ten kod planszy nie działa: ma { $height ->
        [one] { $height } rząd
        [few] { $height } rzędy
       *[many] { $height } rzędów
    }, a plansza wymaga od { $min } do { $max }.
    .second-tuft = Ten kod planszy nie działa: w rzędzie { $row } jest drugi Tuft, a ostatni może być tylko jeden.
    .molehills = Ten kod planszy nie działa: kretowiska są dwa albo nie ma ich wcale.
    .no-tuft = Ten kod planszy nie działa: w żadnym rzędzie nie ma Tufta.
    .no-mower = Ten kod planszy nie działa: w żadnym rzędzie nie ma kosiarki.
    .example = Kod wygląda tak: `m7/8/2r5/8/4@3/8/1x6/7m`. To rzędy od góry, a liczby oznaczają puste pola.
notice =
    .busy = W ogrodzie straszny tłok, więc nic z tego nie wyszło. Naciśnij znów za chwilę.
    .placeholder = Już kiełkuje…
    .cancelled = Anulowano. Żadne źdźbło nie ucierpiało.
    .failed = Coś się zepsuło w mojej szopie i to mogło się nie zapisać. Twoja gra jest bezpieczna: spróbuj za chwilę.
    .unshown = Zrobione i zapisane, ale nie udało się tego tu pokazać. `/tuft resume` wyświetli twoją grę ponownie.
    .unreadable = Nie da się odczytać części potrzebnych danych, więc zostawiam je bez zmian. Daj znać osobie, która hostuje tego bota: rekord jest wskazany w logu.
    .also-resume = Możesz też wznowić:
    .moved = Ciąg dalszy w nowszej wiadomości.

post =
    .daily = Świeży trawnik gotowy. Masz { $tries ->
        [one] { $tries } próbę
        [few] { $tries } próby
       *[many] { $tries } prób
    }.
    .yesterday = { $solvers ->
        [one] Wczorajszą zagadkę rozwiązała { $solvers } osoba:
        [few] Wczorajszą zagadkę rozwiązały { $solvers } osoby:
       *[many] Wczorajszą zagadkę rozwiązało { $solvers } osób:
    }
    .week = Tydzień od { $date }
    .season = { $name }: koniec sezonu
    .play-in = Zagraj przez `/tuft daily` tutaj: { $channels }.
settings =
    .channels = Kanały do gry
    .no-channels = Wszystkie. Płot postawisz przez `/tuft-admin channels`.
    .language = Język wspólnych wiadomości
    .no-language = Język serwera. Zmień go przez `/tuft-admin language`.
    .season = Sezon
    .no-season = Brak. Zacznij go przez `/tuft-admin season`.
    .posts = Posty
    .no-posts = Wyłączone. Wybierz kanał przez `/tuft-admin posts`.
    .everything = Zagadka dnia i podia, na kanale { $channel }
    .announcements = Zagadka dnia, na kanale { $channel }
    .podiums = Podia, na kanale { $channel }
    .posts-gone = Wstrzymane: tego kanału już nie ma. Wybierz inny przez `/tuft-admin posts`.
    .posts-forbidden = Wstrzymane: nie wolno mi tam pisać. Daj mi uprawnienia **Wyświetlanie kanału** i **Wysyłanie wiadomości**, a potem znów użyj `/tuft-admin posts`.
    .champion = Rola mistrza
    .no-champion = Wyłączona. Wybierz rolę przez `/tuft-admin champion`.
    .of-week = { $role }, dla zwycięzcy każdego trybu, co tydzień
    .of-season = { $role }, dla zwycięzcy każdego trybu, co sezon
    .role-gone = Wstrzymana: tej roli już nie ma. Wybierz inną przez `/tuft-admin champion`.
    .role-forbidden = Wstrzymana: nie wolno mi jej nadawać. Potrzebuję uprawnienia **Zarządzanie rolami** i roli wyższej od niej, a mój właściciel 2FA, jeśli serwer tego wymaga. Potem znów użyj `/tuft-admin champion`.
    .holders = Mają ją: { $members }
    .away = Poza serwerem, rola czeka na ich powrót: { $members }
    .barred = Wykluczeni z rywalizacji
setup =
    .cannot-post = Nie mogę pisać na kanale { $channel }. Daj mi tam uprawnienia **Wyświetlanie kanału** i **Wysyłanie wiadomości**, a potem spróbuj ponownie.
    .manage-roles = By zlecić mi nadawanie roli, musisz mieć uprawnienie **Zarządzanie rolami**. Poproś kogoś, kto je ma.
    .not-plain = Rola { $role } nie może być nagrodą: ma uprawnienia moderatora albo nie da się jej nadawać. Utwórz zwykłą rolę i wybierz ją.
    .cannot-grant = Nie mogę nadać roli { $role }. W ustawieniach ról daj mojej **Zarządzanie rolami** i przeciągnij ją nad tamtą. Potem spróbuj ponownie.
    .cannot-take = Nie wolno mi nikomu odebrać roli { $role }, więc jeśli ktoś ją jeszcze ma, zrób to samodzielnie.
    .above-you = Rola { $role } nie jest niższa od twojej najwyższej, więc nie możesz mi zlecić jej nadawania. Wybierz niższą.
    .closed-thread = { $channel } to wątek prywatny lub zablokowany, więc nie każdy mógłby zobaczyć tam post lub go użyć. Wybierz kanał albo otwarty wątek.
    .no-bot = Na ten serwer dodano tylko moje polecenia, a mnie nie, więc nie mogę ani pisać, ani nadawać ról. Dodaj mnie przez [ten link]({ $link }) i spróbuj ponownie.
    .no-roles = Discord nie chciał mi teraz podać ról tego serwera, więc nic się nie zmieniło. Spróbuj za chwilę.
season-fault =
    .name = Sezon musi mieć widoczną nazwę w `name`. Wpisz ją i spróbuj ponownie.
    .date = Nie znam takiej daty. Zapisz ją jako rok-miesiąc-dzień, np. `{ $today }`.
    .modes = `modes` to lista spośród: { $modes }. Popraw i spróbuj ponownie.
    .one-at-a-time = Jeden sezon już trwa lub jest zaplanowany. Najpierw zakończ go w `/tuft-admin settings`.
    .in-the-past = Sezon nie może zacząć się w przeszłości. Dziś jest `{ $today }`.
    .backwards = Ten sezon kończy się, zanim się zacznie. Zmień `end` i spróbuj ponownie.
    .too-long = Sezon musi się skończyć w ciągu { $days } dni od dziś. Zmień daty i spróbuj ponownie.
    .taken = Wcześniejszy sezon ma już takie `name`. Wybierz inne, na przykład z rokiem.
time-zone =
    .name = Strefa czasowa wpisywanych godzin
    .saved = ✅ Wpisywane godziny czytam teraz w strefie { $zone }. Zagadka dnia i tygodnie zaczynają się jak dotąd.
    .unknown = Nie znam takiej strefy czasowej. Wpisz duże miasto w pobliżu, np. `Berlin`, i wybierz z listy.
    .echo = Start: { $time }. Wpisywane godziny czytam w strefie { $zone }; admin zmieni to przez `/tuft-admin time-zone`.
start-fault =
    .unknown = Nie znam takiej godziny. Zapisz `start` jako `20:00`, `8pm`, `in 30m` lub `{ $example }`.
    .am-or-pm = To może być rano albo wieczorem. Napisz `8pm`, `20:00` lub `08:00`.
    .year-first = W tej dacie pierwszy może być dzień albo miesiąc. Zacznij od roku, np. `{ $example }`.
    .no-time = Do tego dnia potrzeba jeszcze godziny, np. `{ $example }`.
    .clocks-change = W strefie { $zone } przestawia się wtedy zegary, więc ta godzina wypada dwa razy albo wcale. Wybierz inną.
    .past = To już było: { $time }, bo wpisywane godziny czytam w strefie { $zone }. Późniejszy dzień zapisz jako `tomorrow 20:00`.
    .too-far = To za ponad { $days } dni. Wybierz wcześniejszy `start`.
check =
    .reply = Odpowiedź z obrazkiem
    .update = Aktualizacja z obrazkiem
    .edit = Odroczona edycja z obrazkiem
    .follow-up = Dodatkowa prywatna wiadomość z obrazkiem
    .posts = Uprawnienia do postów
    .role = Uprawnienia do roli mistrza
    .pass = działa
    .unset = nie ustawiono, więc nie ma czego sprawdzać
    .no-files = Discord odrzucił obrazek ({ $code }). Daj mi na tym kanale uprawnienie **Załączanie plików**.
    .refused = Discord to odrzucił ({ $code }). Sprawdź ponownie, a jeśli nic się nie zmieni, wyślij to osobie, która hostuje bota.
    .heading = Sprawdzanie Last Tuft na Discordzie
    .go-on = Naciśnij „Dalej”, by przejść do kolejnego kroku.
    .done = To wszystko. Nie ma tu nic tajnego, można to dołączyć do zgłoszenia błędu.
    .picture = Widzisz to? Obrazki działają.
export =
    .done = **{ $mode }** · liczba osób: { $rows }
    .empty = W tym rankingu nikogo nie ma, więc nie ma czego eksportować. Zmień `mode` lub `period`.
    .refused = Nie mogę tu załączyć pliku. Daj mi uprawnienie **Załączanie plików** albo spróbuj na innym kanale.

forget =
    .question = Usunąć twoje gry, wyniki, serie, nazwę i ustawienia ze wszystkich serwerów i wiadomości prywatnych? Tego nie da się cofnąć.
    .done = Już cię nie pamiętam. Zostaje tylko to, co pilnuje uczciwej gry: liczba twoich prób, gier i pojedynków, najwyżej na osiem dni, oraz wykluczenia nałożone przez adminów serwerów.
admin =
    .anywhere = Grać można na każdym kanale. By postawić płot, użyj `/tuft-admin channels add`.
    .confined = Grać można tylko na tych kanałach i w ich wątkach: { $channels }.
    .full = Lista jest pełna: usuń jeden kanał, zanim dodasz kolejny.
    .no-game-here = Żadna gra nie zajmuje tego kanału. By zakończyć odłożoną lub prywatną, wskaż osobę w `member`.
    .no-game-of = { $who } nie ma tu niedokończonej gry.
    .end-question = Zakończyć grę, którą prowadzi { $who }? Będzie liczona jako poddana.
    .ended = Gra zakończona.
    .was-over = Ta gra już się skończyła.
    .remove-question = Usunąć wszystkie wyniki, jakie { $who } ma na tym serwerze? Tego nie da się cofnąć.
    .no-results = { $who } nie ma tu wyników, więc niczego nie usunięto.
    .removed = Usunięto wyniki osoby: { $who }.
    .reset-question = Wyczyścić ranking trybu { $mode } na tym serwerze, za wszystkie okresy? Tego nie da się cofnąć.
    .reset = Ranking trybu { $mode } wyczyszczony.
    .flowers-return = Kwiatki należą jednak do gracza i wrócą, gdy znów odwiedzi tu ogrody.
    .voided = Rozpoczęte gry w tym trybie toczą się dalej poza rankingiem.
    .erase-question = Usunąć wszystkie gry, wyniki i ustawienia tego serwera? Tego nie da się cofnąć.
    .erased = Gry, wyniki i ustawienia tego serwera usunięte. Nikt ich już nie zobaczy, a ostatnie zapisane ślady znikną w ciągu kilku minut.
    .seasons-stay = Sezony zachowują swoje rankingi.
    .challenge-question = Zakończyć teraz wyzwanie na tym kanale, z tabelą taką, jaka jest?
    .season-question = Zakończyć sezon teraz? Jego wyniki staną się ostateczne, a jeśli się nie zaczął, zostanie odwołany. Tego nie da się cofnąć.
    .challenge-ended = Wyzwanie zakończone.
    .saved = ✅ Zapisano. Oto obecne ustawienia serwera.
    .stop-posts = Wyłączyć posty? Tych, które w tym czasie przepadną, później nie nadrobię.
    .stop-champion = Odebrać rolę tym, którzy ją mają, i już jej nie przekazywać?
    .bar-question = Wykluczyć osobę { $who } z rankingów, wyzwań i pojedynków tego serwera? Jej wyniki będą ukryte, dopóki nie użyjesz `/tuft-admin unbar`, a trwające gry rankingowe potoczą się dalej poza rankingiem.
    .barred = { $who } nie może już rywalizować.
    .bars-full = Limit wykluczonych na serwerze to { $most }. Najpierw przywróć kogoś przez `/tuft-admin unbar`.
    .unbarred = { $who } może znów rywalizować, a dawne wyniki wróciły.
    .not-barred = { $who } nie ma wykluczenia, więc nic się nie zmieniło.
    .season-cancelled = Sezon został odwołany.

offer =
    .daily = **Zagadka dnia** czeka. Pozostałe próby: { $left }.
    .own-duel = **Twój pojedynek** czeka na ciebie.
    .open-duel = **{ $host }** szuka chętnych na pojedynek na kanale { $channel }.
    .duel = **Pojedynek:** przetrwaj dłużej niż druga kępka.
    .lesson = **Twoja następna lekcja** zajmie minutę: { $level }.
    .level = **Twój następny poziom w ogrodach:** { $level }.
    .puzzle = **Łamigłówka** na miarę twojego ratingu ({ $rating }).
    .tournament-soon = **{ $name }** rusza { $time }.
    .tournament-on = **{ $name }** trwa.
    .workshop = **Warsztat:** stwórz własny poziom.
    .levels = **Poziomy** stworzone przez graczy: { $count }.

puzzle =
    .within = Wygraj najpóźniej w turze { $turns }.
    .left = Pozostałe tury: { $turns }.
    .on-par = Rozwiązana, równo par!
    .near-par = Rozwiązana. Par daje więcej.
    .kept = Wygraną ratował krok: { $way }.
    .rating = Rating { $from } » { $to }.
    .streak-on = Seria: { $solved }.
    .streak-over = Koniec serii. Wynik: { $solved }.
    .cost-rated = To będzie wpadka.
    .cost-streak = To zakończy twoją serię.
    .curve = Rating łamigłówek
    .weakest = Najsłabszy motyw: { $theme }
    .no-weakest = Za wcześnie, by wskazać najsłabszy motyw
    .in-streak = Seria, łamigłówka { $number }
    .rated = O rating · limit tur: { $turns }
    .streak = Do pierwszej wpadki · limit tur: { $turns }
    .practice = Bez ratingu: liczy się tylko pierwsza próba
    .finish-first = Ta wciąż czekała, więc ma pierwszeństwo. Potem znów poproś o swój motyw.
    .posted = { $who } poleca ci tę łamigłówkę. Bez ratingu i na osobności.
    .course = Ostatnie próby ({ $count }): z { $from } na { $to }, najwyżej { $best }
    .expired = Twoja ostatnia łamigłówka czekała tak długo, że trafiła na kompost, więc liczy się jako wpadka.
    .help = Rozwiązuje ją każda wygrana najwyżej { $near } ponad par. Krok, po którym takiej już nie ma, to **wpadka**, tak jak podpowiedź. Rating zmienia tylko pierwsza próba, a seria kończy się na pierwszej wpadce.
    .too-late = Po tym kroku nie dało się wygrać do tury { $turns }.

workshop =
    .name = Warsztat
    .test = Twój test
    .column = Kolumna { $column }
    .row = Wybierz pole, by to tam postawić
    .pieces = Elementy: { $count }
    .difficulty = trudność { $difficulty }
    .grid = Wpisz siatkę albo wklej kod planszy
    .grid-key = @ Tuft, m kosiarka, r głaz, . trawnik
    .level-name = Nazwa twojego poziomu
    .remixed = Ta plansza to teraz twój szkic. „Cofnij” przywróci poprzedni.
    .cropped = Poziom ma najwyżej { $side }×{ $side }, więc to wycinek wokół Tufta. „Cofnij” przywróci twój szkic.
    .published = Opublikowano. W warsztacie czeka świeży trawnik.
brush =
    .mower = Kosiarka
    .rock = Głaz
    .tuft = Tuft
    .wreck = Wrak
    .strimmer = Podkaszarka
    .mud = Błoto
    .molehill = Kretowisko
    .gnome = Krasnal
    .lawn = Gumka
    .empty = puste
verdict =
    .first = Wybierz element, kolumnę, a potem pole. Zacznij od kosiarki.
    .no-mower = Brakuje kosiarki.
    .molehills = Kretowisko potrzebuje pary.
    .none = Nie da się wygrać. Coś przesuń albo dodaj.
    .undecided = Solver nie umiał rozstrzygnąć.
    .win = Da się wygrać: par { $par }
    .test = Wygraj raz, by opublikować.
    .publish = Masz wygraną, możesz publikować.
    .live = Bez werdyktu: gra się tu jak na planszy, na której trwa gra o wynik.
    .busy = Solver jest zajęty. Wybierz kolumnę, by spytać znów.
grid-fault =
    .character = W rzędzie { $row } jest { $character }, a to nic nie oznacza.
    .zero = W rzędzie { $row } jest liczba zaczynająca się od 0. Kretowisko zapisz jako `o`.
    .width = Rząd { $row } ma szerokość { $width }, a poziom wymaga od { $min } do { $max }.
    .uneven = Rząd { $row } ma szerokość { $width }, a powinien mieć { $expected }, jak pozostałe.
    .height = Siatka ma wysokość { $height }, a poziom wymaga od { $min } do { $max }.
    .second-tuft = W rzędzie { $row } jest drugi Tuft. Zostaw jeden znak `@`.
    .molehills = W rzędzie { $row } jest kretowisko bez pary. Poziom ma dwa albo żadnego.
    .no-tuft = W siatce nie ma Tufta. Wstaw `@`.
    .no-mower = W siatce nie ma kosiarki. Wstaw `m`.
    .kept = Twój tekst czeka na kolejną próbę.

level-list =
    .new = Nowe
    .liked = Lubiane
    .hard = Trudne
    .unbeaten = Niepokonane
    .mine = Moje
    .pending = Oczekujące
    .reported = Zgłoszone
shared-level =
    .by = Autor: { $who }
    .imported = Z importu
    .counts = gry { $plays } · wygrane { $wins } · polubienia { $likes }
    .first = Pierwszy par: { $who }
    .beaten-by = Ostatnie wygrane: { $list }
    .author = Autor: { $who }. Publikowania zabronisz tej osobie przez `/tuft-admin workshop`.
    .pending = Trafi na listę, gdy zatwierdzi go admin.
    .reports = Zgłoszenia: { $reports }. „Zatwierdź” je kasuje.
    .none = Nie ma tu jeszcze żadnego poziomu.
    .pick = Wybierz poziom
    .challenge = Wybierz poziomy, najwyżej { $most }. Kanał dostanie na nie { $minutes } min, po jednej próbie.
    .ask-report = Zgłosić poziom **{ $name }** adminom tego serwera? Nie dowiedzą się, kto zgłasza.
    .reported = Dziękuję. Admini znajdą go wśród zgłoszonych poziomów.
    .ask-remove = Usunąć poziom **{ $name }** dla wszystkich? Tego nie da się cofnąć.
    .removed = Ten poziom został usunięty.
no-level =
    .off = Admini zamknęli warsztat na tym serwerze. `/tuft puzzle` działa zawsze.
    .servers-only = Poziomy publikuje się na serwerze i tam się ich szuka. Użyj tego na serwerze, na który mnie dodano.
    .gone = Tego poziomu nie ma już na liście. Znajdź inny przez `/tuft levels`.
    .unwon = Naciśnij **Testuj** i wygraj raz swój poziom w obecnej postaci, a potem go opublikuj.
    .name = Poziom musi mieć widoczną nazwę, a limit znaków to { $nameLength }. Naciśnij znów „Opublikuj”.
    .barred = Admin zabronił ci tu publikować. Nadal możesz tworzyć poziomy i w nie grać.
    .too-many = Masz tu już komplet poziomów ({ $aMember }). Najpierw usuń jeden, pod „Moje” w `/tuft levels`.
    .full = Ten serwer ma już komplet poziomów ({ $aServer }). Poproś admina, by kilka usunął.
    .twin = Na tym serwerze jest już dokładnie taka plansza. Zmień coś i przetestuj ją znów.
    .live = Na tym poziomie trwa właśnie gra o wynik. Spróbuj, gdy się skończy.
    .overflow = To przekroczyłoby limit poziomów ({ $aServer }), więc niczego nie zaimportowano. Usuń z pliku część wierszy.

workshop-admin =
    .counts = poziomy: { $levels } · oczekujące: { $pending } · zgłoszone: { $reported }
    .barred = Nie mogą publikować: { $list }
    .imported = Zaimportowane poziomy: { $added }. Już obecne: { $known }.
    .exported = Poziomy: { $levels }. Plik nie wymienia żadnej osoby. Zaimportujesz go przez `/tuft-admin workshop`.
file-fault =
    .size = Ten plik ma ponad { $megabytes } MB. Załącz taki, który stąd wyeksportowano, albo go podziel.
    .columns = Wiersz { $line } musi wymieniać kolumny `name`, `board` i `win`.
    .csv = Wiersz { $line } nie jest w formacie CSV jak reszta. Sprawdź cudzysłowy i przecinki.
    .name = Wiersz { $line } wymaga `name` o długości od 1 do { $nameLength } znaków.
    .encoding = W wierszu { $line } są litery, których nie umiem odczytać. Zapisz plik jako CSV w UTF-8.
    .board = W wierszu { $line } `board` nie jest kodem planszy do { $side }×{ $side }.
    .win = W wierszu { $line } `win` nie wygrywa swojej planszy w limicie tur ({ $turns }).
    .difficulty = W wierszu { $line } `difficulty` nie jest liczbą całkowitą poniżej 1000.
    .nothing = Niczego nie zaimportowano.
