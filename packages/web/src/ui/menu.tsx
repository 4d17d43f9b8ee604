import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";

const ITEM =
  "flex cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-1.5 text-soft outline-none data-highlighted:bg-ember/15 data-highlighted:text-ink";

export function Menu({
  trigger,
  align = "end",
  children,
}: {
  trigger: ReactNode;
  align?: "start" | "end";
  children: ReactNode;
}) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          tabIndex={0}
          // A dialog behind it locks scrolling everywhere else.
          onWheel={(event) => event.stopPropagation()}
          className="pointer-events-auto z-50 max-h-64 max-w-80 min-w-55 overflow-y-auto rounded-xl border border-edge bg-raised p-1 shadow-xl shadow-black outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export const MenuItem = ({
  icon: Icon,
  onSelect,
  children,
}: {
  icon?: LucideIcon;
  onSelect(): void;
  children: ReactNode;
}) => (
  <DropdownMenu.Item className={ITEM} onSelect={onSelect}>
    {Icon && <Icon />}
    <span className="truncate">{children}</span>
  </DropdownMenu.Item>
);

/** Picking it leaves the menu open. */
export const MenuToggle = ({
  checked,
  onToggle,
  children,
}: {
  checked: boolean;
  onToggle(): void;
  children: ReactNode;
}) => (
  <DropdownMenu.CheckboxItem
    className={ITEM}
    checked={checked}
    onCheckedChange={onToggle}
    onSelect={(event) => event.preventDefault()}
  >
    <Check className={checked ? "text-ember" : "invisible"} />
    <span className="truncate">{children}</span>
  </DropdownMenu.CheckboxItem>
);

export const MenuHeading = ({ children }: { children: ReactNode }) => (
  <DropdownMenu.Label className="eyebrow px-2.5 pt-2 pb-1">{children}</DropdownMenu.Label>
);
