//! What a match writes is what its OpenAPI schemas promise, with no member left undescribed.

use std::collections::BTreeMap;

use mansfield_games::{Game, all, find};
use serde_json::{Value, json};

use super::sitting::sittings;
use crate::support::parsed;

type Components = BTreeMap<String, Value>;

const STEPS_A_MATCH: usize = 200;

pub fn check<G: Game>() {
    let schemas = find(G::ABOUT.id).unwrap().schemas();
    let components: Components =
        schemas.components.iter().map(|(name, schema)| (name.clone(), json!(schema))).collect();
    let check = |name: &String, value: &Value| {
        assert!(fits(&components, &components[name], value), "{value} is no {name}")
    };
    for mut sitting in sittings::<G>(12) {
        check(&schemas.options, &serde_json::from_str(&sitting.terms.options).unwrap());
        check(&schemas.options, &json!({}));
        while sitting.steps.len() < STEPS_A_MATCH && sitting.advance() {
            let viewer = sitting.hosted.to_act().first();
            let view = sitting.view(viewer);
            let mut names = [&schemas.view].into_iter().chain(&schemas.other_views);
            assert!(
                names.any(|name| fits(&components, &components[name], &view)),
                "{view} is no {}",
                schemas.view
            );
            viewer
                .iter()
                .flat_map(|&seat| sitting.legal(seat))
                .for_each(|action| check(&schemas.moves, &action));
            for event in parsed(|out| sitting.hosted.write_fresh_events(viewer, out)).as_array().unwrap() {
                check(&schemas.event, event);
                if event["type"] == "deal_ended" {
                    assert_eq!(event["last_deal"], parsed(|out| sitting.hosted.write_last_deal(viewer, out)));
                    check(&schemas.last_deal, &event["last_deal"]);
                }
            }
        }
    }
}

#[test]
fn a_name_means_one_schema_in_all_games_and_every_reference_resolves() {
    let mut components = Components::new();
    for (name, schema) in all().iter().flat_map(|rules| rules.schemas().components) {
        assert_eq!(*components.entry(name.clone()).or_insert(json!(schema)), json!(schema), "{name}");
    }
    for rest in json!(components).to_string().split("#/components/schemas/").skip(1) {
        let name = rest.split('"').next().unwrap();
        assert!(components.contains_key(name), "nothing is named {name}");
    }
}

fn fits(components: &Components, schema: &Value, value: &Value) -> bool {
    let named =
        |reference: &Value| reference.as_str().map(|path| &components[path.rsplit('/').next().unwrap()]);
    if let Some(schema) = named(&schema["$ref"]) {
        return fits(components, schema, value);
    }
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().any(|choice| fits(components, choice, value));
    }
    let is = |kind: &str| {
        schema["type"] == kind || schema["type"].as_array().is_some_and(|kinds| kinds.contains(&json!(kind)))
    };
    match value {
        Value::Null => is("null"),
        Value::Bool(_) => is("boolean"),
        Value::Number(number) => is("integer") && number.as_f64() >= schema["minimum"].as_f64(),
        Value::String(_) => {
            is("string") && schema["enum"].as_array().is_none_or(|values| values.contains(value))
        }
        Value::Array(items) => {
            is("array") && items.iter().all(|item| fits(components, &schema["items"], item))
        }
        Value::Object(members) => {
            let mut required = schema["required"].as_array().into_iter().flatten();
            is("object")
                && required.all(|name| members.contains_key(name.as_str().unwrap()))
                && members.iter().all(|(name, member)| fits(components, &schema["properties"][name], member))
        }
    }
}
