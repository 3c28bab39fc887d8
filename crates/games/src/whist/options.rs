//! Whist's options. In JSON those of `tricks` stand beside `variant`; here that variant holds them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::Suit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenOptions", into = "WrittenOptions")]
pub struct Options {
    pub variant: Variant,
    /// False plays one game only.
    pub rubber: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "VariantName", into = "VariantName")]
pub enum Variant {
    Long,
    Short,
    /// Most tricks over so many deals. With no `trumps`, the dealer's last card is turned.
    Tricks {
        deals: u8,
        trumps: Option<Suit>,
    },
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = WhistOptions)]
struct WrittenOptions {
    variant: VariantName,
    /// False plays one game only.
    rubber: bool,
    /// Only for `tricks`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 100)]
    deals: Option<u8>,
    /// Only for `tricks`.
    #[serde(default, skip_serializing_if = "TrumpsOption::is_turned")]
    trumps: TrumpsOption,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = WhistVariant)]
enum VariantName {
    Long,
    Short,
    Tricks,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = WhistTrumpsOption)]
enum TrumpsOption {
    S,
    H,
    D,
    C,
    #[default]
    #[serde(rename = "turned")]
    Turned,
}

impl TrumpsOption {
    fn is_turned(&self) -> bool {
        *self == Self::Turned
    }
}

impl From<WrittenOptions> for Options {
    fn from(WrittenOptions { variant, rubber, deals, trumps }: WrittenOptions) -> Self {
        let variant = match variant {
            VariantName::Tricks => {
                Variant::Tricks { deals: deals.unwrap_or(1), trumps: Suit::ALL.get(trumps as usize).copied() }
            }
            other => other.into(),
        };
        Self { variant, rubber }
    }
}

impl From<Options> for WrittenOptions {
    fn from(Options { variant, rubber }: Options) -> Self {
        use TrumpsOption::{C, D, H, S, Turned};
        let trumps = variant.named_trumps().map_or(Turned, |suit| [S, H, D, C][suit as usize]);
        Self { variant: variant.into(), rubber, deals: variant.deals(), trumps }
    }
}

impl From<VariantName> for Variant {
    fn from(name: VariantName) -> Self {
        match name {
            VariantName::Long => Self::Long,
            VariantName::Short => Self::Short,
            VariantName::Tricks => Self::Tricks { deals: 1, trumps: None },
        }
    }
}

impl From<Variant> for VariantName {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::Long => Self::Long,
            Variant::Short => Self::Short,
            Variant::Tricks { .. } => Self::Tricks,
        }
    }
}

impl Variant {
    /// `None` where the match is played to a score.
    #[inline]
    pub const fn deals(self) -> Option<u8> {
        if let Self::Tricks { deals, .. } = self { Some(deals) } else { None }
    }

    /// `None` where a card is turned.
    #[inline]
    pub const fn named_trumps(self) -> Option<Suit> {
        if let Self::Tricks { trumps, .. } = self { trumps } else { None }
    }
}

macro_rules! schemas_as_written {
    ($($kind:ident as $written:ident),*) => {$(
        impl PartialSchema for $kind {
            fn schema() -> RefOr<Schema> {
                $written::schema()
            }
        }

        impl ToSchema for $kind {
            fn name() -> Cow<'static, str> {
                $written::name()
            }

            fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
                $written::schemas(schemas);
            }
        }
    )*};
}

schemas_as_written!(Options as WrittenOptions, Variant as VariantName);
