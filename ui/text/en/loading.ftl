loading-title = Lighting the tower
loading-ready = The lamp is lit
loading-count = { $done } of { $all } done
loading-tip = The owl says
loading-continue = Press any key or button

step-wick = Trimming the wick
step-oil = Carrying up the oil
step-stairs = Counting the stairs
step-lens = Polishing the lens
step-boats = Calling in the boats
step-fog = Letting out the fog

tip-ward = A ward lasts until it is struck, so there is no such thing as too early.
tip-shop = What you buy in the shop stays with you from watch to watch.
tip-criticals = One blow in four lands twice as hard.
tip-food = The fight waits while you look in your pack. Eat something.
