//! Seeded random matches, played on the hosted match and the typed game side by side.

use std::collections::HashMap;

use mansfield_games::*;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

use crate::support::{parsed, text};

#[derive(Clone, Debug)]
pub enum Step {
    Deal(Vec<Card>),
    Move(Seat, Value),
}

pub struct Sitting<G> {
    pub rules: &'static dyn Rules,
    pub terms: Terms,
    pub dealer: Seat,
    pub hosted: Box<dyn Match>,
    pub typed: G,
    pub steps: Vec<Step>,
    pub chance: SmallRng,
    pub seed: u64,
    /// How much this match likes each type of move. Even odds would seldom reach a tenth round of
    /// Commerce, a crowded Cassino table or a Quadrille that all pass.
    tastes: HashMap<String, u32>,
}

type Options = Map<String, Value>;

/// At least `matches` sittings, and one or more for each number of seats and choice of options.
pub fn sittings<G: Game>(matches: usize) -> impl Iterator<Item = Sitting<G>> {
    let mut tables = Vec::new();
    for seats in G::ABOUT.min_seats..=G::ABOUT.max_seats {
        for chosen in choices(Map::new(), G::ABOUT.options) {
            let terms = G::VARIANTS.iter().find(|terms| chosen["variant"] == terms.variant);
            if terms.and_then(|terms| terms.max_seats).is_none_or(|most| seats <= most) {
                let own = terms.map_or(&[][..], |terms| terms.options);
                tables.extend(choices(chosen, own).into_iter().map(|options| (seats, options)));
            }
        }
    }
    let count = matches.max(tables.len());
    (0..)
        .zip(tables.into_iter().cycle().take(count))
        .map(|(seed, (seats, options))| Sitting::seeded(seed, seats, options))
}

/// Every way of adding these options to what is chosen. A number takes its default and its least other value.
fn choices(chosen: Options, options: &[GameOption]) -> Vec<Options> {
    let Some((option, rest)) = options.split_first() else { return vec![chosen] };
    let values: Vec<Value> = match option.range {
        OptionRange::Integer { min, default, .. } => {
            vec![Value::Null, (min + u32::from(default == Some(min))).into()]
        }
        OptionRange::Choice { choices, .. } => choices.iter().map(|choice| choice.value.into()).collect(),
        OptionRange::Boolean { .. } => vec![false.into(), true.into()],
    };
    let with = |value| chosen.clone().into_iter().chain([(option.name.into(), value)]).collect();
    values.into_iter().flat_map(|value| choices(with(value), rest)).collect()
}

/// The longest matches that the options allow: at the fewest and the most seats, and in each special variant.
pub fn marathons<G: Game>() -> impl Iterator<Item = Sitting<G>> {
    let longest = |options: &[GameOption]| -> Options {
        let most = |option: &GameOption| match option.range {
            OptionRange::Integer { max, .. } => Some((option.name.to_owned(), max.into())),
            _ => None,
        };
        options.iter().filter_map(most).collect()
    };
    let usual = [G::ABOUT.min_seats, G::ABOUT.max_seats].map(|seats| (seats, longest(G::ABOUT.options)));
    let special = G::VARIANTS.iter().map(move |terms| {
        let mut options = longest(terms.options);
        options.insert("variant".into(), terms.variant.into());
        (G::ABOUT.min_seats, options)
    });
    usual.into_iter().chain(special).map(|(seats, options)| Sitting::seeded(7, seats, options))
}

impl<G: Game> Sitting<G> {
    fn seeded(seed: u64, seats: u8, options: Options) -> Self {
        let mut chance = SmallRng::seed_from_u64(seed);
        let stake = *[1, 3, 10, MAX_STAKE].choose(&mut chance).unwrap();
        let terms =
            find(G::ABOUT.id).unwrap().terms(seats, stake, Some(&json!(options).to_string())).unwrap();
        Self::new(terms, Seat(chance.random_range(0..seats)), seed)
    }

    fn new(terms: Terms, dealer: Seat, seed: u64) -> Self {
        let rules = find(G::ABOUT.id).unwrap();
        let hosted = rules.start(&terms, dealer).unwrap();
        let typed = G::new(Table::new(&terms, dealer), serde_json::from_str(&terms.options).unwrap());
        let chance = SmallRng::seed_from_u64(!seed);
        Self { rules, terms, dealer, hosted, typed, steps: Vec::new(), chance, seed, tastes: HashMap::new() }
    }

    /// The same table, before its first deal.
    pub fn afresh(&self) -> Self {
        Self::new(self.terms.clone(), self.dealer, self.seed)
    }

    pub fn take(&mut self, step: Step) -> Result<(), Refusal> {
        self.hosted.begin_step();
        match &step {
            Step::Deal(pack) => {
                self.hosted.deal(pack)?;
                self.typed.deal(pack, &mut Unheard);
            }
            Step::Move(seat, action) => {
                let canonical = self.hosted.play(*seat, &action.to_string())?;
                self.typed.apply(*seat, serde_json::from_str(&canonical).unwrap(), &mut Unheard);
            }
        }
        self.steps.push(step);
        Ok(())
    }

    /// Deals or moves at random; false once the match is over.
    pub fn advance(&mut self) -> bool {
        let step = match self.hosted.status() {
            Status::Finished => return false,
            Status::NeedsPack => {
                let mut pack = self.rules.sorted_pack();
                pack.shuffle(&mut self.chance);
                Step::Deal(pack)
            }
            Status::Playing => {
                let seat = self.hosted.to_act().iter().choose(&mut self.chance).unwrap();
                Step::Move(seat, self.choose(seat))
            }
        };
        self.take(step.clone()).unwrap_or_else(|refusal| panic!("{self}: {step:?} was refused: {refusal}"));
        true
    }

    fn choose(&mut self, seat: Seat) -> Value {
        let legal = self.legal(seat);
        for action in &legal {
            let taste = *[1, 1, 8, 60].choose(&mut self.chance).unwrap();
            self.tastes.entry(action["type"].to_string()).or_insert(taste);
        }
        let mut action = legal
            .choose_weighted(&mut self.chance, |action| self.tastes[&action["type"].to_string()])
            .unwrap()
            .clone();
        if action.get("amount").is_some() {
            let (least, most) = self.range(seat).unwrap();
            action["amount"] = json!(*[least, (least + most) / 2, most].choose(&mut self.chance).unwrap());
        }
        action
    }

    pub fn legal(&self, seat: Seat) -> Vec<Value> {
        serde_json::from_str(&text(|out| self.hosted.write_legal(seat, out))).unwrap()
    }

    pub fn view(&self, viewer: Option<Seat>) -> Value {
        parsed(|out| self.hosted.write_view(viewer, out))
    }

    /// Of a free amount.
    pub fn range(&self, seat: Seat) -> Option<(i64, i64)> {
        let range = &self.view(Some(seat))["amount"];
        range["min"].as_i64().zip(range["max"].as_i64())
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        (0..self.terms.seats).map(Seat)
    }

    pub fn viewers(&self) -> impl Iterator<Item = Option<Seat>> + use<G> {
        self.seats().map(Some).chain([None])
    }

    /// Every byte that a viewer is sent for the latest step.
    pub fn sent_to(&self, viewer: Option<Seat>) -> String {
        let game = &self.hosted;
        let written = text(|out| {
            game.write_fresh_events(viewer, out);
            game.write_view(viewer, out);
            game.write_last_deal(viewer, out);
            viewer.into_iter().for_each(|seat| game.write_legal(seat, out));
        });
        format!("{written} {:?} {}", game.fresh_payments(), self.standing())
    }

    pub fn standing(&self) -> Value {
        let game = &self.hosted;
        json!({"status": game.status(), "deals": game.deals(), "to_act": game.to_act(), "scores": game.scores(),
               "net": game.net(), "pot": game.pot()})
    }

    /// Where in `steps` the latest deal begins, and its pack.
    pub fn latest_deal(&self) -> (usize, &[Card]) {
        let start = self.steps.iter().rposition(|step| matches!(step, Step::Deal(_))).unwrap();
        let Step::Deal(pack) = &self.steps[start] else { unreachable!() };
        (start, pack)
    }

    pub fn record(&self) -> Value {
        let (mut packs, mut moves) = (Vec::new(), Vec::new());
        for step in self.steps.clone() {
            match step {
                Step::Deal(pack) => packs.push(pack),
                Step::Move(seat, mut action) => {
                    action["seat"] = json!(seat);
                    moves.push(action);
                }
            }
        }
        let options: Value = serde_json::from_str(&self.terms.options).unwrap();
        json!({"game": G::ABOUT.id, "seats": self.terms.seats, "stake": self.terms.stake, "options": options,
               "dealer": self.dealer, "packs": packs, "moves": moves})
    }
}

/// Enough to find a failure again.
impl<G> std::fmt::Display for Sitting<G> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "seed {}, step {}, {:?}", self.seed, self.steps.len(), self.terms)
    }
}
