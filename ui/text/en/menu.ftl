menu-motto = Keep the last light burning
menu-new-game = New game
menu-continue = Continue
menu-credits = Credits
menu-quit = Quit
menu-news = Word from the shore

news-drake = The drake is awake
    .text = It follows the wolves in from the deep water.
news-ward = A keeper's trick
    .text = Raise a ward early. It holds until it is struck.
news-tasks = Three tasks by dawn
    .text = Each pays in coin and in experience.

credits-about = A small game that shows what Footlight can do.
credits-interface = Interface and scenery
    .text = RML and RCSS, drawn by Footlight
credits-type = Type and icons
    .text = Noto Sans and Noto Color Emoji
    .licence = By the Noto Project, under the SIL Open Font License
credits-close = Close

quit-question = Put out the light?
    .text = The game will close, and tonight's watch will end.
quit-stay = Stay
