//! A game's OpenAPI schemas: its own types, with what every game adds to them.

use std::collections::BTreeMap;

use utoipa::ToSchema;
use utoipa::openapi::schema::OneOf;
use utoipa::openapi::{Object, ObjectBuilder, Ref, RefOr, Schema, Type};

use super::live::{CommonSummary, CommonView};
use crate::{Game, TableEvent};

/// The names of a game's schemas, and every component that they refer to.
#[derive(Clone)]
pub struct Schemas {
    pub options: String,
    pub moves: String,
    pub view: String,
    /// The views of later forms of the game, each of which lacks a member of `view`.
    pub other_views: Vec<String>,
    pub event: String,
    pub last_deal: String,
    /// A name that two games share, such as `Card`, has the same schema in both.
    pub components: Vec<(String, RefOr<Schema>)>,
}

pub(super) fn of<G: Game>() -> Schemas {
    let mut components = Components::default();
    let (moves, event) = (G::Move::name().into_owned(), G::Event::name().into_owned());

    let mut options = components.object::<G::Options>();
    options.required.clear();
    let options = components.add(&G::Options::name(), options);
    let view = merge(components.object::<G::View>(), components.object::<CommonView>());
    let without = |&(name, member): &(&str, &str)| {
        let mut other = view.clone();
        other.properties.retain(|name, _| name != member);
        other.required.retain(|name| name != member);
        components.add(name, other)
    };
    let other_views = G::VIEWS_WITHOUT.iter().map(without).collect();
    let view = components.add(&G::View::name(), view);
    let last_deal = merge(components.object::<G::Summary>(), components.object::<CommonSummary>());
    let last_deal = components.add(&G::Summary::name(), last_deal);

    let move_variants = components.variants::<G::Move>();
    components.add_union(&moves, move_variants);
    let common_variants = components.variants::<TableEvent>();
    components.add_union(&TableEvent::name(), common_variants);
    let mut event_variants = components.variants::<G::Event>();
    event_variants.extend([
        Ref::from_schema_name(TableEvent::name()).into(),
        Schema::Object(deal_ended(&last_deal)).into(),
    ]);
    components.add_union(&event, event_variants);

    Schemas {
        options,
        moves,
        view,
        other_views,
        event,
        last_deal,
        components: components.0.into_iter().collect(),
    }
}

#[derive(Default)]
struct Components(BTreeMap<String, RefOr<Schema>>);

impl Components {
    fn add(&mut self, name: &str, object: Object) -> String {
        self.0.insert(name.to_owned(), Schema::Object(object).into());
        name.to_owned()
    }

    /// A type's own schema. What it refers to is added here.
    fn schema<T: ToSchema>(&mut self) -> RefOr<Schema> {
        let mut referred = Vec::new();
        T::schemas(&mut referred);
        self.0.extend(referred);
        T::schema()
    }

    fn object<T: ToSchema>(&mut self) -> Object {
        flatten(self.schema::<T>())
    }

    fn variants<T: ToSchema>(&mut self) -> Vec<RefOr<Schema>> {
        let RefOr::T(Schema::OneOf(union)) = self.schema::<T>() else { return Vec::new() };
        union.items.into_iter().map(|variant| Schema::Object(flatten(variant)).into()).collect()
    }

    fn add_union(&mut self, name: &str, items: Vec<RefOr<Schema>>) {
        let mut union = OneOf::new();
        union.items = items;
        self.0.insert(name.to_owned(), Schema::OneOf(union).into());
    }
}

/// An object, or the objects of an `allOf` as one.
fn flatten(schema: RefOr<Schema>) -> Object {
    match schema {
        RefOr::T(Schema::Object(object)) => object,
        RefOr::T(Schema::AllOf(parts)) => {
            parts.items.into_iter().map(flatten).reduce(merge).unwrap_or_default()
        }
        _ => Object::new(),
    }
}

fn merge(mut object: Object, other: Object) -> Object {
    object.properties.extend(other.properties);
    object.required.extend(other.required);
    object
}

fn deal_ended(last_deal: &str) -> Object {
    ObjectBuilder::new()
        .description(Some("The deal is over."))
        .property("type", ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["deal_ended"])))
        .property("last_deal", Ref::from_schema_name(last_deal))
        .required("type")
        .required("last_deal")
        .build()
}
