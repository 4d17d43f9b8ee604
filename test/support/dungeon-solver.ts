// Plays a dungeon from its tiles, doors and spawns, as the manual defines them. It shares no code with the generator.

/** The "floor x y" of every tile that a player can stand on. `without` is a key that has been taken away. */
export function explore({ floors, entrance }, { without, findsSecrets = true } = {}) {
  const name = (floor, { x, y }) => `${floor} ${x} ${y}`;
  const at = (list) =>
    new Map(
      floors.flatMap((one, floor) =>
        one[list].filter((it) => list === "doors" || it.item_id).map((it) => [name(floor, it), it]),
      ),
    );
  const [doors, items] = [at("doors"), at("spawns")];
  const [stood, held] = [new Set(), new Set()];
  let todo = [[entrance.floor, entrance.x, entrance.y]];
  for (let before = -1; stood.size > before; ) {
    before = stood.size;
    const later = [];
    while (todo.length > 0) {
      const [floor, x, y] = todo.pop();
      const here = name(floor, { x, y });
      const tile = floors[floor]?.tiles[y]?.[x] ?? "#";
      if (tile === "#" || stood.has(here)) continue;
      const door = tile === "+" ? doors.get(here) : undefined;
      if (door?.secret && !findsSecrets) continue;
      if ((door?.key_id && !held.has(door.key_id)) || (door?.opens_from && !stood.has(name(floor, door.opens_from)))) {
        later.push([floor, x, y]);
        continue;
      }
      stood.add(here);
      if (items.has(here) && items.get(here).item_id !== without) held.add(items.get(here).item_id);
      todo.push([floor, x + 1, y], [floor, x - 1, y], [floor, x, y + 1], [floor, x, y - 1]);
      if (tile === ">" && floors[floor + 1]?.tiles[y][x] === "<") todo.push([floor + 1, x, y]);
      if (tile === "<" && floors[floor - 1]?.tiles[y][x] === ">") todo.push([floor - 1, x, y]);
    }
    todo = later;
  }
  return stood;
}

/** What is wrong with a dungeon as a puzzle. */
export function playFaults(dungeon) {
  const { floors, goal } = dungeon;
  const end = `${goal.floor} ${goal.x} ${goal.y}`;
  const all = explore(dungeon);
  const open = floors.reduce((sum, { tiles }) => sum + tiles.join("").replaceAll("#", "").length, 0);
  const plain = explore(dungeon, { findsSecrets: false });
  const keys = floors.flatMap(({ doors }) => doors.flatMap(({ key_id }) => key_id ?? []));
  const hidden = floors.flatMap(({ rooms, spawns }, floor) =>
    spawns
      .filter(({ room }) => rooms.find(({ number }) => number === room).role === "secret")
      .map(({ x, y }) => `${floor} ${x} ${y}`),
  );
  return [
    ...(plain.has(end) ? [] : ["the goal cannot be reached without a secret"]),
    ...(all.size === open ? [] : [`${open - all.size} tiles cannot be reached`]),
    ...(hidden.some((tile) => plain.has(tile)) ? ["a secret room is open to view"] : []),
    ...(floors.every(({ tiles }) => /^#+$/.test(tiles[0] + tiles.at(-1)) && tiles.every((row) => /^#.*#$/.test(row)))
      ? []
      : ["a floor is open at its edge"]),
    ...keys.filter((without) => explore(dungeon, { without }).has(end)).map((key) => `${key} is not needed`),
  ];
}
