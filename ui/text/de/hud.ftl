hud-quests = Die heutige Wache
hud-wave = Welle { $wave }
hud-level = Stufe { $level }
hud-experience = { $points } / 100 EP

quest-damage = 500 Schaden anrichten
quest-criticals = Drei Volltreffer landen
quest-survive = Eine Minute bestehen

foe-wraith = Schilfgeist
foe-wolf = Nebelwolf
foe-drake = Seedrache

toast-start = Halte das Ufer bis zum Morgen
toast-short = Nicht genug { $subject }
toast-beaten = { $subject } vertrieben
toast-warded = Dein Bann fing den Hieb ab
toast-fell = Die Laterne rief dich zurück
toast-quest = Erfüllt: { $subject }
toast-level = Du hast Stufe { $amount } erreicht

ability-strike = Hieb
    .text = Ein schneller Schnitt, der nichts kostet.
ability-volley = Salve
    .text = Drei Pfeile auf einmal.
ability-ember = Glut
    .text = Schleudere das Feuer der Laterne.
ability-storm = Sturm
    .text = Ruf den Blitz aufs Wasser.
ability-ward = Bann
    .text = Wehre den nächsten Hieb ab.
ability-mend = Heilung
    .text = Gewinne 35 Leben zurück.
