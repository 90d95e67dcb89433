choose = Choose
menu = Menu

servers = Servers
name = Name
players = Players
ping = Ping

workbench = Workbench on { $server }
materials = Materials
grid = Grid
result = Result
crafted = { $count ->
    [0] Nothing crafted yet
    [one] One item crafted
   *[other] { $count } items crafted
}

wood = Wood
    .hint = Three of these make a bow.
gem = Gem
    .hint = With wood, it makes a wand.
herb = Herb
    .hint = Two of these make a potion.
bow = Bow
    .hint = Arrows are sold separately.
wand = Wand
    .hint = Point it away from your face.
potion = Potion
    .hint = It tastes of lawn.

paused = Paused
resume = Resume
language = Language: English
    .next = de
leave = Leave server
quit = Quit
