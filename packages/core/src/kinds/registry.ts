// One line for each kind, in the order in which lists show them.
import "./name/kind";
import "./item/kind";
import "./quest/kind";
import "./character/kind";
import "./world/kind";
import "./place/kind";
import "./faction/kind";
import "./event/kind";
import "./creature/kind";
import "./loot-table/kind";
import "./shop/kind";
import "./dungeon/kind";
import "./voice/kind";
