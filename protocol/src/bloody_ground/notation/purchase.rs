//! Reads `buy` and `sell`, from the end, since the name of a kind of troops may hold any word.

use super::words::{Read, refuse};
use crate::bloody_ground::{Leader, Order};

/// `None` if the text is no purchase.
pub(super) fn read(text: &str) -> Option<Read<Order>> {
    let mut words = Vec::from_iter(text.split_whitespace());
    let is_bought = match words.first()?.to_lowercase().as_str() {
        "buy" => true,
        "sell" => false,
        _ => return None,
    };
    let leader = Leader::NAMED.into_iter().find(|(name, _)| take_last(&mut words, &[name])).map(|(_, it)| it);
    while leader.is_some() && take_last(&mut words, &["with", "a", "the"]) {}
    let size = words.pop_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    if size.is_some() {
        take_last(&mut words, &["of", "size"]);
    }
    let troops = words[1..].join(" ");
    Some(match size.map(str::parse).transpose() {
        _ if troops.is_empty() => refuse("Name a kind of troops, as in `buy knights` or `buy knights of 10`."),
        Err(_) => refuse("No unit is so large."),
        Ok(size) if is_bought => Ok(Order::Buy { troops, size, leader }),
        Ok(size) => Ok(Order::Sell { troops, size, leader }),
    })
}

/// It leaves the verb, and a word for the name.
fn take_last(words: &mut Vec<&str>, any_of: &[&str]) -> bool {
    words.len() > 2 && words.pop_if(|word| any_of.iter().any(|it| it.eq_ignore_ascii_case(word))).is_some()
}
