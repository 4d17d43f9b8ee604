import { choice, integer, slider } from "../../fields/builders";
import { closingFields, genreField, quantityField, toneField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { STYLES } from "./styles";

const count = (label: string, help: string, min: number, max: number) =>
  integer({ label, help, min, max, whenOmitted: "auto" });

export const dungeonFields = {
  ...inGroup("Basic", {
    style: choice(STYLES, {
      label: "Style",
      help: "How it is built, and what its rooms were for.",
      whenOmitted: "draw",
      closed: true,
    }),
    fate: choice(["flooded", "collapsed", "burnt", "plague", "sacked", "sealed"], {
      label: "Fate",
      help: "What happened to it. Each genre has its own.",
      whenOmitted: "draw",
    }),
    level: count("Level", "The level of player that it suits. In a world, its place's.", 1, 100),
    floors: integer({ label: "Floors", help: "How deep it goes.", min: 1, max: 20, default: 1 }),
    width: count("Width", "Of each floor, in tiles.", 20, 500),
    height: count("Height", "Of each floor, in tiles.", 20, 500),
    family: choice(["skeleton", "goblin", "spider", "bandit"], {
      label: "Inhabitants",
      help: "The family of creatures that has taken it over.",
      whenOmitted: "draw",
    }),
    genre: genreField("fantasy", "The kind of world that it is in."),
    tone: toneField,
    quantity: quantityField(1),
  }),
  ...inGroup("Mission", {
    rooms: count("Rooms", "How many, on all floors together.", 3, 5000),
    locks: count("Locks", "Locked doors. Each key lies behind the lock before it.", 0, 100),
    loops: count("Loops", "Ways that lead round, so that a player need not go back.", 0, 1000),
    shortcuts: count("Shortcuts", "Doors that open only from the far side.", 0, 100),
    secrets: count("Secrets", "Hidden rooms. None holds a key.", 0, 500),
    traps: count("Traps", "How many.", 0, 2000),
    crowding: slider({ label: "Crowding", help: "How many of the rooms have creatures in them.", default: 0.5 }),
    treasure: slider({
      label: "Treasure",
      help: "At 0.5, every dead end has some. Above that, guarded rooms do too.",
      default: 0.5,
    }),
  }),
  ...closingFields,
};

export type DungeonFields = typeof dungeonFields;
