import { generatorOf, hasParts, KINDS, modelOf } from "@pcg-forge/core";
import type { Stored } from "@pcg-forge/sdk/api";
import { Bookmark, BookmarkCheck, Dices, Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useUser } from "../../app/session";
import { Card } from "../../cards/card";
import { said } from "../../cards/parts";
import { useWorld } from "../../cards/world";
import { IconButton } from "../../ui/button";
import { Menu, MenuHeading, MenuItem } from "../../ui/menu";
import { editText, type Loss, reroll, setSaved, undo, useUndoDepths } from "./changes";
import { CopyResource } from "./copy";
import { RerollQuestion } from "./reroll-question";
import { ResourceLink } from "./resource-link";

interface LiveCardProps {
  resource: Stored;
  full?: boolean;
  marked?: boolean;
  /** Controls before and after the card's own. */
  leading?: ReactNode;
  trailing?: ReactNode;
}

/** Those that its kind names, or else its name and prose. None, where it is not generated. */
function rerollableIn({ kind }: Stored): readonly string[] {
  if (!KINDS.includes(kind)) return [];
  const { rerollable, nameField } = generatorOf(kind);
  const prose = modelOf(kind).fields.filter(({ type }) => type.is === "text" && type.note.text === "prose");
  return rerollable ?? [nameField, ...prose.map(({ name }) => name)];
}

/** A stored resource's card, with what its reader may do to it. */
export function LiveCard({ resource, leading, trailing, ...look }: LiveCardProps) {
  const { id, saved, can_edit } = resource;
  const isMine = useUser().id === resource.user_id;
  const world = useWorld(resource.project_ids[0]);
  const canUndo = useUndoDepths([id]) !== "0";
  const [editing, setEditing] = useState(false);
  const [rolling, setRolling] = useState(false);
  const [question, setQuestion] = useState<{ fields?: string[]; losses: Loss[] }>();
  const rerollable = rerollableIn(resource);

  function roll(fields?: string[], force = false): Promise<void> {
    setRolling(true);
    const ask = (losses: Loss[]): void => setQuestion({ fields, losses });
    return reroll(id, fields, force ? { force } : { ask }).then(() => setRolling(false));
  }

  const toolbar = (
    <div className="flex flex-wrap items-center border-b border-white/6 px-2 py-1">
      {leading}
      <span className="flex-1" />
      {can_edit && (
        <>
          {canUndo && <IconButton icon={Undo2} label="Undo" onClick={() => undo(id)} />}
          <IconButton icon={Pencil} label="Edit text" aria-pressed={editing} onClick={() => setEditing(!editing)} />
          {rerollable.length > 0 && (
            <Menu trigger={<IconButton icon={Dices} label="Reroll" spin={rolling} />}>
              {!hasParts(resource.kind) && (
                <MenuItem icon={Dices} onSelect={() => roll()}>
                  Reroll everything
                </MenuItem>
              )}
              <MenuHeading>Reroll one field</MenuHeading>
              {rerollable.map((field) => (
                <MenuItem key={field} onSelect={() => roll([field])}>
                  {said(field)}
                </MenuItem>
              ))}
            </Menu>
          )}
        </>
      )}
      <CopyResource resource={resource} />
      {isMine && (
        <IconButton
          icon={saved ? BookmarkCheck : Bookmark}
          label="Save to library"
          aria-pressed={saved}
          onClick={() => setSaved([id], !saved)}
        />
      )}
      {trailing}
      {question && (
        <RerollQuestion
          ids={[id]}
          losses={question.losses}
          onReroll={() => roll(question.fields, true)}
          onClose={() => setQuestion(undefined)}
        />
      )}
      {editing && (
        <p className="w-full px-2 pb-1.5 text-xs text-glow">
          Pick any underlined text. Enter saves, and Escape cancels.
        </p>
      )}
    </div>
  );
  return (
    <Card
      resource={resource}
      world={world}
      toolbar={toolbar}
      editing={editing}
      Link={ResourceLink}
      save={(path, text) => editText(id, path, text)}
      {...look}
    />
  );
}
