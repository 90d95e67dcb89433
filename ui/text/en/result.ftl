result-victory = Victory
    .title = Dawn on the mere
    .text = Every boat came in, and the lamp never faltered.
result-defeat = Defeat
    .title = The light went out
    .text = Three times the lantern called you. There is no fourth.
result-undecided = So far
    .title = The night is young
    .text = Finish three tasks on three lives to see the dawn.

result-time = On watch
result-damage = Damage dealt
result-criticals = Criticals
result-foes = Foes driven off
result-falls = Falls
result-coins = Gold earned
result-retry = Retry
