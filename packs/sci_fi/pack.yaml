format: 1
id: sci_fi
description: Science fiction, and the genres nearest to it.
extends: common
leave_out:
  ids:
    [
      dungeons.family_vault,
      dungeons.hollow,
      dungeons.workings,
      dungeons.keep,
      dungeons.drains,
      dungeons.manor,
      dungeons.darts,
      dungeons.boards,
      dungeons.jaws,
    ]
  keys: [dungeons.keys.materials, dungeons.keys.emblems, dungeons.lines.key_look, dungeons.lines.stem]
  facts:
    [
      style.crypt,
      style.mine,
      style.fortress,
      style.sewer,
      style.house,
      origin.family_vault,
      origin.hollow,
      origin.workings,
      origin.keep,
      origin.drains,
      origin.manor,
    ]
