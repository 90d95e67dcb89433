menu-motto = Halte das letzte Licht am Brennen
menu-new-game = Neues Spiel
menu-continue = Fortsetzen
menu-credits = Mitwirkende
menu-quit = Beenden
menu-news = Neues vom Ufer

news-drake = Der Drache ist erwacht
    .text = Er folgt den Wölfen aus dem tiefen Wasser.
news-ward = Ein Wächterkniff
    .text = Wirke den Bann früh. Er hält bis zum Treffer.
news-tasks = Drei Aufgaben bis zum Morgen
    .text = Jede bringt Gold und Erfahrung.

credits-about = Ein kleines Spiel, das zeigt, was Footlight kann.
credits-interface = Oberfläche und Kulisse
    .text = RML und RCSS, gezeichnet von Footlight
credits-type = Schrift und Symbole
    .text = Noto Sans und Noto Color Emoji
    .licence = Vom Noto-Projekt, unter der SIL Open Font License
credits-close = Schließen

quit-question = Das Licht löschen?
    .text = Das Spiel wird beendet, und mit ihm die Wache.
quit-stay = Bleiben
