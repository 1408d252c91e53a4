//! The names of hexes.

use defilade_protocol::hundred_yards::{Front, Hex};

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

#[test]
fn every_hex_reads_back_from_its_name_in_either_case() {
    for column in 0..Hex::COLUMNS {
        for row in [0, 9, Hex::ROWS - 1] {
            let named = Hex { column, row };
            assert_eq!(hex(&named.to_string()), named);
            assert_eq!(hex(&named.to_string().to_lowercase()), named);
        }
    }
    assert_eq!(hex(" aa 3 "), Hex { column: 26, row: 2 });
}

#[test]
fn what_is_no_hex_is_refused() {
    for text in ["", "H", "5", "H0", "H201", "H999", "H-1", "IV4", "ZZ1", "é5", "H5x", "ABC1"] {
        assert!(text.parse::<Hex>().is_err(), "{text}");
    }
}

#[test]
fn a_front_names_its_compass_point() {
    let points = ["H4", "I5", "I6", "H6", "G6", "G5", "J5"].map(|to| Front::between(hex("H5"), hex(to)).to_string());
    assert_eq!(points, ["north", "north-east", "south-east", "south", "south-west", "north-west", "east"]);
}
