//! The fight that the HUD reports on.

mod ability;
mod feed;
mod foe;
mod minimap;
mod quest;

use std::ops::Range;

pub use ability::{Ability, Effect, Pool, Slot};
pub use feed::{Entry, Feed, Number, NumberKind, Toast};
pub use foe::Foe;
use footlight_core::Model;
use footlight_core::kits::Vital;
pub use minimap::{Blip, BlipKind};
use oorandom::Rand32;
pub use quest::{Goal, Quest};

const CRITICAL_CHANCE: f32 = 0.25;
const DAMAGE_SPREAD: Range<f32> = 0.85..1.15;
const SECONDS_TO_FIRST_HIT: f32 = 4.0;
const SECONDS_BETWEEN_HITS: Range<f32> = 5.0..10.0;
const HIT_DAMAGE: Range<f32> = 8.0..22.0;
const COMPASS_DEGREES_A_SECOND: f32 = 12.0;
const EXPERIENCE_A_LEVEL: u32 = 100;

/// The state of a game, which is what `hud.rml` shows.
#[derive(Debug, Model)]
pub struct Hud {
    /// At zero, the player respawns.
    pub health: Vital,
    /// Pays for spells.
    pub mana: Vital,
    /// Pays for feats of arms.
    pub stamina: Vital,
    /// Whether the next hit will be blocked.
    pub is_warded: bool,
    /// Counted from 1.
    pub level: u32,
    /// Towards the next level, in percent.
    pub experience: u32,
    /// Earned from foes and quests.
    pub coins: u32,
    /// The action bar, from left to right.
    pub slots: Vec<Slot>,
    /// Whom the player is fighting.
    pub foe: Foe,
    /// The tracked quests.
    pub quests: [Quest; 3],
    /// The marks on the minimap.
    pub blips: [Blip; 6],
    /// In degrees clockwise from north.
    pub heading: f32,
    /// Short messages.
    pub toasts: Feed<Toast>,
    /// Damage and healing that has just happened.
    pub numbers: Feed<Number>,
    #[model(skip)]
    until_hit: f32,
    #[model(skip)]
    random: Rand32,
}

impl Hud {
    /// A new game.
    pub fn new(abilities: Vec<Ability>, seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        let mut hud = Self {
            health: Vital::new(100.0).recovering(1.5),
            mana: Vital::new(80.0).recovering(3.0),
            stamina: Vital::new(60.0).recovering(4.0),
            is_warded: false,
            level: 1,
            experience: 0,
            coins: 0,
            slots: abilities.into_iter().map(Slot::new).collect(),
            foe: Foe::first(),
            quests: Quest::tracked(),
            blips: Blip::scatter(&mut random),
            heading: 0.0,
            toasts: Feed::new(5, 4.0),
            numbers: Feed::new(16, 1.2),
            until_hit: SECONDS_TO_FIRST_HIT,
            random,
        };
        hud.toast("🏮", "Hold the shore until dawn");
        hud
    }

    /// Starts over, with different luck.
    pub fn restart(&mut self) {
        let abilities = self.slots.drain(..).map(|slot| slot.ability).collect();
        *self = Self::new(abilities, self.random.rand_u32().into());
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        for vital in [&mut self.health, &mut self.mana, &mut self.stamina, &mut self.foe.health] {
            vital.advance(seconds);
        }
        self.slots.iter_mut().for_each(|slot| slot.cooldown.advance(seconds));
        self.blips.iter_mut().for_each(|blip| blip.advance(seconds));
        self.toasts.advance(seconds);
        self.numbers.advance(seconds);
        self.heading = (self.heading + COMPASS_DEGREES_A_SECOND * seconds) % 360.0;
        self.progress(Goal::Survive, seconds);

        self.until_hit -= seconds;
        if self.until_hit <= 0.0 {
            self.until_hit = between(&mut self.random, SECONDS_BETWEEN_HITS);
            self.take_hit();
        }
    }

    /// Uses the ability in a slot, if it is ready and can be paid for.
    pub fn use_ability(&mut self, index: usize) {
        let Some(slot) = self.slots.get_mut(index).filter(|slot| slot.cooldown.is_ready()) else { return };
        let (pool, refusal) = match slot.ability.pool {
            Pool::Mana => (&mut self.mana, "Not enough mana"),
            Pool::Stamina => (&mut self.stamina, "Not enough stamina"),
        };
        if !pool.spend(slot.ability.cost) {
            return self.toast("⏳", refusal);
        }
        slot.cooldown.start();
        match slot.ability.effect {
            Effect::Damage(base) => self.attack(base),
            Effect::Heal(amount) => {
                let healed = self.health.restore(amount);
                self.float(NumberKind::Healing, healed);
            }
            Effect::Ward => self.is_warded = true,
        }
    }

    fn attack(&mut self, base: f32) {
        let is_critical = self.random.rand_float() < CRITICAL_CHANCE;
        let (kind, factor) = if is_critical { (NumberKind::Critical, 2.0) } else { (NumberKind::Damage, 1.0) };
        let damage = (base * between(&mut self.random, DAMAGE_SPREAD) * factor).round();
        self.foe.health.drain(damage);
        self.float(kind, damage);
        self.progress(Goal::Damage, damage);
        if is_critical {
            self.progress(Goal::Criticals, 1.0);
        }
        if self.foe.health.is_empty() {
            self.toast("⚔", format!("{} driven off", self.foe.name));
            self.reward(self.foe.bounty);
            self.foe = self.foe.successor();
        }
    }

    fn take_hit(&mut self) {
        if std::mem::take(&mut self.is_warded) {
            return self.toast("🛡", "Your ward took the blow");
        }
        let damage = between(&mut self.random, HIT_DAMAGE).round();
        self.health.drain(damage);
        self.float(NumberKind::Wound, damage);
        if self.health.is_empty() {
            [&mut self.health, &mut self.mana, &mut self.stamina].into_iter().for_each(Vital::refill);
            self.toast("💀", "You fell, and the lantern called you back");
        }
    }

    fn progress(&mut self, goal: Goal, amount: f32) {
        let Some(quest) = self.quests.iter_mut().find(|quest| quest.goal == goal) else { return };
        if quest.advance(amount) {
            let (text, reward) = (format!("Quest done: {}", quest.title), quest.reward);
            self.toast("🏆", text);
            self.reward(reward);
        }
    }

    /// Gives this many coins, and as much experience.
    fn reward(&mut self, amount: u32) {
        self.coins += amount;
        self.experience += amount;
        while self.experience >= EXPERIENCE_A_LEVEL {
            self.experience -= EXPERIENCE_A_LEVEL;
            self.level += 1;
            self.toast("🌟", format!("You reached level {}", self.level));
        }
    }

    fn toast(&mut self, icon: &'static str, text: impl Into<String>) {
        self.toasts.push(Toast { icon, text: text.into() });
    }

    fn float(&mut self, kind: NumberKind, amount: f32) {
        // Well away from the one before, which may still be showing.
        let last_place = self.numbers.entries.back().map_or(0.0, |last| last.item.place);
        let place = (last_place + between(&mut self.random, 35.0..65.0)) % 100.0;
        self.numbers.push(Number { kind, amount: amount.round() as u32, place });
    }
}

fn between(random: &mut Rand32, range: Range<f32>) -> f32 {
    range.start + (range.end - range.start) * random.rand_float()
}
