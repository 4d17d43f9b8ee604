import { Badge } from "../ui/badge";
import { Fold } from "../ui/fold";
import { FieldRow, type FormProps } from "./field-row";

/** Every field, from its metadata. The first group is always open, and the rest fold away. */
export function FieldGroups(form: FormProps) {
  const { model, faults } = form;
  const groups = new Map<string, string[]>();
  for (const [path, { group = "" }] of Object.entries(model.fields)) {
    if (model.isShown(path)) groups.set(group, [...(groups.get(group) ?? []), path]);
  }
  return [...groups].map(([title, paths], index) => {
    const rows = (
      <div className="relative grid grid-flow-row-dense grid-cols-2 gap-x-3 gap-y-2.5">
        {paths.map((path) => (
          <FieldRow key={path} path={path} {...form} />
        ))}
      </div>
    );
    if (index === 0)
      return (
        <div key={title} className="p-4">
          <h3 className="mb-2 font-medium">{title}</h3>
          {rows}
        </div>
      );
    const changed = paths.filter((path) => model.isChanged(path)).length;
    return (
      <Fold
        key={title}
        title={title}
        reveal={paths.some((path) => path in faults)}
        aside={changed > 0 && <Badge tone="ember">{changed} changed</Badge>}
      >
        {rows}
      </Fold>
    );
  });
}
