export const roomsOf = ({ floors }) => floors.flatMap(({ rooms }) => rooms);
export const spawnsOf = ({ floors }) => floors.flatMap(({ spawns }) => spawns);
export const doorsOf = ({ floors }) => floors.flatMap(({ doors }) => doors);

/** All that a restock must leave. */
export const wallsOf = ({ entrance, goal, floors }) => ({
  entrance,
  goal,
  floors: floors.map(({ tiles, doors, props }) => ({ tiles, doors, props })),
});

export function setTile({ tiles }, { x, y }, letter) {
  tiles[y] = tiles[y].slice(0, x) + letter + tiles[y].slice(x + 1);
}

/** Edits the first floor as a designer might, in place. Gives a check that the edits are still there. */
export function redesign(dungeon) {
  const [floor] = dungeon.floors;
  setTile(floor, dungeon.entrance, ",");
  floor.rooms[1].description = "The cat sleeps here.";
  const moved = floor.spawns.find(({ creature_id }) => creature_id);
  Object.assign(moved, { x: dungeon.entrance.x, y: dungeon.entrance.y, room: 1 });
  const own = structuredClone({ ...wallsOf(dungeon), text: floor.rooms[1].description, moved });
  const ownIn = (now) => ({
    ...wallsOf(now),
    text: now.floors[0].rooms[1].description,
    moved: now.floors[0].spawns.find(({ room }) => room === 1),
  });
  return { own, ownIn };
}
