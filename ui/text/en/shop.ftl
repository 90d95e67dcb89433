shop-motto = The ferry's wares
shop-buy = Buy for { $price } 🪙
shop-sold-out = Sold out
shop-cursor = The left stick moves a cursor

boost-damage = +{ $amount }% damage
boost-health = +{ $amount } health
boost-mana = +{ $amount } mana
boost-stamina = +{ $amount } stamina
boost-critical = +{ $amount }% chance of a critical
boost-haste = Cooldowns run { $amount }% faster

ware-whetstone = Whetstone
    .text = Cut from the tower's lowest step, and worn as smooth.
ware-heartwood = Heartwood
    .text = A splinter of the one willow that the flood spared.
ware-moonwater = Moonwater
    .text = Drawn from the exact place where the reflection was.
ware-clover = Marsh Clover
    .text = It has four leaves. The ferry will not say where it grows.
ware-boots = Stair Boots
    .text = Good for two hundred steps, several times a night.
ware-hourglass = Short Hourglass
    .text = Someone has let out a little of the sand.
