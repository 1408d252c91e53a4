//! The orders of a massed battle, as people type them.

use defilade_protocol::bloody_ground::{Length, Order};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> String {
    text.parse::<Order>().map_or_else(|why| why.to_string(), |order| order.to_string())
}

#[test]
fn spellings_units_of_measure_and_punctuation_are_forgiven() {
    for (typed, meant) in [
        ("manoeuvre knights pivot 30 forward 6 pivot -15", "manoeuvre knights pivot 30 forward 6 pivot -15"),
        (
            "Maneuver Knights, pivot 30°, then forward 6\", and pivot left 15.",
            "manoeuvre knights pivot 30 forward 6 pivot -15",
        ),
        ("m knights 2in", "manoeuvre knights forward 2"),
        ("m knights go 2 inches turn 10 deg right", "manoeuvre knights forward 2 pivot 10"),
        ("m knights forward 2,5", "manoeuvre knights forward 2.5"),
        ("m knights forward 2½” face east", "manoeuvre knights forward 2.5 face 90"),
        ("breton horse march up to .125", "march breton horse forward up to 0.13"),
        ("march knights max pivot about", "march knights forward max pivot 180"),
        ("pivot knights −390", "manoeuvre knights pivot -30"),
        ("shift spears 2\" to the left", "shift spears left"),
        ("charge knights at fyrd", "charge knights at fyrd"),
        ("charge knights fyrd", "charge knights at fyrd"),
        ("charge knights 2", "charge knights at 2"),
        ("Charge Knights 1 at Fyrd 2", "charge knights 1 at fyrd 2"),
        ("fire archers at contact 2, and shift back", "shoot archers at 2 shift back"),
        ("shoot archers fyrd shift left", "shoot archers at fyrd shift left"),
        ("m archers forward 2 and shoot at the fyrd", "manoeuvre archers forward 2 shoot fyrd"),
        ("place fyrd at (12, 4.5) facing south", "place fyrd 12 4.5 facing 180"),
        ("deploy fyrd 12,5 4,5 90", "place fyrd 12.5 4.5 facing 90"),
        ("place fyrd 12,4", "place fyrd 12 4"),
        ("march Knights II forward 2 ½ pivot 30.0", "march knights ii forward 2.5 pivot 30"),
        ("face fyrd to 90", "manoeuvre fyrd face 90"),
        ("counter-charge fyrd", "counter fyrd"),
        ("Buy Breton horse 10 with a Captain", "buy Breton horse of 10 with captain"),
        ("sell knights general", "sell knights with general"),
        ("Line spears 4", "line spears forward 4"),
        ("flank Breton horse West at 20½", "flank breton horse west 20.5"),
        ("call knights 9", "enter knights 9"),
        ("reserve knights", "reserve knights"),
        ("reserve march 4", "march reserve forward 4"),
    ] {
        assert_eq!(read(typed), meant, "{typed}");
        assert_eq!(read(meant), meant);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("m knights forward six", "`six` is not a distance"),
        ("m knights forward 1e9", "is not a distance"),
        ("m knights forward 1,000", "could be thousands or a fraction"),
        ("m knights forward 4000000000", "longer than any table"),
        ("m knights forward 10 cm", "Distances are in inches"),
        ("m knights forward", "A distance is missing"),
        ("m knights pivot 22.5", "whole degrees"),
        ("m knights back 2", "Only a shift goes backwards"),
        ("shift spears left 3", "always 2 inches"),
        ("march archers 4 shoot fyrd", "Only a manoeuvre can end in a shot"),
        ("charge knights", "names no target"),
        ("move knights to 6,8", "not as a place"),
        ("buy", "Name a kind of troops"),
        ("buy knights of 256", "No unit is so large"),
        ("flank knights", "Name an edge"),
        ("enter knights", "Say how many inches"),
        ("dance", "That is no order"),
    ] {
        assert!(read(typed).contains(cause), "{typed}: {}", read(typed));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::with_cases(2_000) })]

    #[test]
    fn a_length_reads_back_as_it_is_written(hundredths in -100_000..=100_000) {
        prop_assert_eq!(Length(hundredths).to_string().parse(), Ok(Length(hundredths)));
    }

    #[test]
    fn no_text_panics_and_whatever_is_read_is_written_in_a_way_that_is_read_alike(
        text in "(m|march|wedge|place|shift) u( (pivot|face|forward|up to|max|left|[-+]?[0-9]{0,12}[.,]?[0-9]{0,4}(\"|in|°|½)?|\\PC{0,3})){0,6}"
    ) {
        if let Ok(order) = text.parse::<Order>() && order.subject() == Some("u") {
            prop_assert_eq!(order.to_string().parse(), Ok(order));
        }
    }
}
