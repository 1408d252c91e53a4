//! The three shapes of a wire type, each with the attributes that let it grow compatibly.

/// What a client sends. It may gain optional fields.
macro_rules! request {
    ($item:item) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
        #[serde(deny_unknown_fields)]
        #[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
        $item
    };
}

/// What the server says. It may gain fields and variants, and so may its variants.
macro_rules! answer {
    (
        $(#[$($attribute:tt)*])*
        pub enum $name:ident {
            $($(#[$($doc:tt)*])* $variant:ident $({ $($field:tt)* })?),* $(,)?
        }
    ) => {
        answer! {
            @plain
            #[serde(tag = "type", rename_all = "kebab-case")]
            $(#[$($attribute)*])*
            pub enum $name {
                $(
                    $(#[$($doc)*])*
                    #[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
                    $variant $({ $($field)* })?,
                )*
                /// Something newer than this library.
                #[serde(other)]
                Unknown,
            }
        }
    };
    ($(@plain)? $(#[$($attribute:tt)*])* pub $($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
        #[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
        $(#[$($attribute)*])*
        pub $($item)*
    };
}

/// One of a set of words, which may grow.
macro_rules! word {
    ($(#[$($attribute:tt)*])* pub enum $name:ident { $($variant:tt)* }) => {
        crate::shape::answer! {
            @plain
            #[derive(Copy, Eq, PartialOrd, Ord)]
            #[serde(rename_all = "kebab-case")]
            $(#[$($attribute)*])*
            pub enum $name {
                $($variant)*
                /// Something newer than this library.
                #[serde(other)]
                Unknown,
            }
        }
    };
}

/// Sends a type as the string that it displays as, and reads it back by parsing.
macro_rules! as_text {
    ($name:ident, $expecting:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "unstable-referee")]
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                use utoipa::openapi::{ObjectBuilder, Type};
                ObjectBuilder::new().schema_type(Type::String).description(Some($expecting)).into()
            }
        }

        #[cfg(feature = "unstable-referee")]
        impl utoipa::ToSchema for $name {}
    };
}

pub(crate) use {answer, as_text, request, word};
