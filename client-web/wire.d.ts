// Short names for the protocol's types. `npm run check` generates them from the server's OpenAPI document.

type Wire = import("./generated/api.js").components["schemas"];

type Side = Wire["Side"];
type View = Wire["View"];
type Entry = Wire["Entry"];
type Choice = Wire["Choice"];
type Scenario = Wire["Scenario"];
type Sheet = Wire["HundredYardsSheet"];
type Board = Wire["HundredYardsBoard"];
type Fact = Wire["HundredYardsFact"];
type Forecast = Wire["HundredYardsForecast"];
type Force = Sheet["forces"][Side];
type Counter = Wire["Counter"];
type Order = Wire["Order"];

type BattleSheet = Wire["BloodyGroundSheet"];
type BattleBoard = Wire["BloodyGroundBoard"];
type BattleFact = Wire["BloodyGroundFact"];
type BattleOrder = Wire["BloodyGroundOrder"];
type Plan = Wire["BloodyGroundPlan"];
type Troops = Wire["Troops"];
type Tray = Wire["Tray"];
type Pose = Wire["Pose"];
type Point = Wire["Point"];

type AnyBoard = View["board"];
type AnyFact = Extract<Entry["reports"][number]["fact"], { scope: "hundred-yards" | "bloody-ground" }>;
type AnyOrder = Order | BattleOrder;

type Tournament = Wire["Tournament"];
type TournamentOrder = Wire["TournamentOrder"];
type Round = Wire["Round"];
type Pairing = Wire["Pairing"];
