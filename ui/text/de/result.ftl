result-victory = Sieg
    .title = Morgen am See
    .text = Alle Boote kamen heim, und die Lampe hat nie geflackert.
result-defeat = Niederlage
    .title = Das Licht ist erloschen
    .text = Dreimal rief dich die Laterne. Ein viertes Mal gibt es nicht.
result-undecided = Bisher
    .title = Die Nacht ist jung
    .text = Erfülle drei Aufgaben mit drei Leben, dann wird es Morgen.

result-time = Auf Wache
result-damage = Schaden
result-criticals = Volltreffer
result-foes = Feinde vertrieben
result-falls = Stürze
result-coins = Gold verdient
result-retry = Noch einmal
