import { NOTICE } from "./runtime";

const TILES = { wall: "#", door: "+", stairsDown: ">", stairsUp: "<", water: "~", rubble: ",", rails: "=" };

export const tilemapSource = (prefix: string): string => `${NOTICE}
using UnityEngine;
using UnityEngine.Tilemaps;

/// <summary>Fills a Tilemap with one floor of a dungeon. Row 0 is at the top, so a tile at x, y is in the cell x, -y.</summary>
public class ${prefix}DungeonTilemap : MonoBehaviour
{
    public ${prefix}Dungeon dungeon;
    [Tooltip("From 0.")] public int floorNumber;
    public Tilemap tilemap;
    [Tooltip("A second Tilemap for the walls, to take a TilemapCollider2D. Without one they go with the rest.")]
    public Tilemap wallTilemap;
    [Tooltip("It also stands in for any tile, other than the wall, that you leave empty.")] public TileBase ground;
    public TileBase ${Object.keys(TILES).join(", ")};

    public static Vector3Int CellOf(int x, int y) => new Vector3Int(x, -y, 0);

    /// <summary>The middle of a tile in the world, for a spawn, a door or the entrance.</summary>
    public Vector3 PositionOf(int x, int y) => tilemap.GetCellCenterWorld(CellOf(x, y));

    [ContextMenu("Fill")]
    public void Fill()
    {
        var walls = wallTilemap != null ? wallTilemap : tilemap;
        tilemap.ClearAllTiles();
        walls.ClearAllTiles();
        var rows = dungeon.floors[floorNumber].tiles;
        for (var y = 0; y < rows.Count; y++)
        {
            for (var x = 0; x < rows[y].Length; x++)
            {
                var tile = TileFor(rows[y][x]);
                if (rows[y][x] == '#') walls.SetTile(CellOf(x, y), tile);
                else tilemap.SetTile(CellOf(x, y), tile != null ? tile : ground);
            }
        }
    }

    TileBase TileFor(char letter) => letter switch
    {
${Object.entries(TILES)
  .map(([name, letter]) => `        '${letter}' => ${name},`)
  .join("\n")}
        _ => ground,
    };
}
`;

export const aboutTilemap = (prefix: string): string =>
  `To lay out a dungeon, add \`${prefix}DungeonTilemap\` to an object, give it the dungeon, a Tilemap and your tiles, and ` +
  "call `Fill()` or choose Fill from its menu. `PositionOf(spawn.x, spawn.y)` says where to put what the floor holds.";
