settings-motto = Stell die Lampe ein
settings-graphics = Grafik
settings-audio = Ton
settings-controls = Steuerung
settings-gameplay = Spiel
settings-unsaved = Nicht gespeichert
settings-defaults = Standard
settings-revert = Verwerfen
settings-apply = Speichern
settings-bindings = Belegung
settings-reset = Zurücksetzen
settings-more = Alle Eingaben…
settings-listening = Neue Taste drücken. Esc oder Start bricht ab.

setting-fullscreen = Vollbild
    .help = Den ganzen Bildschirm füllen.
setting-vsync = Vertikale Synchronisation
    .help = Auf den Bildschirm warten, damit nichts reißt.
setting-frame-limit = Bildratengrenze
    .help = Weniger Bilder brauchen weniger Strom.
    .value = { $limit ->
        [0] Keine
       *[other] { $limit } je Sekunde
    }
setting-field-of-view = Sichtfeld
    .help = Wie viel vom Ufer du siehst.
setting-shadows = Schatten
    .help = Die Kulisse wirft Schatten.
setting-brightness = Helligkeit
    .help = Gilt für die Kulisse, nicht für die Tafeln.
setting-ui-scale = Oberflächengröße
    .help = Größer liest sich vom Sofa besser.
setting-developer = Entwickleransicht
    .help = Bildzeiten, Zähler und eine Pausetaste.

setting-master-volume = Gesamtlautstärke
    .help = Alle Klänge.
setting-effects-volume = Effekte
    .help = Klicks, Münzen und Hiebe.
setting-ambience-volume = Umgebung
    .help = Wind und Wasser.

setting-sensitivity = Mausempfindlichkeit
    .help = Wie weit ein Zug die Kamera dreht.
setting-invert-y = Y-Achse umkehren
    .help = Oben und unten für die Kamera tauschen.

setting-language = Sprache
    .help = Für Menüs, Gegenstände und Gespräche.
setting-difficulty = Schwierigkeit
    .help = Wie hart du getroffen wirst.
difficulty-easy = Stilles Wasser
difficulty-normal = Frischer Wind
difficulty-hard = Schwerer Sturm
setting-damage-numbers = Schadenszahlen
    .help = Jeder Hieb zeigt seine Stärke.
setting-catch-up = Physik-Aufholschritte
    .help = So viel simuliert ein langsames Bild höchstens.
