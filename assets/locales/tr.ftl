### Written by a model, and not reviewed by a native speaker. The English files have the notes.

tuft = Çim biçme robotlarını birbirine çarptır
tuft-admin = Bu sunucuda Last Tuft’ın bakımını yap
tuft-play = Bu kanalda bir oyun başlat
    .mode = Klasik kısa, taş ocağı büyük ve hep kazanılabilir, macera bölüm bölüm, bahçeler bulmacalı
    .size = Bir kenardaki kare sayısı (sıralama dışı)
    .rocks = Kayaların çimenliğe oranı, yüzde olarak (sıralama dışı)
    .mowers = Biçerlerin çimenliğe oranı, yüzde olarak (sıralama dışı)
    .board = Saha kodu, örneğin m7/8/2r5/8/4@3/8/1x6/7m (sıralama dışı)
    .players = Kim yönetsin: sen, ilk basan ya da oylama (yalnızca tek başına oyun sıralamaya girer)
    .private = Yalnızca senin göreceğin şekilde oyna (yine sıralamaya girer)
tuft-gardens = Beş kısa ders ve kırk hazır bulmaca, yalnızca sen görürsün
tuft-daily = Günlük bulmaca: herkese aynı çimenlik, üç deneme, yalnızca sen görürsün
tuft-challenge = Bu kanalda yarışma başlat: herkese aynı gizli çimenlikler, birer deneme
    .boards = Kaç saha, 1 ile 5 arası (belirtmezsen 3)
    .minutes = Kaç dakika sürsün (belirtmezsen 10)
    .name = Yarışmanın adı
    .start = Ne zaman açılsın, örneğin 20:00, 8pm ya da "in 30m" (belirtmezsen şimdi)
tuft-duel = Tek çimenlikte düello: bir üyeyle, kabul eden biriyle ya da botla
    .member = Kimi davet ediyorsun (belirtmezsen herkesi)
    .bot = Bunun yerine bu güçteki botla oyna (reytingsiz)
    .clock = Her adımın süresi (belirtmezsen 2 dakika)
tuft-tournament = Bu sunucunun turnuvasındaki durumunu gör ve maçını aç
tuft-resume = Yarım kalan oyununu buraya getir
tuft-leaderboard = Bu sunucunun en gür çimleri
    .mode = Belirtmezsen klasik
    .period = Belirtmezsen bu hafta; günlük için bugün
    .by = Klasik ve taş ocağı için: belirtmezsen reytinge göre
tuft-stats = Her moddaki karne, seriler ve sıralarla birlikte
    .member = Birini seçmezsen seninki
tuft-theme = Çimenliğinin görünümünü seç ya da ekran okuyucu için anlattır
tuft-language = Sahalarının ve sana özel mesajların dilini seç
tuft-help = Biçilmemenin yolları ve şimdi ne oynayabileceğin
tuft-forget-me = Last Tuft’ın hakkında sakladığı her şeyi tüm sunuculardan sil
tuft-admin-settings = Bu sunucuda nelerin açık olduğunu ve nelerin artık çalışmadığını gör
tuft-admin-season = Kendi adı ve sıralamaları olan bir sezon başlat
    .name = Sezonun adı
    .start = İlk günü, yıl-ay-gün olarak (belirtmezsen bugün)
    .end = Son günü, yıl-ay-gün olarak (belirtmezsen dört hafta sonra)
    .modes = Örneğin "classic, daily" (belirtmezsen sezonu olanların hepsi)
tuft-admin-tournament = Bu kanalda bir düello turnuvası düzenle. Kendi kendine yürür
    .name = Turnuvanın adı
    .format = Belirtmezsen eleme
    .start = Örneğin 20:00, 8pm ya da "in 45m" (belirtmezsen 30 dakika sonra)
    .clock = Her adımın süresi (belirtmezsen 30 saniye, ligde 2 dakika)
    .weekly = Her hafta yeniden düzenle
tuft-admin-posts = Günlük bulmaca duyurusu ile hafta ve sezon kürsüleri için bir kanal seç
    .channel = Sormadan yazabileceğim yer
    .what = Belirtmezsen hepsi
tuft-admin-champion = Her modun haftalık ya da sezonluk birincisi için bir rol seç
    .role = Yetkisi olmayan, benimkinin altında bir rol
    .of = Belirtmezsen her hafta
tuft-admin-export = Bir sıralamayı hesap tablosu için indir
    .mode = Belirtmezsen klasik
    .period = Belirtmezsen bu hafta; günlük için bugün
    .season = Önceki bir sezonun adı
tuft-admin-language = Buradaki herkesin gördüğü ortak mesajların dilini seç
tuft-admin-time-zone = Yazılan başlangıç saatlerinin okunacağı saat dilimini seç
    .zone = Bir şehir, örneğin Berlin ya da America/New_York
tuft-admin-channels = Oyunları seçtiğin kanallarla sınırla ya da bu kanalları gör
    .add = İzin verilecek kanal
    .remove = Listeden çıkarılacak kanal
tuft-admin-end-game = Bu kanaldaki oyunu, yarışmayı ya da bir üyenin oyununu bitir
    .member = Bu kanaldaki değilse, kimin oyunu
tuft-admin-remove-results = Bir üyeyi bu sunucunun sıralamalarından çıkar
    .member = Kimin sonuçları
tuft-admin-bar = Bir üyeyi bu sunucunun sıralama, yarışma ve düellolarından men et
    .member = Kim men edilecek
tuft-admin-unbar = Men edilmiş bir üyenin yeniden yarışmasına izin ver
    .member = Kim geri alınacak
tuft-admin-check = Mesajlarım, resimlerim, gönderilerim ve rol burada çalışıyor mu, dene
tuft-admin-reset-leaderboard = Bir modun sıralamasını tüm dönemler için sıfırla
    .mode = Hangi sıralama
tuft-admin-erase-server = Last Tuft’ın bu sunucu hakkında sakladığı her şeyi sil
tuft-puzzle = Gücüne göre reytingli bir bulmaca, yalnızca sen görürsün. Ardı arkası kesilmez
    .theme = Dayandığı fikir (belirtmezsen sırayla hepsi)
    .streak = Kolaydan başla, ilk ıskana dek sürdür
tuft-workshop = Kendi bölümünü yap ve bu sunucuda yayımla
tuft-levels = Üyelerin yaptığı bölümlere göz at ve oyna
    .name = Bölüm adının bir parçası
tuft-admin-workshop = Üyelerin bölümlerini incele, dışa ya da içe aktar veya kimin yayımlayabileceğini belirle
    .mode = Bölümler hemen mi listelensin, onayından sonra mı, yoksa hiç yapılmasın mı
    .bar = Artık yayımlayamayacak üye
    .unbar = Yeniden yayımlayabilecek üye
    .import = Bir sunucudan dışa aktarılmış bölüm dosyası
choice =
    .classic = klasik
    .quarry = taş ocağı
    .daily = günlük
    .campaign = macera
    .gardens = bahçeler
    .today = bugün
    .week = hafta
    .all = tüm zamanlar
    .me = ben
    .everyone = herkes
    .duel = düello
    .yesterday = dün
    .last-week = geçen hafta
    .season = sezon
    .rating = reyting
    .wins = galibiyet
    .vote = oylama
    .easy = kolay
    .medium = orta
    .hard = zor
    .everything = hepsi
    .announcements = duyurular
    .podiums = kürsüler
    .challenge = yarışma
    .expert = uzman
    .fast = 30 saniye
    .slow = 2 dakika
    .tournament = turnuva
    .knockout = eleme
    .swiss = İsviçre
    .league = lig
    .puzzles = bulmacalar
    .streak = bulmaca serisi
    .plain = sade
    .pushing = itme
    .mud = çamur
    .molehills = köstebek yuvaları
    .gnomes = cüceler
    .strimmers = tırpanlar
    .open = açık
    .approval = önce onay
    .off = kapalı

language-name = Türkçe
mode =
    .classic = Klasik
    .quarry = Taş Ocağı
    .daily = Günlük
    .campaign = Macera
    .gardens = Bahçeler
    .duel = Düellolar
    .challenge = Yarışmalar
    .tournament = Turnuvalar
    .puzzles = Bulmacalar
    .streak = Bulmaca Serisi
period =
    .today = Bugün
    .week = Bu hafta
    .all = Tüm zamanlar
    .yesterday = Dün
    .last-week = Geçen hafta
theme =
    .illustrated = Resimli
    .pegs = Piyonlar
    .contrast = Kontrast
    .text = Metin (ekran okuyucu)
permission =
    .ViewChannel = Kanalı Görüntüle
    .SendMessages = Mesaj Gönder
    .AttachFiles = Dosya Ekle
    .CreatePublicThreads = Herkese Açık Alt Başlıklar Oluştur
    .SendMessagesInThreads = Alt Başlıklarda Mesaj Gönder
    .ReadMessageHistory = Mesaj Geçmişini Oku
hero = Tuft
rival = Sedge
date = { DATETIME($day, weekday: "short", day: "numeric", month: "short") }

button =
    .play = Oyna
    .play-again = Yine oyna
    .play-privately = Özel sahada oyna
    .play-quarry = Taş ocağında oyna
    .play-daily = Günlüğü oyna
    .todays-daily = Bugünün bulmacası
    .try-again = Yine dene
    .teleport = Işınlan · %{ NUMBER($risk, maximumFractionDigits: 0) } risk
    .safe-teleport = Güvenli ×{ $count }
    .sprinkler = Fıskiye
    .take-root = Kök sal
    .hint = İpucu
    .hint-sure = Evet, ipucu al
    .give-up = Pes et
    .give-up-sure = Evet, pes et
    .take-root-sure = Evet, kök sal
    .keep-playing = Oyuna dön
    .play-on = İleri sar
    .next-level = İlerle
    .fair = Adil saha kur
    .undo = Geri al
    .restart = Baştan
    .map = Harita
    .lessons = Dersler
    .play-level = Oyna: { $level }
    .garden-before = ‹ { $garden }
    .garden-after = { $garden } ›
    .stats = Karnem
    .practice = Alıştırma
    .past = Eski günlükler
    .earlier = Daha eski
    .later = Daha yeni
    .solution = En iyi çözümü göster
    .help = Yardım
    .leaderboard = Sıralama
    .review = Analiz
    .review-mine = Denememin analizi
    .replay = Tekrar izle
    .copy = Bu sahayı dene
    .share = Paylaş
    .previous = Önceki
    .next = Sonraki
    .resume = Sürdür
    .resume-privately = Özel olarak sürdür
    .resume-unranked = { $mode } (sıralama dışı)
    .go-private = Özel olarak devam et
    .start-anew = Pes et, yenisine başla
    .cancel = İptal
    .erase = Her şeyi sil
    .anywhere = Her kanala izin ver
    .end-ranked = Bitir: { $mode } (sıralamalı)
    .end-unranked = Bitir: { $mode } (sıralama dışı)
    .remove = Sonuçları sil
    .reset = Sıfırla
    .by-wins = Galibiyete göre
    .by-rating = Reytinge göre
    .challenge = Yarışma
    .post-challenge = Yarışmayı başlat
    .standings = Son durum
    .next-board = Sonraki saha
    .end-challenge = Yarışmayı bitir
    .accept = Kabul et
    .decline = Reddet
    .withdraw = Geri çek
    .next-round = Yeni raunt
    .resign = Çekil
    .resign-sure = Evet, çekil
    .rematch = Rövanş
    .bring = Düellomu göster
    .stop-posts = Gönderileri durdur
    .stop-champion = Rolü geri al
    .end-season = Sezonu bitir
    .end-season-sure = Evet, bitir
    .duel-bot = Botla düello
    .find-opponent = Rakip bul
    .more = Diğer
    .back = Geri
    .play-classic = Klasik oyna
    .stop-posts-sure = Evet, durdur
    .stop-champion-sure = Evet, geri al
    .bar = Men et
    .go-on = Devam
    .cancel-season = Sezonu iptal et
    .event = Turnuva
    .join = Katıl
    .check-in = Yoklama ver
    .leave = Ayrıl
    .ready = Hazırım
    .my-match = Maçım
    .manage = Yönet
    .csv = CSV
    .sure = Evet, yap
    .home = Ana sayfa
    .rules = Kurallar
    .remix = Uyarla
    .next-puzzle = Yeni bulmaca
    .new-streak = Yeni seri
    .post-puzzle = Kanala at
    .size = Boyut
    .clear = Temizle
    .type = Yazarak kur
    .test = Dene
    .publish = Yayımla
    .editor = Düzenle
    .level = Hakkında
    .levels = Bölümler
    .make-level = Bölüm yap
    .like = Beğen
    .unlike = Beğenme
    .post-level = Kanala at
    .report = Bildir
    .approve = Onayla
    .remove-level = Kaldır
    .export = Dışa aktar
    .yes = Evet
tournament-order =
    .start = Şimdi başlat
    .pause = Duraklat
    .resume = Sürdür
    .cancel = İptal et
    .remove = Oyuncuyu çıkar
    .award = Sonucu değiştir

title =
    .everyone = { $owner } ve herkes
    .par = Par { $par }
    .try = Deneme { $attempt }/{ $tries }
    .score = Puan { $score }
    .board = Saha { $number }/{ $of }
    .vote = { $owner } ve oy verenler
    .puzzle = Bulmaca
opening =
    .classic = Biçerler seni gördü. Çarpıştır onları.
    .quarry = Biçer bol. Neyse ki kaya da bol.
    .daily = Hepsini hurda et. Bugün ışınlanma yok.
    .campaign = Çimenliği bölüm bölüm temizle.
    .gardens = Hepsini en az turda hurda et.
deed =
    .nw = { $who } sol üste gitti.
    .n = { $who } yukarı gitti.
    .ne = { $who } sağ üste gitti.
    .w = { $who } sola gitti.
    .wait = { $who } bekledi.
    .e = { $who } sağa gitti.
    .sw = { $who } sol alta gitti.
    .s = { $who } aşağı gitti.
    .se = { $who } sağ alta gitti.
    .teleport = { $who } karahindiba tüyüyle uçtu.
    .safe-teleport = { $who } güvenli bir yere süzüldü.
    .sprinkler = { $who } fıskiyeyi açtı.
    .take-root = { $who } kök saldı.
way =
    .nw = sol üst
    .n = yukarı
    .ne = sağ üst
    .w = sol
    .wait = bekle
    .e = sağ
    .sw = sol alt
    .s = aşağı
    .se = sağ alt
    .teleport = ışınlan
    .safe-teleport = güvenli ışınlan
    .sprinkler = fıskiye
    .take-root = kök sal
    .play-on = ileri sar
event =
    .points = +{ $points }
    .cleared = { $who } temizledi! +{ $points } Sıra { $level }. bölümde.
    .trapped = Güvenli adım yok.
    .hint = İpucu ister misin?
    .give-up = Pes mi?
    .take-root = Kök salıp sonuna dek bekler misin?
hint =
    .win = İpucu: { $arrow } ile { $turns ->
        [one] { $turns } turda
       *[other] { $turns } turda
    } kazanırsın.
    .none = İpucu: buradan yalnızca adım atarak kazanılmaz.
    .undecided = İpucu: her yeri ot bürümüş, göremiyorum.
ending =
    .won = { $turns ->
        [one] { $turns } tur
       *[other] { $turns } tur
    } sonunda **Tuft dimdik**!
    .won-par = { $turns ->
        [one] { $turns } tur
       *[other] { $turns } tur
    } sonunda **Tuft dimdik**, { $over ->
        [0] tam par
       *[other] parın { $over } üstünde
    }!
    .mown = { $turn }. turda **biçildi**. Kökü onda, uzar.
    .mown-campaign = { $level }. bölümde **biçildi**. Kökü onda, uzar.
    .cornered = **Biçildi**: { $turn }. turda güvenli adım yok.
    .last-move = Son hamle: { $who }
stopped =
    .gave-up = Pes edildi
    .replaced = Yerini yeni oyun aldı
    .admin = Yönetici bitirdi
    .day-over = Gün bitti
    .time-up = Süre doldu
    .missed = Iskalandı
news =
    .best = Yeni kişisel rekor
    .run = { $wins ->
        [1] İlk galibiyet
       *[other] Yeni rekorun: üst üste { $wins } galibiyet
    }
    .streak = { $days } günlük seri
    .rank = { $period ->
        [today] Bugün #{ $to }
        [challenge] Şimdilik #{ $to }
        [week] Bu hafta #{ $to }
       *[all] Tüm zamanlarda #{ $to }
    }
    .past-rank = { $period ->
        [week] { $date } haftasında #{ $to }
       *[today] { $date } günü #{ $to }
    }
    .opened = { $garden } açıldı!
    .rise = { $period ->
        [week] Bu hafta { $from }. sıradan { $to }. sıraya
       *[all] Tüm zamanlarda { $from }. sıradan { $to }. sıraya
    }
cost =
    .try = Bu denemen yanar.
    .nothing = Bu oyun zaten sıralama dışı.
    .score = Şu anki puanın geçerli kalır.
    .loss = Yenilgi sayılır.
    .displaces = Sıralama dışı oyunun biter.
    .unranked = Sıralama dışı sürdürürsün.
    .board = Bu sahayı kaybedersin.
footer =
    .next-daily = Sonraki günlük { $time }
    .new-daily = Yeni günlük seni bekliyor.
    .spent = Deneme hakkın kalmadı.
    .level = “Geri al” ve “Baştan” bedava
    .ranked = Sıralamalı
    .voided = Sıralama dışı: yönetici tabloyu sildi
    .hinted = Sıralama dışı: ipucu alındı
    .dm = Sıralama dışı: burada tablo yok
    .shared = Sıralama dışı: ortak kontrol
    .copy = Sıralama dışı: kopya
    .custom = Sıralama dışı: özel ayarlı saha
    .fair = adil saha
    .unproved = kesin galibiyet bulunamadı
    .extra = Haftalık tablo dışı: { $runs } oyun doldu
    .challenge = Tek deneme · bitiş { $time }
    .late = Haftalık tablo dışı: daha önce başladı
    .barred = Sıralama dışı: yönetici men etti

strip =
    .turn = Tur { $turn }
    .par = Tur { $turn } · Par { $par }
    .before = { $turn }. turdan önce
    .example = Örnek
    .advice = Çarpıştır onları!
    .coming = { $left ->
        [one] { $left } biçer seni gördü
       *[other] { $left } biçer seni gördü
    }
    .left = { $left ->
        [one] { $left } biçer kaldı
       *[other] { $left } biçer kaldı
    }
    .wrecked = { $wrecked } hurda, { $left } kaldı
    .won = Tek yaprak gitmedi!
    .cleared = { $level }. bölüm tamam!
    .mown = Biçildi!
    .cornered = Biçildi: kaçış yok
    .slip = Galibiyet yıldızda
    .campaign = Bölüm { $level } · Tur { $turn } · { $score } p.

question =
    .hint = Koçtan bir hamle mi?
    .give-up = Pes mi?
    .take-root = Kök salan Tuft bölüm bitene dek kıpırdayamaz. Tek bir biçer bile ulaşırsa oyun biter.
story =
    .sprinkler = Islananlar kısa devre yaptı, kalanlar ilerledi.
    .pushed = Tuft bir hurdayı itti.
    .crushed = Tuft hurdayı biçerin üstüne itti. Çatır.
    .burrowed = Bir yuvadan girdi, öbüründen çıktı.
    .gnome = Biçerin biri cüceyi kırıp yoluna gitti.
    .mud = Çamurdaki biçer bir adım kaçırır.
    .safe = Kök salmak { $count ->
        [one] bir Güvenli ışınlanma
       *[other] { $count } Güvenli ışınlanma
    } getirdi.
    .points = +{ $points }: { $reasons }.
    .mowers = { $each } puanlık { $count ->
        [one] bir biçer
       *[other] { $count } biçer
    }
    .strimmers = { $each } puanlık { $count ->
        [one] bir tırpan
       *[other] { $count } tırpan
    }
    .bonus = bölüm için { $bonus }
cause =
    .wreck = Orada hurda vardı, hurda da ölümcüldür.
    .no-push = Orada hurda vardı. Bu modda hurda itilemez ve ölümcüldür.
    .mower = O karede zaten bir biçer vardı.
    .reach = Biçerin bir adımı kalmıştı, onu da attı.
    .strimmer = Bir tırpan ikinci adımıyla yetişti.
    .rooted = Biçerin biri aradan geçti.
idea =
    .lessons-1 = Her biçer dosdoğru üstüne gelir. İkisinin aynı kareye göz dikeceği yerde dur, çarpışsınlar.
    .lessons-2 = Biçerler kaya maya dinlemez, dosdoğru gelir. Kayayı biçerle aranda tut.
    .lessons-3 = Kayayı biçerin yoluna denk getir. Ölümcül adım burada kapalı, ama Klasik’te değil.
    .lessons-4 = Hurda da biçerleri durdurur. Biçerle aranda bir hurda tut.
    .lessons-5 = Hurdayı biçerle aranda tut. Hurda yalnızca Bahçeler’de ve Macera’da itilebilir.
tip =
    .opening = Her biçer dosdoğru Tuft’ın üstüne gelir. Onları çarpıştır, çizgili karelere basma.
    .first = Biçerleri çarpıştır, çizgilere basma. Yeni misin? Dersler birkaç dakikada öğretir.
    .astray = Buradan kazanılmaz. Geri al, bedava.
    .puzzle = Işınlanmadan hepsini hurda et.
    .daily = Deneme { $attempt }/{ $tries }. Işınlanmadan hepsini hurda et. Par, mümkün olan en kısa galibiyettir.
    .past = { $par } turda kazanılabilir. Eski günlükler sıralama dışı.
    .campaign = Bölümü geçmek için her biçeri hurda et. Hazır aletlerin ışığı yanar. Yardım, Diğer’in altında.
    .take-root = Beklemek yeter mi? Kök sal: puan ikiye katlanır, her { $kills } biçere bir Güvenli ışınlanma gelir.
    .strimmers = Şu ok gibi olan, tırpan. Her tur iki adım atar, iki kat puan getirir.
    .sprinkler = Fıskiye, yanındakilere kısa devre yaptırır.
    .push = İtmek için hurdaya yürü.
    .trapped = Güvenli adım yok. Işınlan, ya nasip.
    .trapped-tools = Güvenli adım yok. Işığı yanan alet varsa kullan, yoksa ışınlan.
    .hopeless-fair = Bu sahada güvenli ilk adım yok. Işınlanmayı göze al ya da Adil saha kur.
    .held = Sonraki basış çift dokunuş gibiydi. Bilerek bastıysan yine bas.
    .hint = Yıldıza doğru git: { $turns ->
        [one] { $turns } turda
       *[other] { $turns } turda
    } kazanırsın.
    .teleport = Buradan adımla kazanılmaz. %{ $risk } riskle ışınlan. Bu ipucu bedavaydı.
    .free = Bu ipucu bedavaydı.
    .undo = Nereye gitsen biçilirsin. Geri al, bedava.
    .flowers = { $flowers ->
        [3] Üç çiçek: tam par.
        [2] İki çiçek. Üçü için { $par } turda kazan.
       *[1] Bir çiçek. Üçü için { $par } turda kazan.
    }
    .tries-left = { $left ->
        [one] Bugün tek denemen kaldı.
       *[other] Bugün { $left } denemen kaldı.
    }
    .tomorrow = Sonraki günlük yarın.
    .lessons-1 = Çim sensin. Sen adım atınca biçerler de sana yaklaşır. Aşağı git: ikisi aynı kareye göz diksin.
    .lessons-2 = Biçerler kaya maya dinlemez, dosdoğru gelir. Kayanın ardında kal: kum saatine basıp bekle.
    .lessons-3 = Çizgide biçilirsin. O oklar burada kapalı, Klasik’te değil. Kayanın çevresinden dolaş, sağına geç.
    .lessons-4 = Kazadan geriye hurda kalır, hurda da biçerleri durdurur. Bir tane yap, ardına saklan.
    .lessons-5 = Hurdayı arkasındaki biçerin üstüne it, sonra saklan. Klasik’te hurda kıpırdamaz ve ölümcüldür.
    .lawn = İtmek için hurdaya yürü. Kayalar kıpırdamaz.
    .bog = Çamura giren biçer sonraki adımını kaçırır.
    .meadow = Bir köstebek yuvasına gir, öbüründen çık.
    .corner = Biçer en yakınını kovalar: Tuft ya da cüce. Cüce Tuft’ı engeller.
    .challenge = Saha { $number }/{ $of }, tek deneme. Işınlanmadan hepsini hurda et. Az turda bitiren öne geçer.
    .last-board = Bu son sahandı. Sonucun için Son durum’a bak.
    .classic = Biçerleri çarpıştır. Kırmızı oklar çalışır ve ölümcüldür. Hurda da öyle: burada itmek yok.
    .no-push = Burada hurda ölümcüldür ve itilemez.
    .to-classic = Klasik’e hazır mısın? Orada ölümcül oklar kırmızıdır ve çalışır, hurda da ölümcüldür.
    .hint-wait = Yerinde bekle: { $turns ->
        [one] { $turns } turda
       *[other] { $turns } turda
    } kazanırsın.
    .hint-sprinkler = Fıskiye’yi aç: { $turns ->
        [one] { $turns } turda
       *[other] { $turns } turda
    } kazanırsın.
    .use-safe = Buradan kesin galibiyet yok. Güvenli’yi kullan: erişilmez bir yere indirir. Bu ipucu bedavaydı.
    .use-sprinkler = Buradan kesin galibiyet yok. Işınlanmayı göze almadan önce Fıskiye’yi kullan. Bu ipucu bedavaydı.
    .past-daily = { $date } günlüğü. Işınlanmadan hepsini hurda et. Bu oyun sıralama dışı.
    .darts = Şu ok gibi olan, tırpan. Her tur iki adım atar.
    .test = Bölümünü bir kez kazan, sonra yayımlayabilirsin.
    .tested = Çalışıyor. Artık yayımlayabilirsin.
    .too-long = Bölüm en çok { $turns } turda kazanılmalı. Daha kısa bir yol dene.

by-ear =
    .opening = Her biçer dosdoğru Tuft’ın üstüne gelir. Onları çarpıştır, güvenli adımlardan şaşma.
    .first = Biçerleri çarpıştır, güvenli adımlardan şaşma. Yeni misin? Dersler birkaç dakikada öğretir.
    .lessons-2 = Biçerler kaya maya dinlemez, dosdoğru gelir. Kayanın ardında kal: “bekle” düğmesine bas.
    .lessons-3 = Biçileceğin adımlar burada kapalı, ama Klasik’te değil. Kayanın çevresinden dolaş, sağına geç.
    .classic = Biçerleri çarpıştır. Ölümcül denen adım atılabilir ve öldürür. Hurda da öyle: burada itmek yok.
    .to-classic = Klasik’e hazır mısın? Orada ölümcül adımlar kapalı değildir, hurda da ölümcüldür.
    .hint = Koçun adımını at: { $turns ->
        [one] { $turns } turda
       *[other] { $turns } turda
    } kazanırsın.
    .slip = Bir adım galibiyeti korur
    .rules = **Sen Tuft’sın**, ayakta kalan son tutam çim. Çim biçme robotları, yani biçerler, her tur dosdoğru üstüne gelir. Birbirine, hurdaya ya da kayaya çarpanın işi biter. **Hepsini hurda et** ve güvenli adımlardan şaşma.
    .buttons = **Bekle** bir tur geçirir. **İleri sar**, düşünmeye gerek olmayan hamleleri yapar.
    .fatal-on = **Ölümcül** denen adım atılabilir ve oyunu kaybettirir.
    .mowers = Her biçer yakındaki tutamı kovalar, ama ikisini de biçer. Kaza, kovalanan tutamın hanesine yazılır.
    .marks = Yeni biçer, girmeden { $warning } adım önce duyurulur ve orada kim varsa biçer.

garden =
    .lessons = Dersler
    .lawn = Ön Bahçe
    .bog = Bataklık
    .meadow = Köstebek Çayırı
    .corner = Cüce Köşesi
map =
    .flowers = { $flowers }/{ $most } çiçek
    .locked = Açmak için { $garden } içinde { $wins } bölüm kazan.
    .scoring = 🌼 her galibiyet · 🌼🌼 parın en çok { $near } tur üstü · 🌼🌼🌼 tam par, yani kazanmaya yeten en az tur
    .done = Bütün çiçekler senin. Biçerler mağazaya iade edildi.
level =
    .lessons-1 = İki Cambaz Bir İpte
    .lessons-2 = Sabreden Derviş
    .lessons-3 = Adımına Dikkat
    .lessons-4 = Hurdacı Geldi
    .lessons-5 = İte Kaka
    .lawn-1 = Çiçeği Burnunda
    .lawn-2 = Dirsek Teması
    .lawn-3 = Köşe Kapmaca
    .lawn-4 = El Arabası
    .lawn-5 = Taş Yerinde Ağırdır
    .lawn-6 = Çimlere Basmayınız
    .lawn-7 = Hamallık
    .lawn-8 = Gel Abi Gel
    .lawn-9 = Bayram Trafiği
    .lawn-10 = Bakarsan Bağ
    .bog-1 = Paçaları Sıva
    .bog-2 = Yaş Tahta
    .bog-3 = Çizmeyi Aşma
    .bog-4 = Patinaj
    .bog-5 = Yağmurdan Kaçarken
    .bog-6 = Şaşkın Ördek
    .bog-7 = Ağır Vasıta
    .bog-8 = Vıcık Vıcık
    .bog-9 = Su Koyuverdi
    .bog-10 = Çamur At İzi Kalsın
    .meadow-1 = Bahçe Katı
    .meadow-2 = Bir Varmış Bir Yokmuş
    .meadow-3 = Arka Kapı
    .meadow-4 = Yer Yarıldı
    .meadow-5 = Ce-ee
    .meadow-6 = Gidiş Dönüş
    .meadow-7 = Metro Hattı
    .meadow-8 = Yerden Bitme
    .meadow-9 = Tünelin Ucu
    .meadow-10 = Dağ Köstebek Doğurdu
    .corner-1 = Günah Cücesi
    .corner-2 = Yem
    .corner-3 = Rastgele
    .corner-4 = Külahıma Anlat
    .corner-5 = Alçıda
    .corner-6 = Dublör
    .corner-7 = Cüce Nöbeti
    .corner-8 = Kurunun Yanında Yaş
    .corner-9 = Kır Düğünü
    .corner-10 = Cüceler Cücesi

alt =
    .board = { $width }×{ $height }. Tuft: { $tuft }.
    .mowers = Biçerler: { $squares }.
    .wrecks = Hurdalar: { $squares }.
    .rocks = Kayalar: { $squares }.
    .strimmers = Tırpanlar: { $squares }.
    .mud = Çamur: { $squares }.
    .molehills = Köstebek yuvaları: { $squares }.
    .gnomes = Cüceler: { $squares }.
    .stuck = Bir adımlığına saplananlar: { $squares }.
    .mistake = Yanlış hamle { $square } karesinde bitti.
    .deadly = Ölümcül: { $squares }.
    .none = yok
    .more = { $squares } ve { $count } tane daha
    .came = { $square } karesinden geldi.
    .teleported = { $square } karesinden ışınlandı.
    .advice = Koç { $square } karesini gösteriyor.
    .strip = { $counter }: { $message }.
    .rival = Sedge: { $squares }.
    .rivals-mowers = Sedge’i kovalayanlar: { $squares }.
    .arrival = { $steps } adım sonra { $square }
    .from-hedge = Çitten girecekler: { $squares }.
    .from-tuft = Tuft’ın yolladıkları: { $squares }.
    .from-rival = Sedge’in yolladıkları: { $squares }.
    .chart = { $title }. Aynı bilgiler yukarıdaki metinde de var.
letters =
    .key = `@` Tuft, `m` biçer, `f` tırpan, `x` hurda, `r` kaya.
    .gardens = `u` çamur, `o` köstebek yuvası, `g` cüce.
    .stuck = `M` bir adımlığına saplandı.
    .advice = `*` ({ $square }) galibiyeti korur.
    .mistake = `!` ({ $square }) galibiyeti kaçırdı.
    .refused = Discord burada resimlerimi kabul etmiyor, o yüzden saha harflerle.
    .forbidden = Resimler için bir yönetici bana burada **Dosya Ekle** izni vermeli.
    .duel = `&` Sedge, `w` Sedge’i kovalayan biçer.
    .advice-here = Beklemek galibiyeti korur.
    .mistake-here = Beklemek galibiyeti kaçırdı.
    .arrivals = Rakam, oraya kaç adım sonra biçer gireceğini gösterir.

spoken =
    .safe = Güvenli adımlar: { $list }.
    .threats = Tehditler: { $list }.
    .rival = Öbür tutam: { $list }.
    .rivals = Öbür tutamı kovalayanlar: { $list }.
    .side = **{ $who } için.** Rauntlar: sen { $rounds }, rakip { $theirRounds }. Kazalar: sen { $crashes }, rakip { $theirCrashes }.
    .ground = Çimenlikte: { $list }.
    .room = Çite kalan mesafe: { $list }.
    .advice = Koçun adımı: { $list }.
    .mistake = Yanlış adım: { $list }.
    .fatal = { $way }, ölümcül
    .arrivals = Girmek üzere: { $list }.
spoken-thing =
    .mower = biçer { $place }
    .strimmer = tırpan { $place }
    .stuck = saplanmış { $threat }
    .wreck = hurda { $place }
    .rock = kaya { $place }
    .mud = çamur { $place }
    .molehill = köstebek yuvası { $place }
    .gnome = cüce { $place }
spoken-arrival =
    .hedge = { $steps } adım sonra, çitten, { $place }
    .yours = { $steps } adım sonra, senin yolladığın, { $place }
    .theirs = { $steps } adım sonra, sana yollanan, { $place }
spoken-way =
    .left = { $count } sola
    .right = { $count } sağa
    .up = { $count } yukarı
    .down = { $count } aşağı
    .here = bu karede
spoken-number = { $count }

review =
    .heading-won = **Analiz**: galibiyet
    .heading-lost = **Analiz**: yenilgi
    .heading-level = **Analiz**: { $level }. bölüm
    .clean = Ayıklanacak ot yok: kesin galibiyet hiç elden kaçmadı.
    .hopeless = Hiçbir turda kesin galibiyet yoktu, suç çimenlikte. Taş ocağı ise hep kazanılabilir kurulur.
    .undecided = Bu oyunda yürüyebileceğimden çok patika var; işin nerede döndüğünü söyleyemem.
    .forced = { $turn }. turdan itibaren { $turns ->
        [one] { $turns } turda
       *[other] { $turns } turda
    } kesin galibiyet vardı:
    .slip-lost = { $turn }. turda elden kaçtı: { $deed }
    .slip-won = { $turn }. turda iş şansa kaldı, şans da güldü: { $deed }
    .left = Oyun { $turn }. turdan önce bırakıldı.
board-code = Saha kodu: `{ $code }`
replay =
    .whole = **Tekrar** · { $mode } · { $turns ->
        [one] { $turns } tur
       *[other] { $turns } tur
    }
    .end = **Tekrar** · { $mode } · { $turns } turun son kısmı
share =
    .heading = **Last Tuft günlük bulmaca** · { $date } · Par { $par }
    .won = { $turns ->
        [one] { $turns } tur
       *[other] { $turns } tur
    }
    .lost = çözülemedi
    .joined = Sonucun, bu kanalın paylaşım mesajında diğerlerine ekleniyor. O mesaj silindiyse yine Paylaş’a bas.

vote =
    .opening = Her basış bir oy. Tur, ilk oydan { $seconds } saniye sonra oynanır.
    .tally = Oylar: { $counts }.
    .risky = Riskli hamleye iki oyuncu ya da oyun sahibi gerek.
    .closes = kapanış { $time }
    .waiting = ikinci bir oyuncu gerek
    .line = Oylar: { $counts }
    .invite = Oy vermek için bir hamleye bas.
    .beaten = { $who } önce bastı, senin hamlen oynanmadı. Sahaya bir daha bak.
    .late = O oylama kapanmıştı, oyun sensiz ilerledi. Sahaya bir daha bak.
    .moved = Saha değişmişti, hamlen oynanmadı. Bir daha bak.

challenge =
    .name = Yarışma
    .heading = Yarışma · { $boards ->
        [one] { $boards } saha
       *[other] { $boards } saha
    }
    .rules = Herkese aynı gizli çimenlikler, birer deneme. Bitiş: { $time }.
    .empty = Henüz saha bitiren olmadı.
    .unplayed = Saha bitiren olmadı.
    .players = Toplam oyuncu: { $players }
    .refresh = Güncellemek için Son durum’a bas.
    .over = Yarışma bitti
    .lines = Her sahanın en iyi çözümü. İzlemek için düğmesine bas.
    .board = Saha { $number }
    .offer = Bu kanalda yarışma başlasın mı? Herkese aynı { $boards } gizli çimenlik ve { $minutes } dakika verilir. `/tuft challenge` ile kendin seçebilirsin.
    .running = Bu kanalda zaten bir yarışma sürüyor. Ona katıl.
    .opens = Açılış: { $time }.
    .ties = Önce kazanılan saha, sonra az tur sayılır. Eşitliği harcanan süre bozar.
    .unwon = Saha kazanan olmadı.
    .booked = Bu kanalda planlanmış bir yarışma var ve aynı anda yalnızca bir tane olabilir. Seninkini başka bir kanalda ya da alt başlıkta başlat.

duel =
    .name = Düello
    .easy = Bot (kolay)
    .medium = Bot (orta)
    .hard = Bot (zor)
    .forgotten = Biri
    .invites = { $guest }, **{ $host }** seni düelloya çağırıyor.
    .invites-anyone = **{ $host }** düello için rakip arıyor.
    .pitch = İki tutam, tek çimenlik, gizli adımlar. { $rounds } raunt alan kazanır, her adım için { $clock } var.
    .rated = Reytingli
    .unrated = Reytingsiz
    .unpaid = Reytingsiz: bu ikili haftanın { $times } reytingli düellosunu yaptı
    .expires = { $time } sona erer
    .round = Raunt { $round }, { $rounds } raunt alan kazanır
    .round-to = { $round }. raundu { $who } aldı
    .round-drawn = { $round }. raunt berabere
    .chosen = seçti
    .choosing = seçiyor…
    .resign = Düellodan çekiliyor musun?
    .over = Düello bitti.
    .rounds = { $rounds ->
        [one] { $rounds } raunt aldı
       *[other] { $rounds } raunt aldı
    }
    .resign-free = Henüz ikiniz birden oynamadığınız için reytinge sayılmaz.
    .expert = Bot (uzman)
    .clock = Süre { $time } doluyor
    .next-round = Yeni raunt { $time } başlıyor
    .against = Rakipler: { $list }
duel-ending =
    .played = Düelloyu { $winner } kazandı!
    .resigned = { $loser } çekildi. { $winner } kazandı!
    .forfeited = { $loser } süreyi aştı. { $winner } kazandı!
    .drawn = Düello berabere.
    .abandoned = Düello sürdürülemedi, iptal edildi.
    .declined = { $host } düelloya çağırdı, davet reddedildi.
    .withdrawn = { $host } düello davetini geri çekti.
    .expired = { $host } düelloya çağırdı, davetin süresi doldu.
    .idle = Kimse vaktinde adım seçmedi, düello iptal.
    .interrupted = Çok uzun süre yoktum, düello iptal.
    .unseen = Saha silindi, düello iptal.
    .stopped = Bir yönetici düelloyu iptal etti.
duel-strip =
    .crashes = Kazalar { $score }
    .opening = Öbür tutamdan çok dayan. Her biçer yakın olanı kovalar. Bir adım seç: gizli kalır.
    .waiting = { $who } bekleniyor.
    .blocked = İkisi de aynı kareyi istedi, kimse kıpırdamadı.
    .mown = { $who } biçildi.
    .taken = Raundu { $who } aldı.
    .outscored = { $who } daha çok kazayla raundu aldı.
    .drawn = Kazalar eşit, raunt berabere.
    .total = Rauntlar eşit. Toplam kaza: { $score }.
    .begin = Raunt { $round }. Tuft: { $tuft }, Sedge: { $sedge }. Öbüründen çok dayan. Adımın gizli kalır.
    .both-mown = İkisi de biçildi.
    .both-lasted = İkisi de dayandı.
    .quicker = Rauntlar ve kazalar eşit, az süre harcayan kazanır.
    .wrecked = { $who } { $wrecked } biçeri hurda etti.
    .sent = { $who }: { $wrecked } hurda, rakibe { $sent } biçer.
    .hedge = Çit açılıyor!
    .next = Sıra { $round }. rauntta.
duel-refusal =
    .impossible = Oraya gidemezsin: o ok rakibin için yanıyor.
    .fatal = Orada biçilirdin, o yüzden adım sayılmadı.
    .choose = Henüz seçim yapmadın, başka bir adım seç.
    .stands = Seçimin geçerli ({ $way }), düello rakibini bekliyor.
duel-first =
    .mowers = Biçerleri birbirine çarptır, ayakta kal.
    .hedge = Her iki kazada rakibine bir biçer gider.
duel-review =
    .heading = Her raunt nerede kaybedildi
    .round = Raunt { $round }
    .slip = { $who }, { $step }. adımda “{ $played }” ile kaybetti. Çıkış yolu: “{ $better }”.
    .no-way = { $who } için son { $steps } adımda çıkış yoktu.
    .hindsight = Sonradan bakınca: öbür tutam ve çit yine aynısını yapsaydı.
duel-help =
    .you = Senin tutamın { $who }. Öbüründen çok dayan.
    .steps = İkiniz de aynı düğmelerle **gizlice bir adım seçersiniz**; iki seçim de gelene dek değiştirebilirsiniz. Aynı kareyi seçerseniz kimse kıpırdamaz.
    .mowers = Her biçer yakındaki tutamı kovalar ve **onun rozetini takar**, ama ikisini de biçer. Kaza, kovalanan tutamın hanesine yazılır.
    .rounds = Raunt en çok { $turns } adım sürer; **ayakta kalan**, olmazsa daha çok kaza yaptıran alır. { $toWin } raunt alan kazanır. { $most } raunt sonunda ise önce alınan rauntlara, sonra kazalara, sonra kimin daha az süre harcadığına bakılır.
    .clock = Bir üyeyi süre dolana dek bekletirsen hükmen yenilirsin. Aynı rakiple haftada yalnızca { $times } düello reytinge sayılır.
    .hedge = { $crashesToSend } biçeri hurda edersen çitten rakibine **bir tane yollarsın**. { $opensAt }. adımdan itibaren çit kendiliğinden, gitgide daha hızlı biçer salar.
    .marks = Bir **sayı**, biçerin gireceği yeri { $warning } adım önceden gösterir. Yollayanın rengini ya da çitin sarısını taşır.
no-duel =
    .onlooker = Bu düello başkalarının. `/tuft duel` ile kendininkini başlat.
    .not-invited = Bunu yanıtlamak sana düşmüyor. `/tuft duel` ile kendi düellonu başlat.
    .own-invitation = Davetin yayımlandı. Şimdi başka birinin kabul etmesi gerek.
    .oneself = Kendinle düello yapamazsın. Başka birini ya da bir `bot` seç.
    .engaged = O zaten bir düelloda. Bitince yine çağır.
    .unfinished = Zaten bir düellodasın. Önce onu bitir ya da çekil.
    .other-bot = Başka botlar bahçeye inmiyor. Bir üye seç ya da benimle oynamak için `bot` gücü belirle.
    .both = Düelloda tek rakip olur; `member` ile `bot` birlikte kullanılmaz. Birini çıkar.
    .elsewhere = Düellon, rakibinin de görebildiği { $channel } kanalında. Oradan devam et.
    .barred = O kişi bu sunucuda yarışamaz. Başka birini seç.
    .bot-clock = Botun vakti bol; onunla `clock` kullanılmaz. `clock` seçeneğini çıkar.

tournament =
    .knockout = Eleme
    .swiss = İsviçre
    .league = Lig
    .round = Tur { $round }/{ $rounds }
    .third = Üçüncülük
    .points = Puan
    .tiebreak = Averaj
    .semi-final = Yarı final
    .final = Final
    .table = Masa { $table }
    .clock = adım başına { $clock }
    .weekly = her hafta
    .about-knockout = Tek tutam ayakta kalana dek düello.
    .about-swiss = Seninle aynı puandakilerle düello. Kimse eve erken dönmez.
    .about-league = Herkesle birer düello; her tur kendi günleri içinde, ikinize ne zaman uyarsa.
    .check-in-opens = Yoklama { $minutes } dakika önce açılır.
    .consent = Katılırsan seni yalnızca yoklama ve maçların için etiketlerim.
    .entrants = **Oyuncular, { $count }/{ $max }:** { $list }
    .players = Toplam oyuncu: { $players }
    .legend-swiss = Puan · rakiplerin puanı (eşitliği bozar)
    .legend-league = Puan · yenilen rakiplerin puanı (eşitliği bozar)
    .out = oyun dışı
    .watch = aç
    .unwon = Kazanan çıkmadı.
    .paused = Duraklatıldı. Bir yönetici sürdürene dek yeni maç çağrısı yapılmaz, kimse de geç kalmış sayılmaz.
    .muted = Buraya yazma iznim yok, maç çağrısı yapamıyorum. Maçına `/tuft tournament` ile bak.
    .lacks = Turnuva yürür, ama burada şu izinlerle daha iyi olur: { $permissions }. Kanal ayarları engellemiyorsa [bu bağlantı]({ $link }) onları verir. Alt başlık olmazsa maçlar kanalda oynanır.
    .cannot-hold = Burada turnuva için bana şu izinler gerek: { $permissions }. Kanal ayarları engellemiyorsa [bu bağlantı]({ $link }) onları verir. Sonra yine dene.
    .manage = Turnuva kendi kendine yürür. Bir oyuncuyu çıkarmak ya da bir sonucu lehine çevirmek için onu seç.
    .pick = Bir oyuncu seç
    .not-entered = { $who } bu turnuvada değil. Katılan birini seç.
    .awardable = Şu maçlardan biri **{ $who }** lehine çevrilebilir.
    .none-awardable = **{ $who }** için hâlâ değiştirilebilecek bir yenilgi yok.
tournament-stage =
    .sign-up = Başlangıç: { $time }.
    .check-in = **Şimdi yoklama ver**, yoksa sensiz başlar: { $time }.
    .cancelled = Turnuva iptal edildi.
    .too-few = Turnuva iptal edildi: { $min } oyuncu gerekiyordu.
tournament-you =
    .outside = Bu turnuvada değilsin.
    .joined = ✅ Listedesin. Gerekince seni etiketlerim.
    .check-in = **Henüz yoklama vermedin.**
    .checked-in = ✅ Yoklaman alındı. Maçın için seni etiketlerim.
    .called = **Maça çağrıldın.** İkiniz de Hazırım’a basınca başlar.
    .playing = **Maçın sürüyor.**
    .waiting = Kazandığın maç: { $wins }. Başka maçın olursa seni etiketlerim.
    .knocked-out = Elendin. Kazandığın maç: { $wins }.
    .out = Turnuva dışısın: ayrıldın, çıkarıldın ya da iki maç kaçırdın.
    .finished = Turnuva bitti. Kazandığın maç: { $wins }.
match-call =
    .night = Başlamak için ikiniz de **Hazırım** düğmesine basın. Basmayan { $time } hükmen yenilir.
    .league = Oynayabileceğin zaman **Hazırım** düğmesine bas: ikiniz de hazır olunca başlar. Tur { $time } biter; o zamana dek yalnızca biri hazır olmuşsa o kazanır.
    .ready = hazır
    .lapses = geldi; hazır durumu { $time } sona erer
    .void = Bu çağrı artık geçerli değil.
match-result =
    .resigned = çekilme
    .forfeited = süre doldu
    .walkover = hükmen
    .bye = bay geçti
    .absent = ikisi de gelmedi
    .unplayed = oynanmadı
    .awarded = yönetici kararı
tournament-ask =
    .withdraw = Turnuvadan ayrılıyor musun? Başlayana dek yine katılabilirsin.
    .leave = Turnuvadan ayrılıyor musun? Süren maçından çekilmiş olur, kalanları da kaybedersin.
    .start = Yoklama versin vermesin, katılan herkesle şimdi başlasın mı?
    .pause = Duraklatılsın mı? Süren maçlar tamamlanır, yenisi için çağrı yapılmaz.
    .cancel = Kürsüsüz ve puansız iptal edilsin mi? Haftalıksa bir daha yapılmaz. Bu geri alınamaz.
    .remove = { $who } çıkarılsın mı? Süren maçı iptal olur, rakipleri hükmen kazanır.
    .award = Bu maç { $who } adlı üyeye verilsin mi? Buna bağlı eşleşmeler yeniden yapılır. Düello reytingleri oynandığı gibi kalır.
tournament-done =
    .start = Turnuva başladı.
    .pause = Turnuva duraklatıldı.
    .resume = Turnuva sürüyor, bekleyen maçlar için yeniden çağrı yapılıyor.
    .cancel = Turnuva iptal edildi.
    .remove = Oyuncu çıkarıldı.
    .award = Sonuç değiştirildi.
no-tournament =
    .none = Burada henüz turnuva yok. Sunucuda bir yönetici `/tuft-admin tournament` ile düzenleyebilir.
    .gone = O turnuva artık yok: ya silindi ya da { $days } gün sonra gübre oldu. Neler olduğuna `/tuft tournament` ile bak.
    .closed = Buna artık katılamazsın. Başka neler olduğuna `/tuft tournament` ile bak.
    .full = Bu turnuva { $max } oyuncuyla doldu. Biri ayrılırsa yine dene.
    .not-yours = O maç senin değil. Kendininkini `/tuft tournament` ile bul.
    .elsewhere = Maçın { $channel } kanalında oynanıyor. Orada `/tuft tournament` kullan.
    .finished = O turnuva zaten bitti.
    .depends = O sonuç artık değiştirilemez: ona bağlı bir maç başladı.
    .too-few = Başlamak için { $min } oyuncu gerek. Başkalarının katılmasını bekle.
    .too-many = Bir sunucuda süren ya da planlanmış en çok { $atOnce } turnuva olabilir. Önce Yönet’ten birini iptal et.
    .name = Turnuvaya gözle görülür bir `name` gerek. Bir ad yazıp yine dene.
    .too-soon = Üyelere katılmak için biraz vakit gerek. Daha geç bir `start` yaz, örneğin `in 5m`; Yönet’ten erken başlatabilirsin.
    .weekly-league = Lig haftalar sürer; onunla `weekly` kullanılmaz. `weekly` seçeneğini çıkar.

help =
    .rules = **Sen Tuft’sın**, ayakta kalan son tutam çim. Çim biçme robotları, yani biçerler, her tur dosdoğru üstüne gelir. Birbirine, hurdaya ya da kayaya çarpanın işi biter. **Hepsini hurda et** ve çizgili karelere basma.
    .buttons = ⏳ bir tur **bekler**. **İleri sar**, düşünmeye gerek olmayan hamleleri yapar.
    .teleport = **Işınlan** seni her yere, biçerin altına bile indirebilir: risk düğmede yazar.
    .par = Bulmacalarda ışınlanma yoktur, **par** vardır: kazanmaya yeten en az tur sayısı.
    .tools = **İtmek** için hurdaya yürü. **Tırpanlar** iki adım atar. **Fıskiye**, bölümde bir kez yanındaki biçerleri yok eder. **Kök sal**, biçilsen de biçilmesen de sonuna dek bekler; iki kat puan ve her { $kills } biçere bir **Güvenli** ışınlanma getirir.
    .points = Biçer { $mower }, tırpan { $strimmer }, bölüm ise numarasının { $level } katı puan getirir.
    .more = Günlük bulmaca, düellolar, yarışmalar ve dahası için `/tuft` yaz. `theme` içinde ekran okuyucular için bir tema var. Sen `forget-me` kullanana dek kimliğini, adını, oyunlarını ve sonuçlarını saklarım.
    .fatal-on = **Kırmızı oka** basılabilir, ama oyunu kaybettirir.
    .fatal-off = Ölümcül adım bu modda kapalıdır, ama Klasik’te değil.
    .wrecks = **Hurda ölümcüldür**, Tuft için de. Bahçeler ve Macera gibi bazı modlarda itilebilir.
    .privacy = Gizlilik politikası
    .support = Sorun bildir
theme-chosen =
    .illustrated = Teman **Resimli**: çiçekler içinde bir bahçe.
    .pegs = Teman **Piyonlar**: düz yeşil, siyah, kırmızı ve sarı.
    .contrast = Teman **Kontrast**: her tür renk körlüğünde ve gri tonlarda okunur.
    .when = Tüm sahaların bir sonraki basışta değişir.
    .text = Teman **Metin**: resim yok, her şey Tuft’ın durduğu yere göre anlatılır.

language =
    .own = Sahaların ve sana özel mesajlar burada seçilen dilde olur.
    .shared = Buradaki sıralamalar, düellolar, yarışmalar ve gönderiler burada seçilen dilde olur. Üyelerin kendi sahaları kendi dillerindedir.
    .own-default = Discord dilimle aynı
    .shared-default = Sunucuyla aynı
    .menu = Dil
    .credit = Çevirileri bir model yazdı; ana dili konuşan biri gözden geçirmedi.

leaderboard =
    .empty = Henüz kimse yok. Oyna’ya bas, birincilik senin.
    .absent = { $who }, henüz listede yoksun.
    .own = { $who }, sıran: **#{ $rank }** · { $standing }
    .page = Sayfa { $page }/{ $pages }
    .streak = Sunucu serisi: { $days ->
        [one] { $days } gün
       *[other] { $days } gün
    }
    .no-period = { $mode } modunda o dönem için sıralama yok. Şunlardan birini seç: { $periods }.
    .servers-only = Sıralamalar beni ekleyen sunuculara aittir, onlardan birinde sor. Burada `/tuft stats` kendi karneni gösterir.
    .was-empty = Listede kimse yoktu.
    .rating = Reyting, galibiyet oranınla ve bunu kanıtlayan oyunların sayısıyla artar.
    .unrated = Reytingler hesaplanana dek galibiyete göre sıralı.
    .runs = Her hafta yalnızca ilk { $runs } oyunun sayılır.
    .no-season = Burada { $mode } tablosu olan öyle bir sezon yok. Bir yönetici `/tuft-admin season` ile başlatabilir.
    .too-old = Haftalık tablolar { $days } gün saklanır. Daha yenisi için `/tuft leaderboard` kullan.
    .barred = { $who }, bir yönetici seni bu sıralamadan men etti.
    .more = …ve { $count } kişi daha
    .season-clash = `season` bir sezonu belirtir, o yüzden bu `period` ile olmaz. Birini çıkar.
    .which-season = Bu adda birkaç sezon var. `season` için şunlardan birini yaz: { $keys }.
season-news =
    .planned = **{ $name }**, { $date } günü başlıyor.
    .running = **{ $name }**, { $date } gününe dek sürüyor.
    .won = **{ $name }** sona erdi. Birinci: { $winners }
    .unwon = **{ $name }** sona erdi, kazanan çıkmadı.
menu =
    .contest = Mod
    .period = Dönem
legend =
    .rating = Reyting · galibiyet/oyun
    .wins = Galibiyet/oyun · en iyi seri
    .score = Puan · bölüm
    .puzzles = Çözülen · deneme · par üstü
    .flowers = Çiçek · bölüm
    .solution = Deneme · tur
    .duel = Reyting · galibiyet–yenilgi–beraberlik
    .challenge = Kazanılan/oynanan saha · tur · süre
    .honours = Puan · altın–gümüş–bronz · katılım
    .puzzle-rating = Reyting · çözülen/denenen
    .puzzle-streak = Üst üste en çok bulmaca
standing =
    .wins = { $games ->
        [one] { $games } oyunda
       *[other] { $games } oyunda
    } **{ $wins ->
        [one] { $wins } galibiyet
       *[other] { $wins } galibiyet
    }** · en iyi seri { $bestStreak } · reyting { $rating }
    .score = **{ $score } puan** · bölüm { $level }
    .puzzles = **{ $solved } çözüm** · { $overPar ->
        [0] tam par
       *[other] parın { $overPar } üstünde
    } · { $tries ->
        [one] { $tries } deneme
       *[other] { $tries } deneme
    }
    .flowers = **{ $flowers ->
        [one] { $flowers } çiçek
       *[other] { $flowers } çiçek
    }** · { $levels ->
        [one] { $levels } bölüm
       *[other] { $levels } bölüm
    }
    .solution = **{ $tries ->
        [one] { $tries } deneme
       *[other] { $tries } deneme
    }** · { $turns ->
        [one] { $turns } tur
       *[other] { $turns } tur
    }
    .duel = **Reyting { $rating }** · { $wins } galibiyet, { $losses } yenilgi, { $draws } beraberlik
    .challenge = **{ $played } sahada { $won } galibiyet** · { $turns ->
        [one] { $turns } tur
       *[other] { $turns } tur
    }
    .honours = **Puan: { $points }** · 🥇 { $golds } 🥈 { $silvers } 🥉 { $bronzes } · katılım: { $events }
    .puzzle-rating = **Reyting { $rating }** · { $tried } bulmacada { $solved } çözüm
    .puzzle-streak = **En iyi seri: { $best }**
stats =
    .server = Bu sunucuda { $who }
    .dm = DM’lerde ve başka yerlerde { $who }
    .unplayed = henüz oynanmadı
    .unsolved = henüz çözüm yok
    .everywhere = Tüm sunucular ve DM’ler birlikte
    .rank = { $period ->
        [week] Burada bu hafta #{ $to }
       *[all] Burada tüm zamanlarda #{ $to }
    }
    .streak = Seri { $wins }
    .runs = { $runs ->
        [one] { $runs } oyun
       *[other] { $runs } oyun
    }
    .days = Seri { $days ->
        [one] { $days } gün
       *[other] { $days } gün
    } (en iyi { $best })
    .only-yours = Burada yalnızca senin karneni gösteririm. Beni ekleyen bir sunucuda sor.

refusal =
    .gone = O oyun artık yok: ya silindi ya da { $days } gün dokunulmayınca gübre oldu. `/tuft play` ile yenisini başlat.
    .not-yours = Burada { $owner } oynuyor. Sana da bir çimenlik var.
    .not-yours-shared = Herkes yönetebilir, ama yalnızca { $owner } ipucu alabilir ya da pes edebilir. Sana da bir çimenlik var.
    .confined = Bu sunucuda Last Tuft şurada oynanır: { $channels }. Orada `/tuft resume` oyununu geri getirir.
    .busy = Bu kanalın çimenliğinde { $holder } var. Oyunu bitince ya da { $minutes } dakika ara verince boşalır.
    .busy-shared = Herkese açık oyuna kanal gerek: o zaman ya da başka bir kanalda yine dene.
    .too-old = Günlükler yalnızca { $days } gün geriye gider. Daha yenisini seç.
    .already-shared = O sonuç bu kanalda zaten paylaşıldı.
    .parked = Bu oyun o zamana dek kenarda bekler, hiçbir şey kaybolmaz.
    .unfinished = { $turn }. turda yarım kalmış bir { $mode } oyunun var.
    .one-unranked = Aynı anda tek bir sıralama dışı oyunun olabilir.
    .voided = Tablosu silindiği için pes etmenin bedeli yok.
    .keeps-score = Pes edersen şu anki puanı korunur.
    .is-a-loss = Pes etmek yenilgi sayılır.
    .nothing-to-resume = Burada yarım kalan oyunun yok. `/tuft play` ile bir tane ek.
    .out-of-tries = Bugünkü { $tries } denemeni kullandın. Sonraki günlük { $time } geliyor.
    .spoiler = Bu, sahayı ele verir. Hem oyun hem de bağlı olduğu günlük ya da yarışma bitince yine sor.
    .no-coach = Bahçe bölümlerinde ve kodla kurulan sahalarda ipucu ya da analiz yok; yoksa bununla sıralama kazanılabilirdi. `/tuft play` komutunu `board` olmadan kullan.
    .throttled = Dakikada { $limit } yeni oyun, ipucu, analiz ve tekrar sınırını aştın. { $seconds ->
        [one] { $seconds } saniye
       *[other] { $seconds } saniye
    } sonra yine dene. Hamlelerde sınır yok.
    .queue-full = Kulübenin önünde ipucu, analiz ve tekrar kuyruğu var. Birkaç saniye sonra yine dene.
    .outdated = O düğmeyi ya da komutu tanımıyorum. Neler olduğunu görmek için `/tuft`, oyununa dönmek için `/tuft resume` yaz.
    .admins-only = Bunu **Sunucuyu Yönet** izni olan üyeler, kendi sunucularında yapabilir. Onlardan birine sor.
    .no-company = Bunun için mesajlarımı başkalarının da gördüğü bir kanal gerek. Burada yalnızca sen görüyorsun: uygulamalara izin veren bir sunucuda ya da grupta dene.
    .embargoed = O saha bugünkü günlük, süren bir yarışma ya da sıralamalı bir oyunun gibi oynanıyor; prova yok. O bitince oyna.
    .join = { $holder } bu kanalda herkese açık bir oyun sürdürüyor. Katılmak için sahasındaki bir oka bas.
    .barred = Bir yönetici seni bu sunucunun müsabakalarından men etti. Yine de tek başına, sıralama dışı oynayabilirsin.
    .not-open = Bu yarışmanın açılışı: { $time }. O zaman yine Oyna’ya bas.
option =
    .integer = `{ $name }`, { $min } ile { $max } arasında bir tam sayı olmalı. Değiştirip yine dene.
    .choice = `{ $name }` şunlardan biri olmalı: { $choices }. Değiştirip yine dene.
    .text = `{ $name }` en çok { $max } karakter olmalı. Kısaltıp yine dene.
    .member = `{ $name }` bir üye olmalı. Listeden seç.
    .channel = `{ $name }` bir kanal olmalı. Listeden seç.
    .not-with-mode = { $mode } modunun kendi bölümleri var, { $options } ile kullanılmaz. Onu çıkar ya da klasik veya taş ocağı seç.
    .not-with-board = `board` kodu, klasik ya da bahçe kurallarıyla oynanan tam bir sahadır; { $options } ile kullanılmaz. Birini çıkar.
    .flag = `{ $name }`, True ya da False olmalı. Listeden seç.
    .not-private = Özel sahaya başkası ulaşamaz; `private` ile `players` birlikte kullanılmaz. Birini çıkar.
    .role = `{ $name }` bir rol olmalı. Listeden seç.
    .file = `{ $name }` bir dosya olmalı. Bir dosya ekleyip yine dene.
code =
    .character = Bu saha kodu geçersiz: { $row }. satırdaki `{ $character }` bir anlam taşımıyor.
    .zero = Bu saha kodu geçersiz: { $row }. satırda 0 ile başlayan bir sayı var.
    .width = Bu saha kodu geçersiz: { $row }. satırda { $width ->
        [1000] çok fazla kare
        [one] { $width } kare
       *[other] { $width } kare
    } var, oysa { $min } ile { $max } arasında olmalı.
    .uneven = Bu saha kodu geçersiz: { $row }. satırda { $width ->
        [1000] çok fazla kare
        [one] { $width } kare
       *[other] { $width } kare
    } var, oysa diğerleri gibi { $expected } olmalı.
    .height = Bu saha kodu geçersiz: { $height ->
        [one] { $height } satırı
       *[other] { $height } satırı
    } var, oysa { $min } ile { $max } arasında olmalı.
    .second-tuft = Bu saha kodu geçersiz: { $row }. satırda ikinci bir Tuft var, oysa sonuncudan bir tane olur.
    .molehills = Bu saha kodu geçersiz: köstebek yuvası ya iki tane olur ya hiç olmaz.
    .no-tuft = Bu saha kodu geçersiz: hiçbir satırda Tuft yok.
    .no-mower = Bu saha kodu geçersiz: hiçbir satırda biçer yok.
    .example = Kod şöyle görünür: `m7/8/2r5/8/4@3/8/1x6/7m`. Satırlar yukarıdan başlar, sayılar boş kareleri gösterir.
notice =
    .busy = Bahçe çok kalabalık, o yüzden bir şey yapmadım. Birazdan yine bas.
    .placeholder = Filizleniyor…
    .cancelled = İptal edildi. Tek yaprağa dokunulmadı.
    .failed = Kulübemde bir şeyler ters gitti, bu işlem kaydedilmemiş olabilir. Oyunun güvende: birazdan yine dene.
    .unshown = Yapıldı ve kaydedildi, ama burada gösteremedim. `/tuft resume` oyununu yeniden gönderir.
    .unreadable = Bunun için gereken bazı kayıtlı veriler okunamıyor, ben de olduğu gibi bıraktım. Lütfen botu barındıran kişiye haber ver: hangi kayıt olduğu log dosyasında yazıyor.
    .also-resume = Şunları da sürdürebilirsin:
    .moved = Bu, daha yeni bir mesaja taşındı.

post =
    .daily = Taze çimenlik hazır. { $tries } denemen var.
    .yesterday = { $solvers ->
        [one] Dünkünü { $solvers } üye çözdü:
       *[other] Dünkünü { $solvers } üye çözdü:
    }
    .week = { $date } haftası
    .season = { $name } sona erdi
    .play-in = `/tuft daily` ile şurada oyna: { $channels }.
settings =
    .channels = Oyun kanalları
    .no-channels = Hepsi. `/tuft-admin channels` ile çit çekebilirsin.
    .language = Ortak mesajların dili
    .no-language = Sunucunun dili. `/tuft-admin language` ile değiştir.
    .season = Sezon
    .no-season = Yok. `/tuft-admin season` ile başlat.
    .posts = Gönderiler
    .no-posts = Kapalı. `/tuft-admin posts` ile bir kanal seç.
    .everything = Günlük bulmaca ve kürsüler, { $channel } kanalında
    .announcements = Günlük bulmaca, { $channel } kanalında
    .podiums = Kürsüler, { $channel } kanalında
    .posts-gone = Durdu: o kanal artık yok. `/tuft-admin posts` ile başkasını seç.
    .posts-forbidden = Durdu: oraya yazma iznim yok. Bana **Kanalı Görüntüle** ve **Mesaj Gönder** izinlerini ver, sonra yine `/tuft-admin posts` kullan.
    .champion = Şampiyon rolü
    .no-champion = Kapalı. `/tuft-admin champion` ile bir rol seç.
    .of-week = { $role }, her hafta her modun birincisine
    .of-season = { $role }, her sezon her modun birincisine
    .role-gone = Durdu: o rol artık yok. `/tuft-admin champion` ile başkasını seç.
    .role-forbidden = Durdu: o rolü verme iznim yok. Bana **Rolleri Yönet** izni ve onun üstünde bir rol, sunucu istiyorsa sahibime de 2FA gerek. Sonra yine `/tuft-admin champion` kullan.
    .holders = Rolü taşıyanlar: { $members }
    .away = Sunucuda olmayan, rolü dönünce alacaklar: { $members }
    .barred = Yarışmaktan men edilenler
setup =
    .cannot-post = { $channel } kanalına yazamıyorum. Bana orada **Kanalı Görüntüle** ve **Mesaj Gönder** izinlerini verip yine dene.
    .manage-roles = Bana rol verdirmek için sende de **Rolleri Yönet** izni olmalı. İzni olan birinden iste.
    .not-plain = { $role } ödül olamaz: ya moderatör yetkileri var ya da verilebilen bir rol değil. Sade bir rol oluşturup onu seç.
    .cannot-grant = { $role } rolünü veremiyorum. Sunucunun Roller ayarında benim rolüme **Rolleri Yönet** izni ver ve onu bu rolün üstüne sürükle. Sonra yine dene.
    .cannot-take = { $role } rolünü kimseden alma iznim yok; hâlâ birindeyse kendin al.
    .above-you = { $role } senin en yüksek rolünün altında değil, o yüzden bana verdiremezsin. Daha alttan bir rol seç.
    .closed-thread = { $channel } özel ya da kilitli bir alt başlık; oradaki gönderiyi herkes göremez ya da kullanamaz. Bir kanal ya da açık bir alt başlık seç.
    .no-bot = Bu sunucuya ben değil, yalnızca komutlarım eklenmiş; o yüzden ne yazabilirim ne de rol verebilirim. Beni [bu bağlantıyla]({ $link }) ekleyip yine dene.
    .no-roles = Discord şu an bu sunucunun rollerini bana söylemedi, ben de hiçbir şeyi değiştirmedim. Birazdan yine dene.
season-fault =
    .name = Sezona gözle görülür bir `name` gerek. Bir ad yazıp yine dene.
    .date = Böyle bir tarih bilmiyorum. Yıl-ay-gün olarak yaz, örneğin `{ $today }`.
    .modes = `modes` şunlardan oluşan bir liste olmalı: { $modes }. Değiştirip yine dene.
    .one-at-a-time = Süren ya da planlanmış bir sezon zaten var. Önce `/tuft-admin settings` içinden onu bitir.
    .in-the-past = Sezon geçmişte başlayamaz. Bugün `{ $today }`.
    .backwards = Bu sezon başlamadan bitiyor. `end` değerini değiştirip yine dene.
    .too-long = Sezon bugünden itibaren { $days } gün içinde bitmeli. Tarihleri değiştirip yine dene.
    .taken = Bu `name` eski bir sezonda kullanılmış. Başka bir ad seç, örneğin içinde yıl geçsin.
time-zone =
    .name = Yazılan saatlerin dilimi
    .saved = ✅ Yazılan saatler artık { $zone } dilimine göre okunuyor. Günlük ve haftalar yine eski saatinde başlar.
    .unknown = O saat dilimini bilmiyorum. Yakınındaki büyük bir şehri yaz, örneğin `Berlin`, sonra listeden seç.
    .echo = Başlangıç: { $time }. Yazılan saatler { $zone } dilimine göre okunur; bir yönetici bunu `/tuft-admin time-zone` ile değiştirebilir.
start-fault =
    .unknown = Böyle bir saat bilmiyorum. `start` için `20:00`, `8pm`, `in 30m` ya da `{ $example }` yaz.
    .am-or-pm = Bu sabah da olabilir, akşam da. `8pm`, `20:00` ya da `08:00` diye yaz.
    .year-first = Bu tarihte önce gün de gelebilir, ay da. Yılı başa koy, örneğin `{ $example }`.
    .no-time = O güne bir de saat gerek, örneğin `{ $example }`.
    .clocks-change = { $zone } diliminde o sırada saatler değişiyor; o saat ya iki kez gelir ya hiç gelmez. Başkasını seç.
    .past = O vakit geçti: { $time }. Yazılan saatler { $zone } dilimine göre okunuyor. Sonraki bir gün için `tomorrow 20:00` yaz.
    .too-far = Ona { $days } günden fazla var. Daha erken bir `start` seç.
check =
    .reply = Resimli yanıt
    .update = Resimli güncelleme
    .edit = Resimli ertelenmiş düzenleme
    .follow-up = Resimli özel takip mesajı
    .posts = Gönderi izinleri
    .role = Şampiyon rolü izinleri
    .pass = geçti
    .unset = ayarlanmamış, denenecek bir şey yok
    .no-files = Discord resmi reddetti ({ $code }). Bana bu kanalda **Dosya Ekle** izni ver.
    .refused = Discord reddetti ({ $code }). Yine dene; düzelmezse bunu botu barındıran kişiye gönder.
    .heading = Last Tuft, Discord’da deneniyor
    .go-on = Sonraki adım için Devam’a bas.
    .done = Hepsi bu. Burada gizli bir şey yok, hata bildirimine eklenebilir.
    .picture = Görüyorsan resimler çalışıyor.
export =
    .done = **{ $mode }** · üye sayısı: { $rows }
    .empty = O sıralamada kimse yok, dışa aktarılacak bir şey de yok. Başka bir `mode` ya da `period` dene.
    .refused = Dosyayı buraya ekleyemiyorum. Bana **Dosya Ekle** izni ver ya da başka bir kanalda dene.

forget =
    .question = Oyunların, sonuçların, serilerin, adın ve tercihlerin tüm sunuculardan ve DM’lerden silinsin mi? Bu geri alınamaz.
    .done = Seni unuttum. Yalnızca oyunu adil tutan bilgiler kalır: en çok sekiz gün boyunca deneme, oyun ve düello sayıların, bir de varsa sunucu yöneticilerinin men kararları.
admin =
    .anywhere = Her kanalda oynanabilir. Çit çekmek için `/tuft-admin channels add` kullan.
    .confined = Yalnızca şu kanallarda ve alt başlıklarında oynanabilir: { $channels }.
    .full = Liste dolu: yenisini eklemeden önce birini çıkar.
    .no-game-here = Bu kanalı tutan bir oyun yok. Kenarda bekleyen ya da özel bir oyunu bitirmek için sahibini `member` ile belirt.
    .no-game-of = { $who } için burada yarım kalan oyun yok.
    .end-question = { $who } adlı üyenin oyunu bitirilsin mi? Pes etmiş sayılır.
    .ended = Oyun bitirildi.
    .was-over = O oyun zaten bitmişti.
    .remove-question = { $who } adlı üyenin bu sunucudaki tüm sonuçları silinsin mi? Bu geri alınamaz.
    .no-results = { $who } adlı üyenin burada sonucu yok, bir şey silinmedi.
    .removed = { $who } adlı üyenin sonuçları silindi.
    .reset-question = Bu sunucunun { $mode } sıralaması tüm dönemler için sıfırlansın mı? Bu geri alınamaz.
    .reset = { $mode } sıralaması sıfırlandı.
    .flowers-return = Ama çiçekler üyeye aittir; burada bahçelere yine uğradığında geri gelir.
    .voided = Bu modda süren oyunlar sıralama dışı devam eder.
    .erase-question = Bu sunucunun tüm oyunları, sonuçları ve ayarları silinsin mi? Bu geri alınamaz.
    .erased = Bu sunucunun oyunları, sonuçları ve ayarları silindi. Artık kimse göremez; kayıtlı son izler de birkaç dakika içinde gider.
    .seasons-stay = Sezonların tabloları kalır.
    .challenge-question = Bu kanaldaki yarışma şu anki sonuçlarla hemen bitirilsin mi?
    .season-question = Sezon şimdi bitirilsin mi? Sonuçları kesinleşir; henüz başlamadıysa iptal olur. Bu geri alınamaz.
    .challenge-ended = Yarışma bitti.
    .saved = ✅ Kaydedildi. Sunucunun ayarları artık böyle.
    .stop-posts = Gönderiler durdurulsun mu? Bu arada kaçanlar sonradan gönderilmez.
    .stop-champion = Rol, taşıyanlardan alınsın ve artık kimseye verilmesin mi?
    .bar-question = { $who } bu sunucunun sıralama, yarışma ve düellolarından men edilsin mi? Sen `/tuft-admin unbar` kullanana dek sonuçları gizlenir, süren sıralamalı oyunları da sıralama dışı devam eder.
    .barred = { $who } men edildi.
    .bars-full = Bir sunucu en çok { $most } üyeyi men edebilir. Önce `/tuft-admin unbar` ile birini geri al.
    .unbarred = { $who } yeniden yarışabilir, eski sonuçları da geri geldi.
    .not-barred = { $who } men edilmiş değil, o yüzden bir şey değişmedi.
    .season-cancelled = Sezon iptal edildi.

offer =
    .daily = **Bugünün bulmacası** seni bekliyor. Kalan deneme: { $left }.
    .own-duel = **Düellon** seni bekliyor.
    .open-duel = **{ $host }**, { $channel } kanalında düello için rakip arıyor.
    .duel = **Düello:** başka bir tutamdan çok dayan.
    .lesson = **Sıradaki dersin** bir dakika sürer: { $level }.
    .level = **Sıradaki bahçe bölümün:** { $level }.
    .puzzle = Reytingine ({ $rating }) göre **bir bulmaca**.
    .tournament-soon = **{ $name }** { $time } başlıyor.
    .tournament-on = **{ $name }** sürüyor.
    .workshop = **Atölye:** kendi bölümünü yap.
    .levels = Üyelerin yaptığı **bölümler**: { $count }.

puzzle =
    .within = En çok { $turns } turda kazan.
    .left = Kalan tur: { $turns }.
    .on-par = Çözüldü, tam par!
    .near-par = Çözüldü. Par daha çok getirir.
    .kept = Galibiyeti koruyan adım: { $way }.
    .rating = Reyting { $from } » { $to }.
    .streak-on = Seri: { $solved }.
    .streak-over = Seri { $solved } çözümle bitti.
    .cost-rated = Iska sayılır.
    .cost-streak = Serin biter.
    .curve = Bulmaca reytingi
    .weakest = En zayıf konu: { $theme }
    .no-weakest = En zayıf konu için henüz erken
    .in-streak = Seri, { $number }. bulmaca
    .rated = Reytingli · en çok { $turns } turda kazan
    .streak = Tek ıskada biter · en çok { $turns } turda kazan
    .practice = Reytingsiz: yalnızca ilk deneme sayılır
    .finish-first = Bu yarım kalmıştı, o yüzden önce bu. Sonra konunu yine iste.
    .posted = { $who } bunu denemeni öneriyor. Reytingsizdir, yalnızca sen görürsün.
    .course = Son denemeler ({ $count }): başta { $from }, şimdi { $to }, en iyi { $best }
    .expired = Son bulmacan yarım kalıp komposta gitti, bu yüzden ıska sayıldı.
    .help = Parı en çok { $near } aşan her galibiyet bunu çözer. Böyle bir galibiyet bırakmayan adım **ıska** sayılır, ipucu da öyle. Reytingini yalnız ilk deneme değiştirir; seri ilk ıskada biter.
    .too-late = O adımdan sonra { $turns } turda kazanılamazdı.

workshop =
    .name = Atölye
    .test = Denemen
    .column = Sütun { $column }
    .row = Koymak için bir kare seç
    .pieces = Parça: { $count }
    .difficulty = zorluk { $difficulty }
    .grid = Bir ızgara yaz ya da saha kodu yapıştır
    .grid-key = @ Tuft, m biçer, r kaya, . çimenlik
    .level-name = Bölümünün adı
    .remixed = Bu saha artık taslağın. “Geri al” öncekini geri getirir.
    .cropped = Bölüm en çok { $side }×{ $side } olur, o yüzden bu yalnızca Tuft’ın çevresi. “Geri al” taslağını geri getirir.
    .published = Yayımlandı. Atölyende yeni bir çimenlik var.
brush =
    .mower = Biçer
    .rock = Kaya
    .tuft = Tuft
    .wreck = Hurda
    .strimmer = Tırpan
    .mud = Çamur
    .molehill = Köstebek yuvası
    .gnome = Cüce
    .lawn = Silgi
    .empty = boş
verdict =
    .first = Bir parça, bir sütun, sonra da bir kare seç. Biçerle başla.
    .no-mower = Bir biçer gerek.
    .molehills = Köstebek yuvasına bir eş gerek.
    .none = Kazanılamıyor. Bir şeyi taşı ya da ekle.
    .undecided = Çözücü karar veremedi.
    .win = Kazanılabilir: par { $par }
    .test = Yayımlamak için bir kez kazan.
    .publish = Kazandın, artık yayımlayabilirsin.
    .live = Karar yok: şu an sonuç için oynanan bir saha gibi oynanıyor.
    .busy = Çözücü meşgul. Yine sormak için bir sütun seç.
grid-fault =
    .character = { $row }. satırdaki { $character } bir anlam taşımıyor.
    .zero = { $row }. satırda 0 ile başlayan bir sayı var. Köstebek yuvası için `o` yaz.
    .width = { $row }. satırın genişliği { $width }, oysa { $min } ile { $max } arasında olmalı.
    .uneven = { $row }. satırın genişliği { $width }, oysa diğerleri gibi { $expected } olmalı.
    .height = Izgaranın yüksekliği { $height }, oysa { $min } ile { $max } arasında olmalı.
    .second-tuft = { $row }. satırda ikinci bir Tuft var. Tek bir `@` bırak.
    .molehills = { $row }. satırda eşi olmayan bir köstebek yuvası var. Bölümde ya iki tane olur ya hiç olmaz.
    .no-tuft = Izgarada Tuft yok. Bir `@` koy.
    .no-mower = Izgarada biçer yok. Bir `m` koy.
    .kept = Yine denemen için yazdıklarını sakladım.

level-list =
    .new = Yeni
    .liked = Beğenilen
    .hard = Zor
    .unbeaten = Geçilmemiş
    .mine = Benimkiler
    .pending = Onay bekleyen
    .reported = Bildirilen
shared-level =
    .by = Yapan: { $who }
    .imported = İçe aktarıldı
    .counts = { $plays } oyun · { $wins } galibiyet · { $likes } beğeni
    .first = İlk tam par: { $who }
    .beaten-by = Son geçenler: { $list }
    .author = Yapan: { $who }. `/tuft-admin workshop` ile men edilebilir.
    .pending = Bir yönetici onaylayınca listelenir.
    .reports = Bildirim: { $reports }. “Onayla” bunları siler.
    .none = Burada henüz bölüm yok.
    .pick = Bir bölüm seç
    .challenge = En çok { $most } bölüm seç. Kanala bunlar için { $minutes } dakika ve birer deneme verilir.
    .ask-report = **{ $name }** bu sunucunun yöneticilerine bildirilsin mi? Kimin bildirdiği söylenmez.
    .reported = Teşekkürler. Yöneticiler onu bildirilen bölümler arasında bulacak.
    .ask-remove = **{ $name }** herkes için kaldırılsın mı? Bu geri alınamaz.
    .removed = Bu bölüm kaldırıldı.
no-level =
    .off = Yöneticiler bu sunucuda atölyeyi kapattı. `/tuft puzzle` hep açık.
    .servers-only = Bölümler bir sunucuda yayımlanır ve orada bulunur. Bunu beni ekleyen bir sunucuda kullan.
    .gone = O bölüm artık listede yok. `/tuft levels` ile başkasını bul.
    .unwon = Bölümünü şu anki haliyle **Dene** düğmesinden bir kez kazan, sonra yayımla.
    .name = Bölüme en çok { $nameLength } karakterlik, gözle görülür bir ad gerek. Yine Yayımla’ya bas.
    .barred = Bir yönetici seni burada yayımlamaktan men etti. Yine de bölüm yapıp oynayabilirsin.
    .too-many = Burada { $aMember } bölümün var, sınır bu. Önce `/tuft levels` içinde Benimkiler’den birini kaldır.
    .full = Bu sunucuda { $aServer } bölüm var, sınır bu. Bir yöneticiden birkaçını kaldırmasını iste.
    .twin = Bu sunucuda o sahanın aynısı zaten var. Bir şeyi değiştirip yine dene.
    .live = O bölüm şu an sonuç için oynanıyor. Bitince yine dene.
    .overflow = Bu, { $aServer } bölüm sınırını aşardı; hiçbir şey içe aktarılmadı. Dosyadan birkaç satır çıkar.

workshop-admin =
    .counts = bölüm: { $levels } · onay bekleyen: { $pending } · bildirilen: { $reported }
    .barred = Yayımlayamayanlar: { $list }
    .imported = İçe aktarılan bölüm: { $added }. Zaten burada olan: { $known }.
    .exported = Bölüm sayısı: { $levels }. Dosyada hiçbir üyenin adı geçmez. `/tuft-admin workshop` ile içe aktar.
file-fault =
    .size = O dosya { $megabytes } MB sınırını aşıyor. Buradan dışa aktarılmış bir dosya ekle ya da onu böl.
    .columns = { $line }. satırda `name`, `board` ve `win` sütunlarının adı geçmeli.
    .csv = { $line }. satır diğerleri gibi CSV değil. Tırnaklarına ve virgüllerine bak.
    .name = { $line }. satıra 1 ile { $nameLength } karakter arasında bir `name` gerek.
    .encoding = { $line }. satırda okuyamadığım harfler var. Dosyayı UTF-8 kodlamalı CSV olarak kaydet.
    .board = { $line }. satırdaki `board`, en çok { $side }×{ $side } boyutunda bir saha kodu değil.
    .win = { $line }. satırdaki `win`, sahasını { $turns } tur içinde kazanmıyor.
    .difficulty = { $line }. satırdaki `difficulty`, 1000’den küçük bir tam sayı değil.
    .nothing = Hiçbir şey içe aktarılmadı.
