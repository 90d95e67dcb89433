//! The game's data and rules, which know nothing of the UI.

use footlight_core::Model;

#[derive(Model)]
pub struct Server {
    pub name: &'static str,
    pub players: u32,
    pub seats: u32,
    pub ping: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Model)]
pub enum Column {
    #[default]
    Name,
    Players,
    Ping,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Model)]
pub enum Item {
    #[default]
    Empty,
    Wood,
    Gem,
    Herb,
    Bow,
    Wand,
    Potion,
}

/// What the documents show.
#[derive(Default, Model)]
#[model(computed(result))]
pub struct State {
    pub servers: Vec<Server>,
    pub sort: Column,
    pub descending: bool,
    pub joined: Option<String>,
    pub materials: Vec<Item>,
    pub held: Item,
    pub grid: [Item; 9],
    pub crafted: Vec<Item>,
}

impl State {
    pub fn new() -> Self {
        let server = |name, players, seats, ping| Server { name, players, seats, ping };
        let servers = vec![
            server("Amber Hollow", 3, 8, 48),
            server("Brine Harbour", 8, 8, 23),
            server("Cinder Peak", 12, 16, 131),
            server("Dusk Meadow", 1, 4, 9),
            server("Elder Grove", 6, 16, 72),
        ];
        Self { servers, materials: vec![Item::Wood, Item::Gem, Item::Herb], held: Item::Wood, ..Self::default() }
    }

    /// Choosing the same column again turns the order round.
    pub fn sort_by(&mut self, column: Column) {
        self.descending = self.sort == column && !self.descending;
        self.sort = column;
        match column {
            Column::Name => self.servers.sort_by_key(|server| server.name),
            Column::Players => self.servers.sort_by_key(|server| server.players),
            Column::Ping => self.servers.sort_by_key(|server| server.ping),
        }
        if self.descending {
            self.servers.reverse();
        }
    }

    /// Puts the held material in an empty cell, or empties a full one.
    pub fn place(&mut self, cell: usize) {
        if let Some(item) = self.grid.get_mut(cell) {
            *item = if *item == Item::Empty { self.held } else { Item::Empty };
        }
    }

    /// What the grid would make.
    fn result(&self) -> Item {
        let count = |item| self.grid.iter().filter(|&&cell| cell == item).count();
        match (count(Item::Wood), count(Item::Gem), count(Item::Herb)) {
            (3, 0, 0) => Item::Bow,
            (1, 1, 0) => Item::Wand,
            (0, 0, 2) => Item::Potion,
            _ => Item::Empty,
        }
    }

    pub fn craft(&mut self) {
        if self.result() != Item::Empty {
            self.crafted.push(self.result());
            self.grid.fill(Item::Empty);
        }
    }
}
