choose = Auswählen
menu = Menü

servers = Server
name = Name
players = Spieler
ping = Ping

workbench = Werkbank auf { $server }
materials = Material
grid = Raster
result = Ergebnis
crafted = { $count ->
    [0] Noch nichts hergestellt
    [one] Ein Gegenstand hergestellt
   *[other] { $count } Gegenstände hergestellt
}

wood = Holz
    .hint = Drei davon ergeben einen Bogen.
gem = Edelstein
    .hint = Mit Holz ergibt er einen Zauberstab.
herb = Kraut
    .hint = Zwei davon ergeben einen Trank.
bow = Bogen
    .hint = Pfeile sind separat erhältlich.
wand = Zauberstab
    .hint = Nicht aufs Gesicht richten.
potion = Trank
    .hint = Er schmeckt nach Rasen.

paused = Pause
resume = Weiterspielen
language = Sprache: Deutsch
    .next = en
leave = Server verlassen
quit = Beenden
