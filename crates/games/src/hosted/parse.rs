//! Untrusted JSON, turned into options and moves.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::to_json;
use crate::refusal::quote;
use crate::{Card, Cards, Game, GameOption, OptionRange, Refusal, Suit, VariantTerms, code};

/// Far above the longest real move, a capture of 39 cards.
const MAX_JSON_BYTES: usize = 16 * 1024;

pub(super) fn options<G: Game>(seats: u8, json: Option<&str>) -> Result<G::Options, Refusal> {
    let refuse = |detail: String| Refusal::new(code::BAD_OPTIONS, detail);
    let json = json.unwrap_or("null");
    require!(
        json.len() <= MAX_JSON_BYTES,
        refuse(format!("options may take at most {MAX_JSON_BYTES} bytes"))
    );
    let mut given = serde_json::from_str::<Option<Map<String, Value>>>(json)
        .map_err(|error| refuse(format!("options must be a JSON object: {}", cause(&error))))?
        .unwrap_or_default();
    let mut filled = Map::new();
    let mut read = |option: &GameOption| {
        let value = given.remove(option.name).filter(|value| !value.is_null());
        fill(option, seats, value).map_err(refuse)
    };
    for option in G::ABOUT.options {
        filled.insert(option.name.to_owned(), read(option)?);
    }
    let is_chosen =
        |terms: &&VariantTerms| filled.get("variant").is_some_and(|chosen| chosen == terms.variant);
    if let Some(&VariantTerms { variant, max_seats, options, ignores }) = G::VARIANTS.iter().find(is_chosen) {
        let most = max_seats.unwrap_or(seats);
        require!(seats <= most, refuse(format!("the variant `{variant}` seats at most {most}, not {seats}")));
        for option in options {
            filled.insert(option.name.to_owned(), read(option)?);
        }
        // Tickets that differ only in what is ignored must meet.
        for option in G::ABOUT.options.iter().filter(|option| ignores.contains(&option.name)) {
            filled.insert(option.name.to_owned(), fill(option, seats, None).map_err(refuse)?);
        }
    }
    for VariantTerms { variant, options, .. } in G::VARIANTS {
        for GameOption { name, .. } in *options {
            let absent = given.remove(*name).is_none_or(|value| value.is_null());
            require!(absent, refuse(format!("the option `{name}` is only for the variant `{variant}`")));
        }
    }
    if let Some(unknown) = given.keys().next() {
        let known: Vec<_> = G::ABOUT.options.iter().map(|option| quote(option.name)).collect();
        return Err(refuse(format!(
            "{} has no option {}; it has {}",
            G::ABOUT.name,
            quote(unknown),
            known.join(", ")
        )));
    }
    serde_json::from_value(filled.into()).map_err(|error| refuse(cause(&error)))
}

fn fill(option: &GameOption, seats: u8, given: Option<Value>) -> Result<Value, String> {
    let Some(given) = given else {
        return Ok(match option.range {
            OptionRange::Integer { default, .. } => default.unwrap_or(seats.into()).into(),
            OptionRange::Choice { default, .. } => default.into(),
            OptionRange::Boolean { default } => default.into(),
        });
    };
    let (accepted, wanted) = match option.range {
        OptionRange::Integer { min, max, .. } => {
            let number = given.as_u64().filter(|number| (min.into()..=max.into()).contains(number));
            (number.map(Value::from), format!("a whole number from {min} to {max}"))
        }
        OptionRange::Choice { choices, .. } => {
            let word = plain_word(given.as_str().unwrap_or_default());
            let values = || choices.iter().map(|choice| choice.value);
            let wanted = values().map(quote).collect::<Vec<_>>().join(" or ");
            let same_suit =
                |value: &str| word.parse::<Suit>().is_ok_and(|suit| value.parse().ok() == Some(suit));
            (values().find(|&value| value == word || same_suit(value)).map(Value::from), wanted)
        }
        OptionRange::Boolean { .. } => (given.as_bool().map(Value::from), "true or false".to_owned()),
    };
    accepted.ok_or_else(|| {
        format!("the option `{}` must be {wanted}, not {}", option.name, quote(&given.to_string()))
    })
}

/// `Six-Card` as `six_card`.
pub(crate) fn plain_word(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['-', ' '], "_")
}

/// A move, and its canonical JSON.
pub(super) fn action<G: Game>(json: &str) -> Result<(G::Move, String), Refusal> {
    /// Serde lets a variant with no members ignore unknown ones, so such a move is read again as this.
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Bare {
        #[serde(rename = "type")]
        _kind: IgnoredAny,
    }

    let refuse =
        |why: &str| Refusal::new(code::BAD_MOVE, format!("that is no move of {}: {why}", G::ABOUT.name));
    require!(json.len() <= MAX_JSON_BYTES, refuse(&format!("it is over {MAX_JSON_BYTES} bytes")));
    require!(json.trim_start().starts_with('{'), refuse("a move is a JSON object with a `type`"));
    let action = serde_json::from_str(json).map_err(|error| refuse(&cause(&error)))?;
    let canonical = to_json(&action);
    if !canonical.contains(',') {
        serde_json::from_str::<Bare>(json).map_err(|error| refuse(&cause(&error)))?;
    }
    Ok((action, canonical))
}

/// Refuses a pack that is not each card of `whole` once.
pub(crate) fn pack(whole: Cards, pack: &[Card]) -> Result<(), Refusal> {
    let refuse = |detail: String| Refusal::new(code::BAD_PACK, detail);
    let mut missing = whole;
    for &card in pack {
        require!(whole.contains(card), refuse(format!("{card} is not in this game's pack")));
        require!(missing.contains(card), refuse(format!("{card} is in the pack twice")));
        missing = missing.without(card);
    }
    require!(missing.is_empty(), refuse(format!("the pack lacks {missing}")));
    Ok(())
}

/// An error without its line and column, which mean nothing in a fragment of a request.
fn cause(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    text.strip_suffix(&place).unwrap_or(&text).to_owned()
}
