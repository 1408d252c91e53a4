//! What can be perceived. An audience's picture is the sum of its facts, and nothing more.

use macro_rules_attribute::apply;

use super::{
    Assault, Burst, Call, Class, Colour, Condition, ContactId, Cycle, Effect, Emplacement, Feats, Fortune, Front, Hex,
    Holding, Marker, Modifier, MortarStatus, Motion, Plan, Readiness, Recovery, Trial, Unit, UnitId, Who, Wreck,
};
use crate::shape::{answer, word};
use crate::{Outcome, PerSide, Side};

/// One thing that an audience perceived.
#[apply(answer!)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
#[cfg_attr(feature = "unstable-referee", schema(as = HundredYardsFact))]
pub enum Fact {
    /// An order joined the viewer's draft.
    Drafted { plan: Plan },
    /// The last order left the viewer's draft.
    Undone,
    /// The viewer committed to its draft, and this is the die of its last order, with what came of it.
    Committed { die: u8, recovery: Option<Recovery>, coordinated: Option<bool> },
    /// The viewer left this order for a later phase of the turn.
    Intended { plan: Plan },
    /// One of the viewer's units took its place: at set-up, as a reinforcement, or as a leader who returns.
    Placed { unit: UnitId, hex: Hex },
    /// The viewer has these units, mortars and works from its price list.
    Bought { ids: Vec<UnitId> },
    /// A bunker faces this way.
    Faced { who: Who, facing: Front },
    /// One of the viewer's units came down in this hex. The dice are for its direction and its distance.
    Drifted { unit: UnitId, hex: Hex, dice: [u8; 2] },
    /// One of the viewer's platoons has landed, and is to assemble at this hex.
    Jumped { platoon: String, hex: Hex },
    /// Paratroops of this side came down among the enemy, who assaults them.
    FellAmong { side: Side, hex: Hex },
    /// A unit left the map for good.
    Left { who: Who },
    /// A unit fired its knee mortar at this hex.
    Lobbed { who: Who, hex: Hex },
    /// A flare shows that this contact has just fired, or else moved.
    Illuminated { contact: ContactId, fired: bool },
    /// The viewer has taken a work that is worth points.
    WorkTaken { work: Emplacement },
    /// A side finished setting up.
    SetUp { side: Side },
    /// A turn began. The first has no rolls. With `forfeited`, the other side won them and has no one to lead it.
    TurnBegan { turn: u32, initiative: Side, rolls: Option<PerSide<InitiativeRoll>>, forfeited: bool },
    /// The viewer's initiative die brought it luck. `die` chose which, where there was a choice.
    Lucky { fortune: Fortune, die: Option<u8> },
    /// A sniper shot at one of the viewer's units.
    Sniped { unit: UnitId },
    /// The side with the initiative is to activate a platoon.
    CycleBegan { side: Side, cycle: Cycle },
    /// The viewer activated this platoon.
    Activated { platoon: String },
    /// One of the viewer's units used its action, and has this left.
    Acted { unit: UnitId, left: Readiness },
    /// A unit or mortar rolled a die for itself.
    Tested { unit: UnitId, trial: Trial, die: u8 },
    /// A vehicle went into motion.
    Started { who: Who },
    /// A unit entered these hexes, one after another. A vehicle's `front` is as it entered the first.
    Moved { who: Who, path: Vec<Hex>, front: Option<Front>, reverse: bool },
    /// A vehicle stopped.
    Stopped { who: Who },
    /// A unit got on a vehicle. With `riding`, it is on top of a tank, where it can be seen and shot at.
    Loaded { who: Who, vehicle: Who, riding: bool },
    /// A unit got off a vehicle. `riders` is whether any are left on top.
    Unloaded { who: Who, vehicle: Who, riders: bool },
    /// Units became others, in the same hex. A contact among those has a new number.
    Reformed { how: Reform, from: Vec<Who>, into: Vec<Who> },
    /// A unit tried to recover. Its own side gets the die, unless it has had that by committing.
    Recovered { who: Who, die: Option<u8>, recovery: Recovery },
    /// A unit is now in this condition.
    Became { who: Who, condition: Condition },
    /// One of the viewer's units stopped short of this hex, having found an enemy in it, or else mortar fire.
    StoppedShort { unit: UnitId, hex: Hex, by_mortars: bool },
    /// What was left of a unit's order had become impossible.
    Lapsed { unit: UnitId, why: String },
    /// A marker was placed on some units.
    Fired { marker: Marker },
    /// One of the viewer's mortars fired at this hex, with this accuracy die and any `more_dice`.
    MortarFired {
        mortar: UnitId,
        hex: Hex,
        smoke: bool,
        die: u8,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        more_dice: Vec<u8>,
        extended: bool,
    },
    /// One of the viewer's mortars stopped firing, or is ready again.
    MortarChanged { mortar: UnitId, status: MortarStatus },
    /// A red marker is known to lie on a hex.
    Landed { burst: Burst },
    /// A flare hangs over this hex. Whoever asked for it gets the accuracy die.
    FlareLit { side: Side, hex: Hex, die: Option<u8> },
    /// A work is known: one's own once it is laid, and the enemy's once it is seen or run into.
    WorkFound { work: Emplacement },
    /// The work in this hex is known to have been removed.
    WorkGone { hex: Hex },
    /// One of the viewer's units ran into the work in this hex, and goes no further.
    Snagged { unit: UnitId, hex: Hex },
    /// The viewer rolled for a platoon of reinforcements.
    Summoned { platoon: String, die: u8, comes: bool },
    /// An enemy came into sight.
    Sighted { contact: ContactId, hex: Hex, class: Class, motion: Motion, condition: Condition, riders: bool },
    /// A contact turned out to be this unit.
    Identified { contact: ContactId, unit: UnitId },
    /// A dummy left the table.
    Vanished { who: Who },
    /// A contact that stays on the table is concealed again.
    Concealed { contact: ContactId },
    /// A contact went out of sight.
    Lost { contact: ContactId },
    /// A unit next to this hex will assault it when the cycle ends, unless it feints.
    AssaultDeclared { side: Side, who: Option<Who>, from: Hex, hex: Hex },
    /// A declared assault is over: the unit goes in, or else it feinted or could not.
    AssaultSettled { side: Side, who: Option<Who>, hex: Hex, goes_in: bool },
    /// A side ended its segment, with a pass or otherwise.
    HandedOver { side: Side, passed: bool },
    /// A side is asked to decide.
    Called { side: Side, call: Call },
    /// The cycle ended.
    CycleEnded,
    /// The Fire Resolution phase began.
    FireResolution,
    /// The viewer could not see the target of this unit's shot, so it gets neither die nor result.
    Unobserved { firer: UnitId },
    /// The markers on one vehicle or gun, or on foot who share a hex, were rolled for.
    Resolved { targets: Vec<Who>, hex: Hex, rolls: Vec<FireRoll>, effect: Effect },
    /// An assault was resolved.
    AssaultResolved { assault: Assault },
    /// Foot in an assault tried to destroy this vehicle.
    CloseAttack { vehicle: UnitId, die: u8, modifiers: Vec<Modifier>, destroyed: bool },
    /// A leader or a flamethrower in an assault rolled for his life.
    LeaderRisked { leader: UnitId, die: u8, lost: bool },
    /// A wreck is known: one just made, with the contact that it was, or one just found.
    Wrecked { wreck: Wreck, contact: Option<ContactId> },
    /// Foot were lost. They leave no wreck.
    Eliminated { unit: UnitId, contact: Option<ContactId> },
    /// Time passed.
    TimeLapse { die: u8, minutes: u32, elapsed: u32 },
    /// Markers came off and every unit is ready. These vehicles did nothing, and so halted.
    CleanedUp { halted: Vec<Who> },
    /// The fog is lifted, for open spectating or at the end. This is every unit, burst and work, and the steps that each side has lost.
    Unveiled {
        units: Vec<Unit>,
        wrecks: Vec<Wreck>,
        bursts: Vec<Burst>,
        losses: PerSide<u32>,
        held: Vec<Holding>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        works: Vec<Emplacement>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        feats: Option<Feats>,
    },
    /// The match ended.
    Ended { outcome: Outcome },
}

impl Fact {
    /// The dice that it shows, in the order that they were rolled.
    pub fn dice(&self) -> Vec<u8> {
        match self {
            Self::TurnBegan { rolls: Some(rolls), .. } => vec![rolls.attacker.die, rolls.defender.die],
            Self::Resolved { rolls, .. } => rolls.iter().map(|roll| roll.die).collect(),
            Self::AssaultResolved { assault } => Vec::from_iter(assault.die),
            Self::Recovered { die, .. } | Self::Lucky { die, .. } | Self::FlareLit { die, .. } => Vec::from_iter(*die),
            Self::Drifted { dice, .. } => dice.to_vec(),
            Self::MortarFired { die, more_dice, .. } => [&[*die], &more_dice[..]].concat(),
            Self::TimeLapse { die, .. }
            | Self::Committed { die, .. }
            | Self::Tested { die, .. }
            | Self::Summoned { die, .. }
            | Self::CloseAttack { die, .. }
            | Self::LeaderRisked { die, .. } => vec![*die],
            _ => Vec::new(),
        }
    }
}

/// How units become others.
#[apply(word!)]
pub enum Reform {
    /// A squad splits into two sections.
    Deployed,
    /// Two sections join into a squad.
    Recombined,
    /// A squad loses a step, and leaves a section. That is disrupted, unless its side is unyielding.
    Reduced,
}

/// One side's roll for the initiative.
#[apply(answer!)]
#[derive(Copy)]
pub struct InitiativeRoll {
    /// The die.
    pub die: u8,
    /// What was added for holding the initiative last turn.
    pub modifier: i8,
}

/// The die for one marker.
#[apply(answer!)]
#[derive(Copy)]
pub struct FireRoll {
    /// The kind of fire.
    pub colour: Colour,
    /// The marker's value.
    pub net: i8,
    /// Whether it enfilades.
    pub enfilade: bool,
    /// The die.
    pub die: u8,
    /// What a leader who is there adds, if the audience knows the targets.
    pub leader: i8,
    /// The armour or cohesion that the total had to exceed, if the audience knows the targets.
    pub against: Option<u8>,
}

impl FireRoll {
    /// The die and all that is known to be added to it.
    pub fn total(self) -> i16 {
        i16::from(self.die) + i16::from(self.net) + i16::from(self.leader)
    }
}
