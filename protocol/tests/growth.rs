//! A client built on this library keeps working when the server has grown.

use defilade_protocol::socket::{Answer, Frame};
use defilade_protocol::{Entry, Error, ErrorCode, Fact, NewMatch, hundred_yards};
use serde_json::{from_value, json};

#[test]
fn answers_may_gain_fields_variants_and_games() {
    let entry: Entry = from_value(json!({"seq": 1, "weather": "rain", "reports": [
        {"text": "Smoke.", "fact": {"scope": "hundred-yards", "type": "from-the-future", "hex": "A1"}},
        {"fact": {"scope": "naval", "type": "sunk"}},
    ]}))
    .unwrap();
    assert_eq!(entry.reports[0].fact, Fact::HundredYards(hundred_yards::Fact::Unknown));
    assert_eq!(entry.reports[1].fact, Fact::Unknown);

    let frame: Frame = from_value(json!({"id": 4, "type": "from-the-future", "more": [1]})).unwrap();
    assert_eq!((frame.id, frame.answer), (Some(4), Answer::Unknown));

    let error: Error = from_value(json!({"code": "from-the-future", "message": "No."})).unwrap();
    assert_eq!(error.code, ErrorCode::Unknown);
}

#[test]
fn requests_refuse_unknown_fields() {
    let why = from_value::<NewMatch>(json!({"scenario": "first-contact", "seed": "00"})).unwrap_err();
    assert!(why.to_string().contains("unknown field `seed`"));
}
