//! The lesson's texts. Every client shows them, so they name no button and no key.
//! The learner may have strayed, so they leave the next order to the suggestion.

#[derive(Clone, Copy)]
pub enum Topic {
    Table,
    Orders,
    Draft,
    Spotting,
    Cycle,
    DrawingFire,
    Reaction,
    Initiative,
    DelayedFire,
    Resolution,
    Shooting,
    Recovery,
    ClosingIn,
    Assault,
    GoingIn,
    Aftermath,
    OnYourOwn,
    End,
}

impl Topic {
    /// A title, and a paragraph.
    pub fn words(&self) -> (&'static str, &'static str) {
        match self {
            Self::Table => (
                "The table",
                "You lead the Americans, on the left, and must take the starred farm in G4. The Germans are there, \
                 but you are shown only what your men can see. Your units are in place, so finish the set-up.",
            ),
            Self::Orders => (
                "Giving an order",
                "Each unit does one thing a turn. The farm can see all of the road, so go round behind the trees. A ! \
                 on a path marks a hex that a known enemy can see.",
            ),
            Self::Draft => (
                "Your draft",
                "Orders wait in a private draft, where you can undo them, and nothing moves until you hand over. Take \
                 two squads and the Lieutenant round by the trees. Squad 3 has another job.",
            ),
            Self::Spotting => (
                "Spotting",
                "A unit may react only to what it sees, so men behind the trees draw no fire. A ? is an enemy that \
                 you see and have not identified. You are never told whether you are seen.",
            ),
            Self::Cycle => (
                "The cycle",
                "Handing over carries your orders out and calls for the enemy's reaction. Then you may answer him, \
                 and so on, until both sides pass. That ends the turn, and costs you some minutes.",
            ),
            Self::DrawingFire => (
                "Drawing fire",
                "An enemy who sees nothing can only pass. Keep the others behind the trees, and let Squad 3 show \
                 itself in the copse by the road, to draw the fire of the farm.",
            ),
            Self::Reaction => (
                "Your reaction",
                "You are called to react whether or not you saw anything, so that being asked gives nothing away. \
                 A unit that has acted this turn cannot. With nothing to do, pass.",
            ),
            Self::DelayedFire => (
                "Delayed fire",
                "Shots have been fired, and nothing has happened. A shot only places a marker, and its die does not \
                 exist until the turn ends. Both sides must play on without knowing. Hand over to find out.",
            ),
            Self::Resolution => (
                "Fire Resolution",
                "The turn ended, and a ten-sided die was added to each marker. A total above the target's cohesion \
                 disrupts it. The log has each die.",
            ),
            Self::Shooting => (
                "Shooting back",
                "A shot shows its sum and its odds before you give it. Squad 3 will hardly hit men in a building, \
                 but a unit with a marker on it shoots worse, and that covers the others.",
            ),
            Self::Recovery => (
                "Recovery",
                "A unit that is not in good order can do little but try to recover. That takes its action and a die, \
                 and is easier with a leader near.",
            ),
            Self::ClosingIn => (
                "Closing in",
                "Fire seldom clears a building. Work along the trees to the last of them, two hexes from the farm. \
                 Minutes are your score, so do not dawdle.",
            ),
            Self::Assault => (
                "The assault",
                "Assault the farm with all who can reach it. They stop next door and take its fire, and go in when \
                 both sides have passed.",
            ),
            Self::GoingIn => (
                "Going in",
                "Last chance: a unit may feint, and stay out. Go in, and each side adds up its assault values for one \
                 roll against the other.",
            ),
            Self::Aftermath => (
                "After the assault",
                "The loser retreats, and the winner may follow a rout up. Hand over to take what is offered.",
            ),
            Self::Initiative => (
                "The initiative",
                "The Germans won the roll for this turn, so it is their platoon that acts. You can only react, with \
                 units that saw something. Then pass, and hope for the next turn.",
            ),
            Self::OnYourOwn => (
                "You know the game",
                "That assault was the last thing to learn, and the dice do not favour everyone. Rally and try again \
                 while the minutes last, or resign, and see what the Germans knew.",
            ),
            Self::End => (
                "The lesson is over",
                "Go over the match with the fog lifted, to see what the Germans knew. Then invite a friend to First \
                 Contact, which brings in tanks.",
            ),
        }
    }
}
