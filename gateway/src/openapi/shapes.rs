//! Rewrites the derived schemas in the shapes that client generators understand. The JSON described is the same.
//!
//! Afterwards there is no `allOf`, every object has a name, and a union whose variants differ by `type` has a
//! discriminator.

use std::mem::replace;

use serde_json::{Map, Value, json};

type Schemas = Map<String, Value>;

const PREFIX: &str = "#/components/schemas/";

pub fn simplify(schemas: &mut Schemas) {
    let derived = schemas.clone();
    for (name, schema) in &derived {
        define(schemas, name, flattened(&derived, schema));
    }
    let named = schemas.clone();
    schemas.values_mut().for_each(|schema| tell_apart(&named, schema));
}

/// An `allOf` becomes one object; or, if a part is a union, a union of objects.
fn flattened(schemas: &Schemas, schema: &Value) -> Value {
    let mut flat = schema.clone();
    if let Some(Value::Array(parts)) = flat.as_object_mut().and_then(|flat| flat.remove("allOf")) {
        let mut wholes = vec![json!({"type": "object", "properties": {}, "required": []})];
        for part in &parts {
            let part = flattened(schemas, resolved(schemas, part));
            let choices = part["oneOf"].as_array().cloned().unwrap_or_else(|| vec![part]);
            wholes = wholes.iter().flat_map(|whole| choices.iter().map(|it| merged(whole, it))).collect();
        }
        let own = match <[Value; 1]>::try_from(wholes) {
            Ok([whole]) => whole,
            Err(wholes) => json!({"oneOf": wholes}),
        };
        for (keyword, value) in own.as_object().into_iter().flatten() {
            flat[keyword] = value.clone();
        }
    } else if let Some(variants) = schema["oneOf"].as_array() {
        flat["oneOf"] = variants.iter().map(|variant| flattened(schemas, variant)).collect();
    }
    flat
}

fn merged(whole: &Value, part: &Value) -> Value {
    let mut whole = whole.clone();
    for (name, member) in part["properties"].as_object().into_iter().flatten() {
        whole["properties"][name] = member.clone();
    }
    whole["required"] = required(&whole).chain(required(part)).collect();
    whole
}

/// Adds a schema, and each object within it under a name of its own.
fn define(schemas: &mut Schemas, name: &str, mut schema: Value) {
    let names = variant_names(schemas, name, &schema);
    for (variant, name) in each(&mut schema, "oneOf").zip(names) {
        lift(schemas, &name, variant);
    }
    if let Some(members) = schema.get_mut("properties").and_then(Value::as_object_mut) {
        members.iter_mut().for_each(|(key, it)| lift(schemas, &format!("{name}{}", pascal(key)), it));
    } else if schema["type"] == "object" && schema.get("additionalProperties").is_none() {
        // TypeScript's generator would take it for an object that must be empty.
        schema["additionalProperties"] = true.into();
    }
    schemas.insert(name.to_owned(), schema);
}

/// Leaves a reference in the place of an object.
fn lift(schemas: &mut Schemas, name: &str, schema: &mut Value) {
    if let Some(items) = schema.get_mut("items") {
        return lift(schemas, &format!("{name}Item"), items);
    }
    if schemas.contains_key(name) {
        return;
    }
    let reference = json!({"$ref": format!("{PREFIX}{name}")});
    let mut object = if schema["type"] == "object" {
        replace(schema, reference)
    } else if schema["type"] == json!(["object", "null"]) {
        replace(schema, json!({"oneOf": [reference, {"type": "null"}]}))
    } else {
        return each(schema, "oneOf").for_each(|variant| lift(schemas, name, variant));
    };
    object["type"] = "object".into();
    define(schemas, name, object);
}

/// The union's name and the variant's `type`, or else a member that it alone requires. If one of those names is
/// taken, they are all turned round.
fn variant_names(schemas: &Schemas, union: &str, schema: &Value) -> Vec<String> {
    let variants = schema["oneOf"].as_array().map_or(&[][..], Vec::as_slice);
    let is_own = |member: &&str| variants.iter().flat_map(required).filter(|it| it == member).count() == 1;
    let word = |variant| pascal(tag(variant).or_else(|| required(variant).find(is_own)).unwrap_or("other"));
    let is_taken = variants.iter().any(|it| schemas.contains_key(&format!("{union}{}", word(it))));
    variants.iter().map(word).map(|it| if is_taken { it + union } else { format!("{union}{it}") }).collect()
}

/// Gives a union its discriminator. Without one, objects may fit several variants, which `oneOf` forbids.
fn tell_apart(schemas: &Schemas, schema: &mut Value) {
    if schema.get("oneOf").is_none() {
        return;
    }
    let variants = leaves(schemas, schema);
    let entry = |it: &Value| Some((tag(resolved(schemas, it))?.to_owned(), it["$ref"].clone()));
    let mapping: Schemas = variants.iter().filter_map(entry).collect();
    if mapping.len() == variants.len() {
        schema["oneOf"] = variants.into();
        schema["discriminator"] = json!({"propertyName": "type", "mapping": mapping});
    } else if variants.iter().filter(|it| it.get("$ref").is_some()).count() > 1
        && let Some(variants) = schema.as_object_mut().and_then(|schema| schema.remove("oneOf"))
    {
        schema["anyOf"] = variants;
    }
}

/// A union's variants, with those of any union among them.
fn leaves(schemas: &Schemas, schema: &Value) -> Vec<Value> {
    match resolved(schemas, schema)["oneOf"].as_array() {
        Some(variants) => variants.iter().flat_map(|variant| leaves(schemas, variant)).collect(),
        None => vec![schema.clone()],
    }
}

fn resolved<'a>(schemas: &'a Schemas, schema: &'a Value) -> &'a Value {
    schema["$ref"].as_str().and_then(|path| schemas.get(path.strip_prefix(PREFIX)?)).unwrap_or(schema)
}

fn tag(variant: &Value) -> Option<&str> {
    match variant["properties"]["type"]["enum"].as_array()?.as_slice() {
        [only] => only.as_str(),
        _ => None,
    }
}

fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn each<'a>(schema: &'a mut Value, keyword: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    schema.get_mut(keyword).and_then(Value::as_array_mut).into_iter().flatten()
}

fn pascal(words: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect::<String>()
    };
    words.split('_').map(capitalised).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn simplified(mut schemas: Value) -> Value {
        simplify(schemas.as_object_mut().unwrap());
        schemas
    }

    fn to(name: &str) -> Value {
        json!({"$ref": format!("{PREFIX}{name}")})
    }

    fn with(member: &str, schema: Value) -> Value {
        json!({"type": "object", "properties": {member: schema}, "required": [member]})
    }

    fn tagged(tag: &str) -> Value {
        with("type", json!({"type": "string", "enum": [tag]}))
    }

    #[test]
    fn an_object_flattened_over_a_union_is_a_union_of_named_objects() {
        let schemas = simplified(json!({
            "Kind": {"oneOf": [tagged("red_suit"), tagged("black")]},
            "Suit": {"allOf": [to("Kind"), with("name", json!({"type": "string"}))]},
        }));
        assert_eq!(schemas["Suit"]["oneOf"], json!([to("SuitRedSuit"), to("SuitBlack")]));
        assert_eq!(schemas["Suit"]["discriminator"]["mapping"]["black"], to("SuitBlack")["$ref"]);
        assert_eq!(schemas["SuitBlack"]["required"], json!(["type", "name"]));
    }

    #[test]
    fn a_name_that_is_taken_is_left_to_its_owner() {
        let schemas = simplified(json!({
            "Bid": {"oneOf": [tagged("pass"), tagged("raise")]},
            "BidRaise": {"type": "integer"},
        }));
        assert_eq!(schemas["Bid"]["oneOf"], json!([to("PassBid"), to("RaiseBid")]));
        assert_eq!(schemas["BidRaise"], json!({"type": "integer"}));
    }

    #[test]
    fn variants_with_no_tag_are_named_for_a_member_and_may_overlap() {
        let variants = [with("ok", json!({"type": "boolean"})), with("error", json!({"type": "string"}))];
        let schemas = simplified(json!({"Item": {"oneOf": variants}}));
        assert_eq!(schemas["Item"], json!({"anyOf": [to("ItemOk"), to("ItemError")]}));
    }

    #[test]
    fn an_object_within_another_is_named_and_may_have_any_members() {
        let schemas = simplified(json!({"Club": with("house_rules", json!({"type": ["object", "null"]}))}));
        let member = &schemas["Club"]["properties"]["house_rules"];
        assert_eq!(*member, json!({"oneOf": [to("ClubHouseRules"), {"type": "null"}]}));
        assert_eq!(schemas["ClubHouseRules"], json!({"type": "object", "additionalProperties": true}));
    }
}
