shop-motto = Die Waren der Fähre
shop-buy = Für { $price } 🪙 kaufen
shop-sold-out = Ausverkauft
shop-cursor = Der linke Stick bewegt einen Zeiger

boost-damage = +{ $amount } % Schaden
boost-health = +{ $amount } Leben
boost-mana = +{ $amount } Mana
boost-stamina = +{ $amount } Ausdauer
boost-critical = +{ $amount } % Volltrefferchance
boost-haste = Abklingzeiten { $amount } % schneller

ware-whetstone = Wetzstein
    .text = Aus der untersten Turmstufe geschlagen und ebenso glatt.
ware-heartwood = Kernholz
    .text = Ein Span der einzigen Weide, die die Flut verschonte.
ware-moonwater = Mondwasser
    .text = Genau dort geschöpft, wo das Spiegelbild lag.
ware-clover = Sumpfklee
    .text = Er hat vier Blätter. Wo er wächst, verrät die Fähre nicht.
ware-boots = Treppenstiefel
    .text = Gut für zweihundert Stufen, mehrmals in der Nacht.
ware-hourglass = Kurze Sanduhr
    .text = Jemand hat ein wenig Sand abgelassen.
