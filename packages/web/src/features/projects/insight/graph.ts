import type { Quest, Resource } from "@pcg-forge/core";

export interface GraphNode {
  key: string;
  name: string;
  /** Missing where only a quest's text names it. */
  resource?: Resource;
  /** In rows from the top. */
  row: number;
}

export interface Edge {
  from: GraphNode;
  to: GraphNode;
  kind: "gives" | "appears" | "rewards";
}

/** Characters, quests and items, each in a column. */
export interface Graph {
  columns: [GraphNode[], GraphNode[], GraphNode[]];
  edges: Edge[];
  rows: number;
}

const giverOf = ({ npcs }: Quest) => npcs.find(({ role }) => role === "quest_giver");

/** Puts each node as near the middle of its quests as those above it allow. */
function settle(nodes: GraphNode[], edges: readonly Edge[], rows: number): GraphNode[] {
  for (const node of nodes) {
    const own = edges.filter(({ from, to }) => from === node || to === node);
    const strong = own.filter(({ kind }) => kind !== "appears");
    const wanted = (strong.length > 0 ? strong : own).map(({ from, to }) => (from === node ? to : from).row);
    node.row = wanted.reduce((sum, row) => sum + row) / wanted.length;
  }
  const sorted = nodes.toSorted((a, b) => a.row - b.row);
  let above = -1;
  sorted.forEach((node, i) => {
    node.row = Math.min(Math.max(node.row, above + 1), rows - (sorted.length - i));
    above = node.row;
  });
  return sorted;
}

/** Quests of one giver stand together, so that few lines cross. */
export const byGiver = (quests: readonly Quest[]): Quest[] =>
  quests.toSorted((a, b) => (giverOf(a)?.name ?? "").localeCompare(giverOf(b)?.name ?? ""));

export function graphOf(quests: readonly Quest[], byId: ReadonlyMap<string, Resource>): Graph {
  const [people, items] = [new Map<string, GraphNode>(), new Map<string, GraphNode>()];
  function nodeIn(column: Map<string, GraphNode>, name: string, id = ""): GraphNode {
    const resource = byId.get(id);
    const key = resource ? id : `${column === people ? "person" : "thing"} ${name}`;
    if (!column.has(key)) column.set(key, { key, name, resource, row: 0 });
    return column.get(key) as GraphNode;
  }

  const edges: Edge[] = [];
  const middle = quests.map((quest) => {
    const node: GraphNode = { key: quest.id, name: quest.title, resource: quest, row: 0 };
    for (const npc of quest.npcs) {
      const gives = npc === giverOf(quest);
      if (gives || byId.has(npc.character_id ?? ""))
        edges.push({ from: nodeIn(people, npc.name, npc.character_id), to: node, kind: gives ? "gives" : "appears" });
    }
    for (const { type, item, item_id } of quest.rewards) {
      if (item_id || type === "item") edges.push({ from: node, to: nodeIn(items, item, item_id), kind: "rewards" });
    }
    return node;
  });

  const rows = Math.max(people.size, middle.length, items.size);
  middle.forEach((node, i) => {
    node.row = ((i + 0.5) * rows) / middle.length - 0.5;
  });
  return {
    columns: [settle([...people.values()], edges, rows), middle, settle([...items.values()], edges, rows)],
    edges,
    rows,
  };
}

/** A node and its quests, with everything that those touch. */
export function edgesAround({ edges }: Graph, key: string | undefined): Edge[] {
  const questOf = ({ kind, from, to }: Edge): GraphNode => (kind === "rewards" ? from : to);
  const quests = new Set(edges.filter(({ from, to }) => from.key === key || to.key === key).map(questOf));
  return edges.filter((edge) => quests.has(questOf(edge)));
}
