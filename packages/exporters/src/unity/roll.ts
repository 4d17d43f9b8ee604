/** What the index's `Roll` gives. */
export const lootClass = (prefix: string): string[] => [
  "/// <summary>What one roll of a loot table gave.</summary>",
  `public sealed class ${prefix}Loot`,
  "{",
  "    /// <summary>How many of each item, by its id.</summary>",
  "    public readonly Dictionary<string, int> items = new();",
  "    public long coins;",
  "}",
];

/** The index's `Roll`. It draws in the same order as the SDK's. */
export const rollMethods = (prefix: string): string[] =>
  `/// <summary>One roll of a loot table. random gives a number from 0 to 1, as System.Random's NextDouble does.</summary>
public ${prefix}Loot Roll(${prefix}LootTable table, System.Func<double> random)
{
    var loot = new ${prefix}Loot();
    var within = new List<string>();
    double Draw() => System.Math.Min(random(), 0.9999999999);
    long Between(long least, long most) => most > least ? least + (long)(Draw() * (most - least + 1)) : least;
    void Give(${prefix}LootEntry entry)
    {
        var count = (int)Between(entry.min, entry.max);
        if (!string.IsNullOrEmpty(entry.itemId))
        {
            if (count > 0) loot.items[entry.itemId] = loot.items.GetValueOrDefault(entry.itemId) + count;
            return;
        }
        var nested = FindLootTable(entry.lootTableId);
        if (nested == null)
            throw new System.InvalidOperationException($"The loot table {within[within.Count - 1]} leads to {entry.lootTableId}, which is not in this bundle.");
        for (var i = 0; i < count; i++) Open(nested);
    }
    void Open(${prefix}LootTable one)
    {
        if (within.Contains(one.id)) throw new System.InvalidOperationException($"The loot table {one.id} contains itself.");
        within.Add(one.id);
        if (one.coins.Count > 0) loot.coins += Between(one.coins[0], one.coins[one.coins.Count - 1]);
        double total = one.emptyWeight;
        foreach (var entry in one.entries)
            if (entry.guaranteed) Give(entry);
            else total += entry.weight;
        for (var i = 0; i < one.rolls; i++)
        {
            var left = Draw() * total;
            var drawn = one.entries.Find(entry => !entry.guaranteed && (left -= entry.weight) < 0);
            if (drawn != null) Give(drawn);
        }
        within.RemoveAt(within.Count - 1);
    }
    Open(table);
    return loot;
}`.split("\n");
