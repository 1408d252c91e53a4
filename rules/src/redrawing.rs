//! What both games need to keep a board up to date from facts.

/// Gives fields of a board new values. Each is led by the method of the patch that writes down how it differs.
macro_rules! redraw {
    ($board:ident, $patch:ident; $($method:ident $field:ident = $new:expr;)+) => {{
        $(
            let old = std::mem::replace(&mut $board.$field, $new);
            $patch.$method(concat!("/board/", stringify!($field)), &old, &$board.$field);
        )+
    }};
}
pub(crate) use redraw;
