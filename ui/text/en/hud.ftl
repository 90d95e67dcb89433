hud-quests = Tonight's watch
hud-wave = Wave { $wave }
hud-level = Level { $level }
hud-experience = { $points } / 100 XP

quest-damage = Deal 500 damage
quest-criticals = Land three criticals
quest-survive = Survive for a minute

foe-wraith = Reed Wraith
foe-wolf = Fog Wolf
foe-drake = Mere Drake

toast-start = Hold the shore until dawn
toast-short = Not enough { $subject }
toast-beaten = { $subject } driven off
toast-warded = Your ward took the blow
toast-fell = You fell, and the lantern called you back
toast-quest = Done: { $subject }
toast-level = You reached level { $amount }

ability-strike = Strike
    .text = A quick cut that costs nothing.
ability-volley = Volley
    .text = Three arrows, loosed as one.
ability-ember = Ember
    .text = Hurl the lantern's own fire.
ability-storm = Storm
    .text = Call lightning to the water.
ability-ward = Ward
    .text = Turn the next blow aside.
ability-mend = Mend
    .text = Regain 35 health.
