//! The fight that the HUD reports on.

mod ability;
mod boost;
mod foe;
mod minimap;
mod number;
mod quest;
mod summary;

use std::ops::Range;

pub use ability::{Ability, Effect, Pool, Slot};
pub use boost::Boost;
use boost::Boosts;
pub use foe::Foe;
use footlight_core::Model;
use footlight_core::kits::{Feed, Vital};
pub use minimap::{Blip, BlipKind};
pub use number::{Number, NumberKind};
use oorandom::Rand32;
pub use quest::Quest;
pub use summary::{Figures, Outcome, Summary};

use crate::Toast;
use crate::settings::Values;
use crate::shop::Purse;

const LIVES: u32 = 3;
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
    /// Only a run begun with New game has them, and so an end.
    pub lives: Option<u32>,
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
    /// One for each recent hit on the player, which flashes.
    pub wounds: Feed<()>,
    #[model(skip)]
    figures: Figures,
    #[model(skip)]
    boosts: Boosts,
    #[model(skip)]
    until_hit: f32,
    #[model(skip)]
    random: Rand32,
}

impl Hud {
    /// A fight that never ends.
    pub fn new(abilities: Vec<Ability>, seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        let mut toasts = Feed::new(5, 4.0);
        toasts.push(Toast::new("🏮", "toast-start"));
        Self {
            health: Vital::new(100.0).recovering(1.5),
            mana: Vital::new(80.0).recovering(3.0),
            stamina: Vital::new(60.0).recovering(4.0),
            is_warded: false,
            level: 1,
            experience: 0,
            lives: None,
            slots: abilities.into_iter().map(Slot::new).collect(),
            foe: Foe::first(),
            quests: Quest::tracked(),
            blips: Blip::scatter(&mut random),
            heading: 0.0,
            toasts,
            numbers: Feed::new(16, 1.2),
            wounds: Feed::new(1, 0.6),
            figures: Figures::default(),
            boosts: Boosts::default(),
            until_hit: SECONDS_TO_FIRST_HIT,
            random,
        }
    }

    /// Starts over with three lives, different luck, and all that was bought.
    pub fn begin_run(&mut self) {
        let abilities = self.slots.drain(..).map(|slot| slot.ability).collect();
        let fresh = Self { lives: Some(LIVES), ..Self::new(abilities, self.random.rand_u32().into()) };
        let Boosts(bought) = std::mem::replace(self, fresh).boosts;
        bought.into_iter().for_each(|(boost, amount)| self.boost(boost, amount));
    }

    /// Improves one number for good.
    pub fn boost(&mut self, boost: Boost, amount: f32) {
        self.boosts.0.push((boost, amount));
        match boost {
            Boost::Health => self.health.enlarge(amount),
            Boost::Mana => self.mana.enlarge(amount),
            Boost::Stamina => self.stamina.enlarge(amount),
            Boost::Damage | Boost::Critical | Boost::Haste => {}
        }
    }

    /// How the fight stands.
    pub fn summary(&self) -> Summary {
        let outcome = match self.lives {
            Some(0) => Outcome::Defeat,
            Some(_) if self.quests.iter().all(Quest::is_done) => Outcome::Victory,
            _ => Outcome::Undecided,
        };
        Summary { outcome, figures: self.figures }
    }

    /// Lets time pass, and tells whether the player was wounded in it.
    pub fn advance(&mut self, seconds: f32, options: &Values, purse: &mut Purse) -> bool {
        for vital in [&mut self.health, &mut self.mana, &mut self.stamina, &mut self.foe.health] {
            vital.advance(seconds);
        }
        let hastened = seconds * (1.0 + self.boosts.share(Boost::Haste));
        self.slots.iter_mut().for_each(|slot| slot.cooldown.advance(hastened));
        self.blips.iter_mut().for_each(|blip| blip.advance(seconds));
        self.toasts.advance(seconds);
        self.numbers.advance(seconds);
        self.wounds.advance(seconds);
        self.heading = (self.heading + COMPASS_DEGREES_A_SECOND * seconds) % 360.0;
        self.figures.seconds += seconds;
        self.collect_rewards(purse);

        self.until_hit -= seconds;
        self.until_hit <= 0.0 && self.take_hit(options)
    }

    /// Uses the ability in a slot, and tells whether it was ready and could be paid for.
    pub fn use_ability(&mut self, index: usize, options: &Values, purse: &mut Purse) -> bool {
        let Some(slot) = self.slots.get_mut(index).filter(|slot| slot.cooldown.is_ready()) else { return false };
        let (pool, name) = match slot.ability.pool {
            Pool::Mana => (&mut self.mana, "mana"),
            Pool::Stamina => (&mut self.stamina, "stamina"),
        };
        if !pool.spend(slot.ability.cost) {
            self.toasts.push(Toast::new("⏳", "toast-short").about(name));
            return false;
        }
        slot.cooldown.start();
        match slot.ability.effect {
            Effect::Damage(base) => self.attack(base, options),
            Effect::Heal(amount) => {
                let healed = self.health.restore(amount);
                self.float(NumberKind::Healing, healed, options);
            }
            Effect::Ward => self.is_warded = true,
        }
        self.collect_rewards(purse);
        true
    }

    fn attack(&mut self, base: f32, options: &Values) {
        let is_critical = self.random.rand_float() < CRITICAL_CHANCE + self.boosts.share(Boost::Critical);
        let (kind, factor) = if is_critical { (NumberKind::Critical, 2.0) } else { (NumberKind::Damage, 1.0) };
        let strength = base * (1.0 + self.boosts.share(Boost::Damage));
        let damage = (strength * between(&mut self.random, DAMAGE_SPREAD) * factor).round();
        self.foe.health.drain(damage);
        self.float(kind, damage, options);
        self.figures.damage += damage;
        self.figures.criticals += u32::from(is_critical);
    }

    fn take_hit(&mut self, options: &Values) -> bool {
        self.until_hit = between(&mut self.random, SECONDS_BETWEEN_HITS);
        if std::mem::take(&mut self.is_warded) {
            self.toasts.push(Toast::new("🛡", "toast-warded"));
            return false;
        }
        let damage = (between(&mut self.random, HIT_DAMAGE) * options.difficulty.harm()).round();
        self.health.drain(damage);
        self.float(NumberKind::Wound, damage, options);
        self.wounds.push(());
        if self.health.is_empty() {
            self.figures.falls += 1;
            self.lives = self.lives.map(|lives| lives.saturating_sub(1));
            [&mut self.health, &mut self.mana, &mut self.stamina].into_iter().for_each(Vital::refill);
            self.toasts.push(Toast::new("💀", "toast-fell"));
        }
        true
    }

    /// Pays for a beaten foe and for each quest that has just been done, in coins and in as much experience.
    fn collect_rewards(&mut self, purse: &mut Purse) {
        let mut reward = 0;
        if self.foe.health.is_empty() {
            self.toasts.push(Toast::new("⚔", "toast-beaten").about(self.foe.name));
            reward += self.foe.bounty;
            self.figures.foes += 1;
            self.foe = self.foe.successor();
        }
        for quest in &mut self.quests {
            if quest.follow(&self.figures) {
                self.toasts.push(Toast::new("🏆", "toast-quest").about(quest.title));
                reward += quest.reward;
            }
        }
        purse.gold = purse.gold.saturating_add(reward);
        self.figures.coins += reward;
        self.experience += reward;
        while self.experience >= EXPERIENCE_A_LEVEL {
            self.experience -= EXPERIENCE_A_LEVEL;
            self.level += 1;
            self.toasts.push(Toast { amount: self.level, ..Toast::new("🌟", "toast-level") });
        }
    }

    fn float(&mut self, kind: NumberKind, amount: f32, options: &Values) {
        // Well away from the one before, which may still be showing. It is drawn even if unused, so that the option
        // does not change the player's luck.
        let last_place = self.numbers.items().next_back().map_or(0.0, |last| last.place);
        let place = (last_place + between(&mut self.random, 35.0..65.0)) % 100.0;
        if options.damage_numbers {
            self.numbers.push(Number { kind, amount: amount.round() as u32, place });
        }
    }
}

fn between(random: &mut Rand32, range: Range<f32>) -> f32 {
    range.start + (range.end - range.start) * random.rand_float()
}
