//! Power-ups for gold.

use footlight_core::Model;
use serde::Deserialize;

use crate::hud::Boost;

/// The player's gold, which several screens show.
#[derive(Debug, Model)]
pub struct Purse {
    /// How much.
    pub gold: u32,
}

/// What `shop.rml` shows.
#[derive(Debug, Model)]
pub struct Shop {
    /// One for each item of `data/wares.json`.
    pub offers: Vec<Offer>,
}

/// An item of `data/wares.json`.
#[derive(Debug, Deserialize, Model)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    /// Its messages are called `ware-NAME`.
    pub name: String,
    /// An emoji.
    pub icon: String,
    /// What it improves.
    pub boost: Boost,
    /// By how much, each time that it is bought.
    pub amount: f32,
    /// What it costs each time.
    pub prices: Vec<u32>,
}

/// A ware on the counter.
#[derive(Debug, Model)]
#[model(computed(price))]
pub struct Offer {
    /// The ware.
    pub ware: Ware,
    /// How many times it has been bought.
    pub rank: usize,
    /// Whether it can be bought now.
    pub is_affordable: bool,
}

impl Offer {
    /// What it costs now, unless it is sold out.
    pub fn price(&self) -> Option<u32> {
        self.ware.prices.get(self.rank).copied()
    }
}

impl Shop {
    pub(crate) fn new(wares: Vec<Ware>) -> Self {
        Self { offers: wares.into_iter().map(|ware| Offer { ware, rank: 0, is_affordable: false }).collect() }
    }

    /// Marks what the purse can pay for.
    pub(crate) fn appraise(&mut self, purse: &Purse) {
        for offer in &mut self.offers {
            offer.is_affordable = offer.price().is_some_and(|price| price <= purse.gold);
        }
    }

    /// Pays for a ware and gives it, if the purse can.
    pub(crate) fn buy(&mut self, index: usize, purse: &mut Purse) -> Option<&Ware> {
        let offer = self.offers.get_mut(index)?;
        purse.gold = purse.gold.checked_sub(offer.price()?)?;
        offer.rank += 1;
        Some(&offer.ware)
    }
}
