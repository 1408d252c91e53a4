//! The numbers in a game's rules of thumb. Each level is one set of them.

/// Declares a game's `Weights`, each with its usual value: `name: VALUE`, or `name: ATTACKER'S | DEFENDER'S`.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $($usual:literal)|+,)*) => {
        #[derive(Clone, Copy)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)*
        }

        impl Weights {
            fn usual(side: defilade_protocol::Side) -> Self {
                let own = |values: &[f32]| values[side as usize % values.len()];
                Self { $($name: own(&[$($usual),+]),)* }
            }
        }
    };
}
pub(crate) use weights;
