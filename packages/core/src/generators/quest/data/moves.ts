import type { Move } from "./types";

type Extra = Partial<Pick<Move, "criteria" | "counts" | "person" | "spare">>;

const USUAL: Readonly<Record<string, Pick<Move, "criteria" | "counts">>> = {
  exploration: { criteria: "reach_location" },
  combat: { criteria: "defeat_enemies", counts: "foes" },
  puzzle: { criteria: "solve_puzzle", counts: "parts" },
  social: { criteria: "talk_to_npc" },
  stealth: { criteria: "reach_location" },
  collection: { criteria: "collect_items", counts: "things" },
  escort: { criteria: "escort_safely" },
  investigation: { criteria: "discover_secret" },
  crafting: { criteria: "craft_item" },
  survival: { criteria: "survive_duration", counts: "minutes" },
  custom: { criteria: "interact_with_object" },
};

const move = (stage: Move["stage"], type: string, target: string, lines: Move["lines"], extra?: Extra): Move => ({ stage, type, target, lines, criteria: "", ...USUAL[type], ...extra });

const USE = { criteria: "interact_with_object", counts: undefined } as const;
const TAKE = { criteria: "collect_items", counts: undefined } as const;
const SLAY = { criteria: "defeat_enemies", counts: undefined } as const;
const LEARN = { criteria: "discover_secret" } as const;
const SPARE = { spare: true } as const;
const INBOUND = { unless: { theme: "exploration" } };

/** A rung's moves all leave the player with the same thing, so any of them can come before any of the next rung's. */
export const MOVES: readonly Move[] = [
  move("lead", "social", "{person}", ["Ask {person} how to reach {site}.", "Find {person} in {spot} and get directions to {site}.", "Buy {person} a drink and learn the quiet way to {site}."], {
    person: "informant",
  }),
  move("lead", "investigation", "<Old survey|Survey file>", [
    "Search the <deed rolls|permit archive> in {spot} for the last survey of {site}.",
    "Dig the old survey of {site} out of the records office in {spot}.",
  ]),
  move("lead", "combat", "{thug}", ["Defeat the {count.words} {thug.plural} who run goods from {spot} to {site}, and take their route map."]),
  move("lead", "stealth", "Supply runner", ["Tail the supply runner out of {spot} until you are sure of the way to {site}."], LEARN),
  move("lead", "puzzle", "<Cipher line|Encrypted waypoint>", ["Decode the {count.words} <lines of a smuggler's cipher|encrypted waypoints> that give the way to {site}."]),
  move("lead", "collection", "<Map scrap|Chart fragment>", ["Collect {count.words} <map scraps|chart fragments> from the dealers of {spot} and piece together the way to {site}."]),
  move("lead", "exploration", "<Watchtower|Relay mast>", ["Climb the <watchtower|relay mast> in {spot} and <sketch|plot> a route toward {site}."], SPARE),
  move("lead", "escort", "{person}", ["Walk {person} safely home through {spot}, in return for directions to {site}."], { person: "informant", ...SPARE }),
  move("lead", "crafting", "<Route map|Route chart>", ["Draw up a route to {site} from the travelers' reports in {spot}."], SPARE),

  move("permit", "social", "{person}", ["Persuade {person} to sign {a pass} for {site}.", "Put {giver's} case to {person} and come away with {a pass} for {site}."], { person: "authority" }),
  move("permit", "stealth", "{pass}", ["Lift {a pass} for {site} from the <toll house|security office> in {spot} without being seen."], TAKE),
  move("permit", "crafting", "{pass}", ["Forge {a pass} good enough for the checkpoint on the way to {site}."]),
  move("permit", "investigation", "{pass}", ["Find out who in {spot} last held {a pass} for {site}, and borrow it."], SPARE),
  move("permit", "combat", "{thug}", ["Clear {count.words} {thug.plural} out of the checkpoint in {spot} to earn {a pass} for {site}."], SPARE),
  move("permit", "escort", "{person}", ["Guard {person} on a round of {spot} to earn {a pass} for {site}."], { person: "authority", ...SPARE }),
  move("permit", "survival", "Checkpoint", ["Hold the checkpoint in {spot} against a mob for {count.words} minutes to earn {a pass} for {site}."], SPARE),

  move("supplies", "collection", "{stuff}", [
    { when: { stages: "gear" }, text: "Gather {count.words} {stuff.plural} in {spot} toward {a gear}." },
    { unless: { stages: "gear" }, text: "Gather {count.words} {stuff.plural} in {spot} for the trip to {site}." },
  ]),
  move("supplies", "combat", "{thug}", ["Take a load of stolen {stuff.plural} back from {count.words} {thug.plural} in {spot}; you will need them."], SPARE),
  move("supplies", "exploration", "Abandoned depot", ["Find the abandoned depot in {spot} and stock up on {stuff.plural}."], SPARE),

  move("gear", "crafting", "{gear}", [
    { when: { stages: "supplies" }, text: "Make {a gear} from the {stuff.plural}." },
    { unless: { stages: "supplies" }, text: ["Borrow a workbench in {spot} and make {a gear}.", "Put together {a gear} at the <smithy|machine shop> in {spot}."] },
  ]),
  move(
    "gear",
    "social",
    "{person}",
    [
      { when: { stages: "supplies" }, text: "Trade the {stuff.plural} to {person} for {a gear}." },
      { unless: { stages: "supplies" }, text: ["Talk {person} into lending you {a gear}.", "Haggle with {person} for {a gear}."] },
    ],
    { person: "merchant" },
  ),
  move("gear", "collection", "{gear}", ["Pick up the {gear} that {giver} has had set aside in {spot}."], TAKE),
  move("gear", "stealth", "{gear}", ["Slip into the impound store in {spot} and leave with {a gear}."], { ...TAKE, ...SPARE }),
  move("gear", "puzzle", "Dial", ["Set the {count.words} dials on a dead explorer's locker in {spot} to get at the {gear} inside."], SPARE),

  move("route", "exploration", "{gate}", ["Make your way to {site} and find {gate}.", "Scout around {site} until you find {gate}.", "Travel to {there} and locate {gate}."]),
  move("route", "escort", "{person}", ["Keep {person} alive long enough to show you to {site}.", "Protect {person}, who will lead you as far as {gate} of {site}."], { person: "guide" }),
  move("route", "combat", "{pest}", ["Fight through {count.words} {pests} on the way to {site}.", "Drive off the {count.words} {pests} that block the approach to {site}."]),
  move("route", "survival", "{pest}", ["Outlast the {pests} for {count.words} minutes when they corner you on the way to {site}."]),
  move("route", "investigation", "Route marker", ["Follow the {count.words} markers that an earlier party left on the way to {site}."], { counts: "things" }),
  move("route", "social", "{person}", ["Hire {person} to take you to {site}."], { person: "guide" }),

  move("entry", "stealth", "{gate}", ["Slip past the {foes} at {gate} of {site}.", "Wait for the {foes} to change watch, then get through {gate} of {site} unseen."]),
  move("entry", "combat", "{foe}", ["Defeat the {count.words} {foes} who hold {gate} of {site}.", "Take {gate} of {site} from the {count.words} {foes} posted there."]),
  move("entry", "social", "{person}", ["Talk your way past {person} at {gate} of {site}.", "Convince {person} to look away while you enter {site}."], { person: "guard" }),
  move("entry", "puzzle", "Counterweight", ["Balance the {count.words} counterweights that open {gate} of {site}."]),
  move("entry", "exploration", "Side entrance", ["Find a way into {site} that avoids {gate}."]),
  move("entry", "crafting", "<Pry bar|Breaching charge>", ["<Fashion a pry bar|Rig a breaching charge> from scrap and force {gate} of {site}."]),
  move("entry", "investigation", "Hidden release", ["Examine {gate} of {site} and work its hidden release."], USE),
  move("entry", "collection", "<Winch tooth|Power cell>", ["Find the {count.words} missing <winch teeth|power cells> and get {gate} of {site} moving."], SPARE),
  move("entry", "survival", "{gate}", ["Hold off the {pests} for {count.words} minutes while {gate} of {site} grinds open."], SPARE),
  move("entry", "escort", "{person}", ["Cover {person}, who knows how to open {gate} of {site}."], { person: "guide", ...SPARE }),

  move("passage", "exploration", "{inner}", ["Work your way through {site} to {inner}.", "Search {site} for a way through to {inner}."]),
  move("passage", "combat", "{pest}", ["Clear {count.words} {pests} from the way to {inner} of {site}.", "Kill the {count.words} {pests} nesting inside {site}."]),
  move("passage", "survival", "{pest}", ["Survive for {count.words} minutes when the {pests} swarm through {site}."]),
  move("passage", "investigation", "<Chalk mark|Paint tag>", ["Trace the {count.words} <chalk marks|paint tags> that show the safe way through {site}."], { counts: "things" }),
  move("passage", "stealth", "{inner}", ["Cross {site} to {inner} without disturbing the {pests}."]),
  move("passage", "puzzle", "<Lever|Breaker>", ["Throw {count.words} <levers|breakers> in the right order to open a way through {site}."]),
  move("passage", "crafting", "Makeshift brace", ["Build a brace for the collapsing passage inside {site}."], SPARE),
  move("passage", "escort", "{person}", ["Get {person} clear of the {pests}, and be shown through {site} in return."], { person: "neutral" }),
  move("passage", "collection", "<Marker stone|Marker beacon>", ["Recover {count.words} <marker stones|marker beacons> and lay a safe path through {site}."], SPARE),

  move("key", "combat", "{foe}", ["Defeat {count.words} {foes} at {site} and take the {key} to {inner} from their leader."]),
  move("key", "stealth", "{key}", ["Steal the {key} to {inner} from the {foes} at {site}.", "Lift the {key} to {inner} from a sleeping {foe} at {site}."], TAKE),
  move("key", "social", "{person}", ["Bargain with {person} at {site} for the {key} to {inner}."], { person: "neutral" }),
  move("key", "investigation", "{key}", ["Work out where the last keeper of {site} hid the {key} to {inner}."]),
  move("key", "collection", "{Key} piece", ["Search {site} for the {count.words} pieces of the {key} to {inner}."]),
  move("key", "crafting", "{key}", ["<Take a wax impression of|Scan> the lock on {inner} of {site} and <cut|print> {a key} to fit."]),
  move("key", "puzzle", "Tumbler", ["Line up the {count.words} tumblers of the keeper's box at {site} to get the {key} to {inner}."], SPARE),
  move("key", "exploration", "Keeper's quarters", ["Find the keeper's quarters at {site}, where the {key} to {inner} still hangs."], SPARE),

  move("watch", "combat", "{foe}", ["Defeat the {count.words} {foes} outside {inner} of {site}."]),
  move("watch", "stealth", "<Alarm bell|Alarm panel>", ["<Cut the cord of the alarm bell|Disable the alarm panel> outside {inner} of {site} before the {foes} notice you."], USE),
  move("watch", "survival", "{foe}", ["Hold your ground outside {inner} of {site} for {count.words} minutes, until the {foes} give up."]),
  move("watch", "crafting", "Decoy", ["Build a decoy to draw the {foes} away from {inner} of {site}."]),
  move("watch", "puzzle", "<Warding rune|Sensor relay>", ["<Scratch out|Reroute> the {count.words} <warding runes|sensor relays> around {inner} of {site} in the right order."]),
  move("watch", "social", "{person}", ["Get {person} to call the {foes} away from {inner} of {site}."], { person: "guard", ...SPARE }),
  move("watch", "exploration", "Crawlway", ["Find the crawlway that comes out behind the {foes} at {inner} of {site}."], SPARE),
  move("watch", "investigation", "Watch roster", ["Study the watch roster at {site} to learn when {inner} is left unguarded."], SPARE),

  move("fetch", "collection", "{thing}", ["Take {the thing} from {inner} of {site}.", "Recover {the thing} from {inner} of {site}.", "Search {inner} of {site} for {the thing}."], TAKE),
  move("fetch", "stealth", "{thing}", ["Carry {the thing} out of {site} without raising an alarm."], { ...TAKE, ...SPARE }),
  move("fetch", "combat", "{thing}", ["Fight your way into {inner} of {site} and seize {the thing}."], { ...TAKE, ...SPARE }),
  move("fetch", "social", "{thing}", ["Persuade {person} to bring {the thing} out of {site}."], { ...TAKE, ...SPARE, person: "guard" }),
  move("fetch", "crafting", "{thing}", ["Make a passable copy of {the thing} and swap it for the one at {site}."], { ...TAKE, ...SPARE }),
  move("fetch", "survival", "{thing}", ["Snatch {the thing} from {inner} of {site} and live through the chase."], { ...TAKE, ...SPARE }),
  move("fetch", "exploration", "{thing}", ["Explore {inner} of {site} until you turn up {the thing}."], { ...TAKE, ...SPARE }),
  move("fetch", "investigation", "{thing}", ["Work out where in {site} {the thing} is hidden, and take it."], { ...TAKE, ...SPARE }),
  move("kill", "combat", "{quarry}", ["Kill {quarry} in {inner} of {site}.", "Corner {quarry} in {inner} of {site} and finish it.", "Face {quarry} in {inner} of {site} and win."], SLAY),
  move("kill", "stealth", "{quarry}", ["Reach {inner} of {site} unseen and kill {quarry}."], { ...SLAY, ...SPARE }),
  move("kill", "crafting", "{quarry}", ["Build a trap in {inner} of {site} and lure {quarry} into it."], { ...SLAY, ...SPARE }),
  move("kill", "survival", "{quarry}", ["Wear {quarry} down in {inner} of {site}, and be the one left standing."], { ...SLAY, ...SPARE }),
  move("escort", "escort", "{ward}", [
    { ...INBOUND, text: ["Bring {ward} safely from {inner} of {site} to {giver} in {town}.", "Lead {ward} out of {site} and back to {town} alive."] },
    { when: { theme: "exploration" }, text: ["See {ward} safely into {inner} of {site}, and home again.", "Guard {ward} while {w_they} {w~work} in {inner} of {site}."] },
  ]),
  move("discovery", "investigation", "{thing}", ["Search {inner} of {site} for {the thing}.", "Find and examine {the thing} in {inner} of {site}."]),
  move("discovery", "exploration", "{thing}", ["Explore {inner} of {site} until you find {the thing}."], LEARN),
  move("discovery", "social", "{thing}", ["Get {person} to show you {the thing} at {site}."], { ...LEARN, ...SPARE, person: "neutral" }),
  move("discovery", "stealth", "{thing}", ["Get a close look at {the thing} at {site} without being seen."], { ...LEARN, ...SPARE }),
  move("puzzle", "puzzle", "{part}", [
    "{Solve} the {count.words} {part.plural} of the {lock} at {site}, and take {the thing}.",
    "{Solve} all {count.words} {part.plural} to open the {lock} at {site} and reach {the thing}.",
  ]),
  move("report", "social", "{giver}", [
    { when: { shape: ["fetch", "puzzle"] }, text: ["Bring {the thing} to {giver} in {town}.", "Return to {town} and hand {the thing} to {giver}."] },
    { when: { shape: "kill" }, text: ["Tell {giver} in {town} that {quarry} is dead.", "Return to {town} and give {giver} the news."] },
    { when: { shape: "discovery" }, text: ["Tell {giver} in {town} what you found.", "Return to {town} and describe {the thing} to {giver}."] },
  ]),

  move("lead", "custom", "Directions", ["Use {method} to learn the way to {site}."]),
  move("route", "custom", "{gate}", ["Use {method} to get as far as {gate} of {site}."]),
  move("entry", "custom", "{gate}", ["Use {method} to get inside {site}."]),
  move("key", "custom", "{key}", ["Use {method} to obtain the {key} to {inner}."]),
  move("fetch", "custom", "{thing}", ["Use {method} to get {the thing} out of {site}."], TAKE),
  move("kill", "custom", "{quarry}", ["Use {method} to bring down {quarry} at {site}."], SLAY),
  move("discovery", "custom", "{thing}", ["Use {method} to find {the thing} at {site}."], LEARN),
];
